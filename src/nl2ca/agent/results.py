"""What fitting found, kept with the agent for its report."""

from typing import Literal

from nl2ca.documents import Record

Method = Literal["likelihood", "crl"]


class Scores(Record):
    rows: int
    accuracy: float
    nll: float
    js: float
    rsr: float | None = None


class Situation(Record):
    """One of the most frequent situations, with the share of each action."""

    description: str
    rows: int
    people: dict[str, float]
    model: dict[str, float]


class HeldOut(Record):
    """Rows that a fit to the other rows never saw."""

    split: str
    model: Scores
    class_shares: Scores
    situations: tuple[Situation, ...]


class RuleUse(Record):
    applied: int
    followed: int


class DecisionFit(Record):
    training: Scores
    js_history: tuple[float, ...]  # before training, then after each pass or iteration
    held_out: HeldOut | None = None
    rules: dict[str, RuleUse] = {}  # by id


class Fit(Record):
    method: Method
    behavior: str
    seed: int
    decisions: dict[str, DecisionFit]

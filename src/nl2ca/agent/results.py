"""What fitting found, kept with the agent for its report."""

from typing import Literal

from nl2ca.agent.provenance import Fitting
from nl2ca.agent.rules import Rule
from nl2ca.domain.variables import RatePart
from nl2ca.support.documents import Record

Method = Literal["likelihood", "crl"]
Interval = tuple[float, float]  # 95%


class Scores(Record):
    rows: int
    accuracy: float
    nll: float
    js: float
    rsr: float | None = None
    calibration: float | None = None  # the mean gap between predicted probabilities and observed shares
    intervals: dict[str, Interval] = {}  # by measure
    baselines: dict[str, "Scores"] = {}  # only from `evaluate`


class SituationShares(Record):
    """One of the most frequent situations, with the share of each action."""

    description: str
    rows: int
    people: dict[str, float]
    model: dict[str, float]


class Bin(Record):
    """The rows in which an action was given about the same probability."""

    action: str
    rows: int
    predicted: float
    observed: float


AGENT, CLASS_SHARES = "this agent", "class shares"  # their names among the models that are scored


class HeldOut(Record):
    """Rows that a fit to the other rows never saw."""

    split: str
    model: Scores
    class_shares: Scores
    situations: tuple[SituationShares, ...]
    baselines: dict[str, Scores] = {}
    bins: tuple[Bin, ...] = ()

    @property
    def models(self) -> dict[str, Scores]:
        return {AGENT: self.model, CLASS_SHARES: self.class_shares, **self.baselines}

    @property
    def best_baseline(self) -> tuple[str, Scores]:
        """By NLL. The agent itself, under other settings, is no baseline."""
        others = (each for each in self.models.items() if not each[0].startswith((AGENT, "stated rules")))
        return min(others, key=lambda each: each[1].nll)


class RuleUse(Record):
    applied: int
    followed: int
    otherwise: float | None = None  # the share of the other rows in which people did the same
    gain: float | None = None  # held-out nats for each decision that are lost without the rule
    gain_interval: Interval | None = None

    @property
    def earns_its_place(self) -> bool | None:
        return None if self.gain_interval is None else round(self.gain_interval[0], 4) > 0


class Individuality(Record):
    """How far people's own utilities spread, and the NLL of their choices with and without learning who they are."""

    spread: float
    correlated: bool = False  # only in a fit of format 1 or 2
    fading: bool = False  # a person's later rows count for more
    own_nll: float
    pooled_nll: float
    held_out: dict[int, float] = {}  # the NLL of held-out people, for each number of strategies that was tried


class WordsGain(Record):
    """Held-out nats for each decision that a person's words save before any of their choices is seen."""

    own: float
    own_interval: Interval | None = None
    others: float  # with someone else's words in their place
    others_interval: Interval | None = None


class Baseline(Record):
    """A fitted model to compare the agent with."""

    rules: tuple[Rule, ...]
    rates: dict[str, dict[RatePart, float]] = {}


class DecisionFit(Record):
    training: Scores
    js_history: tuple[float, ...]  # before training, then after each pass or at evenly spaced steps
    held_out: HeldOut | None = None
    rules: dict[str, RuleUse] = {}  # by id
    people: dict[str, dict[str, tuple[int, int, float | None]]] = {}  # applied, followed, gain: by person, rule id
    individuality: Individuality | None = None
    courses: dict[str, tuple[int, ...]] = {}  # by person: their strategy, from 1, in each stretch of their rows
    words: WordsGain | None = None
    baselines: dict[str, Baseline] = {}


class Estimate(Record):
    """One fitted number. `name` is a rule's id, a word, the part of a rate, or for noise the variable."""

    kind: Literal["utility", "threshold", "noise", "rate", "share"]
    name: str
    of: str  # the decision, the variable or the attribute
    strategy: int | None = None  # from 1; without one, a utility is the mean over the strategies
    value: float
    interval: Interval | None = None
    given: float | None = None  # a threshold in the domain file
    reference: bool = False  # the other utilities' intervals are for their distance from this one
    warning: str = ""

    @property
    def identified(self) -> bool:
        return not self.warning.startswith("not identified")


class Finding(Record):
    """A gap between what was said and what was done, with a question for the next interview."""

    kind: Literal["conflict", "contradicted", "reversed", "never matches", "uncovered", "missed"]
    text: str
    question: str
    rules: tuple[str, ...] = ()  # ids
    participant: str | None = None


class Fit(Record):
    method: Method
    behavior: str
    seed: int
    step: float | None = None  # the usual time from row to row, if the table has a clock
    given: Fitting | None = None  # format 1 did not record it
    state: str | None = None  # a hash of the agent that these figures describe
    decisions: dict[str, DecisionFit]
    estimates: tuple[Estimate, ...] = ()
    findings: tuple[Finding, ...] = ()

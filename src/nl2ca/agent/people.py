"""How people differ in one decision. A person's utilities are the rules' own, plus their strategy's, plus their own."""

import numpy as np
from pydantic import Field

from nl2ca.support.documents import Record


class Strategy(Record):
    """After each step a person keeps their strategy, or else draws one by the `later` shares."""

    first: float = 1.0  # the share of people who start with it
    later: float = 1.0
    keeps: float = 1.0
    keeps_between: float = 1.0  # from one episode to the next
    offsets: dict[str, float] = Field(default={}, repr=False)  # added to utilities, by rule id


class Variety(Record):
    strategies: tuple[Strategy, ...] = (Strategy(),)
    units: dict[str, float] = Field(default={}, repr=False)  # by rule id: as much of its utility as sways choices alike
    spreads: dict[str, float] = Field(default={}, repr=False)  # of people's own offsets, by rule id
    consistency: float = 0.0  # the spread of the log of a factor on all of a person's utilities
    lasting: float = 1.0  # how much of a person's own offsets is left after a step

    def transitions(self) -> np.ndarray:
        """[moment, strategy before, strategy after], for a next step, a new episode and a new person."""
        first, later, *kept = np.array([[s.first, s.later, s.keeps, s.keeps_between] for s in self.strategies]).T
        moves = [np.diag(keeps) + np.outer(1 - keeps, later / later.sum()) for keeps in kept]
        return np.array([*moves, np.tile(first / first.sum(), (len(first), 1))])


NEXT_STEP, NEW_EPISODE, NEW_PERSON = range(3)

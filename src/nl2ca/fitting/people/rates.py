"""Rates of learning as parameters. Near their present values an attribute is linear in them, which a search can use."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.matching import leanings, match
from nl2ca.agent.propositions import Preference
from nl2ca.agent.rules import Rule
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.variables import RatePart

_LOGIT_SPREAD, _LOGIT_LIMIT = 2.0, 7.0
_NUDGE = 0.02


@dataclass(frozen=True)
class Rate:
    """One number of `learned`. Its position is its logit, or for a start the number over `unit`."""

    name: str
    part: RatePart
    position: float
    usual: float  # the middle of its prior
    unit: float
    effects: dict[int, np.ndarray]  # by preference: [action, row], for each unit of position

    @property
    def spread(self) -> float:
        return 1.0 if self.part == "start" else _LOGIT_SPREAD

    def value(self, moved: float = 0.0) -> float:
        position = self.position + moved
        if self.part == "start":
            return position * self.unit
        return float(special.expit(np.clip(position, -_LOGIT_LIMIT, _LOGIT_LIMIT)))


def learners_of(agent: Agent, preferences: Sequence[Rule]) -> dict[str, list[int]]:
    """For each attribute with rates to fit, the preferences that rest on it."""
    quantities, found = agent.domain.quantities, dict[str, list[int]]()
    for at, rule in enumerate(preferences):
        assert isinstance(rule.action, Preference)
        for name in sorted(quantities.learners(rule.action.attribute, rule.action.decision)):
            found.setdefault(name, []).append(at)
    return found


def with_rate(agent: Agent, name: str, part: RatePart, value: float) -> Agent:
    return agent.but(rates=agent.rates | {name: {**agent.rates.get(name, {}), part: value}})


def rates_of(
    agent: Agent, preferences: Sequence[Rule], now: np.ndarray, behavior: Behavior, rows: np.ndarray
) -> list[Rate]:
    """Those that bear on these rows and that nobody fixed. `now` are the preferences' leanings in the rows."""
    found, domain = [], agent.fitted_domain
    for name, users in learners_of(agent, preferences).items():
        rules, given = [preferences[at] for at in users], agent.domain.quantities.rates(name)
        patterns = match(rules, domain, behavior)
        size = float(np.abs(now[users]).mean()) or 1.0
        for part, value in domain.quantities.rates(name).items():
            if (name, part) in agent.fixed_rates:
                continue
            position, usual = (float(special.logit(np.clip(v, 1e-3, 1 - 1e-3))) for v in (value, given[part]))
            nudged = value + size if part == "start" else float(special.expit(position + _NUDGE))
            moved = leanings(rules, patterns, with_rate(agent, name, part, nudged).fitted_domain, behavior)
            assert moved is not None
            change, unit = moved.take(rows, axis=2) - now[users], 1.0
            if (effect := float(np.abs(change).mean())) < 1e-4 * size * (1 if part == "start" else _NUDGE):
                continue
            if part == "start":  # a unit is as much as changes the attribute by its own size
                unit = size * size / effect
                position, usual = value / unit, given[part] / unit
            change *= unit / size if part == "start" else 1 / _NUDGE
            found.append(Rate(name, part, position, usual, unit, dict(zip(users, change, strict=True))))
    return found

"""The thresholds of vague words as parameters: where each may go, and the best place for one that has no noise."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.domain import Meaning
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.likelihood import log_likelihoods
from nl2ca.fitting.splits import decided, decisions_in

REACH = 0.49  # of the way to the next word's threshold, so that words stay in order and apart
PRIOR_SPREAD = 0.5  # in standard deviations of the variable
_GRID_POINTS = 15


@dataclass(frozen=True)
class Boundary:
    """One threshold. Words that meet at it in the domain file, as `< 20` and `20..50` do, move together."""

    variable: str
    ends: tuple[tuple[str, int], ...]  # each word, and which of its bounds this is
    given: float
    low: float
    high: float
    spread: float  # of the normal prior around `given`

    def position(self, agent: Agent) -> float:
        word, end = self.ends[0]
        return _meaning(agent, self.variable, word).bounds[end][1]

    def log_prior(self, positions: np.ndarray) -> np.ndarray:
        return -0.5 * np.square((positions - self.given) / self.spread)


def observed(variable: str, behavior: Behavior) -> np.ndarray:
    values = behavior.variables[variable]
    return values[decided(behavior) & ~np.isnan(values)]


def boundaries_of(agent: Agent, behavior: Behavior) -> list[Boundary]:
    """Those that a rule uses, that no person has set, and that the rows can say something about.

    A threshold of zero is a sign, as in "positive" or "behind", and has no vagueness to fit.
    """
    decisions = decisions_in(behavior)
    used = {(c.variable, c.value) for name in decisions for rule in agent.rules_for(name) for c in rule.conditions}
    found = []
    for name, variable in agent.domain.variables.items():
        if not variable.words or not len(values := observed(name, behavior)) or not np.ptp(values):
            continue
        ends: dict[float, list[tuple[str, int]]] = {}
        for word, meaning in variable.words.items():
            for end, (_, limit) in enumerate(meaning.bounds):
                ends.setdefault(limit, []).append((word, end))
        fixed = [word for word in variable.words if (name, word) in agent.fixed_words or word in variable.pinned]
        others = [*ends, *(limit for word in fixed for _, limit in _meaning(agent, name, word).bounds)]
        for given, here in ends.items():
            free = tuple(end for end in here if end[0] not in fixed)
            if given != 0 and len(free) == len(here) and any((name, word) in used for word, _ in free):
                low = max([min(values.min(), given), *(given + REACH * (at - given) for at in others if at < given)])
                high = min([max(values.max(), given), *(given + REACH * (at - given) for at in others if at > given)])
                found.append(Boundary(name, free, given, float(low), float(high), PRIOR_SPREAD * float(values.std())))
    return found


def place(agent: Agent, positions: Mapping[Boundary, float]) -> Agent:
    thresholds = {name: dict(words) for name, words in agent.thresholds.items()}
    agent = agent.but(thresholds=thresholds)
    for boundary, position in positions.items():
        for word, end in boundary.ends:
            meaning = _meaning(agent, boundary.variable, word)
            bounds = tuple((op, float(position) if at == end else old) for at, (op, old) in enumerate(meaning.bounds))
            thresholds.setdefault(boundary.variable, {})[word] = meaning.but(bounds=bounds)
    return agent


def sharpen(agent: Agent, behavior: Behavior, boundaries: Iterable[Boundary]) -> Agent:
    """Move each to its best place. Without noise the likelihood is a staircase, which has no slope to follow."""
    for boundary in boundaries:
        positions, merits = profile(agent, behavior, boundary)
        agent = place(agent, {boundary: positions[merits.argmax()]})
    return agent


def profile(agent: Agent, behavior: Behavior, boundary: Boundary) -> tuple[np.ndarray, np.ndarray]:
    """Places for a threshold without noise, and the log posterior of each, up to a constant."""
    using = [rule for rule in agent.rules if any(c.variable == boundary.variable for c in rule.conditions)]
    decisions = [name for name in decisions_in(behavior) if any(rule.action.decision == name for rule in using)]

    def rows_at(position: float) -> np.ndarray:
        return log_likelihoods(place(agent, {boundary: position}), behavior, decisions)

    known = [boundary.given, boundary.position(agent)]
    if any(rule.until or any(c.lag and c.variable == boundary.variable for c in rule.when) for rule in using):
        near = known[1] + (boundary.high - boundary.low) / _GRID_POINTS * np.linspace(-0.5, 0.5, 6)
        positions = np.r_[known, np.linspace(boundary.low, boundary.high, _GRID_POINTS), near]
        positions = positions.clip(boundary.low, boundary.high)
        return positions, np.array([rows_at(at).sum() for at in positions]) + boundary.log_prior(positions)
    # Each row lies on one side or the other, so the two extremes tell every place between them.
    values = behavior.variables[boundary.variable]
    within = (values >= boundary.low) & (values <= boundary.high) & decided(behavior)
    distinct, index = np.unique(values[within], return_inverse=True)
    lowest, highest = np.nextafter(boundary.low, -np.inf), np.nextafter(boundary.high, np.inf)
    gains = np.r_[0, np.bincount(index, (rows_at(highest) - rows_at(lowest))[within]).cumsum()]
    positions = np.r_[known, (distinct[1:] + distinct[:-1]) / 2]
    word, end = boundary.ends[0]
    equal_is_below = _meaning(agent, boundary.variable, word).bounds[end][0] in ("<=", ">")
    passed = np.searchsorted(distinct, positions, "right" if equal_is_below else "left")
    return positions, gains[passed] + boundary.log_prior(positions)


def _meaning(agent: Agent, variable: str, word: str) -> Meaning:
    return agent.thresholds.get(variable, {}).get(word) or agent.domain.variables[variable].words[word]

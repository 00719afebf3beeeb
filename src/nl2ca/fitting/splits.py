"""Dividing a table. Neighbouring rows are alike, so whole people, episodes or stretches of it stay together."""

from dataclasses import dataclass, replace

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.domain.behavior import Behavior
from nl2ca.support.workers import cores

SAMPLE_ROWS = 40_000  # searches and checks use no more rows than this
MAX_RESAMPLED = 500  # more groups than this are merged at even intervals, for intervals

_ENOUGH_GROUPS = 5
_STRETCHES = 50
_SAMPLED_STRETCH = 100  # rows
_SAMPLED_PEOPLE = 50  # at the least
_ROWS_AT_ONCE = 10_000_000  # over all of this machine's workers, since a job's memory grows with its rows


@dataclass(frozen=True)
class Groups:
    of_row: np.ndarray  # from 0, with none skipped; -1 for a row without a decision
    kind: str

    @property
    def count(self) -> int:
        return int(self.of_row.max()) + 1

    def folds(self, folds: int, seed: int) -> np.ndarray:
        """Each row's fold."""
        return np.where(self.of_row < 0, -1, np.random.default_rng(seed).permutation(self.count)[self.of_row] % folds)


def decided(behavior: Behavior) -> np.ndarray:
    return np.any([chosen >= 0 for chosen in behavior.choices.values()], axis=0)


def decisions_in(behavior: Behavior) -> list[str]:
    return [name for name, chosen in behavior.choices.items() if (chosen >= 0).any()]


def groups_of(behavior: Behavior) -> Groups:
    rows, of_row = decided(behavior), np.full(len(behavior), -1)
    for codes, kind in ((behavior.participants, "participants"), (behavior.episodes, "episodes")):
        if codes is not None and np.count_nonzero(present := np.bincount(codes[rows])) >= _ENOUGH_GROUPS:
            of_row[rows] = np.cumsum(present > 0)[codes[rows]] - 1
            return Groups(of_row, kind)
    ordered = behavior.order[rows[behavior.order]]
    of_row[ordered] = np.arange(len(ordered)) * min(_STRETCHES, len(ordered)) // len(ordered)
    return Groups(of_row, "blocks of rows")


def workers_for(behavior: Behavior) -> int:
    return max(1, min(cores(), _ROWS_AT_ONCE // len(behavior)))


def divided(behavior: Behavior, rows: np.ndarray, whole_people: bool) -> Behavior:
    """With only the decisions of these rows. If they are all the rows of some people, the others can be dropped."""
    if not whole_people or behavior.participants is None:
        return only(behavior, rows)
    return behavior.take(np.flatnonzero(np.isin(behavior.participants, behavior.participants[rows])))


def only(behavior: Behavior, rows: np.ndarray) -> Behavior:
    """With the decisions of all other rows blanked. Those rows stay, since rules may look back at them."""
    return replace(behavior, choices={name: np.where(rows, chosen, -1) for name, chosen in behavior.choices.items()})


def sample_for(agent: Agent, behavior: Behavior, seed: int) -> Behavior:
    """The rows on which searches and checks run. An agent with memory gets more, since it has more to settle."""
    plain = all(not r.prefers and all(c.variable in agent.domain.variables for c in r.conditions) for r in agent.rules)
    remembering = not plain or any(map(agent.domain.has_options, agent.domain.decisions))
    return sample(behavior, SAMPLE_ROWS * (1 + remembering), seed, remembering)


def sample(behavior: Behavior, most: int, seed: int, remembering: bool = False) -> Behavior:
    """About `most` rows, as unbroken stretches from all over the table.

    With `remembering`, or where people have few rows each, it takes some people or episodes from their start.
    """
    if len(behavior) <= most:
        return behavior
    whose = behavior.participants if behavior.participants is not None else behavior.episodes
    whose = np.zeros(len(behavior), int) if whose is None else whose[behavior.order]
    firsts = np.flatnonzero(np.diff(whose, prepend=-1))
    if remembering or (behavior.participants is not None and len(behavior) / len(firsts) <= most / _SAMPLED_PEOPLE):
        count = min(len(firsts), max(_SAMPLED_PEOPLE, most * len(firsts) // len(behavior)))
        taken = np.sort(np.random.default_rng(seed).permutation(len(firsts))[:count])
        lengths = np.diff(firsts, append=len(behavior))[taken]
        lengths = lengths if lengths.sum() <= 1.2 * most else np.minimum(lengths, most // count)
        return behavior.take(
            np.concatenate([behavior.order[a : a + n] for a, n in zip(firsts[taken], lengths, strict=True)])
        )
    stretch = np.arange(len(behavior)) // _SAMPLED_STRETCH
    # Stretches without a decision come last.
    merit = np.random.default_rng(seed).random(stretch[-1] + 1) + (
        np.bincount(stretch, decided(behavior)[behavior.order]) > 0
    )
    return behavior.excerpt(behavior.order[np.isin(stretch, np.argsort(-merit)[: most // _SAMPLED_STRETCH])])

"""The log likelihood of one decision's recorded choices, and its slopes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.batches import Batch, Perceived, batches
from nl2ca.agent.choosing.matching import leanings, match
from nl2ca.agent.choosing.odds import Choice, Odds, utilities_of
from nl2ca.agent.choosing.perception import Grid, logistic, noisy
from nl2ca.agent.rules import SIGMA
from nl2ca.domain.behavior import Behavior

_TINY = 1e-12  # for a choice that no rule can explain

Knob = tuple[str, float | None]  # a variable's threshold at this value, or with None the log of its noise


@dataclass(frozen=True)
class Slopes:
    """For each owner of rows."""

    log_likelihood: float
    utilities: np.ndarray  # [rule, owner]
    perception: dict[Knob, np.ndarray]


class Likelihood:
    """Good for any utilities, and for any thresholds and noise of the variables that are noisy in `agent`."""

    def __init__(self, agent: Agent, decision: str, behavior: Behavior) -> None:
        self.rules, self.behavior, self.chosen = agent.rules_for(decision), behavior, behavior.choices[decision]
        self.choice = Choice.of(self.rules, list(agent.domain.decisions[decision]))
        self.grid = Grid.of(self.rules, domain := agent.fitted_domain, agent.noise)
        self.patterns = match(self.rules, domain, behavior, noisy(agent.noise))
        self.leanings = leanings(self.rules, self.patterns, domain, behavior)
        self.utilities = utilities_of(self.rules)[:, None]

    @cached_property
    def units(self) -> np.ndarray:
        return units_of(
            self.choice, None if self.leanings is None else self.leanings.compress(self.chosen >= 0, axis=2)
        )

    def arrange(self, owners: np.ndarray | None = None, rows: np.ndarray | bool = True) -> Iterator[Batch]:
        return batches(self.patterns, self.grid, self.behavior, np.where(rows, self.chosen, -1), owners, self.leanings)

    @cached_property
    def pooled(self) -> list[Batch]:
        return list(self.arrange())

    def without(self, rule: int) -> "Likelihood":
        """With that rule never matching."""
        reduced = copy(self)
        reduced.pooled = self.pooled
        if self.leanings is not None and self.choice.prefers[rule]:
            kept = (np.flatnonzero(self.choice.prefers) != rule)[:, None, None]
            reduced.pooled = [replace(batch, leanings=batch.leanings * kept) for batch in self.pooled]
        reduced.grid = replace(self.grid, holds=self.grid.holds & (np.arange(len(self.rules)) != rule))
        return reduced

    def of_rows(self, utilities: np.ndarray | None = None, arranged: Iterable[Batch] | None = None) -> np.ndarray:
        """The probability of each row's choice; 1 for a row without."""
        result = np.ones(len(self.chosen))
        wiring = self.choice.wiring(self.grid)
        strengths = self.choice.strengths(utilities := self.utilities if utilities is None else utilities)
        for batch in self.pooled if arranged is None else arranged:
            odds = self.choice.odds(
                wiring @ (batch.matched * _for_contexts(strengths, batch)), self.choice.tilt(utilities, batch)
            )
            means = batch.perceive(self.grid).mean(odds.probabilities[batch.label, :, batch.context])
            result[batch.rows] = means.ravel()[batch.places] + _TINY
        return result

    def slopes(self, arranged: Iterable[Batch], utilities: np.ndarray, owners: int, moved: Grid | None) -> Slopes:
        """`utilities` is [rule, 1] or [rule, owner]. With a `moved` grid, thresholds and noise get slopes too."""
        grid = moved or self.grid
        wiring, strengths = self.choice.wiring(grid), self.choice.strengths(utilities)
        total, by_strength = 0.0, np.zeros((len(self.rules), owners))
        by_weight = np.zeros((self.choice.prefers.sum(), owners))
        by_knob: dict[Knob, np.ndarray] = defaultdict(lambda: np.zeros(owners))
        for batch in arranged:
            matched, perceived = batch.matched.astype(float), batch.perceive(grid)
            shared = strengths.shape[1] == 1
            sums = wiring * strengths.T @ matched if shared else wiring @ (matched * strengths[:, batch.owner])
            odds = self.choice.odds(sums, self.choice.tilt(utilities, batch))
            table = perceived.against(odds.probabilities[batch.label, :, batch.context])
            by_left = table @ perceived.right
            probabilities = (perceived.left * by_left).sum(1) + _TINY
            total += float((batch.counts * np.log(probabilities)).sum())
            weighted = perceived.left * (batch.counts / probabilities)[:, None]
            by_sum, by_tilt = self._by_sum(batch, odds, weighted @ perceived.right.transpose(0, 2, 1))
            if owners == 1:
                by_strength[:, 0] += (wiring * (by_sum @ matched.T)).sum(0)
            else:
                _add_by_owner(by_strength, wiring.T @ by_sum * matched, batch.owner)
            if batch.leanings is not None:
                _add_by_owner(by_weight, np.einsum("ac,pac->pc", by_tilt, batch.leanings), batch.owner)
            if moved:
                posteriors = weighted * by_left, perceived.right * (table.transpose(0, 2, 1) @ weighted)
                for knob, by_block in _by_perception(batch, grid, perceived, posteriors):
                    _add_by_owner(by_knob[knob], by_block, batch.owner[batch.context])
        growth = np.where(self.choice.forbids[:, None], logistic(utilities / SIGMA), strengths) / SIGMA
        by_utility = by_strength * growth
        by_utility[self.choice.prefers] = by_weight
        return Slopes(total, by_utility, dict(by_knob))

    def _by_sum(self, batch: Batch, odds: Odds, by_table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """From slopes for each block's table to slopes for each [sum and cell, context], and each tilt."""
        actions, cells, contexts = odds.probabilities.shape
        blocks = len(by_table)
        place = batch.label.astype(int) * contexts + batch.context
        gather = sparse.csc_array((np.ones(blocks), place, np.arange(blocks + 1)), (actions * contexts, blocks))
        slopes = (gather @ by_table.reshape(blocks, cells)).reshape(actions, contexts, cells).transpose(0, 2, 1)
        slopes = np.ascontiguousarray(slopes)
        slopes -= (slopes * odds.probabilities).sum(0)
        parts = [slopes * odds.leverage, *([-slopes * odds.probabilities] if self.choice.forbids.any() else [])]
        by_tilt = slopes[:, 0] if batch.leanings is None else (slopes * odds.probabilities).sum(1)
        return np.concatenate(parts).reshape(-1, contexts), by_tilt


def units_of(choice: Choice, leanings: np.ndarray | None) -> np.ndarray:
    """For each rule, 1; for a preference, the weight that sets a utility of about 1 between two actions."""
    units = np.ones(len(choice.action))
    units[choice.prefers] = [
        1 / (2 * SIGMA * usual_size(leaning)) for leaning in (() if leanings is None else leanings)
    ]
    return units


def usual_size(leaning: np.ndarray) -> float:
    """The root mean square of [action, row], over the rows in which the actions differ at all."""
    count = np.count_nonzero(leaning.any(0)) * len(leaning)
    return float(np.sqrt(np.square(leaning, dtype=float).sum() / count)) if count else 1.0


def log_likelihoods(agent: Agent, behavior: Behavior, decisions: Iterable[str]) -> np.ndarray:
    """Of each row, under the population's utilities."""
    return sum((np.log(Likelihood(agent, name, behavior).of_rows()) for name in decisions), np.zeros(len(behavior)))


def _for_contexts(strengths: np.ndarray, batch: Batch) -> np.ndarray:
    return strengths if strengths.shape[1] == 1 else strengths[:, batch.owner]


def _add_by_owner(totals: np.ndarray, values: np.ndarray, ascending_owners: np.ndarray) -> None:
    first, last = ascending_owners[0], ascending_owners[-1]
    if first == last:
        totals[..., first] += values.sum(-1)
    elif (np.diff(ascending_owners) == 1).all():  # each row is its own owner
        totals[..., first : last + 1] += values
    else:
        owners, firsts = np.unique(ascending_owners, return_index=True)
        totals[..., owners] += np.add.reduceat(values, firsts, axis=-1)


def _by_perception(
    batch: Batch, grid: Grid, perceived: Perceived, posteriors: tuple[np.ndarray, np.ndarray]
) -> Iterator[tuple[Knob, np.ndarray]]:
    """`posteriors` tell, for each half of the grid, what was probably perceived given the choice that followed."""
    blocks, size = batch.counts.shape
    for half, posterior in zip(grid.halves, posteriors, strict=True):
        senses = zip(grid.senses[half], batch.values[half], perceived.below[half], perceived.shares[half], strict=True)
        for sense, values, below, shares in senses:
            split = posterior.reshape(blocks, len(sense.cuts) + 1, -1, size)
            by_share, posterior = split.sum(2) / shares, split.sum(1)
            by_distance = (by_share[:, :-1] - by_share[:, 1:]) * below * (1 - below)
            yield (sense.variable, None), -(by_distance * sense.distances(values)).sum((1, 2))
            for cut, by_block in zip(sense.cuts.tolist(), by_distance.sum(2).T, strict=True):
                yield (sense.variable, cut), by_block / sense.noise

"""How rules choose: the paper's equation 1, lowered by each matching `never` rule and tilted by each preference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.batches import Batch, batches
from nl2ca.agent.choosing.matching import leanings, match
from nl2ca.agent.choosing.perception import Grid, noisy
from nl2ca.agent.rules import SIGMA, Rule
from nl2ca.domain.behavior import Behavior

LONGEST_ODDS = 200  # the most that preferences set between two actions, in log odds


@dataclass(frozen=True)
class Odds:
    """For each [action, cell, context]."""

    probabilities: np.ndarray
    leverage: np.ndarray  # the probability for each unit of exp(utility / σ) that proposes the action


@dataclass(frozen=True)
class Choice:
    """One decision's rules as arrays."""

    actions: int
    action: np.ndarray  # of each rule; -1 for a preference
    forbids: np.ndarray

    @classmethod
    def of(cls, rules: Sequence[Rule], actions: Sequence[str]) -> "Choice":
        named = np.array([-1 if rule.prefers else actions.index(rule.action.name) for rule in rules], int)
        return cls(len(actions), named, np.array([rule.forbids for rule in rules], bool))

    @property
    def prefers(self) -> np.ndarray:
        return self.action < 0

    def wiring(self, grid: Grid) -> np.ndarray:
        """[sum and cell, rule]. There is a sum of proposals for each action and, if needed, one of prohibitions."""
        sums = np.arange(self.actions * (1 + self.forbids.any()))[:, None] == self.action + self.actions * self.forbids
        return (sums[:, None] & grid.holds).reshape(len(sums) * grid.cells, -1).astype(float)

    def strengths(self, utilities: np.ndarray) -> np.ndarray:
        """What each rule adds to its sum. Both are [rule, owner]."""
        scaled = np.where(self.prefers[:, None], -np.inf, utilities / SIGMA)
        return np.where(self.forbids[:, None], np.logaddexp(0, scaled), np.exp(scaled))

    def tilt(self, utilities: np.ndarray, batch: Batch) -> np.ndarray | None:
        """[action, context]: what preferences add to the log odds. A weight of minus infinity switches one off."""
        if batch.leanings is None:
            return None
        weights = np.nan_to_num(utilities[self.prefers], neginf=0)
        if weights.shape[1] > 1:
            return np.einsum("pc,pac->ac", weights[:, batch.owner], batch.leanings)
        return np.einsum("p,pac->ac", weights[:, 0], batch.leanings)

    def odds(self, sums: np.ndarray, tilt: np.ndarray | None = None) -> Odds:
        """From the wiring times the strengths of the matching rules."""
        support, *lowering = sums.reshape(1 + self.forbids.any(), self.actions, -1, sums.shape[1])
        support += ~support.any(0)  # where nothing is proposed, all actions are equally likely
        factors = np.exp(-np.minimum(lowering[0], 400)) if lowering else 1.0
        if tilt is not None:
            factors = factors * np.exp(np.maximum(tilt - tilt.max(0), -LONGEST_ODDS))[:, None]
        leverage = factors / (support * factors if lowering or tilt is not None else support).sum(0, keepdims=True)
        return Odds(support * leverage, leverage)


def utilities_of(rules: Sequence[Rule]) -> np.ndarray:
    return np.array([rule.utility for rule in rules], float)


def mean_over_perception(
    agent: Agent,
    decision: str,
    behavior: Behavior,
    quantity: Callable[[Odds], np.ndarray] = lambda odds: odds.probabilities,
    utilities: np.ndarray | None = None,
    owners: np.ndarray | None = None,
) -> np.ndarray:
    """[strategy, action, row]. `utilities` are [strategy, rule, owner]: by default the rules' own, for everyone."""
    rules, domain = agent.rules_for(decision), agent.fitted_domain
    choice, grid = Choice.of(rules, list(domain.decisions[decision])), Grid.of(rules, domain, agent.noise)
    utilities = utilities_of(rules)[None, :, None] if utilities is None else utilities
    wiring, strengths = choice.wiring(grid), [choice.strengths(each) for each in utilities]
    patterns = match(rules, domain, behavior, noisy(agent.noise))
    result, labels = np.empty((len(utilities), choice.actions, len(behavior))), np.zeros(len(behavior), np.int8)
    for batch in batches(patterns, grid, behavior, labels, owners, leanings(rules, patterns, domain, behavior)):
        perceived, matched = batch.perceive(grid), batch.matched[~choice.prefers]
        for found, own, strength in zip(result, utilities, strengths, strict=True):
            strength = strength[~choice.prefers] if owners is None else strength[~choice.prefers][:, batch.owner]
            tables = quantity(choice.odds(wiring[:, ~choice.prefers] @ (matched * strength), choice.tilt(own, batch)))
            if grid.senses:
                found[:, batch.rows] = [
                    perceived.mean(table.T[batch.context]).ravel()[batch.places] for table in tables
                ]
            else:
                found[:, batch.rows] = tables[:, 0, batch.context[batch.places]]
    return result

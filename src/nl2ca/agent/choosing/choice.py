"""How an agent chooses: the paper's equation 1 over the matching rules, lowered by each matching `never` rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.batches import batches
from nl2ca.agent.choosing.matching import match
from nl2ca.agent.choosing.perception import Grid, noisy
from nl2ca.agent.rules import SIGMA, Rule
from nl2ca.domain.behavior import Behavior
from nl2ca.support.files import fold


@dataclass(frozen=True)
class Odds:
    """For each [action, cell, context]."""

    probabilities: np.ndarray
    leverage: np.ndarray  # the probability for each unit of exp(utility / σ) that proposes the action


@dataclass(frozen=True)
class Choice:
    """One decision's rules as arrays."""

    actions: int
    action: np.ndarray  # of each rule
    forbids: np.ndarray

    @classmethod
    def of(cls, rules: Sequence[Rule], actions: Sequence[str]) -> "Choice":
        named = np.array([actions.index(rule.action.name) for rule in rules], int)
        return cls(len(actions), named, np.array([rule.forbids for rule in rules], bool))

    def wiring(self, grid: Grid) -> np.ndarray:
        """[sum and cell, rule]. There is a sum of proposals for each action and, if needed, one of prohibitions."""
        sums = np.arange(self.actions * (1 + self.forbids.any()))[:, None] == self.action + self.actions * self.forbids
        return (sums[:, None] & grid.holds).reshape(len(sums) * grid.cells, -1).astype(float)

    def strengths(self, utilities: np.ndarray) -> np.ndarray:
        """What each rule adds to its sum. Both are [rule, owner]."""
        return np.where(self.forbids[:, None], np.logaddexp(0, utilities / SIGMA), np.exp(utilities / SIGMA))

    def odds(self, sums: np.ndarray) -> Odds:
        """From the wiring times the strengths of the matching rules."""
        support, *lowering = sums.reshape(1 + self.forbids.any(), self.actions, -1, sums.shape[1])
        support += ~support.any(0)  # where nothing is proposed, all actions are equally likely
        factors = np.exp(-np.minimum(lowering[0], 500)) if lowering else 1.0
        leverage = factors / (support * factors if lowering else support).sum(0, keepdims=True)
        return Odds(support * leverage, leverage)


def utilities_of(rules: Sequence[Rule]) -> np.ndarray:
    return np.array([rule.utility for rule in rules], float)


def choice_probabilities(agent: Agent, decision: str, behavior: Behavior) -> np.ndarray:
    """[row, action], with a participant's own utilities where the agent has them."""
    return mean_over_perception(agent, decision, behavior, lambda odds: odds.probabilities)


def mean_over_perception(
    agent: Agent, decision: str, behavior: Behavior, quantity: Callable[[Odds], np.ndarray]
) -> np.ndarray:
    """[row, action]"""
    rules, domain = agent.rules_for(decision), agent.fitted_domain
    choice, grid = Choice.of(rules, list(domain.decisions[decision])), Grid.of(rules, domain, agent.noise)
    utilities, owners = _own_utilities(agent, rules, behavior)
    wiring, strengths = choice.wiring(grid), choice.strengths(utilities)
    patterns = match(rules, domain, behavior, noisy(agent.noise))
    result = np.empty((choice.actions, len(behavior)))
    for batch in batches(patterns, grid, behavior, np.zeros(len(behavior), np.int8), owners):
        own = strengths if owners is None else strengths[:, batch.owner]
        tables, perceived = quantity(choice.odds(wiring @ (batch.matched * own))), batch.perceive(grid)
        means = [perceived.mean(table.T[batch.context]).ravel()[batch.places] for table in tables]
        result[:, batch.rows] = means
    return result.T


def _own_utilities(agent: Agent, rules: Sequence[Rule], behavior: Behavior) -> tuple[np.ndarray, np.ndarray | None]:
    """[rule, owner] and each row's owner. The first owner is the population."""
    known = {fold(name): offsets for name, offsets in agent.individuals.items() if offsets}
    found = [known.get(fold(name)) for name in behavior.participant_names]
    shared = utilities_of(rules)[:, None]
    if behavior.participants is None or not any(found):
        return shared, None
    ids = [None if rule.fixed else rule.id for rule in rules]
    offsets = [[own.get(id_ or "", 0.0) for id_ in ids] for own in [{}, *filter(None, found)]]
    has_own = np.array(list(map(bool, found)))
    return shared + np.array(offsets).T, (np.cumsum(has_own) * has_own)[behavior.participants]

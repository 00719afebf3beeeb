"""How an agent chooses: the paper's equation 1 over the matching rules, lowered by each matching `never` rule."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.matching import match
from nl2ca.agent.rules import SIGMA, Rule
from nl2ca.behavior import Behavior


@dataclass(frozen=True)
class Choice:
    """One decision's rules as arrays."""

    proposes: np.ndarray  # [rule, action]
    forbids: np.ndarray  # [rule, action]

    @classmethod
    def of(cls, rules: Sequence[Rule], actions: Sequence[str]) -> "Choice":
        names = np.eye(len(actions))[[actions.index(rule.action.name) for rule in rules]]
        forbids = np.array([rule.forbids for rule in rules], bool)[:, None]
        return cls(names * ~forbids, names * forbids)

    def odds(self, matched: np.ndarray, utilities: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each pattern and action: the sum over the rules that propose it, and the product of `never` factors."""
        support = matched @ (self.proposes * np.exp(utilities / SIGMA)[:, None])
        support[~support.any(1)] = 1  # where nothing is proposed, all actions are equally likely
        lowering = matched @ (self.forbids * np.logaddexp(0, utilities / SIGMA)[:, None])
        return support, np.exp(-np.minimum(lowering, 500))

    def probabilities(self, matched: np.ndarray, utilities: np.ndarray) -> np.ndarray:
        odds = np.multiply(*self.odds(matched, utilities))
        return odds / odds.sum(1, keepdims=True)


def utilities_of(rules: Sequence[Rule]) -> np.ndarray:
    return np.array([rule.utility for rule in rules], float)


def choice_probabilities(agent: Agent, decision: str, behavior: Behavior) -> np.ndarray:
    """[row, action]"""
    rules = agent.rules_for(decision)
    patterns = match(rules, agent.fitted_domain, behavior)
    choice = Choice.of(rules, list(agent.domain.decisions[decision]))
    return choice.probabilities(patterns.matched, utilities_of(rules))[patterns.of_row]

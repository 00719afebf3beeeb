"""Conditions from which rules can be made, and a quick estimate of what any such rule would gain.

A rule shifts the log odds of its action in the rows that it matches. Near the present fit that is a linear model, so
thousands of rules can be scored with a few matrix products and no refitting.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.choosing.odds import Choice, mean_over_perception
from nl2ca.agent.choosing.perception import matching_chances
from nl2ca.agent.propositions import Condition
from nl2ca.agent.rules import SIGMA
from nl2ca.domain import Domain, Operator
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.boundaries import observed

_QUANTILES = (0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98)
_EQUALITIES: tuple[Operator, ...] = ("==", "!=")
_INEQUALITIES: tuple[Operator, ...] = ("<", ">=")


def named_conditions(domain: Domain, lag: int = 0, names: Iterable[str] | None = None) -> list[Condition]:
    """Those in the domain file's own values and words."""
    conditions = (
        Condition(name, op, value, lag).canonical(domain)
        for name in (domain.variables if names is None else names)
        for value in (*domain.quantities[name].values, *domain.quantities[name].words)
        for op in _EQUALITIES
    )
    return list(dict.fromkeys(conditions))


def all_conditions(domain: Domain, behavior: Behavior) -> list[Condition]:
    """With round numbers from across each variable's range, and one step back if the table has a clock."""
    lags = (0,) if behavior.times is None else (0, 1)
    conditions = [condition for lag in lags for condition in named_conditions(domain, lag)]
    for name in (name for name, variable in domain.variables.items() if variable.numeric):
        conditions += [replace(cut, lag=lag) for lag in lags for cut in round_cuts(name, observed(name, behavior))]
    return conditions


def round_cuts(name: str, values: np.ndarray, quantiles: Sequence[float] = _QUANTILES) -> list[Condition]:
    if not len(values := values[~np.isnan(values)]) or not np.ptp(values):
        return []
    digits = 1 - math.floor(math.log10(np.ptp(np.quantile(values, (0.1, 0.9))) or np.ptp(values)))
    rounded = dict.fromkeys(round(cut, digits) + 0.0 for cut in np.quantile(values, quantiles).tolist())
    return [Condition(name, op, cut) for cut in rounded for op in _INEQUALITIES]


@dataclass(frozen=True)
class Linearized:
    """One decision near its present fit. Arrays are [action, row] over the rows with a choice."""

    probabilities: np.ndarray
    surprises: np.ndarray
    proposing: np.ndarray  # the shift in log odds from a proposal with the utility in `usual`
    usual: np.ndarray  # for each action
    present: np.ndarray  # [rule, row]: the shift from each rule that the agent has
    present_actions: np.ndarray

    @classmethod
    def of(cls, agent: Agent, decision: str, behavior: Behavior, rows: np.ndarray) -> "Linearized":
        rules = [rule for rule in agent.rules_for(decision) if not rule.fixed and not rule.prefers]
        choice = Choice.of(rules, list(agent.domain.decisions[decision]))
        probabilities = choice_probabilities(agent, decision, behavior)[rows].T.clip(1e-6)
        leverage = mean_over_perception(agent, decision, behavior, lambda odds: odds.leverage)[0][:, rows].clip(1e-100)
        support = probabilities / leverage
        usual = np.median(support, axis=1) / 2
        present = matching_chances(rules, agent.fitted_domain, agent.noise, behavior, rows)
        for shift, rule, action in zip(present, rules, choice.action, strict=True):
            shift *= -1 if rule.forbids else np.minimum(1, math.exp(rule.utility / SIGMA) / support[action])
        surprises = (np.arange(choice.actions)[:, None] == behavior.choices[decision][rows]) - probabilities
        proposing = np.log1p(usual[:, None] / support)
        arrays = [part.astype(np.float32) for part in (probabilities, surprises, proposing)]
        return cls(arrays[0], arrays[1], arrays[2], SIGMA * np.log(usual), present, choice.action)

    def shift(self, action: int, forbids: bool) -> np.ndarray:
        return np.full_like(self.proposing[0], -1) if forbids else self.proposing[action]

    def gains(self, shifts: np.ndarray, actions: np.ndarray, groups: np.ndarray, validating: np.ndarray) -> np.ndarray:
        """For each new rule, fitted along with the present ones: its size, and its gains in training and validation."""
        old, new = len(self.present), len(shifts)
        shifts, actions = np.vstack([self.present, shifts]), np.r_[self.present_actions, actions]
        slopes, curve = self._terms(shifts, actions, groups, ~validating)
        later_slopes, later_curve = self._terms(shifts, actions, groups, validating)
        inverse = np.linalg.inv(curve[:old, :old] + np.eye(old) / 10)
        directions = np.vstack([-inverse @ curve[:old, old:], np.eye(new)])
        curves, later_curves = ((directions * (matrix @ directions)).sum(0) + 1 for matrix in (curve, later_curve))
        by_group = slopes @ directions
        sizes = np.maximum(by_group.sum(0), 0) / curves
        # A person's rows repeat each other, so a gain counts for less the more it varies between groups.
        repetition = np.maximum(by_group.var(0) * len(by_group) / curves, 1)
        remaining = (later_slopes.sum(0) - later_curve[:, :old] @ inverse @ slopes[:, :old].sum(0)) @ directions
        return np.array([sizes, sizes**2 * curves / 2 / repetition, sizes * remaining - sizes**2 * later_curves / 2])

    def _terms(
        self, shifts: np.ndarray, actions: np.ndarray, groups: np.ndarray, rows: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The slopes for each [group, rule], and the curvature."""
        shifts = shifts.compress(rows, axis=1)
        weighted = shifts * self.probabilities.compress(rows, axis=1)[actions]
        curve = (weighted @ shifts.T) * (actions[:, None] == actions) - (weighted @ weighted.T).astype(float)
        firsts = np.unique(groups[rows], return_index=True)[1]
        return np.add.reduceat(shifts * self.surprises.compress(rows, axis=1)[actions], firsts, axis=1).T, curve


def compatible(conditions: Iterable[Condition], other: Condition) -> bool:
    """A rule tests a variable once, or gives it a range."""
    for condition in conditions:
        if condition.subject == other.subject:
            low, high = sorted((condition, other), key=lambda c: c.op, reverse=True)
            if (low.op, high.op) != (">=", "<") or float(low.value) >= float(high.value):
                return False
    return True

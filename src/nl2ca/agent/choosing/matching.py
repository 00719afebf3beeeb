"""Which rules match which rows of a behavior table."""

import operator
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from nl2ca.agent.propositions import Condition
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain
from nl2ca.domain.behavior import Behavior

COMPARE = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True)
class Patterns:
    """Rows that the same rules match behave alike, so all the arithmetic is done once for each such pattern."""

    matched: np.ndarray  # [pattern, rule]
    of_row: np.ndarray

    def any(self, rules: Sequence[bool]) -> np.ndarray:
        """For each row, whether one of the marked rules matches."""
        return np.asarray(self.matched.any(1, where=np.array(rules, bool)))[self.of_row]


def satisfies(values: np.ndarray, condition: Condition, domain: Domain) -> np.ndarray:
    """Values are as in `Behavior.variables`. An empty cell satisfies no condition, not even `!=`."""
    listed, result = domain.variables[condition.variable].values, np.zeros(len(values), bool)
    for case in condition.comparisons(domain):
        tests = [COMPARE[part.op](values, listed.index(part.value) if listed else part.value) for part in case]
        result |= np.logical_and.reduce(tests)
    return result & ~np.isnan(values)


def earlier(values: np.ndarray, lag: int, behavior: Behavior) -> np.ndarray:
    """Each row's value so many steps ago; NaN where memory does not reach."""
    for _ in range(lag):
        values = np.where(behavior.previous >= 0, values[behavior.previous], np.nan)
    return values


def match(rules: Sequence[Rule], domain: Domain, behavior: Behavior, noisy: Collection[str] = ()) -> Patterns:
    """A condition on a `noisy` variable may hold at any value, so here it asks only that there is one."""

    @cache
    def holds(condition: Condition) -> np.ndarray:
        values = earlier(behavior.variables[condition.variable], condition.lag, behavior)
        return ~np.isnan(values) if condition.variable in noisy else satisfies(values, condition, domain)

    def all_hold(conditions: Sequence[Condition]) -> np.ndarray:
        return np.logical_and.reduce([np.ones(len(behavior), bool), *map(holds, conditions)])

    def matches(rule: Rule) -> np.ndarray:
        return _lasting(all_hold(rule.when), all_hold(rule.until), behavior) if rule.until else all_hold(rule.when)

    packed = np.zeros((-(-len(rules) // 8), len(behavior)), np.uint8)
    for number, rule in enumerate(rules):
        packed[number // 8] |= matches(rule).view(np.uint8) * np.uint8(128 >> number % 8)
    of_row = np.zeros(len(behavior), np.int64)
    for start in range(0, len(packed), 4):
        for bits in packed[start : start + 4]:
            of_row = of_row << 8 | bits
        of_row = pd.factorize(of_row)[0]
    example = np.zeros(of_row.max(initial=-1) + 1, int)
    example[of_row] = np.arange(len(behavior))
    return Patterns(np.unpackbits(packed.T[example], axis=1, count=len(rules)).view(bool), of_row)


def _lasting(starts: np.ndarray, stops: np.ndarray, behavior: Behavior) -> np.ndarray:
    """On from a row that starts it, and off from a row that stops it or where memory resets."""
    order = behavior.order
    changes = (starts | stops | (behavior.previous < 0))[order]
    latest_change = np.maximum.accumulate(np.where(changes, np.arange(len(order)), 0))
    on = np.empty(len(order), bool)
    on[order] = (starts & ~stops)[order][latest_change]
    return on

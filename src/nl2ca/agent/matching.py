"""Which rules match which rows of a behavior table."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from nl2ca.agent.propositions import Condition
from nl2ca.agent.rules import Rule
from nl2ca.behavior import Behavior
from nl2ca.domain import Domain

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


def satisfies(values: np.ndarray, condition: Condition, domain: Domain) -> np.ndarray:
    """Values are as in `Behavior.variables`. An empty cell satisfies no condition, not even `!=`."""
    listed, result = domain.variables[condition.variable].values, np.zeros(len(values), bool)
    for case in condition.comparisons(domain):
        tests = [COMPARE[part.op](values, listed.index(part.value) if listed else part.value) for part in case]
        result |= np.logical_and.reduce(tests)
    return result & ~np.isnan(values)


def match(rules: Sequence[Rule], domain: Domain, behavior: Behavior) -> Patterns:
    @cache
    def holds(condition: Condition) -> np.ndarray:
        if not condition.lag:
            return satisfies(behavior.variables[condition.variable], condition, domain)
        one_later = holds(Condition(condition.variable, condition.op, condition.value, condition.lag - 1))
        return one_later[behavior.previous] & (behavior.previous >= 0)

    def all_hold(conditions: Sequence[Condition]) -> np.ndarray:
        return np.logical_and.reduce([np.ones(len(behavior), bool), *map(holds, conditions)])

    def matches(rule: Rule) -> np.ndarray:
        return _lasting(all_hold(rule.when), all_hold(rule.until), behavior) if rule.until else all_hold(rule.when)

    of_row = np.zeros(len(behavior), np.int64)
    packed = [np.packbits(matches(rule)) for rule in rules]
    for start in range(0, len(rules), 24):
        for bits in packed[start : start + 24]:
            of_row = of_row << 1 | np.unpackbits(bits, count=len(behavior))
        of_row = pd.factorize(of_row)[0]
    example = np.zeros(of_row.max(initial=-1) + 1, int)
    example[of_row] = np.arange(len(behavior))
    matched = np.array([np.unpackbits(bits)[example] for bits in packed], bool).reshape(len(rules), len(example))
    return Patterns(matched.T, of_row)


def _lasting(starts: np.ndarray, stops: np.ndarray, behavior: Behavior) -> np.ndarray:
    """On from a row that starts it, and off from a row that stops it or where memory resets."""
    order = behavior.order
    changes = (starts | stops | (behavior.previous < 0))[order]
    latest_change = np.maximum.accumulate(np.where(changes, np.arange(len(order)), 0))
    on = np.empty(len(order), bool)
    on[order] = (starts & ~stops)[order][latest_change]
    return on

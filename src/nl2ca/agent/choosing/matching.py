"""Which rules match which rows of a behavior table."""

import operator
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from nl2ca.agent.choosing.expressions import RuleCompiler
from nl2ca.agent.propositions import Condition, Preference
from nl2ca.agent.rules import SIGMA, Rule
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
    listed, result = domain.quantities[condition.variable].values, np.zeros(len(values), bool)
    for case in condition.comparisons(domain):
        tests = [COMPARE[part.op](values, listed.index(part.value) if listed else part.value) for part in case]
        result |= np.logical_and.reduce(tests)
    return result & ~np.isnan(values)


def values_of(subject: str, lag: int, domain: Domain, behavior: Behavior) -> np.ndarray:
    """A variable, a part of memory or a formula in each row, so many steps ago, as in `Behavior.variables`."""
    if subject in behavior.variables and not lag:
        return behavior.variables[subject]
    compiler = RuleCompiler(domain)
    return behavior.value(compiler, compiler.coded(subject, lag))[0]


def leaning_of(preference: Preference, domain: Domain, behavior: Behavior) -> np.ndarray:
    """[action, row]: how far each action lies from the others in the preferred direction."""
    compiler, shape = RuleCompiler(domain), (len(domain.decisions[preference.decision]), len(behavior))
    return np.broadcast_to(behavior.value(compiler, compiler.leaning(preference)), shape)


def leanings(rules: Sequence[Rule], patterns: Patterns, domain: Domain, behavior: Behavior) -> np.ndarray | None:
    """[preference, action, row]: what a weight of 1 adds to the log odds, for those rules that are preferences."""
    preferences = [(at, rule.action) for at, rule in enumerate(rules) if isinstance(rule.action, Preference)]
    if not preferences:
        return None
    result = np.empty((len(preferences), len(domain.decisions[preferences[0][1].decision]), len(behavior)), np.float32)
    of = cache(lambda preference: leaning_of(preference, domain, behavior))
    for row, (at, preference) in zip(result, preferences, strict=True):
        row[:] = of(preference) * (patterns.matched[:, at] / SIGMA)[patterns.of_row]
    return result


def match(rules: Sequence[Rule], domain: Domain, behavior: Behavior, noisy: Collection[str] = ()) -> Patterns:
    """A condition on a `noisy` variable may hold at any value, so here it asks only that there is one."""

    @cache
    def holds(condition: Condition) -> np.ndarray:
        values = values_of(condition.variable, condition.lag, domain, behavior)
        return ~np.isnan(values) if condition.variable in noisy else satisfies(values, condition, domain)

    def all_hold(conditions: Sequence[Condition]) -> np.ndarray:
        return np.logical_and.reduce([np.ones(len(behavior), bool), *map(holds, conditions)])

    def matches(rule: Rule) -> np.ndarray:
        if not rule.until:
            return all_hold(rule.when)
        compiler = RuleCompiler(domain)
        return behavior.values(compiler.program, [compiler.matches(rule).place])[0][0] > 0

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

"""What a noisy agent may perceive.

The thresholds that rules put on a variable cut its scale into stretches, and only the stretch in which the perceived
value falls matters. A cell is one stretch for each noisy variable, so a mean over all perceptions is a sum over cells.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.matching import match, satisfies, values_of
from nl2ca.agent.propositions import Condition
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain
from nl2ca.domain.behavior import Behavior
from nl2ca.errors import InputError

MAX_CELLS = 50_000

Cuts = dict[tuple[str, int], set[float]]  # by variable and lag


@dataclass(frozen=True)
class Sense:
    """One draw of noise: a variable, so many steps ago."""

    variable: str
    lag: int
    cuts: np.ndarray  # ascending
    noise: float

    def distances(self, values: np.ndarray) -> np.ndarray:
        """From [block, row] to [block, cut, row]: how far each cut lies above the value, in units of noise."""
        return (self.cuts[:, None] - values[:, None, :]) / self.noise


@dataclass(frozen=True)
class Grid:
    senses: tuple[Sense, ...]
    holds: np.ndarray  # [cell, rule]: whether the rule's conditions on noisy variables hold
    domain: Domain

    @classmethod
    def of(cls, rules: Sequence[Rule], domain: Domain, noise: Mapping[str, float]) -> "Grid":
        if exact := noisy(noise) & {c.variable for r in rules if r.until or r.prefers for c in r.conditions}:
            raise InputError("noise", f"{min(exact)} is in an `until` rule or a preference, so it can have no noise")
        cuts = cuts_of((condition for rule in rules for condition in rule.when), domain, noisy(noise))
        if (cells := count_cells(cuts)) > MAX_CELLS:
            cause = f"the noisy variables can be perceived in {cells:,} ways, past the limit of {MAX_CELLS:,}"
            raise InputError("noise", f"{cause}; set the noise of some to 0, or fit again")
        senses = [Sense(name, lag, np.array(sorted(at)), noise[name]) for (name, lag), at in cuts.items()]
        shape = [len(sense.cuts) + 1 for sense in senses]
        stretches = dict(zip(cuts, zip(senses, np.indices(shape).reshape(len(shape), cells), strict=True), strict=True))

        @cache
        def where(condition: Condition) -> np.ndarray:
            sense, stretch = stretches[condition.variable, condition.lag]
            inside = np.r_[-np.inf, (sense.cuts[1:] + sense.cuts[:-1]) / 2, np.inf]
            return satisfies(inside, condition, domain)[stretch]

        holds = np.ones((len(rules), cells), bool)
        for row, rule in zip(holds, rules, strict=True):
            for condition in rule.when:
                if (condition.variable, condition.lag) in cuts:
                    row &= where(condition)
        return cls(tuple(senses), holds.T, domain)

    @property
    def cells(self) -> int:
        return len(self.holds)

    @cached_property
    def halves(self) -> tuple[slice, slice]:
        """The senses in two sets with about as many cells each, which turns the sum into a matrix product."""
        sizes = np.cumprod([1, *(len(sense.cuts) + 1 for sense in self.senses)])
        middle = int(np.argmin(sizes + self.cells / sizes))
        return slice(0, middle), slice(middle, None)


def noisy(noise: Mapping[str, float]) -> frozenset[str]:
    return frozenset(name for name, scale in noise.items() if scale > 0)


def perceives_exactly(agent: Agent, decision: str) -> bool:
    return not noisy(agent.noise) & {c.variable for rule in agent.rules_for(decision) for c in rule.conditions}


def cuts_of(conditions: Iterable[Condition], domain: Domain, variables: Collection[str]) -> Cuts:
    cuts: Cuts = {}
    for condition in dict.fromkeys(conditions):
        if condition.variable in variables:
            word = condition.word(domain)
            limits = domain.variables[condition.variable].words[word].bounds if word else [("", condition.value)]
            cuts.setdefault((condition.variable, condition.lag), set()).update(float(at) for _, at in limits)
    return cuts


def count_cells(cuts: Cuts) -> int:
    return math.prod(len(at) + 1 for at in cuts.values())


def logistic(x: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.maximum(x, -700)))


def shares(below: np.ndarray) -> np.ndarray:
    """From the probability of lying below each cut, [block, cut, row], to that of each stretch."""
    result = np.ones((len(below), below.shape[1] + 1, below.shape[2]))
    result[:, :-1] = below
    result[:, 1:] -= below
    return np.maximum(result, 1e-20, out=result)  # slopes divide by it


def jointly(parts: Sequence[np.ndarray], blocks: int, size: int) -> np.ndarray:
    """The probability of each combination of stretches: [block, combination, row]."""
    joint = parts[0] if parts else np.ones((blocks, 1, size))
    for part in parts[1:]:
        joint = (joint[:, :, None] * part[:, None]).reshape(blocks, -1, size)
    return joint


def chances(
    conditions: Sequence[Condition],
    domain: Domain,
    noise: Mapping[str, float],
    behavior: Behavior,
    rows: np.ndarray | slice,
) -> np.ndarray:
    """[condition, row]: the probability that it is perceived to hold."""
    result = np.zeros((len(conditions), len(np.arange(len(behavior))[rows])), np.float32)
    seen = cache(lambda name, lag: values_of(name, lag, domain, behavior)[rows])
    for chance, condition in zip(result, conditions, strict=True):
        values = seen(condition.variable, condition.lag)
        if not (scale := noise.get(condition.variable)):
            chance[:] = satisfies(values, condition, domain)
            continue
        for case in condition.comparisons(domain):
            sides = [logistic((float(c.value) - values) / (scale if "<" in c.op else -scale)) for c in case]
            chance += np.nan_to_num(sum(sides) - len(sides) + 1)
    result[result < 1e-6] = 0  # denormal numbers make products many times slower
    return result


def matching_chances(
    rules: Sequence[Rule], domain: Domain, noise: Mapping[str, float], behavior: Behavior, rows: np.ndarray | slice
) -> np.ndarray:
    """[rule, row]: the probability that it is perceived to match."""
    conditions = list(dict.fromkeys(condition for rule in rules for condition in rule.when))
    each = chances(conditions, domain, noise, behavior, rows)
    result = np.empty((len(rules), each.shape[1]), np.float32)
    for row, rule in zip(result, rules, strict=True):
        places = [conditions.index(condition) for condition in rule.when]
        row[:] = match([rule], domain, behavior).any([True])[rows] if rule.until else each[places].prod(0)
    return result

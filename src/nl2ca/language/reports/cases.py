"""Sets of situations, each written as alternatives whose conditions hold together."""

from collections.abc import Iterable, Sequence
from itertools import product

from nl2ca.agent.propositions import Condition
from nl2ca.domain import Domain
from nl2ca.language.extraction.formulas import MAX_CASES, Case, simplify


def listed(phrases: Sequence[Sequence[Condition]], domain: Domain) -> list[Case]:
    """Nothing is both red and green, so "red and green ones" are those of either colour.

    A phrase about two variables holds if either has the value, and one that denies it holds if neither has.
    """
    groups: dict[object, dict[Condition, None]] = {}
    for meant in phrases:
        for condition in meant:
            affirms = condition.op == "==" and (len(meant) == 1 or condition.value is not False)
            groups.setdefault(frozenset(c.subject for c in meant) if affirms else condition, {})[condition] = None
    return _fewest(product(*groups.values()), domain)


def within(cases: Iterable[Case], others: Iterable[Case], domain: Domain) -> list[Case]:
    return _fewest((case + other for case, other in product(cases, others)), domain)


def without(cases: Iterable[Case], others: Iterable[Case], domain: Domain) -> list[Case]:
    """None are left if it would take more than the limit to write them."""
    left = list(cases)
    for other in others:
        left = within(left, [(condition.negated(domain),) for condition in other], domain)
        if len(left) > MAX_CASES:
            return []
    return left


def _fewest(cases: Iterable[Case], domain: Domain) -> list[Case]:
    """Without those that cannot hold, and those that another covers."""
    possible = {frozenset(case): case for each in cases if (case := simplify(list(each), domain)) is not None}
    return [case for members, case in possible.items() if not any(other < members for other in possible)]

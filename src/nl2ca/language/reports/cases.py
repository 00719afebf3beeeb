"""Sets of situations, each written as alternatives whose conditions hold together."""

from collections.abc import Iterable, Sequence
from itertools import product

from nl2ca.agent.propositions import Condition
from nl2ca.domain import Domain
from nl2ca.language.extraction.formulas import MAX_CASES, Case, simplify


def listed(conditions: Sequence[Condition], domain: Domain) -> list[Case]:
    """Nothing is both red and green, so "red and green ones" are those of either colour."""
    groups: dict[object, list[Condition]] = {}
    for condition in dict.fromkeys(conditions):
        groups.setdefault(condition.subject if condition.op == "==" else condition, []).append(condition)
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

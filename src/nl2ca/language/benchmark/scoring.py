"""Whether a formula or a set of rules means the same as its label."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from nl2ca.agent.choosing.matching import COMPARE
from nl2ca.domain import Domain
from nl2ca.language.benchmark.examples import RuleJson
from nl2ca.logic import Formula, TooHardError, equivalent

Grade = Literal["right", "missed", "wrong"]
_Test = Sequence[Any]  # subject, operator, value


def grade_formula(label: Formula, found: Formula | None) -> Grade:
    """A pair that is too hard to decide counts against the translation."""
    try:
        return "missed" if not found else "right" if equivalent(label, found) else "wrong"
    except TooHardError:
        return "wrong"


def grade_rules(label: Sequence[RuleJson], found: Sequence[RuleJson], domain: Domain) -> Grade:
    """Right if they propose and forbid the same actions in the same situations."""
    if not (label and found):
        return "missed" if label else "wrong" if found else "right"
    wanted, got = _by_effect(label), _by_effect(found)
    return "right" if all(_same(wanted[each], got[each], domain) for each in {*wanted, *got}) else "wrong"


def _by_effect(rules: Sequence[RuleJson]) -> dict[object, list[list[_Test]]]:
    cases: dict[object, list[list[_Test]]] = defaultdict(list)
    for rule in rules:
        until = frozenset(map(tuple, rule.get("until", ())))
        for mood in ("then", "never"):
            for decision, action in rule.get(mood, {}).items():
                cases[mood, decision, action, until].append(rule["when"])
    return cases


def _same(first: list[list[_Test]], second: list[list[_Test]], domain: Domain) -> bool:
    """Two disjunctions of conjunctions, compared by settling one variable at a time."""
    always: list[list[_Test]] = [[]]
    first, second = (always if [] in cases else cases for cases in (first, second))
    tests = [test for case in first + second for test in case]
    if not tests:
        return first == second
    subject = tests[0][0]
    listed = domain.variables[re.sub(r"\[-\d+\]$", "", subject)].values
    limits = {value for name, _, value in tests if name == subject}
    points = listed or [point for limit in limits for point in _around(limit)]
    return all(_same(_given(first, subject, point), _given(second, subject, point), domain) for point in points)


def _around(limit: float) -> tuple[float, ...]:
    return math.nextafter(limit, -math.inf), limit, math.nextafter(limit, math.inf)


def _given(cases: list[list[_Test]], subject: str, point: Any) -> list[list[_Test]]:
    possible = [case for case in cases if all(COMPARE[op](point, value) for name, op, value in case if name == subject)]
    return [[test for test in case if test[0] != subject] for case in possible]


def bleu(labels: Sequence[Formula], found: Sequence[Formula | None]) -> float:
    """Corpus BLEU-4, unsmoothed, over the symbols of both formulas as we print them."""
    pairs = [(_symbols(label), _symbols(each)) for label, each in zip(labels, found, strict=True)]
    precision = 1.0
    for n in range(1, 5):
        matched = sum((Counter(_grams(label, n)) & Counter(_grams(each, n))).total() for label, each in pairs)
        precision *= matched / max(1, sum(max(0, len(each) - n + 1) for _, each in pairs))
    wanted, written = (sum(map(len, side)) for side in zip(*pairs, strict=True))
    return precision**0.25 * math.exp(min(0, 1 - wanted / max(1, written)))


def _symbols(formula: Formula | None) -> list[str]:
    return re.findall(r'"[^"]*"|\w+|<?->|\S', str(formula or ""))


def _grams(symbols: list[str], n: int) -> Iterator[tuple[str, ...]]:
    return zip(*(symbols[i:] for i in range(n)), strict=False)

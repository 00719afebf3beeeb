"""Which `never` rules can match at the same time as a rule for their action."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from nl2ca.agent.choosing.matching import satisfies
from nl2ca.agent.propositions import Condition
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain


def joint_objections(rule: Rule, nevers: Sequence[Rule], domain: Domain, most: int) -> list[int]:
    """Each possible set of matching `nevers`, as bits. Gives up, with what it has, once there are more than `most`."""
    tests: dict[str, list[tuple[int, Condition]]] = defaultdict(list)
    choices: list[set[int]] = []  # for each thing that varies on its own, the sets of rules that it can rule out
    for position, never in enumerate(nevers):
        if never.until:  # it may have started at any earlier step
            choices.append({0, 1 << position})
        for condition in () if never.until else never.when:
            tests[condition.subject].append((1 << position, condition))
    for subject, tested in tests.items():
        required = [condition for condition in rule.when if condition.subject == subject and not rule.until]
        choices.append(_exclusions(tested, required, domain))
    sets = {2 ** len(nevers) - 1}
    for exclusions in choices:
        sets = {matching & ~excluded for matching in sets for excluded in exclusions}
        if len(sets) > most:
            break
    return sorted(sets)


def _exclusions(tested: list[tuple[int, Condition]], required: list[Condition], domain: Domain) -> set[int]:
    """Tries a value from each stretch between the thresholds, and the empty cell."""
    conditions = [*required, *(condition for _, condition in tested)]
    if values := domain.variables[conditions[0].variable].values:
        points = np.array([np.nan, *range(len(values))])
    else:
        limits = np.array([part.value for c in conditions for case in c.comparisons(domain) for part in case], float)
        points = np.array([np.nan, *limits, *np.nextafter(limits, -np.inf), *np.nextafter(limits, np.inf)])
    for condition in required:
        points = points[satisfies(points, condition, domain)]
    excluded = np.zeros(len(points), object)
    for bit, condition in tested:
        excluded[~satisfies(points, condition, domain)] |= bit
    return set(excluded)

"""A rule as choices from menus, so that nobody has to type its syntax."""

from typing import Any

from nl2ca.agent.propositions import Condition
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain, spell


def menus_of(domain: Domain) -> dict[str, Any]:
    quantities = domain.quantities
    subjects = [
        {
            "name": name,
            "means": each.means + (f" ({each.unit})" if each.unit else ""),
            "group": "The situation" if name in domain.variables else "Memory",
            "numeric": each.numeric,
            "values": [*map(spell, each.values), *each.words],
        }
        for name, each in quantities.items()
        if not each.per_action
    ]
    actions = [
        {"name": f"{decision} == {name}", "means": means or name, "group": decision}
        for decision, described in domain.decisions.items()
        for name, means in described.items()
    ]
    preferences = [
        {
            "name": f"{(decision := quantities.decision_of(name))} with {way} {name}",
            "means": f"{way} {name}: {each.means}",
            "group": decision if name in domain.attributes else f"{decision}, from memory",
        }
        for name, each in quantities.items()
        if each.per_action and not any(isinstance(value, str) for value in each.values)
        for way in ("more", "less")
    ]
    targets = {"then": actions, "never": actions, "prefer": preferences}
    return {"subjects": subjects, "prefersFirst": bool(preferences and not domain.variables), **targets}


def as_choices(rule: Rule) -> dict[str, Any]:
    when, until = (list(map(_chosen, conditions)) for conditions in (rule.when, rule.until))
    return {"when": when, "verb": rule.verb, "target": str(rule.action), "until": until}


def _chosen(condition: Condition) -> list[str]:
    return [str(condition)] if condition.whole else [condition.subject, condition.op, spell(condition.value)]

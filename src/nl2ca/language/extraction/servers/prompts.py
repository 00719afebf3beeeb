"""What the LLMs are told about rules and about the domain."""

import json

from nl2ca.domain import Domain, spell

_RULES = """\
The task is to write down the decision rules that the speaker states as their own practice or advice. Each rule is \
G(conditions -> action), or G(conditions -> !action) for a prohibition; join rules with &. If the text states no \
such rule (small talk, description, other people's habits), the formula is null. `said_before` only helps you to \
understand the text: take no rule from it alone.
Each proposition is in double quotes, and comes from the lists below. A condition or action that the lists lack \
stays in the formula, in the speaker's own words: never drop it, and never put a near miss in its place.
Example, from another field: "I water them if the soil's dry, unless it is under 5 degrees" is \
G(("soil == dry" & !"temperature < 5") -> "care == water")"""

_MODES = {
    "literal": "Write only what is said. Add nothing.",
    "supply": "Keep all that is said. Where the speaker takes part of the situation for granted, "
    "infer it and add it as conditions from the list.",
}


def describe_task(domain: Domain, mode: str) -> str:
    return "\n".join([_RULES, _MODES[mode], list_propositions(domain)])


def list_propositions(domain: Domain) -> str:
    lines = ["Conditions:"]
    for name, variable in domain.variables.items():
        forms = [f'"{name} == {spell(value)}"' for value in (*variable.values, *variable.words)]
        if variable.numeric:
            forms.append(f'"{name} < NUMBER" (or <=, >, >=, ==){f" in {variable.unit}" if variable.unit else ""}')
        lines.append(f"- {json.dumps(variable.means, ensure_ascii=False)}: {', '.join(forms)}")
    lines.append("Actions:")
    for decision, actions in domain.decisions.items():
        lines += [
            f'- {json.dumps(means, ensure_ascii=False)}: "{decision} == {name}"' for name, means in actions.items()
        ]
    return "\n".join(lines)

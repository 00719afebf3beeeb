"""What a phrase could mean in a domain, put as questions to the model. Training and grounding both go through here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from nl2ca.agent.propositions import Action, Condition, Preference
from nl2ca.domain import Domain, Operator, Variable, spell
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.amounts.changes import is_no_value_of, sign_for
from nl2ca.language.extraction.amounts.comparisons import possible_comparisons

Meaning = Condition | Action | Preference

# The model's outputs for one option: the phrase says so, or says the opposite.
IS, IS_NOT = 0, 1
OUTPUTS = 2

_COMPARISONS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least", "==": "exactly"}

_MIRRORED: dict[Operator, Operator] = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}

_CONTEXT_WORDS = 14
_BARE_WORDS = 4  # as in "less than 30 m"
_LEANS_ON_CONTEXT = re.compile(
    r"\b(it|its|that|thats|this|those|these|them|they|one|ones|he|him|she|her|same|so)\b", re.I
)
# In "both the door and the gate are shut", the first phrase lacks what is said of it.
_FIRST_OF_TWO = re.compile(r"\b(?:both|n?either) $", re.I)
_THING = re.compile(r"(?:the|my|our|your|his|her|their)(?: (?!(?:is|are|was|were|has|have)\b)[\w-]+){1,2}", re.I)
_SAID_OF_BOTH = re.compile(
    r" (?:and|n?or) (?:[\w'-]+ ){1,4}?((?:is|are|was|were|has|have)(?:n't)? .+?)"
    r"(?=[,.;:?!]| (?:I|we|you|then|and|or)\b|$)",
    re.I,
)


@dataclass(frozen=True)
class Option:
    """A description, and the proposition that each of the model's outputs stands for."""

    owner: str  # the variable or decision
    text: str
    meanings: dict[int, Meaning]
    same_unit: bool = False  # the phrase is little more than a number, in a unit of this variable's kind
    named: bool = False  # the phrase has the domain's own name for the value
    numbered: bool = False  # it uses the phrase's number


def premise(text: str, span: Span) -> str:
    """The phrase, after the words before it if it cannot stand alone. Context costs time, so most go without."""
    phrase = text[span.start : span.end]
    before = text[: span.start].split()[-_CONTEXT_WORDS:]
    shared = _FIRST_OF_TWO.search(text, 0, span.start) and _SAID_OF_BOTH.match(text, span.end)
    if shared and _THING.fullmatch(phrase):
        return f"{phrase} {shared[1]}"
    if before and (len(phrase.split()) <= (3 if span.role == "condition" else 1) or _LEANS_ON_CONTEXT.search(phrase)):
        return f"({' '.join(before)}) » {phrase}"
    return phrase


def options(text: str, span: Span, domain: Domain) -> list[Option]:
    if span.role == "action":
        return [
            Option(decision, f"I {_with_name(name, means)}", {IS: Action(decision, name)})
            for decision, actions in domain.decisions.items()
            for name, means in actions.items()
        ]
    return condition_options(text, span, domain.variables, domain)


def condition_options(text: str, span: Span, variables: Mapping[str, Variable], domain: Domain) -> list[Option]:
    found, bare = [], len(text[span.start : span.end].split()) <= _BARE_WORDS
    comparisons = possible_comparisons(text[: span.start], text[span.start : span.end], text[span.end :])
    for name, variable in variables.items():
        means = _with_name(name, variable.means)
        values = [True] if variable.boolean else [*variable.values, *variable.words]
        for value in () if is_no_value_of(variable, text[span.start : span.end]) else values:
            condition = Condition(name, "==", value)
            word = "" if variable.boolean else spell(value).replace("_", " ")
            named = len(word) > 2 and bool(re.search(rf"\b{re.escape(word)}\b", text[span.start : span.end], re.I))
            meanings: dict[int, Meaning] = {IS: condition, IS_NOT: condition.negated(domain)}
            found.append(Option(name, f"{means}: {word}" if word else means, meanings, named=named))
        for quantity, op in comparisons if variable.numeric else ():
            sign = sign_for(variable, text, span.start, quantity)
            if not sign or not quantity.fits(variable.unit, variable.means):
                continue
            wording = f"{means}: {_COMPARISONS[op]} {quantity.value:g} {quantity.unit_word or variable.unit or ''}"
            meaning = Condition(name, op if sign > 0 else _MIRRORED[op], sign * quantity.in_unit(variable.unit))
            same_unit = bare and quantity.measures(variable.unit)
            found.append(Option(name, wording.strip(), {IS: meaning}, same_unit, numbered=True))
    return found


def _with_name(name: str, description: str) -> str:
    """People often use the name itself, such as an abbreviation, so it is shown when it adds a word."""
    words = name.replace("_", " ")
    known = all(word[:4] in description.lower() for word in words.lower().split())
    return description if known else f"{description} ({words})"

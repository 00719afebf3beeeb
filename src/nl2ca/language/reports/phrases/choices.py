"""What a report's phrase could mean: all that a statement's could, and preferences, and what a person remembers.

Training and reading both go through here.
"""

import re
from collections.abc import Iterator, Mapping

from nl2ca.agent.propositions import Condition, Preference, parse_preference
from nl2ca.domain import Domain, Operator, Variable, spell
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.amounts.changes import is_signed
from nl2ca.language.extraction.amounts.comparisons import stated_limits
from nl2ca.language.extraction.options import IS, IS_NOT, Option, condition_options, options
from nl2ca.language.reports.phrases.implied import is_out_of_range, last_trials, with_its_number

_CONTEXT_WORDS = 8
_LEANS_ON_CONTEXT = re.compile(r"\b(it|that|those|them)$|^(it|they|there)\b( \S+)?$", re.I)
_SUCCESS = re.compile(r"true|yes|w[io]n|reward|success|correct|right|hit|gain|good|treasure|gold|goal|safe", re.I)
_SIGNS: dict[str, Operator] = {
    "a gain, a positive number": ">",
    "a loss, a negative number": "<",
    "zero, nothing": "==",
}


def premise(text: str, span: Span) -> str:
    """The phrase, after the words before it if it is too short to stand alone."""
    phrase, before = text[span.start : span.end], text[: span.start].split()[-_CONTEXT_WORDS:]
    short = len(phrase.split()) <= (3 if re.search(r"\d", phrase) else 2 if span.role == "condition" else 1)
    return f"({' '.join(before)}) » {phrase}" if before and (short or _LEANS_ON_CONTEXT.search(phrase)) else phrase


def declared_options(text: str, span: Span, domain: Domain) -> list[Option]:
    if span.role == "action":
        return [*options(text, span, domain), *_preferences(domain)]
    signed = {
        name: variable for name, variable in domain.variables.items() if is_signed(variable) and not variable.words
    }
    offered = [*_conditions(text, span, domain.variables, domain), *_signs(signed, domain)]
    if any(stated_limits(text[span.start : span.end])):  # no vague word may stand in for a number that was said
        return [option for option in offered if option.numbered or not domain.variables[option.owner].numeric]
    return offered


def remembered_options(text: str, span: Span, domain: Domain) -> list[Option]:
    if not _remembers(domain):
        return []
    return list(_habits(domain) if span.role == "action" else _memories(text, span, domain))


def preference_options(domain: Domain) -> list[Option]:
    return [*_preferences(domain), *(_habits(domain) if _remembers(domain) else ())]


def _remembers(domain: Domain) -> bool:
    """Whether one trial bears on the next. Elsewhere "switch" and "the first ten" seldom speak of its steps."""
    return bool(domain.outcomes or (domain.task and any(variable.looks_back for variable in domain.variables.values())))


def _conditions(text: str, span: Span, variables: Mapping[str, Variable], domain: Domain) -> Iterator[Option]:
    from_the_end = {option.owner: option for option in last_trials(text[span.start : span.end], variables, domain)}
    phrase = with_its_number(text[span.start : span.end], text[: span.start])
    text, span = text[: span.start] + phrase + text[span.end :], Span(span.start, span.start + len(phrase))
    for option in condition_options(text, span, variables, domain):
        meaning, variable = option.meanings[IS], variables[option.owner]
        assert isinstance(meaning, Condition)
        if not option.numbered or not (option.owner in from_the_end or is_out_of_range(meaning, variable)):
            yield option
    yield from from_the_end.values()


def _preferences(domain: Domain) -> Iterator[Option]:
    for name, attribute in domain.attributes.items():
        decision = domain.quantities.decision_of(name)
        if any(isinstance(value, str) for value in attribute.values):
            wordings = {f"{name} == {value!r}": f"{attribute.means}: {value}" for value in attribute.values}
        else:
            wordings = {name: attribute.means}
        for subject, means in wordings.items():
            more, less = (parse_preference(decision, f"{way} {subject}", domain) for way in ("more", "less"))
            lead = "I want more or less:" if attribute.numeric else "I choose an option if"
            yield Option(name, f"{lead} {means}", {IS: more, IS_NOT: less})


def _signs(variables: Mapping[str, Variable], domain: Domain) -> Iterator[Option]:
    for name, variable in variables.items():
        for words, op in _SIGNS.items():
            sign = Condition(name, op, 0.0)
            yield Option(name, f"{variable.means}: {words}", {IS: sign, IS_NOT: sign.negated(domain)})


def _habits(domain: Domain) -> Iterator[Option]:
    for decision in domain.decisions:
        own = {
            ("chosen_last", True): "stay with the same option as last time",
            ("chosen_last", False): "switch to a different option",
            ("untried", True): "explore options that I have not tried",
            ("next_in_order", True): "take the next option in order",
        }
        habits = {(domain.quantities.own_name(decision, name), more): text for (name, more), text in own.items()}
        for name, outcome in domain.outcomes.items():
            if domain.quantities.decision_of(name) == decision:
                habits |= _by_outcome(name, outcome)
                break
        for (name, more), text in habits.items():
            if name in domain.quantities.memory:
                yield Option(f"{name} {more}", f"I {text}", {IS: Preference(decision, name, more)})


def _by_outcome(name: str, outcome: Variable) -> dict[tuple[str, bool], str]:
    best = "pick the option that has paid best"
    if outcome.values:
        good = [word for word in map(spell, outcome.values) if _SUCCESS.match(word)]
        return {(f"{name}_{word}_lately", True): best for word in good[:1]}
    return {
        (f"{name}_mean", True): best,
        (f"{name}_spread", False): "pick the safe, steady option",
        (f"{name}_spread", True): "pick the risky, variable option",
    }


def _memories(text: str, span: Span, domain: Domain) -> Iterator[Option]:
    memory, names = domain.quantities.memory, ["step_number"]
    for decision, actions in domain.decisions.items():
        if not any(set(variable.values) == set(actions) for variable in domain.variables.values()):
            names.append(domain.quantities.own_name(decision, "last_choice"))
    for name, outcome in domain.outcomes.items():
        kinds = map(spell, outcome.values) if outcome.values else ("positive", "negative")
        names += [f"last_{name}", f"total_{name}", *(f"{name}_{kind}_in_a_row" for kind in kinds)]
        if outcome.numeric and (last := f"last_{name}") in memory:
            yield from _signs({last: memory[last]}, domain)
    for option in _conditions(text, span, {name: memory[name] for name in names if name in memory}, domain):
        if not option.text.endswith((": positive", ": negative")):  # the signs say the same
            yield option

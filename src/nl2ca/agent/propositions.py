"""Conditions, actions and preferences, as in `gap == close`, `speed[-1] > 20` or `choice with less price`."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from nl2ca.domain import NUMBER, Attribute, Domain, Operator, Value, spell
from nl2ca.domain.denial import denial
from nl2ca.domain.expressions.syntax import Column, Operation, Term, parse_formula
from nl2ca.domain.expressions.wording import COMPARISONS, formula_text, steps_earlier
from nl2ca.errors import suggest

MAX_LAG = 20

OPPOSITE: dict[Operator, Operator] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


@dataclass(frozen=True, slots=True)
class Condition:
    """A test of a quantity, `lag` steps ago. For a numeric one, a `value` that is text is a vague word.

    `variable` is a name or a formula. A comparison of two expressions is a formula that must be true.
    """

    variable: str
    op: Operator
    value: Value
    lag: int = 0
    whole: bool = False  # `variable` is a formula that is true or false, and is written with no `== true`

    @property
    def subject(self) -> str:
        return f"{self.variable}[-{self.lag}]" if self.lag else self.variable

    def __str__(self) -> str:
        if self.whole:
            return self.variable if self.value else f"not ({self.variable})"
        return f"{self.subject} {self.op} {spell(self.value)}"

    def word(self, domain: Domain) -> str | None:
        return self.value if domain.quantities[self.variable].numeric and isinstance(self.value, str) else None

    def negated(self, domain: Domain) -> "Condition":
        if self.whole and self.value:
            return _from_formula(f"not ({self.variable})", domain)
        return replace(self, op=OPPOSITE[self.op]).canonical(domain)

    def triple(self) -> list[Value]:
        """As it stands in JSON."""
        if (
            self.whole
            and self.value
            and isinstance(term := parse_formula(self.variable), Operation)
            and term.name in OPPOSITE
        ):
            return [formula_text(term.operands[0]), term.name, formula_text(term.operands[1])]
        return [self.subject, self.op, self.value]

    def canonical(self, domain: Domain) -> "Condition":
        """Of two values, "not this" is "that"."""
        values = domain.quantities[self.variable].values
        if self.op == "!=" and len(values) == 2:
            return replace(self, op="==", value=values[1 - values.index(self.value)])
        return self

    def comparisons(self, domain: Domain) -> list[list["Condition"]]:
        """This condition without vague words: alternatives that exclude each other, each a conjunction."""
        word = self.word(domain)
        if word is None:
            return [[self]]
        bounds = [
            replace(self, op=op, value=limit) for op, limit in domain.quantities[self.variable].words[word].bounds
        ]
        return [bounds] if self.op == "==" else [[bound.negated(domain)] for bound in bounds]

    def is_hard_to_word(self, domain: Domain) -> bool:
        """Whether it denies a description that has no plain opposite."""
        variable = domain.quantities[self.variable]
        return variable.boolean and self.value != (self.op == "==") and not denial(variable.means)

    def english(self, domain: Domain, literal: bool = False) -> str:
        """A `literal` wording leaves the domain's description as it is, for a model that compares words."""
        variable = domain.quantities[self.variable]
        unit = f" {variable.unit}" if variable.unit else ""
        if variable.boolean and self.value == (self.op == "=="):
            clause = variable.means
        elif variable.boolean and literal:
            clause = f"it is not so that {variable.means}"
        elif variable.boolean:
            clause = denial(variable.means) or f"“{variable.means}” does not apply"
        elif word := self.word(domain):
            clause = f"{variable.means} {COMPARISONS[self.op]} “{word}” ({variable.words[word]}{unit})"
        else:
            clause = f"{variable.means} {COMPARISONS[self.op]} {spell(self.value)}{unit}"
        return clause + steps_earlier(self.lag)


@dataclass(frozen=True, slots=True)
class Action:
    decision: str
    name: str

    def __str__(self) -> str:
        return f"{self.decision} == {self.name}"

    def english(self, domain: Domain) -> str:
        return domain.decisions[self.decision][self.name] or self.name


@dataclass(frozen=True, slots=True)
class Preference:
    """For the action with more of an attribute, or with less. `attribute` is a name or a formula."""

    decision: str
    attribute: str
    more: bool = True

    @property
    def name(self) -> str:
        return f"{'more' if self.more else 'less'} {self.attribute}"

    def __str__(self) -> str:
        return f"{self.decision} with {self.name}"

    def english(self, domain: Domain) -> str:
        attribute = domain.quantities.attribute(self.attribute, self.decision)
        if attribute.boolean:
            return f"{'prefer' if self.more else 'avoid'} an option if {attribute.means}"
        return f"prefer the option with {'more' if self.more else 'less'} of this: {attribute.means}"


Proposition = Condition | Action


def parse_proposition(text: str, domain: Domain) -> Proposition:
    """Raises ValueError, with the cause, for anything that the domain does not allow."""
    quantities = domain.quantities
    found = next(filter(None, (_split(text, name) for name in _names(domain, text))), None)
    if found is None:
        return _from_formula(text, domain)
    name, lag, op, value = found
    if name in domain.decisions and not lag:
        if op != "==":
            raise ValueError(f"an action is written like `{name} == action`, not {text!r}")
        return Action(name, str(_lookup(value, list(domain.decisions[name]), name)))
    if lag > MAX_LAG:
        raise ValueError(f"{text!r} looks back more than the limit of {MAX_LAG} steps")
    if quantities[name].per_action:
        example = f"{name}_{next(iter(domain.decisions[quantities.decision_of(name)]))}"
        raise ValueError(f"each action has its own {name}: name one, as in {example}, or use `prefer`")
    if name in domain.outcomes and not lag:
        raise ValueError(f"{name} is not yet known when the decision is made; write last_{name} or {name}[-1]")
    try:
        return _against_value(text, Condition(name, op, value, lag), domain)
    except ValueError as error:
        if not re.search(r"\w\s*[*/(+]|\s-\s", value) and not any(map(quantities.is_name, re.findall(r"\w+", value))):
            raise error from None
    return _from_formula(text, domain)


def parse_preference(decision: str, text: str, domain: Domain) -> Preference:
    """From words such as `less price`. Raises ValueError with the cause."""
    decision, quantities = str(_lookup(decision, list(domain.decisions), "the domain's `decisions`")), domain.quantities
    if not (found := re.fullmatch(r"\s*(more|less)\s+(.+?)\s*", text, re.I)):
        raise ValueError(f"a preference is written like `more ATTRIBUTE` or `less ATTRIBUTE`, not {text!r}")
    name = quantities.spelling(found[2])
    name = name if quantities.is_name(name) else formula_text(parse_formula(name))
    attribute = quantities.attribute(name, decision)
    if not isinstance(attribute, Attribute) or (attribute.decision or decision) != decision:
        raise ValueError(f"{name} is the same for all actions of {decision}; a preference takes one of its attributes")
    if any(isinstance(value, str) for value in attribute.values):
        raise ValueError(f"{name} holds words, so name one, as in `more {name} == {attribute.values[0]!r}`")
    return Preference(decision, name, found[1].lower() == "more")


def _names(domain: Domain, text: str) -> Iterator[str]:
    yield from (*domain.variables, *domain.decisions, *domain.outcomes, *domain.attributes)
    start = text.lstrip().casefold()
    yield from (name for name in domain.quantities.memory if start.startswith(name.casefold()))


def _split(text: str, name: str) -> tuple[str, int, Operator, str] | None:
    found = re.fullmatch(rf"\s*{re.escape(name)}(?:\[-(\d+)\])?\s*([=!<>]=|[<>=])\s*(.+?)\s*", text, re.I)
    if not found:
        return None
    return (
        name,
        int(found[1] or 0),
        next(op for op in OPPOSITE if op == found[2] or (op, found[2]) == ("==", "=")),
        found[3],
    )


def _against_value(text: str, condition: Condition, domain: Domain) -> Condition:
    name, op, value = condition.variable, condition.op, str(condition.value)
    variable = domain.quantities[name]
    if variable.numeric and re.fullmatch(NUMBER, value) and math.isfinite(float(value)):
        return replace(condition, value=float(value))
    if variable.numeric and (not variable.words or op not in ("==", "!=")):
        raise ValueError(f"{text!r} needs a number after {op}")
    if op not in ("==", "!="):
        raise ValueError(f"{name} has listed values, so it takes == or !=, not {op}")
    return replace(condition, value=_lookup(value, [*variable.values, *variable.words], name)).canonical(domain)


def _from_formula(text: str, domain: Domain) -> Condition:
    """A comparison of two expressions, or any other formula that is true or false."""
    subject, quantities = re.split(r"[=!<>\[]", text)[0].strip(), domain.quantities
    try:
        term: Term = parse_formula(text)
    except ValueError:
        if quantities.is_name(subject):
            raise ValueError(f"{text!r} is not written like `{subject} == value`") from None
        if re.search(r"[-+*/(]", subject):
            raise
        raise ValueError(
            f"the domain has no {subject!r}; {suggest(subject, [*quantities, *domain.decisions])}"
        ) from None
    match term:
        case Operation("not", (Operation(name, operands),)) if name in OPPOSITE:
            term = Operation(next(other for op, other in OPPOSITE.items() if op == name), operands)
    quantity = None if isinstance(term, Column) and quantities.is_name(term.name) else quantities[formula_text(term)]
    if quantity is None or not quantity.boolean:
        raise ValueError(f"{text!r} is not written like `{subject} == value`")
    if quantity.per_action:
        raise ValueError(f"{text!r} differs from action to action, so it belongs in a preference")
    return Condition(formula_text(term), "==", True, whole=True)


def _lookup(text: str, known: list[Value], owner: str) -> Value:
    for value in known:
        if spell(value).casefold() == text.casefold():
            return value
    raise ValueError(f"{owner} has no {text!r}; {suggest(text, map(spell, known))}")

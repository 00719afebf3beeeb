"""Conditions and actions: the propositions that a domain allows, written as in `gap == close` or `speed[-1] > 20`."""

import math
import re
from dataclasses import dataclass, replace

from nl2ca.domain import NUMBER, Domain, Operator, Value, spell
from nl2ca.errors import suggest

MAX_LAG = 20

OPPOSITE: dict[Operator, Operator] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_IN_WORDS = {"==": "is", "!=": "is not", "<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least"}


@dataclass(frozen=True, slots=True)
class Condition:
    """A test of a variable, `lag` steps ago. For a numeric variable, a `value` that is text is a vague word."""

    variable: str
    op: Operator
    value: Value
    lag: int = 0

    @property
    def subject(self) -> str:
        return f"{self.variable}[-{self.lag}]" if self.lag else self.variable

    def __str__(self) -> str:
        return f"{self.subject} {self.op} {spell(self.value)}"

    def word(self, domain: Domain) -> str | None:
        return self.value if domain.variables[self.variable].numeric and isinstance(self.value, str) else None

    def negated(self, domain: Domain) -> "Condition":
        return replace(self, op=OPPOSITE[self.op]).canonical(domain)

    def canonical(self, domain: Domain) -> "Condition":
        """Of two values, "not this" is "that"."""
        values = domain.variables[self.variable].values
        if self.op == "!=" and len(values) == 2:
            return replace(self, op="==", value=values[1 - values.index(self.value)])
        return self

    def comparisons(self, domain: Domain) -> list[list["Condition"]]:
        """This condition without vague words: alternatives that exclude each other, each a conjunction."""
        word = self.word(domain)
        if word is None:
            return [[self]]
        bounds = [replace(self, op=op, value=limit) for op, limit in domain.variables[self.variable].words[word].bounds]
        return [bounds] if self.op == "==" else [[bound.negated(domain)] for bound in bounds]

    def english(self, domain: Domain) -> str:
        variable = domain.variables[self.variable]
        unit = f" {variable.unit}" if variable.unit else ""
        if variable.boolean:
            clause = variable.means if self.value == (self.op == "==") else f"it is not so that {variable.means}"
        elif word := self.word(domain):
            clause = f"{variable.means} {_IN_WORDS[self.op]} “{word}” ({variable.words[word]}{unit})"
        else:
            clause = f"{variable.means} {_IN_WORDS[self.op]} {spell(self.value)}{unit}"
        return clause + (f" ({self.lag} step{'s' * (self.lag > 1)} earlier)" if self.lag else "")


@dataclass(frozen=True, slots=True)
class Action:
    decision: str
    name: str

    def __str__(self) -> str:
        return f"{self.decision} == {self.name}"

    def english(self, domain: Domain) -> str:
        return domain.decisions[self.decision][self.name] or self.name


Proposition = Condition | Action


def parse_proposition(text: str, domain: Domain) -> Proposition:
    """Raises ValueError, with the cause, for anything that the domain does not allow."""
    for name in (*domain.variables, *domain.decisions):
        if found := re.fullmatch(rf"\s*{re.escape(name)}(?:\[-(\d+)\])?\s*([=!<>]=|[<>=])\s*(.+?)\s*", text, re.I):
            break
    else:
        subject = re.split(r"[=!<>\[]", text)[0].strip()
        names = [*domain.variables, *domain.decisions]
        if subject in names:
            raise ValueError(f"{text!r} is not written like `{subject} == value`")
        raise ValueError(f"the domain has no {subject!r}; {suggest(subject, names)}")
    lag, value = int(found[1] or 0), found[3]
    op = next(op for op in OPPOSITE if op == found[2] or (op, found[2]) == ("==", "="))
    if name in domain.decisions:
        if op != "==" or lag:
            raise ValueError(f"an action is written like `{name} == action`, not {text!r}")
        return Action(name, str(_lookup(value, list(domain.decisions[name]), name)))
    if lag > MAX_LAG:
        raise ValueError(f"{text!r} looks back more than the limit of {MAX_LAG} steps")
    variable = domain.variables[name]
    if variable.numeric and re.fullmatch(NUMBER, value) and math.isfinite(float(value)):
        return Condition(name, op, float(value), lag)
    if variable.numeric and (not variable.words or op not in ("==", "!=")):
        raise ValueError(f"{text!r} needs a number after {op}")
    if op not in ("==", "!="):
        raise ValueError(f"{name} has listed values, so it takes == or !=, not {op}")
    return Condition(name, op, _lookup(value, [*variable.values, *variable.words], name), lag).canonical(domain)


def _lookup(text: str, known: list[Value], owner: str) -> Value:
    for value in known:
        if spell(value).casefold() == text.casefold():
            return value
    raise ValueError(f"{owner} has no {text!r}; {suggest(text, map(spell, known))}")

"""From a situation in the imaginal buffer to words in the goal buffer, where earlier steps are remembered too."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from nl2ca.actr.model import Bind, Expression, SlotTest
from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Condition
from nl2ca.domain import Operator, Value, spell
from nl2ca.runtime.production.names import NO, UNKNOWN, YES, Names

_IN_NAMES = {"==": "is", "<": "below", "<=": "at most", ">": "above", ">=": "at least"}


@dataclass(frozen=True)
class Field:
    """A variable or a decision as a slot. `symbols` names its values, and is empty for a number."""

    slot: str
    symbols: dict[Value, str]

    @classmethod
    def of(cls, name: str, kind: str, values: Iterable[Value], slots: Names) -> "Field":
        slot, names = slots.new(name, kind), Names()
        return cls(slot, {value: names.new(spell(value), slot) for value in values})


@dataclass(frozen=True)
class Percept:
    """What rules can test: a listed variable's value, or whether a number is within `bounds`."""

    variable: str
    bounds: tuple[tuple[Operator, float], ...]
    slots: list[str]  # now, one step ago, and so on


class Perception:
    def __init__(self, agent: Agent, slots: Names) -> None:
        self.domain, self._slots = agent.fitted_domain, slots
        self.fields = {
            name: Field.of(name, "variable", variable.values, slots) for name, variable in self.domain.variables.items()
        }
        self._percepts: dict[Condition | str, Percept] = {}
        conditions = (condition for rule in agent.rules for condition in rule.conditions)
        self._tests = {condition: self._translate(condition) for condition in conditions}
        self.percepts = list(self._percepts.values())
        measured = dict.fromkeys(percept.variable for percept in self.percepts if percept.bounds)
        self.noise = {name: agent.noise[name] for name in measured if agent.noise.get(name)}

    def tests(self, conditions: Iterable[Condition]) -> list[SlotTest]:
        return list(dict.fromkeys(test for condition in conditions for test in self._tests[condition]))

    def given(self) -> dict[str, str]:
        """The variable that each slot of the situation is bound to."""
        fields = (self.fields[percept.variable] for percept in self.percepts)
        return {field.slot: f"={'new' if field.symbols else 'given'}-{field.slot}" for field in fields}

    def remembered(self) -> dict[str, str]:
        """The variables for the goal's slots that move one step into the past."""
        return {slot: f"=old-{slot}" for percept in self.percepts for slot in percept.slots[:-1]}

    def changes(self) -> dict[str, str]:
        return {
            slot: f"=old-{percept.slots[lag - 1]}" if lag else f"=new-{slot}"
            for percept in self.percepts
            for lag, slot in enumerate(percept.slots)
        }

    def judgments(self) -> Iterator[Bind]:
        """Noise is drawn once for each number, and then every word is judged on what was seen."""
        for name, scale in self.noise.items():
            given = f"=given-{self.fields[name].slot}"
            yield Bind(f"=seen-{self.fields[name].slot}", _if_number(given, ("+", given, ("act-r-noise", scale))))
        for percept in self.percepts:
            if percept.bounds:
                slot = self.fields[percept.variable].slot
                number = f"=seen-{slot}" if percept.variable in self.noise else f"=given-{slot}"
                yield Bind(f"=new-{percept.slots[0]}", _if_number(number, ("if", _within(number, percept), YES, NO)))

    def _translate(self, condition: Condition) -> list[SlotTest]:
        field, slots = self.fields[condition.variable], self._percept(condition).slots
        while len(slots) <= condition.lag:
            slots.append(self._slots.new(f"{slots[0]} {len(slots)} ago", "earlier"))
        slot = slots[condition.lag]
        if not field.symbols:
            return [SlotTest(slot, "==", NO if condition.op == "!=" else YES)]
        test = SlotTest(slot, condition.op, field.symbols[condition.value])
        return [test] if condition.op == "==" else [test, SlotTest(slot, "!=", UNKNOWN)]

    def _percept(self, condition: Condition) -> Percept:
        name, field = condition.variable, self.fields[condition.variable]
        if field.symbols:
            return self._percepts.setdefault(name, Percept(name, (), [field.slot]))
        positive = replace(condition, op="==" if condition.op == "!=" else condition.op, lag=0)
        if positive not in self._percepts:
            bounds = tuple((part.op, float(part.value)) for part in positive.comparisons(self.domain)[0])
            slot = self._slots.new(f"{field.slot} {_IN_NAMES[positive.op]} {spell(positive.value)}", "word")
            self._percepts[positive] = Percept(name, bounds, [slot])
        return self._percepts[positive]


def _if_number(variable: str, then: Expression) -> Expression:
    return ("if", ("numberp", variable), then, UNKNOWN)


def _within(variable: str, percept: Percept) -> Expression:
    # Lisp keeps an integer exact, where it would round a float.
    tests: list[Expression] = [(op.replace("==", "="), variable, b if b % 1 else int(b)) for op, b in percept.bounds]
    return tests[0] if len(tests) == 1 else ("and", *tests)

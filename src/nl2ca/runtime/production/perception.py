"""From a situation in the imaginal buffer to words in the goal buffer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from nl2ca.actr.model import Bind, Expression, SlotTest
from nl2ca.agent.propositions import Condition
from nl2ca.domain import Operator, spell
from nl2ca.runtime.production.names import NO, UNKNOWN, YES, Names
from nl2ca.runtime.production.situation import Field, Situation

_IN_NAMES = {"==": "is", "<": "below", "<=": "at most", ">": "above", ">=": "at least"}


@dataclass(frozen=True)
class Percept:
    """A slot of the goal: a field's value as it is, or whether its number is within `bounds`."""

    slot: str
    field: Field
    bounds: tuple[tuple[Operator, float], ...] = ()


class Perception:
    def __init__(self, situation: Situation, slots: Names) -> None:
        self.situation, self.domain, self._slots = situation, situation.domain, slots
        self._percepts: dict[Condition | str, Percept] = {}
        self.noise: dict[str, float] = {}  # by the situation's slot

    @property
    def percepts(self) -> list[Percept]:
        return list(self._percepts.values())

    def tests(self, conditions: Iterable[Condition]) -> list[SlotTest]:
        return list(dict.fromkeys(test for condition in conditions for test in self._translate(condition)))

    def copied(self, field: Field) -> str:
        """The goal's slot that holds the field as it is."""
        return self._percepts.setdefault(field.slot, Percept(field.slot, field)).slot

    def given(self) -> dict[str, str]:
        """The variable that each slot of the situation is bound to."""
        return {p.field.slot: f"={'given' if p.bounds else 'new'}-{p.field.slot}" for p in self.percepts}

    def changes(self) -> dict[str, str]:
        return {percept.slot: f"=new-{percept.slot}" for percept in self.percepts}

    def judgments(self) -> Iterator[Bind]:
        """Noise is drawn once for each number, and then every word is judged on what was seen."""
        for slot, scale in self.noise.items():
            yield Bind(f"=seen-{slot}", _if_number(f"=given-{slot}", ("+", f"=given-{slot}", ("act-r-noise", scale))))
        for percept in self.percepts:
            if percept.bounds:
                number = f"={'seen' if percept.field.slot in self.noise else 'given'}-{percept.field.slot}"
                yield Bind(f"=new-{percept.slot}", _if_number(number, ("if", _within(number, percept), YES, NO)))

    def _translate(self, condition: Condition) -> list[SlotTest]:
        field = self.situation.subject(condition)
        if not field.symbols:
            return [SlotTest(self._judged(condition, field), "==", NO if condition.op == "!=" else YES)]
        test = SlotTest(self.copied(field), condition.op, field.symbols[condition.value])
        return [test] if condition.op == "==" else [test, SlotTest(test.slot, "!=", UNKNOWN)]

    def _judged(self, condition: Condition, field: Field) -> str:
        positive = replace(condition, op="==" if condition.op == "!=" else condition.op)
        if positive not in self._percepts:
            bounds = tuple((part.op, float(part.value)) for part in positive.comparisons(self.domain)[0])
            slot = self._slots.new(f"{field.slot} {_IN_NAMES[positive.op]} {spell(positive.value)}", "word")
            self._percepts[positive] = Percept(slot, field, bounds)
            if scale := self.situation.agent.noise.get(condition.variable):
                self.noise[field.slot] = scale
        return self._percepts[positive].slot


def _if_number(variable: str, then: Expression) -> Expression:
    return ("if", ("numberp", variable), then, UNKNOWN)


def _within(variable: str, percept: Percept) -> Expression:
    # Lisp keeps an integer exact, where it would round a float.
    tests: list[Expression] = [(op.replace("==", "="), variable, b if b % 1 else int(b)) for op, b in percept.bounds]
    return tests[0] if len(tests) == 1 else ("and", *tests)

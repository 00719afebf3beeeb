"""What a task puts in the imaginal buffer at each step: the variables, and whatever else the rules need to know.

The past, formulas, preferences and strategies are worked out by a program of expressions, as they are for a table.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.expressions import RuleCompiler
from nl2ca.agent.choosing.odds import LONGEST_ODDS
from nl2ca.agent.propositions import Action, Condition, Preference
from nl2ca.agent.rules import SIGMA, Rule
from nl2ca.domain import Value, spell
from nl2ca.domain.derivation import columns_of
from nl2ca.domain.expressions.compiler import Operand
from nl2ca.domain.expressions.program import INPUTS, Instruction, LinkedProgram, link, pruned
from nl2ca.runtime.production.names import NO, YES, Names

LONGEST_PULL = LONGEST_ODDS * SIGMA


@dataclass(frozen=True)
class Field:
    """A quantity or a decision as a slot. `symbols` names its values, and is empty for a number."""

    slot: str
    symbols: dict[Value, str]

    @classmethod
    def of(cls, name: str, kind: str, values: Iterable[Value], slots: Names) -> "Field":
        slot, names = slots.new(name, kind), Names()
        return cls(slot, {value: names.new(spell(value), slot) for value in values})


class Situation:
    """In a `live` task derived variables are worked out too; a table has them already."""

    def __init__(self, agent: Agent, slots: Names, live: bool, pace: int = 1) -> None:
        self.agent, self.domain, self._slots = agent, agent.fitted_domain, slots
        self._compiler, self._live = RuleCompiler(self.domain, live, pace), live
        self.variables = {
            name: Field.of(name, "variable", v.values, slots) for name, v in self.domain.variables.items()
        }
        self.computed: dict[str, Field] = {}  # by slot; that of a derived variable is in `variables` too
        self._subjects: dict[str, Field] = {}
        self._places: dict[str, int] = {}

    @property
    def fields(self) -> list[Field]:
        return list({**{field.slot: field for field in self.variables.values()}, **self.computed}.values())

    def program(self, also: Iterable[str] = ()) -> tuple[list[Instruction], dict[str, int]]:
        """With the place of each computed slot, and under `=NAME` of the quantities that are `also` wanted."""
        more = {f"={name}": self._compiler.named(name).place for name in also}
        return pruned(self._compiler.program, self._places | more)

    def linked(self, also: Sequence[str] = ()) -> tuple[list[Instruction], LinkedProgram]:
        """For a live task. A step gives the computed slots before its decision, and `also` after it."""
        program, places = self.program(also)
        inputs = ((place, each) for place, each in enumerate(program) if each.operation in INPUTS)
        widths = {place: len(self.columns(each)) or 1 for place, each in inputs}
        return program, link(
            program, widths, [places[slot] for slot in self.computed], [places[f"={name}"] for name in also]
        )

    def columns(self, instruction: Instruction) -> list[str]:
        """Those of an observation that an input reads."""
        return list(columns_of(self.domain, [instruction])) if instruction.operation in ("input", "is") else []

    def subject(self, condition: Condition) -> Field:
        if condition.subject not in self._subjects:
            name, quantity = condition.variable, self.domain.quantities[condition.variable]
            given = name in self.variables and not condition.lag
            label = f"{name} {condition.lag} ago" if condition.lag else name
            field = self.variables[name] if given else Field.of(label, "quantity", quantity.values, self._slots)
            if not given or (quantity.formula and self._live):
                self._add(field, self._compiler.coded(name, condition.lag))
            self._subjects[condition.subject] = field
        return self._subjects[condition.subject]

    def going_on(self, rule: Rule) -> Field:
        """Whether an `until` rule has started and not yet ended."""
        field = Field(self._slots.new(f"{rule.id} going on", "rule"), {False: NO, True: YES})
        return self._add(field, self._compiler.matches(rule))

    def by_strategy(self, rule: Rule, label: str, numbers: list[float]) -> Field:
        """A number that depends on the person's present strategy."""
        return self._number(f"{rule.id} {label}", self._chosen_by_strategy(rule, numbers))

    def pulls(self, decision: str) -> dict[Action, Field]:
        """What the preferences add to the utilities of each action: 0 for the one that they favour most."""
        compiler, emit, terms = self._compiler, self._compiler.emit, []
        for rule in self.agent.rules_for(decision):
            if isinstance(rule.action, Preference):
                weight = self._chosen_by_strategy(rule, self.agent.by_strategy(rule))
                weight = emit("*", weight, compiler.matches(rule)) if rule.conditions else weight
                terms.append(emit("*", weight, compiler.leaning(rule.action)))
        if not terms:
            return {}
        total = reduce(lambda a, b: emit("+", a, b), terms)
        pull = emit("max", emit("-", total, emit("most", total)), compiler.constant(-LONGEST_PULL))
        return {
            Action(decision, name): self._number(f"{decision} {name} pull", compiler.of_action(pull, at))
            for at, name in enumerate(self.domain.decisions[decision])
        }

    def _chosen_by_strategy(self, rule: Rule, numbers: list[float]) -> Operand:
        if len(set(numbers)) == 1:
            return self._compiler.constant(numbers[0])
        return self._compiler.lookup(self._compiler.emit("strategy", detail=(rule.action.decision, ())), numbers)

    def _number(self, name: str, node: Operand) -> Field:
        return self._add(Field(self._slots.new(name, "number"), {}), node)

    def _add(self, field: Field, node: Operand) -> Field:
        self.computed[field.slot], self._places[field.slot] = field, node.place
        return field

"""Everything that a rule can know in a step, by name or as a formula."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from nl2ca.domain.variables import Attribute, OutcomeVariable, RatePart, Variable
from nl2ca.support.files import fold

# Attributes that a person's own words give the actions. For someone who said nothing they are 0.
SAID = {
    "said_rule": "a rule that I stated calls for it",
    "said_otherwise": "my rules call for something else, and none of them applies",
    "said_first": "how good it is in what I said matters most",
    "said_also": "how good it is in what else I said matters",
    "said_ignored": "how good it is in what I said does not matter",
    "said_doubtfully": "a doubtful reading of my words favours it",
    "said_alike": "people who wrote like me favoured it",
}
_USUAL_RATES: dict[RatePart, float] = {"rate": 0.3, "fading": 0.05, "start": 0.0}
_HABIT_RATE = 0.05


class Quantities(Mapping[str, Variable]):
    """It lists the variables, attributes and memory. It also looks up an outcome, a decision or a formula."""

    _memories: ClassVar[dict[str, dict[str, Variable]]] = {}  # for the latest few domains

    def __init__(
        self,
        variables: Mapping[str, Variable],
        attributes: Mapping[str, Attribute],
        outcomes: Mapping[str, OutcomeVariable],
        decisions: Mapping[str, Mapping[str, str]],
        rates: Mapping[str, Mapping[RatePart, float]],
    ) -> None:
        self._rates = rates
        self.variables, self.attributes, self.outcomes, self.decisions = variables, attributes, outcomes, decisions

    def __getitem__(self, text: str) -> Variable:
        """Raises ValueError, with the cause, for a formula that a rule cannot use."""
        return self.variables.get(text) or self.declared.get(text) or self._implied.get(text) or self._formula(text)

    def __contains__(self, name: object) -> bool:
        return name in self.variables or name in self.attributes or name in self.memory

    def __iter__(self) -> Iterator[str]:
        return iter([*self.variables, *self.attributes, *self.memory])

    def __len__(self) -> int:
        return len(self.variables) + len(self.attributes) + len(self.memory)

    @cached_property
    def declared(self) -> dict[str, Variable]:
        """What a table has columns for. A decision, like an outcome, is known only afterwards."""
        decisions = {
            name: OutcomeVariable.model_construct(means=f"my {name}", values=tuple(actions), decision=name)
            for name, actions in self.decisions.items()
        }
        return {**self.variables, **self.attributes, **self.outcomes, **decisions}

    @cached_property
    def memory(self) -> dict[str, Variable]:
        return {name: quantity for name, quantity in self._implied.items() if quantity.formula}

    def is_name(self, text: str) -> bool:
        return text in self.variables or text in self.declared or text in self._implied

    def is_said(self, name: str) -> bool:
        return name not in self.declared and name in self._implied and not self._implied[name].formula

    def spelling(self, name: str) -> str:
        return name if self.is_name(name) else self._spellings.get(fold(name), name)

    def own_name(self, decision: str, name: str) -> str:
        """With several decisions, the memory of each one's choices starts with its name."""
        return name if len(self.decisions) == 1 else f"{decision}_{name}"

    def decision_of(self, name: str) -> str:
        return getattr(self[name], "decision", None) or next(iter(self.decisions))

    def of_one_action(self, text: str) -> tuple[str, int] | None:
        """For a name such as `price_left`, the attribute and the position of the action."""
        for decision, actions in self.decisions.items():
            for position, action in enumerate(actions):
                name = text.removesuffix(f"_{action}")
                if name != text and name in self and self[name].per_action and self.decision_of(name) == decision:
                    return name, position
        return None

    def rates(self, name: str) -> dict[RatePart, float]:
        """Of an attribute whose formula has `learned` with no numbers."""
        rates = dict(_USUAL_RATES)
        if name in self.memory and name == self.own_name(self.decision_of(name), "habit"):
            rates["rate"] = _HABIT_RATE
        return {**rates, **self._rates.get(name, {})}

    def learners(self, text: str, decision: str | None = None) -> set[str]:
        """The attributes with rates to fit on which a name or a formula rests."""
        from nl2ca.domain.expressions.compiler import Compiler

        (compiler := Compiler(self)).subject(text, decision=decision)
        return compiler.learners

    def check_rates(self, name: str, rates: Mapping[RatePart, float]) -> None:
        if name not in self or name not in self.learners(name):
            raise ValueError(f"{name!r} is not an attribute that is learned at a fitted rate")
        if wrong := [part for part, value in rates.items() if part != "start" and not 0 <= value <= 1]:
            raise ValueError(f"the {wrong[0]} of {name} must be from 0 to 1")

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold(name): name for name in (*self._implied, *self.declared)}

    @cached_property
    def _implied(self) -> dict[str, Variable]:
        listed = [(name, variable.values, variable.looks_back) for name, variable in self.variables.items()]
        key = repr((listed, self.attributes, self.outcomes, self.decisions))
        if (found := self._memories.get(key)) is None:
            if len(self._memories) > 16:
                self._memories.clear()
            taken = set(map(fold, self.declared))  # a name in the domain file keeps its meaning
            found = self._memories[key] = {name: each for name, each in self._imply() if fold(name) not in taken}
        return found

    def _imply(self) -> Iterator[tuple[str, Variable]]:
        from nl2ca.domain.memory import memory_of, of_action, of_step

        yield "step_number", of_step("the number of this step, trial or round", "count(1) + 1")
        for decision, actions in self.decisions.items():
            outcomes = {name: each for name, each in self.outcomes.items() if self.decision_of(name) == decision}
            attributes = {name: each for name, each in self.attributes.items() if self.decision_of(name) == decision}
            keys = {**self.variables, **{name: each for name, each in attributes.items() if not each.formula}}
            of_choices, *of_outcomes = memory_of(decision, actions, outcomes, keys)
            yield from ((self.own_name(decision, name), each) for name, each in of_choices)
            yield from (pair for named in of_outcomes for pair in named)
            yield from (
                (self.own_name(decision, name), of_action(decision, means, None)) for name, means in SAID.items()
            )

    def _formula(self, text: str, decision: str | None = None) -> Variable:
        from nl2ca.domain.expressions.compiler import Compiler
        from nl2ca.domain.expressions.syntax import parse_formula
        from nl2ca.domain.expressions.wording import formula_in_words

        node = Compiler(self).subject(text, decision=decision)
        fields: dict[str, Any] = {"formula": text, "values": (True, False) if node.truth else node.values}
        means = formula_in_words(parse_formula(text), lambda name: self[name].means if self.is_name(name) else name)
        if node.decision:
            return Attribute.model_construct(means=means, decision=node.decision, **fields)
        return Variable.model_construct(means=means, **fields)

    def attribute(self, text: str, decision: str) -> Variable:
        """A name or a formula, in which `action` stands for each action of the decision."""
        return self[text] if self.is_name(text) else self._formula(text, decision)

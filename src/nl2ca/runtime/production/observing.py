"""From what a live task shows, step by step, to the slots of an agent's situation."""

import math
from collections.abc import Callable, Collection, Hashable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from nl2ca.actr.model import Value
from nl2ca.actr.parameters import is_number
from nl2ca.agent.people import NEW_EPISODE, NEW_PERSON, NEXT_STEP
from nl2ca.domain import Domain, spell
from nl2ca.domain.derivation import columns_of, inputs_of
from nl2ca.domain.expressions.evaluator import Steps, next_strategy
from nl2ca.domain.expressions.program import Instruction
from nl2ca.errors import InputError, suggest
from nl2ca.runtime.production.names import UNKNOWN
from nl2ca.runtime.production.situation import Situation
from nl2ca.support.files import fold

Reader = Callable[[Mapping[str, Any]], float]


class Observer:
    """It keeps one person's memory and strategies."""

    def __init__(self, situation: Situation, seed: int) -> None:
        self._domain, self._random = situation.domain, np.random.default_rng([seed, 1])
        varied = situation.agent.variety.items()
        self._transitions = {name: each.transitions().tolist() for name, each in varied if len(each.strategies) > 1}
        self.strategies = dict.fromkeys(self._transitions, 0)  # by decision: the position of the present one
        self._moment, self._step, self._steps = NEW_PERSON, dict[str, Any](), None
        fields = [field for field in situation.variables.values() if field.slot not in situation.computed]
        self._given = [
            self._reader(name, name, self._domain.variables[name].values)
            for name, field in situation.variables.items()
            if field in fields
        ]
        self._slots = [(field.slot, tuple(field.symbols.values())) for field in (*fields, *situation.computed.values())]
        if situation.computed:
            from nl2ca.domain.expressions.compiled import run

            program, linked = situation.linked()
            self._steps = Steps(linked.registers, linked.before, linked.after, run=run)
            self._before, self._after = (
                [read for place in places for read in self._readers(program[place], situation)]
                for places in (linked.given_before, linked.given_after)
            )

    def restart(self, new_person: bool) -> None:
        self._moment = max(self._moment, NEW_PERSON if new_person else NEW_EPISODE)

    def situation(self, observation: Mapping[str, Any]) -> dict[str, Value]:
        numbers = [read(observation) for read in self._given]
        if self._steps:
            for name, transitions in self._transitions.items():
                self.strategies[name] = next_strategy(
                    transitions[self._moment], self.strategies[name], self._random.random()
                )
            # Everything is read first, so that a faulty observation leaves the memory as it was.
            given = [read(observation) for read in self._before]
            if self._moment == NEXT_STEP:
                self._steps.finish([read(self._step) for read in self._after])
            else:
                self._steps.reset()
            self._step = dict(observation)
            numbers += self._steps.begin(given)[:, 0].tolist()
        self._moment = NEXT_STEP
        return {
            slot: UNKNOWN if number != number else symbols[int(number)] if symbols else number
            for (slot, symbols), number in zip(self._slots, numbers, strict=True)
        }

    def note(self, happened: Mapping[str, Any]) -> None:
        """Decisions and outcomes of the present step."""
        self._step.update(happened)

    def _readers(self, instruction: Instruction, situation: Situation) -> list[Reader]:
        operation, _, (name, values) = instruction
        if operation == "said":  # a simulated person has said nothing
            return [lambda _: 0]
        if operation == "strategy":
            return [lambda _: self.strategies[name]]
        if operation == "is":
            return [
                lambda step: (
                    np.nan if pd.isna(word := _shown(step, name)) is True else fold(spell(word)) == fold(values)
                )
            ]
        return [self._reader(name, column, values) for column in situation.columns(instruction)]

    def _reader(self, name: str, column: str, values: tuple) -> Reader:
        derived = name in self._domain.declared and self._domain.declared[name].formula
        positions = {value: at for at, value in enumerate(values)}

        def read(step: Mapping[str, Any]) -> float:
            if column in step:
                value = step[column]
                if (
                    type(value) is float and not values and math.isfinite(value)
                ):  # the usual cases, which need no checks
                    return value
                return positions[value] if type(value) is str and value in positions else _number(value, column, values)
            if name in self._domain.outcomes and not derived:
                raise InputError(
                    "outcomes", f"the agent learns from {name!r}: after each `decide`, give it to `observe`"
                )
            return np.nan if derived else _shown(step, column)

        return read


def unknowable(domain: Domain, shown: Collection[str]) -> list[str]:
    """The variables that are not shown, and cannot be worked out from what is."""
    known = {*shown, *domain.decisions}
    for name, variable in domain.variables.items():
        if variable.formula and known.issuperset(columns_of(domain, inputs_of(domain, name))):
            known.add(name)
    return [name for name in domain.variables if name not in known]


def blank_observation(domain: Domain) -> dict[str, None]:
    """With nothing known of any variable, or of any column that a variable's formula reads."""
    derived = (inputs_of(domain, name) for name, variable in domain.variables.items() if variable.formula)
    return dict.fromkeys([*domain.variables, *(column for inputs in derived for column in columns_of(domain, inputs))])


def _shown(observation: Mapping[str, Any], name: str) -> Any:
    if name not in observation:
        raise InputError("observation", f"it has no {name!r}; give None if that is not known")
    return observation[name]


def _number(value: Any, name: str, values: tuple) -> float:
    """The number, or its position among `values`."""
    if pd.isna(value) is True:
        return np.nan
    if not values:
        if not is_number(value) and not isinstance(value, bool | np.bool_):
            raise InputError("observation", f"expected a finite number, not {value!r}", name)
        return float(value)
    if not isinstance(value, Hashable) or value not in values:
        raise InputError("observation", f"{value!r} is not a value; {suggest(value, map(repr, values))}", name)
    return values.index(value)

"""From what a live task shows, step by step, to the slots of an agent's situation."""

from collections.abc import Collection, Hashable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from nl2ca.actr.model import Value
from nl2ca.actr.parameters import is_number
from nl2ca.agent.people import NEW_EPISODE, NEW_PERSON, NEXT_STEP
from nl2ca.domain import Domain, spell
from nl2ca.domain.derivation import columns_of, inputs_of
from nl2ca.domain.expressions.evaluator import Instruction, Steps, next_strategy
from nl2ca.errors import InputError, suggest
from nl2ca.runtime.production.names import UNKNOWN
from nl2ca.runtime.production.situation import Field, Situation
from nl2ca.support.files import fold


class Observer:
    """It keeps one person's memory and strategies."""

    def __init__(self, situation: Situation, seed: int) -> None:
        self._domain, self._computed, (program, places) = situation.domain, situation.computed, situation.program()
        self._given = [(name, field) for name, field in situation.variables.items() if field.slot not in places]
        self._steps, self._random = Steps(program, places) if program else None, np.random.default_rng([seed, 1])
        varied = situation.agent.variety.items()
        self._transitions = {name: each.transitions().tolist() for name, each in varied if len(each.strategies) > 1}
        self.strategies = dict.fromkeys(self._transitions, 0)  # by decision: the position of the present one
        self._moment, self._step = NEW_PERSON, dict[str, Any]()

    def restart(self, new_person: bool) -> None:
        self._moment = max(self._moment, NEW_PERSON if new_person else NEW_EPISODE)

    def situation(self, observation: Mapping[str, Any]) -> dict[str, Value]:
        slots = {field.slot: _symbol(field, self._variable(observation, name)) for name, field in self._given}
        if self._steps:
            if self._moment == NEXT_STEP:
                self._steps.finish(self._read)
            else:
                self._steps.reset()
            for name, transitions in self._transitions.items():
                chance = self._random.random()
                self.strategies[name] = next_strategy(transitions[self._moment], self.strategies[name], chance)
            self._step = dict(observation)
            slots |= {
                slot: _symbol(self._computed[slot], v.item()) for slot, v in self._steps.begin(self._read).items()
            }
        self._moment = NEXT_STEP
        return slots

    def note(self, happened: Mapping[str, Any]) -> None:
        """Decisions and outcomes of the present step."""
        self._step.update(happened)

    def _variable(self, observation: Mapping[str, Any], name: str) -> float:
        variable = self._domain.variables[name]
        return np.nan if variable.formula and name not in observation else _number(observation, name, variable.values)

    def _read(self, instruction: Instruction) -> Any:
        operation, _, detail = instruction
        if operation in ("unbroken", "said"):  # a live task has no gaps, and its person has said nothing
            return operation == "unbroken"
        name, values = detail
        if operation == "strategy":
            return self.strategies[name]
        if operation == "is":
            return np.nan if pd.isna(word := _shown(self._step, name)) is True else fold(spell(word)) == fold(values)
        quantity, columns = self._domain.declared.get(name), list(columns_of(self._domain, [instruction]))
        if quantity and quantity.formula and columns[0] not in self._step:
            return np.nan
        if name in self._domain.outcomes and name not in self._step:
            raise InputError("outcomes", f"the agent learns from {name!r}: after each `decide`, give it to `observe`")
        return [_number(self._step, column, values) for column in columns]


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


def _number(observation: Mapping[str, Any], name: str, values: tuple) -> float:
    """The number, or its position among `values`."""
    value = _shown(observation, name)
    if pd.isna(value) is True:
        return np.nan
    if not values:
        if not is_number(value) and not isinstance(value, bool | np.bool_):
            raise InputError("observation", f"expected a finite number, not {value!r}", name)
        return float(value)
    if not isinstance(value, Hashable) or value not in values:
        raise InputError("observation", f"{value!r} is not a value; {suggest(value, map(repr, values))}", name)
    return values.index(value)


def _symbol(field: Field, number: float) -> Value:
    return UNKNOWN if number != number else list(field.symbols.values())[int(number)] if field.symbols else number

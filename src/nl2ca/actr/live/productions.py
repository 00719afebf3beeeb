"""The productions of a running model: adding and disabling them, and their parameters."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from nl2ca.actr.compiler.conditions import ConditionCompiler
from nl2ca.actr.compiler.expressions import Assembler
from nl2ca.actr.compiler.program import MOST_PRODUCTIONS, ProductionCompiler
from nl2ca.actr.compiler.settings import configure_rules
from nl2ca.actr.compiler.symbols import Scope
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.production_parameters import PRODUCTION_PARAMETERS, with_production_parameter
from nl2ca.actr.machine import lengthened
from nl2ca.actr.model import Production, Request, Value
from nl2ca.errors import InputError, suggest

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

_FIRES_AT, _SELECTED, _NOW = (k.field_place("state", name) for name in ("fires_at", "selected", "now"))


class _LiveScope(Scope):
    """Gives new names and slots their places in the running machine."""

    def __init__(self, host: "Host") -> None:
        super().__init__(host.model, host.machine.program.modules)
        self._host = host

    def encode(self, value: Value) -> float:
        return self._host.machine.encode(value, self.within)

    def column(self, slot: str) -> int:
        return self._host.chunks.column(slot)

    def defaults_of(self, chunk_type: str | None) -> dict[str, Value]:
        return self._host.chunks.defaults_of(chunk_type) if hasattr(self, "_host") else super().defaults_of(chunk_type)


class ProductionStore:
    def __init__(self, host: "Host") -> None:
        self._host, self._machine = host, host.machine
        self._first_numbers = {str(p.name): number for number, p in enumerate(host.model.productions)}
        self._first_named = host.machine["buffers"]["is_named"].copy()
        self._state: Any = host.machine.counters
        self._is_extended = self.logs_learned = True
        self.reset()

    @cached_property
    def _scope(self) -> Scope:
        return _LiveScope(self._host)

    def reset(self) -> None:
        machine, program = self._machine, self._machine.program
        machine.productions = list(program.model.productions)
        if self._is_extended:
            self.numbers, self.variables = dict(self._first_numbers), list(program.variables)
            self.sites, machine.sayings, self._is_extended = list(program.sites), list(program.sayings), False
            machine["buffers"]["is_named"], machine.state["indexed"] = (
                self._first_named,
                program.tables["state"]["indexed"],
            )
            machine.install(masks=program.tables["masks"])
            if hasattr(self._host, "caller"):
                self._host.caller.forget_sites()

    def number(self, name: Any) -> int:
        if name not in self.numbers:
            raise InputError(f"production {name}", f"it is not defined; {suggest(name, self.numbers)}")
        return self.numbers[name]

    def wait_for_request(self, buffer: str) -> int | None:
        """How long until the selected production fires, if it has a request for this buffer."""
        state = self._state
        if (wait := state[_FIRES_AT] - state[_NOW]) <= 0:
            return None
        actions = self._machine.productions[state[_SELECTED]].then
        return wait if any(type(action) is Request and action.buffer == buffer for action in actions) else None

    def enable(self, name: str, is_enabled: bool) -> None:
        rule = self._machine["rules"][self.number(name)]
        rule["conditions"] = rule["enabled"] if is_enabled else 0

    def disabled(self) -> list[str]:
        conditions = self._machine["rules"]["conditions"].tolist()
        return [name for name, number in self.numbers.items() if conditions[number] == 0]

    def matches(self, name: str) -> bool:
        number = self.number(name)
        return number in self._machine["conflicts"]["production"][: self._host.count_matches()]

    def parameter(self, name: str, parameter: str) -> Any:
        number = self.number(name)
        production, rule = self._machine.productions[number], self._machine["rules"][number]
        utility = self._machine.symbols.decode(rule["utility"])
        known = {":u": utility, ":utility": utility, ":at": int(rule["duration"]) / 1000, ":name": name}
        if parameter in known:
            return known[parameter]
        if parameter not in PRODUCTION_PARAMETERS:
            raise InputError(f"production parameter {parameter}", suggest(parameter, PRODUCTION_PARAMETERS))
        return getattr(production, PRODUCTION_PARAMETERS[parameter]) or None

    def set_parameter(self, name: str, parameter: str, value: Any) -> None:
        machine, number = self._machine, self.number(name)
        rule = machine["rules"][number]
        current = replace(machine.productions[number], action_time=int(rule["duration"]) / 1000)
        machine.productions[number] = production = with_production_parameter(current, parameter, value)
        logged = rule["logged"]
        configure_rules(machine["rules"][number : number + 1], [production], self._host.parameters)
        rule["logged"] = logged
        if parameter == ":u":
            rule["utility"] = rule["first_utility"]

    def add(self, productions: Sequence[Production]) -> None:
        """One of the same name as an older one takes its place."""
        machine, first = self._machine, len(self._machine.productions)
        if first + len(productions) > MOST_PRODUCTIONS:
            raise InputError(self._host.model.name, f"there are more than {MOST_PRODUCTIONS:,} productions")
        compiler = ProductionCompiler(assembler := self._assembler(), None)
        rules = compiler.compile(productions, first)
        configure_rules(rules, productions, self._host.parameters)
        rules["logged"] = self.logs_learned
        rules["utility"], count = rules["first_utility"], first + len(productions)
        longest = machine.width + compiler.actions.longest_request + 1
        machine.install(
            rules=np.concatenate([machine["rules"].view(np.uint8), rules.view(np.uint8)]).view(rules.dtype),
            **{
                name: lengthened(machine[name], 2 * count)
                for name in ("conflicts", "tied", "credited")
                if count > len(machine[name])
            },
        )
        if longest > machine["requests"].shape[1]:
            machine.install(requests=np.pad(machine["requests"], ((0, 0), (0, longest - machine["requests"].shape[1]))))
        self._install(assembler, compiler.conditions)
        machine.productions += productions
        self.variables += compiler.variables
        for number, production in enumerate(productions, first):
            if production.name in self.numbers:
                self.enable(production.name, False)
                del self.numbers[production.name]
            self.numbers[str(production.name)] = number

    def follow_parameters(self) -> None:
        """After a change of `:ul` or `:ppm`."""
        machine, parameters = self._machine, self._host.parameters
        machine["rules"]["reward"] = [
            machine.symbols.find(p.reward if parameters.ul else None) for p in machine.productions
        ]
        if parameters.ppm is None or not machine.state["indexed"]:
            return
        compiler = ProductionCompiler(assembler := self._assembler(), None)  # the index knows only exact matches
        fresh, rules = compiler.compile(machine.productions), machine["rules"]
        rules["conditions"] = np.where(rules["conditions"] == 0, 0, fresh["enabled"])
        for field in ("enabled", "actions", "first_value", "end_value"):
            rules[field] = fresh[field]
        self._install(assembler, compiler.conditions)
        self.variables, machine.state["indexed"] = compiler.variables, 0
        machine.install(masks=np.zeros_like(machine["masks"]))

    def _assembler(self) -> Assembler:
        """One that carries on where the machine's code ends."""
        machine, assembler = self._machine, Assembler(self._scope)
        assembler.code *= len(machine["code"])
        assembler.values *= len(machine["values"])
        assembler.sites, assembler.sayings, self._is_extended = self.sites, machine.sayings, True
        return assembler

    def _install(self, assembler: Assembler, conditions: ConditionCompiler) -> None:
        machine, code = self._machine, self._machine["code"]
        added = np.array(assembler.code[len(code) :], k.INTEGER).reshape(-1)
        machine.install(
            code=np.concatenate([code.view(k.INTEGER), added]).view(code.dtype),
            values=np.concatenate([machine["values"], assembler.values[len(machine["values"]) :]]),
        )
        machine["buffers"]["is_named"][list(conditions.named_buffers)] = True
        machine.reserve_log()

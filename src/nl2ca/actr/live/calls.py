"""Calls from a model to Python: to commands, to Lisp's common functions, and to modules."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from numbers import Real
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from nl2ca.actr.compiler.sites import FunctionSite, QuerySite, RequestSite
from nl2ca.actr.compiler.symbols import refuse
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.functions import LISP_FUNCTIONS, as_list
from nl2ca.actr.lisp.statements import LispError
from nl2ca.actr.live.commands import Function
from nl2ca.actr.model import Call, Items, ModelWarning, Text, Value
from nl2ca.actr.modules.protocol import ModuleRequest
from nl2ca.errors import InputError

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

MOST_REMEMBERED = 200  # requests, at each site


def as_argument(value: Value) -> Any:
    """Commands take and give Python's lists."""
    return [as_argument(item) for item in value.values] if isinstance(value, Items) else value


def as_value(result: Any) -> Any:
    """What no slot can hold, such as an item of a window, counts as t."""
    if isinstance(result, list | tuple):
        return as_list(*map(as_value, result))
    return result if result is None or isinstance(result, str | Real | np.bool_ | Text | Items) else True


class _Sites(dict[int, Callable[[], float]]):
    """What to do at each site, worked out when it is first reached."""

    def __init__(self, prepare: Callable[[int], Callable[[], float]]) -> None:
        self._prepare = prepare

    def __missing__(self, number: int) -> Callable[[], float]:
        return self.setdefault(number, self._prepare(number))


class Caller:
    def __init__(self, host: "Host") -> None:
        self._host, self._machine, self._commands = host, host.machine, host.commands
        self._owners = {buffer.name: module for module in host.modules.values() for buffer in module.buffers}
        self.sites = _Sites(self._prepare)
        self._lasting = k.symbol(len(host.machine["first_chunks"]))  # a code below this means the same in every run
        self.on_unknown: Callable[[str], None] | None = None  # told of a `Call` that no command serves

    def forget_sites(self) -> None:
        self.sites.clear()

    def find(self, name: str) -> Function | None:
        return self._commands.functions.get(name) or self._host.builtins.get(name)

    def call(self, command: str | Function, arguments: Sequence[Any]) -> Any:
        if not isinstance(command, str):
            return command(*arguments)
        function = (
            self._commands.functions.get(command) or self._host.builtins.get(command) or self.refuse_missing(command)
        )
        watched = "" if command == "trigger-reward" else command  # its monitors hear of a reward when it is paid
        for monitor in self._commands.before.get(watched, ()):
            self.call(monitor, arguments)
        try:
            result = function(*arguments)
        except LispError as error:
            raise InputError(command, error.cause) from None
        for monitor in self._commands.after.get(watched, ()):
            self.call(monitor, arguments)
        return result

    def call_with_values(self, name: str, values: Sequence[Value | Call]) -> Any:
        return self.call(
            name, [self.call_with_values(v.name, v.values) if isinstance(v, Call) else as_argument(v) for v in values]
        )

    def require_functions(self) -> None:
        """Refuse a model that needs functions which nobody has supplied."""
        if name := next(self._missing(), None):
            self.refuse_missing(name)

    def warn_of_missing(self) -> None:
        """As in Lisp, the model runs until it needs such a function."""
        if names := self._listed(self._missing()):
            cause = f"Lisp code is never run, so the model stops if it calls {names}"
            warnings.warn(f"{self._host.model.source or self._host.model.name}: {cause}", ModelWarning, stacklevel=3)

    @staticmethod
    def _listed(names: Iterable[str]) -> str:
        lines = sorted((getattr(name, "line", 0), name) for name in names)
        return ", ".join(f"{name} (line {line})" if line else name for line, name in lines)

    def _missing(self) -> Iterator[str]:
        host = self._host
        called = (
            site.name for site in host.productions.sites if isinstance(site, FunctionSite) and not site.is_optional
        )
        hooks = (function for _, function in host.parameters.hooks if isinstance(function, str))
        names = dict.fromkeys((*hooks, *(call.name for call in host.model.setup), *called))
        return (name for name in names if name not in LISP_FUNCTIONS and not self.find(name))

    def refuse_missing(self, name: str) -> NoReturn:
        missing = list(self._missing())
        if name not in missing:
            raise InputError(f"command {name}", "no command has this name")
        cause = f"Lisp code is never run, so supply {'these functions' if missing[1:] else 'this function'} in Python"
        refuse(self._host.model, f"{cause}, with add_command: {self._listed(missing)}")

    def _prepare(self, number: int) -> Callable[[], float]:
        site = self._host.productions.sites[number]
        if isinstance(site, RequestSite):
            return self._requester(site)
        if isinstance(site, QuerySite):
            machine, ask = self._machine, self._owners[site.buffer].query
            return lambda: k.TRUE if ask(site.buffer, site.name, machine.decode(machine.values[site.place])) else k.NIL
        return lambda: self._evaluate(site)

    def _evaluate(self, site: FunctionSite) -> float:
        machine = self._machine
        if site.is_optional and not self.find(site.name):
            if self.on_unknown:
                self.on_unknown(site.name)
            return k.NIL
        values = [machine.decode(machine.values[place]) for place in site.places]
        if site.is_optional or site.name not in LISP_FUNCTIONS:
            result = as_value(self.call_with_values(site.name, values))
        else:
            try:
                result = LISP_FUNCTIONS[site.name](*values)
            except (TypeError, ValueError, AttributeError):
                refuse(
                    self._host.model, f"{site.name} cannot take {values}, at {self._host.now / 1000:.3f} s", site.name
                )
        return k.NIL if site.is_optional else machine.encode(result, f"the result of {site.name}")

    def _requester(self, site: RequestSite) -> Callable[[], float]:
        machine, module, buffer, tests = self._machine, self._owners[site.buffer], str(site.buffer), site.tests
        serve, decode = module.change if site.is_change else module.request, machine.decode
        is_plain = site.chunk < 0 and all(isinstance(slot, str) for slot, _, _ in tests)

        read = itemgetter(0, 0, *(place for _, _, place in tests))
        seen: dict[Any, ModuleRequest] = {}

        def request() -> float:
            if not (made := seen.get(key := read(values := machine.values))):
                codes: list[Any] = [(slot, operator, values[place]) for slot, operator, place in tests]
                made = ModuleRequest(codes if is_plain else self._spelled_out(site, codes), decode)
                if is_plain and max(key) < self._lasting and len(seen) < MOST_REMEMBERED:
                    seen[key] = made
            serve(buffer, made)
            return k.NIL

        return request

    def _spelled_out(self, site: RequestSite, codes: list[Any]) -> list[Any]:
        """With the slots that variables name, and those of a chunk that stands for the request."""
        machine = self._machine
        codes = [
            (slot if isinstance(slot, str) else machine.decode(machine.values[slot]), *rest) for slot, *rest in codes
        ]
        if site.chunk < 0:
            return codes
        row = self._host.chunks.row(machine.decode(machine.values[site.chunk]))
        return [*((slot, "==", self._host.chunks.code(row, slot)) for slot in machine.slots(row)), *codes]

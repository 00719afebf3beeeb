"""Named functions that a model, its hooks and its task call, and the monitors that watch them."""

from collections.abc import Callable
from typing import Any

from nl2ca.errors import InputError

Function = Callable[..., Any]


class Commands:
    """What the user has added. It can outlive a model, and its functions come before the engine's own."""

    def __init__(self) -> None:
        self.functions: dict[str, Function] = {}
        self.before: dict[str, tuple[str | Function, ...]] = {}
        self.after: dict[str, tuple[str | Function, ...]] = {}

    def add(self, name: str, function: Function) -> None:
        if not isinstance(name, str) or not callable(function):
            raise InputError("command", f"it needs a name and a function, not {name!r} and {function!r}")
        self.functions[name] = function

    def remove(self, name: str) -> None:
        if self.functions.pop(name, None) is None:
            raise InputError(f"command {name}", "it has not been added")
        for watched in {*self.before, *self.after}:
            self.unmonitor(watched, name)

    def monitor(self, name: str, monitor: str | Function, before: bool = False) -> None:
        """The monitor gets the arguments of each call of the command, or of each signal, as `output-key`."""
        monitors = self.before if before else self.after
        if monitor not in monitors.get(name, ()):
            monitors[name] = (*monitors.get(name, ()), monitor)

    def unmonitor(self, name: str, monitor: str | Function) -> None:
        for monitors in (self.before, self.after):
            if kept := tuple(other for other in monitors.pop(name, ()) if other != monitor):
                monitors[name] = kept

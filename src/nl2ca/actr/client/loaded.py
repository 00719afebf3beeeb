"""The one model that the client's functions work on, and the conversion of their arguments and results."""

import secrets
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from nl2ca.actr.compiler.program import Program, compile_model
from nl2ca.actr.events import TRACED, Event
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.reader import read_model
from nl2ca.actr.live.commands import Commands, Function
from nl2ca.actr.live.host import Host
from nl2ca.actr.live.operations.base import Word
from nl2ca.actr.machine import Machine
from nl2ca.actr.model import Call, Items, Model, Production, Text
from nl2ca.actr.modules.catalog import STANDARD_MODULES, modules_for
from nl2ca.actr.modules.protocol import Module
from nl2ca.actr.parameters import Parameters, plain_name
from nl2ca.actr.trace import TracePrinter
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath

_SEQUENCES = (list, tuple, np.ndarray)


@lru_cache(10_000)
def _word(text: str) -> Any:
    if len(text) > 1 and text[0] == text[-1] == "'":
        return Text(text[1:-1])
    word = Word(text.lower())
    word.written = text
    return {"t": True, "nil": None}.get(word, word)


def inward(value: Any) -> Any:
    if isinstance(value, str):
        return _word(value)
    if isinstance(value, _SEQUENCES):
        return [_word(item) if type(item) is str else inward(item) for item in value]
    return None if value is False else value.item() if isinstance(value, np.generic) else value


def outward(value: Any, embeds: bool = False) -> Any:
    """With `embeds`, a Lisp string is marked by quotes, so that it can be told from a name."""
    if isinstance(value, str):
        return value.upper()
    if isinstance(value, Text):
        return f"'{value.text}'" if embeds else str(value.text)
    if isinstance(value, list | tuple | Items):
        return [outward(item, embeds) for item in (value.values if isinstance(value, Items) else value)]
    return None if value is False else value


_last: list[Program] = []


def _compiled(model: Model, modules: tuple[type[Module], ...]) -> Program:
    """Many experiments load their model again for each participant."""
    if not (_last and _last[0].model == model and _last[0].modules == modules_for(model, modules)):
        _last[:] = [compile_model(model, modules)]
    return _last[0]


class Connection:
    def __init__(self) -> None:
        self.commands, self.modules = Commands(), dict[str, type[Module]]()
        self.functions: dict[str, Function] = {}  # the user's commands, as they were given
        self.path: Path | None = None
        self.is_shown = self.is_echoed = True
        # A fit or a simulation that drives the experiment sets these.
        self.fixed: Mapping[str, Any] = {}
        self.substitute: Model | StrPath | None = None  # for any model that it loads
        self.model: Model | None = None
        self._host: Host | None = None
        self.runs = 0

    @property
    def host(self) -> Host:
        if self._host is None:
            raise InputError("actr", "no model is loaded; call load_act_r_model first")
        return self._host

    @property
    def has_model(self) -> bool:
        return self._host is not None

    def load(self, path: Path) -> None:
        given = self.substitute or path
        self.start(given if isinstance(given, Model) else read_model(given, tuple(self.modules.values())))
        self.path = path

    def start(self, model: Model | None) -> None:
        """As in Lisp, a model without a `:seed` gets other random numbers each time."""
        if self._host and self._host.is_running:
            raise InputError("actr", "a model cannot be loaded while one is running")
        self.model, self._host = model, None
        if model is None:
            return
        # Lisp sets the goal by an event, so a change of its chunk before the run still counts.
        goals = [Call("goal-focus", [name]) for buffer, name in model.first_chunks() if buffer == "goal"]
        buffers = {buffer: name for buffer, name in model.buffers.items() if buffer != "goal"}
        model = replace(model, buffers=buffers, setup=[*goals, *model.setup])
        seed = None if self.fixed or model.parameters.seed else secrets.randbits(64)
        self.runs *= bool(self.fixed)
        machine = Machine(_compiled(model, (*STANDARD_MODULES, *self.modules.values())), self.fixed, seed, ())
        self._host = host = Host(machine, self.commands)
        self._printer = TracePrinter(host.parameters, self._production)
        host.fixed, host.write, host.listener = frozenset(map(plain_name, self.fixed)), self.write, self._print
        host.on_parameters, host.caller.on_unknown = self._follow, lambda name: self.warn(f"No command is named {name}")
        self._follow(host.parameters)
        self.reset()

    def reset(self) -> None:
        if not self.has_model:
            return
        self.host.signal("reset-start")
        self.host.reset(self.runs, repeats_seed=True)
        self.runs += 1
        self.host.signal("reset")

    def call(self, command: str, *arguments: Any, embeds: bool = False) -> Any:
        """As in Lisp, a command that cannot be carried out prints a warning and gives None."""
        if command in self.functions:
            return self.call_own(command, *arguments)
        try:
            result = self.host.caller.call(command, inward(arguments))
        except InputError as error:
            self.warn(str(error) if error.source == command else f"{command}: {error}")
            return None
        return None if result == [] else outward(result, embeds)

    def call_own(self, command: str, *arguments: Any) -> Any:
        """One of the user's commands, with Python's values as they are."""
        if command not in self.functions:
            return self.call(command, *arguments)
        for monitor in self.commands.before.get(command, ()):
            self.call_own(str(monitor), *arguments)
        result = self.functions[command](*arguments)
        for monitor in self.commands.after.get(command, ()):
            self.call_own(str(monitor), *arguments)
        return result

    def served(self, function: Function) -> Callable[..., Any]:
        """The user's function, as the engine calls it."""
        return lambda *arguments: inward(function(*map(outward, arguments)))

    def write(self, text: str) -> None:
        if self.is_shown and self.is_echoed:
            sys.stdout.write(f"{text}\n")

    def warn(self, text: str) -> None:
        self.write(f"#|Warning: {text} |#")

    def follow_output(self) -> None:
        if self._host and not self._host.machine.is_pinned:
            self._follow(self._host.parameters)

    def _follow(self, parameters: Parameters) -> None:
        """Only what will be printed is logged."""
        self._printer.parameters = parameters
        is_traced = parameters.v and self.is_shown and self.is_echoed
        if is_traced or self.host.tracing:
            self.host.set_logged(kind for kind in TRACED if is_traced and (kind != k.ACTIVATION or parameters.act))

    def _production(self, name: str) -> Production | None:
        number = self.host.productions.numbers.get(name)
        return None if number is None else self.host.machine.productions[number]

    def _print(self, event: Event) -> None:
        for line in self._printer.lines(event) if event.event != "call" else ():
            self.write(line)


connection = Connection()

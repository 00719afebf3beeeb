"""One run of a model that a task drives: it sets buffers, lets time pass, reads actions and gives rewards."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from nl2ca.actr.compiler.program import Program, compile_model
from nl2ca.actr.compiler.symbols import refuse
from nl2ca.actr.events import TRACED, Event, events_in
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.live.commands import Function
from nl2ca.actr.live.host import Host
from nl2ca.actr.machine import Machine, duration
from nl2ca.actr.model import Call, Model, Value
from nl2ca.actr.modules.protocol import Module
from nl2ca.actr.modules.vision.window import ExperimentWindow
from nl2ca.actr.parameters import is_number
from nl2ca.errors import InputError, suggest


class Step(NamedTuple):
    """What happened while the model ran."""

    firings: list[tuple[int, str]]  # time in milliseconds, production
    calls: list[Call]  # the model's actions on the task, with their variables filled in
    interrupted: bool  # by `until` or `!stop!`
    events: list[Event]  # empty unless the session has `trace`


class Remembered(NamedTuple):
    slots: dict[str, Value]
    references: float
    creation_time: float


class Session:
    """
    session = Session(model, seed=1)
    session.modify("goal", gap=12.5)
    step = session.run(1, until="choose")
    session.reward(score(session.read("goal")["action"]))
    """

    def __init__(
        self,
        model: Model | Program,
        *,
        seed: int | None = None,
        parameters: Mapping[str, Any] | None = None,
        trace: bool = False,
        commands: Mapping[str, Function] | None = None,
        modules: Sequence[type[Module]] = (),
    ) -> None:
        """`commands` are the functions that the model calls, by name, and `modules` your own modules."""
        logged = TRACED if trace else (k.FIRED, k.SAID, k.SAID_VALUE)
        self._machine = machine = Machine(compile_model(model, modules), parameters or {}, seed, logged)
        self._state, self._rows, self._trace = machine.state, machine["buffers"]["row"], trace
        self._names = [str(production.name) for production in machine.program.model.productions]
        self._until: str | tuple[str, ...] = ()
        self._state["end_run"] = 1
        self._host: Host | None = None
        for name, function in (commands or {}).items():
            self.add_command(name, function)
        if self._host or machine.program.needs_host(machine.parameters):
            self.host.reset(0)
        else:
            self._command(k.RESTART)

    @property
    def host(self) -> Host:
        """All that a module can reach. A model that needs no Python gets one only when it is asked for."""
        self._host = self._host or Host(self._machine)
        return self._host

    @property
    def time(self) -> float:
        return int(self._state["now"]) / 1000

    @property
    def utilities(self) -> dict[str, float]:
        names = [str(production.name) for production in self._machine.productions] if self._host else self._names
        return dict(zip(names, self._machine["rules"]["utility"].tolist(), strict=True))

    @property
    def memory(self) -> dict[str, Remembered]:
        machine = self._machine
        rows = machine["stored"][: self._state["stored_count"]]
        return {
            str(machine.decode(k.symbol(row))): Remembered(
                machine.slots(row), float(chunk["references"]), int(chunk["created"]) / 1000
            )
            for row, chunk in zip(rows, machine["chunks"][rows], strict=True)
        }

    def run(self, seconds: float, until: str | Collection[str] = ()) -> Step:
        """As Lisp's `run`, which ends early when nothing is left to do.

        It also ends after a production or a call named in `until`, before the next production is chosen.
        """
        return self._advance(seconds, until, is_step=False)

    def step(self, seconds: float, until: str | Collection[str] = ()) -> Step:
        """Let all of the time pass, even if the model is idle. A choice due at the very end waits for the next step."""
        return self._advance(seconds, until, is_step=True)

    def read(self, buffer: str) -> dict[str, Value] | None:
        """The filled slots of the buffer's chunk, or None if it is empty."""
        row = self._rows[self._machine.buffer(buffer)]
        return self._machine.slots(row) if row else None

    def modify(self, buffer: str, slots: Mapping[str, Value] | None = None, /, **more: Value) -> None:
        """Change slots in place. Nothing goes to memory, so this suits input that changes at every step."""
        number = self._machine.buffer(buffer)
        changes = self._encoded(slots, more)
        if not self._rows[number]:
            self._command(k.PUT, number, k.NIL)
        self._write(number, changes)

    def set(self, buffer: str, chunk: str | Mapping[str, Value] | None = None, /, **more: Value) -> None:
        """Replace the buffer's chunk, which goes to memory, with a copy of a named chunk or with these slots."""
        machine, source = self._machine, k.NIL
        if isinstance(chunk, str):
            source = machine.find(chunk, "chunk") or 0.0
            if source <= k.TRUE:
                refuse(machine.program.model, f"unknown chunk {chunk!r}; {suggest(chunk, machine.symbols.codes)}")
        number, changes = machine.buffer(buffer), self._encoded(None if isinstance(chunk, str) else chunk, more)
        self._command(k.PUT, number, source)
        self._write(number, changes)

    def clear(self, buffer: str) -> None:
        self._state["touched"] = True
        self._command(k.TAKE, self._machine.buffer(buffer))

    def reward(self, amount: float | None) -> None:
        """Update the productions selected since the last reward. None only ends the episode."""
        if not (self._machine.parameters.esc and self._machine.parameters.ul):
            refuse(self._machine.program.model, "a reward needs the parameters :esc and :ul to be on")
        if amount is not None and not is_number(amount):
            raise InputError("reward", f"must be a finite number or None, not {amount!r}")
        self._command(k.PAY, 0, k.TRUE if amount is None else float(np.float32(amount)))

    def reset(self) -> None:
        """Start the next run, with the random numbers of that run of `run_model`. Commands and monitors stay."""
        self.host.reset(int(self._state["run"]) + 1)
        self._until = ()
        self._machine["rules"]["pauses"] = False

    def add_command(self, name: str, function: Function) -> None:
        """For the model's `!eval!` and `!bind!`, its hooks and its Lisp functions. Values are as in a `Model`."""
        self.host.commands.add(name, function)

    def monitor(self, name: str, function: Function) -> None:
        """Call the function at each signal, such as `output-key`, or after each call of a command."""
        self.host.commands.monitor(name, function)
        self.host.hooks.listen()

    def schedule(self, seconds: float, function: Function, *arguments: Any, priority: int = 0) -> int:
        """Call the function so much later, as an event. `call("delete-event", ...)` takes the number back."""
        return self.host.schedule(duration(seconds), function, *arguments, priority=priority)

    def set_parameters(self, changes: Mapping[str, Any] | None = None, /, **more: Any) -> None:
        """Until the next reset. A hook may be given a function."""
        self.host.set_parameters({**(changes or {}), **more})

    def open_window(self, title: str = "experiment", x: int = 300, y: int = 300) -> ExperimentWindow:
        """An empty window for the model to see, with a keyboard, a microphone and, with `:needs-mouse`, a mouse."""
        self.call("install-device", self.call("open-exp-window", title, x=x, y=y))
        return self.host.modules["vision"].windows[title]

    def call(self, command: str, /, *arguments: Any, **options: Any) -> Any:
        """Any of ACT-R's commands, as `call("add-dm", ["fact", "sum", 5])` or `call("spp", "guess", ":u", 2)`."""
        keywords = (part for name, value in options.items() for part in (f":{name.replace('_', '-')}", value))
        return self.host.call(command, *arguments, *keywords)

    def _command(self, command: int, buffer: int = 0, value: float = 0.0) -> None:
        if self._host:
            self._host.command(command, buffer, buffer != k.GOAL, -1, value)
            return
        while (
            self._machine.obey(command, buffer, buffer != k.GOAL, -1, value) == k.LOG_FULL
        ):  # keep the entries for the next step
            self._machine.install(log=np.tile(self._machine["log"], 2))

    def _encoded(self, slots: Mapping[str, Value] | None, more: dict[str, Value]) -> list[tuple[int, float]]:
        column, encode = self._machine.column, self._machine.encode
        return [(column(slot), encode(value, slot)) for slot, value in ({**slots, **more} if slots else more).items()]

    def _write(self, buffer: int, changes: list[tuple[int, float]]) -> None:
        cells, start = self._machine.cells, int(self._rows[buffer]) * self._machine.width
        for column, code in changes:
            cells[start + column] = code
        self._state["touched"] = True

    def _advance(self, seconds: float, until: str | Collection[str], is_step: bool) -> Step:
        machine, state = self._machine, self._state
        until = until if isinstance(until, str) else tuple(until)
        if until != self._until or (until and self._host):
            machine["rules"]["pauses"], self._until = machine.productions_named(until), until
        limit = min(int(state["now"]) + duration(seconds), k.NEVER)
        state["limit"], state["hold_choice"], state["pauses_left"] = limit, is_step, 1
        entries, outcome, events = [], k.BREATHING, []
        if host := self._host:
            outcome = host.advance(limit, is_step)
            entries = [entry for piece in host.log for entry in piece.view(machine["log"].dtype).tolist()]
            events, host.log, host.events = host.events, [], []
        while outcome > k.PAUSED:
            outcome = machine.obey(k.RUN)
            entries += machine.take_log().tolist()
        if is_step and outcome == k.OUT_OF_EVENTS:
            state["now"] = limit
        if events:
            firings = [(event.time_ms, event.subject) for event in events if event.event == "production-fired"]
        else:
            names = [str(production.name) for production in machine.productions] if host else self._names
            firings = [(time, names[subject]) for time, _, _, kind, subject, _ in entries if kind == k.FIRED]
            events = list(events_in(machine, entries)) if len(firings) < len(entries) else []
        calls = [event.value for event in events if isinstance(event.value, Call)]
        return Step(firings, calls, outcome >= k.STOPPED, events if self._trace else [])

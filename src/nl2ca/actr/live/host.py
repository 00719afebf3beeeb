"""Runs a machine whose model needs Python: for modules, commands, hooks or production compilation.

The kernel keeps the clock. It returns here for each event that Python scheduled, and calls `_answer` in the midst of
an event for a request, a query, a function or a hook.
"""

import ctypes
import math
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from nl2ca.actr.compiler.settings import apply_parameters, apply_seed, configured
from nl2ca.actr.events import ENDINGS, Event, events_in
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.learning.compilation import ProductionLearner
from nl2ca.actr.live.buffers import BufferHandle
from nl2ca.actr.live.builtins import builtin_commands
from nl2ca.actr.live.calls import Caller
from nl2ca.actr.live.chunks import ChunkStore
from nl2ca.actr.live.commands import Commands, Function
from nl2ca.actr.live.hooks import Hooks
from nl2ca.actr.live.productions import ProductionStore
from nl2ca.actr.live.randomness import RandomSource
from nl2ca.actr.machine import Machine, duration, kernel, lengthened
from nl2ca.actr.model import Value
from nl2ca.actr.modules.protocol import HIGH
from nl2ca.actr.parameters import DEFAULTS, DETAILS, HOOKS, WITHOUT_EFFECT, Parameters, is_number, plain_name
from nl2ca.errors import InputError

SPARE_ROWS = 2048  # the chunks that a function can make while the kernel waits for it
_QUEUE_LENGTH = 4096
_NOW, _LIMIT, _HOLD, _FAULT, _LOGGED, _EVENTS, _QUEUED, _LOG_COUNT = (
    k.field_place("state", name)
    for name in ("now", "limit", "hold_choice", "fault", "logged", "events", "queued", "log_count")
)
_SCHEDULE, _DONE, _EVENT, _PAYLOAD_SHIFT = k.SCHEDULE, k.DONE, k.EVENT, k.PAYLOAD_SHIFT
_IN_PYTHON = k.IN_PYTHON - (k.EVENT << k.PAYLOAD_SHIFT)  # so that the kernel returns the event's own number
_CALLBACK = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_int64)
_DETAILS = {name: detail for detail, name in enumerate(DETAILS)}
_KERNEL_EVENTS = (
    "production-fired retrieved-chunk retrieval-failure imaginal-request imaginal-change module-free set-goal "
    "set-imaginal start-retrieval break trigger-reward pause conflict-resolution unstuff"
).split()
_RESTORED = ("rules", "code", "values", "similarities", "associations", "twister")


class Host:
    def __init__(self, machine: Machine, commands: Commands | None = None) -> None:
        self.machine, self.commands, self.model = machine, commands or Commands(), machine.program.model
        self.fixed: frozenset[str] = frozenset()  # parameters that the model's task may not change
        self.listener: Callable[[Event], None] | None = None  # gets the events, in place of `events`
        self.write: Callable[[str], Any] = print  # for the commands that show something
        self.on_parameters: Callable[[Parameters], Any] = lambda parameters: None
        self.events: list[Event] = []
        self.log: list[np.ndarray] = []  # without a trace, the kernel's log is kept as it is
        self.tracing, self.is_running = bool(machine.state["logged"] >> k.RESOLVED & 1), False
        self.parameters = self._first_parameters = machine.parameters
        self.variables: dict[str, Value] = dict(self.model.variables)
        self._state: Any = machine.counters
        self._address, self._raised = machine.address, list[BaseException]()
        self._pending: dict[int, tuple[Function, tuple]] = {}
        self._serial = k.EVENT
        first = configured(machine.program, machine.parameters)  # what `reset` goes back to
        self._first = {name: first.get(name, k.table(name, 0)) for name in _RESTORED}
        self._twister_place = int(first["state"]["twister_place"])
        for flag in ("logged", "pauses"):
            self._first["rules"][flag] = machine["rules"][flag]
        self._callback = _CALLBACK(self._answer)
        machine.state["spare_rows"], machine.state["callback"] = (
            SPARE_ROWS,
            ctypes.cast(self._callback, ctypes.c_void_p).value,
        )
        machine.install(held=k.table("held", 8))
        self._lengthen_queue(_QUEUE_LENGTH)
        machine.grow()
        self.random, self.chunks, self.productions = RandomSource(self), ChunkStore(self), ProductionStore(self)
        self.buffers = {name: BufferHandle(self, name) for name in machine.program.buffers}
        self.modules: dict[str, Any] = {}
        for kind in machine.program.modules:
            self.modules[kind.name] = kind(self)
        self.caller, self.hooks, self.learner = Caller(self), Hooks(self), ProductionLearner(self)
        self.hooks.listen()

    @cached_property
    def builtins(self) -> dict[str, Function]:
        return builtin_commands(self)

    @property
    def now(self) -> int:
        return self._state[_NOW]

    @property
    def event_count(self) -> int:
        return self._state[_EVENTS]

    @property
    def next_time(self) -> int | None:
        queued = self.machine.state["queued"]
        return int(self.machine["queue"][queued - 1]["time"]) if queued else None

    def pending(self) -> list[tuple[int, str]]:
        """The time and a description of each event in the queue, in order."""
        entries = self.machine["queue"][: self._state[_QUEUED]][::-1].tolist()
        actions = {serial - k.EVENT: action for serial, (action, _) in self._pending.items()}
        return [
            (
                time,
                getattr(actions.get(event >> k.PAYLOAD_SHIFT), "__qualname__", "")
                if event & k.KIND == k.IN_PYTHON
                else _KERNEL_EVENTS[event & k.KIND],
            )
            for time, _, event in entries
        ]

    def idle_until(self, time: int) -> int:
        self._state[_NOW] = time
        return k.OUT_OF_TIME

    def reset(self, run: int, repeats_seed: bool = False) -> None:
        """Start the run of this number. With `repeats_seed`, Lisp's random numbers start again, as for the first."""
        machine, state = self.machine, self.machine.state
        if self.is_running:
            raise InputError("reset", "the model is running")
        self.drain()
        keeps_stream = repeats_seed and state["repeats_lisp"] and not len(self._first["twister"])
        for name, table in self._first.items():
            if not len(table) and not len(machine[name]):
                continue
            if len(table) == len(machine[name]):
                machine[name].view(np.uint8)[:] = table.view(np.uint8)
            elif name != "twister":
                machine.install(**{name: table.copy()})
        self.chunks.reset()
        self.productions.reset()
        if self.parameters is not self._first_parameters:
            self._apply(self._first_parameters)
        self._pending.clear()
        self.variables.update(self.model.variables)
        state["running"], state["run"], state["end_run"], state["fault"] = False, run, k.NEVER, 0
        self.command(k.RESTART)
        if not keeps_stream:
            state["twister_place"] = self._twister_place
        state["repeats_lisp"] = keeps_stream or ((repeats_seed or run == 0) and len(self._first["twister"]) > 0)
        self.hooks.reset()
        self.learner.reset()
        for module in self.modules.values():
            module.reset()
        for call in self.model.setup:
            self.caller.call_with_values(call.name, call.values)

    def advance(self, limit: int, holds_choice: bool = False, events: int = 0) -> int:
        """Run until the time `limit`, or for so many events if that is not 0, and say why the run ended."""
        if self.is_running:
            raise InputError("run", "the model is already running")
        state, address, pending = self._state, self._address, self._pending
        if self.chunks.is_unsorted:
            self.chunks.sort_names()
        state[_LIMIT], state[_HOLD], self.is_running = limit, holds_choice, True
        last = state[_EVENTS] + events
        try:
            while True:
                outcome = kernel(address, k.RUN, events, 0, 0, 0.0)
                if outcome > _EVENT:
                    if self.tracing:
                        self.drain()
                    action, arguments = pending.pop(outcome)
                    action(*arguments)
                elif outcome <= k.PAUSED:
                    return outcome
                else:
                    self._recover(outcome)
                if events and (events := last - state[_EVENTS]) <= 0:
                    return k.BREATHING
        finally:
            self.is_running = False
            if state[_LOG_COUNT]:
                self.drain()

    def command(self, command: int, first: int = 0, second: int = 0, third: int = 0, value: float = 0.0) -> None:
        while (outcome := kernel(self._address, command, first, second, third, value)) != k.DONE or self._raised:
            self._recover(outcome)

    def count_matches(self) -> int:
        """Which also lists them in `conflicts`."""
        count = kernel(self._address, k.MATCH, 0, 0, 0, 0.0)
        if self._state[_FAULT]:
            self._recover(k.FAULT)
        return count

    def schedule(
        self,
        delay: int,
        action: Function,
        *arguments: Any,
        priority: int = 0,
        maintenance: bool = False,
        guard: BufferHandle | None = None,
    ) -> int:
        """Call the action after `delay` milliseconds, and give a number for `cancel`.

        A model that waits looks for a production again after the event, unless it is only `maintenance`.
        The event is dropped if the buffer `guard` loses its chunk first.
        """
        self._serial = serial = self._serial + 1
        self._pending[serial] = (action, arguments)
        event = (serial << _PAYLOAD_SHIFT) + _IN_PYTHON
        if maintenance:
            event |= k.MAINTENANCE
        if guard:
            event |= k.GUARDED | guard.number << k.BUFFER_SHIFT
        if kernel(self._address, _SCHEDULE, event, delay, priority, 0.0) != _DONE:
            self.schedule_in_kernel(event, delay, priority)
        return serial

    def soon(self, action: Function, *arguments: Any) -> None:
        """As an event at this time with priority 0, at less cost. It must be the last thing that an event does."""
        top = 3 * (self._state[_QUEUED] - 1)
        if top >= 0 and self._queue[top] == self._state[_NOW] and self._queue[top + 1] >= 0:
            self.schedule(0, action, *arguments)
        else:
            action(*arguments)

    def at_once(self, action: Function, *arguments: Any) -> None:
        """The same from within a request, for an action that neither fills a buffer nor draws a random number."""
        state = self._state
        is_next = not (top := 3 * state[_QUEUED]) or self._queue[top - 3] > state[_NOW]
        if is_next and not self.tracing and not self.parameters.randomize_time:
            action(*arguments)
        else:
            self.schedule(0, action, *arguments)

    def schedule_shown(
        self,
        delay: int,
        action: Function,
        arguments: list[Any],
        module: Any,
        text: str,
        output: Any,
        priority: Any,
        maintenance: Any = False,
    ) -> int:
        """An event with a line in the trace. `output` and `priority` may be given as in Lisp."""
        detail = _DETAILS.get(output, output) if output is not True else HIGH

        def act() -> None:
            if self.tracing and type(detail) is int:
                self.trace(str(module).lstrip(":").lower(), text, detail)
            action(*arguments)

        return self.schedule(delay, act, priority=self.priority_of(priority), maintenance=bool(maintenance))

    @staticmethod
    def priority_of(priority: Any) -> int:
        if is_number(priority, k.LAST, k.FIRST):
            return round(priority)
        if str(priority).lower() not in (":max", ":min"):
            raise InputError("priority", f"must be a number, :max or :min, not {priority!r}")
        return k.FIRST if priority.lower() == ":max" else k.LAST

    @staticmethod
    def delay_of(time: Any, in_milliseconds: Any = False) -> int:
        return duration(time / 1000 if in_milliseconds and is_number(time) else time)

    def schedule_in_kernel(self, event: int, delay: int, priority: int) -> None:
        while kernel(self._address, k.SCHEDULE, event, delay, priority, 0.0) != k.DONE:
            self._lengthen_queue(2 * len(self.machine["queue"]))

    def _lengthen_queue(self, length: int) -> None:
        self.machine.install(queue=lengthened(self.machine["queue"], length))
        self._queue: Any = self.machine["queue"].view(k.INTEGER).data

    def cancel(self, event: int | None) -> bool:
        if event is None or self._pending.pop(event, None) is None:
            return False
        self.command(k.CANCEL, -1 << k.PAYLOAD_SHIFT | k.KIND, event - k.EVENT << k.PAYLOAD_SHIFT | k.IN_PYTHON)
        return True

    def trace(self, module: str, text: str, detail: int = HIGH) -> None:
        """Add a line to the trace. Where speed matters, test `tracing` before making the text."""
        if self.tracing:
            event, _, subject = text.partition(" ")
            self.emit(module, event.lower(), subject, line=(detail, text))

    def trace_later(self, module: str, text: str, detail: int = HIGH, priority: int = 0) -> None:
        """The same, as an event of its own at this time."""
        if self.tracing:
            self.schedule(0, self.trace, module, text, detail, priority=priority)

    def warn(self, module: str, text: str) -> None:
        self.emit(module, "warning", text)

    def emit(self, module: str, event: str, subject: str, line: tuple[int, str] | None = None) -> None:
        if self.tracing:
            self.drain()
            self._publish([Event(int(self.machine.state["run"]), self.now, module, event, subject, None, line)])

    def trace_ending(self, outcome: int) -> None:
        if outcome in ENDINGS:
            self.emit("", "stop", ENDINGS[outcome])

    def set_logged(self, kinds: Iterable[int]) -> None:
        self.drain()
        self._state[_LOGGED] = logged = sum(1 << kind for kind in kinds)
        self.tracing = bool(logged >> k.RESOLVED & 1)
        self.machine.reserve_log()

    def drain(self) -> None:
        """Take what the kernel has logged."""
        if self._state[_LOG_COUNT]:
            entries = self.machine.take_log()
            if self.tracing:
                self._publish(list(events_in(self.machine, entries.tolist())))
            else:
                self.log.append(entries.view(np.uint8).copy())

    def call(self, command: str | Function, *arguments: Any) -> Any:
        return self.caller.call(command, arguments)

    def signal(self, name: str, *arguments: Any) -> None:
        """Tell the monitors of a signal, such as `output-key`."""
        commands = self.commands
        if name in commands.after or name in commands.before:
            for monitor in commands.before.get(name, ()) + commands.after.get(name, ()):
                self.caller.call(monitor, arguments)

    def parameter(self, name: str) -> Any:
        """Any parameter's value by its name in `sgp`, also one that a module has added."""
        name, added = plain_name(name), self.machine.program.added_parameters
        if name in HOOKS:
            return self.parameters.hooks_of(name) or None
        if name.replace("-", "_") in DEFAULTS:
            return getattr(self.parameters, name.replace("-", "_"))
        if name not in added and name not in WITHOUT_EFFECT:
            self.parameters.updated({name: None})  # to refuse it
        return dict(self.parameters.others).get(name, added.get(name))

    def set_parameters(self, changes: Mapping[str, Any]) -> None:
        """They last until the next reset."""
        changes = {name: v for name, v in changes.items() if plain_name(name) not in WITHOUT_EFFECT | self.fixed}
        old, new = self.parameters, self.parameters.updated(changes, self.machine.program.added_parameters)
        self._apply(new)
        if (old.bll is None, old.ol) != (new.bll is None, new.ol):
            self.chunks.respace_references()
        if new.ppm is not None or old.ul != new.ul:
            self.productions.follow_parameters()
        if "seed" in map(plain_name, changes):
            tables = {"state": self.machine["state"]}
            apply_seed(tables, new.seed)
            self.machine.install(**{"twister": tables["twister"]} if "twister" in tables else {})
            self.machine.state["random"], self.machine.state["repeats_lisp"] = (
                tables["state"]["seed"],
                "twister" in tables,
            )

    def _apply(self, parameters: Parameters) -> None:
        machine = self.machine
        apply_parameters(machine.tables, machine.program, parameters)
        if parameters.declarative_num_finsts >= len(machine["finsts"]):
            machine.install(finsts=lengthened(machine["finsts"], parameters.declarative_num_finsts + 1))
        self.parameters = machine.parameters = parameters
        self.hooks.listen()
        self.on_parameters(parameters)

    def _publish(self, events: list[Event]) -> None:
        if self.listener is None:
            self.events += events
        for event in events if self.listener else ():
            self.listener(event)  # type: ignore[misc]

    def _recover(self, outcome: int) -> None:
        if self._raised:
            self._state[_FAULT] = 0
            raise self._raised.pop()
        if outcome == k.FAULT:
            self.machine.report_fault()
        if outcome == k.MEMORY_FULL:
            self.machine.grow()
        self.drain()

    def _answer(self, question: int) -> float:
        """A site's number, or the complement of a hook's. An exception cannot pass through the kernel, so it waits."""
        machine = self.machine
        was_pinned, machine.is_pinned = machine.is_pinned, True
        try:
            if not self._raised:
                if self.tracing:
                    self.drain()
                return self.caller.sites[question]() if question >= 0 else self.hooks.answer(~question)
        except BaseException as error:
            self._raised.append(error)
            self._state[_FAULT] = k.RAISED
        finally:
            machine.is_pinned = was_pinned
        return k.NIL if question >= 0 else math.nan

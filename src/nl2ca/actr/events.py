"""The kernel's log as events."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.machine import Machine
from nl2ca.actr.model import Call, Value
from nl2ca.actr.output import formatted


class Event(NamedTuple):
    run: int
    time_ms: int
    module: str
    event: str
    subject: str = ""  # a production, a buffer or a chunk; or the text of an output, a warning or a stop
    value: Value | Call = None  # a chunk put in a buffer, a reward, an activation, a utility or a call
    line: tuple[int, str] | None = None  # from a module in Python: the least detail that shows it, and its text


TRACED = range(k.ENDED + 1)
_BUFFER_EVENTS = {
    k.MODIFIED: "mod-buffer-chunk",
    k.OVERWRITTEN: "overwrite-buffer-chunk",
    k.ERASED: "erase-buffer",
    k.ASKED_CHANGE: "module-mod-request",
    k.ASKED: "module-request",
    k.CLEARED: "clear-buffer",
}
_MODULE_EVENTS = {
    k.SET_FROM_CHUNK: "set-buffer-chunk",
    k.SET_FROM_REQUEST: "set-buffer-chunk-from-spec",
    k.CHANGED: "mod-buffer-chunk",
    k.UNSTUFFED: "erase-buffer",
}
_RULE_EVENTS = {
    k.SELECTED: ("procedural", "production-selected"),
    k.FIRED: ("procedural", "production-fired"),
    k.UTILITY: ("utility", "utility"),
}
_OTHER_EVENTS = {
    k.RESOLVED: ("procedural", "conflict-resolution"),
    k.SEARCHED: ("declarative", "start-retrieval"),
    k.FAILED: ("declarative", "retrieval-failure"),
    k.TRIGGERED: ("procedural", "trigger-reward"),
    k.REWARDED: ("utility", "propagate-reward"),
}
_WARNINGS = {
    k.ABORTED: "A retrieval has been aborted by a new request",
    k.IGNORED: "A request was ignored because the {} module was busy",
    k.UNCHANGED: "The {} buffer has no chunk to modify",
}
ENDINGS = {
    k.OUT_OF_EVENTS: "Stopped because no events left to process",
    k.OUT_OF_TIME: "Stopped because time limit reached",
    k.STOPPED: "BREAK-EVENT Stopped by !stop!",
}


def events_in(machine: Machine, log: Iterable[tuple[int, float, int, int, int, int]]) -> Iterator[Event]:
    productions, buffers, entries = machine.productions, list(machine.program.buffers.values()), iter(log)

    def next_values(count: int) -> list[Value]:
        return [machine.symbols.decode(entry[1], entry[5]) for entry in islice(entries, count)]

    for time, code, run, kind, subject, serial in entries:
        value = machine.symbols.decode(code, serial)
        if kind in _RULE_EVENTS:
            name = str(productions[subject].name)
            yield Event(run, time, *_RULE_EVENTS[kind], name, value if kind == k.UTILITY else None)
        elif kind in _BUFFER_EVENTS:
            yield Event(run, time, "procedural", _BUFFER_EVENTS[kind], buffers[subject].name, value or None)
        elif kind in _MODULE_EVENTS:
            yield Event(run, time, buffers[subject].module, _MODULE_EVENTS[kind], buffers[subject].name, value or None)
        elif kind in _OTHER_EVENTS:
            yield Event(run, time, *_OTHER_EVENTS[kind], "", value if kind in (k.TRIGGERED, k.REWARDED) else None)
        elif kind == k.RETRIEVED:
            yield Event(run, time, "declarative", "retrieved-chunk", str(value))
        elif kind == k.ACTIVATION:
            yield Event(run, time, "declarative", "activation", str(value), next_values(1)[0])
        elif kind in _WARNINGS:
            yield Event(run, time, buffers[subject].module, "warning", _WARNINGS[kind].format(buffers[subject].name))
        elif kind == k.ENDED:
            yield Event(run, time, "", "stop", ENDINGS[subject])
        else:
            saying = machine.sayings[int(code)]
            values = next_values(len(saying.values))
            if isinstance(saying, Call):
                yield Event(run, time, "procedural", "call", saying.name, Call(saying.name, values))
            else:
                yield Event(run, time, "procedural", "output", formatted(saying.values, values))

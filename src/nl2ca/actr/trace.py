"""The kernel's log as events, and events as the lines of an ACT-R trace."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from nl2ca.actr.compiler.conditions import queries_of
from nl2ca.actr.compiler.program import Program, compile_model
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.machine import Machine
from nl2ca.actr.model import Call, Match, Model, Query, Value
from nl2ca.actr.output import formatted, printed
from nl2ca.actr.parameters import BUFFERS, DETAILS, Parameters
from nl2ca.actr.simulation import MOST_RUNS, logs, plan
from nl2ca.errors import check_count


class Event(NamedTuple):
    run: int
    time_ms: int
    module: str
    event: str
    subject: str = ""  # a production, a buffer or a chunk; or the text of an output, a warning or a stop
    value: Value | Call = None  # a chunk put in a buffer, a reward, an activation, a utility or a call


TRACED = range(k.ENDED + 1)
_MODULES = ("goal", "imaginal", "declarative")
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
_ENDINGS = {
    k.OUT_OF_EVENTS: "Stopped because no events left to process",
    k.OUT_OF_TIME: "Stopped because time limit reached",
    k.STOPPED: "BREAK-EVENT Stopped by !stop!",
}
_LOW = {"production-fired", "set-buffer-chunk", "set-buffer-chunk-from-spec", "retrieval-failure", "stop"}
_MEDIUM = {"conflict-resolution", "clear-buffer", "start-retrieval", "retrieved-chunk", "propagate-reward"}


def trace_model(
    model: Model | Program,
    seconds: float,
    *,
    runs: int = 1,
    seed: int | None = None,
    parameters: Mapping[str, Any] | None = None,
) -> Iterator[Event]:
    """Every event of the same runs that `run_model` makes, as they happen. Activations need the parameter `act`."""
    check_count("runs", runs, 1, MOST_RUNS)
    program = compile_model(model)
    shows_activations = program.model.parameters.updated(parameters or {}).act
    machine = Machine(program, parameters or {}, seed, (x for x in TRACED if x != k.ACTIVATION or shows_activations))
    plan(machine, seconds, range(runs))
    return (event for log in logs(machine) for event in events_in(machine, log.tolist()))


def events_in(machine: Machine, log: Iterable[tuple[int, float, int, int, int, int]]) -> Iterator[Event]:
    productions, entries = machine.program.model.productions, iter(log)

    def next_values(count: int) -> list[Value]:
        return [machine.symbols.decode(entry[1], entry[5]) for entry in islice(entries, count)]

    for time, code, run, kind, subject, serial in entries:
        value = machine.symbols.decode(code, serial)
        if kind in _RULE_EVENTS:
            name = str(productions[subject].name)
            yield Event(run, time, *_RULE_EVENTS[kind], name, value if kind == k.UTILITY else None)
        elif kind in _BUFFER_EVENTS:
            yield Event(run, time, "procedural", _BUFFER_EVENTS[kind], BUFFERS[subject], value or None)
        elif kind in _MODULE_EVENTS:
            yield Event(run, time, _MODULES[subject], _MODULE_EVENTS[kind], BUFFERS[subject], value or None)
        elif kind in _OTHER_EVENTS:
            yield Event(run, time, *_OTHER_EVENTS[kind], "", value if kind in (k.TRIGGERED, k.REWARDED) else None)
        elif kind == k.RETRIEVED:
            yield Event(run, time, "declarative", "retrieved-chunk", str(value))
        elif kind == k.ACTIVATION:
            yield Event(run, time, "declarative", "activation", str(value), *next_values(1))
        elif kind in _WARNINGS:
            yield Event(run, time, _MODULES[subject], "warning", _WARNINGS[kind].format(BUFFERS[subject]))
        elif kind == k.ENDED:
            yield Event(run, time, "", "stop", _ENDINGS[subject])
        else:
            saying = machine.program.sayings[int(code)]
            values = next_values(len(saying.values))
            if isinstance(saying, Call):
                yield Event(run, time, "procedural", "call", saying.name, Call(saying.name, values))
            else:
                yield Event(run, time, "procedural", "output", formatted(saying.values, values))


def trace_lines(model: Model, events: Iterable[Event], parameters: Parameters | None = None) -> Iterator[str]:
    """The trace as Lisp ACT-R prints it, at the detail that `trace_detail`, `act` and `ult` ask for."""
    parameters = parameters or model.parameters
    detail = DETAILS.index(parameters.trace_detail)
    productions = {production.name: production for production in model.productions}
    for event in events:
        name, value = event.event, event.value
        if isinstance(value, Call):
            yield _line(event, " ".join(["CALL", value.name, *map(printed, value.values)]))
        elif name in ("output", "warning"):
            yield event.subject if name == "output" else f"#|Warning: {event.subject} |#"
        elif name == "activation":
            yield f"Chunk {event.subject.upper()} has an activation of: {value}"
        elif name == "utility":
            if parameters.ult:
                yield f"  Utility of production {event.subject.upper()} is now {value}"
        elif detail >= (0 if name in _LOW else 1 if name in _MEDIUM else 2):
            yield _line(event, _description(event, value))
            if name == "production-selected":
                production = productions[event.subject]
                tests = [test for test in production.when if isinstance(test, Match | Query)]
                for test in (*tests, *(query for query in queries_of(production) if query not in tests)):
                    action = "BUFFER-READ-ACTION" if isinstance(test, Match) else "QUERY-BUFFER-ACTION"
                    yield _line(event, f"{action} {test.buffer.upper()}")


def _description(event: Event, value: Value) -> str:
    if event.event in ("stop", "start-retrieval"):
        return event.subject or event.event
    words = [event.event.upper(), event.subject.upper(), "" if value is None else printed(value)]
    if event.event == "overwrite-buffer-chunk" and value is None:
        words[0] += "-FROM-SPEC"
    sets_goal = event.event == "set-buffer-chunk" and event.module == "goal"
    is_unrequested = sets_goal or event.event == "overwrite-buffer-chunk"
    return " ".join(filter(None, words)) + " NIL" * is_unrequested


def _line(event: Event, text: str) -> str:
    return f"{event.time_ms / 1000:10.3f}   {event.module.upper() or '------':22} {text}"

"""The kernel's log as events, and events as the lines of an ACT-R trace."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from nl2ca.actr.compiler.conditions import queries_of
from nl2ca.actr.compiler.program import Program, compile_model
from nl2ca.actr.events import TRACED, Event, events_in
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.live.host import Host
from nl2ca.actr.machine import Machine, duration
from nl2ca.actr.model import Call, Match, Model, Production, Query, Value
from nl2ca.actr.modules.catalog import STANDARD_MODULES
from nl2ca.actr.modules.protocol import CORE_BUFFERS
from nl2ca.actr.output import printed
from nl2ca.actr.parameters import DETAILS, Parameters
from nl2ca.actr.simulation import MOST_RUNS, logs, plan
from nl2ca.errors import check_count

__all__ = ["TRACED", "Event", "TracePrinter", "trace_lines", "trace_model"]
_EVENTS_AT_ONCE = 1000
_BUFFERS = {buffer.name: buffer for buffer in (*CORE_BUFFERS, *(b for m in STANDARD_MODULES for b in m.buffers))}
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
    shows_activations = program.model.parameters.updated(parameters or {}, program.added_parameters).act
    machine = Machine(program, parameters or {}, seed, (x for x in TRACED if x != k.ACTIVATION or shows_activations))
    if program.needs_host(machine.parameters):
        (host := Host(machine)).caller.warn_of_missing()
        return _hosted_events(host, duration(seconds), runs)
    plan(machine, seconds, range(runs))
    return (event for log in logs(machine) for event in events_in(machine, log.tolist()))


def _hosted_events(host: Host, limit: int, runs: int) -> Iterator[Event]:
    for run in range(runs):
        host.reset(run)
        outcome = k.BREATHING
        while outcome == k.BREATHING:
            host.trace_ending(outcome := host.advance(limit, events=_EVENTS_AT_ONCE))
            events, host.events = host.events, []
            yield from events


def trace_lines(model: Model, events: Iterable[Event], parameters: Parameters | None = None) -> Iterator[str]:
    """The trace as Lisp ACT-R prints it, at the detail that `trace_detail`, `act` and `ult` ask for."""
    printer = TracePrinter(parameters or model.parameters, {p.name: p for p in model.productions}.get)
    return (line for event in events for line in printer.lines(event))


@dataclass
class TracePrinter:
    parameters: Parameters
    production_named: Callable[[str], Production | None]

    def lines(self, event: Event) -> Iterator[str]:
        name, value, detail = event.event, event.value, DETAILS.index(self.parameters.trace_detail)
        if event.line:
            if detail >= event.line[0]:
                yield _line(event, event.line[1])
        elif isinstance(value, Call):
            yield _line(event, " ".join(["CALL", value.name, *map(printed, value.values)]))
        elif name in ("output", "warning"):
            yield event.subject if name == "output" else f"#|Warning: {event.subject} |#"
        elif name == "activation":
            yield f"Chunk {event.subject.upper()} has an activation of: {value}"
        elif name == "utility":
            if self.parameters.ult:
                yield f"  Utility of production {event.subject.upper()} is now {value}"
        elif detail >= (0 if name in _LOW else 1 if name in _MEDIUM else 2):
            yield _line(event, _description(event, value))
            if name == "production-selected" and (production := self.production_named(event.subject)):
                tests = [test for test in production.when if isinstance(test, Match | Query)]
                for test in (*tests, *(q for q in queries_of(production, _BUFFERS, self.parameters) if q not in tests)):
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

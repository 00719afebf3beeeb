"""Loading, running and resetting the model; commands, monitors, events and parameters."""

import secrets
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from nl2ca.actr.client.loaded import connection, inward, outward
from nl2ca.actr.client.remote_modules import module_from_commands
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.code import DEFINITIONS, command_and_arguments
from nl2ca.actr.lisp.files import model_path
from nl2ca.actr.lisp.forms import Form, read_forms
from nl2ca.actr.lisp.statements import LispError
from nl2ca.actr.live.randomness import RandomSource
from nl2ca.actr.machine import duration
from nl2ca.actr.model import Model
from nl2ca.actr.modules.protocol import Module
from nl2ca.actr.session import Session
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, read_text


def load_act_r_model(path: StrPath | Model) -> bool:
    """A file that defines no model adds to the one that is loaded. A file that cannot be read raises InputError."""
    if isinstance(path, Model):
        connection.start(path)
        return True
    if connection.substitute and not connection.has_model:
        connection.load(Path(path))
        return True
    file = model_path(path)
    forms = [form for form in read_forms(read_text(file), str(file)) if isinstance(form, Form) and form]
    if not connection.has_model or any(form[0] in ("define-model", "clear-all", "load") for form in forms):
        if connection.has_model or any(form[0] not in DEFINITIONS for form in forms):
            connection.load(file)
        return True
    for form in forms:
        try:
            _carry_out(form)
        except LispError as error:
            raise InputError(file, error.cause, f"line {error.line or form.line}") from None
        except InputError as error:
            raise InputError(file, str(error), f"line {form.line}") from None
    return True


def _carry_out(form: Any) -> None:
    if form[0] in DEFINITIONS or form[0] in ("defvar", "defparameter", "add-act-r-command", "declare-buffer-usage"):
        return
    name, arguments = ("p", form[1:]) if form[0] in ("p", "define-p") else command_and_arguments(form, {})
    runner = _RUNNERS.get(name)
    runner(*arguments) if runner else connection.host.call(name, *arguments)


load_act_r_code = load_act_r_model


def reset() -> bool:
    connection.reset()
    return True


def reload(compile: bool = False) -> bool:
    return connection.path is not None and load_act_r_model(connection.path)


def clear_all() -> None:
    connection.start(None)


def current_model() -> str | None:
    return outward(connection.host.model.name) if connection.has_model else None


def mp_models() -> list[str] | None:
    return [outward(connection.host.model.name)] if connection.has_model else None


def set_current_model(name: str) -> None:
    if name.upper() != current_model():
        connection.warn(f"{name} is not the model that is loaded")


def _run(limit: int, is_full: bool, events: int = 0) -> list[Any]:
    host = connection.host
    start, counted = host.now, host.event_count
    host.signal("run-start", start)
    outcome = host.advance(limit, False, events)
    if is_full and outcome == k.OUT_OF_EVENTS:
        outcome = host.idle_until(limit)
    if host.tracing:
        host.trace_ending(outcome)
    host.signal("run-stop", end := host.now)
    return [(end - start) / 1000, host.event_count - counted, outcome == k.STOPPED or None]


def run(time: float, real_time: Any = False) -> list[Any]:
    """The seconds that passed, the number of events, and whether a break ended the run. It is never in real time."""
    return _run(connection.host.now + duration(time), False)


def run_full_time(time: float, real_time: Any = False) -> list[Any]:
    return _run(connection.host.now + duration(time), True)


def run_until_time(time: float, real_time: Any = False) -> list[Any]:
    return _run(max(connection.host.now, duration(time)), True)


def run_n_events(event_count: int, real_time: Any = False) -> list[Any]:
    return _run(k.NEVER, False, event_count) if event_count > 0 else [0.0, 0, None]


def run_until_condition(condition: str | Callable[[int], Any], real_time: Any = False) -> list[Any]:
    """The condition gets the time of the next event, in milliseconds, before each event."""
    host, test = connection.host, condition if callable(condition) else partial(call_command, condition)
    start, counted, outcome = host.now, host.event_count, k.BREATHING
    while outcome == k.BREATHING and not (host.next_time is not None and test(host.next_time)):
        outcome = host.advance(k.NEVER, False, 1)
    host.trace_ending(outcome)
    return [(host.now - start) / 1000, host.event_count - counted, outcome == k.STOPPED or None]


def running() -> bool:
    return connection.has_model and connection.host.is_running


def process_events() -> None:
    time.sleep(0)


def get_time(model_time: Any = True) -> int:
    return connection.host.now if model_time else round(time.monotonic() * 1000)


def mp_time() -> float:
    return connection.host.now / 1000


def mp_time_ms() -> int:
    return connection.host.now


def _chance() -> RandomSource:
    """Lisp has random numbers before it has a model."""
    return connection.host.random if connection.has_model else _spare_session().host.random


@cache
def _spare_session() -> Session:
    return Session(Model("none"), seed=secrets.randbits(64))


def random(value: float) -> float:
    return _chance().below(value)


def permute_list(items: Sequence[Any]) -> list[Any]:
    return _chance().permuted(items)


def add_command(name: str, function: Callable[..., Any] | None = None, *ignored: Any, **also_ignored: Any) -> bool:
    """Without a function, it is a signal for monitors. Documentation and the options for a server have no use here."""
    connection.functions[name] = function or (lambda *arguments: None)
    connection.commands.add(name, connection.served(connection.functions[name]))
    return True


def remove_command(name: str) -> bool:
    if is_known := connection.functions.pop(name, None) is not None:
        connection.commands.remove(name)
    return is_known


def monitor_command(original: str, monitor: str, before: bool = False) -> str | None:
    if monitor not in connection.functions:
        connection.warn(f"Command {monitor} does not exist, so it cannot monitor {original}")
        return None
    connection.commands.monitor(original, monitor, before)
    if original == "trigger-reward" and connection.has_model:
        connection.host.hooks.listen()
    return monitor


def remove_command_monitor(original: str, monitor: str) -> bool:
    connection.commands.unmonitor(original, monitor)
    return True


def call_command(command: str, *parameters: Any) -> Any:
    """Any of ACT-R's commands that the engine has, or one of your own."""
    if command in _RUNNERS and command not in connection.functions:
        result = _RUNNERS[command](*parameters)
        return result[0] if isinstance(result, list) else result
    if command not in connection.functions and not connection.host.caller.find(command):
        raise InputError(f"command {command}", "it is not supported, and you have added none of this name")
    return connection.call(command, *parameters)


def _schedule(command: str, when: list[Any], action: Any, params: Any, **options: Any) -> Any:
    """The parameters reach a function of the user's as they are."""
    if not (connection.has_model and (callable(action) or connection.host.caller.find(action))):
        connection.warn(f"Can't schedule {action}, because no model is loaded or no command has this name")
        return None
    arguments, test = list(params or ()), options.pop("precondition")

    def act() -> None:
        if not test or call_command(test, *arguments):
            action(*arguments) if callable(action) else call_command(action, *arguments)

    shown = (
        " ".join(map(_shown, [getattr(action, "__name__", action), *arguments])) if connection.host.tracing else "event"
    )
    options["details"] = options["details"] or shown
    return connection.call(command, *when, act, [[name, value] for name, value in options.items()])


def _shown(value: Any) -> str:
    return "(" + " ".join(map(_shown, value)) + ")" if isinstance(value, list | tuple) else str(value or "NIL")


def schedule_event_relative(
    time_delay: float,
    action: Any,
    params: Any = None,
    module: str = ":NONE",
    priority: Any = 0,
    maintenance: bool = False,
    destination: Any = None,
    details: str | None = None,
    output: Any = True,
    time_in_ms: bool = False,
    precondition: str | None = None,
) -> Any:
    options = {"module": module, "priority": priority, "maintenance": maintenance, "details": details, "output": output}
    return _schedule(
        "schedule-event-relative",
        [time_delay],
        action,
        params,
        time_in_ms=time_in_ms,
        precondition=precondition,
        **options,
    )


def schedule_event(time: float, action: Any, *arguments: Any, **options: Any) -> Any:
    """As `schedule_event_relative`, at a time on the model's clock."""
    in_ms = options.get("time_in_ms") or any(arguments[7:8])
    delay = max(0, time - (mp_time_ms() if in_ms else mp_time()))
    return schedule_event_relative(delay, action, *arguments, **options)


def schedule_event_now(action: Any, *arguments: Any, **options: Any) -> Any:
    return schedule_event_relative(0, action, *arguments, **options)


# Their names in older versions of actr.py.
schedule_simple_event, schedule_simple_event_now = schedule_event, schedule_event_now
schedule_simple_event_relative = schedule_event_relative


def schedule_break_relative(
    time_delay: float, time_in_ms: bool = False, priority: Any = ":max", details: Any = None
) -> Any:
    return connection.call("schedule-break-relative", time_delay, ":time-in-ms", time_in_ms, ":priority", priority)


def mp_show_queue(indicate_traced: bool = False) -> Any:
    return connection.call("mp-show-queue")


def get_parameter_value(param: str) -> Any:
    return connection.call("get-parameter-value", param)


def set_parameter_value(param: str, value: Any) -> Any:
    """A hook takes the name of a command, or a function. A name or a value that is wrong raises InputError."""
    connection.host.call(
        "set-parameter-value", param.lower(), connection.served(value) if callable(value) else inward(value)
    )
    return value


def define_module(name: str | type[Module], buffers: Any = (), params: Any = (), interface: Any = None) -> Any:
    """A `Module` class, or a module made of commands as in the tutorial. Models that are loaded later have it."""
    module = module_from_commands(name, buffers or (), params or (), interface or ()) if isinstance(name, str) else name
    connection.modules[module.name] = module
    return module.name.upper()


def undefine_module(name: str) -> bool:
    return connection.modules.pop(name.lower(), None) is not None


_RUNNERS: dict[str, Callable[..., Any]] = {
    function.__name__.replace("_", "-"): function
    for function in (run, run_full_time, run_until_time, run_n_events, reset, reload, clear_all, load_act_r_model)
}

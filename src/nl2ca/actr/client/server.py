"""What `actr.py` has for reaching a server and its Environment. Here there is neither."""

import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from nl2ca.actr.client import control
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath


class LocalServer:
    """For experiments that call `actr.current_connection` themselves."""

    evaluate_single = staticmethod(control.call_command)
    add_command, remove_command = staticmethod(control.add_command), staticmethod(control.remove_command)
    monitor_command = staticmethod(control.monitor_command)
    remove_command_monitor = staticmethod(control.remove_command_monitor)

    def evaluate(self, command: str, *parameters: Any) -> list[Any]:
        return [control.call_command(command, *parameters)]


current_connection = LocalServer()


def start(host: str | None = None, port: int | None = None) -> LocalServer:
    return current_connection


def stop() -> None:
    """Nothing was opened."""


def import_from_path(fullpath: StrPath, reload: bool = False) -> ModuleType:
    path = Path(fullpath)
    sys.path.insert(0, str(path.parent))
    try:
        is_stale = reload and path.stem in sys.modules
        return importlib.reload(sys.modules[path.stem]) if is_stale else importlib.import_module(path.stem)
    finally:
        sys.path.remove(str(path.parent))


_HISTORY = "no history is recorded; collect what you need with a hook or a monitor"
_ACTIVATIONS = "no activation is saved; set :act for a trace of them, or ask sdp"
_PARAMETERS = "the manual lists the modules and their parameters"
UNSUPPORTED = {
    **dict.fromkeys(("get_history_data", "history_data_available", "process_history_data"), _HISTORY),
    **dict.fromkeys(("save_history_data", "predict_bold_response"), _HISTORY),
    **dict.fromkeys(("saved_activation_history", "print_activation_trace"), _ACTIVATIONS),
    "print_chunk_activation_trace": _ACTIVATIONS,
    **dict.fromkeys(("sorted_module_names", "modules_parameters", "modules_with_parameters"), _PARAMETERS),
    "printed_parameter_details": _PARAMETERS,
    **dict.fromkeys(("get_system_parameter_value", "set_system_parameter_value"), "there are no system parameters"),
    **dict.fromkeys(("pbreak", "punbreak"), "put !stop! in the production"),
    **dict.fromkeys(("env_loader", "env_loader_no_path"), "there is no Environment; import the file"),
    "schedule_event_after_module": "schedule the event from a hook or a monitor",
}


def refusing(name: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: Any, **options: Any) -> NoReturn:
        raise InputError(name, f"it is not supported: {UNSUPPORTED[name]}")

    return refuse

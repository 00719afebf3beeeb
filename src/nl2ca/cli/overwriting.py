"""The option --overwrite, which every command that writes files gets."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from nl2ca.support.outputs import guarding

Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace what is there, even if another job or you made it.")
]

_OUTPUTS = ("out", "plot", "figure", "events", "timeline")
_NEVER_REPLACING = ("init", "scenario", "share", "record")  # they need a new name, or add to a file


def sparing_files(command: Callable[..., None]) -> Callable[..., None]:
    """The command, which replaces only what the same job wrote before. A job is a command with its inputs."""
    signature = inspect.signature(command)
    outputs = [name for name in _OUTPUTS if name in signature.parameters]
    if not outputs or "overwrite" in signature.parameters or command.__name__ in _NEVER_REPLACING:
        return command

    @wraps(command)
    def guarded(overwrite: bool = False, **arguments: Any) -> None:
        places = {name: arguments[name] for name in outputs if isinstance(arguments[name], Path)}
        inputs = [_named(value) for name, value in arguments.items() if name not in (*outputs, "scheduler")]
        with guarding(places.values(), ascii([command.__name__, *filter(None, inputs)]), overwrite) as guard:
            for name, place in places.items():
                if place != signature.parameters[name].default:  # a default may go unused
                    guard.check(place)
            command(**arguments)

    option = inspect.Parameter("overwrite", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=Overwrite)
    guarded.__signature__ = signature.replace(parameters=[*signature.parameters.values(), option])  # type: ignore[attr-defined]
    guarded.__annotations__ = command.__annotations__ | {"overwrite": Overwrite}
    return guarded


def _named(value: Any) -> Any:
    """Files and names make a job what it is. Counts, seeds and switches do not."""
    if isinstance(value, list):
        return [_named(each) for each in value]
    return str(value.resolve()) if isinstance(value, Path) else value if isinstance(value, str) else None

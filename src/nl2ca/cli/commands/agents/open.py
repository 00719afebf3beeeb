"""`nl2ca open`."""

from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.errors import InputError


def open(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[AGENT]", help="An agent's folder, or an empty one for a new agent. Default: ./agent."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Read, correct and refit an agent in your browser."""
    if folder and not folder.is_dir():
        raise InputError(folder, "there is no such folder; to make a new agent, name an empty folder or none")
    nl2ca.open_workbench(folder or Path("." if Path("agent.json").exists() else "agent"), browser=browser)

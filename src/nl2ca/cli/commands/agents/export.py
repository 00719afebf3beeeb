"""The command that writes an agent as a model file."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.options import AgentFolder, note


class Format(StrEnum):
    PYACTR = "pyactr"
    ACTR = "actr"


def export(
    agent: AgentFolder,
    to: Annotated[Format, typer.Option(help="A Python file for pyactr, or a model for Lisp ACT-R.")],
    out: Annotated[Path, typer.Option(help="The file to write.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file even if it was edited.")] = False,
    participant: Annotated[str | None, typer.Option(help="Use this person's own utilities.")] = None,
    quotations: Annotated[bool, typer.Option(help="Put each rule's quotations in its comment.")] = True,
) -> None:
    """Write an agent as a model that runs without nl2ca."""
    loaded = nl2ca.load_agent(agent)
    if participant is not None:
        population, loaded = loaded.rules, loaded.for_participant(participant)
        if loaded.rules == population:
            note(f"The agent has no utilities of {participant!r}'s own, so this is the population's model.")
    nl2ca.export(loaded if quotations else nl2ca.without_quotations(loaded), to.value, out, overwrite=overwrite)
    note(f"Wrote {out}")

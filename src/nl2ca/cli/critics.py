"""The options of the Critic Tree, which every command that reads text shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import nl2ca
from nl2ca.cli.options import note

if TYPE_CHECKING:
    from nl2ca import Servers

Llm = Annotated[
    str | None,
    typer.Option("--llm", metavar="MODEL@URL|FILE", help="Send the text to this server, or to those in a file."),
]
Critics = Annotated[int, typer.Option("--critics", help="LLM critics for each formula. 0 turns off all critics.")]
Depth = Annotated[int, typer.Option("--depth", help="How many times a formula may be revised in a row.")]
Preferences = Annotated[list[str] | None, typer.Option("--prefer", help="A wish for the LLMs to enforce. Repeatable.")]
Translator = Annotated[Path | None, typer.Option("--translator", help="A folder from `nl2ca finetune`.")]
Mode = Annotated[
    Literal["literal", "supply"], typer.Option("--mode", help="`supply` lets the LLM add conditions left unsaid.")
]


@contextmanager
def connected(llm: str | None) -> Iterator["Servers | None"]:
    """Says what was spent, even after a failure."""
    servers = None if llm is None else nl2ca.connect(llm)
    try:
        yield servers
    finally:
        for model, counts in servers.usage.items() if servers else ():
            note(f"{model}: " + ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in counts.items()))

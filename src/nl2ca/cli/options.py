"""Arguments and output that several commands share."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from nl2ca.errors import InputError

_STEERING = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

AgentFolder = Annotated[Path, typer.Argument(metavar="AGENT", help="The agent's folder.")]
TableFile = Annotated[Path, typer.Argument(metavar="TABLE", help="A table with a column for each variable.")]
DomainFile = Annotated[Path, typer.Option("--domain", help="The domain file.")]
OutFolder = Annotated[Path, typer.Option("--out", help="The folder to write the agent to.")]
ModelFolder = Annotated[Path | None, typer.Option("--model", help="Weights from `nl2ca train` or `nl2ca adapt`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int, typer.Option("--seed", min=0, help="The seed of all randomness.")]
Discover = Annotated[int, typer.Option("--discover", min=0, metavar="N", help="Add up to N rules from the data.")]
Folds = Annotated[int, typer.Option("--folds", min=0, help="Folds of cross-validation; 0 skips it.")]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Send the work, with its data, to this Dask cluster."),
]
Text = Annotated[str | None, typer.Argument(metavar="TEXT", help="One text. For many, use --input.")]
NewFile = Annotated[Path | None, typer.Option("--out", metavar="FILE", help="A new file. Default: standard output.")]
InputLines = Annotated[Path | None, typer.Option("--input", help="JSON lines, each with `id` and `text`.")]


def say(*lines: object) -> None:
    print(*map(harmless, lines), sep="\n")


def note(message: str) -> None:
    print(harmless(message), file=sys.stderr)


def harmless(text: object) -> str:
    """With any character that could steer a terminal spelled out."""
    return _STEERING.sub(lambda found: ascii(found[0])[1:-1], str(text))


def print_json(data: Any, indent: int | None = None) -> None:
    print(json.dumps(data, indent=indent), flush=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Plain columns, which never wrap or cut a user's text."""
    lines = [[f"{c:.3f}" if isinstance(c, float) else harmless(c) for c in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def texts_to_read(text: str | None, path: Path | None) -> list[tuple[Any, str]]:
    """The ids and texts that a command was given, either way."""
    from pydantic import BaseModel

    from nl2ca.support.documents import read_json_lines

    class Row(BaseModel):
        id: Any = None
        text: str

    if text is not None and path is None:
        if Path(text).suffix and os.path.isfile(text):  # noqa: PTH113 (Path.is_file raises on a long text)
            raise InputError(text, "this is a file, and TEXT is the words themselves; give JSON lines with --input")
        return [(None, text)]
    if text is not None or path is None:
        raise InputError("TEXT", "give either a text or --input FILE")
    return [
        (number if row.id is None else row.id, row.text) for number, row in enumerate(read_json_lines(path, Row), 1)
    ]

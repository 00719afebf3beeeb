"""`nl2ca init`."""

from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.options import NewFile, note, say
from nl2ca.support.files import check_new_file, write_text


def init(
    table: Annotated[
        Path, typer.Argument(metavar="TABLE", help="A behavior table: CSV, TSV, Excel, Parquet, or a folder.")
    ],
    decision: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A column of choices; repeat for several. Default: a guess."),
    ] = None,
    out: NewFile = None,
) -> None:
    """Draft a domain file from a behavior table."""
    check_new_file(out)
    text = nl2ca.draft_domain(table, decision or ())
    if out:
        write_text(out, text)
        for line in text.splitlines():
            if line.startswith("# ") and " is left out: " in line:
                note(line.removeprefix("# "))
        note(f"Wrote {out}. Its comments say what to check.")
    else:
        say(text.rstrip())

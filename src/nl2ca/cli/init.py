"""`nl2ca init`."""

from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.errors import InputError
from nl2ca.files import write_text


def init(
    table: Annotated[Path, typer.Argument(help="A behavior table: CSV, TSV, Excel or Parquet.")],
    decision: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A column of choices; repeat for several. Default: a guess."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file. Default: standard output.")] = None,
) -> None:
    """Draft a domain file from a behavior table."""
    if out and out.exists():
        raise InputError(out, "this file exists already; choose another name or delete it")
    text = nl2ca.draft_domain(table, decision or ())
    if out:
        write_text(out, text)
        typer.echo(f"Wrote {out}. Its comments say what to check.", err=True)
    else:
        typer.echo(text, nl=False)

"""Commands that read single texts."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import nl2ca
from nl2ca.cli.critics import Critics, Depth, Llm, Mode, Preferences, Translator, connected
from nl2ca.cli.options import (
    AsJson,
    DomainFile,
    InputLines,
    ModelFolder,
    Scheduler,
    Seed,
    Text,
    note,
    print_json,
    say,
    texts_to_read,
)
from nl2ca.errors import InputError
from nl2ca.support.files import unfinished, write_text

if TYPE_CHECKING:
    from nl2ca.support.workers.kept import Kept

OutFile = Annotated[Path | None, typer.Option("--out", help="Write the results to this file, once all are there.")]


def extract(
    domain: DomainFile,
    text: Text = None,
    path: InputLines = None,
    as_json: AsJson = False,
    model: ModelFolder = None,
    llm: Llm = None,
    mode: Mode = "literal",
    critics: Critics = 2,
    depth: Depth = 2,
    preferences: Preferences = None,
    translator: Translator = None,
    seed: Seed = 0,
    out: OutFile = None,
    scheduler: Scheduler = None,
) -> None:
    """Turn statements into rules."""
    rows = texts_to_read(text, path)
    options = {"critics": critics, "depth": depth, "preferences": preferences, "translator": translator, "seed": seed}
    with connected(llm) as servers, _resumable("extract", path, out) as keep:
        results = nl2ca.extract_each(
            (text for _, text in rows),
            domain,
            model=model,
            llm=servers,
            mode=mode,
            scheduler=scheduler,
            keep=keep,
            **options,
        )
        for (key, _), found in zip(rows, results, strict=True):
            if as_json:
                print_json({"id": key, **found.to_json()})
                continue
            heading = [str(part) for part in (key, found.outcome, found.reason or found.ltl) if part not in (None, "")]
            rules = [f"{rule}{' (supplied)' * (rule.origin == 'supplied')}" for rule in found.rules]
            say("\n  ".join([": ".join(heading), *rules]))


def translate(
    text: Text = None,
    path: InputLines = None,
    as_json: AsJson = False,
    vocabulary: Annotated[str, typer.Option(metavar="NAME,NAME", help="The only propositions allowed.")] = "",
    model: ModelFolder = None,
    llm: Llm = None,
    critics: Critics = 2,
    depth: Depth = 2,
    preferences: Preferences = None,
    translator: Translator = None,
    seed: Seed = 0,
    out: OutFile = None,
    scheduler: Scheduler = None,
) -> None:
    """Turn English into LTL."""
    rows, names = texts_to_read(text, path), [name.strip() for name in vocabulary.split(",") if name.strip()]
    options = {"critics": critics, "depth": depth, "preferences": preferences, "translator": translator, "seed": seed}
    with connected(llm) as servers, _resumable("translate", path, out) as keep:
        results = nl2ca.translate_each(
            (text for _, text in rows),
            model=model,
            llm=servers,
            vocabulary=names,
            scheduler=scheduler,
            keep=keep,
            **options,
        )
        for (key, _), found in zip(rows, results, strict=True):
            if as_json:
                print_json({"id": key, **found.to_json()})
                continue
            if not (path or found.ltl):
                raise InputError("TEXT", found.flag)
            start = f"{key}: " if path else ""
            say(f"{start}{found.ltl or ''}")
            if found.flag:
                note(f"{start}Flagged: {found.flag}")


@contextmanager
def _resumable(command: str, source: Path | None, out: Path | None) -> Iterator["Kept"]:
    """Finished rows are kept beside the output, or if that is printed, beside the input."""
    from nl2ca.support.workers.kept import keeping

    if source and out and out.exists() and out.samefile(source):
        raise InputError(out, "it is the input, and would be overwritten; choose another file")
    beside = out or (source.resolve() if source and source.is_file() else None)
    with keeping(source and beside and unfinished(beside.parent, f"{beside.name}.{command}")) as kept:
        with redirect_stdout(printed := StringIO()) if out else nullcontext():
            yield kept
        if out:
            write_text(out, printed.getvalue())
        sys.stdout.flush()  # a full disk must show before the rows are let go

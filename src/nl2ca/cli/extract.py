"""Commands that read single texts."""

from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.critics import Critics, Depth, Llm, Mode, Preferences, Translator, connected
from nl2ca.cli.options import AsJson, DomainFile, InputLines, ModelFolder, Seed, Text, note, print_json, texts_to_read
from nl2ca.errors import InputError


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
) -> None:
    """Turn statements into rules."""
    rows = texts_to_read(text, path)
    options = {"critics": critics, "depth": depth, "preferences": preferences, "translator": translator, "seed": seed}
    with connected(llm) as servers:
        results = nl2ca.extract_each((text for _, text in rows), domain, model=model, llm=servers, mode=mode, **options)
        for (key, _), found in zip(rows, results, strict=True):
            if as_json:
                print_json({"id": key, **found.to_json()})
                continue
            heading = [str(part) for part in (key, found.outcome, found.reason or found.ltl) if part not in (None, "")]
            rules = [f"{rule}{' (supplied)' * (rule.origin == 'supplied')}" for rule in found.rules]
            print(": ".join(heading), *rules, sep="\n  ")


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
) -> None:
    """Turn English into LTL."""
    rows, names = texts_to_read(text, path), [name.strip() for name in vocabulary.split(",") if name.strip()]
    options = {"critics": critics, "depth": depth, "preferences": preferences, "translator": translator, "seed": seed}
    with connected(llm) as servers:
        results = nl2ca.translate_each(
            (text for _, text in rows), model=model, llm=servers, vocabulary=names, **options
        )
        for (key, _), found in zip(rows, results, strict=True):
            if as_json:
                print_json({"id": key, **found.to_json()})
                continue
            if not (path or found.ltl):
                raise InputError("TEXT", found.flag)
            start = f"{key}: " if path else ""
            print(f"{start}{found.ltl or ''}")
            if found.flag:
                note(f"{start}Flagged: {found.flag}")

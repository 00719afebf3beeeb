"""Span-labelled statements: YAML documents that each hold a domain and lines of `kind :: text :: logic`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nl2ca.agent.propositions import Action, Proposition, parse_proposition
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain
from nl2ca.errors import InputError
from nl2ca.language.embedded.notation import Role, Span
from nl2ca.language.extraction.formulas import rules_or_none
from nl2ca.logic import Formula, apply, atom, join, parse_ltl
from nl2ca.support.documents import parse_yaml, validate
from nl2ca.support.files import read_text

PHRASE = "lone phrase"  # the kind that teaches only what words mean, since it is no sentence

_SPAN = re.compile(r"\[([^\[\]]+)\]\(([^()]+)\)")


@dataclass(frozen=True)
class Labelled:
    """The formula's propositions are the spans' numbers, from 1. A meaning of None is outside the domain."""

    domain: Domain
    kind: str
    text: str
    spans: tuple[Span, ...] = ()
    meanings: tuple[Proposition | None, ...] = ()
    formula: Formula | None = None

    def rules(self) -> list[Rule]:
        """None for a statement with an unknown phrase, or one that no rule can express."""
        if not self.formula or not all(self.meanings):
            return []
        return rules_or_none(self.formula.substitute(lambda name: atom(str(self.meanings[int(name) - 1]))), self.domain)


def read_corpus(path: Path) -> list[Labelled]:
    """One file, or all in a folder."""
    statements: list[Labelled] = []
    for file, domain, key, lines in documents(path, ["statements", "phrases"]):
        for line in lines:
            try:
                statements += _parse_phrases(line, domain) if key == "phrases" else [_parse(line, domain)]
            except ValueError as error:
                raise InputError(file, str(error), f"statement {line[:60]!r}") from None
    if not statements:
        raise InputError(path, "it holds no labelled statements")
    return statements


def yaml_documents(path: Path) -> Iterator[tuple[Path, Any]]:
    for file in sorted(path.glob("*.yaml")) if path.is_dir() else [path]:
        for text in filter(str.strip, re.split(r"(?m)^---\s*$", read_text(file))):
            yield file, parse_yaml(text, file)


def documents(path: Path, keys: Sequence[str]) -> Iterator[tuple[Path, Domain, str, list[str]]]:
    """Each document's file and domain, which of the keys it has, and the lines under that key."""
    for file, document in yaml_documents(path):
        key = next((key for key in keys if isinstance(document, dict) and isinstance(document.get(key), str)), None)
        if key is None:
            raise InputError(file, f"each document needs `{keys[0]}: |` and then a statement a line")
        lines = list(filter(str.strip, document.pop(key).splitlines()))
        yield file, validate(Domain, document, f"{file} ({document.get('name')})"), key, lines


def split_spans(marked: str) -> tuple[str, list[tuple[int, int]], tuple[str, ...]]:
    """The plain text, and the place and the label of each `[words](label)` in it."""
    text, *rest = _SPAN.split(marked)
    places = []
    for words, after in zip(rest[::3], rest[2::3], strict=True):
        places.append((len(text), len(text) + len(words)))
        text += words + after
    return text, places, tuple(rest[1::3])


def _parse_phrases(line: str, domain: Domain) -> Iterator[Labelled]:
    """Each phrase is set after the word that would most often come before it."""
    label, found, phrases = line.partition(" :: ")
    if not found:
        raise ValueError("expected `label :: phrase | phrase`")
    meaning, role = _label(label.strip(), domain)
    lead = "I " if role == "action" else "If "
    for phrase in filter(None, map(str.strip, phrases.split("|"))):
        yield Labelled(domain, PHRASE, lead + phrase, (Span(len(lead), len(lead + phrase), role),), (meaning,))


def _label(label: str, domain: Domain) -> tuple[Proposition | None, Role]:
    meaning = None if label in ("?condition", "?action") else parse_proposition(label, domain)
    return meaning, "action" if label == "?action" or isinstance(meaning, Action) else "condition"


def _parse(line: str, domain: Domain) -> Labelled:
    if line.count(" :: ") != 2:
        raise ValueError("expected `kind :: text :: logic`")
    kind, marked, logic = (part.strip() for part in line.split(" :: "))
    text, places, labels = split_spans(marked)
    labelled = [_label(label, domain) for label in labels]
    spans = [Span(*place, role) for place, (_, role) in zip(places, labelled, strict=True)]
    meanings = [meaning for meaning, _ in labelled]
    formula = None if logic == "none" else join("&", [apply("G", parse_ltl(rule)) for rule in logic.split(";")])
    if set(formula.atoms() if formula else ()) != {str(number + 1) for number in range(len(spans))}:
        raise ValueError("the logic must use every span, and only those")
    return Labelled(domain, kind, text, tuple(spans), tuple(meanings), formula)

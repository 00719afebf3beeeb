"""Files of marked reports and of phrases: YAML documents, each with a domain. See corpus/README.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nl2ca.agent.propositions import Condition, parse_preference, parse_proposition
from nl2ca.domain import Domain
from nl2ca.errors import InputError
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.options import Meaning
from nl2ca.language.reports.clauses import cue
from nl2ca.language.training.corpus import documents, split_spans
from nl2ca.language.training.reports.marked import Marked, mark


@dataclass(frozen=True)
class Written:
    domain: Domain
    report: Marked
    meanings: tuple[frozenset[Meaning], ...]  # of each span. An attribute that did not matter has both directions


def read_written(folder: Path) -> Iterator[Written]:
    for file, domain, key, lines in documents(folder, ["reports", "phrases"]):
        for line in lines:
            try:
                yield from _phrases(line, domain) if key == "phrases" else [_report(line, domain)]
            except ValueError as error:
                raise InputError(file, str(error), f"report {line[:60]!r}") from None


def _report(line: str, domain: Domain) -> Written:
    marked, _, logic = line.rpartition(" :: ")
    text, places, labels = split_spans(marked)
    return Written(domain, mark(text, cue(domain), places, logic), tuple(_meant(label, domain) for label in labels))


def _phrases(line: str, domain: Domain) -> Iterator[Written]:
    label, _, phrases = line.partition(" :: ")
    meant = _meant(label, domain)
    tests = label == "?condition" or any(isinstance(meaning, Condition) for meaning in meant)
    for phrase in map(str.strip, phrases.split("|")):
        yield Written(domain, Marked(phrase, "", (Span(0, len(phrase), "condition" if tests else "action"),)), (meant,))


def _meant(label: str, domain: Domain) -> frozenset[Meaning]:
    if label.startswith("?"):
        return frozenset()
    if label in domain.attributes:
        return _meant(f"more {label}", domain) | _meant(f"less {label}", domain)
    if label.startswith(("more ", "less ")):
        return frozenset([parse_preference(next(iter(domain.decisions)), label, domain)])
    return frozenset([parse_proposition(label, domain)])

"""Conditions that people keep naming and the domain lacks: hints at variables to add."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from nl2ca.agent.agent import Agent
from nl2ca.domain import Domain
from nl2ca.report.links import Entry, Sheet

_FUNCTION_WORDS = frozenset(
    """about after again all also and any anyone anything are aren been before being bit but came can come comes
    coming could did didn does doesn doing don down each else enough even ever feel feels felt few for from get gets
    getting going gone got had has hasn have haven having her here him his how into isn its just keep kept like little
    look looks lot lots made make many more most much not now off once one ones only onto other our out over own pretty
    quite really same see seem seemed seems she should some somebody someone something start started starts still such
    than that the their them then there these they thing things think this those time times too unless until very was
    wasn way were what when whenever where which while who will with would you your""".split()
)


@dataclass(frozen=True)
class Unknown:
    """Conditions that share `word`. `wordings` holds the first statement for each way of saying it."""

    word: str
    statements: int
    transcripts: int
    wordings: list[tuple[str, Entry]]


def unknowns_of(agent: Agent) -> list[Unknown]:
    """It links no statement to its rules, which would take most of the time in a large study."""
    sheets = (Sheet(document, "", document.file) for document in agent.documents)
    entries = [
        Entry(said, "", sheet, ())
        for sheet in sheets
        for said in sheet.document.statements
        if any(phrase.meaning is None for phrase in said.phrases)
    ]
    return recurring_unknowns(entries, agent.domain)


def recurring_unknowns(entries: Sequence[Entry], domain: Domain) -> list[Unknown]:
    """Wordings seldom repeat, so each is filed under its most common word that the domain does not use."""
    known = _stems(" ".join(f"{name} {variable.means}" for name, variable in domain.variables.items()))
    found = [
        (text, entry, {stem: word for stem, word in _stems(text).items() if stem not in known} or {text: text})
        for entry in entries
        if entry.statement.review not in ("correct", "reject")
        for text in _unknown_conditions(entry)
        if _stems(text)
    ]
    frequency = Counter(stem for _, _, stems in found for stem in stems)
    groups = defaultdict(list)
    for text, entry, stems in found:
        stem = max(stems, key=lambda stem: (frequency[stem], stem))
        groups[stem].append((stems[stem], text, entry))
    unknowns = [unknown for unknown in map(_summary, groups.values()) if unknown.statements > 1]
    return sorted(unknowns, key=lambda unknown: (-unknown.transcripts, -unknown.statements, unknown.word))


def _unknown_conditions(entry: Entry) -> list[str]:
    found = []
    for phrase in entry.statement.phrases:
        if phrase.role == "condition" and phrase.meaning is None:
            words = entry.sheet.document.text[phrase.start : phrase.end]
            if not re.fullmatch(r"[\w ,'’]*", words):  # stripping a whole transcript of its markup is slow
                words = entry.sheet.page.words[phrase.start : phrase.end]
            found.append(" ".join(words.lower().split()))
    return found


@lru_cache(50_000)
def _stems(text: str) -> dict[str, str]:
    words = [word for word in re.findall(r"[^\W\d_]{3,}", text.lower()) if word not in _FUNCTION_WORDS]
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|e|y|(?<!s)s)$", "", word): word for word in words}


def _summary(group: list[tuple[str, str, Entry]]) -> Unknown:
    first: dict[str, Entry] = {}
    for _, text, entry in group:
        first.setdefault(text, entry)
    return Unknown(
        word=min((word for word, _, _ in group), key=len),
        statements=len({entry for _, _, entry in group}),
        transcripts=len({entry.sheet for _, _, entry in group}),
        wordings=list(first.items()),
    )

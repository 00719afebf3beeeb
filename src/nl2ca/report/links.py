"""Which statement gave which rule, looked up from either side."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PureWindowsPath

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Document, Statement
from nl2ca.agent.rules import Rule, Source
from nl2ca.transcripts.markup import Page, strip_markup


@dataclass(frozen=True, eq=False)
class Card:
    """A rule, with the statements that gave it, the surest reading first. `label` is its short name in this report."""

    rule: Rule
    id: str
    label: str
    entries: list["Entry"] = field(default_factory=list, repr=False)

    @property
    def unlinked(self) -> list[Source]:
        """Quotations whose transcript the agent does not hold."""
        linked = {_place(entry.sheet.document, entry.statement) for entry in self.entries}
        return [source for source in self.rule.sources if _place(source, source) not in linked]


@dataclass(frozen=True, eq=False)
class Sheet:
    """A transcript, with its statements."""

    document: Document
    anchor: str
    file: str
    entries: list["Entry"] = field(default_factory=list, repr=False)

    @property
    def name(self) -> str:
        return self.document.participant or self.file

    @cached_property
    def page(self) -> Page:
        return strip_markup(self.document.text)


@dataclass(frozen=True, eq=False)
class Entry:
    """A statement, with those of its rules that the agent still has, edited or not."""

    statement: Statement
    anchor: str
    sheet: Sheet
    cards: tuple[Card, ...]

    @property
    def lost_a_rule(self) -> bool:
        return len(self.cards) < len(self.statement.rules)


def cross_reference(agent: Agent) -> tuple[list[Card], list[Sheet]]:
    cards = _cards(agent)
    by_id = {card.id: card for card in cards}
    # An edited rule has a new id, which no statement names, but it keeps its quotations.
    by_place = defaultdict(list)
    for card in cards:
        for source in card.rule.sources:
            by_place[_place(source, source)].append(card)
    files = _short_names(document.file for document in agent.documents)
    sheets = [Sheet(document, f"t{n}", files[document.file]) for n, document in enumerate(agent.documents, 1)]
    for sheet in sheets:
        for n, statement in enumerate(sheet.document.statements, 1):
            named = [by_id[rule] for rule in statement.rules if rule in by_id]
            given = tuple(dict.fromkeys(named + by_place.get(_place(sheet.document, statement), [])))
            sheet.entries.append(entry := Entry(statement, f"{sheet.anchor}-s{n}", sheet, given))
            for card in given:
                card.entries.append(entry)
    for card in cards:
        card.entries.sort(key=lambda entry: -(entry.statement.confidence or 0))
    return cards, sheets


def _cards(agent: Agent) -> list[Card]:
    """Decision by decision, the rules said most often first. Fallbacks come last, and are numbered apart."""
    decisions = list(agent.domain.decisions)
    rules = sorted(agent.rules, key=lambda rule: (decisions.index(rule.action.decision), -len(rule.sources)))
    stated = [rule for rule in rules if rule.origin != "fallback"]
    fallbacks = [rule for rule in rules if rule.origin == "fallback"]
    return [
        Card(rule, rule.id, f"{letter}{n}")
        for letter, group in (("R", stated), ("F", fallbacks))
        for n, rule in enumerate(group, 1)
    ]


def _place(owner: Document | Source, words: Statement | Source) -> tuple[str, str | None, int, str]:
    return owner.file, owner.participant, words.start, words.text


def _short_names(files: Iterable[str]) -> dict[str, str]:
    """Without the folders that they share, since a report is passed on and a full path names its author."""
    paths = {file: PureWindowsPath(file).parts for file in files}
    for depth in range(1, max(map(len, paths.values()), default=0)):
        names = {file: "/".join(parts[-depth:]) for file, parts in paths.items()}
        if len(set(names.values())) == len(names):
            return names
    return {file: file for file in paths}

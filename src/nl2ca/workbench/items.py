"""A statement as the pages show it, with what can be done to it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Any

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Document
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.queue import Place
from nl2ca.agent.store.review import parse_rule
from nl2ca.report.links import Entry, Sheet
from nl2ca.workbench.desk import seal
from nl2ca.workbench.menus import as_choices


def name_of(document: Document) -> str:
    return document.participant or PureWindowsPath(document.file).name


@dataclass(frozen=True)
class Item:
    agent: Agent
    place: Place

    @cached_property
    def entry(self) -> Entry:
        document = self.agent.documents[self.place[0]]
        sheet = Sheet(document, "", PureWindowsPath(document.file).name)
        return Entry(document.statements[self.place[1]], "", sheet, ())

    @property
    def seal(self) -> str:
        return seal(self.entry.statement)

    @cached_property
    def rules(self) -> list[Rule]:
        found = []
        for form in self.entry.statement.reading:
            with suppress(ValueError):  # the domain file may have changed since
                found.append(parse_rule(form, self.agent.domain))
        return found

    @property
    def choices(self) -> list[dict[str, Any]]:
        return list(map(as_choices, self.rules))

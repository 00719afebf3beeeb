"""Cutting a transcript into plain and highlighted runs of text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from nl2ca.agent.evidence import Phrase
from nl2ca.report.links import Card, Entry, Sheet


@dataclass(frozen=True)
class TextRun:
    text: str
    phrase: Phrase | None = None
    card: Card | None = None


def mark_transcript(sheet: Sheet) -> Iterator[tuple[Entry | None, list[TextRun]]]:
    """The whole text in order: each statement, and with None what lies between two statements."""
    # A phrase can lie outside its statement, in the question that it answers or in a list's lead-in.
    marks = [(phrase, _card_of(phrase, entry)) for entry in sheet.entries for phrase in entry.statement.phrases]
    marks.sort(key=lambda mark: (mark[0].start, mark[1] is None))
    first = 0
    for entry, start, end in _stretches(sheet):
        while first < len(marks) and marks[first][0].end <= start:
            first += 1
        ahead = (marks[i] for i in range(first, len(marks)))
        yield entry, _runs(sheet, start, end, ahead, flowing=entry is not None and sheet.page.subtitles)


def mark_quotation(entry: Entry) -> list[TextRun]:
    return _excerpt(entry, entry.statement.start, entry.statement.end)


def mark_question(entry: Entry) -> list[TextRun]:
    """What the statement answers; unmarked where time stamps or markup hide it from a search."""
    question = entry.statement.question or ""
    start = entry.sheet.document.text.rfind(question, 0, entry.statement.start)
    return _excerpt(entry, start, start + len(question)) if start >= 0 else [TextRun(question)]


def _excerpt(entry: Entry, start: int, end: int) -> list[TextRun]:
    marks = [(phrase, None) for phrase in sorted(entry.statement.phrases, key=lambda phrase: phrase.start)]
    return _runs(entry.sheet, start, end, marks, flowing=True)


def _stretches(sheet: Sheet) -> Iterator[tuple[Entry | None, int, int]]:
    done = 0
    for entry in sorted(sheet.entries, key=lambda entry: entry.statement.start):
        start = max(done, entry.statement.start)
        yield None, done, start
        done = max(start, entry.statement.end)
        yield entry, start, done
    yield None, done, len(sheet.document.text)


def _runs(
    sheet: Sheet, start: int, end: int, marks: Iterable[tuple[Phrase, Card | None]], flowing: bool
) -> list[TextRun]:
    """The marks are in order. Where two overlap, the earlier keeps the shared words."""
    runs = []
    for phrase, card in marks:
        if phrase.start >= end:
            break
        begin, stop = max(start, phrase.start), min(end, phrase.end)
        if begin < stop:
            runs += [
                TextRun(_shown(sheet, start, begin, flowing)),
                TextRun(_shown(sheet, begin, stop, flowing), phrase, card),
            ]
            start = stop
    return [run for run in (*runs, TextRun(_shown(sheet, start, end, flowing))) if run.text]


def _shown(sheet: Sheet, start: int, end: int, flowing: bool) -> str:
    """Letter for letter, but for Markdown's bold marks, and subtitles' cue times, which would cut sentences apart."""
    text = sheet.document.text[start:end]
    if sheet.page.subtitles:
        text = re.sub(r"<v(?:\.[\w.-]+)? ([^<>\n]+)>", "" if flowing else r"\1: ", sheet.page.words[start:end])
        text = re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] and not flowing else " ", text)
        text = text if start else text.lstrip()
    elif sheet.file.lower().endswith((".md", ".markdown")):
        text = text.replace("**", "")
    return re.sub(r"\s+", " ", text) if flowing else text


def _card_of(phrase: Phrase, entry: Entry) -> Card | None:
    """Of a statement's rules, the one that has this phrase, or failing that its variable, as after "unless"."""

    def closeness(card: Card) -> tuple[bool, bool]:
        rule, meaning = card.rule, phrase.meaning or ""
        has_variable = any(meaning.startswith(f"{condition.variable} ") for condition in rule.conditions)
        return meaning in map(str, (rule.action, *rule.conditions)), has_variable

    return entry.cards[0] if len(entry.cards) == 1 else max(entry.cards, key=closeness, default=None)

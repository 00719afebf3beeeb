"""A table as transcripts: one for each person who answered, or one for each recording whose pieces are its rows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from nl2ca.support.files import StrPath
from nl2ca.support.tables import check_rows, read_table
from nl2ca.transcripts.exchanges import find_exchanges
from nl2ca.transcripts.formats.columns import (
    TEXT_TITLES,
    TextColumn,
    find_answers,
    find_ids,
    find_recordings,
    find_speakers,
    is_question,
    text_columns,
)
from nl2ca.transcripts.formats.script import FileText, script
from nl2ca.transcripts.roles import ASKER
from nl2ca.transcripts.sentences import CONDITION

Person = TypeVar("Person")

MAX_ROWS = 2_000_000

_USUAL_TITLES = (*TEXT_TITLES, "participant", "subject", "id", "speaker", "start", "end")  # they show the header row
_OFFSET = re.compile(r"\d[\d.,:\s]*(?:[eE]\+?\d+)?")  # into a recording; a survey has dates
_STATES_SITUATION = re.compile(rf"\b(?:{CONDITION})\b", re.I)


def read_rows(path: StrPath) -> list[FileText]:
    table = read_table(path, _USUAL_TITLES)
    check_rows(path, len(table), MAX_ROWS)
    if not len(table):
        return []
    table = read_table(path, table.header)
    columns = text_columns(table)
    ids = find_ids(columns)
    answers = find_answers(table, columns, ids.cells if ids else list(map(str, range(len(table)))))
    others = [column for column in columns if column not in answers]
    ids = None if ids in answers else ids
    said = ["\n\n".join(filter(None, dict.fromkeys(row))) for row in zip(*(c.texts for c in answers), strict=True)]
    speakers = find_speakers(others, ids, said)
    questions = next((column for column in others if column.asks), None)
    numbers_rows = not ids or (ids.key == "id" and len(set(ids.cells)) == len(said))
    if speakers or (numbers_rows and not questions and _is_recording(others, said)):
        owners = find_recordings(others) if numbers_rows or ids is speakers else ids
        documents = _recordings(path, owners, speakers, said)
    else:
        documents = _answers(path, ids.cells if ids else _first_column_ids(columns[0], answers), questions, answers)
    read = tuple(column.title for column in answers)
    unread = tuple(column.title for column in others if column.is_prose and column not in (questions, speakers))
    return [replace(document, columns=read, unread_columns=unread) for document in documents]


def _is_recording(columns: Sequence[TextColumn], said: Sequence[str]) -> bool:
    """Whether the rows are timed one after the other, or answer each other."""
    timed = {column.key: column.cells for column in columns if column.key in ("start", "end")}
    if len(timed) == 2 and 2 * sum(bool(_OFFSET.fullmatch(cell)) for cell in timed["start"]) > len(said):
        return True
    return 10 * len(find_exchanges(said[:200])) >= len(said[:200])


def _recordings(
    path: StrPath, owners: TextColumn | None, speakers: TextColumn | None, said: Sequence[str]
) -> list[FileText]:
    names = speakers.cells if speakers else [""] * len(said)
    people = list(owners.cells) if owners else [Path(path).stem] * len(said)
    answering = {person for person, name in zip(people, names, strict=True) if not ASKER.fullmatch(name)} - {""}
    for following, row in pairwise(reversed(range(len(said)))):
        if people[row] not in answering and ASKER.fullmatch(names[row]):  # a question is theirs who answer it
            people[row] = people[following]
    return [
        script(path, person or None, [(names[row], said[row]) for row in rows])
        for person, rows in _rows_of(people).items()
    ]


def _answers(
    path: StrPath, people: Sequence[str], questions: TextColumn | None, answers: Sequence[TextColumn]
) -> list[FileText]:
    """A question is kept as the context of its answer: "What if it rains?" "I stop."."""
    headed = [c.caption if is_question(c.caption) and _STATES_SITUATION.search(c.caption) else "" for c in answers]
    documents = []
    for rows in _rows_of(person or row for row, person in enumerate(people)).values():
        pairs = dict.fromkeys(
            (questions.texts[row] if questions else heading, column.texts[row])
            for row in rows
            for column, heading in zip(answers, headed, strict=True)
            if column.texts[row]
        )
        pieces = [("", answer) for _, answer in pairs]
        if any(question for question, _ in pairs):
            unprompted_first = sorted(pairs, key=lambda pair: bool(pair[0]))
            pieces = [piece for pair in unprompted_first for piece in zip(("Question", "Answer"), pair, strict=True)]
        document = script(path, people[rows[0]] or None, pieces, "\n\n")
        documents.append(replace(document, one_writer=len(rows) == 1))
    return documents


def _first_column_ids(first: TextColumn, answers: Sequence[TextColumn]) -> Sequence[str]:
    """With no familiar name for it, the id is in the first column, if that tells the rows apart."""
    distinct = len(set(first.cells)) == len(first.cells)
    return first.cells if distinct and first not in answers and not first.is_prose else [""] * len(first.cells)


def _rows_of(people: Iterable[Person]) -> dict[Person, list[int]]:
    rows = defaultdict(list)
    for row, person in enumerate(people):
        rows[person].append(row)
    return rows

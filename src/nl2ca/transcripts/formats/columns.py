"""What each column of a table of reports holds: answers, questions, speakers, ids, or none of these."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from nl2ca.errors import InputError
from nl2ca.support.ids import id_rank
from nl2ca.support.tables import MISSING, Table, fold, read_labels
from nl2ca.transcripts.exchanges import is_exchange
from nl2ca.transcripts.roles import ASKER

TEXT_TITLES = ("text", "transcript", "report", "response", "answer", "statement", "utterance", "strategy", "content")
SPEAKER_TITLE = re.compile(r"(?:speaker|talker)(?:[ _.]?(?:name|id|label|role))?|who|spk|said by")

_QUESTION_TITLE = re.compile(r"(?:question|prompt|item|probe)s?(?:[ _.]?(?:text|asked|wording))?|q|interviewer")
_OTHERS_WORDS = re.compile(  # a title of a few words; a longer one is a question
    r"(?<![a-z])(?:notes?|memos?|interviewer|researcher|experimenter|observer|coder|rater|codes?|themes?|summary"
    r"|stimulus|instructions?|example|vignette|consent|browser|agent)(?![a-z])"
)
_RECORDING_TITLE = re.compile(r"(?:interview|recording|session|file|transcript)(?:[ _.]?(?:id|name|no|number))?")
_SAMPLE = 2000  # cells by which a column is judged
_MOST_SPEAKERS = 20


@dataclass(frozen=True, eq=False)
class TextColumn:
    title: str
    caption: str  # the question that a survey's second header row gives, or else the title
    cells: Sequence[str]  # as written

    @cached_property
    def key(self) -> str:
        return fold(self.title)

    @cached_property
    def texts(self) -> list[str]:
        """The cells as words: without the marks for no answer, and without the JSON that jsPsych wraps them in."""
        unwrapped = {cell: "" if fold(cell) in MISSING else _unwrapped(cell) for cell in set(self.cells)}
        return [unwrapped[cell] for cell in self.cells]

    @cached_property
    def sample(self) -> list[str]:
        return list(islice(filter(None, dict.fromkeys(self.texts)), _SAMPLE))

    @cached_property
    def is_prose(self) -> bool:
        return 4 * sum(map(_is_phrase, self.sample)) >= len(self.sample) > 0

    @property
    def asks(self) -> bool:
        questions = sum("?" in text for text in self.sample)
        return self.is_prose and bool(_QUESTION_TITLE.fullmatch(self.key) or questions > 0.8 * len(self.sample))


def text_columns(table: Table) -> list[TextColumn]:
    columns = []
    for at, column in table.columns.items():
        with suppress(InputError):  # a column of lists holds no speech
            rows, labels = read_labels(replace(table, header=("",), columns={0: column}), "")
            labels = [label.replace("\r\n", "\n").replace("\r", "\n") for label in labels]
            caption = table.captions[at] if at < len(table.captions) else ""
            columns.append(TextColumn(table.header[at], caption or table.header[at], [labels[row] for row in rows]))
    return columns


def find_ids(columns: Sequence[TextColumn]) -> TextColumn | None:
    named = [column for column in columns if id_rank(column.title) is not None and not column.is_prose]
    return min(named, key=lambda column: id_rank(column.title) or 0, default=None)


def find_recordings(columns: Sequence[TextColumn]) -> TextColumn | None:
    return next((c for c in columns if _RECORDING_TITLE.fullmatch(c.key) and not c.is_prose), None)


def find_answers(table: Table, columns: Sequence[TextColumn], people: Sequence[str]) -> list[TextColumn]:
    """Every column of running text, except what others wrote, and what many people were shown or chose alike."""
    named = [column for column in columns if column.key in TEXT_TITLES]
    own = [
        column
        for column in columns
        if (column.is_prose or (is_question(column.caption) and any(" " in text for text in column.sample)))
        and not (len(column.key.split()) < 4 and _OTHERS_WORDS.search(column.key))
        and not (column.asks or SPEAKER_TITLE.fullmatch(column.key) or column.key.endswith("name"))
    ]
    answers = [
        column
        for column in columns
        if (column in named and any(map(_is_phrase, column.sample)) and (not column.asks or len(named) == 1))
        or (column in own and not _is_shared(column, people))
    ]
    if found := answers or named[:1] or own:
        return found
    cause = f"name the column that holds what people said 'text'; it has: {', '.join(table.header):.300}"
    raise InputError(table.source, cause, "header")


def find_speakers(columns: Sequence[TextColumn], ids: TextColumn | None, said: Sequence[str]) -> TextColumn | None:
    """The column that names an interviewer, is named for speakers, or changes between question and answer."""

    def varies_within_a_person(column: TextColumn) -> bool:
        people = ids.cells if ids and ids is not column else [""] * len(said)
        return len(set(zip(people, column.cells, strict=True))) > len(set(people))

    few = [column for column in columns if not column.is_prose and len(column.sample) > 1]
    for column in few:
        roles = [
            bool(ASKER.fullmatch(name)) and not re.fullmatch(r"(?:q|question)\W*\d+", name, re.I)
            for name in column.sample
        ]
        if any(roles) and not all(roles) and (column.key == "role" or varies_within_a_person(column)):
            return column
    for column in columns:
        if SPEAKER_TITLE.fullmatch(column.key) or (column.key == "role" and ids and varies_within_a_person(column)):
            return column
    asked = [row for row in range(min(len(said), _SAMPLE) - 1) if is_exchange(said[row], said[row + 1])]
    for column in few if asked else ():
        cells = column.cells
        recurs = len(column.sample) <= min(_MOST_SPEAKERS, max(2, len(cells) / 2))
        if recurs and all(cells[row] != cells[row + 1] for row in asked) and varies_within_a_person(column):
            return column
    return None


def is_question(text: str) -> bool:
    return text.rstrip().endswith("?") and len(text.split()) > 3


def _is_phrase(text: str) -> bool:
    words = re.findall(r"(?<!\S)[^\W\d_]+(?:['’]\w+)?[,.;:!?]*(?!\S)", text[:300])
    return len(words) >= 3 and not text.istitle() and not text.startswith(("<", "{", "["))


def _is_shared(column: TextColumn, people: Sequence[str]) -> bool:
    writers = Counter(text for _, text in set(zip(people, column.texts, strict=True)) if _is_phrase(text))
    return bool(writers) and 5 * sum(count == 1 for count in writers.values()) < len(writers)


def _unwrapped(cell: str) -> str:
    if cell.startswith('{"'):
        with suppress(ValueError, RecursionError):
            return "\n\n".join(answer for answer in json.loads(cell).values() if isinstance(answer, str))
    return cell

"""A file's text, and how pieces of speech with their speakers are written out as one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from nl2ca.support.files import StrPath, fold, storable
from nl2ca.transcripts.formats.columns import SPEAKER_TITLE
from nl2ca.transcripts.labels import Label
from nl2ca.transcripts.roles import ASKER, UNKNOWN_SPEAKER


@dataclass(frozen=True)
class FileText:
    file: str
    participant: str | None
    text: str
    labels: tuple[Label, ...] = ()  # those that the file's structure shows
    one_writer: bool = False  # an answer in a survey, as against a recording
    columns: tuple[str, ...] = ()
    unread_columns: tuple[str, ...] = ()


def script(path: StrPath, participant: str | None, pieces: Sequence[tuple[str, str]], joint: str = " ") -> FileText:
    """A paragraph for each turn. Among named speakers, a piece without one is nobody's."""
    spoken = [(" ".join(who.split()), text.strip()) for who, text in pieces if text.strip()]
    nameless = UNKNOWN_SPEAKER if any(who for who, _ in spoken) else ""
    paragraphs, labels, length = [], [], 0
    for who, said in groupby(spoken, key=lambda piece: storable(piece[0]) or nameless):
        labels += [Label(length, length + len(who) + 1, who, certain=True)] if who else []
        paragraphs.append((f"{who}: " if who else "") + joint.join(text for _, text in said))
        length += len(paragraphs[-1]) + 2
    return FileText(str(path), participant, storable("\n\n".join(paragraphs)), tuple(labels))


def speakers_first(rows: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    """The rows of a table in a document. If one of its columns holds the speakers, each becomes a labelled line."""
    width = max(map(len, rows), default=0)
    columns = list(zip(*(row for row in rows if len(row) == width), strict=True))
    titled = [at for at, cells in enumerate(columns) if SPEAKER_TITLE.fullmatch(fold(cells[0]))]
    with_roles = [
        at
        for at, cells in enumerate(columns)
        if at and all(len(cell) <= 40 for cell in cells) and any(map(ASKER.fullmatch, cells[1:]))
    ]
    if width < 2 or not (titled or with_roles):
        return list(rows)
    who = (titled or with_roles)[0]
    said = max(range(width), key=lambda at: 0 if at == who else sum(map(str.isalpha, "".join(columns[at]))))
    body = [row for row in rows if len(row) < width or not titled or row[who] != columns[who][0]]
    return [[f"{_as_name(row[who])}: {row[said]}"] if len(row) == width else row for row in body]


def _as_name(cell: str) -> str:
    name = " ".join(cell.split()).rstrip(":")
    return f"Speaker {name}" if name.isdigit() else name or UNKNOWN_SPEAKER

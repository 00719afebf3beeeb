"""The text in each kind of file."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from nl2ca.errors import InputError
from nl2ca.support import tables
from nl2ca.support.documents import parse_json
from nl2ca.support.files import MAX_TEXT_BYTES, StrPath, read_text, storable
from nl2ca.transcripts.office import read_docx, read_pdf

PLAIN = (".txt", ".text", ".md", ".markdown", ".vtt", ".srt")
SUFFIXES = (*PLAIN, ".docx", ".pdf", ".json", *tables.SUFFIXES)
MAX_ROWS = 2_000_000

TEXT_COLUMNS = ("text", "transcript", "report", "response", "answer", "statement", "utterance", "strategy")
ID_COLUMNS = ("participant", "participant_id", "participant id", "subject", "subject_id", "respondent", "pid", "id")


@dataclass(frozen=True)
class FileText:
    file: str
    participant: str | None
    text: str


def list_files(paths: Iterable[StrPath]) -> list[StrPath]:
    """The files, each once, with every folder replaced by the readable files in it."""
    files: dict[Path, StrPath] = {}
    for path in paths:
        found: list[StrPath] = [path]
        if Path(path).is_dir():
            visible = (file for file in sorted(Path(path).iterdir()) if not file.name.startswith((".", "~$")))
            found = [file for file in visible if file.is_file() and file.suffix.lower() in SUFFIXES]
            if not found:
                raise InputError(path, f"this folder holds no transcript ({', '.join(SUFFIXES)})")
        for file in found:
            files.setdefault(Path(file).resolve(), file)
    return list(files.values())


def read_documents(path: StrPath) -> list[FileText]:
    suffix = Path(path).suffix.lower()
    if suffix in tables.SUFFIXES:
        return _read_rows(path)
    if suffix and suffix not in SUFFIXES:
        raise InputError(path, f"{suffix} files cannot be read; save it as .txt, .md, .docx, .pdf, .vtt, .srt or .csv")
    text = {".docx": read_docx, ".pdf": read_pdf, ".json": _read_segments}.get(suffix, read_text)(path)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(path, "this is not text: it holds a NUL character; save it as UTF-8", f"line {line}")
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(path, f"its text is longer than the limit of {MAX_TEXT_BYTES:,} characters")
    return [FileText(str(path), Path(path).stem, storable(text))]


def _read_segments(path: StrPath) -> str:
    """The JSON of Whisper, WhisperX and whisper.cpp."""
    match parse_json(read_text(path), path):
        case {"segments": [*segments]} | {"transcription": [*segments]} | [*segments] if all(
            isinstance(segment, dict) and isinstance(segment.get("text"), str) for segment in segments
        ):
            return _script((str(segment.get("speaker") or ""), segment["text"]) for segment in segments)
        case {"text": str(text)}:
            return text.strip()
    raise InputError(path, "expected a Whisper transcript: JSON with `segments` or `text`")


def _script(segments: Iterable[tuple[str, str]]) -> str:
    """Pieces of speech with their speakers, as a paragraph for each turn."""
    turns = groupby(segments, key=lambda segment: segment[0])
    return "\n\n".join((f"{who}: " if who else "") + " ".join(text.strip() for _, text in said) for who, said in turns)


def _read_rows(path: StrPath) -> list[FileText]:
    """A document for each row; but rows that have a speaker or a start and end are pieces of one recording."""
    table = tables.read_table(path, (*TEXT_COLUMNS, *ID_COLUMNS, "speaker", "start", "end"))
    tables.check_rows(path, len(table), MAX_ROWS)
    if not (named := [name for name in TEXT_COLUMNS if name in table]):
        table = tables.read_table(path)
    column = named[0] if named else _wordy_column(table)
    texts = ["" if tables.fold(text) in tables.MISSING else text for text in _cells(table, column)]
    id_column = next((name for name in ID_COLUMNS if name in table), None)
    if "speaker" in table or ("start" in table and "end" in table and not id_column):
        speakers = _cells(table, "speaker") if "speaker" in table else [""] * len(table)
        people = _cells(table, id_column) if id_column and id_column != "id" else [Path(path).stem] * len(table)
        recordings = groupby(zip(people, speakers, texts, strict=True), key=lambda row: row[0])
        return [FileText(str(path), person, _script(row[1:] for row in rows)) for person, rows in recordings]
    ids = _cells(table, id_column) if id_column else _first_column_ids(path, table.header[0], column)
    return [FileText(str(path), person or None, text) for person, text in zip(ids, texts, strict=True)]


def _first_column_ids(path: StrPath, first: str, text_column: str) -> list[str]:
    """With no familiar name for it, the id is in the first column, if that tells the rows apart."""
    table = tables.read_table(path, [text_column, first])
    ids = _cells(table, first)
    return ids if tables.fold(first) != tables.fold(text_column) and len(set(ids)) == len(ids) else [""] * len(ids)


def _wordy_column(table: tables.Table) -> str:
    wordy = [
        name
        for name in table.header
        if name and (cells := list(filter(None, _cells(table, name)))) and " ".join(cells).count(" ") >= 3 * len(cells)
    ]
    if len(wordy) != 1:
        found = f"it could be {' or '.join(map(repr, wordy))}" if wordy else f"it has: {', '.join(table.header):.300}"
        raise InputError(table.source, f"name the column that holds what people said 'text'; {found}", "header")
    return wordy[0]


def _cells(table: tables.Table, name: str) -> list[str]:
    rows, labels = tables.read_labels(table, name)
    return [labels[row].replace("\r\n", "\n").replace("\r", "\n") for row in rows]

"""Which files to read, and how to read each."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from nl2ca.errors import InputError
from nl2ca.support import tables
from nl2ca.support.documents import parse_json
from nl2ca.support.files import MAX_TEXT_BYTES, StrPath, fold, read_text, storable
from nl2ca.transcripts.formats.columns import SPEAKER_TITLE
from nl2ca.transcripts.formats.office import read_docx, read_pdf
from nl2ca.transcripts.formats.rows import read_rows
from nl2ca.transcripts.formats.script import FileText, script

PLAIN = (".txt", ".text", ".md", ".markdown", ".vtt", ".srt")
SUFFIXES = (*PLAIN, ".docx", ".pdf", ".json", *tables.SUFFIXES)

_SEGMENT_LISTS = ("utterances", "segments", "transcription", "words")
_TEXT_KEYS = ("text", "transcript")
_SPEAKER_KEYS = ("speaker", "speaker_name", "speaker_label", "speaker_id", "role")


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
        return read_rows(path)
    if suffix == ".json":
        return [_read_segments(path)]
    if suffix and suffix not in SUFFIXES:
        raise InputError(path, f"{suffix} files cannot be read; save it as .txt, .md, .docx, .pdf, .vtt, .srt or .csv")
    text = {".docx": read_docx, ".pdf": read_pdf}.get(suffix, read_text)(path)
    first_line = [fold(title) for title in text[:1000].partition("\n")[0].split("\t")]
    if suffix == ".txt" and len(first_line) > 1 and any(map(SPEAKER_TITLE.fullmatch, first_line)):
        return read_rows(path)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(path, "this is not text: it holds a NUL character; save it as UTF-8", f"line {line}")
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(path, f"its text is longer than the limit of {MAX_TEXT_BYTES:,} characters")
    return [FileText(str(path), Path(path).stem, storable(text))]


def _read_segments(path: StrPath) -> FileText:
    """The JSON of Whisper and its relatives, and of services that tell voices apart."""
    content = parse_json(read_text(path), path)
    inner = content.get("results") if isinstance(content, dict) and "results" in content else content
    lists = [inner.get(key) for key in _SEGMENT_LISTS] if isinstance(inner, dict) else [inner]
    for segments in lists:
        if isinstance(segments, list) and segments and all(isinstance(_field(s, _TEXT_KEYS), str) for s in segments):
            said = [(_field(segment, _SPEAKER_KEYS), _field(segment, _TEXT_KEYS)) for segment in segments]
            return script(path, Path(path).stem, [("" if who is None else str(who), text) for who, text in said])
    if isinstance(text := _field(content, ("text",)), str):
        return FileText(str(path), Path(path).stem, storable(text.strip()))
    raise InputError(path, "expected a Whisper transcript: JSON with `segments` or `text`")


def _field(record: object, keys: Iterable[str]) -> Any:
    return (
        next((record[key] for key in keys if record.get(key) is not None), None) if isinstance(record, dict) else None
    )

"""Texts with their formulas: JSON lines with `text` and `ltl`, gzipped or not."""

import gzip
import zlib
from pathlib import Path

from pydantic import BaseModel

from nl2ca.errors import InputError
from nl2ca.logic import Formula, parse_ltl
from nl2ca.support.documents import parse_json_lines
from nl2ca.support.files import MAX_TEXT_BYTES, StrPath, read_text


class _Row(BaseModel):
    text: str
    ltl: str


def read_pairs(path: StrPath) -> list[tuple[str, Formula]]:
    pairs = []
    for number, row in parse_json_lines(_read(path), path, _Row):
        try:
            pairs.append((row.text, parse_ltl(row.ltl)))
        except InputError as error:
            raise InputError(path, str(error), f"line {number}") from None
    if not pairs:
        raise InputError(path, "it holds no rows")
    return pairs


def _read(path: StrPath) -> str:
    if Path(path).suffix != ".gz":
        return read_text(path)
    try:
        with gzip.open(path, "rt", encoding="utf-8-sig") as file:
            text = file.read(MAX_TEXT_BYTES + 1)
    except (OSError, EOFError, zlib.error, UnicodeDecodeError) as error:
        raise InputError(path, f"it cannot be read as gzipped UTF-8 text ({error})") from None
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(path, f"unpacked, it is larger than the limit of {MAX_TEXT_BYTES / 1e6:g} MB")
    return text

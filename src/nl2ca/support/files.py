"""Reading users' files with clear errors, and writing without ever leaving half a file."""

import filecmp
import hashlib
import os
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import chain, filterfalse, islice
from pathlib import Path

from nl2ca.errors import InputError
from nl2ca.support.outputs import guard_of

StrPath = str | os.PathLike[str]

MAX_TEXT_BYTES = 50_000_000
# With the code pages of DOS and the old Mac too, the guess goes wrong on short Western text.
_ENCODINGS = "utf-8 utf-8-sig utf-16 cp1250 cp1251 cp1252 cp1254 cp932 cp949 gb18030".split()
_WESTERN_LEAD = 0.012  # in confidence: enough to settle a tie, as between £5 and Ł5
_WORD_BEYOND_ASCII = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*")
_IN_USE = (5, 32)  # what Windows answers when a file that is to be replaced is open


def fold(name: str) -> str:
    """A name without its letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def storable(text: str) -> str:
    """JSON and PDF can hold half of an emoji, which no file can store and no tokenizer can read."""
    return text.encode(errors="replace").decode()


def read_bytes(path: StrPath, limit: int = MAX_TEXT_BYTES) -> bytes:
    try:
        if Path(path).stat().st_size > limit:
            raise InputError(path, f"the file is larger than the limit of {limit / 1e6:g} MB")
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(path, f"cannot be read ({error.strerror})") from error


def file_hash(path: StrPath) -> str:
    try:
        with Path(path).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(path, f"cannot be read ({error.strerror})") from error


def encoding_of(data: bytes) -> str:
    """Raises UnicodeError for what is not text."""
    import chardet

    # Among digits and English, one foreign name would not count. So only such words are shown, except of UTF-16.
    lines = filterfalse(bytes.isascii, BytesIO(data))
    words = [word[0] for word in islice(chain.from_iterable(map(_WORD_BEYOND_ASCII.finditer, lines)), 2000)]
    telling = b" ".join([*dict.fromkeys(words), b""]) if any(len(word) > 1 for word in words) else b""
    guesses = chardet.detect_all(
        data[:100_000] if b"\0" in data[:100_000] else telling,
        ignore_threshold=True,
        include_encodings=_ENCODINGS,
        empty_input_encoding="cp1252" if words else "utf-8",
    )
    best = max(guesses, key=lambda guess: guess["confidence"] + _WESTERN_LEAD * (guess["encoding"] == "Windows-1252"))
    if not best["encoding"]:
        raise UnicodeError
    return best["encoding"].lower()


def read_text(path: StrPath, limit: int = MAX_TEXT_BYTES) -> str:
    """The file's text, in whichever common encoding it was saved, with plain newlines."""
    data = read_bytes(path, limit)
    try:
        return data.decode(encoding_of(data)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError:
        raise InputError(path, "this is not text in Unicode or a Windows code page; save it as UTF-8") from None


@contextmanager
def replacing(path: StrPath, durable: bool = True) -> Iterator[Path]:
    """Yield a scratch path to write to; it takes the place of `path` only when the block succeeds."""
    target = Path(path)
    scratch = target.with_name(f".{target.stem}.{secrets.token_hex(4)}.partial{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            if durable:  # or a power cut could leave the new name on an empty file
                with scratch.open("rb+") as file:
                    os.fsync(file.fileno())
            if (guard := guard_of(target)) and target.is_file() and not filecmp.cmp(scratch, target, shallow=False):
                guard.check(target)
            scratch.replace(target)
            if guard:
                guard.record(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error


def unwritable(path: StrPath, error: OSError) -> InputError:
    advice = "; if a program has it open, close it there" * (getattr(error, "winerror", None) in _IN_USE)
    return InputError(path, f"cannot be written ({error.strerror}){advice}")


def unfinished(folder: StrPath, job: str) -> Path:
    """Where a job keeps its finished parts. They hold users' text, so they go beside it or beside the output."""
    return Path(folder, f".{job}.unfinished")


def check_figure_name(path: StrPath) -> None:
    if Path(path).suffix.lower() not in (".svg", ".png", ".pdf"):
        raise InputError(path, "the name of a figure must end in .svg, .png or .pdf")


def check_folder(path: StrPath | None) -> None:
    if path and Path(path).is_file():
        raise InputError(path, "this is a file; name a folder")


def check_new_file(path: StrPath | None) -> None:
    if path and Path(path).exists():
        raise InputError(path, "this file exists already; choose another name or delete it")


def write_text(path: StrPath, text: str, durable: bool = True) -> None:
    with replacing(path, durable) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")

"""Reading users' files with clear errors, and writing without ever leaving half a file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nl2ca.errors import InputError

StrPath = str | os.PathLike[str]

MAX_TEXT_BYTES = 50_000_000


def read_bytes(path: StrPath, limit: int = MAX_TEXT_BYTES) -> bytes:
    try:
        if Path(path).stat().st_size > limit:
            raise InputError(path, f"the file is larger than the limit of {limit / 1e6:g} MB")
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(path, f"cannot be read ({error.strerror})") from error


def read_text(path: StrPath, limit: int = MAX_TEXT_BYTES) -> str:
    """The file's text, in whichever common encoding it was saved, with plain newlines."""
    from charset_normalizer import from_bytes

    # Left to choose among all code pages, it mistakes short Western text for others.
    match = from_bytes(read_bytes(path, limit), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None:
        raise InputError(path, "this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a scratch path to write to; it takes the place of `path` only when the block succeeds."""
    target = Path(path)
    scratch = target.with_name(f".{target.stem}.{os.getpid()}.partial{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(path, f"cannot be written ({error.strerror})") from error


def write_text(path: StrPath, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")

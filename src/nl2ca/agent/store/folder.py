"""Changing several files of a folder as one step: after any crash, a reader sees all of the change or none."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from nl2ca.support.files import StrPath, unwritable

# With our name in them, so that they are never a user's own files.
_DRAFT, _COMMITTED, _LOCK, _BUSY = (f".nl2ca-{name}" for name in ("draft", "committed", "lock", "busy"))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other commands out, and finish a change that one of them left half applied."""
    try:
        with FileLock(folder / _LOCK) if _may_write(folder) else nullcontext():
            _apply(folder)
            yield
    except OSError as error:
        raise unwritable(folder, error) from error


@contextmanager
def taking_turns(folder: StrPath | None) -> Iterator[None]:
    """For a whole long command, so that it cannot put an old agent over another's new one. Readers do not wait."""
    if folder is None or not _may_write(Path(folder)):
        yield
        return
    lock = FileLock(path := Path(folder, _BUSY))
    try:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            print(f"Waiting for another command that is making {folder}.", file=sys.stderr)
            lock.acquire()
    except OSError as error:
        raise unwritable(folder, error) from error
    try:
        yield
    finally:
        with suppress(OSError):  # Windows removes it on release; `locked` still guards each write
            path.unlink()
        lock.release()


def write_together(folder: Path, texts: Mapping[str, str]) -> None:
    """Call it inside `locked`."""
    draft = folder / _DRAFT
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir()
        for name, text in texts.items():
            with (draft / name).open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
        draft.rename(folder / _COMMITTED)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _apply(folder)


def _may_write(folder: Path) -> bool:
    """By trying, since on Windows `os.access` says yes for any folder."""
    probe = folder / f".{secrets.token_hex(4)}"
    try:
        probe.touch()
    except OSError:
        return False
    with suppress(OSError):  # a virus scanner may hold it
        probe.unlink()
    return True


def is_half_saved(folder: Path) -> bool:
    return (folder / _COMMITTED).is_dir()


def _apply(folder: Path) -> None:
    if is_half_saved(folder):
        for file in list((folder / _COMMITTED).iterdir()):
            file.replace(folder / file.name)
        (folder / _COMMITTED).rmdir()

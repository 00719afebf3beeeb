"""Changing several files of a folder as one step: after any crash, a reader sees all of the change or none."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock

from nl2ca.errors import InputError

_DRAFT, _COMMITTED = ".draft", ".committed"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other commands out, and finish a change that one of them left half applied."""
    try:
        with FileLock(folder / ".lock") if os.access(folder, os.W_OK) else nullcontext():
            _apply(folder)
            yield
    except OSError as error:
        raise InputError(folder, f"cannot be written ({error.strerror})") from error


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


def _apply(folder: Path) -> None:
    if (folder / _COMMITTED).is_dir():
        for file in list((folder / _COMMITTED).iterdir()):
            file.replace(folder / file.name)
        (folder / _COMMITTED).rmdir()

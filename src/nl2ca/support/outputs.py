"""Telling a command's own earlier output, which it may replace, from a file that is the user's.

For each output, a hash of its job and its content is kept in the user's folder of application state.
"""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from nl2ca.errors import InputError


@dataclass(frozen=True)
class Outputs:
    places: tuple[Path, ...]  # files and folders
    job: str
    overwrite: bool

    def holds(self, path: Path) -> bool:
        """Hidden files within a folder are a command's unfinished work."""
        within = (path.relative_to(place) for place in self.places if path.is_relative_to(place))
        return any(not any(part.startswith(".") for part in inner.parts) for inner in within)

    def check(self, path: Path) -> None:
        if self.overwrite or not path.is_file():
            return
        with suppress(OSError):
            if _receipt(path).read_text("ascii") == self._stamp(path):
                return
        cause = "it exists, and is not what this job last wrote there; choose another name, or pass --overwrite"
        raise InputError(path, cause)

    def record(self, path: Path) -> None:
        with suppress(OSError):  # then the next run asks for --overwrite
            _receipt(path).parent.mkdir(parents=True, exist_ok=True)
            _receipt(path).write_text(self._stamp(path), "ascii")

    def _stamp(self, path: Path) -> str:
        with path.open("rb") as file:
            return _hash(self.job + hashlib.file_digest(file, "sha256").hexdigest())


_current: ContextVar[Outputs | None] = ContextVar("outputs", default=None)


@contextmanager
def guarding(places: Iterable[Path], job: str, overwrite: bool) -> Iterator[Outputs]:
    """Within the block, `files.replacing` spares what is the user's in those places."""
    token = _current.set(outputs := Outputs(tuple(place.resolve() for place in places), job, overwrite))
    try:
        yield outputs
    finally:
        _current.reset(token)


def guard_of(path: Path) -> Outputs | None:
    outputs = _current.get()
    return outputs if outputs and outputs.holds(path.resolve()) else None


def _receipt(path: Path) -> Path:
    from platformdirs import user_state_path

    return user_state_path("nl2ca", appauthor=False) / "outputs" / _hash(str(path.resolve()))


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:32]

"""How an agent was made: its inputs, models, settings and versions. Nothing here depends on the time of day."""

import os
import platform
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from nl2ca.support.documents import Record
from nl2ca.support.files import StrPath, file_hash


class InputFile(Record):
    """`sha256` is of the file's bytes, and is None for what was given in memory."""

    file: str
    sha256: str | None = None


class ReadingRecord(Record):
    """How the transcripts became rules."""

    transcripts: tuple[InputFile, ...]
    domain: InputFile
    interviewers: tuple[str, ...] = ()
    model: str  # the revision of the embedded model: a hash of its weights
    own_model: bool = False  # not the shipped one
    translator: str | None = None  # what wrote the first formulas, if the embedded model did not
    servers: dict[str, tuple[str, ...]] = {}  # models' names, by role
    strategy: str
    mode: str
    critics: int
    depth: int
    preferences: tuple[str, ...] = ()
    seed: int
    versions: dict[str, str]


class Fitting(Record):
    """What a fit was given, beside the method and the seed that `Fit` holds."""

    behavior: InputFile
    agent: str = ""  # the folder of the agent that was fitted, if the result went to another
    values: str  # a hash of the table as it was read, which the file's format does not change
    participants: int
    discover: int
    words: bool
    individuals: bool
    folds: int
    passes: int
    versions: dict[str, str]


def versions_of(packages: Iterable[str]) -> dict[str, str]:
    found = {name: metadata.version(name) for name in ("nl2ca", *packages)}
    return found | {"Python": platform.python_version(), "system": f"{platform.system()} {platform.machine()}"}


def input_file(path: StrPath) -> InputFile:
    """A data frame has no file, and a pipe cannot be read twice."""
    return InputFile(file=os.fspath(path), sha256=file_hash(path) if Path(path).is_file() else None)

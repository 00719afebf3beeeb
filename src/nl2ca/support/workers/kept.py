"""Finished parts of a long job, kept on disk until its result is safe, so that the same command resumes.

Each part is one JSON file, written atomically and named by a hash of all that it depends on. So no lock is needed, and
a part from other inputs, settings or code is never found.
"""

import errno
import json
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import ConfigDict, PlainSerializer, PlainValidator, TypeAdapter

from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, write_text
from nl2ca.support.workers.fingerprint import fingerprint
from nl2ca.support.workers.spreading import Recall, afresh

_SUFFIX = ".nl2ca-part"
_LIBRARIES = ("numpy", "scipy", "scikit-learn", "onnxruntime")  # whose versions can change a result


def _array_to_text(array: np.ndarray) -> str:
    np.save(file := BytesIO(), array, allow_pickle=False)
    return b64encode(file.getvalue()).decode()


def _array_from_text(text: str) -> np.ndarray:
    return np.load(BytesIO(b64decode(text)), allow_pickle=False)


Array = Annotated[np.ndarray, PlainValidator(_array_from_text), PlainSerializer(_array_to_text)]


class Kept:
    """Without a folder it keeps nothing."""

    def __init__(self, folder: StrPath | None = None) -> None:
        self.folder = None if folder is None else Path(folder)
        self._writable = True

    def recall(self, kind: Any, *inputs: object) -> Recall:
        """For jobs whose results have the type `kind`, and depend on nothing but the job and these inputs."""
        if (folder := self.folder) is None:
            return afresh
        shared = fingerprint(_software(), *inputs)
        adapter = TypeAdapter(tuple[kind], config=ConfigDict(ser_json_inf_nan="constants"))

        def recall(work: Callable, job: Any) -> Any:
            path = folder / f"{fingerprint(shared, job)}{_SUFFIX}"
            with suppress(OSError, ValueError):  # a damaged part is as good as none
                return adapter.validate_python(json.loads(path.read_bytes()))[0]
            result = work(job)
            if self._writable:
                self._write(path, json.dumps(adapter.dump_python((result,), mode="json", exclude_unset=True)))
            return result

        return recall

    def steps(self, *inputs: object) -> Callable[..., Any]:
        """For steps that are not spread: `step(kind, work, *own_inputs)` is `work()`, or what it gave before."""
        shared = self.folder and fingerprint(*inputs)
        return lambda kind, work, *own: self.recall(kind, shared)(lambda _: work(), own)

    def files(self) -> list[Path]:
        with suppress(OSError):
            return list(self.folder.glob(f"*{_SUFFIX}")) if self.folder else []
        return []

    def remove(self) -> None:
        """Only the parts, in case the folder holds anything else."""
        with suppress(OSError):
            for file in self.files():
                file.unlink(missing_ok=True)
            if self.folder:
                self.folder.rmdir()

    def _write(self, path: Path, text: str) -> None:
        try:
            with suppress(OSError):  # writing meets the same error
                path.parent.mkdir(0o700, parents=True, exist_ok=True)
            write_text(path, text, durable=False)  # to wait for the disk can take as long as to make a small part
        except InputError as error:
            number = getattr(error.__cause__, "errno", None)
            if number in (errno.ENOSPC, errno.EDQUOT):  # to go on would be to work for nothing
                raise InputError(path.parent, f"{error.cause}; make room, and run the command again") from error
            # Another command has just cleared up; or on Windows, another job has the same part open.
            if self._writable and number != errno.ENOENT and path not in self.files():
                self._writable = False
                print(f"This job cannot be resumed if it stops, since {path.parent} {error.cause}.", file=sys.stderr)


Keep = Kept | StrPath | None


@contextmanager
def keeping(keep: Keep) -> Iterator[Kept]:
    """The parts are removed when the block succeeds. A `Kept` is passed through, and its owner removes them."""
    if isinstance(keep, Kept):
        yield keep
        return
    kept = Kept(keep)
    try:
        yield kept
    except KeyboardInterrupt:
        if kept.files():
            print(f"Stopped. The same command goes on from what is kept in {keep}.", file=sys.stderr)
        raise
    kept.remove()


@cache
def _software() -> str:
    """The source, and not the version, which an install from git can share with other code."""
    sources = [path.read_bytes() for path in sorted(Path(__file__).parents[2].rglob("*.py"))]
    return fingerprint(sources, [version(name) for name in _LIBRARIES])

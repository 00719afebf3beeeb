"""Reading many texts with one model and one set of options: side by side, on a cluster, and across interruptions."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from nl2ca.errors import Nl2caError
from nl2ca.language.embedded.encoder import SHIPPED, locate, most_threads
from nl2ca.language.llm.settings import Server
from nl2ca.language.translation.settings import CriticSettings, read_settings
from nl2ca.support.files import StrPath, file_hash
from nl2ca.support.workers import spread
from nl2ca.support.workers.kept import Keep, Kept, keeping

# From what all texts share (a domain, or a vocabulary), a model and settings, to the function that reads one text.
Make = Callable[[Any, StrPath | None, CriticSettings], Callable]

_arriving = Lock()


class TextBatch:
    def __init__(self, make: Make, shared: object, model: StrPath | None, options: Mapping[str, Any]) -> None:
        self._make, self._shared, self._model, self._options = make, shared, model, options
        locate("encoder.onnx", model)  # a wrong folder must be refused here, since a cluster gets only its files
        self.settings = read_settings(**options)
        self._read = make(shared, model, self.settings)

    def map(
        self, jobs: Iterable, kind: Any, scheduler: str | None, keep: Keep, description: str | None = None
    ) -> Iterator:
        """The result for each job, which is of the type `kind`."""
        settings = self.settings
        if scheduler and (settings.llm or settings.translator):
            print("With an LLM or a translator, texts are read here, and not on the cluster.", file=sys.stderr)
            scheduler = None
        # A translator may use all cores by itself, and a user's function may not be safe on threads.
        workers = settings.roles.concurrency if settings.llm else 1 if settings.translator else most_threads()
        # Nothing tells whether a user's function is still the same.
        with keeping(None if callable(self._options.get("translator")) else keep) as kept:
            yield from spread(
                _Travelling(self._make, self._shared, self._model, settings) if scheduler else self._read,
                jobs,
                scheduler=scheduler,
                description=description,
                workers=workers,
                threads=True,
                recall=kept.recall(kind, *self._inputs(kept)),
            )

    def _inputs(self, kept: Kept) -> Iterator[object]:
        """All that a result depends on. A server's patience and key are not among it."""
        if kept.folder:
            roles = self.settings.roles
            yield self._make.__name__, self._shared
            yield vars(self.settings) | {"llm": None, "translator": None}
            yield [_voice(server) for server in (roles.translator, roles.revisor, roles.grounder, *roles.critics)]
            yield [_hashes(folder) for folder in (SHIPPED, self._model, self._options.get("translator"))]


def _voice(server: Server | None) -> object:
    return server and server.model_dump(exclude={"key_env", "timeout", "retries"})


def _files(folder: StrPath | None) -> list[Path]:
    return [path for path in sorted(Path(folder).glob("*")) if path.is_file()] if folder else []


def _hashes(folder: StrPath | None) -> dict[str, str]:
    return {path.name: file_hash(path) for path in _files(folder)}


class _Travelling:
    """A reader that is made where it is first used, from weights that it brings along unless they are shipped."""

    def __init__(self, make: Make, shared: object, model: StrPath | None, settings: CriticSettings) -> None:
        self._recipe, self._shipped = (make, shared, settings), _hashes(SHIPPED)
        self._own = {path.name: path.read_bytes() for path in _files(model) if path.name in self._shipped}
        self._read: Callable | None = None

    def __call__(self, job: Any) -> Any:
        with _arriving:
            self._read = self._read or self._arrive()
        return self._read(job)

    def _arrive(self) -> Callable:
        if _hashes(SHIPPED) != self._shipped:
            raise Nl2caError("a worker's embedded model differs from this machine's; install the same nl2ca on both")
        make, shared, settings = self._recipe
        if not self._own:
            return make(shared, None, settings)
        self._folder = TemporaryDirectory(prefix="nl2ca-model-")  # it goes when this reader does
        for name, content in self._own.items():
            Path(self._folder.name, name).write_bytes(content)
        return make(shared, self._folder.name, settings)

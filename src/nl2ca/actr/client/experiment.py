"""A user's experiment, written for the client, as a fit or a simulation drives it."""

import hashlib
import io
import random
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

import numpy as np

from nl2ca.actr import client
from nl2ca.actr.client.loaded import connection
from nl2ca.actr.lisp.reader import read_model
from nl2ca.actr.model import Model
from nl2ca.errors import InputError, suggest
from nl2ca.support.files import StrPath, read_text

ExperimentSource = Callable[..., Any] | StrPath
_LOADED: dict[tuple[Path, str], Any] = {}  # each file runs once in a process, as an import does


class Experiment:
    """A function, or `FILE.py` or `FILE.py:FUNCTION`. The model takes the place of any that the file loads."""

    def __init__(self, source: ExperimentSource, model: Model | StrPath, usual_name: str) -> None:
        self._model, self._function = model, source if callable(source) else None
        self.path: Path | None = None
        self.name, self.digest = getattr(source, "__name__", usual_name), ""
        if not callable(source):
            file, _, name = str(source).rpartition(":")
            is_named = name.isidentifier() and file.endswith(".py")
            self.path, self.name = (Path(file), name) if is_named else (Path(source), usual_name)
            self.digest = hashlib.sha256(read_text(self.path).encode()).hexdigest()
            self.path = self.path.resolve()

    def __str__(self) -> str:
        return f"{self.path}:{self.name}" if self.path else f"the function {self.name}"

    @property
    def model(self) -> Model:
        """It is read after the file has run, which may define modules that it needs."""
        if not isinstance(self._model, Model):
            with self.driving({}, 0):
                self._model = connection.model or read_model(self._model)
        return self._model

    @contextmanager
    def driving(self, parameters: Mapping[str, Any], seed: int) -> Iterator[Callable[..., Any]]:
        """Gives the function. The experiment cannot change these parameters or the seed, and prints nothing."""
        before, states = dict(vars(connection)), (random.getstate(), np.random.get_state())
        connection.substitute, connection.fixed, connection.is_echoed = self._model, {**parameters, "seed": seed}, False
        try:
            with redirect_stdout(io.StringIO()):
                connection.start(None)
                function = self._function or self._load()
                if not connection.has_model:
                    connection.load(Path())
                yield function
        finally:
            vars(connection).update(before)
            random.setstate(states[0])
            np.random.set_state(states[1])

    def begin(self, participant: int) -> None:
        """Reset the model for the participant of this number."""
        connection.reset()
        self.reseed(
            int(np.random.SeedSequence([connection.fixed["seed"], participant]).generate_state(1, "u8")[0] >> 1)
        )

    @staticmethod
    def reseed(seed: int) -> None:
        """The model's random numbers, and Python's and NumPy's, then depend on this alone, also after a reset."""
        random.seed(seed)
        np.random.seed(seed % 2**32)
        connection.host.machine.state["random"], connection.runs = seed, seed % 2**48

    def _load(self) -> Callable[..., Any]:
        assert self.path
        if (module := _LOADED.get(key := (self.path, self.digest))) is None:
            if not ((spec := spec_from_file_location(f"experiment_{self.digest[:8]}", self.path)) and spec.loader):
                raise InputError(self.path, "an experiment is a Python file whose name ends in .py")
            sys.modules["actr"] = client  # so that `import actr` finds no server's client beside the file
            sys.modules[spec.name] = module = module_from_spec(spec)
            sys.path.append(str(self.path.parent))
            spec.loader.exec_module(module)
            _LOADED[key] = module
        if not callable(function := getattr(module, self.name, None)):
            own = [name for name, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__]
            raise InputError(self.path, f"it has no function {self.name!r}; {suggest(self.name, own)}")
        return function

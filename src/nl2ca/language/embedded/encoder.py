"""Running the encoder with onnxruntime."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from threading import Lock

import numpy as np
import onnxruntime

from nl2ca.errors import InputError
from nl2ca.language.embedded.quantization import Weights, for_running, load_adapter
from nl2ca.language.embedded.vocabulary import Vocabulary
from nl2ca.support.files import StrPath
from nl2ca.support.workers import in_job

SHIPPED = Path(__file__).parent / "weights"
_BATCH_TOKENS = 512
_loading = Lock()


def locate(name: str, model: StrPath | None) -> Path:
    """A model folder holds only the files that it replaces; the rest are the shipped ones."""
    if model is None:
        return SHIPPED / name
    if not any(Path(model).glob("*.npz")):
        raise InputError(model, "this is not a model folder; `nl2ca train` and `nl2ca adapt` write one")
    return Path(model, name) if Path(model, name).exists() else SHIPPED / name


class Graph:
    """An ONNX graph that takes an adapter's weights as inputs, so that all tasks share it."""

    def __init__(self, path: Path, threads: int, constants: Weights | None = None) -> None:
        self._path, self._threads = path, threads
        # A session does not own these, so they must live as long as it does.
        self._constants = {
            name: onnxruntime.OrtValue.ortvalue_from_numpy(array) for name, array in (constants or {}).items()
        }
        self._sessions: dict[int, tuple[onnxruntime.InferenceSession, list[str]]] = {}

    def run(self, adapter: Weights, **inputs: np.ndarray) -> list[np.ndarray]:
        """Texts are too short to keep several cores busy, so those that are read side by side get one each."""
        threads = 1 if in_job() else self._threads
        with _loading:
            if threads not in self._sessions:
                self._sessions[threads] = self._open(threads)
        session, names = self._sessions[threads]
        return session.run(None, {name: inputs[name] if name in inputs else adapter[name] for name in names})

    def _open(self, threads: int) -> tuple[onnxruntime.InferenceSession, list[str]]:
        options = session_options(threads)
        if self._constants:
            options.add_external_initializers(list(self._constants), list(self._constants.values()))
        session = onnxruntime.InferenceSession(str(self._path), options, providers=["CPUExecutionProvider"])
        return session, [entry.name for entry in session.get_inputs()]


def session_options(threads: int) -> onnxruntime.SessionOptions:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Spinning threads halve the speed of a machine that has anything else to do.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def most_threads() -> int:
    """0 for all cores."""
    first = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()  # a list gives a count for each depth
    return int(first) if first.isdecimal() else 0


@cache
def _load(path: Path, _modified: float) -> tuple[Vocabulary, Graph]:
    constants = {f"inner.{name}": array for name, array in for_running(load_adapter(path.with_suffix(".npz"))).items()}
    return Vocabulary(path.parent), Graph(path, most_threads(), constants)


class Encoder:
    """The shared encoder, with the adapter of one task."""

    def __init__(self, task: str, model: StrPath | None = None) -> None:
        path = locate("encoder.onnx", model)
        with _loading:
            self.vocabulary, self._graph = _load(path, path.stat().st_mtime)
        self.adapter = load_adapter(locate(f"{task}.npz", model))

    def run(self, rows: Sequence[Sequence[int]]) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        """For each row of tokens, in any order: its position, its tokens' states, and its summary."""
        for chosen in by_length(rows, _BATCH_TOKENS):
            embedded, real = self.vocabulary.batch([rows[i] for i in chosen])
            states, summaries = self._graph.run(self.adapter, embedded=embedded, real=real)
            for i, state, summary in zip(chosen, states, summaries, strict=True):
                yield i, state[: len(rows[i])], summary

    def head(self, states: np.ndarray) -> np.ndarray:
        return states @ self.adapter["head.weight"].T + self.adapter["head.bias"]


def by_length(rows: Sequence[Sequence[int]], most_tokens: int) -> Iterator[list[int]]:
    """The rows' positions, in batches that waste little on padding."""
    batch: list[int] = []
    for i in sorted(range(len(rows)), key=lambda i: len(rows[i])):
        padding = len(batch) * len(rows[i]) - sum(len(rows[j]) for j in batch)
        if batch and ((len(batch) + 1) * len(rows[i]) > most_tokens or padding > most_tokens // 10):
            yield batch
            batch = []
        batch.append(i)
    if batch:
        yield batch

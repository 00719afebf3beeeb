"""Decision traces as a Parquet file: a row for each trial, with the task and its model in the metadata."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import parquet

from nl2ca.adviser.tasks.simulator import Played, Setup, Simulator
from nl2ca.adviser.tasks.task import HISTORY, Task
from nl2ca.errors import InputError
from nl2ca.support.documents import parse_json, validate
from nl2ca.support.files import StrPath, replacing

FORMAT = 1
_KEY = b"nl2ca.traces"


@dataclass(frozen=True, eq=False)
class Traces:
    """The columns as arrays, with names as positions and -1 for none."""

    setup: Setup
    problem: np.ndarray
    run: np.ndarray
    trial: np.ndarray  # from 1
    seed: np.ndarray
    inputs: np.ndarray  # [row, input]
    persona: np.ndarray
    choice: np.ndarray
    reward: np.ndarray
    quantities: np.ndarray  # [row, quantity]


def outcomes(task: Task, persona: np.ndarray, choice: np.ndarray, reward: np.ndarray) -> tuple[np.ndarray, list[str]]:
    """Each trial's place in a list of texts such as `novice -2`. Without personas, they name the choice."""
    names, taken = ([*task.personas, "none"], persona) if task.personas else ([*task.choices, "none"], choice)
    rewards, paid = np.unique(reward.round(1) + 0.0, return_inverse=True)
    kinds, places = np.unique(paid * len(names) + taken % len(names), return_inverse=True)
    pairs = zip(kinds % len(names), rewards[kinds // len(names)], strict=True)
    return places, [names[name] + ("" if np.isnan(amount) else f" {amount:+g}") for name, amount in pairs]


def as_table(
    simulator: Simulator, played: Played, first_run: int, schedule: np.ndarray, problems: np.ndarray, seeds: np.ndarray
) -> pa.Table:
    """`schedule` and `seeds` are [run, trial], and `problems` [run, trial, input]."""
    task, rows = simulator.task, np.arange(schedule.size)
    run, trial = np.divmod(rows, schedule.shape[1])
    shown = np.minimum(trial, HISTORY)
    starts = np.concatenate([[0], shown.cumsum()])
    earlier = np.arange(starts[-1]) + np.repeat(rows - starts[1:], shown)
    places, texts = outcomes(task, played.persona, played.choice, played.reward)
    columns = {"problem": schedule.ravel(), "run": first_run + run, "trial": trial + 1}
    for column, (name, given) in enumerate(task.inputs.items()):
        values = problems[..., column].ravel()
        columns[f"input.{name}"] = _named(values.astype(int), list(given.values)) if given.values else values
    columns |= {
        "history": pa.ListArray.from_arrays(starts, _named(places[earlier], texts)),
        "firings": pa.ListArray.from_arrays(played.starts, _named(played.fired, simulator.productions)),
        "persona": _named(played.persona, list(task.personas)),
        "choice": _named(played.choice, list(task.choices)),
        "reward": pa.array(played.reward, from_pandas=True),
        "seed": seeds.ravel(),
    }
    for slot, values in zip(task.quantities, simulator.quantities(played).T, strict=True):
        columns[slot] = pa.array(values.astype(np.float32), from_pandas=True)
    about = {"format": FORMAT, **simulator.setup.as_json()}
    return pa.table(columns, metadata={_KEY: json.dumps(about)})


def traces_file(path: StrPath) -> Path:
    """A name that does not end in .parquet is that of a folder."""
    path = Path(path)
    return path if path.is_file() or path.suffix.lower() == ".parquet" else path / "traces.parquet"


def write_traces(path: Path, tables: Iterable[pa.Table]) -> None:
    if path.exists():
        _setup(path, "so it is not overwritten; choose another name")
    tables = iter(tables)
    first = next(tables)
    with replacing(path) as scratch, parquet.ParquetWriter(scratch, first.schema, compression="zstd") as writer:
        writer.write_table(first)
        for table in tables:
            writer.write_table(table)


def read_traces(path: StrPath) -> Traces:
    if not Path(path).exists():
        raise InputError(path, "there is no such file or folder; `nl2ca simulate` writes traces")
    path = traces_file(path)
    setup = _setup(path, "which `nl2ca simulate` writes")
    task = setup.task
    try:
        file = parquet.ParquetFile(path)

        def column(name: str, names: Sequence[str] | None = None) -> np.ndarray:
            values = file.read([name]).column(name)
            if names is not None:
                values = pc.index_in(values, pa.array(names, pa.string())).fill_null(-1)
            return values.to_numpy()

        def block(columns: list[np.ndarray]) -> np.ndarray:
            return np.array(columns, float).reshape(len(columns), file.metadata.num_rows).T

        return Traces(
            setup,
            **{name: column(name) for name in ("problem", "run", "trial", "seed", "reward")},
            inputs=block([column(f"input.{name}", list(given.values) or None) for name, given in task.inputs.items()]),
            persona=column("persona", list(task.personas)),
            choice=column("choice", list(task.choices)),
            quantities=block([column(slot) for slot in task.quantities]),
        )
    except (pa.ArrowException, KeyError, OSError) as error:
        raise InputError(path, f"these traces are damaged ({error}); simulate them again") from None


def _named(positions: np.ndarray, names: list[str]) -> pa.Array:
    return pa.array(names, pa.string()).take(pa.array(positions, mask=positions < 0))


def _setup(path: Path, advice: str) -> Setup:
    try:
        text = (parquet.read_schema(path).metadata or {})[_KEY].decode()
    except (pa.ArrowException, KeyError, OSError):
        raise InputError(path, f"this is not a file of traces, {advice}") from None
    about = parse_json(text, path)
    if (version := about.pop("format", None)) != FORMAT:
        raise InputError(path, f"its format is {version}, and this nl2ca reads format {FORMAT}; upgrade nl2ca")
    return validate(Setup, about, path)

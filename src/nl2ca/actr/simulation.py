"""Many independent runs of a model, spread over the cores, with results as arrays."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import takewhile
from threading import Event
from typing import Any

import numpy as np

from nl2ca.actr.compiler.program import Program, compile_model
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.machine import Machine, duration
from nl2ca.actr.model import Model
from nl2ca.actr.parameters import is_number
from nl2ca.errors import InputError

MOST_RUNS = 100_000_000
MOST_FIRINGS = 200_000_000  # that are kept; counting has no limit


@dataclass(frozen=True, eq=False)
class Runs:
    """`run`, `time_ms`, `production` and each array of `watched` have one entry for each recorded firing, in order."""

    productions: tuple[str, ...]
    firing_counts: dict[str, int]  # over all runs, recorded or not
    end_time_ms: np.ndarray  # for each run
    utilities: np.ndarray  # final, runs by productions; has no columns unless `keep_utilities`
    run: np.ndarray
    time_ms: np.ndarray
    production: np.ndarray  # positions in `productions`
    watched: dict[
        str, np.ndarray
    ]  # numbers (in single precision) with NaN for nil, or objects if a slot held anything but numbers

    def firings(self, run: int = 0) -> list[tuple[int, str]]:
        chosen = slice(*np.searchsorted(self.run, [run, run + 1]))
        names = [self.productions[number] for number in self.production[chosen].tolist()]
        return list(zip(self.time_ms[chosen].tolist(), names, strict=True))


def run_model(
    model: Model | Program,
    seconds: float,
    *,
    runs: int = 1,
    seed: int | None = None,
    parameters: Mapping[str, Any] | None = None,
    inputs: Mapping[str, Any] | None = None,
    until: str | Collection[str] = (),
    times: int = 1,
    record: bool | Collection[str] = True,
    watch: Sequence[str] = (),
    keep_utilities: bool = False,
    workers: int | None = None,
) -> Runs:
    """Run the model from its start `runs` times. The results do not depend on `workers`.

    seed: by default the model's.
    parameters: changes to the model's, such as `{"egs": 0.5}`. Pass a compiled program to vary them at little cost.
    inputs: slots to set before each run, as `{"goal.target": 125}`, with one value or with one for each run.
    until, times: a run also ends when the productions (or calls) so named have fired this many times.
    record: whether to keep the firings, or the names of the productions whose firings to keep.
    watch: slots such as `"goal.choice"`, whose values are kept after each recorded firing.
    """
    program, blocks = compile_model(model), min(_count("runs", runs), _count("workers", workers or os.cpu_count() or 1))
    _count("times", times)
    machines = [Machine(program, parameters or {}, seed, (k.FIRED, k.WATCHED) if record else ()) for _ in range(blocks)]
    _set_inputs(machines, inputs or {}, runs)
    end_times = k.table("end_times", runs)
    utilities = k.table("end_utilities", runs, len(program.model.productions) * keep_utilities)
    for block, machine in enumerate(machines):
        plan(machine, seconds, range(runs * block // blocks, runs * (block + 1) // blocks))
        machine.install(end_times=end_times, end_utilities=utilities, watches=_places(machine, watch))
        machine["rules"]["pauses"], machine.state["pauses"] = machine.productions_named(until), times
        if not isinstance(record, bool):
            machine["rules"]["logged"] = machine.productions_named(record)
    entries = _run_together(machines).reshape(-1, 1 + len(watch))
    names = tuple(str(production.name) for production in program.model.productions)
    counts = np.sum([machine["rules"]["count"] for machine in machines], axis=0)
    run, time, production = (np.ascontiguousarray(entries[field][:, 0]) for field in ("run", "time", "subject"))
    watched = {slot: _decoded(machines[0], entries[:, 1 + i]) for i, slot in enumerate(watch)}
    return Runs(
        names, dict(zip(names, counts.tolist(), strict=True)), end_times, utilities, run, time, production, watched
    )


def plan(machine: Machine, seconds: float, runs: range) -> None:
    machine.state["limit"], machine.state["run"], machine.state["end_run"] = duration(seconds), runs.start, runs.stop
    machine.install(end_times=k.table("end_times", _count("runs", runs.stop)))


def logs(machine: Machine) -> Iterator[np.ndarray]:
    """Carry out the planned runs, handing over the log piece by piece."""
    outcome = k.BREATHING
    while outcome != k.DONE:
        outcome = machine.obey(k.RUN_MANY)
        yield machine.take_log()


def _count(name: str, count: int) -> int:
    if not isinstance(count, int | np.integer) or not is_number(count, 1, MOST_RUNS):
        raise InputError(name, f"must be a whole number from 1 to {MOST_RUNS:,}, not {count!r}")
    return count


def _run_together(machines: list[Machine]) -> np.ndarray:
    abandoned = Event()

    def collect(machine: Machine) -> list[np.ndarray]:
        pieces, total = [k.table("log", 0)], 0
        for piece in takewhile(lambda _: not abandoned.is_set(), logs(machine)):
            total += len(piece) * len(machines)
            if total > MOST_FIRINGS:
                raise InputError("firings", f"more than {MOST_FIRINGS:,} cannot be kept; count them or keep fewer")
            if len(piece):
                pieces.append(piece.view(np.uint8).copy().view(piece.dtype))  # bytes copy far faster than records
        return pieces

    with ThreadPoolExecutor(len(machines)) as pool:
        try:
            pieces = [piece.view(np.uint8) for block in pool.map(collect, machines) for piece in block]
        finally:
            abandoned.set()  # so that an error or Ctrl-C stops the other threads
    return np.concatenate(pieces).view(k.TABLES["log"][0])


def _places(machine: Machine, names: Collection[str]) -> np.ndarray:
    parts = [name.partition(".") for name in names]
    return np.array(
        [(machine.buffer(buffer), machine.column(slot)) for buffer, _, slot in parts], k.TABLES["watches"][0]
    )


def _set_inputs(machines: list[Machine], inputs: Mapping[str, Any], runs: int) -> None:
    machine, codes = machines[0], k.table("inputs", runs, len(inputs))
    for column, (name, given) in zip(codes.T, inputs.items(), strict=True):
        values = np.asarray(given) if hasattr(given, "dtype") else np.array(given, object)
        if values.shape not in ((), (runs,)):
            raise InputError(f"input {name}", f"needs one value, or one for each of the {runs} runs")
        if values.dtype == object:
            column[:] = [machine.encode(value, f"input {name}") for value in values.flat]
        else:
            distinct, positions = np.unique(values, return_inverse=True)
            column[:] = np.array([machine.encode(value, f"input {name}") for value in distinct.tolist()])[positions]
    new_names = list(machine.symbols.names.values())[len(machine["first_chunks"]) :]
    for machine in machines:
        for value in new_names:  # in the same order, so that each machine gives them the same codes
            machine.encode(value, "inputs")
        first_chunks = machine["chunks"][: machine.state["chunk_count"]].copy()
        machine.install(inputs=codes, input_places=_places(machine, inputs), first_chunks=first_chunks)


def _decoded(machine: Machine, entries: np.ndarray) -> np.ndarray:
    codes = entries["value"]
    if (codes <= k.NIL).all():
        return np.where(codes == k.NIL, np.nan, codes)
    distinct, positions = np.unique(codes, return_inverse=True)
    values = np.array([machine.symbols.decode(code) for code in distinct], object)[positions]
    for i in np.flatnonzero(entries["serial"] >= 0):
        values[i] = machine.symbols.decode(codes[i], entries["serial"][i])
    return values

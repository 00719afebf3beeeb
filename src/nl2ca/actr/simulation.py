"""Many independent runs of a model, spread over the cores or a cluster, with results as arrays."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any

import numpy as np

from nl2ca.actr.compiler.program import Program, compile_model
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.machine import Machine, duration
from nl2ca.actr.model import Model
from nl2ca.errors import InputError, check_count
from nl2ca.support.arguments import one_or_many
from nl2ca.support.workers import abandoned, cores, spread

MOST_RUNS = 100_000_000
MOST_FIRINGS = 200_000_000  # that are kept; counting has no limit
_CLUSTER_BLOCKS = 256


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
    watched: dict[str, np.ndarray]  # single-precision numbers with NaN for nil, or objects if a slot held anything else

    def firings(self, run: int = 0) -> list[tuple[int, str]]:
        ends = np.array([run, run + 1], self.run.dtype)  # of any other type, the search would first copy all the runs
        chosen = slice(*np.searchsorted(self.run, ends))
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
    scheduler: str | None = None,
) -> Runs:
    """Run the model from its start `runs` times. The results do not depend on `workers` or `scheduler`.

    seed: by default the model's.
    parameters: changes to the model's, such as `{"egs": 0.5}`. Pass a compiled program to vary them at little cost.
    inputs: slots to set before each run, as `{"goal.target": 125}`, with one value or with one for each run.
    until, times: a run also ends when the productions (or calls) so named have fired this many times.
    record: whether to keep the firings, or the names of the productions whose firings to keep.
    watch: slots such as `"goal.choice"`, whose values are kept after each recorded firing.
    """
    for name, number in (("runs", runs), ("times", times), ("workers", workers or 1)):
        check_count(name, number, 1, MOST_RUNS)
    threads = workers or (cores() if runs > 1 else 1)
    count = min(runs, _CLUSTER_BLOCKS if scheduler else threads)
    blocks = [range(*ends) for ends in pairwise(runs * block // count for block in range(count + 1))]
    program, watch = compile_model(model), list(one_or_many(watch))
    series = _Series(program, seconds, seed, parameters or {}, until, times, record, watch, keep_utilities)
    machine = series.prepare(inputs or {}, blocks)
    series.first = None if scheduler else machine
    done = []
    for block in spread(series.run, blocks, scheduler=scheduler, description=None, workers=threads, threads=True):
        done.append(block)
        _check_firings(sum(each.logged for each in done))
    pieces = [piece for block in done for piece in block.log]
    entries = np.concatenate([np.zeros(0, np.uint8), *pieces]).view(k.TABLES["log"][0]).reshape(-1, 1 + len(watch))
    names = tuple(str(production.name) for production in program.model.productions)
    counts = np.sum([block.counts for block in done], axis=0)
    end_times = np.concatenate([block.end_times for block in done])
    utilities = np.concatenate([block.utilities for block in done])
    run, time, production = (np.ascontiguousarray(entries[field][:, 0]) for field in ("run", "time", "subject"))
    watched = {slot: _decoded(machine, entries[:, 1 + i]) for i, slot in enumerate(watch)}
    return Runs(
        names, dict(zip(names, counts.tolist(), strict=True)), end_times, utilities, run, time, production, watched
    )


def plan(machine: Machine, seconds: float, runs: range) -> None:
    machine.state["limit"], machine.state["run"], machine.state["end_run"] = duration(seconds), runs.start, runs.stop
    machine.install(end_times=k.table("end_times", runs.stop))


def logs(machine: Machine) -> Iterator[np.ndarray]:
    """Carry out the planned runs, handing over the log piece by piece."""
    outcome = k.BREATHING
    while outcome != k.DONE:
        outcome = machine.obey(k.RUN_MANY)
        yield machine.take_log()


@dataclass(frozen=True)
class _Block:
    log: list[np.ndarray]  # as bytes, which copy far faster than records
    logged: int
    counts: np.ndarray
    end_times: np.ndarray
    utilities: np.ndarray


@dataclass
class _Series:
    """What all blocks of runs share. A machine holds addresses, so each block makes its own, wherever it runs."""

    program: Program
    seconds: float
    seed: int | None
    parameters: Mapping[str, Any]
    until: str | Collection[str]
    times: int
    record: bool | Collection[str]
    watch: Sequence[str]
    keep_utilities: bool
    first: Machine | None = None  # for the first block, if that stays here: making one takes as long as a short run

    def prepare(self, inputs: Mapping[str, Any], blocks: list[range]) -> Machine:
        """Refuse whatever is wrong before any block starts. The machine returned can decode their values."""
        duration(self.seconds)
        machine = self._machine()
        self._codes, self._places = _encoded(machine, inputs, blocks[-1].stop), places(machine, inputs)
        self._new_names = list(machine.symbols.names.values())[len(machine["first_chunks"]) :]
        self._logged = dict.fromkeys(blocks, 0)
        return machine

    def run(self, runs: range) -> _Block:
        machine = self.first if self.first and not runs.start else self._machine()
        for value in self._new_names:  # in the same order, so that each machine gives them the same codes
            machine.encode(value, "inputs")
        plan(machine, self.seconds, runs)
        machine.install(
            inputs=self._codes,
            input_places=self._places,
            first_chunks=machine["chunks"][: machine.state["chunk_count"]].copy(),
            # Like the end times, it is indexed by the run's number. Rows that are never written take no memory.
            end_utilities=k.table("end_utilities", runs.stop, len(machine["rules"]) * self.keep_utilities),
        )
        pieces, logged = [], 0
        for piece in takewhile(lambda _: not abandoned(), logs(machine)):
            if len(piece):
                self._logged[runs] = logged = logged + len(piece)
                _check_firings(sum(self._logged.values()))
                pieces.append(piece.view(np.uint8).copy())
        ends = (machine[name][runs.start :].copy() for name in ("end_times", "end_utilities"))
        return _Block(pieces, logged, machine["rules"]["count"].copy(), *ends)

    def _machine(self) -> Machine:
        machine = Machine(self.program, self.parameters, self.seed, (k.FIRED, k.WATCHED) if self.record else ())
        machine.install(watches=places(machine, self.watch))
        machine["rules"]["pauses"], machine.state["pauses"] = machine.productions_named(self.until), self.times
        if not isinstance(self.record, bool):
            machine["rules"]["logged"] = machine.productions_named(self.record)
        return machine


def _check_firings(count: int) -> None:
    if count > MOST_FIRINGS:
        raise InputError("firings", f"more than {MOST_FIRINGS:,} cannot be kept; count them or keep fewer")


def places(machine: Machine, names: Collection[str]) -> np.ndarray:
    parts = [name.partition(".") for name in names]
    return np.array(
        [(machine.buffer(buffer), machine.column(slot)) for buffer, _, slot in parts], k.TABLES["watches"][0]
    )


def _encoded(machine: Machine, inputs: Mapping[str, Any], runs: int) -> np.ndarray:
    codes = k.table("inputs", runs, len(inputs))
    for column, (name, given) in zip(codes.T, inputs.items(), strict=True):
        values = np.asarray(given) if hasattr(given, "dtype") else np.array(given, object)
        if values.shape not in ((), (runs,)):
            raise InputError(f"input {name}", f"needs one value, or one for each of the {runs} runs")
        if values.dtype == object:
            column[:] = [machine.encode(value, f"input {name}") for value in values.flat]
        else:
            distinct, positions = np.unique(values, return_inverse=True)
            column[:] = np.array([machine.encode(value, f"input {name}") for value in distinct.tolist()])[positions]
    return codes


def _decoded(machine: Machine, entries: np.ndarray) -> np.ndarray:
    codes = entries["value"]
    if (codes <= k.NIL).all():
        return np.where(codes == k.NIL, np.nan, codes)
    distinct, positions = np.unique(codes, return_inverse=True)
    values = np.array([machine.symbols.decode(code) for code in distinct], object)[positions]
    for i in np.flatnonzero(entries["serial"] >= 0):
        values[i] = machine.symbols.decode(codes[i], entries["serial"][i])
    return values

"""Many independent runs of a model, spread over the cores or a cluster, with results as arrays."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, takewhile
from typing import Any

import numpy as np

from nl2ca.actr.compiler.program import Program, compile_model
from nl2ca.actr.compiler.symbols import Symbols
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.live.host import Host
from nl2ca.actr.machine import Machine, duration
from nl2ca.actr.model import Model, Value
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
    program, watch = compile_model(model), list(one_or_many(watch))
    if program.modules or program.needs_host(program.model.parameters.updated(parameters or {})):
        count = 1  # Python's threads would only take turns
    blocks = [range(*ends) for ends in pairwise(runs * block // count for block in range(count + 1))]
    series = _Series(program, seconds, seed, parameters or {}, until, times, record, watch, keep_utilities)
    machine = series.prepare(inputs or {}, blocks)
    series.first = None if scheduler else machine
    done = []
    for block in spread(series.run, blocks, scheduler=scheduler, description=None, workers=threads, threads=True):
        done.append(block)
        _check_firings(sum(each.logged for each in done))
    pieces = [piece for block in done for piece in block.log]
    entries = np.concatenate([np.zeros(0, np.uint8), *pieces]).view(k.TABLES["log"][0]).reshape(-1, 1 + len(watch))
    names = (*(str(production.name) for production in program.model.productions), *done[0].learned)
    counts = np.sum([block.counts for block in done], axis=0)
    end_times = np.concatenate([block.end_times for block in done])
    utilities = np.concatenate([block.utilities for block in done])
    run, time, production = (np.ascontiguousarray(entries[field][:, 0]) for field in ("run", "time", "subject"))
    watched = {slot: _decoded(machine, entries[:, 1 + i], done[0].values) for i, slot in enumerate(watch)}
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
    learned: tuple[str, ...] = ()  # the names of the productions after the model's own
    values: Collection[Value] = ()  # if there are any, the names that watched codes stand for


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
        self._codes, self._places = _encoded(machine, inputs, blocks[-1].stop), machine.places(inputs)
        self._new_names = list(machine.symbols.names.values())[len(machine["first_chunks"]) :]
        self._values: dict[Value, int] = {}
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
        if self.program.needs_host(machine.parameters):
            return self._run_hosted(Host(machine), runs)
        pieces, logged = [], 0
        for piece in takewhile(lambda _: not abandoned(), logs(machine)):
            if len(piece):
                self._logged[runs] = logged = logged + len(piece)
                _check_firings(sum(self._logged.values()))
                pieces.append(piece.view(np.uint8).copy())
        return _Block(pieces, logged, machine["rules"]["count"].copy(), *_ends(machine, runs))

    def _run_hosted(self, host: Host, runs: range) -> _Block:
        """Learned productions are told apart by name, since their numbers differ from run to run."""
        machine, own, logged = host.machine, len(self.program.model.productions), 0
        numbers = {str(production.name): number for number, production in enumerate(machine.productions)}
        counts, pieces = Counter[int](), []
        host.caller.warn_of_missing()
        host.productions.logs_learned = self.record is True
        for run in takewhile(lambda _: not abandoned(), runs):
            host.reset(run)
            host.advance(duration(self.seconds))
            places = [numbers.setdefault(str(production.name), len(numbers)) for production in machine.productions]
            counts.update(dict(zip(places, machine["rules"]["count"].tolist(), strict=True)))
            machine["end_times"][run] = host.now
            machine["end_utilities"][run] = machine["rules"]["utility"][: own * self.keep_utilities]
            for piece in host.log:
                entries = piece.view(machine["log"].dtype)
                is_firing, logged = entries["kind"] == k.FIRED, logged + len(entries)
                entries["subject"][is_firing] = np.take(places, entries["subject"][is_firing])
                for i in np.flatnonzero(~is_firing & (entries["value"] > k.TRUE) & (entries["serial"] < 0)):
                    entries["value"][i] = self._lasting(machine.symbols.decode(entries["value"][i]))
            _check_firings(logged)
            pieces += host.log
            host.log = []
        totals = np.array([counts[number] for number in numbers.values()], k.INTEGER)
        return _Block(pieces, logged, totals, *_ends(machine, runs), tuple(numbers)[own:], self._values)

    def _lasting(self, value: Value) -> float:
        """A code that still means this value after the run, whose own names are forgotten."""
        return k.symbol(2 + self._values.setdefault(value, len(self._values)))

    def _machine(self) -> Machine:
        machine = Machine(self.program, self.parameters, self.seed, (k.FIRED, k.WATCHED) if self.record else ())
        machine.install(watches=machine.places(self.watch))
        machine["rules"]["pauses"], machine.state["pauses"] = machine.productions_named(self.until), self.times
        if not isinstance(self.record, bool):
            machine["rules"]["logged"] = machine.productions_named(self.record)
        return machine


def _ends(machine: Machine, runs: range) -> tuple[np.ndarray, np.ndarray]:
    return machine["end_times"][runs.start :].copy(), machine["end_utilities"][runs.start :].copy()


def _check_firings(count: int) -> None:
    if count > MOST_FIRINGS:
        raise InputError("firings", f"more than {MOST_FIRINGS:,} cannot be kept; count them or keep fewer")


def _encoded(machine: Machine, inputs: Mapping[str, Any], runs: int) -> np.ndarray:
    codes = k.table("inputs", runs, len(inputs))
    for column, (name, given) in zip(codes.T, inputs.items(), strict=True):
        values = np.asarray(given) if hasattr(given, "dtype") else np.array(given, object)
        if values.shape not in ((), (runs,)):
            raise InputError(f"input {name}", f"needs one value, or one for each of the {runs} runs")
        if values.dtype == object:
            encode = partial(machine.encode, where=f"input {name}")
            codes_by_identity = {key: encode(value) for key, value in {id(v): v for v in values.flat}.items()}
            column[:] = [codes_by_identity[id(value)] for value in values.flat]
        elif values.dtype.kind == "f" and (np.abs(values) < 2**24).all():  # single precision holds each whole number
            column[:] = values.astype(np.float32)
        else:
            distinct, positions = np.unique(values, return_inverse=True)
            column[:] = np.array([machine.encode(value, f"input {name}") for value in distinct.tolist()])[positions]
    return codes


def _decoded(machine: Machine, entries: np.ndarray, lasting: Collection[Value]) -> np.ndarray:
    codes, symbols = entries["value"], Symbols(dict(enumerate([None, True, *lasting]))) if lasting else machine.symbols
    if (codes <= k.NIL).all():
        return np.where(codes == k.NIL, np.nan, codes)
    distinct, positions = np.unique(np.where(entries["serial"] < 0, codes, k.NIL), return_inverse=True)
    values = np.array([symbols.decode(code) for code in distinct], object)[positions]
    for i in np.flatnonzero(entries["serial"] >= 0):
        values[i] = machine.symbols.decode(codes[i], entries["serial"][i])
    return values

"""A task's model on the engine, trial after trial.

Each trial has its own stream of random numbers, so a run is replayed exactly from its problems and its streams.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from nl2ca.actr.compiler.program import compile_model
from nl2ca.actr.compiler.symbols import refuse
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.reader import parse_model
from nl2ca.actr.machine import Machine, duration
from nl2ca.actr.model import Text, Value
from nl2ca.actr.simulation import places
from nl2ca.actr.trace import TRACED, Event, events_in
from nl2ca.adviser.tasks.task import Task
from nl2ca.domain import spell
from nl2ca.support.documents import Record

LONGEST_TRIAL = 600  # simulated seconds


class Setup(Record):
    """All that a simulation needs. Traces and advisers carry it, so they depend on no other file."""

    task: Task
    model: str  # in Lisp
    source: str  # for messages

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


@dataclass(frozen=True, eq=False)
class Played:
    """An entry for each trial, run after run. Choices and personas are positions, or -1 if the trial had none."""

    choice: np.ndarray
    persona: np.ndarray
    reward: np.ndarray  # the trial's sum, or NaN
    watched: np.ndarray  # [trial, slot]: the engine's code for the last value of each watched slot, or NaN
    fired: np.ndarray  # the productions of all trials
    starts: np.ndarray  # where each trial's start in `fired`, and then its length

    def only(self, trials: np.ndarray) -> "Played":
        """These trials, which are in order."""
        lengths = np.diff(self.starts)
        fired = self.fired[np.isin(np.arange(len(lengths)), trials).repeat(lengths)]
        columns = (column[trials] for column in (self.choice, self.persona, self.reward, self.watched))
        return Played(*columns, fired, np.concatenate([[0], lengths[trials].cumsum()]))  # type: ignore[call-arg]

    def matches(self, task: Task, persona: str | None, choice: str | None) -> np.ndarray:
        """Whether each trial made a choice: this one, and as this persona, if they are named."""
        chose = self.choice >= 0 if choice is None else self.choice == list(task.choices).index(choice)
        return chose if persona is None else chose & (self.persona == list(task.personas).index(persona))


def spell_value(value: Value) -> str:
    """A slot's value as a task file names it."""
    return (value.text if isinstance(value, Text) else spell(value)).casefold()


def streams(random: np.random.Generator, *shape: int) -> np.ndarray:
    return random.integers(2**63, size=shape)


class Simulator:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.task = setup, setup.task
        self.model = parse_model(setup.model, setup.source)
        self.productions = [str(production.name) for production in self.model.productions]
        self.program = compile_model(self.model)
        self._engine = _Engine(self, (k.FIRED, k.WATCHED, k.REWARDED))
        self._choice_of = self._positions([] if self.task.choice_slot else list(self.task.choices.values()))
        self._persona_of = self._positions([persona.productions for persona in self.task.personas.values()])

    def play(self, problems: np.ndarray, seeds: np.ndarray, extra: Sequence[float] = ()) -> Played:
        """`problems` is [run, trial, input] and `seeds` [run, trial]. `extra` adds to the first trials' rewards."""
        log, count = self._engine.play(problems, seeds, extra), seeds.size
        kind, trial, subject, value = (np.ascontiguousarray(log[name]) for name in ("kind", "run", "subject", "value"))
        is_firing, is_paid = kind == k.FIRED, (kind == k.REWARDED) & (value < k.NIL)
        fired, fired_in = subject[is_firing], trial[is_firing]

        def first(positions: np.ndarray) -> np.ndarray:
            found, named = np.full(count, -1), np.flatnonzero(positions[fired] >= 0)[::-1]
            found[fired_in[named]] = positions[fired[named]]
            return found

        reward = np.bincount(trial[is_paid], value[is_paid], count).astype(float)
        reward[np.bincount(trial[is_paid], minlength=count) == 0] = np.nan
        watched = np.full((count, len(self.task.watched)), np.nan)
        is_filled = (kind == k.WATCHED) & (value != k.NIL)
        watched[trial[is_filled], subject[is_filled]] = value[is_filled]
        starts = np.searchsorted(fired_in, np.arange(count + 1))
        choice = self._choices_in(watched[:, -1]) if self.task.choice_slot else first(self._choice_of)
        return Played(choice, first(self._persona_of), reward, watched, fired, starts)

    def events(self, problems: np.ndarray, seeds: np.ndarray) -> Iterator[Event]:
        """The whole trace of one run. An event's `run` is its trial."""
        return events_in(self._tracer.machine, self._tracer.play(problems[None], seeds[None], ()).tolist())

    def quantities(self, played: Played) -> np.ndarray:
        numbers = played.watched[:, : len(self.task.quantities)]
        return np.where(numbers < k.NIL, numbers, np.nan)

    def effects(self, played: Played, trial: int) -> dict[str, str]:
        """What the trial's choice leads to, by the name of the slot that says so."""
        found = {}
        codes = played.watched[trial, len(self.task.quantities) :]
        for (slot, meanings), code in zip(self.task.effects.items(), codes, strict=False):
            if not np.isnan(code):
                value = self._spelled(code)
                found[slot.partition(".")[2]] = meanings.get(value, value)
        return found

    @cached_property
    def _tracer(self) -> "_Engine":
        return _Engine(self, [kind for kind in TRACED if kind not in (k.WATCHED, k.ACTIVATION, k.UTILITY)])

    def _spelled(self, code: float) -> str:
        return spell_value(self._engine.machine.symbols.decode(code))

    def _choices_in(self, codes: np.ndarray) -> np.ndarray:
        positions = {value.casefold(): at for at, values in enumerate(self.task.choices.values()) for value in values}
        distinct, inverse = np.unique(codes, return_inverse=True)
        return np.array([-1 if np.isnan(c) else positions.get(self._spelled(c), -1) for c in distinct.tolist()])[
            inverse
        ]

    def _positions(self, groups: list[tuple[str, ...]]) -> np.ndarray:
        positions = np.full(len(self.productions), -1)
        for position, names in enumerate(groups):
            positions[self._engine.machine.productions_named(names)] = position
        return positions


class _Engine:
    """Drives the kernel directly, since a `Session` would spend ten times as long on each trial."""

    def __init__(self, simulator: Simulator, logged: Sequence[int]) -> None:
        task = simulator.task
        self.machine = machine = Machine(simulator.program, {}, 0, logged)
        self._values = [[machine.encode(v, name) for v in given.values.values()] for name, given in task.inputs.items()]
        self._places = places(machine, task.slots).tolist()
        first_chunks = machine["chunks"][: machine.state["chunk_count"]].copy()  # with the names just encoded
        machine.install(watches=places(machine, task.watched), first_chunks=first_chunks)
        machine["rules"]["pauses"] = machine.productions_named(task.ends)
        machine.state["end_run"] = k.NEVER

    def play(self, problems: np.ndarray, seeds: np.ndarray, extra: Sequence[float]) -> np.ndarray:
        """The log, in which `run` counts trials."""
        machine, state, number, longest = self.machine, self.machine.state, 0, duration(LONGEST_TRIAL)
        self._pieces: list[np.ndarray] = []
        for run, run_seeds in zip(self._encoded(problems).tolist(), seeds.tolist(), strict=True):
            state["running"], state["run"], state["seed"], outcome = False, 0, run_seeds[0], k.PAUSED
            self._obey(k.RESTART)
            for trial, (problem, seed) in enumerate(zip(run, run_seeds, strict=True)):
                state["run"], state["random"] = number, seed
                if outcome != k.PAUSED:
                    self._start_afresh()
                self._present(problem)
                state["limit"], state["pauses_left"] = state["now"] + longest, 1
                counts = machine["rules"]["count"].copy() if trial < len(extra) and extra[trial] else None
                if (outcome := self._obey(k.RUN)) == k.OUT_OF_TIME:
                    cause = f"a trial went on for {LONGEST_TRIAL} s; name its last productions in a task file's `ends`"
                    refuse(machine.program.model, cause)
                if counts is not None:
                    self._add_reward(extra[trial], machine["rules"]["count"] - counts)
                number += 1
        self._keep_log()
        return np.concatenate(self._pieces).view(machine["log"].dtype)

    def _encoded(self, problems: np.ndarray) -> np.ndarray:
        codes = problems.astype(np.float32).astype(float)  # the engine's numbers are single floats
        for column, values in enumerate(self._values):
            if values:
                codes[..., column] = np.array(values)[problems[..., column].astype(int)]
        return codes

    def _obey(self, command: int, buffer: int = 0, value: float = 0.0) -> int:
        while (outcome := self.machine.obey(command, buffer, value)) in (k.BREATHING, k.LOG_FULL):
            self._keep_log()
        return outcome

    def _keep_log(self) -> None:
        self._pieces.append(self.machine.take_log().view(np.uint8).copy())

    def _present(self, problem: list[float]) -> None:
        machine, rows = self.machine, self.machine["buffers"]["row"]
        for (buffer, column), code in zip(self._places, problem, strict=True):
            if not rows[buffer]:
                self._obey(k.PUT, buffer, k.NIL)
            machine["cells"][rows[buffer], column] = code
        machine.state["touched"] = True

    def _start_afresh(self) -> None:
        """After a trial that came to a halt, the buffers are as at first. Utilities and memory stay."""
        first = dict(self.machine["first_buffers"].tolist())
        self._obey(k.PAY, 0, k.TRUE)
        for buffer in (k.GOAL, k.IMAGINAL, k.RETRIEVAL):
            self._obey(*((k.PUT, buffer, k.symbol(first[buffer])) if buffer in first else (k.TAKE, buffer, 0.0)))

    def _add_reward(self, amount: float, firings: np.ndarray) -> None:
        """Utility learning is linear in the reward, so this is as if the trial had paid so much more."""
        rules, parameters = self.machine["rules"], self.machine.parameters
        rules["utility"] += parameters.ul * (rules["fixed"] == 0) * (1 - (1 - parameters.alpha) ** firings) * amount

"""A task's model on the engine, trial after trial.

Each trial has its own stream of random numbers, so a run is replayed exactly from its problems and its streams.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from nl2ca.actr.compiler.program import compile_model
from nl2ca.actr.events import TRACED, Event
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.reader import parse_model
from nl2ca.actr.machine import Machine
from nl2ca.actr.model import Text, Value
from nl2ca.actr.trials import TrialRunner
from nl2ca.adviser.tasks.making.experiments import ExperimentRunner
from nl2ca.adviser.tasks.task import Task
from nl2ca.domain import spell
from nl2ca.errors import InputError
from nl2ca.support.documents import Record


class Setup(Record):
    """All that a simulation needs. Traces and advisers carry it, so they need no other file but an experiment."""

    task: Task
    model: str  # in Lisp
    source: str  # for messages
    experiment: str | None = None  # the Python file and function that present a trial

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
        if self.model.parameters.epl and not setup.experiment:
            raise InputError(setup.source, "learned productions have no place in a task file; give an experiment")
        self._engine = self._runner((k.FIRED, k.WATCHED, k.REWARDED))
        self._machine = (
            self._engine.machine if isinstance(self._engine, TrialRunner) else Machine(self.program, {}, 0, ())
        )
        is_fired = not (self.task.choice_slot or setup.experiment)
        self._choice_of = self._positions(list(self.task.choices.values()) if is_fired else [])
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
        choice = choice if isinstance(self._engine, TrialRunner) else self._engine.choices
        return Played(choice, first(self._persona_of), reward, watched, fired, starts)

    def events(self, problems: np.ndarray, seeds: np.ndarray) -> Iterator[Event]:
        """The whole trace of one run. An event's `run` is its trial."""
        return iter(self._tracer.events(problems, seeds))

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
    def _tracer(self) -> TrialRunner | ExperimentRunner:
        return self._runner([kind for kind in TRACED if kind not in (k.WATCHED, k.ACTIVATION, k.UTILITY)])

    def _runner(self, logged: Sequence[int]) -> TrialRunner | ExperimentRunner:
        task = self.task
        if self.setup.experiment:
            if task.watched:
                raise InputError(task.name, "with an experiment, a task has no choice_slot, quantities or effects")
            return ExperimentRunner(self.setup.experiment, self.model, task, logged)
        inputs = [
            (slot, list(given.values.values())) for slot, given in zip(task.slots, task.inputs.values(), strict=True)
        ]
        return TrialRunner(self.program, logged, inputs, task.watched, task.ends)

    def _spelled(self, code: float) -> str:
        return spell_value(self._machine.symbols.decode(code))

    def _choices_in(self, codes: np.ndarray) -> np.ndarray:
        positions = {value.casefold(): at for at, values in enumerate(self.task.choices.values()) for value in values}
        distinct, inverse = np.unique(codes, return_inverse=True)
        return np.array([-1 if np.isnan(c) else positions.get(self._spelled(c), -1) for c in distinct.tolist()])[
            inverse
        ]

    def _positions(self, groups: list[tuple[str, ...]]) -> np.ndarray:
        positions = np.full(len(self.productions), -1)
        for position, names in enumerate(groups):
            positions[self._machine.productions_named(names)] = position
        return positions

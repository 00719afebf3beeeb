"""Trials that the user's own Python function presents to the model.

Traces and advisers name that function's file, because they replay trials. They may come from anyone, so the file is run
only if this user has given it to `simulate`, and it has not changed since.
"""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nl2ca.actr.client.experiment import Experiment
from nl2ca.actr.client.loaded import connection
from nl2ca.actr.events import Event
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Model
from nl2ca.adviser.tasks.task import Task
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, fold, write_text

USUAL_FUNCTION = "trial"


def trusted_experiment(source: StrPath, model: StrPath) -> Experiment:
    experiment = Experiment(source, model, USUAL_FUNCTION)
    _mark(experiment).parent.mkdir(parents=True, exist_ok=True)
    write_text(_mark(experiment), f"{experiment}\n")
    return experiment


def _mark(experiment: Experiment) -> Path:
    from platformdirs import user_state_path

    name = hashlib.sha256(f"{experiment} {experiment.digest}".encode()).hexdigest()
    return user_state_path("nl2ca", appauthor=False) / "experiments" / name


class ExperimentRunner:
    """As `TrialRunner`. The function gets a problem's inputs by name, and gives the response."""

    def __init__(self, source: str, model: Model, task: Task, logged: Sequence[int]) -> None:
        self._experiment, self._task, self._logged = Experiment(source, model, USUAL_FUNCTION), task, logged
        if not _mark(self._experiment).exists():
            cause = "this experiment has changed, or you have not run it; give it to `nl2ca simulate --experiment`"
            raise InputError(source, cause)
        self._positions = {fold(response): at for at, own in enumerate(task.choices.values()) for response in own}
        self.choices = np.zeros(0, int)  # in the trials last played
        self._events: list[Event] = []

    def play(self, problems: np.ndarray, seeds: np.ndarray, extra: Sequence[float]) -> np.ndarray:
        """The log, in which `run` counts trials."""
        pieces, choices = [k.table("log", 0)], list[int]()
        with self._experiment.driving({}, 0) as trial:
            for run, run_seeds in zip(problems.tolist(), seeds.tolist(), strict=True):
                self._experiment.begin(0)
                for number, (problem, seed) in enumerate(zip(run, run_seeds, strict=True)):
                    host = connection.host
                    self._experiment.reseed(seed)
                    host.listener, host.productions.logs_learned = None, False
                    host.on_parameters = lambda parameters: None
                    host.set_logged(self._logged)
                    counts = host.machine["rules"]["count"].copy()
                    response = trial(**self._inputs(problem))
                    if connection.host is not host:
                        raise InputError(self._experiment, "a trial may reset the model, but not load it")
                    if number < len(extra) and extra[number]:
                        host.machine.add_reward(extra[number], counts)
                    host.drain()
                    for piece in host.log:
                        pieces.append(piece.view(pieces[0].dtype))
                        pieces[-1]["run"] = len(choices)
                    self._events += (event._replace(run=len(choices)) for event in host.events)
                    host.log, host.events = [], []
                    choices.append(self._positions.get(fold(str(response)), -1))
        self.choices = np.array(choices, int)
        return np.concatenate([piece.view(np.uint8) for piece in pieces]).view(pieces[0].dtype)

    def events(self, problems: np.ndarray, seeds: np.ndarray) -> list[Event]:
        self._events = []
        self.play(problems[None], seeds[None], ())
        return self._events

    def _inputs(self, problem: list[float]) -> dict[str, float | str]:
        return {
            name: list(given.values.values())[int(value)] if given.values else int(value) if value % 1 == 0 else value
            for (name, given), value in zip(self._task.inputs.items(), problem, strict=True)
        }

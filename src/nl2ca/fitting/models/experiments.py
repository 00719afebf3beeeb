"""Responses of a model in the user's own experiment, which a Python function runs for one participant."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from nl2ca.actr.client.experiment import Experiment
from nl2ca.errors import InputError
from nl2ca.fitting.models.responses import Observed, Responses, label_of
from nl2ca.support.files import fold
from nl2ca.support.tables import Table

_MEASURES = ("choice", "rt")


@dataclass(frozen=True)
class ExperimentTask:
    experiment: Experiment
    conditions: pd.DataFrame  # a row for each, and a column for each name that both the table and the trials have
    choices: tuple[str, ...]

    @classmethod
    def of(cls, experiment: Experiment, table: Table) -> tuple["ExperimentTask", Responses]:
        task = cls(experiment, pd.DataFrame(), ())
        first = next(task._trials({}, 1, 0), {})
        if "choice" not in first:
            raise InputError(experiment, "it must give a dictionary for each trial, with its `choice` and its `rt`")
        if "rt" in table and "rt" not in first:
            raise InputError(experiment, "the table has times, so each trial needs an `rt`, in seconds")
        observed = Observed.of(table, [name for name in table.header if fold(name) in first.keys() - _MEASURES], np.inf)
        return replace(task, conditions=observed.conditions, choices=observed.choices), observed.responses

    def simulate(self, parameters: Mapping[str, float], runs: np.ndarray, seed: int) -> Responses:
        """`runs` is the participants that each condition needs. Trials of other conditions are left out."""
        names, width = list(self.conditions), len(self.choices) + 1
        conditions = {tuple(row): at for at, row in enumerate(self.conditions.to_numpy().tolist())}
        choices, cells, times = {name: at for at, name in enumerate(self.choices)}, [], []
        for trial in self._trials(parameters, int(runs.max()), seed):
            if (condition := conditions.get(tuple(label_of(trial.get(name)) for name in names))) is not None:
                choice = choices.get(label_of(trial.get("choice")), width - 1)
                cells.append(condition * width + choice)
                times.append(trial.get("rt") if choice < width - 1 else None)
        found = Responses.of(np.array(cells, int), self._seconds(times), np.ones(len(cells)), (len(runs), width))
        for absent in np.flatnonzero(found.counts.sum(1) == 0):
            described = ", ".join(f"{name} {value}" for name, value in self.conditions.iloc[absent].items())
            raise InputError(self.experiment, f"it has no trial with the table's condition {described}")
        return found

    def _trials(self, parameters: Mapping[str, float], participants: int, seed: int) -> Iterator[dict[str, Any]]:
        trials: list[Any] = []
        with self.experiment.driving(parameters, seed) as participant:
            for number in range(participants):
                self.experiment.begin(number)
                own = participant()
                trials += own.to_dict("records") if isinstance(own, pd.DataFrame) else own or ()
        if not all(isinstance(trial, Mapping) for trial in trials):
            raise InputError(self.experiment, "it must give a dictionary for each trial, or a data frame of them")
        return ({fold(str(name)): value for name, value in trial.items()} for trial in trials)

    def _seconds(self, times: list[Any]) -> np.ndarray:
        try:
            return np.array(times, float)
        except (TypeError, ValueError):
            raise InputError(self.experiment, "a trial's `rt` must be a number of seconds, or None") from None

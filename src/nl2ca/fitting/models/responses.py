"""Responses of people and of an ACT-R model, summed up alike: for each condition, the choices and their mean times."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from nl2ca.actr.compiler.program import Program
from nl2ca.actr.parameters import BUFFERS
from nl2ca.actr.simulation import run_model
from nl2ca.domain import spell
from nl2ca.errors import InputError, suggest
from nl2ca.support.files import StrPath, fold
from nl2ca.support.tables import MISSING, Table, read_labels, read_numbers, read_table

NO_RESPONSE = "none"
MAX_CONDITIONS = 200
# The spread of single response times as a share of their mean: the least believed, and that assumed for a mean alone.
_LEAST_SPREAD, _USUAL_SPREAD = 0.05, 0.25


@dataclass(frozen=True)
class Responses:
    """Arrays are [condition, choice]. The last choice is to give no response, or any other."""

    counts: np.ndarray
    timed: np.ndarray  # the number of responses with a time
    times: np.ndarray  # their mean, in seconds
    errors: np.ndarray  # its standard error

    @classmethod
    def of(cls, cells: np.ndarray, times: np.ndarray, counts: np.ndarray, shape: tuple[int, int]) -> "Responses":
        """`cells` are flat indices. A row with a count above 1 holds the mean time of so many responses."""
        weights, times = counts * ~np.isnan(times), np.nan_to_num(times)

        def total(values: np.ndarray) -> np.ndarray:
            return np.bincount(cells, values, shape[0] * shape[1]).reshape(shape)

        timed = total(weights)
        means = total(weights * times) / np.maximum(timed, 1)
        squares = total(
            weights * (times - means.ravel()[cells]) ** 2 + (weights - 1).clip(0) * (_USUAL_SPREAD * times) ** 2
        )
        # One more response of the usual spread steadies the cells that have few.
        spreads = np.sqrt((squares + (_USUAL_SPREAD * means) ** 2) / np.maximum(timed, 1))
        return cls(
            total(counts), timed, means, np.maximum(spreads, _LEAST_SPREAD * means + 1e-3) / np.sqrt(timed.clip(1))
        )

    @property
    def shares(self) -> np.ndarray:
        return self.counts / self.counts.sum(1, keepdims=True)

    def residuals(self, model: "Responses") -> np.ndarray:
        """In standard errors: of the shares after Freeman and Tukey's square root, and of the mean times."""
        choices = 2 * np.sqrt(self.counts.sum(1, keepdims=True)) * (np.sqrt(model.shares) - np.sqrt(self.shares))
        usual = (model.times * model.timed).sum(1, keepdims=True) / model.timed.sum(1, keepdims=True).clip(1)
        times = (np.where(model.timed > 0, model.times, usual) - self.times) / self.errors
        return np.r_[choices.ravel(), times[self.timed > 0]]


@dataclass(frozen=True)
class ResponseTask:
    """How a model's runs become responses."""

    program: Program
    conditions: pd.DataFrame  # a row for each, and a column for each slot that is set before a run
    choices: tuple[str, ...]
    slot: str | None  # that holds the response; without one, to respond is to fire a production named as a choice
    repeated: bool  # every response of a run counts, and not only the first
    seconds: float

    def simulate(self, parameters: Mapping[str, float], runs: np.ndarray, seed: int) -> Responses:
        """`runs` is for each condition."""
        condition = np.repeat(np.arange(len(runs)), runs)
        found = run_model(
            self.program,
            self.seconds,
            runs=len(condition),
            seed=seed,
            parameters=parameters,
            inputs={name: column.to_numpy()[condition] for name, column in self.conditions.items()},
            until=() if self.slot or self.repeated else self.choices,
            record=True if self.slot else self.choices,
            watch=[self.slot] if self.slot else [],
        )
        index = {fold(name): at for at, name in enumerate(self.choices)}
        codes, values = pd.factorize(found.watched[self.slot]) if self.slot else (found.production, found.productions)
        responds = codes >= 0
        if self.slot:  # a slot responds when it changes
            responds &= (np.diff(codes, prepend=-1) != 0) | (np.diff(found.run, prepend=-1) != 0)
        run, times = found.run[responds], found.time_ms[responds] / 1000
        choice = np.array([index.get(fold(spell(value)), len(index)) for value in values], int)[codes[responds]]
        first = np.diff(run, prepend=-1) != 0
        times, kept = np.where(first, times, np.diff(times, prepend=0)), first | self.repeated
        silent = np.flatnonzero(np.bincount(run, minlength=len(condition)) == 0)
        cells = (
            condition[np.r_[run[kept], silent]] * (len(index) + 1)
            + np.r_[choice[kept], np.full(len(silent), len(index))]
        )
        times = np.r_[times[kept], np.full(len(silent), np.nan)]
        return Responses.of(cells, times, np.ones(len(cells)), (len(runs), len(index) + 1))


def read_responses(source: "StrPath | pd.DataFrame", task: ResponseTask) -> tuple[ResponseTask, Responses]:
    """The table gives the task its conditions and choices."""
    table = read_table(source)
    if not len(table):
        raise InputError(table.source, "the table has a header but no rows")
    slots = [name for name in table.header if "." in name and fold(name).partition(".")[0] in BUFFERS]
    settings = pd.DataFrame({fold(name): _slot_values(table, name) for name in slots}, index=range(len(table)))
    condition = settings.groupby(list(settings), sort=False).ngroup().to_numpy() if slots else np.zeros(len(table), int)
    if condition.max() >= MAX_CONDITIONS:
        raise InputError(table.source, f"it has more than {MAX_CONDITIONS} conditions; round the values of {slots[0]}")
    rows, labels = read_labels(table, "choice")
    choices = list(dict.fromkeys(fold(label) for label in labels if fold(label) not in (*MISSING, NO_RESPONSE)))
    productions = [fold(str(production.name)) for production in task.program.model.productions]
    if NO_RESPONSE in productions and NO_RESPONSE in map(fold, labels):
        choices.append(NO_RESPONSE)
    if not choices:
        raise InputError(table.source, "no row has a choice", "column 'choice'")
    for at, label in enumerate(labels):
        if not task.slot and fold(label) in choices and fold(label) not in productions:
            cause = f"the model has no production {label!r}; {suggest(fold(label), productions)} (or use --slot)"
            raise table.error(int((rows == at).argmax()), "choice", cause)
    places = [choices.index(fold(label)) if fold(label) in choices else len(choices) for label in labels]
    choice = np.array(places)[rows]
    times = np.where(choice < len(choices), _times(table, task.seconds), np.nan)
    shape = (condition.max() + 1, len(choices) + 1)
    responses = Responses.of(condition * shape[1] + choice, times, _counts(table), shape)
    if not responses.counts.sum(1).all():
        raise InputError(table.source, "a condition has no response at all", "column 'count'")
    conditions = settings.iloc[np.unique(condition, return_index=True)[1]].reset_index(drop=True)
    return replace(task, conditions=conditions, choices=tuple(choices)), responses


def _slot_values(table: Table, name: str) -> np.ndarray:
    rows, labels = read_labels(table, name)
    if "" in labels:
        raise table.error((rows == labels.index("")).argmax(), name, "this cell is empty")
    try:
        return read_numbers(table, name)
    except InputError:
        return np.array(list(map(fold, labels)))[rows]


def _times(table: Table, seconds: float) -> np.ndarray:
    times = read_numbers(table, "rt") if "rt" in table else np.full(len(table), np.nan)
    if (wrong := (times <= 0) | (times > seconds)).any():
        cause = f"expected seconds above 0 and within a run of {seconds:g} s, not {times[wrong][0]:g}"
        raise table.error(int(wrong.argmax()), "rt", cause)
    return times


def _counts(table: Table) -> np.ndarray:
    if "share" in table and "count" not in table:
        raise InputError(table.source, "a share does not say how sure it is; give a column `count` instead", "header")
    counts = read_numbers(table, "count") if "count" in table else np.ones(len(table))
    if (wrong := ~(counts >= 0) | (counts % 1 != 0)).any():
        raise table.error(wrong.argmax(), "count", "expected a whole number of responses")
    return counts

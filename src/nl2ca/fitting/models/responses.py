"""Responses of people and of an ACT-R model, summed up alike: for each condition, the choices and their times."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from nl2ca.actr.model import Text
from nl2ca.domain import spell
from nl2ca.errors import InputError
from nl2ca.support.files import fold
from nl2ca.support.tables import MISSING, Table, read_labels, read_numbers

NO_RESPONSE = "none"
MAX_CONDITIONS = 200
# The spread of single response times as a share of their mean: the least believed, and that assumed for a mean alone.
_LEAST_SPREAD, _USUAL_SPREAD = 0.05, 0.25
_FEWEST_FOR_SPREAD = 10
_USUAL_KURTOSIS = 6  # of response times, where a table gives only their SD


@dataclass(frozen=True)
class Responses:
    """Arrays are [condition, choice]. The last choice is to give no response, or any other."""

    counts: np.ndarray
    timed: np.ndarray  # the number of responses with a time
    times: np.ndarray  # their mean, in seconds
    errors: np.ndarray  # its standard error
    spreads: np.ndarray  # their standard deviation
    spread_errors: np.ndarray  # its standard error, which is infinite where it is not fitted

    @classmethod
    def of(
        cls,
        cells: np.ndarray,
        times: np.ndarray,
        counts: np.ndarray,
        shape: tuple[int, int],
        deviations: np.ndarray | None = None,
    ) -> "Responses":
        """`cells` are flat indices. A row with a count above 1 has the mean of so many times, and perhaps their SD."""
        weights, times = counts * ~np.isnan(times), np.nan_to_num(times)

        def total(values: np.ndarray) -> np.ndarray:
            return np.bincount(cells, values, shape[0] * shape[1]).reshape(shape)

        timed, pooled = total(weights), (weights - 1).clip(0)
        means, size = total(weights * times) / timed.clip(1), timed.clip(1)
        gaps = (times - means.ravel()[cells]) ** 2
        deviations = np.full(len(cells), np.nan) if deviations is None else deviations
        is_known = ~np.isnan(deviations)
        squares = total(weights * gaps + pooled * np.where(is_known, deviations, _USUAL_SPREAD * times) ** 2)
        # One more response of the usual spread steadies the cells that have few.
        steadied = np.maximum(np.sqrt((squares + (_USUAL_SPREAD * means) ** 2) / size), _LEAST_SPREAD * means + 1e-3)
        kurtosis = np.where(
            total(pooled) > 0, _USUAL_KURTOSIS, size * total(weights * gaps**2) / squares.clip(1e-12) ** 2
        )
        is_fitted = (timed >= _FEWEST_FOR_SPREAD) & (total(pooled * ~is_known) == 0)
        spread_errors = np.where(is_fitted, steadied * np.sqrt((kurtosis.clip(3) - 1) / 4 / size), np.inf)
        spreads = np.sqrt(squares / (timed - 1).clip(1))
        return cls(total(counts), timed, means, steadied / np.sqrt(size), spreads, spread_errors)

    @property
    def shares(self) -> np.ndarray:
        return self.counts / self.counts.sum(1, keepdims=True)

    @property
    def has_spread(self) -> np.ndarray:
        return np.isfinite(self.spread_errors)

    def residuals(self, model: "Responses") -> np.ndarray:
        """In standard errors: of the shares after Freeman and Tukey's square root, and of the times' means and SDs."""
        choices = 2 * np.sqrt(self.counts.sum(1, keepdims=True)) * (np.sqrt(model.shares) - np.sqrt(self.shares))
        usual = (model.times * model.timed).sum(1, keepdims=True) / model.timed.sum(1, keepdims=True).clip(1)
        times = (np.where(model.timed > 0, model.times, usual) - self.times) / self.errors
        spreads = (model.spreads - self.spreads) / self.spread_errors
        return np.r_[choices.ravel(), times[self.timed > 0], spreads[self.has_spread]]


def label_of(value: Any) -> str:
    """The same for a value of a model or an experiment, and for that value as a table writes it."""
    text = fold(
        value.text if isinstance(value, Text) else spell(value.item() if isinstance(value, np.generic) else value)
    )
    try:
        return spell(float(text)) if text[-1:].isdigit() else text
    except ValueError:
        return text


class Observed(NamedTuple):
    conditions: pd.DataFrame  # of labels
    choices: tuple[str, ...]
    responses: Responses

    @classmethod
    def of(cls, table: Table, columns: list[str], seconds: float, has_none: bool = False) -> "Observed":
        """`columns` tell the conditions. With `has_none`, that word is a choice, and not the lack of one."""
        if not len(table):
            raise InputError(table.source, "the table has a header but no rows")
        settings = pd.DataFrame({fold(name): _labels(table, name) for name in columns}, index=range(len(table)))
        condition = (
            settings.groupby(list(settings), sort=False).ngroup().to_numpy() if columns else np.zeros(len(table), int)
        )
        if condition.max() >= MAX_CONDITIONS:
            raise InputError(
                table.source, f"it has more than {MAX_CONDITIONS} conditions; round the values of {columns[0]}"
            )
        rows, written = read_labels(table, "choice")
        labels, absent = list(map(label_of, written)), {*MISSING, NO_RESPONSE} - ({NO_RESPONSE} if has_none else set())
        choices = tuple(dict.fromkeys(label for label in labels if label not in absent))
        if not choices:
            raise InputError(table.source, "no row has a choice", "column 'choice'")
        choice = np.array([choices.index(label) if label in choices else len(choices) for label in labels])[rows]
        times = np.where(choice < len(choices), _times(table, seconds), np.nan)
        shape = (condition.max() + 1, len(choices) + 1)
        responses = Responses.of(condition * shape[1] + choice, times, _counts(table), shape, _deviations(table))
        if not responses.counts.sum(1).all():
            raise InputError(table.source, "a condition has no response at all", "column 'count'")
        return cls(settings.iloc[np.unique(condition, return_index=True)[1]].reset_index(drop=True), choices, responses)


def _labels(table: Table, name: str) -> np.ndarray:
    rows, labels = read_labels(table, name)
    if "" in labels:
        raise table.error((rows == labels.index("")).argmax(), name, "this cell is empty")
    with suppress(InputError):
        if not np.isnan(numbers := read_numbers(table, name)).any():  # which knows a decimal comma
            distinct, rows = np.unique(numbers, return_inverse=True)
            labels = distinct.tolist()
    return np.array(list(map(label_of, labels)), object)[rows]


def _times(table: Table, seconds: float) -> np.ndarray:
    times = read_numbers(table, "rt") if "rt" in table else np.full(len(table), np.nan)
    if (wrong := (times <= 0) | (times > seconds)).any():
        within = f" and within a run of {seconds:g} s" * np.isfinite(seconds).item()
        raise table.error(int(wrong.argmax()), "rt", f"expected seconds above 0{within}, not {times[wrong][0]:g}")
    return times


def _deviations(table: Table) -> np.ndarray | None:
    deviations = read_numbers(table, "rt_sd") if "rt_sd" in table else None
    if deviations is not None and (wrong := deviations < 0).any():
        raise table.error(int(wrong.argmax()), "rt_sd", "a standard deviation cannot be negative")
    return deviations


def _counts(table: Table) -> np.ndarray:
    if "share" in table and "count" not in table:
        raise InputError(table.source, "a share does not say how sure it is; give a column `count` instead", "header")
    counts = read_numbers(table, "count") if "count" in table else np.ones(len(table))
    if (wrong := ~(counts >= 0) | (counts % 1 != 0)).any():
        raise table.error(wrong.argmax(), "count", "expected a whole number of responses")
    return counts

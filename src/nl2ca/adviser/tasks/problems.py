"""Problems as an array with a column for each of a task's inputs: drawn at random, or read from a table."""

from typing import TYPE_CHECKING

import numpy as np

from nl2ca.adviser.tasks.task import Task
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath
from nl2ca.support.tables import read_codes, read_numbers, read_table

if TYPE_CHECKING:
    import pandas as pd


def draw_evenly(task: Task, random: np.random.Generator, count: int) -> np.ndarray:
    problems = np.empty((count, len(task.inputs)))
    for column, given in zip(problems.T, task.inputs.values(), strict=True):
        column[:] = (
            random.integers(len(given.values), size=count) if given.values else random.uniform(*given.range, count)
        )
    return as_shown(task, problems)


def filled(task: Task, values: np.ndarray, random: np.random.Generator, count: int) -> np.ndarray:
    """So many copies of a problem, each with its own draw for the inputs that are NaN."""
    return np.where(np.isnan(values), draw_evenly(task, random, count), values)


def as_shown(task: Task, problems: np.ndarray) -> np.ndarray:
    """Within each input's range, and with its decimals."""
    shown = problems.copy()
    for column, given in enumerate(task.inputs.values()):
        if not given.values:
            shown[..., column] = problems[..., column].clip(*given.range).round(given.decimals)
    return shown


def distinct(problems: np.ndarray) -> np.ndarray:
    """Each problem once, in order, so that none can fall on both sides of a split."""
    return problems[np.sort(np.unique(problems, axis=0, return_index=True)[1])] if problems.size else problems[:1]


def deal(count: int, runs: int, trials: int, repeat: bool, random: np.random.Generator) -> np.ndarray:
    """[run, trial]: which of `count` problems is met. Each is met equally often, as far as that can be."""
    order = np.arange(runs).repeat(trials) if repeat else random.permutation(runs * trials)
    return (order % count).reshape(runs, trials)


def read_problems(task: Task, source: "StrPath | pd.DataFrame") -> np.ndarray:
    """The rows that have every input."""
    table = read_table(source, list(task.inputs))
    problems = np.empty((len(table), len(task.inputs)))
    for column, (name, given) in zip(problems.T, task.inputs.items(), strict=True):
        if given.values:
            codes = read_codes(table, name, list(given.values), "a value")
            column[:] = np.where(codes < 0, np.nan, codes)
        else:
            column[:] = read_numbers(table, name).round(given.decimals)
    if not len(problems := problems[~np.isnan(problems).any(1)]):
        raise InputError(table.source, f"no row has all of the inputs ({', '.join(task.inputs) or 'there are none'})")
    return problems


def covering(task: Task, problems: np.ndarray) -> Task:
    """The task, with the ranges that these problems have."""
    inputs = {
        name: given
        if given.values or not np.ptp(column)
        else given.but(range=(column.min().item(), column.max().item()))
        for (name, given), column in zip(task.inputs.items(), problems.T, strict=True)
    }
    return task.but(inputs=inputs)

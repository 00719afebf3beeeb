"""What experiment software writes into a log, and would make "the step before" wrong without a word."""

from dataclasses import replace

import numpy as np

from nl2ca.domain.behavior import Behavior
from nl2ca.domain.logs.layout import is_clock
from nl2ca.errors import InputError
from nl2ca.support.tables import Table

_ENOUGH = 20  # rows, below which a pattern may be chance


def with_fillers(behavior: Behavior, observed: dict[str, np.ndarray]) -> Behavior:
    """Mark the rows of instructions, fixation crosses and pauses, where they stand between most real rows.

    `observed` says for each column whether each row has a value. A rare empty row is a missed trial, and stays a step.
    """
    decided = _decided(behavior)
    if decided.all() or not observed:
        return behavior
    # A column that is always filled, such as a person's condition, is in a filler row too.
    telling = [filled for filled in observed.values() if not filled.all() or not decided.any()]
    fillers = ~np.any([decided, *telling], axis=0)
    if not telling or fillers.all():
        return behavior
    order = behavior.order
    after_filler = fillers[order[:-1]][~fillers[order[1:]]]
    if len(after_filler) < 3 or after_filler.mean() <= (0.5 if decided.any() else 0.9):
        return behavior
    times = behavior.times
    if times is not None and np.mean(np.abs(np.diff(times[order])) == 1) > 0.9:  # it counts the fillers too
        times = times.copy()
        times[order] -= np.cumsum(fillers[order])
    return replace(behavior, fillers=fillers, times=times)


def check_observed(behavior: Behavior, observed: dict[str, np.ndarray]) -> None:
    decided = _decided(behavior)
    for name, filled in observed.items():
        if np.count_nonzero(decided) >= _ENOUGH and not filled[decided].any():
            cause = "it is empty in every row; fill it in, or delete it from the domain file"
            if filled.any():
                cause = "it has values only in rows without a decision; put each trial on one row"
            raise InputError(behavior.source, cause, f"column {name!r}")


def check_times(behavior: Behavior, table: Table, name: str) -> None:
    if behavior.times is None:
        return
    real = np.arange(len(behavior)) if behavior.fillers is None else np.flatnonzero(~behavior.fillers)
    series, times = behavior.series[real], behavior.times[real]
    as_written = np.argsort(series, kind="stable")
    steps = np.diff(times[as_written])[np.diff(series[as_written]) == 0]
    if (steps > 0).all():
        return
    if not is_clock(steps[~np.isnan(steps)], times):
        cause = (
            "it goes up and down as response times do, so it cannot say in which order the rows came. "
            "In the domain file's `columns`, give the trial number as `time`, or leave `time` out"
        )
        raise InputError(table.source, cause, f"column {name!r}")
    by_time = real[np.lexsort((times, series))]
    tied = (np.diff(behavior.series[by_time]) == 0) & (np.diff(behavior.times[by_time]) == 0)
    _check_repeats(behavior, table, by_time[:-1][tied], by_time[1:][tied])


def _check_repeats(behavior: Behavior, table: Table, first: np.ndarray, second: np.ndarray) -> None:
    """Rows at the same time may be two blocks, or a coarse clock. But then many of them differ."""
    same = np.ones(len(first), bool)
    for values in (*behavior.variables.values(), *behavior.choices.values(), *behavior.columns.values()):
        one, other = np.atleast_2d(values)[:, first], np.atleast_2d(values)[:, second]
        same &= ((one == other) | (np.isnan(one) & np.isnan(other))).all(axis=0)
    series = np.unique(behavior.series[first], return_inverse=True)[1]
    ties, differing = np.bincount(series)[series], np.bincount(series, ~same)[series]
    rows_of_series = np.bincount(behavior.series)[behavior.series[first]]
    few_in_many = (rows_of_series >= _ENOUGH) & (ties < 0.2 * rows_of_series)
    repeats = np.flatnonzero(
        (differing == 0) & _decided(behavior)[first] & (few_in_many | (ties >= _ENOUGH) | (second - first == 1))
    )
    if len(repeats) and (same.mean() > 0.9 or ties[repeats].max() >= _ENOUGH):
        at = repeats[np.argmin(second[repeats])]
        cause = (
            f"this row repeats {table.locate(int(first[at]))} at the same time, and would count twice. "
            f"Delete such rows ({len(repeats):,} in all), or name the column that tells them apart as `episode`"
        )
        raise InputError(table.source, cause, table.locate(int(second[at])))


def check_memory(behavior: Behavior, user: str, across_gaps: bool = False) -> None:
    """For when something, the `user`, needs the step before. What is learned lasts `across_gaps` in time."""
    decided, timeline = _decided(behavior)[behavior.order], behavior.timeline
    rows, lost = (
        np.count_nonzero(decided),
        np.count_nonzero(decided & (timeline.fresh if across_gaps else ~timeline.unbroken)),
    )
    if rows < _ENOUGH or 2 * lost <= rows:
        return
    if 2 * len(np.unique(behavior.series[behavior.order][decided])) > rows:
        role = "participant" if behavior.episodes is None else "episode"
        cause = f"nearly every row has a new {role}"
    else:
        cause = "the time is empty, goes back or has a gap there"
    advice = "correct `columns` in the domain file"
    raise InputError(
        behavior.source,
        f"{user} needs the step before, but {lost:,} of {rows:,} decisions have none: {cause}; {advice}",
    )


def _decided(behavior: Behavior) -> np.ndarray:
    return np.any([np.zeros(len(behavior), bool), *(chosen >= 0 for chosen in behavior.choices.values())], axis=0)

"""Recorded pairs of cars, and the replay of their leaders in front of a model."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd

from nl2ca.driving.idm import HARDEST_BRAKING
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, fold
from nl2ca.support.tables import Table, read_labels, read_numbers, read_table, read_times

STEP = 0.1  # s
EVENT, TIME, MEASURED = "event_id", "t", ("gap", "speed", "lead_speed")
SHORTEST, LONGEST, LONGEST_PAUSE = 2.0, 600.0, 1.0  # s
_FASTEST, _FARTHEST = 100.0, 1000.0

# From the step, and the gap, speed and leader's speed in the events that last that long, to accelerations.
Follower = Callable[[int, np.ndarray, np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Tracks:
    """Arrays are [step, event] and end in NaN. The longest event comes first."""

    names: np.ndarray
    gap: np.ndarray
    speed: np.ndarray
    lead_speed: np.ndarray

    def only(self, chosen: np.ndarray) -> "Tracks":
        rows = ~np.isnan(self.gap[:, chosen]).all(1)
        return Tracks(self.names[chosen], *(part[rows][:, chosen] for part in (self.gap, self.speed, self.lead_speed)))

    def replay(self, follower: Follower, copies: int = 1) -> tuple[np.ndarray, np.ndarray]:
        """The gaps and speeds, [step, copy, event], of a follower who starts as the real one did."""
        gap, speed = np.full((2, len(self.gap), copies, len(self.names)), np.nan, np.float32)
        gap[0], speed[0] = self.gap[0], self.speed[0]
        # Worked out like this, the real follower's speeds give back the real gaps.
        lead_travel = np.diff(self.gap, axis=0) + STEP * (self.speed[1:] + self.speed[:-1]) / 2
        for step, n in enumerate((~np.isnan(lead_travel)).sum(1)):
            before, was = gap[step, :, :n], speed[step, :, :n]
            acceleration = np.maximum(follower(step, before, was, self.lead_speed[step, :n]), HARDEST_BRAKING)
            speed[step + 1, :, :n] = now = np.maximum(was + STEP * acceleration, 0)
            gap[step + 1, :, :n] = before + lead_travel[step, :n] - STEP * (was + now) / 2
        return gap, speed

    def spacing_error(self, gap: np.ndarray) -> np.ndarray:
        """The root mean square, in m, for [copy, event]."""
        return np.sqrt(np.nanmean((gap - self.gap[:, None]) ** 2, axis=0))


def collided(gap: np.ndarray) -> np.ndarray:
    return np.nanmin(gap, axis=0) <= 0


def read_tracks(source: StrPath | pd.DataFrame) -> Tracks:
    table = read_table(source, wanted := [EVENT, TIME, *MEASURED])
    if absent := [name for name in wanted if name not in table]:
        raise table.missing(absent[0], taken=wanted)
    codes, names = _events(table)
    times, measured = read_times(table, TIME), [read_numbers(table, name) for name in MEASURED]
    for name, values in zip((TIME, *MEASURED), (times, *measured), strict=True):
        if (empty := np.isnan(values)).any():
            raise table.error(int(empty.argmax()), name, "this cell is empty")
        most = _FARTHEST if name == "gap" else _FASTEST
        if name != TIME and (wrong := (values < -1) | (values > most)).any():
            raise table.error(int(wrong.argmax()), name, f"expected metres and seconds, so a number from 0 to {most:g}")
    order, events = np.lexsort((times, codes)), []
    for rows in np.split(order, np.flatnonzero(np.diff(codes[order])) + 1):
        pauses, span = np.diff(times[rows]), np.ptp(times[rows])
        if (wrong := (pauses == 0) | (pauses > LONGEST_PAUSE)).any():
            cause = f"within an event, times must differ, and by at most {LONGEST_PAUSE:g} s"
            raise table.error(rows[wrong.argmax() + 1], TIME, cause)
        if not SHORTEST <= span <= LONGEST:
            raise table.error(rows[0], TIME, f"its event lasts {span:g} s, not {SHORTEST:g} to {LONGEST:g}")
        at = times[rows[0]] + STEP * np.arange(round(span / STEP) + 1)
        events.append([np.interp(at, times[rows], values[rows]) for values in measured])
    longest_first = np.argsort([-len(event[0]) for event in events], kind="stable")
    padded = np.full((len(MEASURED), len(events[longest_first[0]][0]), len(events)), np.nan, np.float32)
    for column, event in enumerate(events[at] for at in longest_first):
        padded[:, : len(event[0]), column] = event
    return Tracks(np.array(names)[longest_first], *padded)


def events_in(source: StrPath | pd.DataFrame, known: Collection[str]) -> list[str]:
    """The events that a table names, all of which must be `known`."""
    table = read_table(source, [EVENT])
    codes, names = _events(table)
    for code in np.flatnonzero(~np.isin(names, list(known))):
        raise table.error((codes == code).argmax(), EVENT, f"the tracks have no event {names[code]!r}")
    return names


def _events(table: Table) -> tuple[np.ndarray, list[str]]:
    codes, labels = read_labels(table, EVENT)
    if not len(table):
        raise InputError(table.source, "the table has a header but no rows")
    if "" in labels:
        raise table.error((codes == labels.index("")).argmax(), EVENT, "this cell is empty")
    names, merged = np.unique([fold(label).removesuffix(".0") for label in labels], return_inverse=True)
    return merged[codes], names.tolist()

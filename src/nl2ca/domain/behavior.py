"""Recorded decisions as arrays, and how their rows follow each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from nl2ca.domain.expressions.program import Instruction, Program
from nl2ca.domain.expressions.rows import Timeline
from nl2ca.errors import InputError

if TYPE_CHECKING:
    from nl2ca.domain.expressions.compiler import Compiler, Operand

GAP = 1.5  # in usual steps: one skipped step is a gap, a jittering clock is not
_SPREADS = 3  # where people set the pace, a step is a gap only if it is so far out, as an outlier in a box plot is
_MOST_KEPT = 2_000_000


@dataclass(frozen=True, eq=False)
class Behavior:
    """One entry in each array for each row of the table, in the table's order."""

    source: str
    variables: dict[str, np.ndarray] = field(repr=False)  # the number, or the index into `values`; NaN if empty
    choices: dict[str, np.ndarray] = field(repr=False)  # the index of the action; -1 if empty
    participants: np.ndarray | None = field(default=None, repr=False)  # indices into `participant_names`
    participant_names: tuple[str, ...] = field(default=(), repr=False)
    episodes: np.ndarray | None = field(default=None, repr=False)  # no two participants share a code
    times: np.ndarray | None = field(default=None, repr=False)
    step: float | None = None  # the usual time from row to row; by default the median
    # The choices that memory is made of. They stay as recorded when a fit hides or simulates `choices`.
    history: dict[str, np.ndarray] = field(default_factory=dict, repr=False)
    # Attributes, outcomes, what their formulas read, and what people's own words favour. Each is [action or 1, row].
    columns: dict[Instruction, np.ndarray] = field(default_factory=dict, repr=False)
    fillers: np.ndarray | None = field(default=None, repr=False)  # rows that are no step, such as a fixation cross
    roles: dict[str, str] = field(default_factory=dict, repr=False)  # the columns of participant, episode and time

    def __len__(self) -> int:
        return next(iter((self.variables or self.choices or self.columns).values())).shape[-1]

    def values(self, program: Program, wanted: Sequence[int], strategy: int = 0) -> list[np.ndarray]:
        """For each wanted place of a program, [action or 1, row]."""

        def read(instruction: Instruction) -> np.ndarray:
            if instruction.operation == "strategy":
                return np.full(1, float(strategy))
            name = instruction.detail[0]
            if name in self.variables:
                return self.variables[name]
            if name in self.history:
                return np.where(self.history[name] < 0, np.nan, self.history[name])
            if instruction.operation != "said" and instruction not in self.columns:
                raise InputError(self.source, f"there is no column {name!r}, and the agent's rules remember it")
            return self.columns.get(instruction, np.zeros(1))

        return self.timeline.values(program, wanted, read)

    def value(self, compiler: "Compiler", node: "Operand") -> np.ndarray:
        """As `values`, for one expression. It is kept, unless it rests on rates that a fit may change."""
        if (key := (node.place, *compiler.program)) in self._kept:
            return self._kept[key]
        (found,) = self.values(compiler.program, [node.place])
        return found if compiler.learners or found.size > _MOST_KEPT else self._kept.setdefault(key, found)

    @cached_property
    def _kept(self) -> dict[tuple, np.ndarray]:
        return {}

    @cached_property
    def timeline(self) -> Timeline:
        order, series = self.order, self.series[self.order]
        fresh = np.r_[True, (series[1:] != series[:-1]) | (self._steps(order) < 0)][: len(order)]
        if self.fillers is not None:
            fresh[1:] |= self.fillers[order[:-1]]
        return Timeline(order if (np.diff(order) < 0).any() else None, fresh, self.previous[order] >= 0)

    @cached_property
    def order(self) -> np.ndarray:
        """Row indices such that each unbroken run is contiguous and in time order. Fillers come before their series."""
        series = self.series if self.fillers is None else 2 * self.series.astype(np.int64) + ~self.fillers
        order = np.argsort(series, kind="stable")
        if self.times is None or not (backward := (steps := self._steps(order)) < 0).any():
            return order
        if np.count_nonzero(backward) > 3 * np.count_nonzero(steps > 0):  # the newest row is first
            order = np.lexsort((-np.arange(len(self)), series))
        by_time = order[np.lexsort((self.times[order], series[order]))]
        # Where a time occurs twice the clock was restarted, and sorting would shuffle the passes together.
        restarted = np.isin(series[order], series[order][1:][self._steps(by_time) == 0])
        return np.where(restarted, order, by_time)

    @cached_property
    def previous(self) -> np.ndarray:
        """For each row the index of the row one step earlier, or -1 where memory resets."""
        steps = self._steps(self.order)
        longest = GAP * self.step if self.step else _longest_step(steps[steps > 0])
        previous = np.full(len(self), -1)
        previous[self.order[1:]] = np.where((steps >= 0) & (steps <= longest), self.order[:-1], -1)
        return previous

    @property
    def usual_step(self) -> float | None:
        """The time from one row to the next, in the table's own unit."""
        steps = self._steps(self.order)
        return None if self.times is None or not (steps > 0).any() else float(f"{np.median(steps[steps > 0]):.4g}")

    def take(self, rows: np.ndarray) -> "Behavior":
        """These rows alone. For memory to stay as it was, each must come with the earlier rows of its episode."""
        return replace(
            self,
            variables={name: values[rows] for name, values in self.variables.items()},
            choices={name: chosen[rows] for name, chosen in self.choices.items()},
            participants=None if self.participants is None else self.participants[rows],
            episodes=None if self.episodes is None else self.episodes[rows],
            times=None if self.times is None else self._evenly_spaced[rows],
            step=1.0,
            fillers=None if self.fillers is None else self.fillers[rows],
            history={name: chosen[rows] for name, chosen in self.history.items()},
            columns={name: values[:, rows] for name, values in self.columns.items()},
        )

    def excerpt(self, rows: np.ndarray) -> "Behavior":
        """These rows alone, given as in `order`. There is a gap in time wherever the step before is left out."""
        return replace(self.take(rows), times=np.cumsum(1.0 + np.r_[True, self.previous[rows[1:]] != rows[:-1]]))

    def up_to(self, row: int) -> "Behavior":
        """That row, as the last of all those that it may remember or learn from: its person's, or its episode's."""
        earlier = self.order[: np.argmax(self.order == row) + 1]
        whose = self.series if self.participants is None else self.participants
        return self.take(earlier[whose[earlier] == whose[row]])

    @cached_property
    def _evenly_spaced(self) -> np.ndarray:
        """Times with the same order, gaps and restarts, and a usual step of 1."""
        timeline, times = self.timeline, np.empty(len(self))
        clock = np.cumsum(2.0 - timeline.unbroken)
        times[self.order] = clock - np.maximum.accumulate(np.where(timeline.fresh, clock, 0))
        return times

    @property
    def series(self) -> np.ndarray:
        """A code that is the same for rows that may remember each other."""
        codes = self.participants if self.episodes is None else self.episodes
        return np.zeros(len(self), np.int8) if codes is None else codes

    def _steps(self, order: np.ndarray) -> np.ndarray:
        """The time from each row of `order` to the next; NaN between series and beside an empty time."""
        steps = np.ones_like(order[1:], float) if self.times is None else np.diff(self.times[order])
        steps[np.diff(self.series[order]) != 0] = np.nan
        if self.fillers is not None:
            steps[self.fillers[order[1:]] | self.fillers[order[:-1]]] = np.nan
        return steps


def _longest_step(steps: np.ndarray) -> float:
    """That is no gap."""
    if not len(steps):
        return 0
    sample = steps[:: len(steps) // 100_000 + 1]
    unit, low, usual, high = np.quantile(sample, [0.1, 0.25, 0.5, 0.75], method="lower")
    ticks = sample / unit
    is_regular = np.mean(np.abs(ticks - ticks.round()) < 0.1) > 0.8
    return GAP * usual if is_regular else max(GAP * usual, high * (high / low) ** _SPREADS)

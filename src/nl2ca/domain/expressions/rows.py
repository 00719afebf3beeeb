"""A program over all the rows of a table at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from nl2ca.domain.expressions.evaluator import AGE, FRESH
from nl2ca.domain.expressions.program import INPUTS, Instruction, Program, link, needed

_NUMBERS_AT_ONCE = 1_000_000
_GIVEN = (*INPUTS, "shift")  # a table can shift a whole column at once, and ahead too


@dataclass(frozen=True)
class Timeline:
    """How rows follow each other. But for `order`, the arrays are in that order."""

    order: np.ndarray | None  # None if the rows are in order as they are
    fresh: np.ndarray  # whether a row starts an episode
    unbroken: np.ndarray  # whether the row before it is the step before

    def values(
        self, program: Program, wanted: Sequence[int], read: Callable[[Instruction], np.ndarray]
    ) -> list[np.ndarray]:
        """For each wanted place, [action or 1, row]. Inputs and results are in the table's order."""

        @cache
        def column(place: int) -> np.ndarray:
            if program[place].operation not in INPUTS:
                return work_out([place])[0]
            given = np.atleast_2d(read(program[place]))
            given = np.broadcast_to(given, (len(given), len(self.fresh)))
            return given if self.order is None else given.take(self.order, axis=1)

        def part(place: int, rows: slice) -> np.ndarray:
            operation, operands, steps = program[place]
            return self._shifted(column(operands[0]), steps, rows) if operation == "shift" else column(place)[:, rows]

        def work_out(wanted: Sequence[int]) -> list[np.ndarray]:
            if all(program[place].operation in _GIVEN for place in wanted):
                return [part(place, slice(0, len(self.fresh))) for place in wanted]
            return self._run(program, wanted, part)

        return [self._restored(values) for values in work_out(wanted)]

    def _run(
        self, program: Program, wanted: Sequence[int], part: Callable[[int, slice], np.ndarray]
    ) -> list[np.ndarray]:
        from nl2ca.domain.expressions.compiled import run

        places = needed(program, wanted, _GIVEN)
        given = {place: len(part(place, slice(0, 0))) for place in places if program[place].operation in _GIVEN}
        linked = link(program, given, wanted, places=places)
        code, memories = np.vstack([linked.before.code, linked.after.code]), linked.registers[None]
        reads = np.r_[FRESH, AGE, linked.before.reads, linked.after.reads]
        found, size = np.empty((len(linked.before.writes), len(self.fresh))), max(_NUMBERS_AT_ONCE // len(reads), 1)
        for rows in (slice(start, min(start + size, len(self.fresh))) for start in range(0, len(self.fresh), size)):
            inputs = [part(place, rows) for place in (*linked.given_before, *linked.given_after)]
            numbers = np.vstack([self.fresh[rows], self.unbroken[rows], *inputs], dtype=float)
            found[:, rows] = run(code, reads, linked.before.writes, memories, np.ascontiguousarray(numbers))
        return np.split(found, np.cumsum([linked.widths[place] for place in wanted])[:-1])

    def _restored(self, values: np.ndarray) -> np.ndarray:
        if self.order is None:
            return values
        result = np.empty(values.shape)
        result[:, self.order] = values
        return result

    @cached_property
    def _runs(self) -> np.ndarray:
        return np.cumsum(~self.unbroken)

    def _shifted(self, values: np.ndarray, steps: int, rows: slice) -> np.ndarray:
        result = np.full((len(values), rows.stop - rows.start), np.nan)
        start, stop = max(rows.start, -steps), min(rows.stop, len(self.fresh) - steps)
        if start < stop:
            source, to = slice(start + steps, stop + steps), result[:, start - rows.start : stop - rows.start]
            np.copyto(to, values[:, source], where=self._runs[start:stop] == self._runs[source])
        return result

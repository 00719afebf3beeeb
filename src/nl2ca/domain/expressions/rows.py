"""A program over all the rows of a table at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from nl2ca.domain.expressions.evaluator import PAST, Instruction, Program, evaluate, needed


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
        values: dict[int, np.ndarray] = {}

        def fetch(_: int, instruction: Instruction) -> np.ndarray:
            if instruction.operation in PAST:
                return self._past(instruction, [self._whole(values[operand]) for operand in instruction.operands])
            if instruction.operation == "unbroken":
                return self.unbroken[None].astype(float)
            given = np.atleast_2d(read(instruction))
            return given if self.order is None or given.shape[1] == 1 else given.take(self.order, axis=1)

        evaluate(program, _freeing(program, wanted, values), values, fetch)
        return [self._restored(self._whole(values[place])) for place in wanted]

    def _whole(self, values: np.ndarray) -> np.ndarray:
        return np.broadcast_to(values, (len(values), len(self.fresh)))

    def _restored(self, values: np.ndarray) -> np.ndarray:
        if self.order is None:
            return values
        result = np.empty(values.shape)
        result[:, self.order] = values
        return result

    def _past(self, instruction: Instruction, operands: list[np.ndarray]) -> np.ndarray:
        if instruction.operation == "shift":
            return self._shifted(operands[0], instruction.detail)
        from nl2ca.domain.expressions.scans import carry, peak  # numba takes a while to import

        arrays = [np.array(each, order="C") for each in np.broadcast_arrays(*operands)]
        if instruction.operation == "peak":
            return peak(arrays[0], self.fresh)
        return carry(*arrays, np.nan if instruction.detail is None else float(instruction.detail), self.fresh)

    def _shifted(self, values: np.ndarray, steps: int) -> np.ndarray:
        result, runs, far = np.full(values.shape, np.nan), np.cumsum(~self.unbroken), abs(steps)
        to, source = (slice(far, None), slice(None, -far))[:: 1 if steps < 0 else -1]
        np.copyto(result[:, to], values[:, source], where=runs[to] == runs[source])
        return result


def _freeing(program: Program, wanted: Sequence[int], values: dict[int, np.ndarray]) -> Iterator[int]:
    """The places to evaluate. Each value is dropped after its last use, since a column may be large."""
    places, kept = needed(program, wanted), set(wanted)
    last_use = {operand: place for place in places for operand in program[place].operands}
    for place in places:
        yield place
        for operand in set(program[place].operands) - kept:
            if last_use[operand] == place:
                del values[operand]

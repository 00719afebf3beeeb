"""A program is a list of instructions, each using the values of earlier ones. Linking lays it out in registers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from nl2ca.domain.expressions.evaluator import AGE, FRESH, OPERATIONS, Phase


class Instruction(NamedTuple):
    operation: str
    operands: tuple[int, ...] = ()  # places in the program
    detail: Any = None


Program = Sequence[Instruction]

INPUTS = ("input", "is", "said", "strategy")
# `shift` gives the value so many steps away, and `peak` the highest one so far. `carry` gives a running quantity, which
# after each step becomes its first operand times itself, plus its second.
PAST = ("shift", "peak", "carry")


def needed(program: Program, wanted: Iterable[int], ending: Iterable[str] = ()) -> list[int]:
    """The places on which the wanted ones rest, in order. It does not look behind the operations in `ending`."""
    found = set(wanted)
    for place in range(max(found, default=-1), -1, -1):
        if place in found and program[place].operation not in ending:
            found.update(program[place].operands)
    return sorted(found)


def pruned(program: Program, wanted: Mapping[str, int]) -> tuple[list[Instruction], dict[str, int]]:
    """With only the instructions on which the wanted places rest."""
    moved = {place: at for at, place in enumerate(needed(program, wanted.values()))}
    kept = [program[place]._replace(operands=tuple(moved[each] for each in program[place].operands)) for place in moved]
    return kept, {name: moved[place] for name, place in wanted.items()}


@dataclass(frozen=True)
class LinkedProgram:
    """What a step does before the decision and after it, each with the places that it must be given."""

    registers: np.ndarray
    widths: dict[int, int]  # by place: 1, or the number of actions
    before: Phase
    after: Phase
    given_before: list[int]
    given_after: list[int]


def link(
    program: Program,
    given: Mapping[int, int],
    wanted: Sequence[int],
    afterwards: Sequence[int] = (),
    places: Iterable[int] | None = None,
) -> LinkedProgram:
    """`given` has the width of each place that is an input. `wanted` places are known before the decision."""
    linker, early = _Linker(), set(needed(program, wanted, PAST))
    places = range(len(program)) if places is None else places
    for place in places:
        code = linker.before if place in early else linker.after
        linker.lay(place, given[place]) if place in given else linker.add(place, program[place], code)
    one, zero = linker.reserve([1]), linker.reserve([0])
    clock = [_line("copy", FRESH, 1, (zero, 0)), _line("+", AGE, 1, (AGE, 0), (one, 0))]
    inputs = [[place for place in given if (place in early) == first] for first in (True, False)]
    phases = (
        Phase(np.array(code, np.int64).reshape(-1, 9), linker.registers_of(read), linker.registers_of(written))
        for code, read, written in zip(
            (linker.before, [*linker.after, *linker.moving_on, *clock]), inputs, (wanted, afterwards), strict=True
        )
    )
    return LinkedProgram(np.array(linker.registers, float), linker.widths, next(phases), next(phases), *inputs)


def _line(operation: str, out: int, width: int, *operands: tuple[int, int]) -> list[int]:
    padded = (*operands, operands[0], operands[0])[:3]
    return [OPERATIONS.index(operation), out, width, *(number for operand in padded for number in operand)]


class _Linker:
    def __init__(self) -> None:
        self.registers: list[float | None] = [1, 0]
        self.firsts: dict[int, int] = {}
        self.widths: dict[int, int] = {}
        self.before: list[list[int]] = []
        self.after: list[list[int]] = []
        self.moving_on: list[list[int]] = []  # what each part of the past does once a step is over

    def reserve(self, numbers: Iterable[float | None]) -> int:
        first = len(self.registers)
        self.registers += numbers
        return first

    def lay(self, place: int, width: int, numbers: Sequence[float | None] = ()) -> int:
        self.firsts[place], self.widths[place] = self.reserve(numbers or [None] * width), width
        return self.firsts[place]

    def registers_of(self, places: Iterable[int]) -> np.ndarray:
        return np.array([self.firsts[place] + at for place in places for at in range(self.widths[place])], np.int64)

    def add(self, place: int, instruction: Instruction, code: list[list[int]]) -> None:
        operation, places, detail = instruction
        if operation == "constant":
            self.lay(place, np.size(detail), detail if isinstance(detail, tuple) else [detail])
            return
        operands = [(self.firsts[each], int(self.widths[each] > 1)) for each in places]
        across = max((self.widths[each] for each in places), default=1)
        out = self.lay(place, width := 1 if operation in ("most", "row") else across)
        if operation in ("most", "centred"):
            operands += [operands[0], (across, 0)]
        elif operation == "row":
            operation, operands = "copy", [(operands[0][0] + detail * operands[0][1], 0)]
        elif operation == "unbroken":
            operation, operands = "sign", [(AGE, 0)]
        elif operation == "lookup":
            operands += [(self.reserve(detail), 0), (len(detail), 0)]
        elif operation == "shift":
            ring = [(self.reserve([None] * (width * -detail)), 0), (-detail, 0)]
            self.moving_on.append(_line("store", out, width, *operands, *ring))
            operation, operands = "recall", [(out, 0), *ring]
        elif operation in PAST:
            kept = self.reserve([None] * width)
            self.moving_on.append(_line(operation, kept, width, *operands, (out, 1)))
            operation, operands = "if", [(FRESH, 0), (self.reserve([detail]), 0), (kept, 1)]
        code.append(_line(operation, out, width, *operands))

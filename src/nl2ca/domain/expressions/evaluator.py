"""The one evaluator of expressions, for tables, live tasks and the pyactr file.

It is plain Python that numba can compile, and needs only numpy, so that an exported agent can carry it along. Each
value has a register, or one for each action. True is 1, and what is empty is NaN.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

OPERATIONS = "+ - * / ** mod sqrt log exp abs sign min max < <= > >= == != and or not".split()
OPERATIONS += "if or-else lookup most centred copy recall store carry peak".split()
(ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER, MOD, SQRT, LOG, EXP, ABS, SIGN, MIN, MAX) = range(13)
(BELOW, AT_MOST, ABOVE, AT_LEAST, EQUAL, UNEQUAL, AND, OR, NOT) = range(13, 22)
(IF, OR_ELSE, LOOKUP, MOST, CENTRED, COPY, RECALL, STORE, CARRY, PEAK) = range(22, 32)
FRESH, AGE = 0, 1  # the registers that say whether an episode starts, and how many unbroken steps came before


class Phase(NamedTuple):
    """A line of `code` has an operation, the first register and the width of its result, and three operands. Each of
    those is a register, and how far on the next action's is.
    """

    code: np.ndarray
    reads: np.ndarray  # the registers that are given
    writes: np.ndarray  # the registers that are wanted


def calculate(operation: int, a: float, b: float) -> float:
    """What rests on an empty value is empty, and so is what is infinite or undefined."""
    if math.isnan(a) or math.isnan(b):
        return math.nan
    if operation >= BELOW:
        if operation <= UNEQUAL:
            if a == b:
                return 1.0 if operation in (AT_MOST, AT_LEAST, EQUAL) else 0.0
            less = operation in (BELOW, AT_MOST)
            return 1.0 if operation == UNEQUAL or (operation != EQUAL and (a < b) == less) else 0.0
        return (
            1.0
            if (a == 0 if operation == NOT else a != 0 and b != 0 if operation == AND else a != 0 or b != 0)
            else 0.0
        )
    result = math.nan
    if operation == ADD:
        result = a + b
    elif operation == SUBTRACT:
        result = a - b
    elif operation == MULTIPLY:
        result = a * b
    elif operation == DIVIDE and b != 0:
        result = a / b
    elif operation == POWER:
        result = np.power(a, b)
    elif operation == MOD and b != 0:
        result = a % b
    elif operation == SQRT and a >= 0:
        result = math.sqrt(a)
    elif operation == LOG and a > 0:
        result = math.log(a)
    elif operation == EXP:
        result = np.exp(a)
    elif operation == ABS:
        result = abs(a)
    elif operation == SIGN:
        result = np.sign(a)
    elif operation in (MIN, MAX):
        result = a if (a < b) == (operation == MIN) else b
    return result if math.isfinite(result) else math.nan


def run(code: np.ndarray, reads: np.ndarray, writes: np.ndarray, memories: np.ndarray, given: np.ndarray) -> np.ndarray:
    """From inputs [read, column] to results [write, column].

    With one row of `memories`, the columns are steps that follow each other. Otherwise each has a row of its own.
    """
    found = np.empty((len(writes), given.shape[1]))
    for column in range(given.shape[1]):
        registers = memories[column if len(memories) > 1 else 0]
        for at in range(len(reads)):
            registers[reads[at]] = given[at, column]
        for line in range(len(code)):
            operation, out, width = code[line, 0], code[line, 1], code[line, 2]
            first, first_on, second, second_on = code[line, 3], code[line, 4], code[line, 5], code[line, 6]
            third, third_on = code[line, 7], code[line, 8]
            if operation in (MOST, CENTRED):  # over the `third` actions that have a value
                total, count, most = 0.0, 0, math.nan
                for action in range(third):
                    if not math.isnan(registers[first + action]):
                        total, count = total + registers[first + action], count + 1
                        most = most if most > registers[first + action] else registers[first + action]
                for action in range(width):
                    empty = math.isnan(registers[first + action])
                    registers[out + action] = (
                        most if operation == MOST else 0.0 if empty else registers[first + action] - total / count
                    )
                continue
            for action in range(width):
                a, b, to = registers[first + first_on * action], registers[second + second_on * action], out + action
                if operation < IF:
                    registers[to] = calculate(operation, a, b)
                elif operation == IF:
                    registers[to] = a if math.isnan(a) else b if a != 0 else registers[third + third_on * action]
                elif operation == OR_ELSE:
                    registers[to] = b if math.isnan(a) else a
                elif operation == COPY:
                    registers[to] = a
                elif operation == LOOKUP:  # in a list of `third` numbers
                    registers[to] = registers[second + int(a)] if 0 <= a < third else math.nan
                elif operation == CARRY:  # `a` times what it was, plus `b`; an empty `a` leaves it as it was
                    before = registers[third + action]
                    registers[to] = before if math.isnan(a) else b if a == 0 else a * before + b
                elif operation == PEAK:
                    registers[to] = a if math.isnan(b) or a > b else b
                else:  # a ring that holds the last `third` steps
                    ring = second + int(registers[AGE]) % third * width + action
                    if operation == STORE:
                        registers[ring] = a
                    else:
                        registers[to] = registers[ring] if registers[AGE] >= third else math.nan
        for at in range(len(writes)):
            found[at, column] = registers[writes[at]]
    return found


class Steps:
    """A program one step at a time, for `count` episodes side by side. Inputs and results are [register, episode]."""

    def __init__(
        self, registers: Any, before: Phase, after: Phase, count: int = 1, run: Callable[..., np.ndarray] = run
    ) -> None:
        self._memories, self._before, self._after, self._run = (
            np.tile(np.array(registers, float), (count, 1)),
            before,
            after,
            run,
        )
        self.reset()

    def reset(self) -> None:
        """Start an episode."""
        self._memories[:, FRESH], self._memories[:, AGE] = 1, 0

    def begin(self, given: Any, after_gap: Any = False) -> np.ndarray:
        """Work out what is known before deciding."""
        if after_gap is not False:
            self._memories[:, AGE] *= np.logical_not(after_gap)
        return self._run(*self._before, self._memories, np.array(given, float).reshape(-1, len(self._memories)))

    def finish(self, given: Any) -> np.ndarray:
        """Remember the step, now that its decisions and outcomes can be given too."""
        return self._run(*self._after, self._memories, np.array(given, float).reshape(-1, len(self._memories)))


def next_strategy(transitions: Any, before: int, chance: float) -> int:
    """`transitions` are [strategy before, strategy after], and `chance` is drawn evenly from 0 to 1."""
    for after in range(len(transitions) - 1):
        chance -= transitions[before][after]
        if chance < 0:
            return after
    return len(transitions) - 1

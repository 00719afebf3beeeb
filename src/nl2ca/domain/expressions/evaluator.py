"""The one evaluator of expressions. It needs only numpy, so that an exported agent can carry it along.

A program is a list of instructions, each of which uses the values of earlier ones. A value is an array with a row for
each action, or with one row for all of them, and a column for each step. True is 1, and what is empty is NaN.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np


class Instruction(NamedTuple):
    operation: str
    operands: tuple[int, ...] = ()  # places in the program
    detail: Any = None


Program = Sequence[Instruction]
Fetch = Callable[[int, Instruction], Any]  # gives the value of an instruction that reads an input, or the past

# `shift` gives the value so many steps away, and `peak` the highest one so far. `carry` gives a running quantity, which
# after each step becomes `keep` times itself, plus `add`; an empty `keep` leaves it as it is.
PAST = ("shift", "peak", "carry")


def _finite(function: Callable[..., Any]) -> Callable[..., Any]:
    """What is infinite or undefined, as after a division by 0, is empty."""
    return lambda *operands: (result := function(*operands)) + 0 * result


def _known(function: Callable[..., Any]) -> Callable[..., Any]:
    """What rests on an empty value is empty."""
    return lambda *operands: function(*operands) + 0 * (operands[0] - operands[-1])


def _centred(values: np.ndarray) -> np.ndarray:
    """Less the mean over the actions. An action without a value counts as the mean."""
    if not (empty := np.isnan(values)).any():
        return values - values.mean(0)
    return np.where(empty, 0, values - np.where(empty, 0, values).sum(0) / (~empty).sum(0))


_ARITHMETIC: dict[str, np.ufunc] = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "mod": np.mod}
_ARITHMETIC |= {"sqrt": np.sqrt, "log": np.log, "exp": np.exp}
_TESTS: dict[str, np.ufunc] = {
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "==": np.equal,
}
_LOGIC: dict[str, np.ufunc] = {"!=": np.not_equal, "and": np.logical_and, "or": np.logical_or, "not": np.logical_not}
OPERATIONS: dict[str, Callable[..., Any]] = {
    **{name: _finite(function) for name, function in _ARITHMETIC.items()},
    **{name: _known(function) for name, function in [*_TESTS.items(), *_LOGIC.items()]},
    "**": _finite(_known(np.power)),
    **{"abs": np.abs, "sign": np.sign, "min": np.minimum, "max": np.maximum},
    "if": lambda test, then, otherwise: np.where(test != 0, then, otherwise) + 0 * test,
    "or-else": lambda first, second: np.where(np.isnan(first), second, first),
    "most": lambda values: np.fmax.reduce(values, keepdims=True),
    "centred": _centred,
}


def needed(program: Program, wanted: Iterable[int], through_past: bool = True) -> list[int]:
    """The places on which the wanted ones rest, in order."""
    found = set(wanted)
    for place in range(max(found, default=-1), -1, -1):
        if place in found and (through_past or program[place].operation not in PAST):
            found.update(program[place].operands)
    return sorted(found)


def evaluate(program: Program, places: Iterable[int], values: dict[int, Any], fetch: Fetch) -> None:
    """Add the value of each place to `values`."""
    with np.errstate(all="ignore"):
        for place in places:
            operation, operands, detail = instruction = program[place]
            if operation in OPERATIONS:
                values[place] = OPERATIONS[operation](*[values[operand] for operand in operands])
            elif operation == "constant":  # a number, or one for each action
                values[place] = np.array(detail, float).reshape(-1, 1)
            elif operation == "lookup":  # from a position in a list to the number there
                listed = ((positions := values[operands[0]]) >= 0) & (positions < len(detail))
                values[place] = np.array([*detail, None], float)[np.where(listed, positions, -1).astype(int)]
            elif operation == "row":
                values[place] = values[operands[0]][detail : detail + 1]
            else:
                values[place] = fetch(place, instruction)


class Steps:
    """A program, one step at a time, for `count` episodes side by side. `read` gives an input in the present step."""

    def __init__(self, program: Program, wanted: Mapping[str, int], count: int = 1) -> None:
        self._program, self._wanted, self._count = program, wanted, count
        self._before = needed(program, wanted.values(), through_past=False)
        everything = range(len(program))
        self._after = sorted(set(everything) - set(self._before))
        self._past = [place for place in everything if program[place].operation in PAST]
        self._states: dict[int, Any] = {}
        self._values: dict[int, Any] = {}

    def later(self, places: Iterable[int]) -> list[np.ndarray]:
        """Values of the step that was just finished."""
        return [self._values[place] for place in places]

    def reset(self) -> None:
        """Start an episode."""
        self._states = {}

    def begin(self, read: Callable[[Instruction], Any], after_gap: Any = False) -> dict[str, np.ndarray]:
        """What is known before deciding, by name. A shift does not reach across a gap in time."""
        for place in self._past if np.any(after_gap) else ():
            if isinstance(earlier := self._states.get(place), deque):
                self._states[place] = deque((np.where(after_gap, np.nan, each) for each in earlier), earlier.maxlen)
        self._values = {}
        self._evaluate(self._before, read)
        return {name: self._values[place][0] for name, place in self._wanted.items()}

    def finish(self, read: Callable[[Instruction], Any]) -> None:
        """Remember the step, now that its decisions and outcomes can be read too."""
        self._evaluate(self._after, read)
        for place in self._past:
            operation, operands, detail = self._program[place]
            given = [self._values[operand] for operand in operands]
            if operation == "shift":
                self._states.setdefault(place, deque(maxlen=-detail)).append(given[0])
            elif operation == "peak":
                self._states[place] = np.fmax(self._values[place], given[0])
            else:
                state, (keep, add) = self._values[place], given
                self._states[place] = np.where(np.isnan(keep), state, np.where(keep == 0, add, keep * state + add))

    def _evaluate(self, places: list[int], read: Callable[[Instruction], Any]) -> None:
        def fetch(place: int, instruction: Instruction) -> np.ndarray:
            operation, _, detail = instruction
            if operation not in PAST:
                return np.array(read(instruction), float).reshape(-1, self._count)
            if operation == "shift":
                earlier = self._states.get(place, ())
                return earlier[0] if len(earlier) == -detail else np.full((1, 1), np.nan)
            return self._states.get(place, np.full((1, 1), detail, float))

        evaluate(self._program, places, self._values, fetch)


def next_strategy(transitions: Any, before: int, chance: float) -> int:
    """`transitions` are [strategy before, strategy after], and `chance` is drawn evenly from 0 to 1."""
    for after in range(len(transitions) - 1):
        chance -= transitions[before][after]
        if chance < 0:
            return after
    return len(transitions) - 1

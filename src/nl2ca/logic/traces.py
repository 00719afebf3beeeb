"""The truth of a formula on a finite trace."""

from collections.abc import Collection, Sequence

from nl2ca.errors import InputError
from nl2ca.logic.formula import Formula


def holds(formula: Formula, trace: Sequence[Collection[str]]) -> bool:
    """Whether the formula is true at the first step. Each step lists its true propositions; `X` fails at the last."""
    if not trace:
        raise InputError("trace", "it needs at least one step")
    return _truths(formula, trace)[0]


def _truths(formula: Formula, trace: Sequence[Collection[str]]) -> list[bool]:
    op, args = formula.op, [_truths(arg, trace) for arg in formula.args]
    if op == "atom":
        return [formula.name in step for step in trace]
    if not args:
        return [op == "true"] * len(trace)
    if op == "X":
        return [*args[0][1:], False]
    truths, later = [], op in ("G", "W", "R")  # these three are content when the trace just ends
    for a, b in zip(reversed(args[0]), reversed(args[-1]), strict=True):
        later = _now(op, a, b, later)
        truths.append(later)
    return truths[::-1]


def _now(op: str, a: bool, b: bool, later: bool) -> bool:
    match op:
        case "!":
            return not a
        case "&":
            return a and b
        case "|":
            return a or b
        case "->":
            return not a or b
        case "<->":
            return a == b
        case "F":
            return a or later
        case "G":
            return a and later
        case "U" | "W":
            return b or (a and later)
        case _:
            return b and (a or later)

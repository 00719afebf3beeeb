"""Formulas, such as `gap / speed` or `last(points) > average(points)`. They are parsed, never executed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from nl2ca.errors import suggest

MAX_LENGTH, MAX_DEPTH, MAX_STEPS, MAX_READINGS = 1000, 50, 1000, 10_000
OTHERWISE = "otherwise"
ACTION = "action"  # in an attribute's formula, the action whose attribute it is
_MANY = range(1, MAX_READINGS + 1)
# For each function, how many arguments it takes.
FUNCTIONS: dict[str, Collection[int]] = {
    **dict.fromkeys(("abs", "sqrt", "log", "exp", "sign", "place"), (1,)),
    **dict.fromkeys(("min", "max", "mean", "sum"), _MANY),
    **{"if": (3,), "when": (2,), "mod": (2,)},
    # Over the earlier steps of the episode
    **dict.fromkeys(("last", "total", "count", "average", "spread", "highest", "lowest", "streak"), (1,)),
    **{"learned": (1, 2, 3, 4), "among": (2,)},
    # Over the actions of a decision
    **dict.fromkeys(("most", "least", "is_most", "is_least", "chosen"), (1,)),
}

_GRAMMAR = r"""
?start: both | start OR both -> infix
?both: negation | both AND negation -> infix
?negation: comparison | NOT negation -> prefix
?comparison: sum | sum COMPARE sum -> infix
?sum: product | sum (PLUS | MINUS) product -> infix
?product: signed | product TIMES signed -> infix
?signed: power | MINUS signed -> prefix
?power: atom | atom POWER signed -> infix
?atom: NUMBER -> number | WORD -> word | "(" start ")" | NAME "(" argument ("," argument)* ")" -> call
     | (NAME | QUOTED) ["[" STEPS "]"] -> column
?argument: start | (NAME | QUOTED) "[" STEPS ".." STEPS "]" -> window
OR.2: /or\b/
AND.2: /and\b/
NOT.2: /not\b/
COMPARE: /[<>=!]=|[<>]/
PLUS: "+"
MINUS: "-"
TIMES: /\*(?!\*)|\//
POWER: "**" | "^"
NUMBER: /(\d+(\.\d+)?|\.\d+)([eE][-+]?\d+)?/
STEPS: /[-+]\d{1,9}|0/
NAME: /[^\W\d]\w*/
QUOTED: /`[^`]+`/
WORD: /'[^']+'|"[^"]+"/
%ignore /\s+/
"""


@dataclass(frozen=True)
class Column:
    name: str
    steps: int = 0  # below 0 is the past


@dataclass(frozen=True)
class Operation:
    name: str
    operands: "tuple[Term, ...]"


Term = float | str | Column | Operation


@lru_cache(maxsize=2048)
def parse_formula(text: str) -> Term:
    """Raises ValueError with the cause."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"the formula is longer than the limit of {MAX_LENGTH} characters")
    try:
        term: Any = _parser().parse(text)
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        where = "it ends too soon" if ended else f"{text[error.pos_in_stream :]!r:.30} is not expected there"
        raise ValueError(f"{text!r:.80} is not a formula: {where}; steps are written as in x[-1] or x[+1]") from None
    _check(term, MAX_DEPTH)
    if sum(isinstance(part, Column) for part in parts(term)) > MAX_READINGS:
        raise ValueError(f"the formula reads more than the limit of {MAX_READINGS:,} cells for each row")
    return term


def parts(term: Term) -> Iterator[Term]:
    yield term
    for operand in term.operands if isinstance(term, Operation) else ():
        yield from parts(operand)


def names_in(text: str) -> list[str]:
    columns = () if text == OTHERWISE else (part for part in parts(parse_formula(text)) if isinstance(part, Column))
    return list(dict.fromkeys(column.name for column in columns))


def _check(term: Term, depth: int) -> None:
    if depth < 0:
        raise ValueError(f"the formula is nested past the limit of {MAX_DEPTH} levels")
    for operand in term.operands if isinstance(term, Operation) else ():
        _check(operand, depth - 1)


@v_args(inline=True)
class _TermBuilder(Transformer):
    def infix(self, left: Term, operator: Token, right: Term) -> Term:
        return Operation(str(operator).replace("^", "**"), (left, right))

    def prefix(self, operator: Token, operand: Term) -> Term:
        return Operation("-", (0.0, operand)) if operator == "-" else Operation("not", (operand,))

    def number(self, text: Token) -> Term:
        return float(text)

    def word(self, text: Token) -> Term:
        return text[1:-1]

    def column(self, name: Token, steps: Token | int | None) -> Term:
        if abs(int(steps or 0)) > MAX_STEPS:
            raise ValueError(f"{name}[{steps}] reaches past the limit of {MAX_STEPS:,} steps")
        return float(name == "true") if name in ("true", "false") else Column(name.strip("`"), int(steps or 0))

    def window(self, name: Token, first: Token, last: Token) -> list[Term]:
        if int(first) > int(last):
            raise ValueError(f"the steps {first}..{last} end before they start")
        return [self.column(name, steps) for steps in range(int(first), int(last) + 1)]

    def call(self, name: Token, *arguments: Term | list[Term]) -> Term:
        operands = [one for given in arguments for one in (given if isinstance(given, list) else [given])]
        if name not in FUNCTIONS:
            raise ValueError(f"there is no function {str(name)!r}; {suggest(name, FUNCTIONS)}")
        if len(operands) not in (counts := FUNCTIONS[name]):
            expected = f"{min(counts)} to {max(counts):,}" if len(counts) > 1 else min(counts)
            raise ValueError(f"{name} takes {expected} in its brackets, not {len(operands)}")
        return Operation(str(name), tuple(operands))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_TermBuilder())

"""The formulas of derived variables and decisions, such as `gap / speed`. They are parsed, never executed."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NoReturn

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from nl2ca.errors import suggest
from nl2ca.support.files import fold

MAX_LENGTH, MAX_DEPTH, MAX_STEPS, MAX_READINGS = 1000, 50, 1000, 10_000
OTHERWISE = "otherwise"
FUNCTIONS = {"abs": 1, "sqrt": 1, "log": 1, "exp": 1, "if": 3, "min": None, "max": None, "mean": None, "sum": None}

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


@lru_cache(maxsize=256)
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


def columns_in(text: str) -> list[Column]:
    return [] if text == OTHERWISE else [part for part in parts(parse_formula(text)) if isinstance(part, Column)]


def word_test(term: Term) -> tuple[Column, str] | None:
    """The two sides of a comparison such as `light == 'red'`."""
    match term:
        case Operation("==" | "!=", (Column() as column, str(word)) | (str(word), Column() as column)):
            return column, word
    return None


def check_names(
    owner: str,
    text: str,
    values: Mapping[str, Sequence[object]],
    later: Collection[str],
    unseen: Collection[str] | None = None,
) -> None:
    """`values` lists those of each name in the domain, none for a number. `later` names are not yet derived.

    A variable has `unseen`, the decisions. It may know neither them nor the future, or it would give the choice away.
    """
    whole = parse_formula(text)
    tests = [sides for part in parts(whole) if (sides := word_test(part))]
    as_words = Counter([*(column for column, _ in tests), *([whole] if unseen is not None and values[owner] else [])])
    spelled = {fold(name): name for name in values}

    def refuse(cause: str) -> NoReturn:
        raise ValueError(f"the formula of {owner}: {cause}")

    for column, uses in Counter(columns_in(text)).items():
        if (name := spelled.get(fold(column.name), column.name)) != column.name:
            refuse(f"write {column.name!r} as {name!r}")
        if name in later:
            refuse(f"it uses {name}, and a formula may use only the derived variables above it")
        if unseen is not None and (column.steps > 0 or (name in unseen and not column.steps)):
            refuse(f"{name}[{column.steps:+}] is not yet known when the decision is made")
        if uses > as_words[column] and any(isinstance(value, str) for value in values.get(name, ())):
            refuse(f"{name} holds words, which can only be compared, as in {name} == {values[name][0]!r}")
        if as_words[column] and name in values and not values[name]:
            refuse(f"{name} holds numbers, not words")
    for column, word in tests:
        if column.name in values and fold(word) not in [fold(str(value)) for value in values[column.name]]:
            refuse(f"{column.name} has no {word!r}; {suggest(word, values[column.name])}")


def _check(term: Term, depth: int) -> None:
    if depth < 0:
        raise ValueError(f"the formula is nested past the limit of {MAX_DEPTH} levels")
    if isinstance(term, str):
        raise ValueError(f"the word {term!r} can only be compared with a column, as in x == {term!r}")
    for operand in term.operands if isinstance(term, Operation) and not word_test(term) else ():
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
        if FUNCTIONS[name] not in (None, len(operands)):
            raise ValueError(f"{name} takes {FUNCTIONS[name]} in its brackets, not {len(operands)}")
        return Operation(str(name), tuple(operands))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_TermBuilder())

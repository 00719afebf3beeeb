"""Infix LTL text to a formula. Precedence is Spot's: unary, then U W R M, &, |, and last -> and <->."""

from functools import cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from nl2ca.errors import InputError
from nl2ca.logic.formula import Formula, apply, atom

MAX_LENGTH = 20_000
MAX_DEPTH = 100

_GRAMMAR = r"""
?start: either | either ARROW start -> binary
?either: both | either OR both -> binary
?both: until | both AND until -> binary
?until: unary | unary UNTIL until -> binary
?unary: PREFIX unary -> prefixed | CONSTANT -> constant | (NAME | QUOTED) -> proposition | "(" start ")"
ARROW: "->" | "<->"
OR: "||" | "|"
AND: "&&" | "&"
UNTIL.2: /[UWRM]\b/
PREFIX.2: "!" | /[GFX]+\b/
CONSTANT.2: /(true|false)\b/
NAME: /\w+/
QUOTED: /"[^"]+"/
%ignore /\s+/
"""


@v_args(inline=True)
class _Builder(Transformer):
    def binary(self, left: Formula, op: Token, right: Formula) -> Formula:
        return apply({"&&": "&", "||": "|"}.get(op, str(op)), left, right)

    def prefixed(self, ops: Token, operand: Formula) -> Formula:
        for op in reversed(ops):
            operand = apply(op, operand)
        return operand

    def constant(self, word: Token) -> Formula:
        return Formula(str(word))

    def proposition(self, name: Token) -> Formula:
        return atom(name.strip('"'))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_Builder())


def parse_ltl(text: str) -> Formula:
    """Read a formula such as `G(request -> F grant)`. Any other name can be written in double quotes."""
    source = f"formula {text[:60]!r}"
    if len(text) > MAX_LENGTH:
        raise InputError(source, f"it is longer than the limit of {MAX_LENGTH} characters")
    try:
        formula = _parser().parse(text)
    except UnexpectedInput as error:
        found = getattr(error, "token", None) or getattr(error, "char", "")
        cause = f"{str(found)!r} cannot stand here" if found else "it ends too early"
        raise InputError(source, cause, f"character {(error.pos_in_stream or 0) + 1}") from None
    assert isinstance(formula, Formula)
    level: list[Formula] = [formula]
    for _ in range(MAX_DEPTH):
        level = [arg for part in level for arg in part.args]
        if not level:
            return formula
    raise InputError(source, f"it is nested deeper than the limit of {MAX_DEPTH}")

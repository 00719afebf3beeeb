"""LTL formulas as frozen data, and their printed form."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

UNARY = ("!", "X", "F", "G")
BINARY = ("&", "|", "->", "<->", "U", "W", "R", "M")
ARITY = dict.fromkeys(UNARY, 1) | dict.fromkeys(BINARY, 2) | {"true": 0, "false": 0}

_RESERVED = re.compile(r"[GFX]+|[UWRM]|true|false")


@dataclass(frozen=True, slots=True)
class Formula:
    """An operator over `args`. A proposition has the operator "atom" and a `name`."""

    op: str
    args: tuple["Formula", ...] = ()
    name: str = ""

    def __str__(self) -> str:
        if self.op == "atom":
            plain = re.fullmatch(r"[A-Za-z_]\w*", self.name, re.ASCII) and not _RESERVED.fullmatch(self.name)
            return self.name if plain else f'"{self.name}"'
        if not self.args:
            return self.op
        if self.op in UNARY:
            operand = self._operand(self.args[0])
            return self.op + ("" if self.op == "!" or operand.startswith("(") else " ") + operand
        left, right = self.args
        chained = self.op in ("&", "|") and left.op == self.op
        return f"{left if chained else self._operand(left)} {self.op} {self._operand(right)}"

    def _operand(self, operand: "Formula") -> str:
        # Tools disagree about precedence, so nested binary operators always get brackets.
        return f"({operand})" if operand.op in BINARY else str(operand)

    def walk(self) -> Iterator["Formula"]:
        """This formula and all its parts, in prefix order."""
        yield self
        for arg in self.args:
            yield from arg.walk()

    def atoms(self) -> list[str]:
        """The propositions' names, in order of first appearance."""
        return list(dict.fromkeys(part.name for part in self.walk() if part.op == "atom"))

    def substitute(self, replace: Callable[[str], "Formula"]) -> "Formula":
        if self.op == "atom":
            return replace(self.name)
        return Formula(self.op, tuple(arg.substitute(replace) for arg in self.args))

    def operands(self, op: str) -> list["Formula"]:
        """The members of a chain such as `a & b & c`; just this formula if its operator is another."""
        return [member for arg in self.args for member in arg.operands(op)] if self.op == op else [self]


TRUE, FALSE = Formula("true"), Formula("false")


def atom(name: str) -> Formula:
    return Formula("atom", name=name)


def apply(op: str, *args: Formula) -> Formula:
    return Formula(op, args)


def negate(formula: Formula) -> Formula:
    return formula.args[0] if formula.op == "!" else apply("!", formula)


def join(op: str, members: list[Formula]) -> Formula:
    """A chain of `&` or `|`."""
    if not members:
        return TRUE if op == "&" else FALSE
    result = members[0]
    for member in members[1:]:
        result = apply(op, result, member)
    return result

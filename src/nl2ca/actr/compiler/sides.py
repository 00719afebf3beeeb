"""What compiling a production's conditions and its actions have in common."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from nl2ca.actr.compiler.expressions import Assembler, leaves
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import (
    Bind,
    BufferStatement,
    Call,
    Clear,
    Eval,
    Match,
    Output,
    Query,
    Request,
    SlotTest,
    is_variable,
)

OPERATORS = {"==": k.EQ, "!=": k.NE, "<": k.LT, "<=": k.LE, ">": k.GT, ">=": k.GE}
Computation = TypeVar("Computation", bound=Bind | Eval | Output | Call)


class SideCompiler:
    def __init__(self, assembler: Assembler) -> None:
        self.assembler, self.scope = assembler, assembler.scope
        self.has_variable_slots = False

    def _check_kinds(self, statements: Sequence[object], kinds: Any, side: str) -> None:
        seen = set()
        for statement in statements:
            if not isinstance(statement, kinds):
                self.scope.refuse(f"{statement!r} cannot be {side}")
            if not isinstance(statement, BufferStatement):
                continue
            key = (type(statement), self.scope.buffer(statement.buffer))
            if key in seen and (isinstance(statement, Match) or (key[0] is Request and key[1] <= k.RETRIEVAL)):
                kind = type(statement).__name__.lower()
                self.scope.refuse(f"the {statement.buffer} buffer can have only one {kind}", statement.buffer)
            seen.add(key)
            if statement.chunk and isinstance(statement, Match | Query | Clear):
                self.scope.refuse(f"{statement.chunk!r} has no value", statement.chunk)
            if isinstance(statement, Clear) and statement.tests:
                self.scope.refuse("clearing a buffer takes no slots", statement.buffer)

    def _operator(self, test: SlotTest) -> int:
        return OPERATORS[self.scope.known("operator", test.operator, OPERATORS)]

    def _slot(self, slot: str) -> int:
        self.has_variable_slots |= is_variable(slot)
        return ~self.assembler.value_of(slot) if is_variable(slot) else self.scope.column(slot)

    def _in_order(self, statements: list[Computation]) -> Iterator[Computation]:
        """As written, except that each waits for the variables that it needs."""
        while statements:
            bound = self.assembler.variables.keys()
            ready = (i for i, statement in enumerate(statements) if bound >= set(variables_in([statement])))
            yield statements.pop(next(ready, 0))

    def _bind(self, variable: str, expression: object) -> int:
        if not is_variable(variable) or variable in self.assembler.variables:
            self.scope.refuse(f"!bind! needs a variable that is not yet bound, not {variable!r}", variable)
        self.assembler.variables[variable] = self.assembler.value_of(expression)
        return self.assembler.variables[variable]


def variables_in(statements: Sequence[object]) -> Iterator[str]:
    """The variables that the statements read."""
    for statement in statements:
        mentioned: Iterable[object] = ()
        if isinstance(statement, BufferStatement):
            mentioned = (statement.chunk, *(part for test in statement.tests for part in (test.slot, test.value)))
        elif isinstance(statement, Bind | Eval):
            mentioned = leaves(statement.expression)
        elif isinstance(statement, Output | Call):
            mentioned = statement.values
        yield from filter(is_variable, mentioned)

"""Compiles conditions: queries and tests against constants go to the index, and the rest to instructions."""

from nl2ca.actr.compiler.expressions import Assembler
from nl2ca.actr.compiler.index import QUERIES, Index
from nl2ca.actr.compiler.sides import SideCompiler, variables_in
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import (
    Bind,
    Condition,
    Eval,
    Match,
    Production,
    Query,
    Request,
    RequestChange,
    SlotTest,
    is_variable,
)
from nl2ca.actr.parameters import is_number


class ConditionCompiler(SideCompiler):
    def __init__(self, assembler: Assembler) -> None:
        super().__init__(assembler)
        self.index = Index(len(self.scope.model.productions))
        self.named_buffers: set[int] = set()  # those whose chunk some production binds to a variable

    def compile(self, number: int, production: Production) -> int:
        """The place of the production's instructions, or -1 if the index does it all."""
        assembler, start = self.assembler, len(self.assembler.code)
        self._number, self._production = number, production
        self._check_kinds(production.when, Condition, "a condition")
        assembler.variables, assembler.in_conditions = {}, True
        self._conditions()
        assembler.in_conditions = False
        return start if assembler.emit(k.END) > start else -1

    def _conditions(self) -> None:
        assembler, when = self.assembler, self._production.when
        used = set(variables_in([*when, *self._production.then]))
        tests = []
        for match in (statement for statement in when if isinstance(statement, Match)):
            buffer = self.scope.buffer(match.buffer)
            self.index.require_status(self._number, buffer, QUERIES["buffer"]["full"])
            tests += [(buffer, test) for test in self.scope.tests_of(match)]
            if f"={match.buffer}" in used:
                self.named_buffers.add(buffer)
                assembler.variables[f"={match.buffer}"] = assembler.compute(k.NAME, assembler.new_value(buffer))
        self._queries()
        # Expressions come last, so that they never see values that a test on a slot would have ruled out.
        tests = self._ready_tests(self._ready_tests(tests))
        for bind in self._in_order([statement for statement in when if isinstance(statement, Bind)]):
            assembler.emit(k.CHECK, k.NE, self._bind(bind.variable, bind.expression), 0)
        for _, test in self._ready_tests(tests, may_bind=False):
            assembler.value_of(test.slot)  # names the variable that nothing binds
            assembler.value_of(test.value)
        for statement in when:
            if isinstance(statement, Eval):
                assembler.emit(k.CHECK, k.NE, assembler.value_of(statement.expression), 0)

    def _ready_tests(self, tests: list[tuple[int, SlotTest]], may_bind: bool = True) -> list[tuple[int, SlotTest]]:
        """Compile the tests whose variables are bound or can be, and return the others."""
        assembler, waiting = self.assembler, []
        for buffer, test in sorted(tests, key=lambda item: (item[1].operator != "==", is_variable(item[1].slot))):
            op, is_free = self._operator(test), is_variable(test.value) and test.value not in assembler.variables
            if op > k.NE and not (is_variable(test.value) or is_number(test.value)):
                self.scope.refuse(f"{test.operator} needs a number, not {test.value!r}", test.slot)
            if (is_free and (op != k.EQ or not may_bind)) or (
                is_variable(test.slot) and test.slot not in assembler.variables
            ):
                waiting.append((buffer, test))
                continue
            slot = self._slot(test.slot)
            if slot >= 0 and not is_variable(test.value):
                self.index.require_value(self._number, buffer, slot, op, self.scope.encode(test.value))
                continue
            content = assembler.compute(k.LOAD, buffer, slot)
            if not is_free:
                assembler.emit(k.CHECK, op, content, assembler.value_of(test.value))
                continue
            assembler.variables[str(test.value)] = content
            if slot >= 0:
                self.index.require_value(self._number, buffer, slot, k.NE, k.NIL)
            else:
                assembler.emit(k.CHECK, k.NE, content, 0)
        return waiting

    def _queries(self) -> None:
        for query in queries_of(self._production):
            buffer = self.scope.buffer(query.buffer)
            for test in query.tests:
                slots = [*QUERIES, "error", *["recently-retrieved"] * (buffer == k.RETRIEVAL)]
                slot, op = self.scope.known("query", test.slot, slots), self._operator(test)
                if op > k.NE or is_variable(test.value):
                    self.scope.refuse("a query tests a fixed value, with = or -", test.slot)
                if slot == "recently-retrieved":
                    recent = self.assembler.compute(k.IS_RECENT, self.assembler.value_of(test.value))
                    self.assembler.emit(k.CHECK, k.NE if op == k.EQ else k.EQ, recent, 0)
                    continue
                if slot == "error":
                    passing = QUERIES["state"]["error"] == (self.scope.encode(test.value) != k.NIL)
                else:
                    passing = QUERIES[slot][self.scope.known(f"{slot} query", test.value, QUERIES[slot])]  # type: ignore[arg-type]
                self.index.require_status(self._number, buffer, passing == (op == k.EQ))


def queries_of(production: Production) -> list[Query]:
    """Its queries, with the one that Lisp adds to a production that asks the imaginal module without looking."""
    queries = [statement for statement in production.when if isinstance(statement, Query)]
    asks = any(isinstance(a, Request | RequestChange) and a.buffer == "imaginal" for a in production.then)
    if asks and all(query.buffer != "imaginal" for query in queries):
        queries.append(Query("imaginal", state="free"))
    return queries

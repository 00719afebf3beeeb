"""Compiles conditions: queries and tests against constants go to the index, and the rest to instructions."""

from collections.abc import Mapping

import numpy as np

from nl2ca.actr.compiler.expressions import Assembler
from nl2ca.actr.compiler.index import QUERIES, Index
from nl2ca.actr.compiler.sides import SideCompiler, variables_in
from nl2ca.actr.compiler.sites import QuerySite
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
from nl2ca.actr.modules.protocol import Buffer
from nl2ca.actr.parameters import Parameters, is_number


class ConditionCompiler(SideCompiler):
    def __init__(self, assembler: Assembler, index: Index | None) -> None:
        """Without an index, instructions do it all, and values that are only similar can match."""
        super().__init__(assembler)
        self.index = index
        self.named_buffers: set[int] = set()  # those whose chunk some production binds to a variable

    def compile(self, number: int, production: Production) -> int:
        """The place of the production's instructions, or -1 if the index does it all."""
        assembler, start = self.assembler, len(self.assembler.code)
        self._number, self._production = number, production
        self._check_kinds(production.when, Condition, "a condition")
        assembler.variables, assembler.in_conditions = {}, True
        self._conditions()
        assembler.in_conditions = False
        return start if assembler.emit(k.END) > start or not self.index else -1

    def _conditions(self) -> None:
        assembler, when = self.assembler, self._production.when
        used = set(variables_in([*when, *self._production.then]))
        self._computed = {statement.variable for statement in when if isinstance(statement, Bind)}
        tests = []
        for match in (statement for statement in when if isinstance(statement, Match)):
            buffer = self.scope.buffer(match.buffer)
            self._require_status(buffer, QUERIES["buffer"]["full"])
            tests += [(buffer, test) for test in self.scope.tests_of(match)]
            if f"={match.buffer}" in used:
                self.named_buffers.add(buffer)
                assembler.variables[f"={match.buffer}"] = assembler.compute(k.NAME, assembler.new_value(buffer))
        module_queries = self._queries()
        # Expressions come last, so that they never see values that a test on a slot would have ruled out.
        tests = self._ready_tests(self._ready_tests(tests))
        for bind in self._in_order([statement for statement in when if isinstance(statement, Bind)]):
            assembler.emit(k.CHECK, k.NE, self._bind(bind.variable, bind.expression), 0)
        for _, test in self._ready_tests(tests, may_bind=False):
            assembler.value_of(test.slot)  # names the variable that nothing binds
            assembler.value_of(test.value)
        for queried, test in module_queries:
            self._module_query(queried, test)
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
            if (is_free and (op != k.EQ or not may_bind or test.value in self._computed)) or (
                is_variable(test.slot) and test.slot not in assembler.variables
            ):
                waiting.append((buffer, test))
                continue
            slot = self._slot(test.slot)
            if self.index and slot >= 0 and not is_variable(test.value):
                self.index.require_value(self._number, buffer, slot, op, self.scope.encode(test.value))
                continue
            content = assembler.compute(k.LOAD, buffer, slot)
            if not is_free:
                check = (k.CHECK, op) if self.index or op != k.EQ else (k.CHECK_NEAR, self._number)
                assembler.emit(*check, content, assembler.value_of(test.value))
                continue
            assembler.variables[str(test.value)] = content
            if self.index and slot >= 0:
                self.index.require_value(self._number, buffer, slot, k.NE, k.NIL)
            else:
                assembler.emit(k.CHECK, k.NE, content, 0)
        return waiting

    def _require_status(self, buffer: int, passing: np.ndarray) -> None:
        if self.index:
            self.index.require_status(self._number, buffer, passing)
        else:
            mask = int(passing @ (1 << np.arange(k.STATUSES)))
            self.assembler.emit(k.CHECK_STATUS, mask, self.assembler.new_value(buffer))

    def _queries(self) -> list[tuple[str, SlotTest]]:
        """Compile the tests of a buffer's status, and return those that its module must answer."""
        others = []
        for query in queries_of(self._production, self.scope.buffers, self.scope.model.parameters):
            buffer, declared = self.scope.buffer(query.buffer), self.scope.buffers[query.buffer]
            for test in query.tests:
                slot = self.scope.known("query", test.slot, [*QUERIES, "error", *declared.queries])
                op = self._operator(test)
                if op > k.NE or (is_variable(test.value) and slot not in declared.queries):
                    self.scope.refuse("a query tests a fixed value, with = or -", test.slot)
                if slot in declared.queries:
                    others.append((query.buffer, test))
                    continue
                if slot == "error":
                    passing = QUERIES["state"]["error"] == (self.scope.encode(test.value) != k.NIL)
                else:
                    passing = QUERIES[slot][self.scope.known(f"{slot} query", test.value, QUERIES[slot])]  # type: ignore[arg-type]
                tested = self.scope.buffer(declared.state_of) if declared.state_of and slot != "buffer" else buffer
                self._require_status(tested, passing == (op == k.EQ))
        return others

    def _module_query(self, buffer: str, test: SlotTest) -> None:
        assembler, value = self.assembler, self.assembler.value_of(test.value)
        if buffer == "retrieval":
            answer = assembler.compute(k.IS_RECENT, value)
        else:
            answer = assembler.call(QuerySite(buffer, str(test.slot), int(value)))
        assembler.emit(k.CHECK, k.NE if test.operator == "==" else k.EQ, answer, 0)


def queries_of(production: Production, buffers: Mapping[str, Buffer], parameters: Parameters) -> list[Query]:
    """Its queries, with those that Lisp adds to a production that asks a module without looking whether it is free."""
    queries = [statement for statement in production.when if isinstance(statement, Query)]
    exempt = (*parameters.do_not_query, *(query.buffer for query in queries))
    asked = dict.fromkeys(a.buffer for a in production.then if isinstance(a, Request | RequestChange))
    unchecked = (name for name in asked if name in buffers and buffers[name].checked and name not in exempt)
    return [*queries, *(Query(name, state="free") for name in unchecked)]

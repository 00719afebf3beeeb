"""Compiles productions: tests against constants go to the index, and the rest to instructions."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from nl2ca.actr.compiler.expressions import Assembler, gives_number, leaves
from nl2ca.actr.compiler.index import QUERIES, Index
from nl2ca.actr.compiler.symbols import Scope
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import (
    Bind,
    BufferStatement,
    Call,
    Clear,
    Eval,
    Match,
    Modify,
    Output,
    Overwrite,
    Production,
    Query,
    Request,
    RequestChange,
    SlotTest,
    Stop,
    is_variable,
)
from nl2ca.actr.output import format_problem
from nl2ca.actr.parameters import is_number

OPERATORS = {"==": k.EQ, "!=": k.NE, "<": k.LT, "<=": k.LE, ">": k.GT, ">=": k.GE}
REQUEST_PARAMETERS = {":recently-retrieved": k.RECENTLY, ":mp-value": k.MP_VALUE, ":rt-value": k.RT_VALUE}
Computation = TypeVar("Computation", bound=Bind | Eval | Output | Call)


class ProductionCompiler:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.assembler, self.index = scope, Assembler(scope), Index(len(scope.model.productions))
        self.sayings: list[Output | Call] = []
        self.named_buffers: set[int] = set()  # those whose chunk some production binds to a variable
        self.has_variable_slots = False
        self.longest_request = 0

    def compile(self, number: int, production: Production) -> dict[str, int]:
        """The production's places in the code and among the values."""
        assembler = self.assembler
        self._number, self._production, self.scope.within = number, production, f"production {production.name}"
        self._check_kinds()
        first_value, conditions = len(assembler.values), len(assembler.code)
        assembler.variables, assembler.in_conditions = {}, True
        self._conditions()
        if len(assembler.code) == conditions:
            conditions = -1
        assembler.in_conditions = False
        actions = assembler.emit(k.END) + 1
        self._computations()
        assembler.give_rewards()
        assembler.emit(k.END)
        self._buffer_actions()
        assembler.emit(k.END)
        places = {"conditions": conditions, "actions": actions}
        return places | {"first_value": first_value, "end_value": len(assembler.values)}

    def _check_kinds(self) -> None:
        conditions = Match | Query | Bind | Eval
        actions = Modify | Request | RequestChange | Overwrite | Clear | Bind | Eval | Output | Call | Stop
        for side, statements, kinds in (
            ("a condition", self._production.when, conditions),
            ("an action", self._production.then, actions),
        ):
            for statement in statements:
                if not isinstance(statement, kinds):
                    self.scope.refuse(f"{statement!r} cannot be {side}")
                if not isinstance(statement, BufferStatement):
                    continue
                self.scope.buffer(statement.buffer)
                if statement.chunk and isinstance(statement, Match | Query | Clear):
                    self.scope.refuse(f"{statement.chunk!r} has no value", statement.chunk)
                if isinstance(statement, Clear) and statement.tests:
                    self.scope.refuse("clearing a buffer takes no slots", statement.buffer)

    def _operator(self, test: SlotTest) -> int:
        return OPERATORS[self.scope.known("operator", test.operator, OPERATORS)]

    def _slot(self, slot: str) -> int:
        self.has_variable_slots |= is_variable(slot)
        return ~self.assembler.value_of(slot) if is_variable(slot) else self.scope.column(slot)

    # Conditions

    def _conditions(self) -> None:
        assembler, when = self.assembler, self._production.when
        used = set(_variables([*when, *self._production.then]))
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

    def _in_order(self, statements: list[Computation]) -> Iterator[Computation]:
        """As written, except that each waits for the variables that it needs."""
        while statements:
            bound = self.assembler.variables.keys()
            ready = (i for i, statement in enumerate(statements) if bound >= set(_variables([statement])))
            yield statements.pop(next(ready, 0))

    def _bind(self, variable: str, expression: object) -> int:
        if not is_variable(variable) or variable in self.assembler.variables:
            self.scope.refuse(f"!bind! needs a variable that is not yet bound, not {variable!r}", variable)
        self.assembler.variables[variable] = self.assembler.value_of(expression)
        return self.assembler.variables[variable]

    # Actions

    def _computations(self) -> None:
        assembler = self.assembler
        for action in self._in_order([a for a in self._production.then if isinstance(a, Bind | Eval | Output | Call)]):
            if isinstance(action, Bind):  # Lisp binds t in place of nil here
                is_numeric = gives_number(action.expression)
                self._bind(action.variable, action.expression if is_numeric else ("or", action.expression, True))
            elif isinstance(action, Eval):
                assembler.value_of(action.expression)
            else:
                if isinstance(action, Output) and (problem := format_problem(action.values)):
                    self.scope.refuse(problem, self._production.name)
                places = [assembler.value_of(value) for value in action.values]
                assembler.emit(k.SAY, len(self.sayings))
                for place in places:
                    assembler.emit(k.SAY_VALUE, len(self.sayings), place)
                self.sayings.append(action)

    def _buffer_actions(self) -> None:
        """Emit them in the order of the priorities that Lisp schedules them with."""
        when, then = self._production.when, self._production.then
        actions = [action for action in then if isinstance(action, BufferStatement)]
        self._check_actions(actions)

        def each(kind: type[BufferStatement]) -> list[BufferStatement]:
            return [action for action in actions if isinstance(action, kind)]

        for action in each(Modify):
            if action.chunk or action.isa or action.tests:
                self._action(k.MODIFY, action)
        for action in each(Overwrite):
            self._action(k.OVERWRITE if action.chunk or action.isa or action.tests else k.ERASE, action)
        for action in each(RequestChange):
            self._action(k.ASK_CHANGE, action)
        for action in sorted(each(Request), key=lambda request: request.chunk is not None):
            self._action(k.ASK, action)
        for action in each(RequestChange):
            if action.buffer == "goal":
                self._action(k.CHANGE_GOAL, action)
        cleared = [action.buffer for action in each(Clear)]
        kept = {"goal", *(action.buffer for action in actions)}
        clearings = [
            *((k.CLEAR, buffer) for buffer in cleared),
            *((k.HARVEST, test.buffer) for test in when if _harvests(test) and test.buffer not in kept),  # type: ignore[union-attr]
            *((k.CLEAR, request.buffer) for request in each(Request) if request.buffer not in cleared),
        ]
        for op, buffer in clearings:
            self.assembler.emit(op, self.scope.buffer(buffer))
        if Stop() in then:
            self.assembler.emit(k.HALT)

    def _check_actions(self, actions: list[BufferStatement]) -> None:
        matched = {statement.buffer for statement in self._production.when if isinstance(statement, Match)}
        requested = set()
        for action in actions:
            buffer = action.buffer
            if isinstance(action, Modify | RequestChange) and buffer not in matched:
                self.scope.refuse(f"the {buffer} buffer is modified, but no condition has ={buffer}>", buffer)
            if isinstance(action, RequestChange) and buffer == "retrieval":
                self.scope.refuse("the retrieval buffer takes no modification requests", buffer)
            if isinstance(action, Request):
                if buffer in requested:
                    self.scope.refuse(f"there are two requests to the {buffer} buffer", buffer)
                requested.add(buffer)

    def _action(self, op: int, action: BufferStatement) -> None:
        assembler, tests = self.assembler, self.scope.tests_of(action)
        is_search = op == k.ASK and action.buffer == "retrieval"
        source = assembler.value_of(action.chunk) if action.chunk else -1
        assembler.emit(op, self.scope.buffer(action.buffer), len(tests), source)
        self.longest_request = max(self.longest_request, len(tests))
        for test in tests:
            if is_search and test.slot.startswith(":"):
                self._request_parameter(test)
                continue
            if action.chunk:
                self.scope.refuse(f"an action takes slots or the chunk {action.chunk}, not both", test.slot)
            if not is_search and self._operator(test) != k.EQ:
                self.scope.refuse(f"the slot {test.slot} is being set, so it cannot be compared", test.slot)
            assembler.emit(self._operator(test), 0, self._slot(test.slot), assembler.value_of(test.value))

    def _request_parameter(self, test: SlotTest) -> None:
        op = REQUEST_PARAMETERS[self.scope.known("request parameter", test.slot, REQUEST_PARAMETERS)]
        operator, value = test.operator, test.value
        if op == k.RECENTLY and operator == "!=" and (value is None or isinstance(value, bool)):
            operator, value = "==", not value
        if op == k.RECENTLY:
            fits = value == "reset" or k.NIL <= self.scope.encode(value) <= k.TRUE
        else:
            fits = is_number(value) or (value is None and op == k.MP_VALUE)
        if operator != "==" or not (fits or is_variable(value)):
            self.scope.refuse(f"{test.slot} cannot be {test.operator} {test.value!r}", test.slot)
        self.assembler.emit(op, 0, 0, self.assembler.value_of(value))


def queries_of(production: Production) -> list[Query]:
    """Its queries, with the one that Lisp adds to a production that asks the imaginal module without looking."""
    queries = [statement for statement in production.when if isinstance(statement, Query)]
    asks = any(isinstance(a, Request | RequestChange) and a.buffer == "imaginal" for a in production.then)
    if asks and all(query.buffer != "imaginal" for query in queries):
        queries.append(Query("imaginal", state="free"))
    return queries


def _harvests(condition: object) -> bool:
    failure = SlotTest("buffer", "==", "failure")
    return isinstance(condition, Match) or (isinstance(condition, Query) and failure in condition.tests)


def _variables(statements: Sequence[object]) -> Iterator[str]:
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

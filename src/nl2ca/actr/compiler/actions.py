"""Compiles actions, and the clearings that ACT-R adds to them."""

from collections.abc import Sequence

from nl2ca.actr.compiler.expressions import Assembler, gives_number
from nl2ca.actr.compiler.sides import SideCompiler
from nl2ca.actr.compiler.sites import FunctionSite, RequestSite
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import (
    Action,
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

REQUEST_PARAMETERS = {":recently-retrieved": k.RECENTLY, ":mp-value": k.MP_VALUE, ":rt-value": k.RT_VALUE}


class ActionCompiler(SideCompiler):
    def __init__(self, assembler: Assembler) -> None:
        super().__init__(assembler)
        self.longest_request = 0

    def compile(self, production: Production) -> int:
        """The place of the production's expressions, which its buffer actions follow."""
        self._production, start = production, len(self.assembler.code)
        self._check_kinds(production.then, Action, "an action")
        self._computations()
        self.assembler.give_rewards()
        self.assembler.emit(k.END)
        self._buffer_actions()
        self.assembler.emit(k.END)
        return start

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
                assembler.emit(k.SAY, 0, assembler.new_value(len(assembler.sayings)))
                for place in places:
                    assembler.emit(k.SAY_VALUE, 0, place)
                assembler.sayings.append(action)
                if isinstance(action, Call):
                    assembler.call(FunctionSite(action.name, tuple(map(int, places)), is_optional=True))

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
        kept = {action.buffer for action in actions}
        kept.update(name for name, buffer in self.scope.buffers.items() if not buffer.harvested)
        clearings = [
            *((k.CLEAR, buffer) for buffer in cleared),
            *((k.HARVEST, test.buffer) for test in when if _harvests(test) and test.buffer not in kept),  # type: ignore[union-attr]
            *((k.CLEAR, request.buffer) for request in each(Request) if request.buffer not in cleared),
        ]
        for op, buffer in dict.fromkeys(clearings):
            self.assembler.emit(op, self.scope.buffer(buffer))
        if Stop() in then:
            self.assembler.emit(k.HALT)

    def _check_actions(self, actions: Sequence[BufferStatement]) -> None:
        matched = {statement.buffer for statement in self._production.when if isinstance(statement, Match)}
        for action in actions:
            buffer = action.buffer
            if isinstance(action, Modify | RequestChange) and buffer not in matched:
                self.scope.refuse(f"the {buffer} buffer is modified, but no condition has ={buffer}>", buffer)
            if isinstance(action, RequestChange) and not self.scope.buffers[buffer].takes_changes:
                self.scope.refuse(f"the {buffer} buffer takes no modification requests", buffer)

    def _action(self, op: int, action: BufferStatement) -> None:
        assembler, tests = self.assembler, self.scope.tests_of(action)
        is_search = op == k.ASK and action.buffer == "retrieval"
        source = assembler.value_of(action.chunk) if action.chunk else -1
        if op in (k.ASK, k.ASK_CHANGE) and self.scope.buffer(action.buffer) > k.RETRIEVAL:
            parts = tuple(self._module_test(action.buffer, test) for test in tests)
            site = assembler.new_site(RequestSite(action.buffer, op == k.ASK_CHANGE, int(source), parts))
            assembler.emit(op, self.scope.buffer(action.buffer), 0, site)
            return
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

    def _module_test(self, buffer: str, test: SlotTest) -> tuple[str | int, str, int]:
        self._operator(test)
        if test.slot.startswith(":"):
            self.scope.known("request parameter", test.slot, self.scope.buffers[buffer].request_parameters)
        else:
            self._slot(test.slot)
        slot = int(self.assembler.value_of(test.slot)) if is_variable(test.slot) else str(test.slot)
        return slot, test.operator, int(self.assembler.value_of(test.value))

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


def _harvests(condition: object) -> bool:
    failure = SlotTest("buffer", "==", "failure")
    return isinstance(condition, Match) or (isinstance(condition, Query) and failure in condition.tests)

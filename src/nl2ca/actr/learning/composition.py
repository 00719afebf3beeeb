"""Makes one production that does what two did in a row. A retrieval between them is built in as constants."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from nl2ca.actr.compiler.sides import variables_in
from nl2ca.actr.learning.compatibility import EMPTY, Tests, Use, buffers_of
from nl2ca.actr.model import (
    Bind,
    BufferStatement,
    Eval,
    Match,
    Modify,
    Output,
    Production,
    Query,
    Request,
    RequestChange,
    Value,
    is_variable,
)
from nl2ca.actr.modules.protocol import Buffer

Rename = Callable[[Any], Any]


def fixed_variables(
    first: Production, second: Production, buffers: Mapping[str, Buffer]
) -> tuple[list[str], list[str]]:
    """For each production, the variables whose values at its firing become constants."""
    fixed: tuple[list[str], list[str]] = ([], [])
    for name in buffers_of(first, second):
        one, two = Use.of(first, name), Use.of(second, name)
        if buffers[name].compiles_as == "retrieval" and one.request is not None and two.match is not None:
            for names, tests in zip(fixed, (one.request, two.match), strict=True):
                names += (part for test in tests for part in (test.slot, test.value) if is_variable(part))
            fixed[1].extend(own for own in _variables(second) if own == f"={name}")
        elif _meet(one, two):
            for names, use in zip(fixed, (one, two), strict=True):
                tests = (*(use.match or ()), *(use.modify or ()), *(use.change or ()), *(use.request or ()))
                names += (test.slot for test in tests if is_variable(test.slot))
    return list(dict.fromkeys(fixed[0])), list(dict.fromkeys(fixed[1]))


def _meet(one: Use, two: Use) -> bool:
    """Whether the second works on the slots of a chunk that the first has written."""
    return two.match is not None and (one.writes or one.request is not None)


def compose(
    first: Production,
    second: Production,
    constants: tuple[Mapping[str, Value], Mapping[str, Value]],
    buffers: Mapping[str, Buffer],
    kept: Collection[str],
) -> Production:
    taken, own = set(_variables(first)), {f"={name}" for name in buffers}
    fresh = {name: _unused(name, taken) for name in dict.fromkeys(_variables(second)) if name not in own}
    first = substituted(first, lambda value: constants[0].get(value, value))
    second = substituted(second, lambda value: constants[1].get(value, fresh.get(value, value)))
    resolve = _unifier(first, second, buffers)
    first, second = substituted(first, resolve), substituted(second, resolve)
    when: list[Any] = []
    then: list[Any] = []
    for name in buffers_of(first, second):
        use = _joined(Use.of(first, name), Use.of(second, name), buffers[name].compiles_as, name not in kept)
        when += (kind(name, *tests) for kind, tests in ((Match, use.match), (Query, use.query)) if tests is not None)
        actions = ((Modify, use.modify), (RequestChange, use.change), (Request, use.request))
        then += (kind(name, *tests) for kind, tests in actions if tests is not None)
    when += dict.fromkeys(s for s in (*first.when, *second.when) if not isinstance(s, BufferStatement))
    then += (s for s in (*first.then, *second.then) if not isinstance(s, BufferStatement))
    # What the second tests of a value that the first computes can only be tested once that is computed.
    needed = set(variables_in(when))
    early = [statement for statement in then if isinstance(statement, Bind) and statement.variable in needed]
    statements = [_as_test(statement) for statement in (*when, *early)]
    then = [s for s in then if s not in early and not (isinstance(s, Bind) and not is_variable(s.variable))]
    settled = [
        _as_test(s) for p in (first, second) for s in p.then if isinstance(s, Bind) and not is_variable(s.variable)
    ]
    return Production("", [*statements, *settled], then)


def _as_test(statement: Any) -> Any:
    """A binding whose variable has become a constant says that its expression must have that value."""
    if isinstance(statement, Bind) and not is_variable(statement.variable):
        return Eval(("equal", statement.expression, statement.variable), safe=True)
    return statement


def _variables(production: Production) -> Iterator[str]:
    statements = (*production.when, *production.then)
    yield from variables_in(statements)
    yield from (statement.variable for statement in statements if isinstance(statement, Bind))


def _unused(name: str, taken: set[str]) -> str:
    fresh = next(
        new for number in range(len(taken) + 2) if (new := f"{name}-{number}" if number else name) not in taken
    )
    taken.add(fresh)
    return fresh


def substituted(production: Production, rename: Rename) -> Production:
    """With `rename` applied to each variable."""

    def new(value: Any) -> Any:
        if isinstance(value, tuple):
            return (*value[:1], *map(new, value[1:]))
        return rename(value) if is_variable(value) else value

    def statement(old: Any) -> Any:
        if isinstance(old, BufferStatement):
            return type(old)(old.buffer, *((new(slot), operator, new(value)) for slot, operator, value in old.tests))
        if isinstance(old, Bind):
            return replace(old, variable=new(old.variable), expression=new(old.expression))
        if isinstance(old, Eval):
            return replace(old, expression=new(old.expression))
        return Output([new(value) for value in old.values]) if isinstance(old, Output) else old

    return replace(production, when=[*map(statement, production.when)], then=[*map(statement, production.then)])


def _unifier(first: Production, second: Production, buffers: Mapping[str, Buffer]) -> Rename:
    """What the second production finds in a slot is what the first found or put there."""
    links: dict[str, Any] = {}

    def resolve(value: Any) -> Any:
        while is_variable(value) and value in links:
            value = links[value]
        return value

    for name in buffers_of(second):
        one, two = Use.of(first, name), Use.of(second, name)
        if buffers[name].compiles_as == "retrieval":
            continue
        left = one.request if one.request is not None else _overlaid(one.match, one.modify or one.change)
        for test in two.match or ():
            for other in left or ():
                if test.slot == other.slot and test.operator == other.operator == "==":
                    wanted, found = resolve(test.value), resolve(other.value)
                    if wanted != found and (is_variable(wanted) or is_variable(found)):
                        links.update({wanted: found} if is_variable(wanted) else {found: wanted})
    return resolve


def _overlaid(old: Tests | None, new: Tests | None) -> Tests | None:
    if old is None or new is None:
        return new if old is None else old
    slots = {test.slot for test in new}
    return (*(test for test in old if test.slot not in slots), *new)


def _union(one: Tests | None, two: Tests | None) -> Tests | None:
    return None if one is None and two is None else tuple(dict.fromkeys((*(one or ()), *(two or ()))))


def _joined(one: Use, two: Use, style: str, is_harvested: bool) -> Use:
    if two.is_idle:
        return one
    if one.request is not None:
        if style == "retrieval":
            return replace(
                one, request=two.request if two.match is not None or two.request is not None else one.request
            )
        return replace(one, request=_overlaid(one.request, two.modify or two.change))
    written = {test.slot for test in one.modify or one.change or ()}
    unmet = None if two.match is None else tuple(test for test in two.match if test.slot not in written)
    query = one.query if one.query is not None or one.change is not None else two.query
    if query and is_harvested and one.match is not None and not one.writes and one.query is None:
        query = tuple(test for test in query if test != EMPTY) or None  # the first has emptied the buffer
    modify, change = _overlaid(one.modify, two.modify), two.change
    if one.change is not None:
        modify, change = None, _overlaid(one.change, two.modify or two.change)
    elif is_harvested and one.modify == () and two.match is not None and not two.writes:
        modify = None
    return Use(_union(one.match, unmet), query, modify, change, two.request, False)


def signature(production: Production) -> Hashable:
    """The same for productions that differ only in their variables' names and the order of their parts."""
    uses: dict[str, set[tuple]] = defaultdict(set)
    statements = (*production.when, *production.then)
    for statement in statements:
        for slot, operator, value in statement.tests if isinstance(statement, BufferStatement) else ():
            place = (type(statement).__name__, statement.buffer, operator)  # type: ignore[union-attr]
            if is_variable(value):
                uses[value].add((*place, "" if is_variable(slot) else slot))
    plain = substituted(production, lambda name: f"={sorted(uses[name])}" if name in uses else name)

    def parts(side: Any) -> frozenset:
        return frozenset((type(s), s.buffer, frozenset(s.tests)) if isinstance(s, BufferStatement) else s for s in side)

    return parts(plain.when), parts(plain.then)

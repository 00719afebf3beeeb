"""Whether two productions that fire in a row can be made into one. It depends on how each uses each buffer."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from nl2ca.actr.compiler.sides import variables_in
from nl2ca.actr.model import (
    Bind,
    BufferStatement,
    Call,
    Clear,
    Eval,
    Match,
    Modify,
    Overwrite,
    Production,
    Query,
    Request,
    RequestChange,
    SlotTest,
    Stop,
)
from nl2ca.actr.modules.protocol import Buffer

Tests = tuple[SlotTest, ...]
BUSY, FREE, EMPTY = (
    SlotTest(*test) for test in (("state", "==", "busy"), ("state", "==", "free"), ("buffer", "==", "empty"))
)


@dataclass(frozen=True)
class Use:
    """What a production does with one buffer. None is for what it does not do."""

    match: Tests | None
    query: Tests | None
    modify: Tests | None
    change: Tests | None  # a modification request
    request: Tests | None
    clears: bool

    @classmethod
    def of(cls, production: Production, buffer: str) -> "Use":
        own = [s for s in (*production.when, *production.then) if isinstance(s, BufferStatement) and s.buffer == buffer]
        parts = [[s for s in own if isinstance(s, kind)] for kind in (Match, Query, Modify, RequestChange, Request)]
        match, query, modify, change, request = (tuple(t for s in p for t in s.tests) if p else None for p in parts)
        return cls(match, query, modify, change, request, any(isinstance(statement, Clear) for statement in own))

    @property
    def is_idle(self) -> bool:
        return self == _IDLE

    @property
    def writes(self) -> bool:
        return self.modify is not None or self.change is not None


_IDLE = Use(None, None, None, None, None, False)


def buffers_of(*productions: Production) -> list[str]:
    statements = (statement for production in productions for statement in (*production.when, *production.then))
    return list(dict.fromkeys(s.buffer for s in statements if isinstance(s, BufferStatement)))


def obstacle(first: Production, second: Production, buffers: Mapping[str, Buffer], kept: Collection[str]) -> str | None:
    """Why they cannot be composed, if so. `kept` are the buffers that are not harvested."""
    for place, production in (("first", first), ("second", second)):
        if cause := _own_obstacle(production):
            return f"the {place} {cause}"
    if Stop() in first.then:
        return "the first stops the run"
    named = set(variables_in([*second.when, *second.then]))
    for name in buffers_of(first, second):
        one, two, style = Use.of(first, name), Use.of(second, name), buffers[name].compiles_as
        if one.request is not None and f"={name}" in named and style != "retrieval":
            return "the second names the chunk that the first asks for"
        if not (_suits(style, one) and _suits(style, two) and _follows(style, one, two, name not in kept)):
            return f"their uses of the {name} buffer cannot be joined"
    return None


def _own_obstacle(production: Production) -> str | None:
    statements = (*production.when, *production.then)
    if any(isinstance(s, Call) or (isinstance(s, Bind | Eval) and not s.safe) for s in statements):
        return "has an !eval! or a !bind! that is not marked as safe"
    if any(isinstance(s, Overwrite) or (isinstance(s, BufferStatement) and s.chunk) for s in statements):
        return "overwrites a buffer, or acts with a whole chunk"
    if any(test.operator != "==" for s in production.when if isinstance(s, Match) for test in s.tests):
        return "tests a slot for something other than equality"
    binds = [statement for statement in statements if isinstance(statement, Bind)]
    if {bind.variable for bind in binds} & set(variables_in(binds)):
        return "binds one variable from another"
    return None


def _suits(style: str, use: Use) -> bool:
    """Whether a buffer of this style can be used so in either production."""
    if use.clears or (use.change is not None and (use.modify is not None or style not in ("goal", "imaginal"))):
        return False
    if style == "goal":
        return use.query is None
    if style == "imaginal":
        return use.change is None or use.request is None
    return use.modify is None and (style != "motor" or use.match is None)


def _follows(style: str, one: Use, two: Use, is_harvested: bool) -> bool:
    if one.is_idle or two.is_idle:
        return True
    is_pending = one.request is not None or (one.change is not None and style == "imaginal")
    if not is_pending:
        is_gone = is_harvested and one.match is not None and not one.writes
        if two.match is not None and (is_gone or (style == "retrieval" and one.match is not None)):
            return False
        if one.modify is not None and two.change is not None:
            return False
        if is_harvested and one.writes and two.match is not None and not two.writes and two.request is None:
            return one.modify == () and _same(one.query, two.query)  # the change would be lost with the chunk
        return _same(one.query, two.query)
    waits = two.match is None and two.query is not None
    if waits and not (two.query == (BUSY,) or (two.query == (EMPTY,) and style != "motor")):
        return False
    if style == "retrieval":
        return True
    if two.request is not None or waits:
        return two.request is None
    if style in ("perceptual", "motor"):
        return False
    return (two.writes or not is_harvested) and two.query in (None, (FREE,))


def _same(one: Tests | None, two: Tests | None) -> bool:
    return one is None or two is None or set(one) == set(two)

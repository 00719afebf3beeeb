"""Looks over a model that has been read, for all that it needs and the engine lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

from nl2ca.actr.compiler.symbols import unknown_buffer
from nl2ca.actr.lisp.statements import value_of
from nl2ca.actr.model import Bind, BufferStatement, ChunkType, Eval, Model, Query, Request, Text, is_variable
from nl2ca.actr.modules.catalog import STANDARD_MODULES, modules_for
from nl2ca.actr.modules.protocol import CORE_BUFFERS, Module
from nl2ca.errors import InputError, suggest

MOST_LISTED = 40
UNDECLARED = "undeclared-slots"  # the chunk type that the reader adds for them


@dataclass
class Findings:
    problems: dict[str, list[int]] = field(default_factory=dict)  # each cause, with its lines
    warnings: list[tuple[int, str]] = field(default_factory=list)
    skipped: list[Any] = field(default_factory=list)  # the heads of Lisp code that is not run
    extras: dict[str, int] = field(default_factory=dict)
    unknown_parameters: dict[str, int] = field(default_factory=dict)
    variables: dict[str, Any] = field(default_factory=dict)  # Lisp's global ones, where their values are constants

    def refuse(self, line: int, cause: str) -> None:
        self.problems.setdefault(cause, []).append(line)

    def warn(self, line: int, cause: str) -> None:
        self.warnings.append((line, cause))


def reviewed(model: Model, modules: Sequence[type[Module]], findings: Findings) -> Model:
    """The model with its undeclared slots and its variables. Raises one InputError for all the problems."""
    statements = [s for p in model.productions for s in (*p.when, *p.then) if isinstance(s, BufferStatement)]
    known = [buffer.name for buffer in (*CORE_BUFFERS, *(b for m in (*STANDARD_MODULES, *modules) for b in m.buffers))]
    for buffer in (*(statement.buffer for statement in statements), *model.buffers):
        if buffer not in known:
            findings.refuse(_line(buffer), unknown_buffer(buffer, known))
    _review_extras(model, statements, findings)
    model = _with_known_types(model, statements, modules, findings)
    calls = list(_calls(model))
    variables = _variables(calls, findings)
    if findings.problems:
        raise _refusal(model, calls, findings)
    if skipped := findings.skipped:
        names = ", ".join(list(dict.fromkeys(skipped))[:6])
        findings.warn(
            _line(skipped[0]), f"Lisp code is never run, so {len(skipped)} of its forms are passed over: {names}"
        )
    slots = _undeclared(model, statements, modules, findings)
    types = (*model.chunk_types, ChunkType(UNDECLARED, slots)) if slots else model.chunk_types
    return replace(model, chunk_types=types, variables=variables)


def _line(item: Any) -> int:
    return getattr(item, "line", 0)


def _with_known_types(
    model: Model, statements: Sequence[BufferStatement], modules: Sequence[type[Module]], findings: Findings
) -> Model:
    """As in Lisp, a chunk of an unknown type is not defined. To drop a production too would hide a mistake."""
    added = (kind for module in (*STANDARD_MODULES, *modules) for kind in module.chunk_types)
    known = {None, "chunk", *(kind.name for kind in (*model.chunk_types, *added))}

    def unknown(name: Any) -> str:
        return f"unknown chunk type {name!r}; {suggest(name, [kind.name for kind in model.chunk_types] or ['chunk'])}"

    for statement in statements:
        if statement.isa not in known:
            findings.refuse(_line(statement.isa), unknown(statement.isa))
    dropped = [chunk for chunk in (*model.memory, *model.chunks) if chunk.isa not in known]
    for chunk in dropped[:MOST_LISTED]:
        findings.warn(_line(chunk.isa), f"the chunk {chunk.name} is ignored, as it has the {unknown(chunk.isa)}")
    memory, chunks = ([chunk for chunk in own if chunk.isa in known] for own in (model.memory, model.chunks))
    return replace(model, memory=memory, chunks=chunks)


def _review_extras(model: Model, statements: Sequence[BufferStatement], findings: Findings) -> None:
    """An extension matters if the model sets what may be its parameters, or if loading it changes a module in use."""
    absent = [name for name in findings.extras if name != "blending"]
    for name, line in findings.unknown_parameters.items():
        if absent:
            findings.refuse(
                line, f"parameter {name} is not supported; it may belong to the extension {' or '.join(absent)}"
            )
        else:
            findings.warn(line, f"the unknown parameter {name} is ignored")
    has_goals = isinstance(model.buffers.get("goal"), tuple)
    changes = {
        "emma": any(statement.buffer == "visual" for statement in statements),
        "threads": has_goals or any(isinstance(s, Request) and s.buffer == "goal" for s in statements),
    }
    for name in absent:
        if changes.get(name):
            findings.refuse(findings.extras[name], f"the extension {name} is not supported")
        else:
            findings.warn(
                findings.extras[name], f"the extension {name} is not supported, and the model does not use it"
            )


def _calls(model: Model) -> Iterator[tuple]:
    """Every function call in the productions."""
    pending = [s.expression for p in model.productions for s in (*p.when, *p.then) if isinstance(s, Bind | Eval)]
    while pending:
        if isinstance(item := pending.pop(), tuple) and item:
            yield item
            pending += item[1:]


def _variables(calls: list[tuple], findings: Findings) -> dict[str, Any]:
    assigned = {call[1] for call in calls if call[0] == "set" and call[1:]}
    read = [call[1] for call in calls if call[0] == "symbol-value" and call[1:] and not is_variable(call[1])]
    for name in dict.fromkeys(read):
        if name not in findings.variables and name not in assigned:
            cause = f"the Lisp variable {name} has no constant value; set it from Python, or write '{name} for a name"
            findings.warn(_line(name), cause)
    used = assigned.union(read)
    return {name: value_of(value) for name, value in findings.variables.items() if name in used}


def _refusal(model: Model, calls: list[tuple], findings: Findings) -> InputError:
    from nl2ca.actr.live.builtins import BUILTIN_NAMES

    needed = [call[0].text for call in calls if isinstance(call[0], Text)]
    needed += [call.name for call in model.setup] + [function for _, function in model.parameters.hooks]
    problems = sorted(findings.problems.items(), key=lambda problem: problem[1][0])
    functions = sorted({name for name in needed if name not in BUILTIN_NAMES}, key=_line)
    problems += [(f"the function {name} must be supplied in Python", [_line(name)]) for name in functions]

    def place(lines: list[int]) -> str:
        others = list(dict.fromkeys(lines))[1:]
        return f"line {lines[0]}" + (
            f" (and {', '.join(map(format, others[:5]))}{', ...' * (len(others) > 5)})" if others else ""
        )

    (cause, lines), *rest = problems
    more = [f"\n  {place(lines)}: {cause}" for cause, lines in rest[:MOST_LISTED]]
    more += [f"\n  and {len(rest) - MOST_LISTED} more"] * (len(rest) > MOST_LISTED)
    return InputError(model.source, cause + "".join(more), place(lines))


def _undeclared(
    model: Model, statements: Sequence[BufferStatement], modules: Sequence[type[Module]], findings: Findings
) -> list[str]:
    def slots_of(types: Iterator[ChunkType]) -> set[str]:
        return {slot for kind in types for slot in (*kind.slots, *kind.defaults)}

    own = slots_of(iter(model.chunk_types))
    declared = own | slots_of(kind for module in modules_for(model, modules) for kind in module.chunk_types)
    standard = slots_of(kind for module in STANDARD_MODULES for kind in module.chunk_types) | {"name"}
    used = [slot for chunk in (*model.memory, *model.chunks) for slot in chunk.slots]
    used += [test.slot for statement in statements if not isinstance(statement, Query) for test in statement.tests]
    slots = [slot for slot in dict.fromkeys(used) if slot not in declared and slot[:1] not in "=:"]
    for slot in slots[:MOST_LISTED]:
        hint = "".join(f"; did you mean {near!r}?" for near in get_close_matches(slot, own, 1, 0.75))
        if hint or slot not in standard:
            findings.warn(_line(slot), f"no chunk type declares the slot {slot!r}, so it is added{hint}")
    return slots

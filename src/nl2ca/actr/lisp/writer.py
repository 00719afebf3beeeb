"""Writes a model as a file that both Lisp ACT-R and the reader load."""

import re
from collections.abc import Iterator, Sequence
from numbers import Integral
from typing import Any

from nl2ca.actr.compiler.program import compile_model
from nl2ca.actr.compiler.symbols import refuse
from nl2ca.actr.lisp.code import SETUP_COMMANDS
from nl2ca.actr.lisp.forms import FEATURE, NUMBER, swap_case
from nl2ca.actr.lisp.statements import ACTIONS, CONDITIONS, HEAD, MACROS, MODIFIERS
from nl2ca.actr.model import (
    Bind,
    BufferStatement,
    Call,
    Chunk,
    ChunkType,
    Eval,
    Expression,
    Items,
    Model,
    Output,
    Production,
    Text,
    Value,
    is_variable,
)
from nl2ca.actr.modules.protocol import Module
from nl2ca.actr.output import printed
from nl2ca.actr.parameters import DEFAULTS, lisp_name
from nl2ca.support.files import StrPath, write_text

_PLAIN_NAME = re.compile(r"(?!\.+$):?[a-z0-9=<>+*/_.?!@$%&^~-]+")
_LOCAL = "local variable"  # no function's name
_SIGNS = {kind: sign for kinds in (CONDITIONS, ACTIONS) for sign, kind in kinds.items()}
_MODIFIERS = {operator: f"{modifier} " for modifier, operator in MODIFIERS.items()} | {"==": ""}
# What Lisp is told in place of a plain seed and of our own two parameters.
_FOR_LISP = {
    "seed": ":seed '({} 0)",
    "gumbel": ":utility-offsets (lambda (p) (declare (ignore p))\n"
    "  (* -1 {} (log (- (log (/ (+ 1 (act-r-random 16777214)) 16777216.0))))))",
    "reward_decay": ":reward-hook (lambda (p reward seconds) (declare (ignore p)) (- reward (* {} seconds)))",
}


def write_model(model: Model, path: StrPath) -> None:
    """Save the model as a Lisp ACT-R file."""
    write_text(path, model_text(model))


def model_text(model: Model, modules: Sequence[type[Module]] = ()) -> str:
    """The model in Lisp. It is checked first, so only the functions that the engine knows can be in the text."""
    for name in compile_model(model, modules).symbols.names.values():
        if isinstance(name, str) and (HEAD.fullmatch(name) or name == "==>"):
            refuse(model, f"Lisp would take the name {name!r} for part of a production; make it a string")
    sections = [
        "\n".join(_parameters(model)),
        "\n".join(f"(defparameter {atom(name)} {_expression(value)})" for name, value in model.variables.items()),
        "\n".join(map(_chunk_type, model.chunk_types)),
        *_chunks(model),
        *map(production_text, model.productions),
        "\n".join(filter(None, map(_production_parameters, model.productions))),
        "\n".join(
            f"(goal-focus {atom(chunk)})" if buffer == "goal" else f"(set-buffer-chunk '{buffer} '{atom(chunk)})"
            for buffer, chunk in model.first_chunks()
        ),
        "\n".join(_setup_command(call) for call in model.setup),
    ]
    statements = (statement for production in model.productions for statement in (*production.when, *production.then))
    blends = any(isinstance(statement, BufferStatement) and statement.buffer == "blending" for statement in statements)
    start = '(clear-all)\n(require-extra "blending")' if blends else "(clear-all)"
    return "\n\n".join([start, f"(define-model {atom(model.name)}", *filter(None, sections)]) + "\n)\n"


def _setup_command(call: Call) -> str:
    """Any but ACT-R's own commands go by their names as strings, so that no other Lisp function can be called."""
    if call.name in SETUP_COMMANDS:
        return _list(call.name, *call.values) if call.name in MACROS else _expression((call.name, *call.values))
    return _expression((Text(call.name), *call.values))


def atom(value: Value) -> str:
    if isinstance(value, Items):
        return _list(*value.values)
    if isinstance(value, str):
        if _PLAIN_NAME.fullmatch(value) and not NUMBER.fullmatch(value):
            return value
        return "|" + re.sub(r"([|\\])", r"\\\1", swap_case(value)) + "|"
    if isinstance(value, Text):
        return printed(value)
    if value is None or isinstance(value, bool):
        return printed(value).lower()
    return str(int(value)) if isinstance(value, Integral) else repr(float(value))


def _list(*values: Any) -> str:
    return "(" + " ".join(_list(*value) if isinstance(value, tuple) else atom(value) for value in values) + ")"


def _command(name: str, rows: Sequence[Sequence[Any]]) -> str:
    return f"({name}" + "".join(f"\n  {_list(*row)}" for row in rows) + ")" if rows else ""


def _parameters(model: Model) -> Iterator[str]:
    for name, value in vars(model.parameters).items():
        if value == DEFAULTS[name] and isinstance(value, bool) == isinstance(DEFAULTS[name], bool):
            continue
        if name in _FOR_LISP and not isinstance(value, tuple):
            yield f"#+{FEATURE} {_list('sgp', lisp_name(name), value)}"
            yield f"#-{FEATURE} (sgp-fct (list {_FOR_LISP[name].format(atom(value))}))"
        elif name in ("hooks", "others"):
            for parameter, given in value:
                if callable(given):
                    refuse(model, f"the function in :{parameter} cannot be written; name a command there")
                yield _list("sgp", f":{parameter}", Text(given) if name == "hooks" else given)
        elif name in ("do_not_harvest", "do_not_query"):
            yield from (_list("sgp", lisp_name(name), buffer) for buffer in value)
        else:
            yield _list("sgp", lisp_name(name), value)


def _chunk_type(chunk_type: ChunkType) -> str:
    parents = [(":include", parent) for parent in chunk_type.include]
    slots = dict.fromkeys((*chunk_type.slots, *chunk_type.defaults))
    written = [(slot, chunk_type.defaults[slot]) if slot in chunk_type.defaults else slot for slot in slots]
    return _list("chunk-type", (chunk_type.name, *parents) if parents else chunk_type.name, *written)


def _chunks(model: Model) -> list[str]:
    def row(chunk: Chunk) -> tuple[Value, ...]:
        slots = (part for pair in chunk.slots.items() for part in pair)
        return (chunk.name, *(("isa", chunk.isa) if chunk.isa else ()), *slots)

    # Lisp makes an empty chunk of any name that it does not know, and then refuses that name's definition.
    stored = {chunk.name for chunk in model.memory}
    defined = stored | {chunk.name for chunk in model.chunks}
    paired = dict.fromkeys(name for pair in (*model.similarities, *model.associations) for name in pair[:2])
    others = [*map(row, model.chunks), *((name,) for name in paired if name not in defined)]
    if any(value in stored for chunk in model.chunks for value in chunk.slots.values()):
        storing = _list("add-dm-chunks", *(chunk.name for chunk in model.memory))
        definitions = [_command("define-chunks", [*others, *map(row, model.memory)]), storing]
    else:
        definitions = [_command("define-chunks", others), _command("add-dm", [row(chunk) for chunk in model.memory])]
    return [
        *definitions,
        "\n".join(line for chunk in model.memory for line in _chunk_parameters(chunk, model)),
        _command("set-similarities", model.similarities),
        _command("add-sji", model.associations),
    ]


def _chunk_parameters(chunk: Chunk, model: Model) -> Iterator[str]:
    if chunk.creation_time:
        yield _list("sdp", chunk.name, ":creation-time", chunk.creation_time)
    if chunk.base_level is not None:
        yield _list("sdp", chunk.name, ":base-level", chunk.base_level)
    if chunk.permanent_noise is not None:
        yield _list("sdp", chunk.name, ":permanent-noise", chunk.permanent_noise)
    if chunk.references is not None and model.parameters.bll is not None:
        yield _list("sdp", chunk.name, ":references", chunk.references)
    if chunk.reference_times is not None and model.parameters.bll is not None:
        if model.parameters.ol is not True:
            yield _list("sdp", chunk.name, ":reference-list", chunk.reference_times)
        elif chunk.references is None:
            yield _list("sdp", chunk.name, ":references", len(chunk.reference_times))


def production_text(production: Production) -> str:
    documentation = [atom(Text(production.documentation))] if production.documentation else []
    lines = [*documentation, *map(_statement, production.when), "==>", *map(_statement, production.then)]
    return f"(p {atom(production.name)}" + "".join(f"\n  {line}" for line in lines) + ")"


def _statement(statement: object) -> str:
    if isinstance(statement, BufferStatement):
        head = [
            f"{_SIGNS[type(statement)]}{statement.buffer}>",
            *([f"isa {atom(statement.isa)}"] if statement.isa else []),
        ]
        tests = [f"{_MODIFIERS[test.operator]}{atom(test.slot)} {atom(test.value)}" for test in statement.tests]
        if statement.chunk:
            direct = " ".join([atom(statement.chunk), *tests])
            return " ".join([*head, f"({direct})" if tests else direct])
        return "\n    ".join([" ".join(head), *tests])
    if isinstance(statement, Bind):
        return f"!{'safe-' * statement.safe}bind! {atom(statement.variable)} {_expression(statement.expression)}"
    if isinstance(statement, Eval):
        return f"!{'safe-' * statement.safe}eval! {_expression(statement.expression)}"
    if isinstance(statement, Call):
        return "!eval! (" + " ".join([atom(Text(statement.name)), *map(atom, statement.values)]) + ")"
    return f"!output! {_list(*statement.values)}" if isinstance(statement, Output) else "!stop!"


def _expression(expression: Expression) -> str:
    if isinstance(expression, Call):
        return _setup_command(expression)
    if not isinstance(expression, tuple):
        is_quoted = isinstance(expression, str | Items) and not is_variable(expression)
        return "'" * is_quoted + atom(expression)
    head, *rest = expression
    if head == "let":  # Lisp would take a variable with a = for one of the production's
        variable, value, body = rest
        local = atom(f"local{variable}")
        return f"(let (({local} {_expression(value)})) {_expression(_renamed(body, variable, local))})"
    if head == _LOCAL:
        return str(rest[0])
    if isinstance(head, Text) and head.text in MACROS and not any(isinstance(part, tuple) for part in rest):
        return _list(head.text, *rest)  # Lisp has no command of some of these names
    start = f"dispatch-apply {atom(head)}" if isinstance(head, Text) else str(head)
    return "(" + " ".join([start, *map(_expression, rest)]) + ")"


def _renamed(expression: Expression, variable: Expression, local: str) -> Expression:
    if isinstance(expression, tuple):
        return tuple(_renamed(part, variable, local) for part in expression)
    return (_LOCAL, local) if expression == variable else expression


def _production_parameters(production: Production) -> str:
    given = {
        ":u": production.utility,
        ":at": production.action_time,
        ":reward": production.reward,
        ":fixed-utility": production.fixed_utility or None,
    }
    settings = [part for name, value in given.items() if value is not None for part in (name, value)]
    lines = [_list("spp", production.name, *settings)] if settings else []
    if production.disabled:
        lines.append(_list("pdisable", production.name))
    if production.offsets:
        lines.append(f"#+{FEATURE} {_list('spp', production.name, ':offsets', tuple(production.offsets))}")
    return "\n".join(lines)

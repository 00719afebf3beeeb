"""Reads the body of a `p` form, and the values and slot lists that other forms share with it."""

import re
from collections.abc import Sequence
from typing import Any, NoReturn

from nl2ca.actr.compiler.expressions import FUNCTIONS, unknown_function
from nl2ca.actr.compiler.symbols import unknown_buffer
from nl2ca.actr.lisp.forms import Form, Symbol, symbol_at
from nl2ca.actr.model import (
    Bind,
    BufferStatement,
    Call,
    Clear,
    Eval,
    Expression,
    Match,
    Modify,
    Output,
    Overwrite,
    Production,
    Query,
    Request,
    RequestChange,
    Stop,
    Text,
    Value,
    is_variable,
)
from nl2ca.actr.parameters import BUFFERS

CONDITIONS: dict[str, type[BufferStatement]] = {"=": Match, "?": Query}
ACTIONS: dict[str, type[BufferStatement]] = {"=": Modify, "+": Request, "*": RequestChange, "@": Overwrite, "-": Clear}
MODIFIERS = {"=": "==", "-": "!=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
HEAD = re.compile(r"([=?+*@-])([a-z][\w-]*)>|!([a-z-]+)!")


class LispError(Exception):
    """The reader adds the file's name, and the form's line if the culprit has none."""

    def __init__(self, cause: str, culprit: object) -> None:
        self.cause, self.line = cause, getattr(culprit, "line", None)


def fail(cause: str, culprit: object = None) -> NoReturn:
    raise LispError(cause, culprit)


def name_of(item: Any, what: str) -> Symbol:
    return item if isinstance(item, Symbol) else fail(f"expected {what}, not {_shown(item)}", item)


def value_of(item: Any) -> Value:
    if isinstance(item, Form):
        return fail("a list cannot be a value here; use a name, a number or a string", item) if item else None
    return item


def list_of(item: Any, what: str, lengths: Sequence[int] = ()) -> Form:
    if not isinstance(item, Form) or (lengths and len(item) not in lengths):
        fail(f"expected {what}, not {_shown(item)}", item)
    return item


def pairs_of(items: Sequence[Any], what: str) -> list[tuple[Symbol, Any]]:
    names = [name_of(item, what) for item in items[::2]]
    if len(items) % 2:
        fail(f"{names[-1]} has no value", names[-1])
    return list(zip(names, items[1::2], strict=True))


def is_quoted(item: Any) -> bool:
    return isinstance(item, Form) and len(item) == 2 and item[0] == "quote"


def _shown(item: Any) -> str:
    if isinstance(item, Form):
        return "(" + " ".join("(...)" if isinstance(part, Form) else _shown(part) for part in item[:6]) + ")"
    return f'"{item.text}"' if isinstance(item, Text) else "nil" if item is None else "t" if item is True else str(item)


def read_production(items: Sequence[Any]) -> Production:
    name, body = name_of(items[0] if items else None, "the production's name"), list(items[1:])
    documentation = body.pop(0).text if body and isinstance(body[0], Text) else ""
    if body.count("==>") != 1:
        fail(f"the production {name} needs one ==>", name)
    arrow = body.index("==>")
    when, then = _statements(body[:arrow], CONDITIONS), _statements(body[arrow + 1 :], ACTIONS)
    return Production(name, when, then, documentation=documentation)


def _statements(items: list[Any], kinds: dict[str, type[BufferStatement]]) -> list[Any]:
    starts = [i for i, item in enumerate(items) if isinstance(item, Symbol) and HEAD.fullmatch(item)]
    if items and starts[:1] != [0]:
        fail(f"expected a buffer such as =goal>, not {_shown(items[0])}", items[0])
    statements = []
    for start, end in zip(starts, [*starts[1:], len(items)], strict=False):
        head, body = items[start], items[start + 1 : end]
        if head.startswith("!"):
            statements.append(_command(head, body, is_action=kinds is ACTIONS))
            continue
        buffer = symbol_at(head[1:-1], head.line)
        if buffer not in BUFFERS:
            fail(unknown_buffer(buffer), head)
        if head[0] not in kinds:
            fail(f"{head} cannot be {'an action' if kinds is ACTIONS else 'a condition'}", head)
        statements.append(_buffer_statement(kinds[head[0]], buffer, body))
    return statements


def _buffer_statement(kind: type[BufferStatement], buffer: Symbol, body: list[Any]) -> BufferStatement:
    parts: list[Any] = []
    isa = None
    if len(body) == 1 and isinstance(body[0], Form):  # a chunk with request parameters, in parentheses
        body = list(body[0])
    if len(body) == 1 or (len(body) % 2 and body[0] != "-" and str(body[1]).startswith(":")):
        parts.append(name_of(body.pop(0), "a chunk or a variable"))
    elif body[:1] == ["isa"]:
        isa, body = name_of(body[1], "a chunk type"), body[2:]
    while body:
        operator = MODIFIERS[body.pop(0)] if isinstance(body[0], Symbol) and body[0] in MODIFIERS else "=="
        ((slot, value),) = pairs_of(body[:2] or [None], "a slot")
        parts.append((slot, operator, value_of(value)))
        del body[:2]
    return kind(buffer, *parts, isa=isa)


def _command(head: Symbol, body: list[Any], is_action: bool) -> Any:
    name = head.strip("!").removeprefix("safe-")
    counts = {"bind": 2, "eval": 1, "output": 1, "stop": 0}
    if name not in counts:
        fail(f"{head} is not supported", head)
    if len(body) != counts[name]:
        fail(f"{head} takes {('nothing', 'one item', 'a variable and an expression')[counts[name]]}", head)
    if name == "bind":
        return Bind(name_of(body[0], "a variable"), _expression(body[1]))
    if name == "eval":
        if is_action and isinstance(body[0], Form) and body[0] and isinstance(body[0][0], Text):
            return Call(body[0][0].text, [value_of(item[1] if is_quoted(item) else item) for item in body[0][1:]])
        return Eval(_expression(body[0]))
    if not is_action:
        fail(f"{head} belongs among the actions, after ==>", head)
    if name == "stop":
        return Stop()
    return Output([value_of(item) for item in (body[0] if isinstance(body[0], Form) else body)])


def _expression(item: Any) -> Expression:
    if is_quoted(item):
        return value_of(item[1])
    if isinstance(item, Symbol) and not is_variable(item):
        fail(f"the Lisp variable {item} is not supported; write '{item} if it is a name", item)
    if not isinstance(item, Form) or not item:
        return value_of(item)
    if isinstance(item[0], Text):
        fail(f'the command "{item[0].text}" cannot give a value; it can only be an !eval! action', item)
    if item[0] == "cond":
        result: Expression = None
        for clause in reversed(item[1:]):
            test, *body = map(_expression, list_of(clause, "a clause of cond", range(1, 1000)))
            result = ("if", test, ("progn", *body), result) if body else ("or", test, result)
        return result
    if item[0] not in list(FUNCTIONS):
        fail(unknown_function(_shown(item[0])), item)
    return (item[0], *map(_expression, item[1:]))

"""Reads the body of a `p` form, and the values and slot lists that other forms share with it."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NoReturn

from nl2ca.actr.compiler.expressions import FUNCTIONS
from nl2ca.actr.lisp.forms import Form, Symbol, symbol_at
from nl2ca.actr.model import (
    Bind,
    BufferStatement,
    Call,
    Clear,
    Eval,
    Expression,
    Items,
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
from nl2ca.actr.output import format_problem
from nl2ca.errors import suggest

CONDITIONS: dict[str, type[BufferStatement]] = {"=": Match, "?": Query}
ACTIONS: dict[str, type[BufferStatement]] = {"=": Modify, "+": Request, "*": RequestChange, "@": Overwrite, "-": Clear}
MODIFIERS = {"=": "==", "-": "!=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
# ACT-R's commands whose arguments are not evaluated.
MACROS = frozenset(
    "sgp spp sdp pp dm sdm whynot pdisable penable chunk-type add-dm merge-dm add-dm-chunks define-chunks mod-chunk "
    "chunk-slot-value set-chunk-slot-value chunk-p copy-chunk pprint-chunks goal-focus mod-focus buffer-chunk "
    "buffer-status set-base-levels get-base-level set-similarities add-sji set-visloc-default set-audloc-default "
    "set-hand-location new-name equal-chunks eq-chunks".split()
)
CALLERS = ("dispatch-apply", "call-act-r-command", "evaluate-act-r-command")  # each takes the name of a command first
_SPECIAL_FORMS = ("cond", "case", "let", "let*", "setf", "setq", "incf", "decf", "push", "push-last", "no-output")
_CODE = "lambda loop dolist dotimes do with-open-file splice flet labels multiple-value-bind #. eval".split()
HEAD = re.compile(r"([=?+*@-])([a-z][\w-]*)>|!([a-z-]+)!")


class LispError(Exception):
    """The reader adds the file's name, and the form's line if the culprit has none."""

    def __init__(self, cause: str, culprit: object) -> None:
        self.cause, self.line = cause, getattr(culprit, "line", None)


def fail(cause: str, culprit: object = None) -> NoReturn:
    raise LispError(cause, culprit)


def name_of(item: Any, what: str) -> Any:
    return item if isinstance(item, str) else fail(f"expected {what}, not {_shown(item)}", item)


def known_name(kind: str, item: Any, names: Collection[str]) -> str:
    if name_of(item, f"a {kind}") not in names:
        fail(f"unknown {kind} {item!r}; {suggest(item, names) if names else 'none is defined above'}", item)
    return item


def value_of(item: Any) -> Value:
    if isinstance(item, list):
        return Items(tuple(map(value_of, item))) if item else None
    return item


def list_of(item: Any, what: str, lengths: Sequence[int] = ()) -> list[Any]:
    if not isinstance(item, list) or (lengths and len(item) not in lengths):
        fail(f"expected {what}, not {_shown(item)}", item)
    return item


def pairs_of(items: Sequence[Any], what: str) -> list[tuple[Any, Any]]:
    names = [item if isinstance(item, str) else name_of(item, what) for item in items[::2]]
    if len(items) % 2:
        fail(f"{names[-1]} has no value", names[-1])
    return list(zip(names, items[1::2], strict=True))


def is_quoted(item: Any) -> bool:
    return isinstance(item, Form) and len(item) == 2 and item[0] == "quote"


def _shown(item: Any) -> str:
    if isinstance(item, list):
        return "(" + " ".join("(...)" if isinstance(part, list) else _shown(part) for part in item[:6]) + ")"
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
    starts = [i for i, item in enumerate(items) if isinstance(item, str) and HEAD.fullmatch(item)]
    if items and starts[:1] != [0]:
        fail(f"expected a buffer such as =goal>, not {_shown(items[0])}", items[0])
    statements = []
    for start, end in zip(starts, [*starts[1:], len(items)], strict=False):
        head, body = items[start], items[start + 1 : end]
        if head.startswith("!"):
            statements.append(_command(head, body, is_action=kinds is ACTIONS))
            continue
        buffer = symbol_at(head[1:-1], getattr(head, "line", 0))
        if head[0] not in kinds:
            fail(f"{head} cannot be {'an action' if kinds is ACTIONS else 'a condition'}", head)
        statements.append(read_buffer_statement(kinds[head[0]], buffer, body))
    return statements


def read_buffer_statement(kind: type[BufferStatement], buffer: str, body: list[Any]) -> BufferStatement:
    parts: list[Any] = []
    isa = None
    if len(body) == 1 and isinstance(body[0], list):  # a chunk with request parameters, in parentheses
        body = list(body[0])
    if len(body) == 1 or (len(body) % 2 and body[0] not in list(MODIFIERS) and str(body[1]).startswith(":")):
        parts.append(name_of(body.pop(0), "a chunk or a variable"))
    while body:
        if body[0] == "isa" and body[1:]:
            isa, body = name_of(body[1], "a chunk type"), body[2:]
            continue
        operator = MODIFIERS[body.pop(0)] if isinstance(body[0], str) and body[0] in MODIFIERS else "=="
        ((slot, value),) = pairs_of(body[:2] or [None], "a slot")
        parts.append((slot, operator, value_of(value)))
        del body[:2]
    return kind(buffer, *parts, isa=isa)


def _command(head: Symbol, body: list[Any], is_action: bool) -> Any:
    name, is_safe = head.strip("!").removeprefix("safe-"), head.startswith("!safe-")
    counts = {"bind": 2, "eval": 1, "output": 1, "stop": 0}
    if name not in counts:
        fail(f"{head} is not supported", head)
    if len(body) != counts[name]:
        fail(f"{head} takes {('nothing', 'one item', 'a variable and an expression')[counts[name]]}", head)
    if name == "bind":
        return Bind(name_of(body[0], "a variable"), _expression(body[1]), is_safe)
    if name == "eval":
        expression: Any = _expression(body[0])
        is_plain = is_action and isinstance(expression, tuple) and not any(isinstance(e, tuple) for e in expression)
        if is_plain and isinstance(body[0][0], Text) and not is_safe:
            return Call(expression[0].text, expression[1:])
        if is_plain and expression[:2] == ("format", True) and not format_problem(expression[2:]):
            return Output(expression[2:])
        return Eval(expression, is_safe)
    if not is_action:
        fail(f"{head} belongs among the actions, after ==>", head)
    if name == "stop":
        return Stop()
    return Output([value_of(item) for item in (body[0] if isinstance(body[0], list) else body)])


def _expression(item: Any, names: Mapping[str, str] = {}) -> Expression:
    """`names` are the variables that stand for those of an enclosing `let`."""
    if is_quoted(item):
        return _quoted(item[1])
    if isinstance(item, Symbol) and not is_variable(item) and not item.startswith(":"):
        return names.get(item) or (math.pi if item == "pi" else ("symbol-value", item))
    if not isinstance(item, Form) or not item:
        return value_of(item)
    head, *rest = item
    if isinstance(head, Text):  # Lisp does not evaluate a command's arguments
        return (
            Text(symbol_at(head.text, item.line)),
            *(_quoted(part[1] if is_quoted(part) else part) for part in rest),
        )
    if name_of(head, "a function") in MACROS:
        return (Text(head), *map(_quoted, rest))
    if head in CALLERS and rest and isinstance(rest[0], Text):
        return (Text(symbol_at(rest[0].text, item.line)), *(_expression(part, names) for part in rest[1:]))
    if head == "backquote":
        return _template(rest[0], names)
    if head in _SPECIAL_FORMS:
        return _special_form(head, rest, names)
    if head in _CODE:
        fail(f"the Lisp form {head} is not supported in a production; move this code to a command in Python", item)
    return (head if head in FUNCTIONS else Text(head), *(_expression(part, names) for part in rest))


def _quoted(item: Any) -> Expression:
    """A production's variables are filled in even here."""
    if not isinstance(item, list) or not item:
        return value_of(item)
    parts = [_quoted(part) for part in item]
    return ("list", *parts) if any(isinstance(part, tuple) or is_variable(part) for part in parts) else value_of(item)


def _template(item: Any, names: Mapping[str, str]) -> Expression:
    """What follows a backquote."""
    if not isinstance(item, Form) or not item:
        return value_of(item)
    if item[0] in ("unquote", "splice"):
        return _expression(item[1] if item[0] == "unquote" else item, names)
    return ("list", *(_template(part, names) for part in item))


def _special_form(head: Symbol, rest: list[Any], names: Mapping[str, str]) -> Expression:
    """In terms of simpler ones."""

    def read(item: Any) -> Expression:
        return _expression(item, names)

    if head in ("cond", "case"):
        result: Expression = None
        for clause in reversed(rest[head == "case" :]):
            test, *body = list_of(clause, f"a clause of {head}", range(1, 1000))
            if head == "case" and test not in (True, "otherwise"):
                test = ("member", read(rest[0]), value_of(test if isinstance(test, list) else [test]))
            else:
                test = read(test) if head == "cond" else True
            result = ("if", test, ("progn", *map(read, body)), result) if body else ("or", test, result)
        return result
    if head in ("let", "let*"):
        inner, bound = dict(names), []
        for binding in list_of(rest[0] or [], "a list of bindings") if rest else ():
            name, value = (*binding, None)[:2] if isinstance(binding, list) else (binding, None)
            variable = f"={(name := name_of(name, 'a name'))}.{len(inner)}"
            bound.append((variable, _expression(value, inner if head == "let*" else names)))
            inner[str(name)] = variable
        result = ("progn", *(_expression(part, inner) for part in rest[1:] or [None]))
        for variable, value in reversed(bound):
            result = ("let", variable, value, result)
        return result
    if head == "no-output":
        return ("progn", *map(read, rest or [None]))
    pairs = {"push": [rest[::-1]], "push-last": [rest[::-1]], "incf": [[*rest, 1][:2]], "decf": [[*rest, 1][:2]]}.get(
        head
    )
    changes = []
    for name, value in pairs_of(pairs[0] if pairs else rest, f"a global variable for {head}"):
        if name in names or is_variable(name):
            fail(f"{head} can change only a global variable", name)
        old, new = ("symbol-value", name), read(value)
        given = {"push": ("cons", new, old), "incf": ("+", old, new), "decf": ("-", old, new)}.get(head, new)
        changes.append(("set", name, ("append", old, ("list", new)) if head == "push-last" else given))
    return changes[0] if len(changes) == 1 else ("progn", None, *changes)

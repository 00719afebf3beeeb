"""Lisp's common functions on strings and lists, which expressions may use. None has an effect outside the model."""

import math
from collections.abc import Callable

from nl2ca.actr.lisp.forms import read_forms
from nl2ca.actr.model import Items, Text, Value
from nl2ca.actr.output import format_problem, formatted, printed


def items_of(value: Value) -> tuple[Value, ...]:
    if value is None or isinstance(value, Items):
        return value.values if value else ()
    raise TypeError(f"{printed(value)} is not a list")


def as_list(*values: Value) -> Items | None:
    return Items(values) if values else None


def _string(value: Value) -> str:
    return printed(value, quoted=False)


def _nth(position: int, value: Value) -> Value:
    return next(iter(items_of(value)[position:]), None)


def _member(wanted: Value, value: Value, *options: Value) -> Value:
    items = items_of(value)
    return as_list(*items[items.index(wanted) :]) if wanted in items else None


def _format(stream: Value, *values: Value) -> Value:
    if problem := format_problem(values):
        raise ValueError(problem)
    return Text(formatted(values, values)) if stream is None else None


def _read(text: Text) -> Value:
    first = next(iter(read_forms(text.text, "a string")), None)
    if isinstance(first, list):
        raise ValueError("a list cannot be read from a string")
    return first


def _part(sequence: Value, start: int, end: int | None = None) -> Value:
    return Text(sequence.text[start:end]) if isinstance(sequence, Text) else as_list(*items_of(sequence)[start:end])


LISP_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "list": as_list,
    "cons": lambda first, rest: as_list(first, *items_of(rest)),
    "append": lambda *lists: as_list(*(item for items in lists for item in items_of(items))),
    **dict.fromkeys(("car", "first"), lambda items: _nth(0, items)),
    **dict.fromkeys(("cadr", "second"), lambda items: _nth(1, items)),
    "third": lambda items: _nth(2, items),
    "nth": _nth,
    **dict.fromkeys(("cdr", "rest"), lambda items: as_list(*items_of(items)[1:])),
    "member": _member,
    "length": lambda value: len(value.text if isinstance(value, Text) else items_of(value)),
    "subseq": _part,
    **dict.fromkeys(("string", "symbol-name", "princ-to-string"), lambda value: Text(_string(value))),
    **dict.fromkeys(("write-to-string", "prin1-to-string"), lambda value: Text(printed(value))),
    "string-upcase": lambda value: Text(_string(value).upper()),
    "string-downcase": lambda value: Text(_string(value).lower()),
    **dict.fromkeys(("string-equal", "string="), lambda a, b: _string(a).lower() == _string(b).lower()),
    "concatenate": lambda kind, *values: Text("".join(map(_string, values))),
    "intern": lambda text: text.text.lower(),
    "read-from-string": _read,
    "parse-integer": lambda text: int(text.text),
    "format": _format,
    **dict.fromkeys(("print", "princ", "pprint"), lambda value: value),
    "stringp": lambda value: isinstance(value, Text),
    "symbolp": lambda value: value is None or value is True or isinstance(value, str),
    "listp": lambda value: value is None or isinstance(value, Items),
    "atan": lambda y, x=1: math.atan2(y, x),
}

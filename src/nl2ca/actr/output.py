"""How Lisp prints values and `!output!` lines."""

import re
from collections.abc import Sequence

from nl2ca.actr.model import Items, Text, Value

_DIRECTIVE = re.compile(r"~(?:(\d{0,2})(?:,(\d{1,2}))?)(.?)", re.DOTALL)
_PLAIN = {"%": "\n", "&": "\n", "~": "~"}


def printed(value: Value, quoted: bool = True) -> str:
    if isinstance(value, Text):
        return '"' + re.sub(r'(["\\])', r"\\\1", value.text) + '"' if quoted else value.text
    if isinstance(value, Items):
        return "(" + " ".join(printed(item, quoted) for item in value.values) + ")"
    if value is None or isinstance(value, bool):
        return "T" if value else "NIL"
    return value.upper() if isinstance(value, str) else repr(value)


def format_problem(values: Sequence[Value]) -> str | None:
    """Why these cannot be an `!output!`, if so."""
    if not values or not isinstance(values[0], Text):
        return None
    directives = [found for found in _DIRECTIVE.finditer(values[0].text) if found[3] not in _PLAIN]
    for found in directives:
        if found[3].lower() not in ("a", "s", "d", "f"):
            return f"the format directive {found[0]} is not supported; use ~a, ~s, ~d, ~f or ~%"
    return "the format has more directives than values" if len(directives) >= len(values) else None


def formatted(statement: Sequence[Value], values: Sequence[Value]) -> str:
    """The line for an `!output!` whose `statement` had these `values`."""
    if not statement or not isinstance(statement[0], Text):
        return " ".join(map(printed, values))
    remaining = iter(values[1:])

    def fill(found: re.Match[str]) -> str:
        if found[3] in _PLAIN:
            return _PLAIN[found[3]]
        value, letter, width = next(remaining), found[3].lower(), int(found[1] or 0)
        if letter == "f" and isinstance(value, int | float) and not isinstance(value, bool):
            return (f"{value:.{found[2]}f}" if found[2] else repr(float(value))).rjust(width)
        return (
            printed(value, quoted=False).rjust(width) if letter == "d" else printed(value, letter == "s").ljust(width)
        )

    return _DIRECTIVE.sub(fill, statement[0].text)

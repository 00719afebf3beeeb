"""Lisp text as nested lists."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NoReturn

from nl2ca.actr.model import Text
from nl2ca.errors import InputError

DEEPEST = 100
MOST_ITEMS = 5_000_000
FEATURE = "nl2ca"  # `#+nl2ca` marks what only this reader sees, and `#-nl2ca` what only Lisp sees

_TOKEN = re.compile(
    r"""(?P<space>\s+|;[^\n]*) | (?P<open>\() | (?P<close>\)) | (?P<prefix>\#?'|`|,@?|\#[-+.pP]|\#(?=\())
    | (?P<comment>\#\|) | \#\\(?P<character>.\w*+) | "(?P<string>(?:[^"\\]|\\.)*+)"
    | (?P<atom>(?![`,]|\#[^:xXbBoO])(?:[^\s()'";|\\`,]+|\|(?:[^|\\]|\\.)*+\||\\.)++) | (?P<other>\#?.)""",
    re.VERBOSE | re.DOTALL,
)
NUMBER = re.compile(
    r"""[+-]? (?: (?P<whole>\d++)\.? | (?P<ratio>\d++/0*+\d++)
    | (?:\d*+\.\d++ | \d++\.?(?=[esfdl])) (?:[esfdl][+-]?\d++)? )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_FEATURES = (FEATURE, "act-r", "act-r-7", "act-r-7.0", "common-lisp", "ansi-cl")
_PREFIXES = {"'": "quote", "#'": "quote", "`": "backquote", ",": "unquote", ",@": "splice", "#.": "#.", "#": "vector"}
_COMMENT_MARK = re.compile(r"#\||\|#")
_ESCAPED = re.compile(r"\|((?:[^|\\]|\\.)*)\||(\\.)|([^|\\]+)", re.DOTALL)
_LONGEST_NUMBER = 60


class _LineOfFile(int):
    """In a file that the model's own file loads."""

    file: str

    def __format__(self, spec: str) -> str:
        return f"{int(self)} of {self.file}"


class Symbol(str):
    """A name that knows its line, so that the compiler's messages can give it."""

    __slots__ = ("line",)
    line: int


class Form(list):
    __slots__ = ("line",)
    line: int


def symbol_at(name: str, line: int) -> Symbol:
    symbol = Symbol(name)
    symbol.line = line
    return symbol


def swap_case(name: str) -> str:
    """Lisp's names are upper case unless escaped; ours are the other way round."""
    return re.sub(r"[A-Za-z]+", lambda letters: letters[0].swapcase(), name)


def read_forms(text: str, source: str, loaded: str = "") -> Form:
    """`loaded` is a name for the file, which its lines then show."""

    def fail(cause: str, line: int) -> NoReturn:
        raise InputError(source, cause, f"line {line}")

    if len(text.split(maxsplit=MOST_ITEMS)) + text.count("(") > MOST_ITEMS:
        raise InputError(source, f"it has more than the limit of {MOST_ITEMS:,} words and lists")
    forms: list[Form] = [_form(1)]
    prefixes: list[list[str]] = [[]]  # for each open form, the quotes and features that wait for its next item
    for kind, token, line in _tokens(text, source):
        if loaded:
            line = _LineOfFile(line)
            line.file = loaded
        if kind == "open":
            forms.append(_form(line))
            prefixes.append([])
        elif kind == "prefix":
            prefixes[-1].append(token)
        elif kind == "other":
            unclosed = {'"': "a string is never closed", "|": "a | is never closed"}
            fail(unclosed.get(token, f"the Lisp syntax {token} is not supported"), line)
        elif kind == "close":
            if len(forms) == 1 or prefixes.pop():
                fail("this ) closes nothing" if len(forms) == 1 else "something is missing before this )", line)
            item = forms.pop()
            _append(forms[-1], item, prefixes[-1], item.line)
        else:
            _append(forms[-1], Text(_unescaped(token)) if kind != "atom" else _atom(token, line), prefixes[-1], line)
        if len(forms) + len(prefixes[-1]) > DEEPEST:
            fail(f"lists are nested more than {DEEPEST} deep", line)
    if len(forms) > 1:
        fail("this ( is never closed", forms[-1].line)
    return forms[0]


def _tokens(text: str, source: str) -> Iterator[tuple[str, str, int]]:
    position, line = 0, 1
    while found := _TOKEN.match(text, position):
        kind, end = str(found.lastgroup), found.end()
        if kind == "comment":
            depth = 1
            while depth:
                mark = _COMMENT_MARK.search(text, end)
                if not mark:
                    raise InputError(source, "this #| is never closed", f"line {line}")
                depth, end = depth + (1 if mark[0] == "#|" else -1), mark.end()
        elif kind != "space":
            yield kind, found[kind], line
        line += text.count("\n", position, end)
        position = end


def _form(line: int, *items: Any) -> Form:
    form = Form(items)
    form.line = line
    return form


def _append(form: Form, item: Any, prefixes: list[str], line: int) -> None:
    while prefixes:
        prefix = prefixes.pop()
        if prefix in _PREFIXES:
            item = _form(line, symbol_at(_PREFIXES[prefix], line), item)
        elif prefix in ("#+", "#-"):  # this item is the test, and the next one is kept or dropped
            prefixes.append("keep" if _holds(item) == (prefix == "#+") else "drop")
            return
        elif prefix == "drop":
            return
    form.append(item)


def _holds(test: Any) -> bool:
    if isinstance(test, list) and test:
        results = [_holds(part) for part in test[1:]]
        return {"and": all(results), "or": any(results), "not": not any(results)}.get(str(test[0]).lstrip(":"), False)
    return isinstance(test, str) and test.lstrip(":") in _FEATURES


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text, flags=re.DOTALL)


def _atom(token: str, line: int) -> Any:
    if len(token) <= _LONGEST_NUMBER and (number := NUMBER.fullmatch(token)):
        if number["whole"]:
            return int(token.rstrip("."))
        return float(Fraction(token) if number["ratio"] else re.sub("[sfdl]", "e", token.lower()))
    name = token.lower()
    if "|" in token or "\\" in token:
        parts = _ESCAPED.findall(token)
        name = "".join(plain.lower() or swap_case(_unescaped(barred or single)) for barred, single, plain in parts)
    return None if name == "nil" else True if name == "t" else symbol_at(name, line)

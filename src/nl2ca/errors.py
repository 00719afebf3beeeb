"""The errors that a user can act on. The command line prints them without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from importlib.util import find_spec
from numbers import Integral


class Nl2caError(Exception):
    """Something that the user can put right."""


class InputError(Nl2caError, ValueError):
    """Bad input, reported as `source, place: cause`."""

    def __init__(self, source: object, cause: str, place: str = "") -> None:
        super().__init__(str(source), cause, place)
        self.source, self.cause, self.place = str(source), cause, place

    def __str__(self) -> str:
        return f"{self.source}, {self.place}: {self.cause}" if self.place else f"{self.source}: {self.cause}"


def need_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise Nl2caError(f'this needs the extra `{extra}`: in the repository, run `pip install ".[{extra}]"`')


def check_count(name: str, count: object, least: int, most: int | None = None) -> None:
    if not isinstance(count, Integral) or int(count) < least or (most is not None and int(count) > most):
        reach = "up" if most is None else f"to {most:,}"
        raise InputError(name, f"expected a whole number from {least} {reach}, not {count!r}")


def suggest(wrong: object, known: Iterable[object], most: int = 12) -> str:
    """The end of a message about an unknown name: the nearest known one, or else the list."""
    names = [str(name) for name in known]
    if close := get_close_matches(str(wrong), names, n=1):
        return f"did you mean {close[0]!r}?"
    return "expected one of: " + ", ".join(names[:most]) + (", ..." if len(names) > most else "")

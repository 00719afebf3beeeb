"""The places in compiled productions at which the kernel calls Python. A `place` is a position in `values`."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class FunctionSite:
    name: str
    places: tuple[int, ...]
    is_optional: bool = False  # it is only reported if no command has this name


@dataclass(frozen=True)
class RequestSite:
    buffer: str
    is_change: bool
    chunk: int  # the place of a chunk that stands for its slots, or -1
    tests: tuple[tuple[str | int, str, int], ...]  # a slot or the place of its name, an operator, a place


@dataclass(frozen=True)
class QuerySite:
    buffer: str
    name: str
    place: int


Site: TypeAlias = FunctionSite | RequestSite | QuerySite

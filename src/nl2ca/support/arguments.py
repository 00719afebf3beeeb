"""Arguments of the Python API that take several things, and are often given one."""

import os
from collections.abc import Iterable
from typing import TypeVar, cast

T = TypeVar("T")


def one_or_many(given: Iterable[T] | os.PathLike[str]) -> Iterable[T]:
    """A lone text or path is one thing, and not a row of letters."""
    return cast(Iterable[T], [given] if isinstance(given, str | os.PathLike) else given)

"""A progress bar on standard error, shown only to a person at a terminal."""

from collections.abc import Iterable
from typing import TypeVar

from rich import progress
from rich.console import Console

T = TypeVar("T")


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    console = Console(stderr=True)
    return progress.track(items, description, total, console=console, transient=True, disable=not console.is_terminal)

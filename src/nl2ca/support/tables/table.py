"""A table that can say where in its file a cell stands."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import pyarrow as pa

from nl2ca.errors import InputError, suggest
from nl2ca.support.files import fold

HEAD_ROWS = 200  # the header and the way numbers are written are judged on so many rows
MAX_ROWS = 50_000_000

Rows = Sequence[Sequence[str]]


@dataclass(frozen=True, eq=False)
class Table:
    """`columns` holds those that were asked for, by their position in `header`."""

    source: str
    header: tuple[str, ...]
    columns: dict[int, pa.ChunkedArray]
    length: int
    locate: Callable[[int], str]  # from a row's index to "line 7" or "row 7", as the user's editor counts
    decimal_comma: bool = False
    captions: tuple[str, ...] = ()  # a second header row, in which a survey has its questions
    files: int = 1  # that it was joined from

    def __len__(self) -> int:
        return self.length

    def __contains__(self, name: str) -> bool:
        return fold(name) in map(fold, self.header)

    def column(self, name: str) -> pa.ChunkedArray:
        """The column of that name in any letter case."""
        found = [at for at, title in enumerate(self.header) if title == name]
        found = found or [at for at, title in enumerate(self.header) if fold(title) == fold(name)]
        if not found:
            raise self.missing(name)
        if len(found) > 1:
            raise InputError(self.source, f"{len(found)} columns are named {name!r}; rename all but one", "header")
        return self.columns[found[0]]

    def missing(self, name: str, taken: Collection[str] = ()) -> InputError:
        """The error for an absent column. Those `taken` for something else are not suggested."""
        titles = {fold(title): title for title in self.header if title}
        advice = suggest(fold(name), titles.keys() - set(map(fold, taken)))
        if not advice.endswith("?"):
            advice = f"it has: {', '.join(titles.values()):.300}"
        return InputError(self.source, f"there is no column {name!r}; {advice}", "header")

    def error(self, row: int, name: str, cause: str) -> InputError:
        return InputError(self.source, cause, f"{self.locate(int(row))}, column {name!r}")


def check_rows(source: object, rows: int, limit: int = MAX_ROWS) -> None:
    if rows > limit:
        raise InputError(source, f"it has more than the limit of {limit:,} rows")


def positions(header: Sequence[str], wanted: Collection[str]) -> list[int]:
    """Where the wanted columns are. To want none is to want all."""
    names = set(map(fold, wanted))
    return [at for at, title in enumerate(header) if not names or fold(title) in names]

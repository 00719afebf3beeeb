"""One table from a folder of them, as experiment software writes a file for each participant."""

from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import accumulate
from pathlib import Path

import pyarrow as pa

from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, fold
from nl2ca.support.tables.table import Table, check_rows, positions

FILE = "file name"  # the column that says which file a row is from


def join_files(folder: StrPath, tables: Sequence[Table], wanted: Collection[str]) -> Table:
    """The columns that all the files have. One that is wanted must be in all or in none."""
    tables = [table for table in tables if len(table)] or tables[:1]
    starts = [0, *accumulate(map(len, tables))]
    check_rows(folder, starts[-1])
    for name in wanted:
        if any(name in table for table in tables) and (lacking := [table for table in tables if name not in table]):
            cause = f"there is no column {name!r}, which other files have; add it, or move this file out of the folder"
            raise InputError(lacking[0].source, cause, "header")
    names = [Path(table.source).relative_to(folder) for table in tables]
    titles = {fold(title): title for title in tables[0].header if title and fold(title) != FILE}
    header = tuple(title for title in titles.values() if all(title in table for table in tables))
    if not header:
        raise InputError(folder, "its tables have no column in common; move out those that hold no decisions")
    columns = {at: _joined([table.column(header[at]) for table in tables]) for at in positions(header, wanted)}
    columns[len(header)] = pa.chunked_array(
        [pa.repeat(label, len(table)) for label, table in zip(_labels(names), tables, strict=True)]
    )

    def locate(row: int) -> str:
        at = bisect(starts, row) - 1
        return f"{names[at]}, {tables[at].locate(row - starts[at])}"

    commas = any(table.decimal_comma for table in tables)
    return Table(str(folder), (*header, FILE), columns, starts[-1], locate, commas, files=len(tables))


def _labels(names: Sequence[Path]) -> list[str]:
    """Each file's name without its suffix; or its subfolder, if the files are all named alike."""
    stems = [Path(name.name.removesuffix(".gz")).stem for name in names]
    if len(set(stems)) < len(stems) and all(len(name.parts) > 1 for name in names):
        return [name.parts[0] for name in names]
    return stems


def _joined(columns: Sequence[pa.ChunkedArray]) -> pa.ChunkedArray:
    if len({column.type for column in columns}) > 1:
        columns = [column.cast(pa.string()) for column in columns]
    return pa.chunked_array([chunk for column in columns for chunk in column.chunks], columns[0].type)

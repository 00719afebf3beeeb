"""One way in for every kind of table."""

import zipfile
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa

from nl2ca.errors import InputError
from nl2ca.support.files import StrPath
from nl2ca.support.tables.cells import writes_decimal_commas
from nl2ca.support.tables.delimited import read_delimited
from nl2ca.support.tables.folders import join_files
from nl2ca.support.tables.headers import count_known, count_subheaders, extent, find_header
from nl2ca.support.tables.table import HEAD_ROWS, Table, check_rows, fold, positions

if TYPE_CHECKING:
    import pandas as pd

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
PARQUET = (".parquet", ".pq")
SUFFIXES = (".csv", ".tsv", ".gz", *SPREADSHEETS, *PARQUET)
MAX_SPREADSHEET_BYTES = 1_000_000_000
MAX_SPREADSHEET_CELLS = 50_000_000


def read_table(
    source: "StrPath | pd.DataFrame",
    wanted: Collection[str] = (),
    sparse: Collection[str] = (),
) -> Table:
    """Read the `wanted` columns that the table has, or all. Their names also help to find the header.

    A row of empty cells is a spacer and is dropped, unless all columns are `sparse`: then a real row may look so.
    Data frames and Parquet files have no spacers. A folder stands for the tables in it, one after the other.
    """
    if hasattr(source, "columns"):
        return _read_frame(source, wanted)
    if Path(source).is_dir():
        return join_files(source, [read_table(file, wanted, sparse) for file in _files_in(source)], wanted)
    suffix = Path(source).suffix.lower()
    try:
        if suffix in PARQUET:
            return _read_parquet(source, wanted)
        is_text = suffix not in SPREADSHEETS
        table, blank = read_delimited(source, wanted) if is_text else _read_spreadsheet(source, wanted)
    except MemoryError:
        raise InputError(source, "the table does not fit in this machine's memory") from None
    except OSError as error:
        raise InputError(source, f"cannot be read ({error.strerror or error})") from error
    if not blank.any() or {fold(title) for title in table.header if title} <= set(map(fold, sparse)):
        return table
    kept = np.flatnonzero(~blank)
    columns = {at: column.filter(~blank) for at, column in table.columns.items()}
    return replace(table, columns=columns, length=len(kept), locate=lambda row: table.locate(int(kept[row])))


def check_unpacked_size(path: StrPath, limit: int, parts: str = "") -> None:
    """Office files are zip archives, in which a small file can unpack to an enormous one. `parts` is a suffix."""
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist() if member.filename.endswith(parts)) > limit:
            what = f"its {parts} parts pass" if parts else "it passes"
            raise InputError(path, f"unpacked, {what} the limit of {limit / 1e6:,.0f} MB")


def _files_in(folder: StrPath) -> list[Path]:
    files = [
        file
        for file in sorted(Path(folder).rglob("*"))
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        and not any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
    ]
    if not files:
        raise InputError(folder, f"this folder holds no table ({', '.join(SUFFIXES)})")
    return files


def _read_frame(frame: Any, wanted: Collection[str]) -> Table:
    frame = frame.reset_index([name for name in frame.index.names if name is not None and name not in frame.columns])
    header, columns = tuple(str(title).strip() for title in frame.columns), {}
    for at in positions(header, wanted):
        cells = frame.iloc[:, at]
        mixed = cells.dtype == object or cells.dtype == "category"  # may hold several types, which Arrow refuses
        array = pa.array(cells.astype("string") if mixed else cells)
        columns[at] = array if isinstance(array, pa.ChunkedArray) else pa.chunked_array([array])
    return Table("data frame", header, columns, len(frame), lambda row: f"index {frame.index[row]}")


def _read_parquet(path: StrPath, wanted: Collection[str]) -> Table:
    from pyarrow.parquet import ParquetFile

    try:
        with pa.OSFile(str(path)) as stream:
            file = ParquetFile(stream)
            check_rows(path, file.metadata.num_rows)
            names = file.schema_arrow.names
            columns = {at: file.read([names[at]]).column(0) for at in positions(names, wanted)}
    except MemoryError:  # which is an ArrowException too
        raise
    except pa.ArrowException as error:
        raise InputError(path, f"this is not a readable Parquet file ({error})") from None
    header = tuple(name.strip() for name in names)
    return Table(str(path), header, columns, file.metadata.num_rows, lambda row: f"row {row + 1}")


def _read_spreadsheet(path: StrPath, wanted: Collection[str]) -> tuple[Table, np.ndarray]:
    name, rows = _choose_sheet(path, wanted)
    head = [list(map(_spell, row)) for row in rows[:HEAD_ROWS]]
    at = find_header(head, wanted)
    header = tuple(title.strip() for title in head[at])
    last = at + count_subheaders(header, head[at + 1 :])
    body = rows[last + 1 :]
    columns = {i: pa.chunked_array([[_spell(row[i]) for row in body]], pa.string()) for i in positions(header, wanted)}
    blank = np.array([row == rows[at] or not any(str(cell).strip() for cell in row) for row in body], bool)
    decimal_comma = writes_decimal_commas([list(map(_spell, row)) for row in body[:HEAD_ROWS]], by_default=False)
    table = Table(str(path), header, columns, len(body), lambda row: f"sheet {name!r}, row {last + 2 + row}")
    return replace(table, decimal_comma=decimal_comma, captions=tuple(head[at + 1]) if last > at else ()), blank


def _choose_sheet(path: StrPath, wanted: Collection[str]) -> tuple[str, list[list[Any]]]:
    """The sheet with most of the wanted columns, or the longest when none has any."""
    from python_calamine import CalamineError, CalamineWorkbook

    check_unpacked_size(path, MAX_SPREADSHEET_BYTES)
    try:
        with Path(path).open("rb") as stream, CalamineWorkbook.from_filelike(stream) as book:
            sheets, cells = {}, 0
            for name in book.sheet_names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                if (cells := cells + (last_row + 1) * (last_column + 1)) > MAX_SPREADSHEET_CELLS:
                    cause = f"it passes the limit of {MAX_SPREADSHEET_CELLS:,} cells, empty ones included"
                    raise InputError(path, cause, f"sheet {name!r}, row {last_row + 1}, column {last_column + 1}")
                sheets[name] = sheet.to_python(skip_empty_area=False)
    except CalamineError as error:
        raise InputError(path, f"this is not a readable spreadsheet ({error})") from None
    heads = {name: [list(map(_spell, row)) for row in rows[:HEAD_ROWS]] for name, rows in sheets.items()}
    known = {
        name: max(count_known(row, wanted) for row in head) for name, head in heads.items() if any(map(extent, head))
    }
    if not known:
        raise InputError(path, "the file is empty")
    best = max(known, key=lambda name: (known[name], len(sheets[name])))
    if known[best] and len(rivals := [name for name in known if known[name] == known[best]]) > 1:
        raise InputError(path, f"the sheets {', '.join(map(repr, rivals))} all hold such a table; join them in one")
    return best, sheets[best]


def _spell(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)

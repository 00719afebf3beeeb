"""CSV and its relatives. Python's reader studies the first rows and finds line numbers; Arrow reads the bulk."""

import csv
import gzip
import io
import re
import weakref
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, dropwhile, islice
from pathlib import Path
from threading import Event
from typing import IO, Any, cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, encoding_of
from nl2ca.support.tables.cells import writes_decimal_commas
from nl2ca.support.tables.headers import count_known, count_subheaders, extent, find_header, is_numeric
from nl2ca.support.tables.table import HEAD_ROWS, Rows, Table, check_rows, positions

SEPARATORS = "\t;|, :"  # in order of preference: the later ones also occur inside cells
_WEAK = " :"  # they count only where no other separator parts the first row
_NO_SEPARATOR = "\x1f"  # for a table of one column
_LAST_LINE = "END OF FILE"  # Gorilla writes it
BLOCK_BYTES = 1 << 22  # also the limit on the length of a row
FREELY_UNPACKED, MAX_PACKING = 1_000_000_000, 100  # a larger table may be only so many times its `.gz` file


@dataclass(frozen=True)
class _Layout:
    path: StrPath
    encoding: str
    separator: str
    quoted: bool  # whether quotation marks enclose cells
    header: tuple[str, ...]
    captions: tuple[str, ...]
    titled: bool  # whether something stands above the header
    header_line: int  # the line on which the header ends
    width: int  # above the header's when each row ends in a separator
    head: Rows  # the first rows of data


def read_delimited(path: StrPath, wanted: Collection[str]) -> tuple[Table, np.ndarray]:
    """The table, and which of its rows hold no data."""
    try:
        layout = _sniff(path, encoding_of(_survey(path)), wanted)
        columns, blank = _read_body(layout, positions(layout.header, wanted))
    except UnicodeError:
        raise InputError(path, "this is not a table in Unicode or a Windows code page; save it as CSV UTF-8") from None
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(path, f"cannot be unpacked ({error})") from None

    def locate(row: int) -> str:
        lines = (line for line, cells in _records(layout) if max(len(cells), 1) == layout.width)
        return f"line {next(islice(lines, row, None))}"

    decimal_comma = writes_decimal_commas(layout.head, by_default=layout.separator == ";")
    return Table(str(path), layout.header, columns, len(blank), locate, decimal_comma, layout.captions), blank


def _is_packed(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".gz"


def _open(path: StrPath) -> IO[bytes]:
    return cast(IO[bytes], gzip.open(path)) if _is_packed(path) else Path(path).open("rb")


def _survey(path: StrPath) -> bytes:
    """Check the limits before anything is kept. Gives the first block that is not plain ASCII, however deep it lies."""
    telling, line_ends = b"", np.zeros(2, np.int64)
    with _open(path) as stream:
        while block := stream.read(1 << 16) + (rest := stream.readline(BLOCK_BYTES)):
            if len(rest) == BLOCK_BYTES and b"\r" not in rest:
                raise InputError(path, f"a row is longer than the limit of {BLOCK_BYTES >> 20} MB")
            if stream.tell() > max(FREELY_UNPACKED, MAX_PACKING * getattr(stream, "fileobj", stream).tell()):
                limit = f"{FREELY_UNPACKED / 1e9:g} GB and {MAX_PACKING} times its packed size"
                raise InputError(path, f"unpacked, it passes the limit of {limit}; unpack it first")
            codes = np.frombuffer(block, np.uint8)
            line_ends += [np.count_nonzero(codes == code) for code in b"\r\n"]
            check_rows(path, line_ends.max() - 1)
            telling = telling or (b"" if block.isascii() else block)
    return telling


def _sniff(path: StrPath, encoding: str, wanted: Collection[str]) -> _Layout:
    """Of the layouts that the separators give, the one that explains the first rows best."""
    with io.TextIOWrapper(_open(path), encoding) as stream:
        text = stream.read(1 << 18)
    if not text.strip():
        raise InputError(path, "the file is empty")
    if "\0" in text:
        raise InputError(path, "this is not a text table; save it as CSV UTF-8, .xlsx or .parquet")
    layouts = [
        _lay_out(path, encoding, mark, text, wanted) for mark in [*filter(text.count, SEPARATORS), _NO_SEPARATOR]
    ]

    def rank(layout: _Layout) -> tuple[int, bool, int]:
        fitting = sum(len(row) == layout.width for row in layout.head)
        return count_known(layout.header, wanted), layout.width > 1 and 2 * fitting >= len(layout.head), fitting

    plausible = [layout for layout in layouts if not _splits_prose(layout, text, wanted)]
    if any(layout.separator not in _WEAK and not layout.titled and rank(layout)[1] for layout in plausible):
        plausible = [layout for layout in plausible if layout.separator not in _WEAK]
    return max(plausible, key=rank)


def _lay_out(path: StrPath, encoding: str, separator: str, text: str, wanted: Collection[str]) -> _Layout:
    quoted = not (separator == "\t" and _quotes_are_text(text))
    reader, rows, ends = _reader(io.StringIO(text), separator, quoted), [[""]], [0]
    with suppress(csv.Error):  # a wrong separator can leave a quote open
        for row in islice(reader, HEAD_ROWS):
            rows.append(row)
            ends.append(reader.line_num)
    at = find_header(rows, wanted)
    header = tuple(title.strip() for title in rows[at])
    last = at + count_subheaders(header, rows[at + 1 :])
    head = [row for row in rows[last + 1 :] if extent(row)]
    width = Counter(map(len, head)).most_common(1)[0][0] if head else len(header)
    if width < extent(header) or any(extent(row) > len(header) for row in head):
        width = len(header)
    captions, titled = tuple(rows[at + 1]) if last > at else (), any(map(extent, rows[:at]))
    return _Layout(path, encoding, separator, quoted, header[:width], captions, titled, ends[last], width, head)


def _splits_prose(layout: _Layout, text: str, wanted: Collection[str]) -> bool:
    """Spaces, and marks that are used as punctuation, part columns only where nothing else explains them."""
    mark = layout.separator
    as_punctuation = mark in ",;" and text.count(f"{mark} ") == text.count(mark) and f" {mark}" not in text
    if not (as_punctuation or mark in _WEAK):
        return False
    cells_fit = [len(row) == layout.width for row in layout.head]
    if layout.titled and not cells_fit:
        return True
    if count_known(layout.header, wanted) > 1 and 2 * sum(cells_fit) >= len(cells_fit):
        return False
    has_numbers = all(cells_fit) and any(all(map(is_numeric, column)) for column in zip(*layout.head, strict=True))
    return not (has_numbers or (as_punctuation and all(cells_fit) and not layout.titled))


def _quotes_are_text(text: str) -> bool:
    """Whisper, like many programs, puts tabs between cells and quotes none. Then a cell may begin with a quotation."""
    lines = [line.split("\t") for line in text.split("\n")[:-1][:HEAD_ROWS] if line.strip()]
    if text.startswith('"') or not lines:
        return False
    usual = Counter(map(len, lines)).most_common(1)[0][0]
    body = list(dropwhile(lambda line: len(line) != usual, lines))
    titles = lines[: len(lines) - len(body)]
    if usual < 2 or any(len(line) != usual for line in body) or any(len(line) > 2 for line in titles):
        return False
    return any(cell.startswith('"') and not re.fullmatch(r'"(?:[^"]|"")*" *', cell) for cell in chain(*body))


def _reader(lines: Iterable[str], separator: str, quoted: bool, strict: bool = False) -> Any:
    return csv.reader(
        lines, delimiter=separator, quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE, strict=strict
    )


def _read_body(layout: _Layout, keep: list[int]) -> tuple[dict[int, pa.ChunkedArray], np.ndarray]:
    chunks: dict[int, list[pa.Array]] = {at: [] for at in keep}
    blank, suspect = [np.zeros(0, bool)], False
    try:
        for batch in _batches(layout):
            blank.append(_blank_rows(batch) | _rows_like(layout.header, batch) | _rows_like((_LAST_LINE, ""), batch))
            suspect = suspect or any(map(_has_line_break, batch.columns))
            for at in keep:
                chunks[at].append(batch.column(at))
    except pa.ArrowInvalid as error:
        if _check_records(layout):  # to Arrow, a header without rows is an error too
            raise InputError(layout.path, f"cannot be read as a table ({error})") from None
    if suspect:  # a quote that is never closed swallows the rows after it without complaint
        _check_records(layout)
    return {at: pa.chunked_array(parts, pa.string()) for at, parts in chunks.items()}, np.concatenate(blank)


def _batches(layout: _Layout) -> Iterator[pa.RecordBatch]:
    names = [str(at) for at in range(layout.width)]
    encoding = layout.encoding.removesuffix("-sig")  # Arrow drops the byte-order mark itself
    # Arrow's threads abort the process if they let go of a Python object as it exits, so this waits until they have.
    released = Event()
    try:
        yield from arrow_csv.open_csv(
            pa.input_stream(Path(layout.path), "gzip" if _is_packed(layout.path) else None),
            arrow_csv.ReadOptions(
                use_threads=False,
                block_size=BLOCK_BYTES,
                skip_rows=layout.header_line,
                column_names=names,
                encoding=encoding,
            ),
            arrow_csv.ParseOptions(
                delimiter=layout.separator,
                quote_char=layout.quoted and '"',
                newlines_in_values=True,
                ignore_empty_lines=layout.width > 1,
                invalid_row_handler=_skipping_blanks(layout.separator, released),
            ),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    finally:
        released.wait(1)


def _skipping_blanks(separator: str, released: Event) -> Callable[[arrow_csv.InvalidRow], str]:
    def verdict(row: arrow_csv.InvalidRow) -> str:
        return "skip" if row.text.strip(separator + ' \t"') in ("", _LAST_LINE) else "error"

    weakref.finalize(verdict, released.set)
    return verdict


def _blank_rows(batch: pa.RecordBatch) -> np.ndarray:
    blank = np.ones(len(batch), bool)
    for column in batch.columns:
        blank &= pc.binary_length(pc.utf8_trim_whitespace(column)).to_numpy() == 0
        if not blank.any():
            break
    return blank


def _rows_like(cells: tuple[str, ...], batch: pa.RecordBatch) -> np.ndarray:
    """The rows that begin with these cells. Files that were joined have the header again and again."""
    alike = np.full(len(batch), batch.num_columns > 1)
    for cell, column in zip(cells, batch.columns, strict=False):
        if alike.any():
            alike &= np.asarray(pc.equal(column, cell))
    return alike


def _has_line_break(column: pa.Array) -> bool:
    characters = column.buffers()[2].to_pybytes()
    return b"\n" in characters or b"\r" in characters


def _records(layout: _Layout, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each row below the header, with the line on which it starts."""
    with io.TextIOWrapper(_open(layout.path), layout.encoding) as stream:
        reader = _reader(islice(stream, layout.header_line, None), layout.separator, layout.quoted, strict)
        line = layout.header_line + 1
        try:
            for cells in reader:
                yield line, cells
                line = layout.header_line + reader.line_num + 1
        except csv.Error:
            cause = f"a quotation mark is not closed, or a cell is longer than {csv.field_size_limit():,} characters"
            raise InputError(layout.path, cause, f"line {line}") from None


def _check_records(layout: _Layout) -> int:
    """Raise for the first malformed row, or else count the rows."""
    count = 0
    for line, cells in _records(layout, strict=True):
        if len(cells) != layout.width and extent(cells) and cells[0] != _LAST_LINE:
            advice = f"put quotes round a cell that holds {layout.separator!r}"
            advice = advice if len(cells) > layout.width else "complete the row or delete it"
            cause = f"this row has {len(cells)} cells, but the table has {layout.width} columns; {advice}"
            raise InputError(layout.path, cause, f"line {line}")
        count += bool(cells)
    return count

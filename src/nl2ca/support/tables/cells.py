"""A column as numbers, times, labels or codes. Each function refuses what it cannot read for certain."""

import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nl2ca.errors import InputError, suggest
from nl2ca.support.tables.table import Rows, Table, fold

MISSING = ("", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "nat", "null", "none", "missing", ".", "-", "--", "–", "—")
FORMULA = r"(?![-+][\d.]+\Z)[-=+@\t\r]"  # a signed number is none
_TRUTHS = dict.fromkeys(("true", "yes", "y", "t", "1"), True) | dict.fromkeys(("false", "no", "n", "f", "0"), False)

_NUMBER = r"^[-+]?(([1-9]\d{0,2}(GROUP\d{3})+|\d+)(MARK\d*)?|MARK\d+)([eE][-+]?\d+)?$"
_WITH_POINT = _NUMBER.replace("GROUP", "[, '’]").replace("MARK", r"\.")
_WITH_COMMA = _NUMBER.replace("GROUP", "[. '’]").replace("MARK", ",")
_CLOCK = r"^(?P<first>\d+):(?P<second>[0-5]?\d(?:[.,]\d+)?)(?::(?P<third>[0-5]?\d(?:[.,]\d+)?))?$"


def writes_decimal_commas(rows: Rows, by_default: bool) -> bool:
    """Whether a table's numbers have decimal commas, judged on those that can be read in only one way."""
    cells = pa.array([cell.strip() for row in rows for cell in row], pa.string())
    point, comma = _matches(cells, _WITH_POINT), _matches(cells, _WITH_COMMA)
    points, commas = int((point & ~comma).sum()), int((comma & ~point).sum())
    return commas > points if points or commas else by_default


def read_numbers(table: Table, name: str) -> np.ndarray:
    """Floats, with NaN for an empty cell."""
    column = table.column(name)
    if pa.types.is_floating(column.type) and column.type != pa.float64():
        column = _texts(table, name)  # widened as a number, 0.1 would become 0.10000000149
    if pa.types.is_floating(column.type) or pa.types.is_integer(column.type):
        numbers = _floats(column)
    else:
        numbers = _parse_numbers(table, name)
    if (endless := np.isinf(numbers)).any():
        raise table.error(endless.argmax(), name, "this number is infinite; write a large one or leave the cell empty")
    return numbers


def _parse_numbers(table: Table, name: str) -> np.ndarray:
    texts = _texts(table, name)
    if not table.decimal_comma:
        with suppress(pa.ArrowInvalid):  # the usual case needs no patterns
            return _floats(_without_missing(texts))
    texts = _without_missing(pc.utf8_lower(texts))
    if not pc.all(pc.string_is_ascii(texts)).as_py():
        texts = pc.replace_substring_regex(pc.replace_substring(texts, "−", "-"), r"\p{Zs}", " ")
    point, comma = _matches(texts, _WITH_POINT), _matches(texts, _WITH_COMMA)
    if not (point | comma).all():
        raise _cell_error(table, name, ~(point | comma), "is not a number; write one or leave the cell empty")
    if not point.all() and not comma.all():
        odd = min(~point, ~comma, key=np.count_nonzero)
        raise _cell_error(table, name, odd, "has another decimal mark than the rest of the column")
    if point.all() and comma.all():
        doubtful = pc.match_substring(texts, "." if table.decimal_comma else ",").fill_null(False)
        if pc.any(doubtful).as_py():
            cause = "may have a decimal mark or a thousands separator; save with decimal points and no such separators"
            raise _cell_error(table, name, np.asarray(doubtful), cause)
    texts = pc.replace_substring_regex(texts, "[. '’]" if comma.all() else "[, '’]", "")
    return _floats(pc.replace_substring(texts, ",", "."))


def read_times(table: Table, name: str) -> np.ndarray:
    """Numbers as they are; clock times and ISO dates as seconds."""
    with suppress(InputError):
        return read_numbers(table, name)
    texts = _without_missing(pc.utf8_lower(_texts(table, name)))
    if _matches(texts, _CLOCK).all():
        any_fraction = pc.any(pc.match_substring_regex(texts, "[.,]")).as_py()
        parts = pc.extract_regex(pc.replace_substring(texts, ",", "."), _CLOCK)
        first, second, third = (_floats(_without_missing(pc.struct_field(parts, at))) for at in range(3))
        short = np.isnan(third) & ~np.isnan(first)
        # 10:01 is a time of day, unless a fraction, a later hour or a number above 24 shows minutes and seconds.
        in_minutes = any_fraction or (~np.isnan(third)).any() or (first[short] > 24).any()
        hours = 3600 * first + 60 * second + np.nan_to_num(third)
        return np.where(short & in_minutes, 60 * first + second, hours)
    for zone in (None, "UTC"):
        with suppress(pa.ArrowInvalid):
            return _floats(pc.utf8_upper(texts).cast(pa.timestamp("ns", zone)).cast(pa.int64())) / 1e9
    if not re.search(r"\d[-/:]\d|\d\.\d+\.\d", pc.drop_null(texts)[0].as_py()):
        return read_numbers(table, name)  # for its error
    odd = ~_matches(texts, _CLOCK + r"|^\d{4}-\d\d-\d\d([ t][-+\d:.z]+)?$")
    cause = "is not a time in the column's one form; write numbers, 14:30:05 or 2024-12-31 14:30:05"
    raise _cell_error(table, name, odd, cause)


def read_labels(table: Table, name: str) -> tuple[np.ndarray, list[str]]:
    """Each row's index into the column's distinct texts, which are in order of first appearance."""
    encoded = pc.dictionary_encode(_texts(table, name)).combine_chunks()
    return encoded.indices.to_numpy(), encoded.dictionary.to_pylist()


def read_codes(table: Table, name: str, known: Sequence[str], what: str) -> np.ndarray:
    """Each row's index into `known`, or -1 for an empty cell."""
    index = dict.fromkeys(MISSING, -1)
    truths = [truth(value) for value in known]
    if truths in ([True, False], [False, True]):
        index |= {spelling: truths.index(meaning) for spelling, meaning in _TRUTHS.items()}
    index |= {fold(inert(value)): at for at, value in enumerate(known)}  # as our own tables write it
    index |= {_plain(value): at for at, value in enumerate(known)} | {fold(value): at for at, value in enumerate(known)}
    rows, labels = read_labels(table, name)
    codes = []
    for at, label in enumerate(labels):
        if (code := index.get(fold(label), index.get(_plain(label)))) is None:
            raise _cell_error(table, name, rows == at, f"is not {what} in the domain; {suggest(fold(label), known)}")
        codes.append(code)
    return np.array(codes, np.min_scalar_type(-len(known) - 1))[rows]


def truth(text: str) -> bool | None:
    """What a cell says if it is some way to write yes or no."""
    return _TRUTHS.get(_plain(text))


def inert(text: str) -> str:
    """For a cell of a CSV file: with an apostrophe first, if a spreadsheet would otherwise run it as a formula."""
    return "'" + text if re.match(FORMULA, text) else text


def _plain(text: str) -> str:
    """Folded, and with 1.0, 1,0 and 01 as 1: programs rewrite numeric codes."""
    text = fold(text)
    is_number = re.fullmatch(r"[-+]?\d{1,15}([.,]\d+)?", text)
    return repr(float(text.replace(",", "."))).removesuffix(".0") if is_number else text


def _texts(table: Table, name: str) -> pa.ChunkedArray:
    column = table.column(name)
    if pa.types.is_duration(column.type):
        column = pa.chunked_array([_floats(column.cast(pa.duration("ns")).cast(pa.int64())) / 1e9])
    try:
        return pc.utf8_trim_whitespace(column.cast(pa.string()).fill_null(""))
    except pa.ArrowException:
        raise InputError(table.source, f"expected numbers or text, not {column.type}", f"column {name!r}") from None


def _without_missing(texts: pa.ChunkedArray) -> pa.ChunkedArray:
    missing = pc.is_in(texts, pa.array([*MISSING, *map(str.upper, MISSING)]))
    return pc.if_else(missing, None, texts) if pc.any(missing).as_py() else texts


def _floats(column: pa.ChunkedArray) -> np.ndarray:
    return column.cast(pa.float64(), safe=False).to_numpy()


def _matches(texts: pa.Array | pa.ChunkedArray, pattern: str) -> np.ndarray:
    """Empty cells match every pattern."""
    return np.asarray(pc.match_substring_regex(texts, pattern).fill_null(True), bool)


def _cell_error(table: Table, name: str, wrong: np.ndarray, cause: str) -> InputError:
    row = int(wrong.argmax())
    return table.error(row, name, f"{str(table.column(name)[row])[:60]!r} {cause}")

"""Which row of a file is the header, and which rows below it are still no data."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from nl2ca.support.files import fold
from nl2ca.support.tables.cells import MISSING
from nl2ca.support.tables.table import Rows

_NUMBER_OR_DATE = re.compile(r"[-+−]?[\d.,:/ -]*\d")


def extent(row: Sequence[str]) -> int:
    """The number of cells up to the last that holds something."""
    return max((at + 1 for at, cell in enumerate(row) if cell.strip()), default=0)


def count_known(row: Sequence[str], wanted: Collection[str]) -> int:
    return len(set(map(fold, row)) & set(map(fold, wanted))) if wanted else 0


def is_numeric(cell: str) -> bool:
    return bool(_NUMBER_OR_DATE.fullmatch(cell.strip()))


def find_header(rows: Rows, wanted: Collection[str]) -> int:
    """The row that names most wanted columns, or else the first as wide as the data: above it is a title."""
    extents = [extent(row) for row in rows]
    usual = max(Counter(filter(None, extents)).items(), key=lambda item: item[::-1], default=(0, 0))[0]

    def rank(at: int) -> tuple[int, bool]:
        known = count_known(rows[at], wanted)
        by_chance = known == 1 and at > 0 and 1 < extents[at] <= extents[at - 1]  # a cell of data may spell a name
        return 0 if by_chance else known, extents[at] >= usual

    return max(range(len(rows)), key=rank)


def count_subheaders(header: Sequence[str], rows: Rows) -> int:
    """How many of the rows below the header describe the columns: a survey's questions and codes, or units."""
    for at, row in enumerate(rows[:4]):
        if any(cell.startswith('{"ImportId"') for cell in row):  # Qualtrics
            return at + 1
    if not rows:
        return 0
    columns = [
        (title, rows[0][at].strip(), [row[at] for row in rows[1:] if at < len(row) and fold(row[at]) not in MISSING])
        for at, title in enumerate(header[: len(rows[0])])
    ]
    above_numbers = [first for _, first, rest in columns if rest and all(map(is_numeric, rest))]
    if any(re.match(r"[-+−]?[.,]?\d", first) for first in above_numbers):
        return 0
    no_units = rows[0].count("-") > 2 and set(rows[0]) == {"", "-"}
    if no_units or "Open-Ended Response" in rows[0]:  # as SurveyMonkey writes
        return 1
    echoes = [
        title
        for title, first, rest in columns
        if _letters(title) and _letters(title) == _letters(first) and first not in rest
    ]
    worded = [first for first in above_numbers if fold(first) not in MISSING]
    return int(len(echoes) > 1 or any(_letters(title).endswith("id") for title in echoes) or len(worded) > 1)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.casefold()))

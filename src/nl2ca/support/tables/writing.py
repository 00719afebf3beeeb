"""Data frames as CSV files in which no text is a spreadsheet's formula."""

from typing import TYPE_CHECKING

from nl2ca.support.files import StrPath, write_text
from nl2ca.support.tables.cells import inert

if TYPE_CHECKING:
    import pandas as pd


def csv_text(table: "pd.DataFrame", *, header: bool = True) -> str:
    guarded = table.rename(columns=inert)
    for name in guarded.select_dtypes(exclude=["number", "bool"]):
        guarded[name] = guarded[name].map(lambda cell: inert(cell) if isinstance(cell, str) else cell)
    return guarded.to_csv(index=False, header=header, lineterminator="\n")


def write_table(path: StrPath, table: "pd.DataFrame") -> None:
    write_text(path, csv_text(table))

"""Tables as people save them: delimited text, spreadsheets, Parquet and data frames."""

from nl2ca.support.tables.cells import FORMULA, MISSING, inert, read_codes, read_labels, read_numbers, read_times, truth
from nl2ca.support.tables.reading import SUFFIXES, check_unpacked_size, read_table
from nl2ca.support.tables.table import Table, check_rows, fold

__all__ = [
    "FORMULA",
    "MISSING",
    "SUFFIXES",
    "Table",
    "check_rows",
    "check_unpacked_size",
    "fold",
    "inert",
    "read_codes",
    "read_labels",
    "read_numbers",
    "read_table",
    "read_times",
    "truth",
]

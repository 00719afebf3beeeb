"""Data frames as columns for a terminal, or as JSON."""

from typing import TYPE_CHECKING, Any

from nl2ca.cli.options import print_json, print_table

if TYPE_CHECKING:
    import pandas as pd


def show(table: "pd.DataFrame", as_json: bool = False) -> None:
    if as_json:
        return print_json(records(table), indent=1)
    return print_table(list(table), [["" if cell is None else cell for cell in row.values()] for row in records(table)])


def records(table: "pd.DataFrame") -> list[dict[str, Any]]:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def with_intervals(table: "pd.DataFrame", *measures: str) -> "pd.DataFrame":
    """For a terminal: these measures' intervals in one column each, and no others."""
    table = table.copy()
    for name in (name for name in measures if f"{name}_low" in table):
        ends = zip(table[f"{name}_low"].astype(float), table[f"{name}_high"].astype(float), strict=True)
        texts = [f"{low:.3f} to {high:.3f}" if low <= high else "" for low, high in ends]
        table.insert(table.columns.get_loc(name) + 1, f"{name} (95%)", texts)
    return table.drop(columns=[name for name in table if name.endswith(("_low", "_high"))])

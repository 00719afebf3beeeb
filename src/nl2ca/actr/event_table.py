"""Events as a CSV or Parquet table, written in pieces so that a long run needs little memory."""

import json
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa

from nl2ca.actr.model import Call
from nl2ca.actr.output import printed
from nl2ca.actr.parameters import is_number
from nl2ca.actr.trace import Event
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, replacing
from nl2ca.support.tables import inert

ROWS_AT_ONCE = 50_000


def write_events(path: StrPath, traces: Iterable[tuple[Mapping[str, Any], Iterable[Event]]]) -> None:
    """Write each trace's events, beside the parameters that were changed for it."""
    from pyarrow import csv, parquet

    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".parquet"):
        raise InputError(path, "the name of a table of events must end in .csv or .parquet")
    schema = pa.schema(
        {"parameters": pa.string(), "run": pa.int64(), "time_ms": pa.int64()}
        | dict.fromkeys(("module", "event", "subject", "detail"), pa.string())
        | {"number": pa.float64()}
    )
    is_csv = suffix == ".csv"
    with (
        replacing(path) as scratch,
        scratch.open("wb") as file,  # the CSV writer would leave its own open, and Windows cannot move an open file
        (csv.CSVWriter if is_csv else parquet.ParquetWriter)(file, schema) as writer,
    ):
        for parameters, events in traces:
            setting = json.dumps(parameters) if parameters else ""
            rows = (_row(setting, event, is_csv) for event in events)
            while piece := list(islice(rows, ROWS_AT_ONCE)):
                writer.write_table(pa.table(list(map(list, zip(*piece, strict=True))), schema=schema))


def _row(setting: str, event: Event, is_csv: bool) -> tuple:
    value = event.value
    number = value if is_number(value) else None
    detail = " ".join(map(printed, value.values)) if isinstance(value, Call) else "" if number == value else str(value)
    texts = (event.subject, detail)
    guarded = map(inert, texts) if is_csv else texts
    return (setting, event.run, event.time_ms, event.module, event.event, *guarded, number)

"""What a domain file leaves unsaid about a log: that a column holds people, or that the newest row is first."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from nl2ca.domain.logs import layout
from nl2ca.domain.logs.layout import LogColumn
from nl2ca.domain.schema import Domain
from nl2ca.errors import InputError
from nl2ca.support.ids import id_rank
from nl2ca.support.tables import Table, fold, read_table
from nl2ca.support.tables.folders import FILE

_MOST_CELLS = 5_000_000  # in a larger table, only columns with a telling title are read for this


def with_roles(
    table: Table, source: Any, domain: Domain, roles: dict[str, str], wanted: Sequence[str], sparse: Sequence[str]
) -> tuple[Table, dict[str, str]]:
    """The table with all the columns that have a role, and those columns by role."""
    roles = dict(roles)
    if "participant" in roles and roles["participant"] not in table and FILE in table:
        roles["participant"] = FILE
    rows = np.arange(len(table))
    _refuse_ids_as_variables(table, domain, rows)
    unread = [title for title in table.header if title and fold(title) not in map(fold, wanted)]
    if len(table) * len(unread) > _MOST_CELLS or "participant" in roles:
        unread = [title for title in unread if _may_have_a_role(title, roles)]
    if not unread or not len(table) or ("participant" in roles and "time" in roles):
        return table, roles
    table = read_table(source, [*wanted, *unread], sparse)
    columns = layout.log_columns(table, rows, [*unread, *roles.values()])
    free = [column for column in columns if column.title in unread]
    counters = layout.find_counters(columns)
    taken = {role: next((c for c in columns if c.key == fold(title)), None) for role, title in roles.items()}
    participant = taken.get("participant") if "participant" in roles else layout.find_participant(free, counters)
    if participant and "participant" not in roles and "" not in participant.labels:
        roles["participant"] = participant.title
    if "time" not in roles and (time := _running_backward(counters, participant)):
        roles["time"] = time.title
    return table, roles


def _may_have_a_role(title: str, roles: dict[str, str]) -> bool:
    is_time = layout.COUNTER_TITLE.fullmatch(fold(title)) or layout.CLOCK_TITLE.fullmatch(fold(title))
    is_id = id_rank(title) is not None or fold(title).endswith("id") or title == FILE
    return bool("time" not in roles and is_time) or ("participant" not in roles and is_id)


def _running_backward(counters: list[LogColumn], participant: LogColumn | None) -> LogColumn | None:
    time = layout.find_time(counters, participant)
    return time if time and np.mean(time.steps(participant) < 0) > 0.75 else None


def _refuse_ids_as_variables(table: Table, domain: Domain, rows: np.ndarray) -> None:
    """A variable's values reach every report and export, and people would cross the folds."""
    worded = [name for name, variable in domain.variables.items() if variable.values or id_rank(name) == 0]
    for column in layout.log_columns(table, rows, worded):
        if layout.is_surely_an_id(column):
            advice = f"move it to `columns: {{participant: {column.title}}}`"
            raise InputError(
                table.source, f"it identifies people, so it cannot be a variable; {advice}", f"column {column.title!r}"
            )

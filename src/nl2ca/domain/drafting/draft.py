"""Giving each column of a table its part in a domain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from nl2ca.domain.drafting.attributes import find_attributes
from nl2ca.domain.drafting.contents import MAX_VALUES, describe, words_of
from nl2ca.domain.drafting.outcomes import Sequel, is_named_like_memory, is_named_like_result, is_response_time
from nl2ca.domain.drafting.text import DomainDraft, DraftEntry, write_draft
from nl2ca.domain.logs import layout
from nl2ca.domain.logs.layout import LogColumn
from nl2ca.domain.schema import parse_domain
from nl2ca.errors import InputError
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath
from nl2ca.support.tables import MISSING, Table, fold, read_table, read_times
from nl2ca.support.tables.folders import FILE

if TYPE_CHECKING:
    import pandas as pd

_DECISION = re.compile(r"(?:.*[ _.])?(?:choice|action|decision|response|resp|chosen|keys|move)(?:[ _.]?\d+)?")


def draft_domain(table: "StrPath | pd.DataFrame", decisions: Sequence[str] = ()) -> str:
    """Commented YAML that describes the table. `decisions` names the columns of choices; otherwise they are guessed."""
    data, named = read_table(table), list(one_or_many(decisions))
    if not len(data):
        raise InputError(data.source, "the table has a header but no rows")
    for name in named:
        data.column(name)
    everything = layout.log_columns(data, np.arange(len(data)), data.header)
    chosen = [column for column in everything if column.key in map(fold, named)] or _guess_decisions(data, everything)
    # Instructions and fixation crosses have rows too, which would make every column seem to vary.
    decided = np.any([_filled(column.in_full) for column in chosen], axis=0)
    columns = (
        everything
        if decided.all() or not decided.any()
        else layout.log_columns(data, np.flatnonzero(decided), data.header)
    )
    chosen = [column for column in columns if column.title in {each.title for each in chosen}]
    roles = _Roles.of([column for column in columns if column not in chosen])
    name = Path(data.source).name.partition(".")[0] or "study"
    draft = DomainDraft(name, {column.title: _actions(column) for column in chosen}, not named, roles.titles)
    _place(draft, [c for c in columns if c not in (*chosen, *vars(roles).values()) and c.key != FILE], chosen, roles)
    if not (draft.variables or draft.attributes or draft.outcomes):
        reasons = "".join(f"; {title!r}: {reason}" for title, reason in list(draft.left_out.items())[:5])
        raise InputError(data.source, f"no column is left to describe the situation in which people decided{reasons}")
    parse_domain(text := write_draft(draft), data.source)
    return text


@dataclass(frozen=True)
class _Roles:
    participant: LogColumn | None
    episode: LogColumn | None
    time: LogColumn | None

    @classmethod
    def of(cls, columns: list[LogColumn]) -> "_Roles":
        for column in columns:
            is_named = layout.COUNTER_TITLE.fullmatch(column.key) or column.key in ("t", "time", "timestamp")
            if is_named and all(re.match(r"\d", label) or fold(label) in MISSING for label in column.labels[:50]):
                read_times(column.table, column.title)  # an unreadable time is reported now, not at the build
        counters = layout.find_counters(columns)
        participant = layout.find_participant(columns, counters)
        time = layout.find_time(counters, participant)
        others = [column for column in columns if column not in (participant, time)]
        return cls(participant, layout.find_episode(others, participant, time), time)

    @property
    def titles(self) -> dict[str, str]:
        return {role: column.title for role, column in vars(self).items() if column}

    def sequel(self, decision: LogColumn) -> Sequel:
        series = layout.combined(len(decision.rows), self.participant, self.episode)
        order = np.argsort(series, kind="stable")
        if self.time and layout.distinct(self.participant, self.episode, self.time) > 0.9 * len(series):
            order = np.lexsort((np.asarray(self.time.times), series))
        follows = np.flatnonzero(np.diff(series[order]) == 0)
        return Sequel(decision, order[follows], order[follows + 1])


def _filled(column: LogColumn) -> np.ndarray:
    return np.array([fold(label) not in MISSING or fold(label) == "none" for label in column.labels])[column.codes]


def _guess_decisions(table: Table, columns: list[LogColumn]) -> list[LogColumn]:
    """Those named like one, or else the last column of a few words, or else the last of a few numbers."""
    roles = _Roles.of([column for column in columns if not _DECISION.fullmatch(column.key)])
    free = [c for c in columns if c not in vars(roles).values() and not layout.identifies(c, roles.participant)]
    few = {c: found for c in free if c.key != FILE and (found := describe(c)).values and not found.problem}
    likely = [c for c in few if not (is_named_like_result(c.title) or is_named_like_memory(c.title))] or list(few)
    if not likely:
        raise InputError(table.source, "no column looks like a decision; name it with --decision NAME")
    named = [
        column
        for column in likely
        if _DECISION.fullmatch(column.key)
        and not {"opponent", "opp", "computer", "partner"} & set(words_of(column.title))
    ]
    return named or ([column for column in likely if not few[column].thirds] or likely)[-1:]


def _actions(decision: LogColumn) -> tuple[str, ...]:
    if (found := describe(decision)).problem or not found.values:
        cause = found.problem or f"it has more than {MAX_VALUES} different values; group them into actions first"
        raise InputError(decision.table.source, f"this cannot be a decision: {cause}", f"column {decision.title!r}")
    return found.values


def _place(draft: DomainDraft, columns: list[LogColumn], decisions: list[LogColumn], roles: _Roles) -> None:
    """Make each column an attribute, an outcome or a variable, or say why it is none."""
    for column in columns:
        if layout.identifies(column, roles.participant):
            draft.left_out[column.title] = "it identifies people"
        elif is_response_time(column):
            draft.left_out[column.title] = "a response time is known only after the decision"
        elif column.times is not None and layout.CLOCK_TITLE.fullmatch(column.key):
            draft.left_out[column.title] = "it is a clock"
    columns = [column for column in columns if column.title not in draft.left_out]
    for decision in decisions:
        columns = _place_attributes(draft, columns, decision)
    contents = {column: describe(column) for column in columns}
    draft.left_out |= {column.title: found.problem for column, found in contents.items() if found.problem}
    columns = [column for column in columns if column.title not in draft.left_out]
    sequels = [roles.sequel(decision) for decision in decisions]
    owners = {column: _owner(column, sequels, columns, draft) for column in columns}
    for column, owner in owners.items():
        if total := sequels[0].adds_up(column, [other for other in columns if owners[other] and other is not column]):
            draft.left_out[column.title] = f"it adds up {total.title!r}, that of its own row too"
        elif _restates(column, decisions):
            draft.left_out[column.title] = "it repeats the decision in other words"
        elif owner:
            draft.outcomes[column.title] = DraftEntry(contents[column], owner)
        else:
            moved = is_named_like_result(column.title) and sequels[0].describes_step_before(column)
            draft.variables[column.title] = DraftEntry(
                contents[column], looks_back=moved or is_named_like_memory(column.title)
            )


def _place_attributes(draft: DomainDraft, columns: list[LogColumn], decision: LogColumn) -> list[LogColumn]:
    """Gives the columns that are left."""
    titles = {fold(title) for title in (*decision.table.header, *draft.attributes)}
    for name, each in find_attributes(columns, draft.decisions[decision.title]).items():
        if (found := describe(*each.values())).problem:
            continue
        columns = [column for column in columns if column not in each.values()]
        if is_named_like_result(name) and (name in titles or name in ("outcome", "feedback", "result")):
            reason = "people learn what an option pays only after deciding"
            draft.left_out |= {column.title: reason for column in each.values()}
        else:
            named = {action: column.title for action, column in each.items()}
            draft.attributes[f"{name}_of_option" if name in titles else name] = DraftEntry(found, decision.title, named)
    return columns


def _owner(column: LogColumn, sequels: list[Sequel], columns: list[LogColumn], draft: DomainDraft) -> str | None:
    """The decision whose outcome it is: of several, the last that is written before it."""
    if sequels[0].is_total_before(column, [other for other in columns if other is not column]):
        return None
    header, words = column.table.header, set(words_of(column.title))
    of_the_chosen = bool(words & {"chosen", "unchosen", "selected"}) and not is_named_like_memory(column.title)
    owners = [each.decision.title for each in sequels if of_the_chosen or each.is_outcome(column)]
    before = [title for title in owners if header.index(title) < header.index(column.title)]
    return next(iter(before[::-1] or owners), None)


def _restates(column: LogColumn, decisions: list[LogColumn]) -> bool:
    """As the key that was pressed does. In a small table, that may be chance."""
    return len(column.rows) >= 50 and any(
        len(column.labels) == len(decision.labels) == layout.distinct(column, decision) for decision in decisions
    )

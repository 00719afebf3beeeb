"""Which columns of a log say whose row it is and when, judged by their names and by how they behave."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from nl2ca.errors import InputError
from nl2ca.support.ids import id_rank
from nl2ca.support.tables import MISSING, Table, fold, read_labels, read_times
from nl2ca.support.tables.folders import FILE

_NUMBER = r"(?:[ _.]?(?:id|nr|no|n|num|number|index|idx|count))?"
COUNTER_TITLE = re.compile(rf"(?:trial|step|time ?step|frame|tick|round){_NUMBER}|.+\.this(?:trial)?n")
CLOCK_TITLE = re.compile(
    r"t|(?:utc |local )?(?:date ?)?time(?:stamp|[ _]elapsed)?(?:[ _]\(?m?s\)?)?|date|onset|.+\.st(?:art|opp)ed"
)
EPISODE_TITLE = re.compile(rf"(?:episode|block|session|recording|run|event|game|trip|day|phase){_NUMBER}")
_PERSONAL_TITLE = re.compile(
    r"(?:.*[ _.])?(?:(?:first|last|full|user|sur)?name|e-?mail|ip(?: ?address)?|phone|birth\w*|dob)"
)
# What a platform or a network gives a person: a long code, an address for mail, or an IP address.
_ISSUED = re.compile(
    r"(?=.*\d)(?=.*[a-z])(?:[\da-f-]{16,}|r_\w{10,}|a[a-z\d]{11,20})|\S+@\S+\.\w+|\d{1,3}(?:\.\d{1,3}){3}"
)
_NUMBERED = re.compile(r"(?:p|pp|s|sub|subj|id|vp)[ _-]?\d+|(?=.*\d)(?=.*[a-z])[a-z\d]{6,}|\d{5,}")
_ANY_CODE = re.compile(r"\S*\d\S*")
_ROWS_JUDGED = 50_000
_DESIGN_TITLE = re.compile(r"cond|group|type|level|difficulty|stim|task|scenario|treatment|mode|version|order")
_PERSON_TITLE = re.compile(r"who|name|code|alias|initials")
_PLAIN_WORD = re.compile(r"[a-z_ -]+")
_MOSTLY = 0.9


@dataclass(frozen=True, eq=False)
class LogColumn:
    table: Table
    title: str
    rows: np.ndarray  # those by which its behavior is judged
    all_rows: np.ndarray

    @cached_property
    def in_full(self) -> "LogColumn":
        return self if len(self.rows) == len(self.all_rows) else replace(self, rows=self.all_rows)

    @cached_property
    def key(self) -> str:
        return fold(self.title)

    @cached_property
    def _excerpt(self) -> Table:
        cells = {0: self.table.column(self.title).take(self.rows)}
        return replace(self.table, header=(self.title,), columns=cells, length=len(self.rows))

    @cached_property
    def _encoded(self) -> tuple[np.ndarray, list[str]]:
        codes, labels = read_labels(self._excerpt, self.title)
        first: dict[str, tuple[int, str]] = {}
        merged = [first.setdefault(label.casefold(), (len(first), label))[0] for label in labels]
        return np.array(merged, int)[codes], [label for _, label in first.values()]

    @property
    def codes(self) -> np.ndarray:
        return self._encoded[0]

    @property
    def labels(self) -> list[str]:
        return self._encoded[1]

    @cached_property
    def times(self) -> np.ndarray | None:
        """Its numbers, or its dates as seconds; None if it holds words."""
        with suppress(InputError):
            times = read_times(self._excerpt, self.title)
            return None if np.isnan(times).all() else times
        return None

    @cached_property
    def is_whole(self) -> bool:
        return self.times is not None and not np.nansum(self.times % 1)

    def looks(self, form: re.Pattern[str]) -> bool:
        sample = [key for key in map(fold, self.labels[:200]) if key not in MISSING]
        return len(sample) > 0 and sum(bool(form.fullmatch(key)) for key in sample) >= _MOSTLY * len(sample)

    def steps(self, *groups: "LogColumn | None") -> np.ndarray:
        """From each row to the next of the same group, in the file's order."""
        series = combined(len(self.rows), *groups)
        order = np.argsort(series, kind="stable")
        steps = np.zeros(0) if self.times is None else np.diff(self.times[order])[np.diff(series[order]) == 0]
        return steps[~np.isnan(steps)]


def log_columns(table: Table, rows: np.ndarray, titles: Sequence[str]) -> list[LogColumn]:
    columns = []
    for title in {fold(title): title for title in titles if title and title in table}.values():
        with suppress(InputError):  # it holds lists, or two have this name
            column = LogColumn(table, title, rows[:_ROWS_JUDGED], rows)
            columns += [column] if column.labels else []
    return columns


def combined(length: int, *columns: LogColumn | None) -> np.ndarray:
    """A code for each combination of the columns' values."""
    codes = np.zeros(length, np.int64)
    for column in filter(None, columns):
        codes = np.unique(codes * len(column.labels) + column.codes, return_inverse=True)[1]
    return codes


def distinct(*columns: LogColumn | None) -> int:
    given = list(filter(None, columns))
    return int(combined(len(given[0].rows), *given).max(initial=-1)) + 1 if given else 1


def find_participant(columns: list[LogColumn], counters: list[LogColumn]) -> LogColumn | None:
    """`counters` are the columns that may number a person's rows."""
    several = [column for column in columns if len(column.labels) > 1 and column.key != FILE]
    named = sorted((c for c in columns if id_rank(c.title) is not None), key=lambda c: id_rank(c.title) or 0)
    files = [column for column in columns if column.key == FILE and column.table.files > 1]
    unnamed = [c for c in several if not (EPISODE_TITLE.fullmatch(c.key) or COUNTER_TITLE.fullmatch(c.key))]
    found = [
        *(column for column in named if column in several and not _numbers_rows(column)),
        *(column for column in unnamed if column.looks(_ISSUED) and len(column.labels) <= len(column.rows) / 2),
        *files,
        *sorted((c for c in unnamed if _parts_people(c, counters)), key=lambda column: not column.key.endswith("id")),
        *named,
    ]
    return found[0] if found else None


def identifies(column: LogColumn, participant: LogColumn | None) -> bool:
    """Whether the column would give people away, beside the one that is taken as their id."""
    if column.looks(_ISSUED) or id_rank(column.title) is not None:
        return True
    if participant is None:
        return len(column.labels) == len(column.rows) > 9 and (column.looks(_NUMBERED) and column.times is None)
    people = len(participant.labels)
    belongs_to_one = distinct(column, participant) == len(column.labels)
    is_constant = distinct(column, participant) == people
    if people < 2 or not (belongs_to_one or (is_constant and len(column.labels) > 0.8 * people)):
        return False
    if len(column.labels) > 5 * people:  # a measurement that never repeats
        return False
    named = _PERSONAL_TITLE.fullmatch(column.key) or column.key.endswith("id")
    return bool(named) or column.looks(_NUMBERED) or (column.times is None and people > 3)


def is_surely_an_id(column: LogColumn) -> bool:
    """Strictly enough to overrule a domain file."""
    return len(column.labels) > 1 and (
        column.looks(_ISSUED) or (id_rank(column.title) == 0 and column.looks(_ANY_CODE))
    )


def find_counters(columns: list[LogColumn]) -> list[LogColumn]:
    """Those named like a trial number first, then clocks, then any other that mostly counts up by one."""
    timed = [column for column in columns if column.times is not None and len(column.labels) > 1]
    counting = [c for c in timed if c.is_whole and len(c.labels) > 4 and _share(c.steps() == 1) > 0.7]
    named = [c for form in (COUNTER_TITLE, CLOCK_TITLE) for c in timed if form.fullmatch(c.key)]
    named.sort(key=lambda column: not column.key.endswith(".thisn"))  # PsychoPy's count through all repetitions
    return list(dict.fromkeys([*named, *(column for column in counting if id_rank(column.title) is None)]))


def find_time(counters: list[LogColumn], participant: LogColumn | None) -> LogColumn | None:
    usable = [
        c
        for c in counters
        if c is not participant and c.steps(participant).any() and is_clock(c.steps(participant), c.times)
    ]
    finest = [column for column in usable if _share(column.steps(participant) != 0) > 0.5]
    return next(iter(finest or usable), None)


def is_clock(steps: np.ndarray, times: np.ndarray | None) -> bool:
    """Whether times run one way, or are evenly spaced in shuffled rows. Response times do neither."""
    moving = steps[steps != 0]
    if times is None or len(moving) < 12 or not 0.25 < _share(moving < 0) < 0.75:
        return True
    values, counts = np.unique(times[~np.isnan(times)], return_counts=True)
    spacing = np.diff(values)
    even = _share(np.isclose(spacing, np.median(spacing), rtol=0.1)) > _MOSTLY
    return even and counts[: len(counts) // 10 + 1].mean() >= 0.5 * np.median(counts)  # a short response time is rare


def find_episode(columns: list[LogColumn], participant: LogColumn | None, time: LogColumn | None) -> LogColumn | None:
    """The column at whose changes the time starts again, or else one that is named so and changes seldom."""
    rows, people = len(columns[0].rows) if columns else 0, distinct(participant)
    lasting = [column for column in columns if people < distinct(participant, column) <= rows / 2]
    lasting.sort(key=lambda column: (not EPISODE_TITLE.fullmatch(column.key), distinct(participant, column)))
    if time and distinct(participant, time) < _MOSTLY * rows:
        explaining = (column for column in lasting if distinct(participant, column, time) > 0.99 * rows)
        if found := next(explaining, None):
            return found
    named = (
        c for c in lasting if EPISODE_TITLE.fullmatch(c.key) and _runs(c, participant) <= 1.1 * distinct(participant, c)
    )
    return next(named, None)


def _parts_people(column: LogColumn, counters: list[LogColumn]) -> bool:
    """Whether each value has a series of rows of its own, as a person has, and a condition or a stimulus has not."""
    values, rows = len(column.labels), len(column.rows)
    if values > rows / 2 or (column.times is not None and not column.is_whole) or column in counters:
        return False
    like_id = column.key.endswith("id") or column.looks(_NUMBERED)
    few_words = values <= 8 and all(map(_PLAIN_WORD.fullmatch, column.labels))
    if not (like_id or _PERSON_TITLE.search(column.key)) and (few_words or _DESIGN_TITLE.search(column.key)):
        return False  # the blocks of a design
    in_one_piece = _runs(column, None) == values
    for counter in counters:
        starts_again = distinct(counter) * min(values, 2) < 1.3 * rows and (
            in_one_piece or distinct(counter) * values < 2 * rows
        )
        one_each = distinct(column, counter) > 0.98 * rows
        if starts_again and one_each and (like_id or values > 2):
            return True
    return in_one_piece and rows >= 5 * values and (like_id or (column.times is None and values > 4))


def _numbers_rows(column: LogColumn) -> bool:
    return len(column.labels) == len(column.rows) and (id_rank(column.title) or 0) > 1


def _runs(column: LogColumn, within: LogColumn | None) -> int:
    order = np.argsort(combined(len(column.rows), within), kind="stable")
    return 1 + int(np.count_nonzero(np.diff(combined(len(column.rows), within, column)[order])))


def _share(marked: np.ndarray) -> float:
    return float(marked.mean()) if len(marked) else 0.0

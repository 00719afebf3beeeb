"""Which columns a person learned only after deciding. As variables, they would give the decision away."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nl2ca.domain.drafting.contents import words_of
from nl2ca.domain.logs.layout import LogColumn, distinct
from nl2ca.support.tables import MISSING, fold

_RESULTS = set(
    "reward rewarded outcome payoff payout points win wins won loss lost lose feedback fb correct corr accuracy acc "
    "score gain earned earnings result success hit reinforcement profit".split()
)
_EARLIER = {"last", "prev", "previous", "prior", "lag", "past"}
_KNOWN_BEFORE = {
    *_EARLIER,
    *"before far total cum cumulative running best max min mean avg average offer offered possible potential".split(),
    *"prob probability p chance expected magnitude amount stake sure safe risky goal target needed left".split(),
}
_RESPONSE_TIME = re.compile(
    r"(?:.* )?(?:rt|(?:reaction|response|decision|choice) ?times?|latency)(?: .*)?|time(?: m?s)?"
)
_RELATIVE_ACTIONS = {"stay", "switch", "repeat", "shift"}
_BINS = 3


def is_named_like_result(title: str) -> bool:
    words = set(words_of(title))
    return bool(words & _RESULTS) and not words & _KNOWN_BEFORE


def is_named_like_memory(title: str) -> bool:
    return bool(set(words_of(title)) & _EARLIER)


def is_response_time(column: LogColumn) -> bool:
    return column.times is not None and bool(_RESPONSE_TIME.fullmatch(" ".join(words_of(column.title))))


@dataclass(frozen=True)
class Sequel:
    """A decision's choices, and the pairs of rows in which one follows the other."""

    decision: LogColumn
    earlier: np.ndarray
    later: np.ndarray

    @cached_property
    def _comes_after(self) -> set[str]:
        header = self.decision.table.header
        return set(header[header.index(self.decision.title) + 1 :])

    def is_outcome(self, column: LogColumn) -> bool:
        if is_named_like_result(column.title):
            return not self.describes_step_before(column)
        if is_named_like_memory(column.title):
            return False
        written_after = column.title in self._comes_after
        if distinct(column, self.decision) == len(column.labels) < len(column.rows) / 5:
            return written_after  # one of the two fixes the other, and only their order can say which
        own, following = self._ties(column)
        if following > 2 * own and not self._lasts(column):
            return True
        return self._is_fixed_by_an_action(column) or (
            written_after and following > 0.2 * own and not self._lasts(column)
        )

    def describes_step_before(self, column: LogColumn) -> bool:
        """As in a table of `won` and `stay`, where someone has already moved each result to the next row."""
        if column.title in self._comes_after or _RELATIVE_ACTIONS.isdisjoint(map(fold, self.decision.labels)):
            return False
        own, following = self._ties(column)
        return own > 2 * following

    def adds_up(self, column: LogColumn, outcomes: Sequence[LogColumn]) -> LogColumn | None:
        """The outcome whose running total it is, if that includes the row's own."""
        if column.times is None or not len(self.later):
            return None
        growth = column.times[self.later] - column.times[self.earlier]
        matching = (
            o for o in outcomes if o.times is not None and np.isclose(growth, o.times[self.later]).mean() > 0.95
        )
        return next(matching, None) if growth.any() else None

    def is_total_before(self, column: LogColumn, others: Sequence[LogColumn]) -> bool:
        """Whether it is a running total that leaves the row's own result out."""
        if column.times is None or not len(self.later):
            return False
        growth = column.times[self.later] - column.times[self.earlier]
        return growth.any() and any(
            other.times is not None and np.isclose(growth, other.times[self.earlier]).mean() > 0.95 for other in others
        )

    def _ties(self, column: LogColumn) -> tuple[float, float]:
        """How much the column tells about the choice in its own row, and about the next choice."""
        choices, values = self.decision.codes, _binned(column)
        before, now = choices[self.earlier], choices[self.later]
        old, new = values[self.earlier], values[self.later]
        return _dependence(new, now, before, old), _dependence(old, now, before, new)

    def _lasts(self, column: LogColumn) -> bool:
        """Whether it carries over from row to row, as a state does, whatever is chosen."""
        choices, values = self.decision.codes, _binned(column)
        return _dependence(values[self.earlier], values[self.later], choices[self.earlier], choices[self.later]) > 0.2

    def _is_fixed_by_an_action(self, column: LogColumn) -> bool:
        """Passing always pays 0, whereas a situation varies whatever is chosen."""
        counts = np.bincount(self.decision.codes)
        kinds = [np.unique(column.codes[self.decision.codes == action]) for action in np.flatnonzero(counts >= 20)]
        fixed = [column.labels[each[0]] for each in kinds if len(each) == 1]
        return column.times is not None and len(column.labels) > 4 and any(fold(each) not in MISSING for each in fixed)


def _binned(column: LogColumn) -> np.ndarray:
    if column.times is None or len(column.labels) <= _BINS + 1:
        return column.codes
    cuts = np.nanquantile(column.times, np.arange(1, _BINS) / _BINS)
    ranks = np.searchsorted(cuts, column.times, "left") + np.searchsorted(cuts, column.times, "right")
    return np.where(np.isnan(column.times), 2 * _BINS, ranks)  # a value that many share has a bin of its own


def _dependence(first: np.ndarray, second: np.ndarray, *given: np.ndarray) -> float:
    """Conditional mutual information in nats, less what chance gives; 0 unless it is well above that."""
    if not len(first):
        return 0.0

    def entropy_and_cells(*parts: np.ndarray) -> np.ndarray:
        codes = np.ravel_multi_index(parts, [part.max() + 1 for part in parts])
        shares = np.unique(codes, return_counts=True)[1] / len(codes)
        return np.array([-(shares * np.log(shares)).sum(), len(shares)])

    information, cells = (
        entropy_and_cells(first, *given)
        + entropy_and_cells(second, *given)
        - entropy_and_cells(first, second, *given)
        - entropy_and_cells(*given)
    )
    freedom = max(-cells, 1)
    excess = 2 * len(first) * information - freedom  # the G statistic, whose mean is its degrees of freedom
    return float(excess / (2 * len(first))) if excess > 4 * np.sqrt(2 * freedom) + 0.3 * freedom + 5 else 0.0

"""Rows arranged so that what they share is computed once.

Rows have the same context when the same rules can match them, and the same utilities apply. With preferences, each
row is a context of its own. Rows of one context are packed in blocks of equal size, and blocks in batches that fit the
processor's cache.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from nl2ca.agent.choosing.matching import Patterns, values_of
from nl2ca.agent.choosing.perception import Grid, Sense, jointly, logistic, shares
from nl2ca.domain.behavior import Behavior

_BATCH_NUMBERS = 400_000
_MAX_BLOCK, _MOST_KEPT_ROWS = 256, 50_000


@dataclass(frozen=True)
class Perceived:
    """The probability of each cell of a grid, as the product of two halves. All are [block, ..., row]."""

    below: list[np.ndarray]  # for each sense
    shares: list[np.ndarray]
    left: np.ndarray
    right: np.ndarray

    def against(self, table: np.ndarray) -> np.ndarray:
        """[block, cell] as [block, left, right]"""
        return table.reshape(len(table), self.left.shape[1], -1)

    def mean(self, table: np.ndarray) -> np.ndarray:
        """From a value for each [block, cell] to its mean for each [block, row]."""
        return (self.left * (self.against(table) @ self.right)).sum(1)


@dataclass(frozen=True)
class Batch:
    matched: np.ndarray  # [rule, context], leaving aside what is perceived with noise
    owner: np.ndarray  # of each context
    context: np.ndarray  # of each block
    label: np.ndarray  # of each block
    values: list[np.ndarray]  # for each sense, [block, row]
    counts: np.ndarray  # [block, row]: 0 for padding, and more than 1 where rows are alike in everything
    rows: np.ndarray  # of the table
    places: np.ndarray  # of those rows in the flattened blocks
    leanings: np.ndarray | None  # [preference, action, context]
    small_table: bool

    _latest: list[tuple[tuple[Sense, ...], Perceived]] = field(default_factory=list, repr=False)

    def perceive(self, grid: Grid) -> Perceived:
        """The latest result is kept, since thresholds and noise often stay while utilities move."""
        if not self.small_table:
            return self._perceive(grid)
        if not self._latest or self._latest[0][0] is not grid.senses:
            self._latest[:] = [(grid.senses, self._perceive(grid))]
        return self._latest[0][1]

    def _perceive(self, grid: Grid) -> Perceived:
        below = [logistic(sense.distances(values)) for sense, values in zip(grid.senses, self.values, strict=True)]
        parts = [shares(part) for part in below]
        left, right = (jointly(parts[half], *self.counts.shape) for half in grid.halves)
        return Perceived(below, parts, left, right)


def batches(
    patterns: Patterns,
    grid: Grid,
    behavior: Behavior,
    labels: np.ndarray,
    owners: np.ndarray | None = None,
    leanings: np.ndarray | None = None,
) -> Iterator[Batch]:
    """Rows with different `labels` or `owners` share no block. A label of -1 leaves a row out."""
    rows = np.flatnonzero(labels >= 0)
    if not len(rows):
        return
    owners = np.zeros(len(labels), np.int64) if owners is None else owners.astype(np.int64)
    contexts = owners[rows] * len(behavior) + (patterns.of_row[rows] if leanings is None else rows)
    order = np.argsort(keys := contexts * (int(labels.max()) + 1) + labels[rows], kind="stable")
    rows, contexts = rows[order], np.cumsum(_starts(contexts[order])) - 1
    size, places = _pack(_starts(keys[order]), alike=not grid.senses)
    firsts = np.flatnonzero(_starts(places // size))
    values = [np.nan_to_num(values_of(s.variable, s.lag, grid.domain, behavior)) for s in grid.senses]
    per_context = (3 * grid.cells + patterns.matched.shape[1]) * (contexts[-1] + 1) / len(firsts)
    step = max(1, int(_BATCH_NUMBERS / (per_context + grid.cells + 4 * size * np.sqrt(grid.cells))))
    for start in range(0, len(firsts), step):
        heads = firsts[start : start + step]
        part = slice(heads[0], firsts[start + step] if start + step < len(firsts) else None)
        local, examples = places[part] - start * size, rows[heads[_starts(contexts[heads])]]
        yield Batch(
            matched=patterns.matched[patterns.of_row[examples]].T,
            owner=owners[examples],
            context=contexts[heads] - contexts[heads[0]],
            label=labels[rows[heads]],
            values=[np.bincount(local, v[rows[part]], len(heads) * size).reshape(-1, size) for v in values],
            counts=np.bincount(local, minlength=len(heads) * size).reshape(-1, size),
            rows=rows[part],
            places=local,
            small_table=len(rows) <= _MOST_KEPT_ROWS,
            leanings=None if leanings is None else leanings.take(examples, axis=2),
        )


def _starts(ordered: np.ndarray) -> np.ndarray:
    return np.r_[True, ordered[1:] != ordered[:-1]]


def _pack(starts: np.ndarray, alike: bool) -> tuple[int, np.ndarray]:
    """The size of a block, and each row's place, such that each group starts a new block."""
    group = np.cumsum(starts) - 1
    if alike:
        return 1, group
    lengths = np.bincount(group)
    size = int(np.clip(lengths.mean() / 2, 1, _MAX_BLOCK))
    padding = np.r_[0, np.cumsum(-lengths % size)]
    return size, np.arange(len(group)) + padding[group]

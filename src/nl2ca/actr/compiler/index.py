"""The index that finds the matching productions without trying each.

For each slot that productions compare with constants, those constants cut the values into classes: each constant,
and each gap above one. A class has a mask with a bit for every production that it lets through, and so has each
status of a buffer. The candidates are the AND of one mask for each slot and each buffer.
"""

import math
from collections import defaultdict

import numpy as np

from nl2ca.actr.kernel import layout as k

_STATUS = np.arange(k.STATUSES)
_HOLDS_SOMETHING = _STATUS & (k.FULL | k.FAILURE) > 0
QUERIES = {
    "buffer": {
        "full": _STATUS & k.FULL > 0,
        "empty": ~_HOLDS_SOMETHING,
        "failure": _STATUS & k.FAILURE > 0,
        "requested": _HOLDS_SOMETHING & (_STATUS & k.REQUESTED > 0),
        "unrequested": _HOLDS_SOMETHING & (_STATUS & k.REQUESTED == 0),
    },
    "state": {"free": _STATUS & k.BUSY == 0, "busy": _STATUS & k.BUSY > 0, "error": _STATUS & k.ERROR > 0},
}


class Index:
    def __init__(self, productions: int, buffers: int) -> None:
        self._everyone = np.zeros(max(1, math.ceil(productions / 64)), k.BITS)
        for word in range(len(self._everyone)):
            self._everyone[word] = 2 ** min(64, productions - 64 * word) - 1
        self._statuses = np.tile(self._everyone, (buffers * k.STATUSES, 1))
        self._tests: dict[tuple[int, int], list[tuple[int, int, float]]] = defaultdict(list)

    def require_status(self, production: int, buffer: int, passing: np.ndarray) -> None:
        word, bit = _place(production)
        self._statuses[buffer * k.STATUSES + np.flatnonzero(~passing), word] &= ~bit

    def require_value(self, production: int, buffer: int, column: int, op: int, constant: float) -> None:
        self._tests[buffer, column].append((production, op, constant))

    def tables(self) -> dict[str, np.ndarray]:
        keys, masks = k.table("keys", len(self._tests)), [self._statuses]
        breaks: list[float] = []
        for key, ((buffer, column), tests) in zip(keys, self._tests.items(), strict=True):
            cuts = np.unique([-math.inf, k.NIL, *(constant for _, _, constant in tests)])
            key["buffer"], key["column"], key["last_value"] = buffer, column, math.nan
            key["first"], key["end"] = len(breaks), len(breaks) + len(cuts)
            key["masks"] = len(self._statuses) + 2 * len(breaks)
            breaks += cuts.tolist()
            masks.append(self._everyone & ~self._excluded(cuts.tolist(), tests))
        return {"keys": keys, "breaks": np.array(breaks), "masks": np.vstack(masks)}

    def _excluded(self, cuts: list[float], tests: list[tuple[int, int, float]]) -> np.ndarray:
        """For each class, the productions that fail. Tests only mark their ends, which are then swept outward."""
        classes = {cut: 2 * number for number, cut in enumerate(cuts)}
        below, above, only = np.zeros((3, 2 * len(cuts), len(self._everyone)), k.BITS)
        for production, op, constant in tests:
            (word, bit), at = _place(production), classes[constant]
            if op == k.NE:
                only[at, word] |= bit
                continue
            if op in (k.EQ, k.GE, k.GT):
                below[at - (op != k.GT), word] |= bit
            above[classes[k.NIL] if op in (k.GE, k.GT) else at + (op != k.LT), word] |= bit
        only |= np.bitwise_or.accumulate(below[::-1], out=below[::-1])[::-1]
        only |= np.bitwise_or.accumulate(above, out=above)
        return only


def _place(production: int) -> tuple[int, np.uint64]:
    return production // 64, np.uint64(1 << production % 64)

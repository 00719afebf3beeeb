"""The hidden Markov chain over strategies: which one each row came from, given all of its person's choices."""

import numba
import numpy as np


@numba.njit(cache=True, nogil=True, error_model="numpy")
def forward_backward(
    chances: np.ndarray, moments: np.ndarray, keeps: np.ndarray, shares: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """`chances` of each row's choice are [row, strategy]; `keeps` and `shares` are [moment, strategy].

    Gives each choice's probability after the earlier ones, each row's belief, and the slopes of the log likelihood for
    `keeps` and for `shares`.
    """
    rows, count = chances.shape
    beliefs, totals = np.empty((rows, count), np.float32), np.empty(rows, np.float32)
    leaving, now = np.empty(rows, np.float32), np.full(count, 1 / count, np.float32)
    for row in range(rows):
        keep, share, left, total = keeps[moments[row]], shares[moments[row]], np.float32(0), np.float32(0)
        for k in range(count):
            left += now[k] * (1 - keep[k])
        for k in range(count):
            now[k] = (now[k] * keep[k] + left * share[k]) * chances[row, k]
            total += now[k]
        for k in range(count):
            now[k] /= total
            beliefs[row, k] = now[k]
        leaving[row], totals[row] = left, total
    by_keep, by_share, later = np.zeros(keeps.shape), np.zeros(shares.shape), np.ones(count, np.float32)
    for row in range(rows - 1, -1, -1):
        moment, drawn = moments[row], np.float32(0)
        for k in range(count):
            beliefs[row, k] *= later[k]
            later[k] *= chances[row, k] / totals[row]
            drawn += shares[moment, k] * later[k]
            by_share[moment, k] += leaving[row] * later[k]
        for k in range(count):
            by_keep[moment, k] += beliefs[max(row - 1, 0), k] * (later[k] - drawn)
            later[k] = keeps[moment, k] * later[k] + (1 - keeps[moment, k]) * drawn
    return totals, beliefs, by_keep, by_share

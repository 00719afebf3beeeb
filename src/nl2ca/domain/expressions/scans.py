"""Running quantities down the rows of a table. Arrays are [action, row], and `fresh` marks each episode's start."""

import numba
import numpy as np


@numba.njit(cache=True, nogil=True)
def carry(keep: np.ndarray, add: np.ndarray, start: float, fresh: np.ndarray) -> np.ndarray:
    result = np.empty(keep.shape)
    for action in range(len(keep)):
        state = start
        for row in range(len(fresh)):
            if fresh[row]:
                state = start
            result[action, row] = state
            if keep[action, row] == 0:
                state = add[action, row]
            elif not np.isnan(keep[action, row]):
                state = keep[action, row] * state + add[action, row]
    return result


@numba.njit(cache=True, nogil=True)
def peak(values: np.ndarray, fresh: np.ndarray) -> np.ndarray:
    result = np.empty(values.shape)
    for action in range(len(values)):
        state = np.nan
        for row in range(len(fresh)):
            if fresh[row]:
                state = np.nan
            result[action, row] = state
            state = np.fmax(state, values[action, row])
    return result

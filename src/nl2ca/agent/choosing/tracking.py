"""Following people through their rows: a belief about each one's strategy and own offsets, updated by each choice.

The strategy is a hidden Markov chain. The offsets have a normal belief, which one Newton step moves after each choice.
The last offset is the log of a factor on all of the person's utilities. A row's prediction is made before its choice
is read.
"""

import math

import numba
import numpy as np

from nl2ca.agent.people import NEW_PERSON
from nl2ca.domain.expressions.evaluator import next_strategy

_compiled = numba.njit(cache=True, nogil=True, error_model="numpy")  # no fastmath, so that every run gives the same
_inlined = numba.njit(inline="always")
_RAREST = -8.0  # log probabilities below this say no more about how consistent someone is


@_compiled
def track(
    logs: np.ndarray,  # [row, action, strategy]: log probabilities
    effects: np.ndarray,  # [row, action, offset]: on the log odds, for each unit of an offset
    chosen: np.ndarray,
    moments: np.ndarray,  # for each row: a next step, a new episode or a new person
    transitions: np.ndarray,
    first: np.ndarray,  # [person, strategy]: the belief at their first row
    variances: np.ndarray,  # of the offsets, and then of the log factor
    lasting: float,
    adapt: bool,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """[row, action]: probabilities. [row, strategy]: the belief before the choice. [person, offset]: at their end."""
    rows, actions, strategies = logs.shape
    size, person, seen = len(variances), -1, False
    predicted, beliefs, ends = np.zeros((rows, actions)), np.zeros((rows, strategies)), np.zeros((len(first), size - 1))
    belief, mean, covariance = np.zeros(strategies), np.zeros(size), np.zeros((size, size))
    x, chances, work = np.zeros((actions, size)), np.zeros((actions, strategies)), np.zeros((3, size))
    shifts, personal = np.zeros(actions), adapt and variances.sum() > 0
    for row in range(rows):
        prior = beliefs[row]
        if moments[row] == NEW_PERSON:
            person, seen = person + 1, False
            mean[:] = 0
            _drift(mean, covariance, variances, 0.0)
        elif personal and lasting < 1:
            _drift(mean, covariance, variances, lasting)
        for after in range(strategies):
            for before in range(strategies):
                prior[after] += belief[before] * transitions[moments[row], before, after]
            prior[after] = first[person, after] if moments[row] == NEW_PERSON else prior[after]
        factor = math.exp(min(mean[-1], 3.0))
        for action in range(actions):
            shifts[action] = x[action, -1] = 0
            for offset in range(size - 1):
                x[action, offset] = effects[row, action, offset]
                shifts[action] += x[action, offset] * mean[offset]
            for strategy in range(strategies):
                x[action, -1] += prior[strategy] * max(logs[row, action, strategy], _RAREST) * factor
        doubt = _doubt(x, covariance, work) if personal and seen else 1.0
        for strategy in range(strategies):
            highest, total = -1e300, 0.0
            for action in range(actions):
                chances[action, strategy] = (logs[row, action, strategy] * factor + shifts[action]) / doubt
                highest = max(highest, chances[action, strategy])
            for action in range(actions):
                chances[action, strategy] = math.exp(max(chances[action, strategy] - highest, -600.0))
                total += chances[action, strategy]
            for action in range(actions):
                chances[action, strategy] /= total
                predicted[row, action] += prior[strategy] * chances[action, strategy]
        told = adapt and chosen[row] >= 0
        for strategy in range(strategies):
            belief[strategy] = prior[strategy] * (
                chances[chosen[row], strategy] / predicted[row, chosen[row]] if told else 1
            )
        if told and personal:
            seen = True
            _learn(x, chances, belief, chosen[row], mean, covariance, shifts, work)
            for offset in range(size - 1):
                ends[person, offset] = mean[offset]
    return predicted, beliefs, ends


@_inlined
def _drift(mean: np.ndarray, covariance: np.ndarray, variances: np.ndarray, lasting: float) -> None:
    for i in range(len(mean)):
        mean[i] *= lasting
        for j in range(len(mean)):
            covariance[i, j] *= lasting**2
        covariance[i, i] += (1 - lasting**2) * variances[i]


@_inlined
def _doubt(x: np.ndarray, covariance: np.ndarray, work: np.ndarray) -> float:
    """What log odds are divided by, to stand for their mean over the belief (MacKay's approximation)."""
    variance = 0.0
    for action in range(1, len(x)):
        for i in range(len(covariance)):
            work[0, i] = x[action, i] - x[action - 1, i]
        variance += _times(covariance, work[0], work[1])
    return math.sqrt(1 + math.pi / 8 * max(variance, 0.0) / max(len(x) - 1, 1))


@_inlined
def _learn(
    x: np.ndarray,
    chances: np.ndarray,
    belief: np.ndarray,
    chosen: int,
    mean: np.ndarray,
    covariance: np.ndarray,
    expected: np.ndarray,
    work: np.ndarray,
) -> None:
    usual, apart, moved = work[0], work[1], work[2]
    within, overall = 1.0, 1.0  # how unsure the choice is inside a strategy, and over all of them
    usual[:] = 0
    for action in range(len(x)):
        expected[action] = 0
        for strategy in range(len(belief)):
            expected[action] += belief[strategy] * chances[action, strategy]
            within -= belief[strategy] * chances[action, strategy] ** 2
        overall -= expected[action] ** 2
        for i in range(len(mean)):
            usual[i] += expected[action] * x[action, i]
    for action in range(len(x)):
        weight = expected[action] * max(within, 0.0) / max(overall, 1e-9)
        for i in range(len(mean)):
            apart[i] = x[action, i] - usual[i]
        step = weight / (1 + weight * _times(covariance, apart, moved))
        for i in range(len(mean)):
            for j in range(len(mean)):
                covariance[i, j] -= step * moved[i] * moved[j]
    for i in range(len(mean)):
        apart[i] = x[chosen, i] - usual[i]
    _times(covariance, apart, moved)
    for i in range(len(mean)):
        mean[i] += moved[i]


@_inlined
def _times(matrix: np.ndarray, vector: np.ndarray, result: np.ndarray) -> float:
    """The matrix is symmetric. Puts their product in `result`, and gives its product with the vector."""
    for i in range(len(vector)):
        result[i] = 0
    for j in range(len(vector)):
        if vector[j]:  # most rules do not match
            for i in range(len(vector)):
                result[i] += matrix[j, i] * vector[j]
    total = 0.0
    for i in range(len(vector)):
        total += result[i] * vector[i]
    return total


_next_strategy = numba.njit(next_strategy)


@_compiled
def draw_strategies(moments: np.ndarray, transitions: np.ndarray, chances: np.ndarray) -> np.ndarray:
    """[row, run]: the strategies of people who are drawn at random, given a chance from 0 to 1 for each."""
    drawn = np.zeros(chances.shape, np.int32)
    for row in range(len(moments)):
        for run in range(chances.shape[1]):
            drawn[row, run] = _next_strategy(transitions[moments[row]], drawn[row - 1, run], chances[row, run])
    return drawn

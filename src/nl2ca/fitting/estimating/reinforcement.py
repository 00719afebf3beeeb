"""The paper's cognitive reinforcement learning: equations 1 to 3, with the parameters of its Table 2."""

import numba
import numpy as np

from nl2ca.agent.choosing.matching import Patterns
from nl2ca.agent.choosing.odds import Choice
from nl2ca.agent.rules import DECAY, LEARNING_RATE, SIGMA

REWARD, NO_REWARD = 10.0, 0.0
FIRING_SECONDS = 0.05  # ACT-R's time from selecting a rule to its action, which the reward follows at once


def reinforce(
    choice: Choice, patterns: Patterns, chosen: np.ndarray, start: np.ndarray, free: np.ndarray, passes: int, seed: int
) -> list[np.ndarray]:
    """The utilities after each pass over the rows. `chosen` is the person's action, or -1 to leave a row out."""
    random, utilities, steps = np.random.default_rng(seed), start.copy(), []
    which_pattern, rules = np.nonzero(patterns.matched)
    firsts = np.searchsorted(which_pattern, np.arange(len(patterns.matched) + 1))
    actions, forbids = choice.action.astype(np.int64), choice.forbids
    rows, chosen = patterns.of_row[chosen >= 0], chosen[chosen >= 0].astype(np.int64)
    for _ in range(passes):
        _one_pass(utilities, free, actions, forbids, firsts, rules, rows, chosen, random.random(len(rows)))
        steps.append(utilities.copy())
    return steps


@numba.njit(cache=True)
def _one_pass(
    utilities: np.ndarray,
    free: np.ndarray,
    actions: np.ndarray,
    forbids: np.ndarray,
    firsts: np.ndarray,
    rules: np.ndarray,
    rows: np.ndarray,
    chosen: np.ndarray,
    draws: np.ndarray,
) -> None:
    weights = np.exp(utilities / SIGMA)
    odds = np.zeros(len(utilities))
    for step in range(len(rows)):
        matching = rules[firsts[rows[step]] : firsts[rows[step] + 1]]
        for rule in matching:
            odds[rule] = 0.0 if forbids[rule] else weights[rule]
        for never in matching:
            if forbids[never]:
                for rule in matching:
                    if actions[rule] == actions[never]:
                        odds[rule] /= 1 + weights[never]
        left = odds[matching].sum() * draws[step]
        for rule in matching:
            fires = 0 <= left < odds[rule]
            left -= odds[rule]
            # The paper has no `never` rules. Here one takes part whenever it matches, and is right if it was kept.
            if free[rule] and (fires or forbids[rule]):
                reward = REWARD if (actions[rule] == chosen[step]) != forbids[rule] else NO_REWARD
                utilities[rule] += LEARNING_RATE * (reward - DECAY * FIRING_SECONDS - utilities[rule])
                weights[rule] = np.exp(utilities[rule] / SIGMA)

"""Utilities by maximum likelihood."""

import numpy as np
from scipy import optimize, sparse, special

from nl2ca.agent.choice import Choice
from nl2ca.agent.rules import SIGMA
from nl2ca.agent.rules_file import MAX_UTILITY

# Only differences between utilities matter, and a rule that is always right would grow without end.
# A wide normal prior settles both.
PRIOR_SD = 3 * SIGMA


def maximize_likelihood(
    choice: Choice, matched: np.ndarray, counts: np.ndarray, start: np.ndarray, free: np.ndarray
) -> list[np.ndarray]:
    """The utilities after each iteration. `counts` is [pattern, action]."""
    matrix = sparse.csr_array(matched, dtype=float)
    possible = choice.odds(matrix, start)[0] > 0
    counts = counts * possible  # no utility can explain an action that nothing proposes
    totals = counts.sum(1, keepdims=True)

    def filled(values: np.ndarray) -> np.ndarray:
        utilities = start.copy()
        utilities[free] = values
        return utilities

    def cost(values: np.ndarray) -> tuple[float, np.ndarray]:
        utilities = filled(values)
        support, factors = choice.odds(matrix, utilities)
        probabilities = support * factors / (support * factors).sum(1, keepdims=True)
        surprise = counts - totals * probabilities
        by_proposal = matrix.T @ np.divide(surprise, support, out=np.zeros_like(surprise), where=possible)
        slope = (by_proposal * choice.proposes).sum(1) * np.exp(utilities / SIGMA)
        slope -= (matrix.T @ surprise * choice.forbids).sum(1) * special.expit(utilities / SIGMA)
        value = -special.xlogy(counts, probabilities).sum() + 0.5 * np.square(values / PRIOR_SD).sum()
        return value, values / PRIOR_SD**2 - slope[free] / SIGMA

    if not free.any():
        return []
    steps: list[np.ndarray] = []
    bounds = optimize.Bounds(-MAX_UTILITY, MAX_UTILITY)
    optimize.minimize(
        cost, start[free], jac=True, method="L-BFGS-B", bounds=bounds, callback=lambda x: steps.append(filled(x))
    )
    return steps

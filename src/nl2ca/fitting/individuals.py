"""Each person's utilities by partial pooling: the population's, plus offsets with a normal prior."""

import numpy as np
from scipy import optimize

from nl2ca.agent.agent import Agent
from nl2ca.agent.results import Individuality
from nl2ca.agent.rules_file import MAX_UTILITY
from nl2ca.behavior import Behavior
from nl2ca.fitting.likelihood import Likelihood
from nl2ca.fitting.measures import PROBABILITY_FLOOR
from nl2ca.fitting.splits import SAMPLE_ROWS, decisions_in, sample

SPREADS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0)
EARLIER_SHARE = 2 / 3


def fit_individuals(agent: Agent, behavior: Behavior, seed: int) -> tuple[Agent, dict[str, Individuality]]:
    if behavior.participants is None or len(behavior.participant_names) < 2:
        return agent, {}
    individuals: dict[str, dict[str, float]] = {name: {} for name in behavior.participant_names}
    some, found = sample(behavior, SAMPLE_ROWS, seed), {}
    for decision in decisions_in(some):
        if individuality := _choose_spread(Likelihood(agent, decision, some)):
            found[decision] = individuality
        if individuality and individuality.spread:
            likelihood = Likelihood(agent, decision, behavior)
            offsets = _offsets(likelihood, likelihood.chosen >= 0, individuality.spread).round(3)
            ids = [rule.id for rule in likelihood.rules]
            for own, column in zip(individuals.values(), offsets.T.tolist(), strict=True):
                own.update((id_, offset) for id_, offset in zip(ids, column, strict=True) if offset)
    return agent.but(individuals=individuals), found


def _choose_spread(likelihood: Likelihood) -> Individuality | None:
    """The prior's spread with which people's earlier choices best predict their later ones. It may be 0."""
    behavior = likelihood.behavior
    assert behavior.participants is not None
    rows = behavior.order[likelihood.chosen[behavior.order] >= 0]
    rows = rows[np.argsort(behavior.participants[rows], kind="stable")]
    people = behavior.participants[rows]
    early = np.zeros(len(behavior), bool)
    early[rows] = np.arange(len(rows)) - np.searchsorted(people, people) < EARLIER_SHARE * np.bincount(people)[people]
    if not (late := ~early & (likelihood.chosen >= 0)).any() or all(rule.fixed for rule in likelihood.rules):
        return None
    held_out = list(likelihood.arrange(behavior.participants, late))

    def nll(offsets: np.ndarray | float) -> float:
        probabilities = likelihood.of_rows(likelihood.utilities + offsets, held_out)[late]
        return float(-np.log(np.maximum(probabilities, PROBABILITY_FLOOR)).mean())

    best, offsets = Individuality(spread=0, own_nll=nll(0), pooled_nll=nll(0)), None
    for spread in SPREADS:
        offsets = _offsets(likelihood, early, spread, offsets)
        if (own := nll(offsets)) >= best.own_nll:
            break
        best = best.but(spread=spread, own_nll=own)
    return best


def _offsets(likelihood: Likelihood, rows: np.ndarray, spread: float, start: np.ndarray | None = None) -> np.ndarray:
    """[rule, person]"""
    people, count = likelihood.behavior.participants, len(likelihood.behavior.participant_names)
    assert people is not None
    arranged = list(likelihood.arrange(people, rows))
    free = np.array([[not rule.fixed] for rule in likelihood.rules])
    scales = free / np.sqrt(spread**-2 + np.bincount(people[rows], minlength=count) / 100)  # rough standard errors

    def cost(point: np.ndarray) -> tuple[float, np.ndarray]:
        offsets = point.reshape(scales.shape) * scales
        found = likelihood.slopes(
            arranged, (likelihood.utilities + offsets).clip(-MAX_UTILITY, MAX_UTILITY), count, None
        )
        slopes = (offsets / spread**2 - found.utilities) * scales
        return 0.5 * np.square(offsets / spread).sum() - found.log_likelihood, slopes.ravel()

    first = np.zeros(scales.shape) if start is None else start / np.where(free, scales, 1)
    options = {"maxiter": 40, "gtol": 0.05, "ftol": 1e-4}
    found = optimize.minimize(cost, first.ravel(), jac=True, method="L-BFGS-B", options=options)
    return found.x.reshape(scales.shape) * scales

"""Each person's utilities by partial pooling: the population's, plus offsets with a normal prior."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import optimize

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.batches import Batch
from nl2ca.agent.results import Individuality
from nl2ca.agent.rules import MAX_UTILITY
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.checking.measures import PROBABILITY_FLOOR
from nl2ca.fitting.estimating.likelihood import Likelihood
from nl2ca.fitting.splits import SAMPLE_ROWS, decisions_in, sample

SPREADS = (0.5, 1.0, 1.5, 2.0, 3.0)
EARLIER_SHARE = 2 / 3
LEAST_GAIN = 0.001  # nats for each decision, or everyone keeps the population's utilities
FADING = 0.15  # what a person's first row counts for beside their last, where people drift
_COVARIANCE_ROUNDS, _COVARIANCE_SHARE = 3, 0.7


def fit_individuals(agent: Agent, behavior: Behavior, seed: int) -> tuple[Agent, dict[str, Individuality]]:
    if behavior.participants is None or len(behavior.participant_names) < 2:
        return agent, {}
    individuals: dict[str, dict[str, float]] = {name: {} for name in behavior.participant_names}
    some, found = sample(behavior, SAMPLE_ROWS, seed), {}
    for decision in decisions_in(some):
        if pooling := _choose_pooling(Likelihood(agent, decision, some)):
            found[decision] = pooling
        if pooling and pooling.spread:
            likelihood = Likelihood(agent, decision, behavior)
            offsets = _People(likelihood, likelihood.chosen >= 0).offsets(pooling).round(3)
            ids = [rule.id for rule in likelihood.rules]
            for own, column in zip(individuals.values(), offsets.T.tolist(), strict=True):
                own.update((id_, offset) for id_, offset in zip(ids, column, strict=True) if offset)
    return agent.but(individuals=individuals), found


def _choose_pooling(likelihood: Likelihood) -> Individuality | None:
    """The one with which people's earlier choices best predict their later ones."""
    rows = likelihood.chosen >= 0
    late = rows & (_progress(likelihood.behavior, rows) >= EARLIER_SHARE)
    if not late.any() or all(rule.fixed for rule in likelihood.rules):
        return None
    early, held_out = (
        _People(likelihood, rows & ~late),
        list(likelihood.arrange(likelihood.behavior.participants, late)),
    )

    def nll(offsets: np.ndarray | float) -> float:
        probabilities = likelihood.of_rows(likelihood.utilities + offsets, held_out)[late]
        return float(-np.log(np.maximum(probabilities, PROBABILITY_FLOOR)).mean())

    def better(old: Individuality, **change: object) -> Individuality:
        own = nll(early.offsets(new := old.but(**change)))
        return new.but(own_nll=own) if own < min(old.own_nll, old.pooled_nll - LEAST_GAIN) else old

    best = Individuality(spread=0, own_nll=nll(0), pooled_nll=nll(0))
    for spread in SPREADS:
        if (best := better(best, spread=spread)).spread != spread:
            break
    return better(better(best, correlated=True), fading=True) if best.spread else best


def _progress(behavior: Behavior, marked: np.ndarray) -> np.ndarray:
    """For each marked row, the share of its person's marked rows that came before it."""
    assert behavior.participants is not None
    rows = behavior.order[marked[behavior.order]]
    rows = rows[np.argsort(behavior.participants[rows], kind="stable")]
    people, progress = behavior.participants[rows], np.zeros(len(behavior))
    progress[rows] = (np.arange(len(rows)) - np.searchsorted(people, people)) / np.bincount(people)[people]
    return progress


@dataclass(frozen=True)
class _People:
    likelihood: Likelihood
    rows: np.ndarray

    def offsets(self, pooling: Individuality) -> np.ndarray:
        """[rule, person]. The prior's covariance, if it has one, is learned from the offsets in a few rounds."""
        behavior = self.likelihood.behavior
        arranged = list(self.likelihood.arrange(behavior.participants, self.rows))
        if pooling.fading:
            weights = FADING ** -_progress(behavior, self.rows)
            weights *= weights[self.rows].sum() / np.square(weights[self.rows]).sum()  # to their effective number
            arranged = [_weighted(batch, weights) for batch in arranged]
        free = np.array([not rule.fixed for rule in self.likelihood.rules])
        independent = pooling.spread * np.eye(len(free))[:, free]
        offsets = self._most_probable(arranged, independent, pooling.spread)
        for _ in range(_COVARIANCE_ROUNDS if pooling.correlated and offsets.any() else 0):
            seen = offsets[free] @ offsets[free].T / np.square(offsets).sum() * free.sum()
            shape = np.linalg.cholesky(_COVARIANCE_SHARE * seen + (1 - _COVARIANCE_SHARE) * np.eye(len(seen)))
            offsets = self._most_probable(arranged, independent @ shape, pooling.spread)
        return offsets

    def _most_probable(self, arranged: list[Batch], root: np.ndarray, spread: float) -> np.ndarray:
        """Offsets are `root` times numbers with a standard normal prior."""
        likelihood, count = self.likelihood, len(self.likelihood.behavior.participant_names)
        assert likelihood.behavior.participants is not None
        sizes = np.bincount(likelihood.behavior.participants[self.rows], minlength=count)
        scales = (1 + sizes * spread**2 / 100) ** -0.5  # rough standard errors

        def cost(point: np.ndarray) -> tuple[float, np.ndarray]:
            numbers = point.reshape(-1, count) * scales
            utilities = (likelihood.utilities + root @ numbers).clip(-MAX_UTILITY, MAX_UTILITY)
            found = likelihood.slopes(arranged, utilities, count, None)
            slopes = (numbers - root.T @ found.utilities) * scales
            return 0.5 * np.square(numbers).sum() - found.log_likelihood, slopes.ravel()

        options = {"maxiter": 40, "gtol": 0.05, "ftol": 2e-5}
        found = optimize.minimize(cost, np.zeros(root.shape[1] * count), jac=True, method="L-BFGS-B", options=options)
        return root @ (found.x.reshape(-1, count) * scales)


def _weighted(batch: Batch, weights: np.ndarray) -> Batch:
    counts = np.bincount(batch.places, weights[batch.rows], batch.counts.size)
    return replace(batch, counts=counts.reshape(batch.counts.shape))

"""Intervals for strategies and rates of learning. They allow for a person's rows being alike."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from scipy import special

from nl2ca.agent.results import Estimate, Interval
from nl2ca.fitting.checking.uncertainty import UNSETTLED
from nl2ca.fitting.people.mixture import Mixture, Point, information

_FEWEST_GROUPS, _MOST_GROUPS = 10, 500


def estimates_of(mixture: Mixture, point: Point, shares: np.ndarray) -> Iterator[Estimate]:
    errors, (size, count) = _StrategyErrors(mixture, point), point.utilities.shape
    rules, decision = [mixture.rules[at] for at in mixture.varying], mixture.decision
    anchored = any(rule.verb == "then" for at, rule in enumerate(mixture.rules) if at not in mixture.varying)
    proposals = [at for at, rule in enumerate(rules) if rule.verb == "then" and not anchored]
    reference = max(proposals, key=lambda at: mixture.information[at, at], default=None)
    for at, rule in enumerate(rules):
        picks = np.eye(size)[at] - (np.eye(size)[reference] if at in proposals else 0)
        # The mean is also unsure because other people would have followed the strategies in other shares.
        sampling = float(np.cov(picks @ point.utilities, aweights=shares + 1e-12, ddof=0)) / len(mixture.firsts)
        mixes = [(None, shares, sampling), *((k + 1, np.eye(count)[k], 0.0) for k in range(count if count > 1 else 0))]
        for strategy, mix, more in mixes:
            value = rule.rounded(float(point.utilities[at] @ mix))
            estimate = Estimate(kind="utility", name=rule.id, of=decision, value=value, strategy=strategy)
            margin, spread = errors.margin(np.r_[np.kron(mix, picks), np.zeros(len(mixture.rates))], more)
            unsettled = spread * mixture.precisions[0][at] ** 0.5 > UNSETTLED
            warning = "not identified: other rules can stand in for it" if unsettled else ""
            yield (
                estimate.but(reference=True)
                if at == reference
                else estimate.but(interval=(value - margin, value + margin), warning=warning)
            )
    for at, rate in enumerate(mixture.rates, size * count):
        margin, spread = errors.margin(np.eye(size * count + len(mixture.rates))[at])
        warning = "not identified: the rows say little about it" if spread > UNSETTLED * rate.spread else ""
        value, ends = mixture.agent.rates[rate.name][rate.part], (rate.value(-margin), rate.value(margin))
        yield Estimate(kind="rate", name=rate.part, of=rate.name, value=value, interval=ends, warning=warning)
    for k in range(count if count > 1 else 0):
        yield Estimate(
            kind="share",
            name="",
            of=decision,
            strategy=k + 1,
            value=round(shares[k], 4),
            interval=errors.share(k, shares[k]),
        )


class _StrategyErrors:
    """A sandwich. Its parameters are each strategy's utilities in turn, and then the rates."""

    def __init__(self, mixture: Mixture, point: Point) -> None:
        found, (size, count), rows = mixture.evaluate(point), point.utilities.shape, len(mixture.rows)
        starts = mixture.firsts if len(mixture.firsts) >= _FEWEST_GROUPS else np.arange(0, rows, max(rows // 30, 1))
        edges = np.r_[starts[:: -(-len(starts) // _MOST_GROUPS)], rows]
        (of_mean, of_distance), rates = mixture.precisions, size * count + np.arange(len(mixture.rates))
        prior = np.diag(np.r_[np.zeros(size * count), [rate.spread**-2 for rate in mixture.rates]])
        together = np.full((count, count), 1 / count)
        prior[: size * count, : size * count] = np.kron(together / count, np.diag(of_mean)) + np.kron(
            np.eye(count) - together, np.diag(of_distance)
        )
        curve, scores = prior.copy(), np.zeros((len(edges) - 1, len(prior)))
        for k, (probabilities, beliefs) in enumerate(zip(found.probabilities, found.beliefs, strict=True)):
            effects, own = (
                np.concatenate([mixture.effects, mixture.rate_effects(point, k)], 2),
                np.r_[k * size + np.arange(size), rates],
            )
            likely = np.flatnonzero(beliefs > 0.01)
            curve[np.ix_(own, own)] += information(effects[likely], probabilities.T[likely], beliefs[likely])
            by_row = np.einsum("an,nap->np", (mixture.picked - probabilities) * beliefs, effects)
            scores[:, own] += np.add.reduceat(by_row, edges[:-1])
        scores -= scores.mean(0)
        self._plain, freedom = np.linalg.inv(curve), max(len(scores) - 1, 1)
        self._robust = self._plain @ (scores.T @ scores * (1 + 1 / freedom) + prior) @ self._plain
        self._quantile = float(special.stdtrit(freedom, 0.975))
        self._by_group = np.array([found.beliefs[:, a:b].mean(1) for a, b in pairwise(edges)])

    def margin(self, weights: np.ndarray, more_variance: float = 0.0) -> tuple[float, float]:
        """Half the 95% interval of a weighted sum of the parameters, and its plain standard error."""
        plain, robust = (abs(float(weights @ matrix @ weights)) for matrix in (self._plain, self._robust))
        return self._quantile * (max(plain, robust) + more_variance) ** 0.5, plain**0.5

    def share(self, strategy: int, value: float) -> Interval:
        margin = self._quantile * float(self._by_group[:, strategy].std()) / len(self._by_group) ** 0.5
        return max(0.0, value - margin), min(1.0, value + margin)

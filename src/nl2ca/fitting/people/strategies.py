"""Finding strategies: as many as make the choices of held-out people more predictable."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import special
from scipy.cluster import vq

from nl2ca.agent.agent import Agent
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.people.mixture import Mixture, Point, information

COUNTS = (2, 3, 4, 6, 8, 12)
FEWEST_PEOPLE = 12
HELD_OUT = 4  # one person in so many
# More strategies must gain this many nats, in all and for each decision, and beat one strategy with this confidence.
_LEAST_GAIN, _LEAST_GAIN_EACH, _CONFIDENCE = 2.0, 0.0005, 0.95
_STRETCH = 100  # rows of one person that get one first guess

# For each person, the nats of their choices: by the strategies alone, and with offsets of their own too.
Losses = Callable[[Agent, Behavior], tuple[np.ndarray, np.ndarray]]


class Counted(NamedTuple):
    point: Point  # the strategies that did best, as fitted without the held-out people
    agent: Agent
    unseen: Behavior
    scores: dict[int, float]  # those people's NLL, for each count that was tried


def choose_count(whole: Mixture, losses: Losses, seed: int) -> Counted:
    behavior, decision = whole.behavior, whole.decision
    assert behavior.participants is not None
    people = np.random.default_rng(seed).permutation(np.unique(behavior.participants[whole.rows]))
    held = np.isin(behavior.participants, people[::HELD_OUT])[behavior.order]
    seen, unseen = behavior.take(behavior.order[~held]), behavior.take(behavior.order[held])
    mixture, rows = Mixture(whole.agent, decision, seen, whole.varying), int((unseen.choices[decision] >= 0).sum())
    guesses, best = _Guesses(mixture), mixture.maximize(mixture.pooled, 10)
    (plain, least), failures = losses(mixture.agent_at(best), unseen), 0
    scores, plainest, margin = {1: float(least.sum() / rows)}, plain.sum(), max(_LEAST_GAIN, _LEAST_GAIN_EACH * rows)
    for count in (count for count in COUNTS if count <= len(mixture.firsts) / 3):
        point = mixture.maximize(guesses.start(count, seed), 40)
        alone, with_offsets = losses(mixture.agent_at(point), unseen)
        scores[count], gains = float(with_offsets.sum() / rows), plain - alone
        clear = gains.mean() > special.stdtrit(len(gains) - 1, _CONFIDENCE) * gains.std(ddof=1) / np.sqrt(len(gains))
        if clear and (least - with_offsets).sum() > margin:
            best, least = point, with_offsets
        failures = 0 if best is point or alone.sum() < plainest - 4 * margin else failures + 1
        plainest = min(plainest, alone.sum())
        if failures == 2:
            break
    return Counted(best, mixture.agent_at(best), unseen, scores)


def with_count(mixture: Mixture, count: int, seed: int) -> Point:
    """So many strategies, without asking whether the rows support them."""
    return mixture.maximize(_Guesses(mixture).start(count, seed), 60) if count > 1 else mixture.pooled


def settle(mixture: Mixture, point: Point) -> tuple[Point, np.ndarray]:
    """Fitted to everyone, with the rates of learning. Gives the strategies, commonest first, and their shares."""
    point = mixture.with_rates(point, rounds=4, steps=20)
    shares = mixture.evaluate(point).beliefs.mean(1, dtype=float)
    order = np.argsort(-shares, kind="stable")
    return replace(point, utilities=point.utilities[:, order], chain=point.chain[:, order]), shares[order]


class _Guesses:
    """A rough estimate of the utilities in each stretch of each person's rows. Their clusters start the search."""

    def __init__(self, mixture: Mixture) -> None:
        self._pooled, effects = mixture.pooled.utilities, mixture.effects
        probabilities = mixture.evaluate(mixture.pooled).probabilities[0].T
        scores = np.einsum("na,nap->np", mixture.picked.T - probabilities, effects)
        since = np.arange(len(scores)) - np.repeat(mixture.firsts, np.diff(mixture.firsts, append=len(scores)))
        starts = np.flatnonzero(since % _STRETCH == 0)
        usual = information(effects, probabilities) / len(starts)
        self._offsets = np.linalg.solve(usual + np.diag(mixture.precisions[1]), np.add.reduceat(scores, starts).T).T
        spreads, axes = np.linalg.eigh(usual)
        self._placed = self._offsets @ (axes * np.sqrt(spreads.clip(0)))  # by how differently they would choose

    def start(self, count: int, seed: int) -> Point:
        random = np.random.default_rng(seed)
        centres = vq.kmeans(self._placed, count, iter=5, rng=random)[0]
        labels = vq.vq(self._placed, centres)[0]
        members = (labels == k if (labels == k).any() else random.integers(len(labels), size=1) for k in range(count))
        return Point.of(self._pooled + np.array([self._offsets[each].mean(0) for each in members]).T)

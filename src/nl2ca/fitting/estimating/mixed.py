"""A conditional logit with shared weights plus each person's own. Near its fit it is a linear mixed model, in which a
term's gain in marginal likelihood takes a few sums, so that thousands can be judged without refitting.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy import special

from nl2ca.agent.rules import Rule
from nl2ca.fitting.estimating.likelihood import usual_size

# In nats. Among thousands of candidates the best gains about their sum by luck.
LEAST_GAIN, CONDITION_PRICE = 6.0, 4.0
PLAINNESS = 0.5  # what a gain counts for with each condition, so that a rule has one only where it matters
_PRECISIONS = np.array([1e9, 0.1**-2, 0.2**-2, 0.4**-2, 0.8**-2])  # of people's own weights; the first means none
USUAL_PRECISION = float(_PRECISIONS[2])
_RIDGE = 1.0
_MOST_HALVINGS, _SLACK = 6, 3.0  # a group may lose so many nats in a step, since the prior also pulls on it


@dataclass(frozen=True)
class Term:
    rule: Rule
    values: np.ndarray  # [action, row], with a usual size of 1
    size: float
    precision: float = _PRECISIONS[0]

    @classmethod
    def of(cls, rule: Rule, values: np.ndarray, unit: float) -> "Term | None":
        size = usual_size(values)
        return cls(rule, values / np.float32(size), size * unit) if np.abs(values).max(initial=0) > 1e-9 else None


def merit(gains: np.ndarray, conditions: np.ndarray | int) -> np.ndarray:
    """Above 0 if a rule is worth having."""
    return (gains - LEAST_GAIN - CONDITION_PRICE * conditions) * PLAINNESS**conditions


class MixedModel:
    """Log odds are `base` plus the terms times their weights: shared ones, plus each group's own."""

    def __init__(self, base: np.ndarray, picked: np.ndarray, edges: np.ndarray, personal: bool) -> None:
        self._base, self._picked, self._edges, self._personal = base, picked, edges, personal
        self._spreads = _PRECISIONS if personal else [USUAL_PRECISION]  # else own weights only absorb what groups share
        self.terms: list[Term] = []
        self._weights, self.shared = np.zeros((len(edges) - 1, 0)), np.zeros(0)

    def add(self, terms: list[Term], steps: int) -> None:
        """Each step is Newton's. The model is then made linear at the weights that it reached."""
        self.terms += terms
        self._weights = np.pad(self._weights, ((0, 0), (0, len(terms))))
        for step in range(steps + 1):
            self._linearize()
            if step < steps:
                inverse = np.linalg.inv(self._curve + np.diag([term.precision for term in self.terms]))
                self.shared = _pooled(self._curve, self._slope, inverse)[0]
                own = np.einsum("gst,gt->gs", inverse, self._slope - self._curve @ self.shared)
                self._move(self.shared + own - self._weights)

    def _move(self, step: np.ndarray) -> None:
        """Far from the fit a whole step overshoots, and from there the next is worse. So a group's may be shortened."""
        allowed = self._losses(self._probabilities) + _SLACK
        for _ in range(_MOST_HALVINGS):
            if not (worse := self._losses(self._predicted(self._weights + step)) > allowed).any():
                break
            step[worse] /= 2
        self._weights += step

    def _losses(self, probabilities: np.ndarray) -> np.ndarray:
        return -np.add.reduceat(np.log((probabilities * self._picked).sum(0) + np.float32(1e-12)), self._edges[:-1])

    def _predicted(self, weights: np.ndarray) -> np.ndarray:
        logits, sizes = self._base.copy(), np.diff(self._edges)
        for term, own in zip(self.terms, weights.T.astype(np.float32), strict=True):
            logits += term.values * np.repeat(own, sizes)
        return special.softmax(logits, axis=0)

    def apart(self, terms: list[Term]) -> np.ndarray:
        """[term, action, row]: each one less its expected value, scaled so that products give the curvature."""
        values = np.array([term.values for term in terms], np.float32).reshape(len(terms), *self._picked.shape)
        values -= np.einsum("tan,an->tn", values, self._probabilities)[:, None]
        return np.multiply(values, self._roots, out=values)

    def gains(self, slopes: np.ndarray, curves: np.ndarray, explained: float | np.ndarray = 0.0) -> np.ndarray:
        """From each group's slope and curvature [group, ...] to the gain for each spread of own weights."""
        found, slopes, curves = [], slopes.astype(np.float32), curves.astype(np.float32)
        for precision in map(float, self._spreads):
            kept = precision / (curves + precision)
            own = (slopes**2 * kept / precision + np.log(kept)).sum(0) / 2
            shared = (
                (kept * slopes).sum(0) ** 2
                / (np.maximum((kept * curves).sum(0) - explained * kept.mean(0), 0) + _RIDGE)
                / 2
            )
            found.append(shared + own * self._personal)
        return np.array(found)

    def select(self, pool: list[Term], most: int) -> list[Term]:
        """The best few in turn, each judged beside the model's terms and those taken before it."""
        apart, found = self.apart(pool), list[Term]()
        cross, curve, slope = self._products(apart, self._apart), self._curve, self._slope
        own_curve = np.add.reduceat(np.einsum("tan,tan->tn", apart, apart), self._edges[:-1], axis=1, dtype=float).T
        own_slope = self._products(apart, self.surprises[None])[:, :, 0] + np.einsum("gts,gs->gt", cross, self._weights)
        conditions, taken = np.array([len(term.rule.when) for term in pool]), list[int]()
        while len(found) < most:
            gains = merit(self._beside([*self.terms, *found], curve, slope, cross, own_curve, own_slope), conditions)
            gains[:, taken] = -np.inf
            spread, best = np.unravel_index(gains.argmax(), gains.shape)
            if gains[spread, best] <= 0:
                break
            found.append(replace(pool[best], precision=self._spreads[spread]))
            column = self._products(apart, apart[best : best + 1])
            curve = np.block([[curve, cross[:, best, :, None]], [cross[:, None, best], column[:, None, best]]])
            cross, slope = np.concatenate([cross, column], 2), np.c_[slope, own_slope[:, best]]
            taken.append(int(best))
        return found

    def prune(self, optional: Collection[str], most: int) -> set[str]:
        """Drop the worst of these rules while more than `most` are left, or one is no longer worth having."""
        kept, dropped = list(range(len(self.terms))), set[str]()
        merits = {at: self._judge(at, kept) for at in kept}
        merits = {at: each for at, each in merits.items() if self.terms[at].rule.id in optional}
        while merits:
            # Dropping one rule seldom makes another worth less, so only the worst need be judged again.
            worst = min(merits, key=merits.__getitem__)
            if (now := self._judge(worst, kept)) > merits[worst] + 0.01:
                merits[worst] = now
            elif len(merits) <= most and now > 0:
                break
            else:
                del merits[worst]
                kept.remove(worst)
                dropped.add(self.terms[worst].rule.id)
        self.terms, self._weights = [self.terms[at] for at in kept], self._weights[:, kept]
        self.add([], steps=1)
        return dropped

    def _judge(self, at: int, kept: list[int]) -> float:
        """A term's merit beside the other kept ones. It also gets the spread that suits it best."""
        others, curve = [other for other in kept if other != at], self._curve
        given = [self.terms[other] for other in others], curve[:, others][:, :, others], self._slope[:, others]
        gains = self._beside(*given, curve[:, [at]][:, :, others], curve[:, at, [at]], self._slope[:, [at]])
        self.terms[at] = replace(self.terms[at], precision=self._spreads[gains.argmax()])
        return float(merit(gains.max(), len(self.terms[at].rule.when)))

    def _beside(
        self,
        terms: list[Term],
        curve: np.ndarray,
        slope: np.ndarray,
        cross: np.ndarray,
        own_curve: np.ndarray,
        own_slope: np.ndarray,
    ) -> np.ndarray:
        """[spread, candidate]: its gain beside the terms. `cross` is its curvature with each of them."""
        inverse = np.linalg.inv(curve + np.diag([term.precision for term in terms]))
        shared, covariance = _pooled(curve, slope, inverse)
        through = cross @ inverse
        left = cross - through @ curve
        slopes = own_slope - np.einsum("gts,gs->gt", through, slope) - left @ shared
        curves = np.maximum(own_curve - np.einsum("gts,gts->gt", through, cross), 0)
        total = left.sum(0)
        return self.gains(slopes, curves, (total @ covariance * total).sum(1))

    def _linearize(self) -> None:
        self._probabilities = self._predicted(self._weights)
        self._roots = np.sqrt(self._probabilities + np.float32(1e-6))
        self.surprises, self._apart = (self._picked - self._probabilities) / self._roots, self.apart(self.terms)
        self._curve = self._products(self._apart, self._apart)
        # The slope that the quadratic has at weights of 0.
        self._slope = self._products(self._apart, self.surprises[None])[:, :, 0] + np.einsum(
            "gst,gt->gs", self._curve, self._weights
        )

    def _products(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """[group, left, right]: summed over each group's actions and rows."""
        left, right = left.transpose(1, 0, 2), right.transpose(1, 2, 0)
        return np.array([(left[:, :, a:b] @ right[:, a:b]).sum(0) for a, b in pairwise(self._edges)], float)


def _pooled(curve: np.ndarray, slope: np.ndarray, inverse: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The shared weights and their covariance, with each group's own integrated out."""
    through = curve @ inverse
    covariance = np.linalg.inv((curve - through @ curve).sum(0) + _RIDGE * np.eye(curve.shape[1]))
    return covariance @ (slope - np.einsum("gst,gt->gs", through, slope)).sum(0), covariance

"""Intervals for the fitted numbers, and warnings where the rows cannot settle one."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from nl2ca.agent.agent import Agent
from nl2ca.agent.results import Estimate, Interval
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.boundaries import PRIOR_SPREAD, Boundary, boundaries_of, profile
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.splits import MAX_RESAMPLED, groups_of

LARGE_MOVE = 0.5  # in standard deviations of the variable
UNSETTLED = 0.5  # the share of the prior's spread that remains after seeing the rows
# A threshold without noise is a change point, whose 95% bound on the log likelihood is wider than the usual 1.92.
_SHARP_DROP = -np.log(1 - 0.95**0.5)
_ENOUGH_GROUPS = 30
_SCORED_NUMBERS = 10_000_000


def estimates(posterior: Posterior, words: bool, some: Behavior) -> tuple[Estimate, ...]:
    """Of a posterior at its maximum. Thresholds without noise were placed on the rows in `some`."""
    agent, errors = posterior.agent, _Errors(posterior)
    found = list(_utilities(posterior, errors))
    for boundary in boundaries_of(agent, some) if words else ():
        soft = [
            at
            for at, b in enumerate(posterior.boundaries)
            if (b.variable, b.ends) == (boundary.variable, boundary.ends)
        ]
        if soft:
            ends, spread = errors.around(len(posterior.rules) + soft[0])
        else:
            ends = _sharp_interval(agent, some, boundary, errors.repetition)
            spread = (ends[1] - ends[0]) / 4
        found.append(_threshold(agent, boundary, ends, spread))
    for at, name in enumerate(posterior.noisy, len(posterior.start) - len(posterior.noisy)):
        ends, spread = errors.around(at)
        warning = "as large as the variable's own spread" if posterior.start[at] > posterior.high[at] - 0.01 else ""
        interval = (np.exp(ends[0]), np.exp(ends[1]))
        found.append(
            Estimate(kind="noise", name=name, of=name, value=agent.noise[name], interval=interval, warning=warning)
        )
    return tuple(found)


class _Errors:
    """A sandwich, which lets a group's rows repeat each other. With few groups it is never below the posterior's."""

    def __init__(self, posterior: Posterior) -> None:
        self.values, prior = posterior.start, np.diag(posterior.prior_spread**-2)
        self.information = posterior.information(_SCORED_NUMBERS)
        self.plain = np.linalg.inv(self.information + prior)
        groups = groups_of(posterior.behavior).of_row
        scores = posterior.scores(np.where(groups < 0, -1, groups % MAX_RESAMPLED))
        freedom = max(scores.shape[1] - 1, 1)
        scores -= scores.mean(1, keepdims=True)
        observed = scores @ scores.T * (1 + 1 / freedom)
        self.robust = self.plain @ (observed + prior) @ self.plain
        self.quantile, self.few = special.stdtrit(freedom, 0.975), freedom < _ENOUGH_GROUPS
        self.repetition = max(1.0, (self.plain * observed).sum() / ((self.plain * self.information).sum() + 1e-9))

    def around(self, at: int, reference: int | None = None) -> tuple[Interval, float]:
        """The interval, and the posterior's own spread."""
        indices, signs = ([at], np.ones(1)) if reference is None else ([at, reference], np.array([1, -1]))
        plain, robust = (abs(signs @ m[np.ix_(indices, indices)] @ signs) ** 0.5 for m in (self.plain, self.robust))
        margin = max(special.ndtri(0.975) * plain * self.few, self.quantile * robust)
        return (self.values[at] - margin, self.values[at] + margin), float(plain)


def _utilities(posterior: Posterior, errors: _Errors) -> Iterator[Estimate]:
    """Adding one number to all proposals changes nothing, so unless one is fixed the best known is the reference."""
    first = 0
    for part in posterior.parts:
        places = dict(enumerate((rule for rule in part.rules if not rule.fixed), first))
        first += len(places)
        proposals = [at for at, rule in places.items() if rule.verb == "then"]
        anchored = any(rule.fixed and rule.verb == "then" for rule in part.rules)
        reference = None if anchored else max(proposals, key=lambda at: errors.information[at, at], default=None)
        for at, rule in places.items():
            estimate = Estimate(kind="utility", name=rule.id, of=rule.action.decision, value=rule.utility)
            interval, spread = errors.around(at, reference if rule.verb == "then" else None)
            if at == reference:
                yield estimate.but(reference=True)
            elif spread < UNSETTLED * posterior.prior_spread[at]:
                yield estimate.but(interval=interval)
            else:
                silent = errors.information[at, at] * posterior.prior_spread[at] ** 2 < 1
                cause = "it hardly bears on any choice in these rows" if silent else "other rules can stand in for it"
                yield estimate.but(interval=interval, warning=f"not identified: {cause}")


def _sharp_interval(agent: Agent, behavior: Behavior, boundary: Boundary, repetition: float) -> Interval:
    positions, merits = profile(agent, behavior, boundary)
    plausible = np.r_[positions[merits >= merits.max() - _SHARP_DROP * repetition], boundary.position(agent)]
    below, above = positions[positions < plausible.min()], positions[positions > plausible.max()]
    return below.max(initial=boundary.low), above.min(initial=boundary.high)


def _threshold(agent: Agent, boundary: Boundary, ends: Interval, spread: float) -> Estimate:
    value, deviation = boundary.position(agent), boundary.spread / PRIOR_SPREAD
    moved, room = abs(value - boundary.given) / deviation, min(value - boundary.low, boundary.high - value) / deviation
    warning = ""
    if moved > LARGE_MOVE or room < 0.01 < moved:
        warning = f"large move: {moved:.1f} standard deviations" + (", up to its limit" if room < 0.01 else "")
    elif spread > UNSETTLED * boundary.spread:
        warning = "not identified: the rows say little about it"
    return Estimate(
        kind="threshold",
        name=" / ".join(dict.fromkeys(word for word, _ in boundary.ends)),
        of=boundary.variable,
        value=value,
        interval=(max(ends[0], boundary.low), min(ends[1], boundary.high)),
        given=boundary.given,
        warning=warning,
    )

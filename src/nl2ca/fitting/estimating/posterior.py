"""An agent's free parameters as one vector, and the vector that is most probable given the rows."""

from collections.abc import Callable, Collection, Iterable, Iterator
from copy import copy
from dataclasses import dataclass

import numpy as np
from scipy import linalg, optimize

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.batches import Batch
from nl2ca.agent.choosing.odds import utilities_of
from nl2ca.agent.choosing.perception import Grid, noisy
from nl2ca.agent.rules import MAX_UTILITY, SIGMA, Rule
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.boundaries import boundaries_of, observed, place
from nl2ca.fitting.estimating.likelihood import Likelihood
from nl2ca.fitting.splits import decided, decisions_in

# Only differences between utilities matter, and a rule that is always right would grow without end.
# A wide normal prior settles both.
UTILITY_SPREAD = 3 * SIGMA
# A search for rows in which a rare action never came finds some by luck, so such a rule starts out weak.
FOUND_PROHIBITION_SPREAD = SIGMA
# Noise, in standard deviations of its variable.
USUAL_NOISE, LEAST_NOISE, MOST_NOISE = 0.2, 0.002, 1.0
LOG_NOISE_SPREAD = 1.5

_STEPS_PER_CURVATURE = 15
_CLOSE, _ROUGH = 0.1, 0.5  # in standard errors from the maximum
_SCORED_NUMBERS = 200_000  # rows times cells, for the curvature that guides the search
_SCORED_ROWS = 40_000


@dataclass(frozen=True)
class Parameter:
    value: float
    prior_mean: float
    prior_spread: float
    low: float = -np.inf
    high: float = np.inf


def prior_spread(rule: Rule) -> float:
    """A rule that few of many speakers state is probably their own, so more rows must show that it holds for all."""
    if rule.said_by and not rule.prefers:
        return UTILITY_SPREAD * rule.said_by**0.5
    return FOUND_PROHIBITION_SPREAD if rule.forbids and rule.origin == "data" else UTILITY_SPREAD


class Posterior:
    """The vector holds the free utilities, then for the variables in `perceiving` their thresholds and log noise."""

    def __init__(
        self, agent: Agent, behavior: Behavior, perceiving: Collection[str] = (), decisions: Collection[str] = ()
    ) -> None:
        self.agent, self.behavior = agent, behavior
        self.parts = [Likelihood(agent, name, behavior) for name in decisions or decisions_in(behavior)]
        self.free = [np.array([not rule.fixed for rule in part.rules], bool) for part in self.parts]
        self.rules = [rule for part in self.parts for rule in part.rules if not rule.fixed]
        self.units = np.concatenate([[], *(p.units[free] for p, free in zip(self.parts, self.free, strict=True))])
        soft = [name for name in agent.noise if name in perceiving and name in noisy(agent.noise)]
        self.boundaries = [b for b in boundaries_of(agent, behavior) if b.variable in soft] if soft else []
        self.noisy = [name for name in soft if name not in agent.fixed_noise]
        parameters = [
            *(Parameter(r.utility, 0, prior_spread(r) * unit) for r, unit in zip(self.rules, self.units, strict=True)),
            *(Parameter(b.position(agent), b.given, b.spread, b.low, b.high) for b in self.boundaries),
            *map(self._log_noise, self.noisy),
        ]
        columns = np.array([list(vars(parameter).values()) for parameter in parameters]).reshape(-1, 5).T
        values, self.prior_mean, self.prior_spread, self.low, self.high = columns
        self.start = values.clip(self.low, self.high)

    def _log_noise(self, name: str) -> Parameter:
        usual, least, most = np.log(observed(name, self.behavior).std() * np.r_[USUAL_NOISE, LEAST_NOISE, MOST_NOISE])
        return Parameter(np.log(self.agent.noise[name]), usual, LOG_NOISE_SPREAD, least, most)

    def at(self, agent: Agent) -> "Posterior":
        """For the same agent with other values in the vector, without matching the rows again."""
        moved, rules = copy(self), {str(rule): rule for rule in agent.rules}
        moved.rules = [rules[str(rule)] for rule in self.rules]
        positions, noise = [b.position(agent) for b in self.boundaries], [agent.noise[name] for name in self.noisy]
        moved.agent, moved.start = agent, np.r_[utilities_of(moved.rules), positions, np.log(noise)]
        return moved

    def agent_at(self, vector: np.ndarray) -> Agent:
        found = dict(zip(map(id, self.rules), self._utilities(vector).tolist(), strict=True))
        rules = [rule.but(utility=found[id(rule)]) if id(rule) in found else rule for rule in self.agent.rules]
        return self._perceiving_at(vector).but(rules=tuple(rules))

    def _utilities(self, vector: np.ndarray) -> np.ndarray:
        return vector[: len(self.rules)].clip(-MAX_UTILITY * self.units, MAX_UTILITY * self.units)

    def _perceiving_at(self, vector: np.ndarray) -> Agent:
        positions, log_noise = np.split(vector[len(self.rules) :], [len(self.boundaries)])
        agent = place(self.agent, dict(zip(self.boundaries, positions, strict=True)))
        return agent.but(noise=agent.noise | dict(zip(self.noisy, np.exp(log_noise).tolist(), strict=True)))

    def scores(self, owners: np.ndarray) -> np.ndarray:
        """[parameter, owner]: the slope of the log likelihood of each owner's rows. Owner -1 leaves a row out."""
        return self._slopes(self.start, lambda part: part.arrange(owners, owners >= 0), int(owners.max()) + 1)[1]

    def information(self, numbers: int = _SCORED_NUMBERS) -> np.ndarray:
        """The Fisher information as the outer product of the rows' scores, from evenly spread rows if they are many."""
        rows = np.flatnonzero(decided(self.behavior))
        most = np.clip(numbers // max(part.grid.cells + 4 * len(part.rules) for part in self.parts), 1000, _SCORED_ROWS)
        used, owners = rows[:: -(-len(rows) // most)], np.full(len(self.behavior), -1)
        owners[used] = np.arange(len(used))
        scores = self.scores(owners)
        return scores @ scores.T * len(rows) / len(used)

    def precision(self) -> np.ndarray:
        return self.information() + np.diag(self.prior_spread**-2)

    def cost(self, vector: np.ndarray) -> tuple[float, np.ndarray]:
        value, slopes = self._slopes(vector, lambda part: part.pooled, 1)
        deviations = (vector - self.prior_mean) / self.prior_spread
        return 0.5 * deviations @ deviations - value, deviations / self.prior_spread - slopes[:, 0]

    def maximize(self, iterations: int = 200, watch: Callable[[Agent], None] | None = None) -> Agent:
        """The curvature changes along the way, so it is measured again every few steps."""
        current = copy(self)
        for done in range(0, iterations if len(self.start) else 0, _STEPS_PER_CURVATURE):
            steps = min(_STEPS_PER_CURVATURE, iterations - done)
            current.start, arrived = self._search(current.start, current.precision(), steps, watch)
            if arrived:
                break
        return self.agent_at(current.start)

    def without_each(self, rules: Iterable[int], iterations: int) -> Iterator[np.ndarray]:
        """For one decision's rules in turn, the utilities with that one switched off and the others refitted."""
        (part,), (free,) = self.parts, self.free
        precision = self.precision()
        covariance, places = np.linalg.inv(precision), np.cumsum(free) - 1
        for number in rules:
            reduced, start = copy(self), self.start
            if free[number] and not iterations:  # to first order, switching off is a fall of σ, or of all its weight
                column = covariance[places[number]]
                start = (
                    start
                    - (start[places[number]] if part.choice.prefers[number] else SIGMA)
                    * column
                    / column[places[number]]
                )
            reduced.parts = [part.without(number)]
            utilities = part.utilities.copy()
            utilities[free, 0] = (
                reduced._search(start, precision, iterations, tolerance=_ROUGH)[0]
                if iterations and free.any()
                else start
            )
            utilities[number] = -np.inf
            yield utilities

    def _search(
        self,
        start: np.ndarray,
        precision: np.ndarray,
        iterations: int,
        watch: Callable[[Agent], None] | None = None,
        tolerance: float = _CLOSE,
    ) -> tuple[np.ndarray, bool]:
        """It runs in units of standard errors, where it needs few steps and knows when to stop."""
        basis = self._basis(precision)

        def at(point: np.ndarray) -> np.ndarray:
            return (start + basis @ point).clip(self.low, self.high)

        def cost(point: np.ndarray) -> tuple[float, np.ndarray]:
            value, slopes = self.cost(at(point))
            return value, basis.T @ slopes

        found = optimize.minimize(
            cost,
            np.zeros(len(start)),
            jac=True,
            method="L-BFGS-B",
            bounds=optimize.Bounds((self.low - start) / basis.diagonal(), (self.high - start) / basis.diagonal()),
            callback=(lambda point: watch(self.agent_at(at(point)))) if watch else None,
            options={"maxiter": iterations, "gtol": tolerance, "ftol": 1e-9, "maxcor": _STEPS_PER_CURVATURE},
        )
        return at(found.x), found.nit < iterations

    def _basis(self, precision: np.ndarray) -> np.ndarray:
        """Whitens the utilities. The rest are only scaled, which keeps their limits simple."""
        count = len(self.rules)
        root = linalg.solve_triangular(linalg.cholesky(precision[:count, :count]), np.eye(count))
        following = -root @ root.T @ precision[:count, count:]
        scales = (precision[count:, count:] + precision[count:, :count] @ following).diagonal() ** -0.5
        return np.block([[root, following * scales], [np.zeros((len(scales), count)), np.diag(scales)]])

    def _slopes(
        self, vector: np.ndarray, arranged: Callable[[Likelihood], Iterable[Batch]], owners: int
    ) -> tuple[float, np.ndarray]:
        agent, first = self._perceiving_at(vector), 0
        knobs = [*((b.variable, b.position(agent)) for b in self.boundaries), *((name, None) for name in self.noisy)]
        value, slopes = 0.0, np.zeros((len(vector), owners))
        for part, free in zip(self.parts, self.free, strict=True):
            utilities, own = part.utilities.copy(), slice(first, first := first + free.sum())
            utilities[free, 0] = self._utilities(vector)[own]
            moved = Grid.of(part.rules, agent.fitted_domain, agent.noise) if knobs else None
            found = part.slopes(arranged(part), utilities, owners, moved)
            value, slopes[own] = value + found.log_likelihood, found.utilities[free]
            for row, knob in enumerate(knobs, len(self.rules)):
                slopes[row] += found.perception.get(knob, 0)
        return value, slopes

"""One decision's rows under a few strategies, each with its own utilities. Nothing is perceived with noise here."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import optimize, sparse, special

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import Course
from nl2ca.agent.choosing.matching import leanings, match
from nl2ca.agent.choosing.odds import Choice, utilities_of
from nl2ca.agent.people import NEW_PERSON, Strategy, Variety
from nl2ca.agent.rules import MAX_UTILITY, SIGMA
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.likelihood import units_of
from nl2ca.fitting.estimating.posterior import prior_spread
from nl2ca.fitting.people.chain import forward_backward
from nl2ca.fitting.people.rates import Rate, rates_of, with_rate

MOST_VARYING = 40  # rules whose utilities differ between people: those that the rows say most about
STRATEGY_SPREAD = 0.9  # of the prior on how far a strategy's utility lies from the mean
_USUAL_CHAIN = np.array(
    [[4.0], [3.0], [0.0], [0.0]]
)  # logits of keeping, and between episodes; of later and first shares
_CHAIN_SPREAD, _CHAIN_STEP = 1.5, 0.2
_RATE_REACH = 1.0  # how far a search may trust that an attribute is linear in a rate
_TINY = np.float32(1e-9)


@dataclass(frozen=True)
class Point:
    utilities: np.ndarray  # [varying rule, strategy]
    chain: np.ndarray  # [4, strategy], as in `_USUAL_CHAIN`
    moves: np.ndarray  # of each rate

    @classmethod
    def of(cls, utilities: np.ndarray) -> "Point":
        return cls(utilities, np.tile(_USUAL_CHAIN, utilities.shape[1]), np.zeros(0))

    @property
    def keeps(self) -> np.ndarray:
        """[moment, strategy]"""
        return np.vstack([special.expit(self.chain[:2]), np.zeros_like(self.chain[0])])

    @property
    def shares(self) -> np.ndarray:
        """[moment, strategy]"""
        return special.softmax(self.chain[[2, 2, 3]], axis=1)


@dataclass(frozen=True)
class Evaluated:
    log_likelihood: float
    slopes: Point
    probabilities: np.ndarray  # [strategy, action, row]
    beliefs: np.ndarray  # [strategy, row]


class Mixture:
    """It works on the rows that have a choice, in their order. `varying` are places among the decision's rules."""

    def __init__(self, agent: Agent, decision: str, behavior: Behavior, varying: list[int] | None = None) -> None:
        self.agent, self.decision, self.behavior = agent, decision, behavior
        self.course, self.rules = Course(agent, decision, behavior), agent.rules_for(decision)
        self.choice, domain = Choice.of(self.rules, list(agent.domain.decisions[decision])), agent.fitted_domain
        self._taken = np.flatnonzero(behavior.choices[decision][behavior.order] >= 0)
        self.rows = behavior.order[self._taken]
        self.moments = np.maximum.reduceat(self.course.moments[: self._taken[-1] + 1], np.r_[0, self._taken[:-1] + 1])
        self.picked = (np.arange(self.choice.actions)[:, None] == behavior.choices[decision][self.rows]).astype(
            np.float32
        )
        self.preferences, others = ([r for r in self.rules if r.prefers == kind] for kind in (True, False))
        self._patterns = match(others, domain, behavior)
        of_row = self._patterns.of_row[self.rows]
        self._of_row, shape = of_row, (len(of_row), len(self._patterns.matched))
        self._gather = sparse.csr_array((np.ones(len(of_row), np.float32), of_row, np.arange(len(of_row) + 1)), shape)
        self.rates: list[Rate] = []
        self._lean()
        self.units = units_of(self.choice, self.leanings)
        self.varying = [at for at, rule in enumerate(self.rules) if not rule.fixed] if varying is None else varying
        if len(self.varying) > MOST_VARYING:
            self.varying = most_telling(self.course, self.varying, self.units)

    def _lean(self) -> None:
        domain = self.agent.fitted_domain
        found = leanings(self.preferences, match(self.preferences, domain, self.behavior), domain, self.behavior)
        self.leanings = (
            np.zeros((0, *self.picked.shape), np.float32) if found is None else found.take(self.rows, axis=2)
        )
        self._features = self.leanings.reshape(-1, self.picked.size)

    @property
    def pooled(self) -> Point:
        return Point.of(utilities_of(self.rules)[self.varying, None])

    @cached_property
    def effects(self) -> np.ndarray:
        """[row, action, varying rule]: on the log odds, near the population's utilities."""
        return self.course.effects(self.varying)[self._taken]

    @cached_property
    def information(self) -> np.ndarray:
        """Of the population's utilities."""
        return information(self.effects, self.evaluate(self.pooled).probabilities[0].T)

    @cached_property
    def sways(self) -> np.ndarray:
        """For each varying rule, the utility that moves the log odds of a usual row by 1."""
        return 1 / np.sqrt(self.effects.var(1).mean(0, dtype=float) + 1e-30)

    @cached_property
    def firsts(self) -> np.ndarray:
        """Each person's first row."""
        return np.flatnonzero(self.moments == NEW_PERSON)

    @cached_property
    def precisions(self) -> tuple[np.ndarray, np.ndarray]:
        """Of the priors on the mean over strategies, and on each one's distance from it."""
        units = self.units[self.varying]
        return (np.array([prior_spread(self.rules[at]) for at in self.varying]) * units) ** -2, (
            STRATEGY_SPREAD * units
        ) ** -2

    def evaluate(self, point: Point) -> Evaluated:
        choice, count = self.choice, point.utilities.shape[1]
        utilities = np.tile(utilities_of(self.rules)[:, None], count)
        utilities[self.varying] = point.utilities
        weights, others = utilities[choice.prefers], utilities[~choice.prefers].clip(-MAX_UTILITY, MAX_UTILITY)
        pairs = [(at, user) for at, rate in enumerate(self.rates[: len(point.moves)]) for user in rate.effects]
        of_rate, user = np.array(pairs, int).reshape(-1, 2).T
        all_weights = np.vstack([weights, weights[user] * point.moves[of_rate, None]]).astype(np.float32)
        features = self._features[: len(all_weights)]
        logits = (all_weights.T @ features).reshape(count, *self.picked.shape)
        table, growth = self._by_pattern(others)
        logits += table if table.shape[2] == 1 else table.take(self._of_row, axis=2)
        logits -= logits.max(1, keepdims=True)
        probabilities = np.exp(np.maximum(logits, -40, out=logits), out=logits)
        probabilities /= probabilities.sum(1, keepdims=True)
        chances = np.einsum("kan,an->nk", probabilities, self.picked, order="C") + _TINY
        keeps, shares = point.keeps, point.shares
        totals, beliefs, by_keep, by_share = forward_backward(
            chances, self.moments, keeps.astype(np.float32), shares.astype(np.float32)
        )
        beliefs = np.ascontiguousarray(beliefs.T)
        surprises = self.picked - probabilities
        surprises *= beliefs[:, None]
        by_weight = features @ surprises.reshape(count, -1).T
        by_utility, by_effect = np.zeros(utilities.shape), by_weight[len(weights) :]
        by_weight = by_weight[: len(weights)].astype(float)
        np.add.at(by_weight, user, by_effect * point.moves[of_rate, None])
        by_table = (
            surprises.sum(2, keepdims=True)
            if table.shape[2] == 1
            else (surprises.reshape(-1, len(totals)) @ self._gather).reshape(table.shape)
        )
        by_utility[choice.prefers] = by_weight
        by_utility[~choice.prefers] = np.einsum("krp,krp->rk", by_table[:, choice.action[~choice.prefers]], growth)
        by_share = shares * (by_share - (by_share * shares).sum(1, keepdims=True))
        by_chain = np.vstack([(by_keep * keeps * (1 - keeps))[:2], by_share[:2].sum(0), by_share[2]])
        by_move = np.bincount(of_rate, (by_effect * weights[user]).sum(1), len(point.moves))
        return Evaluated(
            float(np.log(totals).sum(dtype=float)),
            Point(by_utility[self.varying], by_chain, by_move),
            probabilities,
            beliefs,
        )

    def _by_pattern(self, utilities: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """From the other rules: log odds [strategy, action, pattern], and their slopes [strategy, rule, pattern]."""
        forbids, action = self.choice.forbids[~self.choice.prefers], self.choice.action[~self.choice.prefers]
        scaled, matched = utilities.T[:, :, None] / SIGMA, self._patterns.matched.T
        wiring = (np.arange(self.choice.actions)[:, None] == action).astype(float)
        proposing = np.exp(scaled) * (matched & ~forbids[:, None])
        support = wiring @ proposing
        support += ~support.any(1, keepdims=True) + 1e-100  # where nothing is proposed, all actions are equally likely
        lowering = wiring @ (np.logaddexp(0, scaled) * (matched & forbids[:, None]))
        growth = proposing / support[:, action] - special.expit(scaled) * (matched & forbids[:, None])
        return (np.log(support) - lowering).astype(np.float32), growth / SIGMA

    def maximize(self, start: Point, steps: int) -> Point:
        """It runs in units of about a standard error."""
        (size, count), (of_mean, of_distance) = start.utilities.shape, self.precisions
        precision = self.information / (2 * count - 1) + np.diag(of_distance if count > 1 else of_mean)
        basis, rates = np.linalg.inv(np.linalg.cholesky(precision)).T, self.rates[: len(start.moves)]
        apart, spreads = np.array([[rate.position - rate.usual, rate.spread] for rate in rates]).reshape(-1, 2).T
        scales = (self._rate_information(start) + spreads**-2) ** -0.5

        def at(vector: np.ndarray) -> Point:
            utilities, chain, moves = np.split(vector, [size * count, (size + 4) * count])
            return Point(
                start.utilities + basis @ utilities.reshape(size, count),
                start.chain + _CHAIN_STEP * chain.reshape(4, count),
                scales * moves,
            )

        def cost(vector: np.ndarray) -> tuple[float, np.ndarray]:
            found = self.evaluate(point := at(vector))
            mean, chain = point.utilities.mean(1, keepdims=True), (point.chain - _USUAL_CHAIN) / _CHAIN_SPREAD
            distances, rate = point.utilities - mean, (apart + point.moves) / spreads
            penalty = of_mean @ mean[:, 0] ** 2 + (of_distance @ distances**2).sum() + (chain**2).sum() + rate @ rate
            by_utility = of_mean[:, None] * mean / count + of_distance[:, None] * distances - found.slopes.utilities
            by_chain, by_move = chain / _CHAIN_SPREAD - found.slopes.chain, rate / spreads - found.slopes.moves
            return penalty / 2 - found.log_likelihood, np.r_[
                (basis.T @ by_utility).ravel(), _CHAIN_STEP * by_chain.ravel(), scales * by_move
            ]

        reach = np.r_[np.full((size + 4) * count, np.inf), _RATE_REACH / scales]
        options = {"maxiter": steps, "gtol": 0.05, "ftol": 0.02 / len(self.rows), "maxcor": 15}
        return at(
            optimize.minimize(
                cost,
                np.zeros(len(reach)),
                jac=True,
                method="L-BFGS-B",
                bounds=optimize.Bounds(-reach, reach),
                options=options,
            ).x
        )

    def with_rates(self, point: Point, rounds: int, steps: int) -> Point:
        """The best point, with the rates of learning fitted too. They are left in `agent`."""
        for _ in range(rounds):
            self.rates = rates_of(self.agent, self.preferences, self.leanings, self.behavior, self.rows)
            effects = [effect.reshape(1, -1) for rate in self.rates for effect in rate.effects.values()]
            self._features = np.vstack([self.leanings.reshape(-1, self.picked.size), *effects])
            point = self.maximize(
                replace(point, moves=np.zeros(len(self.rates))), steps * (1 if self.rates else rounds)
            )
            for rate, move in zip(self.rates, point.moves.tolist(), strict=True):
                self.agent = with_rate(self.agent, rate.name, rate.part, float(f"{rate.value(move):.4g}"))
            self.rates = [
                replace(rate, position=rate.position + move) for rate, move in zip(self.rates, point.moves, strict=True)
            ]
            settled, point = np.abs(point.moves).max(initial=0) < 0.1, replace(point, moves=np.zeros(0))
            if self.rates:
                self._lean()
            if settled:
                break
        return point

    def rate_effects(self, point: Point, strategy: int) -> np.ndarray:
        """[row, action, rate]: on the log odds."""
        utilities = utilities_of(self.rules)
        utilities[self.varying] = point.utilities[:, strategy]
        weights, result = (
            utilities[self.choice.prefers].astype(np.float32),
            np.zeros((len(self.rates), *self.picked.shape), np.float32),
        )
        for row, rate in zip(result, self.rates, strict=True):
            row += sum(weights[user] * effect for user, effect in rate.effects.items())
        return result.T

    def _rate_information(self, point: Point) -> np.ndarray:
        if not len(point.moves):
            return np.zeros(0)
        mean = Point.of(point.utilities.mean(1, keepdims=True))
        return np.square(self.rate_effects(mean, 0)).sum((0, 1), dtype=float) / (2 * self.choice.actions)

    def agent_at(self, point: Point, shares: np.ndarray | None = None) -> Agent:
        """Each rule's own utility is the mean over the strategies, weighted by their `shares`."""
        means, moved, offsets = np.average(point.utilities, 1, shares), {}, {}
        for at, mean, each in zip(self.varying, means.tolist(), point.utilities.tolist(), strict=True):
            rule, limit = self.rules[at], np.inf if self.rules[at].prefers else MAX_UTILITY
            moved[id(rule)] = rule.but(utility=(mean := rule.rounded(float(np.clip(mean, -limit, limit)))))
            offsets[rule.id] = [rule.rounded(utility - mean) for utility in each]
        numbers = np.vstack([point.shares[[2, 0]], point.keeps[:2]]).T.round(6).clip(1e-6).tolist()
        strategies = [
            Strategy(
                first=first,
                later=later,
                keeps=keeps,
                keeps_between=between,
                offsets={id_: each[k] for id_, each in offsets.items()},
            )
            for k, (first, later, keeps, between) in enumerate(numbers)
        ]
        units = {self.rules[at].id: float(f"{size:.3g}") for at, size in zip(self.varying, self.sways, strict=True)}
        variety = {self.decision: Variety(strategies=tuple(strategies), units=units)} if len(strategies) > 1 else {}
        rules = tuple(moved.get(id(rule), rule) for rule in self.agent.rules)
        return self.agent.but(rules=rules, variety=self.agent.variety | variety)


def information(effects: np.ndarray, probabilities: np.ndarray, weights: np.ndarray | float = 1.0) -> np.ndarray:
    """Fisher's, from effects [row, action, parameter] and probabilities [row, action]."""
    apart = effects - np.einsum("na,nap->np", probabilities, effects)[:, None]
    apart *= np.sqrt(probabilities * np.reshape(weights, (-1, 1)), dtype=np.float32)[:, :, None]
    flat = apart.reshape(probabilities.size, -1).astype(float)
    return flat.T @ flat


def most_telling(course: Course, places: list[int], units: np.ndarray) -> list[int]:
    parts = (places[start : start + MOST_VARYING] for start in range(0, len(places), MOST_VARYING))
    sizes = np.concatenate([course.effects(part).var(1).sum(0) * units[part] ** 2 for part in parts])
    return sorted(places[at] for at in np.argsort(-sizes, kind="stable")[:MOST_VARYING])

"""One account of individuals: each person follows strategies, and has offsets of their own on top of them."""

from dataclasses import dataclass, field

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import Course
from nl2ca.agent.choosing.matching import leanings, match
from nl2ca.agent.choosing.odds import Choice
from nl2ca.agent.choosing.perception import perceives_exactly
from nl2ca.agent.people import Variety
from nl2ca.agent.results import Estimate, Individuality
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.checking.measures import PROBABILITY_FLOOR
from nl2ca.fitting.estimating.likelihood import units_of
from nl2ca.fitting.people.intervals import estimates_of
from nl2ca.fitting.people.mixture import MOST_VARYING, Mixture, most_telling
from nl2ca.fitting.people.rates import learners_of
from nl2ca.fitting.people.strategies import FEWEST_PEOPLE, choose_count, settle, with_count
from nl2ca.fitting.splits import decisions_in

SPREADS = (0.2, 0.35, 0.5, 0.7, 1.0, 1.5, 2.2, 3.3)  # of a person's offsets, in utility
LASTINGS = (1.0, 0.995, 0.98)
CONSISTENCY = 0.3
LEAST_GAIN = 0.001  # nats for each decision, or people get no offsets of their own
_LEAST_NATS = 3.0


@dataclass
class People:
    """What was found, beside the agent."""

    agent: Agent
    individuality: dict[str, Individuality] = field(default_factory=dict)
    estimates: dict[str, tuple[Estimate, ...]] = field(default_factory=dict)  # for decisions that were fitted anew


def fit_people(
    agent: Agent,
    behavior: Behavior,
    seed: int,
    individuals: bool = True,
    intervals: bool = False,
    counts: dict[str, int] | None = None,
    near: Agent | None = None,
) -> People:
    """Strategies, the rates of learning, and how far people's own offsets spread.

    `counts` sets how many strategies there are. Where none can be sought, the spread is taken from `near`, if given.
    """
    found = People(agent)
    for decision in decisions_in(behavior):
        rules, counted = agent.rules_for(decision), None
        ids = behavior.participants if individuals and not all(rule.fixed for rule in rules) else None
        people = 0 if ids is None else len(np.unique(ids[behavior.choices[decision] >= 0]))
        learns = bool(learners_of(agent, [rule for rule in rules if rule.prefers]))
        if (learns or people >= FEWEST_PEOPLE) and perceives_exactly(agent, decision):
            mixture = Mixture(found.agent, decision, behavior)
            point = with_count(mixture, (counts or {}).get(decision, 1), seed)
            if counts is None and people >= FEWEST_PEOPLE:
                counted = choose_count(mixture, _Losses(decision, mixture.varying, mixture.units), seed)
                point = counted.point
            if learns or point.utilities.shape[1] > 1:
                point, shares = settle(mixture, point)
                found.agent = mixture.agent_at(point, shares)
                found.estimates[decision] = tuple(estimates_of(mixture, point, shares)) if intervals else ()
        if people >= 2 and near and not counted:
            own = near.variety.get(decision, Variety()).but(strategies=Variety().strategies, units={})
            found.agent = found.agent.but(variety=found.agent.variety | ({} if own == Variety() else {decision: own}))
        elif people >= 2 and counts is None:
            # Strategies leave too little to explain in the people whom they were fitted to.
            trial = (
                (counted.agent, counted.unseen)
                if counted and decision in found.agent.variety
                else (found.agent, behavior)
            )
            own, individuality = _Offsets.of(trial[0], decision, trial[1]).best()
            found.individuality[decision] = individuality.but(held_out=counted.scores if counted else {})
            variety = found.agent.variety.get(decision, Variety())
            variety = variety.but(spreads=own.spreads, lasting=own.lasting, consistency=own.consistency)
            found.agent = found.agent.but(
                variety=found.agent.variety | ({} if variety == Variety() else {decision: variety})
            )
    return found


class _Offsets:
    """How well people's choices are predicted, each from their earlier ones, for some spread of their own offsets."""

    def __init__(self, course: Course, places: list[int], units: np.ndarray, effects: np.ndarray | None = None) -> None:
        self._course, self._units = course, {course.rules[at].id: float(units[at]) for at in places}
        self.effects = course.effects(places) if effects is None else effects
        self._strategies = course.agent.variety.get(course.decision, Variety())

    @classmethod
    def of(cls, agent: Agent, decision: str, behavior: Behavior) -> "_Offsets":
        course, domain = Course(agent, decision, behavior), agent.fitted_domain
        preferences = [rule for rule in course.rules if rule.prefers]
        found = leanings(preferences, match(preferences, domain, behavior), domain, behavior)
        units = units_of(Choice.of(course.rules, list(domain.decisions[decision])), found)
        places = [at for at, rule in enumerate(course.rules) if not rule.fixed]
        return cls(course, places if len(places) <= MOST_VARYING else most_telling(course, places, units), units)

    def variety(self, spread: float, lasting: float = 1.0, consistency: float = 0.0) -> Variety:
        spreads = {id_: float(f"{spread * unit:.3g}") for id_, unit in self._units.items() if spread}
        return self._strategies.but(spreads=spreads, lasting=lasting, consistency=consistency)

    def losses(self, variety: Variety, adapt: bool = True) -> np.ndarray:
        """For each person."""
        course = self._course
        chosen = course.behavior.choices[course.decision]
        effects = self.effects if adapt and variety.spreads else np.zeros((*self.effects.shape[:2], 0), np.float32)
        picked = course.track(variety, adapt, effects).probabilities[np.arange(len(chosen)), chosen]
        return np.bincount(course.person_of_row, -np.log(np.maximum(picked, PROBABILITY_FLOOR)) * (chosen >= 0))

    def best(self) -> tuple[Variety, Individuality]:
        rows = int((self._course.behavior.choices[self._course.decision] >= 0).sum())
        nlls: dict[tuple[float, float, float], float] = {}

        def nll(setting: tuple[float, float, float]) -> float:
            if setting not in nlls:
                nlls[setting] = float(self.losses(self.variety(*setting)).sum() / rows)
            return nlls[setting]

        none, at, lasting = (0.0, 1.0, 0.0), 3, 1
        for axis in ("spread", "lasting"):
            while True:
                nearby = [(at + step, lasting) if axis == "spread" else (at, lasting + step) for step in (0, 1, -1)]
                nearby = [(s, d) for s, d in nearby if 0 <= s < len(SPREADS) and 0 <= d < len(LASTINGS)]
                if (better := min(nearby, key=lambda pair: nll((SPREADS[pair[0]], LASTINGS[pair[1]], 0.0)))) == (
                    at,
                    lasting,
                ):
                    break
                at, lasting = better
        setting = min(((SPREADS[at], LASTINGS[lasting], each) for each in (0.0, CONSISTENCY)), key=nll)
        setting = setting if nll(setting) < nll(none) - max(LEAST_GAIN, _LEAST_NATS / rows) else none
        pooled = float(self.losses(self.variety(*none), adapt=False).sum() / rows)
        return self.variety(*setting), Individuality(
            spread=setting[0], fading=setting[1] < 1, own_nll=nll(setting), pooled_nll=pooled
        )


class _Losses:
    """Of held-out people under some strategies, without and with offsets of their own."""

    def __init__(self, decision: str, places: list[int], units: np.ndarray) -> None:
        self._decision, self._places, self._units = decision, places, units
        self._effects: np.ndarray | None = None
        self._spreads = [0.0, 0.35, 0.7, 1.5]

    def __call__(self, agent: Agent, unseen: Behavior) -> tuple[np.ndarray, np.ndarray]:
        offsets = _Offsets(Course(agent, self._decision, unseen), self._places, self._units, self._effects)
        found = [offsets.losses(offsets.variety(spread, LASTINGS[1])) for spread in self._spreads]
        best = int(np.argmin([each.sum() for each in found]))
        # More strategies leave less for the offsets, so a wider spread need not be tried again.
        self._effects, self._spreads = offsets.effects, [0.0, *self._spreads[max(best - 1, 1) : best + 1]]
        return found[0], found[best]

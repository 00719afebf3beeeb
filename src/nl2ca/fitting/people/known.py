"""What a fit learns about each person in its table: which strategies they followed, and their own offsets."""

from dataclasses import replace

import numpy as np
from scipy import optimize

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import Course, by_people
from nl2ca.agent.people import NEW_PERSON, Variety
from nl2ca.agent.rules import MAX_UTILITY
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.likelihood import Likelihood

STRETCHES = 20  # into which a person's rows are cut, to show which strategy they followed when

Courses = dict[str, dict[str, tuple[int, ...]]]  # by decision and person


def with_known_people(agent: Agent, behavior: Behavior) -> tuple[Agent, Courses]:
    individuals, followers = dict[str, dict[str, float]](), dict[str, dict[str, tuple[float, ...]]]()
    courses: Courses = {name: {} for name in agent.variety}
    for _, part in by_people(behavior) if behavior.participants is not None else ():
        for decision, variety in agent.variety.items():
            course, several = Course(agent, decision, part), len(variety.strategies) > 1
            # Where utilities add up in the log odds, following a person to their last row gives their offsets.
            linear = all(rule.prefers or (not rule.conditions and rule.origin == "fallback") for rule in course.rules)
            beliefs, starts = np.ones((len(part), 1)), np.flatnonzero(course.moments == NEW_PERSON)
            if linear or several:
                tracked = course.track(variety.but(consistency=0.0, spreads=variety.spreads if linear else {}))
                beliefs = tracked.beliefs[part.order]
            shares = np.add.reduceat(beliefs, starts) / np.diff(starts, append=len(part))[:, None]
            offsets = tracked.offsets if linear else _most_probable(course, variety, shares.argmax(1))
            rules = [(course.rules[at], course.rules[at].id) for at in course.varying(variety)]
            for name, own in zip(course.people, offsets.tolist(), strict=True):
                found = {id_: rule.rounded(offset) for (rule, id_), offset in zip(rules, own, strict=True) if offset}
                individuals.setdefault(name, {}).update(found)
            for name, share, own in (
                zip(course.people, shares, np.split(beliefs, starts[1:]), strict=True) if several else ()
            ):
                followers.setdefault(name, {})[decision] = tuple(share.round(3).tolist())
                stretches = np.array_split(own, min(STRETCHES, len(own)))
                courses[decision][name] = tuple(int(each.sum(0).argmax()) + 1 for each in stretches)
    return agent.but(individuals=individuals, followers=followers), courses


def _most_probable(course: Course, variety: Variety, strategies: np.ndarray) -> np.ndarray:
    """[person, varying rule]: on top of their usual strategy. Where people drift, later rows count for more."""
    places, people, count = course.varying(variety), course.person_of_row, len(strategies)
    if not places:
        return np.zeros((count, 0))
    likelihood, order = Likelihood(course.agent, course.decision, course.behavior), course.behavior.order
    weights = np.empty(len(order))
    weights[order] = variety.lasting ** (np.cumsum(np.bincount(people))[people[order]] - np.arange(len(order)) - 1.0)
    arranged = [
        replace(
            batch, counts=np.bincount(batch.places, weights[batch.rows], batch.counts.size).reshape(batch.counts.shape)
        )
        for batch in likelihood.arrange(people)
    ]
    usual = np.array([course.agent.by_strategy(rule) for rule in course.rules])[:, strategies]
    spreads = np.array([variety.spreads[course.rules[at].id] for at in places])[:, None]
    units, limits = likelihood.units[places, None], MAX_UTILITY * likelihood.units[:, None]
    scales = (1 + np.bincount(people, weights) * (spreads / units) ** 2 / 100) ** -0.5  # rough standard errors

    def cost(point: np.ndarray) -> tuple[float, np.ndarray]:
        numbers, utilities = point.reshape(-1, count) * scales, usual.copy()
        utilities[places] += spreads * numbers
        found = likelihood.slopes(arranged, utilities.clip(-limits, limits), count, None)
        slopes = (numbers - spreads * found.utilities[places]) * scales
        return 0.5 * np.square(numbers).sum() - found.log_likelihood, slopes.ravel()

    options = {"maxiter": 30, "gtol": 0.1, "ftol": 2e-5}
    found = optimize.minimize(cost, np.zeros(scales.size), jac=True, method="L-BFGS-B", options=options)
    return (spreads * found.x.reshape(-1, count) * scales).T

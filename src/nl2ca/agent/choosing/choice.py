"""How an agent predicts people: its rules' odds in each strategy, weighed by what is believed about each person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.matching import leanings, match
from nl2ca.agent.choosing.odds import Choice, mean_over_perception, utilities_of
from nl2ca.agent.choosing.perception import logistic, matching_chances
from nl2ca.agent.people import NEW_EPISODE, NEW_PERSON, Variety
from nl2ca.agent.rules import MAX_UTILITY, SIGMA, Rule
from nl2ca.domain.behavior import Behavior
from nl2ca.support.ids import id_key

_ROWS_AT_ONCE = 200_000


class Tracked(NamedTuple):
    probabilities: np.ndarray  # [row, action]
    beliefs: np.ndarray  # [row, strategy], before the row's choice
    offsets: np.ndarray  # [person, rule with a spread], after their last row


def choice_probabilities(agent: Agent, decision: str, behavior: Behavior, adapt: bool = True) -> np.ndarray:
    """[row, action]. With `adapt`, it uses what the fit knows of a person, and what their earlier rows show."""
    variety, result = (
        agent.variety.get(decision, Variety()),
        np.empty((len(behavior), len(agent.domain.decisions[decision]))),
    )
    agent = agent if adapt else agent.but(individuals={}, followers={})
    learns = adapt and behavior.participants is not None and bool((behavior.choices[decision] >= 0).any())
    if not len(behavior):
        return result
    if len(variety.strategies) == 1 and not (learns and (variety.spreads or variety.consistency)):
        return Course(agent, decision, behavior).by_strategy[0].T
    for rows, part in by_people(behavior):
        result[rows] = Course(agent, decision, part).track(variety, learns).probabilities
    return result


def by_people(behavior: Behavior) -> Iterator[tuple[np.ndarray | slice, Behavior]]:
    """A large table in parts, each of whole people."""
    if len(behavior) <= _ROWS_AT_ONCE:
        yield slice(None), behavior
        return
    starts = np.flatnonzero(moments_of(behavior) == NEW_PERSON)
    cuts = starts[np.unique(starts // _ROWS_AT_ONCE, return_index=True)[1]]
    yield from ((rows, behavior.take(rows)) for rows in np.split(behavior.order, cuts[1:]))


def moments_of(behavior: Behavior) -> np.ndarray:
    """For the rows in order: a next step, a new episode or a new person. Without ids, each episode is a person."""
    if behavior.participants is None:
        return behavior.timeline.fresh * np.int8(NEW_PERSON)
    new = np.diff(behavior.participants[behavior.order], prepend=-1) != 0
    return np.where(new, NEW_PERSON, behavior.timeline.fresh * NEW_EPISODE).astype(np.int8)


@dataclass(frozen=True)
class Course:
    """One decision over some people's rows."""

    agent: Agent
    decision: str
    behavior: Behavior

    @cached_property
    def rules(self) -> list[Rule]:
        return self.agent.rules_for(self.decision)

    @cached_property
    def moments(self) -> np.ndarray:
        return moments_of(self.behavior)

    @cached_property
    def people(self) -> list[str]:
        """In the order of their rows. They have no names if the table has no ids."""
        firsts, behavior = self.behavior.order[self.moments == NEW_PERSON], self.behavior
        if behavior.participants is None:
            return [""] * len(firsts)
        return [behavior.participant_names[code] for code in behavior.participants[firsts]]

    @cached_property
    def own(self) -> np.ndarray | None:
        """[rule, person]: the offsets that the fit found, or None if it knows nobody here."""
        if not self.agent.individuals or self.behavior.participants is None:
            return None
        known, ids = _folded(self.agent.individuals), [None if rule.fixed else rule.id for rule in self.rules]
        found = [known.get(id_key(name), {}) for name in self.people]
        return (
            np.array([[own.get(id_, 0.0) for own in found] for id_ in ids]).reshape(len(ids), -1)
            if any(found)
            else None
        )

    @cached_property
    def person_of_row(self) -> np.ndarray:
        people = np.empty(len(self.behavior), np.int32)
        people[self.behavior.order] = np.cumsum(self.moments == NEW_PERSON) - 1
        return people

    @cached_property
    def by_strategy(self) -> np.ndarray:
        """[strategy, action, row]: probabilities."""
        count = len(self.agent.variety.get(self.decision, Variety()).strategies)
        utilities = np.array([self.agent.by_strategy(rule) for rule in self.rules]).reshape(-1, count).T[:, :, None]
        if self.own is None:
            return mean_over_perception(self.agent, self.decision, self.behavior, utilities=utilities)
        limits = np.array([np.inf if rule.prefers else 2 * MAX_UTILITY for rule in self.rules])[:, None]
        utilities = (utilities + self.own).clip(-limits, limits)
        return mean_over_perception(
            self.agent, self.decision, self.behavior, utilities=utilities, owners=self.person_of_row
        )

    @cached_property
    def logs(self) -> np.ndarray:
        """[row in order, action, strategy]"""
        return np.log(self.by_strategy.T[self.behavior.order] + 1e-300, order="C")

    def effects(self, places: Sequence[int]) -> np.ndarray:
        """[row in order, action, rule]: about what a unit more of each rule's utility adds to the log odds."""
        agent, behavior, domain = self.agent, self.behavior, self.agent.fitted_domain
        choice = Choice.of(self.rules, list(domain.decisions[self.decision]))
        result = np.zeros((len(places), choice.actions, len(behavior)), np.float32)
        if preferring := [n for n, at in enumerate(places) if choice.prefers[at]]:
            rules = [self.rules[places[n]] for n in preferring]
            result[preferring] = leanings(rules, match(rules, domain, behavior), domain, behavior)
        utilities = (utilities_of(self.rules)[:, None] + (0 if self.own is None else self.own)).clip(-50, 50) / SIGMA
        owners = 0 if self.own is None else self.person_of_row
        for action in {choice.action[at] for at in places} - {-1}:
            own = np.flatnonzero(choice.action == action)
            shifts = matching_chances([self.rules[at] for at in own], domain, agent.noise, behavior, slice(None))
            sizes = np.where(choice.forbids[own, None], -logistic(utilities[own]), np.exp(utilities[own]))
            shifts *= sizes.astype(np.float32)[:, owners].reshape(len(own), -1)
            shifts[~choice.forbids[own]] /= shifts[~choice.forbids[own]].sum(0) + 1e-30  # its share of the support
            for at, shift in zip(own.tolist(), shifts, strict=True):
                if at in places:
                    result[places.index(at), action] = shift / SIGMA
        return np.ascontiguousarray(result.T[behavior.order])

    def varying(self, variety: Variety) -> list[int]:
        """The rules for which people have offsets of their own."""
        return [at for at, rule in enumerate(self.rules) if not rule.fixed and rule.id in variety.spreads]

    def track(self, variety: Variety, adapt: bool = True, effects: np.ndarray | None = None) -> Tracked:
        """The offsets that it finds are on top of any that the agent has for a person."""
        from nl2ca.agent.choosing.tracking import track  # numba takes a while to import

        places, order, transitions = self.varying(variety) if adapt else [], self.behavior.order, variety.transitions()
        usual = _folded(
            {name: each[self.decision] for name, each in self.agent.followers.items() if self.decision in each}
        )
        first = np.array([usual.get(id_key(name), transitions[NEW_PERSON, 0]) for name in self.people]) + 1e-6
        spreads = [*(variety.spreads[self.rules[at].id] for at in places), variety.consistency]
        probabilities, beliefs, offsets = track(
            self.logs,
            self.effects(places) if effects is None else effects,
            self.behavior.choices[self.decision][order].astype(np.int64),
            self.moments,
            transitions,
            first / first.sum(1, keepdims=True),
            np.square(spreads),
            float(variety.lasting),
            adapt,
        )
        back = np.argsort(order)
        return Tracked(probabilities[back], beliefs[back], offsets)


def _folded(by_name: dict) -> dict:
    return {id_key(name): value for name, value in by_name.items()}


def drawn_strategies(variety: Variety, behavior: Behavior, runs: int, random: np.random.Generator) -> np.ndarray:
    """[row, run]: in each run, each of the table's people is replaced by one drawn at random."""
    from nl2ca.agent.choosing.tracking import draw_strategies

    drawn = np.empty((len(behavior), runs), np.int32)
    drawn[behavior.order] = draw_strategies(moments_of(behavior), variety.transitions(), random.random(drawn.shape))
    return drawn

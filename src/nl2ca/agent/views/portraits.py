"""Each strategy as a short list of rules, with who follows it and when."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.people import NEW_PERSON
from nl2ca.agent.rules import Rule

_WORTH_TELLING = 0.15  # of the strongest rule's effect
_LIFELONG = 500  # steps


@dataclass(frozen=True)
class Portrait:
    decision: str
    number: int  # from 1
    share: float  # of all steps
    first: float  # the share of people who start with it
    lasts: float  # in steps, on average
    followers: tuple[str, ...]  # who follow it more than any other, the most faithful first
    rules: tuple[tuple[Rule, float], ...]  # with their utilities in it, the most telling first

    @property
    def people(self) -> int:
        return len(self.followers)

    @property
    def summary(self) -> str:
        lasting = "Once taken up it is kept" if self.lasts > _LIFELONG else f"It lasts about {self.lasts:.0f} steps"
        usual = (
            f" It is the usual one of {self.people} {'person' if self.people == 1 else 'people'}."
            if self.people
            else ""
        )
        return f"{self.share:.0%} of all steps, and {self.first:.0%} of first ones. {lasting}.{usual}"


def portraits(agent: Agent, most: int = 4) -> Iterator[Portrait]:
    for decision, variety in agent.variety.items():
        if len(variety.strategies) == 1:
            continue
        rules, moves = agent.rules_for(decision), variety.transitions()
        utilities = np.array([agent.by_strategy(rule) for rule in rules])
        own = {name: each[decision] for name, each in agent.followers.items() if decision in each}
        estimates = agent.fit.estimates if agent.fit else ()
        shares = {e.strategy: e.value for e in estimates if e.kind == "share" and e.of == decision}
        # A rule tells by how it differs from the other strategies, and a preference more by how much it sways choices.
        apart = np.abs(utilities - np.array([rule.utility for rule in rules])[:, None])
        prefers, sizes = np.array([rule.prefers for rule in rules])[:, None], np.abs(utilities)
        telling = np.where(prefers, sizes + np.minimum(apart, sizes), 2 * apart).T
        telling /= [variety.units.get(rule.id, np.inf) for rule in rules]
        for k, sizes in enumerate(telling):
            leading = [
                at for at in np.argsort(-sizes, kind="stable")[:most] if sizes[at] >= _WORTH_TELLING * sizes.max()
            ]
            followers = sorted(
                (name for name, each in own.items() if np.argmax(each) == k), key=lambda name: -own[name][k]
            )
            yield Portrait(
                decision,
                k + 1,
                shares.get(k + 1, float(moves[NEW_PERSON, 0, k])),
                float(moves[NEW_PERSON, 0, k]),
                float(1 / max(1 - moves[0, k, k], 1e-9)),
                tuple(followers),
                tuple(_as_followed(rules[at], float(utilities[at, k])) for at in leading),
            )


def _as_followed(rule: Rule, utility: float) -> tuple[Rule, float]:
    """A preference is worded the way round that the strategy has it."""
    rule = rule.but(utility=rule.rounded(utility))
    rule = rule.reversed() if rule.prefers and utility < 0 else rule
    return rule, rule.utility

"""How often each rule applied and was followed, by everyone and by each person."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.matching import Patterns, leaning_of, match
from nl2ca.agent.choosing.odds import Choice
from nl2ca.agent.propositions import Preference
from nl2ca.agent.rules import Rule
from nl2ca.domain.behavior import Behavior

_PATTERNS_AT_ONCE = 5000


@dataclass(frozen=True)
class Counts:
    """Each is [class of rows, rule]. To follow a `never` rule is to do anything else.

    To follow a preference is to take an action that leads in its attribute, and it is set against choosing by chance.
    """

    applied: np.ndarray
    followed: np.ndarray
    others: np.ndarray  # rows to which the rule did not apply
    alike: np.ndarray  # those in which people did the same

    @property
    def share(self) -> np.ndarray:
        return self.followed / np.maximum(self.applied, 1)

    @property
    def otherwise(self) -> np.ndarray:
        return self.alike / np.maximum(self.others, 1)

    @property
    def effect(self) -> np.ndarray:
        """How much more often the rule's way was taken where it applied than elsewhere, in standard errors."""
        pooled = (self.followed + self.alike) / np.maximum(self.applied + self.others, 1)
        size = self.applied * self.others / np.maximum(self.applied + self.others, 1)
        return (self.share - self.otherwise) * np.sqrt(size / np.maximum(pooled * (1 - pooled), 1e-9))


@dataclass(frozen=True)
class Usage:
    """One decision's rules against the rows as they were recorded, without noise."""

    agent: Agent
    decision: str
    behavior: Behavior

    @cached_property
    def rules(self) -> list[Rule]:
        return self.agent.rules_for(self.decision)

    @cached_property
    def patterns(self) -> Patterns:
        return match(self.rules, self.agent.fitted_domain, self.behavior)

    @cached_property
    def overall(self) -> Counts:
        if self.behavior.participants is None:
            return self.counts(np.zeros(len(self.behavior), int), 1)
        return Counts(*(part.sum(0, keepdims=True) for part in vars(self.by_person).values()))

    @cached_property
    def by_person(self) -> Counts:
        people = np.full(len(self.behavior), -1) if self.behavior.participants is None else self.behavior.participants
        return self.counts(people, len(self.behavior.participant_names))

    def counts(self, classes: np.ndarray, count: int) -> Counts:
        """Class -1 leaves a row out."""
        choice = Choice.of(self.rules, list(self.agent.domain.decisions[self.decision]))
        chosen, matched = self.behavior.choices[self.decision], self.patterns.matched
        rows = np.flatnonzero((chosen >= 0) & (classes >= 0))
        cells = classes[rows].astype(np.int64) * choice.actions + chosen[rows], self.patterns.of_row[rows]
        tally = sparse.csc_array((np.ones(len(rows), np.int32), cells), (count * choice.actions, len(matched)))
        parts = (slice(start, start + _PATTERNS_AT_ONCE) for start in range(0, len(matched), _PATTERNS_AT_ONCE))
        matching = np.reshape(
            sum(tally[:, part] @ matched[part] for part in parts), (count, choice.actions, len(self.rules))
        )
        everywhere = tally.sum(1).reshape(count, choice.actions, 1)
        obeys = (np.arange(choice.actions)[:, None] == choice.action) != choice.forbids
        rest = everywhere - matching
        counts = Counts(*(part.sum(1, dtype=np.int64) for part in (matching, matching * obeys, rest, rest * obeys)))
        for at, (applies, followed, by_chance) in self._preferences.items():
            applied, taken, chance = (
                np.bincount(classes[rows], each[rows], count) for each in (applies, followed, by_chance)
            )
            counts.applied[:, at], counts.followed[:, at] = applied, taken
            counts.others[:, at], counts.alike[:, at] = applied, chance.round()
        return counts

    @cached_property
    def _preferences(self) -> dict[int, tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """For each row: whether the actions differ, whether a leading one was taken, and the chance of that."""
        chosen, domain, found = self.behavior.choices[self.decision], self.agent.fitted_domain, {}
        for at, rule in enumerate(self.rules):
            if isinstance(rule.action, Preference):
                leaning = leaning_of(rule.action, domain, self.behavior)
                leads = leaning >= leaning.max(0) - 1e-12
                applies = self.patterns.matched[self.patterns.of_row, at] & ~leads.all(0)
                found[at] = (
                    applies,
                    applies & leads[chosen, np.arange(len(chosen))],
                    applies * leads.mean(0, dtype=np.float32),
                )
        return found

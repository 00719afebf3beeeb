"""Fitting each decision of an agent, with a check on rows that were held out."""

from dataclasses import dataclass
from functools import cached_property
from typing import get_args

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choice import Choice, utilities_of
from nl2ca.agent.matching import Patterns, match
from nl2ca.agent.propositions import Action
from nl2ca.agent.results import DecisionFit, Fit, HeldOut, Method, RuleUse, Scores, Situation
from nl2ca.agent.rules import Rule
from nl2ca.behavior import Behavior
from nl2ca.errors import InputError, suggest
from nl2ca.fitting.likelihood import maximize_likelihood
from nl2ca.fitting.measures import Situations, frequent_situations, score, situation_of_rows

PASSES = 20
HELD_OUT_SHARE = 0.2


def fit_agent(
    agent: Agent, behavior: Behavior, method: Method = "likelihood", passes: int = PASSES, seed: int = 0
) -> Agent:
    """Every fit starts afresh, so the result does not depend on earlier ones. Fixed utilities stay."""
    if method not in get_args(Method):
        raise InputError("method", f"there is no {method!r}; {suggest(method, get_args(Method))}")
    agent = _afresh(agent, with_fallbacks=method == "likelihood")
    held_out, split = _hold_out(behavior, seed)
    codes = situation_of_rows(agent.domain, behavior)
    utilities: dict[str, float] = {}
    results = {}
    for decision in agent.domain.decisions:
        problem = _Problem(agent, decision, behavior, codes)
        if (problem.chosen >= 0).any():
            steps = problem.train(problem.chosen, method, passes, seed)
            utilities.update(zip(map(str, problem.rules), steps[-1].round(4).tolist(), strict=True))
            results[decision] = problem.summary(steps).but(
                held_out=problem.check(held_out, split, method, passes, seed)
            )
    if not results:
        raise InputError(behavior.source, "no row has a decision, so there is nothing to fit")
    rules = [rule if rule.fixed else rule.but(utility=utilities.get(str(rule), rule.utility)) for rule in agent.rules]
    return agent.but(rules=tuple(rules), fit=Fit(method=method, behavior=behavior.source, seed=seed, decisions=results))


def evaluate_agent(agent: Agent, behavior: Behavior) -> dict[str, Scores]:
    codes = situation_of_rows(agent.domain, behavior)
    problems = [
        _Problem(agent, name, behavior, codes) for name, chosen in behavior.choices.items() if (chosen >= 0).any()
    ]
    if not problems:
        raise InputError(behavior.source, "no row has a decision, so there is nothing to score")
    return {problem.decision: problem.scores(utilities_of(problem.rules), problem.chosen) for problem in problems}


def _afresh(agent: Agent, with_fallbacks: bool) -> Agent:
    rules = {str(rule): rule for rule in agent.rules if rule.origin != "fallback" or rule.fixed}
    for decision, actions in agent.domain.decisions.items() if with_fallbacks else ():
        for fallback in (Rule(action=Action(decision, name), origin="fallback") for name in actions):
            if str(fallback) not in agent.removed:
                rules.setdefault(str(fallback), fallback)
    return agent.but(rules=tuple(rules.values()), thresholds={}, noise={})


def _hold_out(behavior: Behavior, seed: int) -> tuple[np.ndarray, str]:
    """Neighbouring rows are alike, so whole people, episodes or stretches of the table are held out."""
    blocks = np.arange(len(behavior)) * 20 // max(len(behavior), 1)
    for groups, name in (
        (behavior.participants, "participants"),
        (behavior.episodes, "episodes"),
        (blocks, "blocks of rows"),
    ):
        if groups is not None and (len(distinct := np.unique(groups)) >= 5 or groups is blocks):
            picked = np.random.default_rng(seed).permutation(distinct)[: round(len(distinct) * HELD_OUT_SHARE)]
            return np.isin(groups, picked), f"{len(picked)} of {len(distinct)} {name}"
    raise AssertionError("blocks always serve")


@dataclass(frozen=True)
class _Problem:
    """One decision of an agent, against a table. A row is left out by giving its choice as -1."""

    agent: Agent
    decision: str
    behavior: Behavior
    codes: np.ndarray

    @cached_property
    def rules(self) -> list[Rule]:
        return self.agent.rules_for(self.decision)

    @cached_property
    def actions(self) -> list[str]:
        return list(self.agent.domain.decisions[self.decision])

    @cached_property
    def choice(self) -> Choice:
        return Choice.of(self.rules, self.actions)

    @cached_property
    def patterns(self) -> Patterns:
        return match(self.rules, self.agent.fitted_domain, self.behavior)

    @property
    def chosen(self) -> np.ndarray:
        return self.behavior.choices[self.decision]

    def counts(self, chosen: np.ndarray) -> np.ndarray:
        cells = (self.patterns.of_row * len(self.actions) + chosen)[chosen >= 0]
        return np.bincount(cells, minlength=len(self.patterns.matched) * len(self.actions)).reshape(
            -1, len(self.actions)
        )

    def situations(self, chosen: np.ndarray) -> Situations:
        return frequent_situations(self.agent.domain, self.behavior, self.codes, chosen, len(self.actions))

    def probabilities(self, utilities: np.ndarray) -> np.ndarray:
        return self.choice.probabilities(self.patterns.matched, utilities)[self.patterns.of_row]

    def scores(self, utilities: np.ndarray, chosen: np.ndarray) -> Scores:
        covering = np.array([bool(rule.conditions) for rule in self.rules], bool)
        covered = (self.patterns.matched @ covering)[self.patterns.of_row]
        return score(self.probabilities(utilities), chosen, self.situations(chosen), covered)

    def train(self, chosen: np.ndarray, method: Method, passes: int, seed: int) -> list[np.ndarray]:
        free = np.array([not rule.fixed for rule in self.rules], bool)
        start = np.where(free, 0.0, utilities_of(self.rules))
        if method == "likelihood":
            return [start, *maximize_likelihood(self.choice, self.patterns.matched, self.counts(chosen), start, free)]
        from nl2ca.fitting.reinforcement import reinforce  # numba takes a while to import

        return [start, *reinforce(self.choice, self.patterns, chosen, start, free, passes, seed)]

    def summary(self, steps: list[np.ndarray]) -> DecisionFit:
        situations = self.situations(self.chosen)
        counts = self.patterns.matched.T @ self.counts(self.chosen)
        applied, taken = counts.sum(1), (counts * (self.choice.proposes + self.choice.forbids)).sum(1)
        return DecisionFit(
            training=self.scores(steps[-1], self.chosen),
            js_history=tuple(situations.divergence(situations.averaging @ self.probabilities(step)) for step in steps),
            rules={
                rule.id: RuleUse(applied=n, followed=n - k if rule.forbids else k)
                for rule, n, k in zip(self.rules, applied.tolist(), taken.tolist(), strict=True)
            },
        )

    def check(self, held_out: np.ndarray, split: str, method: Method, passes: int, seed: int) -> HeldOut | None:
        seen, unseen = np.where(held_out, -1, self.chosen), np.where(held_out, self.chosen, -1)
        if seen.max() < 0 or unseen.max() < 0:
            return None
        utilities, situations = self.train(seen, method, passes, seed)[-1], self.situations(unseen)
        shares = self.counts(seen).sum(0) / np.sum(seen >= 0)
        model = situations.averaging @ self.probabilities(utilities)
        return HeldOut(
            split=split,
            model=self.scores(utilities, unseen),
            class_shares=score(np.tile(shares, (len(unseen), 1)), unseen, situations),
            situations=tuple(
                Situation(description=text, rows=rows, people=self._named(people), model=self._named(ours))
                for text, rows, people, ours in zip(
                    situations.descriptions, situations.sizes, situations.people, model, strict=True
                )
            ),
        )

    def _named(self, shares: np.ndarray) -> dict[str, float]:
        return dict(zip(self.actions, shares.tolist(), strict=True))

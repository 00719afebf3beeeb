"""How well probabilities describe recorded choices, with intervals from resampling whole groups of rows."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.choosing.matching import Patterns, match, satisfies
from nl2ca.agent.propositions import Condition
from nl2ca.agent.results import Baseline, Bin, Interval, Scores, SituationShares
from nl2ca.agent.words import with_own_words
from nl2ca.domain import Domain, spell
from nl2ca.domain.behavior import Behavior
from nl2ca.errors import InputError
from nl2ca.fitting.bare import bare
from nl2ca.fitting.splits import MAX_RESAMPLED, decisions_in, groups_of, workers_for
from nl2ca.support.workers import spread
from nl2ca.support.workers.kept import Keep, keeping
from nl2ca.support.workers.spreading import Recall

PROBABILITY_FLOOR = 0.001  # else one choice that no rule proposes makes the NLL infinite
SITUATIONS = 10
BINS = 10
RESAMPLES = 1000


def evaluate_agent(
    agent: Agent, behavior: Behavior, seed: int = 0, scheduler: str | None = None, keep: Keep = None, adapt: bool = True
) -> dict[str, Scores]:
    fits, behavior = agent.fit.decisions if agent.fit else {}, with_own_words(behavior, agent)
    agent, found = bare(agent), judges(agent.domain, behavior, seed)
    with keeping(keep) as kept:
        recall = kept.recall(Scores, agent, behavior, seed, adapt) if len(found) > 1 else None
        scores = bootstrap(partial(_scores, agent, found, adapt), list(found), behavior, scheduler, recall)
        return {
            name: ours.but(
                baselines=dict(_of_baselines(agent.domain, judge, fits[name].baselines if name in fits else {}))
            )
            for (name, judge), ours in zip(found.items(), scores, strict=True)
        }


def _of_baselines(domain: Domain, judge: "Judge", baselines: dict[str, Baseline]) -> Iterator[tuple[str, Scores]]:
    for name, baseline in baselines.items():
        with suppress(ValueError):  # the domain file may have changed since the fit
            for rule in baseline.rules:
                rule.check(domain)
            model = Agent(domain=domain, rules=baseline.rules, rates=baseline.rates)
            yield name, judge.scores(choice_probabilities(model, judge.decision, judge.behavior))


def bootstrap(
    work: Callable, jobs: Sequence, behavior: Behavior, scheduler: str | None, recall: Recall | None
) -> Iterator:
    """A job scores one model. All its resamples are one product of small matrices, so they are not worth dividing."""
    options: dict[str, Any] = {"workers": workers_for(behavior) if len(jobs) > 1 else 1, "threads": True}
    return spread(work, jobs, scheduler=scheduler, description="Resampling", recall=recall, **options)


def _scores(agent: Agent, judges: "dict[str, Judge]", adapt: bool, decision: str) -> Scores:
    judge = judges[decision]
    probabilities = choice_probabilities(agent, decision, judge.behavior, adapt)
    return judge.scores(probabilities, covered(agent, decision, judge.behavior))


def covered(agent: Agent, decision: str, behavior: Behavior, patterns: Patterns | None = None) -> np.ndarray:
    """For each row, whether a rule with a condition matches it as it was recorded."""
    rules = agent.rules_for(decision)
    return (patterns or match(rules, agent.fitted_domain, behavior)).any([bool(rule.conditions) for rule in rules])


def judges(domain: Domain, behavior: Behavior, seed: int) -> "dict[str, Judge]":
    if not (decisions := decisions_in(behavior)):
        raise InputError(behavior.source, "no row has a decision")
    codes, groups = _situation_of_rows(domain, behavior), groups_of(behavior).of_row % MAX_RESAMPLED
    found = {}
    for name in decisions:
        rows = np.flatnonzero(behavior.choices[name] >= 0)
        found[name] = Judge(domain, name, behavior, rows, codes[rows], pd.factorize(groups[rows])[0], seed)
    return found


@dataclass(frozen=True)
class Judge:
    """Scores any model of one decision on the same rows and resamples. Methods take a value for each table row."""

    domain: Domain
    decision: str
    behavior: Behavior
    rows: np.ndarray  # those with a choice
    codes: np.ndarray  # of their situations
    groups: np.ndarray
    seed: int

    @cached_property
    def actions(self) -> list[str]:
        return list(self.domain.decisions[self.decision])

    @cached_property
    def chosen(self) -> np.ndarray:
        return self.behavior.choices[self.decision][self.rows]

    def losses(self, probabilities: np.ndarray) -> np.ndarray:
        losses = np.zeros(len(probabilities))
        losses[self.rows] = -np.log(np.maximum(probabilities[self.rows, self.chosen], PROBABILITY_FLOOR))
        return losses

    def mean(self, values: np.ndarray) -> tuple[float, Interval | None]:
        return _with_interval(self._means(values[self.rows]))

    def scores(self, probabilities: np.ndarray, covered: np.ndarray | None = None) -> Scores:
        found = {
            "accuracy": self._means(probabilities[self.rows].argmax(1) == self.chosen),
            "nll": self._means(self.losses(probabilities)[self.rows]),
            "js": self._divergences(probabilities),
            "calibration": np.abs(np.subtract(*self._binned(probabilities)[1:])).sum(2).mean(0) / self._sizes,
        } | ({} if covered is None else {"rsr": self._means(covered[self.rows])})
        measures = {name: _with_interval(values) for name, values in found.items()}
        intervals = {name: interval for name, (_, interval) in measures.items() if interval}
        values: dict[str, Any] = {name: value for name, (value, _) in measures.items()}
        return Scores(rows=len(self.rows), intervals=intervals, **values)

    def divergence(self, probabilities: np.ndarray) -> float:
        return float(self._divergences(probabilities)[0])

    def situations(self, probabilities: np.ndarray) -> tuple[SituationShares, ...]:
        people, model = self._people[:, 0].T, self._by_situation(probabilities[self.rows].T)[:, 0].T
        return tuple(
            SituationShares(
                description=self.describe(self._ranks == rank),
                rows=counts.sum(),
                people=dict(zip(self.actions, (counts / counts.sum()).tolist(), strict=True)),
                model=dict(zip(self.actions, (ours / counts.sum()).tolist(), strict=True)),
            )
            for rank, (counts, ours) in enumerate(zip(people, model, strict=True))
            if counts.any()
        )

    def describe(self, members: np.ndarray) -> str:
        """The situation of the first marked one of `rows`."""
        return _describe(self.domain, self.behavior, self.rows[members.argmax()])

    def in_english(self, members: np.ndarray) -> list[str]:
        """The same, as a clause for each variable that has a word for it."""
        row, clauses = self.rows[members.argmax()], []
        for name, variable in self.domain.variables.items():
            value = self.behavior.variables[name][row : row + 1]
            if variable.values and not np.isnan(value[0]):
                clauses.append(Condition(name, "==", variable.values[int(value[0])]).english(self.domain))
            elif words := [w for w in variable.words if satisfies(value, Condition(name, "==", w), self.domain)[0]]:
                clauses.append(f"{variable.means} is {' and '.join(words)}")
        return clauses

    def bins(self, probabilities: np.ndarray) -> tuple[Bin, ...]:
        return tuple(
            Bin(action=action, rows=rows, predicted=predicted / rows, observed=observed / rows)
            for action, sums in zip(self.actions, self._binned(probabilities)[:, :, 0].transpose(1, 2, 0), strict=True)
            for rows, predicted, observed in sums
            if rows
        )

    @cached_property
    def _weights(self) -> np.ndarray:
        """[resample, group]. The first resample is the table itself."""
        count = self.groups.max() + 1
        drawn = np.random.default_rng(self.seed).multinomial(count, np.full(count, 1 / count), RESAMPLES * (count > 1))
        return np.vstack([np.ones(count), drawn])

    def _sums(self, values: np.ndarray | None, classes: np.ndarray | int = 0, count: int = 1) -> np.ndarray:
        """[resample, class]"""
        by_group = np.bincount(self.groups * count + classes, values, self._weights.shape[1] * count)
        return self._weights @ by_group.reshape(-1, count)

    @cached_property
    def _sizes(self) -> np.ndarray:
        return self._sums(None)[:, 0]

    def _means(self, values: np.ndarray) -> np.ndarray:
        return self._sums(values)[:, 0] / self._sizes

    @cached_property
    def _ranks(self) -> np.ndarray:
        """Of each row's situation by frequency; all the rare ones share the last."""
        order = np.argsort(-np.bincount(self.codes), kind="stable")
        return np.minimum(np.argsort(order), SITUATIONS)[self.codes]

    def _by_situation(self, columns: np.ndarray) -> np.ndarray:
        """[action, resample, situation]"""
        return np.array([self._sums(column, self._ranks, SITUATIONS + 1)[:, :-1] for column in columns])

    @cached_property
    def _taken(self) -> np.ndarray:
        return np.arange(len(self.actions))[:, None] == self.chosen

    @cached_property
    def _people(self) -> np.ndarray:
        return self._by_situation(self._taken)

    def _divergences(self, probabilities: np.ndarray) -> np.ndarray:
        """The Jensen-Shannon divergence, as a mean over the most frequent situations."""
        sizes = self._people.sum(0)
        people, model = np.array([self._people, self._by_situation(probabilities[self.rows].T)]) / np.maximum(sizes, 1)
        middle = (model + people) / 2
        total = (special.rel_entr(model, middle) + special.rel_entr(people, middle)).sum((0, 2)) / 2
        return total / np.maximum(np.count_nonzero(sizes, 1), 1)

    def _binned(self, probabilities: np.ndarray) -> np.ndarray:
        """Rows, predicted choices and observed choices, each for [action, resample, bin]."""
        sums = []
        for predicted, taken in zip(probabilities[self.rows].T, self._taken, strict=True):
            bins = np.minimum((predicted * BINS).astype(int), BINS - 1)
            sums.append([self._sums(values, bins, BINS) for values in (None, predicted, taken)])
        return np.swapaxes(sums, 0, 1)


def _with_interval(values: np.ndarray) -> tuple[float, Interval | None]:
    """Resampling inflates a distance such as JS, so the percentiles are moved to put their median on the estimate."""
    if len(values) == 1:
        return float(values[0]), None
    low, middle, high = np.quantile(values[1:], [0.025, 0.5, 0.975])
    ends = np.clip(np.array([low, high]) - middle + values[0], 0 if values.min() >= 0 else -np.inf, values.max())
    return float(values[0]), (float(ends[0]), float(ends[1]))


def _situation_of_rows(domain: Domain, behavior: Behavior) -> np.ndarray:
    """A situation is a combination of the domain file's values and starting words."""
    codes = np.zeros(len(behavior), np.int64)
    for name, variable in domain.variables.items():
        values = behavior.variables[name]
        if variable.values:
            codes = codes * (len(variable.values) + 1) + np.nan_to_num(values + 1).astype(int)
        elif variable.words:
            for part in (
                np.isnan(values),
                *(satisfies(values, Condition(name, "==", w), domain) for w in variable.words),
            ):
                codes = codes * 2 + part
        codes = pd.factorize(codes)[0]
    return codes


def _describe(domain: Domain, behavior: Behavior, row: int) -> str:
    parts = []
    for name, variable in domain.variables.items():
        value = behavior.variables[name][row : row + 1]
        words = [word for word in variable.words if satisfies(value, Condition(name, "==", word), domain)[0]]
        if np.isnan(value[0]) and (variable.values or variable.words):
            parts.append(f"{name}: empty")
        elif variable.values:
            parts.append(f"{name}: {spell(variable.values[int(value[0])])}")
        elif variable.words:
            parts.append(f"{name}: {' and '.join(words) or 'not ' + ' or '.join(variable.words)}")
    return "; ".join(parts) or "all rows"

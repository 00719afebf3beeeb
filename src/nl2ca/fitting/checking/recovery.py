"""Parameter recovery: simulate choices from an agent, fit afresh, and see whether its numbers come back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self, cast

import numpy as np
import pandas as pd
from scipy import optimize

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import Course, choice_probabilities, drawn_strategies
from nl2ca.agent.prediction import Table
from nl2ca.agent.results import Estimate
from nl2ca.agent.store.storage import load_agent
from nl2ca.agent.views.frames import estimate_label
from nl2ca.agent.words import with_own_words
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.reading import read_behavior
from nl2ca.domain.variables import RatePart
from nl2ca.errors import InputError, check_count
from nl2ca.fitting.bare import bare
from nl2ca.fitting.estimating.boundaries import boundaries_of
from nl2ca.fitting.estimating.population import afresh
from nl2ca.fitting.fit import fit_population
from nl2ca.fitting.settings import FitSettings
from nl2ca.fitting.splits import decided, workers_for
from nl2ca.support.files import StrPath
from nl2ca.support.workers import spread
from nl2ca.support.workers.kept import Keep, keeping

COLUMNS = ["run", "kind", "parameter", "true", "recovered", "low", "high", "identified"]
Row = tuple[str, str, float, float, float, float, bool]  # the columns after `run`
Run = tuple[list[Row], float]  # with its error in choice probability


@dataclass(frozen=True)
class Recovery:
    """`values` has a row for each run and parameter, with the `COLUMNS`."""

    values: pd.DataFrame
    probability_error: float  # the mean distance between true and recovered choice probabilities

    @classmethod
    def of(cls, runs: Iterable[Run]) -> Self:
        tables, errors = zip(*runs, strict=True)
        rows = [(run, *row) for run, table in enumerate(tables, 1) for row in table]
        return cls(pd.DataFrame(rows, columns=COLUMNS).astype({"identified": bool}), float(np.mean(errors)))

    @property
    def coverage(self) -> float | None:
        """The share of 95% intervals that hold the true value, among identified parameters."""
        hits = self._hits.dropna()
        return float(hits.mean()) if len(hits) else None

    @property
    def summary(self) -> pd.DataFrame:
        means = {"true": ("true", "mean"), "recovered": ("recovered", "mean"), "spread": ("recovered", "std")}
        grouped = self.values.assign(hit=self._hits).groupby(["kind", "parameter"], sort=False)
        return grouped.agg(**means, identified=("identified", "mean"), coverage=("hit", "mean")).reset_index()

    @property
    def _hits(self) -> pd.Series:
        values = self.values
        return values.true.between(values.low, values.high).astype(float).where(values.identified & values.low.notna())


def recover(
    agent: Agent | StrPath,
    table: Table,
    *,
    runs: int = 20,
    seed: int = 0,
    scheduler: str | None = None,
    keep: Keep = None,
) -> Recovery:
    """The table gives the situations and the memory. In each run, people are drawn and their choices simulated."""
    check_count("runs", runs, 1)
    check_count("seed", seed, 0)
    loaded = load_agent(agent)
    truth = bare(loaded).but(individuals={}, followers={})
    behavior = with_own_words(read_behavior(table, truth.domain, need_decisions=False), loaded)
    if not len(behavior):
        raise InputError(behavior.source, "recovery takes at least one row")
    true = {name: Course(truth, name, behavior).by_strategy for name in truth.domain.decisions}
    with keeping(keep) as kept:
        results = spread(
            partial(_run, truth, behavior, true, seed),
            range(1, runs + 1),
            scheduler=scheduler,
            description="Recovering",
            workers=workers_for(behavior),
            recall=kept.recall(Run, truth, behavior, seed),
        )
        return Recovery.of(results)


def _run(truth: Agent, behavior: Behavior, true: dict[str, np.ndarray], seed: int, run: int) -> Run:
    (stream,) = np.random.PCG64(seed).spawn(1)  # a simulated table may have been drawn with the same seed
    random = np.random.Generator(stream.advance((run - 1) * len(true) * len(behavior)))  # past the earlier runs' draws
    varied = {name: truth.variety[name] for name, each in true.items() if len(each) > 1}
    people = np.random.default_rng([seed, run])
    drawn = {name: drawn_strategies(variety, behavior, 1, people)[:, 0] for name, variety in varied.items()}
    chances = {name: each[drawn.get(name, 0), :, np.arange(len(behavior))] for name, each in true.items()}
    simulated, settings = simulate_choices(chances, behavior, random), FitSettings(seed=seed)
    # The same rules, discovered ones and fallbacks included, and as many strategies, with nothing of their values.
    rules = tuple(rule if rule.fixed else rule.but(utility=0.0) for rule in truth.rules)
    start, counts = afresh(truth, simulated, settings).but(rules=rules), {name: len(true[name]) for name in varied}
    fitted, estimates, _ = fit_population(start, simulated, settings, counts=counts)
    errors = [
        np.abs(np.subtract(*(choice_probabilities(each, name, behavior, adapt=False) for each in (fitted, truth))))[
            chosen >= 0
        ].ravel()
        for name, chosen in simulated.choices.items()
    ]
    twins = {name: _twins(Course(fitted, name, behavior).by_strategy, true[name]) for name in varied}
    estimates = tuple(e.but(strategy=twins[e.of][e.strategy - 1] + 1) if e.strategy else e for e in estimates)
    shares = {
        name: np.bincount(each[simulated.choices[name] >= 0], minlength=counts[name]) for name, each in drawn.items()
    }
    rows = _beside(truth, estimates, simulated, {name: each / each.sum() for name, each in shares.items()})
    return list(rows), float(np.concatenate(errors).mean())


def _twins(recovered: np.ndarray, true: np.ndarray) -> list[int]:
    """For each recovered strategy, the true one that chooses most like it."""
    return optimize.linear_sum_assignment([[np.abs(one - other).mean() for other in true] for one in recovered])[
        1
    ].tolist()


def simulate_choices(probabilities: dict[str, np.ndarray], behavior: Behavior, random: np.random.Generator) -> Behavior:
    """In the rows that have a recorded choice, or in all if the table has none."""
    choices, blank = {}, not decided(behavior).any()
    for name, shares in probabilities.items():
        drawn = (random.random((len(behavior), 1)) > shares[:, :-1].cumsum(1)).sum(1)
        choices[name] = np.where((behavior.choices[name] >= 0) | blank, drawn, -1)
    return replace(behavior, choices=choices)


def _beside(
    truth: Agent, estimates: Sequence[Estimate], behavior: Behavior, shares: dict[str, np.ndarray]
) -> Iterator[Row]:
    """Recovered utilities are shifted so that the reference has its true value, since only differences count."""
    rules = {rule.id: rule for rule in truth.rules}

    def true_utility(estimate: Estimate) -> float:
        each = truth.by_strategy(rules[estimate.name])
        return (
            each[estimate.strategy - 1]
            if estimate.strategy
            else float(np.average(each, weights=shares.get(estimate.of)))
        )

    shifts = {(e.of, e.strategy): true_utility(e) - e.value for e in estimates if e.reference}
    thresholds = {(b.variable, b.given): b.position(truth) for b in boundaries_of(truth, behavior)}
    noisy = {e.of for e in estimates if e.kind == "noise"} | set(truth.fixed_noise)
    lost = [
        Estimate(kind="noise", name=name, of=name, value=0, interval=(0, 0))
        for name in truth.noise
        if name not in noisy
    ]
    for estimate in (estimate for estimate in (*estimates, *lost) if not estimate.reference):
        shift, true = 0.0, truth.noise.get(estimate.of, 0.0)
        if estimate.kind == "utility":
            shift = shifts.get((estimate.of, estimate.strategy), 0) if rules[estimate.name].verb == "then" else 0
            true = true_utility(estimate)
        elif estimate.kind == "rate":
            true = truth.fitted_domain.quantities.rates(estimate.of)[cast(RatePart, estimate.name)]
        elif estimate.kind == "share":
            true = float(shares[estimate.of][(estimate.strategy or 1) - 1])
        elif estimate.given is not None:
            true = thresholds[estimate.of, estimate.given]
        low, high = np.add(estimate.interval or (np.nan, np.nan), shift)
        label, recovered = estimate_label(truth, estimate), estimate.value + shift
        yield estimate.kind, label, true, recovered, low, high, estimate.identified

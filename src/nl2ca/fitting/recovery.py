"""Parameter recovery: simulate choices from an agent, fit afresh, and see whether its numbers come back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from nl2ca.agent.agent import Agent
from nl2ca.agent.choice import choice_probabilities
from nl2ca.agent.frames import estimate_label
from nl2ca.agent.prediction import Table
from nl2ca.agent.results import Estimate
from nl2ca.agent.storage import load_agent
from nl2ca.behavior import Behavior, read_behavior
from nl2ca.errors import InputError
from nl2ca.files import StrPath
from nl2ca.fitting.boundaries import boundaries_of
from nl2ca.fitting.fit import fit_population
from nl2ca.fitting.settings import Settings
from nl2ca.fitting.splits import decided
from nl2ca.fitting.training import afresh
from nl2ca.progress import track

COLUMNS = ["run", "kind", "parameter", "true", "recovered", "low", "high", "identified"]


@dataclass(frozen=True)
class Recovery:
    """`values` has a row for each run and parameter, with the `COLUMNS`."""

    values: pd.DataFrame
    probability_error: float  # the mean distance between true and recovered choice probabilities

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


def recover(agent: Agent | StrPath, table: Table, *, runs: int = 20, seed: int = 0) -> Recovery:
    """The table gives the situations. Its choices are simulated anew in each run, from the population's utilities."""
    truth = load_agent(agent).but(individuals={})
    behavior = read_behavior(table, truth.domain, need_decisions=False)
    random = np.random.default_rng(seed).spawn(1)[0]  # a simulated table may have been drawn with the same seed
    if runs < 1 or not len(behavior):
        raise InputError(behavior.source, "recovery takes at least one run and one row")
    true = {name: choice_probabilities(truth, name, behavior) for name in truth.domain.decisions}
    rows, errors, settings = [], [], Settings(seed=seed)
    for run in track(range(1, runs + 1), "Recovering"):
        simulated = simulate_choices(true, behavior, random)
        # The same rules, discovered ones and fallbacks included, with nothing of their values.
        rules = tuple(rule if rule.fixed else rule.but(utility=0.0) for rule in truth.rules)
        with threadpool_limits(1):
            fitted, estimates = fit_population(afresh(truth, simulated, settings).but(rules=rules), simulated, settings)
        rows += [{"run": run, **row} for row in _beside(truth, estimates, simulated)]
        for name, chosen in simulated.choices.items():
            errors.append(np.abs(choice_probabilities(fitted, name, behavior) - true[name])[chosen >= 0].ravel())
    return Recovery(
        pd.DataFrame(rows, columns=COLUMNS).astype({"identified": bool}), float(np.concatenate(errors).mean())
    )


def simulate_choices(probabilities: dict[str, np.ndarray], behavior: Behavior, random: np.random.Generator) -> Behavior:
    """In the rows that have a recorded choice, or in all if the table has none."""
    choices, blank = {}, not decided(behavior).any()
    for name, shares in probabilities.items():
        drawn = (random.random((len(behavior), 1)) > shares[:, :-1].cumsum(1)).sum(1)
        choices[name] = np.where((behavior.choices[name] >= 0) | blank, drawn, -1)
    return replace(behavior, choices=choices)


def _beside(truth: Agent, estimates: Sequence[Estimate], behavior: Behavior) -> Iterator[dict[str, Any]]:
    """Recovered utilities are shifted so that the reference has its true value, since only differences count."""
    rules = {rule.id: rule for rule in truth.rules}
    shifts = {e.of: rules[e.name].utility - e.value for e in estimates if e.reference}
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
            shift, true = (
                0 if rules[estimate.name].forbids else shifts.get(estimate.of, 0),
                rules[estimate.name].utility,
            )
        elif estimate.given is not None:
            true = thresholds[estimate.of, estimate.given]
        low, high = np.add(estimate.interval or (np.nan, np.nan), shift)
        found = {"true": true, "recovered": estimate.value + shift, "low": low, "high": high}
        yield {
            "kind": estimate.kind,
            "parameter": estimate_label(truth, estimate),
            **found,
            "identified": estimate.identified,
        }

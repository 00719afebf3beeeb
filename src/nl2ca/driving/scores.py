"""The measures of the NL2CA paper's Table 3."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from scipy import special

from nl2ca.agent.results import Interval
from nl2ca.driving.runs import Run
from nl2ca.driving.scene import ARRIVED
from nl2ca.fitting.checking.measures import RESAMPLES
from nl2ca.support.documents import Record

MEASURES = ("success_rate", "rsr", "acr", "ast", "ald")
_MEANS = {"acr": "completion", "ast": "seconds", "ald": "deviation_cm"}


class DriveScores(Record):
    runs: int
    success_rate: float
    rsr: float | None  # None for drivers who have no rules
    acr: float
    ast: float  # s
    ald: float  # cm
    intervals: dict[str, Interval]  # 95%, by measure
    outcomes: dict[str, int]
    reaction_time: float | None  # the mean, in s


def run_table(runs: Iterable[tuple[int, Run]]) -> pd.DataFrame:
    """A row for each numbered run."""
    return pd.DataFrame(
        {
            "run": number,
            "outcome": run.outcome,
            "completion": run.completion,
            "seconds": round(run.seconds, 2),
            "deviation_cm": 100 * run.deviation,
            "steps": len(run.steps),
            "reaction_time": np.mean([step.reaction for step in run.steps]),
        }
        for number, run in runs
    )


def score(runs: pd.DataFrame, seed: int) -> DriveScores:
    """From a `run_table`, with a column `rsr` if the driver has rules."""
    successes = int((runs.outcome == ARRIVED).sum())
    found = {name: mean_of(runs[column], seed) for name, column in _MEANS.items()}
    found["success_rate"] = successes / len(runs), _wilson(successes, len(runs))
    if has_rules := "rsr" in runs:
        found["rsr"] = mean_of(runs.rsr, seed, runs.steps)
    return DriveScores.model_validate(
        {"rsr": None, **{name: value for name, (value, _) in found.items()}}
        | {
            "runs": len(runs),
            "intervals": {name: found[name][1] for name in MEASURES if name in found},
            "outcomes": runs.outcome.value_counts().to_dict(),
            "reaction_time": np.average(runs.reaction_time, weights=runs.steps) if has_rules else None,
        }
    )


def mean_of(values: pd.Series, seed: int, weights: pd.Series | None = None) -> tuple[float, Interval]:
    """With a percentile bootstrap interval."""
    numbers, sizes = np.asarray(values, float), np.ones(len(values)) if weights is None else np.asarray(weights, float)
    drawn = np.random.default_rng(seed).integers(len(numbers), size=(RESAMPLES, len(numbers)))
    low, high = np.quantile(np.average(numbers[drawn], 1, sizes[drawn]), [0.025, 0.975])
    return float(np.average(numbers, weights=sizes)), (float(low), float(high))


def _wilson(successes: int, runs: int) -> Interval:
    """A bootstrap would claim certainty when every run succeeds."""
    z = float(special.ndtri(0.975))
    middle, half = successes + z**2 / 2, z * (successes * (runs - successes) / runs + z**2 / 4) ** 0.5
    return max((middle - half) / (runs + z**2), 0.0), min((middle + half) / (runs + z**2), 1.0)

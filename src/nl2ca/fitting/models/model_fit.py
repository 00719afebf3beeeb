"""Parameters of any ACT-R model, fitted by simulation to observed choices and response times."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import optimize, special, stats

from nl2ca.actr.compiler.program import compile_model
from nl2ca.actr.lisp.reader import read_model
from nl2ca.actr.lisp.writer import model_text
from nl2ca.actr.model import Model
from nl2ca.errors import InputError, check_count, suggest
from nl2ca.fitting.checking.recovery import Recovery, Run
from nl2ca.fitting.models.responses import NO_RESPONSE, Responses, ResponseTask, read_responses
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath
from nl2ca.support.workers import spread
from nl2ca.support.workers.kept import Array, Keep, keeping

Range = tuple[float, float]
_Optimum = tuple[Array, Array]  # the point, and the residuals' slopes there
USUAL_RANGES: dict[str, Range] = {
    "ans": (0.02, 1.5),
    "egs": (0.02, 10),
    "rt": (-4, 4),
    "lf": (0.02, 5),
    "bll": (0.05, 0.95),
    "mp": (0.1, 10),
    "alpha": (0.01, 1),
}
_SCOUTS, _STARTS, _STEPS = 32, 3, 15  # scouts are for each parameter
_BLUR = 0.1  # of a mean time
_NUDGE = 0.02  # of a range: simulation makes the surface too rough for smaller differences
_UNSETTLED = 0.15  # a standard error, as a share of the range; a flat likelihood gives 0.29


@dataclass(frozen=True)
class ModelFit:
    model: Model  # with the fitted values
    parameters: pd.DataFrame  # parameter, value, low, high, note
    responses: pd.DataFrame  # for each condition and choice, the observed and the model's share and time
    chi_square: float
    freedom: int
    recovery: Recovery | None = None


def fit_model(
    model: Model | StrPath,
    observed: "StrPath | pd.DataFrame",
    free: Iterable[str] | Mapping[str, Range | None],
    *,
    slot: str | None = None,
    repeated: bool = False,
    seconds: float = 30,
    runs: int = 5000,
    recover: int = 0,
    seed: int = 0,
    scheduler: str | None = None,
    keep: Keep = None,
) -> ModelFit:
    """Fit the `free` parameters, each within its range. The table and the options are in docs/fitting-actr.md.

    `runs` are simulated for each condition at each step. `recover` repeats the fit on so many simulated tables,
    on the cluster at `scheduler` if there is one.
    """
    model = model if isinstance(model, Model) else read_model(model)
    space = _Space.of(free, model)
    task, people = read_responses(
        observed, ResponseTask(compile_model(model), pd.DataFrame(), (), slot, repeated, seconds)
    )
    for name, count, least in (("runs", runs, 100), ("recover", recover, 0), ("seed", seed, 0)):
        check_count(name, count, least)
    search = _ParameterSearch(task, space, np.full(len(people.counts), runs), seed)
    with keeping(keep) as kept:
        asked = task.conditions.to_dict("list"), task.choices, slot, repeated, seconds
        inputs = kept.folder and (model_text(model), asked, space, people, runs, seed)
        optimum = kept.steps(inputs)(_Optimum, partial(search.optimum, people))
        table, ours = search.describe(people, *optimum)
        values = dict(zip(table.parameter, table.value.tolist(), strict=True))
        repeat, recovery = partial(search.repeat, values, people, ours), None
        if recover:
            options: dict[str, Any] = {"scheduler": scheduler, "recall": kept.recall(Run, inputs)}
            recovery = Recovery.of(spread(repeat, range(1, recover + 1), description="Recovering", **options))
    residuals = people.residuals(ours)
    freedom = np.count_nonzero(people.counts + ours.counts) - len(people.counts) + np.count_nonzero(people.timed)
    return ModelFit(
        model=replace(model, parameters=model.parameters.updated(values)),
        parameters=table,
        responses=_side_by_side(task, people, ours),
        chi_square=float(residuals @ residuals),
        freedom=int(freedom) - len(values),
        recovery=recovery,
    )


@dataclass(frozen=True)
class _Space:
    """Each parameter's range as 0 to 1, on a log scale if it is all above zero."""

    ranges: dict[str, Range]

    @classmethod
    def of(cls, free: Iterable[str] | Mapping[str, Range | None], model: Model) -> "_Space":
        ranges = {}
        for written, given in (free if isinstance(free, Mapping) else dict.fromkeys(one_or_many(free))).items():
            name = written.lower().removeprefix(":")
            if not (ends := given or USUAL_RANGES.get(name)):
                raise InputError(
                    f"parameter :{name}",
                    f"give its range, as in {name}=0.1..2; without one, {suggest(name, USUAL_RANGES)}",
                )
            for end in ends:
                model.parameters.updated({name: float(end)})
            if ends[0] >= ends[1]:
                raise InputError(f"parameter :{name}", "its range must end above its start")
            ranges[name] = ends
        if not ranges:
            raise InputError("free", "name at least one parameter to fit")
        return cls(ranges)

    def at(self, point: np.ndarray) -> dict[str, float]:
        return {
            name: float(low * (high / low) ** share if low > 0 else low + (high - low) * share)
            for (name, (low, high)), share in zip(self.ranges.items(), point.clip(0, 1), strict=True)
        }


@dataclass(frozen=True)
class _ParameterSearch:
    task: ResponseTask
    space: _Space
    runs: np.ndarray
    seed: int  # the same at every step, so that differences come from the parameters alone

    def optimum(self, people: Responses) -> _Optimum:
        """Scout the whole space with few runs, descend from the best places, and finish with all the runs."""
        # Precise times make narrow valleys, and a scout would do better on a plateau where the response never comes.
        blurred = replace(people, errors=np.maximum(people.errors, _BLUR * people.times))
        rough, fine = self._residuals(blurred, np.maximum(self.runs // 10, 100)), self._residuals(people, self.runs)
        count = len(self.space.ranges)
        scouts = stats.qmc.Halton(count, seed=self.seed).random(_SCOUTS * count)
        starts = sorted(scouts, key=lambda point: np.square(rough(point)).sum())[:_STARTS]
        found = _descend(fine, min((_descend(rough, start) for start in starts), key=lambda found: found.cost).x)
        return found.x, found.jac

    def describe(self, people: Responses, point: np.ndarray, slopes: np.ndarray) -> tuple[pd.DataFrame, Responses]:
        ours = self.task.simulate(self.space.at(point), self.runs, self.seed)
        # Simulation adds its own error. The prior is as wide as the range, so that a flat direction has an inverse.
        variances = np.linalg.inv(slopes.T @ slopes + 12 * np.eye(len(point))).diagonal()
        errors = np.sqrt(variances * (1 + people.counts.sum() / self.runs.sum() / self._per_run(ours).mean()))
        value, low, high = (self.space.at(point + side * special.ndtri(0.975) * errors) for side in (0, -1, 1))
        notes = np.where(
            errors > _UNSETTLED, "not identified", np.where(abs(point - 0.5) > 0.49, "at the end of its range", "")
        )
        table = pd.DataFrame(
            {"value": value, "low": low, "high": high, "note": dict(zip(value, notes.tolist(), strict=True))}
        )
        rounded = table.map(lambda x: float(f"{x:.4g}") if isinstance(x, float) else x)
        return rounded.reset_index(names="parameter"), ours

    def repeat(self, true: dict[str, float], people: Responses, ours: Responses, run: int) -> Run:
        """The fit again, on a simulated table as large as the observed one, and timed where it is."""
        runs = np.ceil(people.counts.sum(1) / self._per_run(ours)).astype(int)
        simulated = self.task.simulate(true, runs, self.seed + 2 * run)
        simulated = replace(simulated, timed=simulated.timed * (people.timed > 0))
        search = replace(self, seed=self.seed + 2 * run + 1)
        table, theirs = search.describe(simulated, *search.optimum(simulated))
        rows = [
            (
                "parameter",
                row.parameter,
                true[row.parameter],
                row.value,
                row.low,
                row.high,
                row.note != "not identified",
            )
            for row in table.itertuples()
        ]
        return rows, float(np.abs(theirs.shares - ours.shares)[ours.counts > 0].mean())

    def _per_run(self, ours: Responses) -> np.ndarray:
        return ours.counts.sum(1) / self.runs

    def _residuals(self, people: Responses, runs: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
        return lambda point: people.residuals(self.task.simulate(self.space.at(point), runs, self.seed))


def _descend(residuals: Callable[[np.ndarray], np.ndarray], start: np.ndarray) -> optimize.OptimizeResult:
    def slopes(point: np.ndarray) -> np.ndarray:
        nudges = _NUDGE * np.eye(len(point))
        sides = zip((point + nudges).clip(0, 1), (point - nudges).clip(0, 1), strict=True)
        return np.array([(residuals(up) - residuals(down)) / (up - down).sum() for up, down in sides]).T

    return optimize.least_squares(residuals, start, slopes, bounds=(0, 1), max_nfev=_STEPS, xtol=1e-3, ftol=1e-3)


def _side_by_side(task: ResponseTask, people: Responses, ours: Responses) -> pd.DataFrame:
    condition, choice = np.nonzero(people.counts + ours.counts)
    columns = {
        "choice": np.array([*task.choices, NO_RESPONSE])[choice],
        "count": people.counts[condition, choice].astype(int),
    }
    for prefix, responses in (("", people), ("model_", ours)):
        columns[f"{prefix}share"] = responses.shares[condition, choice]
        columns[f"{prefix}rt"] = np.where(responses.timed > 0, responses.times, np.nan)[condition, choice]
    return task.conditions.iloc[condition].reset_index(drop=True).assign(**columns)

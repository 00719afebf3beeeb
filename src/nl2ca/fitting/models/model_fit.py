"""Parameters of any ACT-R model, fitted by simulation to observed choices and response times."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import optimize, special, stats

from nl2ca.actr.client.experiment import Experiment, ExperimentSource
from nl2ca.actr.compiler.program import compile_model
from nl2ca.actr.lisp.reader import read_model
from nl2ca.actr.model import Model
from nl2ca.errors import InputError, check_count, suggest
from nl2ca.fitting.checking.recovery import Recovery, Run
from nl2ca.fitting.models.experiments import ExperimentTask
from nl2ca.fitting.models.responses import NO_RESPONSE, Responses
from nl2ca.fitting.models.runs import ResponseTask
from nl2ca.support import workers
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath
from nl2ca.support.tables import read_table
from nl2ca.support.workers.kept import Array, Keep, keeping

Task = ResponseTask | ExperimentTask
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
_RUNS, _FEWEST_RUNS, _PARTICIPANTS, _FEWEST_PARTICIPANTS = 5000, 100, 50, 4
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
    experiment: ExperimentSource | None = None,
    spread: bool = True,
    runs: int | None = None,
    recover: int = 0,
    seed: int = 0,
    scheduler: str | None = None,
    keep: Keep = None,
) -> ModelFit:
    """Fit the `free` parameters, each within its range. The table and the options are in docs/fitting-actr.md.

    `experiment` runs one participant through the client and gives the trials: a function, or `FILE.py[:FUNCTION]`.
    `runs` are simulated at each step: 5,000 for each condition, or 50 participants of an experiment.
    `recover` repeats the fit on so many simulated tables, on the cluster at `scheduler` if there is one.
    """
    if experiment and (slot or repeated):
        raise InputError("experiment", "it says what a response is, so --slot and --repeated have no use with it")
    driven = Experiment(experiment, model, "participant") if experiment else None
    model = driven.model if driven else model if isinstance(model, Model) else read_model(model)
    space, fewest = _Space.of(free, model), _FEWEST_PARTICIPANTS if driven else _FEWEST_RUNS
    runs = (_PARTICIPANTS if driven else _RUNS) if runs is None else runs
    for name, count, least in (("runs", runs, fewest), ("recover", recover, 0), ("seed", seed, 0)):
        check_count(name, count, least)
    task: Task
    if driven:
        task, people = ExperimentTask.of(driven, read_table(observed))
    else:
        task, people = ResponseTask.of(compile_model(model), read_table(observed), slot, repeated, seconds)
    people = people if spread else replace(people, spread_errors=np.full_like(people.spreads, np.inf))
    search = _ParameterSearch(task, space, np.full(len(people.counts), runs), fewest, seed)
    is_local = bool(driven and not driven.path)  # a function may need commands that only this process has
    with keeping(None if is_local else keep) as kept:
        asked = (
            task.conditions.to_dict("list"),
            task.choices,
            slot,
            repeated,
            seconds,
            driven and (str(driven), driven.digest),
        )
        inputs = kept.folder and (repr(model), asked, space, people, runs, seed)
        optimum = kept.steps(inputs)(_Optimum, partial(search.optimum, people))
        table, ours = search.describe(people, *optimum)
        _check_responds(task, people, ours, model)
        values = dict(zip(table.parameter, table.value.tolist(), strict=True))
        repeat, recovery = partial(search.repeat, values, people, ours), None
        if recover:
            options: dict[str, Any] = {"scheduler": scheduler, "recall": kept.recall(Run, inputs)}
            options |= {"scheduler": None, "workers": 1} if is_local else {}
            recovery = Recovery.of(workers.spread(repeat, range(1, recover + 1), description="Recovering", **options))
    residuals = people.residuals(ours)
    freedom = np.count_nonzero(people.counts + ours.counts) - len(people.counts) + np.count_nonzero(people.timed)
    freedom += np.count_nonzero(people.has_spread)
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
    task: Task
    space: _Space
    runs: np.ndarray
    fewest: int  # runs, for a rough look
    seed: int  # the same at every step, so that differences come from the parameters alone

    def optimum(self, people: Responses) -> _Optimum:
        """Scout the whole space with few runs, descend from the best places, and finish with all the runs."""
        # Precise times make narrow valleys, and a scout would do better on a plateau where the response never comes.
        errors = {name: np.maximum(getattr(people, name), _BLUR * people.times) for name in ("errors", "spread_errors")}
        rough = self._residuals(replace(people, **errors), np.maximum(self.runs // 10, self.fewest))
        fine = self._residuals(people, self.runs)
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
        simulated = replace(simulated, spread_errors=np.where(people.has_spread, simulated.spread_errors, np.inf))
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


def _check_responds(task: Task, people: Responses, ours: Responses, model: Model) -> None:
    """A condition that the model does not understand would leave the fit meaningless."""
    for condition in np.flatnonzero((ours.counts[:, :-1].sum(1) == 0) & (people.shares[:, -1] < 0.5)):
        values = ", ".join(f"{name} = {value}" for name, value in task.conditions.iloc[condition].items())
        cause = f"it never gives one of the table's choices{f' when {values}' if values else ''}"
        raise InputError(
            model.source or f"model {model.name}", f"{cause}; check that the table's words are the model's"
        )


def _side_by_side(task: Task, people: Responses, ours: Responses) -> pd.DataFrame:
    condition, choice = np.nonzero(people.counts + ours.counts)
    columns = {
        "choice": np.array([*task.choices, NO_RESPONSE])[choice],
        "count": people.counts[condition, choice].astype(int),
    }
    for prefix, responses in (("", people), ("model_", ours)):
        columns[f"{prefix}share"] = responses.shares[condition, choice]
        columns[f"{prefix}rt"] = np.where(responses.timed > 0, responses.times, np.nan)[condition, choice]
        if people.has_spread.any():
            is_shown = people.has_spread & (responses.timed > 1)
            columns[f"{prefix}rt_sd"] = np.where(is_shown, responses.spreads, np.nan)[condition, choice]
    return task.conditions.iloc[condition].reset_index(drop=True).assign(**columns)

"""The NL2CA paper's driving study, with simulated drivers and model-written interviews."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, get_args

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from nl2ca.agent.agent import Agent
from nl2ca.agent.results import Method
from nl2ca.driving.drive import MAX_RUNS, drive_each
from nl2ca.driving.scene import NAMES, Scenario, load_scenario
from nl2ca.driving.scores import MEASURES, DriveScores, score
from nl2ca.driving.trials import TRIALS, simulate_drivers
from nl2ca.driving.virtual_driver import CONTROLS, driving_agent
from nl2ca.errors import check_count
from nl2ca.language.llm.servers import Servers, connect
from nl2ca.pipeline import build, fit, save_agent
from nl2ca.report.charts.chart import Chart
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath, check_folder
from nl2ca.support.tables.writing import write_table
from nl2ca.support.workers import spread

UNFITTED = "none"

_COLOURS = {"manual": "#5b6472", "literal": "#14599c", "supply": "#c9780a"}


@dataclass(frozen=True)
class Study:
    table: pd.DataFrame  # the paper's Table 3
    curves: pd.DataFrame  # its Figure 4: JS divergence from the drivers, through each fit


def driving_study(
    out: StrPath,
    scenarios: Sequence[str] = NAMES,
    *,
    trials: int = TRIALS,
    runs: int = 50,
    interviews: int | None = None,
    seed: int = 0,
    llm: Servers | StrPath | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Study:
    """Only the supply mode uses `llm`, and without one it is left out. The options are those of `build`.

    `interviews` reads only so many of each scenario's, which spares a slow or costly server.
    """
    if interviews is not None:
        check_count("interviews", interviews, 1)
    check_count("runs", runs, 1, MAX_RUNS)
    check_count("trials", trials, 1, MAX_RUNS)
    check_count("seed", seed, 0)
    check_folder(out)
    out, loaded = Path(out), [load_scenario(name) for name in dict.fromkeys(one_or_many(scenarios or NAMES))]
    servers = None if llm is None else connect(llm)
    simulate, names = partial(simulate_drivers, trials=trials, seed=seed), [scenario.name for scenario in loaded]
    people = list(spread(simulate, names, scheduler=scheduler, description="Simulating drivers"))
    rows, curves = [], []
    for scenario, drivers in zip(loaded, people, strict=True):
        folder = out / scenario.name
        write_table(behavior := folder / "simulated_behavior.csv", drivers.behavior)
        transcripts = sorted((scenario.folder / "interviews").iterdir())[:interviews]
        agents = dict(_agents(scenario, transcripts, behavior, seed, servers, options))
        rows.append({"scenario": scenario.name, "model": "simulated drivers", "fit": UNFITTED, **_row(drivers.scores)})
        driven = drive_each(list(agents.values()), scenario, runs, seed, scheduler)
        for ((model, method), agent), (table, _) in zip(agents.items(), driven, strict=True):
            label = {"scenario": scenario.name, "model": model, "fit": method}
            history = np.mean([d.js_history for d in agent.fit.decisions.values()], axis=0) if agent.fit else []
            curves += [label | {"progress": at / (len(history) - 1), "js": js} for at, js in enumerate(history)]
            rows.append(label | _row(score(table, seed)) | _about(agent, history))
    study = Study(pd.DataFrame(rows), pd.DataFrame(curves))
    write_table(out / "simulated_table3.csv", study.table)
    write_table(out / "simulated_figure4.csv", study.curves)
    for name, own in study.curves.groupby("scenario"):
        Chart(name, partial(_draw, name, own), 3.2).save(out / f"simulated_figure4_{name}.svg")
    return study


def _agents(
    scenario: Scenario, transcripts: list[Path], behavior: Path, seed: int, llm: Servers | None, options: dict[str, Any]
) -> Iterator[tuple[tuple[str, str], Agent]]:
    read = partial(build, transcripts, scenario.folder / "domain.yaml", seed=seed, **options)
    models = {"manual": driving_agent("manual", scenario), "literal": read()}
    if llm:
        models["supply"] = read(llm=llm, mode="supply")
    for model, agent in models.items():
        yield (model, UNFITTED), agent
        for method in get_args(Method):
            fitted = fit(agent, behavior, method=method, folds=0, individuals=False, seed=seed)
            yield (model, method), fitted
            if model != "manual":
                save_agent(fitted, behavior.parent / f"{model}-{method}")
    for control in CONTROLS:
        yield (control, UNFITTED), driving_agent(control, scenario)


def _row(scores: DriveScores) -> dict[str, Any]:
    row: dict[str, Any] = {"runs": scores.runs}
    for name in MEASURES:
        low, high = scores.intervals.get(name, (None, None))
        row |= {name: getattr(scores, name), f"{name}_low": low, f"{name}_high": high}
    return row


def _about(agent: Agent, history: Sequence[float]) -> dict[str, Any]:
    origins = [rule.origin for rule in agent.rules if rule.origin != "fallback"]
    return {"js": history[-1] if len(history) else None, "rules": len(origins), "supplied": origins.count("supplied")}


def _draw(scenario: str, curves: pd.DataFrame, axes: Axes) -> None:
    for (model, method), curve in curves.groupby(["model", "fit"], sort=False):
        dashes, label = ("--", f"{model}, crl") if method == "crl" else ("-", model)
        axes.plot(curve.progress, curve.js, dashes, color=_COLOURS[model], label=label)
    axes.set(title=f"{scenario} (simulated drivers)", xlabel="Share of the fit done", ylabel="JS divergence (nats)")
    axes.set_ylim(bottom=0)

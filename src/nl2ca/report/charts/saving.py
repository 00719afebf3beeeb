"""Figures as files, for a paper."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from nl2ca.agent.agent import Agent
from nl2ca.agent.store.storage import load_agent
from nl2ca.agent.views.frames import load_fitted
from nl2ca.errors import InputError
from nl2ca.report.charts.fit_figures import recovery
from nl2ca.report.links import cross_reference
from nl2ca.report.study import study_of
from nl2ca.support.files import StrPath, check_folder

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


def save_figures(agent: Agent | StrPath, folder: StrPath, to: Literal["pdf", "svg", "png"] = "pdf") -> list[Path]:
    """Each chart of the fit, named by its kind and the number of its decision. Rules have the report's labels."""
    check_folder(folder)
    loaded = load_agent(agent)
    charts = study_of(loaded, cross_reference(loaded)[0]).charts
    if not charts:
        raise InputError("agent" if agent is loaded else agent, "it has no fit to draw; `nl2ca fit` makes one")
    load_fitted(loaded)
    paths = [Path(folder) / f"{name}.{to}" for name in charts]
    for chart, path in zip(charts.values(), paths, strict=True):
        chart.save(path)
    return paths


def plot_recovery(values: "pd.DataFrame", path: StrPath) -> "Figure":
    """True against recovered values, from `Recovery.values`."""
    return recovery(values).save(path)

"""How the strategies or choices in traces change from trial to trial."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter
from scipy import stats

from nl2ca.adviser.tasks.traces import read_traces
from nl2ca.report.charts.chart import Chart
from nl2ca.report.charts.figures import action_colour
from nl2ca.support.files import StrPath


@dataclass(frozen=True)
class Trend:
    """The mean over runs of each run's slope, in steps from one persona to the next for each trial."""

    slope: float
    error: float
    p: float  # of a two-sided t test, in which a run is one observation


@dataclass(frozen=True, eq=False)
class LearningCurve:
    shares: pd.DataFrame  # by trial: of each persona, or of each choice if the task has no personas
    trend: Trend | None  # it needs personas, and several runs of several trials

    def plot(self, path: StrPath) -> None:
        def draw(axes: Axes) -> None:
            for index, (name, shares) in enumerate(self.shares.items()):
                axes.plot(shares, color=action_colour(index), marker=".", label=name)
            axes.set(xlabel="Trial", ylabel="Share of simulated runs", ylim=(0, 1))
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
            axes.yaxis.set_major_formatter(PercentFormatter(1))

        Chart("learning", draw, height=3).save(path)


def learning_curve(traces: StrPath) -> LearningCurve:
    found = read_traces(traces)
    task = found.setup.task
    names, taken = (task.personas, found.persona) if task.personas else (task.choices, found.choice)
    shares = pd.DataFrame({name: taken == at for at, name in enumerate(names)}).groupby(found.trial).mean()
    rows = pd.DataFrame({"trial": found.trial, "level": found.persona}, found.run)[found.persona >= 0]
    centred = rows - rows.groupby(level=0).transform("mean")
    sums = centred.mul(centred["trial"], axis=0).groupby(level=0).sum()
    slopes = (sums["level"] / sums["trial"]).dropna().to_numpy()
    trend = None
    if len(slopes) > 1 and np.ptp(slopes):
        trend = Trend(float(slopes.mean()), float(stats.sem(slopes)), float(stats.ttest_1samp(slopes, 0).pvalue))
    return LearningCurve(shares.rename_axis("trial"), trend)

"""Charts of a fit: how it compares, how sure its numbers are, and how people differ."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from nl2ca.agent.results import Bin, Estimate, Interval, Scores
from nl2ca.report.charts.chart import GUIDE, INK, Chart
from nl2ca.report.charts.figures import action_colour, diagonal, share_against_share

if TYPE_CHECKING:
    import pandas as pd

_BLUE, _ORANGE = action_colour(0), action_colour(2)


def models(scores: Mapping[str, Scores], key: int) -> Chart:
    def draw(axes: Axes) -> None:
        rows = [
            (name, s.nll, s.intervals.get("nll"), INK if at else _BLUE) for at, (name, s) in enumerate(scores.items())
        ]
        _forest(axes, rows, "Held-out NLL (nats)")

    return Chart(f"models {key}", draw, 2.9)


def utilities(estimates: Mapping[str, Estimate], key: int) -> Chart:
    def draw(axes: Axes) -> None:
        rows = [(label, e.value, e.interval, _BLUE if e.identified else GUIDE) for label, e in estimates.items()]
        _forest(axes, rows, "Utility")

    return Chart(f"utilities {key}", draw, _height(len(estimates)))


def calibration(bins: Sequence[Bin], actions: Sequence[str], key: int) -> Chart:
    def draw(axes: Axes) -> None:
        most = max(found.rows for found in bins)
        for index, action in enumerate(actions):
            x, y, sizes = zip(
                *((b.predicted, b.observed, 3 + 67 * b.rows / most) for b in bins if b.action == action), strict=True
            )
            axes.scatter(x, y, sizes, action_colour(index), edgecolors=INK, linewidths=0.4, clip_on=False, label=action)
        share_against_share(axes, "Agent’s probability", "How often people did it")

    return Chart(f"calibration {key}", draw, 2.9)


def following(shares: Mapping[str, Sequence[tuple[float, bool]]], key: int) -> Chart:
    """For each rule, each person's share of following it, and whether they said it."""

    def draw(axes: Axes) -> None:
        dots = np.array([(share, row, said) for row, people in enumerate(shares.values()) for share, said in people])
        dots[:, 1] += np.random.default_rng(0).uniform(-0.28, 0.28, len(dots))
        for said, colour, label in ((0, GUIDE, "did not say it"), (1, _ORANGE, "said it")):
            if len(part := dots[dots[:, 2] == said]):
                axes.plot(
                    *part.T[:2],
                    "o",
                    color=colour,
                    markersize=3 + said,
                    markeredgewidth=0,
                    alpha=0.8,
                    clip_on=False,
                    label=label,
                )
        axes.set(xlim=(0, 1), xlabel="Share of a person’s rows in which they followed it")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        _rows(axes, list(shares))

    return Chart(f"following {key}", draw, _height(2 * len(shares)))


def recovery(values: "pd.DataFrame") -> Chart:
    """A panel for each kind of parameter, since their units differ."""
    kinds = list(values.groupby("kind", sort=False))

    def draw(first: Axes) -> None:
        figure = first.figure
        first.remove()
        for axes, (kind, part) in zip(figure.subplots(max(len(kinds), 1), squeeze=False)[:, 0], kinds, strict=False):
            for identified, colour, label in ((False, GUIDE, "not identified"), (True, _BLUE, "one run")):
                runs = part[part.identified == identified]
                axes.plot(
                    runs.true,
                    runs.recovered,
                    "o",
                    color=colour,
                    markersize=3.5,
                    alpha=0.5,
                    label=label * (axes is figure.axes[0]),
                )
            means = part[part.identified].groupby("parameter")[["true", "recovered"]].mean()
            axes.plot(
                means.true, means.recovered, "_", color=INK, markersize=11, label="mean" * (axes is figure.axes[0])
            )
            limits = axes.get_xlim(), axes.get_ylim()
            diagonal(axes)
            axes.set(xlabel=f"True {kind}", ylabel=f"Recovered {kind}", xlim=limits[0], ylim=limits[1])

    return Chart("recovery", draw, 0.6 + 2.6 * max(len(kinds), 1))


def _forest(axes: Axes, rows: Sequence[tuple[str, float, Interval | None, str]], xlabel: str) -> None:
    _, values, intervals, colours = zip(*rows, strict=True)
    ends = np.array([interval or (value, value) for value, interval in zip(values, intervals, strict=True)])
    axes.hlines(range(len(rows)), ends[:, 0], ends[:, 1], colors=colours, linewidth=1.4)
    axes.scatter(values, range(len(rows)), 22, colours, zorder=3)
    axes.set(xlabel=xlabel)
    _rows(axes, [row[0] for row in rows])


def _rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), labels)
    axes.set(ylim=(len(labels) - 0.5, -0.5))
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")


def _height(rows: int) -> float:
    return max(1.8, 0.7 + 0.17 * rows)

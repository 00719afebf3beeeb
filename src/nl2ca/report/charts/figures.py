"""The report's charts. Users' names for things stay out of them, in legends written in HTML."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from nl2ca.agent.results import Method, SituationShares
from nl2ca.report.charts.chart import GUIDE, INK, Chart

# Okabe and Ito's colours, which stay apart under colour blindness.
_ACTION_COLOURS = ("#0072b2", "#b9c0c9", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442")
_OUTCOME_COLOURS = ("#2b7a62", "#8cc2b0", "#56b4e9", "#d9a441", "#bb4d3e", "#b9c0c9")


def strategy_colour(number: int) -> str:
    """From Paul Tol's schemes for colour-blind readers."""
    colours = "#4477aa #ee6677 #228833 #ccbb44 #66ccee #aa3377 #332288 #ee7733 #44aa99 #882255 #bbbbbb #555555".split()
    return colours[(number - 1) % len(colours)]


def action_colour(index: int) -> str:
    return _ACTION_COLOURS[index % len(_ACTION_COLOURS)]


def outcome_bars(counts: Mapping[str, int]) -> Chart:
    def draw(axes: Axes) -> None:
        bars = axes.barh(list(counts), list(counts.values()), color=_OUTCOME_COLOURS, height=0.64)
        axes.bar_label(bars, [f"{count:,}" for count in counts.values()], padding=4)
        axes.set(xlim=(0, max(1, *counts.values()) * 1.2), xticks=[])
        axes.invert_yaxis()
        axes.tick_params(length=0, pad=6)
        axes.spines["bottom"].set_visible(False)

    return Chart("outcomes", draw, height=2.2)


def divergence_curve(history: Sequence[float], method: Method, key: int) -> Chart:
    def draw(axes: Axes) -> None:
        axes.plot(history, color=action_colour(0), linewidth=1.8, marker="o", markevery=[0, -1], clip_on=False)
        axes.set(
            xlabel="Passes over the rows" if method == "crl" else "Steps of the fit", ylabel="JS divergence (nats)"
        )
        axes.set(xlim=(0, max(1, len(history) - 1)), ylim=(0, max(0.001, *history) * 1.1))
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        axes.grid(axis="y")

    return Chart(f"divergence {key}", draw, height=2.9)


def model_against_people(situations: Sequence[SituationShares], key: int) -> Chart:
    def draw(axes: Axes) -> None:
        most = max(situation.rows for situation in situations)
        sizes = [70 * situation.rows / most for situation in situations]
        for index, action in enumerate(situations[0].people):
            people, model = zip(*((s.people[action], s.model[action]) for s in situations), strict=True)
            axes.scatter(
                people, model, sizes, action_colour(index), edgecolors=INK, linewidths=0.4, clip_on=False, label=action
            )
        share_against_share(axes, "People’s share of the action", "Agent’s probability")

    return Chart(f"people {key}", draw, height=2.9)


def diagonal(axes: Axes) -> None:
    axes.axline((0, 0), slope=1, color=GUIDE, linewidth=0.8, linestyle="--", zorder=0)


def share_against_share(axes: Axes, xlabel: str, ylabel: str) -> None:
    diagonal(axes)
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel=xlabel, ylabel=ylabel)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))

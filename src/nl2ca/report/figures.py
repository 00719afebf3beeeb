"""The report's charts, as inline SVG. Users' names for things stay out of them, in legends written in HTML."""

import re
from collections.abc import Callable, Mapping, Sequence
from io import StringIO

from markupsafe import Markup
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from nl2ca.agent.results import Method, Situation

# Okabe and Ito's colours, which stay apart under colour blindness.
_ACTION_COLOURS = ("#0072b2", "#b9c0c9", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442")
_OUTCOME_COLOURS = ("#2b7a62", "#8cc2b0", "#d9a441", "#bb4d3e", "#b9c0c9")
_INK, _FAINT = "#434b57", "#e6e8ec"

_STYLE = {
    "svg.fonttype": "none",  # text stays text
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.edgecolor": "#9aa1ac",
    "grid.color": _FAINT,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
}


def action_colour(index: int) -> str:
    return _ACTION_COLOURS[index % len(_ACTION_COLOURS)]


def outcome_bars(counts: Mapping[str, int]) -> Markup:
    def draw(axes: Axes) -> None:
        bars = axes.barh(list(counts), list(counts.values()), color=_OUTCOME_COLOURS, height=0.64)
        axes.bar_label(bars, [f"{count:,}" for count in counts.values()], padding=4)
        axes.set(xlim=(0, max(1, *counts.values()) * 1.2), xticks=[])
        axes.invert_yaxis()
        axes.tick_params(length=0, pad=6)
        axes.spines["bottom"].set_visible(False)

    return _svg("outcomes", draw, height=2.2)


def divergence_curve(history: Sequence[float], method: Method, key: int) -> Markup:
    def draw(axes: Axes) -> None:
        axes.plot(history, color=action_colour(0), linewidth=1.8, marker="o", markevery=[0, -1], clip_on=False)
        axes.set(
            xlabel="Passes over the rows" if method == "crl" else "Steps of the fit", ylabel="JS divergence (nats)"
        )
        axes.set(xlim=(0, max(1, len(history) - 1)), ylim=(0, max(0.001, *history) * 1.1))
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        axes.grid(axis="y")

    return _svg(f"divergence {key}", draw, height=2.9)


def model_against_people(situations: Sequence[Situation], key: int) -> Markup:
    def draw(axes: Axes) -> None:
        axes.plot([0, 1], [0, 1], color="#9aa1ac", linewidth=0.8, linestyle="--", zorder=0)
        most = max(situation.rows for situation in situations)
        sizes = [70 * situation.rows / most for situation in situations]
        for index, action in enumerate(situations[0].people):
            people, model = zip(*((s.people[action], s.model[action]) for s in situations), strict=True)
            axes.scatter(people, model, sizes, action_colour(index), edgecolors=_INK, linewidths=0.4, clip_on=False)
        axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="People’s share of the action", ylabel="Agent’s probability")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(PercentFormatter(1))

    return _svg(f"people {key}", draw, height=2.9)


def _svg(name: str, draw: Callable[[Axes], None], height: float) -> Markup:
    """`name` salts the ids, which are otherwise random, so it must differ between the figures of a page."""
    output = StringIO()
    with style.context(["default", {**_STYLE, "svg.hashsalt": name}]):  # whatever the user's matplotlibrc says
        figure = Figure(figsize=(4.4, height), layout="constrained")
        draw(figure.subplots())
        metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(output, format="svg", transparent=True, metadata=metadata)
    svg = output.getvalue()
    return Markup(re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :]))  # every figure names its groups alike

"""A chart, which a template prints as inline SVG and which can be saved for a paper."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import StringIO
from typing import cast

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.layout_engine import LayoutEngine

from nl2ca.support.files import StrPath, check_figure_name, replacing

INK, FAINT, GUIDE = "#434b57", "#e6e8ec", "#9aa1ac"

_STYLE = {
    "svg.fonttype": "none",  # text stays text
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.edgecolor": GUIDE,
    "grid.color": FAINT,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
}


@dataclass(frozen=True)
class Chart:
    name: str  # salts the ids, which are otherwise random, so it must differ between the charts of a page
    draw: Callable[[Axes], None]
    height: float  # inches

    def __html__(self) -> str:
        output = StringIO()
        with self._drawn() as figure:
            metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
            # Laid out once by the SVG's own measures of text. Left to `savefig`, it would be drawn twice.
            FigureCanvasSVG(figure)
            cast(LayoutEngine, figure.get_layout_engine()).execute(figure)
            figure.set_layout_engine(None)
            figure.savefig(output, format="svg", transparent=True, metadata=metadata)
        svg = output.getvalue()
        return re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])  # every figure names its groups alike

    def save(self, path: StrPath) -> Figure:
        """With a legend, which on the page is in the caption."""
        check_figure_name(path)
        with self._drawn() as figure, replacing(path) as scratch:
            if figure.axes[0].get_legend_handles_labels()[0]:
                figure.legend(loc="outside lower center", ncols=3, frameon=False)
            figure.savefig(scratch, dpi=300)
        return figure

    @contextmanager
    def _drawn(self) -> Iterator[Figure]:
        with style.context(["default", {**_STYLE, "svg.hashsalt": self.name}]):  # whatever the user's matplotlibrc says
            figure = Figure(figsize=(4.4, self.height), layout="constrained")
            self.draw(figure.subplots())
            yield figure

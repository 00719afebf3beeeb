"""A picture of when each module was busy."""

from collections.abc import Iterable
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from nl2ca.actr.trace import Event
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, check_figure_name, replacing

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_SPANS = 2000
MOST_LABELS = 100
_COLOURS = {"procedural": "#9ecae9", "declarative": "#ffbf79", "imaginal": "#88d27a", "goal": "#d6a5c9"}
_STARTS = {"production-selected", "start-retrieval"}
_ENDS = {"production-fired", "retrieved-chunk", "retrieval-failure"}
_CHANGES = {"set-buffer-chunk", "set-buffer-chunk-from-spec", "mod-buffer-chunk"}


class BusyPeriod(NamedTuple):
    module: str
    start_ms: int
    end_ms: int
    label: str


def busy_spans(events: Iterable[Event]) -> list[BusyPeriod]:
    """What the modules did in the first run. A new goal takes no time."""
    spans: list[BusyPeriod] = []
    started: dict[str, int] = {}
    now = 0
    for event in takewhile(lambda event: event.run == 0, events):
        module, now = event.module, event.time_ms
        if event.event in _STARTS:
            if module in started:
                spans.append(BusyPeriod(module, started[module], now, "aborted"))
            started[module] = now
        elif event.event.startswith("module-") and event.subject == "imaginal":
            started.setdefault("imaginal", now)
        elif event.event in _ENDS:
            spans.append(BusyPeriod(module, started.pop(module, now), now, event.subject or "failure"))
        elif event.event in _CHANGES and module in ("goal", "imaginal"):
            label = "change" if event.event == "mod-buffer-chunk" else str(event.value or "new chunk")
            spans.append(BusyPeriod(module, started.pop(module, now), now, label))
        if len(spans) > MOST_SPANS:
            raise InputError(
                "timeline", f"{MOST_SPANS:,} activities have passed by {now / 1000:g} s; run for less time"
            )
    return spans + [BusyPeriod(module, start, now, "unfinished") for module, start in started.items() if start < now]


def draw_timeline(events: Iterable[Event], path: StrPath | None = None) -> "Figure":
    """One row for each module, with a bar for each thing that it did. Saves it if given a path."""
    from matplotlib.figure import Figure

    if path is not None:
        check_figure_name(path)
    spans, modules = busy_spans(events), list(_COLOURS)
    figure = Figure(figsize=(min(20, max(8, len(spans) / 4)), 5), layout="constrained")
    axes = figure.subplots()
    for module, start, end, label in spans:
        row, colour = modules.index(module), _COLOURS[module]
        axes.broken_barh([(start / 1000, (end - start) / 1000)], (row - 0.46, 0.92), facecolor=colour, edgecolor="0.4")
        if len(spans) <= MOST_LABELS:
            centred = {"ha": "center" if end > start else "right", "va": "center"}
            axes.text((start + end) / 2000, row, label, rotation=90, fontsize=7, parse_math=False, **centred)  # type: ignore[arg-type]
    axes.set_yticks(range(len(modules)), modules)
    axes.set(xlabel="time (s)", ylim=(len(modules) - 0.5, -0.5))
    if path is not None:
        with replacing(path) as scratch:
            figure.savefig(scratch, dpi=150)
    return figure

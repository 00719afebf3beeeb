"""The reports that one round of training sees: written ones, made ones, and statements, as people might type them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from nl2ca.language.training.augment import rewritten, with_typos
from nl2ca.language.training.reports.marked import Marked
from nl2ca.language.training.reports.templates import Templates


def mixed(
    written: Sequence[Marked], templates: Templates, made: int, statements: Sequence[Marked], random: Random
) -> list[Marked]:
    """Real reports are longer than written ones, so some are set among their task's reports that state nothing."""
    idle: dict[str, list[Marked]] = {}
    for report in (*written, *statements):
        if not report.spans and len(report.text) < 150:
            idle.setdefault(report.cue, []).append(report)

    def padded(report: Marked) -> Marked:
        if report.cue not in idle or random.random() > 0.25:
            return report
        first, second = random.sample([report, random.choice(idle[report.cue])], 2)
        return first.then(second, " " if first.text[-1] in ".?!" else ". ")

    reports = [*map(padded, (*written, *statements)), *(templates.report(random) for _ in range(made))]
    return [_typed(report, random) for report in reports]


def _typed(report: Marked, random: Random) -> Marked:
    if random.random() < 0.12:
        report = rewritten(report, lambda words, span: words if span else re.sub(r"[,.;'’](?!\d)", "", words))
    elif random.random() < 0.3 and all(span.end < len(report.text) for span in report.spans):
        report = replace(report, text=report.text.removesuffix("."))
    return with_typos(report, random) if random.random() < 0.1 else report

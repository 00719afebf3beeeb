"""The numbers in a question, whatever they stand for, and their values in an input's unit."""

import re
from collections.abc import Sequence
from dataclasses import replace

from nl2ca.adviser.tasks.task import Input
from nl2ca.language.extraction.amounts.quantities import Quantity, find_quantities
from nl2ca.language.extraction.amounts.units import Unit, convert, leading_unit

_CLOCK = re.compile(r"(?<![\d:.])(\d{1,2}):([0-5]\d)(?![\d:])(?: ?min(?:ute)?s?\b)?")
_RUN_TOGETHER = re.compile(r"\b(\d+) ?m(?:in)? ?(\d+) ?s\b")
_PER = re.compile(r"(?<=[^\W\d]|%)(?: ?/ ?| per )(?!cent\b)")
_BETWEEN_PARTS = re.compile(r"[ -]?[^\W\d]+\.?(?: and| plus)? ")


def plain(question: str) -> str:
    """In lower case, with spaces between joined words, and with 1:10 and 1m10s spelled out."""
    text = re.sub(r"(?<=[^\W\d])[-‐‑–](?=[^\W\d])|_|[^\S\n]", " ", question.lower())
    text = re.sub(r"(?<=\d)(?:-|\u2011)(?=[^\W\d])", " ", text)
    if re.search(r"[^\W\d],\d", text):  # commas between a table's cells, which are no decimal marks
        text = text.replace(",", ", ")
    return re.sub(" +", " ", _RUN_TOGETHER.sub(r"\1 min \2 s", _CLOCK.sub(r"\1 min \2 s", text))).strip()


def find_figures(text: str) -> list[Quantity]:
    """In plain text. "1 minute 10 seconds" is one figure, and "40 seconds per part" is a time."""
    without_rates = _PER.sub(lambda per: per[0] if leading_unit(text[per.end() :]) else ";" * len(per[0]), text)
    figures: list[Quantity] = []
    for said in find_quantities(without_rates):
        before = figures[-1] if figures else None
        if before and _BETWEEN_PARTS.fullmatch(text, before.end, said.start) and (whole := _whole_of(before, said)):
            figures[-1] = replace(said, value=whole + said.value, start=before.start)
        else:
            figures.append(said)
    return figures


def value_of(figure: Quantity, given: Input, units: Sequence[Unit] = ()) -> float | None:
    """None if it measures something else. A bare number has the first of `units` that puts it in range, if any does."""
    if figure.unit:
        is_own = not given.unit or figure.measures(given.unit) or figure.unit_word.strip(".,;") == given.unit.lower()
        return figure.in_unit(given.unit) if is_own else None
    if given.unit == "%" and 0 < figure.value <= 1 < given.range[0]:
        return round(100 * figure.value, 8)
    lent = (said.in_unit(given.unit) for unit in units if (said := replace(figure, unit=unit)).measures(given.unit))
    return next((value for value in lent if given.covers(value)), figure.in_unit(given.unit))


def units_named(text: str, figures: Sequence[Quantity]) -> list[Unit]:
    """Those that follow no number, as in a table's heading."""
    taken = {len(text) - len(text[figure.end :].lstrip(" -")) for figure in figures}
    starts = (word.start() for word in re.finditer(r"(?<![\w'’])[^\W\d]{2,}", text) if word.start() not in taken)
    return [unit for start in starts if (unit := leading_unit(re.split(r"/| per ", text[start : start + 30])[0]))]


def _whole_of(first: Quantity, rest: Quantity) -> float:
    """The first in the second's unit, if the second is less than one of the first's; otherwise 0."""
    if not first.unit or not rest.unit or first.unit.kind != rest.unit.kind or first.value % 1:
        return 0
    size = convert(1, first.unit, rest.unit)
    return round(first.value * size, 8) if size > 1 and 0 < rest.value < size else 0

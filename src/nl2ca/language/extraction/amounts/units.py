"""Units as people write and say them. pint knows their sizes."""

import re
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from pint import UnitRegistry

_DEGREES = "(?:°|deg(?:rees)? ?)?"
# Text is read in lower case, where pint would take "mb" for a millibarn, and it knows no money.
_SPELLINGS = {
    "mins?": "minute", "hrs?": "hour", "secs?": "second", "yds?": "yard", "lbs?": "pound", "kilos?": "kg",
    "kts?": "knot", "kph|kmh": "km/hour", "mcg|[µμu]g": "microgram", "kpa": "kPa", "hpa": "hPa", "mpa": "MPa",
    "w": "W", "kw": "kW", "mw": "MW", "kwh": "kWh", "v": "V", "kv": "kV", "ma": "mA", "amps?": "A", "hz": "Hz",
    "khz": "kHz", "kb": "kB", "mb|megs?": "MB", "gb|gigs?": "GB", "tb": "TB",
    "%|per ?cent": "hundredth", "fraction|proportion|probability|share": "whole",
    "cents?|pence": "penny", "[$£€]|dollars?|bucks?|euros?|quid": "money",
    f"{_DEGREES}(?:c|celsius|centigrade)": "degC", f"{_DEGREES}(?:f|fahrenheit)": "degF",
}  # fmt: skip
_SHORT = set("m mm cm km ft ms s h day mph mg g kg oz ml l bar psi".split())  # other short words, as "at", are no units
# pint knows these too, but people mean something else by them, or one of two things.
_AMBIGUOUS = re.compile(
    r"(?:po(?:int|und)|degree|hand|turn|count|cycle|bag|link|pin|unit|grade|drop|dot|chain|rod|shot|stone|bit)s?"
)
_RATE = re.compile(r"\s?/\s?| per | an? (?=second|minute|hour)")
_WORD = re.compile(r"[^\W\d]+")
_loading = Lock()


class Unit(NamedTuple):
    kind: str  # what it measures, as a base unit such as `meter / second`
    name: str  # in pint's spelling


@cache
def _registry() -> "UnitRegistry":
    import pint  # it takes a third of a second, and most statements have no unit

    registry: UnitRegistry = pint.UnitRegistry()
    for definition in ("money = [money]", "penny = money / 100", "whole = [share]", "hundredth = whole / 100"):
        registry.define(definition)
    return registry


def leading_unit(text: str, whole: bool = False) -> Unit | None:
    """The unit at the start of lower-case text, unless it is part of a rate that we do not know."""
    if not (found := _simple_unit(text)):
        return None
    name, end = found
    if rate := _RATE.match(text, end):
        if not (per := _simple_unit(text[rate.end() :])):
            return None
        name, end = f"{name}/{per[0]}", rate.end() + per[1]
    return None if whole and end < len(text) else _unit(name)


@cache
def named_unit(name: str | None) -> Unit | None:
    """A variable's unit, which is asked for again with every number that is said."""
    return leading_unit((name or "").lower(), whole=True)


def convert(value: float, unit: Unit, wanted: Unit) -> float:
    return value if unit == wanted else float(_quantity(value, unit.name).to(wanted.name).magnitude)


@cache
def _unit(name: str) -> Unit | None:
    from pint import PintError

    try:
        return Unit(str(_quantity(1, name).to_base_units().units), name)
    except PintError:  # such as a rate of decibels
        return None


def _quantity(value: float, unit: str) -> Any:
    with _loading:
        return _registry().Quantity(value, unit)


def _simple_unit(text: str) -> tuple[str, int] | None:
    for spelling, unit in _SPELLINGS.items():
        if found := re.match(rf"(?:{spelling})(?![\w²])", text):
            return unit, found.end()
    word = _WORD.match(text)
    return (word[0], word.end()) if word and _is_unit(word[0]) else None


@cache
def _is_unit(word: str) -> bool:
    if word in _SHORT or len(word) < 4 or _AMBIGUOUS.fullmatch(word):
        return word in _SHORT
    with _loading:
        # A prefix must be written in full: "dams" are no decametres.
        return any(word.startswith(prefix) for prefix, _, _ in _registry().parse_unit_name(word))

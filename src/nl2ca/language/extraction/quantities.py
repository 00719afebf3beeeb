"""Numbers as people say them, in the unit that a domain asks for."""

import re
from dataclasses import dataclass
from functools import cache

_UNITS_AND_TEENS = """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_UNITS_AND_TEENS.split())} | {"twice": 2, "nought": 0}
_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "grand": 1e3, "k": 1e3, "million": 1e6, "billion": 1e9}
_FRACTIONS = {"half": 1 / 2, "third": 1 / 3, "quarter": 1 / 4}
_DEGREES = "(?:°|deg(?:rees)? ?)?"

# For each kind of quantity, the spellings of a unit and its size. "Pounds" and "degrees" are ambiguous, so absent.
_UNITS = {
    "length": {
        "mm|millimet(?:re|er)s?": 1e-3, "cm|centimet(?:re|er)s?": 0.01, "m|met(?:re|er)s?": 1,
        "km|kilomet(?:re|er)s?": 1e3, "inch(?:es)?": 0.0254, "ft|f(?:ee|oo)t": 0.3048, "yds?|yards?": 0.9144,
        "miles?": 1609.344,
    },
    "time": {
        "ms|milliseconds?": 1e-3, "s|secs?|seconds?": 1, "mins?|minutes?": 60, "h|hrs?|hours?": 3600,
        "days?": 86400, "weeks?": 604800, "months?": 2629800, "years?": 31557600,
    },
    "speed": {
        "m/s|met(?:re|er)s (?:per|a) second": 1, "km/h|kph|kmh|(?:km|kilomet(?:re|er)s) (?:per|an) hour": 1 / 3.6,
        "mph|miles (?:per|an) hour": 0.44704, "kts?|knots?": 1852 / 3600,
    },
    "mass": {"mg|milligrams?": 1e-3, "g|grams?": 1, "kg|kilos?|kilograms?": 1e3, "tonnes?": 1e6, "lbs?": 453.59237},
    "volume": {"ml|millilit(?:re|er)s?": 1e-3, "l|lit(?:re|er)s?": 1},
    "pressure": {"bar": 1e5, "psi": 6894.757, "kpa": 1e3, "hpa|mbar|millibars?": 100},
    "power": {"w|watts?": 1, "kw|kilowatts?": 1e3, "mw|megawatts?": 1e6},
    "money": {"cents?|pence": 0.01, r"[$£€]|dollars?|bucks?|euros?|quid": 1},
    "temperature": {f"{_DEGREES}(?:c|celsius|centigrade)": 1, f"{_DEGREES}(?:f|fahrenheit)": 5 / 9},
    "share": {"%|per ?cent": 0.01, "fraction|proportion|probability|share": 1},
}  # fmt: skip

_WORD, _SCALE, _FRACTION = ("(?:" + "|".join(words) + r")\b" for words in (_WORDS, _SCALES, _FRACTIONS))
_ANY_UNIT = "|".join(pattern for units in _UNITS.values() for pattern in units)
_NUMBER = re.compile(
    rf"""(?P<sign>\b(?:minus|negative)\s|(?<![\w%])[-−](?=[\d.$£€]))?(?P<currency>[$£€])?(?<![\w.])(?P<number>
    (?:(?:\d{{1,3}}(?:,\d{{3}})+\b|\d+)(?:[.,]\d+)?|\.\d+|point\s{_WORD}|(?:an?\s)?(?:{_FRACTION}|dozen|grand\b|hundred|thousand|million)|{_WORD})
    (?:(?:\s(?!k))?{_SCALE}|(?<=[a-z])[\s-]{_WORD}|(?<=dred|sand)\sand\s{_WORD}|\spoint\s{_WORD}|\sand\sa\s{_FRACTION}|[\s-](?:third|quarter)s)*
    |an?(?=\s(?:{_ANY_UNIT.replace(" ", "[ ]")})\b))
    (?:\s(?:of\s)?an?\b)?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Quantity:
    value: float
    fraction: bool  # said as one, such as "half"
    unit: tuple[str, float] | None  # the kind of quantity, and the unit's size
    unit_word: str
    start: int
    end: int

    def measures(self, unit: str | None) -> bool:
        """Whether both units are known, and of one kind."""
        wanted = _named_unit(unit)
        return bool(wanted and self.unit and self.unit[0] == wanted[0])

    def fits(self, unit: str | None) -> bool:
        """False for a speed where a distance is wanted. People shorten rates, as in "sixty miles" for a speed."""
        wanted = _named_unit(unit)
        return (
            not wanted or not self.unit or self.unit[0] == wanted[0] or (self.unit[0], wanted[0]) == ("length", "speed")
        )

    def in_unit(self, unit: str | None) -> float:
        scale = _SCALES.get((unit or "").lower().partition(" ")[0].removesuffix("s"), 1)
        if 1000 <= scale <= abs(self.value):  # as in "thousand euros"
            return _tidy(self.value / scale)
        wanted = _named_unit(unit)
        if wanted and wanted[0] == "share" and not self.unit and self.fraction:
            return _tidy(self.value / wanted[1])  # "half", of something counted in percent
        if not wanted or not self.unit or wanted[0] != self.unit[0] or wanted == self.unit:
            return self.value
        if wanted[0] == "temperature":
            return _tidy((self.value - 32) * 5 / 9 if wanted[1] == 1 else self.value * 9 / 5 + 32)
        return _tidy(self.value * self.unit[1] / wanted[1])


def find_quantities(text: str) -> list[Quantity]:
    text, unit_end = text.lower(), 0
    found: list[Quantity] = []
    for match in _NUMBER.finditer(text):
        if match["number"] in ("a", "an", "a half") and found and match.start() <= unit_end:
            continue  # the end of "sixty miles an hour" or "an hour and a half"
        rest = text[match.end() :].lstrip(" -")
        unit_end = len(text) - len(rest) + len(rest.partition(" ")[0]) + len(" and ")
        unit = _leading_unit(match["currency"] or rest)
        value = _value(match["number"]) + (0.5 if unit and re.match(r"\w+ and a half", rest) else 0)
        word = (match["currency"] or rest.split()[0]) if unit else ""
        fraction = value < 1 and any(word in match["number"] for word in _FRACTIONS)
        found.append(Quantity(_tidy(-value if match["sign"] else value), fraction, unit, word, *match.span()))
    return found


def _value(text: str) -> float:
    whole, _, decimals = text.partition("point ")
    total, group = 0.0, 0.0
    words = re.findall(r"[\d.,]+|[a-z]+", whole)
    for before, word in zip(["", *words], words, strict=False):
        if word[-1].isdigit():
            group = float(re.sub(r",(?=\d{3}\b)", "", word).replace(",", "."))
        elif word in _WORDS:
            # In "one twenty", the "hundred" goes without saying.
            group = group * (100 if 0 < group < 10 <= _WORDS[word] else 1) + _WORDS[word]
        elif word in _SCALES:
            group = (group or 1) * _SCALES[word]
            if _SCALES[word] >= 1000:
                total, group = total + group, 0
        elif (fraction := _FRACTIONS.get(word.removesuffix("s"))) is not None:
            group = group * fraction if before in _WORDS else group + fraction
    digits = "".join(str(_WORDS[word]) for word in re.findall(_WORD, decimals))
    return 1 if text in ("a", "an") else total + group + float(f"0.{digits}0")


@cache
def _named_unit(name: str | None) -> tuple[str, float] | None:
    """A variable's unit, which is asked for again with every number that is said."""
    return _leading_unit((name or "").lower(), whole=True)


def _leading_unit(text: str, whole: bool = False) -> tuple[str, float] | None:
    """The unit with the longest spelling at the start of the text, unless it is part of a rate that we lack."""
    end = "$" if whole else r"(?![\w/²]| per )"
    matches = [
        (match.end(), kind, size)
        for kind, units in _UNITS.items()
        for pattern, size in units.items()
        if (match := re.match(f"(?:{pattern}){end}", text))
    ]
    return max(matches)[1:] if matches else None


def _tidy(value: float) -> float:
    return float(f"{value:.10g}")

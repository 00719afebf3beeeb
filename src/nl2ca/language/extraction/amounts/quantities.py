"""Numbers as people say them, in the unit that a domain asks for."""

import re
from dataclasses import dataclass

from nl2ca.language.extraction.amounts.units import Unit, convert, leading_unit, named_unit

_UNITS_AND_TEENS = """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_UNITS_AND_TEENS.split())} | {"twice": 2, "nought": 0}
_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "grand": 1e3, "k": 1e3, "million": 1e6, "billion": 1e9}
_FRACTIONS = {"half": 1 / 2, "third": 1 / 3, "quarter": 1 / 4}
# "A minute" is one minute. After other words, "a" is no number.
_ONE_OF = "second|minute|hour|day|week|month|year|(?:kilo)?met(?:re|er)|mile|yard|foot|inch|kilo|litre|dollar|buck|euro"
_CHANCE = re.compile(r"probabilit|chance|likelihood|fraction|proportion|share|\brat(?:e|io)\b", re.I)
_THINGS = re.compile(
    r"(?:(?!(?:and|or|of|to|in|on|at|the|it|he|she|that|which|then|just|really)\b)[a-z]+[ -])?([a-z]{2,}[^siu\W])s\b"
)
_NO_THINGS = frozenset(
    "degree pound click point time mean get make tell say need work feel seem look call go doe alway sometime".split()
)

_WORD, _SCALE, _FRACTION = ("(?:" + "|".join(words) + r")\b" for words in (_WORDS, _SCALES, _FRACTIONS))
_NUMBER = re.compile(
    rf"""(?P<sign>\b(?:minus|negative)\s|(?<![\w%])[-−](?=[\d.$£€]))?(?P<currency>[$£€])?(?<![\w.])(?P<number>
    (?:(?:\d{{1,3}}(?:,\d{{3}})+\b|\d+)(?:[.,]\d+)?|\.\d+|point\s{_WORD}|(?:an?\s)?(?:{_FRACTION}|dozen|grand\b|hundred|thousand|million)|{_WORD})
    (?:(?:\s(?!k))?{_SCALE}|(?<=[a-z])[\s-]{_WORD}|(?<=dred|sand)\sand\s{_WORD}|\spoint\s{_WORD}|\sand\sa\s{_FRACTION}|[\s-](?:third|quarter)s)*
    |an?(?=\s(?:{_ONE_OF})\b))
    (?:\s(?:of\s)?an?\b)?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Quantity:
    value: float
    fraction: bool  # said as one, such as "half"
    unit: Unit | None
    unit_word: str
    start: int
    end: int
    things: str = ""  # what is counted, where that is no unit, as in "two car lengths"

    def measures(self, unit: str | None) -> bool:
        """Whether both units are known, and of one kind."""
        return bool(self.unit and (wanted := named_unit(unit)) and self.unit.kind == wanted.kind)

    def fits(self, unit: str | None, means: str = "") -> bool:
        """False for a speed where a distance is wanted. People shorten rates, as in "sixty miles" for a speed."""
        if self.unit and self.unit.name == "hundredth" and not unit:  # a chance may be kept as 0.6 or as 60
            return not _CHANCE.search(means) or bool(re.search(r"%|per ?cent|\b100\b", means))
        if self.fraction and not self.unit and (whole := named_unit(unit)):  # a quarter of a tank is no quarter litre
            return whole.kind == getattr(named_unit("fraction"), "kind", None)
        if not (self.unit or self.things) or not (wanted := named_unit(unit)):
            return True
        if not self.unit:
            return self.things in means.lower()
        return self.unit.kind == wanted.kind or (self.unit.kind, wanted.kind) == ("meter", "meter / second")

    def in_unit(self, unit: str | None) -> float:
        scale = _SCALES.get((unit or "").lower().partition(" ")[0].removesuffix("s"), 1)
        if 1000 <= scale <= abs(self.value):  # as in "thousand euros"
            return _tidy(self.value / scale)
        said = self.unit or (
            named_unit("fraction") if self.fraction else None
        )  # "half", of something counted in percent
        if not said or not (wanted := named_unit(unit)):
            return self.value
        if (said.kind, wanted.kind) == ("meter", "meter / second") and re.match("kilomet|km|mile", said.name):
            said = Unit(wanted.kind, f"{said.name}/hour")
        return _tidy(convert(self.value, said, wanted)) if said.kind == wanted.kind else self.value


def find_quantities(text: str) -> list[Quantity]:
    text, unit_end = text.lower(), 0
    found: list[Quantity] = []
    for match in _NUMBER.finditer(text):
        if match["number"] in ("a", "an", "a half") and found and match.start() <= unit_end:
            continue  # the end of "sixty miles an hour" or "an hour and a half"
        rest = text[match.end() :].lstrip(" -")
        unit_end = len(text) - len(rest) + len(rest.partition(" ")[0]) + len(" and ")
        unit = leading_unit(match["currency"] or rest)
        things = _THINGS.match(rest)
        value = _value(match["number"]) + (0.5 if unit and re.match(r"\w+ and a half", rest) else 0)
        word = (match["currency"] or rest.split()[0]) if unit else ""
        fraction = value < 1 and any(word in match["number"] for word in _FRACTIONS)
        counted = things[1] if things and not unit and things[1] not in _NO_THINGS else ""
        found.append(Quantity(_tidy(-value if match["sign"] else value), fraction, unit, word, *match.span(), counted))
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


def _tidy(value: float) -> float:
    return float(f"{round(value, 10):.10g}")

"""Numbers that a phrase only implies, as in "the third day", "the last five turns" or "below that"."""

import re
from collections.abc import Iterator, Mapping

from nl2ca.agent.propositions import Condition
from nl2ca.domain import Domain, Variable
from nl2ca.language.extraction.amounts.quantities import find_quantities
from nl2ca.language.extraction.options import IS, Option
from nl2ca.language.reports.phrases.lexicon import stems

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_ORDINAL = re.compile(
    rf"\b(?:the|my|on|very) ({'|'.join(_ORDINALS)})\b(?! (?:few|couple|several|half|part|of)\b)", re.I
)
_REFERS_BACK = re.compile(r"\b(above|over|under|below|than) th(?:at|is)$", re.I)
_FROM_THE_END = re.compile(r"\b(?:last|final|remaining) ", re.I)
_THE_VERY_END = re.compile(r"(?:(?:on|in|for|at) )?(?:the|my) (?:very )?(?:last|final) \w+", re.I)
_RANGE = re.compile(r"\b(?:(\d+)(?: \([^)]*\))?(?: to |[-–])|out of )(\d+)\b")
_COUNTS_TRIALS = re.compile(r"\b(?:number of the|which|current|into the)\b|\w number\b", re.I)
_COUNTS_DOWN = re.compile(r"\b(?:left|remain\w*|to go)\b", re.I)


def with_its_number(phrase: str, before: str) -> str:
    """The phrase, with a figure for an ordinal, or for the "that" of "over 8 I stayed, and below that I left"."""
    if (back := _REFERS_BACK.search(phrase)) and (earlier := find_quantities(before)):
        return f"{phrase[: back.end(1)]} {earlier[-1].value:g} {earlier[-1].unit_word}".strip()
    found = _ORDINAL.search(phrase)
    if not found or find_quantities(phrase[: found.start(1)] + phrase[found.end(1) :]):
        return phrase  # the "first" of "the first three" counts nothing
    return f"{phrase[: found.start(1)]}{_ORDINALS.index(found[1].lower()) + 1}{phrase[found.end(1) :]}"


def last_trials(phrase: str, variables: Mapping[str, Variable], domain: Domain) -> Iterator[Option]:
    """For each variable that counts trials up to a known end."""
    count = 1.0 if _THE_VERY_END.fullmatch(phrase) else None
    if found := _FROM_THE_END.search(phrase):
        count = next((each.value for each in find_quantities(phrase) if each.start == found.end()), count)
    for name, variable in variables.items() if count else ():
        if count and (end := _end(name, variable, domain)) and count < end:
            meaning = Condition(name, ">=" if count > 1 else "==", end - count + 1)
            yield Option(name, f"{variable.means}: in the last {count:g}", {IS: meaning}, numbered=True)


def is_out_of_range(condition: Condition, variable: Variable) -> bool:
    """A variable that `means` something "from 1 to 12" is not what "over 70" speaks of."""
    found = _RANGE.search(variable.means)
    return bool(found and isinstance(condition.value, float) and condition.value > int(found[2]))


def _end(name: str, variable: Variable, domain: Domain) -> float | None:
    counts = _COUNTS_TRIALS.search(variable.means) and not _COUNTS_DOWN.search(variable.means)
    if not (variable.numeric and counts):
        return None
    if found := _RANGE.search(variable.means):
        return float(found[2])
    own = stems(f"{name} {variable.means}")
    totals = (number for number, things in re.findall(r"\b(\d+) (\w+s)\b", domain.task or "") if stems(things) & own)
    return next(map(float, totals), None)

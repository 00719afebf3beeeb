"""Phrases that state no level: changes, as in "down by ten", and differences, as in "ten over the limit"."""

import re
from typing import Literal

from nl2ca.domain import Variable
from nl2ca.language.extraction.amounts.quantities import Quantity

_FALLS = (
    r"down|fall\w*|fell|drop\w*|dip\w*|declin\w+|decreas\w+|shr[iau]nk\w*|s[ai]nks?|sunk|slid\w*|crash\w*"
    r"|los(?:es?|t|ing|s)|slump\w*|plung\w+|tumbl\w+|behind|trail\w*"
)
_RISES = r"up|ris(?:es?|en|ing)|rose|climb\w*|jump\w*|gain\w*|increas\w+|gr[eo]w\w*"
_AMOUNT = r"(?:\s(?:more|less|than|over|at|least|most|about|around|roughly|like|a|good|no|between))*\s"
_UNIT = r"\S*(?:\s(?!than\b)\S+){0,2}?"
_LOWER = "under|below|less|lower|slower|fewer|cheaper|colder|short"
_RANGE_START = re.compile(r"(?<=\bbetween )\S+(?: \S+)? and $")
_CLAUSE_END = re.compile(r"[,;:.?!]\s|\b(?:and|or|but|if|when|whenever|unless|while|once)\b")
_HIGHER = "over|above|more|higher|faster|dearer|warmer|beyond"
_FROM_SOMETHING = re.compile(
    rf"{_UNIT}\s(?<!or )(?<!and )(?:(?P<lower>{_LOWER})|{_HIGHER})"
    r"\s(?:(?:[a-z]+\s)?than\b|(?:of\s)?(?:the|my|our|his|her|their|what|where|normal|average|usual|target|budget|plan)\b(?!\s(?:last|past|next)))"
)
_SIGNED = re.compile(
    r"chang|relative|compared|differ|minus|negative|\bnet\b|return|profit|\bgain|\blead\b"
    r"|trend|growth|deviat|offset|or lost",
    re.I,
)
_AGAINST_ANOTHER = re.compile(
    r"\b(?:than|as (?!soon|long|far|well)\w+ as) "
    r"(?:the|my|our|his|her|their|mine|theirs|me|I (?:do|am|did)|yesterday|last)\b"
    r"|\b(?:is|are|was|were) (?:the same|equal)\b",
    re.I,
)
_COMPARES = re.compile(
    rf"than|compar|relative|versus|against|differ|same|equal|which|ahead|behind|better|worse|\b(?:{_LOWER}|{_HIGHER})\b",
    re.I,
)
_MOVES = re.compile(rf"\b(?:{_FALLS}|{_RISES}|since|excess|overdue|late|deficit)\b", re.I)
_MOVEMENT = re.compile(rf"\b(?:{_FALLS}|{_RISES}|{_LOWER}|{_HIGHER}|since|excess|overdue|late|deficit)\b", re.I)


def is_signed(variable: Variable) -> bool:
    """Whether it is itself a change or a difference, and so may be negative."""
    counts = re.search(r"how many times|number of|in a row", variable.means, re.I)
    return variable.numeric and not counts and bool(_SIGNED.search(variable.means))


def is_no_value_of(variable: Variable, phrase: str) -> bool:
    """That one thing pays more than another does not say that it pays well, unless the variable is that comparison."""
    if variable.boolean or not _AGAINST_ANOTHER.search(phrase):
        return False
    values = [str(value) for value in (*variable.values, *variable.words) if value != "short"]  # as against "long"
    return not _COMPARES.search(" ".join([variable.means, *values]))


def sign_for(variable: Variable, text: str, start: int, quantity: Quantity) -> Literal[-1, 1] | None:
    """-1 if the number of the phrase at `start` counts downward on this variable.

    None if it is a change and the variable is a level, or if the change's direction is not known.
    """
    lead, after = text[: start + quantity.start].lower(), text[start + quantity.end :].lower()
    before = _CLAUSE_END.split(_RANGE_START.sub("", lead))[-1]
    difference = _FROM_SOMETHING.match(after)
    if is_signed(variable):
        return 1 if quantity.value <= 0 else _direction(before, after)
    # "Drops more than 5" is a change, but "climbs over 80" is a level.
    moved = re.search(rf"\b(?:{_FALLS}|{_RISES})(?:(?:\s\w+)?\sby{_AMOUNT}|\s(?:more than\s|at least\s)?)$", before)
    changed = moved and (variable.unit or quantity.unit) and not re.search(r"\b(?:los\w+|gain\w*)\s$", before)
    if changed and not _MOVES.search(variable.means):
        return None
    return None if difference and not _MOVEMENT.search(variable.means) else 1


def _direction(before: str, after: str) -> Literal[-1, 1] | None:
    """A fall "by 5" or "of 5" is negative, but one "to 5" or "below 5" names the value itself."""
    lower = rf"{_UNIT}(?: or more)?\s(?<!or )(?<!and )(?:down|behind|drop|fall|loss|{_LOWER})\b"
    if re.search(rf"\b(?:{_FALLS})(?:(?:\s\S+){{0,4}}\s(?:by|of))?{_AMOUNT}$", before) or re.match(lower, after):
        return -1
    if not (moved := re.search(rf"\bby{_AMOUNT}$", before)):
        return 1
    if re.search(rf"\b(?:{_LOWER})\b", before[: moved.start()]):
        return -1
    return 1 if re.search(rf"\b(?:{_RISES}|{_HIGHER}|ahead|lead\w*)\b", before[: moved.start()]) else None

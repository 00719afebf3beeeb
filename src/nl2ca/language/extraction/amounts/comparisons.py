"""How a phrase compares with its number. Whether the limit itself counts is a matter of wording, not of judgement."""

import re
from collections.abc import Iterator
from dataclasses import replace

from nl2ca.domain import Operator
from nl2ca.language.extraction.amounts.quantities import Quantity, find_quantities

_MORE = "more|greater|higher|over|above|upwards?|up|beyond|longer"
_LESS = "less|fewer|lower|under|below|down|shorter"
_EXCEEDS = r"over|above|north of|exceed\w*|top(?:s|ped)?|pass(?:es|ed)|excess of|beyond"
_DENIAL = r"(?:\bno|\bnot|n't|\bnever)\b"

# The first that matches decides. `#` is the number. Where two operators remain, the model knows which way is up.
_CUES: list[tuple[str, tuple[Operator, ...]]] = [
    (r">=|≥|at least|minimum of|at or (?:above|over)|#\+|# plus\b|(?:between|from) (?:\w+ )?#$", (">=",)),
    (r"<=|≤|at most|maximum of|at or (?:below|under)|#.* (?:max|tops)\b|(?:between|from) .*(?:and|to) #", ("<=",)),
    (rf"#.*\b(?:or|and) (?:{_MORE})\b", (">=",)),
    (rf"#.*\b(?:or|and) (?:{_LESS})\b|\bwithin\b", ("<=",)),
    (rf"#.*\bor (?:\w+er|worse)\b|{_DENIAL}.*\b(?:than|over|above|under|below|exceed)\b.*#", ("<=", ">=")),
    (r"\b(?:exactly|precisely)\b", ("==",)),
    (rf">|\b(?:{_EXCEEDS}|(?:more|greater|higher) th[ae]n)\W*(?:(?:about|around|roughly|like|say)\W+)?#", (">",)),
    (r"<|\b(?:under|below|south of|(?:less|fewer|lower) th[ae]n)\W*(?:(?:about|around|roughly|like|say)\W+)?#", ("<",)),
    (r"\bafter\b.*#", (">", ">=")),  # "after round 3" leaves it out, and "after 3 losses" does not
    (r"\b(?:than|over|above|under|below|past|inside|before|short of|shy of|upwards of)\b.*#", ("<", ">")),
]
_MOST_NUMBERS = 2


def possible_comparisons(before: str, phrase: str, after: str) -> list[tuple[Quantity, Operator]]:
    """A range is two phrases, and the text around each holds the "between" or the unit that they share."""
    found, phrase = [], phrase.lower()
    lead = re.search(r"\b(?:between|from) (?:[\w$£€.,%-]+ ){1,4}(?:and|to) $", before.lower())
    # The "one" of "that one" or "one of them" is no limit.
    quantities = [q for q in find_quantities(phrase) if not _is_pronoun(phrase, q)]
    for quantity in quantities[:_MOST_NUMBERS]:
        if (
            not quantity.unit
            and re.match(r" (?:and|to) ", after)
            and re.search(r"(?:between|from) $", phrase[: quantity.start])
        ):
            other = next(iter(find_quantities(after)), quantity)
            quantity = replace(quantity, unit=other.unit, unit_word=other.unit_word)
        marked = f"{lead[0] if lead else ''}{phrase[: quantity.start]}#{phrase[quantity.end :]}"
        found += [(quantity, op) for op in _operators(marked)]
    return found


def stated_limits(text: str) -> Iterator[tuple[Quantity, Operator]]:
    """The numbers in a whole statement whose neighbouring words leave no doubt about the comparison."""
    text = text.lower()
    for quantity in find_quantities(text):
        before = re.split(r"[\d,.;]", text[: quantity.start])[-1].split()[-4:]
        after = re.split(r"[\d,.;]", text[quantity.end :])[0].split()[:3]
        op, *others = _operators(" ".join([*before, "#", *after]))
        if not others and not _is_pronoun(text, quantity):
            yield quantity, op


def _operators(marked: str) -> tuple[Operator, ...]:
    return next((ops for cue, ops in _CUES if re.search(cue, marked)), ("<=", ">=", "=="))


def _is_pronoun(phrase: str, quantity: Quantity) -> bool:
    if phrase[quantity.start : quantity.end] != "one" or quantity.unit:
        return False
    return not re.search(
        r"\b(?:than|over|above|under|below|least|most|exactly|only|just|to|between) $|^$", phrase[: quantity.start]
    )

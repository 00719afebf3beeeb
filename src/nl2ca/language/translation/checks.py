"""Critics that need no LLM, for any formula. Each gives its objection, or None."""

import re
from collections.abc import Collection

from nl2ca.errors import suggest
from nl2ca.logic import Formula, TooHardError, negate, satisfiable

_MAX_STEPS = 50_000  # a few hundredths of a second; a formula that takes longer is not plainly absurd

# "Not until", "no later than" and their like are idioms for an operator, and need leave no `!`.
_NEGATION = re.compile(r"\b(not|never|neither|cannot|nobody|nothing)\b|\w+n['’]t\b", re.I)
_NEGATIVE_IDIOM = re.compile(
    r"\b(without|unless|until|only|if not|or not|not necessarily|matter|stops?|ceases?|fails?|ends?|than|finite\w*)\b",
    re.I,
)
_NUMERAL = re.compile(r"(?<![\w.])\d+(?![\w.]*\s+(?:\w+\s+){0,2}(?:steps?|times?|cycles?|ticks?|states?|visits?)\b)")


def sense(formula: Formula) -> str | None:
    try:
        if not satisfiable(formula, _MAX_STEPS):
            return "nothing can satisfy it"
        return None if satisfiable(negate(formula), _MAX_STEPS) else "it is true whatever happens"
    except TooHardError:
        return None


def in_vocabulary(vocabulary: Collection[str], formula: Formula) -> str | None:
    unknown = [name for name in formula.atoms() if name not in vocabulary]
    return f"{unknown[0]!r} is not in the vocabulary; {suggest(unknown[0], vocabulary)}" if unknown else None


def from_text(text: str, formula: Formula) -> str | None:
    """Words are compared by their starts, since a proposition may inflect them."""
    starts = {word[:3] for word in _words(text)}
    invented = [name for name in formula.atoms() if not starts & {word[:3] for word in _words(name)}]
    return f"the text does not mention {invented[0]!r}" if invented else None


def keeps_negation(text: str, formula: Formula) -> str | None:
    """Only a lone negation beside a proposition's words counts, and only if no operator could have absorbed it."""
    cues, names = list(_NEGATION.finditer(text)), " ".join(_words(" ".join(formula.atoms())))
    absorbed = any(part.op in ("!", "<->", "U", "W", "R", "M") for part in formula.walk()) or _NEGATION.search(names)
    if len(cues) != 1 or absorbed or _NEGATIVE_IDIOM.search(text):
        return None
    near = _words(text[: cues[0].start()])[-2:] + _words(text[cues[0].end() :])[:2]
    if set(near) & set(names.split()) - {"is", "are", "has"}:
        return f"the text says “{cues[0][0]}”, but nothing in the formula is negated"
    return None


def keeps_numbers(text: str, formula: Formula) -> str | None:
    """A number that counts steps becomes operators; any other belongs in a proposition."""
    kept = set(re.findall(r"\d+", " ".join(formula.atoms())))
    counts_steps = any(part.op == "X" for part in formula.walk())
    lost = [number for number in _NUMERAL.findall(text) if number not in kept]
    return f"the number {lost[0]} is lost" if lost and not counts_steps else None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower()) or [text]

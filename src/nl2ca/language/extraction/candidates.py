"""The embedded model's readings of a passage, as formulas over the domain, likeliest first."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from nl2ca.agent.propositions import Condition, Proposition
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.grounding import Meanings
from nl2ca.language.extraction.passages import Passage
from nl2ca.language.translation.naming import proposition_name
from nl2ca.logic import Formula, apply, atom

_MOST = 8
_TWIN_ODDS = 8  # the model doubts that a phrase about two things means either one
_OF_TWO = re.compile(r"\b(?:(both|neither)|either)\b(?!.*\b(?:and|n?or)\b)", re.I)
DENIAL = re.compile(r"\b(?:no|not|nobody|nothing|never|cannot|without)\b|n['’]t\b", re.I)


@dataclass(frozen=True)
class Candidate:
    """A phrase with no meaning in the domain keeps its own words as its proposition."""

    formula: Formula
    meanings: tuple[tuple[Span, Proposition | None], ...]
    probability: float


def candidates(passage: Passage, meanings: Sequence[Meanings]) -> list[Candidate]:
    """Each of the likely formulas, with each span's best meaning, or with one span's next best."""
    assert passage.tagged
    spans, meanings = list(passage.tagged.spans), list(meanings)
    parts = {str(i): atom(str(i)) for i in range(len(spans))}
    for i, span in enumerate(passage.tagged.spans):
        if (op := _joiner(passage.text[span.start : span.end])) and (twins := _twins(meanings[i])):
            parts[str(i)] = apply(op, atom(str(i)), atom(str(len(spans))))
            spans.append(span)
            meanings[i], second = twins
            meanings.append(second)
    formulas = [(formula.substitute(parts.__getitem__), p) for formula, p in passage.formulas]
    best = [options[0] for options in meanings]
    choices = [best] + [
        [*best[:i], other, *best[i + 1 :]] for i, options in enumerate(meanings) for other in options[1:3]
    ]
    found = []
    for chosen in choices:
        names = {
            str(i): atom(str(meaning) if meaning else proposition_name(passage.text[span.start : span.end]))
            for i, (span, (meaning, _)) in enumerate(zip(spans, chosen, strict=True))
        }
        pairs = tuple(zip(spans, (meaning for meaning, _ in chosen), strict=True))
        probability = passage.tagged.certainty * math.prod(p for _, p in chosen)
        found += [Candidate(formula.substitute(names.__getitem__), pairs, probability * p) for formula, p in formulas]
    return sorted(found, key=lambda candidate: -candidate.probability)[:_MOST]


def _joiner(phrase: str) -> str | None:
    """How a phrase about two things joins them. A denial turns it round: "no room on either side" is about both."""
    if not (word := _OF_TWO.search(phrase)):
        return None
    return "&" if bool(word[1]) != bool(DENIAL.search(phrase, 0, word.start())) else "|"


def _twins(meanings: Meanings) -> list[Meanings]:
    """In "both doors are shut", two like variables are no rivals: each is weighed against "none" alone."""
    none = dict(meanings)[None] / _TWIN_ODDS
    best = [(meaning, p) for meaning, p in meanings if isinstance(meaning, Condition) and p > none][:2]
    if len(best) < 2:
        return []
    (first, _), (second, _) = best
    alike = set(re.split(r"[\W_]+", first.variable)) & set(re.split(r"[\W_]+", second.variable))
    if not alike or (first.op, first.value) != (second.op, second.value):
        return []
    return [[(meaning, p / (p + none)), (None, none / (p + none))] for meaning, p in best]

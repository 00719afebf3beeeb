"""A phrase that fits two variables alike, as "a star" fits the shape of the top and the shape of the bottom."""

import re

from nl2ca.agent.propositions import Condition
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.options import Meaning
from nl2ca.language.reports.phrases.lexicon import Lexicon, stems

Readings = list[tuple[tuple[Meaning, ...], float]]  # each is one meaning, or two of which the phrase speaks at once

_POSSIBLE, _LEVEL = 0.1, 0.2  # the second meaning's chance over the first's
_OF_ANY = re.compile(r"\b(?:any\w*|n?either|both|somewhere|at all)\b", re.I)


def settled(meanings: list[tuple[Meaning, float]], text: str, span: Span, lexicon: Lexicon) -> Readings:
    """It means the one that the writer has been speaking of. If they have named neither, it means both."""
    apart: Readings = [((meaning,), chance) for meaning, chance in meanings]
    if len(meanings) < 2:
        return apart
    (first, p), (second, q) = meanings[:2]
    if not (isinstance(first, Condition) and isinstance(second, Condition)) or q < _POSSIBLE * p:
        return apart
    if first.variable == second.variable or (first.op, first.value) != (second.op, second.value):
        return apart
    numbered = isinstance(first.value, float)
    alike = not isinstance(first.value, bool) or lexicon.share_a_name(first.variable, second.variable)
    of_any = not numbered and bool(_OF_ANY.search(text, span.start, span.end))
    if alike and not of_any and (topic := _topic(first, second, text[: span.end], lexicon)):
        return [((topic,), p + q), *apart[2:]]
    if not numbered and (alike or first.value is False) and (of_any or q >= _LEVEL * p):
        return [((first, second), p + q), *apart[2:]]
    return apart


def _topic(first: Condition, second: Condition, before: str, lexicon: Lexicon) -> Condition | None:
    """The one that was named last, by a word that its twin lacks."""
    own = {a: lexicon.telling(a.variable, b.variable) for a, b in ((first, second), (second, first))}
    return next((each for word in reversed(before.split()) for each in own if stems(word) & own[each]), None)

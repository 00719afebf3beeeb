"""The embedded model's readings of a passage, as formulas over the domain, likeliest first."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from nl2ca.agent.propositions import Proposition
from nl2ca.embedded.notation import Span
from nl2ca.extraction.grounding import Meanings
from nl2ca.extraction.passages import Passage
from nl2ca.logic import Formula, atom
from nl2ca.translation.naming import proposition_name

_MOST = 8


@dataclass(frozen=True)
class Candidate:
    """A phrase with no meaning in the domain keeps its own words as its proposition."""

    formula: Formula
    meanings: tuple[tuple[Span, Proposition | None], ...]
    probability: float


def candidates(passage: Passage, meanings: Sequence[Meanings]) -> list[Candidate]:
    """Each of the likely formulas, with each span's best meaning, or with one span's next best."""
    assert passage.tagged
    spans, best = passage.tagged.spans, [options[0] for options in meanings]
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
        found += [
            Candidate(formula.substitute(names.__getitem__), pairs, probability * p) for formula, p in passage.formulas
        ]
    return sorted(found, key=lambda candidate: -candidate.probability)[:_MOST]

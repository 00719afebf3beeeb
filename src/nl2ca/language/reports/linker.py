"""Finding a text's phrases, and the clauses that link them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from scipy.special import expit, softmax

from nl2ca.language.embedded.notation import ROLES, Span
from nl2ca.language.embedded.reader import Reader, Tagged
from nl2ca.language.reports import clauses
from nl2ca.language.reports.clauses import Cases, Clause
from nl2ca.support.files import StrPath

_EAGERNESS = 1.5
_MOST_CASES = 16


@dataclass(frozen=True)
class Linked:
    spans: tuple[Span, ...] = ()
    presence: tuple[float, ...] = ()  # for each span, the chance that it is one
    clauses: tuple[Clause, ...] = ()
    certainty: tuple[float, ...] = ()  # for each clause, the chance that its links are right
    above: frozenset[tuple[int, int]] = frozenset()  # pairs of actions of which the first matters more
    missed: tuple[tuple[int, float], ...] = ()  # places where a condition may have been overlooked, with the chance


class Linker:
    def __init__(self, cue: str, model: StrPath | None = None) -> None:
        self._cue, self._reader = cue, Reader("reports", model)
        self.vocabulary = self._reader.encoder.vocabulary
        self._weights = {name: self._reader.encoder.adapter[f"links.{name}"] for name in clauses.SHAPES}

    def link(self, text: str) -> Linked:
        (tagged,) = self._reader.tag([text], self._cue, _EAGERNESS)
        if not tagged or not any(span.role == "action" for span in tagged.spans):
            return Linked()
        one, two = clauses.score(self._weights, tagged.states, clauses.layout(tagged.tokens, tagged.spans))
        conditions, actions = ([i for i, span in enumerate(tagged.spans) if span.role == role] for role in ROLES)
        found, certainty = zip(*(_clause(action, conditions, one, two) for action in actions), strict=True)
        order = softmax(two[..., clauses.ORDER], -1)
        above = order[..., clauses.ABOVE] + order[..., clauses.BELOW].T > 1
        return Linked(
            tagged.spans,
            tuple(_presence(tagged, span) for span in tagged.spans),
            found,
            certainty,
            frozenset((a, b) for a in actions for b in actions if a != b and above[a, b]),
            _missed(tagged),
        )


def _clause(action: int, conditions: Sequence[int], one: np.ndarray, two: np.ndarray) -> tuple[Clause, float]:
    stance, rest = softmax(one[action, clauses.STANCE]), expit(one[action, clauses.REST])
    links = softmax(two[action, :, clauses.LINK], -1)
    together = expit((two[..., clauses.TOGETHER] + two[..., clauses.TOGETHER].T) / 2)
    when, unless = ([i for i in conditions if links[i].argmax() == kind] for kind in (clauses.WHEN, clauses.UNLESS))
    chances = [stance.max(), max(rest, 1 - rest), *(links[i].max() for i in conditions)]
    chances += [max(together[pair], 1 - together[pair]) for group in (when, unless) for pair in combinations(group, 2)]
    clause = Clause(action, stance=clauses.STANCES[stance.argmax()], rest=bool(rest > 0.5))
    cases = [_cases(group, together > 0.5) for group in (when, unless)]
    if max(map(len, cases)) > _MOST_CASES:
        return clause, 0.0
    return replace(clause, when=cases[0], unless=cases[1]), float(math.prod(chances))


def _cases(members: Sequence[int], together: np.ndarray) -> Cases:
    """The largest groups in which every two conditions hold together, up to one more than the limit."""

    def grown(group: tuple[int, ...], possible: list[int], tried: list[int]) -> Iterator[tuple[int, ...]]:
        if not possible and not tried:
            yield group
        elif not any(together[i, possible].all() for i in tried):  # else all that grows from here was found before
            for place, i in enumerate(possible):
                later, earlier = possible[place + 1 :], tried + possible[:place]
                yield from grown(
                    (*group, i), [j for j in later if together[i, j]], [j for j in earlier if together[i, j]]
                )

    return tuple(case for case, _ in zip(grown((), list(members), []), range(_MOST_CASES + 1), strict=False) if case)


def _presence(tagged: Tagged, span: Span) -> float:
    first = 1 + 2 * ROLES.index(span.role)
    return float(tagged.chances[tagged.tokens.inside(span), first : first + 2].sum(1).max(initial=0))


def _missed(tagged: Tagged) -> tuple[tuple[int, float], ...]:
    """A condition that starts just before a span's first word, or runs on into it, is that same span."""
    starts = np.zeros(len(tagged.chances))
    starts[[tagged.tokens.inside(span).argmax() for span in tagged.spans]] = 1
    chances = np.where(np.convolve(starts, [1, 1, 1, 1, 0], "full")[2:-2] > 0, 0, tagged.chances[:, 1])
    firsts = np.flatnonzero(starts)
    for i in np.flatnonzero(chances[: firsts[-1]] > 0.01):
        chances[i] -= tagged.chances[i + 1 : firsts[firsts > i][0] + 1, 2].min()
    return tuple((int(tagged.tokens.offsets[i, 0]), float(chances[i])) for i in np.flatnonzero(chances > 0.01))

"""Deciding which of a domain's propositions a phrase states, if any."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from nl2ca.agent.propositions import Preference, Proposition
from nl2ca.domain import Domain
from nl2ca.language.embedded.encoder import Encoder
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.options import Option, options, premise
from nl2ca.support.files import StrPath

Meanings = list[tuple[Proposition | None, float]]  # likeliest first; None is "the domain has no name for it"
Logits = dict[tuple[str, str], np.ndarray]  # by premise and option

# Variables are tried nearest in wording first, within each of these margins in turn, until one is plainly meant.
_MARGINS = (0.1, 0.25, 2.0)
_MOST_VARIABLES = 40
_PLAINLY = 0.998
# In log odds.
_UNIT_EVIDENCE = 4.0  # the model alone doubts a number that comes with no subject
_NAME_EVIDENCE = 2.0  # people who use the domain's own word seldom mean a neighbour
_DISTANCE_EVIDENCE = -4.0  # it is trained on near misses, and so never learns that most far ones are wrong
_NEAREST_EVIDENCE = 0.6


class _Offer(NamedTuple):
    """Distances are in wording, and counted from the option that is nearest to the phrase."""

    option: Option
    distance: float
    owner_distance: float


class Grounder:
    def __init__(self, domain: Domain, model: StrPath | None = None) -> None:
        self._domain, self._encoder = domain, Encoder("grounding", model)
        self._gist = lru_cache(10_000)(lambda text: self._encoder.vocabulary.gist([text])[0])

    def ground(self, phrases: Sequence[tuple[str, Span]]) -> list[Meanings]:
        """Each phrase is a text and a span of it."""
        premises = [premise(text, span) for text, span in phrases]
        offers = [self._offers(text, span) for text, span in phrases]
        results: list[Meanings] = [[(None, 1.0)] for _ in phrases]
        waiting = list(range(len(phrases)))
        # Not kept between calls: a pair's logits vary with its batch, so a reading would depend on those before it.
        logits: Logits = {}
        for margin in _MARGINS:
            tried = {i: [offer for offer in offers[i] if offer.owner_distance <= margin] for i in waiting}
            self._ask([(premises[i], offer.option.text) for i in waiting for offer in tried[i]], logits)
            for i in waiting:
                results[i] = self._weigh(premises[i], tried[i], logits)
            waiting = [i for i in waiting if sum(p for meaning, p in results[i] if meaning) < _PLAINLY]
        return results

    def _offers(self, text: str, span: Span) -> list[_Offer]:
        (phrase,) = self._encoder.vocabulary.gist([text[span.start : span.end]])
        offered = options(text, span, self._domain)
        likeness = np.array([self._gist(option.text) @ phrase for option in offered])
        distances = (likeness.max(initial=-1) - likeness).tolist()
        owners: dict[str, float] = {}
        for i in np.argsort(distances):
            if len(owners) < _MOST_VARIABLES:
                owners.setdefault(offered[i].owner, distances[i])
        return [_Offer(o, far, owners[o.owner]) for o, far in zip(offered, distances, strict=True) if o.owner in owners]

    def _ask(self, pairs: Sequence[tuple[str, str]], logits: Logits) -> None:
        new = [pair for pair in dict.fromkeys(pairs) if pair not in logits]
        for i, _, summary in self._encoder.run([self._encoder.vocabulary.pair(*pair) for pair in new]):
            logits[new[i]] = self._encoder.head(summary)

    def _weigh(self, phrase: str, tried: Sequence[_Offer], logits: Logits) -> Meanings:
        odds: dict[Proposition | None, float] = defaultdict(float, {None: 1.0})
        for option, distance, _ in tried:
            evidence = _NEAREST_EVIDENCE + _DISTANCE_EVIDENCE * distance
            evidence += _UNIT_EVIDENCE * option.same_unit + _NAME_EVIDENCE * option.named
            for output, meaning in option.meanings.items():
                assert not isinstance(meaning, Preference)  # those are the report reader's
                odds[meaning] += np.exp(float(logits[phrase, option.text][output]) + evidence)
        total = sum(odds.values())
        return sorted(((meaning, float(share / total)) for meaning, share in odds.items()), key=lambda pair: -pair[1])

"""Deciding which of a domain's propositions a phrase states, if any."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from nl2ca.agent.propositions import Preference, Proposition
from nl2ca.domain import Domain
from nl2ca.language.embedded.encoder import Encoder, locate
from nl2ca.language.embedded.notation import Span
from nl2ca.language.embedded.quantization import load_adapter
from nl2ca.language.extraction.options import Meaning, Option, options, premise
from nl2ca.support.files import StrPath

Meanings = list[tuple[Proposition | None, float]]  # likeliest first; None is "the domain has no name for it"
Logits = dict[tuple[str, str], np.ndarray]  # by premise and option

# Variables are tried nearest in wording first, within each of these margins in turn, until one is plainly meant.
_MARGINS = (0.1, 0.25, 2.0)
_MOST_VARIABLES = 40
_PLAINLY = 0.998
EVIDENCE = "evidence.npz"


class _Offer(NamedTuple):
    """Distances are in wording, and counted from the option that is nearest to the phrase."""

    option: Option
    distance: float
    owner_distance: float

    @property
    def signs(self) -> tuple[float, ...]:
        """What the model leaves out, and so gets fitted log odds.

        It is trained on near misses, and never learns that most far ones are wrong. It doubts a number that comes with
        no subject. And people who use the domain's own word seldom mean a neighbour.
        """
        return 1, self.distance, self.option.same_unit, self.option.named


class Rival(NamedTuple):
    meaning: Meaning
    logit: float  # the model's, against "none of these"
    signs: tuple[float, ...]


class Grounder:
    def __init__(self, domain: Domain, model: StrPath | None = None) -> None:
        self._domain, self._encoder = domain, Encoder("grounding", model)
        self._gist = lru_cache(10_000)(lambda text: self._encoder.vocabulary.gist([text])[0])
        self._evidence = load_adapter(locate(EVIDENCE, model))["log_odds"].astype(float)

    def ground(self, phrases: Sequence[tuple[str, Span]]) -> list[Meanings]:
        """Each phrase is a text and a span of it."""
        return [self._weigh(rivals) for rivals in self.rivals(phrases)]

    def rivals(self, phrases: Sequence[tuple[str, Span]]) -> list[list[Rival]]:
        """For each phrase, the meanings that were worth asking the model about."""
        premises = [premise(text, span) for text, span in phrases]
        offers = [self._offers(text, span) for text, span in phrases]
        results: list[list[Rival]] = [[] for _ in phrases]
        waiting = list(range(len(phrases)))
        # Not kept between calls: a pair's logits vary with its batch, so a reading would depend on those before it.
        logits: Logits = {}
        for margin in _MARGINS:
            tried = {i: [offer for offer in offers[i] if offer.owner_distance <= margin] for i in waiting}
            self._ask([(premises[i], offer.option.text) for i in waiting for offer in tried[i]], logits)
            for i in waiting:
                results[i] = [
                    Rival(meaning, float(logits[premises[i], offer.option.text][output]), offer.signs)
                    for offer in tried[i]
                    for output, meaning in offer.option.meanings.items()
                ]
            waiting = [i for i in waiting if sum(p for meaning, p in self._weigh(results[i]) if meaning) < _PLAINLY]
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

    def _weigh(self, rivals: Sequence[Rival]) -> Meanings:
        odds: dict[Proposition | None, float] = defaultdict(float, {None: 1.0})
        for meaning, logit, signs in rivals:
            assert not isinstance(meaning, Preference)  # those are the report reader's
            odds[meaning] += np.exp(logit + self._evidence @ signs)
        total = sum(odds.values())
        return sorted(((meaning, float(share / total)) for meaning, share in odds.items()), key=lambda pair: -pair[1])

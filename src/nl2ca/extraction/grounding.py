"""Deciding which of a domain's propositions a phrase states, if any."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from nl2ca.agent.propositions import Proposition
from nl2ca.domain import Domain
from nl2ca.embedded.encoder import Encoder
from nl2ca.embedded.notation import Span
from nl2ca.extraction.options import Option, options, premise
from nl2ca.files import StrPath

Meanings = list[tuple[Proposition | None, float]]  # likeliest first; None is "the domain has no name for it"
Logits = dict[tuple[str, str], np.ndarray]  # by premise and option

# Variables are tried nearest first, up to each of these counts in turn, until one is plainly meant.
_ROUNDS = (2, 5, 40)
_PLAINLY = 0.998
_UNIT_EVIDENCE = 4.0  # in log odds; the model alone doubts a number that comes with no subject


class Grounder:
    def __init__(self, domain: Domain, model: StrPath | None = None) -> None:
        self._domain, self._encoder = domain, Encoder("grounding", model)
        self._gist = lru_cache(10_000)(lambda text: self._encoder.vocabulary.gist([text])[0])

    def ground(self, phrases: Sequence[tuple[str, Span]]) -> list[Meanings]:
        """Each phrase is a text and a span of it."""
        premises = [premise(text, span) for text, span in phrases]
        ranked = [self._by_owner(text, span) for text, span in phrases]
        results: list[Meanings] = [[(None, 1.0)] for _ in phrases]
        waiting = list(range(len(phrases)))
        # Not kept between calls: a pair's logits vary with its batch, so a reading would depend on those before it.
        logits: Logits = {}
        for count in _ROUNDS:
            tried = {i: [option for group in ranked[i][:count] for option in group] for i in waiting}
            self._ask([(premises[i], option.text) for i in waiting for option in tried[i]], logits)
            for i in waiting:
                results[i] = self._weigh(premises[i], tried[i], logits)
            waiting = [i for i in waiting if sum(p for meaning, p in results[i] if meaning) < _PLAINLY]
        return results

    def _by_owner(self, text: str, span: Span) -> list[list[Option]]:
        (phrase,) = self._encoder.vocabulary.gist([text[span.start : span.end]])
        groups = defaultdict(list)
        for option in options(text, span, self._domain):
            groups[option.owner].append(option)
        return sorted(groups.values(), key=lambda group: -max(self._gist(option.text) @ phrase for option in group))

    def _ask(self, pairs: Sequence[tuple[str, str]], logits: Logits) -> None:
        new = [pair for pair in dict.fromkeys(pairs) if pair not in logits]
        for i, _, summary in self._encoder.run([self._encoder.vocabulary.pair(*pair) for pair in new]):
            logits[new[i]] = self._encoder.head(summary)

    def _weigh(self, phrase: str, tried: Sequence[Option], logits: Logits) -> Meanings:
        odds: dict[Proposition | None, float] = defaultdict(float, {None: 1.0})
        for option in tried:
            for output, meaning in option.meanings.items():
                odds[meaning] += np.exp(float(logits[phrase, option.text][output]) + _UNIT_EVIDENCE * option.same_unit)
        total = sum(odds.values())
        return sorted(((meaning, float(share / total)) for meaning, share in odds.items()), key=lambda pair: -pair[1])

"""Deciding what each phrase of a report means."""

import re
from functools import lru_cache

import numpy as np

from nl2ca.domain import Domain
from nl2ca.language.embedded.encoder import Encoder, locate
from nl2ca.language.embedded.notation import Span
from nl2ca.language.embedded.quantization import load_adapter
from nl2ca.language.extraction.grounding import EVIDENCE
from nl2ca.language.extraction.options import IS_NOT, Meaning, Option
from nl2ca.language.reports.phrases.choices import declared_options, premise, remembered_options
from nl2ca.language.reports.phrases.lexicon import Lexicon
from nl2ca.support.files import StrPath

Meanings = list[tuple[Meaning, float]]  # likeliest first; what their chances leave is for "none of these"
_Odds = dict[Meaning, float]  # against "none of these"

# Options are tried nearest in wording first, within each of these margins in turn, until one is plainly meant.
_MARGINS = (0.08, 0.25, 2.0)
_MOST_OPTIONS = 40
_PLAINLY = 0.97
_NUMBER_UNUSED = 0.1  # the odds of a meaning that leaves out the phrase's number, where another could use it
_RIVAL = 0.1  # odds


class Interpreter:
    def __init__(self, domain: Domain, model: StrPath | None = None) -> None:
        self.domain, self.lexicon, self._encoder = domain, Lexicon(domain), Encoder("meanings", model)
        self._gist = lru_cache(10_000)(lambda text: self._encoder.vocabulary.gist([text])[0])
        self._name_evidence = float(load_adapter(locate(EVIDENCE, model))["log_odds"][-1])

    def meanings(self, text: str, span: Span) -> Meanings:
        words, phrase = text[span.start : span.end], premise(text, span)
        declared, remembered = (offer(text, span, self.domain) for offer in (declared_options, remembered_options))
        nearest = self._distances(words, declared + remembered)
        waiting = sorted(declared + remembered, key=lambda option: nearest[option.owner])[:_MOST_OPTIONS]
        counts = bool(re.search(r"\d", words)) and any(option.numbered for option in waiting)
        denied = self.lexicon.denied_by(words)
        nearest |= dict.fromkeys(denied, 0.0)
        own: _Odds = {}
        built_in: _Odds = {}
        for margin in _MARGINS:
            tried = [option for option in waiting if nearest[option.owner] <= margin]
            waiting = waiting[len(tried) :]
            for option, logits in zip(tried, self._logits(phrase, tried), strict=True):
                odds, share = (
                    own if option in declared else built_in,
                    _NUMBER_UNUSED if counts and not (option.numbered or option.named) else 1,
                )
                for output, meaning in option.meanings.items():
                    named = option.named or (output == IS_NOT and option.owner in denied)
                    evidence = self._name_evidence * (named and option in declared)
                    odds[meaning] = odds.get(meaning, 0) + share * float(np.exp(logits[output] + evidence))
            if sum(p for _, p in _chances(own, built_in)) >= _PLAINLY and (own or not declared):
                break
        if self._same(own, built_in, declared + remembered):
            own[max(own, key=own.__getitem__)] += built_in.pop(max(built_in, key=built_in.__getitem__))
        return _chances(own, built_in)

    def _distances(self, words: str, offered: list[Option]) -> dict[str, float]:
        """In wording, by variable: the values of one variable are rivals, so they are tried together."""
        likeness = np.array([self._gist(option.text) @ self._gist(words) for option in offered])
        nearest: dict[str, float] = {}
        for i in np.argsort(-likeness):
            nearest.setdefault(offered[i].owner, likeness.max() - likeness[i])
        return nearest

    def _same(self, own: _Odds, built_in: _Odds, offered: list[Option]) -> bool:
        """Whether the best built-in meaning is the domain's best under another name, as "stay" and "repeat" are."""
        if min(max(odds.values(), default=0) for odds in (own, built_in)) < _RIVAL:
            return False
        (option, output), (other, _) = (
            next(
                (o, output)
                for o in offered
                for output, meaning in o.meanings.items()
                if odds.get(meaning) == max(odds.values())
            )
            for odds in (own, built_in)
        )
        return bool(self._logits(other.text.removeprefix("I "), [option])[0][output] > 1)

    def _logits(self, phrase: str, options: list[Option]) -> list[np.ndarray]:
        rows = [self._encoder.vocabulary.pair(phrase, option.text) for option in options]
        found = {i: self._encoder.head(summary) for i, _, summary in self._encoder.run(rows)}
        return [found[i] for i in range(len(rows))]


def _chances(own: _Odds, built_in: _Odds) -> Meanings:
    """The more that the domain's own names fit, the less need there is of a built-in one."""
    odds = own | {meaning: value / (1 + sum(own.values())) for meaning, value in built_in.items()}
    total = 1 + sum(odds.values())
    return sorted(((meaning, value / total) for meaning, value in odds.items()), key=lambda pair: -pair[1])

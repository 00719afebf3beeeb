"""The domain file's `phrases`. The reader is given the domain's own words in their place, and quotes the speaker's."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from nl2ca.agent.evidence import Statement
from nl2ca.agent.propositions import Action, parse_proposition
from nl2ca.domain import NUMBER, Domain, spell
from nl2ca.domain.expressions.wording import COMPARISONS
from nl2ca.errors import InputError
from nl2ca.language.extraction.amounts.quantities import find_quantities
from nl2ca.language.extraction.extractor import Reading
from nl2ca.language.extraction.passages import quote
from nl2ca.transcripts import Transcript, parse_transcript

_Read = Callable[[str | Transcript], list[Reading]]
_AMOUNT = re.compile(rf"\s*({NUMBER})\s*([^\d\s=<>][^=<>]*?)?\s*")
_STARTS_A_NOUN = re.compile(r"(?:an?|another|the|my|I|it|there)\b", re.I)
_ARTICLE = re.compile(r"\b(?:an?|the|my) $", re.I)
_NUMBER_WITHIN = 40  # characters before a unit


@dataclass(frozen=True)
class _Swap:
    start: int
    end: int
    words: str


def pattern_of(phrase: str) -> re.Pattern[str]:
    """Whole words in any case, with any spacing or apostrophe, and perhaps in the plural."""
    words = (re.sub("['’]", "['’]", re.escape(word)) for word in phrase.split())
    return re.compile(r"(?<!\w)" + r"[\s-]+".join(words) + r"s?(?!\w)", re.I)


def in_own_words(meaning: str, domain: Domain) -> str:
    """How the domain file would say it. Raises ValueError, with the cause, if the domain lacks it."""
    quantities = domain.quantities
    if _AMOUNT.fullmatch(meaning):
        return meaning
    if quantities.is_name(name := quantities.spelling(meaning.strip())):
        return quantities[name].means
    found = parse_proposition(meaning, domain)
    if isinstance(found, Action):
        return found.english(domain)
    if found.word(domain):  # without the threshold, which would be read as a number
        return f"{quantities[found.variable].means} {COMPARISONS[found.op]} {found.value}"
    return found.english(domain, literal=found.is_hard_to_word(domain))


def with_taught_phrases(read: _Read, domain: Domain) -> _Read:
    if not domain.phrases:
        return read
    taught = []
    for phrase, meaning in sorted(domain.phrases.items(), key=lambda pair: -len(pair[0])):
        try:
            taught.append((pattern_of(phrase), in_own_words(meaning, domain)))
        except ValueError as error:
            raise InputError("the domain file", str(error), f"phrases, {phrase!r}") from None

    def read_taught(text: str | Transcript) -> list[Reading]:
        said = parse_transcript(text, interviewers=["none"]) if isinstance(text, str) else text
        if not (swaps := _swaps(said, taught)):
            return read(said)
        rewording = _Rewording(said, swaps)
        return [rewording.restored(reading) for reading in read(rewording.reworded)]

    return read_taught


def _swaps(transcript: Transcript, taught: list[tuple[re.Pattern[str], str]]) -> list[_Swap]:
    """Where two overlap, the longer phrase wins."""
    found: list[_Swap] = []
    for pattern, words in taught:
        for sentence in transcript.sentences:
            for swap in _within(transcript.spoken, sentence.start, sentence.end, pattern, words):
                if not any(swap.start < other.end and other.start < swap.end for other in found):
                    found.append(swap)
    return sorted(found, key=lambda swap: swap.start)


def _within(text: str, start: int, end: int, pattern: re.Pattern[str], words: str) -> Iterator[_Swap]:
    for match in pattern.finditer(text, start, end):
        if not (amount := _AMOUNT.fullmatch(words)):
            # "the genie woke" must not become "the my last try won"
            article = _STARTS_A_NOUN.match(words) and _ARTICLE.search(text, start, match.start())
            yield _Swap(article.start() if article else match.start(), match.end(), words)
            continue
        low = max(start, match.start() - _NUMBER_WITHIN)
        before = [q for q in find_quantities(text[low : match.end()]) if low + q.end <= match.start()]
        if before and re.fullmatch(r"[\s-]*(?:of )?(?:an? )?", text[low + before[-1].end : match.start()], re.I):
            begin, count = low + before[-1].start, before[-1].value
        elif article := re.search(r"\ban? $", text[low : match.start()], re.I):
            begin, count = low + article.start(), 1.0
        elif match[0][-1] in "sS" and not pattern.fullmatch(match[0] + "s"):
            continue  # "a few car lengths" is no amount
        else:
            begin, count = match.start(), 1.0
        yield _Swap(begin, match.end(), f"{spell(round(count * float(amount[1]), 9))} {amount[2] or ''}".strip())


class _Rewording:
    def __init__(self, said: Transcript, swaps: list[_Swap]) -> None:
        self._said, self._there = said, [(swap.start, swap.end) for swap in swaps]
        shifts = accumulate((len(swap.words) - swap.end + swap.start for swap in swaps), initial=0)
        self._here = [(s.start + by, s.start + by + len(s.words)) for s, by in zip(swaps, shifts, strict=False)]
        text, spoken = said.text, said.spoken
        for swap in reversed(swaps):
            text, spoken = (each[: swap.start] + swap.words + each[swap.end :] for each in (text, spoken))
        sentences = []
        for sentence in said.sentences:
            start, end = _moved((sentence.start, sentence.end), self._there, self._here)
            lead_in = sentence.lead_in and _moved(sentence.lead_in, self._there, self._here)
            sentences.append(replace(sentence, start=start, end=end, lead_in=lead_in))
        self.reworded = replace(said, text=text, spoken=spoken, sentences=tuple(sentences))

    def restored(self, reading: Reading) -> Reading:
        said = reading.statement
        start, end = _moved((said.start, said.end), self._here, self._there)
        words = {"start": start, "end": end, "text": quote(self._said, (start, end)), "question": self._question(said)}
        spans = [_moved((phrase.start, phrase.end), self._here, self._there) for phrase in said.phrases]
        phrases = tuple(phrase.but(start=a, end=b) for phrase, (a, b) in zip(said.phrases, spans, strict=True))
        rules = tuple(rule.but(sources=tuple(each.but(**words) for each in rule.sources)) for rule in reading.rules)
        return Reading(said.but(phrases=phrases, **words), rules)

    def _question(self, said: Statement) -> str | None:
        if not said.question or (at := self.reworded.text.rfind(said.question, 0, said.start)) < 0:
            return said.question
        return quote(self._said, _moved((at, at + len(said.question)), self._here, self._there))


def _moved(span: tuple[int, int], old: list[tuple[int, int]], new: list[tuple[int, int]]) -> tuple[int, int]:
    """A span of one text in the other, given where the swapped words lie in each. It takes in all that it touches."""

    def moved(position: int, side: int) -> int:
        if (at := bisect_right(old, position - side, key=lambda swapped: swapped[0]) - 1) < 0:
            return position
        return new[at][side] if position < old[at][1] else position + new[at][1] - old[at][1]

    return moved(span[0], 0), moved(span[1], 1)

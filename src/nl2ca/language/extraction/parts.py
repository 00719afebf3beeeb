"""Cutting a transcript into parts that can be read on their own, with the results that the whole would give."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from nl2ca.agent.evidence import Phrase, Statement
from nl2ca.agent.rules import Source
from nl2ca.language.extraction.extractor import Reading
from nl2ca.transcripts.transcript import Sentence, Transcript

MARGIN = 500  # characters on either side, by which a short sentence's language is told
_ENOUGH = 2000  # characters

Spanned = TypeVar("Spanned", Statement, Phrase, Source)


def cut(transcript: Transcript, at_questions_only: bool) -> Iterator[tuple[int, Transcript]]:
    """Each turn with its question, and where its text begins in the whole.

    An LLM is shown the sentence before a statement, so for one a part must begin with the interviewer. One speaker's
    paragraphs stay together while they are short, since "all the rest" may lean on the paragraph before.
    """
    sentences, starts = transcript.sentences, [0]
    for at, (before, sentence) in enumerate(pairwise(sentences), 1):
        apart = sentence.speaker != before.speaker or sentence.start - sentences[starts[-1]].start > _ENOUGH
        new_turn = sentence.turn != before.turn and not sentence.lead_in and apart and not at_questions_only
        if not before.interviewer and (sentence.interviewer or new_turn):
            starts.append(at)
    for start, end in pairwise([*starts, len(sentences)]):
        if not all(sentence.interviewer for sentence in sentences[start:end]):
            yield _excerpt(transcript, sentences[start:end])


def _excerpt(transcript: Transcript, sentences: Sequence[Sentence]) -> tuple[int, Transcript]:
    spans = [span for s in sentences for span in ((s.start, s.end), s.lead_in) if span]
    low, high = max(min(start for start, _ in spans) - MARGIN, 0), max(end for _, end in spans) + MARGIN
    moved = tuple(
        replace(
            s,
            start=s.start - low,
            end=s.end - low,
            turn=s.turn - sentences[0].turn,
            lead_in=s.lead_in and (s.lead_in[0] - low, s.lead_in[1] - low),
        )
        for s in sentences
    )
    return low, replace(transcript, text=transcript.text[low:high], spoken=transcript.spoken[low:high], sentences=moved)


def in_place(reading: Reading, offset: int) -> Reading:
    """A part's reading, with its positions counted in the whole transcript."""

    def moved(span: Spanned) -> Spanned:
        return span.but(start=span.start + offset, end=span.end + offset)

    statement = moved(reading.statement).but(phrases=tuple(map(moved, reading.statement.phrases)))
    return Reading(statement, tuple(rule.but(sources=tuple(map(moved, rule.sources))) for rule in reading.rules))

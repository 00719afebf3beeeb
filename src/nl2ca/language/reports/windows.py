"""Cutting what a person said into stretches that the model can read at once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nl2ca.language.embedded.notation import CUE_TOKENS
from nl2ca.language.embedded.vocabulary import MAX_TOKENS, Vocabulary
from nl2ca.language.extraction.passages import Passage, Range
from nl2ca.transcripts import Transcript
from nl2ca.transcripts.transcript import Sentence

_NEW_ITEM = re.compile(r"\n[ \t]*(?:[-*+•]|\w{1,3}[.)])\s|\n\s*\n")
_ROOM = MAX_TOKENS - CUE_TOKENS - 2
_OVERLAP = 40  # tokens that are read again, since a condition may stand in the sentence before its action


@dataclass(frozen=True)
class Window:
    """Only the actions from the piece `first_new` on are its own. The pieces before that are context."""

    passage: Passage
    first_new: int


def windows(transcript: Transcript, vocabulary: Vocabulary) -> Iterator[Window]:
    def size(pieces: Sequence[Range]) -> int:
        return sum(len(vocabulary.encode(transcript.spoken[start:end]).ids) for start, end in pieces)

    question = None
    for stretch in _stretches(transcript):
        speaker, lead_in, pieces = stretch[0].speaker, stretch[0].lead_in, [(s.start, s.end) for s in stretch]
        if stretch[0].interviewer:
            question = pieces[-2:][0][0], pieces[-1][1]
            continue
        done, leads = 0, lead_ins(transcript, lead_in) if lead_in else []
        while done < len(pieces):
            space = _ROOM - size(leads)
            room = min(space - size([pieces[done]]), _OVERLAP if done else _ROOM // 2)
            context = question if question and not done and size([question]) <= room else None
            first, end = done, done + 1
            while first and size(pieces[first - 1 : done]) <= room:
                first -= 1
            while end < len(pieces) and size([*filter(None, [context]), *pieces[first : end + 1]]) <= space:
                end += 1
            passage = Passage(transcript, (*leads, *pieces[first:end]), speaker, context)
            yield Window(passage, bool(context) + len(leads) + done - first)
            done = end
        question = None


def _stretches(transcript: Transcript) -> Iterator[list[Sentence]]:
    """One speaker's sentences in a row. The items of a list are read apart, each after what introduces the list."""
    stretch: list[Sentence] = []
    for sentence in transcript.sentences:
        if stretch and not _goes_on(stretch[0], sentence, transcript.text):
            yield stretch
            stretch = []
        stretch.append(sentence)
    if stretch:
        yield stretch


def _goes_on(first: Sentence, sentence: Sentence, text: str) -> bool:
    if first.lead_in or sentence.lead_in:
        return (
            not _NEW_ITEM.search(text, first.start, sentence.start)
            and sentence.turn == first.turn
            and bool(first.lead_in)
        )
    return (first.speaker, first.interviewer) == (sentence.speaker, sentence.interviewer)


def lead_ins(transcript: Transcript, nearest: Range) -> list[Range]:
    """What introduces a list, after what introduces each list around it. Those lines are no sentences of their own."""
    text, spoken, found = transcript.text, transcript.spoken, [nearest]
    start = text.rfind("\n", 0, nearest[0]) + 1
    depth = nearest[0] - start
    while depth and start:
        end, start = start - 1, text.rfind("\n", 0, start - 1) + 1
        words = spoken[start:end].strip()
        if words and (indent := spoken.index(words, start) - start) < depth:
            depth = indent
            if not any(start < sentence.end <= end for sentence in transcript.sentences):
                found.insert(0, (start + indent, start + indent + len(words)))
    return found

"""Cutting what a person said into stretches that the model can read at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from nl2ca.language.embedded.notation import CUE_TOKENS
from nl2ca.language.embedded.vocabulary import MAX_TOKENS, Vocabulary
from nl2ca.language.extraction.passages import Passage, Range
from nl2ca.transcripts import Transcript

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
    for (speaker, asks), group in groupby(transcript.sentences, lambda s: (s.speaker, s.interviewer)):
        pieces = [(sentence.start, sentence.end) for sentence in group]
        if asks:
            question = pieces[-2:][0][0], pieces[-1][1]
            continue
        done = 0
        while done < len(pieces):
            room = min(_ROOM - size([pieces[done]]), _OVERLAP if done else _ROOM // 2)
            context = question if question and not done and size([question]) <= room else None
            first, end = done, done + 1
            while first and size(pieces[first - 1 : done]) <= room:
                first -= 1
            while end < len(pieces) and size([*filter(None, [context]), *pieces[first : end + 1]]) <= _ROOM:
                end += 1
            yield Window(Passage(transcript, tuple(pieces[first:end]), speaker, context), bool(context) + done - first)
            done = end
        question = None

"""Grouping a transcript's sentences into statements. A rule may need the question asked, or the next sentence."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from nl2ca.embedded.reader import Reader, Tagged
from nl2ca.logic import Formula
from nl2ca.transcripts import Transcript

Range = tuple[int, int]

_MOST_SENTENCES = 3
_ANSWER_WITHIN = 2  # sentences, since an answer may begin with "Good question."


@dataclass(frozen=True)
class Passage:
    """A speaker's sentences, after an optional `context`: the interviewer's question or a list's lead-in."""

    transcript: Transcript
    sentences: tuple[Range, ...]
    speaker: str | None
    context: Range | None = None
    tagged: Tagged | None = None
    formulas: tuple[tuple[Formula, float], ...] = ()  # over the spans' numbers, from 0

    @property
    def pieces(self) -> tuple[Range, ...]:
        return (self.context, *self.sentences) if self.context else self.sentences

    @property
    def text(self) -> str:
        return " ".join(self.transcript.spoken[start:end] for start, end in self.pieces)

    def locate(self, position: int) -> tuple[int, int]:
        """For a position in `text`: which piece it is in, and its position in the transcript."""
        for piece, (start, end) in enumerate(self.pieces):
            if position <= end - start:
                return piece, start + position
            position -= end - start + 1
        raise IndexError(position)

    @property
    def roles(self) -> set[str]:
        return {span.role for span in self.tagged.spans} if self.tagged else set()

    def ties(self, piece: int) -> bool:
        """Whether a rule ties this piece to another, so that the two cannot be read apart."""
        if not self.tagged or not self.formulas:
            return False
        pieces = [self.locate(span.start)[0] for span in self.tagged.spans]
        rules = [{pieces[int(name)] for name in rule.atoms()} for rule in self.formulas[0][0].operands("&")]
        return any(piece in rule and len(rule) > 1 for rule in rules)


def find_passages(transcript: Transcript, reader: Reader) -> Iterator[Passage]:
    """Every sentence that is not the interviewer's ends up in exactly one passage."""
    for question, sentences in _turns(transcript):
        passages: list[Passage] = []
        for passage in _read(sentences, reader):
            joined = passages and _joined(passages[-1], passage, reader)
            if joined:
                passages[-1] = joined
            else:
                passages.append(passage)
        for i, passage in enumerate(passages[:_ANSWER_WITHIN] if question else ()):
            (answer,) = _read([replace(passage, context=passage.context or question)], reader)
            if answer.ties(0):
                passages[i] = answer
            if passages[i].formulas:
                break
        yield from passages


def _joined(first: Passage, second: Passage, reader: Reader) -> Passage | None:
    both_complete = len(first.roles) == len(second.roles) == 2
    if both_complete or first.context or second.context or len(first.sentences) == _MOST_SENTENCES:
        return None
    (joined,) = _read([replace(first, sentences=first.sentences + second.sentences)], reader)
    return joined if joined.ties(len(first.sentences)) else None


def _turns(transcript: Transcript) -> Iterator[tuple[Range | None, list[Passage]]]:
    """Each turn that is not the interviewer's, with the end of the question that it follows."""
    question = None
    for (_, asks), group in groupby(transcript.sentences, lambda sentence: (sentence.turn, sentence.interviewer)):
        sentences = list(group)
        if not asks:
            yield question, [Passage(transcript, ((s.start, s.end),), s.speaker, s.lead_in) for s in sentences]
        question = (sentences[-2:][0].start, sentences[-1].end) if asks else None


def _read(passages: list[Passage], reader: Reader) -> list[Passage]:
    read = []
    for passage, tagged in zip(passages, reader.tag([passage.text for passage in passages]), strict=True):
        acts = tagged and any(span.role == "action" for span in tagged.spans)
        formulas = reader.formulas(tagged, [str(i) for i in range(len(tagged.spans))]) if tagged and acts else ()
        read.append(replace(passage, tagged=tagged, formulas=tuple(formulas)))
    return read

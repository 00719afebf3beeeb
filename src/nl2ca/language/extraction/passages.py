"""Grouping a transcript's sentences into statements. A rule may need the question asked, or the next sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from nl2ca.agent.evidence import Phrase, Statement
from nl2ca.language.embedded.notation import Span
from nl2ca.language.embedded.reader import Reader, Tagged
from nl2ca.logic import Formula
from nl2ca.transcripts import Transcript

Range = tuple[int, int]

_MOST_SENTENCES = 3
_ANSWER_WITHIN = 2  # sentences, since an answer may begin with "Good question."
_YES = "yes|yeah|yep|always|every time|exactly|correct|absolutely|definitely|of course|that['’]s right|i do"
_PLAIN_YES = re.compile(rf"(?:oh)?(?:\W*(?:{_YES})\b)+\W*", re.I)
_ASKS_OF_HABIT = re.compile(r"(?:^|[.?!,] |\b(?:so|do|would|will) )you(?:['’]d| always| usually| would)? $", re.I)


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

    def phrase(self, span: Span, meaning: str | None) -> Phrase:
        return Phrase(start=self.locate(span.start)[1], end=self.locate(span.end)[1], role=span.role, meaning=meaning)

    def statement(self) -> Statement:
        """Its quotation, with no outcome yet."""
        start, end = self.sentences[0][0], self.sentences[-1][1]
        text, question = quote(self.transcript, (start, end)), self.context and quote(self.transcript, self.context)
        return Statement(text=text, start=start, end=end, speaker=self.speaker, question=question)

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


def quote(transcript: Transcript, where: Range) -> str:
    """Letter for letter, unless time stamps or markup fall inside it."""
    written, spoken = transcript.text[slice(*where)], transcript.spoken[slice(*where)]
    return written if written.split() == spoken.split() else " ".join(spoken.split())


def find_passages(transcript: Transcript, reader: Reader) -> Iterator[Passage]:
    """Every sentence that is not the interviewer's ends up in exactly one passage."""
    for question, sentences in _turns(transcript):
        passages: list[Passage] = []
        for passage in _read(sentences, reader):
            passages[-2:] = _extended(passages[-2:], passage, reader)
        for i, passage in enumerate(passages[:_ANSWER_WITHIN] if question else ()):
            if i and len(passage.roles) == 2:
                break  # a whole rule, later in the turn, no longer leans on the question
            (answer,) = _read([replace(passage, context=passage.context or question)], reader)
            # Anything after a "yes" may take it back, so it must be the whole turn.
            if answer.ties(0) or (len(sentences) == 1 and _PLAIN_YES.fullmatch(passage.text) and _asks_habit(answer)):
                passages[i] = answer
            if passages[i].formulas:
                break
        yield from passages


def _asks_habit(answer: Passage) -> bool:
    """As in "So you stop when it rains?". A "yes" to "Is it risky to ..." or "Have you ever ..." gives no rule."""
    actions = [span for span in answer.tagged.spans if span.role == "action"] if answer.tagged else []
    return bool(actions and _ASKS_OF_HABIT.search(answer.text, 0, actions[0].start))


def _extended(passages: list[Passage], new: Passage, reader: Reader) -> list[Passage]:
    """What takes the place of the latest passages, once the next sentence has been read with them."""
    pair = _joined([*passages[-1:], new], reader)
    if pair and pair.formulas and len(passages) == 2 and not any(passage.formulas for passage in passages):
        # An aside may stand between a condition and its action.
        triple = _joined([*passages, new], reader)
        if triple and triple.ties(0) and triple.ties(len(triple.pieces) - 1):
            return [triple]
    return [*passages[:-1], pair] if pair and pair.ties(len(pair.pieces) - 1) else [*passages, new]


def _joined(parts: list[Passage], reader: Reader) -> Passage | None:
    sentences = tuple(sentence for part in parts for sentence in part.sentences)
    all_complete = all(len(part.roles) == 2 for part in parts)
    if len(parts) < 2 or all_complete or len(sentences) > _MOST_SENTENCES or any(part.context for part in parts):
        return None
    return _read([replace(parts[0], sentences=sentences)], reader)[0]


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

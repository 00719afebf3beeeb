"""From files or a string to transcripts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from nl2ca.errors import InputError, suggest
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath, fold, storable
from nl2ca.transcripts.doubts import NOBODY, Answers, check_speakers, scopes
from nl2ca.transcripts.exchanges import is_denied
from nl2ca.transcripts.formats.files import list_files, read_documents
from nl2ca.transcripts.formats.script import FileText
from nl2ca.transcripts.layout import find_sentences
from nl2ca.transcripts.markup import blank, strip_markup
from nl2ca.transcripts.roles import find_person
from nl2ca.transcripts.speakers import Dialogue, find_dialogue
from nl2ca.transcripts.transcript import Sentence, Transcript

_SAME_RECORDING = 0.8  # the share of its pairs of words that a copy has too; one of the two may have been corrected
_EDITED_FIRST = (".docx", ".md", ".pdf", ".vtt", ".srt", ".json")  # among copies, the order of preference


def read_transcripts(paths: Iterable[StrPath], interviewers: Sequence[str] = ()) -> list[Transcript]:
    """Read files and folders.

    `interviewers` names who asks, beside role labels, and `"none"` says that nobody else does. An entry such as
    `"P1.txt=Speaker 2"` holds for that file, or that participant, alone.
    """
    files, given = list_files(one_or_many(paths)), list(one_or_many(interviewers))
    parsed = [_parse(document, given) for path in files for document in read_documents(path)]
    with_words = {each.document.file for each in parsed if each.transcript.sentences}
    for path in files:
        if str(path) not in with_words:
            raise InputError(path, "the transcript is empty")
    return _checked(parsed, given)


def parse_transcript(text: str, file: str = "text", interviewers: Sequence[str] = ()) -> Transcript:
    """Read a transcript that is already a string."""
    given = list(one_or_many(interviewers))
    return _checked([_parse(FileText(file, None, storable(text)), given)], given)[0]


@dataclass(frozen=True, eq=False)
class _Parsed:
    document: FileText
    answers: Answers
    dialogue: Dialogue
    transcript: Transcript

    @property
    def sentences(self) -> list[str]:
        return [self.transcript.spoken[sentence.start : sentence.end] for sentence in self.transcript.sentences]

    @cached_property
    def word_pairs(self) -> Counter[tuple[str, str]]:
        return Counter(pairwise(re.findall(r"\w+", self.transcript.spoken.lower())))


def _parse(document: FileText, given: Sequence[str]) -> _Parsed:
    answers, page = Answers.about(document, given), strip_markup(document.text)
    dialogue = find_dialogue(page, answers.names, document.labels)
    spoken = blank(page.words, dialogue.unspoken)
    sentences = find_sentences(page, spoken, dialogue)
    if not answers.complete:
        sentences = _without_preamble(sentences, dialogue, len(spoken))
    elif not dialogue.speakers:
        sentences = _without_denied(sentences, spoken)
    transcript = Transcript(
        document.file, document.participant, document.text, spoken, sentences, document.columns, document.unread_columns
    )
    return _Parsed(document, answers, dialogue, transcript)


def _without_preamble(sentences: tuple[Sentence, ...], dialogue: Dialogue, length: int) -> tuple[Sentence, ...]:
    """What stands above a dialogue, such as the instructions or a summary, is no participant's."""
    first = dialogue.labels[0] if dialogue.labels else None
    if not first or dialogue.answers_unlabelled or len(dialogue.speakers) < 2 or first.start > max(length / 2, 2000):
        return sentences
    return tuple(replace(s, interviewer=True) if s.end <= first.start else s for s in sentences)


def _without_denied(sentences: tuple[Sentence, ...], spoken: str) -> tuple[Sentence, ...]:
    """ "So you stop." gives no rule if "No." follows, whoever said it."""
    texts = [spoken[sentence.start : sentence.end] for sentence in sentences]
    denied = [is_denied(said, reply) for said, reply in pairwise([*texts, ""])]
    return tuple(replace(s, interviewer=True) if no else s for s, no in zip(sentences, denied, strict=True))


def _checked(parsed: list[_Parsed], given: Sequence[str]) -> list[Transcript]:
    for answer in given if parsed else ():
        _check_answer(answer, parsed)
    parsed = _without_copies(parsed)
    several = sum(len(each.dialogue.speakers) > 1 for each in parsed) > 1
    for each in parsed:
        check_speakers(each.document, each.dialogue, each.sentences, each.answers, several)
    return [each.transcript for each in parsed]


def _check_answer(answer: str, parsed: list[_Parsed]) -> None:
    scope, _, name = answer.rpartition("=")
    if scope and not (parsed := [each for each in parsed if fold(scope) in scopes(each.document)]):
        raise InputError("--interviewer", f"no file or participant is called {scope!r}")
    if fold(name) != NOBODY and not any(find_person(name, each.dialogue.speakers) for each in parsed):
        speakers = dict.fromkeys(speaker for each in parsed for speaker in each.dialogue.speakers)
        advice = suggest(name, speakers) if speakers else "the text has no speaker labels"
        raise InputError("--interviewer", f"no speaker is called {name!r}; {advice}")


def _without_copies(parsed: list[_Parsed]) -> list[_Parsed]:
    """Transcription software saves one recording in several formats. Of those, the one that shows most is kept."""

    def preference(each: _Parsed) -> tuple[bool, int]:
        suffix = Path(each.document.file).suffix.lower()
        return len(each.dialogue.speakers) < 2, (*_EDITED_FIRST, suffix).index(suffix)

    namesakes: dict[tuple[str, str], list[_Parsed]] = defaultdict(list)
    copies: dict[_Parsed, list[str]] = {}
    for each in sorted(parsed, key=preference):
        names = Path(each.document.file).name, each.document.participant or str(id(each))
        kept = namesakes[fold(names[0].partition(".")[0]), fold(names[1].partition(".")[0])]
        if original := next((other for other in kept if _is_copy(each, other)), None):
            copies[original].append(each.document.file)
        else:
            kept.append(each)
            copies[each] = []
    return [
        replace(each, transcript=replace(each.transcript, copies=tuple(copies[each]))) if copies[each] else each
        for each in parsed
        if each in copies
    ]


def _is_copy(one: _Parsed, other: _Parsed) -> bool:
    if Path(one.document.file).suffix.lower() == Path(other.document.file).suffix.lower():
        return False
    most = max(one.word_pairs.total(), other.word_pairs.total())
    needed = _SAME_RECORDING * most if most > 50 else most  # in a short text, one word may be all the difference
    return (one.word_pairs & other.word_pairs).total() >= needed

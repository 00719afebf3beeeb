"""From files or a string to transcripts."""

from collections.abc import Iterable, Sequence

from nl2ca.errors import InputError, suggest
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath, storable
from nl2ca.transcripts.formats import FileText, list_files, read_documents
from nl2ca.transcripts.layout import find_sentences
from nl2ca.transcripts.markup import blank, strip_markup
from nl2ca.transcripts.speakers import NOBODY, find_dialogue, find_person
from nl2ca.transcripts.transcript import Transcript, UnknownInterviewerError


def read_transcripts(paths: Iterable[StrPath], interviewers: Sequence[str] = ()) -> list[Transcript]:
    """Read files and folders. `interviewers` names who asks, beside role labels; `["none"]` says that nobody does."""
    files = list_files(one_or_many(paths))
    transcripts = _parse([document for path in files for document in read_documents(path)], interviewers)
    with_words = {transcript.file for transcript in transcripts if transcript.sentences}
    for path in files:
        if str(path) not in with_words:
            raise InputError(path, "the transcript is empty")
    return transcripts


def parse_transcript(text: str, file: str = "text", interviewers: Sequence[str] = ()) -> Transcript:
    """Read a transcript that is already a string."""
    return _parse([FileText(file, None, storable(text))], interviewers)[0]


def _parse(documents: list[FileText], interviewers: Sequence[str]) -> list[Transcript]:
    given = list(one_or_many(interviewers))
    names = [name for name in given if name.casefold() != NOBODY]
    pages = [strip_markup(document.text) for document in documents]
    dialogues = [find_dialogue(page, names) for page in pages]
    for name in names:
        if documents and not any(find_person(name, dialogue.speakers) for dialogue in dialogues):
            speakers = dict.fromkeys(speaker for dialogue in dialogues for speaker in dialogue.speakers)
            advice = suggest(name, speakers) if speakers else "the text has no speaker labels"
            raise InputError("--interviewer", f"no speaker is called {name!r}; {advice}")
    transcripts = []
    for document, page, dialogue in zip(documents, pages, dialogues, strict=True):
        if dialogue.undecided and len(names) == len(given):
            raise UnknownInterviewerError(document.file, dialogue.speakers)
        spoken = blank(page.words, [(label.start, label.end) for label in dialogue.labels])
        sentences = find_sentences(page, spoken, dialogue)
        transcripts.append(Transcript(document.file, document.participant, document.text, spoken, sentences))
    return transcripts

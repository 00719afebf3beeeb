"""What the readers give: texts, and sentences that point into them."""

from collections.abc import Sequence
from dataclasses import dataclass

from nl2ca.errors import InputError


@dataclass(frozen=True)
class Sentence:
    """A span of a transcript. `lead_in` is the span that introduces it, if it is a list item."""

    start: int
    end: int
    speaker: str | None
    interviewer: bool  # or anyone else who is not known to be a participant
    turn: int  # a speaker's uninterrupted turn, or a paragraph where nobody is named
    lead_in: tuple[int, int] | None


@dataclass(frozen=True)
class Transcript:
    """`spoken` is `text` with spaces in place of all that nobody said, so a span means the same in both."""

    file: str
    participant: str | None
    text: str
    spoken: str
    sentences: tuple[Sentence, ...]
    columns: tuple[str, ...] = ()  # of a table: those that were read as what people said
    unread_columns: tuple[str, ...] = ()  # those with running text that is not theirs
    copies: tuple[str, ...] = ()  # files of the same recording, which were left out


class UnknownInterviewerError(InputError):
    """It is not clear whose words are a participant's. `speakers` are those who may be an interviewer.

    Where an answer would hold for this transcript alone, `scope` is what to put before it, as in `P1.txt=Speaker 2`.
    """

    def __init__(
        self, source: object, speakers: Sequence[str], cause: str = "who is the interviewer?", scope: str = ""
    ) -> None:
        super().__init__(source, cause)
        self.speakers, self.scope = tuple(speakers), scope
        self.args = self.source, self.speakers, cause, scope  # so that it can cross from a worker process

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
    interviewer: bool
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


class UnknownInterviewerError(InputError):
    """Several people speak, and nothing says which of them asks the questions."""

    def __init__(self, source: object, speakers: Sequence[str]) -> None:
        self.speakers = tuple(speakers)
        super().__init__(
            source,
            f"who is the interviewer? The speakers are {', '.join(map(repr, speakers))}. "
            "Pass --interviewer NAME, or --interviewer none if they are all participants",
        )
        self.args = self.source, self.speakers  # so that it can cross from a worker process

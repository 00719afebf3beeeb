"""What an agent was made from: the transcripts, and what became of each statement in them."""

from typing import Literal

from nl2ca.documents import Record

Outcome = Literal["viable", "duplicated content", "format mismatch", "inference error", "pass"]


class Phrase(Record):
    """Words that state one condition or one action. `meaning` is None where the domain has no name for it."""

    start: int
    end: int
    role: Literal["condition", "action"]
    meaning: str | None = None


class Statement(Record):
    """One or a few sentences. Positions count characters in the text of the transcript."""

    text: str
    start: int
    end: int
    speaker: str | None = None
    question: str | None = None
    outcome: Outcome = "pass"
    reason: str = ""
    ltl: str | None = None
    confidence: float | None = None
    phrases: tuple[Phrase, ...] = ()
    rules: tuple[str, ...] = ()  # ids


class Document(Record):
    file: str
    participant: str | None = None
    text: str
    statements: tuple[Statement, ...] = ()

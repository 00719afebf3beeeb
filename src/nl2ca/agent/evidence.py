"""What an agent was made from: the transcripts, and what became of each statement in them."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from nl2ca.support.documents import Record

Outcome = Literal["viable", "duplicated content", "format mismatch", "inference error", "pass"]
Verdict = Literal["accept", "correct", "reject"]


class Phrase(Record):
    """Words that state one condition or one action. `meaning` is None where the domain has no name for it."""

    start: int
    end: int
    role: Literal["condition", "action"]
    meaning: str | None = None


class Objection(Record):
    critic: str
    reason: str
    final: bool = False  # no revision can answer it


class Node(Record):
    """A formula in a Critic Tree, written to answer one critic of its parent. No formula means "no rule"."""

    ltl: str | None = None
    parent: int | None = None
    answers: str | None = None
    approvals: tuple[str, ...] = ()
    objections: tuple[Objection, ...] = ()


class Tree(Record):
    """The nodes in the order in which they were judged: the root first, and an approved one, if any, last."""

    nodes: tuple[Node, ...]

    @property
    def approved(self) -> bool:
        return not self.nodes[-1].objections

    @property
    def result(self) -> Node:
        return self.nodes[-1 if self.approved else 0]

    @property
    def complaint(self) -> str:
        return "; ".join(f"{objection.critic}: {objection.reason}" for objection in self.result.objections)


class Statement(Record):
    """One or a few sentences. Positions count characters in the text of the transcript."""

    text: str
    start: int
    end: int
    speaker: str | None = None
    question: str | None = None
    part: str | None = None  # its own phrases, where each rule of a sentence is a statement
    outcome: Outcome = "pass"
    reason: str = ""
    ltl: str | None = None
    confidence: float | None = None
    phrases: tuple[Phrase, ...] = ()
    rules: tuple[str, ...] = ()  # ids
    reading: tuple[str, ...] = ()  # its rules in canonical form, even if they were withheld
    withheld: bool = False  # it gave no rule for doubt alone, and waits for a person
    rank: int | None = None  # of its preferences among its speaker's: 1 is the most important
    ignores: tuple[str, ...] = ()  # attributes that it says do not matter
    tree: Tree | None = None
    review: Verdict | None = None


class Document(Record):
    file: str
    participant: str | None = None
    text: str
    statements: tuple[Statement, ...] = ()


class Tally(Record):
    """What became of the statements, in numbers alone."""

    transcripts: int
    outcomes: dict[Outcome, int]
    verdicts: dict[Verdict, int]
    withheld: int

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "Tally":
        said = [statement for document in documents for statement in document.statements]
        return cls(
            transcripts=len(documents),
            outcomes=Counter(statement.outcome for statement in said),
            verdicts=Counter(statement.review for statement in said if statement.review),
            withheld=sum(statement.withheld for statement in said),
        )

    @property
    def statements(self) -> int:
        return sum(self.outcomes.values())

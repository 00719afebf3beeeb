"""The Critic Tree: Algorithm 1 of the paper, except that a node needs the approval of all its critics."""

from collections.abc import Callable
from dataclasses import dataclass

from nl2ca.agent.evidence import Node, Objection, Tree
from nl2ca.language.llm.servers import Message

Verdicts = tuple[tuple[str, ...], tuple[Objection, ...]]  # who approves, and the objections


@dataclass(frozen=True)
class Draft:
    """A formula, or None for "this states no rule", with the revisor's conversation that led to it."""

    ltl: str | None
    context: tuple[Message, ...] = ()


def grow(
    root: Draft,
    judge: Callable[[str | None], Verdicts],
    revise: Callable[[Draft, Objection], Draft | None],
    depth: int,
) -> Tree:
    """Breadth first, to the first node that nobody objects to. A child is written only when its turn comes."""
    nodes: list[Node] = []
    drafts: list[Draft] = []
    verdicts: dict[str | None, Verdicts] = {}  # a formula that comes up again gets no second hearing
    level: list[tuple[int, Objection] | None] = [None]
    for _ in range(depth + 1):
        below: list[tuple[int, Objection] | None] = []
        for cause in level:
            draft = revise(drafts[cause[0]], cause[1]) if cause else root
            if draft is None:
                continue
            if draft.ltl not in verdicts:
                verdicts[draft.ltl] = judge(draft.ltl)
            approvals, objections = verdicts[draft.ltl]
            parent, answers = (cause[0], cause[1].critic) if cause else (None, None)
            nodes.append(
                Node(ltl=draft.ltl, parent=parent, answers=answers, approvals=approvals, objections=objections)
            )
            drafts.append(draft)
            if not objections:
                return Tree(nodes=tuple(nodes))
            below += [(len(nodes) - 1, objection) for objection in objections if not objection.final]
        level = below
    return Tree(nodes=tuple(nodes))

"""What the critics said, and which statements wait for a person."""

from collections.abc import Sequence
from dataclasses import dataclass

from nl2ca.agent.agent import Agent
from nl2ca.agent.store.queue import review_queue
from nl2ca.report.links import Entry


@dataclass(frozen=True)
class Review:
    waiting: list[Entry]
    judged: int
    criticised: int
    contested: list[Entry]  # with an objection at the root, the largest trees first


def review_of(agent: Agent, said: Sequence[Entry]) -> Review:
    entries = {id(entry.statement): entry for entry in said}
    trees = [(entry, tree.nodes) for entry in said if (tree := entry.statement.tree)]
    return Review(
        waiting=[entries[id(statement)] for _, statement in review_queue(agent)],
        judged=sum(bool(entry.statement.review) for entry in said),
        criticised=len(trees),
        contested=[entry for entry, nodes in sorted(trees, key=lambda pair: -len(pair[1])) if nodes[0].objections],
    )

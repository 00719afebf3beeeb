"""Teaching an adapter to find a report's phrases and to link them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from nl2ca.language.embedded import notation
from nl2ca.language.embedded.vocabulary import MAX_TOKENS
from nl2ca.language.reports import clauses
from nl2ca.language.training.model.loop import Learner, optimize
from nl2ca.language.training.reading import Tagging, batched, states_of, tagging_loss
from nl2ca.language.training.reports.marked import Marked

_BATCH = 12
_UNTAUGHT = -100


@dataclass(frozen=True)
class _LinkLesson(Tagging):
    tokens: notation.Tokens
    report: Marked


def add_links(learner: Learner) -> None:
    """Turns the statement reader's adapter into a report reader's."""
    del learner.adapter.decoder
    learner.adapter.links = nn.ParameterDict(
        {name: torch.randn(shape) * shape[0] ** -0.5 for name, shape in clauses.SHAPES.items()}
    )


def teach_links(learner: Learner, reports: Sequence[Marked], rate: float, checkpoint: Path, seed: int) -> None:
    def loss(batch: list[_LinkLesson]) -> Tensor:
        states = states_of(learner, batch)
        linking = sum(_link_loss(learner, lesson, state) for lesson, state in zip(batch, states, strict=True))
        return (0.6 * tagging_loss(learner, batch, states) + linking) / _BATCH

    lessons = []
    for report in reports:
        tokens = notation.tokenize(report.text, learner.vocabulary, report.cue)
        if len(tokens.ids) <= MAX_TOKENS:
            lessons.append(_LinkLesson(tokens.ids, notation.to_tags(tokens, report.spans), tokens, report))
    batches = [[lessons[i] for i in batch] for batch in batched(lessons, _BATCH, Random(seed))]
    optimize(learner.adapter, batches, loss, rate, checkpoint)


def _link_loss(learner: Learner, lesson: _LinkLesson, states: Tensor) -> Tensor:
    if not lesson.report.spans:
        return torch.zeros(())
    where = {name: torch.tensor(array) for name, array in clauses.layout(lesson.tokens, lesson.report.spans).items()}
    one, two = (logits.float() for logits in clauses.score(learner.adapter.links, states, where))
    stance, rest, link, together, order = _targets(lesson.report)

    def among(logits: Tensor, target: np.ndarray) -> Tensor:
        if logits.dim() == target.ndim:  # one logit, against 0
            logits = functional.pad(logits[..., None], (1, 0))
        return functional.cross_entropy(logits.flatten(0, -2), torch.from_numpy(target).flatten(), reduction="sum")

    return (
        among(one[:, clauses.STANCE], stance)
        + among(one[:, clauses.REST], rest)
        + among(two[..., clauses.LINK], link)
        + 0.5 * among(two[..., clauses.TOGETHER], together)
        + among(two[..., clauses.ORDER], order) / len(lesson.report.clauses)
    )


def _targets(report: Marked) -> tuple[np.ndarray, ...]:
    count = len(report.spans)
    stance, rest = np.full((2, count), _UNTAUGHT)
    link, together, order = np.full((3, count, count), _UNTAUGHT)
    for clause in report.clauses:
        stance[clause.action], rest[clause.action] = clauses.STANCES.index(clause.stance), clause.rest
        link[clause.action, [span.role == "condition" for span in report.spans]] = clauses.UNLINKED
        for kind, cases in ((clauses.WHEN, clause.when), (clauses.UNLESS, clause.unless)):
            members = sorted({i for case in cases for i in case})
            link[clause.action, members] = kind
            for i, j in permutations(members, 2):
                together[i, j] = any(i in case and j in case for case in cases)
    for a, b in permutations(report.clauses, 2):
        if a.rank and b.rank:
            order[a.action, b.action] = (
                clauses.EQUAL if a.rank == b.rank else clauses.ABOVE if a.rank < b.rank else clauses.BELOW
            )
    return stance, rest, link, together, order

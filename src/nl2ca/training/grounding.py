"""Teaching an adapter which of a domain's options a phrase means, if any."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor

from nl2ca.embedded.vocabulary import Vocabulary
from nl2ca.extraction.options import IS, IS_NOT, OUTPUTS, Option, options, premise
from nl2ca.training.augment import with_typos, without_speakers
from nl2ca.training.corpus import Labelled
from nl2ca.training.loop import Learner, optimize

_BATCH = 16
_ABSENT = -1e4
_SHARE_OF_ACTIONS = 0.6  # they are learned sooner than conditions, which need the time


@dataclass(frozen=True)
class _Question:
    """A phrase against a few options. The masks are [option, output]."""

    rows: list[list[int]]
    offered: np.ndarray
    right: np.ndarray
    elsewhere: np.ndarray  # offered by other variables than the right one


def start_from_entailment(learner: Learner) -> None:
    """The first model already knows entailment and contradiction, each as against "neither"."""
    contradiction, entailment, neutral = learner.base.entailment
    rows = (0.4 * (entailment - neutral)).repeat(OUTPUTS, 1)
    rows[IS_NOT] = 0.1 * (contradiction - neutral)
    learner.adapter.head.load_state_dict({"weight": rows[:, :-1], "bias": rows[:, -1]})


def teach_grounding(
    learner: Learner, statements: Sequence[Labelled], passes: int, rate: float, checkpoint: Path, seed: int
) -> None:
    def loss(batch: list[_Question]) -> Tensor:
        summaries = {
            i: summary for i, _, summary in learner.encode([row for question in batch for row in question.rows])
        }
        logits = learner.adapter.head(torch.stack([summaries[i] for i in range(len(summaries))])).float()
        return sum(map(_loss, batch, logits.split([len(question.rows) for question in batch]))) / _BATCH

    random, questions = Random(seed), []
    for _ in range(passes):
        fresh = [question for statement in statements for question in _questions(statement, learner.vocabulary, random)]
        questions += random.sample(fresh, len(fresh))
    batches = [questions[i : i + _BATCH] for i in range(0, len(questions), _BATCH)]
    optimize(learner.adapter, batches, loss, rate, checkpoint)


def _loss(question: _Question, logits: Tensor) -> Tensor:
    def total(mask: np.ndarray) -> Tensor:
        return logits.masked_fill(torch.from_numpy(~mask), _ABSENT).logsumexp((0, 1))

    against_none = torch.nn.functional.softplus  # "none of these" has a logit of 0
    if not question.right.any():
        return against_none(total(question.offered))
    # Without its own variable, the phrase is one that the domain lacks: a second lesson at no cost.
    return against_none(total(question.offered)) - total(question.right) + 0.4 * against_none(total(question.elsewhere))


def _questions(statement: Labelled, vocabulary: Vocabulary, random: Random) -> Iterator[_Question]:
    statement = without_speakers(with_typos(statement, random) if random.random() < 0.08 else statement)
    for span, meaning in zip(statement.spans, statement.meanings, strict=True):
        if span.role == "action" and meaning and random.random() > _SHARE_OF_ACTIONS:
            continue
        phrase, offered = premise(statement.text, span), options(statement.text, span, statement.domain)
        right = [option for option in offered if meaning in option.meanings.values()]
        if not offered or (meaning and not right):
            continue  # such as a number that is only implied
        owner = right[0].owner if right else None
        siblings = [option for option in offered if option.owner == owner and option not in right]
        others = [option for option in offered if option.owner != owner]
        others = _most_tempting(statement.text[span.start : span.end], others, vocabulary, random)
        if phrase != statement.text[span.start : span.end]:  # the context names other spans, which must not leak in
            leaks = [option for option in others if option.meanings.get(IS) in set(statement.meanings) - {None}]
            others = leaks[:1] + [option for option in others if option not in leaks[:1]]
        chosen = right + random.sample(siblings, min(2, len(siblings)))
        chosen += others[: 5 if not right else 1 if span.role == "action" else 3]
        masks = np.zeros((3, len(chosen), OUTPUTS), bool)
        for i, option in enumerate(chosen):
            for output, proposition in option.meanings.items():
                masks[:, i, output] = True, proposition == meaning, option.owner != owner
        yield _Question([vocabulary.pair(phrase, option.text) for option in chosen], *masks)


def _most_tempting(phrase: str, others: list[Option], vocabulary: Vocabulary, random: Random) -> list[Option]:
    vectors = vocabulary.gist([phrase, *(option.text for option in others)])
    scores = vectors[1:] @ vectors[0] + [random.gauss(0, 0.1) for _ in others]
    return [others[i] for i in np.argsort(-scores)]

"""Teaching an adapter which of a domain's options a phrase means, if any."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor

from nl2ca.language.embedded.notation import Role
from nl2ca.language.embedded.vocabulary import Vocabulary
from nl2ca.language.extraction.options import IS_NOT, OUTPUTS, Meaning, Option, options, premise
from nl2ca.language.training.augment import with_typos, without_speakers
from nl2ca.language.training.corpus import Labelled
from nl2ca.language.training.model.loop import Learner, mixed_precision, optimize
from nl2ca.support.progress import track

_BATCH = 16
_ABSENT = -1e4
_SHARE_OF_ACTIONS = 0.6  # they are learned sooner than conditions, which need the time
_UNSURE = 0.1  # a loss
_RULED_OUT = -4  # a logit
_SHARE_OF_KNOWN = 0.2  # without any, it would forget how common the plain cases are


@dataclass(frozen=True)
class Question:
    """A phrase against a few options. The masks are [option, output]."""

    rows: list[list[int]]
    offered: np.ndarray
    right: np.ndarray
    elsewhere: np.ndarray  # offered by other variables than the right one


@dataclass(frozen=True)
class Asked:
    words: str
    premise: str
    role: Role
    offered: Sequence[Option]
    meant: Set[Meaning | None]  # empty for a phrase that the domain lacks
    nearby: Sequence[Meaning | None]  # what the other phrases of its text mean


def start_from_entailment(learner: Learner) -> None:
    """The first model already knows entailment and contradiction, each as against "neither"."""
    contradiction, entailment, neutral = learner.base.entailment
    rows = (0.4 * (entailment - neutral)).repeat(OUTPUTS, 1)
    rows[IS_NOT] = 0.1 * (contradiction - neutral)
    learner.adapter.head.load_state_dict({"weight": rows[:, :-1], "bias": rows[:, -1]})


def teach_grounding(
    learner: Learner, statements: Sequence[Labelled], passes: int, rate: float, checkpoint: Path, seed: int
) -> None:
    random, questions = Random(seed), []
    for _ in range(passes):
        fresh = list(_questions(statements, learner.vocabulary, random))
        questions += random.sample(fresh, len(fresh))
    teach_questions(learner, questions, _BATCH, rate, checkpoint)


def teach_mistakes(
    learner: Learner, new: Sequence[Labelled], old: Sequence[Labelled], rate: float, checkpoint: Path, seed: int
) -> None:
    """Of the new text, mostly the phrases and the wrong options that the model is unsure of. The rest teach little."""
    random = Random(seed)
    asked = list(_questions(new, learner.vocabulary, random, share_of_actions=1))
    questions = list(_questions(old, learner.vocabulary, random))
    for first in track(range(0, len(asked), 200), "Finding the grounder's mistakes", len(asked) // 200 + 1):
        with torch.no_grad(), mixed_precision():
            answers = _logits(learner, asked[first : first + 200])
        for each, logits in zip(asked[first:], answers, strict=False):
            if _loss(each, logits) >= _UNSURE or random.random() <= _SHARE_OF_KNOWN:
                questions.append(_without_far_options(each, logits.numpy()))
    random.shuffle(questions)
    teach_questions(learner, questions, 24, rate, checkpoint)


def _without_far_options(question: Question, logits: np.ndarray) -> Question:
    scores = np.where(question.offered, logits, _ABSENT).max(1)
    scores[question.right.any(1)] = np.inf
    kept = [i for rank, i in enumerate(np.argsort(-scores)) if rank < 2 or scores[i] > _RULED_OUT]
    return Question(
        [question.rows[i] for i in kept], question.offered[kept], question.right[kept], question.elsewhere[kept]
    )


def teach_questions(learner: Learner, questions: list[Question], size: int, rate: float, checkpoint: Path) -> None:
    def loss(batch: list[Question]) -> Tensor:
        return sum(map(_loss, batch, _logits(learner, batch))) / size

    batches = [questions[i : i + size] for i in range(0, len(questions), size)]
    optimize(learner.adapter, batches, loss, rate, checkpoint)


def _logits(learner: Learner, questions: Sequence[Question]) -> Sequence[Tensor]:
    found = {i: summary for i, _, summary in learner.encode([row for question in questions for row in question.rows])}
    logits = learner.adapter.head(torch.stack([found[i] for i in range(len(found))])).float()
    return logits.split([len(question.rows) for question in questions])


def _loss(question: Question, logits: Tensor) -> Tensor:
    def total(mask: np.ndarray) -> Tensor:
        return logits.masked_fill(torch.from_numpy(~mask), _ABSENT).logsumexp((0, 1))

    against_none = torch.nn.functional.softplus  # "none of these" has a logit of 0
    if not question.right.any():
        return against_none(total(question.offered))
    # Without its own variable, the phrase is one that the domain lacks: a second lesson at no cost.
    return against_none(total(question.offered)) - total(question.right) + 0.4 * against_none(total(question.elsewhere))


def _questions(
    statements: Sequence[Labelled], vocabulary: Vocabulary, random: Random, share_of_actions: float = _SHARE_OF_ACTIONS
) -> Iterator[Question]:
    for statement in statements:
        yield from _about(statement, vocabulary, random, share_of_actions)


def _about(statement: Labelled, vocabulary: Vocabulary, random: Random, share_of_actions: float) -> Iterator[Question]:
    statement = without_speakers(with_typos(statement, random) if random.random() < 0.08 else statement)
    for span, meaning in zip(statement.spans, statement.meanings, strict=True):
        if span.role == "action" and meaning and random.random() > share_of_actions:
            continue
        words, offered = statement.text[span.start : span.end], options(statement.text, span, statement.domain)
        asked = Asked(words, premise(statement.text, span), span.role, offered, {meaning} - {None}, statement.meanings)
        if found := question(asked, vocabulary, random):
            yield found


def question(asked: Asked, vocabulary: Vocabulary, random: Random) -> Question | None:
    """The right options, beside the wrong ones that tempt most. None where no option says what was meant."""
    right = [option for option in asked.offered if asked.meant & set(option.meanings.values())]
    if not asked.offered or (asked.meant and not right):
        return None  # such as a number that is only implied
    owner = right[0].owner if right else None
    siblings = [option for option in asked.offered if option.owner == owner and option not in right]
    others = _most_tempting(asked.words, [o for o in asked.offered if o.owner != owner], vocabulary, random)
    if asked.premise != asked.words:  # the context names other spans, which must not leak in
        leaks = [option for option in others if not set(option.meanings.values()).isdisjoint(asked.nearby)]
        others = leaks[:1] + [option for option in others if option not in leaks[:1]]
    chosen = right + random.sample(siblings, min(2, len(siblings)))
    chosen += others[: 5 if not right else 1 if asked.role == "action" and siblings else 3]
    masks = np.zeros((3, len(chosen), OUTPUTS), bool)
    for i, option in enumerate(chosen):
        for output, meaning in option.meanings.items():
            masks[:, i, output] = True, meaning in asked.meant, option.owner != owner
    return Question([vocabulary.pair(asked.premise, option.text) for option in chosen], *masks)


def _most_tempting(phrase: str, others: list[Option], vocabulary: Vocabulary, random: Random) -> list[Option]:
    vectors = vocabulary.gist([phrase, *(option.text for option in others)])
    scores = vectors[1:] @ vectors[0] + [random.gauss(0, 0.1) for _ in others]
    return [others[i] for i in np.argsort(-scores)]

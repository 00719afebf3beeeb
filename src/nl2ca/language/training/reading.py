"""Teaching an adapter to find spans and write the formula that joins them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from nl2ca.language.embedded import notation
from nl2ca.language.embedded.notation import Span
from nl2ca.language.embedded.vocabulary import MAX_TOKENS
from nl2ca.language.training.model.loop import Learner, mixed_precision, optimize
from nl2ca.logic import Formula

Example = tuple[str, Sequence[Span], Sequence[str], Formula | None]  # text, spans, their names, the formula

_BATCH = 16
_IGNORED = -100


@dataclass(frozen=True)
class Tagging:
    ids: list[int]
    tags: np.ndarray


@dataclass(frozen=True)
class _Lesson(Tagging):
    mentions: np.ndarray
    symbols: list[int]


def teach_reading(learner: Learner, examples: Iterable[Example], rate: float, checkpoint: Path, seed: int) -> None:
    """Train the whole adapter for one pass over the examples."""

    def loss(batch: list[_Lesson]) -> Tensor:
        states = states_of(learner, batch)
        return (0.6 * tagging_loss(learner, batch, states) + _formula_loss(learner, batch, states)) / _BATCH

    lessons = _lessons(learner, examples)
    batches = [[lessons[i] for i in batch] for batch in batched(lessons, _BATCH, Random(seed))]
    optimize(learner.adapter, batches, loss, rate, checkpoint)


def polish_decoder(learner: Learner, examples: Iterable[Example], passes: int, checkpoint: Path, seed: int) -> None:
    """The decoder starts from nothing and needs more passes than the encoder, which need run only once for them."""
    lessons = [lesson for lesson in _lessons(learner, examples) if lesson.symbols]
    random, states = Random(seed), {}
    with torch.no_grad(), mixed_precision():
        for i, state, _ in learner.encode([lesson.ids for lesson in lessons]):
            states[i] = state.bfloat16()

    def loss(batch: list[int]) -> Tensor:
        return _formula_loss(learner, [lessons[i] for i in batch], [states[i].float() for i in batch]) / len(batch)

    batches = [batch for _ in range(passes) for batch in batched(lessons, 2 * _BATCH, random)]
    optimize(learner.adapter.decoder, batches, loss, 5e-4, checkpoint)


def _lessons(learner: Learner, examples: Iterable[Example]) -> list[_Lesson]:
    lessons = []
    for text, spans, names, formula in examples:
        tokens = notation.tokenize(text, learner.vocabulary)
        symbols = notation.to_symbols(formula, names) if formula else []
        if (
            len(tokens.ids) <= MAX_TOKENS
            and len(symbols) < notation.MAX_SYMBOLS
            and len(set(names)) <= notation.MAX_PROPOSITIONS
        ):
            lessons.append(
                _Lesson(tokens.ids, notation.to_tags(tokens, spans), notation.mentions(tokens, spans, names), symbols)
            )
    return lessons


def batched(lessons: Sequence[Tagging], size: int, random: Random) -> list[list[int]]:
    """Texts of like length go together, which saves padding."""
    order = random.sample(range(len(lessons)), len(lessons))
    pools = [
        sorted(order[i : i + 30 * size], key=lambda j: len(lessons[j].ids)) for i in range(0, len(order), 30 * size)
    ]
    batches = [pool[i : i + size] for pool in pools for i in range(0, len(pool), size)]
    random.shuffle(batches)
    return batches


def states_of(learner: Learner, batch: Sequence[Tagging]) -> list[Tensor]:
    found = {i: state for i, state, _ in learner.encode([lesson.ids for lesson in batch])}
    return [found[i] for i in range(len(batch))]


def tagging_loss(learner: Learner, batch: Sequence[Tagging], states: Sequence[Tensor]) -> Tensor:
    """A conditional random field, which scores each text's tags as a whole. Padding counts as outside any span."""
    scores = learner.adapter.head(pad_sequence(states, True)).float()
    tags = pad_sequence([torch.from_numpy(lesson.tags) for lesson in batch], True)
    places = torch.arange(tags.shape[1])
    words = (places > 0) & (places < torch.tensor([[len(state) - 1] for state in states]))
    scores = scores.masked_fill(~words[..., None] & (torch.arange(notation.TAGS) > 0), notation.IMPOSSIBLE)
    transitions = learner.adapter.transitions + torch.from_numpy(notation.TRANSITION_MASK)
    total = scores[:, 0]
    for column in scores.unbind(1)[1:]:
        total = (total[..., None] + transitions).logsumexp(1) + column
    labelled = scores.gather(2, tags[..., None]).sum() + transitions[tags[:, :-1], tags[:, 1:]].sum()
    return total.logsumexp(1).sum() - labelled


def _formula_loss(learner: Learner, batch: Sequence[_Lesson], states: Sequence[Tensor]) -> Tensor:
    kept = [(lesson, state) for lesson, state in zip(batch, states, strict=True) if lesson.symbols]
    if not kept:
        return torch.zeros(())
    real = pad_sequence([torch.ones(len(state), dtype=torch.bool) for _, state in kept], True)
    mentions = pad_sequence([torch.from_numpy(lesson.mentions.T) for lesson, _ in kept], True).mT
    targets = pad_sequence([torch.tensor(lesson.symbols) for lesson, _ in kept], True, _IGNORED)
    prefix = functional.pad(targets[:, :-1].clamp(min=0), (1, 0), value=notation.BEGIN)
    logits = learner.adapter.decoder(pad_sequence([state for _, state in kept], True), real, mentions, prefix)
    return functional.cross_entropy(logits.mT, targets, ignore_index=_IGNORED, reduction="sum")

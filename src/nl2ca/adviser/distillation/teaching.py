"""Training in two stages: the first layers learn the task cheaply, and then the whole model learns to say it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from nl2ca.adviser.distillation.examples import Example, Examples
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.distillation.student import Student
from nl2ca.language.training.loop import optimize

_QUANTITY_WEIGHT = 3
_HISTORY_WEIGHT = 3  # a step has few such prompts
_LETTER_WEIGHT = 0.1  # of answering with a letter at all; at full weight, that crowds out learning which one
_CLOSE, _ROUGH = 0.1, 1.0  # in normal scores
# At first the last token sees nothing of the digits, and can stay blind for hundreds of steps. So for a while the
# probe reads at every token, which passes each number along from where it stands.
_GUIDED_STEPS, _GUIDE_WEIGHT = 300, 3


def teach(
    student: Student,
    examples: Examples,
    recipe: Recipe,
    scratch: Path,
    injection: nn.Module,
    added: Callable[[list[Example]], Tensor | None],
) -> None:
    """A probe reads the answer and the trace's quantities from the first layers. It is dropped afterwards."""
    answers, width = len(student.letters), student.width
    reader = nn.Linear(width, answers + examples.quantities.shape[1])
    nn.init.zeros_(reader.weight)
    probe = nn.Sequential(nn.LayerNorm(width), reader).to(student.device)
    tensor = partial(torch.tensor, dtype=torch.float32, device=student.device)

    def read(states: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):
            return probe(states.float())

    def loss(step: int) -> Tensor:
        batch, early = examples.batch(step), step < early_steps
        states = student.states([example.text for example in batch], added(batch), early)
        found, wanted = read(states.first), tensor(examples.quantities[[example.problem for example in batch]])
        error = _error(found[:, answers:], wanted, _CLOSE)
        if early and step < _GUIDED_STEPS:
            along = _error(read(states.along)[:, answers:], wanted[states.prompt_of], _ROUGH)
            error = error + _GUIDE_WEIGHT * (1 - step / _GUIDED_STEPS) * along
        counts = np.array([e.counts.ravel() if recipe.target == "strategy" else e.counts.sum(0) for e in batch])
        weights = np.array([[1 if example.past is None else _HISTORY_WEIGHT] for example in batch])
        shares = tensor(weights * counts / counts.sum(1, keepdims=True) / weights.sum())
        total = _QUANTITY_WEIGHT * error
        if early_steps:
            total = total - (shares * found[:, :answers].log_softmax(1)).sum()
        if not early:
            said = student.logits(states.last).log_softmax(1)[:, student.letters]
            total = total - (shares * said.log_softmax(1)).sum() - _LETTER_WEIGHT * said.logsumexp(1).mean()
        return total

    early_steps = 0 if recipe.frozen else recipe.early_steps
    learners = nn.ModuleList([student, probe, injection])
    student.speed_up()
    optimize(learners, range(early_steps), loss, recipe.early_rate, scratch / "first layers.pt")
    optimize(learners, range(early_steps, early_steps + recipe.steps), loss, recipe.rate, scratch / "whole model.pt")


def _error(found: Tensor, wanted: Tensor, close: float) -> Tensor:
    """Differences up to `close` count by their square, and larger ones in proportion."""
    known = ~wanted.isnan()
    return functional.smooth_l1_loss(found[known], wanted[known], reduction="sum", beta=close) / known.sum().clamp(
        min=1
    )

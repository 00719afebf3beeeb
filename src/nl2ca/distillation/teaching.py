"""Training in two stages: the first layers learn the task cheaply, and then the whole model learns to say it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from nl2ca.distillation.examples import Example, Examples
from nl2ca.distillation.recipe import Recipe
from nl2ca.distillation.student import Student
from nl2ca.training.loop import optimize

_QUANTITY_WEIGHT = 3
_CLOSE = 0.1  # errors in a normal score above this count in proportion, not by their square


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

    def loss(step: int) -> Tensor:
        batch, early = examples.batch(step), step < early_steps
        first, last = student.states([example.text for example in batch], added(batch), early)
        with torch.autocast("cpu", enabled=False):
            read = probe(first.float())
        counts = np.array([e.counts.ravel() if recipe.target == "strategy" else e.counts.sum(0) for e in batch])
        wanted = tensor(examples.quantities[[example.problem for example in batch]])
        known = ~wanted.isnan()
        errors = functional.smooth_l1_loss(read[:, answers:][known], wanted[known], reduction="sum", beta=_CLOSE)
        # Over the whole vocabulary, so that the adapter also writes the letter when it is used to generate.
        said = read[:, :answers].log_softmax(1) if early else student.logits(last).log_softmax(1)[:, student.letters]
        surprise = -(tensor(counts / counts.sum(1, keepdims=True)) * said).sum(1).mean()
        return surprise + _QUANTITY_WEIGHT * errors / known.sum().clamp(min=1)

    early_steps = 0 if recipe.frozen else recipe.early_steps
    learners = nn.ModuleList([student, probe, injection])
    student.speed_up()
    optimize(learners, range(early_steps), loss, recipe.early_rate, scratch / "first layers.pt")
    optimize(learners, range(early_steps, early_steps + recipe.steps), loss, recipe.rate, scratch / "whole model.pt")

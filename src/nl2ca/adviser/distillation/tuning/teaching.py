"""Training in two stages: the model learns the task with only its letters scored, and then to say no other word."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from nl2ca.adviser.distillation.lessons import Syllabus
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.distillation.tuning.optimizer import descend
from nl2ca.adviser.distillation.tuning.student import Student
from nl2ca.adviser.questions.composing import compose
from nl2ca.adviser.questions.form import SIDES, UNSAID
from nl2ca.adviser.questions.key import figure_key, neighbour_key, word_key
from nl2ca.adviser.tasks.chances import Past
from nl2ca.language.training.model.loop import optimize

_QUANTITY_WEIGHT = 3
_READING_WEIGHT = 0.5  # of a whole question
_NEIGHBOUR_WEIGHT = 0.1  # of a token's four fields, against those of a number
_NEIGHBOUR_STEPS = 500  # over which that weight falls to a tenth
_LETTER_WEIGHT = 0.1  # of answering with a letter at all; at full weight, that crowds out learning which one
_CLOSE, _ROUGH = 0.1, 1.0  # in normal scores
# At first the last token sees nothing of the digits, and can stay blind for hundreds of steps. So for a while the
# probe reads at every token, which passes each number along from where it stands.
_GUIDED_STEPS, _GUIDE_WEIGHT = 250, 5


def teach(
    student: Student,
    syllabus: Syllabus,
    recipe: Recipe,
    scratch: Path,
    injection: Callable[[list[Past | None]], Tensor] | None = None,
) -> None:
    """A probe reads the quantities from the model's last states. It is dropped afterwards."""
    probe = nn.Linear(student.width, max(1, syllabus.lesson(0).quantities.shape[1]), bias=False, device=student.device)
    nn.init.zeros_(probe.weight)
    tensor = partial(torch.tensor, dtype=torch.float32, device=student.device)

    def error(states: Tensor, wanted: Tensor, close: float) -> Tensor:
        """Differences up to `close` count by their square, and larger ones in proportion."""
        with torch.autocast("cpu", enabled=False):
            found, known = (
                probe(student.scaled(states))[:, : wanted.shape[1]],
                ~wanted.isnan(),
            )
        total = functional.smooth_l1_loss(found[known], wanted[known], reduction="sum", beta=close)
        return _QUANTITY_WEIGHT * total / known.sum().clamp(min=1)

    def loss(step: int) -> Tensor:
        lesson, early = syllabus.lesson(step), step < early_steps
        said = student.answer(lesson.texts, injection(lesson.pasts) if injection else None, all_words=not early)
        shares, wanted = tensor(lesson.shares), tensor(lesson.quantities)
        total = functional.cross_entropy(said.logits, shares) + error(said.states, wanted, _CLOSE)
        if early and step < _GUIDED_STEPS:
            seen = wanted[said.prompt_of].where(said.read[:, None] >= tensor(lesson.places)[said.prompt_of], torch.nan)
            total = total + _GUIDE_WEIGHT * (1 - step / _GUIDED_STEPS) * error(said.along, seen, _ROUGH)
        if recipe.questions:
            total = total + _READING_WEIGHT * _reading_loss(student, syllabus, recipe, step)
        return total - _LETTER_WEIGHT * said.lettered.mean()

    early_steps = 0 if recipe.frozen else recipe.early_steps
    learners = nn.ModuleList([student, probe, *([injection] if isinstance(injection, nn.Module) else [])])
    student.speed_up()
    train = descend if recipe.optimizer == "muon" else optimize
    train(learners, range(early_steps), loss, recipe.early_rate, scratch / "first stage.pt")
    train(learners, range(early_steps, early_steps + recipe.steps), loss, recipe.rate, scratch / "second stage.pt")


def _reading_loss(student: Student, syllabus: Syllabus, recipe: Recipe, step: int) -> Tensor:
    form, random = syllabus.form, np.random.default_rng([recipe.seed, 2, step])
    problems = syllabus.problems[random.choice(syllabus.training, recipe.questions)]
    fillers = student.common_words
    questions = [compose(form, problem, f"{recipe.seed} {step} {at}", fillers) for at, problem in enumerate(problems)]
    sheets = [form.sheet(question.text) for question in questions]
    logits: dict[str, list[Tensor]] = {field: [] for field in form.fields}
    right: dict[str, list[int]] = {field: [] for field in form.fields}
    for question, sheet, marked in zip(questions, sheets, student.mark(sheets), strict=True):
        for field, options in figure_key(form, question, sheet).items():
            logits[field].append(marked.tokens[marked.figures, form.fields[field]])
            right[field] += options
        for field, named in neighbour_key(form, sheet, marked.ends):
            logits[field].append(marked.tokens[1:, form.fields[field]])
            right[field] += named[1:].tolist()
        for field, words in form.asked.items():
            said = marked.tokens[1:, form.fields[field]] - UNSAID
            if option := question.said.get(field):
                elsewhere = np.outer(
                    ~word_key(form, field, option, sheet, marked.ends[1:]), [word == option for word in words]
                )
                said = said.masked_fill(torch.from_numpy(elsewhere).to(student.device), -1e9)
            logits[field].append(functional.pad(said.logsumexp(0, keepdim=True), (0, 1)))
            right[field].append(words.index(question.said[field]) if field in question.said else len(words))
    losses = {
        field: functional.cross_entropy(
            torch.cat(logits[field]),
            torch.tensor(right[field], dtype=torch.long, device=student.device),
            ignore_index=-1,
            reduction="sum",
        )
        * (
            _NEIGHBOUR_WEIGHT * max(0.1, 1 - step / _NEIGHBOUR_STEPS)
            if field.endswith(SIDES) and field not in form.asked
            else 1
        )
        / len(questions)
        for field in form.fields
    }
    return torch.stack([*losses.values()]).sum()

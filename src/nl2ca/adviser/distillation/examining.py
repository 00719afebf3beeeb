"""Testing a trained adviser, beside its base model."""

from collections.abc import Callable

import numpy as np
from torch import Tensor

from nl2ca.adviser.distillation.lessons import Syllabus, Test
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.distillation.scores import Comparison, compare
from nl2ca.adviser.distillation.tuning.packing import shared_length
from nl2ca.adviser.distillation.tuning.student import Student
from nl2ca.adviser.questions.composing import Composed, compose
from nl2ca.adviser.tasks.chances import Past
from nl2ca.adviser.tasks.problems import as_shown, filled
from nl2ca.language.training.model.loop import mixed_precision
from nl2ca.support.progress import track

_UNTUNED_CHARACTERS = 15_000  # of a test, beyond what each prompt shares with the one before
_WORDED = 200
_TRIES = 50  # to word a problem with all its inputs and a persona


def examine(
    student: Student, syllabus: Syllabus, recipe: Recipe, injection: Callable[[list[Past | None]], Tensor] | None
) -> dict[str, Comparison]:
    base, tests, scores = Student(recipe, len(student.letters), tuned=False), syllabus.tests(), dict[str, Comparison]()
    with mixed_precision():  # as in training, which may have rounded the frozen weights
        for name, test in track(tests.items(), "Testing"):
            tuned = student.probabilities(test.texts, injection(test.pasts) if injection else None)
            untuned = base.probabilities(test.texts if test.parts else _affordable(test.texts))
            scores |= compare(name, test, tuned, untuned)
        if recipe.questions and (direct := tests.get("direct")):
            scores |= _reworded(student, base, syllabus, direct, recipe.seed)
    return scores


def _reworded(student: Student, base: Student, syllabus: Syllabus, direct: Test, seed: int) -> dict[str, Comparison]:
    """Direct prompts as new questions of the training's kind, which the model reads and then answers."""
    form, prompter, random = syllabus.form, syllabus.prompter, np.random.default_rng(seed)
    personas: list[str | None] = [*form.task.personas] or [None]

    def worded(at: int) -> Composed | None:
        problem, persona = direct.asked[at]
        ways = (compose(form, problem, f"test {seed} {at} {way}", persona=persona, whole=True) for way in range(_TRIES))
        return next((way for way in ways if np.allclose(way.values, problem)), None)

    questions = {at: way for at in random.permutation(len(direct.texts))[:_WORDED].tolist() if (way := worded(at))}
    rows, texts = [*questions], [question.text for question in questions.values()]
    if not rows:
        return {}
    readings = student.read(form, texts)
    prompts = [
        prompter.direct(as_shown(form.task, filled(form.task, read.values, random, 1))[0], read.persona or personas[-1])
        for read in readings
    ]
    wrong = [
        read.persona != truth.persona or not (np.isnan(read.values) | np.isclose(read.values, truth.values, 1e-3)).all()
        for read, truth in zip(readings, questions.values(), strict=True)
    ]
    test = Test(texts, direct.counts[rows], {name: each[rows] for name, each in direct.baselines.items()}, [])
    untuned = base.probabilities(_affordable([prompter.raw(text) for text in texts]))
    return compare("reworded", test._replace(misread=float(np.mean(wrong))), student.probabilities(prompts), untuned)


def _affordable(texts: list[str]) -> list[str]:
    new = np.cumsum(
        [len(text) - shared_length(text, before) for text, before in zip(texts, ["", *texts], strict=False)]
    )
    return texts[: np.searchsorted(new, _UNTUNED_CHARACTERS) + 1]

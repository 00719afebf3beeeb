"""`distill`: from traces to an adviser's folder."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from nl2ca.adviser.distillation.card import model_card
from nl2ca.adviser.distillation.examples import Example, Examples
from nl2ca.adviser.distillation.folder import CARD, FORMAT, INJECTION, LINES_FIGURE, RECORD, Distilled
from nl2ca.adviser.distillation.recipe import Recipe, make_recipe
from nl2ca.adviser.distillation.scores import Comparison, compare
from nl2ca.adviser.tasks.traces import read_traces
from nl2ca.errors import InputError, need_extra
from nl2ca.language.translation.finetuned import ADAPTER, WEIGHTS
from nl2ca.support.files import StrPath, write_text
from nl2ca.support.progress import track

_UNFINISHED = ".unfinished"


def distill(traces: StrPath, out: StrPath, *, preset: str = "default", **settings: Any) -> Distilled:
    """Fine-tune a causal language model on traces, and test it. The same call resumes one that was interrupted.

    preset: `default`, `slides` (the settings of *Cognitive LLMs*) or `frozen` (those, with a frozen backbone).
    settings: changes to it, such as `base`, `steps` or `inject`; `Recipe` lists them.
    """
    out, recipe = Path(out), make_recipe(preset, settings)
    if out.is_file() or (out / RECORD).exists() or (any(out.glob("[!.]*")) and not (out / _UNFINISHED).is_dir()):
        raise InputError(out, "it is not an empty folder; choose another, or delete it")
    need_extra("train", "peft")
    folders = {name: Path(getattr(recipe, name)) for name in ("base", "embedder")}
    recipe = recipe.but(**{name: str(path.resolve()) for name, path in folders.items() if path.is_dir()})
    found = read_traces(traces)
    examples = Examples(found, recipe)
    if recipe.inject and not examples.histories:
        raise InputError(traces, "only earlier trials can be injected, and this model does not learn from them")
    job = hashlib.sha256((recipe.model_dump_json() + found.setup.model_dump_json()).encode())
    for column in (found.seed, found.problem, found.inputs):
        job.update(column.tobytes())
    scratch = out / _UNFINISHED / job.hexdigest()[:12]  # a checkpoint counts only for the same traces and settings
    distilled = _train_and_test(examples, recipe, scratch)
    write_text(scratch / CARD, model_card(distilled, examples.direct(examples.training[0])[-1].text))
    write_text(
        scratch / RECORD,
        json.dumps(
            {"format": FORMAT, **distilled.model_dump(mode="json", exclude={"setup"}), "setup": found.setup.as_json()},
            indent=1,
        ),
    )
    for name in (ADAPTER, WEIGHTS, CARD, INJECTION, LINES_FIGURE, RECORD):  # it is an adviser once it has the last
        if (scratch / name).exists():
            (scratch / name).replace(out / name)
    shutil.rmtree(out / _UNFINISHED)
    return distilled


def _train_and_test(examples: Examples, recipe: Recipe, scratch: Path) -> Distilled:
    from safetensors.torch import save_file
    from torch import Tensor, nn

    from nl2ca.adviser.distillation.student import Student
    from nl2ca.adviser.distillation.teaching import teach
    from nl2ca.adviser.distillation.whole_trace import Injection
    from nl2ca.language.training.loop import mixed_precision

    student, injection, lines = Student(recipe, examples.prompter.letters), None, None
    write_text(scratch / "settings.json", recipe.model_dump_json())  # fails now if the folder cannot be written
    if recipe.inject:
        injection = Injection(recipe, examples.simulator, student.width)
        lines = injection.fit([e.past for group in examples.histories for e in group if e.past], scratch / LINES_FIGURE)
        injection.to(student.device)

    def added(batch: list[Example]) -> Tensor | None:
        return injection([example.past for example in batch]) if injection else None

    teach(student, examples, recipe, scratch, injection or nn.Identity(), added)
    tests: dict[str, Comparison] = {}
    for name, test in track(examples.tests().items(), "Testing"):
        texts = [example.text for example in test]
        with mixed_precision():
            tuned = student.probabilities(texts, added(test))
            with student.model.disable_adapter():
                untuned = student.probabilities(texts)
        tests |= compare(examples, name, test, tuned, untuned)
    student.model.save_pretrained(scratch, save_embedding_layers=False)
    if injection:
        save_file(injection.state_dict(), scratch / INJECTION)
    return Distilled(
        setup=examples.simulator.setup,
        recipe=recipe,
        longest_history=examples.longest_history,
        outcomes=tuple(examples.outcomes),
        training_problems=min(
            len(examples.training), (recipe.early_steps * (not recipe.frozen) + recipe.steps) * recipe.batch
        ),
        tests=tests,
        trace_lines=lines,
    )

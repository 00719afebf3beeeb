"""`distill`: from traces to an adviser's folder."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from nl2ca.adviser.distillation.card import model_card
from nl2ca.adviser.distillation.episodes import Episodes
from nl2ca.adviser.distillation.examples import Examples
from nl2ca.adviser.distillation.folder import CARD, FORMAT, INJECTION, LINES_FIGURE, MARKER, RECORD, Distilled
from nl2ca.adviser.distillation.recipe import Recipe, make_recipe
from nl2ca.adviser.tasks.people import read_people
from nl2ca.adviser.tasks.traces import read_traces, traces_file
from nl2ca.errors import InputError, need_extra
from nl2ca.language.translation.finetuned import ADAPTER, WEIGHTS
from nl2ca.support.files import StrPath, file_hash, write_text

_UNFINISHED = ".unfinished"


def distill(
    traces: StrPath,
    out: StrPath,
    *,
    preset: str = "default",
    test: StrPath | None = None,
    train: StrPath | None = None,
    **settings: Any,
) -> Distilled:
    """Fine-tune a causal language model on traces, and test it. The same call resumes one that was interrupted.

    preset: `default`, `slides` (the settings of *Cognitive LLMs*) or `frozen` (those, with a frozen backbone).
    test: if the traces are simulated people, a behavior table of real ones to score it on.
    train: likewise, a table whose recorded choices it learns instead of the agent's, as a control.
    settings: changes to the preset, such as `base`, `steps` or `inject`; `Recipe` lists them.
    """
    out, recipe = Path(out), make_recipe(preset, settings)
    if out.is_file() or (out / RECORD).exists() or (any(out.glob("[!.]*")) and not (out / _UNFINISHED).is_dir()):
        raise InputError(out, "it is not an empty folder; choose another, or delete it")
    need_extra("train", "peft")
    folders = {name: Path(getattr(recipe, name)) for name in ("base", "embedder")}
    recipe = recipe.but(**{name: str(path.resolve()) for name, path in folders.items() if path.is_dir()})
    syllabus = _syllabus(traces, recipe, train, test)
    if not (syllabus.form.kinds or syllabus.form.asked):
        recipe = recipe.but(questions=0)
    files = [file_hash(path) for path in (traces_file(traces), train) if path is not None]
    job = hashlib.sha256(repr([recipe.model_dump_json(exclude={"test_prompts"}), files]).encode())
    scratch = out / _UNFINISHED / job.hexdigest()[:12]  # a checkpoint counts only for the same traces and settings
    distilled = _train_and_test(syllabus, recipe, scratch)
    write_text(scratch / CARD, model_card(distilled, syllabus.sample, is_control=train is not None))
    record = distilled.model_dump(mode="json", exclude={"setup", "agent"}, exclude_none=True)
    record |= distilled.model_dump(mode="json", include={"setup", "agent"}, exclude_defaults=True)
    write_text(scratch / RECORD, json.dumps({"format": FORMAT, **record}, indent=1))
    for name in (ADAPTER, WEIGHTS, MARKER, CARD, INJECTION, LINES_FIGURE, RECORD):  # the last makes it an adviser
        if (scratch / name).exists():
            (scratch / name).replace(out / name)
    shutil.rmtree(out / _UNFINISHED)
    return distilled


def _syllabus(traces: StrPath, recipe: Recipe, train: StrPath | None, test: StrPath | None) -> Examples | Episodes:
    if people := read_people(traces_file(traces)):
        if recipe.inject:
            raise InputError(traces, "simulated people have no ACT-R trace to inject")
        return Episodes(people, recipe, train, test)
    if train is not None or test is not None:
        raise InputError(
            traces, "--train and --test go only with simulated people, from an agent with options or memory"
        )
    examples = Examples(read_traces(traces), recipe)
    if recipe.inject and not examples.histories:
        raise InputError(traces, "only earlier trials can be injected, and this model does not learn from them")
    return examples


def _train_and_test(syllabus: Examples | Episodes, recipe: Recipe, scratch: Path) -> Distilled:
    from safetensors.torch import save_file

    from nl2ca.adviser.distillation.examining import examine
    from nl2ca.adviser.distillation.tuning.student import Student
    from nl2ca.adviser.distillation.tuning.teaching import teach
    from nl2ca.adviser.distillation.tuning.whole_trace import Injection

    student, injection, lines = Student(recipe, len(syllabus.prompter.answers), syllabus.form.marks), None, None
    write_text(scratch / "settings.json", recipe.model_dump_json())  # fails now if the folder cannot be written
    if recipe.inject and isinstance(syllabus, Examples):
        injection = Injection(recipe, syllabus.simulator, student.width)
        lines = injection.fit([e.past for group in syllabus.histories for e in group if e.past], scratch / LINES_FIGURE)
        injection.to(student.device)
    teach(student, syllabus, recipe, scratch, injection)
    tests = examine(student, syllabus, recipe, injection)
    student.save(scratch)
    if injection:
        save_file(injection.state_dict(), scratch / INJECTION)
    return Distilled(
        setup=syllabus.setup,
        recipe=recipe,
        longest_history=syllabus.longest_history,
        outcomes=tuple(syllabus.outcomes),
        training_problems=syllabus.problems_in(recipe.early_steps * (not recipe.frozen) + recipe.steps),
        tests=tests,
        trace_lines=lines,
        agent=syllabus.agent if isinstance(syllabus, Episodes) else None,
    )

"""Training the embedded model, and adapting it to a user's text. Inputs are checked before PyTorch loads."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from nl2ca.agent.store.storage import RECORD, load_agent
from nl2ca.errors import InputError, need_extra, suggest
from nl2ca.language.training.calibrating import calibrate, fit_evidence
from nl2ca.language.training.corpus import read_corpus
from nl2ca.language.training.reports.calibrating import calibration_texts, fit_confidence
from nl2ca.language.training.reviewed import label_reviewed
from nl2ca.language.training.specifications import read_labelled
from nl2ca.support.files import StrPath

TASKS = ("base", "statements", "grounding", "specifications", "calibration", "reports", "meanings", "confidence")


def train(
    corpus: StrPath,
    out: StrPath,
    *,
    tasks: Sequence[str] | None = None,
    labelled: Sequence[StrPath] = (),
    seed: int = 0,
) -> None:
    """Write weights to `out`. `labelled` names files of `text` and `ltl` to learn beside the corpus's own."""
    corpus, out, tasks = Path(corpus), Path(out), tasks or TASKS
    if wrong := [task for task in tasks if task not in TASKS]:
        raise InputError("task", f"there is no {wrong[0]!r}; {suggest(wrong[0], TASKS)}")
    for task, folder in {
        "statements": "train",
        "grounding": "train",
        "specifications": "specifications",
        "calibration": "validation",
        "reports": "reports/marked",
        "meanings": "reports/phrases",
        "confidence": "reports/validation",
    }.items():
        if task in tasks and not (corpus / folder).is_dir():
            raise InputError(corpus, f"it has no folder `{folder}`; name the repository's `corpus`, or one like it")
    folders = sorted((corpus / "train").glob("*/")) or [corpus / "train"]
    rounds = [read_corpus(folder) for folder in folders] if {"statements", "grounding", "reports"} & set(tasks) else []
    revision = corpus / "revision"
    new, fields = (read_corpus(f) if rounds and any(f.glob("*.yaml")) else [] for f in (revision, revision / "fields"))
    old = [statement for found in rounds for statement in found]
    given = [read_labelled(path) for path in labelled]
    need_extra("train", "torch", "onnx")
    from nl2ca.language.training import recipes
    from nl2ca.language.training.model import base
    from nl2ca.language.training.reports import recipes as for_reports

    if "base" in tasks:
        base.make_base(out)
    if "statements" in tasks:
        recipes.train_statements(old, out, seed)
        if new:
            recipes.revise_statements(new, old, out, seed)
    if "grounding" in tasks:
        recipes.train_grounding(rounds, out, seed)
        if new:
            recipes.revise_grounding(new, old, out, seed)
        if fields:
            recipes.teach_fields(fields, old, out, seed)
    if "specifications" in tasks:
        recipes.train_specifications(corpus / "specifications", given, out, seed)
        if any(revision.glob("*.txt")):
            recipes.revise_specifications(revision, corpus / "specifications", given, out, seed)
        if (revision / "steps").is_dir():
            recipes.teach_steps(revision, corpus / "specifications", given, out, seed)
    if "calibration" in tasks:
        unseen = read_corpus(corpus / "validation")
        fit_evidence(unseen[::2], out)
        calibrate(unseen, out)
    if "reports" in tasks:
        for_reports.train_reports(corpus / "reports", old + new, out, seed)
        if (corpus / "reports/revision").is_dir():
            for_reports.revise_reports(corpus / "reports", old + new, out, seed)
    if "meanings" in tasks:
        for_reports.train_meanings(corpus / "reports", out, seed)
        if (corpus / "reports/revision").is_dir():
            for_reports.revise_meanings(corpus / "reports", out, seed)
    if "confidence" in tasks:
        fit_confidence(calibration_texts(corpus), out)


def adapt(sources: Sequence[StrPath], out: StrPath, *, model: StrPath | None = None, seed: int = 0) -> list[str]:
    """Learn from reviewed agents, or from span-labelled files. Returns the statements that had to be left out."""
    out, statements, left_out = Path(out), [], []
    if out.is_file() or any(out.glob("*.npz")):
        raise InputError(out, "it already holds weights, or is a file; choose another folder")
    for source in map(Path, sources):
        found, unusable = (
            label_reviewed(load_agent(source), model) if (source / RECORD).exists() else (read_corpus(source), [])
        )
        if not found:
            raise InputError(
                source, "it has no accepted or corrected statement to learn from; run `nl2ca review` first"
            )
        statements += found
        left_out += unusable
    need_extra("train", "torch", "onnx")
    from nl2ca.language.training import recipes

    recipes.adapt_to(statements, out, model, seed)
    for file in Path(model).glob("*.*") if model else ():
        if not (out / file.name).exists():
            shutil.copy(file, out)
    return left_out

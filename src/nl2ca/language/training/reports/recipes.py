"""What the two adapters for whole reports learn from, and for how long."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from nl2ca.language.embedded.encoder import locate
from nl2ca.language.embedded.notation import TAGS
from nl2ca.language.extraction.options import OUTPUTS
from nl2ca.language.training.corpus import Labelled
from nl2ca.language.training.model.loop import Learner
from nl2ca.language.training.recipes import own_base, save_between, some
from nl2ca.language.training.reports.interpreting import teach_meanings
from nl2ca.language.training.reports.linking import add_links, teach_links
from nl2ca.language.training.reports.marked import from_statement
from nl2ca.language.training.reports.mixing import mixed
from nl2ca.language.training.reports.templates import Templates
from nl2ca.language.training.reports.written import read_written

_FROZEN_LAYERS = 4
_REVISED = 3 / 4  # of the way from the earlier weights to the revision's
# Passes over the written reports; made reports and statements, for each written one; and the learning rate.
_ROUNDS = [(0, 2.6, 0.8, 1e-3), (2, 2.8, 1.25, 6e-4)]


def train_reports(folder: Path, statements: Sequence[Labelled], out: Path, seed: int) -> None:
    """It goes on from the statement reader's adapter, which already knows a condition from an action."""
    templates = Templates(sorted((folder / "templates").glob("*.txt")))
    written = [each.report for each in read_written(folder / "marked")]
    stated = [report for report in map(from_statement, statements) if report]
    learner = _learner("statements.npz", TAGS, True, out, seed)
    add_links(learner)
    for number, (passes, made, old, rate) in enumerate(_ROUNDS, 1):
        random = Random(seed + number)
        sample = some(stated, round(old * len(written)), random)
        reports = mixed(written * passes, templates, round(made * len(written)), sample, random)
        teach_links(learner, reports, rate, out / f"checkpoints/reports-{number}.pt", seed + number)
    learner.save(out / "reports.npz")


def train_meanings(folder: Path, out: Path, seed: int) -> None:
    """It goes on from the grounder's adapter."""
    marked, phrases = list(read_written(folder / "marked")), list(read_written(folder / "phrases"))
    learner = _learner("grounding.npz", OUTPUTS, False, out, seed)
    teach_meanings(learner, marked + phrases * 2, 4e-4, out / "checkpoints/meanings-1.pt", seed)
    half = some(marked, len(marked) // 2, Random(seed))
    teach_meanings(learner, half + phrases, 3e-4, out / "checkpoints/meanings-2.pt", seed + 1)
    learner.save(out / "meanings.npz")


def revise_reports(folder: Path, statements: Sequence[Labelled], out: Path, seed: int) -> None:
    """The reports of `revision`, among some of all that came before."""
    random, templates = Random(seed), Templates(sorted((folder / "templates").glob("*.txt")))
    old, new = ([each.report for each in read_written(folder / name)] for name in ("marked", "revision"))
    new = [report for report in new if report.cue]  # a lone phrase has none
    stated = some([report for report in map(from_statement, statements) if report], 4 * len(new), random)
    reports = mixed([*old, *new * 4], templates, 14 * len(new), stated, random)
    learner = _learner("statements.npz", TAGS, True, out, seed)
    add_links(learner)
    learner.load(out / "reports.npz")
    teach_links(learner, reports, 5e-4, out / "checkpoints/reports-revision.pt", seed)
    save_between(learner, out / "reports.npz", _REVISED)


def revise_meanings(folder: Path, out: Path, seed: int) -> None:
    old = [each for name in ("marked", "phrases") for each in read_written(folder / name)]
    new = list(read_written(folder / "revision"))
    learner = _learner("meanings.npz", OUTPUTS, False, out, seed)
    written = [*new * 2, *some(old, len(new), Random(seed))]
    teach_meanings(learner, written, 3e-4, out / "checkpoints/meanings-revision.pt", seed)
    save_between(learner, out / "meanings.npz", _REVISED)


def _learner(start: str, outputs: int, with_decoder: bool, out: Path, seed: int) -> Learner:
    learner = Learner(
        own_base(out), outputs, with_decoder, locate(start, out if (out / start).exists() else None), seed
    )
    learner.freeze(_FROZEN_LAYERS)
    return learner

"""Commands that train the embedded model."""

from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.options import ModelFolder, Seed, note

Weights = Annotated[Path, typer.Option("--out", help="The folder to write weights to. Running again resumes.")]


def train(
    corpus: Annotated[
        Path, typer.Argument(metavar="CORPUS", help="The repository's `corpus`, or a folder laid out like it.")
    ],
    out: Weights,
    task: Annotated[
        list[str] | None,
        typer.Option(
            help="Only base, statements, grounding, specifications, calibration, reports, meanings or confidence."
        ),
    ] = None,
    labelled: Annotated[
        list[Path] | None, typer.Option(help="More specifications: JSON lines with `text` and `ltl`.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Train the embedded model from labelled text."""
    nl2ca.train(corpus, out, tasks=task, labelled=labelled or (), seed=seed)
    note(f"Use it with --model {out}")


def adapt(
    sources: Annotated[
        list[Path], typer.Argument(metavar="SOURCE...", help="Reviewed agents, or files of span-labelled statements.")
    ],
    out: Weights,
    model: ModelFolder = None,
    seed: Seed = 0,
) -> None:
    """Adapt the embedded model to your own corrected statements."""
    for text in nl2ca.adapt(sources, out, model=model, seed=seed):
        note(f"Left out, since its rules do not line up with its phrases (label its spans to use it): {text}")
    note(f"Use it with --model {out}")

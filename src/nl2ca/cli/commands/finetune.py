"""`nl2ca finetune`."""

from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.options import Seed, note


def finetune(
    data: Annotated[list[Path], typer.Argument(metavar="FILE...", help="JSON lines with `text` and `ltl`.")],
    base: Annotated[str, typer.Option(help="A model's name on the Hugging Face hub, or its folder.")],
    out: Annotated[Path, typer.Option(help="A new folder for the adapter.")],
    epochs: Annotated[int, typer.Option(help="Passes over the rows.")] = 2,
    limit: Annotated[int | None, typer.Option(help="Use a sample of this many rows.")] = None,
    rate: Annotated[float, typer.Option(help="The learning rate.")] = 5e-4,
    seed: Seed = 0,
) -> None:
    """Fine-tune a hub model as the initial translator."""
    print(nl2ca.finetune(data, base, out, epochs=epochs, limit=limit, rate=rate, seed=seed))
    note(f"Use it with --translator {out}")

"""`nl2ca fit-model`."""

from pathlib import Path
from typing import Annotated, Any

import typer

import nl2ca
from nl2ca.cli.commands.agents.study import recovery_as_json, show_recovery
from nl2ca.cli.commands.run import noting_warnings
from nl2ca.cli.frames import records, show
from nl2ca.cli.options import AsJson, Scheduler, Seed, note, print_json
from nl2ca.errors import InputError
from nl2ca.support.files import check_figure_name, unfinished


@noting_warnings
def fit_model(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="A Lisp ACT-R model file.")],
    observed: Annotated[
        Path, typer.Option(help="A table with `choice`, and optionally `rt`, `count` and `goal.SLOT`.")
    ],
    free: Annotated[list[str], typer.Option(metavar="NAME[=LOW..HIGH]", help="A parameter to fit. Repeatable.")],
    slot: Annotated[str | None, typer.Option(help="The slot that holds the response, as in `goal.answer`.")] = None,
    repeated: Annotated[bool, typer.Option("--repeated", help="Count every response of a run.")] = False,
    seconds: Annotated[float, typer.Option(help="Simulated time for each run.")] = 30,
    experiment: Annotated[
        str | None, typer.Option(metavar="FILE.py[:FUNCTION]", help="Runs one participant, and gives the trials.")
    ] = None,
    spread: Annotated[bool, typer.Option(help="Fit the standard deviations of times, as well as their means.")] = True,
    runs: Annotated[
        int | None, typer.Option(min=1, help="At each step: 5,000 for each condition, or 50 participants.")
    ] = None,
    recover: Annotated[int, typer.Option(min=0, metavar="N", help="Test recovery on N simulated tables.")] = 0,
    plot: Annotated[Path, typer.Option(help="The plot of that recovery.")] = Path("recovery.svg"),
    out: Annotated[Path | None, typer.Option(help="A new file for the model with the fitted values.")] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
    scheduler: Scheduler = None,
) -> None:
    """Fit an ACT-R model's parameters to choices and times."""
    from nl2ca.support.workers.kept import keeping

    check_figure_name(plot)
    if out and out.exists():
        raise InputError(out, "it exists, and would be overwritten; choose another file")
    options: dict[str, Any] = {"slot": slot, "repeated": repeated, "seconds": seconds, "runs": runs, "recover": recover}
    options |= {"experiment": experiment, "spread": spread}
    ranges, beside = dict(map(_free_parameter, free)), out or (plot if recover else model)
    with keeping(unfinished(beside.parent, f"{beside.name}.fit-model")) as keep:
        found = nl2ca.fit_model(model, observed, ranges, seed=seed, scheduler=scheduler, keep=keep, **options)
        if found.recovery:
            nl2ca.plot_recovery(found.recovery.values, plot)
            note(f"Plot: {plot}")
        if out:  # last, since the same command is refused once this file exists
            nl2ca.write_model(found.model, out)
    if as_json:
        tables = {"parameters": records(found.parameters), "responses": records(found.responses)}
        recovery = {"recovery": recovery_as_json(found.recovery)} if found.recovery else {}
        return print_json({**tables, "chi_square": found.chi_square, "freedom": found.freedom, **recovery})
    show(found.parameters)
    print(f"\nChi-square {found.chi_square:.1f} on {found.freedom} degrees of freedom\n")
    show(found.responses)
    if found.recovery:
        print()
        show_recovery(found.recovery)
    return None


def _free_parameter(text: str) -> tuple[str, tuple[float, float] | None]:
    name, _, ends = text.partition("=")
    low, _, high = ends.partition("..")
    try:
        return name.strip(), (float(low), float(high)) if ends else None
    except ValueError:
        raise InputError("--free", f"expected NAME or NAME=LOW..HIGH, not {text!r}") from None

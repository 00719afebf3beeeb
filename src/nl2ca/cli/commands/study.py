"""Commands for the checks that a reviewer asks for."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import nl2ca
from nl2ca.cli.frames import records, show, with_intervals
from nl2ca.cli.options import AgentFolder, AsJson, Discover, Folds, Scheduler, Seed, note, print_json, say
from nl2ca.errors import InputError
from nl2ca.support.files import check_figure_name, unfinished

Recorded = Annotated[Path, typer.Option("--behavior", help="Recorded decisions.")]


def compare(
    agents: Annotated[list[Path], typer.Argument(metavar="AGENT...", help="Agents' folders.")],
    behavior: Recorded,
    method: Annotated[
        list[str] | None, typer.Option(help="Refit by `likelihood` or `crl` under cross-validation. Repeatable.")
    ] = None,
    discover: Discover = 0,
    folds: Folds = 5,
    seed: Seed = 0,
    as_json: AsJson = False,
    scheduler: Scheduler = None,
) -> None:
    """Set agents, or methods of fitting, side by side."""
    options: dict[str, Any] = {"methods": method or (), "discover": discover, "folds": folds, "seed": seed}
    table = nl2ca.compare(agents, behavior, scheduler=scheduler, keep=unfinished(agents[0], "compare"), **options)
    show(table if as_json else with_intervals(table, "nll", "nll_gap"), as_json)


def parameters(agent: AgentFolder, as_json: AsJson = False) -> None:
    """List fitted utilities, thresholds and noise, with intervals."""
    show(nl2ca.parameters(agent), as_json)


def gaps(
    agent: AgentFolder,
    people: Annotated[bool, typer.Option("--people", help="A row for each person and rule.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show where words and deeds differ, and what to ask next."""
    from nl2ca.agent.frames import load_fitted

    loaded, _ = load_fitted(agent)
    rules, questions = nl2ca.say_do(loaded, by_person=people), nl2ca.questions(loaded)
    if as_json:
        return print_json({"rules": records(rules), "questions": records(questions)}, indent=1)
    show(with_intervals(rules, "gain"))
    for found in questions.itertuples():
        say(f"\n[{found.kind}] {found.text}\n  Ask: {found.question}")
    return None


def recover(
    agent: AgentFolder,
    behavior: Annotated[Path, typer.Option(help="A table of the situations to simulate choices in.")],
    out: Annotated[Path, typer.Option(help="The plot: .svg, .pdf or .png.")] = Path("recovery.svg"),
    runs: Annotated[int, typer.Option(min=1, help="How often to simulate and refit.")] = 20,
    seed: Seed = 0,
    as_json: AsJson = False,
    scheduler: Scheduler = None,
) -> None:
    """Test whether a fit finds the values of simulated choices."""
    from nl2ca.support.workers.kept import keeping

    check_figure_name(out)
    with keeping(unfinished(out.parent, f"{out.name}.recover")) as keep:
        found = nl2ca.recover(agent, behavior, runs=runs, seed=seed, scheduler=scheduler, keep=keep)
        nl2ca.plot_recovery(found.values, out)
    note(f"Plot: {out}")
    return print_json(_recovery_as_json(found)) if as_json else _show_recovery(found)


def figures(
    agent: AgentFolder,
    out: Annotated[Path, typer.Option(help="The folder to write them to.")],
    to: Annotated[Literal["pdf", "svg", "png"], typer.Option(help="The format.")] = "pdf",
) -> None:
    """Save the report's figures for a paper."""
    print(*nl2ca.save_figures(agent, out, to), sep="\n")


def fit_model(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="A Lisp ACT-R model file.")],
    observed: Annotated[
        Path, typer.Option(help="A table with `choice`, and optionally `rt`, `count` and `goal.SLOT`.")
    ],
    free: Annotated[list[str], typer.Option(metavar="NAME[=LOW..HIGH]", help="A parameter to fit. Repeatable.")],
    slot: Annotated[str | None, typer.Option(help="The slot that holds the response, as in `goal.answer`.")] = None,
    repeated: Annotated[bool, typer.Option("--repeated", help="Count every response of a run.")] = False,
    seconds: Annotated[float, typer.Option(help="Simulated time for each run.")] = 30,
    runs: Annotated[int, typer.Option(min=100, help="Runs for each condition at each step.")] = 5000,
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
        recovery = {"recovery": _recovery_as_json(found.recovery)} if found.recovery else {}
        return print_json({**tables, "chi_square": found.chi_square, "freedom": found.freedom, **recovery})
    show(found.parameters)
    print(f"\nChi-square {found.chi_square:.1f} on {found.freedom} degrees of freedom\n")
    show(found.responses)
    if found.recovery:
        print()
        _show_recovery(found.recovery)
    return None


def _free_parameter(text: str) -> tuple[str, tuple[float, float] | None]:
    name, _, ends = text.partition("=")
    low, _, high = ends.partition("..")
    try:
        return name.strip(), (float(low), float(high)) if ends else None
    except ValueError:
        raise InputError("--free", f"expected NAME or NAME=LOW..HIGH, not {text!r}") from None


def _recovery_as_json(found: "nl2ca.Recovery") -> dict[str, Any]:
    totals = {"probability_error": found.probability_error, "coverage": found.coverage}
    return totals | {"parameters": records(found.summary), "runs": records(found.values)}


def _show_recovery(found: "nl2ca.Recovery") -> None:
    show(found.summary)
    print(f"\nMean error in choice probability: {found.probability_error:.4f}")
    if found.coverage is not None:
        print(f"95% intervals that hold the true value, among identified parameters: {found.coverage:.1%}")

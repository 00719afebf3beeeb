"""Commands for the checks that a reviewer asks for."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import nl2ca
from nl2ca.cli.options import AgentFolder, AsJson, Discover, Folds, Seed, note, print_json, print_table

if TYPE_CHECKING:
    import pandas as pd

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
) -> None:
    """Set agents, or methods of fitting, side by side."""
    methods: Any = method or ()
    table = nl2ca.compare(agents, behavior, methods=methods, discover=discover, folds=folds, seed=seed)
    show(table if as_json else with_intervals(table, "nll", "nll_gap"), as_json)


def parameters(agent: AgentFolder, as_json: AsJson = False) -> None:
    """List the fitted utilities, thresholds and noise, with 95% intervals."""
    show(nl2ca.parameters(agent), as_json)


def gaps(
    agent: AgentFolder,
    people: Annotated[bool, typer.Option("--people", help="A row for each person and rule.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show where words and deeds come apart, with questions for the next interview."""
    loaded = nl2ca.load_agent(agent)
    rules, questions = nl2ca.say_do(loaded, by_person=people), nl2ca.questions(loaded)
    if as_json:
        return print_json({"rules": records(rules), "questions": records(questions)}, indent=1)
    show(with_intervals(rules, "gain"))
    for found in questions.itertuples():
        print(f"\n[{found.kind}] {found.text}\n  Ask: {found.question}")
    return None


def recover(
    agent: AgentFolder,
    behavior: Annotated[Path, typer.Option(help="A table of the situations to simulate choices in.")],
    out: Annotated[Path, typer.Option(help="The plot: .svg, .pdf or .png.")] = Path("recovery.svg"),
    runs: Annotated[int, typer.Option(min=1, help="How often to simulate and refit.")] = 20,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Simulate from an agent, refit, and plot true against recovered values."""
    from nl2ca.report.saving import check_format

    check_format(out)
    found = nl2ca.recover(agent, behavior, runs=runs, seed=seed)
    nl2ca.plot_recovery(found.values, out)
    note(f"Plot: {out}")
    if as_json:
        totals = {"probability_error": found.probability_error, "coverage": found.coverage}
        return print_json(totals | {"parameters": records(found.summary), "runs": records(found.values)})
    show(found.summary)
    print(f"\nMean error in choice probability: {found.probability_error:.4f}")
    if found.coverage is not None:
        print(f"95% intervals that hold the true value, among identified parameters: {found.coverage:.1%}")
    return None


def show(table: "pd.DataFrame", as_json: bool = False) -> None:
    if as_json:
        return print_json(records(table), indent=1)
    return print_table(list(table), [["" if cell is None else cell for cell in row.values()] for row in records(table)])


def records(table: "pd.DataFrame") -> list[dict[str, Any]]:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def with_intervals(table: "pd.DataFrame", *measures: str) -> "pd.DataFrame":
    """For a terminal: these measures' intervals in one column each, and no others."""
    table = table.copy()
    for name in (name for name in measures if f"{name}_low" in table):
        ends = zip(table[f"{name}_low"].astype(float), table[f"{name}_high"].astype(float), strict=True)
        texts = [f"{low:.3f} to {high:.3f}" if low <= high else "" for low, high in ends]
        table.insert(table.columns.get_loc(name) + 1, f"{name} (95%)", texts)
    return table.drop(columns=[name for name in table if name.endswith(("_low", "_high"))])

"""Commands for the checks that a reviewer asks for."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import nl2ca
from nl2ca.cli.frames import records, show, with_intervals
from nl2ca.cli.options import AgentFolder, AsJson, Discover, Folds, Scheduler, Seed, note, print_json, say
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
    """List fitted utilities, thresholds, noise and rates, with intervals."""
    show(nl2ca.parameters(agent), as_json)


def strategies(
    agent: AgentFolder,
    people: Annotated[
        bool, typer.Option("--people", help="A row for each person: their strategies over time.")
    ] = False,
    most: Annotated[int, typer.Option(min=1, help="The most rules to show for each strategy.")] = 4,
    as_json: AsJson = False,
) -> None:
    """Show each strategy's rules, and who follows it."""
    from nl2ca.agent.views.portraits import portraits

    loaded = nl2ca.load_agent(agent)
    if people or as_json:
        return show(nl2ca.followers(loaded) if people else nl2ca.strategies(loaded, most), as_json)
    found, domain = list(portraits(loaded, most)), loaded.fitted_domain
    for each in found:
        say(f"{each.decision}, strategy {each.number}: {each.summary}")
        for rule, utility in each.rules:
            say(f"  {utility:>8.3g}  {rule.english(domain)}")
    return None if found else note("The agent has one strategy: no fit has found that people differ in kind.")


def gaps(
    agent: AgentFolder,
    people: Annotated[bool, typer.Option("--people", help="A row for each person and rule.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show where words and deeds differ, and what to ask next."""
    from nl2ca.agent.views.frames import load_fitted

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
    return print_json(recovery_as_json(found)) if as_json else show_recovery(found)


def figures(
    agent: AgentFolder,
    out: Annotated[Path, typer.Option(help="The folder to write them to.")],
    to: Annotated[Literal["pdf", "svg", "png"], typer.Option(help="The format.")] = "pdf",
) -> None:
    """Save the report's figures for a paper."""
    print(*nl2ca.save_figures(agent, out, to), sep="\n")


def recovery_as_json(found: "nl2ca.Recovery") -> dict[str, Any]:
    totals = {"probability_error": found.probability_error, "coverage": found.coverage}
    return totals | {"parameters": records(found.summary), "runs": records(found.values)}


def show_recovery(found: "nl2ca.Recovery") -> None:
    show(found.summary)
    print(f"\nMean error in choice probability: {found.probability_error:.4f}")
    if found.coverage is not None:
        print(f"95% intervals that hold the true value, among identified parameters: {found.coverage:.1%}")

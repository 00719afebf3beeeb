"""Commands that use a saved agent."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import nl2ca
from nl2ca.cli.options import AgentFolder, AsJson, ModelFolder, Scheduler, TableFile, note, print_json, print_table, say
from nl2ca.support.files import unfinished

Adapt = Annotated[bool, typer.Option(help="Learn each person's strategy and utilities from their earlier rows.")]


def rules(agent: AgentFolder, as_json: AsJson = False) -> None:
    """List an agent's rules."""
    loaded = nl2ca.load_agent(agent)
    if as_json:
        return print_json(loaded.rules_as_json(), indent=1)
    rows = [
        (rule.id, f"{rule.utility:.3g}" if rule.prefers else rule.utility, rule.origin, len(rule.sources), rule)
        for rule in loaded.rules
    ]
    return print_table(["id", "utility", "origin", "said", "rule"], rows)


def predict(
    agent: AgentFolder,
    table: TableFile,
    transcripts: Annotated[
        list[Path] | None, typer.Option(help="New people's words, to predict each from their own. Repeatable.")
    ] = None,
    adapt: Adapt = True,
    said: Annotated[bool, typer.Option("--said", help="Add the action that the person's own words favour.")] = False,
    interviewer: Annotated[
        list[str] | None, typer.Option(help="Who asks the questions, or `none`. Repeatable.")
    ] = None,
    model: ModelFolder = None,
) -> None:
    """Print each action's probability for each row, as CSV."""
    from pyarrow import Table, csv  # many times faster than pandas

    from nl2ca.support.tables import inert

    reading: dict[str, Any] = {"transcripts": transcripts or (), "interviewers": interviewer or (), "model": model}
    predictions = nl2ca.predict(agent, table, adapt=adapt, said=said, tell=note, **reading)
    for name in predictions.select_dtypes(exclude="number"):
        predictions[name] = predictions[name].map(
            {action: inert(action) or None for action in predictions[name].unique()}
        )
    predictions.head(0).rename(columns=inert).to_csv(sys.stdout.buffer, index=False, lineterminator="\n")
    csv.write_csv(Table.from_pandas(predictions), sys.stdout.buffer, csv.WriteOptions(include_header=False))


def evaluate(
    agent: AgentFolder, table: TableFile, adapt: Adapt = True, as_json: AsJson = False, scheduler: Scheduler = None
) -> None:
    """Score an agent against recorded decisions."""
    from nl2ca.agent.views.frames import MEASURES

    scores = nl2ca.evaluate(
        agent, table, adapt=adapt, scheduler=scheduler, keep=unfinished(agent, "evaluate"), tell=note
    )
    if as_json:
        return print_json({decision: found.model_dump() for decision, found in scores.items()})
    rows = [
        (
            decision,
            found.rows,
            name,
            getattr(found, name),
            " to ".join(f"{end:.3f}" for end in found.intervals.get(name, ())),
        )
        for decision, found in scores.items()
        for name in MEASURES
    ]
    print_table(["decision", "rows", "measure", "value", "95% interval"], rows)
    others = [
        (decision, name, each.nll, each.accuracy)
        for decision, found in scores.items()
        for name, each in found.baselines.items()
    ]
    if others:
        print()
        print_table(["decision", "baseline", "nll", "accuracy"], others)
    return None


def explain(
    agent: AgentFolder,
    table: TableFile,
    row: Annotated[int, typer.Option(help="The row, counted from 1 below the header.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Show which rules match a row, and who said them."""
    from nl2ca.domain import spell

    loaded = nl2ca.load_agent(agent)
    explanations = nl2ca.explain(loaded, table, row)
    if as_json:
        return print_json(
            [vars(e) | {"rules": loaded.but(rules=e.rules).rules_as_json()} for e in explanations], indent=1
        )
    say(", ".join(f"{name} = {'empty' if v is None else spell(v)}" for name, v in explanations[0].situation.items()))
    for found in explanations:
        shares = ", ".join(f"{action} {probability:.2f}" for action, probability in found.probabilities.items())
        say(f"\n{found.decision}: {shares}" + (f" (the person chose {found.chosen})" if found.chosen else ""))
        if likely := [f"{number} ({share:.0%})" for number, share in enumerate(found.strategies, 1) if share >= 0.05]:
            say(f"  The person's strategy is probably {' or '.join(likely)}.")
        for rule in found.rules:
            size = f"utility {rule.utility:.2f}"
            if pull := found.pulls.get(rule.id):
                size = f"{max(pull.values()) - min(pull.values()):+.2f} for {max(pull, key=pull.__getitem__)}"
            say(f"  {rule.id}  {size}  {rule.english(loaded.fitted_domain)}")
            for source in rule.sources:
                who = ", ".join(dict.fromkeys(filter(None, (source.speaker, source.participant, source.file))))
                say(f"      “{' '.join(source.text.split())}” ({who})")
    return None

"""Commands that put an agent, or a person, at the wheel."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.critics import Critics, Depth, Llm, connected
from nl2ca.cli.frames import records, show, with_intervals
from nl2ca.cli.options import (
    AgentFolder,
    AsJson,
    ModelFolder,
    NewFile,
    Scheduler,
    Seed,
    note,
    print_json,
    print_table,
    say,
)
from nl2ca.support.files import check_new_file, write_text

_SCENARIOS = "cut-in, intersection or lane-change."
ScenarioName = Annotated[str, typer.Option("--scenario", metavar="NAME", help=_SCENARIOS)]
Runs = Annotated[int, typer.Option("--runs", help="Runs, each in different traffic.")]


def scenario(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_SCENARIOS)],
    out: NewFile = None,
    example: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new folder for an example: interviews, trials and an agent.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Print the domain file of a driving scenario."""
    text = nl2ca.scenario_domain(name)
    check_new_file(out)
    if example:
        nl2ca.write_example(name, example, seed=seed)
        note(f"Wrote {example}. A model wrote its interviews, and its drivers are simulated.")
    if out:
        write_text(out, text)
        note(f"Wrote {out}.")
    elif not example:
        say(text.rstrip())


def drive(
    agent: Annotated[str, typer.Argument(metavar="AGENT", help="An agent's folder, or manual, idle or brake.")],
    scenario: ScenarioName,
    runs: Runs = 50,
    out: Annotated[Path | None, typer.Option(help="A folder for the replay and the tables.")] = None,
    replay: Annotated[int, typer.Option(metavar="N", help="The run to replay, counted from 1.")] = 1,
    seed: Seed = 0,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Let an agent drive a simulated scenario, and score it."""
    result = nl2ca.drive(agent, scenario, runs, seed=seed, out=out, replay=replay, scheduler=scheduler)
    for message in result.notes:
        note(message)
    note(f"Replay: {out / 'replay.html'}" if out else "For a replay, add --out FOLDER.")
    scores = result.scores
    if as_json:
        return print_json(scores.model_dump())
    units = {"ast": " (s)", "ald": " (cm)"}
    rows = [
        (name + units.get(name, ""), getattr(scores, name), f"{low:.3f} to {high:.3f}")
        for name, (low, high) in scores.intervals.items()
    ]
    print_table(["measure", "value", "95% interval"], rows)
    outcomes = ", ".join(f"{count} {outcome}" for outcome, count in scores.outcomes.items())
    return say(f"\nRuns: {outcomes}. Mean reaction time: {scores.reaction_time:.2f} s.")


def record(
    scenario: ScenarioName,
    out: Annotated[Path, typer.Option(metavar="FILE.csv", help="The behavior table to make or add to.")],
    participant: Annotated[str, typer.Option(metavar="ID", help="Who drives.")] = "P01",
    trials: Annotated[int, typer.Option(help="How many trials.")] = 5,
    seed: Seed = 0,
) -> None:
    """Save a person's drives at the keyboard as a behavior table."""
    added = nl2ca.record(scenario, out, participant, trials, seed=seed)
    show(added.groupby(["driver", "trial", "outcome"]).size().reset_index(name="rows"))
    note(f"Finished trials are in {out}." if len(added) else "No trial was finished, so none was saved.")


def follow(
    agent: AgentFolder,
    tracks: Annotated[
        Path, typer.Argument(metavar="TRACKS", help="A table of event_id, t, gap, speed and lead_speed.")
    ],
    train: Annotated[Path, typer.Option(help="The table that the agent was fitted on. Other events are the test.")],
    out: Annotated[Path | None, typer.Option(help="A folder for the figures and each event's scores.")] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Let an agent follow recorded cars, beside people and an IDM."""
    found = nl2ca.follow(agent, tracks, train, seed=seed, out=out)
    for message in found.notes:
        note(message)
    settings = {"gains": asdict(found.gains), "idm": found.idm._asdict()}
    if as_json:
        ratio = {"error_ratio": found.error_ratio, "error_ratio_interval": found.error_ratio_interval}
        return print_json({"followers": records(found.table), **ratio, **settings})
    table = with_intervals(found.table, "spacing_error").set_index("follower").astype(object)
    show(table.T.rename_axis("measure").reset_index())
    low, high = found.error_ratio_interval
    say(f"\nThe agent's spacing error is {found.error_ratio:.2f} times the IDM's ({low:.2f} to {high:.2f}).")
    for name, values in settings.items():
        say(f"{name}: " + ", ".join(f"{key} {value:g}" for key, value in values.items()))
    return None


def driving_study(
    out: Annotated[Path, typer.Option(help="The folder for the table, the figures and the agents.")],
    scenario: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this scenario. Repeatable.")] = None,
    trials: Annotated[int, typer.Option(help="Trials by simulated drivers in each scenario.")] = 70,
    runs: Runs = 50,
    interviews: Annotated[int | None, typer.Option(metavar="N", help="Read only N of each scenario's four.")] = None,
    llm: Llm = None,
    critics: Critics = 2,
    depth: Depth = 2,
    model: ModelFolder = None,
    seed: Seed = 0,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Rerun the paper's driving study, on simulated drivers."""
    note("All of this is simulated: programs drove the trials, and a model wrote the interviews.")
    if not llm:
        note("The supply mode is left out, since it needs a server: name one with --llm.")
    with connected(llm) as servers:
        study = nl2ca.driving_study(
            out,
            scenario or (),
            trials=trials,
            runs=runs,
            interviews=interviews,
            seed=seed,
            llm=servers,
            scheduler=scheduler,
            critics=critics,
            depth=depth,
            model=model,
        )
    show(study.table if as_json else with_intervals(study.table, "success_rate"), as_json)
    note(f"The table with all its intervals, and the curves of JS divergence, are in {out}.")

"""`nl2ca simulate`, `nl2ca distill` and `nl2ca advise`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.commands.run import noting_warnings
from nl2ca.cli.options import AsJson, InputLines, Scheduler, Seed, note, print_json, print_table, say, texts_to_read
from nl2ca.errors import InputError
from nl2ca.support.files import check_figure_name


@noting_warnings
def simulate(
    model: Annotated[str, typer.Argument(help="An agent's folder, a Lisp file, or vsm, vsm1 or sticks.")],
    out: Annotated[Path, typer.Option(help="A folder for the traces, or a name that ends in .parquet.")],
    problems: Annotated[str, typer.Option(help="How many to draw, a table of them, or `published`.")] = "40000",
    runs: Annotated[int | None, typer.Option(help="By default one for each problem, and at least 2,000.")] = None,
    trials: Annotated[int, typer.Option(help="Trials in a run.")] = 16,
    repeat: Annotated[bool, typer.Option("--repeat", help="Each run repeats one problem.")] = False,
    task: Annotated[Path | None, typer.Option(help="A file that names a Lisp model's inputs and choices.")] = None,
    experiment: Annotated[str | None, typer.Option(metavar="FILE.py", help="Presents each trial. It is run.")] = None,
    decision: Annotated[str | None, typer.Option(help="Which of an agent's decisions; by default its first.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Save the learning curves as .svg, .png or .pdf.")] = None,
    seed: Seed = 0,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Simulate a model or an agent on many problems, and write its decision traces."""
    if plot:
        check_figure_name(plot)
    done = nl2ca.simulate(
        model,
        out,
        problems=int(problems) if problems.removeprefix("-").isdecimal() else problems,
        runs=runs,
        trials=trials,
        repeat=repeat,
        task=task,
        experiment=experiment,
        decision=decision,
        seed=seed,
        scheduler=scheduler,
    )
    if done.task is None:
        return _report_people(model, done.path, done.problems, bool(plot), as_json)
    inputs = [
        name if given.values else f"{name} from {given.range[0]:g} to {given.say(given.range[1])}"
        for name, given in done.task.inputs.items()
    ]
    note(f"{done.task.question} Choices: {', '.join(done.task.choices)}. Inputs: {', '.join(inputs) or 'none'}.")
    note(f"Simulated {done.runs:,} runs of {done.trials:,} trials. Distinct problems: {done.problems:,}.")
    curve = nl2ca.learning_curve(done.path)
    if plot:
        curve.plot(plot)
    if as_json:
        sizes = {"path": str(done.path), "problems": done.problems, "runs": done.runs, "trials": done.trials}
        print_json(sizes | {"shares": curve.shares.to_dict("list"), "trend": curve.trend and asdict(curve.trend)})
        return None
    if trend := curve.trend:
        skills = " to ".join(done.task.personas)
        note(f"Trend from {skills}: {trend.slope:+.4f} ± {trend.error:.4f} steps a trial, p = {trend.p:.2g}.")
    return say(done.path)


def _report_people(agent: str, path: Path, rows: int, plot: bool, as_json: bool) -> None:
    from nl2ca.runtime.production.playing import replayed_variables

    note(f"Simulated {rows:,} rows of people who play the study. The file is a behavior table, with their strategies.")
    if replayed := replayed_variables(nl2ca.load_agent(agent).domain):
        note(f"These are as they were recorded: {', '.join(replayed)}. If one follows from choices, give it a formula.")
    if plot:
        note("No curves are drawn for simulated people.")
    return print_json({"path": str(path), "rows": rows}) if as_json else say(path)


def distill(
    traces: Annotated[Path, typer.Argument(help="What `nl2ca simulate` wrote.")],
    out: Annotated[Path, typer.Option(help="A new folder for the adviser. Give the same again to resume.")],
    base: Annotated[str | None, typer.Option(help="A causal model's name on the hub, or its folder.")] = None,
    preset: Annotated[str, typer.Option(help="default, slides, or frozen (the slides' frozen backbone).")] = "default",
    target: Annotated[str | None, typer.Option(help="choice, or strategy (the persona with the choice).")] = None,
    buffers: Annotated[str | None, typer.Option(help="Whose numbers are targets too: goal,imaginal or none.")] = None,
    inject: Annotated[str | None, typer.Option(help="Give history as a vector: trace, or random (a control).")] = None,
    embedder: Annotated[str | None, typer.Option(help="The sentence encoder for --inject.")] = None,
    test: Annotated[Path | None, typer.Option(help="For simulated people: a table of real ones to score.")] = None,
    train: Annotated[Path | None, typer.Option(help="Likewise: learn this table's choices, as a control.")] = None,
    layers: Annotated[int | None, typer.Option(help="How many of the base model's layers to keep; 0 is all.")] = None,
    early_steps: Annotated[int | None, typer.Option(help="Steps in which only the letters are scored.")] = None,
    steps: Annotated[int | None, typer.Option(help="Steps in which all words are.")] = None,
    questions: Annotated[int | None, typer.Option(help="Questions to read in a step. With 0 it needs --set.")] = None,
    batch: Annotated[int | None, typer.Option(help="Problems in a step.")] = None,
    early_rate: Annotated[float | None, typer.Option(help="The learning rate of the early steps.")] = None,
    rate: Annotated[float | None, typer.Option(help="The learning rate of the other steps.")] = None,
    rank: Annotated[int | None, typer.Option(help="LoRA's rank.")] = None,
    test_prompts: Annotated[int | None, typer.Option(help="The most prompts in a test.")] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Fine-tune a language model on traces, and test it on unseen problems."""
    chosen = buffers and [name.strip() for name in buffers.split(",") if name != "none"]
    given = {"base": base, "target": target, "buffers": chosen, "inject": inject, "embedder": embedder, "seed": seed}
    sizes = {"early_steps": early_steps, "steps": steps, "batch": batch, "test_prompts": test_prompts, "rank": rank}
    settings = {**given, **sizes, "early_rate": early_rate, "rate": rate, "layers": layers, "questions": questions}
    changes = {key: value for key, value in settings.items() if value is not None}
    done = nl2ca.distill(traces, out, preset=preset, test=test, train=train, **changes)
    if as_json:
        print_json(done.as_json())
    else:
        header, *rows = done.table()
        print_table(header, rows)
    note(f"Ask it with: nl2ca advise {out} " + ('"your question"' if done.recipe.questions else "--set NAME=VALUE"))


def advise(
    adviser: Annotated[Path, typer.Argument(help="The folder that `nl2ca distill` wrote.")],
    question: Annotated[str | None, typer.Argument(help="In plain words. For many, use --input.")] = None,
    path: InputLines = None,
    given: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Give an input, whatever the question says.")
    ] = None,
    persona: Annotated[str | None, typer.Option(help="Ask as this persona, whatever the question says.")] = None,
    history: Annotated[Path | None, typer.Option(help="A file of earlier questions, which this one joins.")] = None,
    reward: Annotated[float | None, typer.Option(help="How the history's last question turned out.")] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Get a recommendation, its probability, and the rules behind it."""
    if unpaired := [pair for pair in given or () if "=" not in pair]:
        raise InputError("--set", f"expected NAME=VALUE, not {unpaired[0]!r}")
    inputs = {name.strip(): value for name, _, value in (pair.partition("=") for pair in given or ())}
    rows = texts_to_read("" if question is None and path is None and (inputs or history) else question, path)
    if reward is not None:
        if history is None:
            raise InputError("--reward", "it is the outcome of an earlier question, so it needs --history")
        nl2ca.record_reward(history, reward)
    texts = [text for _, text in rows]
    answers = nl2ca.advise_each(adviser, texts, inputs=inputs, persona=persona, history=history, seed=seed)
    for (identifier, _), advice in zip(rows, answers, strict=True):
        if as_json:
            print_json(({"id": identifier} if path else {}) | asdict(advice))
        else:
            say(*(f"{identifier}: {advice}\n" if path else str(advice)).split("\n"))

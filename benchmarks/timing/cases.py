"""What is timed: each command, the calls that do the same in Python, and other programs that do the same job."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd

import nl2ca
from timing import calls
from timing.calls import FIRING, Work, each, loaded
from timing.inputs import BASE, DOMAIN, USUAL_INTERVIEWS, Inputs, texts

UNTIMED = {
    "record": "a person drives, in real time",
    "open": "workbench.py times its pages",
    "teach": "workbench.py times a taught phrase",
}

LAB_INTERVIEWS, LAB_ROWS = 1000, 10_000_000


@dataclass(frozen=True)
class Peer:
    name: str
    api: Callable[[Inputs], Work]
    size: int


@dataclass(frozen=True)
class Case:
    """`name` starts with the command or the function. `cli` gives its arguments, and `api` the work to time."""

    name: str
    size: int
    unit: str  # none if the job has only one size
    cli: Callable[[Inputs], Sequence[object]] | None
    api: Callable[[Inputs], Work]
    lab: int = 0  # its size in a large study
    peer: Peer | None = None
    warm: bool = True  # False where even the smallest job is too long to do twice

    @property
    def command(self) -> str:
        return self.name.partition(",")[0]


def _on_study(name: str, api: Callable[[Inputs], Work], more: Callable = lambda _: [], lab: bool = False) -> Case:
    return Case(name, USUAL_INTERVIEWS, "interviews", lambda i: [i.study, *more(i)], api, LAB_INTERVIEWS * lab)


def _on_table(name: str, api: Callable[..., object], **options: int) -> Case:
    return Case(
        name,
        100_000,
        "rows",
        lambda i: [i.agent, i.table, *_flags(options)],
        lambda i: partial(api, i.agent, i.table, **options),
        LAB_ROWS,
    )


def _flags(options: dict[str, int]) -> list[str]:
    return [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]


def cases(llm: str | None = None) -> list[Case]:
    """`llm` is the server for the peer of `extract`."""
    return [*_making(), *_using(), *_language(llm), *_engine(), *_driving(), *_training()]


def _making() -> list[Case]:
    return [
        Case("demo", 1, "", lambda i: ["--out", i.new()], lambda i: partial(nl2ca.demo, i.new()), warm=False),
        Case("init", 100_000, "rows", lambda i: [i.table], lambda i: partial(nl2ca.draft_domain, i.table), LAB_ROWS),
        Case(
            "read_behavior, CSV",
            100_000,
            "rows",
            None,
            lambda i: calls.read_behavior(i.table),
            LAB_ROWS,
            Peer("`pandas.read_csv`", lambda i: partial(pd.read_csv, i.table), 1_000_000),
        ),
        Case("read_behavior, decimal commas", 100_000, "rows", None, lambda i: calls.read_behavior(i.decimal_commas)),
        Case("read_behavior, Parquet", 100_000, "rows", None, lambda i: calls.read_behavior(i.parquet), LAB_ROWS),
        Case("read_transcripts", 100, "interviews", None, lambda i: partial(nl2ca.read_transcripts, [i.interviews])),
        Case(
            "build",
            1,
            "short interview",
            lambda i: [i.short_interviews, "--domain", DOMAIN, "--behavior", i.their_table, "--out", i.new()],
            lambda i: partial(nl2ca.build, [i.short_interviews], DOMAIN, i.their_table, i.new()),
        ),
        Case("build, all but the model", USUAL_INTERVIEWS, "interviews", None, Inputs.building, LAB_INTERVIEWS),
        Case(
            "fit",
            10_000,
            "rows",
            lambda i: [i.agent, "--behavior", i.table, "--out", i.new()],
            lambda i: partial(nl2ca.fit, i.agent, i.table, i.new()),
            LAB_ROWS,
        ),
        Case(
            "fit, 200 rules",
            100_000,
            "rows",
            None,
            calls.fit_many_rules,
            peer=Peer("scikit-learn's histogram boosting", calls.boosting, 1_000_000),
        ),
        Case(
            "fit, only the utilities of 200 rules",
            100_000,
            "rows",
            None,
            partial(calls.fit_many_rules, words=False, individuals=False, folds=0),
        ),
    ]


def _using() -> list[Case]:
    return [
        _on_table("predict", nl2ca.predict),
        _on_table("evaluate", nl2ca.evaluate),
        _on_table("explain", nl2ca.explain, row=500),
        Case(
            "compare",
            10_000,
            "rows",
            lambda i: [i.agent, i.of(2).study, "--behavior", i.table],
            lambda i: partial(nl2ca.compare, [i.agent, i.of(2).study], i.table),
        ),
        Case(
            "recover, 3 runs",
            2000,
            "rows",
            lambda i: [i.agent, "--behavior", i.table, "--runs=3", "--out", i.new("plot.svg")],
            lambda i: partial(nl2ca.recover, i.agent, i.table, runs=3),
        ),
        _on_study("rules", lambda i: loaded(i.study, nl2ca.Agent.rules_as_json), lambda _: ["--json"], lab=True),
        _on_study(
            "review",
            lambda i: loaded(i.study, nl2ca.review_queue, nl2ca.missing_variables),
            lambda _: ["--list"],
            lab=True,
        ),
        _on_study("report", lambda i: loaded(i.study, partial(nl2ca.save_agent, out=i.study)), lab=True),
        _on_study("parameters", lambda i: partial(nl2ca.parameters, i.study)),
        _on_study("strategies", lambda i: partial(nl2ca.strategies, i.study)),
        _on_study("gaps", lambda i: loaded(i.study, nl2ca.say_do, nl2ca.questions), lab=True),
        _on_study("figures", lambda i: partial(nl2ca.save_figures, i.study, i.new()), lambda i: ["--out", i.new()]),
        _on_study("methods", lambda i: loaded(i.study, nl2ca.methods)),
        _on_study("share", lambda i: partial(nl2ca.share, i.study, i.new()), lambda i: ["--out", i.new()], lab=True),
        _on_study(
            "export",
            lambda i: partial(nl2ca.export, i.study, "actr", i.new()),
            lambda i: ["--to=actr", "--out", i.new()],
            lab=True,
        ),
    ]


def _language(llm: str | None) -> list[Case]:
    return [
        Case(
            "extract",
            4,
            "statements",
            lambda i: ["--input", i.statements, "--domain", DOMAIN, "--json"],
            lambda i: each(nl2ca.extract_each, texts(i.statements), DOMAIN),
            peer=Peer("a prompted LLM, on its server", partial(calls.prompted, llm=llm), 4) if llm else None,
        ),
        Case(
            "translate",
            10,
            "sentences",
            lambda i: ["--input", i.specifications, "--json"],
            lambda i: each(nl2ca.translate_each, texts(i.specifications)),
        ),
        Case(
            "benchmark",
            5,
            "sentences",
            lambda i: [i.specifications],
            lambda i: each(nl2ca.run_benchmark, i.specifications),
        ),
    ]


def _engine() -> list[Case]:
    return [
        Case(
            "run, counting",
            1_000_000,
            "firings",
            lambda i: [i.rule_model, "--seconds", i.size * FIRING, "--counts"],
            calls.run,
            peer=Peer("pyactr", calls.pyactr, 1000),
        ),
        Case("run, tracing", 2000, "firings", lambda i: [i.rule_model, "--seconds", i.size * FIRING], calls.trace),
        Case("run_model, an input and 7 firings each", 100_000, "runs", None, calls.short_runs),
        Case("Session, with a change, a reading and a reward", 10_000, "steps", None, calls.session),
        Case(
            "fit-model, 2 parameters",
            1000,
            "runs a step",
            lambda i: [i.recall_model, "--observed", i.recall_trials, "--free=ans", "--free=rt", "--runs", i.size],
            lambda i: partial(nl2ca.fit_model, i.recall_model, i.recall_trials, ["ans", "rt"], runs=i.size),
        ),
        Case(
            "simulate, vsm",
            2000,
            "runs",
            lambda i: ["vsm", "--out", i.new(), "--problems", i.size, "--runs", i.size],
            lambda i: partial(nl2ca.simulate, "vsm", i.new(), problems=i.size, runs=i.size),
        ),
    ]


def _driving() -> list[Case]:
    def tracks(given: Inputs) -> list:
        return [given.tracks, given.tracks / "tracks.csv", given.tracks / "train.csv"]

    def study(given: Inputs) -> dict[str, int]:
        return {"trials": given.size, "runs": given.size, "interviews": 1}

    return [
        Case("scenario", 1, "", lambda _: ["cut-in"], lambda _: partial(nl2ca.scenario_domain, "cut-in")),
        Case(
            "drive, cut-in",
            3,
            "runs",
            lambda i: ["manual", "--scenario=cut-in", "--runs", i.size],
            lambda i: partial(nl2ca.drive, "manual", "cut-in", i.size),
        ),
        Case(
            "driving-study, intersection",
            1,
            "trial and run",
            lambda i: ["--out", i.new(), "--scenario=intersection", *_flags(study(i))],
            lambda i: partial(nl2ca.driving_study, i.new(), ["intersection"], **study(i)),
            warm=False,
        ),
        Case(
            "follow",
            5,
            "test events",
            lambda i: [*tracks(i)[:2], "--train", tracks(i)[2]],
            lambda i: partial(nl2ca.follow, *tracks(i)),
        ),
        Case(
            "play, CartPole",
            5,
            "episodes",
            lambda i: [i.cartpole, "--episodes", i.size],
            lambda i: partial(nl2ca.play, i.cartpole, episodes=i.size),
        ),
    ]


def _training() -> list[Case]:
    return [
        Case(
            "train, spans and logic",
            3,
            "statements",
            lambda i: [i.corpus, "--task=statements", "--out", i.new()],
            lambda i: partial(nl2ca.train, i.corpus, i.new(), tasks=["statements"]),
            warm=False,
        ),
        Case(
            "adapt",
            1,
            "statement",
            lambda i: [i.corpus / "train", "--out", i.new()],
            lambda i: partial(nl2ca.adapt, [i.corpus / "train"], i.new()),
            warm=False,
        ),
        Case(
            "finetune, 1 epoch",
            4,
            "sentences",
            lambda i: [i.specifications, "--base", BASE, "--epochs=1", "--out", i.new()],
            lambda i: partial(nl2ca.finetune, i.specifications, BASE, i.new(), epochs=1),
            warm=False,
        ),
        Case(
            "distill, 1 problem a step",
            1,
            "step of each stage",
            lambda i: [i.traces, "--out", i.new(), *_flags(i.few_steps)],
            lambda i: partial(nl2ca.distill, i.traces, i.new(), **i.few_steps),
            warm=False,
        ),
        Case(
            "advise",
            1,
            "question",
            lambda i: [i.adviser, "--input", i.questions, "--json"],
            lambda i: each(nl2ca.advise_each, i.adviser, texts(i.questions)),
            warm=False,
        ),
    ]

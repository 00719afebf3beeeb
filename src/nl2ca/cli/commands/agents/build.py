"""Commands that make an agent."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

import nl2ca
from nl2ca.cli.critics import Critics, Depth, Llm, Mode, Preferences, Translator, connected
from nl2ca.cli.frames import show, with_intervals
from nl2ca.cli.options import (
    AgentFolder,
    Discover,
    DomainFile,
    Folds,
    ModelFolder,
    OutFolder,
    Scheduler,
    Seed,
    harmless,
    note,
)
from nl2ca.cli.overwriting import Overwrite

if TYPE_CHECKING:
    from nl2ca import Agent, UnknownInterviewerError

Method = Annotated[Literal["likelihood", "crl"], typer.Option(help="`crl` is the paper's reinforcement learning.")]


def demo(out: OutFolder = Path("nl2ca-demo"), overwrite: Overwrite = False) -> None:
    """Run the main job on a bundled, simulated example."""
    note("This example is simulated: a model wrote the interviews, and a program made the decisions.")
    _summarize(nl2ca.demo(out, overwrite=overwrite), out)


def build(
    domain: DomainFile,
    out: OutFolder,
    transcripts: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[TRANSCRIPT]...", help="Transcript files, or folders of them. With --discover there may be none."
        ),
    ] = None,
    behavior: Annotated[Path | None, typer.Option(help="Recorded decisions to fit the agent to.")] = None,
    interviewer: Annotated[
        list[str] | None,
        typer.Option(metavar="[FILE=]NAME", help="Who asks the questions; `none` if nobody else does. Repeatable."),
    ] = None,
    method: Method = "likelihood",
    discover: Discover = 0,
    seed: Seed = 0,
    model: ModelFolder = None,
    llm: Llm = None,
    mode: Mode = "literal",
    critics: Critics = 2,
    depth: Depth = 2,
    preferences: Preferences = None,
    translator: Translator = None,
    scheduler: Scheduler = None,
    overwrite: Overwrite = False,
) -> None:
    """Make an agent and its report from transcripts."""
    interviewers = list(interviewer or ())
    options: dict[str, Any] = {"method": method, "seed": seed, "model": model, "translator": translator}
    options |= {"discover": discover, "mode": mode, "critics": critics, "depth": depth, "preferences": preferences}
    while True:
        try:
            with connected(llm) as servers:
                agent = nl2ca.build(
                    transcripts or [],
                    domain,
                    behavior,
                    out,
                    interviewers=interviewers,
                    llm=servers,
                    scheduler=scheduler,
                    overwrite=overwrite,
                    **options,
                )
            return _summarize(agent, out)
        except nl2ca.UnknownInterviewerError as error:
            if not sys.stdin.isatty():
                raise
            interviewers.append(_ask_who_asks(error))


def _ask_who_asks(doubt: "UnknownInterviewerError") -> str:
    """A name holds for all transcripts. The number of a voice, or "none", holds for this one alone."""
    from nl2ca.transcripts.roles import VOICE

    note(str(doubt))
    name = typer.prompt(harmless(f"Interviewer ({', '.join([*doubt.speakers, 'none'])})"), err=True).strip()
    return f"{doubt.scope}={name}" if name.casefold() == "none" or VOICE.fullmatch(name) else name


def fit(
    agent: AgentFolder,
    behavior: Annotated[Path, typer.Option(help="Recorded decisions.")],
    out: Annotated[Path | None, typer.Option(help="The folder to write to; by default the agent's own.")] = None,
    method: Method = "likelihood",
    discover: Discover = 0,
    words: Annotated[bool, typer.Option(help="Fit the thresholds of vague words, and perceptual noise.")] = True,
    individuals: Annotated[bool, typer.Option(help="Fit strategies, and each participant's own utilities.")] = True,
    folds: Folds = 5,
    passes: Annotated[int, typer.Option(min=0, help="Passes over the rows, for `crl`.")] = 20,
    seed: Seed = 0,
    scheduler: Scheduler = None,
    overwrite: Overwrite = False,
) -> None:
    """Fit an agent to recorded decisions."""
    options: dict[str, Any] = {"discover": discover, "words": words, "individuals": individuals, "folds": folds}
    options |= {"overwrite": overwrite}
    out = out or agent
    _summarize(
        nl2ca.fit(agent, behavior, out, method=method, passes=passes, seed=seed, scheduler=scheduler, **options), out
    )


def report(agent: AgentFolder) -> None:
    """Write an agent's report again, after editing its rules."""
    nl2ca.save_agent(nl2ca.load_agent(agent), agent)
    print(agent / "report.html")


def _summarize(agent: "Agent", out: Path) -> None:
    from nl2ca.agent.store.queue import stray_verdicts
    from nl2ca.language.embedded.language import NOT_ENGLISH
    from nl2ca.report.remedies import kind_of
    from nl2ca.report.wording import counted

    outcomes = Counter(kind_of(statement) for document in agent.documents for statement in document.statements)
    stated = sum(rule.stated for rule in agent.rules)
    statements = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
    if agent.documents:
        print(f"{counted(stated, 'rule')}. Statements: {statements}")
    foreign = Counter(d.file for d in agent.documents for said in d.statements if said.reason == NOT_ENGLISH)
    if foreign:
        files = ", ".join(list(foreign)[:3]) + ", ..." * (len(foreign) > 3)
        note(f"Statements that were not read: {foreign.total()}, in {files}. For each, {NOT_ENGLISH}.")
    elif agent.documents and not stated:
        note("No statement gave a rule. The report says why; often the domain file lacks what people talk about.")
    if withheld := sum(statement.withheld for _, statement in nl2ca.review_queue(agent)):
        note(f"Statements too doubtful to give a rule: {withheld}. To settle them: nl2ca open {out}")
    for stray in stray_verdicts(agent):
        note(f"review.yaml has a verdict on words that are no longer one statement: {stray.text[:60]!r}")
    if agent.fit:
        _summarize_fit(agent, out)
    print(f"Report: {out / 'report.html'}")


def _summarize_fit(agent: "Agent", out: Path) -> None:
    if discovered := sum(rule.origin == "data" for rule in agent.rules):
        print(f"{'Further rules' if agent.documents else 'Rules'} from the data: {discovered}.")
    for decision, variety in agent.variety.items():
        if len(variety.strategies) > 1:
            print(f"Strategies for {decision}: {len(variety.strategies)}. To see them: nl2ca strategies {out}")
    if len(scores := nl2ca.held_out_scores(agent)):
        show(with_intervals(scores.drop(columns="rows").rename(columns={"model": "held out"}), "nll"))
    for decision, words in ((name, fit.words) for name, fit in agent.fit.decisions.items()) if agent.fit else ():
        if words and words.own_interval:
            ends = " to ".join(f"{end:z.3f}" for end in words.own_interval)
            saved = f"{words.own:z.3f} nats a choice ({ends}), and someone else's {words.others:z.3f}"
            print(f"For {decision}, a held-out person's own words save {saved}.")
    for found in nl2ca.parameters(agent).itertuples():
        if found.note.startswith("large move"):
            note(f"The threshold of {found.parameter} is now {found.value:g}, a {found.note}.")
    if questions := len(nl2ca.questions(agent)):
        note(f"Questions for the next interview: {questions}. To see them: nl2ca gaps {out}")

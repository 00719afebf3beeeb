"""The main job: transcripts and recorded decisions in, a fitted agent and its report out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.prediction import Table, predict_rows
from nl2ca.agent.results import Method, Scores
from nl2ca.agent.store.folder import taking_turns
from nl2ca.agent.store.sharing import without_quotations
from nl2ca.agent.store.storage import REPORT, keep_edits, load_agent, write_agent
from nl2ca.domain import Domain, load_domain
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError
from nl2ca.fitting.recording import record_fitting
from nl2ca.fitting.settings import FitSettings
from nl2ca.language.recording import record_reading
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath, fold, read_text, unfinished
from nl2ca.support.workers.kept import Keep, Kept, keeping

EXAMPLE = Path(__file__).parent / "example"


def build(
    transcripts: Sequence[StrPath],
    domain: Domain | StrPath,
    behavior: Table | None = None,
    out: StrPath | None = None,
    *,
    interviewers: Sequence[str] = (),
    method: Method = "likelihood",
    discover: int = 0,
    seed: int = 0,
    model: StrPath | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Agent:
    """Make an agent, fitted if `behavior` is given. With `out` it is saved there, keeping any edits made by hand.

    The options are those of the critics: see docs/critics.md. For `scheduler`, and resuming, see docs/long-jobs.md.
    """
    agent = Agent(domain=load_domain(domain), domain_text="" if isinstance(domain, Domain) else read_text(domain))
    # Every input is checked before the slow step begins.
    settings = FitSettings(method, discover, seed=seed)
    if discover and behavior is None:
        raise InputError("discover", "rules can be discovered only in recorded decisions; give --behavior")
    used = (keep_edits(agent, out) if out else agent).domain
    recorded = None if behavior is None else read_behavior(behavior, used)
    if not one_or_many(transcripts):
        if not discover:
            raise InputError(
                "build", "give transcripts, or else --behavior and --discover to find rules in the data alone"
            )
        with _making(out, "build") as kept:
            return _finish(agent, recorded, out, settings, scheduler, kept)
    from nl2ca.language.extraction.api import extract_transcripts
    from nl2ca.transcripts import read_transcripts

    read = read_transcripts(transcripts, interviewers)
    agent = agent.but(reading=record_reading([each.file for each in read], domain, interviewers, model, seed, options))
    with _making(out, "build") as kept:
        rules, documents = extract_transcripts(
            read, used, model=model, scheduler=scheduler, keep=kept, seed=seed, **options
        )
        return _finish(agent.but(rules=rules, documents=documents), recorded, out, settings, scheduler, kept)


def fit(
    agent: Agent | StrPath,
    behavior: Table,
    out: StrPath | None = None,
    *,
    method: Method = "likelihood",
    discover: int = 0,
    words: bool = True,
    individuals: bool = True,
    folds: int = FitSettings.folds,
    passes: int = FitSettings.passes,
    seed: int = 0,
    scheduler: str | None = None,
) -> Agent:
    """Fit utilities, the meanings of words and each person's utilities, and cross-validate. See docs/fitting.md."""
    settings = FitSettings(method, discover, words, individuals, folds, passes, seed)
    with _making(out, "fit") as kept:
        return _finish(load_agent(agent), behavior, out, settings, scheduler, kept)


@contextmanager
def _making(out: StrPath | None, command: str) -> Iterator[Kept]:
    with taking_turns(out or None), keeping(unfinished(out, command) if out else None) as kept:
        yield kept


def _finish(
    agent: Agent, behavior: Table | None, out: StrPath | None, settings: FitSettings, scheduler: str | None, kept: Kept
) -> Agent:
    agent = keep_edits(agent, out) if out else agent
    if behavior is not None:
        from nl2ca.fitting.fit import fit_agent

        given = record_fitting(recorded := read_behavior(behavior, agent.domain), settings)
        agent = fit_agent(agent, recorded, settings, scheduler, kept)
        agent = agent.but(fit=agent.fit and agent.fit.but(given=given))
    return save_agent(agent, out) if out else agent


def predict(
    agent: Agent | StrPath,
    table: Table,
    *,
    transcripts: Sequence[StrPath] = (),
    adapt: bool = True,
    said: bool = False,
    interviewers: Sequence[str] = (),
    model: StrPath | None = None,
    **options: Any,
) -> pd.DataFrame:
    """A row for each row of the table, with a probability column `DECISION=ACTION` for each action.

    transcripts: the words of people outside the fit, each of whom is then predicted with their own.
    adapt: whether a person's earlier choices may tell us their strategy and utilities.
    said: add a column `DECISION:said`, with the action that the person's own words favour.
    """
    agent = load_agent(agent)
    if not one_or_many(transcripts):
        return predict_rows(agent, table, (), adapt, said)
    from nl2ca.language.extraction.api import extract_transcripts
    from nl2ca.transcripts import read_transcripts

    behavior, read = (
        read_behavior(table, agent.domain, need_decisions=False),
        read_transcripts(transcripts, interviewers),
    )
    people = set(map(fold, behavior.participant_names))
    if not (read := [each for each in read if fold(each.participant or "") in people]):
        raise InputError(behavior.source, "none of its participants is in the transcripts; their ids must be the same")
    documents = extract_transcripts(read, agent.domain, model=model, **options)[1]
    predicted = predict_rows(agent, behavior, documents, adapt, said)
    return predicted.set_axis(table.index) if isinstance(table, pd.DataFrame) else predicted


def evaluate(
    agent: Agent | StrPath, behavior: Table, *, scheduler: str | None = None, keep: Keep = None
) -> dict[str, Scores]:
    """Accuracy, NLL, JS divergence, RSR and calibration for each decision, with bootstrap intervals and baselines."""
    from nl2ca.fitting.checking.measures import evaluate_agent

    agent = load_agent(agent)
    return evaluate_agent(agent, read_behavior(behavior, agent.domain), scheduler=scheduler, keep=keep)


def missing_variables(agent: Agent | StrPath) -> dict[str, list[str]]:
    """Conditions that recur and that the domain lacks: a word that they share, and their wordings."""
    from nl2ca.report.links import cross_reference
    from nl2ca.report.unknown import recurring_unknowns

    agent = load_agent(agent)
    said = [entry for sheet in cross_reference(agent)[1] for entry in sheet.entries]
    return {found.word: [text for text, _ in found.wordings] for found in recurring_unknowns(said, agent.domain)}


def save_agent(agent: Agent, out: StrPath) -> Agent:
    """Write the agent's folder with its report, all at once or not at all."""
    from nl2ca.report import render_report

    write_agent(agent, out, {REPORT: render_report(agent)})
    return agent


def share(agent: Agent | StrPath, out: StrPath, *, keep_ids: bool = False) -> Agent:
    """Save a copy `without_quotations` in a new folder, where no older file can give the participants away."""
    if Path(out).is_dir() and any(Path(out).iterdir()):
        raise InputError(out, "this folder is not empty; a copy for sharing needs a new one")
    return save_agent(without_quotations(agent, keep_ids=keep_ids), out)


def demo(out: StrPath = "nl2ca-demo") -> Agent:
    """The main job on a bundled example, whose interviews are model-written and whose behavior is simulated."""
    return build([EXAMPLE / "interviews"], EXAMPLE / "domain.yaml", EXAMPLE / "simulated_behavior.csv", out)

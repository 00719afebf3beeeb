"""The main job: transcripts and recorded decisions in, a fitted agent and its report out."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.currency import as_current
from nl2ca.agent.evidence import Document
from nl2ca.agent.prediction import Table, predict_rows
from nl2ca.agent.results import Method, Scores
from nl2ca.agent.store.folder import taking_turns
from nl2ca.agent.store.replacing import check_fit_is_kept, starts_afresh
from nl2ca.agent.store.sharing import without_quotations
from nl2ca.agent.store.storage import DOMAIN, REPORT, keep_edits, load_agent, write_agent
from nl2ca.agent.views.inputs import check_rules_can_remember, describe_people, describe_table
from nl2ca.domain import Domain, load_domain
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError
from nl2ca.fitting.recording import record_fitting
from nl2ca.fitting.settings import FitSettings
from nl2ca.language.recording import record_reading
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath, read_text, unfinished
from nl2ca.support.ids import id_key
from nl2ca.support.workers.kept import Keep, Kept, keeping

if TYPE_CHECKING:
    from nl2ca.language.lessons import Lesson, UnknownPhrase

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
    overwrite: bool = False,
    **options: Any,
) -> Agent:
    """Make an agent, fitted if `behavior` is given. With `out` it is saved there, keeping any edits made by hand.

    It says on standard error what it took. Only with `overwrite` does it replace another agent, or drop a fit.
    The options are those of the critics: see docs/critics.md. For `scheduler`, and resuming, see docs/long-jobs.md.
    """
    from nl2ca.transcripts import Transcript, read_transcripts, summarize

    agent = Agent(domain=load_domain(domain), domain_text="" if isinstance(domain, Domain) else read_text(domain))
    # Every input is checked before the slow step begins.
    settings = FitSettings(method, discover, seed=seed)
    if discover and behavior is None:
        raise InputError("discover", "rules can be discovered only in recorded decisions; give --behavior")
    if not one_or_many(transcripts) and not discover:
        raise InputError("build", "give transcripts, or else --behavior and --discover to find rules in the data alone")
    read: list[Transcript] = []
    if one_or_many(transcripts):
        read = read_transcripts(transcripts, interviewers)
        files = [each.file for each in read]
        agent = agent.but(reading=record_reading(files, domain, interviewers, model, seed, options))
    target = _Target(out, starts_afresh(agent, out, overwrite)) if out else None
    used = (target.edited(agent) if target else agent).domain
    if out and behavior is None and not overwrite:
        check_fit_is_kept(out)
    recorded = None if behavior is None else read_behavior(behavior, used)
    _tell(summarize(read))
    _tell(describe_table(recorded, used, (each.participant for each in read)) if recorded else ())
    with _making(out, "build") as kept:
        if read:
            from nl2ca.language.extraction.api import extract_transcripts

            rules, documents = extract_transcripts(
                read, used, model=model, scheduler=scheduler, keep=kept, seed=seed, **options
            )
            agent = agent.but(rules=rules, documents=documents)
        return _finish(agent, recorded, target, settings, scheduler, kept)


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
    overwrite: bool = False,
) -> Agent:
    """Fit utilities, the meanings of words and each person's utilities, and cross-validate. See docs/fitting.md."""
    settings = FitSettings(method, discover, words, individuals, folds, passes, seed)
    source = "" if isinstance(agent, Agent) or not out or Path(agent).resolve() == Path(out).resolve() else str(agent)
    table = (
        behavior.source
        if isinstance(behavior, Behavior)
        else "data frame"
        if hasattr(behavior, "columns")
        else behavior
    )
    with _making(out, "fit") as kept:
        loaded = load_agent(agent)
        target = _Target(out, starts_afresh(loaded, out, overwrite, source, str(table)), source) if out else None
        return _finish(loaded, behavior, target, settings, scheduler, kept)


@dataclass(frozen=True)
class _Target:
    """The folder that an agent goes to."""

    folder: StrPath
    afresh: bool  # what it holds is dropped, and not carried on
    source: str = ""  # the folder that the agent comes from, if it is another

    def edited(self, agent: Agent) -> Agent:
        return agent if self.afresh else keep_edits(agent, self.folder)

    def save(self, agent: Agent) -> Agent:
        from nl2ca.report import render_report

        write_agent(agent, self.folder, {REPORT: render_report(agent)}, self.afresh)
        return agent


def _tell(lines: Iterable[str]) -> None:
    for line in lines:
        print("".join(each if each.isprintable() else ascii(each)[1:-1] for each in line), file=sys.stderr)


@contextmanager
def _making(out: StrPath | None, command: str) -> Iterator[Kept]:
    with taking_turns(out or None), keeping(unfinished(out, command) if out else None) as kept:
        yield kept


def _finish(
    agent: Agent,
    behavior: Table | None,
    target: _Target | None,
    settings: FitSettings,
    scheduler: str | None,
    kept: Kept,
) -> Agent:
    agent = target.edited(agent) if target else agent
    if behavior is not None:
        from nl2ca.fitting.fit import fit_agent

        given = record_fitting(recorded := read_behavior(behavior, agent.domain), settings)
        check_rules_can_remember(agent, recorded)
        agent = fit_agent(agent, recorded, settings, scheduler, kept)
        given = given.but(agent=target.source) if target else given
        agent = as_current(agent.but(fit=agent.fit and agent.fit.but(given=given)))
    return target.save(agent) if target else agent


def predict(
    agent: Agent | StrPath,
    table: Table,
    *,
    transcripts: Sequence[StrPath] = (),
    adapt: bool = True,
    said: bool = False,
    interviewers: Sequence[str] = (),
    model: StrPath | None = None,
    tell: Callable[[str], object] | None = None,
    **options: Any,
) -> pd.DataFrame:
    """A row for each row of the table, with a probability column `DECISION=ACTION` for each action.

    transcripts: the words of people outside the fit, each of whom is then predicted with their own.
    adapt: whether a person's earlier choices may tell us their strategy and utilities.
    said: add a column `DECISION:said`, with the action that the person's own words favour.
    tell: is given a line that says how many of the table's people are known.
    """
    agent = load_agent(agent)
    behavior = read_behavior(table, agent.domain, need_decisions=False)
    check_rules_can_remember(agent, behavior)
    documents: Sequence[Document] = ()
    if one_or_many(transcripts):
        from nl2ca.language.extraction.api import extract_transcripts
        from nl2ca.transcripts import read_transcripts

        people, read = set(map(id_key, behavior.participant_names)), read_transcripts(transcripts, interviewers)
        if not (read := [each for each in read if id_key(each.participant or "") in people]):
            raise InputError(
                behavior.source, "none of its participants is in the transcripts; their ids must be the same"
            )
        documents = extract_transcripts(read, agent.domain, model=model, **options)[1]
    if tell:
        tell(describe_people(agent, behavior, documents))
    predicted = predict_rows(agent, behavior, documents, adapt, said)
    return predicted.set_axis(table.index) if isinstance(table, pd.DataFrame) else predicted


def evaluate(
    agent: Agent | StrPath,
    behavior: Table,
    *,
    adapt: bool = True,
    scheduler: str | None = None,
    keep: Keep = None,
    tell: Callable[[str], object] | None = None,
) -> dict[str, Scores]:
    """Accuracy, NLL, JS divergence, RSR and calibration for each decision, with bootstrap intervals and baselines."""
    from nl2ca.fitting.checking.measures import evaluate_agent

    agent = load_agent(agent)
    check_rules_can_remember(agent, recorded := read_behavior(behavior, agent.domain))
    if tell:
        tell(describe_people(agent, recorded))
    return evaluate_agent(agent, recorded, scheduler=scheduler, keep=keep, adapt=adapt)


def missing_variables(agent: Agent | StrPath) -> dict[str, list[str]]:
    """Conditions that recur and that the domain lacks: a word that they share, and their wordings."""
    from nl2ca.report.unknown import unknowns_of

    return {found.word: [text for text, _ in found.wordings] for found in unknowns_of(load_agent(agent))}


def unknown_phrases(agent: Agent | StrPath) -> list["UnknownPhrase"]:
    """Conditions that recur and were not understood, in groups, each with the meaning that is nearest in wording."""
    from nl2ca.language.lessons import UnknownPhrase, likeliest_meanings
    from nl2ca.report.unknown import unknowns_of

    groups = unknowns_of(agent := load_agent(agent))
    wordings = [tuple(text for text, _ in group.wordings) for group in groups]
    found = zip(groups, wordings, likeliest_meanings(wordings, agent.domain), strict=True) if groups else ()
    return [UnknownPhrase(group.word, group.statements, said, likeliest) for group, said, likeliest in found]


def teach(folder: StrPath, phrase: str, meaning: str | None, *, new: bool = False) -> "Lesson":
    """Save in the agent's domain file what a phrase means, and read again wherever it was said.

    `meaning` is a name, a condition, an action or an amount such as "4.5 m"; None forgets the phrase.
    With `new`, it is the name of a variable to add, which is true or false and which the phrase describes.
    """
    from nl2ca.language.lessons import learn_phrase

    with taking_turns(folder):
        lesson = learn_phrase(load_agent(folder), phrase, meaning, new, Path(folder, DOMAIN))
        save_agent(lesson.agent, folder)
    return lesson


def save_agent(agent: Agent, out: StrPath, *, overwrite: bool = False) -> Agent:
    """Write the agent's folder with its report, all at once or not at all. Another agent there needs `overwrite`."""
    return _Target(out, starts_afresh(agent, out, overwrite)).save(agent)


def share(agent: Agent | StrPath, out: StrPath, *, keep_ids: bool = False) -> Agent:
    """Save a copy `without_quotations` in a new folder, where no older file can give the participants away."""
    if Path(out).is_dir() and any(Path(out).iterdir()):
        raise InputError(out, "this folder is not empty; a copy for sharing needs a new one")
    return save_agent(without_quotations(agent, keep_ids=keep_ids), out)


def demo(out: StrPath = "nl2ca-demo", *, overwrite: bool = False) -> Agent:
    """The main job on a bundled example, whose interviews are model-written and whose behavior is simulated."""
    return build(
        [EXAMPLE / "interviews"], EXAMPLE / "domain.yaml", EXAMPLE / "simulated_behavior.csv", out, overwrite=overwrite
    )

"""The main job: transcripts and recorded decisions in, a fitted agent and its report out."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from nl2ca.agent.agent import Agent
from nl2ca.agent.prediction import Table
from nl2ca.agent.results import Method, Scores
from nl2ca.agent.storage import REPORT, keep_edits, load_agent, write_agent
from nl2ca.behavior import read_behavior
from nl2ca.domain import Domain, load_domain
from nl2ca.errors import InputError
from nl2ca.files import StrPath, read_text
from nl2ca.fitting.measures import evaluate_agent
from nl2ca.fitting.settings import Settings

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
    **options: Any,
) -> Agent:
    """Make an agent, fitted if `behavior` is given. With `out` it is saved there, keeping any edits made by hand.

    The options are those of the critics: see docs/critics.md.
    """
    from nl2ca.extraction.api import extract_transcripts
    from nl2ca.extraction.extractor import Extractor
    from nl2ca.transcripts import read_transcripts
    from nl2ca.translation.settings import read_settings

    agent = Agent(domain=load_domain(domain), domain_text="" if isinstance(domain, Domain) else read_text(domain))
    # Every input is checked before the slow step begins.
    Settings(method, discover, seed=seed)
    if discover and behavior is None:
        raise InputError("discover", "rules can be discovered only in recorded decisions; give --behavior")
    used = (keep_edits(agent, out) if out else agent).domain
    recorded = None if behavior is None else read_behavior(behavior, used)
    extractor = Extractor(used, model, read_settings(seed=seed, **options))
    rules, documents = extract_transcripts(read_transcripts(transcripts, interviewers), extractor)
    agent = agent.but(rules=rules, documents=documents)
    if recorded is not None:
        return fit(agent, recorded, out, method=method, discover=discover, seed=seed)
    return save_agent(keep_edits(agent, out), out) if out else agent


def fit(
    agent: Agent | StrPath,
    behavior: Table,
    out: StrPath | None = None,
    *,
    method: Method = "likelihood",
    discover: int = 0,
    words: bool = True,
    individuals: bool = True,
    folds: int = Settings.folds,
    passes: int = Settings.passes,
    seed: int = 0,
) -> Agent:
    """Fit utilities, the meanings of words and each person's utilities, and cross-validate. See docs/fitting.md."""
    from nl2ca.fitting.fit import fit_agent

    settings = Settings(method, discover, words, individuals, folds, passes, seed)
    agent = keep_edits(load_agent(agent), out) if out else load_agent(agent)
    agent = fit_agent(agent, read_behavior(behavior, agent.domain), settings)
    return save_agent(agent, out) if out else agent


def evaluate(agent: Agent | StrPath, behavior: Table) -> dict[str, Scores]:
    """Accuracy, NLL, JS divergence, RSR and calibration for each decision, with bootstrap intervals."""
    agent = load_agent(agent)
    return evaluate_agent(agent, read_behavior(behavior, agent.domain))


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


def demo(out: StrPath = "nl2ca-demo") -> Agent:
    """The main job on a bundled example, whose interviews are model-written and whose behavior is simulated."""
    return build([EXAMPLE / "interviews"], EXAMPLE / "domain.yaml", EXAMPLE / "simulated_behavior.csv", out)

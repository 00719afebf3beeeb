"""Which statements a person should look at, and what they made of those that they have."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Document, Statement, Verdict
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.folder import locked
from nl2ca.agent.store.review import REVIEW, Judgement, add_to_review, judged_rules, key, parse_rule, read_review
from nl2ca.agent.store.storage import load_agent
from nl2ca.errors import InputError
from nl2ca.support.documents import validate
from nl2ca.support.files import StrPath, read_text, write_text


@dataclass(frozen=True)
class Reviewed:
    """`statement.phrases` count characters in `document.text`, and are empty if a correction changed the reading."""

    document: Document
    statement: Statement
    rules: tuple[Rule, ...]


def _doubt(statement: Statement) -> tuple[bool, float]:
    """Sorts the withheld first, and then the least certain. An LLM's reading has no confidence, and counts as even."""
    return not statement.withheld, 0.5 if statement.confidence is None else statement.confidence


def review_queue(agent: Agent | StrPath) -> list[tuple[Document, Statement]]:
    """The statements with no verdict yet, least certain first. What was said twice comes once."""
    waiting = {
        key(statement): (document, statement)
        for document in load_agent(agent).documents
        for statement in document.statements
        if not statement.review and (statement.ltl or statement.withheld)
    }
    return sorted(waiting.values(), key=lambda found: _doubt(found[1]))


def reviewed_statements(agent: Agent | StrPath) -> list[Reviewed]:
    """The accepted and the corrected statements, each once, with the rules that the person vouched for."""
    agent = load_agent(agent)
    judgements = read_review(agent.review_text)
    found = {
        key(statement): Reviewed(document, statement, tuple(judged_rules(judgement, agent.domain)))
        for document in agent.documents
        for statement in document.statements
        if statement.review in ("accept", "correct") and (judgement := judgements.get(key(statement)))
    }
    return list(found.values())


def stray_verdicts(agent: Agent) -> list[Judgement]:
    """Those whose words are no longer a statement, so that they have no effect."""
    said = {key(statement) for document in agent.documents for statement in document.statements}
    return [judgement for words, judgement in read_review(agent.review_text).items() if words not in said]


def _judge(agent: Agent, statement: Statement, verdict: Verdict, corrections: Sequence[str]) -> Judgement:
    if bool(corrections) != (verdict == "correct"):
        raise InputError("review", "a correction needs rules, and the other verdicts take none")
    try:
        forms = [str(parse_rule(text, agent.domain)) for text in corrections]
    except ValueError as error:
        raise InputError("correction", str(error)) from None
    supplied = {str(rule) for rule in agent.rules if rule.origin == "supplied"} if verdict == "accept" else set()
    forms = list(dict.fromkeys(statement.reading if verdict == "accept" else forms))
    entry = {
        **statement.model_dump(include={"text", "question", "part"}),
        "verdict": verdict,
        "rules": [form for form in forms if form not in supplied],
        "supplied": [form for form in forms if form in supplied],
    }
    return validate(Judgement, entry, "review")


def record_verdict(
    folder: StrPath, statement: Statement, verdict: Verdict, rules: Sequence[str] = (), *, agent: Agent | None = None
) -> None:
    """It counts from the next `load_agent`. A correction gives `rules`, written as `nl2ca rules` prints them.

    Pass `agent` if it is loaded already, which saves reading a large one for each verdict.
    """
    judgement, path = _judge(agent or load_agent(folder), statement, verdict, rules), Path(folder, REVIEW)
    with locked(path.parent):
        write_text(path, add_to_review(read_text(path) if path.exists() else "", [judgement]))

"""Which statements a person should look at, and what they made of those that they have."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Document, Statement, Verdict
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.folder import locked
from nl2ca.agent.store.review import REVIEW, Judgement, Key, add_to_review, judged_rules, key, parse_rule, read_review
from nl2ca.agent.store.stakes import Stakes
from nl2ca.agent.store.storage import load_agent
from nl2ca.errors import InputError
from nl2ca.support.documents import validate
from nl2ca.support.files import StrPath, fold, read_text, write_text
from nl2ca.support.ids import id_key

Place = tuple[int, int]  # of a document in the agent, and of a statement in it


@dataclass(frozen=True)
class Reviewed:
    """`statement.phrases` count characters in `document.text`, and are empty if a correction changed the reading."""

    document: Document
    statement: Statement
    rules: tuple[Rule, ...]


def select_statements(agent: Agent, word: str = "", person: str = "", rule: str = "") -> list[Place]:
    """Those that hold `word`, are `person`'s, and read as `rule`: its id, or any part of its written form."""
    word, who, form = fold(word), id_key(person), fold(rule)
    # An edited rule has a new id, which no statement names, but it keeps its quotations.
    quoted = {(s.file, s.participant, s.start) for each in agent.rules if each.id == rule for s in each.sources}
    named = any(rule in said.rules for document in agent.documents for said in document.statements) if rule else False

    def gives_rule(document: Document, said: Statement) -> bool:
        if named or quoted:
            return rule in said.rules if named else (document.file, document.participant, said.start) in quoted
        return any(form in fold(each) for each in said.reading)

    return [
        (d, s)
        for d, document in enumerate(agent.documents)
        if not person or who == id_key(document.participant or PureWindowsPath(document.file).name)
        for s, said in enumerate(document.statements)
        if (not word or word in fold(f"{said.question or ''} {said.text}")) and (not rule or gives_rule(document, said))
    ]


def stakes_of(agent: Agent) -> list[list[float]]:
    """By document and statement: how much a verdict is likely to change the agent."""
    return list(map(Stakes(agent).of, agent.documents))


def in_review_order(agent: Agent, places: Iterable[Place], stakes: Sequence[Sequence[float]]) -> list[Place]:
    """Those worth a verdict, the highest stakes first. What was said twice comes once."""
    found: dict[Key, tuple[Place, float]] = {}
    for d, s in places:
        said = agent.documents[d].statements[s]
        if not said.review and (stake := stakes[d][s]):
            place, so_far = found.get(words := key(said), ((d, s), 0.0))
            found[words] = place, so_far + stake
    return [place for place, _ in sorted(found.values(), key=lambda pair: -pair[1])]


def review_queue(
    agent: Agent | StrPath, *, word: str = "", person: str = "", rule: str = ""
) -> list[tuple[Document, Statement]]:
    """The statements with no verdict yet, those most likely to change the agent first. See docs/review.md."""
    agent = load_agent(agent)
    places = in_review_order(agent, select_statements(agent, word, person, rule), stakes_of(agent))
    return [(agent.documents[d], agent.documents[d].statements[s]) for d, s in places]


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


def judge(agent: Agent, statement: Statement, verdict: Verdict, corrections: Sequence[str]) -> Judgement:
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
    judgement, path = judge(agent or load_agent(folder), statement, verdict, rules), Path(folder, REVIEW)
    with locked(path.parent):
        write_text(path, add_to_review(read_text(path) if path.exists() else "", [judgement]))

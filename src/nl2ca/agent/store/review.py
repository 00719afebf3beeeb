"""`review.yaml`: a person's verdicts on statements, which overrule whatever a build reads in them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from operator import is_
from typing import Self

from pydantic import model_validator
from ruamel.yaml.comments import CommentedSeq

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Statement, Verdict
from nl2ca.agent.propositions import Condition, parse_preference, parse_proposition
from nl2ca.agent.rules import Rule, Source
from nl2ca.agent.store.rules_file import parse_conditions
from nl2ca.domain import Domain
from nl2ca.errors import InputError
from nl2ca.support.documents import Record, dump_yaml, parse_yaml, validate, with_comments_of

REVIEW = "review.yaml"
RULE_FORM = "if CONDITION and CONDITION then DECISION == ACTION"

_LAID_OUT = re.compile(r"^statements:\n  - ", re.M)  # as a list that more entries can follow

Key = tuple[str, str, str]

_HEADER = """\
# Verdicts from `nl2ca review`. They survive `nl2ca build` and `nl2ca fit`, and you may edit them.
# To take one back, delete it and build again.
statements: []
"""


class Judgement(Record):
    """`rules` are in canonical form. Those in `supplied` are an LLM's inference, which the person accepted."""

    text: str
    question: str | None = None
    part: str | None = None  # where several statements share the text, which one
    verdict: Verdict
    rules: tuple[str, ...] = ()
    supplied: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _check_rules(self) -> Self:
        if self.verdict == "correct" and not self.rules:
            raise ValueError("a correction needs `rules`; to give none, reject the statement")
        if self.verdict == "reject" and (self.rules or self.supplied):
            raise ValueError("a rejected statement gives no rules")
        return self


class _ReviewFile(Record):
    statements: list[Judgement] | None


def key(said: Statement | Judgement) -> Key:
    """A statement is known by its words, so that a verdict outlasts edits elsewhere in the transcript."""
    return _tidy(said.text), _tidy(said.question or ""), _tidy(said.part or "")


@lru_cache(500_000)  # each verdict is looked for among all statements
def _tidy(text: str) -> str:
    return " ".join(text.split())


def parse_rule(text: str, domain: Domain) -> Rule:
    """Reads the canonical form, as `nl2ca rules` prints it. Raises ValueError with the cause."""
    decisions = "|".join(map(re.escape, domain.decisions))
    names = "|".join(map(re.escape, [*domain.variables, *domain.decisions]))
    # An action's own name may hold an "until", so the known ones are tried first, the longest first.
    actions = "|".join(map(re.escape, sorted(chain(*domain.decisions.values()), key=len, reverse=True)))
    acting = rf"(then|never) ((?:{names})\s*(?:==\s*(?:{actions})|[=!<>].+?))|prefer ({decisions}) with (.+?)"
    found = re.fullmatch(rf"(?:if (.+?) )?(?:{acting})(?: until (?=.+[=<>])(.+))?", text.strip(), re.I)
    if not found:
        others = "`... never DECISION == ACTION` or `... prefer DECISION with more ATTRIBUTE`"
        raise ValueError(f"expected `{RULE_FORM}`, {others}, not {text[:80]!r}")
    action = parse_preference(found[4], found[5], domain) if found[4] else parse_proposition(found[3], domain)
    if isinstance(action, Condition):
        raise ValueError(f"{action.variable} is a variable, and `then` and `never` take a decision")
    when, until = (parse_conditions(_conditions_in(part or "", domain), domain) for part in (found[1], found[6]))
    return Rule(when=when, action=action, forbids=(found[2] or "").lower() == "never", until=until)


def _conditions_in(text: str, domain: Domain) -> list[str]:
    """A name, a value or a formula may itself hold an "and", so each is the shortest run of pieces that can be read."""
    pieces, conditions = re.split(r"(?i)( and )", text) if text else [], []
    while pieces:
        ends = range(1, len(pieces) + 1, 2)
        whole = (end for end in ends if end == len(pieces) or re.search("[=<>]", "".join(pieces[end:])))
        end = next((end for end in whole if _is_proposition("".join(pieces[:end]), domain)), 1)
        conditions.append("".join(pieces[:end]))
        pieces = pieces[end + 1 :]
    return conditions


def _is_proposition(text: str, domain: Domain) -> bool:
    with suppress(ValueError):
        return bool(parse_proposition(text, domain))
    return False


def stated(rule: Rule, statement: Statement, file: str, participant: str | None) -> Rule:
    """The rule with its quotation, as it enters an agent."""
    quotation = statement.model_dump(include={"text", "start", "end", "speaker", "question"})
    source = Source(file=file, participant=participant, **quotation)
    return rule.but(confidence=statement.confidence, sources=(source,), utility=rule.unfitted_utility)


def read_review(text: str, source: object = REVIEW) -> dict[Key, Judgement]:
    file = validate(_ReviewFile, (text and parse_yaml(text, source)) or {"statements": []}, source)
    return {key(judgement): judgement for judgement in file.statements or ()}


def add_to_review(text: str, judgements: Iterable[Judgement]) -> str:
    """Each takes the place of any earlier verdict on its statement. A person's comments stay."""
    document = parse_yaml(text, REVIEW, keep_layout=True) or parse_yaml(text + _HEADER, REVIEW, keep_layout=True)
    entries = document["statements"] = document["statements"] or CommentedSeq()
    entries.fa.set_block_style()
    places = {key(validate(Judgement, entry, REVIEW)): place for place, entry in enumerate(entries)}
    for judgement in judgements:
        place = places.setdefault(key(judgement), len(entries))
        entries[place : place + 1] = [judgement.model_dump(mode="json", exclude_defaults=True)]
    return with_comments_of(text, dump_yaml(document))


class ReviewWriter:
    """`add_to_review` for a run of verdicts. Reading a long file again for each would take a second."""

    def __init__(self) -> None:
        self._written: str | None = None
        self._judged: set[Key] = set()

    def with_verdict(self, text: str, judgement: Judgement) -> str:
        if text == self._written and key(judgement) not in self._judged and _LAID_OUT.search(text):
            entry = dump_yaml({"statements": [judgement.model_dump(mode="json", exclude_defaults=True)]})
            self._written = text + entry.removeprefix("statements:\n")
        else:
            self._judged = set(read_review(text)) if text != self._written else self._judged
            self._written = add_to_review(text, [judgement])
        self._judged.add(key(judgement))
        return self._written


def judged_rules(judgement: Judgement, domain: Domain, source: object = REVIEW) -> list[Rule]:
    try:
        return [parse_rule(form, domain) for form in judgement.rules] + [
            parse_rule(form, domain).but(origin="supplied") for form in judgement.supplied
        ]
    except ValueError as error:
        raise InputError(source, str(error), f"statement {judgement.text[:50]!r}") from None


def apply_review(agent: Agent, source: object = REVIEW) -> Agent:
    """The agent with its verdicts in force. Doing it twice changes nothing."""
    return apply_verdicts(agent, read_review(agent.review_text, source), source)


def apply_verdicts(agent: Agent, judgements: Mapping[Key, Judgement], source: object = REVIEW) -> Agent:
    if not judgements:
        return agent
    wanted = {words: judged_rules(judgement, agent.domain, source) for words, judgement in judgements.items()}
    texts = {words[0] for words in judgements}
    documents, quoted, unquoted, seen = [], [], defaultdict(set), set[str]()
    for document in agent.documents:
        statements = list(document.statements)
        for i, old in enumerate(statements):
            judgement = judgements.get(key(old)) if _tidy(old.text) in texts else None
            # Agreeing that the domain lacks something must not block the rule once the domain has it.
            if judgement and (judgement.verdict != "accept" or wanted[key(old)] or not old.reading):
                statements[i] = new = _judged(old, judgement.verdict, wanted[key(old)])
                for lost in set(old.rules) - set(new.rules):
                    unquoted[lost].add((document.file, document.participant, old.start))
                gained = [rule for rule in wanted[key(old)] if rule.id not in old.rules]
                quoted += [stated(rule, new, document.file, document.participant) for rule in gained]
        counted = tuple(_counted(said, seen) if said.rules else said for said in statements)
        documents.append(document if all(map(is_, counted, document.statements)) else document.but(statements=counted))
    return agent.but(documents=tuple(documents), rules=_requoted(agent, quoted, unquoted))


def _counted(statement: Statement, seen: set[str]) -> Statement:
    """A verdict can change which statement is the first to give a rule. `seen` are the rules of those before."""
    is_new = not seen.issuperset(statement.rules)
    seen.update(statement.rules)
    if not statement.rules or is_new == (statement.outcome == "viable"):
        return statement
    return (
        statement.but(outcome="viable", reason="")
        if is_new
        else statement.but(outcome="duplicated content", reason="an earlier statement gave the same rule")
    )


def _judged(statement: Statement, verdict: Verdict, rules: Sequence[Rule]) -> Statement:
    statement = statement.but(review=verdict, withheld=False)
    if verdict == "reject":
        return statement.but(outcome="pass", reason="it was rejected in review", rules=(), reading=())
    if {rule.id for rule in rules} == set(statement.rules):
        return statement
    return statement.but(
        outcome="viable",
        reason="",
        ltl=" & ".join(str(rule.formula()) for rule in rules),
        confidence=1.0,
        phrases=statement.phrases if set(map(str, rules)) == set(statement.reading) else (),
        rules=tuple(rule.id for rule in rules),
        reading=tuple(map(str, rules)),
    )


def _requoted(agent: Agent, quoted: Sequence[Rule], unquoted: dict[str, set]) -> tuple[Rule, ...]:
    """A rule goes with its last quotation, unless a person has set its utility."""
    rules = {}
    for rule in agent.rules:
        gone, kept = unquoted.get(rule.id), rule.sources
        if gone:
            kept = tuple(s for s in kept if (s.file, s.participant, s.start) not in gone)
        if kept or not rule.sources or rule.fixed or rule.origin not in ("text", "supplied"):
            disowned = rule.sources and not kept and rule.origin in ("text", "supplied")
            rules[rule.id] = rule.but(sources=kept, origin="manual" if disowned else rule.origin)
    for rule in quoted:
        if old := rules.get(rule.id):
            origin = rule.origin if old.origin in ("supplied", "data") else old.origin
            new = tuple(s for s in rule.sources if not any(s.start == own.start and s == own for own in old.sources))
            rules[rule.id] = old.but(sources=old.sources + new, origin=origin)
        elif str(rule) not in agent.removed:
            rules[rule.id] = rule
    return tuple(rules.values())

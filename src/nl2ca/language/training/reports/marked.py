"""Reports whose phrases are marked, and the notation for what joins them. See corpus/README.md."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from nl2ca.language.embedded.notation import Span
from nl2ca.language.reports.clauses import STANCES, Cases, Clause, Stance, cue
from nl2ca.language.training.augment import without_speakers
from nl2ca.language.training.corpus import PHRASE, Labelled
from nl2ca.logic import TRUE, Formula, join, parse_ltl

_CLAUSE = re.compile(
    r"\s*(?P<rest>rest)?(?P<when>.*?)(?:unless(?P<unless>.*))?->(?P<actions>[^#]*)(?:#(?P<rank>\d+))?\s*"
)
_ALL_THE_REST = re.compile(r"\b(otherwise|else|rest|other|if not)\b", re.I)


@dataclass(frozen=True)
class Marked:
    text: str
    cue: str
    spans: tuple[Span, ...] = ()
    clauses: tuple[Clause, ...] = ()

    def then(self, other: "Marked", joint: str = " ") -> "Marked":
        """Both, one after the other."""
        shift, count = len(self.text + joint), len(self.spans)

        def moved(cases: Cases) -> Cases:
            return tuple(tuple(i + count for i in case) for case in cases)

        spans = [replace(span, start=span.start + shift, end=span.end + shift) for span in other.spans]
        clauses = [
            replace(c, action=c.action + count, when=moved(c.when), unless=moved(c.unless)) for c in other.clauses
        ]
        return Marked(self.text + joint + other.text, self.cue, (*self.spans, *spans), (*self.clauses, *clauses))


def mark(text: str, cue: str, places: Sequence[tuple[int, int]], logic: str) -> Marked:
    """A span is an action if the logic has it after an arrow."""
    clauses = parse_clauses(logic)
    actions = [clause.action for clause in clauses]
    conditions = {i for clause in clauses for case in clause.when + clause.unless for i in case}
    if sorted([*actions, *conditions]) != list(range(len(places))):
        raise ValueError("the logic must use every span, and each action once")
    spans = (Span(start, end, "action" if i in actions else "condition") for i, (start, end) in enumerate(places))
    return Marked(text, cue, tuple(spans), clauses)


def parse_clauses(logic: str) -> tuple[Clause, ...]:
    clauses: list[Clause] = []
    for written in logic.split(";"):
        if written.strip() in ("", "none"):
            continue
        if not (found := _CLAUSE.fullmatch(written)):
            raise ValueError(f"{written.strip()!r} is not written like `1 & 2 unless 3 -> 4`")
        when, unless = (
            _cases(parse_ltl(part)) if (part or "").strip() else () for part in found.group("when", "unless")
        )
        stance: Stance = next((stance for stance in STANCES if stance in found["actions"]), "do")
        rank = int(found["rank"]) if found["rank"] else None
        for number in re.findall(r"\d+", found["actions"]):
            clauses.append(Clause(int(number) - 1, when, unless, stance, bool(found["rest"]), rank))
    return tuple(clauses)


def from_statement(statement: Labelled) -> Marked | None:
    """A labelled statement as a report, if clauses can say what its formula says."""
    if statement.kind == PHRASE or (statement.formula and _ALL_THE_REST.search(statement.text)):
        return None
    statement = without_speakers(statement)
    try:
        clauses = [c for rule in statement.formula.operands("&") for c in _clauses(rule)] if statement.formula else []
    except ValueError:
        return None
    if sorted(c.action for c in clauses) != [i for i, span in enumerate(statement.spans) if span.role == "action"]:
        return None
    return Marked(statement.text, cue(statement.domain), statement.spans, tuple(clauses))


def _clauses(rule: Formula) -> list[Clause]:
    body = rule.args[0]
    trigger, effect = body.args if body.op == "->" else (TRUE, body)
    parts = [part for part in trigger.operands("&") if part != TRUE]
    plain = [part for part in parts if part.op != "!"]
    when = _cases(join("&", plain)) if plain else ()
    unless = tuple(case for part in parts if part.op == "!" for case in _cases(part.args[0]))
    return [
        Clause(action, when, unless, "never" if part.op == "!" else "do")
        for part in effect.operands("&")
        for case in _cases(part.args[0] if part.op == "!" else part)
        for action in case
    ]


def _cases(formula: Formula) -> Cases:
    if formula.op == "atom":
        return ((int(formula.name) - 1,),)
    if formula.op not in ("&", "|"):
        raise ValueError(f"conditions are joined by & and |, not by {formula.op}")
    left, right = map(_cases, formula.args)
    return left + right if formula.op == "|" else tuple(a + b for a, b in product(left, right))

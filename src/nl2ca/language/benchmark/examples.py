"""The three kinds of labelled file, read into one form."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from nl2ca.agent.propositions import Condition, parse_proposition
from nl2ca.domain import Domain, Name, Operator, Value, load_domain, spell
from nl2ca.errors import InputError
from nl2ca.language.training.corpus import Labelled, read_corpus
from nl2ca.language.translation.labelled import read_pairs
from nl2ca.logic import Formula
from nl2ca.support.documents import read_json_lines
from nl2ca.support.files import StrPath

RuleJson = dict[str, Any]


@dataclass(frozen=True)
class LabelledText:
    """A text with its formula, or else with a domain and its rules."""

    text: str
    formula: Formula | None = None
    domain: Domain | None = None
    rules: tuple[RuleJson, ...] = ()
    kind: str | None = None


class _Rule(BaseModel):
    when: list[tuple[str, Operator, Value]] = []
    then: dict[Name, Name] = {}
    never: dict[Name, Name] = {}
    until: list[tuple[str, Operator, Value]] = []


class _LabelledRow(BaseModel):
    text: str
    rules: list[_Rule]
    kind: str | None = None


def read_examples(path: StrPath, domain: Domain | StrPath | None) -> list[LabelledText]:
    if Path(path).is_dir() or Path(path).suffix in (".yaml", ".yml"):
        if domain is not None:
            raise InputError(path, "a corpus holds its own domains, so leave out --domain")
        return [LabelledText(row.text, None, row.domain, _rules_of(row), row.kind) for row in read_corpus(Path(path))]
    if domain is None:
        try:
            return [LabelledText(text, formula) for text, formula in read_pairs(path)]
        except InputError as error:
            hint = " (rows with `rules` need --domain)" * (error.place == "field ltl")
            raise InputError(error.source, error.cause + hint, error.place) from None
    domain = load_domain(domain)
    rows = list(read_json_lines(path, _LabelledRow))
    if not rows:
        raise InputError(path, "it holds no rows")
    return [LabelledText(row.text, None, domain, _checked(row, domain, path), row.kind) for row in rows]


def _checked(row: _LabelledRow, domain: Domain, path: StrPath) -> tuple[RuleJson, ...]:
    """In the domain's own spelling."""

    def tests(triples: list[tuple[str, Operator, Value]]) -> list[list[Any]]:
        found = [parse_proposition(f"{subject} {op} {spell(value)}", domain) for subject, op, value in triples]
        if not all(isinstance(each, Condition) and not each.word(domain) for each in found):
            raise ValueError("`when` and `until` take variables, with numbers in place of vague words")
        return [[each.subject, each.op, each.value] for each in found if isinstance(each, Condition)]

    try:
        for rule in row.rules:
            if not (rule.then or rule.never):
                raise ValueError("a rule needs `then` or `never`")
            for decision, action in (*rule.then.items(), *rule.never.items()):
                if action not in domain.decisions.get(decision, ()):
                    raise ValueError(f"the domain has no action {decision} == {action}")
        return tuple(rule.model_dump() | {"when": tests(rule.when), "until": tests(rule.until)} for rule in row.rules)
    except ValueError as error:
        raise InputError(path, str(error), f"row {row.text[:60]!r}") from None


def _rules_of(row: Labelled) -> tuple[RuleJson, ...]:
    return tuple(case for rule in row.rules() for case in rule.to_json(row.domain))

"""Critics that need no LLM, for a statement's formula over a domain. Each gives its objection, or None."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress

from nl2ca.agent.propositions import Action, Condition, Proposition, parse_proposition
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain, spell
from nl2ca.extraction.alignment import unknown
from nl2ca.extraction.formulas import NoRuleError, to_rules
from nl2ca.extraction.quantities import find_quantities
from nl2ca.logic import Formula
from nl2ca.translation.checks import sense
from nl2ca.translation.readback import ReadBack
from nl2ca.translation.refinement import Check

# A revision could answer these only by dropping or bending what the speaker said.
FINAL = ("grounding", "operators")

_CONTRADICTED = 0.999

_REFUSAL = re.compile(r"\b(?:never|not|cannot|\w+n['’]t)\s+(?:ever\s+|really\s+|usually\s+)?$", re.I)
_TURNS_AROUND = re.compile(r"\b(unless|until|till|except|without|only|otherwise|why)\b", re.I)
_THRESHOLD = re.compile(
    r"\b(?:(?:more|less|fewer|greater|higher|lower) than|over|under|above|below|at (?:least|most)|exceeds?)"
    r"\s+(?:about\s+|around\s+)?(?=(\S+(?:\s+\S+){0,5}))",
    re.I,
)
_SELF_CORRECTION = re.compile(r"\b(sorry|I mean|no wait|actually|rather|make that|used to)\b|\bno,", re.I)


class StatementChecks:
    """`phrases` are where the embedded model found each proposition."""

    def __init__(
        self, text: str, phrases: Sequence[tuple[int, Proposition | None]], domain: Domain, read_back: ReadBack
    ) -> None:
        self.text, self.phrases, self.domain, self._read_back = text, phrases, domain, read_back

    def by_name(self) -> dict[str, Check]:
        return {
            "grounding": self.grounding,
            "operators": lambda formula: self._failure(formula, inexpressible=True),
            "sense": lambda formula: sense(formula) or self._failure(formula, inexpressible=False),
            "negation": self.negation,
            "numbers": self.numbers,
            "read-back": self.read_back,
        }

    def grounding(self, formula: Formula) -> str | None:
        names = [f"“{name}”" for name in unknown(formula, self.domain)]
        return f"the domain has no name for {' or '.join(names)}" if names else None

    def negation(self, formula: Formula) -> str | None:
        """ "I never overtake" must not propose overtaking."""
        if _TURNS_AROUND.search(self.text):
            return None
        rules = _rules(formula, self.domain)
        for start, meaning in self.phrases:
            refusal = isinstance(meaning, Action) and _REFUSAL.search(self.text[:start])
            if refusal and {rule.forbids for rule in rules if rule.action == meaning} == {False}:
                return f"the text says “{refusal[0].strip()}” before {meaning}, but the formula proposes it"
        return None

    def numbers(self, formula: Formula) -> str | None:
        """A stated threshold must be in some condition, in that variable's unit."""
        if _SELF_CORRECTION.search(self.text) or unknown(formula, self.domain):
            return None
        propositions = [parse_proposition(name, self.domain) for name in formula.atoms()]
        limits = [
            (float(part.value), self.domain.variables[condition.variable].unit)
            for condition in propositions
            if isinstance(condition, Condition) and self.domain.variables[condition.variable].numeric
            for case in condition.comparisons(self.domain)
            for part in case
        ]
        for found in _THRESHOLD.finditer(self.text):
            said = find_quantities(found[1])[:1] if re.search(r"\d", found[1].split()[0]) else []
            if said and not any(math.isclose(said[0].in_unit(unit), limit, rel_tol=0.01) for limit, unit in limits):
                return f"the number {spell(said[0].value)} is lost"
        return None

    def read_back(self, formula: Formula) -> str | None:
        readings = [self.say(rule) for rule in _rules(formula, self.domain)]
        return self._read_back.objection(self.text, readings, _CONTRADICTED)

    def say(self, rule: Rule) -> str:
        return rule.english(self.domain)

    def _failure(self, formula: Formula, inexpressible: bool) -> str | None:
        try:
            to_rules(formula, self.domain)
        except NoRuleError as error:
            return error.reason if (error.outcome == "inference error") == inexpressible else None
        return None


def only_adds(literal: Sequence[Rule], domain: Domain, formula: Formula) -> str | None:
    """In supply mode: each rule that was stated is still there, with at least its own conditions."""
    filled = _rules(formula, domain)
    for rule in literal:
        alike = [other for other in filled if (other.action, other.forbids) == (rule.action, rule.forbids)]
        if not any(set(rule.conditions) <= set(other.conditions) for other in alike):
            return f"it loses part of what was said: {rule}"
    return None


def _rules(formula: Formula, domain: Domain) -> list[Rule]:
    with suppress(NoRuleError):
        return to_rules(formula, domain)
    return []

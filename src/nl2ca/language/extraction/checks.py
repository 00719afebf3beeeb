"""Critics that need no LLM, for a statement's formula over a domain. Each gives its objection, or None."""

import math
import re
from collections.abc import Iterable, Sequence

from nl2ca.agent.propositions import OPPOSITE, Action, Condition, Proposition, parse_proposition
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain, spell
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.amounts.comparisons import stated_limits
from nl2ca.language.extraction.formulas import NoRuleError, rules_or_none, to_rules
from nl2ca.language.extraction.servers.alignment import unknown
from nl2ca.language.translation.checks import sense
from nl2ca.language.translation.readback import ReadBack
from nl2ca.language.translation.refinement import Check
from nl2ca.logic import Formula

# A revision could answer these only by dropping or bending what the speaker said.
FINAL = ("grounding", "operators")

_REFUSAL = re.compile(r"\b(?:never|not|cannot|\w+n['’]t)\s+(?:ever\s+|really\s+|usually\s+)?$", re.I)
_TURNS_AROUND = re.compile(r"\b(unless|until|till|except|without|only|otherwise|why)\b", re.I)
_UNCONDITIONAL = re.compile(
    r"\b(always|never|ever|every|all the|whole|whatever|whether|no matter|regardless|must|shall|should|do not)\b", re.I
)
_SELF_CORRECTION = re.compile(r"\b(sorry|I mean|no wait|actually|rather|make that|used to)\b|\bno,", re.I)


class StatementChecks:
    """`phrases` are where the embedded model found each proposition."""

    def __init__(
        self, text: str, phrases: Sequence[tuple[Span, Proposition | None]], domain: Domain, read_back: ReadBack
    ) -> None:
        self.text, self.phrases, self.domain, self._read_back = text, phrases, domain, read_back

    def by_name(self) -> dict[str, Check]:
        return {
            "grounding": self.grounding,
            "operators": lambda formula: self._failure(formula, inexpressible=True),
            "sense": lambda formula: sense(formula) or self._failure(formula, inexpressible=False),
            "condition": self.condition,
            "negation": self.negation,
            "numbers": self.numbers,
            "read-back": self.read_back,
        }

    def grounding(self, formula: Formula) -> str | None:
        names = [f"“{name}”" for name in unknown(formula, self.domain)]
        return f"the domain has no name for {' or '.join(names)}" if names else None

    def condition(self, formula: Formula) -> str | None:
        """A rule for all situations is usually one whose condition was missed, or stands in another sentence."""
        bare = any(not rule.conditions for rule in rules_or_none(formula, self.domain))
        return (
            "it has no condition, and the text does not say “always”"
            if bare and not _UNCONDITIONAL.search(self.text)
            else None
        )

    def negation(self, formula: Formula) -> str | None:
        """An action right after "never" must not be proposed."""
        if _TURNS_AROUND.search(self.text):
            return None
        rules = rules_or_none(formula, self.domain)
        for span, meaning in self.phrases:
            refusal = isinstance(meaning, Action) and _REFUSAL.search(self.text[: span.start])
            if refusal and {rule.forbids for rule in rules if rule.action == meaning} == {False}:
                return f"the text says “{refusal[0].strip()}” before {meaning}, but the formula proposes it"
        return None

    def numbers(self, formula: Formula) -> str | None:
        """A stated threshold must be in some condition, in that variable's unit and the right way round."""
        if _SELF_CORRECTION.search(self.text) or unknown(formula, self.domain):
            return None
        tests = [
            (test, bool(condition.word(self.domain)), self.domain.variables[test.variable].unit)
            for condition in self._numeric(formula.atoms())
            for case in condition.comparisons(self.domain)
            for test in case
        ]
        taken = [span for span, meaning in self.phrases if meaning and not self._numeric([str(meaning)])]
        for said, op in stated_limits(self.text):
            if any(span.start <= said.start < span.end for span in taken):
                continue  # it is part of an action or a listed value, as in "I turn it down to under 30"
            alike = [
                vague or test.op in (op, OPPOSITE[op])  # "unless" or "not" may call for the opposite
                for test, vague, unit in tests
                if math.isclose(abs(said.in_unit(unit)), abs(float(test.value)), rel_tol=0.01)
            ]
            if not any(alike):
                number = spell(said.value)
                return f"the text compares with {number} by {op}" if alike else f"the number {number} is lost"
        return None

    def read_back(self, formula: Formula) -> str | None:
        readings = [rule.english(self.domain, literal=True) for rule in rules_or_none(formula, self.domain)]
        return self._read_back.objection(self.text, readings)

    def _numeric(self, names: Iterable[str]) -> list[Condition]:
        found = (parse_proposition(name, self.domain) for name in names)
        return [each for each in found if isinstance(each, Condition) and self.domain.variables[each.variable].numeric]

    def _failure(self, formula: Formula, inexpressible: bool) -> str | None:
        try:
            to_rules(formula, self.domain)
        except NoRuleError as error:
            return error.reason if (error.outcome == "inference error") == inexpressible else None
        return None


def only_adds(literal: Sequence[Rule], domain: Domain, formula: Formula) -> str | None:
    """In supply mode: each rule that was stated is still there, with at least its own conditions."""
    filled = rules_or_none(formula, domain)
    for rule in literal:
        alike = [other for other in filled if (other.action, other.forbids) == (rule.action, rule.forbids)]
        if not any(set(rule.conditions) <= set(other.conditions) for other in alike):
            return f"it loses part of what was said: {rule}"
    return None

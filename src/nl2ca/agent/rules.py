"""A production rule, the words it came from, and the ways it is written out."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import Any, Literal

from nl2ca.agent.propositions import Action, Condition, Preference, parse_preference, parse_proposition
from nl2ca.domain import Domain
from nl2ca.logic import Formula, apply, atom, join, negate
from nl2ca.support.documents import Record

# From the paper's Table 2: the temperature of choice, the learning rate α, and β, by which a reward decays each second.
SIGMA, LEARNING_RATE, DECAY = math.sqrt(2), 2e-4, 0.01
MAX_UTILITY = 100  # but for a preference, whose weight depends on its attribute's unit
UNFITTED_PROHIBITION, UNFITTED_PREFERENCE = 10.0, 4.0

Origin = Literal["text", "supplied", "data", "manual", "fallback"]


class Source(Record):
    """A quotation. `start` and `end` count characters in the text of its transcript."""

    file: str
    text: str
    start: int = 0
    end: int = 0
    speaker: str | None = None
    participant: str | None = None
    question: str | None = None  # what was being answered, where the rule needs it


class Rule(Record):
    """Proposes `action` (or `forbids` it) when all of `when` hold, and if it has `until`, goes on till those all do.

    If `action` is a preference, `utility` is its weight: what each unit of the attribute adds to an action's utility.
    """

    when: tuple[Condition, ...] = ()
    action: Action | Preference
    forbids: bool = False
    until: tuple[Condition, ...] = ()
    utility: float = 0.0
    fixed: bool = False  # a person set the utility, so fitting leaves it
    origin: Origin = "text"
    confidence: float | None = None
    sources: tuple[Source, ...] = ()
    said_by: float | None = None  # at the latest fit, its share of the people who stated any rule, if those were many

    def __str__(self) -> str:
        """The canonical form: two rules are the same exactly when these are."""
        when, until = (" and ".join(sorted(map(str, conditions))) for conditions in (self.when, self.until))
        start = f"if {when} " if when else "by default " if self.origin == "fallback" else ""
        return f"{start}{self.verb} {self.action}{f' until {until}' if until else ''}"

    @property
    def prefers(self) -> bool:
        return isinstance(self.action, Preference)

    @property
    def verb(self) -> str:
        return "prefer" if self.prefers else "never" if self.forbids else "then"

    @property
    def unfitted_utility(self) -> float:
        """Without data, "never" and "prefer" are taken at their word."""
        return UNFITTED_PROHIBITION if self.forbids else UNFITTED_PREFERENCE if self.prefers else 0.0

    @property
    def id(self) -> str:
        return "r" + hashlib.sha256(str(self).encode()).hexdigest()[:7]

    @property
    def stated(self) -> bool:
        """Whether it comes from a person, and not from a fit."""
        return self.origin not in ("fallback", "data")

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return self.when + self.until

    @property
    def factor(self) -> float:
        """What a `never` rule multiplies its action's odds by: the higher its utility, the nearer to 0."""
        return 1 / (1 + math.exp(self.utility / SIGMA))

    def reversed(self) -> "Rule":
        """The same preference, worded the other way round."""
        assert isinstance(self.action, Preference)
        return self.but(action=replace(self.action, more=not self.action.more), utility=-self.utility)

    def rounded(self, utility: float) -> float:
        """To a number that a person can read and edit. A weight may be tiny, if its attribute's unit is."""
        return float(f"{utility:.4g}") if self.prefers else round(utility, 4)

    def check(self, domain: Domain) -> None:
        """Raises ValueError if the domain lacks anything that the rule names."""
        for condition in self.conditions:
            parse_proposition(str(condition), domain)
        if self.prefers:
            parse_preference(self.action.decision, self.action.name, domain)
        else:
            parse_proposition(str(self.action), domain)

    def formula(self) -> Formula:
        """LTL has no past, so the formula starts at the earliest step that the rule looks at."""
        depth = max((condition.lag for condition in self.conditions), default=0)

        def at(formula: Formula, lag: int) -> Formula:
            return formula if lag == depth else apply("X", at(formula, lag + 1))

        def plain(condition: Condition) -> Formula:
            return atom(str(replace(condition, lag=0)))

        effect = negate(atom(str(self.action))) if self.forbids else atom(str(self.action))
        if self.until:
            effect = apply("W", effect, join("&", [atom(str(condition)) for condition in self.until]))
        trigger = join("&", [at(plain(condition), condition.lag) for condition in self.when])
        return apply("G", apply("->", trigger, at(effect, 0)) if self.when else effect)

    def english(self, domain: Domain, literal: bool = False) -> str:
        """A condition that is hard to deny in words becomes an "unless". For `literal`, see `Condition.english`."""
        hard = [c for c in self.when if not literal and not self.until and c.is_hard_to_word(domain)]
        plain = [c for c in self.when if c not in hard]
        when, until = (" and ".join(c.english(domain, literal) for c in each) for each in (plain, self.until))
        unless = " or ".join(replace(c, op="==", value=True).english(domain) for c in hard)
        action = self.action.english(domain)
        if self.prefers and not self.conditions and self.origin != "fallback":
            return f"{action[0].upper()}{action[1:]}."
        if self.forbids:
            action = f"{'be less inclined to' if self.origin == 'data' else 'never'} {action}"  # nobody said "never"
        if unless:
            return f"When {when}, {action}, unless {unless}." if when else f"Unless {unless}, {action}."
        start = f"When {when}" if when else "By default" if self.origin == "fallback" else "In any situation"
        return f"{start}, {action}{f', until {until}' if until else ''}."

    def to_json(self, domain: Domain) -> list[dict[str, Any]]:
        """With numbers for vague words. Being outside a range is two cases, which exclude each other."""
        common: dict[str, Any] = {self.verb: {self.action.decision: self.action.name}}
        if self.until:
            common["until"] = _cases(self.until, domain)[0]
        if words := [[c.subject, c.op, c.value] for c in self.conditions if c.word(domain)]:
            common["words"] = words
        if self.confidence is not None:
            common["confidence"] = round(self.confidence, 3)
        return [{"when": case, **common} for case in _cases(self.when, domain)]


def must_be_exact(rules: Iterable[Rule], domain: Domain) -> set[str]:
    """Variables that can have no noise: `until` rules and preferences take exact values, and so does equality."""
    return {
        condition.variable
        for rule in rules
        for condition in rule.conditions
        if rule.until or rule.prefers or (condition.op in ("==", "!=") and not condition.word(domain))
    }


def _cases(conditions: tuple[Condition, ...], domain: Domain) -> list[list[list[Any]]]:
    alternatives = product(*(condition.comparisons(domain) for condition in conditions))
    return [[c.triple() for part in case for c in part] for case in alternatives]

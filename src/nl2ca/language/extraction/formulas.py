"""From a formula over a domain's propositions to production rules, or the reason why there are none."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from nl2ca.agent.choosing.matching import satisfies
from nl2ca.agent.evidence import Outcome
from nl2ca.agent.propositions import MAX_LAG, Action, Condition, Proposition, parse_proposition
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain
from nl2ca.logic import TRUE, Formula, apply, negate

MAX_CASES = 64  # "or" multiplies rules

Case = tuple[Condition, ...]  # conditions joined by "and"

_INEXPRESSIBLE = {"F": "“eventually” does not say when to act", "G": "“from then on” has no end"}


class NoRuleError(Exception):
    def __init__(self, outcome: Outcome, reason: str) -> None:
        super().__init__(reason)
        self.outcome, self.reason = outcome, reason


def rules_or_none(formula: Formula, domain: Domain) -> list[Rule]:
    """No rules, where the reason does not matter."""
    try:
        return to_rules(formula, domain)
    except NoRuleError:
        return []


def to_rules(formula: Formula, domain: Domain) -> list[Rule]:
    """The formula is a conjunction of `G(conditions -> actions)`, with propositions such as `"gap == close"`."""
    lowering, rules = _FormulaToRules(formula, domain), {}
    for part in formula.operands("&"):
        for rule in lowering.effects(part.args[0] if part.op == "G" else _standing(part), [()], 0):
            rules[str(rule)] = rule
    if not rules:
        raise NoRuleError("format mismatch", "its conditions can never hold together")
    if any(rule.forbids and str(rule.but(forbids=False)) in rules for rule in rules.values()):
        raise NoRuleError("format mismatch", "it both proposes and forbids the same action")
    return list(rules.values())


def _standing(formula: Formula) -> Formula:
    if formula.op in ("U", "W"):  # "I wait until ..." is said of every time
        return formula
    if formula.op == "F":
        raise _inexpressible(formula)
    raise NoRuleError("format mismatch", "the formula is not of the form G(conditions -> actions)")


def _inexpressible(formula: Formula) -> NoRuleError:
    why = _INEXPRESSIBLE.get(formula.op, "no rule can express it in this place")
    return NoRuleError("inference error", f"operator {formula.op}: {why}")


class _FormulaToRules:
    """While a formula is walked, a condition's `lag` holds its time, counted forward by `X`."""

    def __init__(self, formula: Formula, domain: Domain) -> None:
        self.domain = domain
        try:
            self.meanings: dict[str, Proposition] = {name: parse_proposition(name, domain) for name in formula.atoms()}
        except ValueError as error:
            raise NoRuleError("inference error", str(error)) from None
        if not self.acts(formula):
            raise NoRuleError("pass", "it names no action")

    def acts(self, formula: Formula) -> bool:
        return any(isinstance(self.meanings[name], Action) for name in formula.atoms())

    def effects(self, formula: Formula, cases: list[Case], time: int, until: Case = ()) -> Iterator[Rule]:
        op, args = formula.op, formula.args
        negated = args[0] if op == "!" else None
        action = self.meanings.get((negated or formula).name)
        if isinstance(action, Action):
            rules = (self.rule(case, action, bool(negated), time, until) for case in cases)
            yield from filter(None, rules)
        elif not self.acts(formula):
            raise NoRuleError("format mismatch", "a condition stands where an action is needed")
        elif op == "->" and until:
            raise NoRuleError("inference error", "operator ->: a rule that lasts can test no further condition")
        elif op == "->":
            yield from self.effects(args[1], _both(cases, self.cases(args[0], time)), time, until)
        elif op == "&" or (
            op == "|" and all(isinstance(self.meanings.get(a.name), Action) for a in formula.operands(op))
        ):
            for arg in args:  # "this or that" proposes both, and utilities settle how often each is taken
                yield from self.effects(arg, cases, time, until)
        elif negated and negated.op == "|":
            yield from self.effects(apply("&", *map(negate, negated.args)), cases, time, until)
        elif negated and negated.op == "X":
            yield from self.effects(apply("X", negate(negated.args[0])), cases, time, until)
        elif op == "X" and not until:
            yield from self.effects(args[0], cases, time + 1)
        elif op in ("U", "W") and not until:
            yield from self.lasting(formula, cases, time)
        elif op in ("|", "!", "<->"):
            raise NoRuleError("format mismatch", f"no rule can join actions by {op} in this way")
        else:
            raise _inexpressible(formula)

    def lasting(self, formula: Formula, cases: list[Case], time: int) -> Iterator[Rule]:
        action, end = formula.args
        going_on = self.cases(negate(end), time)
        triggers = [{self.as_known_at(time, condition) for condition in case} for case in cases]
        if triggers and all(not trigger or trigger == set(case) for trigger in triggers for case in going_on):
            # It starts whenever it has not ended, so it needs no memory.
            yield from self.effects(action, going_on, time)
            return
        ends = self.cases(end, 0)
        if len(ends) != 1 or any(c.lag or len(c.comparisons(self.domain)) > 1 for c in ends[0]):
            raise NoRuleError("inference error", f"operator {formula.op}: a rule can wait for only one way of ending")
        yield from self.effects(action, cases, time, ends[0])

    def as_known_at(self, time: int, condition: Condition) -> Condition:
        """A variable that looks back tells, at each step, of the step before."""
        recalled = self.domain.quantities[condition.variable].looks_back and condition.lag == time - 1
        return replace(condition, lag=time) if recalled else condition

    def cases(self, formula: Formula, time: int, positive: bool = True) -> list[Case]:
        """Disjunctive normal form."""
        op, args = formula.op, formula.args
        if op == "atom":
            condition = self.meanings[formula.name]
            if isinstance(condition, Action):
                raise NoRuleError("format mismatch", "an action stands where a condition is needed")
            return [(replace(condition if positive else condition.negated(self.domain), lag=time - condition.lag),)]
        if not args:
            return [()] if (formula == TRUE) == positive else []
        if op in ("!", "X"):
            return self.cases(args[0], time + (op == "X"), positive != (op == "!"))
        if op not in ("&", "|"):
            raise _inexpressible(formula)
        left, right = (self.cases(arg, time, positive) for arg in args)
        return _both(left, right) if (op == "&") == positive else left + right

    def rule(self, case: Case, action: Action, forbids: bool, time: int, until: Case) -> Rule | None:
        when = [replace(condition, lag=time - condition.lag) for condition in case]
        if not all(0 <= condition.lag <= MAX_LAG for condition in when):
            raise NoRuleError(
                "inference error", f"operator X: a rule looks from 0 to {MAX_LAG} steps back, never ahead"
            )
        recalled = [condition for condition in when if self.domain.quantities[condition.variable].looks_back]
        if all(condition.lag for condition in recalled):  # these already describe the step before
            when = [replace(condition, lag=condition.lag - (condition in recalled)) for condition in when]
        simplified = simplify(when, self.domain)
        return None if simplified is None else Rule(when=simplified, action=action, forbids=forbids, until=until)


def _both(left: list[Case], right: list[Case]) -> list[Case]:
    if len(left) * len(right) > MAX_CASES:
        raise NoRuleError("format mismatch", f"it would give more than the limit of {MAX_CASES} rules")
    return [first + second for first, second in product(left, right)]


def simplify(conditions: list[Condition], domain: Domain) -> Case | None:
    """Without what is said twice or is implied; None if they contradict each other."""
    kept = list(dict.fromkeys(conditions))
    for condition in list(kept):
        alike = [other for other in kept if other.subject == condition.subject]
        variable = domain.quantities[condition.variable]
        limits = [part.value for other in alike for case in other.comparisons(domain) for part in case]
        points = np.arange(len(variable.values)) if variable.values else np.add.outer(limits, [-1e-6, 0, 1e-6]).ravel()
        if not np.logical_and.reduce([satisfies(points, other, domain) for other in alike]).any():
            return None
        if variable.values and condition.op == "!=" and any(other.op == "==" for other in alike):
            kept.remove(condition)
    return tuple(kept)

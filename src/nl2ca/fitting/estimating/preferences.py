"""Preferences that the data support and nobody stated, among the attributes and memory of a decision's actions.

A preference counts for what it explains in everyone's choices together, and for what it explains once each person may
weigh it in their own way. So one that half of the people follow and half reverse is found too.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.matching import leaning_of, match, satisfies, values_of
from nl2ca.agent.choosing.odds import mean_over_perception
from nl2ca.agent.propositions import Condition, Preference
from nl2ca.agent.rules import SIGMA, Rule
from nl2ca.domain import Domain, spell
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.expressions.wording import quoted_name, quoted_word
from nl2ca.fitting.estimating.candidates import compatible, named_conditions, round_cuts
from nl2ca.fitting.estimating.mixed import USUAL_PRECISION, MixedModel, Term, merit
from nl2ca.fitting.splits import groups_of

MAX_CONDITIONS = 2
_QUANTILES = (0.04, 0.12, 0.3, 0.5, 0.7, 0.88)
_AT_ONCE, _SHORTLIST = 4, 24
_MOST_GROUPS, _MOST_NUMBERS, _MOST_ACTIONS = 400, 20_000_000, 12


class PreferenceSearch:
    def __init__(self, agent: Agent, decision: str, behavior: Behavior, individuals: bool = True) -> None:
        self.decision, self.behavior, groups = decision, behavior, groups_of(behavior)
        self._personal = individuals and groups.kind == "participants"
        of_row, actions = groups.of_row % _MOST_GROUPS, len(agent.domain.decisions[decision])
        rows = np.flatnonzero(behavior.choices[decision] >= 0)
        needless = tuple(_needless(agent.domain, decision, behavior))
        attributes = [rule for rule in _attributes(agent.domain, decision) if not rule.action.name.startswith(needless)]
        rows = rows[np.argsort(of_row[rows], kind="stable")][
            :: 1 + len(rows) * actions * len(attributes) // _MOST_NUMBERS
        ]
        self.rows, self._edges = rows, np.r_[np.flatnonzero(np.diff(of_row[rows], prepend=-1)), len(rows)]
        self._picked = (np.arange(actions)[:, None] == behavior.choices[decision][rows]).astype(np.float32)
        self._attributes, domain = attributes, agent.fitted_domain
        self._conditions = _conditions(domain, decision, behavior, rows)
        holds = [satisfies(values_of(c.variable, c.lag, domain, behavior)[rows], c, domain) for c in self._conditions]
        self._holds = np.array(holds, np.float32).reshape(len(holds), len(rows))
        self._found: set[str] = set()
        self._precisions: dict[str, float] = {}  # by rule id, for those that are in the model

    def grow(self, agent: Agent, tried: int, most: int) -> Agent:
        """Try so many more preferences, and keep the `most` best of all that were discovered. Weights are rough."""
        domain, rules = agent.fitted_domain, agent.rules_for(self.decision)
        held = agent.but(rules=tuple(rule for rule in rules if rule.fixed or not rule.prefers))
        base = np.log(
            mean_over_perception(held, self.decision, self.behavior)[0][:, self.rows] + 1e-12, dtype=np.float32
        )
        constants = [for_action(self.decision, name) for name in domain.decisions[self.decision]]
        present = [*(rule for rule in rules if rule.prefers and not rule.fixed), *constants[:_MOST_ACTIONS]]
        plain = [term for term in (self._term(rule, domain) for rule in self._attributes) if term]
        model = MixedModel(base, self._picked, self._edges, self._personal)
        terms = [term for term in (self._term(rule, domain) for rule in present) if term]
        model.add([replace(t, precision=self._precisions.get(t.rule.id, USUAL_PRECISION)) for t in terms], steps=3)
        refused, new = {*agent.removed, *(str(rule) for rule in (*rules, *constants))}, list[Rule]()
        while len(new) < tried:
            pool = [*plain, *self._conditional(model, [*plain, *(t for t in model.terms if t.rule.when)])]
            pool = [term for term in pool if not {str(term.rule), str(term.rule.reversed())} & refused]
            found = model.select(pool, min(_AT_ONCE, tried - len(new))) if pool else []
            if not found:
                break
            model.add(found, steps=1)
            new += [term.rule for term in found]
            refused |= {str(term.rule) for term in found}
        self._found |= {rule.id for rule in new}
        dropped = model.prune(self._found, most)
        self._found -= dropped
        self._precisions = {term.rule.id: term.precision for term in model.terms}
        weights = {
            term.rule.id: SIGMA * weight / term.size for term, weight in zip(model.terms, model.shared, strict=True)
        }
        grown = [
            rule if rule.fixed else rule.but(utility=weights.get(rule.id, rule.utility))
            for rule in (*agent.rules, *new)
        ]
        return agent.but(rules=tuple(rule for rule in grown if rule.id not in dropped))

    def _term(self, rule: Rule, domain: Domain) -> Term | None:
        assert isinstance(rule.action, Preference)
        values = leaning_of(rule.action, domain, self.behavior).take(self.rows, axis=1).astype(np.float32)
        if rule.conditions:
            values *= match([rule], domain, self.behavior).any([True])[self.rows]
        return Term.of(rule, values, 1.0)

    def _conditional(self, model: MixedModel, parents: list[Term]) -> Iterator[Term]:
        """The few that promise most, of all the preferences with one more condition."""
        parents = [term for term in parents if len(term.rule.when) < MAX_CONDITIONS]
        if not parents or not self._conditions:
            return
        apart = model.apart(parents)
        slopes, curves = np.einsum("tan,an->tn", apart, model.surprises), np.einsum("tan,tan->tn", apart, apart)
        by_person = [
            [each[:, a:b] @ self._holds[:, a:b].T for a, b in pairwise(self._edges)] for each in (slopes, curves)
        ]
        inside, curve = np.array(by_person)
        whole_slope, whole_curve = (
            np.add.reduceat(each, self._edges[:-1], axis=1).T[:, :, None] for each in (slopes, curves)
        )
        share = curve / (whole_curve + 1)  # what the preference without the condition would explain is taken out
        gains = model.gains(inside - share * whole_slope, curve * (1 - share)).max(0)
        gains = merit(gains, np.array([len(term.rule.when) + 1 for term in parents])[:, None])
        counts, found = np.zeros(len(parents), int), 0
        for flat in np.argsort(-gains, axis=None, kind="stable")[: 40 * _SHORTLIST].tolist():
            at, added = divmod(flat, gains.shape[1])
            parent, condition = parents[at], self._conditions[added]
            if counts[at] < _SHORTLIST // 4 and found < _SHORTLIST and compatible(parent.rule.when, condition):
                rule = parent.rule.but(when=(*parent.rule.when, condition), origin="data", sources=(), confidence=None)
                if term := Term.of(rule, parent.values * self._holds[added], parent.size):
                    counts[at], found = counts[at] + 1, found + 1
                    yield term


def pointing_forward(agent: Agent) -> Agent:
    """With each discovered preference worded so that its weight is positive."""
    backward = [rule.prefers and rule.origin == "data" and not rule.fixed and rule.utility < 0 for rule in agent.rules]
    return agent.but(rules=tuple(r.reversed() if turn else r for r, turn in zip(agent.rules, backward, strict=True)))


def _accumulates(name: str, domain: Domain) -> bool:
    """Such memory mostly stands for time, so a rule about it fits these people and fails on others."""
    each = domain.quantities[name]
    starts = ("count(", "total(", *(("streak(",) if each.per_action else ("highest(", "lowest(")))
    return name not in (*domain.declared, "step_number") and each.numeric and (each.formula or "").startswith(starts)


def _needless(domain: Domain, decision: str, behavior: Behavior) -> Iterator[str]:
    """An outcome of two values is learned in several ways that come to the same. These begin all but the plainest."""
    chosen = behavior.choices[decision]
    for name, outcome in domain.outcomes.items():
        if domain.quantities.decision_of(name) != decision:
            continue
        if len(outcome.values) == 2:
            names = [f"{name}_{spell(value)}_lately" for value in outcome.values]
            leanings = (leaning_of(Preference(decision, each), domain, behavior) for each in names)
            liked = [leaning[chosen[chosen >= 0], np.flatnonzero(chosen >= 0)].sum() for leaning in leanings]
            yield f"more {names[int(np.argmin(liked))]}"
        elif (
            outcome.numeric and len(np.unique(values_of(f"last({quoted_name(name)})", 0, domain, behavior))) <= 3
        ):  # with empty
            yield f"more {name}_felt_worth"
            yield from (
                f"more {name}_{word}_lately" for word in ("good", "positive", "zero", "negative", *outcome.words)
            )


def for_action(decision: str, name: str) -> Rule:
    return Rule(action=Preference(decision, f"action == {quoted_word(name)}"), origin="data")


def _attributes(domain: Domain, decision: str) -> Iterator[Rule]:
    quantities, actions = domain.quantities, list(domain.decisions[decision])
    for name, each in quantities.items():
        if each.per_action and quantities.decision_of(name) == decision and not _accumulates(name, domain):
            texts = [name]
            if any(isinstance(value, str) for value in each.values):
                texts = [f"{quoted_name(name)} == {quoted_word(spell(value))}" for value in each.values]
            elif not each.boolean and (name in domain.attributes or name.endswith(("_mean", "_last_time"))):
                texts += [f"is_{end}({quoted_name(name)})" for end in ("most", "least")[: len(actions) - 1]]
            yield from (Rule(action=Preference(decision, text), origin="data") for text in texts)
    yield from (for_action(decision, name) for name in actions[:_MOST_ACTIONS])


def _conditions(domain: Domain, decision: str, behavior: Behavior, rows: np.ndarray) -> list[Condition]:
    """On variables and on the memory of steps. Of two that pick the same rows, the first stays."""
    quantities, found = domain.quantities, dict[bytes, Condition]()
    names = [name for name, each in quantities.items() if not each.per_action and not _accumulates(name, domain)]
    cuts = (
        c
        for name in names
        if quantities[name].numeric
        for c in round_cuts(name, values_of(name, 0, domain, behavior)[rows], _QUANTILES)
    )
    for condition in (*named_conditions(domain, names=names), *cuts):
        holds = satisfies(values_of(condition.variable, 0, domain, behavior)[rows], condition, domain)
        if 0.01 < holds.mean() < 0.99:
            found.setdefault(np.packbits(holds).tobytes(), condition)
    return list(found.values())

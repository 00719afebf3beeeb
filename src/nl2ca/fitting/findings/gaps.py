"""Where what people said and what they did come apart, and what to ask them next."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np

from nl2ca.agent.choosing.matching import satisfies
from nl2ca.agent.propositions import Action, Condition, Preference
from nl2ca.agent.results import Finding
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain
from nl2ca.fitting.checking.measures import Judge
from nl2ca.fitting.estimating.candidates import named_conditions
from nl2ca.fitting.findings.usage import Counts, Usage
from nl2ca.support.ids import id_key

# In standard errors. The bar is high because rows repeat each other, and many comparisons are made.
CLEAR, CLEAR_FOR_ONE_PERSON = 4.0, 2.5
_MOST_UNCOVERED, _MOST_MISSED, _RARE = 5, 3, 0.01


def find_gaps(usage: Usage, sampled: Usage, judge: Judge) -> list[Finding]:
    """`sampled` is of the same rules on no more rows than a search can afford."""
    searches = (
        _reversals(sampled),
        _conflicts(usage),
        _not_borne_out(usage),
        _own_words(usage),
        _uncovered(usage, judge),
    )
    return [finding for search in (*searches, islice(_missed(usage), _MOST_MISSED)) for finding in search]


def _stated(usage: Usage) -> list[tuple[int, Rule]]:
    return [(at, rule) for at, rule in enumerate(usage.rules) if rule.stated]


def _quote(rule: Rule, domain: Domain, person: str | None = None) -> str:
    """In a person's own words if they said it."""
    own = [
        source.text for source in rule.sources if person is None or id_key(source.participant or "") == id_key(person)
    ]
    return f"“{' '.join(own[0].split()) if own else rule.english(domain)}”"


def _shares(counts: Counts, row: int, at: int, rule: Rule) -> str:
    applied, share, otherwise = (part[row, at] for part in (counts.applied, counts.share, counts.otherwise))
    other = "by chance" if rule.prefers else "where it does not"
    return f"followed in {share:.0%} of the {applied:,} rows where it applies, against {otherwise:.0%} {other}"


def _outvoted(usage: Usage, counts: Counts, row: int, at: int) -> bool:
    """A proposal is not contradicted while its action may still be the usual one."""
    return usage.rules[at].verb != "then" or counts.share[row, at] < 1 / len(
        usage.agent.domain.decisions[usage.decision]
    )


def _disagree(one: Rule, other: Rule) -> bool:
    if isinstance(one.action, Preference) and isinstance(other.action, Preference):
        return one.action.attribute == other.action.attribute
    return one.forbids != other.forbids if one.action == other.action else one.verb == other.verb == "then"


def _conflicts(usage: Usage) -> Iterator[Finding]:
    domain, alike = usage.agent.fitted_domain, defaultdict(list)
    for _, rule in _stated(usage):
        alike[frozenset(rule.when), frozenset(rule.until)].append(rule)
    for one, other in (pair for rules in alike.values() for pair in combinations(rules, 2)):
        if _disagree(one, other):
            heard = dict.fromkeys(_quote(rule, domain) for rule in (one, other))  # one sentence may have given both
            ways = f"“{one.action.english(domain)}” and “{other.action.english(domain)}”"
            yield Finding(
                kind="conflict",
                text=f"Two rules disagree: “{one.english(domain)}” and “{other.english(domain)}”",
                question=f"We heard both {' and '.join(heard)} What decides between them?"
                if len(heard) > 1
                else f"We heard {_quote(one, domain)} What decides between {ways}?",
                rules=(one.id, other.id),
            )


def _not_borne_out(usage: Usage) -> Iterator[Finding]:
    domain, counts = usage.agent.fitted_domain, usage.overall
    for at, rule in _stated(usage):
        if not counts.applied[0, at]:
            text = f"“{rule.english(domain)}” applies to no recorded decision."
            question = f"We heard {_quote(rule, domain)} When did that last happen, and how could you tell?"
            yield Finding(kind="never matches", text=text, question=question, rules=(rule.id,))
        elif counts.effect[0, at] < -CLEAR and _outvoted(usage, counts, 0, at):
            text = f"“{rule.english(domain)}” is {_shares(counts, 0, at, rule)}."
            question = f"We heard {_quote(rule, domain)} The record leans the other way. When do you do otherwise?"
            yield Finding(kind="contradicted", text=text, question=question, rules=(rule.id,))


def _reversals(usage: Usage) -> Iterator[Finding]:
    """A rule that holds on one side of some other condition, and whose opposite holds on the other."""
    domain = usage.agent.fitted_domain
    strongest: dict[int, tuple[float, Condition, Counts]] = {}
    for condition in named_conditions(domain):
        counts = usage.counts(satisfies(usage.behavior.variables[condition.variable], condition, domain).astype(int), 2)
        outside, inside = counts.effect
        for at, rule in _stated(usage):
            other = all(c.variable != condition.variable for c in rule.conditions)
            if other and outside[at] > CLEAR and inside[at] < strongest.get(at, (-CLEAR,))[0]:
                strongest[at] = inside[at], condition, counts
    for at, (_, condition, counts) in sorted(strongest.items(), key=lambda found: -len(usage.rules[found[0]].sources)):
        rule, when = usage.rules[at], condition.english(domain)
        yield Finding(
            kind="reversed",
            text=f"“{rule.english(domain)}” is reversed when {when}: it is then {_shares(counts, 1, at, rule)}. "
            f"At other times it is {_shares(counts, 0, at, rule)}.",
            question=f"We heard {_quote(rule, domain)} What do you do when {when}, and why?",
            rules=(rule.id,),
        )


def _own_words(usage: Usage) -> Iterator[Finding]:
    domain, counts = usage.agent.fitted_domain, usage.by_person
    people, effect = (
        {id_key(name): (row, name) for row, name in enumerate(usage.behavior.participant_names)},
        counts.effect,
    )
    for at, rule in _stated(usage):
        speakers = {id_key(source.participant) for source in rule.sources if source.participant}
        for row, name in sorted(people[speaker] for speaker in speakers & people.keys()):
            if effect[row, at] < -CLEAR_FOR_ONE_PERSON and _outvoted(usage, counts, row, at):
                yield Finding(
                    kind="contradicted",
                    text=f"{name} said “{rule.english(domain)}” "
                    f"In their own rows it is {_shares(counts, row, at, rule)}.",
                    question=f"You said {_quote(rule, domain, name)} Your choices lean the other way. What changed?",
                    rules=(rule.id,),
                    participant=name,
                )


def _uncovered(usage: Usage, judge: Judge) -> Iterator[Finding]:
    stated = dict(_stated(usage))
    left = ~usage.patterns.any(
        [at in stated and bool(rule.conditions or rule.prefers) for at, rule in enumerate(usage.rules)]
    )
    left = left[judge.rows]
    sizes = np.bincount(judge.codes[left])
    for code in np.argsort(-sizes, kind="stable")[:_MOST_UNCOVERED]:
        if sizes[code] >= _RARE * len(judge.rows):
            members = left & (judge.codes == code)
            clauses, taken = judge.in_english(members), np.bincount(judge.chosen[members])
            situation = " and ".join(filter(None, (", ".join(clauses[:-1]), *clauses[-1:])))
            usual = Action(usage.decision, judge.actions[taken.argmax()]).english(usage.agent.domain)
            yield Finding(
                kind="uncovered",
                text=f"No stated rule for {usage.decision} covers {sizes[code]:,} rows"
                f"{f' in which {situation}' if situation else ''}. "
                f"People chose “{usual}” in {taken.max() / taken.sum():.0%} of them.",
                question=f"Suppose that {situation}. Would you choose “{usual}”, and why?"
                if situation
                else f"When do you choose “{usual}”, and why?",
            )


def _missed(usage: Usage) -> Iterator[Finding]:
    domain = usage.agent.fitted_domain
    for at, rule in enumerate(usage.rules):
        if rule.origin == "data" and usage.overall.effect[0, at] > CLEAR:
            when = " and ".join(condition.english(domain) for condition in rule.when)
            yield Finding(
                kind="missed",
                text=f"Nobody said “{rule.english(domain)}” It is {_shares(usage.overall, 0, at, rule)}.",
                question=f"What do you do when {when}, and why?"
                if when
                else f"Does this describe how you choose? {_quote(rule, domain)}",
                rules=(rule.id,),
            )

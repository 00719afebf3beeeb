"""What each person's own words favour in each of their rows.

Words give the actions attributes such as `said_rule`. A fit weighs those like any other, and that is how far words are
trusted: they set where a person's utilities start, before any of their choices is seen.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.matching import leaning_of, match
from nl2ca.agent.evidence import Document
from nl2ca.agent.likeness import expected_tendencies, texts_by_person
from nl2ca.agent.propositions import Preference, parse_preference
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.review import parse_rule
from nl2ca.domain import Domain
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.expressions.program import Instruction
from nl2ca.domain.quantities import SAID
from nl2ca.support.ids import id_key

FEWEST_SPEAKERS = 5  # with fewer, how far to trust words cannot be told apart from who spoke


@dataclass(frozen=True)
class Claim:
    rule: Rule
    confidence: float = 1.0
    doubtful: bool = False
    rank: int | None = None
    ignored: bool = False  # its attribute was said not to matter
    borrowed: bool = False  # from people who wrote alike. Its `confidence` is then a weight, of either sign


Claims = Mapping[str, Sequence[Claim]]  # by person


def claims_in(documents: Sequence[Document], domain: Domain) -> dict[str, list[Claim]]:
    found: dict[str, dict[tuple[str, bool], Claim]] = defaultdict(dict)
    for document in (document for document in documents if document.participant):
        for claim in sorted(_claims(document, domain), key=lambda claim: (not claim.doubtful, claim.confidence)):
            found[id_key(document.participant or "")][str(claim.rule), claim.ignored] = claim
    return {person: list(claims.values()) for person, claims in found.items()}


def _claims(document: Document, domain: Domain) -> Iterator[Claim]:
    for said in (said for said in document.statements if said.review != "reject"):
        confidence = 1.0 if said.review or said.confidence is None else said.confidence
        for form in said.reading if said.rules or said.withheld else ():
            with suppress(ValueError):  # the domain file may have changed since
                yield Claim(parse_rule(form, domain), confidence, said.withheld, said.rank)
        for name in (name for name in said.ignores if name in domain.quantities):
            with suppress(ValueError):
                preference = parse_preference(domain.quantities.decision_of(name), f"more {name}", domain)
                yield Claim(Rule(action=preference), confidence, said.withheld, ignored=True)


def scales_for(domain: Domain, behavior: Behavior) -> dict[str, float]:
    """How far actions usually differ in each attribute, so that preferences in different units can be added up.

    The sign is that of the people's usual liking for it.
    """
    quantities, scales = domain.quantities, {}
    for name, each in quantities.items():
        if each.per_action and not any(isinstance(value, str) for value in each.values):
            chosen = behavior.choices[decision := quantities.decision_of(name)]
            leaning = leaning_of(Preference(decision, name), domain, behavior)[:, chosen >= 0]
            if size := float(np.sqrt(np.square(leaning).mean())) if leaning.size else 0:
                liking = leaning[chosen[chosen >= 0], np.arange(leaning.shape[1])].mean()
                scales[name] = float(f"{size if liking >= 0 else -size:.4g}")
    return scales


def with_words(behavior: Behavior, claims: Claims, agent: Agent) -> Behavior:
    """The rows, with the attributes that their people's words give."""
    columns = {key: values for key, values in behavior.columns.items() if key.operation != "said"}
    for decision in agent.domain.decisions:
        for name, values in Voices(agent, decision, behavior, claims).attributes().items():
            if values.any():
                columns[_column(agent.domain, decision, name)] = values
    return replace(behavior, columns=columns)


def heeds_words(agent: Agent) -> bool:
    """Whether any rule rests on what a person said about themselves."""
    preferred = (rule.action.attribute for rule in agent.rules if isinstance(rule.action, Preference))
    return any(map(agent.domain.quantities.is_said, preferred))


def own_claims(agent: Agent, behavior: Behavior, more: Sequence[Document] = ()) -> Claims:
    """Of the table's people, from the agent's transcripts. A person's words in `more` take the place of those."""
    people = set(map(id_key, behavior.participant_names))
    old, new = ([d for d in each if id_key(d.participant or "") in people] for each in (agent.documents, more))
    replaced = {id_key(document.participant or "") for document in new}
    documents = [*(d for d in old if id_key(d.participant or "") not in replaced), *new]
    claims = claims_in(documents, agent.domain)
    expected = expected_tendencies(agent.tendencies, texts_by_person(agent.documents), texts_by_person(documents))
    for form in next(iter(expected.values()), ()):
        with suppress(ValueError):  # the domain file may have changed since
            rule = parse_rule(form, agent.domain)
            for person, weights in expected.items():
                claims.setdefault(person, []).append(Claim(rule, weights[form], borrowed=True))
    return claims


def with_own_words(behavior: Behavior, agent: Agent, more: Sequence[Document] = ()) -> Behavior:
    return with_words(behavior, own_claims(agent, behavior, more), agent) if heeds_words(agent) else behavior


def trusting_words(domain: Domain, behavior: Behavior) -> Iterator[Rule]:
    """A preference for each attribute that the words of enough people give."""
    for decision, chosen in behavior.choices.items():
        for name in SAID:
            if (values := behavior.columns.get(_column(domain, decision, name))) is not None:
                assert behavior.participants is not None
                if len(np.unique(behavior.participants[values.any(0) & (chosen >= 0)])) >= FEWEST_SPEAKERS:
                    yield Rule(
                        action=Preference(decision, domain.quantities.own_name(decision, name)), origin="fallback"
                    )


def _column(domain: Domain, decision: str, name: str) -> Instruction:
    return Instruction("said", (), (domain.quantities.own_name(decision, name), ()))


class Voices:
    """People's claims about one decision, held against their own rows."""

    def __init__(self, agent: Agent, decision: str, behavior: Behavior, claims: Claims) -> None:
        self._domain, self._behavior, self._scales = agent.fitted_domain, behavior, agent.scales
        self._actions, self._people = list(agent.domain.decisions[decision]), list[tuple[np.ndarray, list[Claim]]]()
        if behavior.participants is not None:
            order = np.argsort(behavior.participants, kind="stable")
            ends = np.cumsum(np.bincount(behavior.participants, minlength=len(behavior.participant_names)))
            for name, rows in zip(behavior.participant_names, np.split(order, ends[:-1]), strict=False):
                own = [claim for claim in claims.get(id_key(name), ()) if claim.rule.action.decision == decision]
                self._people += [(rows, own)] if own and len(rows) else []
        self._matches: dict[tuple, np.ndarray] = {}
        self._leaning = cache(lambda preference: leaning_of(preference, self._domain, behavior))

    def attributes(self) -> dict[str, np.ndarray]:
        """For each name in `SAID`, [action, row]."""
        found = {name: np.zeros((len(self._actions), len(self._behavior)), np.float32) for name in SAID if self._people}
        for rows, every in self._people:
            claims = [claim for claim in every if not claim.borrowed]
            found["said_alike"][:, rows] = sum(
                c.confidence * self._matching(c.rule, rows) * self._leaning(c.rule.action)[:, rows]
                for c in every
                if c.borrowed
            )
            sure = [claim for claim in claims if not claim.doubtful]
            votes, covered = self._votes(sure, rows)
            proposed = np.isin(
                self._actions, [c.rule.action.name for c in sure if c.rule.verb == "then" and c.rule.when]
            )
            preferences = [claim for claim in sure if claim.rule.prefers and not claim.ignored]
            first = min((claim.rank or 1 for claim in preferences), default=1)
            doubts = [claim for claim in claims if claim.doubtful and not claim.ignored]
            found["said_rule"][:, rows] = votes
            found["said_otherwise"][:, rows] = ~proposed[:, None] & ~covered & proposed.any()
            found["said_first"][:, rows] = self._pull([c for c in preferences if (c.rank or 1) == first], rows)
            found["said_also"][:, rows] = self._pull([c for c in preferences if (c.rank or 1) > first], rows)
            found["said_ignored"][:, rows] = self._pull([claim for claim in claims if claim.ignored], rows)
            found["said_doubtfully"][:, rows] = self._votes(doubts, rows)[0] + self._pull(doubts, rows)
        return found

    def favoured(self) -> np.ndarray:
        """For each row the action that the person's stated rules, or else their preferences, favour; or -1."""
        result = np.full(len(self._behavior), -1)
        for rows, claims in self._people:
            sure = [claim for claim in claims if not (claim.doubtful or claim.ignored or claim.borrowed)]
            by_rule, by_preference = (
                _clear_best(each) for each in (self._votes(sure, rows)[0], self._pull(sure, rows))
            )
            result[rows] = np.where(by_rule >= 0, by_rule, by_preference)
        return result

    def _matching(self, rule: Rule, rows: np.ndarray) -> np.ndarray:
        if (key := (rule.when, rule.until)) not in self._matches:
            self._matches[key] = match([rule], self._domain, self._behavior).any([True])
        return self._matches[key][rows]

    def _votes(self, claims: Sequence[Claim], rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """[action, row], and whether any rule applies. A rule with more conditions is an exception to the others."""
        claims = [claim for claim in claims if not claim.rule.prefers]
        votes, depth = np.zeros((2, len(self._actions), len(rows))), np.full(len(rows), -1)
        for claim in sorted(claims, key=lambda claim: -len(claim.rule.conditions)):
            rule, applies = claim.rule, self._matching(claim.rule, rows)
            if not rule.forbids:
                applies = applies & (depth <= len(rule.conditions))
                depth[applies] = len(rule.conditions)
            own = votes[int(rule.forbids), self._actions.index(rule.action.name)]
            np.maximum(own, claim.confidence * applies, out=own)
        return votes[0] - votes[1], votes.sum((0, 1)) > 0

    def _pull(self, claims: Sequence[Claim], rows: np.ndarray) -> np.ndarray:
        """[action, row]. Preferences share their weight, and one of a later rank gets less."""
        total, weights = np.zeros((len(self._actions), len(rows))), np.zeros(len(rows))
        depths: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(rows), int))
        for claim in sorted(claims, key=lambda claim: -len(claim.rule.conditions)):
            if isinstance(preference := claim.rule.action, Preference):
                depth = depths[preference.attribute]  # one with more conditions is an exception here too
                applies = self._matching(claim.rule, rows) & (depth <= len(claim.rule.conditions))
                depth[applies] = len(claim.rule.conditions)
                leaning = self._leaning(preference)[:, rows]
                scale = self._scales.get(preference.attribute)
                # Without a scale, all that counts is which action leads.
                size = np.abs(leaning).max(0) + 1e-12 if scale is None else scale if claim.ignored else abs(scale)
                weight = applies / (claim.rank or 1)
                total, weights = total + claim.confidence * weight * leaning / size, weights + weight**2
        return total / np.where(weights > 0, weights, 1) ** 0.5


def _clear_best(values: np.ndarray) -> np.ndarray:
    leading = values >= values.max(0) - 1e-9
    return np.where(leading.sum(0) == 1, leading.argmax(0), -1)

"""From a window's clauses and the meanings of their phrases to rules, each with the evidence for it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from nl2ca.agent.propositions import Action, Condition, Preference
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.formulas import Case
from nl2ca.language.extraction.options import Meaning
from nl2ca.language.reports.cases import listed, within, without
from nl2ca.language.reports.clauses import Clause
from nl2ca.language.reports.linker import Linked
from nl2ca.language.reports.phrases.meanings import Interpreter
from nl2ca.language.reports.phrases.twins import settled

Effect = Action | Preference
Used = tuple[tuple[Span, Meaning | None], ...]

_WORTH_ASKING = 0.05  # the chance of a clause, below which its phrases are not looked up
_WORTH_KEEPING = 0.15  # the chance of a meaning
_NEARBY = 80  # characters on either side of a clause, within which an overlooked condition may be its own


@dataclass(frozen=True)
class FoundRule:
    """Rules that stand or fall together."""

    action: Span
    rules: tuple[Rule, ...]
    phrases: Used
    chance: float  # the model's own, before calibration
    lacking: bool = False  # a condition that the domain lacks was left out
    inferred: bool = False  # it is the other side of an exception
    framed: bool = False  # its action was left unsaid, as the yes to the task's question
    runner_up: bool = False  # one of its phrases has a likelier meaning
    linking: float = 1.0  # the part of `chance` that is for its phrases and their links, whatever they mean
    rest: bool = False
    rank: int | None = None
    ignores: str | None = None


@dataclass(frozen=True)
class _Situations:
    cases: list[Case]
    phrases: Used = ()
    chance: float = 1.0
    lacking: bool = False
    runner_up: bool = False

    @property
    def said(self) -> tuple[object, ...]:
        return tuple(meaning or span for span, meaning in self.phrases)

    def narrowed(self, cases: list[Case], by: "_Situations") -> "_Situations":
        phrases, lacking = self.phrases + by.phrases, self.lacking or by.lacking
        return _Situations(cases, phrases, self.chance * by.chance, lacking, self.runner_up)


class Finder:
    def __init__(self, text: str, linked: Linked, interpreter: Interpreter) -> None:
        self._text, self._linked, self._domain, self._lexicon = text, linked, interpreter.domain, interpreter.lexicon
        self._meanings = cache(lambda span: interpreter.meanings(text, span))

    def findings(self, start: int) -> list[FoundRule]:
        """Those whose action is named from the character `start` on."""
        spans = self._linked.spans
        found: list[FoundRule] = []
        own = [c for c in self._linked.clauses if spans[c.action].start >= start and self._chance(c) >= _WORTH_ASKING]
        for in_turn, group in groupby(own, lambda clause: clause.stance == "cycle"):
            clauses = list(group)
            found += self._cycles(clauses) if in_turn else [each for clause in clauses for each in self._plain(clause)]
        return self._ranked([each for each in found if each.rules or each.ignores])

    def _chance(self, clause: Clause) -> float:
        linked = self._linked
        places = [linked.spans[i].start for case in (*clause.when, *clause.unless, (clause.action,)) for i in case]
        near = [p for place, p in linked.missed if min(places) - _NEARBY <= place <= max(places) + _NEARBY]
        return (
            linked.presence[clause.action] * linked.certainty[linked.clauses.index(clause)] * (1 - max(near, default=0))
        )

    def _effects(self, clause: Clause) -> list[tuple[Effect, float]]:
        meanings = self._meanings(self._linked.spans[clause.action])
        return [(m, p) for m, p in meanings if p >= _WORTH_KEEPING and not isinstance(m, Condition)]

    def _plain(self, clause: Clause) -> Iterator[FoundRule]:
        span, effects = self._linked.spans[clause.action], self._effects(clause)
        if clause.stance == "ignore":
            name = next((e.attribute for e, _ in effects if isinstance(e, Preference)), None)
            if name in self._domain.attributes:
                sure = sum(p for e, p in effects if isinstance(e, Preference) and e.attribute == name)
                yield FoundRule(span, (), (), sure * self._chance(clause), ignores=name)
            return
        for effect, sure in effects:
            for where in self._situations(clause, effect):
                yield self._finding(clause, effect, sure, where)
            if clause.unless and clause.stance == "do" and (other := self._opposite(effect)):
                for when in self._alternatives(clause.when):
                    exceptions = self._any(clause.unless)
                    where = when.narrowed(within(when.cases, exceptions.cases, self._domain), exceptions)
                    yield replace(self._finding(clause, other, sure, where), inferred=True)

    def _finding(self, clause: Clause, effect: Effect, sure: float, where: _Situations) -> FoundRule:
        span, forbids = self._linked.spans[clause.action], clause.stance == "never"
        if forbids and isinstance(effect, Preference):
            # "I avoided the noisy ones" already means less noise, but "I never stayed" turns a habit round.
            attribute = self._domain.attributes.get(effect.attribute)
            effect, forbids = (
                effect if attribute and attribute.numeric else replace(effect, more=not effect.more),
                False,
            )
        rules = tuple(Rule(when=case, action=effect, forbids=forbids) for case in where.cases)
        chance = sure * where.chance * self._chance(clause)
        phrases, second = (*where.phrases, (span, effect)), where.runner_up or sure < self._effects(clause)[0][1]
        finding = FoundRule(span, rules, phrases, chance, where.lacking, runner_up=second, rest=clause.rest)
        return replace(finding, linking=self._chance(clause))

    def _opposite(self, effect: Effect) -> Effect | None:
        if isinstance(effect, Preference):
            stays = effect.attribute == self._domain.quantities.own_name(effect.decision, "chosen_last")
            return replace(effect, more=not effect.more) if stays else None
        others = [name for name in self._domain.decisions[effect.decision] if name != effect.name]
        return Action(effect.decision, others[0]) if len(others) == 1 else None

    def _situations(self, clause: Clause, effect: Effect) -> Iterator[_Situations]:
        excluded = [self._any(clause.unless)] if clause.unless else []
        excluded += self._taken(clause, effect) if clause.rest else []
        for where in self._alternatives(clause.when):
            for part in excluded:
                where = where.narrowed(without(where.cases, part.cases, self._domain), part)
            yield where

    def _taken(self, clause: Clause, effect: Effect) -> list[_Situations]:
        """What "all the rest" leaves out: the cases of other actions before it, or after it if it comes first."""
        rivals = [
            other
            for other in self._linked.clauses
            if other.when and other.stance == "do" and self._linked.presence[other.action] > 0.5 and other != clause
            and all(e != effect and e.decision == effect.decision for e, _ in self._effects(other)[:1])
        ]  # fmt: skip
        taken = []
        for other in [other for other in rivals if other.action < clause.action] or rivals:
            when, unless = self._any(other.when), self._any(other.unless)
            where = when.narrowed(without(when.cases, unless.cases, self._domain), unless)
            taken.append(replace(where, chance=where.chance * self._chance(other)))
        return taken or [_Situations([], lacking=True)]

    def _any(self, cases: Sequence[tuple[int, ...]]) -> _Situations:
        """All the cases at once, each in its likeliest reading."""
        found = _Situations([])
        for case in cases:
            best = next(self._readings(case))
            found = found.narrowed(found.cases + [each for each in best.cases if each], best)
        return found

    def _alternatives(self, cases: Sequence[tuple[int, ...]]) -> list[_Situations]:
        return [reading for case in cases or [()] for reading in self._readings(case)]

    def _readings(self, case: tuple[int, ...]) -> Iterator[_Situations]:
        """Each phrase in its best meaning, and then with one in its next best."""
        text, linked = self._text, self._linked
        options = [
            self._conditions(span, linked.presence[i])
            for i in case
            for span in self._lexicon.parts(text, linked.spans[i])
            if not self._lexicon.names_the_thing(text[span.start : span.end])
        ]
        best = [each[0] for each in options]
        others = [[*best[:i], other, *best[i + 1 :]] for i, each in enumerate(options) for other in each[1:2]]
        for chosen in (best, *others):
            used = tuple(pair for phrase in chosen for pair in phrase.phrases)
            cases = listed([[m for _, m in each.phrases if isinstance(m, Condition)] for each in chosen], self._domain)
            # A condition that is said twice, as in "sharp, with angles", is as sure as its surest wording.
            surest = {each.said: each.chance for each in sorted(chosen, key=lambda each: each.chance)}
            chance, lacking = math.prod(surest.values()), any(each.lacking for each in chosen)
            yield _Situations(cases, used, chance, lacking, runner_up=chosen is not best)

    def _conditions(self, span: Span, present: float) -> list[_Situations]:
        meanings = self._meanings(span)
        none = max(1 - sum(p for _, p in meanings), 0)
        found = [
            _Situations([], tuple((span, meaning) for meaning in meant), p * present)
            for meant, p in settled(meanings, self._text, span, self._lexicon)
            if p >= _WORTH_KEEPING
        ]
        if none > 0.5 or not found:
            # A phrase that is hardly there, and means nothing, was no condition.
            found.insert(0, _Situations([], ((span, None),), none * max(present, 1 - present), present > 0.5))
        return found

    def _cycles(self, clauses: Sequence[Clause]) -> Iterator[FoundRule]:
        """Actions named in turn. A cycle ends where one of them comes again."""
        turn: dict[Action, tuple[Clause, float]] = {}
        for clause in clauses:
            for effect, sure in self._effects(clause)[:1]:
                if effect in turn:
                    yield from self._cycle(turn)
                    turn = {}
                if isinstance(effect, Action) and all(effect.decision == other.decision for other in turn):
                    turn[effect] = clause, sure
        yield from self._cycle(turn)

    def _cycle(self, turn: dict[Action, tuple[Clause, float]]) -> Iterator[FoundRule]:
        if len(turn) < 2:
            return
        actions, (last, _) = list(turn), list(turn.values())[-1]
        before = self._domain.quantities.own_name(actions[0].decision, "last_choice")
        if before not in self._domain.quantities.memory:
            return
        where = next(self._situations(last, actions[-1]))
        rules = tuple(
            Rule(when=(*case, Condition(before, "==", actions[i - 1].name)), action=action)
            for i, action in enumerate(actions)
            for case in where.cases
        )
        used = tuple((self._linked.spans[clause.action], action) for action, (clause, _) in turn.items())
        chance = where.chance * min(sure * self._chance(clause) for clause, sure in turn.values())
        partial = len(actions) == 2 < len(self._domain.decisions[actions[0].decision])  # one may have been overlooked
        yield FoundRule(used[-1][0], rules, where.phrases + used, chance / (1 + partial), where.lacking)

    def _ranked(self, findings: list[FoundRule]) -> list[FoundRule]:
        """Attributes that matter equally share a rank. A habit has no rivals, and so is first."""
        index = {span: i for i, span in enumerate(self._linked.spans)}
        weighed = {index[each.action] for each in findings if self.weighs(each) and each.chance > 0.3}
        below = {i: sum((j, i) in self._linked.above for j in weighed) for i in index.values()}
        levels = {below[i] for i in weighed}
        return [
            replace(each, rank=1 + self.weighs(each) * sum(level < below[index[each.action]] for level in levels))
            if each.rules and each.rules[0].prefers
            else each
            for each in findings
        ]

    def weighs(self, finding: FoundRule) -> bool:
        return any(weighs_attribute(rule, self._domain) for rule in finding.rules)


def weighs_attribute(rule: Rule, domain: Domain) -> bool:
    """Whether it is a preference for an attribute that a table holds, and so is one of several that compete."""
    attribute = domain.attributes.get(rule.action.attribute) if isinstance(rule.action, Preference) else None
    return bool(attribute and not attribute.formula)

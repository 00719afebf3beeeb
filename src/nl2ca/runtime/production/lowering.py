"""The one place where an agent becomes ACT-R productions.

A task puts a situation in the imaginal buffer. Then, in the order of their utilities, `perceive` fires, each matching
`never` rule lowers its action's offset, and one rule for each decision wins conflict resolution. Preferences and
strategies are offsets on utilities too, and come with the situation.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from nl2ca.actr.compiler.program import MOST_PRODUCTIONS
from nl2ca.actr.model import Bind, Chunk, ChunkType, Expression, Match, Model, Modify, Production, SlotTest, Value
from nl2ca.actr.parameters import Parameters
from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Action
from nl2ca.agent.rules import SIGMA, Rule
from nl2ca.errors import InputError
from nl2ca.runtime.production.names import NO, SITUATION, START, UNDECIDED, UNKNOWN, YES, Names
from nl2ca.runtime.production.perception import Perception
from nl2ca.runtime.production.situation import LONGEST_PULL, Field, Situation

PRECEDENCE = 1000  # a lead in utility that noise never overturns
PERCEIVE = "perceive"
LONGEST_STEP = 100_000  # seconds: a step ends long before, when nothing is left to fire


@dataclass(frozen=True)
class Lowered:
    """The model, and what its slots and productions stand for."""

    model: Model
    perception: Perception
    decisions: dict[str, Field]
    rules: dict[str, Rule]  # by production: the rule that acts when it fires
    actions: dict[str, Action]  # by production: what it chooses
    objections: dict[str, tuple[str, float | str]]  # by production: the offset that it lowers, by a number or a slot's

    @property
    def situation(self) -> Situation:
        return self.perception.situation


def lower(agent: Agent, most_productions: int = MOST_PRODUCTIONS, live: bool = True, pace: int = 1) -> Lowered:
    """Without `live`, the situations will come from a table, which has its derived variables already."""
    if len(agent.rules) >= most_productions:
        raise InputError(f"agent {agent.domain.name}", f"it passes the limit of {most_productions:,} productions")
    return _Lowering(agent, live, pace).result()


class _Lowering:
    def __init__(self, agent: Agent, live: bool, pace: int) -> None:
        self.agent, self.slots, self.names = agent, Names(), Names()
        self.decisions = {
            name: Field.of(name, "decision", actions, self.slots) for name, actions in agent.domain.decisions.items()
        }
        self.situation = Situation(agent, self.slots, live, pace)
        self.domain, self.perception = self.situation.domain, Perception(self.situation, self.slots)
        self.productions: list[Production] = []
        self.rules: dict[str, Rule] = {}
        self.actions: dict[str, Action] = {}
        self.objections: dict[str, tuple[str, float | str]] = {}
        self.fresh: dict[str, Value] = {field.slot: UNDECIDED for field in self.decisions.values()}  # at each step
        self.offsets: dict[object, list[str]] = {}  # by action: the goal's slots that add to its utilities
        self.lowered: dict[object, str] = {}  # by action: the one of them that `never` rules lower
        self.worst: Counter[object] = Counter()  # by action: the most that they can lower it

    def result(self) -> Lowered:
        self.names.new(PERCEIVE, "production")
        for decision in self.decisions:
            for action, field in self.situation.pulls(decision).items():
                self.offsets[action] = [self.perception.copied(field)]
        for rule in sorted((rule for rule in self.agent.rules if not rule.prefers), key=lambda rule: not rule.forbids):
            if rule.until:
                tests = [SlotTest(self.perception.copied(self.situation.going_on(rule)), "==", YES)]
            else:
                tests = self.perception.tests(rule.when)
            name = self.forbid(rule, tests) if rule.forbids else self.choose(rule, rule.id, tests, self.about(rule))
            self.rules[name] = rule
        self.guess()
        return Lowered(self.model(), self.perception, self.decisions, self.rules, self.actions, self.objections)

    def model(self) -> Model:
        start = dict.fromkeys([*self.fresh, *self.perception.changes()], UNKNOWN)
        situation = {field.slot: UNKNOWN for field in self.situation.fields}
        return Model(
            Names().new(self.domain.name, "agent"),
            parameters=Parameters(esc=True, gumbel=SIGMA, ignore_buffers=("goal", "imaginal")),
            chunk_types=[ChunkType("situation", list(situation)), ChunkType("deciding", list(start))],
            chunks=[Chunk(SITUATION, situation, isa="situation"), Chunk(START, start, isa="deciding")],
            productions=[self.perceive(), *self.productions],
            buffers={"goal": START, "imaginal": SITUATION},
        )

    def perceive(self) -> Production:
        perception, preferences = self.perception, (rule for rule in self.agent.rules if rule.prefers)
        about = (f"A pull, with the weight {rule.utility:g}: {self.about(rule)}" for rule in preferences)
        return Production(
            PERCEIVE,
            [Match("imaginal", perception.given()), Match("goal")],
            [*perception.judgments(), Modify("goal", perception.changes(), self.fresh)],
            utility=3 * PRECEDENCE,
            fixed_utility=True,
            documentation="\n".join(["Take in the situation as words, and open each decision.", *about]),
        )

    def forbid(self, rule: Rule, tests: list[SlotTest]) -> str:
        action, strengths = rule.action, [_strength(utility) for utility in self.agent.by_strategy(rule)]
        if action not in self.lowered:
            self.lowered[action] = self.slots.new(f"{action.decision} {action.name} offset", "offset")
            self.offsets.setdefault(action, []).append(self.lowered[action])
        offset, objects = self.lowered[action], self.slots.new(f"{rule.id} objects", "rule")
        self.fresh |= {offset: 0, objects: NO}
        self.worst[action] += int(max(strengths)) + 1
        by: float | str = strengths[0]
        amount: Expression = by
        if len(set(strengths)) > 1:
            by = self.perception.copied(self.situation.by_strategy(rule, "strength", strengths))
            tests = [*tests, SlotTest(by, "==", "=strength")]
            amount = ("if", ("numberp", "=strength"), "=strength", _strength(rule.utility))
        name = self.names.new(f"{rule.id} never {self.decisions[action.decision].symbols[action.name]}", "production")
        self.productions.append(
            Production(
                name,
                [Match("goal", *tests, (objects, NO), (offset, "=before"))],
                [Bind("=after", ("-", "=before", amount)), Modify("goal", {objects: YES, offset: "=after"})],
                utility=PRECEDENCE,
                fixed_utility=True,
                documentation=f"{self.about(rule)}\nIt multiplies the odds of that action by {rule.factor:.3g}.",
            )
        )
        self.objections[name] = offset, by
        return name

    def guess(self) -> None:
        """A guess must lose to any proposal, however far that has been lowered."""
        lowest = min((min(self.agent.by_strategy(self.rules[name])) for name in self.actions), default=0)
        pulled = LONGEST_PULL if any(rule.prefers for rule in self.agent.rules) else 0
        utility = round(min(0, lowest) - max(self.worst.values(), default=0) - pulled) - PRECEDENCE
        for decision, actions in self.domain.decisions.items():
            if all(rule.conditions or rule.forbids or rule.prefers for rule in self.agent.rules_for(decision)):
                for action in actions:
                    rule = Rule(action=Action(decision, action), utility=utility, fixed=True)
                    self.choose(rule, "guess", [], f"When no rule proposes anything, guess: {rule.action}.")

    def choose(self, rule: Rule, label: str, tests: list[SlotTest], about: str) -> str:
        field, offsets = self.decisions[rule.action.decision], self.offsets.get(rule.action, [])
        if any(shifts := [utility - rule.utility for utility in self.agent.by_strategy(rule)]):
            offsets = [*offsets, self.perception.copied(self.situation.by_strategy(rule, "shift", shifts))]
        symbol = field.symbols[rule.action.name]
        name = self.names.new(f"{label} {symbol}", "production")
        self.productions.append(
            Production(
                name,
                [Match("goal", (field.slot, UNDECIDED), *tests)],
                [Modify("goal", {field.slot: symbol})],
                utility=rule.utility,
                fixed_utility=rule.fixed,
                offsets=offsets,
                documentation=about,
            )
        )
        self.actions[name] = Action(rule.action.decision, rule.action.name)
        return name

    def about(self, rule: Rule) -> str:
        """A line of plain English, and a line for each quotation."""
        lines = [rule.english(self.domain)]
        for source in rule.sources:
            who = ", ".join(dict.fromkeys(filter(None, (source.speaker, source.participant, source.file))))
            lines.append(f"“{source.text}” ({who})")
        return "\n".join(" ".join(line.split()) for line in lines)


def _strength(utility: float) -> float:
    """The loss of utility that multiplies odds by a `never` rule's factor."""
    return SIGMA * float(np.logaddexp(0, utility / SIGMA))

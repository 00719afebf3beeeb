"""The one place where an agent becomes ACT-R productions.

A task puts a situation in the imaginal buffer. Then, in the order of their utilities, `perceive` fires, `until` rules
start or end, matching `never` rules are noted, and one rule for each decision wins conflict resolution.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from nl2ca.actr.compiler.program import MOST_PRODUCTIONS
from nl2ca.actr.model import Chunk, ChunkType, Match, Model, Modify, Production, SlotTest
from nl2ca.actr.parameters import Parameters
from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Action
from nl2ca.agent.rules import SIGMA, Rule
from nl2ca.errors import InputError
from nl2ca.runtime.production.names import NO, SITUATION, START, UNDECIDED, UNKNOWN, YES, Names
from nl2ca.runtime.production.objections import joint_objections
from nl2ca.runtime.production.perception import Field, Perception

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
    memory: tuple[str, ...]  # the goal's slots that matter at the next step


def lower(agent: Agent, most_productions: int = MOST_PRODUCTIONS) -> Lowered:
    return _Lowering(agent, most_productions).result()


class _Lowering:
    def __init__(self, agent: Agent, most: int) -> None:
        self.agent, self.domain, self.most = agent, agent.fitted_domain, most
        self.room = most - 1 - sum(rule.forbids + 2 * bool(rule.until) for rule in agent.rules)  # for those that choose
        self.slots, self.names = Names(), Names()
        self.decisions = {
            name: Field.of(name, "decision", actions, self.slots) for name, actions in self.domain.decisions.items()
        }
        self.perception = Perception(agent, self.slots)
        self.productions: list[Production] = []
        self.rules: dict[str, Rule] = {}
        self.actions: dict[str, Action] = {}
        self.lasting: list[str] = []  # slots that say whether an `until` rule is going on
        self.fresh = {field.slot: UNDECIDED for field in self.decisions.values()}  # how each step starts
        self.nevers: dict[Action, list[tuple[Rule, str]]] = {}  # each with the slot that says whether it matched

    def result(self) -> Lowered:
        self.names.new(PERCEIVE, "production")
        # Counting is much quicker than making, so an agent past the limit is refused first.
        sets = {rule.id: self.objections(rule) for rule in self.agent.rules if not rule.forbids}
        for rule in sorted(self.agent.rules, key=lambda rule: not rule.forbids):
            tests = self.while_going_on(rule) if rule.until else self.perception.tests(rule.when)
            if rule.forbids:
                self.forbid(rule, tests)
            else:
                self.rules |= dict.fromkeys(self.choose(rule, rule.id, tests, sets[rule.id], self.about(rule)), rule)
        self.guess()
        memory = (*self.perception.remembered(), *self.lasting)
        return Lowered(self.model(), self.perception, self.decisions, self.rules, self.actions, memory)

    def model(self) -> Model:
        start = dict.fromkeys([*self.fresh, *self.perception.changes()], UNKNOWN) | dict.fromkeys(self.lasting, NO)
        situation = {field.slot: UNKNOWN for field in self.perception.fields.values()}
        return Model(
            Names().new(self.domain.name, "agent"),
            parameters=Parameters(esc=True, gumbel=SIGMA, ignore_buffers=("goal", "imaginal")),
            chunk_types=[ChunkType("situation", list(situation)), ChunkType("deciding", list(start))],
            chunks=[Chunk(SITUATION, situation, isa="situation"), Chunk(START, start, isa="deciding")],
            productions=[self.perceive(), *self.productions],
            buffers={"goal": START, "imaginal": SITUATION},
        )

    def perceive(self) -> Production:
        perception = self.perception
        return Production(
            PERCEIVE,
            [Match("imaginal", perception.given()), Match("goal", perception.remembered())],
            [*perception.judgments(), Modify("goal", perception.changes(), self.fresh)],
            utility=3 * PRECEDENCE,
            fixed_utility=True,
            documentation="Take in the situation as words, remember what rules look back at, and open each decision.",
        )

    def while_going_on(self, rule: Rule) -> list[SlotTest]:
        """Adds the productions that start and end an `until` rule. Once ended, it cannot start again in that step."""
        going_on, ended = (self.slots.new(f"{rule.id} {state}", "rule") for state in ("going on", "ended"))
        self.lasting.append(going_on)
        self.fresh[ended] = NO
        starting = [*self.perception.tests(rule.when), (going_on, NO), (ended, NO)]
        ending = [*self.perception.tests(rule.until), (going_on, YES)]
        english, utility = rule.english(self.domain), 2 * PRECEDENCE
        self.add(f"start {rule.id}", starting, {going_on: YES}, utility, f"Start: {english}")
        self.add(f"end {rule.id}", ending, {going_on: NO, ended: YES}, utility, f"End: {english}")
        return [SlotTest(going_on, "==", YES)]

    def forbid(self, rule: Rule, tests: list[SlotTest]) -> None:
        objects = self.slots.new(f"{rule.id} objects", "rule")
        self.fresh[objects] = NO
        self.nevers.setdefault(rule.action, []).append((rule, objects))
        about = f"{self.about(rule)}\nIt multiplies the odds of that action by {rule.factor:.3g}."
        name = f"{rule.id} never {self.decisions[rule.action.decision].symbols[rule.action.name]}"
        self.rules[self.add(name, [*tests, (objects, NO)], {objects: YES}, PRECEDENCE, about)] = rule

    def guess(self) -> None:
        lowest = min((p.utility or 0 for p in self.productions if p.name in self.actions), default=0)
        for decision, actions in self.domain.decisions.items():
            if all(rule.conditions or rule.forbids for rule in self.agent.rules_for(decision)):
                for action in actions:
                    rule = Rule(action=Action(decision, action), utility=min(0, round(lowest)) - PRECEDENCE, fixed=True)
                    about = f"When no rule proposes anything, guess: {rule.action}."
                    self.choose(rule, "guess", [], self.objections(rule), about)

    def choose(self, rule: Rule, label: str, tests: list[SlotTest], sets: list[int], about: str) -> list[str]:
        """A utility cannot depend on the situation, so there is a production for each set of objections."""
        field, nevers = self.decisions[rule.action.decision], self.nevers.get(rule.action, [])
        symbol, names = field.symbols[rule.action.name], list[str]()
        varying = [(bit, slot) for bit, (_, slot) in enumerate(nevers) if len({s >> bit & 1 for s in sets}) > 1]
        for matching in sets:
            against = [never for bit, (never, _) in enumerate(nevers) if matching >> bit & 1]
            flags = [(slot, YES if matching >> bit & 1 else NO) for bit, slot in varying]
            ids, loss = [never.id for never in against], sum(map(_strength, against))
            lowered = f"Against {', '.join(ids)}, the utility is lower by {loss:.3f}."
            name = self.add(
                " ".join([label, symbol, *["despite"] * bool(ids), *ids]),
                [(field.slot, UNDECIDED), *tests, *flags],
                {field.slot: symbol},
                rule.utility - loss,
                "\n".join([about.partition("\n")[0] if names else about, *[lowered] * bool(ids)]),
            )
            self.productions[-1] = replace(self.productions[-1], fixed_utility=rule.fixed)
            self.actions[name] = rule.action
            names.append(name)
        return names

    def objections(self, rule: Rule) -> list[int]:
        """The sets of `never` rules that can match with it. Each will be a production."""
        nevers = [never for never in self.agent.rules if never.forbids and never.action == rule.action]
        sets = joint_objections(rule, nevers, self.domain, self.room)
        self.room -= len(sets)
        if self.room < 0:
            cause = f"with {len(nevers)} `never` rules here, it passes the limit of {self.most:,} productions"
            advice = "each that can match beside the others doubles them, so remove some (`predict` has no such limit)"
            raise InputError(f"agent {self.domain.name}", f"{cause}; {advice}", f"action {rule.action}")
        return sets

    def add(self, name: str, tests: Iterable[tuple], changes: Mapping[str, str], utility: float, about: str) -> str:
        name = self.names.new(name, "production")
        when, then = [Match("goal", *tests)], [Modify("goal", changes)]
        self.productions.append(Production(name, when, then, utility=utility, fixed_utility=True, documentation=about))
        return name

    def about(self, rule: Rule) -> str:
        """A line of plain English, and a line for each quotation."""
        lines = [rule.english(self.domain)]
        for source in rule.sources:
            who = ", ".join(dict.fromkeys(filter(None, (source.speaker, source.participant, source.file))))
            lines.append(f"“{source.text}” ({who})")
        return "\n".join(" ".join(line.split()) for line in lines)


def _strength(never: Rule) -> float:
    """The loss of utility that multiplies odds by the rule's factor."""
    return SIGMA * float(np.logaddexp(0, never.utility / SIGMA))

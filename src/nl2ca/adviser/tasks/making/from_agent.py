"""One decision of a built agent as a task. Each trial is the first step of an episode."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from nl2ca.actr.lisp.writer import model_text
from nl2ca.actr.model import Bind, Match, Production
from nl2ca.adviser.tasks.simulator import Setup
from nl2ca.adviser.tasks.task import MOST_CHOICES, Input, Task, three_digits
from nl2ca.agent.agent import Agent
from nl2ca.agent.people import NEW_PERSON
from nl2ca.agent.rules import Rule
from nl2ca.domain import Meaning, spell
from nl2ca.errors import InputError, suggest
from nl2ca.runtime.production.lowering import PERCEIVE, Lowered, lower
from nl2ca.runtime.production.perception import Perception


def agent_setup(agent: Agent, decision: str | None, source: str) -> Setup:
    decisions = agent.domain.decisions
    decision = next(iter(decisions)) if decision is None else decision
    if decision not in decisions:
        raise InputError(source, f"there is no decision {decision!r}; {suggest(decision, decisions)}")
    domain = agent.domain.but(decisions={decision: decisions[decision]})
    lowered = lower(agent.but(rules=tuple(_at_first_step(agent, decision)), domain=domain), live=False)
    choices = {
        name: productions
        for name in decisions[decision]
        if (productions := tuple(p for p, action in lowered.actions.items() if action.name == name))
    }
    if not 2 <= len(choices) <= MOST_CHOICES or not lowered.perception.percepts:
        cause = f"a task needs a rule with a condition, and from 2 to {MOST_CHOICES} actions that rules propose"
        raise InputError(source, cause, f"decision {decision}")
    used = {condition.variable for rule in agent.rules_for(decision) for condition in rule.conditions}
    inputs = {name: _input(name, lowered.perception) for name in domain.variables if name in used}
    # Advice quotes each production's documentation, and perceiving is no reason for a choice.
    quiet = [
        replace(_drawing(p, lowered), documentation="") if p.name == PERCEIVE else p for p in lowered.model.productions
    ]
    task = Task(name=domain.name, question=f"What is the {decision} decision?", inputs=inputs, choices=choices)
    return Setup(task=task, model=model_text(replace(lowered.model, productions=quiet)), source=source)


def _at_first_step(agent: Agent, decision: str) -> Iterator[Rule]:
    """There an `until` rule matches if it starts, and one of the conditions that would end it is not met."""
    for rule in agent.rules_for(decision):
        if rule.prefers:  # it rests on a person's words, and these people have said nothing
            continue
        if not rule.until or any(end.lag for end in rule.until):  # nothing is known of an earlier step
            yield rule.but(until=())
            continue
        for at, end in enumerate(rule.until):
            yield rule.but(when=(*rule.when, *rule.until[:at], end.negated(agent.domain)), until=())


def _drawing(perceive: Production, lowered: Lowered) -> Production:
    """With a new person's strategy drawn in each trial, and the slots that rest on it worked out here."""
    (program, places), seen, binds = lowered.situation.program(), lowered.perception.given(), list[Bind]()
    for slot, place in places.items():
        operation, operands, numbers = program[place]
        if operation == "lookup" and (source := program[operands[0]]).operation == "strategy":
            shares = lowered.situation.agent.variety[source.detail[0]].transitions()[NEW_PERSON, 0]
            value = numbers[-1]
            for limit, number in reversed(list(zip(np.cumsum(shares).tolist(), numbers[:-1], strict=False))):
                value = ("if", ("<", "=person", limit), number, value)
            binds.append(Bind(seen.pop(slot), value))
    drawn = [Bind("=person", ("act-r-random", 1.0)), *binds] if binds else []
    return replace(perceive, when=[Match("imaginal", seen), *perceive.when[1:]], then=[*drawn, *perceive.then])


def _input(name: str, perception: Perception) -> Input:
    variable, field = perception.domain.variables[name], perception.situation.variables[name]
    slot = f"imaginal.{field.slot}"
    if variable.values:
        return Input(slot=slot, means=variable.means, values={spell(v): held for v, held in field.symbols.items()})
    limits = [limit for percept in perception.percepts if percept.field is field for _, limit in percept.bounds] or [
        0.0
    ]
    limits += [limit for meaning in variable.words.values() for _, limit in meaning.bounds]
    margin = 1.5 * (max(max(limits) - min(limits), *map(abs, limits)) or 1)
    low, high = (0 if min(limits) > 0 else min(limits) - margin), max(limits) + margin
    decimals = three_digits(low, high)
    return Input(
        slot=slot,
        means=variable.means,
        unit=variable.unit,
        range=(round(low, decimals), round(high, decimals)),
        decimals=decimals,
        words={word: round(_typical(meaning, low, high), decimals) for word, meaning in variable.words.items()},
    )


def _typical(meaning: Meaning, low: float, high: float) -> float:
    """The middle of the part of the range that the word covers."""
    for operator, limit in meaning.bounds:
        low, high = (low, limit) if operator in ("<", "<=") else (limit, high)
    return (low + high) / 2

"""One decision of a built agent as a task. Each trial is the first step of an episode."""

from dataclasses import replace

from nl2ca.actr.lisp.writer import model_text
from nl2ca.adviser.tasks.simulator import Setup
from nl2ca.adviser.tasks.task import MOST_CHOICES, Input, Task, three_digits
from nl2ca.agent.agent import Agent
from nl2ca.domain import Meaning, spell
from nl2ca.errors import InputError, suggest
from nl2ca.runtime.production.lowering import PERCEIVE, lower
from nl2ca.runtime.production.perception import Perception


def agent_setup(agent: Agent, decision: str | None, source: str) -> Setup:
    decisions = agent.domain.decisions
    decision = next(iter(decisions)) if decision is None else decision
    if decision not in decisions:
        raise InputError(source, f"there is no decision {decision!r}; {suggest(decision, decisions)}")
    domain = agent.domain.but(decisions={decision: decisions[decision]})
    lowered = lower(agent.but(rules=tuple(agent.rules_for(decision)), domain=domain))
    choices = {
        name: productions
        for name in decisions[decision]
        if (productions := tuple(p for p, action in lowered.actions.items() if action.name == name))
    }
    if not 2 <= len(choices) <= MOST_CHOICES or not lowered.perception.percepts:
        cause = f"a task needs a rule with a condition, and from 2 to {MOST_CHOICES} actions that rules propose"
        raise InputError(source, cause, f"decision {decision}")
    used = {percept.variable for percept in lowered.perception.percepts}
    inputs = {name: _input(name, lowered.perception) for name in domain.variables if name in used}
    # Advice quotes each production's documentation, and perceiving is no reason for a choice.
    quiet = [replace(p, documentation="") if p.name == PERCEIVE else p for p in lowered.model.productions]
    task = Task(name=domain.name, question=f"What is the {decision} decision?", inputs=inputs, choices=choices)
    return Setup(task=task, model=model_text(replace(lowered.model, productions=quiet)), source=source)


def _input(name: str, perception: Perception) -> Input:
    variable, field = perception.domain.variables[name], perception.fields[name]
    slot = f"imaginal.{field.slot}"
    if variable.values:
        return Input(slot=slot, means=variable.means, values={spell(v): held for v, held in field.symbols.items()})
    limits = [limit for percept in perception.percepts if percept.variable == name for _, limit in percept.bounds]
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

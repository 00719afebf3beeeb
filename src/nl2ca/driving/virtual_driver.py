"""An agent at the wheel: it looks, decides on the ACT-R engine, and acts when its last production has fired."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Action
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.rules_file import read_rules
from nl2ca.agent.store.storage import load_agent
from nl2ca.domain import Domain, spell
from nl2ca.driving.controller import LONGITUDINAL, Controller, Gains
from nl2ca.driving.runs import DriveStep
from nl2ca.driving.scene import TICK, Controls, Percepts, Scenario, Scene
from nl2ca.errors import InputError
from nl2ca.runtime.production.observing import blank_observation, unknowable
from nl2ca.support.files import StrPath, read_text

CONTROLS = {"idle": "keep", "brake": "brake"}  # each makes this one decision, whatever it sees


def driving_agent(agent: Agent | StrPath, scenario: Scenario) -> Agent:
    """An agent, its folder, or one of `manual`, `idle` and `brake`."""
    if agent == "manual":
        path = Path(scenario.folder, "manual.yaml")
        return read_rules(read_text(path), path, Agent(domain=scenario.domain), ())
    if isinstance(agent, str) and agent in CONTROLS:
        rule = Rule(action=Action(LONGITUDINAL, CONTROLS[agent]), origin="manual")
        return Agent(domain=scenario.domain, rules=(rule,))
    if isinstance(agent, str) and not Path(agent).exists():
        raise InputError(agent, "there is no such folder, and the built-in drivers are manual, idle and brake")
    return load_agent(agent)


_PRODUCTION_SECONDS, _LONGEST_PACE = 0.05, 100


def check_fit(agent: Agent, offered: Domain, source: object, advice: str) -> list[str]:
    """Refuses an agent that cannot drive with what is `offered`, and gives notes on what it will do without."""

    def refuse(cause: str, place: str = "") -> InputError:
        return InputError(source, f"{cause}; {advice}", place)

    tested = dict.fromkeys(condition.variable for rule in agent.rules for condition in rule.conditions)
    for name in (name for name in offered.variables if name in agent.domain.variables):
        own, given = agent.domain.variables[name], offered.variables[name]
        if own.numeric != given.numeric or not set(given.values) <= set(own.values):
            kind = f"one of {', '.join(map(spell, given.values))}" if given.values else "a number"
            raise refuse(f"in {offered.name} it is {kind}", f"variable {name}")
        if own.unit and given.unit and own.unit != given.unit:
            raise refuse(f"it is in {own.unit}, and in {offered.name} in {given.unit}", f"variable {name}")
    acting = [rule.action for rule in agent.rules if rule.action.decision in offered.decisions and rule.verb == "then"]
    if not acting:
        raise refuse(f"no rule proposes anything for {' or '.join(offered.decisions)}")
    for action in acting:
        if action.name not in offered.decisions[action.decision]:
            known = ", ".join(offered.decisions[action.decision])
            raise refuse(f"{offered.name} has no {action.name!r}, only {known}", f"decision {action.decision}")
    unseen = [name for name in unknowable(agent.domain, offered.variables) if name in tested]
    if unseen and len(unseen) == len(tested):
        raise refuse(f"{offered.name} shows none of what its rules test ({', '.join(unseen)})")
    undecided = [name for name in offered.decisions if all(action.decision != name for action in acting)]
    return [
        *(f"{offered.name} does not show {name}, so rules that test it never match." for name in unseen),
        *(f"No rule makes the {name} decision, so that control is left alone." for name in undecided),
    ]


def pace_of(agent: Agent) -> int:
    """How many decisions take as long as a row of the fit did. Each perceives, and then chooses for each control."""
    seconds = _PRODUCTION_SECONDS * (1 + len(agent.domain.decisions))
    return int(np.clip(round(agent.fit.step / seconds), 1, _LONGEST_PACE)) if agent.fit and agent.fit.step else 1


class Mind:
    """A decision begins when the one before has ended. A guess, which no rule made, moves no control."""

    def __init__(self, agent: Agent, random: np.random.Generator) -> None:
        from nl2ca.runtime.production.runner import (
            Runner,  # the first import compiles the engine, so errors come before it
        )

        self.steps: list[DriveStep] = []
        self._runner, self._blank = (
            Runner(agent, seed=int(random.integers(2**31)), pace=pace_of(agent)),
            blank_observation(agent.domain),
        )
        self._ids = {id(rule): rule.id for rule in agent.rules}  # working one out takes longer than a decision
        self.actions: Mapping[str, str] = {}  # of the latest decision that has ended
        self._due = 0

    def is_ready(self, tick: int) -> bool:
        return tick >= self._due

    def look(self, percepts: Percepts, tick: int) -> None:
        runner = self._runner
        runner.decide({**self._blank, **percepts})
        fired = runner.fired
        actions = {rule.action.decision: rule.action.name for rule in fired if not rule.forbids}
        self.actions = self.steps[-1].actions if self.steps else {}
        self._due = tick + round(runner.reaction_time / TICK)
        self.steps.append(
            DriveStep(tick, percepts, actions, tuple(self._ids[id(r)] for r in fired), runner.reaction_time)
        )


class VirtualDriver:
    def __init__(self, agent: Agent, random: np.random.Generator) -> None:
        self._mind, self._controller = Mind(agent, random), Controller(Gains())
        self.steps = self._mind.steps

    def control(self, scene: Scene, tick: int) -> Controls:
        if self._mind.is_ready(tick):
            self._mind.look(scene.perceive(), tick)
        return self._controller.control(self._mind.actions, scene.lane)

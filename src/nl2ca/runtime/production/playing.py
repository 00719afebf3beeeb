"""Simulated people who play through a recorded study: they make their own choices, and learn from what those bring."""

import numpy as np
import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import drawn_strategies, moments_of
from nl2ca.agent.people import NEW_PERSON
from nl2ca.agent.prediction import Table
from nl2ca.agent.store.storage import load_agent
from nl2ca.domain import Domain
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.derivation import columns_of, inputs_of
from nl2ca.domain.expressions import compiled
from nl2ca.domain.expressions.evaluator import Steps
from nl2ca.domain.expressions.program import Instruction, Program
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError, check_count
from nl2ca.runtime.production.lowering import lower
from nl2ca.runtime.production.sampling import MAX_DRAWS, Chooser
from nl2ca.support.files import StrPath

NEAREST = 10  # an action's outcome is drawn from so many rows in which it was taken, nearest in time


def simulate_people(agent: Agent | StrPath, table: Table, runs: int = 1, *, seed: int = 0) -> pd.DataFrame:
    """A behavior table in which each of the table's people is replaced by `runs` people drawn from the agent.

    They meet the same variables and attributes. An outcome comes from its formula, or else from a nearby row of the
    episode in which the same action was recorded. Variables with a formula are worked out again.
    """
    agent = load_agent(agent)
    behavior = read_behavior(
        table, agent.domain, need_decisions=any(not o.formula for o in agent.domain.outcomes.values())
    )
    check_count("runs", runs, 1, MAX_DRAWS // max(len(behavior), 1))
    check_count("seed", seed, 0)
    if not len(behavior):
        raise InputError(behavior.source, "the table has a header but no rows")
    return _Play(agent, behavior.take(behavior.order), runs, np.random.default_rng(seed)).table()


def replayed_variables(domain: Domain) -> list[str]:
    """Those that are as they were recorded, whatever the simulated person chose before."""
    known = domain.quantities.declared
    derived = {name: inputs_of(domain, name) for name, variable in domain.variables.items() if variable.formula}
    return [
        name for name in domain.variables if name not in derived or any(i.detail[0] not in known for i in derived[name])
    ]


class _Play:
    """All episodes of all runs go side by side. Results are [row, run], with the rows in order."""

    def __init__(self, agent: Agent, behavior: Behavior, runs: int, random: np.random.Generator) -> None:
        self.domain, self.behavior, self.runs, self.random = agent.domain, behavior, runs, random
        self.lowered, self.replayed = lower(agent), replayed_variables(agent.domain)
        self.strategies = {
            name: drawn_strategies(each, behavior, runs, random)
            for name, each in agent.variety.items()
            if len(each.strategies) > 1
        }
        self.episode = np.cumsum(behavior.timeline.fresh) - 1
        names = [*(name for name in self.domain.variables if name not in self.replayed), *self.domain.outcomes]
        self.results = {name: np.full((len(behavior), runs), np.nan) for name in (*names, *self.domain.decisions)}
        self._play(names)

    def _play(self, names: list[str]) -> None:
        situation, behavior = self.lowered.situation, self.behavior
        (program, linked), chooser = situation.linked(also=names), Chooser(self.lowered, self.random)
        firsts = np.flatnonzero(behavior.timeline.fresh)
        lengths, run = (
            np.repeat(np.diff(firsts, append=len(behavior)), self.runs),
            np.tile(np.arange(self.runs), len(firsts)),
        )
        steps = Steps(linked.registers, linked.before, linked.after, len(lengths), compiled.run)
        donors = {
            decision: _Donors(behavior, decision, self.episode, self.random) for decision in self.domain.decisions
        }
        for step in range(lengths.max()):
            # An episode that has ended repeats its last row, and that is not written down.
            self._rows, self._run = np.repeat(firsts, self.runs) + np.minimum(step, lengths - 1), run
            given = {field.slot: behavior.variables[name][self._rows] for name, field in situation.variables.items()}
            before = steps.begin(self._inputs(program, linked.given_before), ~behavior.timeline.unbroken[self._rows])
            computed = dict(zip(situation.computed, before, strict=True))
            self._chosen = dict(zip(self.domain.decisions, chooser(given | computed, len(lengths)), strict=True))
            self._donors = {name: donors[name].draw(self._rows, chosen) for name, chosen in self._chosen.items()}
            found = dict(zip(names, steps.finish(self._inputs(program, linked.given_after)), strict=True))
            for name, values in (found | self._chosen).items():
                going = step < lengths
                self.results[name][self._rows[going], run[going]] = np.broadcast_to(values, len(lengths))[going]

    def _inputs(self, program: Program, places: list[int]) -> list[np.ndarray]:
        shapes = ((len(self.lowered.situation.columns(program[place])) or 1, len(self._rows)) for place in places)
        return [
            row
            for place, shape in zip(places, shapes, strict=True)
            for row in np.broadcast_to(self._read(program[place]), shape)
        ]

    def _read(self, instruction: Instruction) -> np.ndarray:
        behavior, rows, empty = self.behavior, self._rows, np.full(len(self._rows), np.nan)
        if instruction.operation == "said":
            return np.zeros(1)
        name = instruction.detail[0]
        if instruction.operation == "strategy":
            return self.strategies[name][rows, self._run]
        if name in self.domain.decisions:
            return self._chosen[name]
        if name in self.domain.variables:
            return behavior.variables[name][rows] if name in self.replayed else empty
        if instruction not in behavior.columns:
            return empty
        if name not in self.domain.outcomes:
            return behavior.columns[instruction][:, rows]
        donors = self._donors[self.domain.quantities.decision_of(name)]
        return np.where(donors >= 0, behavior.columns[instruction][0, donors], np.nan)

    def table(self) -> pd.DataFrame:
        domain, behavior, runs = self.domain, self.behavior, self.runs
        person = np.cumsum(moments_of(behavior) == NEW_PERSON) - 1
        numbers = (person[:, None] + (person[-1] + 1) * np.arange(runs) + 1).ravel("F")
        columns = {domain.columns.participant or "participant": np.char.add("simulated-", numbers.astype(str))}
        if domain.columns.episode:
            columns[domain.columns.episode] = (
                np.tile(self.episode, runs) + (self.episode[-1] + 1) * np.repeat(np.arange(runs), len(person)) + 1
            )
        if domain.columns.time:
            clock = np.cumsum(2 - behavior.timeline.unbroken)
            columns[domain.columns.time] = np.tile(
                clock - np.maximum.accumulate(clock * behavior.timeline.fresh) + 1, runs
            )
        for name in self.replayed:
            columns[name] = _spelled(np.tile(behavior.variables[name], runs), domain.variables[name].values)
        for given, values in behavior.columns.items():
            if given.operation == "input" and given.detail[0] not in domain.outcomes:
                for name, row in zip(columns_of(domain, [given]), values, strict=True):
                    columns[name] = _spelled(np.tile(row, runs), given.detail[1])
        columns |= {
            name: _spelled(each.ravel("F"), domain.quantities[name].values) for name, each in self.results.items()
        }
        return pd.DataFrame(
            columns | {f"{name}:strategy": each.ravel("F") + 1 for name, each in self.strategies.items()}
        )


class _Donors:
    """The recorded rows that show what an action brings."""

    def __init__(self, behavior: Behavior, decision: str, episode: np.ndarray, random: np.random.Generator) -> None:
        chosen, self._size, self._random = behavior.choices[decision].astype(np.int64), len(behavior), random
        self._keys = np.sort((chosen * self._size + np.arange(self._size))[chosen >= 0])  # by action, then by row
        self._episode = np.searchsorted(episode, episode), np.searchsorted(episode, episode, "right")

    def draw(self, rows: np.ndarray, actions: np.ndarray) -> np.ndarray:
        """From the episode if it has any, or else from the whole table; -1 for an action that nobody took."""
        if not len(self._keys):
            return np.full(len(rows), -1)
        edges = (self._episode[0][rows], self._episode[1][rows], rows, 0, self._size)
        low, high, here, first, last = (np.searchsorted(self._keys, actions * self._size + edge) for edge in edges)
        start = np.clip(here - NEAREST // 2, low, np.maximum(high - NEAREST, low))
        low, high = np.where(low < high, start, first), np.where(low < high, np.minimum(start + NEAREST, high), last)
        drawn = low + (self._random.random(len(rows)) * (high - low)).astype(int)
        return np.where(low < high, self._keys[drawn.clip(max=len(self._keys) - 1)] % self._size, -1)


def _spelled(numbers: np.ndarray, values: tuple) -> np.ndarray:
    return np.array([*values, None], object)[np.nan_to_num(numbers, nan=-1).astype(int)] if values else numbers

"""Many decisions for each row of a table, made by the productions on the engine."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from nl2ca.actr.compiler.program import compile_model
from nl2ca.actr.simulation import run_model
from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import drawn_strategies
from nl2ca.agent.prediction import Table
from nl2ca.agent.store.storage import load_agent
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.expressions.program import Program, needed
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError
from nl2ca.runtime.production.lowering import LONGEST_STEP, Lowered, lower
from nl2ca.runtime.production.names import UNKNOWN
from nl2ca.runtime.production.situation import Field
from nl2ca.support.files import StrPath

MAX_DRAWS = 50_000_000
_BATCH = 100_000  # runs in one call of the engine


def draw_decisions(agent: Agent | StrPath, table: Table, runs: int = 1, *, seed: int = 0) -> pd.DataFrame:
    """The agent goes through the table `runs` times. Gives a column for each decision, indexed by `row` and `run`.

    Both count from 0. Memory is of the table's own choices and outcomes, as in `predict`. In each run, each person's
    strategies are drawn anew.
    """
    agent = load_agent(agent)
    behavior = read_behavior(table, agent.domain, need_decisions=False)
    if not isinstance(runs, int | np.integer) or not 1 <= runs <= MAX_DRAWS // max(1, len(behavior)):
        raise InputError(
            "runs", f"must be a whole number from 1, with at most {MAX_DRAWS:,} draws in all, not {runs!r}"
        )
    index = pd.MultiIndex.from_product([range(len(behavior)), range(runs)], names=["row", "run"])
    chosen = draw(lower(agent, live=False), behavior, runs, seed)
    columns = {
        decision: pd.Categorical.from_codes(codes, list(actions))
        for (decision, actions), codes in zip(agent.domain.decisions.items(), chosen, strict=True)
    }
    return pd.DataFrame(columns, index)


def draw(lowered: Lowered, behavior: Behavior, runs: int, seed: int) -> np.ndarray:
    """[decision, row × run]: the action's position. The past is the table's, so all rows can go side by side."""
    situation, random = lowered.situation, np.random.default_rng(seed)
    (program, places), chooser = situation.program(), Chooser(lowered, random)
    varied = {name: each for name, each in situation.agent.variety.items() if len(each.strategies) > 1}
    strategies = {name: drawn_strategies(each, behavior, runs, random).ravel() for name, each in varied.items()}
    count = max((len(each.strategies) for each in varied.values()), default=1)
    by_strategy = [behavior.values(program, list(places.values()), strategy) for strategy in range(count)]
    values = {slot: np.concatenate([found[at] for found in by_strategy]) for at, slot in enumerate(places)}
    values |= {field.slot: behavior.variables[name][None] for name, field in situation.variables.items()}
    owners = {slot: _decision_behind(program, place) for slot, place in places.items()}
    chosen = np.zeros((len(lowered.decisions), len(behavior) * runs), np.int32)
    for first in range(0, chosen.shape[1], _BATCH):
        part = slice(first, min(first + _BATCH, chosen.shape[1]))
        rows, own = np.arange(part.start, part.stop) // runs, {name: drawn[part] for name, drawn in strategies.items()}
        slots = {slot: each[own.get(owners.get(slot, ""), 0), rows] for slot, each in values.items()}
        chosen[:, part] = chooser(slots, len(rows))
    return chosen


def _decision_behind(program: Program, place: int) -> str:
    """The decision whose strategy a value depends on, if any."""
    used = (program[at] for at in needed(program, [place]))
    return next((instruction.detail[0] for instruction in used if instruction.operation == "strategy"), "")


class Chooser:
    """One step in each of many situations, on the engine."""

    def __init__(self, lowered: Lowered, random: np.random.Generator) -> None:
        self._lowered, self._program, self._random = lowered, compile_model(lowered.model), random
        decisions = lowered.situation.domain.decisions
        self._acts = np.zeros((len(lowered.model.productions), 2), int)
        for act, production in zip(self._acts, lowered.model.productions, strict=True):
            if action := lowered.actions.get(production.name):
                act[:] = list(decisions).index(action.decision), list(decisions[action.decision]).index(action.name)

    def __call__(self, values: Mapping[str, np.ndarray], count: int) -> np.ndarray:
        """From the number or position in each of the situation's slots to [decision, situation]: actions' positions."""
        fields = {percept.field.slot: percept.field for percept in self._lowered.perception.percepts}
        inputs = {
            f"imaginal.{slot}": _in_slot(field, np.broadcast_to(values[slot], count)) for slot, field in fields.items()
        }
        seed, record = int(self._random.integers(2**63)), self._lowered.actions
        found = run_model(self._program, LONGEST_STEP, runs=count, seed=seed, inputs=inputs, record=record)
        acts = self._acts[found.production.reshape(count, -1)]
        chosen = np.empty((len(self._lowered.decisions), count), int)
        chosen[acts[..., 0], np.arange(count)[:, None]] = acts[..., 1]
        return chosen


def _in_slot(field: Field, values: np.ndarray) -> np.ndarray:
    empty = np.isnan(values)
    if field.symbols:
        return np.array([*field.symbols.values(), UNKNOWN])[np.where(empty, -1, values).astype(int)]
    if not empty.any():
        return values
    distinct, positions = np.unique(values, return_inverse=True)  # the engine encodes each object once
    return np.where(np.isnan(distinct), UNKNOWN, distinct.astype(object))[positions]

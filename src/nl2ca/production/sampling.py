"""Many decisions for each row of a table, made by the productions on the engine."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from nl2ca.actr.compiler.program import Program, compile_model
from nl2ca.actr.simulation import run_model
from nl2ca.agent.agent import Agent
from nl2ca.agent.prediction import Table
from nl2ca.agent.storage import load_agent
from nl2ca.behavior import Behavior, read_behavior
from nl2ca.errors import InputError
from nl2ca.files import StrPath
from nl2ca.production.lowering import LONGEST_STEP, Lowered, lower
from nl2ca.production.names import UNKNOWN

MAX_DRAWS = 50_000_000
_BATCH = 100_000  # runs in one call of the engine


def draw_decisions(agent: Agent | StrPath, table: Table, runs: int = 1, *, seed: int = 0) -> pd.DataFrame:
    """The agent goes through the table `runs` times. Gives a column for each decision, indexed by `row` and `run`.

    Both count from 0. Memory carries over from row to row as it does in `predict`.
    """
    agent = load_agent(agent)
    behavior = read_behavior(table, agent.domain, need_decisions=False)
    if not isinstance(runs, int | np.integer) or not 1 <= runs <= MAX_DRAWS // max(1, len(behavior)):
        raise InputError(
            "runs", f"must be a whole number from 1, with at most {MAX_DRAWS:,} draws in all, not {runs!r}"
        )
    index = pd.MultiIndex.from_product([range(len(behavior)), range(runs)], names=["row", "run"])
    chosen = draw(lower(agent), behavior, runs, seed)
    columns = {
        decision: pd.Categorical.from_codes(codes, list(actions))
        for (decision, actions), codes in zip(agent.domain.decisions.items(), chosen, strict=True)
    }
    return pd.DataFrame(columns, index)


def draw(lowered: Lowered, behavior: Behavior, runs: int, seed: int) -> np.ndarray:
    """[decision, row × run]: the action's position."""
    program, seeds = compile_model(lowered.model), np.random.default_rng(seed)
    situations, decisions = _situations(lowered, behavior), lowered.perception.domain.decisions
    chosen = np.zeros((len(decisions), len(behavior) * runs), np.int32)
    acts = np.zeros((len(lowered.model.productions), 2), int)
    for act, production in zip(acts, lowered.model.productions, strict=True):
        if action := lowered.actions.get(production.name):
            act[:] = list(decisions).index(action.decision), list(decisions[action.decision]).index(action.name)
    for steps in _batches(behavior, runs, bool(lowered.memory)):
        memory: dict[str, np.ndarray] = {}
        for rows, run in steps:
            inputs = {slot: values[rows] for slot, values in situations.items()}
            inputs |= {slot: values[: len(rows)] for slot, values in memory.items()}
            fired, memory = _step(program, lowered, inputs, int(seeds.integers(2**63)))
            chosen[acts[fired, 0], (rows * runs + run)[:, None]] = acts[fired, 1]
    return chosen


def _step(
    program: Program, lowered: Lowered, inputs: dict[str, np.ndarray], seed: int
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """For each run, the productions that chose its actions, and the memory that it leaves."""
    count, watch = len(next(iter(inputs.values()))), [f"goal.{slot}" for slot in lowered.memory]
    found = run_model(program, LONGEST_STEP, runs=count, seed=seed, inputs=inputs, record=lowered.actions, watch=watch)
    memory = {slot: values[:: len(lowered.decisions)] for slot, values in found.watched.items()}
    return found.production.reshape(count, -1), memory


def _situations(lowered: Lowered, behavior: Behavior) -> dict[str, np.ndarray]:
    columns = {}
    for name, field in lowered.perception.fields.items():
        values, empty = behavior.variables[name], np.isnan(behavior.variables[name])
        if field.symbols:
            values = np.array([*field.symbols.values(), UNKNOWN])[np.where(empty, -1, values).astype(int)]
        elif empty.any():
            values = np.where(empty, UNKNOWN, values.astype(object))
        columns[f"imaginal.{field.slot}"] = values
    return columns


def _batches(behavior: Behavior, runs: int, remembers: bool) -> Iterator[Iterator[tuple[np.ndarray, np.ndarray]]]:
    """Episodes go side by side, the longest first, so that those still going on are always the first in a batch."""
    order = behavior.order
    starts = np.flatnonzero(behavior.previous[order] < 0) if remembers else np.arange(len(order))
    lengths = np.diff(starts, append=len(order))
    longest_first = np.argsort(-lengths, kind="stable")

    def steps(episodes: np.ndarray, run: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        for step in range(lengths[episodes[0]]):
            going_on = lengths[episodes] > step
            yield order[starts[episodes[going_on]] + step], run[going_on]

    for first in range(0, len(starts) * runs, _BATCH):
        positions, run = np.divmod(np.arange(first, min(first + _BATCH, len(starts) * runs)), runs)
        yield steps(longest_first[positions], run)

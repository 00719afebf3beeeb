"""Many decisions for each row of a table, made by the productions on the engine."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from nl2ca.actr.compiler.program import compile_model
from nl2ca.actr.session import Session
from nl2ca.actr.simulation import run_model
from nl2ca.agent.agent import Agent
from nl2ca.agent.prediction import Table
from nl2ca.agent.store.storage import load_agent
from nl2ca.domain.behavior import Behavior, read_behavior
from nl2ca.errors import InputError
from nl2ca.runtime.production.lowering import LONGEST_STEP, Lowered, lower
from nl2ca.runtime.production.names import START, UNKNOWN
from nl2ca.support.files import StrPath

MAX_DRAWS = 50_000_000
_BATCH = 100_000  # runs in one call of the engine
_FEW = 200  # runs that end sooner one by one than such a call takes to start

Slots = dict[str, np.ndarray]  # a value for each run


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
    stepper, situations = _Stepper(lowered, seed), _situations(lowered, behavior)
    decisions = lowered.perception.domain.decisions
    chosen = np.zeros((len(decisions), len(behavior) * runs), np.int32)
    acts = np.zeros((len(lowered.model.productions), 2), int)
    for name, action in lowered.actions.items():
        decision = action.decision
        acts[stepper.numbers[name]] = list(decisions).index(decision), list(decisions[decision]).index(action.name)
    for steps in _batches(behavior, runs, bool(lowered.memory)):
        memory: Slots = {}
        for rows, run in steps:
            situation = {slot: values[rows] for slot, values in situations.items()}
            step = stepper.together if len(rows) > _FEW else stepper.in_turn
            fired, memory = step(situation, {slot: values[: len(rows)] for slot, values in memory.items()}, len(rows))
            chosen[acts[fired, 0], (rows * runs + run)[:, None]] = acts[fired, 1]
    return chosen


class _Stepper:
    """One step of many runs. Gives, for each run, the productions that chose its actions and the memory it leaves."""

    def __init__(self, lowered: Lowered, seed: int) -> None:
        self._lowered, self._program = lowered, compile_model(lowered.model)
        self._session, self._seeds = Session(self._program, seed=seed), np.random.default_rng(seed)
        self.numbers = {production.name: number for number, production in enumerate(lowered.model.productions)}

    def together(self, situation: Slots, memory: Slots, count: int) -> tuple[np.ndarray, Slots]:
        buffers = {"imaginal": situation, "goal": memory}
        found = run_model(
            self._program,
            LONGEST_STEP,
            runs=count,
            seed=int(self._seeds.integers(2**63)),
            inputs={f"{buffer}.{slot}": values for buffer, slots in buffers.items() for slot, values in slots.items()},
            record=self._lowered.actions,
            watch=[f"goal.{slot}" for slot in self._lowered.memory],
        )
        left = (values[:: len(self._lowered.decisions)].astype(str) for values in found.watched.values())
        return found.production.reshape(count, -1), dict(zip(self._lowered.memory, left, strict=True))

    def in_turn(self, situation: Slots, memory: Slots, count: int) -> tuple[np.ndarray, Slots]:
        session, fired, goals = self._session, [], []
        for run in range(count):
            session.set("goal", START, **{slot: values.item(run) for slot, values in memory.items()})
            session.modify("imaginal", {slot: values.item(run) for slot, values in situation.items()})
            names = (name for _, name in session.run(LONGEST_STEP).firings)
            fired.append([self.numbers[name] for name in names if name in self._lowered.actions])
            goals.append(session.read("goal") or {})
        return np.array(fired), {slot: np.array([goal[slot] for goal in goals]) for slot in self._lowered.memory}


def _situations(lowered: Lowered, behavior: Behavior) -> Slots:
    columns = {}
    for name, field in lowered.perception.fields.items():
        values, empty = behavior.variables[name], np.isnan(behavior.variables[name])
        if field.symbols:
            values = np.array([*field.symbols.values(), UNKNOWN])[np.where(empty, -1, values).astype(int)]
        elif empty.any():
            values = np.where(empty, UNKNOWN, values.astype(object))
        columns[field.slot] = values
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

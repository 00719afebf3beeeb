"""A task for a model that comes without a task file, worked out from the model and a few runs of it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from nl2ca.actr.model import Bind, BufferStatement, Chunk, Eval, Expression, Model, Production, is_variable
from nl2ca.actr.parameters import is_number
from nl2ca.actr.simulation import Runs, run_model
from nl2ca.adviser.tasks.problems import draw_evenly
from nl2ca.adviser.tasks.simulator import spell_value
from nl2ca.adviser.tasks.task import MOST_CHOICES, Input, Task, three_digits
from nl2ca.errors import InputError
from nl2ca.support.documents import validate

_RUNS, _SECONDS = 400, 30


def infer_task(model: Model) -> Task:
    """Inputs are the numbers in the first buffers that no production changes, and rewards end a trial.

    The choice is the first firing at which trials differ, or else a slot that runs leave with different values.
    """
    task = Task.model_construct(name=str(model.name), inputs=dict(_inputs(model)))
    inputs = dict(zip(task.slots, draw_evenly(task, np.random.default_rng(0), _RUNS).T, strict=True))
    written = dict(_written(model))
    runs = run_model(model, _SECONDS, runs=_RUNS, seed=0, inputs=inputs, watch=list(written), workers=1)
    if not len(runs.run):
        raise InputError(model.source, "no production ever fires")
    ends = [str(production.name) for production in model.productions if _rewards(production)]
    choices, slot = _first_fork(runs, ends), None
    if not ends and runs.end_time_ms.max() >= 1000 * _SECONDS:  # it goes on for ever
        ends = choices
    if len(choices) == 1:
        slot, choices = next(_differing_slots(runs), (None, choices))
    if len(choices) > MOST_CHOICES:
        raise InputError(model.source, f"it has more than {MOST_CHOICES} choices; group them in a file for --task")
    named: dict[str, tuple[str, ...]] = {name: (name,) for name in choices}
    computed = [name for name, is_computed in written.items() if is_computed]
    described = {"choices": named, "choice_slot": slot, "ends": ends, "quantities": computed}
    return validate(Task, {"name": task.name, "inputs": task.inputs, **described}, model.source)


def _first_fork(runs: Runs, ends: list[str]) -> list[str]:
    """If all trials fire alike, the last production."""
    is_last = np.isin(runs.productions, ends)[runs.production] | (np.diff(runs.run, append=-1) != 0)
    trial = is_last.cumsum() - is_last
    place = np.arange(len(trial)) - np.searchsorted(trial, trial)
    places, productions = np.divmod(np.unique(place * len(runs.productions) + runs.production), len(runs.productions))
    forks = places[1:][places[1:] == places[:-1]]
    return [runs.productions[number] for number in productions[places == (forks[0] if len(forks) else places[-1])]]


def _differing_slots(runs: Runs) -> Iterator[tuple[str, list[str]]]:
    for slot, values in runs.watched.items():
        last = pd.Series(values).groupby(runs.run).last().dropna()
        if 2 <= len(seen := sorted(set(map(spell_value, last.tolist())))) <= MOST_CHOICES:
            yield slot, seen


def _written(model: Model) -> Iterator[tuple[str, bool]]:
    """The slots that get a variable's value, and whether that is the result of a `!bind!`."""
    for production in model.productions:
        bound = {part.variable for part in (*production.when, *production.then) if isinstance(part, Bind)}
        for action in production.then:
            if isinstance(action, BufferStatement) and action.buffer != "retrieval":
                for slot, _, value in action.tests:
                    if is_variable(value) and not is_variable(slot):
                        yield f"{action.buffer}.{slot}", value in bound


def _inputs(model: Model) -> Iterator[tuple[str, Input]]:
    chunks = {chunk.name: chunk for chunk in (*model.memory, *model.chunks)}
    actions = [action for p in model.productions for action in p.then if isinstance(action, BufferStatement)]
    tests = [test for p in model.productions for test in p.when if isinstance(test, BufferStatement)]
    changed, read = ({(part.buffer, test.slot) for part in parts for test in part.tests} for parts in (actions, tests))
    for buffer, name in dict(model.first_chunks()).items():
        for slot, value in chunks.get(name, Chunk(name)).slots.items():
            if is_number(value) and (buffer, slot) in read - changed:
                low, high = sorted((0, 2 * float(value))) if value else (-1, 1)  # type: ignore[arg-type]
                decimals = 0 if high - low >= 20 and high % 2 == low % 2 == 0 else three_digits(low, high)
                low, high = round(low or high / 10, decimals), round(high or low / 10, decimals)  # it may be a divisor
                yield str(slot), Input(slot=f"{buffer}.{slot}", range=(low, high), decimals=decimals)


def _rewards(production: Production) -> bool:
    def pays(expression: Expression) -> bool:
        return isinstance(expression, tuple) and (expression[0] == "trigger-reward" or any(map(pays, expression[1:])))

    return production.reward is not None or any(isinstance(a, Eval) and pays(a.expression) for a in production.then)

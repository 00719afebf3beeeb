"""`simulate`: many runs of a task's model, written as traces."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from nl2ca.actr.parameters import is_number
from nl2ca.adviser.tasks.people import plays_whole_episodes, write_people
from nl2ca.adviser.tasks.problems import as_shown, covering, deal, distinct, read_problems
from nl2ca.adviser.tasks.simulator import Setup, Simulator, streams
from nl2ca.adviser.tasks.sources import BUNDLED, open_source
from nl2ca.adviser.tasks.task import Task
from nl2ca.adviser.tasks.traces import as_table, traces_file, write_traces
from nl2ca.agent.agent import Agent
from nl2ca.agent.store.storage import load_agent
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath
from nl2ca.support.workers import spread

if TYPE_CHECKING:
    import pandas as pd

PROBLEMS, TRIALS = 40_000, 16
MOST_TRIALS, LONGEST_RUN = 50_000_000, 10_000
_FEWEST_RUNS = 2000
_TRIALS_IN_A_JOB = 50_000


@dataclass(frozen=True)
class Simulated:
    path: Path
    task: Task | None  # None for simulated people, whose rows are all counted as `problems`
    problems: int
    runs: int
    trials: int  # in each run


def simulate(
    model: Agent | StrPath,
    out: StrPath,
    *,
    problems: "int | StrPath | pd.DataFrame" = PROBLEMS,
    runs: int | None = None,
    trials: int = TRIALS,
    repeat: bool = False,
    task: StrPath | None = None,
    experiment: StrPath | None = None,
    decision: str | None = None,
    seed: int = 0,
    scheduler: str | None = None,
) -> Simulated:
    """Simulate `vsm`, `vsm1`, `sticks`, a Lisp file or an agent. The traces do not depend on where they were made.

    problems: how many to draw, or a table of them, or `"published"` for those of a bundled model's study.
    runs: each starts from the model's first utilities and memory. By default, one for each problem, and at least 2,000.
    repeat: a run repeats one problem, instead of meeting another at each trial.
    task, decision: the file that describes a Lisp model's task; the decision of an agent, by default its first.
    experiment: `FILE.py`, whose function `trial` presents a problem to a Lisp model and gives its response.

    An agent with options or memory plays the behavior table in `problems` instead, as `simulate_people` does.
    """
    _check("trials", trials, LONGEST_RUN)
    if experiment and not task:
        raise InputError("experiment", "it goes with a Lisp model and its task; add --task FILE")
    is_agent = isinstance(model, Agent) or (model not in BUNDLED and Path(model).is_dir())
    if is_agent and plays_whole_episodes(agent := load_agent(model)):
        if task or decision or repeat or trials != TRIALS or (isinstance(problems, int) and problems != PROBLEMS):
            raise InputError(
                "simulate", "an agent with options or memory plays a study's table, as often as --runs says"
            )
        path, runs = traces_file(out), 1 if runs is None else runs
        return Simulated(
            path, None, write_people(agent, path, None if isinstance(problems, int) else problems, runs, seed), runs, 0
        )
    setup, draw, published = open_source(model, task, decision, experiment)
    random = np.random.default_rng(seed)
    if isinstance(problems, int):
        pool = as_shown(setup.task, draw(random, _check("problems", problems, MOST_TRIALS // trials)))
    elif isinstance(problems, str) and problems == "published":
        if published is None:
            raise InputError(setup.source, "only the bundled models have published problems")
        pool = published
    else:
        pool = read_problems(setup.task, problems)
        setup = setup.but(task=covering(setup.task, pool))
    pool = distinct(pool)
    runs = _check("runs", max(len(pool), _FEWEST_RUNS) if runs is None else runs, MOST_TRIALS // trials)
    schedule, size = deal(len(pool), runs, trials, repeat, random), _TRIALS_IN_A_JOB // trials
    jobs = [(first, part := schedule[first : first + size], pool[part]) for first in range(0, runs, size)]
    Simulator(setup)  # so that a fault in the task is reported at once
    path = traces_file(out)
    write_traces(path, spread(partial(_simulate, setup, seed), jobs, scheduler=scheduler, description="Simulating"))
    return Simulated(path, setup.task, len(np.unique(schedule)), runs, trials)


def _check(name: str, count: int, most: int) -> int:
    if not isinstance(count, int) or not is_number(count, 1, most):
        raise InputError(name, f"must be a whole number from 1 to {most:,}, not {count!r}")
    return count


def _simulate(setup: Setup, seed: int, job: tuple[int, np.ndarray, np.ndarray]) -> pa.Table:
    first_run, schedule, problems = job
    simulator, seeds = Simulator(setup), streams(np.random.default_rng([seed, first_run, 1]), *schedule.shape)
    return as_table(simulator, simulator.play(problems, seeds), first_run, schedule, problems, seeds)

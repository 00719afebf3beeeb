"""Many runs of an agent in a scenario."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.store.sharing import without_quotations
from nl2ca.domain import Columns
from nl2ca.domain.reading import read_behavior
from nl2ca.driving.runs import AGENT, TEST_TRAFFIC, Run, behavior_table, run_once, stream
from nl2ca.driving.scene import Scenario, Scene, load_scenario
from nl2ca.driving.scores import DriveScores, run_table, score
from nl2ca.driving.virtual_driver import CONTROLS, VirtualDriver, check_fit, driving_agent
from nl2ca.errors import check_count
from nl2ca.fitting.checking.measures import covered
from nl2ca.runtime.production.observing import unknowable
from nl2ca.support.files import StrPath, check_folder
from nl2ca.support.tables.writing import write_table
from nl2ca.support.workers import spread

MAX_RUNS = 10_000
_BATCH = 25  # runs that are worth starting a process for


@dataclass(frozen=True)
class Drive:
    scores: DriveScores
    runs: pd.DataFrame  # a row for each run
    behavior: pd.DataFrame  # a row for each decision
    notes: tuple[str, ...] = ()


def drive(
    agent: Agent | StrPath,
    scenario: Scenario | str,
    runs: int = 50,
    *,
    seed: int = 0,
    out: StrPath | None = None,
    replay: int = 1,
    scheduler: str | None = None,
) -> Drive:
    """Let an agent, or `manual`, `idle` or `brake`, drive. `out` gets the tables, and a replay of one run."""
    check_count("runs", runs, 1, MAX_RUNS)
    check_count("replay", replay, 1, runs)
    check_count("seed", seed, 0)
    check_folder(out)
    scenario = load_scenario(scenario)
    loaded = driving_agent(agent, scenario)
    advice = f"build the agent on the domain file that `nl2ca scenario {scenario.name}` prints"
    notes = check_fit(loaded, scenario.domain, "agent" if loaded is agent else agent, advice)
    is_control = isinstance(agent, str) and agent in CONTROLS
    (table, behavior), *_ = drive_each([loaded], scenario, runs, seed, scheduler)
    result = Drive(score(table, seed), table, behavior, () if is_control else tuple(notes))
    if out:
        from nl2ca.driving.showing.replay import write_replay

        write_replay(loaded, scenario, replay, partial(drive_once, loaded, scenario, seed, replay), Path(out))
        for name, frame in (("drive_runs", table), ("drive_steps", behavior)):
            write_table(Path(out, f"{name}.csv"), frame)
    return result


def drive_each(
    agents: Sequence[Agent], scenario: Scenario, runs: int, seed: int, scheduler: str | None
) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    """Each agent's runs and decisions. All agents meet the same traffic."""
    batches = [range(first, min(first + _BATCH, runs + 1)) for first in range(1, runs + 1, _BATCH)]
    bare = [without_quotations(agent) for agent in agents]  # workers may be other machines
    jobs = [(agent, scenario, seed, batch) for agent in bare for batch in batches]
    done = list(spread(_drive_batch, jobs, scheduler=scheduler, description="Driving"))
    for first in range(0, len(done), len(batches)):
        tables, behaviors = zip(*done[first : first + len(batches)], strict=True)
        yield pd.concat(tables, ignore_index=True), pd.concat(behaviors, ignore_index=True)


def drive_once(
    agent: Agent, scenario: Scenario, seed: int, number: int, watch: Callable[[Scene, int], None] | None = None
) -> Run:
    driver = VirtualDriver(agent, stream(seed, AGENT, number))
    return run_once(scenario, stream(seed, TEST_TRAFFIC, number), driver, watch)


def _drive_batch(job: tuple[Agent, Scenario, int, range]) -> tuple[pd.DataFrame, pd.DataFrame]:
    agent, scenario, seed, numbers = job
    runs, offered = [(number, drive_once(agent, scenario, seed, number)) for number in numbers], scenario.domain
    behavior = behavior_table(offered, (("agent", number, run) for number, run in runs))
    shown = behavior.assign(**dict.fromkeys(unknowable(agent.domain, offered.variables), np.nan))
    seen = read_behavior(shown, agent.domain.but(columns=Columns(episode="trial")), need_decisions=False)
    coverage = pd.Series(np.mean([covered(agent, name, seen) for name in offered.decisions], axis=0))
    return run_table(runs).assign(rsr=coverage.groupby(behavior.trial).mean().to_numpy()), behavior

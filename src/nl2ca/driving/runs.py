"""One run of a scene with any kind of driver, and its record as a behavior table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
import pandas as pd

from nl2ca.domain import Columns, Domain
from nl2ca.driving.scene import TICK, Controls, Percepts, Scenario, Scene

OUT_OF_TIME = "out of time"
ROW_TICKS = 4  # between two rows of a person's record
COLUMNS = Columns(participant="driver", episode="trial", time="t")

# Streams of randomness. Agents are tested in other traffic than anyone was recorded in.
TEST_TRAFFIC, AGENT, TRIAL_TRAFFIC, TRAITS, JUDGMENT = range(5)


def stream(seed: int, kind: int, number: int) -> np.random.Generator:
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(kind, number)))


class DriveStep(NamedTuple):
    """What a driver saw, and decided on seeing it."""

    tick: int
    percepts: Percepts
    actions: dict[str, str]
    rules: tuple[str, ...] = ()  # the ids of those that fired
    reaction: float = np.nan  # s


class Driver(Protocol):
    steps: list[DriveStep]

    def control(self, scene: Scene, tick: int) -> Controls: ...


@dataclass(frozen=True)
class Run:
    outcome: str
    completion: float
    seconds: float
    deviation: float  # the mean, in m
    steps: list[DriveStep]


def run_once(
    scenario: Scenario, random: np.random.Generator, driver: Driver, watch: Callable[[Scene, int], None] | None = None
) -> Run:
    scene, tick, deviation = scenario.start(random), 0, 0.0
    while not scene.outcome and tick < scenario.time_limit / TICK:
        controls = driver.control(scene, tick)
        if watch:
            watch(scene, tick)
        scene.advance(controls)
        tick, deviation = tick + 1, deviation + scene.deviation
    return Run(scene.outcome or OUT_OF_TIME, scene.progress, tick * TICK, deviation / max(tick, 1), driver.steps)


def behavior_table(domain: Domain, trials: Iterable[tuple[str, int, Run]]) -> pd.DataFrame:
    """From each trial's driver, number and run. A decision that nobody made is an empty cell."""
    rows = [
        {"driver": driver, "trial": trial, "t": round(step.tick * TICK, 2), "outcome": run.outcome}
        | step.percepts
        | step.actions
        for driver, trial, run in trials
        for step in run.steps
    ]
    return pd.DataFrame(rows, columns=["driver", "trial", "t", *domain.variables, *domain.decisions, "outcome"])

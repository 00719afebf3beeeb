"""All that the rest of the package knows of a simulator. To add another, write a `Scene` and a `Scenario` for it."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from nl2ca.domain import Domain, Value, load_domain
from nl2ca.errors import InputError, need_extra, suggest
from nl2ca.support.files import read_text

TICK = 0.05  # s: one step of the physics, and the time that a production takes to fire
ARRIVED = "arrived"
NAMES = ("cut-in", "intersection", "lane-change")

Percepts = dict[str, Value | None]
Point = tuple[float, float]


class Controls(NamedTuple):
    acceleration: float  # m/s²; below 0 is the brake
    side: int  # head for the lane or turning to the left (-1) or right (1), or keep to this one (0)


class View(NamedTuple):
    """From above, in metres, with y downward."""

    centre: Point
    size: Point
    shapes: list[tuple[str, list[Point]]]  # a colour and a polygon, from back to front


class Scene(Protocol):
    """One run of a scenario."""

    @property
    def outcome(self) -> str | None:
        """`ARRIVED`, or the way in which the run failed; None while it goes on."""

    @property
    def progress(self) -> float:
        """The share of the route that is done."""

    @property
    def lane(self) -> int:
        """Changes when the car crosses into another lane."""

    @property
    def deviation(self) -> float:
        """Metres from the middle of that lane."""

    def perceive(self) -> Percepts:
        """A value for each variable of the domain."""

    def advance(self, controls: Controls) -> None:
        """Let one `TICK` pass."""

    def view(self) -> View: ...


@dataclass(frozen=True)
class Scenario:
    name: str
    folder: Path  # holds domain.yaml, and manual.yaml if there is a `manual` agent
    start: Callable[[np.random.Generator], Scene]
    time_limit: float  # s

    @property
    def domain(self) -> Domain:
        return load_domain(self.folder / "domain.yaml")


def materials(name: str) -> Path:
    if name not in NAMES:
        raise InputError("scenario", f"there is no {name!r}; {suggest(name, NAMES)}")
    return Path(__file__).parent / "materials" / name


def scenario_domain(name: str) -> str:
    """The text of a scenario's domain file."""
    return read_text(materials(name) / "domain.yaml")


def load_scenario(scenario: Scenario | str) -> Scenario:
    if isinstance(scenario, Scenario):
        return scenario
    folder = materials(scenario)
    need_extra("driving", "highway_env")
    module = import_module(f"nl2ca.driving.scenarios.{scenario.replace('-', '_')}")
    return Scenario(scenario, folder, module.start, module.TIME_LIMIT)

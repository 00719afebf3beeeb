"""From decisions to throttle, brake and steering. Nothing here is told of any other road user."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from nl2ca.domain import Domain
from nl2ca.driving.scene import TICK, Controls

LONGITUDINAL, LATERAL = "longitudinal", "lateral"
PEDALS = ("accelerate", "keep", "brake")
SIDES = {"left": -1, "stay": 0, "right": 1, "straight": 0, "turn": 1}

_RELEASED = -1.0  # m/s²
_STEERING_LAG = 0.5  # s
_BEGIN, _GIVE_UP = 0.5, 0.15  # of the smoothed lateral decision, which lies between -1 and 1
_SETTLING = 1.0  # s after entering a lane, in which a held decision does not carry the car across the next


@dataclass(frozen=True)
class Gains:
    """The acceleration that each decision asks for, in m/s², and the time constant of the pedals in seconds."""

    accelerate: float = 2.0
    keep: float = 0.0
    brake: float = -6.0
    lag: float = 0.3

    def wanted(self, actions: Mapping[str, str]) -> float:
        return getattr(self, actions.get(LONGITUDINAL, "keep"))


def lateral_words(domain: Domain) -> dict[int, str]:
    """By side."""
    return {SIDES[action]: action for action in domain.decisions[LATERAL]}


def smooth(value: Any, target: Any, lag: Any, seconds: float) -> Any:
    """A first-order lag, on numbers or arrays."""
    return target + (value - target) * math.e ** (-seconds / lag)


def press(acceleration: Any, wanted: Any, lag: Any, seconds: float) -> Any:
    """The pedals, on numbers or arrays. The throttle does nothing until the brake is almost released."""
    return smooth(acceleration, wanted - wanted * ((wanted > 0) & (acceleration < _RELEASED)), lag, seconds)


class Controller:
    """Where no decision is made, the car holds its speed and carries on with any lane change."""

    def __init__(self, gains: Gains) -> None:
        self._gains = gains
        self._acceleration = self._leaning = self._settling = 0.0
        self._side = 0
        self._lane: int | None = None

    def control(self, actions: Mapping[str, str], lane: int) -> Controls:
        self._acceleration = press(self._acceleration, self._gains.wanted(actions), self._gains.lag, TICK)
        if self._lane not in (None, lane):
            self._leaning, self._settling = 0.0, _SETTLING
        self._lane, self._settling = lane, self._settling - TICK
        if LATERAL in actions and self._settling <= 0:
            self._leaning = smooth(self._leaning, SIDES[actions[LATERAL]], _STEERING_LAG, TICK)
        if abs(self._leaning) > _BEGIN:
            self._side = 1 if self._leaning > 0 else -1
        elif self._side * self._leaning < _GIVE_UP:
            self._side = 0
        return Controls(self._acceleration, self._side)

"""Cars and pedestrians. Motion and collisions are highway-env's; the limits of steering and grip are added here."""

import math

import numpy as np
from highway_env.vehicle.kinematics import Vehicle

from nl2ca.driving.controller import smooth
from nl2ca.driving.idm import HARDEST_BRAKING
from nl2ca.driving.scene import TICK, Point

KMH = 1 / 3.6
LANE_WIDTH = 4.0
ROAD, PAINT, OWN, OTHER, HAZARD = "#59606b", "#f5f6f8", "#4db2ff", "#c3c8d0", "#ffa733"

_GRIP = 8.0  # m/s² sideways
_FULL_LOCK = 0.35  # rad between the car's heading and its course
_CROSSING_SPEED, _CROSSING_LAG = 1.4, 0.3  # m/s across the road in a lane change, and s to build that up
_CENTRING = 0.9  # s
_GUST, _GUST_LAG = 0.12, 2.0  # m/s, s


def clip(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


class Body(Vehicle):
    speed: float

    def __init__(self, x: float, y: float, speed: float, colour: str = OTHER) -> None:
        super().__init__(None, [x, y], 0.0, speed)  # with a road, each step searches its lanes
        self.x, self.y, self.colour = x, y, colour
        self.drift = 0.0  # m/s to the right, across its lane

    def drive(self, acceleration: float, offset: float, lane_heading: float = 0.0, gust: float = 0.0) -> None:
        """One tick, steering for the middle of a lane that the car is `offset` to the right of."""
        speed = max(self.speed, 1e-6)
        most = min(_CROSSING_SPEED, speed / 4)
        self.drift = smooth(self.drift, clip(-offset / _CENTRING, -most, most), _CROSSING_LAG, TICK)
        course = lane_heading + math.atan((self.drift + gust) / max(speed, 2.0))
        limit = min(_FULL_LOCK, _GRIP * self.LENGTH / 2 / speed**2)
        slip = clip(course - self.heading, -limit, limit)
        acceleration = max(acceleration, HARDEST_BRAKING, -self.speed / TICK)  # brakes do not reverse a car
        self.act({"steering": math.atan(2 * math.tan(slip)), "acceleration": acceleration})
        self.step(TICK)
        (self.x, self.y), self.speed = self.position.tolist(), float(self.speed)

    def hits(self, other: "Body") -> bool:
        if abs(other.x - self.x) < self.diagonal and abs(other.y - self.y) < self.diagonal:
            self.handle_collisions(other)
        return self.crashed

    def shape(self) -> tuple[str, list[Point]]:
        return self.colour, self.polygon().tolist()


class Pedestrian(Body):
    LENGTH = WIDTH = 0.8


class Wind:
    """Gusts that push a car off the middle of its lane."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random, self._gust = random, 0.0

    def blow(self) -> float:
        kick = _GUST * math.sqrt(2 * _GUST_LAG / TICK) * self._random.standard_normal()
        self._gust = smooth(self._gust, kick, _GUST_LAG, TICK)
        return self._gust

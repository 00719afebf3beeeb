"""A straight road of three lanes, numbered from the left, and what a driver can see on it."""

import math
from typing import NamedTuple

import numpy as np

from nl2ca.driving.idm import Idm
from nl2ca.driving.scenarios.bodies import HAZARD, KMH, LANE_WIDTH, OTHER, OWN, PAINT, ROAD, Body, Wind, box, clip
from nl2ca.driving.scene import ARRIVED, TICK, Controls, Percepts, View

LANES = range(3)
SIGHT = 150.0

_IN_LANE = 2.9  # a car this near to a lane's middle reaches into it
_BESIDE = (-25.0, 20.0)  # a car between these distances ahead occupies its lane
_NEARBY = (-5.0, 45.0)  # where a car is seen to move over
_VISIBLE_DRIFT = 0.3  # m/s
_VERGE = 2.0  # from the middle of an outer lane
_FIRM_BRAKING, _ROOM = 3.0, 5.0  # m/s², m
_DASH = 12


class Neighbour(NamedTuple):
    gap: float  # between bumpers
    speed: float


class Car(Body):
    """Traffic, which keeps its distance from whatever is ahead of it."""

    def __init__(self, x: float, lane: int, speed: float, colour: str = OTHER) -> None:
        super().__init__(x, lane * LANE_WIDTH, speed, colour)
        self.aim, self.manner = lane, Idm(speed)

    def wish(self, road: "Highway") -> float:
        return self.manner(self.speed, *road.neighbour(self, self.aim))


class Intruder(Car):
    """Stays `lead` ahead of the driver in the right lane, until a scenario sends it into the middle one."""

    def __init__(self, lead: float, speed: float, cruising: float) -> None:
        super().__init__(lead, 2, speed, HAZARD)
        self.lead, self.manner = lead, Idm(cruising, headway=0.6)

    def wish(self, road: "Highway") -> float:
        gap, lead_speed = road.neighbour(self, self.aim)
        # It is pushy, but brakes hard only when it would otherwise hit the car ahead.
        needed = max(self.speed - lead_speed, 0) ** 2 / (2 * max(gap - _ROOM, 0.1))
        if self.aim != 2:
            return max(self.manner(self.speed, gap, lead_speed), -max(_FIRM_BRAKING, needed))
        pacing = (road.own.x + self.lead - self.x) + 2 * (road.own.speed - self.speed)
        return min(pacing, -needed if needed > _FIRM_BRAKING else _FIRM_BRAKING)


class Highway:
    def __init__(self, random: np.random.Generator, length: float, lane: int, speed: float) -> None:
        self.own = Body(0.0, lane * LANE_WIDTH + random.uniform(-0.4, 0.4), speed, OWN)
        self.traffic: list[Car] = []
        self.length, self.time, self._wind = length, 0.0, Wind(random)
        self.outcome: str | None = None

    @property
    def lane(self) -> int:
        return int(clip(round(self.own.y / LANE_WIDTH), LANES[0], LANES[-1]))

    @property
    def progress(self) -> float:
        return min(self.own.x / self.length, 1.0)

    @property
    def deviation(self) -> float:
        return abs(self.own.y - self.lane * LANE_WIDTH)

    def neighbour(self, car: Body, lane: int, direction: int = 1) -> Neighbour:
        """The nearest car ahead in a lane, or with -1 behind. An empty lane looks like a car at the edge of sight."""
        gap, speed, middle = SIGHT, car.speed, lane * LANE_WIDTH
        for other in (self.own, *self.traffic):
            if abs(other.y - middle) < _IN_LANE and 0 < (distance := direction * (other.x - car.x)) < gap + car.LENGTH:
                gap, speed = distance - car.LENGTH, other.speed
        return Neighbour(gap, speed)

    def moving_over(self) -> Car | None:
        """A car ahead or alongside that is moving sideways towards the driver's lane."""
        for car in self.traffic:
            towards = math.copysign(1, self.lane * LANE_WIDTH - car.y) * car.drift
            if towards > _VISIBLE_DRIFT and _NEARBY[0] < car.x - self.own.x < _NEARBY[1]:
                return car
        return None

    def is_free(self, lane: int) -> bool:
        return lane in LANES and not any(
            abs(car.y - lane * LANE_WIDTH) < _IN_LANE and _BESIDE[0] < car.x - self.own.x < _BESIDE[1]
            for car in self.traffic
        )

    def perceive(self) -> Percepts:
        lane = self.lane
        ahead = self.neighbour(self.own, lane)
        return {
            "front_gap": round(ahead.gap, 2),
            "relative_speed": round((ahead.speed - self.own.speed) / KMH, 2),
            "speed": round(self.own.speed / KMH, 2),
            "cut_in": self.moving_over() is not None,
            "left_lane": "free" if self.is_free(lane - 1) else "occupied",
            "right_lane": "free" if self.is_free(lane + 1) else "occupied",
        }

    def advance(self, controls: Controls) -> None:
        for car, wish in [(car, car.wish(self)) for car in self.traffic]:
            car.drive(wish, car.y - car.aim * LANE_WIDTH)
        own, aim = self.own, clip(self.lane + controls.side, LANES[0], LANES[-1])
        own.drive(controls.acceleration, own.y - aim * LANE_WIDTH, gust=self._wind.blow())
        self.time += TICK
        if any(map(own.hits, self.traffic)):
            self.outcome = "collision"
        elif self.deviation > _VERGE:
            self.outcome = "left the road"
        elif own.x >= self.length:
            self.outcome = ARRIVED

    def view(self) -> View:
        start, end = self.own.x - 30, self.own.x + 100
        top, bottom = -LANE_WIDTH / 2, (len(LANES) - 0.5) * LANE_WIDTH
        dashes = [
            (PAINT, box(x, y - 0.08, x + _DASH / 3, y + 0.08))
            for x in range(int(start // _DASH) * _DASH, int(end), _DASH)
            for y in (top + LANE_WIDTH, bottom - LANE_WIDTH)
        ]
        road = [(ROAD, box(start, top, end, bottom)), *dashes, (PAINT, box(self.length, top, self.length + 1, bottom))]
        cars = [car.shape() for car in (*self.traffic, self.own)]
        return View(((start + end) / 2, LANE_WIDTH), (end - start, 20), road + cars)

"""A right turn at traffic lights. As the car comes round the corner, a pedestrian steps off the kerb."""

import math

import numpy as np
from highway_env.road.lane import AbstractLane, CircularLane, StraightLane

from nl2ca.driving.scenarios.bodies import HAZARD, KMH, LANE_WIDTH, OWN, PAINT, ROAD, Body, Pedestrian, Wind, box
from nl2ca.driving.scene import ARRIVED, TICK, Controls, Percepts, View

TIME_LIMIT = 60.0
RADIUS = 12.0

# Distances along the route, from where the turn begins.
STOP_LINE, TURN_END = -3.0, RADIUS * math.pi / 2
CROSSING = TURN_END + 3
_DESTINATION = CROSSING + 25
_CORNER_IN_VIEW, _LAST_CHANCE, _MISSED = -12.0, 5.0, 20.0

_AHEAD = StraightLane([0.0, 0.0], [100.0, 0.0])
_TURN = CircularLane([0.0, RADIUS], RADIUS, -math.pi / 2, 0.0)
_SIDE_ROAD = StraightLane([RADIUS, RADIUS], [RADIUS, 100.0])
_NEAR_KERB, _FAR_KERB = RADIUS - LANE_WIDTH / 2, RADIUS + 1.5 * LANE_WIDTH
_CROSSING_Y = RADIUS + CROSSING - TURN_END

_YELLOW = 3.0  # s
_SHARE_GREEN = 0.2  # of runs, in which the light never changes
_LAMPS = {"red": "#e5392e", "yellow": "#ffd21f", "green": "#1fae54"}


class Intersection:
    lane = 0

    def __init__(self, random: np.random.Generator) -> None:
        self._start = self.along = STOP_LINE - random.uniform(55, 75)
        self.own = Body(self._start, random.uniform(-0.4, 0.4), random.uniform(35, 45) * KMH, OWN)
        arrival = self.distance_to(STOP_LINE) / self.own.speed
        self._red = (arrival - random.uniform(0.5, 4), arrival + random.uniform(2, 6))
        if random.random() < _SHARE_GREEN:
            self._red = (math.inf, math.inf)
        self._walker, self._pace = Pedestrian(_NEAR_KERB - 2, _CROSSING_Y, 0.0, HAZARD), random.uniform(1.0, 1.4)
        # They set off so as to meet a car that does not slow down.
        self._notice = (RADIUS - self._walker.x) / self._pace * random.uniform(0.9, 1.1)
        self.time, self._turning, self._wind = 0.0, False, Wind(random)
        self._offset, self._heading = self.own.y, 0.0
        self.outcome: str | None = None

    @property
    def light(self) -> str:
        if not self._red[0] - _YELLOW <= self.time < self._red[1]:
            return "green"
        return "yellow" if self.time < self._red[0] else "red"

    @property
    def pedestrian(self) -> bool:
        return self._walker.speed > 0 and self._walker.x < _FAR_KERB and self.along < CROSSING

    @property
    def at_corner(self) -> bool:
        return _CORNER_IN_VIEW < self.along < TURN_END

    @property
    def progress(self) -> float:
        along = min(self.along, _DESTINATION if self._turning else 0.0)
        return (along - self._start) / (_DESTINATION - self._start)

    @property
    def deviation(self) -> float:
        return abs(self._offset)

    def distance_to(self, place: float) -> float:
        """From the front bumper."""
        return place - self.along - Body.LENGTH / 2

    def perceive(self) -> Percepts:
        return {
            "light": self.light,
            "pedestrian": self.pedestrian,
            "speed": round(self.own.speed / KMH, 2),
            "line_distance": round(max(self.distance_to(STOP_LINE), 0.0), 2),
            "at_corner": self.at_corner,
        }

    def advance(self, controls: Controls) -> None:
        own, before_line = self.own, self.distance_to(STOP_LINE) > 0
        self._turning |= controls.side > 0 and -1 < self.along < _LAST_CHANCE
        own.drive(controls.acceleration, self._offset, self._heading, self._wind.blow())
        self._locate()
        self._walk()
        self.time += TICK
        if own.hits(self._walker):
            self.outcome = "collision"
        elif before_line and self.distance_to(STOP_LINE) <= 0 and self.light == "red":
            self.outcome = "ran a red light"
        elif not -1.5 * LANE_WIDTH + own.WIDTH / 2 < self._offset < LANE_WIDTH / 2:
            self.outcome = "left the road"
        elif self.along >= (_DESTINATION if self._turning else _MISSED):
            self.outcome = ARRIVED if self._turning else "missed the turn"

    def _locate(self) -> None:
        lane: AbstractLane = _AHEAD
        begins = 0.0
        if self._turning and self.own.x > 0:
            lane, begins = (_TURN, 0.0) if self.own.y < RADIUS else (_SIDE_ROAD, TURN_END)
        along, offset = map(float, lane.local_coordinates(self.own.position))
        self.along, self._offset, self._heading = begins + along, offset, float(lane.heading_at(along))

    def _walk(self) -> None:
        walker, gain = self._walker, max(self.own.action["acceleration"], 0) * self._notice / 2
        if self.distance_to(CROSSING) < max((self.own.speed + gain) * self._notice, 8.0):
            walker.speed = self._pace
        if walker.speed and walker.x < _FAR_KERB + 2:
            walker.drive(0.0, 0.0)

    def view(self) -> View:
        half = LANE_WIDTH / 2
        kerb = [tuple(_TURN.position(along, half)) for along in np.linspace(0, TURN_END, 10)]
        roads = [box(-100, -3 * half, 60, half), box(_NEAR_KERB, -30, _FAR_KERB, 60), [*kerb, (_NEAR_KERB, half)]]
        paint = [
            box(-100, -half - 0.08, STOP_LINE, -half + 0.08),
            box(RADIUS + half - 0.08, _CROSSING_Y + 3, RADIUS + half + 0.08, 60),
            box(STOP_LINE, -half, STOP_LINE + 0.4, half),
            *(box(x, _CROSSING_Y - 1.5, x + 0.5, _CROSSING_Y + 1.5) for x in np.arange(_NEAR_KERB + 0.3, _FAR_KERB)),
        ]
        lamp = (_LAMPS[self.light], box(STOP_LINE - 2, half + 1, STOP_LINE + 0.5, half + 3.5))
        shapes = [*((ROAD, road) for road in roads), *((PAINT, line) for line in paint), lamp]
        return View((-26, 16), (112, 50), [*shapes, self._walker.shape(), self.own.shape()])


start = Intersection

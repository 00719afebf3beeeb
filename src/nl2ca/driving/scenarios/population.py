"""Simulated people: continuous models of driving, with no rules, whose traits differ from one to the next."""

import math
from collections import deque
from dataclasses import dataclass
from typing import Any

import numpy as np

from nl2ca.domain import Domain
from nl2ca.driving.controller import LATERAL, LONGITUDINAL, lateral_words, smooth
from nl2ca.driving.idm import HARDEST_BRAKING, Idm
from nl2ca.driving.runs import ROW_TICKS, DriveStep
from nl2ca.driving.scenarios.bodies import KMH
from nl2ca.driving.scenarios.highway import LANES, SIGHT, Highway
from nl2ca.driving.scenarios.intersection import CROSSING, RADIUS, STOP_LINE, TURN_END, Intersection
from nl2ca.driving.scene import TICK, Controls

_NOTICEABLE = 0.5  # m/s²: less than this counts as keeping the speed
_STANDING = 1.0  # m/s
_SAFE_BRAKING = 2.0  # m/s² that a lane change may force on anyone
_FOOT_LAG = 0.2  # s


@dataclass(frozen=True)
class Traits:
    haste: float  # the desired speed, as a share of what is usual on that road
    headway: float
    acceleration: float
    braking: float
    reaction: float  # s
    politeness: float
    reluctance: float  # the gain that makes a lane change worth it, as a share of their acceleration
    cornering: float  # m/s² sideways
    misjudgment: float  # the spread of the factor by which distances are misjudged

    @classmethod
    def draw(cls, random: np.random.Generator) -> "Traits":
        low = (0.85, 1.0, 1.3, 1.8, 0.4, 0.0, 0.5, 2.0, 0.03)
        high = (1.15, 2.0, 2.5, 3.2, 1.3, 0.5, 0.85, 4.0, 0.15)
        return cls(*random.uniform(low, high).tolist())


class SimulatedDriver:
    """Follows by IDM and changes lanes by MOBIL, after a delay. Each row says what they meant to do at that moment."""

    def __init__(self, traits: Traits, domain: Domain, random: np.random.Generator) -> None:
        self.steps: list[DriveStep] = []
        self._traits, self._random = traits, random
        self._words = lateral_words(domain)
        self._delayed = deque([Controls(0.0, 0)] * round(traits.reaction / TICK))
        self._wish, self._pedal, self._error = Controls(0.0, 0), 0.0, 0.0
        self._lane, self._changed = -1, -math.inf

    def control(self, scene: Any, tick: int) -> Controls:
        if self._lane not in (-1, scene.lane):  # they know that the change is made, and do not begin another
            self._delayed = deque(wish._replace(side=0) for wish in self._delayed)
            self._wish, self._changed = self._wish._replace(side=0), scene.time
        self._lane = scene.lane
        if tick % ROW_TICKS == 0:
            self._error = 0.9 * self._error + 0.44 * self._random.normal(0, self._traits.misjudgment)
            self._wish = self._on_highway(scene) if isinstance(scene, Highway) else self._at_intersection(scene)
            self.steps.append(DriveStep(tick, scene.perceive(), self._in_words(scene.own.speed)))
        self._delayed.append(self._wish)
        wish = self._delayed.popleft()
        self._pedal = smooth(self._pedal, max(wish.acceleration, HARDEST_BRAKING), _FOOT_LAG, TICK)
        return Controls(self._pedal, wish.side)

    def _in_words(self, speed: float) -> dict[str, str]:
        wanted = self._wish.acceleration
        pedal = (
            "accelerate" if wanted > _NOTICEABLE else "brake" if wanted < -_NOTICEABLE or speed < _STANDING else "keep"
        )
        return {LONGITUDINAL: pedal, LATERAL: self._words[self._wish.side]}

    def _follow(self, desired: float, speed: float, gap: float = SIGHT, lead_speed: float | None = None) -> float:
        traits = self._traits
        manner = Idm(desired, traits.headway, 2.0, traits.acceleration, traits.braking)
        return manner(speed, gap * math.exp(self._error), speed if lead_speed is None else lead_speed)

    def _on_highway(self, road: Highway) -> Controls:
        own, desired = road.own, 110 * KMH * self._traits.haste
        here = wanted = self._follow(desired, own.speed, *road.neighbour(own, road.lane))
        if car := road.moving_over():
            return Controls(min(wanted, self._follow(desired, own.speed, car.x - own.x - own.LENGTH, car.speed)), 0)
        best, side = 0.0 if self._wish.side else self._traits.reluctance * self._traits.acceleration, 0
        for lane in (road.lane - 1, road.lane + 1) if road.time > self._changed + 3 else ():
            if lane not in LANES:
                continue
            there, behind = self._follow(desired, own.speed, *road.neighbour(own, lane)), road.neighbour(own, lane, -1)
            imposed = self._follow(behind.speed + 1, behind.speed, behind.gap, own.speed)
            gain = there - here + self._traits.politeness * min(imposed, 0)
            if gain > best and min(there, imposed) > -_SAFE_BRAKING:
                best, side = gain, lane - road.lane
        return Controls(wanted, side)

    def _at_intersection(self, scene: Intersection) -> Controls:
        traits, speed = self._traits, scene.own.speed
        desired = 40 * KMH * traits.haste
        if scene.along < TURN_END:  # as fast as still lets them slow down gently for the corner
            desired = min(desired, math.sqrt(traits.cornering * RADIUS + traits.braking * max(-scene.along, 0)))
        wishes, line = [max(self._follow(desired, speed), -traits.braking)], scene.distance_to(STOP_LINE)
        can_stop = line > speed * traits.reaction + speed**2 / (4 * traits.braking)
        if line > 0 and (scene.light == "red" or (scene.light == "yellow" and can_stop)):
            wishes.append(self._stop(desired, speed, line))
        if scene.pedestrian:
            wishes.append(self._stop(desired, speed, scene.distance_to(CROSSING) - 1.5))
        return Controls(min(wishes), int(scene.at_corner))

    def _stop(self, desired: float, speed: float, distance: float) -> float:
        """With a stop ahead, nobody speeds up."""
        return min(self._follow(desired, speed, distance - speed * self._traits.reaction, 0.0), 0.0)

"""A slow car holds up the left lane. As the driver pulls out to pass it, a car from the right wants the same gap."""

import numpy as np

from nl2ca.driving.scenarios.bodies import KMH, Body
from nl2ca.driving.scenarios.highway import SIGHT, Car, Highway, Intruder
from nl2ca.driving.scene import Controls, Percepts

LENGTH, TIME_LIMIT = 800.0, 50.0  # too short to stay behind the slow car

_SLOW = 60 * KMH
_SHARE_WITH_PASSER = 0.6


class LaneChange(Highway):
    def __init__(self, random: np.random.Generator) -> None:
        super().__init__(random, LENGTH, 0, random.uniform(70, 80) * KMH)
        slow = Car(Body.LENGTH + random.uniform(55, 75), 0, random.uniform(40, 50) * KMH)
        self._intruder = Intruder(random.uniform(2, 5), self.own.speed, random.uniform(85, 95) * KMH)
        self.traffic = [slow, self._intruder]
        if random.random() < _SHARE_WITH_PASSER:
            self.traffic.append(Car(random.uniform(-12, 2), 1, random.uniform(90, 100) * KMH))
        self._provoked_at = random.uniform(0.4, 0.8)  # m/s towards the middle lane

    def perceive(self) -> Percepts:
        ahead = self.neighbour(self.own, self.lane)
        return super().perceive() | {"slow_car": ahead.gap < SIGHT and ahead.speed < _SLOW}

    def advance(self, controls: Controls) -> None:
        if self.own.drift > self._provoked_at:
            self._intruder.aim = 1
        super().advance(controls)


start = LaneChange

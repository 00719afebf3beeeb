"""Traffic ahead fills all three lanes. A car on the right cuts in just ahead of the driver, and slows down."""

import numpy as np

from nl2ca.driving.scenarios.bodies import KMH, Body
from nl2ca.driving.scenarios.highway import LANES, Car, Highway, Intruder
from nl2ca.driving.scene import Controls

LENGTH, TIME_LIMIT = 600.0, 45.0

_SLOW_FOR = 4.0  # s


class CutIn(Highway):
    def __init__(self, random: np.random.Generator) -> None:
        super().__init__(random, LENGTH, 1, random.uniform(85, 100) * KMH)
        distance, self._flow = random.uniform(55, 90), random.uniform(78, 88) * KMH
        self._intruder = Intruder(Body.LENGTH + random.uniform(4, 9), self.own.speed, self._flow)
        self.traffic = [*(Car(distance + random.uniform(-4, 4), lane, self._flow) for lane in LANES), self._intruder]
        self._when, self._slower_by = random.uniform(2.5, 5), random.uniform(4, 6)

    def advance(self, controls: Controls) -> None:
        car = self._intruder
        if car.aim == 2 and self.time >= self._when and car.x - self.own.x > Body.LENGTH + 2:
            slow = max(self.own.speed - self._slower_by, self._flow / 2)
            car.aim, car.manner, self._when = 1, car.manner._replace(desired_speed=slow), self.time
        elif car.aim == 1 and self.time >= self._when + _SLOW_FOR:
            car.manner = car.manner._replace(desired_speed=1.1 * self._flow)
        super().advance(controls)


start = CutIn

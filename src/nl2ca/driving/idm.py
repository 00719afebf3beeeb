"""The Intelligent Driver Model of Treiber, Hennecke and Helbing, on numbers or arrays."""

from typing import Any, NamedTuple

HARDEST_BRAKING = -8.0  # m/s²


class Idm(NamedTuple):
    desired_speed: Any  # m/s
    headway: Any = 1.2  # s
    standstill_gap: Any = 2.0  # m
    acceleration: Any = 1.8  # m/s²
    comfortable_braking: Any = 2.5  # m/s²

    def __call__(self, speed: Any, gap: Any, lead_speed: Any) -> Any:
        """The acceleration that the driver wants, which may be more than a car can do."""
        braking = (speed - lead_speed) / (2 * (self.acceleration * self.comfortable_braking) ** 0.5)
        wanted_gap = self.standstill_gap + _positive(speed * (self.headway + braking))
        return self.acceleration * (1 - (speed / self.desired_speed) ** 4 - (wanted_gap / (_positive(gap) + 0.01)) ** 2)


def _positive(value: Any) -> Any:
    return (value + abs(value)) / 2  # on a plain number, many times faster than numpy's maximum

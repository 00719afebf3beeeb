"""Makes `simulated_behavior.csv`. The drivers are not nl2ca agents, and do not wholly do as the interviews say.

They weigh smooth urges where the interviews give sharp rules, differ from each other, miss brake lights, and slow
down in rain, which the table does not record.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, softmax

PARTICIPANTS, STEPS = 12, 250

Row = dict[str, object]


def simulate(seed: int = 0) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    return pd.DataFrame(
        {"participant": f"P{number:02}", **row} for number in range(1, PARTICIPANTS + 1) for row in _drive(random)
    )


def _drive(random: np.random.Generator) -> Iterator[Row]:
    wanted_speed, wanted_gap, boldness = random.normal([116, 28, 0], [7, 4, 0.5])  # km/h, m, log odds
    speed, ahead, gap = 85.0, 105.0, 50.0
    busy = exit_near = raining = False
    for step in range(STEPS):
        braking = random.random() < 0.12
        busy ^= random.random() < 0.2
        raining ^= random.random() < (0.06 if raining else 0.015)
        exit_near ^= random.random() < (0.25 if exit_near else 0.035)
        crowded = expit((wanted_gap - gap) / 5)
        hurry = np.clip((wanted_speed - 15 * raining - speed) / 12, -2.5, 2)
        alarmed = braking and random.random() < 0.85
        longitudinal = _choose(
            random,
            accelerate=hurry - 3 * crowded - 2 * alarmed + 1.2 * expit((gap - 60) / 8) - 0.4,
            keep=1.0,
            brake=2.8 * crowded + 3.6 * alarmed - 0.6 * hurry - 1.6,
        )
        lateral = _choose(
            random,
            left=3.6 * crowded - 3.5 * busy - 1.5 * exit_near + boldness - 3,
            stay=0.0,
            right=4.2 * exit_near - 3.4,
        )
        yield {
            "t": step,
            "gap": round(gap, 1),
            "speed": round(speed),
            "brake_lights": str(braking).lower(),
            "left_lane": "busy" if busy else "clear",
            "exit_near": str(exit_near).lower(),
            "longitudinal": longitudinal,
            "lateral": lateral,
        }
        speed = max(40, speed + {"accelerate": 6, "keep": 0, "brake": -7}[longitudinal] + random.normal(0, 1.5))
        ahead += 0.15 * (108 - ahead) - 8 * braking + random.normal(0, 3)
        gap = max(6, gap + 0.5 * (ahead - speed))
        if lateral != "stay" or gap > 120:  # another car is now the one ahead
            ahead, gap = random.normal(108, 12), random.uniform(20, 90)


def _choose(random: np.random.Generator, **urges: float) -> str:
    return str(random.choice(list(urges), p=softmax(list(urges.values()))))


if __name__ == "__main__":
    simulate().to_csv(Path(__file__).with_name("simulated_behavior.csv"), index=False, lineterminator="\n")

"""Problems for Building Sticks, as rows of the short, long and middling sticks and the target."""

import numpy as np

# Lovett and Anderson (1996), in the order in which people met them.
_PUBLISHED = """15/250/55/125 10/155/22/101 14/200/37/112 22/200/32/114 10/243/37/159 22/175/40/73 15/250/49/137
    10/179/32/105 20/213/42/104 14/237/51/116 12/149/30/72 14/237/51/121 22/200/32/114 14/200/37/112 15/250/55/125"""
PUBLISHED = np.array([row.split("/") for row in _PUBLISHED.split()], float)
PEOPLE_OVERSHOOT = np.array([20, 67, 20, 47, 87, 20, 80, 93, 83, 13, 29, 27, 80, 73, 53]) / 100


def draw(random: np.random.Generator, count: int) -> np.ndarray:
    """Each can be solved, by overshooting or by undershooting equally often."""
    short, middling = random.integers(5, 26, count), random.integers(26, 61, count)
    built = 2 * middling + short
    other = random.integers(np.maximum(60, 100 - built), 301 - built).clip(max=200)
    target = np.where(random.random(count) < 0.5, other, built)
    return np.stack([short, built + other, middling, target], 1).astype(float)

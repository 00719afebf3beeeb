"""Makes the tutorial's simulated tables: `python examples/machines/simulate.py`. It uses nothing of nl2ca.

There are three kinds of people. Learners track each machine's worth by a delta rule, at a rate of 0.35, and mind the
price a little. Savers go by the price. Creatures of habit stay where they are.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

MACHINES, GAMES, PULLS, RATE = ("red", "green", "blue"), 2, 60, 0.35
# For each kind: log odds for a coin of worth, for a coin of price, and for the machine that was played last.
KINDS = {"learner": (0.5, -0.3, 0.3), "saver": (0.05, -1.2, 0.0), "habit": (0.05, -0.1, 2.5)}
SHARES = (0.5, 0.3, 0.2)


def simulate(people: int = 90, seed: int = 0) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    kinds = random.choice(list(KINDS), people, p=SHARES)
    return pd.DataFrame(
        {"participant": f"S{number:02}", **row, "kind": kind}
        for number, kind in enumerate(kinds, 1)
        for game in range(1, GAMES + 1)
        for row in _play(KINDS[kind], game, random)
    )


def _play(weights: tuple[float, float, float], game: int, random: np.random.Generator) -> Iterator[dict[str, object]]:
    means, worth, last = random.permutation([2.0, 5.0, 8.0]), np.full(3, 5.0), np.zeros(3)
    for trial in range(1, PULLS + 1):
        prices = random.integers(1, 6, 3)
        chosen = np.argmax(np.dot(weights, [worth, prices, last]) + random.gumbel(size=3))
        coins = max(0, round(random.normal(means[chosen], 3)))
        shown = {f"price_{name}": price for name, price in zip(MACHINES, prices, strict=True)}
        yield {"game": game, "trial": trial, **shown, "choice": MACHINES[chosen], "coins": coins}
        worth[chosen] += RATE * (coins - worth[chosen])
        means, last = (means + random.normal(0, 0.4, 3)).clip(0, 10), np.eye(3)[chosen]


if __name__ == "__main__":
    table, here = simulate().drop(columns="kind"), Path(__file__).parent
    for name, rows in (("pulls", table.participant <= "S60"), ("new_people", table.participant > "S60")):
        table[rows].to_csv(here / f"simulated_{name}.csv", index=False, lineterminator="\n")

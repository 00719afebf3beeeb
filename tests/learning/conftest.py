import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.agent.people import Strategy, Variety
from nl2ca.agent.store.review import parse_rule
from nl2ca.domain import parse_domain

MACHINES = Path(__file__).parents[2] / "examples" / "machines"

SHOP = parse_domain("""
name: shop
variables:
  day: {means: the day, values: [weekday, weekend]}
  cash: {means: my cash, words: {low: "< 5"}}
  spent: {means: what I have won, formula: total(points)}
decisions:
  pick: {a: take a, b: take b, c: take c}
attributes:
  price: {means: its price}
  brand: {means: its brand, values: [acme, zen], columns: {a: first brand}}
  bargain: {means: what it gives for its price, formula: points_mean / price}
outcomes:
  points: {means: points won, words: {poor: "< 2"}}
  broke: {means: it broke, values: [true, false]}
columns: {participant: who, episode: game, time: t}
""")


def shop_table(seed, people=2, games=2, steps=6, holes=0.1):
    """Random rows, with empty cells, missed trials and gaps in time."""
    random, rows = np.random.default_rng(seed), people * games * steps
    table = pd.DataFrame(
        {
            "day": random.choice(["weekday", "weekend"], rows),
            "cash": random.integers(0, 10, rows).astype(float),
            **{f"price_{name}": random.integers(1, 5, rows).astype(float) for name in "abc"},
            **{name: random.choice(["acme", "zen"], rows) for name in ("first brand", "brand_b", "brand_c")},
            "pick": random.choice(list("abc"), rows),
            "points": random.integers(-3, 9, rows).astype(float),
            "broke": random.choice(["true", "false"], rows),
        }
    )
    table = table.mask(random.random(table.shape) < holes)
    table.loc[table.pick.isna(), ["points", "broke"]] = np.nan
    clock = (1 + 2 * (random.random((people * games, steps)) < holes)).cumsum(1).ravel()
    ids = {"who": np.repeat([f"p{n}" for n in range(people)], games * steps), "t": clock}
    return table.assign(game=np.tile(np.repeat(np.arange(games), steps), people), **ids)


def agent_with(domain, utilities, **fields):
    rules = tuple(parse_rule(text, domain).but(utility=utility) for text, utility in utilities.items())
    return nl2ca.Agent(domain=domain, rules=rules, **fields)


@pytest.fixture(scope="session")
def shop():
    return SHOP


@pytest.fixture(scope="session")
def rows():
    return shop_table


@pytest.fixture(scope="session")
def agent_of():
    return agent_with


@pytest.fixture(scope="session")
def shopper():
    """An agent with every kind of rule and of memory, and two strategies."""
    agent = agent_with(
        SHOP,
        {
            "then pick == a": 0.3,
            "then pick == b": 0.0,
            "then pick == c": -0.2,
            "if last_points > average_points then pick == b": 1.0,
            "if cash[-1] == low then pick == c until day == weekend": 1.5,
            "if spent > 6 never pick == a": 0.5,
            "prefer pick with less price": 0.8,
            "prefer pick with more points_worth": 0.6,
            "prefer pick with more points_worth_by_brand": 0.4,
            "prefer pick with less points_spread": 0.3,
            "prefer pick with more points_best": 0.1,
            "prefer pick with more next_in_order": 0.7,
            "prefer pick with more is_most(bargain)": 0.5,
            "if last_broke == true prefer pick with less chosen_last": 2.0,
            "if cash == low prefer pick with more brand == 'zen'": 1.0,
        },
        rates={"points_worth": {"rate": 0.5, "fading": 0.2, "start": 1.0}},
    )
    ids = [rule.id for rule in agent.rules]
    first = Strategy(first=0.7, later=0.3, keeps=0.8, keeps_between=0.4, offsets={ids[0]: 2.0, ids[6]: 1.0})
    second = Strategy(first=0.3, later=0.7, keeps=0.9, keeps_between=0.9, offsets={ids[5]: 3.0, ids[6]: -2.0})
    variety = Variety(strategies=(first, second), spreads=dict.fromkeys(ids, 0.5), consistency=0.3, lasting=0.98)
    return agent.but(variety={"pick": variety})


@pytest.fixture(scope="session")
def machines():
    """The tutorial's simulated study, with each person's true kind."""
    return nl2ca.load_domain(MACHINES / "domain.yaml"), runpy.run_path(str(MACHINES / "simulate.py"))["simulate"]()


@pytest.fixture(scope="session")
def gambler(machines, tmp_path_factory):
    """The folder of an agent that was found in the first 60 people."""
    domain, table = machines
    folder, blank = tmp_path_factory.mktemp("machines"), nl2ca.Agent(domain=domain)
    table[table.participant <= "S60"].to_csv(folder / "pulls.csv", index=False)
    nl2ca.fit(blank, folder / "pulls.csv", folder / "agent", discover=6, folds=2)
    return folder / "agent"

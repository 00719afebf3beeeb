"""From an agent that learns, through simulated people, to an adviser."""

import json

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca import Agent, InputError, Rule
from nl2ca.adviser.distillation.episodes import Episodes
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.tasks.people import read_people
from nl2ca.agent.propositions import parse_preference
from nl2ca.domain import parse_domain

DOMAIN = parse_domain("""
name: shops
decisions:
  shop: {left: go to the left shop, right: go to the right shop}
attributes:
  price: {means: what it costs, unit: dollars}
outcomes:
  points: {means: points that the shop gave}
columns: {participant: person, time: day}
""")


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("study"), np.random.default_rng(0)
    table = pd.DataFrame({"person": np.arange(20).repeat(35), "day": np.tile(np.arange(35), 20)})
    table = table.assign(**{name: random.integers(1, 4, 700) for name in ("price_left", "price_right", "points")})
    table.assign(shop=random.choice(["left", "right"], 700)).to_csv(folder / "coins.csv", index=False)
    weights = {"shop: less price": 1, "shop: more chosen_last": 3}
    rules = [Rule(action=parse_preference(*text.split(": "), DOMAIN), utility=w) for text, w in weights.items()]
    agent = Agent(domain=DOMAIN, rules=tuple(rules))
    nl2ca.simulate(agent, folder / "people.parquet", problems=folder / "coins.csv", runs=2)
    nl2ca.simulate_people(agent, folder / "coins.csv", seed=1).to_csv(folder / "others.csv", index=False)
    return folder


def test_a_prompt_holds_nothing_of_its_own_steps_choice_or_of_later_ones(study):
    people, table = read_people(study / "people.parquet"), pd.read_csv(study / "others.csv")[:35]
    changed = table.copy()
    changed.loc[20:, ["shop", "points"]] = "left", 99
    before, after = (Episodes(people, Recipe(), None, each).tests()["real people"].texts for each in (table, changed))
    assert len(set(before) & set(after)) == 21


def test_it_learns_from_the_agent_and_the_control_does_not(tiny, study, tmp_path):
    settings = {"base": tiny, "early_steps": 80, "steps": 2, "early_rate": 0.02, "test_prompts": 100, "questions": 0}
    settings |= {"test": study / "others.csv"}
    taught = nl2ca.distill(study / "people.parquet", tmp_path / "a", **settings)
    control = nl2ca.distill(study / "people.parquet", tmp_path / "b", train=study / "coins.csv", **settings)
    assert taught.tests["real people"].gain() > 0.5 > control.tests["real people"].gain()

    adviser, history, prices = nl2ca.Adviser(tmp_path / "a"), tmp_path / "h.jsonl", {"price_left": 2, "price_right": 2}
    for shop in ("left", "right"):
        history.write_text(json.dumps({"inputs": prices, "choice": shop, "reward": 2}))
        advice = adviser.ask(inputs=prices, history=history)
        assert (advice.choice, advice.agrees, len(advice.rules)) == (shop, True, 1) and f"{shop} +2" in str(advice)
    assert adviser.ask(inputs={"price_left": 1}).missing == ["right what it costs"]


def test_real_people_go_only_with_simulated_ones(tiny, vsm_traces, study, tmp_path):
    with pytest.raises(InputError, match="only with simulated people"):
        nl2ca.distill(vsm_traces, tmp_path, base=tiny, test=study / "others.csv")

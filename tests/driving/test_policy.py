import json
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca.cli import app
from nl2ca.domain import parse_domain

gymnasium = pytest.importorskip("gymnasium")
spaces = gymnasium.spaces

EXAMPLE = Path(__file__).parents[2] / "examples/cartpole"
CARDS = """
name: cards
variables:
  total: {means: my total}
  ace: {means: I hold an ace, values: [true, false]}
decisions:
  move: {stand: stand, hit: take a card}
gymnasium: {environment: Blackjack-v1, observation: {total: 0, ace: 2}}
"""
MACHINE = """
name: machine
variables:
  colour: {means: the lamp, values: [red, green]}
  rising: {means: it is warming up, values: [true, false], formula: "heat > heat[-1]"}
  was_on: {means: the fan ran, values: [true, false], formula: "fan[-1] == 'on'"}
decisions:
  fan: {'off': stop it, 'on': run it}
  valve: {shut: shut it, open: open it}
gymnasium:
  observation: {colour: lamp, heat: [sensors, 1, 0]}
  actions: {valve: {shut: 0, open: 2}}
"""
MACHINE_RULES = [
    "{when: [rising == true, was_on == false], then: {fan: 'on'}, utility: 50}",
    "{then: {fan: 'off'}}",
    "{when: [colour == green], then: {valve: open}}",
    "{when: [colour == red], then: {valve: shut}}",
]


def test_the_example_balances_a_pole(tmp_path):
    nl2ca.build([EXAMPLE / "interview.txt"], EXAMPLE / "domain.yaml", out=tmp_path)
    arguments = ["play", str(tmp_path), "--episodes", "10", "--seed", "100", "--json"]
    printed = json.loads(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout)
    assert printed["reward"] > 5 * printed["random_reward"]
    assert nl2ca.play(tmp_path, episodes=10, seed=100).to_dict("records") == printed["episodes"]


def test_a_tuple_of_observations_and_actions_by_position(agent_of):
    agent = agent_of(CARDS, "{when: [total < 17], then: {move: hit}}", "{when: [total >= 17], then: {move: stand}}")
    policy = nl2ca.Policy(agent, spaces.Discrete(2))
    assert [policy((12, 5, 0)), policy((20, 5, 1))] == [1, 0]
    means = nl2ca.play(agent, episodes=500).mean()
    assert means.reward > means.random_reward + 0.15


@pytest.mark.parametrize(
    "space",
    [
        spaces.MultiDiscrete([2, 3]),
        spaces.Box(0, 2, (2,)),
        spaces.Tuple([spaces.Discrete(2), spaces.Box(0, 2, (1,))]),
        spaces.Dict(fan=spaces.Discrete(2), valve=spaces.Discrete(3)),
    ],
)
def test_nested_observations_formulas_with_memory_and_each_kind_of_action(agent_of, space):
    policy = nl2ca.Policy(agent_of(MACHINE, *MACHINE_RULES), space)

    def act(lamp, heat):
        action = policy({"lamp": lamp, "sensors": np.array([[0], [heat]])})
        assert space.contains(action)
        return np.hstack(list(action.values() if isinstance(action, dict) else action)).tolist()

    assert [act(0, 1), act(1, 2), act("green", 3), act(0, np.nan), act(0, 1)] == [
        [0, 0],
        [1, 2],
        [0, 2],
        [0, 0],
        [0, 0],
    ]
    policy.reset()
    assert [act(0, 9), act(0, 10)] == [[0, 0], [1, 0]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("total: 0,", "totl: 0,", "did you mean 'total'"),
        ("total: 0,", "", "rules test total"),
        ("total: 0,", "total: 7,", "observation.total: the observation has no part 7"),
        ("total: 0,", "total: [],", "holds several values"),
        ("ace: 2", "ace: 0", "none of true, false"),
        ("ace: 2}", "ace: 2}, actions: {move: {stand: 0}}", "needs a value for each of stand, hit"),
        ("ace: 2}", "ace: 2}, actions: {move: {stand: 0, hit: 5}}", r"takes Discrete\(2\), and not move hit = 5"),
        ("ace: 2}", "ace: 2}, actions: {move: {stand: 0, hit: 0.5}}", "and not move hit = 0.5"),
        ("Blackjack-v1", "Blackjak-v1", "cannot be made"),
        ("Blackjack-v1", "'this:Blackjack-v1'", "gymnasium.environment"),
        ("environment: Blackjack-v1,", "", "name one with --environment"),
        ("gymnasium:", "#", "name one with --environment"),
    ],
)
def test_a_wrong_mapping_names_its_field(agent_of, old, new, message):
    with pytest.raises(nl2ca.InputError, match=message):
        nl2ca.play(agent_of(CARDS.replace(old, new), "{when: [total < 17], then: {move: hit}}"), episodes=1)


def test_the_mapping_survives_being_written():
    domain = parse_domain(MACHINE)
    assert parse_domain(domain.to_yaml()) == domain

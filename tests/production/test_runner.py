import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca import Agent, InputError, Runner
from nl2ca.runtime.production import runner as running

CLEAR = {"gap": 60, "light": "green", "child": False}


@pytest.fixture
def careful(domain, rule):
    rules = (
        rule("child == true", "pedal == brake", 1, until="light == green"),
        rule("gap > 50 & light == green", "pedal == go", 2),
        rule("", "horn == quiet", 3, fixed=True),
    )
    return Agent(domain=domain, rules=rules)


def test_a_step_gives_actions_rules_and_time(careful):
    runner = Runner(careful)
    assert runner.decide({**CLEAR, "other": 1}) == {"pedal": "go", "horn": "quiet"}
    assert set(runner.fired) == set(careful.rules[1:])
    assert [firing.time for firing in runner.firings] == [0.05, 0.1, 0.15]
    assert runner.reaction_time == runner.time == 0.15


def test_reset_forgets(careful):
    runner, red = Runner(careful), {**CLEAR, "light": "red"}
    runner.decide({**red, "child": np.True_})
    assert {runner.decide(red)["pedal"] for _ in range(30)} == {"brake"}
    runner.reset()
    assert {runner.decide(red)["pedal"] for _ in range(30)} == {"go", "keep", "brake"}


def test_frequencies_agree_with_predict_and_follow_the_seed(agent, table):
    def choices(seed, count):
        runner = Runner(agent, seed=seed)
        return [runner.decide({"gap": 5, "light": "green", "child": True})["pedal"] for _ in range(count)]

    expected = nl2ca.predict(agent, table)["pedal=brake"][0]
    assert choices(1, 10_000).count("brake") / 10_000 == pytest.approx(expected, abs=0.02)
    assert choices(1, 50) == choices(1, 50) != choices(2, 50)


def test_reward_decays_over_the_chain_as_in_equations_2_and_3(careful):
    assert (running.LEARNING_RATE, running.DECAY) == (2e-4, 0.01)
    runner, selected = Runner(careful, learning=True), {}
    for observation in (CLEAR, {"gap": None, "light": "red", "child": True}):
        runner.decide(observation)
        selected |= {firing.production: firing.time - 0.05 for firing in runner.firings}
        runner.wait(200)
    before, shares = runner.utilities, runner.reward(10)
    assert shares == pytest.approx({name: 10 - 0.01 * (runner.time - time) for name, time in selected.items()})
    for name, utility in before.items():
        change = 0 if name.endswith("quiet") else 2e-4 * (shares[name] - utility)
        assert runner.utilities[name] - utility == pytest.approx(change, abs=3e-7)
    assert runner.reward(10) == {}


@pytest.mark.parametrize("learning", [False, True])
def test_nothing_is_learned_without_learning_or_across_a_reset(learning, careful):
    runner = Runner(careful, learning=learning)
    before = runner.utilities
    runner.decide(CLEAR)
    if learning:
        runner.reset()
    assert bool(runner.reward(10)) != learning
    assert runner.utilities == before


def test_learning_comes_to_prefer_what_pays(domain, rule):
    runner = Runner(Agent(domain=domain, rules=(rule("", "pedal == go"), rule("", "pedal == keep"))), learning=True)
    went = []
    for _ in range(5000):
        went.append(runner.decide(CLEAR)["pedal"] == "go")
        runner.reward(10 * went[-1])
    assert np.mean(went[:200]) < 0.65 < 0.9 < np.mean(went[-200:])


@pytest.mark.parametrize(
    ("observation", "message"),
    [
        ({"gap": 1, "light": "red"}, "no 'child'"),
        ({**CLEAR, "light": "gren"}, "light.*green"),
        ({**CLEAR, "light": ["red"]}, "light.*not a value"),
        ({**CLEAR, "gap": "far"}, "gap.*number"),
        ({**CLEAR, "gap": float("inf")}, "gap.*finite"),
    ],
)
def test_a_bad_observation_is_refused(observation, message, careful):
    with pytest.raises(InputError, match=message):
        Runner(careful).decide(observation)


def test_a_data_frame_s_empty_cells_are_unknown(careful):
    assert Runner(careful).decide({"gap": np.float32("nan"), "light": pd.NA, "child": np.nan})["horn"] == "quiet"


def test_draws_have_a_row_for_each_run_of_each_row(agent, table):
    drawn = nl2ca.draw_decisions(agent, table, 3, seed=1)
    assert (list(drawn), drawn.index.names, len(drawn)) == (["pedal", "horn"], ["row", "run"], 15)
    assert drawn.pedal[4].tolist() == ["keep"] * 3
    assert drawn.equals(nl2ca.draw_decisions(agent, table, 3, seed=1))
    assert nl2ca.draw_decisions(agent, table[:0], 3).empty
    for runs in (0, 1.5, 10**9):
        with pytest.raises(InputError, match="runs"):
            nl2ca.draw_decisions(agent, table, runs)


def test_a_step_back_can_span_several_decisions(domain, rule):
    agent = Agent(domain=domain, rules=(rule("child[-1] == true", "pedal == brake", 60), rule("", "pedal == go")))
    runner = nl2ca.Runner(agent, pace=3)
    seen = ({"gap": 9, "light": "red", "child": step == 1} for step in range(7))
    assert [at for at, each in enumerate(seen) if runner.decide(each)["pedal"] == "brake"] == [4]

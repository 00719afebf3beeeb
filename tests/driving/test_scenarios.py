import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from typer.testing import CliRunner

import nl2ca
from nl2ca.cli import app
from nl2ca.domain import parse_domain
from nl2ca.driving.controller import Controller, Gains
from nl2ca.driving.drive import drive_once
from nl2ca.driving.scene import ARRIVED, NAMES, TICK, Controls, View, load_scenario
from nl2ca.driving.scores import score
from nl2ca.driving.virtual_driver import driving_agent
from nl2ca.support.tables.writing import write_table

pytest.importorskip("highway_env")

SEED = 100  # seed 0 is kept for the published figures
BRAKES = "{when: [cut_in == true], then: {longitudinal: brake}}"
SMALL = """
name: small
variables:
  cut_in: {means: a car cuts in, values: [true, false]}
  raining: {means: it rains, values: [true, false]}
  speed: {means: my speed, unit: km/h}
  front_gap: {means: the gap, unit: m}
  headway: {means: time headway, unit: s, formula: 3.6 * front_gap / speed}
decisions:
  longitudinal: {brake: slow down, accelerate: speed up}
"""


@pytest.mark.parametrize("name", NAMES)
def test_manual_arrives_and_the_controls_do_not(name):
    manual, idle, brake = (nl2ca.drive(who, name, 4, seed=SEED) for who in ("manual", "idle", "brake"))
    assert (manual.scores.success_rate, manual.scores.rsr, manual.scores.acr) == (1, 1, 1)
    assert manual.runs.seconds.nunique() > 1
    assert set(idle.scores.outcomes) <= {"collision", "ran a red light", "missed the turn"}
    assert brake.scores.outcomes == {"out of time": 4} and brake.scores.acr < 0.2 and brake.scores.rsr == 0


@pytest.mark.parametrize(
    ("name", "blind_to", "outcome"),
    [
        ("intersection", "pedestrian", "collision"),
        ("intersection", "light", "ran a red light"),
        ("intersection", "at_corner", "missed the turn"),
        ("lane-change", "slow_car", "out of time"),
    ],
)
def test_nothing_drives_for_an_agent_that_lacks_a_rule(name, blind_to, outcome):
    manual = driving_agent("manual", load_scenario(name))
    alarms = {"pedestrian == true", "light != green", "at_corner == true", "slow_car == true"}
    rules = [
        rule.but(when=tuple(c for c in rule.when if c.variable != blind_to))
        for rule in manual.rules
        if not any(c.variable == blind_to and str(c) in alarms for c in rule.when)
    ]
    outcomes = nl2ca.drive(manual.but(rules=tuple(rules)), name, 5, seed=SEED).scores.outcomes
    assert outcomes.get(outcome, 0) >= 3


def test_a_corner_taken_too_fast_leaves_the_road():
    scene = load_scenario("intersection").start(np.random.default_rng(SEED))
    scene._red = (np.inf, np.inf)
    while not scene.outcome:
        scene.advance(Controls(2.0, 1))
    assert scene.outcome == "left the road"


@settings(max_examples=12)
@given(
    st.sampled_from(NAMES), st.integers(0, 99), st.lists(st.tuples(st.floats(-9, 2), st.integers(-1, 1)), max_size=8)
)
def test_any_driving_gives_percepts_that_the_domain_allows(name, seed, controls):
    scenario = load_scenario(name)
    scene, variables = scenario.start(np.random.default_rng(seed)), scenario.domain.variables
    for acceleration, side in controls:
        for _ in range(30):
            if not scene.outcome:
                scene.advance(Controls(acceleration, side))
        seen = scene.perceive()
        assert seen.keys() == variables.keys() and seen["speed"] >= 0 and 0 <= scene.progress <= 1
        assert all(
            value in variables[key].values if variables[key].values else np.isfinite(value)
            for key, value in seen.items()
        )


def test_one_stray_decision_begins_no_lane_change_and_a_held_one_does():
    controller = Controller(Gains())
    sides = [controller.control({"lateral": side}, 1).side for side in ["left"] * 3 + ["stay"] * 20]
    assert set(sides) == {0}
    assert [controller.control({"lateral": "right"}, 1).side for _ in range(10)][-1] == 1
    assert [controller.control({}, 1).side for _ in range(50)][-1] == 1
    assert controller.control({"lateral": "right"}, 2).side == 0


class Lamp:
    """Another simulator: it notes when the brake is first pressed."""

    lane, deviation, progress = 0, 0.0, 0.0

    def __init__(self, random):
        self.ticks, self.outcome = 0, None

    def perceive(self):
        return {"cut_in": True, "raining": False, "speed": 1, "front_gap": 1, "headway": 3.6}

    def advance(self, controls):
        self.ticks += 1
        self.outcome = ARRIVED if controls.acceleration < 0 else None

    def view(self):
        return View((0, 0), (10, 2), [])


def test_the_brake_comes_after_the_agents_own_reaction_time(agent_of, tmp_path):
    domain = SMALL
    (tmp_path / "domain.yaml").write_text(domain)
    scenario, never = (
        nl2ca.Scenario("lamp", tmp_path, Lamp, 5),
        "{when: [cut_in == true], never: {longitudinal: accelerate}}",
    )
    quick, slower = (nl2ca.drive(agent_of(domain, *rules), scenario, 1).scores for rules in ([BRAKES], [BRAKES, never]))
    assert (quick.reaction_time, slower.reaction_time) == pytest.approx((0.1, 0.15))
    assert (quick.ast, slower.ast) == pytest.approx((0.1 + TICK, 0.15 + TICK))


def test_a_run_is_the_same_alone_in_a_worker_and_on_a_cluster():
    distributed = pytest.importorskip("distributed")
    local = nl2ca.drive("idle", "intersection", 27, seed=SEED)
    options = {"n_workers": 1, "processes": False, "dashboard_address": None, "protocol": "tcp", "host": "127.0.0.1"}
    with distributed.LocalCluster(**options) as cluster:
        remote = nl2ca.drive("idle", "intersection", 27, seed=SEED, scheduler=cluster.scheduler_address)
    pd.testing.assert_frame_equal(local.behavior, remote.behavior)
    assert local.scores == remote.scores
    scenario = load_scenario("intersection")
    alone = drive_once(driving_agent("idle", scenario), scenario, SEED, 27)
    assert 100 * alone.deviation == local.runs.deviation_cm.iloc[-1]


def test_the_measures_of_known_runs():
    runs = pd.DataFrame(
        {"outcome": [ARRIVED] * 3 + ["collision"], "completion": [1, 1, 1, 0.2], "seconds": [30, 30, 30, 10]}
        | {"deviation_cm": [10, 20, 30, 40], "steps": [300, 300, 300, 100], "rsr": [1, 1, 1, 0], "reaction_time": 0.15}
    )
    found = score(runs, 0)
    assert (found.success_rate, found.rsr, found.acr, found.ast, found.ald) == pytest.approx((0.75, 0.9, 0.8, 25, 25))
    assert found.intervals["success_rate"] == pytest.approx((0.3006, 0.9544), abs=1e-4)


def test_an_agent_with_another_domain_drives_with_what_it_has(agent_of):
    rules = [
        "{when: [headway < 9], then: {longitudinal: brake}}",
        "{when: [raining == true], then: {longitudinal: brake}}",
    ]
    result = nl2ca.drive(agent_of(SMALL, *rules), "cut-in", 1, seed=SEED)
    steps = result.behavior
    applies = 3.6 * steps.front_gap / steps.speed < 9
    assert 0 < applies.mean() < 1 and (applies == (steps.longitudinal == "brake")).all()
    assert result.scores.rsr == pytest.approx(applies.mean() / 2) and steps.lateral.isna().all()
    assert "raining" in result.notes[0] and "lateral" in result.notes[1]


@pytest.mark.parametrize(
    ("old", "new", "rule", "message"),
    [
        ("km/h", "mph", BRAKES, "variable speed: it is in mph, and in cut-in in km/h"),
        ("{means: a car cuts in, values: [true, false]}", "{means: x}", "{then: {longitudinal: brake}}", "one of true"),
        ("brake:", "halt:", "{then: {longitudinal: halt}}", "has no 'halt'"),
        ("longitudinal:", "pedal:", "{then: {pedal: brake}}", "no rule proposes anything"),
        ("", "", "{when: [raining == true], then: {longitudinal: brake}}", "shows none of what its rules test"),
    ],
)
def test_an_agent_that_cannot_drive_is_told_how_to_get_the_domain(agent_of, old, new, rule, message):
    with pytest.raises(nl2ca.InputError, match=f"{message}.*nl2ca scenario cut-in"):
        nl2ca.drive(agent_of(SMALL.replace(old, new), rule), "cut-in", 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"scenario": "cutin"}, "did you mean 'cut-in'"), ({"runs": 0}, "from 1 to"), ({"replay": 51}, "from 1 to 50")],
)
def test_bad_options(options, message):
    with pytest.raises(nl2ca.InputError, match=message):
        nl2ca.drive("manual", **{"scenario": "cut-in"} | options)


def test_the_command_scores_and_replays_with_quotations_as_text(agent_of, tmp_path):
    domain = tmp_path / "domain.yaml"
    assert CliRunner().invoke(app, ["scenario", "cut-in", "--out", str(domain)]).exit_code == 0
    assert isinstance(CliRunner().invoke(app, ["scenario", "cut-in", "--out", str(domain)]).exception, nl2ca.InputError)
    agent = agent_of(domain, "{when: [cut_in == true], then: {longitudinal: accelerate}}")
    said = nl2ca.Source(file="A.txt", text="If he cuts in <script>, I race him.")
    nl2ca.save_agent(agent.but(rules=(agent.rules[0].but(sources=(said,)),)), tmp_path / "agent")
    arguments = ["drive", tmp_path / "agent", "--scenario", "cut-in", "--runs", 2, "--json", "--out", tmp_path / "out"]
    printed = json.loads(CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout)
    assert printed["success_rate"] == 0 and list(printed["intervals"]) == ["success_rate", "rsr", "acr", "ast", "ald"]
    page, steps = (tmp_path / "out/replay.html").read_text("utf-8"), pd.read_csv(tmp_path / "out/drive_steps.csv")
    assert "If he cuts in &lt;script&gt;, I race him." in page and "<script>" not in page
    assert f"first at {steps[steps.cut_in].t.iloc[0]:.2f} s" in page
    with Image.open(tmp_path / "out/replay.gif") as gif:
        assert gif.n_frames > 30


def test_the_example_folder_holds_manual_as_an_agent_and_trials_to_fit_it_on(tmp_path):
    nl2ca.write_example("intersection", tmp_path, seed=SEED)
    scores = nl2ca.evaluate(tmp_path / "manual", tmp_path / "simulated_behavior.csv")
    assert scores["lateral"].rsr == 1 and 0.5 < scores["longitudinal"].accuracy < 0.95
    trials = pd.read_csv(tmp_path / "simulated_behavior.csv")
    assert (trials.driver.nunique(), trials.trial.nunique()) == (34, 70)
    with pytest.raises(nl2ca.InputError, match="exists already"):
        nl2ca.write_example("intersection", tmp_path)


@pytest.mark.parametrize("name", ["cut-in", "lane-change"])
def test_simulated_drivers_brake_for_the_intruder_and_arrive(name):
    people = nl2ca.simulate_drivers(name, 4, seed=SEED)
    braking = (people.behavior.longitudinal == "brake").groupby(people.behavior.cut_in).mean()
    assert people.scores.success_rate >= 0.75 and people.scores.rsr is None and braking[True] > 2 * braking[False]


def test_the_study_from_interviews_to_table_and_figure(tmp_path):
    study = nl2ca.driving_study(tmp_path, ["intersection"], trials=20, runs=4, seed=SEED)
    table = study.table.set_index(["model", "fit"])
    assert len(table) == 9 and table.success_rate["literal", "likelihood"] >= 0.75
    assert table.js["literal", "likelihood"] < table.js["literal", "crl"] and table.success_rate["idle", "none"] == 0
    assert "simulated drivers" in (tmp_path / "simulated_figure4_intersection.svg").read_text("utf-8")
    assert any(rule.sources for rule in nl2ca.load_agent(tmp_path / "intersection/literal-likelihood").rules)


def test_values_that_look_like_formulas_are_written_as_text_and_read_back(tmp_path):
    domain = parse_domain(
        "{name: signs, variables: {x: {means: x}, sign: {means: sign, values: ['+up', '@home']}},"
        "decisions: {act: {go: go, wait: wait}}}"
    )
    rows = pd.DataFrame({"x": [-1e-9, 2], "sign": ["@home", "+up"], "act": ["go", None], "=note": ["a", "b"]})
    write_table(path := tmp_path / "t.csv", rows)
    assert path.read_text("utf-8") == "x,sign,act,'=note\n-1e-09,'@home,go,a\n2.0,'+up,,b\n"
    assert nl2ca.read_behavior(path, domain).variables["sign"].tolist() == [1, 0]


def test_a_missing_extra_or_a_bad_option_is_not_kept_waiting_for_the_engine():
    code = "import sys, nl2ca; nl2ca.drive, nl2ca.play, nl2ca.driving_study; print('nl2ca.actr.machine' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"

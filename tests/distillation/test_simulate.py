"""The bundled models, and traces of them, of Lisp files and of agents."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chi2, chi2_contingency
from typer.testing import CliRunner

import nl2ca
from nl2ca import InputError
from nl2ca.adviser.tasks import simulation, sticks
from nl2ca.adviser.tasks.simulator import Simulator, streams
from nl2ca.adviser.tasks.sources import open_source
from nl2ca.adviser.tasks.traces import read_traces
from nl2ca.cli import app

IN_LISP = json.loads((Path(__file__).parent / "strategy_shares.json").read_text())


def play(name, problems, runs):
    problems = np.tile(problems, (runs, 1, 1))
    return Simulator(open_source(name).setup).play(problems, streams(np.random.default_rng(0), *problems.shape[:2]))


@pytest.mark.parametrize("problem", IN_LISP)
def test_version_2_learns_as_it_does_in_lisp(problem):
    oee1, oee2, ct1, ct2 = map(float, problem.split(","))
    personas = play("vsm", [[100 * oee1, ct1, 100 * oee2, ct2]] * 16, 2000).persona.reshape(-1, 16)
    theirs = IN_LISP[problem]["counts_novice_intermediate_expert_by_trial"]
    statistic = sum(chi2_contingency([np.bincount(a), b]).statistic for a, b in zip(personas.T, theirs, strict=True))
    assert chi2.sf(statistic, 32) > 0.01


def test_version_2_has_the_published_times():
    simulator, durations = Simulator(open_source("vsm").setup), {}
    problems, seeds = np.tile([88.0, 40, 80.1, 44], (20, 1)), streams(np.random.default_rng(0), 20)
    firings = [event for event in simulator.events(problems, seeds) if event.event == "production-fired"]
    for trial in range(20):
        first, pick, *_, last = (event for event in firings if event.run == trial)
        durations[pick.subject] = last.time_ms - first.time_ms + 50
    assert durations == {"pick-novice": 250, "pick-intermediate": 500, "pick-expert": 1350}
    assert len(simulator.productions) == 19


def test_choices_rewards_and_histories(vsm_traces):
    rows = pd.read_parquet(vsm_traces)
    oee1, ct1, oee2, ct2 = (rows[f"input.{name}"] for name in ("oee1", "ct1", "oee2", "ct2"))
    lead = (100 - oee1) * ct1 * oee2 - (100 - oee2) * ct2 * oee1
    is_pre = ((rows.persona == "expert") & (lead < 0)) | ((rows.persona == "intermediate") & (oee1 < oee2))
    chose = rows.choice.notna()
    assert ((rows.choice == "pre-assembly") == is_pre)[chose].all()
    assert ((oee1 == oee2) & (rows.persona != "novice"))[~chose].all()  # no rule covers a tie
    efficient = np.where(is_pre, oee1 > oee2, oee2 > oee1)
    base = rows.persona.map({"novice": 0, "intermediate": 2, "expert": 4})
    assert (rows.reward == base + np.where(efficient, 2, -2))[chose].all()
    assert 0.15 < 1 - efficient[rows.persona == "expert"].mean() < 0.45  # cycle time changes the answer
    run = rows[rows.run == chose.groupby(rows.run).all().idxmax()]
    assert list(run.history.iloc[3]) == [f"{row.persona} {row.reward:+g}" for row in run[:3].itertuples()]
    assert run.firings.iloc[3][1] == f"pick-{run.persona.iloc[3]}"


def test_the_command_plots_the_trend_from_novice_to_expert(tmp_path):
    options = ["--problems", "published", "--repeat", "--runs", "1000", "--plot", tmp_path / "curve.svg", "--json"]
    result = CliRunner().invoke(app, list(map(str, ["simulate", "vsm1", "--out", tmp_path / "t", *options])))
    found = json.loads(result.stdout)
    assert found["problems"] == 29 and found["trend"]["slope"] > 0 and found["trend"]["p"] < 1e-9
    assert (found["shares"]["novice"][0], found["shares"]["expert"][14]) == pytest.approx((0.86, 0.80), abs=0.05)
    assert "intermediate" in (tmp_path / "curve.svg").read_text(encoding="utf-8")


def test_building_sticks_is_like_people():
    overshoot = (play("sticks", sticks.PUBLISHED, 500).choice == 0).reshape(-1, 15).mean(0)
    assert np.corrcoef(overshoot, sticks.PEOPLE_OVERSHOOT)[0, 1] > 0.7


def test_traces_do_not_depend_on_where_or_in_which_order_jobs_run(tmp_path, monkeypatch):
    monkeypatch.setattr(simulation, "_TRIALS_IN_A_JOB", 160)
    for name, step in (("a", 1), ("b", -1)):
        monkeypatch.setattr(simulation, "spread", lambda work, jobs, s=step, **_: list(map(work, jobs[::s]))[::s])
        nl2ca.simulate("vsm", tmp_path / f"{name}.parquet", problems=30, runs=35)
    assert (tmp_path / "a.parquet").read_bytes() == (tmp_path / "b.parquet").read_bytes()
    traces = read_traces(tmp_path / "a.parquet")
    last = traces.run == 34
    again = Simulator(traces.setup).play(traces.inputs[last][None], traces.seed[last][None])
    assert again.persona.tolist() == traces.persona[last].tolist()


def test_an_agent_chooses_as_predict_says(gardener, tmp_path):
    table = pd.DataFrame({"soil": [10, 10, 50, None], "rain": [False, True, False, True], "wind": 0})
    done = nl2ca.simulate(gardener, tmp_path, problems=table, runs=600)
    rows = pd.read_parquet(tmp_path)
    assert list(done.task.inputs) == ["soil", "rain"] and done.problems == 3
    watered = (rows.choice == "water").groupby(rows.problem).mean()
    assert watered.tolist() == pytest.approx(nl2ca.predict(gardener, table)["hose=water"][:3].tolist(), abs=0.02)


def test_a_lisp_model_with_and_without_a_task_file(betting, tmp_path):
    task = nl2ca.simulate(betting, tmp_path / "inferred", runs=50).task
    assert (list(task.inputs), list(task.choices), task.ends) == (["odds"], ["pass", "stake"], ("collect",))
    described = tmp_path / "task.yaml"
    described.write_text(
        "name: b\ninputs: {odds: {range: [1, 3]}}\nchoices: {no: [pass], yes: [stake]}\nends: [collect]"
    )
    assert set(pd.read_parquet(nl2ca.simulate(betting, tmp_path / "t", runs=50, task=described).path).choice) == {"no"}
    for wrong, right, message in (("[colect]", "[collect]", "did you mean 'collect'"), ("[]", "[colect]", "`ends`")):
        described.write_text(described.read_text().replace(right, wrong))
        with pytest.raises(InputError, match=message):
            nl2ca.simulate(betting, tmp_path / "t", runs=1, task=described)


def test_a_choice_that_only_a_slot_shows(tmp_path):
    (tmp_path / "recall.lisp").write_text("""
        (define-model recall (sgp :esc t :ans 0.5 :rt -9) (chunk-type job step answer) (chunk-type fact word)
        (define-chunks ask wait done tea coffee (start isa job step ask)) (goal-focus start)
        (add-dm (a isa fact word tea) (b isa fact word coffee))
        (p ask =goal> step ask ==> =goal> step wait +retrieval> - word nil)
        (p say =goal> step wait =retrieval> word =w ==> =goal> step done answer =w))""")
    done = nl2ca.simulate(tmp_path / "recall.lisp", tmp_path / "t", runs=100)
    assert done.task.choice_slot == "goal.answer"
    shares = pd.read_parquet(done.path).choice.value_counts(normalize=True, dropna=False)
    assert shares.to_dict() == pytest.approx({"tea": 0.5, "coffee": 0.5}, abs=0.05)


def test_refusals(tmp_path, gardener):
    mine = tmp_path / "mine.parquet"
    pd.DataFrame({"a": [1]}).to_parquet(mine)
    for call, message in (
        (lambda: nl2ca.simulate("vsm", mine, problems=5), "not overwritten"),
        (lambda: read_traces(mine), "not a file of traces"),
        (lambda: nl2ca.simulate("vsn", tmp_path), "bundled models are vsm"),
        (lambda: nl2ca.simulate("vsm", tmp_path, runs=10**9), "from 1 to"),
        (lambda: nl2ca.simulate("vsm", tmp_path, problems=mine), "no column 'oee1'"),
        (lambda: nl2ca.simulate(gardener, tmp_path, decision="gate"), "needs a rule"),
    ):
        with pytest.raises(InputError, match=message):
            call()

"""Fitting an ACT-R model's parameters by simulation."""

import json
import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca import InputError
from nl2ca.cli import app

RECALL = """(define-model recall (sgp :esc t :ans 0.4 :rt 0.2 :lf 0.5)
(chunk-type job step cue answer) (chunk-type item cue name)
(define-chunks ask wait done often seldom yes no (g isa job step ask cue often)) (goal-focus g)
(add-dm (i1 isa item cue often name yes) (i2 isa item cue seldom name yes)) (set-base-levels (i1 0.9) (i2 0))
(p request =goal> step ask cue =c ==> =goal> step wait +retrieval> cue =c)
(p recalled =goal> step wait =retrieval> name =n ==> =goal> step done answer =n)
(p forgot =goal> step wait ?retrieval> buffer failure ==> =goal> step done answer no))"""
CHOOSE = """(define-model choose (sgp :esc t :egs 1)
(chunk-type job step) (define-chunks go (g isa job step go)) (goal-focus g)
(p left =goal> step go ==>) (p right =goal> step go ==>) (spp left :u 1))"""
TRUE = {"ans": 0.25, "rt": 0.4, "lf": 0.8}


@pytest.fixture(scope="module")
def trials():
    """From ACT-R's equations, without the engine."""
    cue = np.repeat(["often", "seldom"], 600)
    activation = np.where(cue == "often", 0.9, 0) + np.random.default_rng(0).logistic(0, TRUE["ans"], len(cue))
    rt = 0.1 + TRUE["lf"] * np.exp(-np.maximum(activation, TRUE["rt"]))
    return pd.DataFrame({"goal.cue": cue, "choice": np.where(activation > TRUE["rt"], "recalled", "forgot"), "rt": rt})


def test_noise_threshold_and_latency_come_back(trials):
    found = nl2ca.fit_model(nl2ca.parse_model(RECALL), trials, list(TRUE), runs=2000, recover=2)
    table = found.parameters.set_index("parameter")
    assert table.value.to_dict() == pytest.approx(TRUE, abs=0.05)
    assert (table.high - table.low < 0.2).all() and (table.note == "").all()
    assert found.model.parameters.lf == table.value["lf"]
    assert (found.responses.share - found.responses.model_share).abs().max() < 0.04
    assert found.freedom == 7 and found.chi_square < 20
    assert (found.recovery.values.true - found.recovery.values.recovered).abs().max() < 0.1


def test_counts_of_a_slots_values_through_the_command(trials, tmp_path):
    (tmp_path / "m.lisp").write_text(RECALL)
    counts = trials.replace({"recalled": "Yes", "forgot": "No"}).value_counts(["goal.cue", "choice"])
    counts.reset_index().to_csv(tmp_path / "t.csv", index=False)
    arguments = ["fit-model", tmp_path / "m.lisp", "--observed", tmp_path / "t.csv", "--slot", "goal.answer", "--json"]
    arguments += ["--free", "rt=-1..2", "--free", "ans", "--free", "lf", "--runs", 1500, "--out", tmp_path / "new.lisp"]
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    found = {row["parameter"]: row for row in json.loads(result.stdout)["parameters"]}
    assert found["rt"]["value"] == pytest.approx(0.4, abs=0.08)
    assert found["lf"]["note"] == "not identified"  # the table has no times
    assert nl2ca.read_model(tmp_path / "new.lisp").parameters.rt == found["rt"]["value"]
    with pytest.raises(InputError, match="would be overwritten"):
        CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_utility_noise_from_repeated_choices():
    observed = pd.DataFrame({"choice": ["left", "right"], "count": [700, 300]})
    found = nl2ca.fit_model(nl2ca.parse_model(CHOOSE), observed, ["egs"], repeated=True, seconds=1, runs=500)
    assert found.parameters.value[0] == pytest.approx(1 / math.sqrt(2) / math.log(7 / 3), rel=0.15)


@pytest.mark.parametrize(
    ("columns", "free", "cause"),
    [
        ({"choice": "recaled"}, ["rt"], "did you mean 'recalled'"),
        ({"rt": 650}, ["rt"], "expected seconds"),
        ({"count": 0.5}, ["rt"], "whole number"),
        ({"share": 0.5}, ["rt"], "give a column `count`"),
        ({"goal.cure": "often"}, ["rt"], "cure"),
        ({}, ["dat"], "give its range"),
        ({}, {"lf": (-1, 1)}, "not negative"),
        ({}, {"lf": (2, 1)}, "above its start"),
    ],
)
def test_bad_input(trials, columns, free, cause):
    with pytest.raises(InputError, match=cause):
        nl2ca.fit_model(nl2ca.parse_model(RECALL), trials.assign(**columns), free)


def test_words_in_the_table_may_be_strings_in_the_model(trials):
    text = (
        RECALL.replace("cue often", 'cue "often"').replace("cue seldom", 'cue "Seldom"').replace("name yes", 'name "y"')
    )
    table = trials.replace({"recalled": "Y", "forgot": "no"})
    found = nl2ca.fit_model(nl2ca.parse_model(text), table, list(TRUE), slot="goal.answer", runs=1000)
    assert dict(zip(found.parameters.parameter, found.parameters.value, strict=True)) == pytest.approx(TRUE, abs=0.06)


def test_a_condition_that_the_model_never_answers_is_refused():
    observed = pd.DataFrame({"goal.step": ["go", "went"], "choice": ["left", "right"]})
    with pytest.raises(InputError, match=r"never gives one of the table's choices when goal[.]step = went"):
        nl2ca.fit_model(nl2ca.parse_model(CHOOSE), observed, ["egs"], runs=100)


@pytest.mark.parametrize("is_summed_up", [False, True])
def test_the_spread_of_times_tells_noise_from_latency(is_summed_up):
    rt = 0.1 + 0.8 * np.exp(-0.9 - np.random.default_rng(1).logistic(0, 0.15, 800))
    columns = {"rt": [rt.mean()], "rt_sd": rt.std(), "count": len(rt)} if is_summed_up else {"rt": rt}
    observed, model = pd.DataFrame({"choice": "recalled", **columns}), nl2ca.parse_model(RECALL.replace("0.2", "-4"))
    found = nl2ca.fit_model(model, observed, ["ans", "lf"], runs=3000)
    assert found.parameters.value.tolist() == pytest.approx([0.15, 0.8], abs=0.03)
    assert found.responses.model_rt_sd[0] == pytest.approx(rt.std(), rel=0.05)
    means_only = nl2ca.fit_model(model, observed, ["ans", "lf"], runs=1000, spread=False)
    assert "not identified" in means_only.parameters.note.tolist()


def test_a_model_in_its_own_experiment():
    """The table was simulated with :lf 0.5 and :ans 0.3, and the model's file says 0.3 and 0.4."""
    examples = Path(__file__).parents[1] / "examples/actr"
    model, table, experiment = (examples / name for name in ("naming.lisp", "simulated_naming.csv", "naming.py"))
    found = nl2ca.fit_model(model, table, ["lf", "ans"], experiment=experiment, runs=30)
    assert found.parameters.value.tolist() == pytest.approx([0.5, 0.3], abs=0.08)
    assert set(found.responses.word) == {"dog", "cup", "newt", "awl"}
    with pytest.raises(InputError, match="no function 'participants'; did you mean 'participant'"):
        nl2ca.fit_model(model, table, ["lf"], experiment=f"{experiment}:participants")
    with pytest.raises(InputError, match=r"no trial with the table's condition word (cup|newt|awl)"):
        nl2ca.fit_model(model, table, ["lf"], experiment=lambda: [{"word": "dog", "choice": "y", "rt": 1}])

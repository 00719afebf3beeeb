"""`nl2ca run`."""

import json
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

from nl2ca import InputError, read_model, trace_model
from nl2ca.actr.timeline import BusyPeriod, busy_spans
from nl2ca.cli import app

ORACLE = Path(__file__).parent / "oracle"


def run(model, *options):
    arguments = ["run", str(ORACLE / f"{model}.lisp" if isinstance(model, str) else model), *map(str, options)]
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def test_json_gives_the_firings():
    expected = json.loads((ORACLE / "route_chain.json").read_text())["firings"]
    assert json.loads(run("route_chain", "--seconds", 5, "--json"))["firings"] == expected


def test_the_trace_follows_the_level_of_detail():
    medium, low = run("route_chain"), run("route_chain", "--set", "trace-detail=low")
    assert "     0.050   DECLARATIVE            RETRIEVED-CHUNK L1\n" in medium
    assert "\nMILL\n" in low
    assert "RETRIEVED-CHUNK" not in low
    assert low.endswith("Stopped because no events left to process\n")


def test_a_sweep_prints_counts_for_each_setting():
    lines = run("noise_utility", "--seconds", 2, "--runs", 50, "--counts", "--json", "--set", "egs=0,5").splitlines()
    quiet, noisy = map(json.loads, lines)
    assert (quiet["parameters"], quiet["firing_counts"]["two-high"]) == ({"egs": 0}, 1000)
    assert 500 < noisy["firing_counts"]["two-high"] < 650


@pytest.mark.parametrize(("suffix", "read"), [(".csv", pd.read_csv), (".parquet", pd.read_parquet)])
def test_events_as_a_table(tmp_path, suffix, read):
    run("utility_reward", "--seconds", 3, "--runs", 2, "--events", tmp_path / f"events{suffix}")
    events = read(tmp_path / f"events{suffix}")
    assert set(events.run) == {0, 1}
    assert events[events.event == "utility"].iloc[0][["time_ms", "subject", "number"]].tolist() == [
        100,
        "go-fast",
        3.17,
    ]


def test_a_spreadsheet_sees_no_formula(tmp_path):
    (tmp_path / "m.lisp").write_text('(define-model m (p a ==> !output! ("=1+1") !stop!))')
    run(tmp_path / "m.lisp", "--events", tmp_path / "events.csv")
    assert "'=1+1" in pd.read_csv(tmp_path / "events.csv").subject.tolist()


def test_timeline(tmp_path):
    run("strict_harvesting", "--timeline", tmp_path / "t.svg")
    assert "recall-tag" in (tmp_path / "t.svg").read_text()
    spans = busy_spans(trace_model(read_model(ORACLE / "strict_harvesting.lisp"), 5))
    assert {
        BusyPeriod("imaginal", 50, 250, "new chunk"),
        BusyPeriod("declarative", 400, 500, "imaginal-chunk0-0"),
    } <= set(spans)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--set", "egz=1"], "did you mean ':egs'"),
        (["--set", "egs"], "NAME=VALUE"),
        (["--set", "egs=1,much"], "must be a number"),
        (["--events", "events.txt"], ".csv or .parquet"),
        (["--seconds", "-1"], "seconds"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(InputError, match=message):
        run("route_chain", *options)

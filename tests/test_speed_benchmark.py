"""The command that times all others: it leaves none out, and its inputs and measures are sound."""

import importlib
import sys
from pathlib import Path

import pytest

import nl2ca


@pytest.fixture
def speed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    return importlib.import_module("speed")


def test_every_command_is_timed_or_says_why_not(speed):
    assert speed.without_a_case(speed.cases()) == []
    assert speed.without_a_case(case for case in speed.cases() if case.command != "predict") == ["predict"]


def test_the_memory_of_a_worker_counts(speed, tmp_path):
    worker = "import time; held = b'x' * 200_000_000; time.sleep(1)"
    parent = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]]); print('done')"
    assert speed.measure([sys.executable, "-c", parent, worker], tmp_path / "out").memory > 0.2
    assert (tmp_path / "out").read_text().strip() == "done"


def test_growth_is_judged_without_the_start_of_workers(speed):
    usual = speed.Cost(wall=1, cpu=0.2, memory=0.1, workers=0)
    assert speed.too_steep(usual, speed.Cost(wall=1, cpu=4, memory=0.1, workers=0))
    assert not speed.too_steep(usual, speed.Cost(wall=1, cpu=4, memory=0.1, workers=1))


def test_a_failure_gives_no_figure(speed, tmp_path):
    with pytest.raises(speed.FailedError, match="out of order"):
        speed.measure([sys.executable, "-c", "raise SystemExit('out of order')"], tmp_path / "out")


def test_the_stand_in_for_the_model_finds_what_was_said(speed, tmp_path):
    from timing.inputs import DOMAIN
    from timing.interviews import build_without_model

    agent = build_without_model([speed.Inputs(tmp_path, 2).interviews], DOMAIN)
    assert agent.tally.statements == 100
    assert list(nl2ca.missing_variables(agent))
    for document in agent.documents:
        for said in document.statements:
            assert document.text[said.start : said.end] == said.text
            assert bool(said.rules) == (said.text.startswith("If") and not said.text.startswith("If it is"))

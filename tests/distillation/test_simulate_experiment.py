"""Simulating a model that sees its problems on the screen of a Python experiment."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.adviser.tasks.simulator import Simulator
from nl2ca.adviser.tasks.sources import open_source


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_state_path", lambda *names, **options: tmp_path / "state")
    monkeypatch.chdir(shutil.copytree(Path(__file__).parents[2] / "examples/actr", tmp_path / "models"))
    return tmp_path


def test_the_traces_hold_the_responses_and_can_be_replayed(folder):
    done = nl2ca.simulate("naming.lisp", "traces", task="naming.yaml", experiment="naming.py", runs=60, trials=8)
    traces = pd.read_parquet(done.path)
    shares = (traces.choice == "animal").groupby(traces["input.word"], observed=True).mean()
    assert shares["dog"] > 0.95 > shares["newt"] > 0.7 > 0.3 > shares["awl"] > shares["cup"]
    simulator, run = (
        Simulator(open_source("naming.lisp", "naming.yaml", None, "naming.py").setup),
        traces[traces.run == 7],
    )
    problems, seeds = (
        run["input.word"].map(["dog", "cup", "newt", "awl"].index).to_numpy(float)[:, None],
        run.seed.to_numpy(),
    )
    fired = [event.subject for event in simulator.events(problems, seeds) if event.event == "production-fired"]
    assert fired == np.concatenate(run.firings.tolist()).tolist()


@pytest.mark.parametrize("is_changed", [True, False])
def test_traces_cannot_make_a_file_run_that_the_user_has_not_given(folder, is_changed):
    setup = open_source("naming.lisp", "naming.yaml", None, "naming.py").setup
    Path("naming.py" if is_changed else "other.py").write_text("open('ran', 'w').close()")
    with pytest.raises(nl2ca.InputError, match="has changed, or you have not run it"):
        Simulator(setup if is_changed else setup.but(experiment="other.py:trial"))
    assert not Path("ran").exists()

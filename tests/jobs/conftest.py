"""A small simulated study, and the agent that an undisturbed run makes of it."""

import shutil

import numpy as np
import pandas as pd
import pytest

import nl2ca

DOMAIN = """\
name: greenhouse
variables:
  heat: {means: air temperature, unit: C, words: {hot: "> 28"}}
  soil: {means: state of the soil, values: [dry, soaked]}
decisions:
  vents: {open: open the vents, close: close the vents}
  water: {water: water the plants, skip: skip the watering}
columns: {participant: grower}
"""
INTERVIEW = """\
Interviewer: What about the vents?
Grower: If it's hot, I open the vents.
Interviewer: What do you do when the soil is dry?
Grower: I water the plants.
Interviewer: Anything else?
Grower: I never water the plants when the soil is soaked.
Interviewer: How long have you been here?
Grower: Twelve years.
"""


@pytest.fixture(scope="session")
def finished(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("study"), np.random.default_rng(0)
    table = pd.DataFrame({"grower": random.integers(0, 6, 300), "heat": random.uniform(5, 40, 300).round(1)})
    table["soil"] = random.choice(["dry", "soaked"], 300)
    table["vents"] = np.where(random.random(300) < np.where(table.heat > 25, 0.9, 0.2), "open", "close")
    table["water"] = np.where(random.random(300) < np.where(table.soil == "dry", 0.9, 0.1), "water", "skip")
    table.to_csv(folder / "behavior.csv", index=False)
    (folder / "domain.yaml").write_text(DOMAIN)
    (folder / "interview.txt").write_text(INTERVIEW)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        nl2ca.build(["interview.txt"], "domain.yaml", "behavior.csv", "whole")
    return folder


@pytest.fixture
def study(finished, tmp_path, monkeypatch):
    """The working folder is a copy."""
    monkeypatch.chdir(folder := shutil.copytree(finished, tmp_path / "study"))
    return folder


@pytest.fixture
def is_whole(study):
    def contents(folder):
        return {path.name: path.is_file() and path.read_bytes() for path in (study / folder).iterdir()}

    return lambda folder: contents(folder) == contents("whole")

"""The files that the manual's examples name, made from the bundled examples."""

import json
import re
import shutil
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.driving.idm import Idm
from nl2ca.driving.scene import materials
from nl2ca.pipeline import EXAMPLE

ROOT = Path(__file__).parents[2]


def copy(source, target):
    (shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)


def text(content):
    return lambda path: path.write_text(content, encoding="utf-8")


def decisions(first, last):
    rows = pd.read_csv(EXAMPLE / "simulated_behavior.csv")
    return partial(rows[rows.t.between(first, last)].to_csv, index=False)


def following():
    """Simulated: an IDM behind leaders whose speed swings."""
    rows = []
    for event in range(4):
        gap, speed = 12.0 + 3 * event, 10.0
        for t in np.arange(0, 6, 0.5):
            lead = 10 + 3 * np.sin(t + event)
            wanted = Idm(25)(speed, gap, lead)
            rows.append((event, t, gap, lead - speed, speed, lead, "accelerate" if wanted > 0 else "brake"))
            gap, speed = gap + (lead - speed) / 2, speed + wanted / 2
    return pd.DataFrame(rows, columns=["event_id", "t", "gap", "relative_speed", "speed", "lead_speed", "longitudinal"])


def bets_task(path):
    page = (ROOT / "docs" / "simulate.md").read_text(encoding="utf-8")
    text(re.search(r"```yaml\n(name: bets\n.*?)```", page, re.DOTALL)[1])(path)


def one_interview(question, path):
    path.mkdir()
    text(f"{question}If the distance to the car ahead is less than 15 m, I slow down.")(path / "P01.txt")


@pytest.fixture(scope="session")
def provide(tmp_path_factory):
    """Puts the file of this name in the present folder, if it is missing and the manual takes it for granted."""

    @cache
    def agent():
        folder = tmp_path_factory.mktemp("stock")
        decisions(0, 49)(table := folder / "decisions.csv")
        nl2ca.build(EXAMPLE / "interviews", EXAMPLE / "domain.yaml", table, folder / "agent")
        return folder / "agent"

    makers = {
        **{path.name: partial(copy, path) for path in (ROOT / "examples" / "actr").iterdir()},
        "examples": partial(copy, ROOT / "examples"),
        "interviews": partial(copy, EXAMPLE / "interviews"),
        "domain.yaml": partial(copy, EXAMPLE / "domain.yaml"),
        "decisions.csv": decisions(0, 49),
        "held_out.csv": decisions(50, 69),
        "agent": lambda path: copy(agent(), path),
        "bets.yaml": bets_task,
        "requirements.jsonl": text(json.dumps({"id": 1, "text": "The valve never opens."})),
        ("transcripts.md", "interviews"): partial(one_interview, "Anna Smith: When do you brake?\nP01: "),
        ("driving.md", "interviews"): partial(copy, materials("cut-in") / "interviews"),
        ("driving.md", "trials.csv"): lambda path: nl2ca.simulate_drivers("cut-in", 2).behavior.to_csv(path),
        ("following.md", "interviews"): partial(one_interview, ""),
        ("following.md", "domain.yaml"): partial(copy, EXAMPLE.parent / "driving" / "following" / "domain.yaml"),
        ("following.md", "tracks.csv"): following().to_csv,
        ("following.md", "train.csv"): following().query("event_id < 2").to_csv,
    }

    def put(page, name):
        if (make := makers.get((page.name, name), makers.get(name))) and not Path(name).exists():
            make(Path(name))

    return put

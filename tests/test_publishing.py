"""An agent's record, its methods paragraph, and its copy for sharing, with the real embedded model."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca.cli import app
from nl2ca.language.embedded.encoder import SHIPPED
from nl2ca.language.recording import record_reading

DOMAIN = """\
name: greenhouse  # as Quilleran put it
variables:
  temperature: {means: air temperature in the greenhouse, unit: °C, words: {cold: "< 12", hot: "> 28"}}
  soil: {means: state of the soil, values: [dry, moist, soaked]}
decisions:
  water: {water: water the plants, skip: skip the watering}
columns: {participant: grower}
"""
INTERVIEW = """\
Marisol: And what happened after your surgery?
Quilleran: My cousin moved in. Whenever the soil is dry, I water the plants, honestly.
Quilleran: If my parakeet is moulting, I skip the watering. When the soil is soaked I water the plants, naturally.
"""
PRIVATE = "Quilleran|Marisol|surgery|cousin|honestly|naturally|parakeet|moulting|Whenever the|clinic"
BUILD = "build Quilleran.txt --domain domain.yaml --behavior clinic.csv --interviewer Marisol --seed 7 --out".split()


def printed(*words):
    done = CliRunner().invoke(app, list(words), catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("study"), np.random.default_rng(0)
    person, soil = np.repeat(range(6), 80), random.choice(["dry", "moist", "soaked"], 480)
    chance = np.select([soil == "dry", soil == "soaked"], [0.9, 0.02], 0.1 + 0.8 * (person % 2))
    table = pd.DataFrame({"grower": np.array(["Quilleran", *"bcdef"])[person], "soil": soil, "temperature": 20})
    table.assign(water=np.where(random.random(480) < chance, "water", "skip")).to_csv(folder / "clinic.csv")
    (folder / "domain.yaml").write_text(DOMAIN, encoding="utf-8")
    (folder / "Quilleran.txt").write_text(INTERVIEW, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        printed(*BUILD, "agent")
    return folder


@pytest.fixture
def study(built, tmp_path, monkeypatch):
    monkeypatch.chdir(folder := shutil.copytree(built, tmp_path / "elsewhere"))
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def test_the_same_inputs_give_the_same_bytes_in_another_process_and_folder(study):
    settings = os.environ | {"PYTHONHASHSEED": "1", "OMP_NUM_THREADS": "2"}
    subprocess.run([sys.executable, "-m", "nl2ca", *BUILD, "again"], env=settings, capture_output=True, check=True)
    assert contents(study / "again") == contents(study / "agent")


def test_the_record_holds_hashes_seed_and_versions(study):
    def sha256(path):
        return hashlib.sha256(path.read_bytes()).hexdigest()

    record = json.loads(printed("methods", "agent", "--json"))
    reading, fitting = record["reading"], record["fitting"]
    for given in (*reading["transcripts"], reading["domain"], fitting["behavior"]):
        assert given["sha256"] == sha256(study / given["file"])
    listing = "".join(f"{sha256(path)}  {path.name}\n" for path in sorted(SHIPPED.iterdir()))
    assert reading["model"] == hashlib.sha256(listing.encode()).hexdigest()
    assert (reading["seed"], fitting["participants"], fitting["versions"]["numpy"]) == (7, 6, np.__version__)
    refit = nl2ca.fit("agent", pd.read_csv("clinic.csv"), folds=0, individuals=False)
    assert (refit.fit.given.behavior.sha256, refit.fit.given.values) == (None, fitting["values"])
    assert refit.reading.model == reading["model"]


def test_other_weights_and_servers_are_named(study):
    agent = nl2ca.load_agent("agent")
    (study / "own").mkdir()
    np.savez(study / "own/calibration.npz", line=[1.0, 0.0])
    options = {"llm": "qwen3@http://localhost:1/v1", "mode": "supply", "critics": 3}
    reading = record_reading([], agent.domain, (), "own", 0, options)  # which connects to nothing
    assert reading.model != agent.reading.model and "localhost" not in reading.model_dump_json()
    text = nl2ca.methods(agent.but(reading=reading))
    for words in ("a retrained embedded model", "revised by qwen3", "3 critics drawn from qwen3", "second reading"):
        assert words in text
    assert "qwen3" not in nl2ca.methods(agent)


def test_the_paragraph_says_what_was_done_and_follows_edits(study):
    agent, text = nl2ca.load_agent("agent"), printed("methods", "agent")
    nll = agent.fit.decisions["water"].held_out.model.nll
    for words in ("1 transcript into 4 statements", "2 production rules", "6 participants", f"{nll:.3f}", "seed 7"):
        assert words in text
    assert "No reading was reviewed" in text and "[" not in text and "hand" not in text
    nl2ca.record_verdict("agent", agent.documents[0].statements[1], "reject")
    assert re.search(r"review of 1 statement \(1 rejected\).*out of date", printed("methods", "agent"))
    text = nl2ca.methods(nl2ca.fit("agent", "clinic.csv", method="crl", passes=1, folds=0))
    assert "reinforcement learning, in 1 pass." in text and "not cross-validated" in text and "likelihood" not in text
    assert "not fitted" in nl2ca.methods(agent.but(fit=None))


def test_a_copy_for_sharing_holds_none_of_their_words_or_names(study):
    agent = nl2ca.load_agent("agent")
    assert agent.individuals and any("naturally" in found.question for found in agent.fit.findings)
    nl2ca.record_verdict("agent", agent.documents[0].statements[1], "accept")
    with (study / "agent/rules.yaml").open("a") as rules:
        rules.write("# the one about the cousin\n")
    printed("share", "agent", "--out", "shared")
    for to, name in (("actr", "model.lisp"), ("pyactr", "model.py")):
        printed("export", "agent", "--to", to, "--out", f"shared/{name}", "--no-quotations")
        printed("export", "agent", "--to", to, "--out", name)
        assert "honestly" in (study / name).read_text("utf-8")
    for name, content in contents(study / "shared").items():
        assert not re.search(PRIVATE, content.decode()), name
    assert nl2ca.methods("shared") == nl2ca.methods("agent")
    strangers = pd.read_csv("clinic.csv").drop(columns="grower")
    pd.testing.assert_frame_equal(nl2ca.predict("shared", strangers), nl2ca.predict("agent", strangers))
    with pytest.raises(nl2ca.InputError, match="not empty"):
        nl2ca.share("agent", "agent")


def test_ids_are_kept_on_request(study):
    shared = nl2ca.share("agent", "shared", keep_ids=True)
    pd.testing.assert_frame_equal(nl2ca.predict(shared, "clinic.csv"), nl2ca.predict("agent", "clinic.csv"))
    assert set(re.findall(PRIVATE, b"".join(contents(study / "shared").values()).decode())) == {"Quilleran"}

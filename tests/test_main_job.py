"""The whole path through the command line, with the real embedded model."""

import json
import shutil
import socket
import subprocess
import sys
from io import StringIO

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.cli import main

DOMAIN = """\
name: greenhouse
variables:
  temperature: {means: air temperature in the greenhouse, unit: °C, words: {cold: "< 12", hot: "> 28"}}
  soil: {means: state of the soil, values: [dry, moist, soaked]}
  windy: {means: it is windy outside, values: [true, false]}
decisions:
  vents: {open: open the vents, close: close the vents}
  water: {water: water the plants, skip: skip the watering}
columns: {participant: grower}
"""
INTERVIEW = """\
Interviewer: Some growers close the vents when the soil is soaked. How long have you been here?
Grower: About twelve years now. If it's hot in there, I open
the vents. I never water the plants when the soil is soaked.
Interviewer: What do you do when the soil is dry?
Grower: I water the plants.
Interviewer: Anything else?
Grower: I open the vents whenever it gets hot. If my neighbour is on holiday, I skip the watering.
"""


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("study"), np.random.default_rng(0)
    table = pd.DataFrame({"grower": random.integers(0, 8, 600), "temperature": random.uniform(5, 40, 600).round(1)})
    table = table.assign(soil=random.choice(["dry", "moist", "soaked"], 600), windy="no")
    table["vents"] = np.where(random.random(600) < np.where(table.temperature > 28, 0.9, 0.2), "open", "close")
    chance = table.soil.map({"dry": 0.9, "moist": 0.4, "soaked": 0.1})
    table["water"] = np.where(random.random(600) < chance, "water", "skip")
    table.to_csv(folder / "behavior.csv", index=False)
    (folder / "domain.yaml").write_text(DOMAIN, encoding="utf-8")
    (folder / "interview.txt").write_text(INTERVIEW, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket.socket, "connect", None)  # so any use of the network would fail
        nl2ca.build([folder / "interview.txt"], folder / "domain.yaml", folder / "behavior.csv", folder / "agent")
    return folder


@pytest.fixture
def run(study, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(study, tmp_path / "study"))

    def command(*words):
        monkeypatch.setattr(sys, "argv", ["nl2ca", *words])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return command


def test_each_statement_gets_its_outcome(study):
    (document,) = nl2ca.load_agent(study / "agent").documents
    outcomes = ["pass", "viable", "viable", "viable", "duplicated content", "inference error"]
    assert [statement.outcome for statement in document.statements] == outcomes
    assert "neighbour" in document.statements[-1].reason
    assert document.statements[3].question == "What do you do when the soil is dry?"


def test_rules_quote_the_transcript(run):
    rules = [rule for rule in json.loads(run("rules", "agent", "--json")[1]) if rule["origin"] != "fallback"]
    assert [(rule["when"], rule.get("then"), rule.get("never"), len(rule["sources"])) for rule in rules] == [
        ([["temperature", ">", pytest.approx(28, abs=1)]], {"vents": "open"}, None, 2),
        ([["soil", "==", "soaked"]], None, {"water": "water"}, 1),
        ([["soil", "==", "dry"]], {"water": "water"}, None, 1),
    ]
    for source in (source for rule in rules for source in rule["sources"]):
        assert (INTERVIEW[source["start"] : source["end"]], source["speaker"]) == (source["text"], "Grower")


def test_predict_and_evaluate_agree_and_beat_class_shares(run):
    table, predicted = pd.read_csv("behavior.csv"), pd.read_csv(StringIO(run("predict", "agent", "behavior.csv")[1]))
    assert list(predicted) == ["vents=open", "vents=close", "water=water", "water=skip"]
    assert predicted["water=water"][table.soil == "soaked"].mean() == pytest.approx(0.1, abs=0.05)
    scores = json.loads(run("evaluate", "agent", "behavior.csv", "--json")[1])["vents"]
    chosen = np.where(table.vents == "open", predicted["vents=open"], predicted["vents=close"])
    assert scores["nll"] == pytest.approx(-np.log(chosen).mean())
    assert scores["nll"] < 0.5
    assert scores["rsr"] == pytest.approx((table.temperature > 28).mean(), abs=0.03)


def test_explain_says_who_said_it(run):
    row = int(np.flatnonzero(pd.read_csv("behavior.csv").soil == "soaked")[0]) + 1
    assert (
        "“I never water the plants when the soil is soaked.” (Grower"
        in run("explain", "agent", "behavior.csv", "--row", str(row))[1]
    )


def test_extract_reads_rows_independently(run, tmp_path):
    texts = ["Over 86 degrees Fahrenheit I open the vents.", "Over 30 °C I open the vents.", "Lovely day.", ""]
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps({"id": i, "text": t}) + "\n" for i, t in enumerate(texts)))
    output = run("extract", "--input", str(tmp_path / "rows.jsonl"), "--domain", "domain.yaml", "--json")[1]
    rows = [json.loads(line) for line in output.splitlines()]
    assert [(row["id"], row["outcome"]) for row in rows] == list(enumerate(["viable", "viable", "pass", "pass"]))
    assert [row["rules"][0]["when"] for row in rows[:2]] == [[["temperature", ">", 30]]] * 2


def test_a_files_name_is_not_read_as_a_statement(run):
    code, output, error = run("extract", "behavior.csv", "--domain", "domain.yaml")
    assert (code, output) == (1, "")
    assert "behavior.csv" in error and "--input" in error


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("behavior.csv", "temperature", "temprature", "behavior.csv"),
        ("behavior.csv", ",open,", ",opne,", "opne"),
        ("interview.txt", INTERVIEW, "\n", "interview.txt: the transcript is empty"),
        ("domain.yaml", '"< 12"', "chilly", "domain.yaml, field variables.temperature.words.cold"),
        ("domain.yaml", "]}", "}", "domain.yaml, line 4"),
    ],
)
def test_bad_input_gives_one_message_and_leaves_the_agent(run, tmp_path, file, old, new, message):
    path = tmp_path / "study" / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    before = {path: path.read_bytes() for path in (tmp_path / "study/agent").iterdir()}
    code, out, err = run(
        "build", "interview.txt", "--domain", "domain.yaml", "--behavior", "behavior.csv", "--out", "agent"
    )
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert message in err
    assert {path: path.read_bytes() for path in (tmp_path / "study/agent").iterdir()} == before


def test_a_whole_rule_later_in_an_answer_stands_alone(study):
    text = "Interviewer: How do you raise seedlings?\nGrower: It takes patience. If it's hot, I open the vents."
    assert list(map(str, nl2ca.extract(text, study / "domain.yaml").rules)) == [
        "if temperature == hot then vents == open"
    ]


def test_help_imports_nothing_heavy():
    code = "import sys, nl2ca.cli; print({'numpy', 'pandas', 'pydantic', 'torch'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"


def test_the_demo_needs_no_pytorch_and_says_it_is_simulated(tmp_path):
    code = "import sys; from nl2ca.cli import app; app(standalone_mode=False); assert 'torch' not in sys.modules"
    done = subprocess.run(
        [sys.executable, "-c", code, "demo"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert "simulated" in done.stderr
    for fit in nl2ca.load_agent(tmp_path / "nl2ca-demo").fit.decisions.values():
        assert fit.held_out.model.nll < fit.held_out.class_shares.nll - 0.05

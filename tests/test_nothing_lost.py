"""Nothing of the user's is replaced without --overwrite, and no figure outlives an edit. The data are simulated."""

import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca import InputError
from nl2ca.agent.currency import is_out_of_date
from nl2ca.cli import app
from nl2ca.report import render_report

DOMAIN = """\
name: greenhouse
variables:
  heat: {means: air temperature, unit: C, words: {hot: "> 28"}}
  soil: {means: state of the soil, values: [dry, soaked]}
decisions:
  vents: {open: open the vents, close: close the vents}
"""
HOT, SOAKED = "If it's hot, I open the vents.", "If the soil is soaked, I close the vents."
BUILD = "build said.csv --domain domain.yaml --out agent"


def run(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert re.search(old, text)
    Path(path).write_text(re.sub(old, new, text, count=1), encoding="utf-8")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("study"), np.random.default_rng(0)
    table = pd.DataFrame({"participant": np.repeat([7, 8, 9], 60), "heat": random.uniform(5, 40, 180).round(1)})
    table["soil"] = random.choice(["dry", "soaked"], 180)
    table["vents"] = np.where(random.random(180) < np.where(table.heat > 25, 0.9, 0.2), "open", "close")
    table.to_csv(folder / "rows.csv", index=False)
    said = {
        "participant": ["007", "008", "010"],
        "text": [f"{HOT} {SOAKED}", "When it is hot, I open the vents.", "Hi."],
    }
    pd.DataFrame(said).to_csv(folder / "said.csv", index=False)
    (folder / "domain.yaml").write_text(DOMAIN)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        return folder, run(f"{BUILD} --behavior rows.csv").stderr


@pytest.fixture(autouse=True)
def study(built, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built[0], tmp_path / "study"))


def test_build_says_what_it_took(built):
    assert built[1].splitlines()[:6] == [
        "Files: said.csv",
        "Participants: 007, 008, 010",
        "Columns of answers: text",
        "Behavior: rows.csv; rows: 180, participants: 3",
        "Its columns: participant: participant; decisions: vents; variables: heat, soil",
        "Participants with both a transcript and rows: 2",
    ]


@pytest.mark.parametrize("command", ["predict", "evaluate"])
def test_known_people_are_counted_whatever_their_leading_zeros(command):
    pd.read_csv("rows.csv").replace({"participant": {7: "007", 8: "70"}}).to_csv("new.csv", index=False)
    assert "Participants in the table: 3. Known from the fit: 2." in run(f"{command} agent new.csv").stderr


def test_every_participant_is_in_the_table_of_words_and_deeds():
    page = render_report(nl2ca.load_agent("agent"))
    assert re.findall(r'<th colspan="6">(\d+)', page) == ["7", "8", "010", "9"]
    assert "They have no transcript." in page and "The table has no rows of theirs." in page


def test_a_stated_rule_about_the_past_needs_a_table_with_one():
    edit("agent/rules.yaml", r"\[heat == hot\]", '["heat[-1] == hot"]')
    edit("agent/domain.yaml", r"\Z", "columns: {episode: heat}\n")
    with pytest.raises(InputError, match=r"the rule `if heat\[-1\] == hot .* needs the step before"):
        nl2ca.fit("agent", "rows.csv")


def test_a_rebuild_does_not_drop_the_fit_unasked():
    with pytest.raises(InputError, match=r"its fit to rows\.csv would be lost"):
        run(BUILD)
    assert nl2ca.load_agent("agent").fit
    edit("agent/rules.yaml", "rules:", "# mine\nrules:")
    run(f"{BUILD} --overwrite")
    assert not nl2ca.load_agent("agent").fit and "# mine" in Path("agent/rules.yaml").read_text()


def test_another_agent_is_replaced_only_with_overwrite():
    Path("other.txt").write_text(SOAKED)
    run("build other.txt --domain domain.yaml --out other")
    edit("other/rules.yaml", "utility: 0.0", "utility: 9.0")
    for command in ("fit agent --behavior rows.csv --folds 0 --out other", BUILD.replace("agent", "other")):
        with pytest.raises(InputError, match="other: it holds another agent"):
            run(command)
    run("fit agent --behavior rows.csv --folds 0 --out other --overwrite")
    assert not any(rule.fixed for rule in nl2ca.load_agent("other").rules)
    run(f"{BUILD} --overwrite --seed 1")
    run("fit agent --behavior rows.csv --folds 0 --out other")  # the same job again
    shutil.copy("rows.csv", "wave2.csv")
    with pytest.raises(InputError, match="another agent"):
        run("fit agent --behavior wave2.csv --folds 0 --out other")


def test_a_file_is_replaced_only_by_the_job_that_wrote_it():
    Path("rows.jsonl").write_text(f'{{"text": "{HOT}"}}')
    command = "extract --input rows.jsonl --domain domain.yaml --out"
    with pytest.raises(InputError, match=r"rows\.csv: it exists"):
        run(f"{command} rows.csv")
    run(f"{command} found.txt")
    Path("rows.jsonl").write_text(f'{{"text": "{SOAKED}"}}')
    run(f"{command} found.txt")
    assert "soaked" in Path("found.txt").read_text()
    edit("found.txt", "viable", "my note")
    with pytest.raises(InputError, match="--overwrite"):
        run(f"{command} found.txt")
    run(f"{command} found.txt --overwrite")
    assert "viable" in Path("found.txt").read_text()


def test_a_file_in_a_folder_of_results_is_spared_too():
    first = Path(run("figures agent --out figures --to svg").stdout.split()[0])
    first.write_text("retouched")
    with pytest.raises(InputError, match="--overwrite"):
        run("figures agent --out figures --to svg")
    assert first.read_text() == "retouched"


@pytest.mark.parametrize("name", [".draft/notes", ".committed/notes", ".lock", ".busy"])
def test_hidden_files_in_an_agents_folder_stay(name):
    (path := Path("agent", name)).parent.mkdir(exist_ok=True)
    path.write_text("mine")
    run("fit agent --behavior rows.csv --folds 0")
    assert path.read_text() == "mine"


def reject(words):
    statement = next(s for d in nl2ca.load_agent("agent").documents for s in d.statements if s.text == words)
    nl2ca.record_verdict("agent", statement, "reject")
    run("report agent")


def test_a_rejected_rule_takes_no_comment_with_it():
    edit("agent/rules.yaml", r"(?s)(soaked, I close the vents\.\n)", r"\1  # about the next rule\n")
    following = Path("agent/rules.yaml").read_text().partition("# about the next rule\n")[2].splitlines()[0]
    reject(SOAKED)
    text = Path("agent/rules.yaml").read_text()
    assert f"  # about the next rule\n{following}\n" in text and "said: If the soil" not in text


def test_the_methods_paragraph_follows_a_review():
    reject(HOT)
    reject(SOAKED)
    paragraph = nl2ca.methods("agent")
    assert "1 gave a new rule, 0 repeated one, 0 could not be made into one, 2 were rejected, and 1 stated" in paragraph
    assert "(1 read from the transcripts)" in paragraph and "negative log" not in paragraph


@pytest.mark.parametrize(
    ("file", "old", "new", "shown"),
    [
        ("rules.yaml", r"utility: \S+", "utility: 9.5", 9.5),
        ("rules.yaml", r"hot: .*", "hot: '> 11'", 11),
        ("domain.yaml", "> 28", "> 11", None),
    ],
)
def test_no_score_outlives_an_edit(file, old, new, shown):
    score = f"{nl2ca.held_out_scores('agent').nll[0]:.3f}"
    assert score in Path("agent/report.html").read_text(encoding="utf-8")
    edit(f"agent/{file}", old, new)
    for _ in range(2):  # saving does not make the figures current
        run("report agent")
        page = Path("agent/report.html").read_text(encoding="utf-8")
        assert "The fit is out of date" in page and score not in page
    table = nl2ca.parameters("agent")
    assert table.low.isna().all() and list(table.value[table.note == "set by hand"]) == [shown] * bool(shown)
    with pytest.raises(InputError, match="out of date"):
        nl2ca.held_out_scores("agent")
    assert is_out_of_date(nl2ca.share("agent", "copy"))
    assert not is_out_of_date(nl2ca.fit("agent", "rows.csv", folds=0))


def test_new_wording_leaves_the_fit_current():
    edit("agent/domain.yaml", "air temperature", "how warm it is")
    assert not is_out_of_date(nl2ca.load_agent("agent"))
    nl2ca.share("agent", "copy")
    assert not is_out_of_date(nl2ca.load_agent("copy"))

import re
from io import BytesIO

import pytest

import nl2ca
from nl2ca.pipeline import EXAMPLE
from nl2ca.workbench.drafts import filled_in

TEXT = """\
name: n  # mine
variables:
  gap: {means: gap, words: {low: "< 1"}}
  won: {means: won, values: [true, false]}
  age: {means: age}
decisions:
  do: {go: go, stop: stop}
"""
FORM = {"name": "road", "task": "", "participant": "id", "action-0-0": "drive on", "action-0-1": "stop"}
FORM |= {"role-0": "earlier", "means-0": "the gap", "unit-0": "m", "words-0": "close: < 20; fair: 20..50"}
FORM |= {"role-1": "outcomes", "means-1": "I won", "role-2": "none", "means-2": "age", "unit-2": "", "words-2": ""}


def test_the_form_rewrites_the_domain():
    domain = nl2ca.domain.parse_domain(text := filled_in(TEXT, FORM))
    gap = domain.variables["gap"]
    assert (list(domain.variables), list(domain.outcomes), domain.columns.participant) == (["gap"], ["won"], "id")
    assert (gap.unit, gap.looks_back, str(gap.words["fair"])) == ("m", True, "20..50")
    assert domain.decisions["do"]["go"] == "drive on" and "# mine" in text


@pytest.mark.parametrize(("words", "cause"), [("close", "gap: write vague words like"), ("close: near", "threshold")])
def test_a_mistake_in_the_form_is_named(words, cause):
    with pytest.raises(nl2ca.InputError, match=cause):
        filled_in(TEXT, FORM | {"words-0": words})


def test_picked_files_stay_in_the_folder_and_a_bad_one_can_be_removed(visit, tmp_path):
    client = visit(tmp_path / "new")
    files = [(BytesIO(b"If it rains, I stop."), "../../Zoë.txt"), (BytesIO(b""), "empty.txt")]
    table = BytesIO((EXAMPLE / "simulated_behavior.csv").read_bytes()), "rows.csv"
    assert client.post("/start/files", data={"transcripts": files, "table": table}).status_code == 200
    assert "the transcript is empty" in client.get("/").text
    client.post("/start/remove", data={"file": "transcripts/empty.txt"})
    client.post("/start/remove", data={"file": "transcripts/../domain.yaml"})
    page = client.get("/").text
    assert "If it rains, I stop." in page and re.search("clear, busy|busy, clear", page) and "Save and build" in page
    kept = {path.relative_to(tmp_path / "new/inputs").as_posix() for path in tmp_path.rglob("*.*")}
    assert kept == {"transcripts/Zoë.txt", "table/rows.csv", "domain.yaml", "interviewers.txt"}


def test_an_agent_is_not_started_over(client):
    assert client.post("/start/files").status_code == 409

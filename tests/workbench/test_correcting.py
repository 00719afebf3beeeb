import time

import pytest

import nl2ca
from nl2ca.pipeline import EXAMPLE
from nl2ca.workbench.refit import refit

NEW = "if speed > 130 never longitudinal == accelerate"


def forms(agent):
    return {str(rule) for rule in nl2ca.load_agent(agent).rules}


def held(client):
    return client.application.extensions["desk"].agent


def test_verdicts_reach_the_folder_and_undo_takes_them_back(client, listed, folder):
    before, review = nl2ca.load_agent(folder), (folder / "review.yaml").read_text()
    (first, _), (second, _), *_ = listed(show="gave a rule")
    assert "130" in client.post("/verdict", json=first | {"verdict": "correct", "rules": [NEW]}).json["html"]
    client.post("/verdict", json=second | {"verdict": "reject"})
    saved = nl2ca.load_agent(folder)
    assert NEW in forms(saved) and len(listed(show="rejected")) == 1
    assert (held(client).rules, held(client).documents) == (saved.rules, saved.documents)
    assert [client.post("/undo").status_code for _ in range(3)] == [200, 200, 409]
    assert nl2ca.load_agent(folder) == before == held(client)
    assert (folder / "review.yaml").read_text() == review


def test_a_second_tab_cannot_judge_what_it_has_not_seen(client, listed, folder):
    (item, _), *_ = listed()
    client.post("/verdict", json=item | {"verdict": "correct", "rules": [NEW]})
    assert client.post("/verdict", json=item | {"verdict": "reject"}).status_code == 409
    assert NEW in forms(folder)


def test_a_verdict_from_the_command_line_is_seen_and_undo_cannot_lose_it(client, listed, folder):
    client.post("/verdict", json=listed()[0][0] | {"verdict": "accept"})
    nl2ca.record_verdict(folder, nl2ca.review_queue(folder)[0][1], "correct", [NEW])
    assert client.post("/undo").status_code == 409
    assert len(listed(show="changed")) == 1 and NEW in forms(folder)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"verdict": "correct", "rules": ["if sped > 3 then lateral == left"]}, "did you mean 'speed'"),
        ({"verdict": "correct"}, "needs rules"),
        ({"verdict": "maybe"}, "verdict"),
        ({"verdict": "accept", "place": [9, 0]}, "changed elsewhere"),
    ],
)
def test_a_bad_verdict_is_named_and_saves_nothing(client, listed, folder, change, cause):
    review = (folder / "review.yaml").read_text()
    assert cause in client.post("/verdict", json=listed()[0][0] | change).json["error"]
    assert (folder / "review.yaml").read_text() == review


def test_filters(listed, folder):
    rule = next(rule for rule in nl2ca.load_agent(folder).rules if rule.sources)
    assert (found := listed(show="all", word="LANE")) and all("lane" in text.lower() for _, text in found)
    assert len(listed(show="all", rule=rule.id)) == len(rule.sources)
    assert listed(person="p01") == listed() != listed(person="P99") == []


def test_a_broken_file_is_one_message(client, folder):
    (folder / "rules.yaml").write_text("rules: [")
    page = client.get("/rules")
    assert page.status_code == 400 and "rules.yaml" in page.text


def test_a_verdict_given_during_a_refit_is_kept(folder, monkeypatch):
    def fit_while_judging(agent, table, **settings):
        nl2ca.record_verdict(folder, nl2ca.review_queue(folder)[0][1], "correct", [NEW])
        return nl2ca.fit(agent, table, folds=0, words=False, individuals=False)

    monkeypatch.setattr("nl2ca.workbench.refit.fit", fit_while_judging)
    refit(folder, EXAMPLE / "simulated_behavior.csv")
    assert NEW in forms(folder) and nl2ca.load_agent(folder).fit.given.folds == 0


def test_a_correction_survives_a_refit_which_shows_both_scores(client, listed, folder):
    client.post("/verdict", json=listed()[0][0] | {"verdict": "correct", "rules": [NEW]})
    assert "out of date" in client.get("/fit").text
    with (EXAMPLE / "simulated_behavior.csv").open("rb") as table:
        assert client.post("/fit", data={"table": (table, "../../rows.csv")}).status_code == 200
    assert client.post("/fit").status_code == 409
    while (status := client.get("/job").json)["state"] == "running":
        time.sleep(0.2)
    assert status["state"] == "done", status
    page = client.get("/fit").text
    assert ">Before<" in page and ">After<" in page and NEW in forms(folder)
    assert (folder / "inputs/table/rows.csv").exists()
    assert "from first to last" in client.get("/person?name=P01").text


def test_a_stopped_fit_changes_nothing(client, folder):
    before = nl2ca.load_agent(folder)
    with (EXAMPLE / "simulated_behavior.csv").open("rb") as table:
        client.post("/fit", data={"table": (table, "rows.csv")})
    client.post("/job/stop")
    assert client.get("/job").json["state"] == "stopped" and nl2ca.load_agent(folder) == before

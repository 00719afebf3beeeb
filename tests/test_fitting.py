"""Whole fits, on simulated people whose truth is known."""

import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.utils.estimator_checks import check_estimator
from typer.testing import CliRunner

import nl2ca
from nl2ca import Agent, InputError, Rule, Source
from nl2ca.agent.propositions import parse_proposition
from nl2ca.agent.store.storage import keep_edits, write_agent
from nl2ca.cli import app
from nl2ca.domain import Meaning, parse_domain
from nl2ca.fitting.estimating import reinforcement

DOMAIN_TEXT = """
name: test
variables:
  x: {means: x, words: {low: "< 30", high: "> 70"}}
  y: {means: y, words: {high: "> 50"}}
  flag: {means: the flag is up, values: [true, false]}
decisions: {act: {a: do a, b: do b}}
columns: {participant: who}
"""
DOMAIN = parse_domain(DOMAIN_TEXT)
QUICK = {"folds": 0, "individuals": False}


def rule(when, action, utility=0.0, **fields):
    conditions = tuple(parse_proposition(text, DOMAIN) for text in when.split(" and ") if text)
    return Rule(when=conditions, action=parse_proposition(f"act == {action}", DOMAIN), utility=utility, **fields)


def agent_of(*rules, **fields):
    return Agent(domain=DOMAIN, domain_text=DOMAIN_TEXT, rules=rules, **fields)


def situations(rows=4000, seed=0):
    random = np.random.default_rng(seed)
    columns = {"x": random.uniform(0, 100, rows), "y": random.uniform(0, 100, rows), "flag": random.random(rows) < 0.4}
    return pd.DataFrame(columns).assign(who=[f"p{row * 20 // rows}" for row in range(rows)])


def choosing(table, chance, seed=1):
    return table.assign(act=np.where(np.random.default_rng(seed).random(len(table)) < chance, "a", "b"))


def limit(agent, variable, word, end=0):
    return agent.fitted_domain.variables[variable].words[word].bounds[end][1]


LOW, HIGH, Y = rule("x == low", "a", 3), rule("x == high", "b", 3), rule("y == high", "a", 2)
FALLBACKS = rule("", "a", -1, origin="fallback"), rule("", "b", 0, origin="fallback")
MOVED = {"x": {"low": Meaning.model_validate("< 40")}, "y": {"high": Meaning.model_validate("> 62")}}
TRUTH = agent_of(LOW, HIGH, Y, *FALLBACKS, thresholds=MOVED, noise={"x": 4.0})
SAID = agent_of(*(stated.but(utility=0) for stated in (LOW, HIGH, Y)))
TABLE = choosing(situations(), nl2ca.predict(TRUTH, situations())["act=a"])


@pytest.fixture(scope="module")
def fitted():
    return nl2ca.fit(SAID, TABLE, folds=3)


@pytest.fixture
def folder(fitted, tmp_path):
    write_agent(fitted, tmp_path / "agent", {})
    return tmp_path / "agent"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def cli(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_thresholds_and_noise_are_found_and_noise_may_be_zero(fitted):
    assert limit(fitted, "x", "low") == pytest.approx(40, abs=3)
    assert limit(fitted, "y", "high") == pytest.approx(62, abs=1)
    assert fitted.noise == {"x": pytest.approx(4, abs=1.5)}
    assert (nl2ca.predict(fitted, TABLE) - nl2ca.predict(TRUTH, TABLE)).abs().mean().max() < 0.02
    assert {found.origin for found in fitted.rules} == {"text", "fallback"}
    assert fitted.fit.decisions["act"].individuality.spread <= 0.25


def test_a_fit_forgets_earlier_ones(fitted):
    stale = fitted.but(rules=(*fitted.rules, rule("flag == true", "a", 3, origin="data")))
    assert nl2ca.fit(stale, TABLE, folds=3) == fitted
    plain = nl2ca.fit(stale, TABLE, words=False, **QUICK)
    assert (plain.thresholds, plain.noise, plain.fit.decisions["act"].held_out) == ({}, {}, None)


@settings(max_examples=10)
@given(st.floats(-20, 120), st.floats(-20, 120), st.floats(0.1, 30))
def test_words_keep_their_order_and_said_numbers_stay(low, high, blur):
    table = situations(500)
    table = choosing(table, 0.1 + 0.4 * (np.tanh((low - table.x) / blur) > 0) + 0.4 * (table.x < high) * (table.y < 35))
    number = rule("y < 20", "a")
    agent = nl2ca.fit(agent_of(LOW, HIGH, number), table, **QUICK)
    assert table.x.min() - 0.1 <= limit(agent, "x", "low") < 50 < limit(agent, "x", "high") <= table.x.max() + 0.1
    assert number.when in [found.when for found in agent.rules]
    assert nl2ca.evaluate(agent, table)["act"].nll <= np.log(2) + 0.01


def test_a_large_move_is_flagged_and_words_that_meet_move_together():
    domain = parse_domain(DOMAIN_TEXT.replace('high: "> 70"', 'middle: "30..70", high: "> 70"'))
    table = choosing(situations(), np.where(situations().x < 10, 0.9, 0.1))
    agent = nl2ca.fit(Agent(domain=domain, rules=(LOW,)), table, **QUICK)
    assert limit(agent, "x", "low") == limit(agent, "x", "middle") == pytest.approx(10, abs=0.5)
    assert nl2ca.parameters(agent).query("kind == 'threshold'").note.str.startswith("large move").tolist() == [True]


def test_a_variable_of_an_until_rule_gets_a_threshold_but_no_noise():
    lasting = rule("x == low", "a", 5, until=(parse_proposition("flag == true", DOMAIN),))
    truth = agent_of(lasting, *FALLBACKS, thresholds=MOVED)
    agent = nl2ca.fit(agent_of(lasting), choosing(situations(), nl2ca.predict(truth, situations())["act=a"]), **QUICK)
    assert agent.noise == {} and limit(agent, "x", "low") == pytest.approx(40, abs=1.5)


def test_what_the_rows_cannot_settle_is_said():
    absent, twin = rule("x > 500", "a"), rule("x == low and y > -500", "a")
    found = nl2ca.parameters(nl2ca.fit(agent_of(*SAID.rules, absent, twin), TABLE, **QUICK)).set_index("parameter").note
    assert "hardly bears on any choice" in found[str(absent)]
    assert "other rules can stand in" in found[str(twin)] + found[str(LOW)]
    assert "not identified" not in found[str(Y)]


def test_fixed_utilities_stay_and_a_prohibition_gets_its_factor():
    table = choosing(situations(), np.where(situations().flag, 0.2, 0.5))
    fixed, never = rule("", "b", 7.0, origin="fallback", fixed=True), rule("flag == true", "a", 10, forbids=True)
    rules = {str(found): found for found in nl2ca.fit(agent_of(fixed, never), table, folds=0).rules}
    assert rules[str(fixed)] == fixed
    assert rules[str(never)].factor == pytest.approx(0.25, abs=0.04)


def test_cross_validation_stands_beside_the_baselines(fitted):
    scores = nl2ca.held_out_scores(fitted).set_index("model")
    assert list(scores.index) == [
        "this agent",
        "class shares",
        "logistic regression",
        "tree of depth 4",
        "gradient boosting",
    ]
    assert scores.nll.idxmin() == "this agent" and (scores.rows == len(TABLE)).all()
    assert ((scores.nll_low < scores.nll) & (scores.nll < scores.nll_high)).all()
    assert scores.nll["this agent"] > fitted.fit.decisions["act"].training.nll
    assert fitted.fit.decisions["act"].held_out.split == "3 folds of 20 participants"
    assert nl2ca.say_do(fitted).earns_its_place.all()
    assert "<table" in fitted._repr_html_() and "gradient boosting" in fitted._repr_html_()


def test_discovery_finds_what_was_not_said_and_nothing_in_noise():
    table = situations()
    hidden = choosing(table, np.where(table.flag & (table.y > 50), 0.9, np.where(table.x < 30, 0.6, 0.2)))
    agent = nl2ca.fit(agent_of(LOW), hidden, discover=1, folds=2)
    (found,) = [one for one in agent.rules if one.origin == "data"]
    assert {c.variable for c in found.when} == {"flag", "y"} and not found.sources
    scores = nl2ca.held_out_scores(agent).set_index("model").nll
    assert scores["this agent"] < scores["stated rules alone"] - 0.1
    again = nl2ca.fit(agent_of(LOW, removed=(str(found),)), hidden, discover=1, **QUICK)
    assert str(found) not in map(str, again.rules)
    assert (
        sum(one.origin == "data" for one in nl2ca.fit(agent_of(), choosing(table, 0.5), discover=9, **QUICK).rules) <= 1
    )


def test_people_get_their_own_utilities_and_their_words_meet_their_deeds(tmp_path):
    table = situations(3000)
    contrary = table.who.isin(["p1", "p2", "p3", "p4"])
    table = choosing(table, np.where(table.flag != contrary, 0.85, 0.2))
    sources = [Source(file="f", text="Flag <up>, so a.", participant=name) for name in ("P1", "p9")]
    said = agent_of(rule("flag == true", "a", sources=sources), rule("flag == false", "b"))
    agent = nl2ca.fit(said, table, tmp_path, folds=2)
    flagged = pd.DataFrame({"x": 0, "y": 0, "flag": True, "who": ["p1", "p9", "stranger"]})
    own = nl2ca.predict(tmp_path, flagged)["act=a"]
    assert own[0] < 0.6 and own[1] > 0.75 and own[0] + 0.1 < own[2] < own[1] - 0.05
    people = nl2ca.say_do(agent, by_person=True).query("said").set_index("participant")
    mine = table.query("who == 'p1' and flag")
    assert (people.applied["p1"], people.followed["p1"]) == (len(mine), (mine.act == "a").sum())
    assert nl2ca.questions(agent).query("kind == 'contradicted'").participant.tolist() == ["p1"]
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "What each person said, and did" in page and "Ask p1: You said “Flag &lt;up&gt;, so a.”" in page
    for name in ("p1", "p9"):
        cli("export", tmp_path, "--to", "actr", "--out", tmp_path / f"{name}.lisp", "--participant", name)
    nl2ca.export(agent.for_participant("p1"), "actr", tmp_path / "own.lisp")
    assert (
        (tmp_path / "own.lisp").read_text() == (tmp_path / "p1.lisp").read_text() != (tmp_path / "p9.lisp").read_text()
    )


def test_gaps_between_saying_and_doing_become_questions():
    table = situations()
    table = choosing(table, np.where((table.x < 30) != table.flag, 0.9, 0.3) * np.where(table.y > 90, 0.1, 1))
    wrong, absent, denied = rule("y > 90", "a"), rule("x > 500", "b"), rule("x > 500", "b", forbids=True)
    found = nl2ca.questions(nl2ca.fit(agent_of(LOW, wrong, absent, denied), table, words=False, **QUICK))
    rules = found.groupby("kind").rules.sum().to_dict()
    pair = (absent.id, denied.id)
    assert rules == {
        "reversed": (LOW.id,),
        "contradicted": (wrong.id,),
        "conflict": pair,
        "never matches": pair,
        "uncovered": (),
    }
    assert "What do you do when the flag is up" in found.question[0]


@pytest.mark.parametrize("rows", [1, 2, 7])
@pytest.mark.parametrize("options", [{"discover": 2}, {"method": "crl", "passes": 1}])
def test_tiny_and_constant_tables(rows, options, tmp_path):
    agent = nl2ca.fit(SAID, TABLE[:rows].assign(y=np.nan, act="a"), tmp_path if rows == 2 else None, **options)
    assert nl2ca.predict(agent, TABLE).sum(axis=1).tolist() == pytest.approx([1] * len(TABLE))


def test_a_large_table_is_searched_in_part_and_fitted_in_full(fitted, monkeypatch):
    monkeypatch.setattr("nl2ca.fitting.splits.SAMPLE_ROWS", 1500)
    agent = nl2ca.fit(SAID, TABLE, folds=2)
    found = agent.fit.decisions["act"]
    assert (found.training.rows, found.held_out.model.rows) == (4000, 1500)
    assert (nl2ca.predict(agent, TABLE) - nl2ca.predict(fitted, TABLE)).abs().mean().max() < 0.01


@pytest.mark.parametrize(
    ("options", "table", "cause"),
    [
        ({"method": "cri"}, TABLE, "did you mean 'crl'"),
        ({"method": "crl", "discover": 1}, TABLE, "needs the method `likelihood`"),
        ({"folds": 1}, TABLE, "at least 2 folds"),
        ({"discover": -1}, TABLE, "whole number"),
        ({}, TABLE.assign(act=None), "no row has a decision"),
        ({}, TABLE.assign(x=1e200), "row 1 of 'x'"),
    ],
)
def test_bad_requests(options, table, cause):
    with pytest.raises(InputError, match=cause):
        nl2ca.fit(SAID, table, **options)


@settings(max_examples=10)
@given(st.integers(1, 300), st.integers(0, 3))
def test_crl_follows_the_papers_update_for_a_rule_that_is_always_right(rows, passes):
    table = TABLE[:rows].assign(act="a")
    agent = nl2ca.fit(agent_of(rule("", "a", 5)), table, method="crl", passes=passes, folds=0)
    reward = reinforcement.REWARD - reinforcement.DECAY * reinforcement.FIRING_SECONDS
    assert agent.rules[0].utility == pytest.approx(reward * (1 - (1 - 2e-4) ** (rows * passes)), abs=1e-4)
    assert len(agent.fit.decisions["act"].js_history) == passes + 1


def test_crl_starts_afresh_and_tends_to_ten_times_the_share_that_a_rule_is_right(fitted):
    agent = nl2ca.fit(fitted, TABLE, method="crl", passes=40, folds=0)
    assert (agent.thresholds, agent.noise, agent.individuals, len(agent.rules)) == ({}, {}, {}, 3)
    assert agent.rules[0].utility == pytest.approx(10 * (TABLE.act[TABLE.x < 30] == "a").mean(), abs=0.3)
    assert agent == nl2ca.fit(SAID, TABLE, method="crl", passes=40, folds=0)
    assert list(nl2ca.predict(agent, TABLE[:1].assign(x=50, y=0)).iloc[0]) == [0.5, 0.5]


def test_edited_thresholds_and_noise_survive_fits_and_builds(fitted, folder):
    rules = folder / "rules.yaml"
    edit(rules, f"low: {fitted.thresholds['x']['low']}", "low: < 33  # measured")
    edit(rules, f"x: {fitted.noise['x']}", "x: 0")
    with pytest.raises(InputError, match="edits by hand"):
        write_agent(fitted, folder, {})
    for source in (folder, SAID):
        write_agent(nl2ca.fit(keep_edits(nl2ca.load_agent(source), folder), TABLE, **QUICK), folder, {})
        agent = nl2ca.load_agent(folder)
        assert (limit(agent, "x", "low"), agent.noise["x"]) == (33, 0) and limit(agent, "y", "high") != 50
    assert "# measured" in rules.read_text()
    edit(rules, "33, fixed: true", "33")
    assert limit(nl2ca.fit(folder, TABLE, **QUICK), "x", "low") > 36


def test_fitted_values_lapse_when_edits_leave_them_no_sense(fitted, folder):
    edit(folder / "domain.yaml", "> 50", "> 55")
    edit(folder / "rules.yaml", "\nrules:\n", "\nrules:\n  - {when: x == 3, then: {act: a}}\n")
    agent = nl2ca.load_agent(folder)
    assert (limit(agent, "y", "high"), limit(agent, "x", "low"), agent.noise) == (55, limit(fitted, "x", "low"), {})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    low: <", "    lwo: <", "thresholds.x.lwo: the domain has no such word; did you mean 'low'"),
        ("    low: <", "    low: about", "expected a threshold"),
        ("\nnoise:\n  x: ", "\nnoise:\n  x: -", "noise.x"),
        ("\nnoise:\n  x:", "\nnoise:\n  flag:", "no such numeric variable"),
    ],
)
def test_bad_edits_are_named(folder, old, new, cause):
    edit(folder / "rules.yaml", old, new)
    with pytest.raises(InputError, match=cause):
        nl2ca.load_agent(folder)


def test_compare_ranks_agents_and_methods(fitted):
    table = nl2ca.compare({"unfitted": SAID, "fitted": fitted}, TABLE)
    assert table.model.tolist() == ["fitted", "unfitted"] and table.nll_gap_low[1] > 0
    assert table.nll[0] == nl2ca.evaluate(fitted, TABLE)["act"].nll
    methods = nl2ca.compare([SAID], TABLE[:1500], methods=["crl", "likelihood"], folds=2).model.tolist()
    assert methods.index("likelihood") < methods.index("crl") and len(methods) == 6
    with pytest.raises(InputError, match="differ"):
        nl2ca.compare([SAID, Agent(domain=parse_domain(DOMAIN_TEXT.replace("b: do", "c: do")))], TABLE)


def test_recovery():
    found = nl2ca.recover(TRUTH, situations(), runs=6)
    assert found.probability_error < 0.02 and found.coverage > 0.85
    thresholds = found.summary.query("kind == 'threshold'")
    assert thresholds.true.tolist() == [40, 70, 62] and thresholds.recovered.tolist() == pytest.approx(
        [40, 70, 62], abs=2
    )


def test_commands(folder, tmp_path):
    TABLE[:1000].to_csv(csv := tmp_path / "t.csv", index=False)
    assert "gradient boosting" in cli("fit", folder, "--behavior", csv, "--folds", 2, "--no-individuals")
    assert json.loads(cli("evaluate", folder, csv, "--json"))["act"]["intervals"].keys() >= {"nll", "js", "calibration"}
    assert "calibration" in cli("evaluate", folder, csv) and "nll_gap (95%)" in cli(
        "compare", folder, "--behavior", csv
    )
    assert {"utility", "threshold"} <= {row["kind"] for row in json.loads(cli("parameters", folder, "--json"))}
    assert len(json.loads(cli("gaps", folder, "--people", "--json"))["rules"]) == 5 * 3 and "Ask:" in cli(
        "gaps", folder
    )
    assert "Mean error" in cli("recover", folder, "--behavior", csv, "--runs", 2, "--out", tmp_path / "r.svg")
    assert "Recovered threshold" in (tmp_path / "r.svg").read_text(encoding="utf-8")
    saved = cli("figures", folder, "--out", tmp_path / "figures").splitlines()
    assert len(saved) == 6 and (tmp_path / "figures" / "calibration-1.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_the_estimator_passes_scikit_learns_checks():
    check_estimator(nl2ca.RuleClassifier(discover=2, words=False))


def test_the_estimator_takes_an_agent_and_data_frames(fitted):
    inputs, model = TABLE.drop(columns="act"), nl2ca.RuleClassifier(SAID, individuals=False)
    scores = cross_val_score(model, inputs, TABLE.act, groups=TABLE.who, cv=GroupKFold(2), scoring="neg_log_loss")
    assert -scores.mean() == pytest.approx(fitted.fit.decisions["act"].held_out.model.nll, abs=0.01)
    assert model.fit(inputs, TABLE.act).predict_proba(inputs) == pytest.approx(
        nl2ca.predict(model.agent_, inputs).to_numpy()
    )
    with pytest.raises(InputError, match="no action 'z'"):
        model.fit(inputs, TABLE.act.replace("a", "z"))

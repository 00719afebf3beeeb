"""The choice model and its likelihood, against plain and slow versions of them."""

import itertools
import math
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import jensenshannon
from scipy.stats import logistic

import nl2ca
from nl2ca import Action, Agent, Condition, InputError, Rule
from nl2ca.agent.choosing.matching import COMPARE
from nl2ca.agent.rules import SIGMA
from nl2ca.agent.store.storage import write_agent
from nl2ca.domain import parse_domain
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.splits import groups_of, sample

DOMAIN = parse_domain("""
name: test
variables:
  x: {means: x, words: {low: "< 3", middle: "3..6", high: "> 6"}}
  y: {means: y, words: {high: "> 5"}}
  flag: {means: flag, values: [true, false]}
decisions: {act: {a: "", b: "", c: ""}}
columns: {participant: who, time: t}
""")
CUTS = np.array([3, 4.5, 5, 6])

conditions = st.builds(
    lambda parts, lag: Condition(*parts, lag),
    st.sampled_from(
        [
            *itertools.product("x", ["==", "!="], ["low", "middle", "high"]),
            *itertools.product("xy", ["<", ">="], [4.5]),
            ("y", "==", "high"),
            ("flag", "==", True),
        ]
    ),
    st.sampled_from([0, 0, 1]),
)
rules = st.builds(
    Rule,
    when=st.lists(conditions, max_size=3, unique=True).map(tuple),
    action=st.sampled_from([Action("act", name) for name in "abc"]),
    forbids=st.sampled_from([False, False, True]),
    utility=st.floats(-4, 4),
)
agents = st.builds(
    Agent,
    domain=st.just(DOMAIN),
    rules=st.lists(rules, max_size=6, unique_by=str).map(tuple),
    noise=st.sampled_from([{}, {"x": 0.8}, {"x": 0.0, "y": 0.3}, {"x": 1.5, "y": 0.6}]),
)


def table(rows, seed=0):
    random = np.random.default_rng(seed)
    x = np.where(random.random(rows) < 0.1, np.nan, random.integers(0, 20, rows) / 2)
    columns = {"x": x, "y": random.uniform(0, 10, rows), "flag": random.random(rows) < 0.5}
    return pd.DataFrame(columns).assign(
        who=np.arange(rows) // 4, t=np.arange(rows), act=random.choice(list("abc"), rows)
    )


def equation_1(agent, seen):
    def holds(c):
        value = seen.get((c.variable, c.lag), math.nan)
        return value == value and any(
            all(COMPARE[p.op](value, p.value) for p in case) for case in c.comparisons(DOMAIN)
        )

    matching = [rule for rule in agent.rules if all(map(holds, rule.when))]
    odds = np.array(
        [sum(math.exp(r.utility / SIGMA) for r in matching if r.action.name == a and not r.forbids) for a in "abc"]
    )
    odds = odds if odds.any() else np.ones(3)
    odds = odds * [math.prod(r.factor for r in matching if r.action.name == a and r.forbids) for a in "abc"]
    return odds / odds.sum()


def over_all_perceptions(agent, frame, row):
    options = {}
    for name, lag in {(c.variable, c.lag) for rule in agent.rules for c in rule.when}:
        value = frame[name][row - lag] if row % 4 >= lag else math.nan
        options[name, lag] = [(value, 1)]
        if agent.noise.get(name) and value == value:
            chances = np.diff([0, *logistic.cdf(CUTS, value, agent.noise[name]), 1])
            options[name, lag] = list(zip([2, 4, 4.7, 5.5, 7], chances, strict=True))
    return sum(
        math.prod(chance for _, chance in draws)
        * equation_1(agent, dict(zip(options, next(zip(*draws, strict=True), ()), strict=True)))
        for draws in itertools.product(*options.values())
    )


@settings(max_examples=40)
@given(agents, st.integers(0, 50))
def test_predictions_are_the_exact_mean_over_what_may_be_perceived(agent, seed):
    frame = table(6, seed)
    expected = [over_all_perceptions(agent, frame, row) for row in range(6)]
    assert nl2ca.predict(agent, frame).to_numpy() == pytest.approx(np.array(expected), abs=1e-9)


@settings(max_examples=20)
@given(agents)
def test_a_prediction_does_not_depend_on_the_other_rows(agent):
    frame = table(3000)
    shuffled = nl2ca.predict(agent, frame.sample(frac=1, random_state=0)).sort_index()
    assert shuffled[:40].to_numpy() == pytest.approx(nl2ca.predict(agent, frame[:40]).to_numpy())


@settings(max_examples=25)
@given(agents)
def test_slopes_are_those_of_the_likelihood(agent):
    agent = agent.but(rules=(*agent.rules, *(Rule(action=Action("act", a), origin="fallback") for a in "abc")))
    behavior = nl2ca.read_behavior(table(60), DOMAIN)
    posterior = Posterior(agent, behavior, agent.noise)
    point = posterior.start + 0.07
    numeric = [(posterior.cost(point + h)[0] - posterior.cost(point - h)[0]) / 2e-6 for h in 1e-6 * np.eye(len(point))]
    assert posterior.cost(point)[1] == pytest.approx(numeric, abs=1e-4)
    together = posterior.scores(np.zeros(60, int))[:, 0]
    for owners in (np.arange(60), behavior.participants):
        assert posterior.scores(owners).sum(1) == pytest.approx(together, abs=1e-8)


def test_a_participants_plain_agent_predicts_as_they_do():
    free, fixed = Rule(action=Action("act", "a")), Rule(action=Action("act", "b"), utility=1, fixed=True)
    agent = Agent(domain=DOMAIN, rules=(free, fixed), individuals={"Ann": {free.id: 2.0, fixed.id: 5.0}, "Bo": {}})
    found = nl2ca.predict(agent, table(3).assign(who=["ANN", "Bo", "stranger"]))["act=a"]
    assert list(found) == pytest.approx(logistic.cdf(np.array([1, -1, -1]) / SIGMA))
    assert [rule.utility for rule in agent.for_participant("ann").rules] == [2, 1]
    assert nl2ca.explain(agent, table(1).assign(who="Ann"), 1)[0].rules == agent.for_participant("Ann").rules
    assert agent.for_participant("stranger") == agent.but(individuals={})


def test_noise_is_refused_where_it_cannot_be_summed_over():
    lasting = Rule(when=(Condition("x", "<", 2.0),), action=Action("act", "a"), until=(Condition("y", ">", 5.0),))
    with pytest.raises(InputError, match="`until` rule"):
        nl2ca.predict(Agent(domain=DOMAIN, rules=(lasting,), noise={"x": 1.0}), table(4))
    many = tuple(Rule(when=(Condition("x", "<", 2.0, lag),), action=Action("act", "a")) for lag in range(17))
    with pytest.raises(InputError, match="131,072 ways"):
        nl2ca.predict(Agent(domain=DOMAIN, rules=many, noise={"x": 1.0}), table(4))


def test_measures_by_hand():
    flagged = Rule(when=(Condition("flag", "==", True),), action=Action("act", "a"), utility=SIGMA * math.log(3))
    agent = Agent(domain=DOMAIN, rules=(flagged, Rule(action=Action("act", "b"), origin="fallback")))
    frame = table(5).assign(x=1, y=1, flag=[True, True, True, False, False], act=["a", "a", "b", "c", None])
    found = nl2ca.evaluate(agent, frame)["act"]
    assert (found.rows, found.accuracy, found.rsr) == (4, 0.5, 0.75)
    assert found.nll == pytest.approx(-np.log([0.75, 0.75, 0.25, 0.001]).mean())
    assert found.js == pytest.approx((jensenshannon([3, 1, 0], [2, 1, 0]) ** 2 + math.log(2)) / 2)
    assert found.calibration == pytest.approx((0.25 + 1.25 + 1) / 3 / 4)


def test_intervals_resample_people_and_not_rows():
    agent = Agent(domain=DOMAIN, rules=(Rule(action=Action("act", "a")),))
    frame = table(1000).assign(act=np.repeat(list("abababcabc"), 100), who=np.arange(1000) // 100)
    alike, mixed = (nl2ca.evaluate(agent, rows)["act"] for rows in (frame, frame.assign(who=frame.t % 10)))
    assert alike.intervals["accuracy"] == pytest.approx((0.1, 0.7))
    assert mixed.intervals["accuracy"] == pytest.approx((0.4, 0.4))


@given(st.integers(300, 900), st.integers(0, 9))
@settings(max_examples=10)
def test_samples_and_folds_keep_rows_with_their_neighbours(rows, seed):
    behavior = nl2ca.read_behavior(table(rows).assign(y=np.arange(rows), who=np.arange(rows) // 30), DOMAIN)
    some = sample(behavior, 200, seed)
    remembers, number = some.previous >= 0, some.variables["y"]
    assert 100 < len(some) <= 200 and remembers.mean() > 0.9
    assert (number[some.previous[remembers]] == number[remembers] - 1).all()
    folds = pd.Series(groups_of(behavior).folds(5, seed))
    assert folds.nunique() == 5 and (folds.groupby(behavior.participants).nunique() == 1).all()


def test_predicting_and_scoring_load_neither_scikit_learn_nor_numba(tmp_path):
    write_agent(Agent(domain=DOMAIN, noise={"x": 1.0}), tmp_path / "agent", {})
    table(8).to_csv(tmp_path / "t.csv")
    code = "import nl2ca, sys; nl2ca.predict('agent', 't.csv'); nl2ca.evaluate('agent', 't.csv'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert not {"sklearn", "numba", "matplotlib"} & set(loaded.stdout.split())

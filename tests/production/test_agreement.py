"""The engine, the pyactr file in real pyactr, and the Lisp file on the engine all choose as `predict` says."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nl2ca
from nl2ca import Agent
from nl2ca.runtime.production.lowering import lower

ENGINES = ["engine", "lisp"]
CONDITIONS = [
    *(f"gap{lag} {test}" for lag in ("", "[-1]", "[-2]") for test in ("== close", "!= fair", ">= 20", "!= 50")),
    *(f"light{lag} {test}" for lag in ("", "[-1]", "[-3]") for test in ("== red", "!= amber")),
    *(f"child{lag} == {value}" for lag in ("", "[-1]") for value in ("true", "false")),
]
ACTIONS = ["pedal == go", "pedal == keep", "pedal == brake", "horn == honk"]

conditions = st.lists(st.sampled_from(CONDITIONS), max_size=2).map(" & ".join)
specs = st.lists(
    st.tuples(conditions, st.sampled_from(ACTIONS), st.floats(-3, 3), st.just("") | conditions, st.booleans()),
    max_size=7,
)
rows = st.tuples(
    st.sampled_from([5, 20, 35, 50, 60, None]),
    st.sampled_from(["red", "amber", "green", None]),
    st.sampled_from([True, False, None]),
    st.sampled_from("aaab"),
    st.sampled_from([1, 1, 1, 1, 2]),
    st.sampled_from([1, 1, 1, 1, 3, -2]),
)
tables = st.lists(rows, min_size=3, max_size=12).map(
    lambda found: pd.DataFrame(found, columns=["gap", "light", "child", "who", "trip", "t"]).assign(
        t=lambda table: table.t.cumsum()
    )
)


def difference(measured, agent, table):
    return np.abs(measured - nl2ca.predict(agent, table).to_numpy()).max()


@pytest.mark.parametrize("way", ENGINES)
def test_every_kind_of_rule(way, agent, table, shares):
    assert difference(shares(way, agent, table, 20_000), agent, table) < 0.02


@pytest.mark.parametrize("way", ENGINES)
def test_perceptual_noise_is_drawn_once_a_step(way, domain, rule, table, shares):
    rules = (
        rule("gap == close", "pedal == brake", 2),
        rule("gap != close", "pedal == go"),
        rule("gap == fair & gap[-1] == close", "pedal == keep", 3),
        rule("gap[-1] > 10", "horn == honk", 4, forbids=True),
    )
    agent = Agent(domain=domain, rules=rules, noise={"gap": 9})
    assert difference(shares(way, agent, table, 20_000), agent, table) < 0.02


def test_pyactr_agrees_on_noise_prohibitions_fallbacks_and_guesses(domain, rule, table, shares):
    """One row holds them all, since pyactr is slow."""
    rules = (
        rule("gap == close", "pedal == go", 3),
        rule("light != red", "pedal == brake", 0.5),
        rule("", "pedal == keep", -0.5, origin="fallback"),
        rule("child == true", "pedal == go", 0, forbids=True),
        rule("gap > 3", "horn == honk", 1, forbids=True),
    )
    agent = Agent(domain=domain, rules=rules, noise={"gap": 9})
    assert difference(shares("pyactr", agent, table[:1], 6000), agent, table[:1]) < 0.02


@pytest.mark.parametrize("way", ENGINES)
@settings(max_examples=10)
@given(specs, tables)
def test_random_temporal_agents_over_sequences(way, domain, rule, shares, specs, table):
    agent = Agent(domain=domain, rules=tuple(rule(*spec[:4], forbids=spec[4]) for spec in specs))
    assert difference(shares(way, agent, table, 15_000), agent, table) < 0.02


@pytest.mark.parametrize("way", ["engine", "pyactr"])
@settings(max_examples=25)
@given(specs, tables)
def test_random_temporal_agents_in_few_runs(way, domain, rule, shares, specs, table):
    """Utilities lie so far apart that few runs show each difference: an action is all but impossible, or likely."""
    rules = [rule(*spec[:2], 25 * at + 30, spec[3], forbids=spec[4]) for at, spec in enumerate(specs)]
    agent = Agent(domain=domain, rules=tuple(rules))
    measured, expected = shares(way, agent, table, 2), nl2ca.predict(agent, table).to_numpy()
    assert not measured[expected < 1e-3].any()


@settings(max_examples=25)
@given(specs, tables)
def test_the_runner_fires_the_rules_that_explain_lists(domain, rule, specs, table):
    agent = Agent(domain=domain, rules=tuple(rule(*spec[:4], forbids=spec[4]) for spec in specs))
    behavior, runner = nl2ca.read_behavior(table, domain, need_decisions=False), nl2ca.Runner(agent)
    for row in behavior.order:
        if behavior.previous[row] < 0:
            runner.reset()
        actions = runner.decide(table.iloc[row].to_dict())
        for found in nl2ca.explain(agent, behavior, row + 1):
            fired = {r for r in runner.fired if r.action.decision == found.decision}
            assert {r for r in fired if r.forbids} == {r for r in found.rules if r.forbids}
            assert fired <= set(found.rules)
            winners = [r.action.name for r in fired if not r.forbids]
            assert winners == [actions[found.decision]] * any(not r.forbids for r in found.rules)


@pytest.mark.parametrize("way", [*ENGINES, "pyactr"])
def test_an_absolute_never_does_not_stop_the_only_proposal(way, domain, rule, table, shares):
    rules = (rule("", "pedal == go", -100), rule("", "pedal == go", 100, forbids=True))
    assert shares(way, Agent(domain=domain, rules=rules), table[:1], 20)[0, 0] == 1


def test_a_never_rule_is_one_production_however_many_can_match_together(domain, rule):
    nevers = [rule(f"child[-{lag}] == true", "pedal == go", forbids=True) for lag in range(1, 21)]
    proposals = [rule("", "pedal == go"), rule("gap > 90", "pedal == go"), rule("", "horn == honk")]
    assert len(lower(Agent(domain=domain, rules=(*nevers, *proposals))).model.productions) == 1 + 20 + 3

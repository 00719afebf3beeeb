"""Temporal formulas become rules, and those rules match the rows that the formula speaks of."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca import Action, Agent, Rule, draw_decisions, explain, fit, holds, parse_ltl, predict, read_behavior
from nl2ca.agent.choosing.matching import match
from nl2ca.domain import parse_domain
from nl2ca.language.extraction.formulas import NoRuleError, to_rules

DOMAIN = parse_domain("""
name: crossing
variables:
  gap: {means: the gap, words: {close: "< 20", fair: "20..50"}}
  child: {means: a child is crossing, values: [true, false]}
  green: {means: the light is green, values: [true, false]}
  stalled: {means: I stalled last time, values: [true, false], looks_back: true}
decisions:
  pedal: {go: drive, wait: wait}
columns: {participant: who, episode: trip, time: t}
""")
ATOMS = {
    "close": '"gap == close"',
    "fair": '"gap == fair"',
    "was_close": '"gap[-1] == close"',
    **{name: f'"{name} == true"' for name in ("child", "green", "stalled")},
    **{name: f'"pedal == {name}"' for name in ("go", "wait")},
}


def formula(text):
    return parse_ltl(text.format(**ATOMS))


def rules(text):
    return to_rules(formula(text), DOMAIN)


def matched(text, **columns):
    table = pd.DataFrame(dict.fromkeys(DOMAIN.variables) | columns)
    patterns = match(rules(text), DOMAIN, read_behavior(table, DOMAIN, need_decisions=False))
    return patterns.matched.any(1)[patterns.of_row].astype(int).tolist()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("G({close} -> X {wait})", "if gap[-1] == close then pedal == wait"),
        ("G({close} -> X X !{go})", "if gap[-2] == close never pedal == go"),
        ("G({close} -> !X {go})", "if gap[-1] == close never pedal == go"),
        ("G({close} & X {child} -> X {wait})", "if child == true and gap[-1] == close then pedal == wait"),
        ("G({was_close} -> {wait})", "if gap[-1] == close then pedal == wait"),
        ("G({was_close} -> X {wait})", "if gap[-2] == close then pedal == wait"),
        ("G({child} -> ({wait} U {green}))", "if child == true then pedal == wait until green == true"),
        ("G({child} -> (!{go} W {green}))", "if child == true never pedal == go until green == true"),
        ("G({child} -> X({wait} W {green}))", "if child[-1] == true then pedal == wait until green == true"),
        ("G({child} -> X({wait} W !{child}))", "if child[-1] == true then pedal == wait until child == false"),
        ("G({was_close} -> ({wait} W !{close}))", "if gap[-1] == close then pedal == wait until gap != close"),
        # These start whenever they have not ended, so they need no memory.
        ("G({child} -> ({wait} U !{child}))", "if child == true then pedal == wait"),
        ("G({wait} W {green})", "if green == false then pedal == wait"),
        ("{wait} U {green}", "if green == false then pedal == wait"),
        ("G(({close} -> {wait}) W {green})", "if gap == close and green == false then pedal == wait"),
        # "Next time" after a variable that looks back adds no further step.
        ("G({stalled} -> X {wait})", "if stalled == true then pedal == wait"),
        ("G({stalled} -> {wait})", "if stalled == true then pedal == wait"),
        ("G({stalled} -> X X {wait})", "if stalled[-1] == true then pedal == wait"),
        ("G({stalled} & X {stalled} -> X X {wait})", "if stalled == true and stalled[-1] == true then pedal == wait"),
        ("G({stalled} & {close} -> X {wait})", "if gap[-1] == close and stalled == true then pedal == wait"),
        ("G({stalled} -> X({wait} W !{stalled}))", "if stalled == true then pedal == wait"),
    ],
)
def test_a_temporal_formula_gives_its_rule(text, expected):
    assert [str(rule) for rule in rules(text)] == [expected]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("F {go}", "eventually"),
        ("G F {go}", "eventually"),
        ("G({green} -> F {go})", "eventually"),
        ("G({green} -> X F {go})", "eventually"),
        ("G(F {green} -> {go})", "eventually"),
        ("G({child} -> G {wait})", "no end"),
        ("G(X {child} -> {wait})", "never ahead"),
        ("G({child} -> " + "X " * 21 + "{wait})", "0 to 20 steps"),
        ("G({child} -> ({wait} U ({green} | {close})))", "one way of ending"),
        ("G({child} -> ({wait} U !{fair}))", "one way of ending"),
        ("G({child} -> (({close} -> {wait}) W {green}))", "further condition"),
    ],
)
def test_what_no_rule_can_say_is_an_inference_error(text, reason):
    with pytest.raises(NoRuleError, match=reason) as caught:
        rules(text)
    assert caught.value.outcome == "inference error"


def test_a_start_that_cannot_happen_gives_no_rule():
    with pytest.raises(NoRuleError, match="never hold"):
        rules("G(false -> ({wait} W {green}))")


def test_json_is_as_the_interface_says():
    (rule,) = rules("G({close} -> X({wait} U {green}))")
    (written,) = rule.to_json(DOMAIN)
    assert (written["when"], written["until"]) == ([["gap[-1]", "<", 20]], [["green", "==", True]])
    assert to_rules(rule.formula(), DOMAIN) == [rule]


LASTING, NEXT = "G({child} -> ({wait} W {green}))", "G({child} -> X {wait})"


def test_an_until_rule_is_off_in_the_step_that_ends_it_and_an_empty_cell_ends_nothing():
    child, green = [0, 1, 0, 0, 0, 0, 1, 0], [0, 0, 0, None, 1, 0, 1, 0]
    assert matched(LASTING, child=child, green=green) == [0, 1, 1, 1, 0, 0, 0, 0]


@pytest.mark.parametrize("columns", [{"who": list("aaabb")}, {"trip": [1, 1, 1, 2, 2]}, {"t": [1, 2, 3, 5, 6]}])
def test_memory_resets(columns):
    assert matched(LASTING, child=[0, 1, 0, 0, 0], green=[0] * 5, **columns) == [0, 1, 1, 0, 0]
    assert matched(NEXT, child=[1, 0, 1, 1, 0], **columns) == [0, 1, 0, 0, 1]


def test_rows_may_be_interleaved_and_out_of_order():
    assert matched(NEXT, child=[0, 0, 1, 0], who=list("abab"), t=[2, 2, 1, 1]) == [1, 0, 0, 0]


def test_a_lasting_rule_is_predicted_and_explained():
    agent = Agent(domain=DOMAIN, rules=tuple(rules(LASTING)))
    table = pd.DataFrame({"gap": None, "stalled": None, "child": [True, False, False], "green": [False, False, True]})
    assert predict(agent, table)["pedal=wait"].tolist() == [1, 1, 0.5]
    assert [explain(agent, table, row)[0].rules for row in (2, 3)] == [agent.rules, ()]


@pytest.mark.parametrize("seed", range(3))
def test_one_row_is_explained_as_the_whole_table_is_predicted(seed):
    random = np.random.default_rng(seed)
    agent = Agent(domain=DOMAIN, rules=(*rules(LASTING), *rules("G({close} -> X {go})")))
    columns = {"gap": random.uniform(0, 40, 30), "child": random.random(30) < 0.3, "green": random.random(30) < 0.3}
    table = pd.DataFrame(columns | {"stalled": None, "who": random.choice(["a", "b"], 30), "trip": 1})
    table["t"] = table.groupby("who").cumcount() + 3 * (table.index // 20)  # with a gap, at which memory resets
    behavior = read_behavior(table.sample(frac=1, random_state=seed), DOMAIN, need_decisions=False)
    explained = [explain(agent, behavior, row + 1)[0].probabilities["wait"] for row in range(30)]
    assert explained == pytest.approx(predict(agent, behavior)["pedal=wait"].tolist())
    assert set(explained) == {0, 0.5, 1}


@given(
    st.sampled_from(["{child}", "{child} & {close}", "{child} | {close}", "{close} & X {child}"]),
    st.integers(0, 2),
    st.sampled_from(["{wait}", "({wait} W {green})", "({wait} W !{child})", "({wait} W ({green} & {close}))"]),
    st.lists(st.tuples(st.booleans(), st.booleans(), st.booleans()), min_size=1, max_size=8),
)
def test_rules_match_exactly_where_the_formula_demands_the_action(trigger, delay, effect, steps):
    text = f"G(({trigger}) -> {'X ' * (delay + ('X' in trigger))}{effect})"
    close, child, green = zip(*steps, strict=True)
    names = ("gap == close", "child == true", "green == true")
    trace = [{name for name, true in zip(names, step, strict=True) if true} for step in steps] + [set()] * 4

    def demanded(row):
        return not holds(
            formula(text), [step | ({"pedal == wait"} if at != row else set()) for at, step in enumerate(trace)]
        )

    found = matched(text, gap=[5 if near else 80 for near in close], child=child, green=green)
    assert found == [demanded(row) for row in range(len(steps))]


def test_temporal_rules_are_fitted_like_any_other():
    """The choices are simulated from known utilities, which fitting has to find again."""
    random = np.random.default_rng(0)
    table = pd.DataFrame({name: random.random(6000) < 0.3 for name in ("child", "green", "stalled")})
    table = table.assign(gap=50.0, who="a", trip=np.arange(6000) // 30, t=np.arange(6000))
    said = (*rules(LASTING), *rules("G({stalled} & X {stalled} -> X X {go})"))
    defaults = [Rule(action=Action("pedal", name), origin="fallback") for name in ("go", "wait")]
    truth = Agent(domain=DOMAIN, rules=(said[0].but(utility=3), said[1].but(utility=2), *defaults))
    table["pedal"] = draw_decisions(truth, table).pedal.to_numpy()
    fitted = fit(Agent(domain=DOMAIN, rules=said), table)
    assert (predict(fitted, table) - predict(truth, table)).abs().to_numpy().max() < 0.06

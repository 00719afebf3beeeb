"""Variables and decisions that the domain file derives by formulas."""

import json
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nl2ca
from nl2ca import InputError
from nl2ca.domain import Domain, parse_domain
from nl2ca.domain.expressions.syntax import parse_formula

NAN = np.nan
TABLE = pd.DataFrame(
    {
        "who": list("aaaabb"),
        "t": [1, 2, 3, 5, 1, 2],
        "v": [10, 8, 8, 0, 4, 6],
        "my gap": [20, 4, NAN, 3, 2, 3],
        "light": ["red", "green", None, "red", "red", "green"],
        "act": ["stop", "go", "go", "stop", "go", None],
    }
)


def domain_with(formula="v", tests=None, **fields):
    variables = {
        "light": {"means": "-", "values": ["red", "green"]},
        "new": {"means": "-", "formula": formula, **fields},
    }
    derived = {"derived_decisions": {"act": tests}} if tests else {}
    common = {"name": "t", "decisions": {"act": {"stop": "", "go": ""}}, "columns": {"participant": "who", "time": "t"}}
    return parse_domain(json.dumps({**common, "variables": variables, **derived}))


def derived(formula, table=TABLE, **fields):
    return nl2ca.read_behavior(table, domain_with(formula, **fields)).variables["new"]


@pytest.mark.parametrize(
    ("formula", "fields", "expected"),
    [
        ("`my gap` / v", {}, [2, 0.5, NAN, NAN, 0.5, 0.5]),
        ("v - v[-1]", {}, [NAN, -2, 0, NAN, NAN, 2]),
        ("mean(v[-2..0])", {}, [NAN, NAN, 26 / 3, NAN, NAN, NAN]),
        ("if(v > 5, -v ^ 2, max(abs(-1), sqrt(v)))", {}, [-100, -64, -64, 1, 2, -36]),
        ("light == 'red' and not v < 4", {"values": [False, True]}, [1, 0, NAN, 0, 1, 0]),
        ("act[-1]", {"values": ["go", "stop"]}, [NAN, 1, 0, NAN, NAN, 0]),
        ("who != 'A'", {}, [0, 0, 0, 0, 1, 1]),
    ],
)
def test_variables_in_any_order_of_rows(formula, fields, expected):
    np.testing.assert_allclose(derived(formula, **fields), expected)
    np.testing.assert_allclose(derived(formula, TABLE[::-1], **fields), expected[::-1])


def test_a_decision_from_the_steps_ahead():
    domain = domain_with(tests={"stop": "v[+1] - v < -1", "go": "otherwise"})
    assert nl2ca.read_behavior(TABLE.drop(columns="act"), domain).choices["act"].tolist() == [0, 1, -1, -1, 1, -1]
    assert parse_domain(domain.to_yaml()) == domain


def test_a_table_without_the_inputs_may_hold_the_result():
    assert derived("v * 2", TABLE.drop(columns="v").assign(new=7)).tolist() == [7] * 6
    with pytest.raises(InputError, match="no column 'v'"):
        derived("v * 2", TABLE.drop(columns="v"))


@pytest.mark.parametrize(
    ("formula", "fields", "cause"),
    [
        ("v[+1]", {}, "not yet known"),
        ("act == 'go'", {}, "not yet known"),
        ("new + 1", {}, "only the derived variables above"),
        ("act[-1] == 'go'", {"tests": {"go": "v[+1] > v"}}, "only the derived variables above"),
        ("light * 2", {}, "holds words"),
        ("light == 'rde'", {}, "did you mean 'red'"),
        ("v[1]", {}, "not a formula"),
        ("__import__('os')", {}, "no function"),
        ("v.real", {}, "not a formula"),
        ("v[-5000]", {}, "limit"),
        ("-" * 200 + "v", {}, "nested"),
        ("v / 3", {"values": [0, 2]}, "column 'new': its formula gives"),
        ("v", {"tests": {"stop": "v"}}, "not true or false"),
        ("v", {"tests": {"stop": "otherwise", "go": "v > 1"}}, "must come last"),
    ],
)
def test_bad_formulas(formula, fields, cause):
    with pytest.raises(InputError, match=cause):
        derived(formula, **fields)


@given(st.lists(st.sampled_from([*"v1+-*/^()<,[]' ", "..", "min", "not", "and", "-1", "=="]), max_size=12).map("".join))
def test_any_text_is_a_formula_or_is_refused(text):
    with suppress(ValueError):
        assert parse_formula(text) is not None


terms = st.recursive(
    st.integers(0, 9).map(lambda n: (str(n), np.full(6, float(n)))) | st.just(("v", TABLE.v.to_numpy(float))),
    lambda inner: st.builds(
        lambda a, op, b: (f"({a[0]} {op[0]} {b[0]})", op[1](a[1], b[1])),
        inner,
        st.sampled_from([("+", np.add), ("-", np.subtract), ("*", np.multiply)]),
        inner,
    ),
    max_leaves=8,
)


@given(terms)
@settings(max_examples=30)
def test_arithmetic_is_numpys(term):
    assert derived(term[0]).tolist() == term[1].tolist()


def test_decisions_derived_from_real_tracks_are_the_recorded_ones():
    folder = Path(__file__).parents[2] / "shared" / "data" / "following"
    if not folder.exists():
        pytest.skip("the data is not here")
    given = nl2ca.load_domain(folder / "domain.yaml").model_dump(mode="json", exclude_defaults=True)
    given["variables"]["relative_speed"]["formula"] = "lead_speed - speed"
    tests = {"brake": "speed[+10] - speed < -0.5", "accelerate": "speed[+10] - speed > 0.5", "keep": "otherwise"}
    domain = Domain.model_validate(given | {"derived_decisions": {"longitudinal": tests}})
    tracks = pd.read_csv(folder / "tracks.csv.gz")
    chosen = nl2ca.read_behavior(tracks, domain).choices["longitudinal"]
    tracks["derived"] = np.array([*domain.decisions["longitudinal"], ""])[chosen]
    both = pd.read_csv(folder / "train.csv").merge(tracks, on=["event_id", "t"])
    assert (both.derived == both.longitudinal).mean() > 0.99


def test_an_earlier_yes_is_true_in_any_letter_case():
    text = "name: d\nvariables: {again: {means: a, values: [true, false], formula: 'buy[-1]'}}\n"
    domain = parse_domain(text + "decisions: {buy: {Yes: buy, No: leave}}")
    found = nl2ca.read_behavior(pd.DataFrame({"buy": ["Yes", "No", "Yes"]}), domain).variables["again"]
    assert [domain.variables["again"].values[int(code)] for code in found[1:]] == [True, False]


def test_a_classifier_takes_one_decision_beside_a_derived_one():
    text = "name: d\nvariables: {x: {means: x}}\ndecisions: {go: {a: a, b: b}, side: {left: l, right: r}}\n"
    domain = parse_domain(text + "derived_decisions: {side: {left: x < 5, right: otherwise}}")
    frame = pd.DataFrame({"x": range(10)})
    model = nl2ca.RuleClassifier(nl2ca.Agent(domain=domain), "go").fit(frame, ["a"] * 8 + ["b"] * 2)
    assert set(model.predict(frame)) == {"a"}

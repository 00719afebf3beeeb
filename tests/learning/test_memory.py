"""Memory, attributes and comparisons, against plain loops over the rows."""

from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nl2ca
from nl2ca import InputError
from nl2ca.agent.choosing.expressions import RuleCompiler
from nl2ca.agent.propositions import parse_proposition
from nl2ca.agent.rules import SIGMA
from nl2ca.agent.store.review import parse_rule
from nl2ca.domain import parse_domain
from nl2ca.domain.expressions.syntax import parse_formula
from nl2ca.domain.expressions.wording import formula_text

NAN = np.nan


def paid(before, action):
    return before.points[before.pick == action].dropna()


def last(values):
    return values.dropna().iloc[-1] if values.notna().any() else NAN


def delta(values, rate=0.3, fading=0.05):
    worth = 0.0
    for value in values:
        worth += fading * -worth if np.isnan(value) else rate * (value - worth)
    return worth


def run_of(truths):
    return next((at for at, truth in enumerate(reversed(list(truths))) if not truth), len(truths))


def brand_taken(before):
    return [row.get({"a": "first brand"}.get(row["pick"], f"brand_{row['pick']}")) for row in before.to_dict("records")]


def worth_by_brand(before, now, action):
    brand = now[{"a": "first brand"}.get(action, f"brand_{action}")]
    return NAN if pd.isna(brand) else delta(before.points[[taken == brand for taken in brand_taken(before)]])


EXPECTED = {
    "step_number": lambda before, now, action: len(before) + 1,
    "last_points": lambda before, now, action: last(before.points),
    "average_points": lambda before, now, action: before.points.mean(),
    "lowest_points": lambda before, now, action: before.points.min(),
    "spent": lambda before, now, action: before.points.sum(),
    "points_poor_count": lambda before, now, action: (before.points < 2).sum(),
    "broke_true_in_a_row": lambda before, now, action: run_of(before.broke.dropna() == "true"),
    "same_in_a_row": lambda before, now, action: run_of(before.pick.dropna() == last(before.pick)),
    "chosen_last": lambda before, now, action: last(before.pick) == action if before.pick.notna().any() else NAN,
    "untried": lambda before, now, action: not (before.pick == action).any(),
    "points_last_time": lambda before, now, action: last(paid(before, action)),
    "points_mean": lambda before, now, action: paid(before, action).mean(),
    "points_spread": lambda before, now, action: paid(before, action).std(ddof=0),
    "points_worth": lambda before, now, action: delta(before.points.where(before.pick == action)),
    "points_worth_by_brand": worth_by_brand,
    "bargain": lambda before, now, action: paid(before, action).mean() / now[f"price_{action}"],
}


@pytest.mark.parametrize("seed", range(3))
def test_each_part_of_memory_is_what_its_words_say(shop, rows, seed):
    table = rows(seed, steps=9)
    behavior = nl2ca.read_behavior(table, shop)
    episodes = [episode for _, episode in table.groupby(["who", "game"])]
    for name, expected in EXPECTED.items():
        node = (compiler := RuleCompiler(shop)).number(compiler.subject(name))
        wanted = [[expected(e[:at], e.iloc[at], action) for e in episodes for at in range(len(e))] for action in "abc"]
        found = np.broadcast_to(behavior.value(compiler, node), (3, len(table)))
        np.testing.assert_allclose(found, np.array(wanted, float), atol=1e-6, err_msg=name)


def test_every_name_has_plain_words_and_can_be_used_in_a_rule(shop, rows, agent_of):
    forms = []
    for name, quantity in shop.quantities.items():
        assert quantity.means and "_" not in quantity.means
        value = repr(quantity.values[0]).lower() if quantity.values else "1"
        test = f"{name} == {value}" if quantity.values and not quantity.boolean else name
        plain = value.strip("'")
        forms.append(f"prefer pick with more {test}" if quantity.per_action else f"if {name} == {plain} then pick == a")
    agent = agent_of(shop, dict.fromkeys(forms, 0.1))
    assert list(map(str, agent.rules)) == forms
    np.testing.assert_allclose(nl2ca.predict(agent, rows(0)).sum(axis=1), 1)


def test_a_preference_multiplies_odds_and_an_empty_attribute_is_neutral(shop, rows, agent_of):
    table = rows(0, holes=0)[:2].assign(price_a=[1, NAN], price_b=2.0, price_c=4.0)
    found = nl2ca.predict(agent_of(shop, {"prefer pick with less price": 0.7}), table).to_numpy()
    odds = np.exp(-0.7 * np.array([[1, 2, 4], [3, 2, 4]]) / SIGMA)
    np.testing.assert_allclose(found, odds / odds.sum(1, keepdims=True), atol=1e-6)


def test_a_condition_compares_two_expressions(shop, rows, agent_of):
    table, agent = rows(1, holes=0), agent_of(shop, {"if price_a+1 < 2*price_b then pick == a": 0})
    assert str(agent.rules[0]) == "if price_a + 1 < 2 * price_b then pick == a"
    assert agent.rules_as_json()[0]["when"] == [["price_a + 1", "<", "2 * price_b"]]
    assert ((nl2ca.predict(agent, table)["pick=a"] == 1) == (table.price_a + 1 < 2 * table.price_b)).all()
    assert str(agent.rules[0].when[0].negated(shop)) == "price_a + 1 >= 2 * price_b"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("if points > 3 then pick == a", "not yet known"),
        ("if cash > points then pick == a", "not yet known"),
        ("if cash[+1] > cash then pick == a", "not yet known"),
        ("if price > 3 then pick == a", "each action has its own price"),
        ("if cash > averge_points + 1 then pick == a", "did you mean 'average_points'"),
        ("prefer pick with more cash", "the same for all actions"),
        ("prefer pick with more brand", "holds words"),
        ("prefer pick with more chosen(price)", "not yet known"),
        ("prefer pick with more pick == action", "not yet known"),
        ("prefer pick with more learned(price)", "needs a rate"),
    ],
)
def test_a_rule_cannot_know_its_own_outcome_or_mix_kinds(shop, text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_rule(text, shop)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("variables: {v: {means: v, formula: won}}", "won.* is not yet known"),
        ("attributes: {v: {means: v, formula: v + 1}}", "uses v itself"),
        ("attributes: {v: {means: v, columns: {z: x}}}", "no action 'z'"),
        ("attributes: {v: {means: v, decision: other}}", "no decision 'other'"),
        ("variables: {v: {means: v, formula: won_mean}}", "belongs under `attributes`"),
        ("rates: {won_worth: {rate: 2}}", "from 0 to 1"),
    ],
)
def test_bad_domains(more, cause):
    with pytest.raises(InputError, match=cause):
        parse_domain("name: d\ndecisions: {pick: {a: a, b: b}}\noutcomes: {won: {means: won}}\n" + more)


def test_a_missing_column_is_an_error_only_if_a_rule_remembers_it(shop, rows, agent_of):
    table = rows(0).drop(columns="broke")
    assert len(nl2ca.predict(agent_of(shop, {"prefer pick with less price": 1}), table)) == len(table)
    with pytest.raises(InputError, match="no column 'broke'"):
        nl2ca.predict(agent_of(shop, {"prefer pick with less broke_true_lately": 1}), table)


PIECES = [*"+-*/^()<, ", "cash", "2", "not ", " and ", " or ", "==", "last(", "min(", "price", "[-1]", "'zen'", "brand"]
formulas = st.recursive(
    st.sampled_from(["cash", "2", "cash[-1]", "`a b`"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from([*"+-*/^<", "and", "or", "=="]), inner)
        | st.builds("({}({}))".format, st.sampled_from(["-", "not ", "abs"]), inner)
    ),
)


@given(formulas)
def test_a_formula_is_read_back_as_it_was_written(text):
    assert parse_formula(formula_text(term := parse_formula(text))) == term


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_a_condition_or_is_refused(shop, text):
    with suppress(ValueError):
        condition = parse_proposition(text, shop)
        assert parse_proposition(str(condition), shop) == condition

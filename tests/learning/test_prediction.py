"""Predictions use only the past, and the engine and the exports agree with them."""

import runpy
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nl2ca
from nl2ca import InputError
from nl2ca.actr.lisp.reader import read_model
from nl2ca.agent.people import Strategy, Variety
from nl2ca.runtime.production.lowering import lower
from nl2ca.runtime.production.sampling import draw


@settings(max_examples=15)
@given(seed=st.integers(0, 1000), row=st.integers(0, 23), adapt=st.booleans())
def test_no_prediction_depends_on_its_own_choice_or_outcome_or_on_a_later_row(shopper, rows, seed, row, adapt):
    table, other = rows(seed), rows(seed + 1)
    changed = pd.concat([table[: row + 1], other[row + 1 :]]).assign(t=table.t)
    changed.loc[row, ["pick", "points", "broke"]] = other.loc[row, ["pick", "points", "broke"]]
    before, after = (nl2ca.predict(shopper, each, adapt=adapt)[: row + 1] for each in (table, changed))
    np.testing.assert_allclose(before, after, atol=1e-9)


def test_a_person_is_learned_only_from_their_own_rows_in_any_order(shopper, rows):
    table = rows(3, people=3, games=1, steps=12, holes=0)
    together = nl2ca.predict(shopper, table)
    np.testing.assert_allclose(together[12:24], nl2ca.predict(shopper, table[12:24]), atol=1e-9)
    np.testing.assert_allclose(together, nl2ca.predict(shopper, table.sample(frac=1, random_state=0)).sort_index())
    apart = np.abs(together - nl2ca.predict(shopper, table, adapt=False)).max(axis=1)
    assert apart[::12].max() < 1e-5 and apart.max() > 0.05


def test_a_large_table_is_predicted_in_parts_of_whole_people(shopper, rows, monkeypatch):
    whole = nl2ca.predict(shopper, table := rows(4, people=5))
    monkeypatch.setattr("nl2ca.agent.choosing.choice._ROWS_AT_ONCE", 20)
    np.testing.assert_allclose(nl2ca.predict(shopper, table), whole, atol=1e-9)


def test_explain_gives_the_prediction_and_what_pulled(shopper, rows):
    table = rows(5, holes=0)
    (found,) = nl2ca.explain(shopper, table, 10)
    assert list(found.probabilities.values()) == pytest.approx(nl2ca.predict(shopper, table).iloc[9].tolist())
    assert sum(found.strategies) == pytest.approx(1) and found.situation["last_broke"] == (table.broke[8] == "true")
    price = next(rule for rule in found.rules if rule.action.name == "less price")
    pulls, prices = found.pulls[price.id], table.loc[9, ["price_a", "price_b", "price_c"]].to_numpy(float)
    assert list(pulls.values()) == pytest.approx(price.utility * (prices.mean() - prices))


@pytest.mark.parametrize("way", ["engine", "lisp file"])
def test_the_engine_draws_people_as_predict_expects_them(way, shopper, rows, tmp_path):
    table, lowered = rows(6, people=1), lower(shopper, live=False)
    if way == "lisp file":
        nl2ca.export(shopper, "actr", tmp_path / "model.lisp")
        lowered = replace(lowered, model=read_model(tmp_path / "model.lisp"))
    chosen = draw(lowered, nl2ca.read_behavior(table, shopper.domain), 12_000, 1).reshape(len(table), -1)
    assert np.abs(np.eye(3)[chosen].mean(1) - nl2ca.predict(shopper, table, adapt=False).to_numpy()).max() < 0.02


def sharpened(agent):
    """With one strategy, and utilities so far apart that few runs show each difference."""
    offsets = agent.variety["pick"].strategies[1].offsets
    rules = tuple(rule.but(utility=rule.utility * (300 if rule.prefers else 25)) for rule in agent.rules)
    sure = (Strategy(first=1e-9, later=1e-9), Strategy(offsets={id_: 15 * each for id_, each in offsets.items()}))
    return agent.but(rules=rules, variety={"pick": Variety(strategies=sure)})


@pytest.mark.parametrize("seed", range(2))
def test_the_pyactr_file_remembers_as_a_table_does(shopper, rows, tmp_path, seed):
    agent, table = sharpened(shopper), rows(seed, steps=10)
    nl2ca.export(agent, "pyactr", tmp_path / "model.py")
    table.to_csv(tmp_path / "rows.csv", index=False)
    module = runpy.run_path(str(tmp_path / "model.py"))
    counts = module["count_choices"](module["read_table"](tmp_path / "rows.csv"), 1)
    expected = nl2ca.predict(agent, table, adapt=False)
    assert all(expected[f"pick={action}"][at] > 1e-3 for at, count in enumerate(counts) for _, action in count)
    assert (expected < 1e-3).to_numpy().mean() > 0.5 and module["decide"](module["EXAMPLE"])["pick"] in "abc"


def test_the_runner_remembers_as_a_table_does(shopper, rows):
    agent, table = sharpened(shopper), rows(7, steps=15, holes=0)
    runner, expected = nl2ca.Runner(agent), nl2ca.predict(agent, table, adapt=False)
    for at, row in enumerate(table.assign(broke=table.broke == "true").to_dict("records")):
        if row["t"] == 1:
            runner.reset(new_person=row["game"] == 0)
        after = {name: row.pop(name) for name in ("pick", "points", "broke")}
        assert expected[f"pick={runner.decide(row)['pick']}"][at] > 1e-3 and runner.strategies == {"pick": 2}
        runner.observe(after)
    runner.decide(row)
    with pytest.raises(InputError, match="give it to `observe`"):
        runner.decide(row)


def test_simulated_people_choose_as_predict_says_of_their_own_rows(shopper, rows):
    agent = shopper.but(variety={})
    people = nl2ca.simulate_people(agent, rows(8, steps=10, holes=0), runs=300, seed=1)
    expected = nl2ca.predict(agent, people).to_numpy()
    taken = pd.get_dummies(people.pick).to_numpy()
    bins = (expected * 5).astype(int).ravel()
    assert np.abs(np.bincount(bins, (taken - expected).ravel()) / np.bincount(bins)).max() < 0.03
    assert people.who.nunique() == 600
    assert people.spent.tolist() == (people.groupby(["who", "game"]).points.cumsum() - people.points).tolist()


def test_preferences_and_rates_are_edited_in_the_rules_file(shopper, rows, tmp_path):
    nl2ca.save_agent(shopper, tmp_path)
    assert nl2ca.load_agent(tmp_path).rules == shopper.rules
    path = tmp_path / "rules.yaml"
    text = path.read_text(encoding="utf-8").replace("rate: 0.5", "rate: 0.9")
    path.write_text(text.replace("\nrules:\n", "\nrules:\n  - {prefer: {pick: more untried}}\n"), encoding="utf-8")
    edited = nl2ca.fit(tmp_path, rows(9, people=4, steps=20), folds=0)
    assert edited.rates["points_worth"]["rate"] == 0.9 and edited.rates["points_worth"]["fading"] != 0.2
    assert {"when": [], "prefer": {"pick": "more untried"}}.items() <= edited.rules_as_json()[0].items()

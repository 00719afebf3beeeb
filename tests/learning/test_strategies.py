"""Discovery, rates and strategies, on simulated people whose truth is known."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca.agent.rules import SIGMA
from nl2ca.cli import app
from nl2ca.fitting.estimating.mixed import USUAL_PRECISION, MixedModel, Term
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.people.mixture import Mixture, Point
from nl2ca.fitting.people.rates import with_rate


def printed(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


def test_rates_weights_and_strategies_are_recovered(gambler, machines):
    agent, kinds = nl2ca.load_agent(gambler), machines[1].groupby("participant").kind.first()
    weights = {rule.action.name: np.array(agent.by_strategy(rule)) / SIGMA for rule in agent.rules if rule.prefers}
    assert weights["more coins_worth"] == pytest.approx([0.5, 0.05, 0.05], abs=0.08)
    assert weights["less price"] == pytest.approx([0.3, 1.2, 0.1], abs=0.08)
    assert weights["more chosen_last"] == pytest.approx([0.3, 0, 2.5], abs=0.25)
    rate = nl2ca.parameters(agent).set_index("parameter").loc["coins_worth: rate"]
    assert rate.low < 0.35 < rate.high < rate.low + 0.2
    followers = nl2ca.followers(agent).set_index("participant").strategy
    assert followers.tolist() == kinds[followers.index].map({"learner": 1, "saver": 2, "habit": 3}).tolist()
    leading = nl2ca.strategies(agent, most=1).rule.str.removeprefix("prefer choice with ")
    assert leading.tolist() == ["more coins_worth", "less price", "more chosen_last"]


def test_new_people_are_predicted_better_than_by_the_fields_models(gambler, machines):
    new = machines[1].query("participant > 'S60'")
    scores = nl2ca.evaluate(gambler, new)["choice"]
    assert set(scores.baselines) == {"class shares", "delta rule", "conditional logit"}
    assert scores.nll + 0.1 < scores.baselines["delta rule"].nll < scores.baselines["class shares"].nll - 0.1


def test_pure_noise_gives_one_strategy_and_no_gain(machines):
    domain, table = machines
    table = table[table.participant <= "S40"]
    table = table.assign(choice=np.random.default_rng(1).choice(list(domain.decisions["choice"]), len(table)))
    agent = nl2ca.fit(nl2ca.Agent(domain=domain), table, discover=20, folds=2)
    check = agent.fit.decisions["choice"].held_out
    assert not agent.variety and {rule.origin for rule in agent.rules} == {"fallback"}
    assert check.model.nll == pytest.approx(check.class_shares.nll, abs=0.002)


def test_recovery_finds_each_strategy_again(gambler):
    found = nl2ca.recover(gambler, gambler.parent / "pulls.csv", runs=2)
    assert found.probability_error < 0.03 and found.coverage > 0.8
    assert set(found.values.kind) == {"utility", "rate", "share"}


def test_the_commands_show_strategies_and_simulate_them(gambler, tmp_path):
    assert "choice, strategy 3: " in printed("strategies", gambler)
    assert len(json.loads(printed("strategies", gambler, "--people", "--json"))) == 60
    assert "hidden Markov chain" in printed("methods", gambler)
    page = (gambler / "report.html").read_text(encoding="utf-8")
    assert "Who follows which, and when" in page and "How fast people learn" in page
    people = pd.read_parquet(printed("simulate", gambler, "--out", tmp_path / "people.parquet", "--runs", 2).strip())
    stays = (people.choice == people.choice.shift()).groupby(people["choice:strategy"]).mean()
    assert len(people) == 2 * 60 * 120 and stays[3] > 0.8 > 0.4 > stays[2]


def test_a_shared_copy_keeps_the_strategies_and_nobodys_id(gambler, tmp_path):
    nl2ca.share(gambler, tmp_path / "copy")
    assert nl2ca.load_agent(tmp_path / "copy").variety == nl2ca.load_agent(gambler).variety
    assert not any("S17" in path.read_text(encoding="utf-8") for path in (tmp_path / "copy").iterdir())


def test_the_slopes_of_a_mixture_are_those_of_its_likelihood(shopper, rows):
    behavior, random = nl2ca.read_behavior(rows(1, people=6, steps=10), shopper.domain), np.random.default_rng(0)
    mixture = Mixture(shopper.but(variety={}), "pick", behavior)
    mixture.with_rates(mixture.pooled, 1, 1)
    start = Point(random.normal(0, 0.3, (len(mixture.varying), 3)), random.normal(size=(4, 3)), np.zeros(0))
    slopes = mixture.evaluate(start).slopes
    for name in ("utilities", "chain"):
        for _ in range(3):
            step = random.normal(0, 0.003, getattr(start, name).shape)
            ends = [mixture.evaluate(replace(start, **{name: getattr(start, name) + s})) for s in (step, -step)]
            change = (ends[0].log_likelihood - ends[1].log_likelihood) / 2
            assert change == pytest.approx((getattr(slopes, name) * step).sum(), rel=0.02, abs=2e-4)


def test_a_mixture_of_one_is_the_populations_likelihood(shopper, rows):
    agent = with_rate(shopper.but(variety={}), "points_worth", "rate", 0.2)
    behavior = nl2ca.read_behavior(rows(2, people=6), agent.domain)
    mixture, (part,) = Mixture(agent, "pick", behavior), Posterior(agent, behavior).parts
    ours, theirs = mixture.evaluate(mixture.pooled), part.slopes(part.pooled, part.utilities, 1, None)
    assert ours.log_likelihood == pytest.approx(theirs.log_likelihood, rel=1e-5)
    np.testing.assert_allclose(ours.slopes.utilities, theirs.utilities, atol=1e-3)


def test_the_search_settles_from_a_start_that_is_far_off():
    random = np.random.default_rng(0)
    values = random.normal(size=(3, 5, 2000)).astype(np.float32)
    values[1] = values[0] + 0.3 * values[1]
    logits = 2 * values[0] - values[2]
    picked = (np.arange(5)[:, None] == (logits + random.gumbel(size=logits.shape)).argmax(0)).astype(np.float32)
    model = MixedModel(logits + 6 * values[1], picked, np.arange(0, 2001, 200), personal=True)
    rule = nl2ca.Rule(action=nl2ca.Action("choice", "any"))
    model.add([Term(rule, each, 1.0, USUAL_PRECISION) for each in values], steps=12)
    assert model.shared == pytest.approx([0, -6, 0], abs=0.5)

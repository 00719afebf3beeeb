"""Words that a fit must leave as they are. The choices are simulated, and change far from where the words do."""

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.agent.store.review import parse_rule
from nl2ca.domain import parse_domain

DOMAIN = """
name: shop
variables:
  balance: {means: my balance, words: {WORDS}, pinned: [PINNED]}
decisions:
  act: {buy: buy, wait: wait}
"""


@pytest.mark.parametrize(
    ("meaning", "pinned", "moves"), [("> 0", "", False), ("> 1", "good", False), ("> 1", "", True)]
)
def test_a_sign_or_a_pinned_word_keeps_its_meaning(meaning, pinned, moves):
    domain = parse_domain(DOMAIN.replace("WORDS", f"good: '{meaning}'").replace("PINNED", pinned))
    balance = np.random.default_rng(0).uniform(-60, 60, 400)
    table = pd.DataFrame({"balance": balance, "act": np.where(balance > -20, "buy", "wait")})
    agent = nl2ca.Agent(domain=domain, rules=(parse_rule("if balance == good then act == buy", domain),))
    fitted = nl2ca.fit(agent, table, folds=0).fitted_domain.variables["balance"].words["good"]
    assert (str(fitted) != meaning) == moves


def test_only_a_word_can_be_pinned():
    with pytest.raises(nl2ca.InputError, match="`pinned` names 'bad'"):
        parse_domain(DOMAIN.replace("WORDS", "good: '> 0'").replace("PINNED", "bad"))

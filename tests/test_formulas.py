from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca.agent.choosing.matching import satisfies
from nl2ca.agent.evidence import Statement
from nl2ca.agent.rules import Source
from nl2ca.domain import parse_domain
from nl2ca.language.extraction.extractor import Reading
from nl2ca.language.extraction.formulas import NoRuleError, to_rules
from nl2ca.language.extraction.pool import Pool
from nl2ca.logic import apply, atom, holds, parse_ltl

DOMAIN = parse_domain("""
name: kiln
variables:
  heat: {means: temperature, words: {low: "< 10", fine: "10..20"}}
  flame: {means: colour of the flame, values: [red, blue, white]}
  open: {means: the door is open, values: [true, false]}
decisions:
  gas: {more: add gas, less: cut gas}
  fan: {run: run the fan, rest: stop the fan}
""")
TESTS = {
    "heat == low": lambda heat, flame, open: heat < 10,
    "heat == fine": lambda heat, flame, open: 10 <= heat <= 20,
    "heat >= 20": lambda heat, flame, open: heat >= 20,
    "flame == red": lambda heat, flame, open: flame == 0,
    "flame != blue": lambda heat, flame, open: flame != 1,
    "open == true": lambda heat, flame, open: open == 0,
}
conditions = st.recursive(
    st.sampled_from(list(TESTS)).map(atom),
    lambda inner: st.builds(apply, st.just("!"), inner) | st.builds(apply, st.sampled_from("&|"), inner, inner),
    max_leaves=5,
)


def rules(text):
    return to_rules(parse_ltl(text), DOMAIN)


@given(conditions)
def test_rules_match_exactly_where_the_formulas_condition_holds(condition):
    try:
        found = to_rules(apply("G", apply("->", condition, atom("gas == more"))), DOMAIN)
    except NoRuleError:
        found = []
    for values in product([5, 10, 15, 20, 25], range(3), range(2)):
        state = dict(zip(DOMAIN.variables, values, strict=True))
        matched = any(all(satisfies(np.array([state[c.variable]]), c, DOMAIN)[0] for c in rule.when) for rule in found)
        assert matched == holds(condition, [{name for name, test in TESTS.items() if test(*values)}])


def test_one_statement_gives_a_rule_for_each_decision():
    assert list(map(str, rules('G(!"open == true" -> "gas == more" & !"fan == run")'))) == [
        "if open == false then gas == more",
        "if open == false never fan == run",
    ]


def test_json_has_numbers_for_words():
    (rule,) = rules('G("heat != fine" -> "gas == less")')
    assert [case["when"] for case in rule.to_json(DOMAIN)] == [[["heat", "<", 10]], [["heat", ">", 20]]]


@pytest.mark.parametrize(
    ("text", "outcome", "reason"),
    [
        ('G(windy -> "gas == more")', "inference error", "no 'windy'"),
        ('G("open == true" -> F "gas == more")', "inference error", "eventually"),
        ('G("heat == low" & "heat > 12" -> "gas == more")', "format mismatch", "never hold"),
        ('G("gas == more" -> "open == true")', "format mismatch", "action stands where"),
        ('"open == true" -> "gas == more"', "format mismatch", "not of the form"),
        ('G("open == true" -> "heat == low")', "pass", "no action"),
    ],
)
def test_outcomes_without_a_rule(text, outcome, reason):
    with pytest.raises(NoRuleError, match=reason) as caught:
        rules(text)
    assert caught.value.outcome == outcome


def test_only_the_same_rule_is_a_duplicate_and_it_keeps_all_its_sources():
    pool, outcomes = Pool(), []
    for i, when in enumerate(
        ['"heat == low" & "open == true"', '"heat < 10" & "open == true"', '"open != false" & "heat == low"']
    ):
        (rule,) = rules(f'G({when} -> "gas == more")')
        said = rule.but(sources=(Source(file="a.txt", text=str(i)),))
        outcomes.append(pool.add(Reading(Statement(text=str(i), start=0, end=1, outcome="viable"), (said,))).outcome)
    assert outcomes == ["viable", "viable", "duplicated content"]
    assert [[source.text for source in rule.sources] for rule in pool.rules] == [["0", "2"], ["1"]]

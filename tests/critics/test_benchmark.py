import gzip
import itertools
import json
import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import nl2ca
from nl2ca import InputError, parse_ltl
from nl2ca.cli import app
from nl2ca.domain import parse_domain
from nl2ca.language.benchmark.scoring import bleu, grade_rules

SMALL = parse_domain("""
name: small
variables: {x: {means: x}, c: {means: c, values: [p, q, r]}}
decisions: {d: {a: a, b: b}}
""")
OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, "==": operator.eq, "!=": operator.ne}
tests = st.one_of(
    st.tuples(st.just("x"), st.sampled_from(list(OPERATORS)), st.sampled_from([1, 2])),
    st.tuples(st.just("c"), st.sampled_from(["==", "!="]), st.sampled_from("pqr")),
)
rule_sets = st.lists(
    st.builds(
        lambda when, mood: {"when": when, mood: {"d": "a"}},
        st.lists(tests, max_size=2),
        st.sampled_from(["then", "never"]),
    ),
    min_size=1,
    max_size=3,
)


def write(path, *rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@given(rule_sets, rule_sets)
def test_rules_are_right_when_they_act_alike_everywhere(first, second):
    def acts(rules):
        return [
            {
                "then" in rule
                for rule in rules
                if all(OPERATORS[op]({"x": x, "c": c}[name], to) for name, op, to in rule["when"])
            }
            for x, c in itertools.product([0, 1, 1.5, 2, 3], "pqr")
        ]

    assert (grade_rules(first, second, SMALL) == "right") == (acts(first) == acts(second))
    assert grade_rules(first + second, second + first, SMALL) == "right"


def test_no_rule_a_lag_and_an_end_all_count():
    rule = {"when": [["x", "<", 1]], "then": {"d": "a"}}
    assert [grade_rules(a, b, SMALL) for a, b in [([], []), ([rule], []), ([], [rule])]] == ["right", "missed", "wrong"]
    for other in (rule | {"when": [["x[-1]", "<", 1]]}, rule | {"until": [["c", "==", "p"]]}):
        assert grade_rules([rule], [other], SMALL) == "wrong"


def test_bleu_by_hand():
    label = parse_ltl("G(a -> F b)")
    assert (bleu([label], [label]), bleu([label], [None])) == (1, 0)
    assert bleu([label], [parse_ltl("G(a -> X b)")]) == pytest.approx((6 / 7 * 4 / 6 * 2 / 5 * 1 / 4) ** 0.25)


def test_every_strategy_runs_and_equivalence_differs_from_matching(double, tmp_path):
    def answer(request):
        return {"reason": "", "approve": True} if "You are critic" in str(request) else {"ltl": "!F a"}

    double.answers |= {"r": answer, "t": "G !a"}
    path = tmp_path / "rows.jsonl.gz"
    path.write_bytes(gzip.compress(b'{"text": "a never holds", "ltl": "G(!(a))"}'))
    llm = double.file(translator="t", revisor="r", critics=["r"], cache=False)
    results = {result.strategy: result.measures for result in nl2ca.run_benchmark(path, llm=llm)}
    assert list(results)[:2] == ["embedded", "embedded+critics"]
    assert {name: (m["right"], m["acc"], m["requests"]) for name, m in list(results.items())[2:]} == {
        "fine-tuned": (1, 1, 1),
        "end-to-end": (1, 0, 1),
        "self-refine": (1, 0, 2),
        "critic-tree": (1, 0, 4),
    }


def test_rules_and_corpora_are_scored(tmp_path, domain_file):
    text, rule = "If the soil is dry, I water the plants.", {"then": {"care": "water"}}
    path = write(
        tmp_path / "rows.jsonl",
        {"text": text, "rules": [rule | {"when": [["soil", "!=", "moist"], ["soil", "!=", "wet and cold"]]}]},
        {"text": text, "rules": [rule]},
        {"text": "Good morning.", "rules": [rule]},
        {"text": "Good morning.", "rules": []},
    )
    printed = CliRunner().invoke(app, ["benchmark", str(path), "--domain", str(domain_file), "--json", "--show"]).stdout
    for row in map(json.loads, printed.splitlines()):
        assert (row["right"], row["missed"], row["wrong"], len(row["mistakes"])) == (0.5, 0.25, 0.25, 2)
    line = "plain :: If [the soil is dry](soil=dry), I [water the plants](care=water). :: 1 -> 2"
    (tmp_path / "corpus.yaml").write_text(f"{domain_file.read_text()}statements: |\n  {line}\n")
    assert [result.measures["right"] for result in nl2ca.run_benchmark(tmp_path / "corpus.yaml")] == [1, 1]


@pytest.mark.parametrize(
    ("row", "options", "cause"),
    [
        ({"text": "a", "rules": []}, {}, "line 1, field ltl: .*need --domain"),
        ({"text": "a", "ltl": "G("}, {}, "line 1: .*ends too early"),
        ({"text": "a", "ltl": "a"}, {"strategies": ["end-to-end"]}, "needs --llm"),
        ({"text": "a", "rules": [{"when": [["y", "<", 1]], "then": {"d": "a"}}]}, {"domain": SMALL}, "has no 'y'"),
        ({"text": "a", "rules": [{"then": {"d": "z"}}]}, {"domain": SMALL}, "no action d == z"),
    ],
)
def test_bad_input_is_named(tmp_path, row, options, cause):
    with pytest.raises(InputError, match=cause):
        nl2ca.run_benchmark(write(tmp_path / "rows.jsonl", row), **options)

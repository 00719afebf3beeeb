import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2ca import InputError
from nl2ca.logic import FALSE, TRUE, TooHardError, apply, atom, equivalent, holds, parse_ltl, satisfiable, to_english
from nl2ca.logic.formula import BINARY, UNARY

formulas = st.recursive(
    st.sampled_from([atom("a"), atom("b"), atom("c"), atom("a"), atom("b"), TRUE, FALSE]),
    lambda inner: (
        st.builds(apply, st.sampled_from(UNARY), inner) | st.builds(apply, st.sampled_from(BINARY), inner, inner)
    ),
    max_leaves=7,
)
traces = st.lists(st.sets(st.sampled_from("abc")), min_size=1, max_size=5)


@pytest.fixture(scope="module")
def spot():
    return pytest.importorskip("spot")


@given(formulas)
def test_printing_then_parsing_gives_the_same_formula(formula):
    assert parse_ltl(str(formula)) == formula


@pytest.mark.parametrize("name", ["gap < 20", "F", "GF", "true", "größe", "Fast", "2"])
def test_any_name_survives_printing(name):
    assert parse_ltl(str(apply("G", atom(name)))) == apply("G", atom(name))


@settings(max_examples=400)
@given(formulas, formulas)
def test_satisfiability_and_equivalence_agree_with_spot(spot, first, second):
    both = apply("&", first, second)
    assert satisfiable(both) == (not spot.translate(str(both)).is_empty())
    assert equivalent(first, second) == spot.are_equivalent(str(first), str(second))


@given(formulas)
def test_spots_simplification_is_found_equivalent(spot, formula):
    simpler = spot.simplify(spot.formula(str(formula))).unabbreviate("^").to_str("spot", parenth=True)
    assert equivalent(formula, parse_ltl(simpler.replace("1", "true").replace("0", "false")))


@given(st.lists(st.sampled_from(BINARY), min_size=2, max_size=3))
def test_precedence_is_spots(spot, ops):
    text = "!a " + " ".join(f"{op} {name}" for op, name in zip(ops, ["X b", "c", "d"], strict=False))
    assert spot.are_equivalent(text, str(parse_ltl(text)))


@given(formulas, traces)
def test_finite_traces_agree_with_spot(spot, formula, trace):
    steps = [" & ".join(["alive", *(name if name in step else f"!{name}" for name in "abc")]) for step in trace]
    word = spot.parse_word("; ".join(steps) + "; cycle{!alive & !a & !b & !c}").as_automaton()
    finite = spot.from_ltlf(spot.formula(str(formula).replace("X", "X[!]")))
    assert holds(formula, trace) == spot.translate(finite).intersects(word)


@given(st.text(alphabet='abGFXU!&|()-<> "', max_size=20))
def test_any_text_parses_or_is_refused_clearly(text):
    try:
        formula = parse_ltl(text)
    except InputError as error:
        assert "character" in str(error)
    else:
        assert parse_ltl(str(formula)) == formula


def test_limits():
    with pytest.raises(InputError, match="nested deeper"):
        parse_ltl("!" * 5000 + "a")
    with pytest.raises(TooHardError):
        satisfiable(parse_ltl(" & ".join(f"G F p{i}" for i in range(20)) + " & F G !p0"), max_steps=1000)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("G(door_opens & p -> F bell_rings)", "whenever door opens and p holds, eventually bell rings"),
        ("G F p", "again and again, p holds"),
        ("(p | q) U r", "(p holds or q holds) until r holds"),
    ],
)
def test_english(text, reading):
    assert to_english(parse_ltl(text)) == reading

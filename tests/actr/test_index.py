import operator

from hypothesis import given
from hypothesis import strategies as st

from nl2ca import Session
from nl2ca.actr.model import ChunkType, Match, Model, Modify, Production

ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
NUMBERS = st.integers(-2, 2)
VALUES = NUMBERS | st.sampled_from([None, "a", "b"])
TESTS = st.tuples(st.sampled_from(list(ORDERS)), NUMBERS) | st.tuples(st.sampled_from(["==", "!="]), VALUES)


def passes(value, op, constant):
    if op in ORDERS:
        return isinstance(value, int | float) and ORDERS[op](value, constant)
    return (value == constant) == (op == "==")


@given(st.lists(st.lists(TESTS, max_size=2), min_size=1, max_size=6), VALUES | st.sampled_from([-9, 0.5, 9, "c"]))
def test_just_the_productions_whose_tests_pass_can_fire(conditions, value):
    conditions = conditions * 13  # into a second word of bits
    slots = [f"done{at}" for at in range(len(conditions))]
    productions = [
        Production(slot, [Match("goal", *(("x", *test) for test in tests), {slot: None})], [Modify("goal", {slot: 1})])
        for slot, tests in zip(slots, conditions, strict=True)
    ]
    session = Session(Model("m", chunk_types=[ChunkType("c", ["x", *slots])], productions=productions))
    session.modify("goal", x=value)
    expected = {slot for slot, tests in zip(slots, conditions, strict=True) if all(passes(value, *t) for t in tests)}
    assert {name for _, name in session.run(100).firings} == expected

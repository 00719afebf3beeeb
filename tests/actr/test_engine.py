"""Matching, expressions, noise, learning and many runs."""

import math
import tracemalloc
from operator import eq, ge, gt, le, lt, ne

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca import InputError, Model, Session, compile_model, parse_model, run_model, trace_model
from nl2ca.actr.model import Bind, Chunk, ChunkType, Clear, Match, Modify, Production, Request, Stop
from nl2ca.actr.parameters import Parameters


def model_of(*productions, goal=None, memory=(), **parameters):
    return Model(
        "test",
        parameters=Parameters(esc=True, **parameters),
        chunk_types=[ChunkType("kind", ["a", "b", "c"])],
        chunks=[Chunk("start", goal or {})],
        memory=memory,
        productions=productions,
        buffers={"goal": "start"},
    )


def bandit(utilities, **parameters):
    return model_of(*(Production(f"arm{i}", [Match("goal")], utility=u) for i, u in enumerate(utilities)), **parameters)


def computing(expression):
    return parse_model(
        "(define-model m (chunk-type k x y) (goal-focus (x 7))"
        f"(p a =goal> x =x ==> !bind! =y (or {expression} 'none) =goal> x nil y =y))"
    )


@pytest.mark.parametrize(
    ("expression", "expected"),
    {
        "(+ 0.1 0.2)": 0.3,
        "(- =x)": -7,
        "(/ 4)": 0.25,
        "(* (/ 1 3) 3)": 1,
        "(- 10 =x 1)": 2,
        "(mod -7 3)": 2,
        "(rem -7 3)": -1,
        "(round 2.5)": 2,
        "(ceiling =x 2)": 4,
        "(log 8 2)": 3,
        "(log (exp 2))": 2,
        "(min 9 =x (abs -8))": 7,
        "(max -2)": -2,
        "(< 1 =x 5)": "none",
        "(/= 1 2 1)": "none",
        "(and 1 (not nil) 3)": 3,
        "(if (eq =x 'a) (/ 1 0) 'b)": "b",
        "(cond ((evenp =x) 1) ((> =x 5) 2) (t 3))": 2,
        "(unless (numberp 'a) (mp-time))": 0.05,
    }.items(),
)
def test_expressions(expression, expected):
    session = Session(computing(expression))
    session.run(1)
    assert session.read("goal") == {"y": expected}


@pytest.mark.parametrize(("expression", "cause"), [("(/ =x 0)", "no finite result"), ("(+ =x 'a)", "needs a number")])
def test_bad_arithmetic_names_the_production_and_the_time(expression, cause):
    with pytest.raises(InputError, match=rf"line 1, production a, at 0\.050 s: .*{cause}"):
        run_model(computing(expression), 1, runs=4, workers=2)


@pytest.mark.parametrize(
    ("expression", "mean", "sd"),
    [
        ("(act-r-noise 2)", 0, 2 * math.pi / math.sqrt(3)),
        ("(act-r-random 1.0)", 0.5, math.sqrt(1 / 12)),
        ("(act-r-random =x)", 3, 2),
        ("(mod (act-r-random 4) 2)", 0.5, 0.5),
    ],
)
def test_random_functions(expression, mean, sd):
    drawn = run_model(computing(expression), 1, runs=20_000, watch=["goal.y"]).watched["goal.y"]
    assert (drawn.mean(), drawn.std()) == pytest.approx((mean, sd), abs=0.03 * sd)


COMPARISONS = dict(zip(["==", "!=", "<", "<=", ">", ">="], [eq, ne, lt, le, gt, ge], strict=True))
numbers = st.sampled_from([-1, 0, 0.1, 2, 2.5])
values = numbers | st.sampled_from(["x", "y", None])
slots = st.sampled_from("abc")
contents = st.dictionaries(slots, values)
tests = st.lists(
    st.tuples(slots, st.sampled_from(["==", "!="]), values)
    | st.tuples(slots, st.sampled_from(list(COMPARISONS)), numbers),
    max_size=3,
)


def passes(chunk, tests):
    return all(
        (op in ("==", "!=") or isinstance(chunk.get(slot), int | float)) and COMPARISONS[op](chunk.get(slot), value)
        for slot, op, value in tests
    )


@given(contents, st.lists(tests, max_size=6), st.integers(0, 70))
def test_the_index_matches_what_trying_each_production_would(goal, conditions, padding):
    conditions = [[("a", "==", "never")]] * padding + conditions
    model = model_of(*(Production(f"p{i}", [Match("goal", *c)]) for i, c in enumerate(conditions)), goal=goal, er=True)
    fired = {name for name, count in run_model(model, 10).firing_counts.items() if count}
    assert fired == {f"p{i}" for i, condition in enumerate(conditions) if passes(goal, condition)}


@given(st.lists(contents, max_size=30), tests)
def test_a_retrieval_considers_exactly_the_matching_chunks(chunks, request):
    ask = Production("ask", [Match("goal")], [Request("retrieval", *request), Clear("goal")])
    model = model_of(ask, memory=[Chunk(f"c{i}", c) for i, c in enumerate(chunks)], act=True, ignore_buffers=("goal",))
    considered = [event.subject for event in trace_model(model, 5) if event.event == "activation"]
    assert sorted(considered) == sorted(f"c{i}" for i, chunk in enumerate(chunks) if passes(chunk, request))


def test_gumbel_noise_gives_the_softmax():
    utilities = np.array([3, 1, 0, 0, 0])
    counts = np.array(
        list(run_model(bandit(utilities.tolist(), gumbel=1.5), 10_000, record=False).firing_counts.values())
    )
    assert counts / counts.sum() == pytest.approx(np.exp(utilities / 1.5) / np.exp(utilities / 1.5).sum(), abs=0.004)


@given(st.integers(1, 300), st.sampled_from([0, 0.0002, 0.2, 1]), st.sampled_from([0, 0.3, 1]))
def test_a_reward_updates_once_for_each_selection(firings, alpha, decay):
    session, expected = Session(bandit([2], ul=True, alpha=alpha, reward_decay=decay)), 2
    session.step(firings * 0.05)
    session.reward(10)
    for waited in range(firings, 0, -1):
        expected += alpha * (10 - decay * waited * 0.05 - expected)
    assert session.utilities["arm0"] == pytest.approx(expected, abs=1e-5)


def collector():
    """Stores a chunk at every other firing and recalls one at random, so that memory grows well past its first size."""
    store = [Bind("=m", ("+", "=n", 1)), Request("goal", a="=m", b="recall")]
    recall = [Bind("=m", ("act-r-random", "=n")), Modify("goal", b=None), Request("retrieval", ("a", ">=", "=m"))]
    return model_of(
        Production("store", [Match("goal", a="=n", b=None)], store),
        Production("recall", [Match("goal", a="=n", b="recall")], recall),
        Production("check", [Match("goal"), Match("retrieval", a="=n")], [Modify("goal", c="=n")], utility=5),
        goal={"a": 0},
        **{"bll": 0.5, "ol": False, "ans": 0.5, "egs": 1, "lf": 0.01, "rt": -10},
    )


def test_results_depend_on_the_seed_but_not_on_workers_or_tracing():
    one, many, other = (
        run_model(collector(), 20, runs=7, seed=seed, workers=workers, watch=["goal.c"])
        for seed, workers in ((3, 1), (3, 5), (4, 1))
    )
    for field in ("run", "time_ms", "production", "end_time_ms"):
        assert np.array_equal(getattr(one, field), getattr(many, field))
    np.testing.assert_array_equal(one.watched["goal.c"], many.watched["goal.c"])
    assert np.nanmax(one.watched["goal.c"]) > 100
    assert one.firings(0) != one.firings(1) != other.firings(1)
    traced = [event for event in trace_model(collector(), 20, runs=7, seed=3) if event.event == "production-fired"]
    assert [(event.time_ms, event.subject) for event in traced if event.run == 6] == one.firings(6)
    assert Session(collector(), seed=3).run(20).firings == one.firings(0)


def test_inputs_watches_and_stopping():
    count = Production("count", [Match("goal", a="=n")], [Bind("=m", ("+", "=n", 1)), Modify("goal", a="=m")])
    inputs = {"goal.a": np.array([10, 20, 30]), "imaginal.b": ["new", 2, None]}
    runs = run_model(
        model_of(count), 100, runs=3, inputs=inputs, until="count", times=2, watch=["goal.a", "imaginal.b"], workers=2
    )
    assert runs.watched["goal.a"].tolist() == [11, 12, 21, 22, 31, 32]
    assert runs.watched["imaginal.b"].tolist() == ["new", "new", 2, 2, None, None]
    assert (runs.run.tolist(), runs.end_time_ms.tolist()) == ([0, 0, 1, 1, 2, 2], [100, 100, 100])


def test_parameters_change_a_compiled_program_for_one_call():
    program = compile_model(bandit([1, 0]))
    assert run_model(program, 10, parameters={":egs": 2}, record=["arm1"]).production.tolist()[:3] == [1, 1, 1]
    assert run_model(program, 1, parameters={"dat": 0.1}).firing_counts == {"arm0": 10, "arm1": 0}
    assert run_model(program, 1).firing_counts == {"arm0": 20, "arm1": 0}


def test_memory_use_does_not_grow_with_time():
    # It names its goal, merges chunks, and learns without ever being rewarded.
    again = Production("again", [Match("goal")], [Request("goal", a=1), Request("retrieval", b="=goal")])
    program, peaks = compile_model(model_of(again, ul=True, bll=0.5, ol=3)), []
    for seconds in (100, 100, 50_000):
        tracemalloc.start()
        assert run_model(program, seconds, record=False).firing_counts["again"] == 20 * seconds
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 50_000


def test_stop_and_a_loop_that_takes_no_time():
    assert run_model(model_of(Production("halt", [], [Stop()])), 9).firings() == [(50, "halt")]
    with pytest.raises(InputError, match="no time passing"):
        run_model(bandit([0], dat=0), 1, record=False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seconds": math.nan}, "seconds: must be a number"),
        ({"runs": 0}, "runs: expected a whole number"),
        ({"inputs": {"goal.a": [1, 2]}}, "one for each of the 1 runs"),
        ({"inputs": {"goal.a": math.inf}}, "a finite number"),
        ({"watch": ["goal.aa"]}, "did you mean 'a'"),
        ({"until": "arm"}, "did you mean 'arm0'"),
        ({"parameters": {"bll": 1.5}}, "below 1"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(InputError, match=message):
        run_model(bandit([0]), **{"seconds": 1} | arguments)

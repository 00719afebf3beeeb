"""Reading and writing Lisp model files."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2ca import InputError, Model, Session, compile_model, model_text, parse_model, run_model, trace_model
from nl2ca.actr.model import Call, Chunk, ChunkType, Eval, Match, Modify, Production, Query, Text
from nl2ca.actr.parameters import Parameters

START = "(define-model m (chunk-type job step colour)\n(add-dm (g isa job step 1)) (goal-focus g)\n"


def parsed(body):
    return parse_model(f"{START}{body})", "m.lisp")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("(p a =goal> isa jb ==>)", "line 3: unknown chunk type 'jb'; did you mean 'job'?"),
        ("(p a =goal> ==>\n +tactile> cmd x)", "line 4: unknown buffer 'tactile'; it needs a module in Python"),
        ("(p a =gaol> ==>)", "line 3: unknown buffer 'gaol'; did you mean 'goal'?"),
        ("(sgp :declarative-stuffing 1)", "line 3: :declarative-stuffing asks for declarative stuffing"),
        ('(sgp :w-hook "f")', "line 3: :w-hook asks for a hook, which is not supported"),
        ("(sgp :alpa 0.1)", "line 3: parameter :alpa is unknown or not supported; did you mean ':alpha'?"),
        ("(sgp :lf -1)", "line 3: parameter :lf must be a number that is not negative"),
        ("(dotimes (i 3) (add-dm-fct `((step ,i))))", "line 3: (dotimes ...) changes the model by Lisp code"),
        ("(add-dmm (x step 1))", "line 3: (add-dmm ...) is not supported; did you mean 'add-dm'?"),
        ("(p a ==> !eval! (dolist (x '(1)) x))", "line 3: the Lisp form dolist is not supported in a production"),
        ("(sgp :lf #.(+ 1 1))", "line 3: parameter :lf must be a number"),
        ("(p a =goal> - step =x ==>)", "line 3, production a: unknown variable '=x'"),
        ("(p a =goal> step =num ==> =goal> step =nun)", "unknown variable '=nun'; did you mean '=num'?"),
        ("(p a =goal> step ==>)", "line 3, production a: 'step' has no value"),
        ("(p a ==> =goal> step 2)", "the goal buffer is modified, but no condition has =goal>"),
        ("(p a ?goal> state fre ==>)", "did you mean 'free'?"),
        ("(p a =goal>)", "line 3: the production a needs one ==>"),
        ('(p a ==> !output! ("~{~a~}" 1))', "the format directive ~{ is not supported"),
        ("(goal-focus nothing)", "line 3: unknown chunk 'nothing'"),
        ("(p a ==>", "line 1: this ( is never closed"),
        ("(" * 200, "nested more than 100 deep"),
        ('(p a "', "line 3: a string is never closed"),
    ],
)
def test_what_is_wrong_or_missing_is_refused_by_name_and_line(body, message):
    with pytest.raises(InputError) as caught:
        compile_model(parsed(body))
    assert str(caught.value).startswith("m.lisp, ")
    assert message in str(caught.value)


def test_comments_case_documentation_and_display_parameters():
    model = parsed('#| a #| nested |# ( |# (SGP :v t :cst nil :trace-detail HIGH) ; )\n(P A "Why." =GOAL> Step 1. ==>)')
    assert model.productions == (Production("a", [Match("goal", step=1)], documentation="Why."),)
    assert model.parameters == Parameters(trace_detail="high")


def test_included_types_pass_on_their_defaults():
    types = "(chunk-type a (size 3)) (chunk-type (b (:include a)) (shape round)) (add-dm (x isa b) (y isa b size 4))"
    memory = Session(parsed(types)).memory
    assert (memory["x"].slots, memory["y"].slots) == ({"size": 3, "shape": "round"}, {"size": 4, "shape": "round"})


def test_spp_in_all_its_forms():
    model = parsed(
        "(p a ==>) (p b ==>) (p c ==>) (spp :at .1) (spp (a b) :u 2) (spp (b :u 3) (c :reward t)) (pdisable a)"
    )
    assert [(p.name, p.action_time, p.utility, p.reward, p.disabled) for p in model.productions] == [
        ("a", 0.1, 2, None, True),
        ("b", 0.1, 3, None, False),
        ("c", 0.1, None, True, False),
    ]


def test_a_second_goal_pushes_the_first_into_memory():
    session = Session(parsed("(define-chunks (h step 2)) (mod-chunk h colour red) (goal-focus h)"))
    assert session.read("goal") == {"step": 2, "colour": "red"}
    assert session.memory["g"].references == 2


def test_mod_focus_leaves_the_original():
    session = Session(parsed("(mod-focus step 5)"))
    assert (session.read("goal"), session.memory["g"].slots) == ({"step": 5}, {"step": 1})


def test_output_is_printed_as_in_lisp():
    model = parsed('(p a =goal> step =s ==> !output! (at =s "x") !output! ("~a is ~,2f" "n" =s) !output! =s -goal>)')
    assert [e.subject for e in trace_model(model, 1) if e.event == "output"] == ['AT 1 "x"', "n is 1.00", "1"]


names = st.text(min_size=1, max_size=8).filter(lambda name: name not in ("nil", "t") and name[0] not in "=?+*@-!")
values = names | st.builds(Text, st.text(max_size=8)) | st.integers(-(10**9), 10**9) | st.floats(-1e9, 1e9) | st.none()


@given(names, values)
def test_any_name_or_value_survives_writing(name, value):
    then = [Modify("goal", s=value), Call(name, [value]), Eval(("equal", value, 1))]
    model = Model(
        name,
        parameters=Parameters(gumbel=0.5, reward_decay=0.1, ol=1, seed=4, do_not_harvest=("imaginal", "retrieval")),
        chunk_types=[ChunkType("kind", ["s"])],
        memory=[Chunk(name, {"s": value})],
        productions=[Production(name, [Match("goal", ("s", "!=", value)), Query("goal", state="free")], then)],
        buffers={"goal": name},
    )
    assert parse_model(model_text(model)) == model


SAMPLES = [path.read_text() for path in sorted((Path(__file__).parent / "oracle").glob("*.lisp"))]
JUNK = ["", "nil", "t", "()", "(a)", "((a) 1)", "=x", '"s"', "-1", "1e99", "1/0", "'a", ":u", "isa", "-", "=goal>", "g"]


@pytest.mark.filterwarnings("ignore::nl2ca.actr.model.ModelWarning")
@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=True))
def test_a_damaged_file_runs_or_is_refused_without_a_traceback(text, random):
    words = text.replace("(", " ( ").replace(")", " ) ").split(" ")
    for place in random.sample([i for i, word in enumerate(words) if word.strip("()\n")], random.randint(1, 2)):
        words[place] = random.choice(JUNK)
    with contextlib.suppress(InputError):
        run_model(parse_model(" ".join(words)), 0.5)

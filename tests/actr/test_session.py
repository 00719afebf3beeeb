"""A task driving a model."""

import pytest

from nl2ca import InputError, Session, parse_model
from nl2ca.actr.model import Call, Text

CHOOSER = parse_model("""
(define-model chooser (sgp :esc t :ul t :egs 0.5)
(chunk-type trial cue answer)
(define-chunks (practice cue 0))
(p left =goal> cue =c answer nil ==> =goal> answer left !eval! ("press" 'left =c))
(p right =goal> cue =c answer nil ==> =goal> answer right !eval! ("press" 'right =c)))
""")


def test_it_learns_from_a_tasks_rewards():
    session, answers = Session(CHOOSER, seed=1), []
    for trial in range(100):
        session.modify("goal", cue=trial, answer=None)
        (call,) = session.run(1, until="press").calls
        assert call == Call("press", [session.read("goal")["answer"], trial])
        answers.append(call.values[0])
        session.reward(5 if answers[-1] == "right" else 0)
    assert answers[50:].count("right") >= 48
    assert (session.time, session.memory) == (5, {})
    assert session.utilities["right"] == pytest.approx(4.95, abs=1e-3)


def test_run_ends_when_idle_but_step_lets_the_time_pass():
    session = Session(CHOOSER)
    assert (session.run(2).firings, session.time) == ([], 0)
    assert (session.step(2).firings, session.time) == ([], 2)
    session.set("goal", "practice")
    step = session.run(2)
    assert ([time for time, _ in step.firings], step.interrupted) == ([2050], False)


def test_each_step_chooses_on_the_input_given_for_it():
    rules = "(p up =goal> > x 0 ==>) (p down =goal> <= x 0 ==>)"
    session, fired = Session(parse_model(f"(define-model m (chunk-type k x) {rules})")), []
    for x in (1, -1, -0.5, 0.1, 0):
        session.modify("goal", x=x)
        fired += [name for _, name in session.step(0.05).firings]
    assert fired == ["up", "down", "down", "up", "down"]


def test_replaced_chunks_go_to_memory_with_any_new_names():
    session = Session(CHOOSER)
    for number in range(500):
        session.set("goal", {"cue": f"word{number % 250}"}, answer=Text("Yes"))
    session.clear("goal")
    assert session.read("goal") is None
    assert list(session.memory.values()) == [({"cue": f"word{n}", "answer": Text("Yes")}, 2, 0) for n in range(250)]


def test_the_trace_keeps_what_happened_between_steps():
    session = Session(CHOOSER, trace=True)
    for _ in range(20_000):
        session.reward(None)
    assert [event.event for event in session.run(1).events] == ["propagate-reward"] * 20_000 + ["conflict-resolution"]


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda session: session.modify("goal", cues=1), "did you mean 'cue'"),
        (lambda session: session.modify("goal", cue=[1]), "a slot holds"),
        (lambda session: session.set("goal", "practise"), "did you mean 'practice'"),
        (lambda session: session.read("visual"), "does not use the visual buffer"),
        (lambda session: session.reward(float("nan")), "finite number"),
        (lambda _: Session(CHOOSER, parameters={"ul": False}).reward(1), ":ul"),
    ],
)
def test_misuse_is_refused_and_changes_nothing(misuse, message):
    session = Session(CHOOSER)
    with pytest.raises(InputError, match=message):
        misuse(session)
    assert session.read("goal") is None

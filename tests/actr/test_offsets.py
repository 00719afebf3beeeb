from dataclasses import replace

import numpy as np
import pytest

from nl2ca.actr.lisp.reader import parse_model
from nl2ca.actr.lisp.writer import model_text
from nl2ca.actr.model import Chunk, ChunkType, Match, Model, Modify, Production
from nl2ca.actr.parameters import Parameters
from nl2ca.actr.session import Session
from nl2ca.actr.simulation import run_model
from nl2ca.errors import InputError

CHOICE = Model(
    "choice",
    parameters=Parameters(esc=True),
    chunk_types=[ChunkType("task", ["done", "a", "b"])],
    chunks=[Chunk("start")],
    buffers={"goal": "start"},
    productions=[
        Production("offset", [Match("goal", done=None)], [Modify("goal", done=True)], utility=1, offsets=["a", "b"]),
        Production("plain", [Match("goal", done=None)], [Modify("goal", done=True)], utility=2),
    ],
)


def test_offsets_add_the_numbers_in_the_goal_and_nothing_else():
    inputs = {"goal.a": [0.6, 0.6, 1.5, "high", 5], "goal.b": [0.6, None, "low", None, -4.5]}
    runs = run_model(CHOICE, 1, runs=5, inputs=inputs)
    assert [runs.productions[i] for i in runs.production] == ["offset", "plain", "offset", "plain", "plain"]


def test_offsets_shift_a_softmax():
    runs = run_model(CHOICE, 1, runs=40_000, inputs={"goal.a": 2.5}, parameters={"gumbel": 1})
    assert runs.firing_counts["offset"] / 40_000 == pytest.approx(1 / (1 + np.exp(-1.5)), abs=0.01)


def test_learning_ignores_offsets():
    session = Session(CHOICE, parameters={"ul": True, "alpha": 0.5, "reward_decay": 0})
    session.modify("goal", a=100)
    session.run(1)
    session.reward(3)
    assert session.utilities == {"offset": 2, "plain": 2}


def test_offsets_are_written_for_this_reader_alone_and_read_back():
    text = model_text(CHOICE)
    assert "#+nl2ca (spp offset :offsets (a b))" in text
    assert parse_model(text) == CHOICE


def test_an_offset_must_be_a_slot():
    with pytest.raises(InputError, match=r"production wrong.*unknown slot 'c'"):
        run_model(replace(CHOICE, productions=[Production("wrong", offsets=["c"])]), 1)

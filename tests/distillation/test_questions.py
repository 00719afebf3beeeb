"""Reading questions. These are the ones that the reader was developed on; the benchmark has others."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2ca.adviser.asking.questions import read_question
from nl2ca.adviser.tasks.sources import open_source
from nl2ca.adviser.tasks.task import Input, Task
from nl2ca.errors import InputError

VSM = open_source("vsm").setup.task
nan = np.nan


@pytest.mark.parametrize(
    "question",
    [
        "A production line has two sections, pre-assembly and assembly. Pre-assembly takes 40 seconds with an Overall "
        "Equipment Effectiveness (OEE) rate of 88%. Assembly, on the other hand, takes 44 seconds but has a lower OEE "
        "rate of 80.1%. To reduce total assembly time by 4 seconds, which section can be optimized?",
        "Cut assembly or pre-assembly, if pre-assembly is at 40 s and 88% and assembly at 44 s and 80.1%?",
        "pre 40 s 88%, assembly 44 s 80.1%, pre or assembly?",
        '{"assembly_ct": 44, "assembly_oee": 0.801, "pre_assembly_ct": 40, "pre_assembly_oee": 0.88}',
        "station, CT, OEE\nAssembly, 44, 80.1\nPreassembly, 40, 88",
        "Pre-assembly: forty seconds, eighty-eight percent. Assembly: forty-four seconds, 80,1 %.",
        "Our assembly line: 45 people, 3 shifts. OEE: 80.1% assembly, 88% pre-assembly. CT: 44s assembly, 40s pre.",
        "We must save 10 seconds. Pre‑assembly's cycle is 40,000 ms (OEE .88); assembly's is 44 s (OEE .801).",
        "Customer takt is 60 s and the target OEE is 90%. Pre-assembly does 40 s at 88%, assembly 44 s at 80.1%.",
        "Pre-assembly OEE 88%. Assembly OEE 80.1% and CT 44 s. Oh, and the CT of pre-assembly is 40 s.",
        "Assembly is slower than pre-assembly (44 s vs. 40 s) and less efficient (80.1% vs. 88%).",
        "Section 1 has CT 40 and OEE 88; section 2 has CT 44 and OEE 80.1. Headcount: 50.",
        "Pre-assembly has 42 operators, a cycle time of 40 and an OEE of 0.88; assembly has 55 staff, 44 s and 0.801.",
        "Pre-assembly: headcount 41, cycle time 40, OEE 88. Assembly: headcount 52, cycle time 44, OEE 80.1.",
        "88% OEE and 40 s per piece: that is pre-assembly. 80.1% and 44 s: that is assembly.",
        "Assembly 44 s, pre-assembly 40 s. Pre-assembly OEE 88%, assembly OEE 80.1%. Yield is 97%, uptime 95%.",
        "Should we reduce pre-assembly (40 s, 88%) or reduce assembly (44 s, 80.1%)?",
        "pre-assembly (availability 95%, OEE 88%, changeover 120 s, cycle 40 s), assembly (OEE 80.1%, cycle 44 s)",
        "Our total cycle time is 84 seconds: 40 in pre-assembly and 44 in assembly. OEE 88% and 80.1%.",
        "Assembly's OEE is 80.1%, and pre-assembly's 88%. Assembly is also slower, at 44 s against 40 s.",
        "OEE_1=88 OEE_2=80.1 CT_1=40 CT_2=44",
        "Pre-assembly feeds assembly. The latter has 80.1% OEE at 44 s, the former 88% at 40 s.",
        "Pre-assembly needs 40 s. Assembly needs 44 s, with 80.1% OEE against 88% for the other section.",
        "The OEE figures are 88% and 80.1% and the times 40 s and 44 s for pre-assembly and assembly respectively.",
        "Assembly takes 44 s, pre-assembly 40 s. Pre-assembly runs at 0.88 and assembly at 0.801. Cut 4 s where?",
    ],
)
def test_the_same_problem_in_other_words(question):
    assert read_question(VSM, question).values.tolist() == [88, 40, 80.1, 44]


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("OEE is 80% at assembly and 88% at pre-assembly, and they take 57 and 41 seconds.", [88, 41, 80, 57]),
        ("Pre-assembly has an OEE of 88 and 41 s a unit; assembly has an OEE of 80 and 57 s.", [88, 41, 80, 57]),
        ("Both take 50 s. OEE is 91% in assembly and 85% in pre-assembly.", [85, 50, 91, 50]),
        ("Pre-assembly takes 40 s at 88% OEE. Assembly takes 44 s. We must cut 4 s.", [88, 40, nan, 44]),
        (
            "Pre-assembly OEE is 88%, assembly 80% with a 44 s cycle. Cut the cycle time by 4 seconds.",
            [88, nan, 80, 44],
        ),
        (
            "Pre-assembly has 88% OEE and 12 workers, assembly 80% and 30 workers. Where to find 4 s?",
            [88, nan, 80, nan],
        ),
        ("Pre-assembly takes 40 s at 88%. Assembly takes 44 s, and its scrap rate is 3%.", [88, 40, nan, 44]),
        ("Pre-assembly takes 6 minutes at 88% OEE, assembly takes 1.5 minutes at 80%.", [88, 360, 80, 90]),
        ("Pre-assembly: OEE 88, CT 40, headcount 12. Assembly: OEE 80, headcount 30.", [88, 40, 80, nan]),
        ("Assembly: 44 s/unit, 80%, 70 parts an hour. Pre-assembly: 40 seconds per part, 88%.", [88, 40, 80, 44]),
        ("What is the weather like?", [nan] * 4),
    ],
)
def test_shared_and_missing_numbers(question, values):
    np.testing.assert_array_equal(read_question(VSM, question).values, values)


@pytest.mark.parametrize(
    ("question", "persona"),
    [
        ("I'm a novice. What would an expert do?", "expert"),
        ("As an expert who trains novices, which?", "expert"),
        ("I'm no longer a beginner, but I am not an expert either.", "intermediate"),
        ("I am not very experienced.", "novice"),
        ("I've run lines for twenty years.", "expert"),
        ("I have 25 years of experience.", "expert"),
        ("I have three months of experience.", "novice"),
        ("Somewhat experienced planner here.", "intermediate"),
        ("I'm somewhere between a novice and an expert.", "intermediate"),
        ("If I was a novice, which?", "novice"),
        ("I've been doing this for 25 years.", "expert"),
        ("Which section?", None),
    ],
)
def test_personas(question, persona):
    assert read_question(VSM, question).persona == persona


FLYING = Task(
    name="flying",
    inputs={
        "height": Input(means="distance to the ground", unit="m", range=(0, 900), words={"low": 50}),
        "climb_rate": Input(means="vertical speed", unit="m/s", range=(-9, 9), words={"sinking fast": -5}),
        "speed": Input(means="my own speed", unit="m/s", range=(0, 90)),
        "sky": Input(values={"clear": "clear", "cloudy": "cloudy"}),
        "traffic": Input(means="another glider is near", values={"true": "yes", "false": "no"}),
    },
    choices={"land": ["land"], "fly": ["fly"]},
)


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("Height 300 m, climb rate -2 m/s, speed 25 m/s, cloudy, no traffic.", [300, -2, 25, 1, 1]),
        ("I'm doing 90 km/h at 1000 feet, sinking at 2 m/s, and a glider is near.", [304.8, -2, 25, nan, 0]),
        ("Speed, height and climb rate are 25, 300 and 2. It's not cloudy but clear.", [300, 2, 25, 0, nan]),
        ("I am low and not sinking fast.", [50, nan, nan, nan, nan]),
    ],
)
def test_another_task(question, values):
    np.testing.assert_allclose(read_question(FLYING, question).values, values)


def test_assumptions_are_said():
    assert "“low” is taken as 50 m" in read_question(FLYING, "I am low.").notes[0]
    notes = " ".join(read_question(VSM, "OEEs of 88% and 80%, with 12 people.").notes)
    assert "whose OEE is whose" in notes and "not used: 12" in notes


def test_a_question_past_the_limit():
    with pytest.raises(InputError, match="5,000 characters"):
        read_question(VSM, "OEE 88% " * 1000)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from("assembly pre OEE 88% 40 s , . ( - a İ both latter low speed 1e9 $ half".split()), min_size=1
    )
)
def test_any_words_are_read_without_failing(words):
    for task in (VSM, FLYING):
        assert not np.isinf(read_question(task, " ".join(words)).values).any()

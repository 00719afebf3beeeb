"""All of reading but the language model, whose marks are given here."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2ca.adviser.questions.composing import compose
from nl2ca.adviser.questions.figures import find_figures, plain
from nl2ca.adviser.questions.form import IS, KIND, RELATION, SUBJECT, QuestionForm, SheetMarks
from nl2ca.adviser.questions.key import figure_key
from nl2ca.adviser.questions.understanding import understand
from nl2ca.adviser.tasks.problems import draw_evenly
from nl2ca.adviser.tasks.sources import open_source
from nl2ca.adviser.tasks.task import Input, Task

VSM = QuestionForm(open_source("vsm").setup.task)
FLYING = QuestionForm(
    Task(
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
)
nan = np.nan


def read(form, text, key, said=None):
    """As if the model were sure of each figure's options in `key`, and of what is `said` in words."""
    sheet = form.sheet(text)
    logits = np.zeros((len(sheet.figures) + 2, form.marks))
    for field, options in key.items():
        logits[range(len(options)), form.fields[field].start + np.maximum(options, 0).astype(int)] = 30
    for field in form.asked:
        logits[:, form.fields[field]] = -30
    for field, option in (said or {}).items():
        logits[-1, form.fields[field].start + form.asked[field].index(option)] = 30
    return understand(form, sheet, SheetMarks(logits, [], [*range(len(sheet.figures))]))


@pytest.mark.parametrize(
    "form", [VSM, FLYING, QuestionForm(open_source("sticks").setup.task)], ids=lambda f: f.task.name
)
def test_the_right_marks_give_back_a_training_questions_values(form):
    wrong = []
    for seed, problem in enumerate(draw_evenly(form.task, np.random.default_rng(0), 150)):
        question = compose(form, problem, str(seed), ["dog", "ten", "hour"])
        reading = read(form, question.text, figure_key(form, question, form.sheet(question.text)), question.said)
        if reading.persona != question.persona or not np.allclose(reading.values, question.values, 1e-3, 1e-3, True):
            wrong.append(question.text)
    assert len(wrong) <= 3, wrong  # a few are ambiguous, as a bare number beside one in another unit


def test_a_number_that_keeps_its_side_when_the_names_are_traded_is_asked_for():
    sheet = VSM.sheet("Assembly or pre-assembly? The first takes 64 s.")
    assert VSM.mirrored(sheet).text == "pre assembly or assembly? the first takes 64 s."
    assert VSM.mirrored(VSM.sheet("Section 2 takes 64 s.")) is None

    def marks(subject):
        logits = np.full((2, VSM.marks), -30.0)
        for field, option in ((KIND, "cycle time"), (SUBJECT, subject), (RELATION, IS)):
            logits[0, VSM.fields[field].start + VSM.options[field].index(option)] = 30
        return SheetMarks(logits, [], [0])

    assert understand(VSM, sheet, marks("assembly"), marks("pre-assembly")).values[3] == 64
    assert np.isnan(understand(VSM, sheet, marks("assembly"), marks("assembly")).values).all()


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("1 minute 10 seconds", [70]),
        ("two minutes and five seconds, then 1:30 and 1m05s", [125, 90, 65]),
        ("1.5 min/unit or 2 minutes per part", [90, 120]),
        ("1.5 minutes and 40 s; 1 min and 70 s", [90, 40, 60, 70]),
        ("a 40-second cycle\nassembly,44,80", [40, 44, 80]),
    ],
)
def test_figures(text, seconds):
    assert [figure.in_unit("s") for figure in find_figures(plain(text))] == seconds


@pytest.mark.parametrize(
    ("text", "roles", "values"),
    [
        ("40 s, and assembly takes 10 s longer", ["ct 1 is", "ct 2 more"], [nan, 40, nan, 50]),
        ("assembly takes 10 s longer", ["ct 2 more"], [nan] * 4),
        ("25% faster than 40 s", ["ct 2 less", "ct 1 is"], [nan, 40, nan, 30]),
        ("twice 40 s; 88% and 1 point lower", ["ct 1 times", "ct 2 is", "oee 1 is", "oee 2 less"], [88, 80, 87, 40]),
        ("1.2 and 1.5 minutes; both 0.9", ["ct 1 is", "ct 2 is", "oee 0 is"], [90, 72, 90, 90]),
        ("cycle (min): 0.5, 2", ["ct 1 is", "ct 2 is"], [nan, 30, nan, 120]),
        ("40 s or 50 s", ["ct 1 is", "ct 1 is"], [nan] * 4),
        ("88 kg", ["oee 1 is"], [nan] * 4),
    ],
)
def test_values_from_marks(text, roles, values):
    kinds, subjects, relations = zip(*map(str.split, roles), strict=True)
    key = {
        "its kind": [{"oee": 2, "ct": 3}[kind] for kind in kinds],
        "its subject": [*map(int, subjects)],
        "its relation": [*map(VSM.options["its relation"].index, relations)],
    }
    np.testing.assert_allclose(read(VSM, text, key).values, values)


def test_a_word_that_the_question_lacks_is_not_used():
    said = {"height": "low", "sky": "cloudy", "traffic": "true"}
    assert np.isnan(read(FLYING, "What now?", {}, said).values).all()
    reading = read(FLYING, "I'm low, it's cloudy, and I see a glider.", {}, said)
    np.testing.assert_array_equal(reading.values, [50, nan, nan, 1, 0])
    assert "“low” is taken as 50 m" in reading.notes[0]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from("assembly OEE 88% 40 s min 1:30 , . ( - a İ # 1e9 $ half /".split())), st.integers(0))
def test_any_marks_on_any_words_give_finite_values(words, seed):
    for form in (VSM, FLYING):
        sheet = form.sheet(" ".join(words))
        logits = np.random.default_rng(seed).normal(0, 9, (len(sheet.figures) + 2, form.marks))
        assert not np.isinf(understand(form, sheet, SheetMarks(logits, [], [*range(len(sheet.figures))])).values).any()

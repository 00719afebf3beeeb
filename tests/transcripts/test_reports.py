"""Tables of written reports, as survey tools export them. The answers are made up."""

import csv
import json

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2ca.transcripts import read_transcripts, summarize

FIRST, SECOND = "If the car ahead is close, I brake.", "When my exit is coming up, I move right."
EXAMPLE = "For example: if the car ahead is far, I brake."
IMPORT = '{"ImportId":"QID1"}'


def read(path, rows):
    if path.suffix == ".xlsx":
        pd.DataFrame(rows).to_excel(path, header=False, index=False)
    elif isinstance(rows, str):
        path.write_text(rows)
    else:
        with path.open("w", newline="") as file:
            csv.writer(file, delimiter="\t" if path.suffix == ".tsv" else ",").writerows(rows)
    return [
        (t.participant, [" ".join(t.spoken[s.start : s.end].split()) for s in t.sentences if not s.interviewer])
        for t in read_transcripts([path])
    ]


def with_data(*header):
    return [*header, ("A1", FIRST), ("B2", SECOND)]


SURVEYS = {
    "qualtrics": with_data(("ResponseId", "strategy"), ("Response ID", EXAMPLE), (IMPORT, IMPORT)),
    "qualtrics with two header rows": with_data(("ResponseId", "Q1"), ("Response ID", EXAMPLE)),
    "surveymonkey": with_data(("Respondent ID", "How did you decide?"), ("", "Open-Ended Response")),
    "a choice named response": [("id", "response", "strategy"), ("A1", "left", FIRST), ("B2", "right", SECOND)],
    "notes": [("subject", "Q1", "coder_notes"), ("A1", FIRST, EXAMPLE), ("B2", SECOND, "She seems very tired.")],
    "what all were shown": [("code", "shown", "Q1"), ("A1", EXAMPLE, FIRST), ("B2", EXAMPLE, SECOND)],
    "the same answer in each trial": [
        ("subject", "trial", "Q1"),
        ("A1", 1, FIRST),
        ("B2", 1, SECOND),
        ("A1", 2, FIRST),
    ],
    "the platform's id": [("ResponseId", "PROLIFIC_PID", "Q1"), ("R_1", "A1", FIRST), ("R_2", "B2", SECOND)],
    "a job named role": [("id", "role", "text"), ("A1", "nurse", FIRST), ("B2", "doctor", SECOND)],
    "jspsych": [
        ("subject", "stimulus", "response"),
        ("A1", f"<p>{EXAMPLE}</p>", "null"),
        ("A1", "", json.dumps({"Q0": FIRST})),
        ("B2", "", json.dumps({"Q0": SECOND})),
    ],
}


@pytest.mark.parametrize("name", ["r.csv", "r.tsv", "r.xlsx"])
@pytest.mark.parametrize("survey", SURVEYS)
def test_only_the_answers_are_read(tmp_path, survey, name):
    assert read(tmp_path / name, SURVEYS[survey]) == [("A1", [FIRST]), ("B2", [SECOND])]


def test_every_column_of_answers_is_read_and_named(tmp_path):
    rows = [("id", "strategy", "lanes", "notes"), ("A1", FIRST, SECOND, EXAMPLE), ("B2", "NA", FIRST, "")]
    assert read(tmp_path / "r.csv", rows) == [("A1", [FIRST, SECOND]), ("B2", [FIRST])]
    assert list(summarize(read_transcripts([tmp_path])))[2:] == [
        "Columns of answers: strategy, lanes",
        "Left out as not the participants' words: notes",
    ]


def test_a_question_in_the_header_is_the_context_of_a_short_answer(tmp_path):
    question = "What do you do when the car ahead is close?"
    assert read(tmp_path / "r.csv", [("id", "Q1"), ("ID", question), (IMPORT, IMPORT), ("A1", "I brake.")])
    [transcript] = read_transcripts([tmp_path])
    said = [(s.interviewer, transcript.spoken[s.start : s.end]) for s in transcript.sentences]
    assert said == [(True, question), (False, "I brake.")]


def test_a_quotation_in_an_unquoted_table_swallows_no_row(tmp_path):
    table = 'start\tend\ttext\n0\t9\tI say,\n9\t20\t"If it is close,\n20\t30\tbrake."\n'
    assert read(tmp_path / "w.tsv", table) == [("w", ['I say, "If it is close, brake."'])]


def test_one_column_may_have_commas_without_quotes(tmp_path):
    assert read(tmp_path / "r.csv", f"Q1\n{FIRST}\n{SECOND}\n") == [(None, [FIRST]), (None, [SECOND])]


WORDS = st.sampled_from(["my", "strategy", "start", "end", "text", "id", "answer", "slow,", "fast;", "go:", "5"])


@settings(max_examples=60)
@given(st.lists(st.lists(WORDS, min_size=1, max_size=5), min_size=1, max_size=4), st.sampled_from(["csv", "tsv"]))
def test_no_answer_changes_how_the_table_is_read(tmp_path_factory, answers, suffix):
    rows = [(f"K{at}", f"in the end {' '.join(words)} wins") for at, words in enumerate(answers)]
    found = read(tmp_path_factory.mktemp("r") / f"r.{suffix}", [("Code", "Q1"), *rows])
    assert found == [(code, [text]) for code, text in rows]

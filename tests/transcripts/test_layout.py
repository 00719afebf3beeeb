"""Speakers, layout and sentences. The people in these texts are fictional."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca.errors import InputError
from nl2ca.transcripts import UnknownInterviewerError, parse_transcript

QUESTION, ANSWER = "What do you do?", "If it is close, I brake."


def said(text, **options):
    transcript = parse_transcript(text, **options)
    return [(s, " ".join(transcript.spoken[s.start : s.end].split())) for s in transcript.sentences]


def sentences(text):
    return [words for _, words in said(text)]


@pytest.mark.parametrize(
    "form",
    [
        "Interviewer: {q}\nNurse: {a}",
        "Interviewer: {q} Nurse: {a}",
        "Interviewer: {q} Head nurse: {a}",
        "Interviewer: {q}\nHead nurse: {a}",
        "Q: {q} A: {a}",
        "Q1. {q}\nA1. {a}",
        "Q. {q}\nA. {a}",
        "I: {q}\r\nR: {a}\r\n",
        "interviewer: {q}\nnurse: {a}",
        "**Researcher:** {q}\n\n**P07**: {a}",
        "[00:00:01] Moderator: {q}\n[00:00:05] Ben Li: {a} [laughs]",
        "00:01 Experimenter: {q}\n00:05 Ben: {a}",
        "Interviewer (00:01): {q}\nBen (00:05): {a}",
        "Anna (interviewer): {q}\nBen: {a}",
        "INTERVIEWER\n{q}\n\nPARTICIPANT\n{a}",
        "Interviewer - {q}\nRespondent - {a}",
        "Interviewer\t{q}\nBen\t{a}",
        "| Interviewer | {q} |\n|---|---|\n| Ben | {a} |",
        "- Interviewer: {q}\n- Ben: {a}",
        "Q: {q}\n{a}",
        "Interviewer:\n{q}\nBen:\n{a}",
    ],
)
def test_a_question_is_told_from_its_answer(form):
    found = said(form.format(q=QUESTION, a=ANSWER))
    assert [(words, s.interviewer, s.turn) for s, words in found] == [(QUESTION, True, 0), (ANSWER, False, 1)]


@pytest.mark.parametrize(
    "form",
    ["Anna: {q}\nBen: {a}", "Anna: {q} Ben: {a}", "Anna: Tell me how you drive.\nBen: {a}", "anna: {q}\nben: {a}"],
)
def test_personal_names_need_an_interviewer(form):
    text = form.format(q=QUESTION, a=ANSWER)
    with pytest.raises(UnknownInterviewerError, match="--interviewer NAME") as caught:
        parse_transcript(text)
    assert [name.lower() for name in caught.value.speakers] == ["anna", "ben"]
    assert [s.interviewer for s, _ in said(text, interviewers=["ANNA"])] == [True, False]
    assert [s.interviewer for s, _ in said(text, interviewers=["none"])] == [False, False]


def test_a_misspelled_interviewer():
    with pytest.raises(InputError, match="no speaker is called 'Ana'; did you mean 'Anna'"):
        parse_transcript(f"Anna: {QUESTION}\nBen: {ANSWER}", interviewers=["Ana"])


def test_a_heading_may_say_who_interviews():
    head = "Interviewer: Anna Smith\nParticipant: P03\n\n"
    assert [s.interviewer for s, _ in said(f"{head}Anna: {QUESTION}\nBen: {ANSWER}")][-2:] == [True, False]
    with pytest.raises(UnknownInterviewerError):
        parse_transcript(f"{head}AS: {QUESTION}\nBL: {ANSWER}")


def test_an_interviewers_wrapped_question_stays_theirs():
    found = said(f"Q: Suppose that it rains and the road\nis wet. If so, you stop, right?\n\n{ANSWER}")
    assert [s.interviewer for s, _ in found] == [True, True, False]


@pytest.mark.parametrize(
    "lines",
    [
        ["Note: keep back.", "Warning: never overtake.", "Step 3: stop.", "Note: look twice."],
        ["if success: repeat", "if failure: switch", "if success: smile"],
        ["Red light: I stop", "Green light: I go"],
        ["Rain: I slow down.", "Fog: I stop.", "Snow: you should stay at home."],
        ["At 11:30 I stop.", "If gap <5 and speed >10, I brake [the car].", "I use 2*3 and front_gap."],
        ["brake if the gap to the car ahead is small", "speed up if the road is free", "keep going otherwise"],
        ["If the car ahead is very close I brake", "If the light is red or yellow I stop."],
        ["go on", "stop at walkers"],
        ["I brake when the car ahead is too close", "I speed up when the road ahead is free", "I never honk."],
    ],
)
def test_notes_keep_their_words_and_lines(lines):
    assert [(s.speaker, words) for s, words in said("\n".join(lines))] == [(None, line) for line in lines]


def test_notes_within_an_answer_are_no_speakers():
    found = said(f"Interviewer: {QUESTION}\nBen: It depends.\nRain: I slow down.\nRed light: I stop.")
    assert [(s.speaker, words) for s, words in found][2:] == [
        ("Ben", "Rain: I slow down."),
        ("Ben", "Red light: I stop."),
    ]


@pytest.mark.parametrize(
    "expected",
    [
        ["i started randomly.", "if i won, i stayed."],
        ["I take one, f.e. the blue one, e.g. Pink, at approx. 2.5 m.", "Then I wait 5 sec. before going."],
        ["I keep 20 m.", "I ask Dr. Li about rule no. 5.", "No."],
        ["If it takes over 5 min. I leave.", "I don't.", "if so... I go!"],
        ['I say "stop!" and wait.', "It runs at 3 m/s.", "(Or so.)", "Fine?"],
    ],
)
def test_sentence_ends(expected):
    assert sentences(" ".join(expected)) == expected


PROSE = [
    "When the pressure in the second boiler climbs above 20.",
    "If the Siemens panel shows a fault and I cannot reach Maria, I close the main valve and I wait for her.",
    "Otherwise I keep the load as it is, unless the tank falls below 30.",
    "Then I open it.",
]


@given(st.integers(36, 110))
def test_wrapping_changes_no_sentence(width):
    assert sentences(textwrap.fill("Participant: " + " ".join(PROSE * 2), width)) == PROSE * 2


def test_lists_and_their_lead_ins():
    text = (
        "# Weather\nRoads are slippery. In wet weather\n* keep back. Brake early\n* if it floods:\n"
        "  - stop\n* use lights\n\nYou must not:\n\n1. overtake. Wait instead.\n2. park\n\n## Tools\n- a torch"
    )
    assert [(s.lead_in and text[slice(*s.lead_in)], words) for s, words in said(text)] == [
        (None, "Weather"),
        (None, "Roads are slippery."),
        ("In wet weather", "keep back."),
        ("In wet weather", "Brake early"),
        ("if it floods:", "stop"),
        ("In wet weather", "use lights"),
        ("You must not:", "overtake."),
        (None, "Wait instead."),
        ("You must not:", "park"),
        (None, "Tools"),
        (None, "a torch"),
    ]


def test_speech_without_stops_is_cut_before_conditions():
    text = " ".join(["if the car ahead is close and if it rains i brake"] * 30)
    for form in (text, textwrap.fill(text, 80)):
        pieces = sentences(form)
        assert " ".join(pieces) == text
        assert all(len(piece.split()) <= 70 and piece.endswith("i brake") for piece in pieces)


def test_paragraphs_are_turns_where_nobody_is_named():
    assert [s.turn for s, _ in said("One. Two.\nThree.\n\nFour.")] == [0, 0, 0, 1]
    assert parse_transcript(" \n").sentences == ()


PIECES = [
    *("Q: ", "Anna: ", "Interviewer", "<v Ben>", "0:01", "00:01.000 --> 00:02.000", "[laughs]", "WEBVTT", "&amp;"),
    *("\n", "\n\n", "\r\n", " ", "  ", "\t", "* ", "1. ", "# ", "**", "|", ".", "?", ":", "If", "word", "e.g.", "é"),
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join))
def test_spans_are_ordered_and_agree_between_text_and_spoken(text):
    transcript = parse_transcript(text, interviewers=["none"])
    assert transcript.text == text
    assert len(transcript.spoken) == len(text)
    if "&" not in text:
        assert all(kept == original or kept.isspace() for kept, original in zip(transcript.spoken, text, strict=True))
    bounds = [bound for s in transcript.sentences for bound in (s.start, s.end)]
    assert bounds == sorted(bounds)
    assert all(transcript.spoken[s.start : s.end].strip() for s in transcript.sentences)

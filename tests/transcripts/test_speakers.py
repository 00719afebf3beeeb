"""No word of an interviewer or of an unplaced speaker is taken as a participant's. The people are fictional."""

import json

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca.errors import InputError
from nl2ca.transcripts import UnknownInterviewerError, parse_transcript, read_transcripts, summarize

ASKED, EXAMPLE = "How do you drive?", "If the left lane is clear, I overtake."
FIRST, SECOND = "If the car ahead is close, I brake.", "When my exit is coming up, I move right."


def turns(asker, answerer):
    return list(enumerate([(asker, ASKED), (answerer, FIRST), (asker, EXAMPLE), (answerer, SECOND)], 1))


def lines(form, asker="Ana Ruiz", answerer="Ben Cole"):
    return "".join(form.format(n=n, who=who, text=text) for n, (who, text) in turns(asker, answerer))


def answers(*transcripts):
    return [" ".join(t.spoken[s.start : s.end].split()) for t in transcripts for s in t.sentences if not s.interviewer]


def heard(text, *interviewers):
    return answers(parse_transcript(text, interviewers=interviewers))


def asked_about(read, *arguments):
    with pytest.raises(UnknownInterviewerError) as caught:
        read(*arguments)
    return caught.value.speakers


@pytest.fixture
def read(tmp_path):
    def read(files, *interviewers):
        for name, content in files.items():
            (tmp_path / name).write_text(content, "utf-8")
        return read_transcripts([tmp_path], interviewers)

    return read


FORMS = [
    "@{who}: {text}\n\n",
    "*{who}:\t{text}\n",
    "[{who}] {text}\n\n",
    "<{who}> {text}\n",
    "({who}) {text}\n",
    "{n} {who}: {text}\n",
    "{n}\t{who}\t{text}\n",
    "{n}. {who}: {text}\n",
    "00:00:0{n} {who}\n{text}\n",
    "{who}\n00:00:0{n}\n{text}\n",
    "{who} (00:0{n})\n{text}\n\n",
    "{who}\n{text}\n\n",
    "**{who}**\n\n{text}\n\n",
    "{who} - {text}\n",
    "{n}\n00:00:0{n},000 --> 00:00:0{n},900\n[{who}] {text}\n\n",
]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_label(form):
    assert heard(lines(form, "Interviewer", "P1")) == [FIRST, SECOND]
    assert asked_about(heard, lines(form)) == ("Ana Ruiz", "Ben Cole")
    assert heard(lines(form), "Ana") == [FIRST, SECOND]


def test_line_numbers_are_not_spoken():
    text = "7 Interviewer: How do you drive?\n8 Participant: If the gap is under\n9 20 m, I brake.\n"
    assert heard(text) == ["If the gap is under 20 m, I brake."]
    assert heard("1 means stop\n2 means go") == ["1 means stop", "2 means go"]


NUMBERED = {
    "a.txt": lines("{who}: {text}\n", 0, 1),
    "a.csv": "speaker,text\n" + lines('{who},"{text}"\n', 0, 1),
    "b.csv": "line,voice,words\n" + lines('{n},{who},"{text}"\n', 0, 1),
    "b.txt": "Timespan\tContent\tSpeaker\n" + lines("0:0{n}\t{text}\t{who}\n", 0, 1),
    "a.json": json.dumps({"segments": [{"speaker": who, "text": text} for _, (who, text) in turns(0, 1)]}),
    "b.json": json.dumps({"text": "all", "utterances": [{"speaker": w, "text": t} for _, (w, t) in turns(0, 1)]}),
    "c.json": json.dumps({"results": {"utterances": [{"speaker": w, "transcript": t} for _, (w, t) in turns(0, 1)]}}),
}


@pytest.mark.parametrize("name", NUMBERED)
def test_a_number_is_a_name(read, name):
    assert asked_about(read, {name: NUMBERED[name]}) == ("0", "1")
    assert answers(*read({}, "0")) == [FIRST, SECOND]


@pytest.mark.parametrize(
    "table",
    [
        "participant,role,text\n" + lines('P01,{who},"{text}"\n', "interviewer", "participant"),
        "participant,type,text\n" + lines('P01,{who},"{text}"\n', "Moderator", "driver"),
        "participant,text\n" + lines('{who},"{text}"\n', "Interviewer", "P01"),
        "participant,role,text\n" + lines('{who},"{text}"\n', "R1,researcher", "P01,driver"),
        "participant,speaker,role,text\n" + lines('P01,{who},"{text}"\n', "Ana,interviewer", "Ben,participant"),
        f'participant,question,answer\nP01,{ASKED},"{FIRST}"\nP01,"{EXAMPLE}","{SECOND}"\n',
        f'Interviewer,Participant\n{ASKED},"{FIRST} {SECOND}"\n',
    ],
)
def test_a_table_shows_the_interviewer_in_any_column(read, table):
    assert answers(*(found := read({"P01.csv": table}))) == [FIRST, SECOND]
    assert [transcript.participant or "P01" for transcript in found] == ["P01"]


@pytest.mark.parametrize("header", [True, False])
def test_a_word_table_with_the_speaker_last(tmp_path, header):
    rows = [(str(n), f"0:0{n}.0 - 0:0{n}.5", text, who) for n, (who, text) in turns("Interviewer", "P1")]
    table = (document := docx.Document()).add_table(0, 4)
    for row in [("", "Timespan", "Content", "Speaker")] * header + rows:
        for cell, content in zip(table.add_row().cells, row, strict=True):
            cell.text = content
    document.save(tmp_path / "a.docx")
    assert answers(*read_transcripts([tmp_path / "a.docx"])) == [FIRST, SECOND]


@pytest.mark.parametrize("third", ["JS", "Carol", "Carol King", "Speaker 3"])
@pytest.mark.parametrize("answerer", ["Interviewee", "Ben"])
@pytest.mark.parametrize("times", [1, 2])
def test_a_third_speaker_is_asked_about(third, answerer, times):
    text = f"Interviewer 1: {ASKED}\n" + f"{answerer}: {FIRST}\n{third}: {EXAMPLE}\n" * times + f"{answerer}: {SECOND}"
    assert third in asked_about(heard, text)
    assert heard(text, third) == [FIRST] * times + [SECOND]
    assert any(EXAMPLE in sentence for sentence in heard(text, "none"))


def test_a_group_needs_no_second_answer_unless_someone_in_it_asks():
    text = lines("{who}: {text}\n") + f"Cy Dunn: {FIRST}\nCy Dunn: {SECOND}\n"
    assert heard(text, "Ana") == [FIRST, SECOND] * 2
    assert asked_about(heard, text + "Cy Dunn: And at night?", "Ana") == ("Ben Cole", "Cy Dunn")


CUE = "00:00:0{n}.000 --> 00:00:0{n}.900\n"
UNPLACED = {
    "a.txt": lines("{who}  0:0{n}\n{text}\n\n") + f"Unknown Speaker  0:09\n{EXAMPLE}\n",
    "b.txt": f"As the instructions put it: {EXAMPLE}\n\n" + lines("{who}: {text}\n"),
    "a.vtt": "WEBVTT\n\n" + lines(f"{CUE}{{who}}: Well.\n\n{CUE}{{who}}: {{text}}\n\n") + CUE.format(n=9) + EXAMPLE,
    "a.json": json.dumps([*({"speaker": w, "text": t} for _, (w, t) in turns("Ana", "Ben")), {"text": EXAMPLE}]),
    "a.csv": "speaker,text\n" + lines('{who},"{text}"\n') + f',"{EXAMPLE}"\n',
}


@pytest.mark.parametrize("name", UNPLACED)
def test_words_that_are_nobodys_give_no_rule(read, name):
    found = read({name: UNPLACED[name]}, "Ana")
    assert [said for said in answers(*found) if said != "Well."] == [FIRST, SECOND]
    assert any(line.startswith("Left out as nobody's") for line in summarize(found))


@pytest.mark.parametrize("form", ["//{}: {}//", "[{}: {}]", "({}: {})"])
def test_an_interjection_belongs_to_who_made_it(form):
    text = (
        f"S00: {ASKED}\nS01: If the car ahead is close, {form.format('S00', 'Mhm.')} I brake. "
        f"{form.format('S00', EXAMPLE)} Not me.\nS00: And then? {form.format('S01', SECOND)} {EXAMPLE}\nS01: Bye."
    )
    assert heard(text, "S00") == [FIRST, "Not me.", SECOND, "Bye."]


DENIED = "So if the car ahead is far away, you brake.", "No, I'd never do that."


@pytest.mark.parametrize(
    "files",
    [
        {"a.srt": "".join(f"{n}\n{CUE.format(n=n)}{text}\n\n" for n, text in enumerate(DENIED))},
        {"a.txt": lines("{text}\n")},
        {"a.txt": lines("Room 4  0:0{n}\n{text}\n\n")},
        {"a.txt": "so what do you do in traffic\nwell i brake if the car ahead is close\n"},
        {"a.csv": "line,text\n" + lines('{n},"{text}"\n')},
        {"a.csv": "participant,text\n" + lines('P1,"{text}"\n')},
    ],
)
def test_a_dialogue_that_shows_no_speakers_is_a_doubt(read, files):
    with pytest.raises(UnknownInterviewerError, match="reads as a dialogue"):
        read(files)
    assert DENIED[0] not in answers(*read({}, "none"))


@pytest.mark.parametrize(
    "text",
    [
        "Should I go left? No, I stay. It is safer, you know? I think so.",
        "What should you do in fog? You should slow down. Never overtake.",
        "You get a coin if you win. Yes, so I kept going.",
    ],
)
def test_a_monologue_is_no_doubt(text):
    assert " ".join(heard(text)) == text


def test_voices_are_numbered_afresh_in_each_recording(read):
    form = "Speaker {who}: {text}\n"
    with pytest.raises(UnknownInterviewerError, match=r"b.txt=Speaker 2"):
        read({"a.txt": lines(form, 1, 2), "b.txt": lines(form, 2, 1)}, "Speaker 1")
    assert answers(*read({}, "Speaker 1", "b.txt=Speaker 2")) == [FIRST, SECOND] * 2
    assert asked_about(read, {}, "a=none") == ("Speaker 2", "Speaker 1")
    with pytest.raises(InputError, match="no file or participant is called 'c'"):
        read({}, "c=none")


def test_one_recording_in_several_formats_counts_once(read):
    said = [f"{FIRST} {SECOND} That was trip {n}." for n in range(4)]
    files = {
        "P1.txt": "\n".join([ASKED, *said]).replace("trip 3", "drip 3"),
        "P1.transcript.vtt": f"WEBVTT\n\n{CUE.format(n=1)}<v Q>{ASKED}\n\n{CUE.format(n=2)}<v A>{' '.join(said)}\n",
        "P1.md": SECOND,
        "P2.md": SECOND,
    }
    found = read(files)
    assert list(summarize(found)) == [
        "Files: P1.md, P1.transcript.vtt, P2.md",
        "Participants: P1, P1.transcript, P2",
        "Speakers whose words may give rules: A",
        "Interviewers: Q",
        "Left out as the same recording: P1.txt",
    ]


@given(st.sampled_from(FORMS), st.lists(st.sampled_from(["Interviewer", "P1", "P2"]), max_size=6))
def test_in_any_order_of_turns_the_interviewer_is_never_quoted(form, later):
    order = ["Interviewer", "P1", *later]
    said = [f"{EXAMPLE} {ASKED}" if who == "Interviewer" else FIRST for who in order]
    text = "".join(form.format(n=n, who=who, text=said[n - 1]) for n, who in enumerate(order, 1))
    assert heard(text) == [sentence for sentence in said if sentence == FIRST]

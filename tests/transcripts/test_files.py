"""Each format, laid out as its program exports it. The people in these texts are fictional."""

import json
import pickle

import docx
import pandas as pd
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from pypdf import PdfWriter

from nl2ca.errors import InputError
from nl2ca.transcripts import UnknownInterviewerError, read_transcripts

QUESTION, FIRST, SECOND = "What do you do?", "If the gap is", "small, I brake."
ANSWER = f"{FIRST} {SECOND}"
TURNS = [("Anna Smith", QUESTION), ("Zoë Li", FIRST), ("Zoë Li", SECOND)]


def script(form, head=""):
    return head + "".join(form.format(n=n, who=who, text=text) for n, (who, text) in enumerate(TURNS, 1))


def said(path, *interviewers):
    return [
        (s.speaker, s.interviewer, " ".join(transcript.spoken[s.start : s.end].split()))
        for transcript in read_transcripts([path], interviewers)
        for s in transcript.sentences
    ]


CUE = "00:00:0{n}.000 --> 00:00:0{n}.900"
EXPORTS = {
    "zoom.vtt": script("{n}\n" + CUE + "\n{who}: {text}\n\n", "WEBVTT\n\n"),
    "zoom captions.txt": script("[{who}] 10:00:0{n}\n{text}\n\n"),
    "teams.vtt": script("9f-3a/{n}-0\n" + CUE + "\n<v {who}>{text}</v>\n\n", "WEBVTT\nKind: captions\n\nNOTE x\n\n"),
    "teams.txt": script("0:0:{n}.0 --> 0:0:{n}.90\n{who}\n{text}\n"),
    "otter.txt": script("{who}  0:0{n}  \n{text}\n\n") + "Transcribed by https://otter.ai\n",
    "otter.srt": script("{n}\n" + CUE.replace(".", ",") + "\n{who}: <i>{text}</i>\n\n"),
    "whisperx.json": json.dumps({"segments": [{"speaker": who, "text": " " + text} for who, text in TURNS]}),
    "turns.csv": script('{who},"{text}"\n', "Speaker,Text\n"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", EXPORTS)
def test_meeting_exports(tmp_path, name, encoding):
    (tmp_path / name).write_text(EXPORTS[name], encoding, newline="\r\n")
    assert said(tmp_path / name, "anna") == [("Anna Smith", True, QUESTION), ("Zoë Li", False, ANSWER)]
    with pytest.raises(UnknownInterviewerError) as caught:
        said(tmp_path / name)
    assert pickle.loads(pickle.dumps(caught.value)).speakers == ("Anna Smith", "Zoë Li")


@pytest.mark.parametrize("form", ["{n}\n" + CUE + "\n{who}: {text}\n\n", "{who}  0:0{n}\n{text}\n\n"])
@pytest.mark.parametrize("guest", ["zoe@example.org", "14155550123", "Zoë Li [Lab 2]", "Maria de la Cruz Lopez Garcia"])
def test_a_name_in_a_meeting_may_be_any_text(tmp_path, form, guest):
    (tmp_path / "a.txt").write_text(script(form).replace("Zoë Li", guest).replace("Smith", "S | Lab") * 2, "utf-8")
    assert said(tmp_path / "a.txt", "Anna") == [("Anna S | Lab", True, QUESTION), (guest, False, ANSWER)] * 2


WHISPER = {
    "w.txt": f"{FIRST}\n{SECOND}\n",
    "console.txt": f"[00:00.000 --> 00:01.000]  {FIRST}\n[00:01.000 --> 00:02.000]  [BLANK_AUDIO] {SECOND}\n",
    "w.vtt": f"WEBVTT\n\n00:00.000 --> 00:01.000\n{FIRST}\n\n00:01.000 --> 00:02.000\n{SECOND}\n",
    "w.tsv": f"start\tend\ttext\n0\t1000\t{FIRST}\n1000\t2000\t{SECOND}\n",
    "w.json": json.dumps({"text": ANSWER, "segments": [{"text": FIRST}, {"text": SECOND}]}),
}


@pytest.mark.parametrize("name", WHISPER)
def test_whisper(tmp_path, name):
    (tmp_path / name).write_text(WHISPER[name])
    assert said(tmp_path / name) == [(None, False, ANSWER)]


def test_word_with_tracked_changes_comments_lists_and_tables(tmp_path):
    document = docx.Document()
    document.add_heading("Rules")
    paragraph = document.add_paragraph("If the gap is ")
    document.add_comment(paragraph.runs, "Is that so?")
    for xml in ("del {}><w:r><w:delText>large</w:delText></w:r></w:del", "ins {}><w:r><w:t>small</w:t></w:r></w:ins"):
        paragraph._p.append(parse_xml(f"<w:{xml}>".format(nsdecls("w"))))
    paragraph.add_run(", I brake.")
    document.add_paragraph("In fog")
    document.add_paragraph("use lights", "List Bullet")
    for row, cells in zip(document.add_table(2, 2).rows, [("Red light", "stop"), ("Ice", "slow down")], strict=True):
        row.cells[0].text, row.cells[1].text = cells
    document.save(tmp_path / "a.docx")
    expected = ["Rules", ANSWER, "use lights", "Red light stop", "Ice slow down"]
    assert [words for *_, words in said(tmp_path / "a.docx")] == expected
    [transcript] = read_transcripts([tmp_path / "a.docx"])
    assert transcript.text[slice(*transcript.sentences[2].lead_in)] == "In fog"


def test_word_with_a_deleted_paragraph_mark_and_a_cell_in_a_form_field(tmp_path):
    document, w = docx.Document(), nsdecls("w")
    document.add_paragraph(f"{FIRST} ")._p.insert(0, parse_xml(f"<w:pPr {w}><w:rPr><w:del/></w:rPr></w:pPr>"))
    document.add_paragraph(SECOND)
    cell = "<w:tc><w:p><w:r><w:t>I never rush.</w:t></w:r></w:p></w:tc>"
    document.add_table(1, 1).rows[0]._tr.append(parse_xml(f"<w:sdt {w}><w:sdtContent>{cell}</w:sdtContent></w:sdt>"))
    document.save(tmp_path / "a.docx")
    assert [words for *_, words in said(tmp_path / "a.docx")] == [ANSWER, "I never rush."]


@pytest.mark.parametrize("as_table", [False, True])
def test_word_dialogue_from_teams_or_in_a_table(tmp_path, as_table):
    document = docx.Document()
    for who, text in [TURNS[0], ("Zoë Li", ANSWER)]:
        if as_table:
            for cell, content in zip(document.add_table(1, 3).rows[0].cells, ("00:00:03", who, text), strict=True):
                cell.text = content
        else:
            document.add_paragraph(f"\n{who}   0:03\n{text}")
    document.save(tmp_path / "a.docx")
    assert said(tmp_path / "a.docx", "Anna Smith") == [("Anna Smith", True, QUESTION), ("Zoë Li", False, ANSWER)]


def write_pdf(path, *pages):
    with PdfPages(path) as pdf:
        for lines in pages:
            figure = Figure()
            for at, line in enumerate(lines):
                figure.text(0.1, 0.9 - at / 20, line)
            pdf.savefig(figure)


def test_a_pdf_sentence_runs_across_pages(tmp_path):
    first, second = [f"Interviewer: {QUESTION}", f"Ben: {FIRST}"], ["small, I decel-", "erate."]
    write_pdf(tmp_path / "a.pdf", ["Study 7", *first, "Page 1"], ["Study 7", *second, "Page 2"])
    assert said(tmp_path / "a.pdf") == [
        ("Interviewer", True, QUESTION),
        ("Ben", False, f"{FIRST} small, I decelerate."),
    ]
    write_pdf(tmp_path / "scan.pdf", [])
    with pytest.raises(InputError, match="OCR"):
        said(tmp_path / "scan.pdf")


@pytest.mark.parametrize("header", [("participant", "text"), ("ID", "Response"), ("code", "How did you decide?")])
@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_a_row_for_each_participant(tmp_path, name, header):
    frame = pd.DataFrame(
        [("007", f"{ANSWER}\n\nThat is all."), ("NA", ""), ("P3", "I just guess, really.")], None, header
    )
    (frame.to_csv if name == "r.csv" else frame.to_excel)(tmp_path / name, index=False)
    found = read_transcripts([tmp_path / name])
    assert [(t.participant, len(t.sentences)) for t in found] == [("007", 2), ("NA", 0), ("P3", 1)]
    assert found[0].text == frame.iloc[0, 1]


def test_half_an_emoji_is_not_kept(tmp_path):
    (tmp_path / "w.json").write_text(json.dumps({"text": "I stop \ud83d."}))
    assert said(tmp_path / "w.json") == [(None, False, "I stop ?.")]


def test_a_folder_gives_each_readable_file_once(tmp_path):
    for name in ("p2.md", "p1.TXT", "~$p1.docx", ".hidden.txt", "p1.wav"):
        (tmp_path / name).write_text(f"Anna: {QUESTION}\nBen: {ANSWER}" if name == "p2.md" else ANSWER)
    assert [t.participant for t in read_transcripts([tmp_path, tmp_path / "p2.md"], ["Anna"])] == ["p1", "p2"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b" \n", "is empty"),
        ("a.vtt", b"WEBVTT\n\n", "is empty"),
        ("a.csv", b"id,text\n", "is empty"),
        ("a.csv", b"id,age\n1,20\n", "name the column"),
        ("a.txt", b"a\0b\0", "not text"),
        ("a.docx", b"PK\x03\x04", "not a readable Word file"),
        ("a.pdf", b"%PDF-1.4 half", "not a readable PDF"),
        ("a.json", b'{"a": 1}', "expected a Whisper transcript"),
        ("a.doc", b"x", "save it as"),
        ("a.txt", None, "No such file"),
    ],
)
def test_unreadable_files_give_one_message(tmp_path, name, content, message):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_transcripts([tmp_path / name])


def test_a_pdf_is_read_unless_it_needs_a_password_to_open(tmp_path):
    write_pdf(tmp_path / "a.pdf", [ANSWER])
    for name, password in (("owned.pdf", ""), ("locked.pdf", "secret")):
        writer = PdfWriter(clone_from=tmp_path / "a.pdf")
        writer.encrypt(password, "owner", algorithm="AES-256")
        writer.write(tmp_path / name)
    assert said(tmp_path / "owned.pdf") == [(None, False, ANSWER)]
    with pytest.raises(InputError, match="needs a password"):
        said(tmp_path / "locked.pdf")


@pytest.mark.parametrize(("name", "encoding"), [("Łukasz", "cp1250"), ("Иван", "cp1251"), ("Søren", "cp1252")])
def test_a_name_in_a_windows_code_page(tmp_path, name, encoding):
    (tmp_path / "a.txt").write_text(f"Q: {QUESTION}\n{name}: {ANSWER}", encoding)
    assert said(tmp_path / "a.txt")[1] == (name, False, ANSWER)

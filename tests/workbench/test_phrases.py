import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import nl2ca
from nl2ca.agent.evidence import Statement
from nl2ca.cli import app
from nl2ca.language.extraction.extractor import Reading
from nl2ca.language.taught import with_taught_phrases
from nl2ca.pipeline import EXAMPLE

DOMAIN = nl2ca.load_domain(EXAMPLE / "domain.yaml")
TALK = """\
Interviewer: When do you brake?
Ana: If the genie is awake, I brake. If my exit is coming up, I move to the right lane.
Interviewer: And else?
Ana: Whenever the genie is awake I stay in my lane. If the gap is less than two car lengths, I brake.
"""
BRAKE = "if brake_lights == true then longitudinal == brake"


def readings(agent):
    return [(said.text, said.reading) for said in agent.documents[0].statements if said.rules]


def given_to_reader(text, phrases):
    """What the reader gets, and the quotations that come back from one that makes a statement of each sentence."""
    got = []

    def read(transcript):
        got.append(transcript.spoken)
        spans = [(each.start, each.end) for each in transcript.sentences]
        return [Reading(Statement(text=transcript.text[a:b], start=a, end=b)) for a, b in spans]

    readings = with_taught_phrases(read, DOMAIN.but(phrases=phrases))(text)
    return got[0], [reading.statement for reading in readings]


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("Under two car lengths, I brake.", "Under 9 m, I brake."),
        ("I leave a car-length.", "I leave 4.5 m."),
        ("I leave half a car length.", "I leave 2.25 m."),
        ("I leave some car lengths.", "I leave some car lengths."),
        ("If I’m TAILGATING I stop.", "If the distance to the car ahead is close I stop."),
        ("If the genie woke I stop.", "If the car ahead is braking I stop."),
        ("A scar lengthens.", "A scar lengthens."),
    ],
)
def test_the_reader_is_given_the_domains_words(said, read):
    assert (
        given_to_reader(said, {"car length": "4.5 m", "I'm tailgating": "gap == close", "genie woke": "brake_lights"})[
            0
        ]
        == read
    )


@given(st.lists(st.lists(st.sampled_from(["Genie", "big genie", "go", "3 hops"]), min_size=1), min_size=1))
def test_quotations_are_the_speakers_own(sentences):
    text = " ".join(" ".join(words).capitalize() + "." for words in sentences)
    _, statements = given_to_reader(text, {"genie": "brake_lights", "big genie": "speed", "hop": "2 m"})
    assert [(s.start, s.end) for s in statements] == [(s.start, s.end) for s in nl2ca.parse_transcript(text).sentences]
    assert all(text[s.start : s.end] == s.text for s in statements)


def test_a_taught_phrase_takes_effect_survives_a_rebuild_and_can_be_forgotten(tmp_path, visit):
    (talk := tmp_path / "Ana.txt").write_text(TALK)
    first = nl2ca.build([talk], EXAMPLE / "domain.yaml", out=(folder := tmp_path / "agent"))
    assert [len(group.wordings) for group in nl2ca.unknown_phrases(folder) if "genie" in group.wordings[0]] == [1]
    client = visit(folder)
    assert "the genie is awake" in client.get("/phrases").text
    shown = client.post("/phrases", data={"phrase": "the genie is awake", "meaning": "brake_lights"}).json["html"]
    assert "2 readings changed" in shown
    result = CliRunner().invoke(app, ["teach", str(folder), "car length", "4.5 m"])
    assert "+ if gap < 9 then longitudinal == brake" in result.stdout
    taught = nl2ca.load_agent(folder)
    assert {str(rule): rule.sources[0].text for rule in taught.rules}[BRAKE] == "If the genie is awake, I brake."
    assert taught.domain_text.startswith("# A domain file")
    assert nl2ca.build([talk], EXAMPLE / "domain.yaml", out=folder).documents == taught.documents
    for phrase in ("The genie is awake", "car length"):
        forgotten = nl2ca.teach(folder, phrase, None).agent
    assert forgotten.domain == first.domain and readings(forgotten) == readings(first)
    assert forgotten.rules == first.rules


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"phrase": "genie", "meaning": "brake_light"}, "did you mean 'brake_lights'"),
        ({"phrase": " ?", "meaning": "gap"}, "give the words"),
        ({"phrase": "genie", "forget": ""}, "has not been taught"),
        ({"phrase": "genie", "meaning": "gap", "new": ""}, "already"),
    ],
)
def test_a_bad_lesson_is_named_and_changes_nothing(client, folder, form, cause):
    before = nl2ca.load_agent(folder)
    assert cause in client.post("/phrases", data=form).json["error"]
    assert nl2ca.load_agent(folder) == before

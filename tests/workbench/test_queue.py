"""The order of review, and the terminal's way into it."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import nl2ca
from nl2ca.agent.evidence import Document, Statement
from nl2ca.agent.store.review import Judgement, ReviewWriter, add_to_review, read_review
from nl2ca.cli import app
from nl2ca.pipeline import EXAMPLE

BRAKE = "if gap == close then longitudinal == brake"


def test_a_likely_change_comes_before_nonsense_and_small_talk_is_left_out():
    withheld = {"outcome": "inference error", "withheld": True, "reading": [BRAKE]}
    said = {
        "Nice weather.": {},
        "Sure rule.": {"outcome": "viable", "confidence": 0.99, "rules": ["r1"], "reading": [BRAKE]},
        "Nonsense.": withheld | {"confidence": 0.05},
        "I always brake early with a close car ahead.": {},
        "Nearly sure.": withheld | {"confidence": 0.65},
    }
    statements = [Statement(text=text, start=at, end=at + 1, **said[text]) for at, text in enumerate(said)]
    documents = [Document(file="a", text="", statements=statements)]
    agent = nl2ca.Agent(domain=nl2ca.load_domain(EXAMPLE / "domain.yaml"), documents=documents)
    assert [each.text for _, each in nl2ca.review_queue(agent)] == list(said)[:0:-1]


def test_the_command_selects_a_rule_a_person_or_a_word(folder):
    def shown(*options):
        return json.loads(CliRunner().invoke(app, ["review", str(folder), "--json", *options]).stdout)["statements"]

    assert shown("--person", "p01") == shown() != shown("--person", "P99") == []
    assert (found := shown("--word", "lane")) and all(
        "lane" in each["text"] + each.get("question", "") for each in found
    )
    assert (found := shown("--rule", "gap == close")) and all("gap == close" in str(each["reading"]) for each in found)
    assert "P01" in CliRunner().invoke(app, ["review", str(folder), "--list"]).stdout


@settings(max_examples=25)
@given(
    st.sampled_from(
        ["", "{statements: []}", "statements: []\n# mine", "statements:\n- {text: a, verdict: accept}\n...\n"]
    ),
    st.lists(st.tuples(st.text("a:#'\n é-", max_size=4), st.sampled_from(["accept", "reject"])), max_size=5),
)
def test_a_run_of_verdicts_is_written_as_each_alone_would_be(text, verdicts):
    writer, quick = ReviewWriter(), text
    for words, verdict in verdicts:
        judgement = Judgement(text=words, verdict=verdict)
        text, quick = add_to_review(text, [judgement]), writer.with_verdict(quick, judgement)
    assert read_review(quick) == read_review(text) and ("# mine" in quick) == ("# mine" in text)

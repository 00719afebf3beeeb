import json
import os
import shutil
import subprocess
from pathlib import Path

import matplotlib
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

import nl2ca
from nl2ca import Action, Agent, Condition, Rule, Source
from nl2ca.agent.evidence import Document, Phrase, Statement
from nl2ca.domain import parse_domain
from nl2ca.example.simulate import simulate
from nl2ca.pipeline import EXAMPLE
from nl2ca.report import render_report

DOMAIN = nl2ca.load_domain(EXAMPLE / "domain.yaml")
BEHAVIOR = EXAMPLE / "simulated_behavior.csv"

CLOSE, BUSY = Condition("gap", "==", "close"), Condition("left_lane", "==", "busy")
EXIT, SLOW = Condition("exit_near", "==", True), Condition("speed", "==", "slow")
BRAKE = Rule(when=(CLOSE,), action=Action("longitudinal", "brake"))
NEVER_LEFT = Rule(when=(BUSY,), action=Action("lateral", "left"), forbids=True, utility=10)
RIGHT = Rule(when=(EXIT,), action=Action("lateral", "right"))
UNTIL = Rule(when=(SLOW,), action=Action("longitudinal", "accelerate"), until=(Condition("speed", ">=", 110.0),))

TEXT = """Interviewer: And when your exit is near?
P01: I move right. Nice weather today.
If it is close I brake, and if the left is busy I never go left.
When it's raining I slow down. In heavy rain I stay put. When I'm slow I speed up until 110."""


def statement(text, words, phrases=None, rules=(), **fields):
    """`phrases` maps words to their proposition, or to None for an unknown condition."""
    marks = [
        Phrase(
            start=text.index(said),
            end=text.index(said) + len(said),
            role="action" if isinstance(meaning, Action) else "condition",
            meaning=meaning and str(meaning),
        )
        for said, meaning in (phrases or {}).items()
    ]
    start, fields = text.index(words), {"outcome": "viable" if rules else "pass", **fields}
    return Statement(
        text=words, start=start, end=start + len(words), phrases=marks, rules=[rule.id for rule in rules], **fields
    )


def interviewed(transcripts=1):
    unknown = {"outcome": "inference error", "reason": "the domain has no name for it"}
    both = {"it is close": CLOSE, "I brake": BRAKE.action, "the left is busy": BUSY, "go left": NEVER_LEFT.action}
    statements = (
        statement(
            TEXT,
            "I move right.",
            {"your exit is near": EXIT, "move right": RIGHT.action},
            [RIGHT],
            question="And when your exit is near?",
        ),
        statement(TEXT, "Nice weather today.", reason="it is small talk"),
        statement(TEXT, TEXT.splitlines()[2], both, [BRAKE, NEVER_LEFT]),
        statement(TEXT, "When it's raining I slow down.", {"it's raining": None}, **unknown),
        statement(TEXT, "In heavy rain I stay put.", {"heavy rain": None}, **unknown),
        statement(TEXT, "When I'm slow I speed up until 110.", {"I'm slow": SLOW}, [UNTIL]),
    )
    documents = [
        Document(file=f"/home/someone/study/P{n:02}.txt", participant=f"P{n:02}", text=TEXT, statements=statements)
        for n in range(1, transcripts + 1)
    ]

    def sources(rule):
        return tuple(
            Source(file=d.file, participant=d.participant, text=s.text, start=s.start, end=s.end)
            for d in documents
            for s in statements
            if rule.id in s.rules
        )

    rules = [rule.but(sources=sources(rule)) for rule in (BRAKE, NEVER_LEFT, RIGHT, UNTIL)]
    return Agent(domain=DOMAIN, rules=rules, documents=documents)


@pytest.fixture(scope="module")
def fitted():
    return nl2ca.fit(interviewed(2), BEHAVIOR)


def page_of(agent):
    """The parsed report, once its links are known to lead somewhere."""
    page = html.fromstring(render_report(agent))
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert set(page.xpath("//@href")) <= {f"#{name}" for name in ids}
    return page


def words(page, name):
    return " ".join(page.get_element_by_id(name).text_content().split())


def transcript_text(page):
    for chip in page.find_class("chip"):
        chip.drop_tree()
    return page.find_class("text")[0].text_content()


def test_each_phrase_links_to_its_own_rule_and_each_rule_back(fitted):
    page = page_of(fitted)
    links = {a.text_content(): (a[0].get("class"), a.get("href")[1:]) for a in page.xpath("//*[@id='t1']//a[mark]")}
    assert links == {
        "your exit is near": ("condition", RIGHT.id),
        "move right": ("action", RIGHT.id),
        "it is close": ("condition", BRAKE.id),
        "I brake": ("action", BRAKE.id),
        "the left is busy": ("condition", NEVER_LEFT.id),
        "go left": ("action", NEVER_LEFT.id),
        "I'm slow": ("condition", UNTIL.id),
    }
    back = page.get_element_by_id(RIGHT.id).xpath(".//@href")
    assert [words(page, link[1:]) for link in back] == ["I move right."] * 2
    assert page.get_element_by_id(RIGHT.id).xpath("(.//blockquote)[1]//mark/text()") == [
        "your exit is near",
        "move right",
    ]
    assert transcript_text(page) == TEXT


def test_coverage_and_agreement_are_those_of_the_table(fitted):
    page, table = page_of(fitted), pd.read_csv(BEHAVIOR)
    close = table.gap < fitted.fitted_domain.variables["gap"].words["close"].bounds[0][1]
    for rule, matches, follows in [
        (BRAKE, close, table.longitudinal == "brake"),
        (NEVER_LEFT, table.left_lane == "busy", table.lateral != "left"),
    ]:
        card = words(page, rule.id)
        assert f"Coverage{matches.mean():.0%} {matches.sum():,} rows" in card
        assert f"{follows.mean():.0%} overall" in card
    assert f"Agreement {(table.longitudinal[close] == 'brake').mean():.0%}" in words(page, BRAKE.id)
    assert "odds ×" in words(page, NEVER_LEFT.id)
    assert UNTIL.english(fitted.fitted_domain) in words(page, UNTIL.id)
    assert str(UNTIL.formula()) in words(page, UNTIL.id)


def test_held_out_scores_stand_beside_the_baseline(fitted):
    page = page_of(fitted)
    for fit in fitted.fit.decisions.values():
        best = min(fit.held_out.baselines[name].nll for name in fit.held_out.baselines if "agent" not in name)
        assert best < fit.held_out.class_shares.nll
        assert f"{fit.held_out.model.nll:.3f} baseline {best:.3f}" in words(page, "summary")
        assert fit.held_out.situations[0].description in words(page, "fit")
    assert len(page.xpath("//*[@id='fit']//svg")) == 8
    assert "the best baseline" in words(page, "summary")
    assert "out of date" not in page.text_content()


def test_an_agent_that_loses_to_the_baseline_says_so():
    wrong = Rule(when=(CLOSE,), action=Action("longitudinal", "accelerate"))
    page = page_of(nl2ca.fit(Agent(domain=DOMAIN, rules=[wrong]), BEHAVIOR, method="crl", passes=1))
    assert words(page, "summary").count("worse than") == 2
    assert "Passes over the rows" in words(page, "fit")


def test_statements_without_a_rule_have_their_reason_and_recurring_unknowns_are_listed():
    page = page_of(interviewed())
    assert "stay put.” P01 the domain has no name for it" in words(page, "outcomes")
    assert "today.” P01 it is small talk" in words(page, "outcomes")
    (row,) = page.xpath("//table[@class='unknowns']/tbody/tr")
    assert [cell.text_content() for cell in row] == ["rain", "2", "1", "“it's raining”, “heavy rain”"]
    assert "not fitted" in words(page, "summary")
    assert "Coverage" not in words(page, "rules")


def test_a_withheld_statement_is_no_error_and_the_summary_gives_the_next_step():
    doubt = {"outcome": "inference error", "withheld": True, "reading": [str(BRAKE)], "confidence": 0.5}
    document = Document(file="a", text=TEXT, statements=[statement(TEXT, "I move right.", **doubt)])
    page = page_of(Agent(domain=DOMAIN, documents=[document]))
    assert "1 is withheld" in words(page, "summary") and "Review the 1 withheld statement" in words(page, "summary")
    assert page.xpath("//*[@id='outcomes']//h4/text()") == ["Withheld "]
    assert f"{BRAKE.english(DOMAIN)} Accept this reading" in words(page, "outcomes")
    assert "teach the phrase" in words(page_of(interviewed()), "outcomes")


def test_everyone_is_in_the_table_of_words_and_deeds_with_links_both_ways(fitted):
    stranger = Document(file="X.txt", participant="X", text="Hello.")
    page = page_of(fitted.but(documents=(*fitted.documents, stranger)))
    rows = {body.findtext(".//th").strip(): body for body in page.find_class("deeds")[0].iter("tbody")}
    assert set(rows) == {*pd.read_csv(BEHAVIOR).participant, "X"}
    assert "no rows of theirs" in rows["X"].text_content() and "no transcript" in rows["P12"].text_content()
    assert "#t2" in rows["P02"].xpath(".//@href")
    assert f"#{rows['P02'].get('id')}" in page.get_element_by_id("t2").xpath(".//@href")


@pytest.mark.parametrize(
    ("means", "english"),
    [
        ("the light is on", "When the light is not on, go."),
        ("a child is crossing", "When no child is crossing, go."),
        ("there is a queue", "When there is no queue, go."),
        ("the card has a stripe", "When the card has no stripe, go."),
        ("my last try gave a prize (a coin or a gem)", "When my last try did not give a prize (a coin or a gem), go."),
        ("I won last time", "When I did not win last time, go."),
        ("it rains", "Unless it rains, go."),
        ("some doors are open", "Unless some doors are open, go."),
        ("the door that is red sticks", "Unless the door that is red sticks, go."),
    ],
)
def test_a_denied_condition_reads_as_english(means, english):
    variables = {"x": {"means": means, "values": [True, False]}}
    domain = parse_domain(json.dumps({"name": "n", "variables": variables, "decisions": {"do": {"go": "", "no": ""}}}))
    assert Rule(when=(Condition("x", "==", False),), action=Action("do", "go")).english(domain) == english


def test_a_question_about_an_uncovered_situation_is_a_sentence(fitted):
    question = next(found.question for found in fitted.fit.findings if found.kind == "uncovered")
    assert question.startswith("Suppose that the distance to the car ahead is ") and "_" not in question


def test_edited_and_deleted_rules(fitted, tmp_path):
    nl2ca.save_agent(fitted, tmp_path)
    file = tmp_path / "rules.yaml"
    file.write_text(file.read_text("utf-8").replace("gap == close", "gap < 15"), "utf-8")
    agent = nl2ca.load_agent(tmp_path)
    page = page_of(agent.but(rules=tuple(rule for rule in agent.rules if rule.id != RIGHT.id)))
    (edited,) = (rule for rule in agent.rules if rule.origin == "manual")
    assert "out of date" in words(page, "summary")
    assert "not fitted" in words(page, edited.id)
    assert page.xpath("//*[@id='t1']//a[mark='I brake']/@href") == [f"#{edited.id}"]
    assert words(page, "t1").count("rule deleted") == 1
    assert "I move right.rule deleted" in words(page, "t1")


def test_agents_with_little_in_them():
    assert "no rules" in words(page_of(Agent(domain=DOMAIN)), "summary")
    assert "worse than" in words(page_of(nl2ca.fit(Agent(domain=DOMAIN), BEHAVIOR)), "summary")
    page = page_of(interviewed().but(documents=()))
    assert "no transcripts" in words(page, "summary")
    assert "I move right." in words(page, RIGHT.id)
    page = page_of(nl2ca.fit(interviewed(), pd.read_csv(BEHAVIOR).head(1).assign(lateral=None)))
    assert "No rows were left out" in words(page, "summary")
    assert "no row with this decision" in words(page, "fit")
    assert "never applied" in words(page, BRAKE.id)


def test_users_text_stays_text_and_the_page_loads_nothing():
    odd = r"<img src=x onerror=alert(1)> $\nope$ {{ 7*7 }} & '"
    fields = {"name": odd, "variables": {odd: {"means": odd, "values": [odd, "b"]}}}
    domain = parse_domain(json.dumps({**fields, "decisions": {f"d{odd}": {odd: odd, "_b": ""}}}))
    rule = Rule(when=(Condition(odd, "==", odd),), action=Action(f"d{odd}", odd))
    text = f'"><script>{odd}</script>'
    said = statement(text, text, {odd: rule.when[0]}, [rule], speaker=odd, question=odd)
    agent = Agent(domain=domain, rules=[rule], documents=[Document(file=odd, text=text, statements=[said])])
    page = page_of(nl2ca.fit(agent, pd.DataFrame({odd: [odd, "b"] * 20, f"d{odd}": [odd, "_b"] * 20})))
    (script,) = page.xpath("//script")
    assert "alert" not in script.text
    assert not page.xpath("//img | //link | //@src | //@onerror")
    assert page.findtext(".//h1") == odd
    assert transcript_text(page) == text
    assert page.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")[0].startswith("default-src 'none'")


def test_the_same_agent_gives_the_same_text_and_no_folder_names(fitted):
    first = render_report(fitted)
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30}):
        assert render_report(fitted) == first
        assert matplotlib.rcParams["font.size"] == 30
    assert "someone" not in first
    assert str(EXAMPLE) not in first


def test_files_with_the_same_name_are_told_apart():
    documents = [Document(file=rf"C:\Users\someone\{day}\notes.txt", text="Hello.") for day in ("monday", "friday")]
    page = page_of(Agent(domain=DOMAIN, documents=documents))
    assert [words(page, name).split()[0] for name in ("t1", "t2")] == ["monday/notes.txt", "friday/notes.txt"]


def test_subtitles_are_shown_without_cue_times():
    text = "WEBVTT\n\n00:01.000 --> 00:02.000\n<v P01>When close,\n\n00:02.000 --> 00:03.000\n<v P01>I brake.\n"
    said = statement(text, text[text.index("When") : -1], {"I brake": BRAKE.action}, [BRAKE])
    agent = Agent(domain=DOMAIN, rules=[BRAKE], documents=[Document(file="a.vtt", text=text, statements=[said])])
    page = page_of(agent)
    assert transcript_text(page).strip() == "P01: When close, I brake."
    assert "“When close, I brake.”" in words(page, BRAKE.id)


@settings(max_examples=25)
@given(st.text("ab <>&'\"\né😀", min_size=1), st.lists(st.tuples(*[st.integers(0, 30)] * 4), max_size=5))
def test_overlapping_phrases_never_lose_or_repeat_a_character(text, spans):
    statements = [
        Statement(text="", start=a, end=a + b, phrases=[Phrase(start=c, end=c + d, role="action")], rules=[BRAKE.id])
        for a, b, c, d in spans
    ]
    documents = [Document(file="a", text=text, statements=statements)]
    assert transcript_text(page_of(Agent(domain=DOMAIN, rules=[BRAKE], documents=documents))) == text


# The report allows no other script than its own, so a page around it does the clicking.
CLICKER = """<iframe src="report.html" width="%d" height="700"></iframe><pre></pre><script>
onload = async () => {
  const page = frames[0].document, seen = [];
  for (const link of ["#t60-s3 a", ":target a[href='#t60-s3']"]) {
    page.querySelector(link).click();
    await new Promise(done => setTimeout(done, 500));
    const target = page.querySelector(":target"), top = target.getBoundingClientRect().top;
    seen.push([target.id, top >= page.querySelector("nav").offsetHeight && top < 700]);
  }
  const root = page.documentElement;
  document.querySelector("pre").textContent = JSON.stringify([seen, root.scrollWidth <= root.clientWidth]);
};
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH")
@pytest.mark.parametrize("width", [1200, 375])
def test_links_work_both_ways_in_a_browser(fitted, tmp_path, width):
    nl2ca.save_agent(interviewed(70).but(fit=fitted.fit), tmp_path)
    (tmp_path / "clicker.html").write_text(CLICKER % width)
    flags = [
        *"--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking".split(),
        *"--disable-component-update --disable-sync --allow-file-access-from-files".split(),
        *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        f"--user-data-dir={tmp_path / 'profile'}",
    ]
    command = ["chromium", *flags, "--virtual-time-budget=5000", "--dump-dom", (tmp_path / "clicker.html").as_uri()]
    shown = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout
    seen, fits_the_width = json.loads(html.fromstring(shown).findtext(".//pre"))
    assert seen == [[BRAKE.id, True], ["t60-s3", True]]
    assert fits_the_width


def test_the_example_is_labelled_and_its_table_comes_from_its_generator():
    assert "(simulated)" in DOMAIN.name
    table = pd.read_csv(BEHAVIOR, dtype={"brake_lights": str, "exit_near": str})
    pd.testing.assert_frame_equal(simulate(), table)
    transcripts = nl2ca.read_transcripts([EXAMPLE / "interviews"])
    assert {transcript.participant for transcript in transcripts} < set(table.participant)
    for transcript in transcripts:
        assert {s.speaker for s in transcript.sentences if not s.interviewer} == {Path(transcript.file).stem}

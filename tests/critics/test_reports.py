"""Reading whole reports with the real embedded model, and the logic between its phrases and its rules."""

import json
import re
from itertools import combinations, product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nl2ca
from nl2ca.agent.evidence import Statement
from nl2ca.agent.propositions import Condition
from nl2ca.agent.store.review import parse_rule
from nl2ca.domain import parse_domain
from nl2ca.language.embedded.encoder import SHIPPED
from nl2ca.language.embedded.notation import Span
from nl2ca.language.embedded.vocabulary import MAX_TOKENS, Vocabulary
from nl2ca.language.extraction.api import extract_transcripts
from nl2ca.language.extraction.extractor import Reading
from nl2ca.language.reports.cases import listed, without
from nl2ca.language.reports.combining import TOO_UNCERTAIN
from nl2ca.language.reports.linker import _cases
from nl2ca.language.reports.phrases.choices import declared_options
from nl2ca.language.reports.phrases.lexicon import Lexicon
from nl2ca.language.reports.phrases.twins import settled
from nl2ca.language.reports.served import ServedReader
from nl2ca.language.reports.windows import windows
from nl2ca.language.training.reports.calibrating import read_answered
from nl2ca.language.training.reports.templates import Templates
from nl2ca.language.training.reports.written import read_written
from nl2ca.language.translation.settings import CriticSettings
from nl2ca.transcripts import parse_transcript

CORPUS = Path(__file__).parents[2] / "corpus/reports"
SHELLS = parse_domain("""
name: shells
task: People sorted sea shells into basket K or basket M.
variables:
  colour: {means: colour of the shell, values: [pink, grey, brown]}
  ridged: {means: the shell has ridges, values: [true, false]}
  size: {means: size of the shell, values: [big, small]}
decisions:
  basket: {K: it goes in basket K, M: it goes in basket M}
""")
BIKES = parse_domain("""
name: bikes
task: People chose one of two bicycles.
attributes:
  price: {means: what it costs, unit: dollars}
  weight: {means: how heavy it is, unit: kg}
  gears: {means: number of gears}
  comfort: {means: "comfort of the saddle, from 1 (very bad) to 5 (very good)"}
decisions:
  bike: {left: buy the left one, right: buy the right one}
""")
WELLS = parse_domain("""
name: wells
task: People drew from three wells, and each draw won or lost coins.
decisions:
  well: {north: draw from the north well, east: draw from the east well, west: draw from the west well}
outcomes:
  coins: {means: coins that the draw gave, unit: coins}
""")


def rules(text, domain):
    return {str(rule) for rule in nl2ca.extract(text, domain).rules}


def test_a_terse_note_with_all_the_rest():
    assert rules("took a while. pink + ridges = K, rest M", SHELLS) == {
        "if colour == pink and ridged == true then basket == K",
        "if colour != pink then basket == M",
        "if ridged == false then basket == M",
    }


def test_an_exception_and_its_other_side():
    found = nl2ca.extract("grey ones were M unless they were big", SHELLS)
    assert "if colour == grey and size == small then basket == M" in map(str, found.rules)
    assert "if colour == grey and size == big then basket == K" in [r for s in found.statements for r in s.reading]


@pytest.mark.parametrize(
    "text",
    [
        "I looked at the colour and the size and tried to memorize them.",
        "At first I thought the brown ones were K but that was wrong, so I guessed.",
        "The ones that smelled of fish were K",
    ],
)
def test_no_rule_of_the_domain_gives_none(text):
    assert not rules(text, SHELLS)


def test_preferences_have_ranks_and_quotations():
    text = "Price first, then how comfy the seat was. I didnt care about the gears."
    found = nl2ca.extract(text, BIKES)
    assert [(s.reading, s.rank) for s in found.statements if s.rules] == [
        (("prefer bike with less price",), 1),
        (("prefer bike with more comfort",), 2),
    ]
    assert [name for s in found.statements for name in s.ignores] == ["gears"]
    for statement in found.statements:
        assert text[statement.start : statement.end] == statement.text
    assert all(rule == parse_rule(str(rule), BIKES).but(**dict(rule)) and rule.confidence > 0.7 for rule in found.rules)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("I picked the steady one", {"prefer well with less coins_spread"}),
        ("After a loss I switched to another well", {"if last_coins < 0 prefer well with less chosen_last"}),
        (
            "I just went east, north, west over and over",
            {
                "if last_choice == east then well == north",
                "if last_choice == north then well == west",
                "if last_choice == west then well == east",
            },
        ),
    ],
)
def test_habits_use_the_built_in_memory(text, wanted):
    assert rules(text, WELLS) == wanted


def test_a_verdict_on_one_rule_of_a_sentence_leaves_the_others(tmp_path):
    (tmp_path / "said.txt").write_text("cheap, light and comfortable")
    agent = nl2ca.build([tmp_path / "said.txt"], BIKES, out=tmp_path / "agent")
    first, *others = agent.documents[0].statements
    nl2ca.record_verdict(tmp_path / "agent", first, "reject")
    assert others
    assert {rule.id for rule in nl2ca.load_agent(tmp_path / "agent").rules} == {i for s in others for i in s.rules}


CONDITIONS = [Condition(name, "==", value) for name, each in SHELLS.variables.items() for value in each.values]


@given(st.lists(st.lists(st.sampled_from(CONDITIONS), min_size=1, max_size=3).map(tuple), max_size=4))
def test_the_rest_is_exactly_what_the_others_leave(taken):
    def holds(cases, state):
        return any(all((state[c.variable] == c.value) == (c.op == "==") for c in case) for case in cases)

    rest = without([()], taken, SHELLS)
    for values in product(*(each.values for each in SHELLS.variables.values())):
        state = dict(zip(SHELLS.variables, values, strict=True))
        assert holds(rest, state) != holds(taken, state)


@given(st.integers(0, 1000))
def test_cases_are_the_largest_groups_that_hold_together(seed):
    together = np.random.default_rng(seed).random((6, 6)) < 0.75
    together &= together.T
    groups = [g for n in range(1, 7) for g in combinations(range(6), n) if all(together[p] for p in combinations(g, 2))]
    assert set(_cases(range(6), together)) == {g for g in groups if not any(set(g) < set(h) for h in groups)}


@given(st.lists(st.integers(1, 60), min_size=1, max_size=12))
def test_each_sentence_is_new_in_one_window_that_fits(lengths):
    transcript = parse_transcript(" ".join("Word " * n + "end." for n in lengths), interviewers=["none"])
    found = list(windows(transcript, VOCABULARY))
    assert [piece for w in found for piece in w.passage.pieces[w.first_new :]] == [
        (sentence.start, sentence.end) for sentence in transcript.sentences
    ]
    assert all(len(VOCABULARY.encode(w.passage.text).ids) < MAX_TOKENS for w in found)


VOCABULARY = Vocabulary(SHIPPED)


def test_the_training_text_is_well_formed_and_holds_no_calibration_task():
    templates, random = Templates(sorted((CORPUS / "templates").glob("*.txt"))), Random(0)
    assert not any(re.search(r"[{\[@]|\$[A-Za-z]|<\w+>", templates.report(random).text) for _ in range(1000))
    trained = {each.domain.task for folder in ("marked", "phrases") for each in read_written(CORPUS / folder)}
    assert trained.isdisjoint(each.domain.task for each in read_answered(CORPUS / "validation"))


def test_a_nested_list_keeps_its_outer_condition(domain, tmp_path):
    (tmp_path / "list.md").write_text("When the sun is out:\n\n- If the soil is dry:\n  - I water the plants.\n")
    agent = nl2ca.build([tmp_path / "list.md"], domain)
    read = {form: bool(s.rules) for s in agent.documents[0].statements for form in s.reading}
    assert "if soil == dry and sunny == true then care == water" in read
    assert not read.get("if soil == dry then care == water")


def test_a_denied_question_lends_no_condition(domain):
    text = "Interviewer: If the sun is out, I open the vents. Do you?\nParticipant: No. If the soil is dry, I water."
    _, (document,) = extract_transcripts([parse_transcript(text)], domain)
    assert [s.reading for s in document.statements if s.rules] == [("if soil == dry then care == water",)]


SEARCH = parse_domain("""
name: search
task: People saw 12 bids, and took one.
variables:
  bid: {means: the current bid}
  seen: {means: number of the bid}
  mood: {means: "my mood, from 1 to 5"}
decisions:
  choice: {take: accept the bid, wait: wait for the next bid}
""")


@pytest.mark.parametrize(
    ("text", "phrase", "offered", "absent"),
    [
        ("in the last three bids", "in the last three bids", "seen >= 10", "seen >= 3"),
        ("on the third bid", "on the third bid", "seen == 3", "seen >= 10"),
        ("Over 70 I took it, and below that", "below that", "bid < 70", "mood < 70"),
    ],
)
def test_a_number_may_be_implied(text, phrase, offered, absent):
    options = declared_options(text, Span(text.index(phrase), len(text)), SEARCH)
    meanings = {str(option.meanings[0]) for option in options}
    assert offered in meanings and absent not in meanings


@pytest.mark.parametrize(
    ("text", "meant"),
    [("It had a star", ["top", "base"]), ("The top is nothing. On the base, a star", ["base"])],
)
def test_a_value_of_two_like_variables_goes_to_the_one_in_question(text, meant):
    shapes = {name: {"means": f"shape of the {name}", "values": ["star", "ring"]} for name in ("top", "base")}
    domain = parse_domain(json.dumps({"name": "toys", "variables": shapes, "decisions": {"bin": {"a": "A", "b": "B"}}}))
    rivals = [(Condition("top", "==", "star"), 0.5), (Condition("base", "==", "star"), 0.4)]
    ((conditions, chance),) = settled(rivals, text, Span(len(text) - 6, len(text)), Lexicon(domain))
    assert [each.variable for each in conditions] == meant and chance == pytest.approx(0.9)
    assert len(listed([conditions], domain)) == len(meant)


def test_a_server_confirms_a_doubt_and_adds_no_rule_of_its_own(double):
    text, doubted, other = "Over 70 I took it.", "if bid > 70 then choice == take", "if mood < 2 then choice == wait"
    said = Statement(text=text, start=0, end=len(text), reading=(doubted,), withheld=True, reason=TOO_UNCERTAIN)
    replies = [("Over 70", doubted), ("I took it", other), ("never said", "then choice == wait"), ("Over", "nonsense")]
    double.answers["m"] = {"rules": [{"quote": quote, "rule": rule} for quote, rule in replies]}
    reader = ServedReader(SEARCH, CriticSettings(llm=double.connect(revisor="m")))
    confirmed, added = reader.weigh(parse_transcript(text), [Reading(said)])
    assert [str(rule) for rule in confirmed.rules] == [doubted] and not confirmed.statement.withheld
    assert added.statement.reading == (other,) and added.statement.withheld and not added.rules
    assert doubted not in str(double.asked("m"))


def test_a_bare_condition_answers_a_question_of_yes_or_no():
    floats = SHELLS.but(decisions={"guess": {"yes": "the shell will float", "no": "the shell will not float"}})
    assert rules("It has to have ridges.", floats) == {"if ridged == true then guess == yes"}
    assert not rules("I looked at the size of the shell.", floats)

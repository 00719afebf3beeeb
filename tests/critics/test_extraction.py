"""Extraction with the real embedded model, its critics, and a server's double."""

import json

import pytest

import nl2ca
from nl2ca import Action, parse_ltl
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction import extractor
from nl2ca.language.extraction.checks import StatementChecks
from nl2ca.language.extraction.servers.alignment import ATTEMPTS, Aligner
from nl2ca.language.translation.readback import ReadBack

YES, NO = {"reason": "fine", "approve": True}, {"reason": "it is wrong", "approve": False}
SAID = "If the soil is dry, I water the plants."
LTL = 'G("soil == dry" -> "care == water")'
RULE = "if soil == dry then care == water"


def test_the_critics_need_no_server(domain):
    found = nl2ca.extract(SAID, domain)
    assert list(map(str, found.rules)) == [RULE]
    (node,) = found.statements[0].tree.nodes
    assert set(node.approvals) >= {"syntax", "sense", "grounding", "negation", "numbers"}
    assert nl2ca.extract(SAID, domain, critics=0).statements[0].tree is None


def test_an_unknown_condition_is_never_revised_away(domain):
    found = nl2ca.extract("If the soil is dry and my accountant is on holiday, I water the plants.", domain)
    assert (found.outcome, found.rules, len(found.statements[0].tree.nodes)) == ("inference error", (), 1)
    assert "accountant" in found.reason


def test_an_uncertain_reading_is_withheld(domain, monkeypatch):
    monkeypatch.setattr(extractor, "MIN_CONFIDENCE", 1.1)
    found = nl2ca.extract(SAID, domain).to_json()
    assert (found["rules"], found["withheld"]) == ([], [RULE])


@pytest.mark.parametrize(
    ("critic", "text", "ltl", "objects"),
    [
        ("negation", "I never water when it's dry", LTL, True),
        ("negation", "I never water when it's dry", LTL.replace("-> ", "-> !"), False),
        ("negation", "I never water unless it's dry", LTL, False),
        ("numbers", "I water over 25 degrees", 'G("heat == hot" -> "care == water")', True),
        ("numbers", "I water over 30 degrees", 'G("heat == hot" -> "care == water")', False),
        ("numbers", "I water over 77 fahrenheit", 'G("heat > 25" -> "care == water")', False),
        ("numbers", "I water if it is at least twenty degrees", 'G("heat <= 20" -> "care == water")', True),
        ("numbers", "I water unless it is at least twenty degrees", 'G("heat < 20" -> "care == water")', False),
        ("numbers", "I water at 20 degrees or less", 'G("heat >= 20" -> "care == water")', True),
        ("numbers", "I water at or above 20 degrees", 'G("heat >= 20" -> "care == water")', False),
        ("numbers", "I water over the two beds", LTL, False),
        ("condition", "In that case I water", 'G "care == water"', True),
        ("condition", "I always water", 'G "care == water"', False),
        ("sense", "water", 'G("heat > 25" & "heat < 5" -> "care == water")', True),
        ("sense", "water", 'G("care == water" -> "care == water")', True),
        ("operators", "water", 'G("heat > 25" -> F "care == water")', True),
        ("read-back", "When the sun is out I shut the vents.", 'G("sunny == true" -> "vents == open")', True),
        ("read-back", "When the sun is out I shut the vents.", 'G("sunny == true" -> "vents == shut")', False),
    ],
)
def test_each_check(domain, critic, text, ltl, objects):
    checks = StatementChecks(
        text, [(Span(text.find("water"), text.find("water") + 5), Action("care", "water"))], domain, ReadBack(None)
    )
    assert bool(checks.by_name()[critic](parse_ltl(ltl))) == objects


def test_a_root_without_approval_gives_no_rule(double, domain):
    double.answers["x"] = NO
    found = nl2ca.extract(SAID, domain, llm=double.file(critics=["x"], trusted=True))
    assert (found.rules, found.statements[0].withheld, found.statements[0].reading) == ((), True, (RULE,))


def test_what_the_tagger_passes_over_reaches_the_llm_with_what_came_before(double, domain):
    def revise(request):
        return {"ltl": "G(soil = dry -> care == water)" if "Splash" in request["messages"][1]["content"] else None}

    double.answers |= {"r": revise, "x": YES}
    text = "I have worked here for years. Splash is my nickname."
    assert not nl2ca.extract(text, domain).rules
    found = nl2ca.extract(text, domain, llm=double.file(revisor="r", critics=["x"], trusted=True))
    assert [(str(rule), rule.origin, rule.sources[0].text) for rule in found.rules] == [
        (RULE, "text", "Splash is my nickname.")
    ]
    assert [json.loads(messages[1]["content"]) for messages in double.asked("x")] == [
        {"said_before": "I have worked here for years.", "text": "Splash is my nickname.", "formula": LTL}
    ] * 2


def test_a_rule_that_fails_to_load_goes_back_to_the_grounder(double, domain):
    double.answers["g"] = [{"meanings": [name]} for name in ("soil == arid", "care == wait", "soil == dry")]
    assert Aligner(domain, double.connect(grounder="g")).ground("", 'G(parched -> "care == water")') == LTL
    errors = [messages[-1]["content"] for messages in double.asked("g")[1:]]
    assert "soil has no 'arid'" in errors[0]
    assert "an action stands where a condition is needed" in errors[1]


@pytest.mark.parametrize(("meanings", "requests"), [([None], 1), ([], ATTEMPTS), (["mood == sad"], ATTEMPTS)])
def test_a_phrase_that_cannot_be_grounded_gives_no_rule(double, domain, meanings, requests):
    double.answers |= {"r": {"ltl": 'G("I feel sad" -> "care == water")'}, "g": {"meanings": meanings}}
    found = nl2ca.extract("When I feel sad I water.", domain, llm=double.file(revisor="r", grounder="g"))
    assert (found.outcome, found.rules, len(double.asked("g"))) == ("inference error", (), requests)
    assert (5, 15, None) in [(phrase.start, phrase.end, phrase.meaning) for phrase in found.statements[0].phrases]


@pytest.mark.parametrize(
    ("supplied", "rules"),
    [
        (
            'G("soil == dry" & "sunny == true" -> "care == water")',
            {"if soil == dry and sunny == true then care == water": "supplied"},
        ),
        (
            f'{LTL} & G("heat == hot" -> "care == water")',
            {RULE: "text", "if heat == hot then care == water": "supplied"},
        ),
        ('G("sunny == true" -> "care == water")', {RULE: "text"}),  # it dropped what was said
        (None, {RULE: "text"}),
    ],
)
def test_supply_mode_marks_what_it_added(double, domain, supplied, rules):
    double.answers["r"] = lambda request: {
        "ltl": LTL if "Add nothing" in request["messages"][0]["content"] else supplied
    }
    for mode, wanted in (("supply", rules), ("literal", {RULE: "text"})):
        found = nl2ca.extract(SAID, domain, llm=double.file(revisor="r"), mode=mode)
        assert {str(rule): rule.origin for rule in found.rules} == wanted


def test_a_served_translator_writes_the_first_formula(double, domain):
    double.answers |= {"t": "G(soil_is_dry -> i_water)", "g": {"meanings": ["soil == dry", "care == water"]}}
    assert nl2ca.extract(SAID, domain, llm=double.file(translator="t", grounder="g")).ltl == LTL


def test_a_server_does_not_overrule_a_sure_reading(double, domain):
    double.answers |= {"r": {"ltl": LTL.replace("dry", "moist")}, "x": YES, "no": NO}
    found = nl2ca.extract(SAID, domain, llm=double.file(revisor="r", critics=["x"]))
    assert (list(map(str, found.rules)), found.to_json()["withheld"]) == ([RULE], [RULE.replace("dry", "moist")])
    assert list(map(str, nl2ca.extract(SAID, domain, llm=double.file(critics=["no"])).rules)) == [RULE]


def test_a_servers_approval_does_not_overrule_doubt(double, domain, monkeypatch):
    monkeypatch.setattr(extractor, "MIN_CONFIDENCE", 1.1)
    double.answers |= {"r": {"ltl": LTL}, "x": YES}
    found = nl2ca.extract(SAID, domain, llm=double.file(revisor="r", critics=["x"])).to_json()
    assert (found["rules"], found["withheld"]) == ([], [RULE])


def test_what_only_a_server_reads_waits_for_review(double, domain):
    double.answers |= {"r": {"ltl": LTL}, "x": YES}
    found = nl2ca.extract("Splash is my nickname.", domain, llm=double.file(revisor="r", critics=["x"])).to_json()
    assert (found["rules"], found["withheld"]) == ([], [RULE])


def test_a_text_that_a_filter_refuses_is_queued_and_the_rest_is_read(double, domain):
    def revise(request):
        refused = "crash" in json.loads(request["messages"][1]["content"])["text"]
        return (400, {"error": {"code": "content_filter", "message": "filtered"}}) if refused else {"ltl": LTL}

    double.answers["r"] = revise
    found = nl2ca.extract(f"{SAID} The crash was awful.", domain, llm=double.file(revisor="r"))
    assert [(bool(each.rules), each.withheld) for each in found.statements] == [(True, False), (False, True)]
    assert "filtered" in nl2ca.translate("A crash never occurs.", llm=double.file(revisor="r")).flag

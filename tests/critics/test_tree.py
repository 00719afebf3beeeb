import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca import InputError
from nl2ca.agent.evidence import Objection
from nl2ca.language.translation import checks
from nl2ca.language.translation.refinement import Job, confidence, refine
from nl2ca.language.translation.settings import CriticSettings, read_settings
from nl2ca.language.translation.tree import Draft, grow

YES, NO = {"reason": "fine", "approve": True}, {"reason": "it is wrong", "approve": False}
JOB = Job("text", "task", {"a": 1}, {"sense": checks.sense})


def approving(*formulas):
    return lambda request: YES if json.loads(request["messages"][1]["content"])["formula"] in formulas else NO


@given(st.dictionaries(st.text("01", max_size=3), st.sampled_from(["", "0", "1"])), st.integers(0, 3))
def test_the_result_is_the_first_node_that_all_approve_or_else_the_root(objectors, depth):
    """A node is named by the path of critics that led to it. Both object unless `objectors` says otherwise."""

    def judge(path):
        return (), tuple(Objection(critic=critic, reason="no") for critic in objectors.get(path, "01"))

    tree = grow(Draft(""), judge, lambda draft, objection: Draft(draft.ltl + objection.critic), depth)
    paths = [""]
    for path in paths:
        paths += [path + critic for critic in objectors.get(path, "01") if len(path) < depth]
    approved = [path for path in paths if objectors.get(path) == ""]
    assert (tree.approved, tree.result.ltl) == (bool(approved), [*approved, ""][0])
    assert [node.ltl for node in tree.nodes] == paths[: len(tree.nodes)]
    assert all(node.ltl == tree.nodes[node.parent].ltl + node.answers for node in tree.nodes[1:])


def test_one_approval_is_not_enough_and_each_child_has_its_own_context(double):
    double.answers |= {
        "r": [{"ltl": "b"}, {"ltl": "c"}, {"ltl": "d"}, {"ltl": "e"}],
        "x": lambda request: approving("c", "e")(request) | {"reason": "says x"},
        "y": lambda request: approving("d", "e")(request) | {"reason": "says y"},
    }
    ltl, tree = refine(JOB, CriticSettings(llm=double.connect(revisor="r", critics=["x", "y"]), seed=1))
    assert (ltl, [node.parent for node in tree.nodes]) == ("e", [None, 0, 0, 1])
    first, left, right, deep = double.asked("r")
    assert json.loads(first[1]["content"]) == {"text": "text", "draft": "a"}
    assert left[:-1] == right[:-1] == [*first, {"role": "assistant", "content": '{"ltl":"b"}'}]
    assert {"says x" in left[-1]["content"], "says x" in right[-1]["content"]} == {True, False}
    assert deep[: len(left)] == left


def test_without_agreement_the_root_stands_and_the_cost_is_bounded(double):
    double.answers |= {"r": [{"ltl": f"p{n}"} for n in range(7)], "x": [NO | {"reason": str(n)} for n in range(14)]}
    ltl, tree = refine(JOB, CriticSettings(llm=double.connect(revisor="r", critics=["x"])))
    assert (ltl, tree.approved, len(tree.nodes), len(double.requests)) == ("p0", False, 7, 21)


@pytest.mark.parametrize("revision", ["nonsense", {"ltl": "the formula"}])
def test_an_unusable_reply_is_not_approval(double, revision):
    double.answers |= {"r": revision, "x": YES, "y": "Looks good to me!"}
    ltl, tree = refine(JOB, CriticSettings(llm=double.connect(revisor="r", critics=["x", "y"])))
    assert (ltl, tree.approved) == ("a", False)
    assert "(y): its reply was unusable" in tree.complaint


def test_a_formula_that_does_not_parse_goes_back_with_the_error(double):
    double.answers |= {"r": [{"ltl": "G(a ->"}, {"ltl": "G(a->(b))"}], "x": YES}
    ltl, _ = refine(replace(JOB, candidates={}), CriticSettings(llm=double.connect(revisor="r", critics=["x"])))
    assert (ltl, len(double.asked("x"))) == ("G(a -> b)", 2)
    assert "it ends too early" in double.asked("r")[1][-1]["content"]


def test_preferences_reach_the_revisor_and_the_critics(double):
    double.answers |= {"r": {"ltl": "a"}, "x": YES}
    refine(JOB, read_settings(double.file(revisor="r", critics=["x"]), preferences="Never use W", critics=3))
    assert [request["messages"][0]["content"].count("Never use W") for request in double.requests] == [1] * 4


def test_self_refine_keeps_its_last_word_and_end_to_end_its_first(double):
    def answer(request):
        critic = "You are critic" in request["messages"][0]["content"]
        return NO if critic else {"ltl": f"p{len(request['messages'])}"}

    double.answers["r"] = answer
    llm = double.connect(revisor="r", critics=["unused"])
    assert refine(JOB, CriticSettings(llm=llm, strategy="end-to-end"))[0] == "p2"
    assert refine(JOB, CriticSettings(llm=llm, strategy="self-refine"))[0] == "p6"


def test_with_no_server_the_next_likely_candidate_is_the_revision():
    likely = {"a & !a": 0.4, "a | !a": 0.3, "a": 0.25, "b": 0.01}
    ltl, tree = refine(Job("", "", likely, JOB.checks), CriticSettings())
    assert (ltl, confidence(ltl, likely, tree)) == ("a", pytest.approx(0.25 / 0.6))
    assert refine(Job("", "", likely, JOB.checks), CriticSettings(critics=0)) == ("a & !a", None)
    for job in (
        Job("", "", likely | {"a": 0.02}, JOB.checks),
        Job("", "", likely, JOB.checks, ["sense"]),
    ):
        ltl, tree = refine(job, CriticSettings())
        assert (ltl, tree.complaint) == ("a & !a", "sense: nothing can satisfy it")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "supply"}, "needs an LLM"),
        ({"preferences": ["short"]}, "needs an LLM"),
        ({"mode": "literl"}, "did you mean 'literal'"),
        ({"depth": 99}, "from 0 to 5"),
        ({"llm": "qwen"}, "MODEL@URL"),
        ({"llm": "http://localhost:1"}, "MODEL@URL"),
        ({"translator": "nowhere"}, "not a translator's folder"),
    ],
)
def test_bad_settings_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        read_settings(**options)

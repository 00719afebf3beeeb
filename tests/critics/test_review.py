import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import nl2ca
from nl2ca import Action, Condition, InputError, Rule
from nl2ca.agent.store.review import parse_rule
from nl2ca.cli import app
from nl2ca.domain import parse_domain

DRY, HOT = "if soil == dry then care == water", "if heat == hot then vents == open"
COLD = "if heat < 3 never vents == open"
READINGS = {
    "Alpha one.": 'G("soil == dry" -> "care == water")',
    "Beta two.": 'G("soil == dry" -> "care == water")',
    "Gamma three.": 'G("heat == hot" -> "vents == open")',  # the critics object to this one
    "Slugs are about.": 'G("Slugs are about" -> "care == wait")',
    "Slugs again.": 'G("Slugs again" -> "care == wait")',
}


@pytest.fixture
def build(double, domain_file, tmp_path):
    def text(request):
        return json.loads(request["messages"][1]["content"])["text"]

    double.answers["r"] = lambda request: {"ltl": READINGS.get(text(request))}
    double.answers["x"] = lambda request: {"reason": "<i>no</i>", "approve": "Gamma" not in text(request)}

    def build(opening=""):
        (tmp_path / "talk.txt").write_text(opening + "\n\n".join(READINGS))
        llm = double.file(revisor="r", critics=["x"], trusted=True)
        return nl2ca.build([tmp_path / "talk.txt"], domain_file, out=tmp_path / "agent", llm=llm)

    build()
    return build


@pytest.fixture
def folder(build, tmp_path):
    return tmp_path / "agent"


def said(folder, word):
    return next(s for s in nl2ca.load_agent(folder).documents[0].statements if s.text.startswith(word))


def rules(agent):
    return {str(rule): [source.text.split()[0] for source in rule.sources] for rule in nl2ca.load_agent(agent).rules}


def test_what_is_withheld_is_queued_and_their_tree_is_saved(folder):
    assert rules(folder) == {DRY: ["Alpha", "Beta"]}
    (_, first), *_ = nl2ca.review_queue(folder)
    assert (first.text, first.reading, first.tree.approved, len(first.tree.nodes)) == ("Gamma three.", (HOT,), False, 7)
    assert nl2ca.missing_variables(folder) == {"slugs": ["slugs are about", "slugs again"]}


def test_verdicts_apply_at_once_and_survive_a_rebuild(folder, build):
    nl2ca.record_verdict(folder, said(folder, "Gamma"), "accept")
    nl2ca.record_verdict(folder, said(folder, "Alpha"), "reject")
    nl2ca.record_verdict(folder, said(folder, "Slugs again"), "correct", ["IF heat<3 never vents = open"])
    wanted = {DRY: ["Beta"], HOT: ["Gamma"], COLD: ["Slugs"]}
    assert rules(folder) == rules(build("Hello there.\n\n")) == rules(folder) == wanted
    assert [statement.text for _, statement in nl2ca.review_queue(folder)] == ["Beta two.", "Slugs are about."]
    reviewed = [(r.statement.text, r.statement.review, *map(str, r.rules)) for r in nl2ca.reviewed_statements(folder)]
    assert reviewed == [("Gamma three.", "accept", HOT), ("Slugs again.", "correct", COLD)]


def test_a_verdict_can_be_changed_or_taken_back_and_comments_stay(folder, build):
    nl2ca.record_verdict(folder, said(folder, "Alpha"), "reject")
    (folder / "review.yaml").write_text("# mine\n" + (folder / "review.yaml").read_text())
    nl2ca.record_verdict(folder, said(folder, "Beta"), "reject")
    assert rules(build()) == {}
    nl2ca.record_verdict(folder, said(folder, "Alpha"), "correct", [DRY])
    assert rules(build()) == {DRY: ["Alpha"]}
    assert (folder / "review.yaml").read_text().startswith("# mine\n")
    (folder / "review.yaml").unlink()
    assert rules(build()) == {DRY: ["Alpha", "Beta"]}


def test_verdicts_travel_with_the_agent_and_a_stale_save_cannot_lose_them(folder, tmp_path):
    stale = nl2ca.load_agent(folder)
    nl2ca.record_verdict(folder, said(folder, "Gamma"), "accept")
    with pytest.raises(InputError, match="edits by hand"):
        nl2ca.save_agent(stale, folder)
    nl2ca.save_agent(nl2ca.load_agent(folder), tmp_path / "copy")
    assert (tmp_path / "copy/review.yaml").read_text() == (folder / "review.yaml").read_text()


def test_a_mistake_in_the_file_is_named(folder):
    nl2ca.record_verdict(folder, said(folder, "Gamma"), "accept")
    (folder / "review.yaml").write_text((folder / "review.yaml").read_text().replace("== hot", "== hott"))
    with pytest.raises(InputError, match=r"review\.yaml, statement 'Gamma three\.': heat has no 'hott'"):
        nl2ca.load_agent(folder)


def test_the_command_walks_the_queue_and_keeps_verdicts_when_input_ends(folder):
    result = CliRunner().invoke(app, ["review", str(folder)], input=f"what\na\nc\nif x\n\nc\n{COLD}\n\nr\n")
    assert result.exit_code == 0, result.output
    assert "may lack a variable for “slugs”" in result.stdout
    assert "expected `if CONDITION" in result.stderr
    assert rules(folder) == {HOT: ["Gamma"], COLD: ["Alpha"]}
    assert "heat < 3" in (folder / "rules.yaml").read_text()
    assert json.loads(CliRunner().invoke(app, ["review", str(folder), "--json"]).stdout)["waiting"] == 2


def test_the_report_shows_the_queue_and_the_trees_as_text(folder):
    page = (folder / "report.html").read_text(encoding="utf-8").partition('<section id="review">')[2]
    assert "Gamma three." in page
    assert "&lt;i&gt;no&lt;/i&gt;" in page
    assert "<i>no" not in page


AWKWARD = parse_domain("""
name: awkward
variables:
  now and then: {means: a, values: [wait and see, now then, until dawn]}
  x: {means: b}
decisions:
  do: {never mind: c, stay until then: d}
""")
conditions = st.one_of(
    st.builds(
        Condition,
        st.just("now and then"),
        st.sampled_from(["==", "!="]),
        st.sampled_from(AWKWARD.variables["now and then"].values),
    ),
    st.builds(Condition, st.just("x"), st.sampled_from(["<", ">="]), st.floats(-1e6, 1e6), st.integers(0, 2)),
)
some = st.lists(conditions, max_size=3, unique=True).map(tuple)


@given(some, st.sampled_from(list(AWKWARD.decisions["do"])), st.booleans(), some)
def test_the_canonical_form_reads_back(when, action, forbids, until):
    rule = Rule(when=when, action=Action("do", action), forbids=forbids, until=until)
    assert str(parse_rule(str(rule), AWKWARD)) == str(rule)

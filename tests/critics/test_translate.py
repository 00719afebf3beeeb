import json
from functools import partial

import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca import parse_ltl
from nl2ca.cli import app
from nl2ca.language.translation import checks

TEXT = "Whenever the door opens, the alarm eventually rings."


def test_propositions_come_from_the_text():
    found = nl2ca.translate(TEXT)
    assert (found.ltl, found.flag, found.tree.approved) == ("G(door_opens -> F alarm_rings)", "", True)


def test_a_vocabulary_names_the_propositions_or_flags_the_formula():
    assert nl2ca.translate(TEXT, vocabulary=["DoorOpen", "door", "alarm"]).ltl == "G(DoorOpen -> F alarm)"
    assert "'alarm_rings' is not in the vocabulary" in nl2ca.translate(TEXT, vocabulary=["door", "siren"]).flag


def test_every_row_gets_a_line_even_if_it_cannot_be_translated(tmp_path):
    rows = [{"id": n, "text": text} for n, text in enumerate([TEXT, " ", "a or b " * 200, "x" * 20_000])]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    printed = CliRunner().invoke(app, ["translate", "--input", str(tmp_path / "rows.jsonl"), "--json"]).stdout
    lines = [(row["id"], bool(row["ltl"]), bool(row["flag"])) for row in map(json.loads, printed.splitlines())]
    assert lines == [(0, True, False), (1, False, True), (2, False, True), (3, False, True)]


def test_a_root_without_approval_is_printed_and_flagged_with_the_cost(double):
    double.answers["x"] = {"reason": "too weak", "approve": False}
    result = CliRunner().invoke(app, ["translate", TEXT, "--llm", str(double.file(critics=["x"])), "--depth", "0"])
    assert result.stdout == "G(door_opens -> F alarm_rings)\n"
    assert "Flagged: critic 1 (x): too weak" in result.stderr
    assert "x: 2 requests, 0 cached, 0 unusable, 20 prompt tokens, 6 completion tokens" in result.stderr


@pytest.mark.parametrize(
    ("check", "good", "bad"),
    [
        (checks.sense, "G a", "G a & F !a"),
        (checks.sense, "G a", "G a -> F a"),
        (partial(checks.from_text, "the door opened"), "door_opens", "window_shuts"),
        (partial(checks.keeps_negation, "the door isn't open"), "!door_is_open", "door_is_open"),
        (partial(checks.keeps_numbers, "stay below 30 degrees"), "G below_30_degrees", "G below"),
    ],
)
def test_each_check(check, good, bad):
    assert check(parse_ltl(good)) is None
    assert check(parse_ltl(bad))

"""Text in other languages, with the real embedded model."""

import json

import pytest
from typer.testing import CliRunner

import nl2ca
from nl2ca.cli import app
from nl2ca.language.embedded.encoder import SHIPPED
from nl2ca.language.embedded.language import is_foreign
from nl2ca.language.embedded.vocabulary import Vocabulary

FOREIGN = [
    "Wenn die Erde trocken ist, gieße ich.",
    "Si la température monte, je ventile.",
    "Si hace sol, riego.",
    "Если сухо, я поливаю.",
    "天热就开窗。",
]
ENGLISH = [
    "Dry soil: water.",
    "Damping off? Fungicide drench.",
    "If Małgorzata Wójcik or Jürgen Großmann is in, I open the vents.",
    "At Jardin des Plantes we never water.",
    "EC > 2.5 mS, flush rockwool",
    "always when qXzPw and kkVrTb then zzYt",
    "",
    "12:30",
]


def test_short_sentences_are_told_apart():
    vocabulary = Vocabulary(SHIPPED)
    assert [text for text in FOREIGN + ENGLISH if is_foreign(text, vocabulary)] == FOREIGN


def test_extract_and_translate_say_so(domain):
    for found in nl2ca.extract_each(FOREIGN, domain):
        assert (found.outcome, found.rules, found.ltl) == ("format mismatch", (), None)
        assert "not in English" in found.reason
    for found in nl2ca.translate_each(FOREIGN):
        assert found.formula is None and "not in English" in found.flag


def test_build_reads_the_english_and_reports_the_rest(domain_file, tmp_path):
    (tmp_path / "de.txt").write_text(f"{FOREIGN[0]} \n\nSonne heißt lüften.\n\nDas mache ich seit Jahren.", "utf-8")
    (tmp_path / "en.txt").write_text(f"If the soil is dry, I water the plants. {FOREIGN[2]}", "utf-8")
    done = CliRunner().invoke(app, ["build", str(tmp_path), "--domain", str(domain_file), "--out", str(tmp_path / "a")])
    assert "not read: 4" in done.stderr and "de.txt" in done.stderr and "not in English" in done.stderr
    assert list(map(str, nl2ca.load_agent(tmp_path / "a").rules)) == ["if soil == dry then care == water"]
    assert "not in English" in (tmp_path / "a/report.html").read_text("utf-8")


@pytest.mark.parametrize("with_domain", [True, False])
def test_a_named_server_reads_it_without_a_draft(double, domain, with_domain):
    ltl = 'G("soil == dry" -> "care == water")' if with_domain else "G(erde_trocken -> giessen)"
    double.answers["llm"] = {"ltl": ltl}
    llm = double.connect(revisor="llm")
    found = nl2ca.extract(FOREIGN[0], domain, llm=llm) if with_domain else nl2ca.translate(FOREIGN[0], llm=llm)
    assert found.ltl == ltl and (len(found.rules) == 1 if with_domain else not found.flag)
    assert [json.loads(asked[1]["content"]) for asked in double.asked("llm")] == [{"text": FOREIGN[0]}]

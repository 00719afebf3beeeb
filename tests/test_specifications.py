import gzip
import json
from pathlib import Path

import pytest

from nl2ca.errors import InputError
from nl2ca.language.training.specifications import generate, read_grammar, read_labelled
from nl2ca.language.translation.naming import proposition_name
from nl2ca.logic.parser import parse_ltl

ROOT = Path(__file__).parents[1]
GRAMMAR = read_grammar(ROOT / "corpus" / "specifications")


def mentions(specification):
    return [specification.text[start:end] for start, end in specification.spans]


def test_generated_spans_name_exactly_the_atoms():
    for made in generate(GRAMMAR, 5000, seed=0):
        assert set(map(proposition_name, mentions(made))) == set(made.formula.atoms()), made.text
        assert not set(made.text) & set("{}[]~"), made.text
        assert len(made.text.split()) < 60
        assert len(list(made.formula.walk())) < 30


def test_the_seed_decides():
    assert generate(GRAMMAR, 50, 1) == generate(GRAMMAR, 50, 1) != generate(GRAMMAR, 50, 2)


def test_the_corpus_is_varied():
    sentences = GRAMMAR.templates["sentence"]
    assert len({template.wording for template in sentences}) >= 1500
    assert len({template.formula for template in sentences}) >= 250


def test_a_template_must_mention_its_atoms(tmp_path):
    (tmp_path / "bad.txt").write_text("[sentence]\n= p U q\nalways P\n")
    with pytest.raises(InputError, match="always P"):
        read_grammar(tmp_path)


def test_a_folder_without_templates_is_refused(tmp_path):
    with pytest.raises(InputError, match="sentence"):
        read_grammar(tmp_path)


def test_labelled_rows_are_aligned_or_left_out(tmp_path):
    rows = [
        ("visit a a single time, then a", "F a"),
        ("if a car stops, the car stops at the line", "G(car_stops -> car_stops_at_line)"),
        ("the pump doesn't run until b", "!pump_runs U b"),
        ("something else", "F c"),
    ]
    path = tmp_path / "rows.jsonl.gz"
    path.write_bytes(gzip.compress("\n".join(json.dumps({"text": t, "ltl": f}) for t, f in rows).encode()))
    found = read_labelled(path)
    assert found[0].spans == ((6, 7), (28, 29))
    assert mentions(found[1]) == ["a car stops", "the car stops at the line"]
    assert mentions(found[2]) == ["the pump doesn't run", "b"]
    assert [each.formula for each in found] == [parse_ltl(ltl) for _, ltl in rows[:3]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("rows.jsonl", '{"text": "a"}', "line 1.*missing"),
        ("rows.jsonl", '\n{"text": "a", "ltl": "a U"}', "line 2.*ends too early"),
        ("rows.jsonl.gz", "plain", "cannot be read as gzipped"),
    ],
)
def test_bad_rows_are_reported(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        read_labelled(tmp_path / name)


def test_the_validation_labels_use_the_products_names():
    assert len(read_labelled(ROOT / "corpus" / "validation" / "specifications.jsonl")) == 60

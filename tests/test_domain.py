import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca.domain import Meaning, load_domain, parse_domain
from nl2ca.errors import InputError
from nl2ca.support.documents import Record, parse_yaml, read_json_lines

TEXT = """\
name: café
variables:
  gap: {means: distance, unit: m, words: {close: "< 20", fair: 20..50}}
  lamp: {means: the lamp, values: [on, off, no]}
  won: {means: I won, values: [true, false], looks_back: true}
decisions:
  key: {1: press one, no: press nothing}
columns: {participant: who}
"""


def test_a_domain_reads_and_writes_back():
    domain = parse_domain(TEXT)
    assert domain.variables["gap"].words["fair"].bounds == ((">=", 20), ("<=", 50))
    assert domain.variables["lamp"].values == ("on", "off", "no")
    assert [variable.boolean for variable in domain.variables.values()] == [False, False, True]
    assert list(domain.decisions["key"]) == ["1", "no"]
    assert parse_domain(domain.to_yaml()) == domain


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_common_encoding(tmp_path, encoding):
    (tmp_path / "d.yaml").write_text(TEXT, encoding, newline="\r\n")
    assert load_domain(tmp_path / "d.yaml") == parse_domain(TEXT)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("means: distance", "mean: distance", "field variables.gap.mean: there is no such field"),
        ("the lamp", "the lamp, if any", "a value with a comma in it needs quotes"),
        ('"< 20"', "near", "field variables.gap.words.close: expected a threshold"),
        ("20..50", "50..20", "ends below its start"),
        ("[on, off, no]", "[on, ON]", "field variables.lamp.values: 'ON' appears twice"),
        ("[on, off, no]", "[on]", "at least two values"),
        ("unit: m", "values: [a, b]", "cannot stand beside `values`"),
        ("  key:", "  GAP:", "'GAP' appears twice among the variables and decisions"),
        ("  won:", "  gap:", "line 5: this is not valid YAML: found duplicate key"),
        ("  won:", "  won[-1]:", "cannot be a name"),
        ("name: café\n", "", "field name: this field is missing"),
        ("{participant: who}", "{participant: who", "line 9: this is not valid YAML"),
        (TEXT, "", ": it is empty"),
    ],
)
def test_errors_name_the_field(old, new, message):
    with pytest.raises(InputError, match="^d.yaml.*" + message):
        parse_domain(TEXT.replace(old, new), "d.yaml")


@given(st.sampled_from(["<", "<=", ">", ">="]), st.floats(allow_nan=False, allow_infinity=False))
def test_a_threshold_survives_printing(operator, limit):
    meaning = Meaning(bounds=((operator, limit),))
    assert Meaning.model_validate(str(meaning)) == meaning


@given(st.integers(0, len(TEXT)), st.integers(0, 12), st.text(" \n:{}[],-&*!?|>\"'#%1a", max_size=4))
def test_a_damaged_domain_reads_or_gives_a_message(start, length, insertion):
    try:
        domain = parse_domain(TEXT[:start] + insertion + TEXT[start + length :])
    except InputError as error:
        assert error.cause
    else:
        assert parse_domain(domain.to_yaml()) == domain


@pytest.mark.parametrize("text", ["&a [*a]", "[" * 30 + "]" * 30, "!!python/name:os.getcwd"])
def test_yaml_is_bounded_and_inert(text):
    with pytest.raises(InputError):
        parse_yaml(text, "d.yaml")


def test_json_lines_name_the_line(tmp_path):
    class Row(Record):
        text: str

    (tmp_path / "rows.jsonl").write_text('{"text": "a"}\n\n{"text": \n')
    rows = read_json_lines(tmp_path / "rows.jsonl", Row)
    assert next(rows).text == "a"
    with pytest.raises(InputError, match="line 3: this is not valid JSON"):
        next(rows)

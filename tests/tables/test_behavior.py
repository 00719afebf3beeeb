import csv
import gzip
import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2ca.domain import Columns, parse_domain
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError
from nl2ca.support.tables import read_labels, read_table

DOMAIN = parse_domain("""
name: crossing
variables:
  gap: {means: distance}
  light: {means: colour, values: [red, grün, none]}
  walker: {means: someone crosses, values: [true, false]}
decisions:
  act: {go: drive on, brake: stop}
columns: {participant: who, time: t}
""")
ONE_VARIABLE = DOMAIN.but(variables={"gap": DOMAIN.variables["gap"]}, columns=Columns())
CLEAN = """\
who,t,gap,light,walker,act
Zoë,1,18.5,red,true,go
Zoë,2,-2.25,grün,false,brake
Zoë,4,,none,true,
Ben,1,1200,,false,go
"""
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
NAN = np.nan


@pytest.fixture
def read(tmp_path):
    def read(content, domain=DOMAIN, name="b.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_behavior(tmp_path / name, domain, **options)

    return read


def assert_clean(behavior):
    expected = {"gap": [18.5, -2.25, NAN, 1200], "light": [0, 1, 2, NAN], "walker": [0, 1, 0, 1]}
    np.testing.assert_equal(behavior.variables, expected)
    assert behavior.choices["act"].tolist() == [0, 1, -1, 0]
    assert [behavior.participant_names[code].lower() for code in behavior.participants] == ["zoë"] * 3 + ["ben"]
    assert behavior.previous.tolist() == [-1, 0, -1, -1]


FORMS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "padded": CLEAN.replace(",", " , "),
    "decimal commas": EUROPEAN,
    "thousands": EUROPEAN.replace("1200", "1.200,0"),
    "quoted thousands": CLEAN.replace("1200", '"1,200"'),
    "minus sign": CLEAN.replace("-", "−"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "cp1252": CLEAN.encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "title": "Study 1, wave 2\n\nExported:,today\n" + CLEAN,
    "two-line title": '"Study 1\nwave 2",,,,,\n' + CLEAN,
    "spaces": CLEAN.replace(",,", ",NA,").replace(",\n", ",NA\n").replace(",", " "),
    "comma and space": CLEAN.replace(",", ", "),
    "units": CLEAN.replace("act\n", "act\n,s,m,,,\n"),
    "questions": CLEAN.replace("act\n", "act\nWho,Trial,How far?,Light?,Walker?,What now?\n"),
    "qualtrics": CLEAN.replace("act\n", "act\na,b,c,d,e,f\n" + ",".join(['"{""ImportId"":""Q""}"'] * 6) + "\n"),
    "joined files": CLEAN.replace("Ben", CLEAN.split()[0] + "\nBen"),
    "gorilla": CLEAN + "END OF FILE\n",
    "sep line": "sep=;\n" + EUROPEAN,
    "empty rows": CLEAN.replace("\nBen", "\n\n,,,,,\n  \nBen") + ",,,,,\n\n",
    "trailing separators": CLEAN.replace("\n", ",\n").replace("act,", "act"),
    "upper case": CLEAN.upper(),
    "yes and no": CLEAN.replace("true", "Yes").replace("false", "no"),
    "ones and zeros": CLEAN.replace("true", "1.0").replace("false", "0"),
    "missing values": CLEAN.replace("4,,", "4,NA,").replace("1200,,", "1200,n/a,").replace("true,\n", "true,NaN\n"),
    "clock": CLEAN.replace(",1,", ",9:59:59,").replace(",2,", ",10:00:00,").replace(",4,", ",10:00:02,"),
    "dates": CLEAN.replace(",1,", ",2024-02-28,").replace(",2,", ",2024-02-29,").replace(",4,", ",2024-03-02,"),
}


@pytest.mark.parametrize("form", FORMS)
def test_text_tables_as_people_save_them(read, form):
    assert_clean(read(FORMS[form]))


def test_other_containers(read, tmp_path):
    frame = pd.read_csv(io.StringIO(CLEAN))
    with pd.ExcelWriter(tmp_path / "b.xlsx") as book:
        pd.DataFrame({"About": ["a study"]}).to_excel(book, sheet_name="About")
        frame.to_excel(book, sheet_name="Data", startrow=2, startcol=1)
    frame.astype({"gap": "float32", "light": "category"}).to_parquet(tmp_path / "b.parquet")
    for source in (tmp_path / "b.xlsx", tmp_path / "b.parquet", frame, frame.set_index("who"), frame.astype(object)):
        assert_clean(read_behavior(source, DOMAIN))
    assert_clean(behavior := read(gzip.compress(CLEAN.encode()), name="b.csv.gz"))
    assert read_behavior(behavior, DOMAIN) is behavior


@pytest.mark.parametrize(
    ("encoding", "green", "name"),
    [
        ("cp1250", "żółć", "Małgorzata"),
        ("cp1251", "зелёный", "Зоя"),
        ("cp932", "みどり", "佐藤"),
        ("cp1250", "green", "Łukasz"),
        ("cp1251", "green", "Иван"),
        ("cp1252", "grün", "Søren"),
    ],
)
def test_windows_code_pages(read, encoding, green, name):
    light = DOMAIN.variables["light"].but(values=("red", green, "none"))
    content = CLEAN.replace("grün", green.upper()).replace("Zoë", name).encode(encoding)
    behavior = read(content, DOMAIN.but(variables=DOMAIN.variables | {"light": light}))
    assert (behavior.variables["light"][1], behavior.participant_names[0]) == (1, name)


def test_an_accent_deep_in_a_windows_file(read):
    text = (
        CLEAN.splitlines()[0] + "".join(f"\nBen,{t},1,red,true,go" for t in range(20_000)) + "\nZoë,1,1,grün,true,go\n"
    )
    assert read(text.encode("cp1252")).participant_names == ("Ben", "Zoë")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("gap", "gaps"), "header: there is no column 'gap'; did you mean 'gaps'"),
        (CLEAN.replace("who", "x"), "there is no column 'who'"),
        (CLEAN.replace("brake", "break"), "line 3, column 'act': 'break' is not .* did you mean 'brake'"),
        ("Title\n\n" + CLEAN.replace("\nBen", "\n\n,,,,,\nBen").replace("1200", "far"), "line 9, column 'gap': 'far'"),
        (CLEAN.replace("Zoë,1", '"Zo\në",1').replace("none", "blue"), "line 5, column 'light': 'blue'"),
        (CLEAN.replace("18.5", "18,5"), "line 2: this row has 7 cells"),
        (CLEAN.replace("brake", '"brake'), "line 3: a quotation mark is not closed"),
        (CLEAN.replace("18.5", '"18,5"'), "another decimal mark"),
        (CLEAN.replace("18.5", '"1,500"').replace("-2.25", "2"), "line 2, .* or a thousands separator"),
        (CLEAN.replace("18.5", "inf"), "line 2, column 'gap': this number is infinite"),
        (CLEAN.replace("Zoë,2", ",2"), "line 3, column 'who': this cell is empty"),
        (CLEAN.replace("Zoë,1", "Zoë,01/02/2024"), "line 2, column 't': '01/02/2024' is not a time"),
        (CLEAN + "Total,,1216.25,,,\n", "line 6, column 'who': this row is a summary"),
        (CLEAN.replace("\n", ",1\n").replace("act,1", "act,gap"), "2 columns are named 'gap'"),
        (CLEAN.splitlines()[0], "no rows"),
        ("", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a .*table"),
    ],
)
def test_bad_tables_name_the_place_and_cause(read, content, message):
    with pytest.raises(InputError, match="b.csv.*" + message):
        read(content)


@pytest.mark.parametrize("name", ["b.xlsx", "b.parquet", "b.csv.gz"])
def test_damaged_and_absent_files(read, tmp_path, name):
    with pytest.raises(InputError, match="No such file"):
        read_behavior(tmp_path / name, DOMAIN)
    with pytest.raises(InputError, match=name):
        read(b"PK\x03\x04 half a file", name=name)


def test_spreadsheet_errors(tmp_path):
    frame = pd.read_csv(io.StringIO(CLEAN.replace("brake", "halt")))
    frame.to_excel(tmp_path / "one.xlsx", sheet_name="Data", startrow=3)
    with pytest.raises(InputError, match="sheet 'Data', row 6, column 'act'"):
        read_behavior(tmp_path / "one.xlsx", DOMAIN)
    with pd.ExcelWriter(tmp_path / "two.xlsx") as book:
        frame.to_excel(book, sheet_name="A")
        frame.to_excel(book, sheet_name="B")
    with pytest.raises(InputError, match="'A', 'B' all hold"):
        read_behavior(tmp_path / "two.xlsx", DOMAIN)


@pytest.mark.parametrize(
    ("content", "domain"),
    [
        ("gap\n1\n\n3\n", ONE_VARIABLE),
        ('gap\r\n1\r\n""\r\n3', ONE_VARIABLE),
        ("gap\n1,0\n\n3,0\n", ONE_VARIABLE),
        ("gap,note\n1,\n,sensor off\n,\n3,\n", ONE_VARIABLE),
        ("gap,light,walker\n1,red,no\n,,\n\n3,red,no\n", DOMAIN),
    ],
)
def test_a_real_row_with_nothing_observed_keeps_its_place(read, content, domain):
    behavior = read(content, domain, need_decisions=False)
    np.testing.assert_equal(behavior.variables["gap"], [1, NAN, 3])
    assert behavior.choices["act"].tolist() == [-1] * 3
    assert behavior.participants is None


def test_a_header_alone_gives_no_predictions(read):
    assert read(CLEAN.splitlines()[0], need_decisions=False).previous.tolist() == []


def test_memory_resets_at_an_episode_and_when_the_clock_restarts(read):
    rows = "who,trip,t,gap,act\na,1,1,0,go\nb,1,1,0,go\na,1,2,0,go\na,2,1,0,go\nb,1,2,0,go\na,2,2,0,go\n"
    with_episodes = read(rows, ONE_VARIABLE.but(columns=Columns(participant="who", episode="trip", time="t")))
    assert len(set(with_episodes.episodes)) == 3
    assert with_episodes.previous.tolist() == [-1, -1, 0, -1, 1, 3]
    assert read(rows, ONE_VARIABLE.but(columns=DOMAIN.columns)).previous.tolist() == [-1, -1, 0, -1, 1, 3]
    assert read(rows, ONE_VARIABLE).previous.tolist() == [-1, 0, 1, 2, 3, 4]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 12)), unique=True), st.randoms(use_true_random=False))
def test_previous_is_the_same_persons_step_before_in_any_row_order(rows, random):
    rows += [(3, step) for step in range(40)]  # so that the usual step is one
    random.shuffle(rows)
    people, steps = np.array(rows).T
    behavior = Behavior("test", {"x": np.zeros(len(rows))}, {}, people, times=steps * 0.1)
    index = {row: at for at, row in enumerate(rows)}
    assert behavior.previous.tolist() == [index.get((person, step - 1), -1) for person, step in rows]
    assert [rows[at] for at in behavior.order] == sorted(rows)


@settings(max_examples=60)
@given(
    st.lists(st.tuples(*[st.text('aé1 ,;\t"\n', max_size=6)] * 2), min_size=1, max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_cells_survive_any_dialect(tmp_path_factory, rows, separator, encoding):
    path = tmp_path_factory.mktemp("table") / "t.csv"
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=separator).writerows([("x", "y", "z"), *(("row", *row) for row in rows)])
    codes, labels = read_labels(read_table(path, ["x", "y", "z"]), "z")
    assert [labels[code] for code in codes] == [row[1].strip() for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("symbol", ["°", "×", "£", "£5", "naïve", "Inês", "café", "don’t", "5 µg"])
def test_a_lone_symbol_keeps_its_encoding(tmp_path, symbol, encoding):
    (tmp_path / "t.csv").write_text(f"a,b\n1,{symbol}\n", encoding)
    assert read_labels(read_table(tmp_path / "t.csv"), "b")[1] == [symbol]

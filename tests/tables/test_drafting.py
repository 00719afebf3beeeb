import subprocess
import sys

import pandas as pd
import pytest

from nl2ca.domain import Columns, load_domain, parse_domain
from nl2ca.domain.drafting import draft_domain
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError

FRAME = pd.DataFrame(
    {
        "Subject ID": [n // 30 for n in range(90)],
        "block": [n // 10 % 3 for n in range(90)],
        "trial": [n % 10 for n in range(90)],
        "pressure": [n / 2 for n in range(90)],
        "alarm": ["yes", "No"] * 45,
        "mode: #1": ["None", "a, b", "null?"] * 30,
        "site": "north",
        "remark": [f"remark {n}" for n in range(90)],
        "level": [1, 2, 3] * 30,
        "valve": ["open", "Shut", "shut"] * 30,
    }
)


@pytest.mark.parametrize("options", [{}, {"sep": ";", "decimal": ","}, {"sep": "\t", "encoding": "utf-16"}])
def test_the_draft_describes_and_reads_its_table(tmp_path, options):
    path = tmp_path / "plant.csv"
    path.write_text("A title\n" + FRAME.to_csv(**options | {"encoding": None}), options.get("encoding", "utf-8"))
    draft = draft_domain(path)
    domain = parse_domain(draft)
    assert domain.columns == Columns(participant="Subject ID", episode="block", time="trial")
    assert {name: list(actions) for name, actions in domain.decisions.items()} == {"valve": ["open", "Shut"]}
    assert list(domain.variables) == ["pressure", "alarm", "mode: #1", "level"]
    assert {word: str(bound) for word, bound in domain.variables["pressure"].words.items()} == {
        "low": "< 15",
        "high": "> 30",
    }
    assert domain.variables["alarm"].boolean
    assert domain.variables["mode: #1"].values == ("a, b", "None", "null?")
    assert "'site' is left out" in draft
    assert len(read_behavior(path, domain)) == 90


def test_decisions_can_be_named():
    assert list(parse_domain(draft_domain(FRAME, ["LEVEL", "alarm"])).decisions) == ["alarm", "level"]
    with pytest.raises(InputError, match="did you mean 'valve'"):
        draft_domain(FRAME, ["valv"])
    with pytest.raises(InputError, match="column 'pressure': this cannot be a decision"):
        draft_domain(FRAME, ["pressure"])
    with pytest.raises(InputError, match="--decision NAME"):
        draft_domain(FRAME[["pressure", "remark"]])


def test_one_bad_cell_does_not_turn_numbers_into_values():
    frame = FRAME.assign(level=["1", "2", "3", "about 3", "5"] * 18)
    assert "'level' is left out: at index 3, column 'level', 'about 3' is not a number" in draft_domain(frame)


def test_init_never_overwrites(tmp_path):
    FRAME.to_csv(tmp_path / "plant.csv", index=False)
    command = [sys.executable, "-m", "nl2ca", "init", "plant.csv", "--out", "domain.yaml"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert load_domain(tmp_path / "domain.yaml").name == "plant"
    (tmp_path / "domain.yaml").write_text("edited")
    again = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (again.returncode, again.stdout) == (1, "")
    assert "exists already" in again.stderr
    assert (tmp_path / "domain.yaml").read_text() == "edited"


def test_a_time_of_day_in_words_is_a_variable():
    frame = pd.DataFrame({"time": ["day", "night"] * 3, "trial": range(6), "choice": ["stay", "go"] * 3})
    domain = parse_domain(draft_domain(frame))
    assert domain.variables["time"].values == ("day", "night") and domain.columns.time == "trial"

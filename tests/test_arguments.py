"""Arguments as people give them to the Python API."""

import pandas as pd
import pytest

import nl2ca
from nl2ca.domain import parse_domain
from nl2ca.pipeline import EXAMPLE

TABLE = pd.read_csv(EXAMPLE / "simulated_behavior.csv", nrows=200)
AGENT = nl2ca.Agent(domain=nl2ca.load_domain(EXAMPLE / "domain.yaml"))


def test_one_text_or_name_is_not_read_as_letters():
    assert len(list(nl2ca.translate_each("The door is always open."))) == 1
    assert len(list(nl2ca.extract_each("Hello.", AGENT.domain))) == 1
    frame = pd.DataFrame({"go": ["a", "b"] * 3, "light": ["red", "green"] * 3})
    assert list(parse_domain(nl2ca.draft_domain(frame, "go")).decisions) == ["go"]
    assert set(nl2ca.compare(AGENT, TABLE).model) == {"agent 1"}


def test_half_an_emoji_does_not_stop_the_reading():
    assert nl2ca.translate("The door is always open. \ud83d").ltl
    assert nl2ca.extract("Hello \ud83d there.", AGENT.domain).rules == ()


@pytest.mark.parametrize("wrong", [{"runs": 1.5}, {"runs": 0}, {"seed": -1}])
def test_counts_are_checked(wrong):
    with pytest.raises(nl2ca.InputError, match="whole number"):
        nl2ca.recover(AGENT, TABLE, **wrong)

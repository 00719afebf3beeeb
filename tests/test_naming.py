import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca.language.translation.naming import proposition_name

PHRASES = {
    "a": ["a"],
    "A": ["A"],
    "nCoqb_X": ["nCoqb_X", " nCoqb_X "],
    "door_is_open": [
        "The door is open",
        "a door is not open",
        "the door isn’t open",
        "the door is no longer open",
        "the door is never open",
        "the door must eventually be open",
    ],
    "pump_runs": ["the pump doesn't run", "the pump won't run", "the pump cannot run", "no pump runs"],
    "lights_are_on": ["the lights aren't on", "the lights shall be on"],
    "doors_close": ["the doors do not close"],
    "bus_arrived": ["the bus didn't arrive"],
    "client_retries": ["the client does not retry"],
    "open_valve": ["do not open the valve"],
    "valve_a_is_open": ["valve A is open", "valve a is open"],
    "trash_can_overflows": ["the trash can overflows"],
    "bar_has_to_be_repaired": ["the bar has to be repaired"],
    "x_below_5": ["x < 5"],
    "x_at_least_minus_5": ["x >= -5"],
}


@pytest.mark.parametrize(("phrase", "name"), [(phrase, name) for name, group in PHRASES.items() for phrase in group])
def test_names(phrase, name):
    assert proposition_name(phrase) == name


@given(st.lists(st.sampled_from(["the", "a", "not", "does", "must", "never", "door", "is", "no"]), min_size=1))
def test_any_words_give_a_name_that_names_itself(words):
    name = proposition_name(" ".join(words))
    assert name.isidentifier()
    assert proposition_name(name) == name

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca.language.extraction.comparisons import possible_comparisons
from nl2ca.language.extraction.quantities import find_quantities


@pytest.mark.parametrize(
    ("text", "unit", "values"),
    [
        ("over a hundred and ten", None, [110]),
        ("twenty-five thousand three hundred", None, [25_300]),
        ("doing one twenty", "km/h", [120]),
        ("two and a half metres", "m", [2.5]),
        ("half a metre", "cm", [50]),
        ("three quarters of an hour", "min", [45]),
        ("an hour and a half", "minutes", [90]),
        ("point three, or nought point two five", None, [0.3, 0.25]),
        ("below minus five", None, [-5]),
        ("between 8-12, or -3", None, [8, 12, -3]),
        ("1,500 or 1,5", None, [1500, 1.5]),
        ("more than $20k", "dollars", [20_000]),
        ("over sixty grand", "thousand pounds", [60]),
        ("fifty cents", "euros", [0.5]),
        ("sixty miles an hour", "km/h", [96.56064]),
        ("two minutes", "s", [120]),
        ("50 degrees Fahrenheit", "°C", [10]),
        ("less than half", "%", [50]),
        ("twice a day", None, [2]),
        ("someone often went to room b12", None, []),
    ],
)
def test_spoken_numbers(text, unit, values):
    assert [quantity.in_unit(unit) for quantity in find_quantities(text)] == pytest.approx(values)


@given(st.decimals(-(10**6), 10**6, places=2))
def test_digits_are_read_exactly(number):
    assert [quantity.value for quantity in find_quantities(f"above {number:,} units")] == [float(number)]


@given(
    st.lists(st.sampled_from(["a", "half", "and", "point", "hundred", "two", "ten", "1,0", ".5", "k", "$", "-", "m"]))
)
def test_any_run_of_number_words_is_read_without_failing(words):
    for quantity in find_quantities(" ".join(words)):
        assert quantity.in_unit("km") == quantity.in_unit("km")  # not NaN


@pytest.mark.parametrize(
    ("before", "phrase", "after", "expected"),
    [
        ("", "over 30", "", [(30, ">")]),
        ("", "it is at or below 55%", "", [(55, "<=")]),
        ("", "three or more are waiting", "", [(3, ">=")]),
        ("", "no warmer than ten", "", [(10, "<="), (10, ">=")]),
        ("", "thinner than 2 mm", "", [(2, "<"), (2, ">")]),
        ("", "between 8", " and 12 m", [(8, ">=")]),
        ("between 8 and ", "12 m", "", [(12, "<=")]),
        ("", "the one in front is slow", "", []),
    ],
)
def test_wording_settles_whether_the_limit_counts(before, phrase, after, expected):
    assert [(quantity.value, op) for quantity, op in possible_comparisons(before, phrase, after)] == expected


def test_a_speed_is_no_distance():
    ((quantity, _),) = possible_comparisons("", "between 60", " and 80 km/h")
    assert (quantity.fits("mph"), quantity.fits("m"), quantity.fits(None)) == (True, False, True)

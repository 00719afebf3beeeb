import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca.domain import parse_domain
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.amounts.comparisons import possible_comparisons
from nl2ca.language.extraction.amounts.quantities import find_quantities
from nl2ca.language.extraction.options import IS, options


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


TRADING = parse_domain("""
name: trading
variables:
  change: {means: how much the price has changed today, unit: "%"}
  prob: {means: the probability of winning}
  disk: {means: free disk space, unit: MB}
  gap: {means: the distance to the car ahead, unit: m}
  speed: {means: my speed, unit: km/h}
decisions:
  trade: {buy: buy, sell: sell}
""")


@pytest.mark.parametrize(
    ("phrase", "variable", "offered"),
    [
        ("the price is down by more than ten percent", "change", ["change < -10"]),
        ("it has risen at least 5%", "change", ["change >= 5"]),
        ("the change drops below 2%", "change", ["change < 2"]),
        ("a fall in the price of 5% or more", "change", ["change <= -5"]),
        ("it is cheaper by over 3%", "change", ["change < -3"]),
        ("it is more than 3% below yesterday's", "change", ["change < -3"]),
        ("it has eased by more than 4%", "change", []),
        ("I go at least 10 faster uphill than downhill", "speed", []),
        ("the chance is above 60%", "prob", []),
        ("the chance is above 0.6", "prob", ["prob > 0.6"]),
        ("space is below 2 GB", "disk", ["disk < 2000"]),
        ("the gap is under two car lengths", "gap", []),
        ("the gap is under 20 and shrinks", "gap", ["gap < 20"]),
        ("I'm more than ten over the limit", "speed", []),
        ("my speed drops by over 20", "speed", []),
        ("my speed climbs over 80", "speed", ["speed > 80"]),
    ],
)
def test_a_number_is_offered_only_where_it_is_that_variables_own(phrase, variable, offered):
    found = options(phrase, Span(0, len(phrase)), TRADING)
    assert [str(option.meanings[IS]) for option in found if option.owner == variable] == offered


def test_both_ends_of_a_fall_are_negative():
    text = "it has dropped by between 2 and 6%"
    ends = Span(0, text.index(" and")), Span(text.index("6"), len(text))
    found = [str(each.meanings[IS]) for end in ends for each in options(text, end, TRADING) if each.owner == "change"]
    assert found == ["change <= -2", "change >= -6"]

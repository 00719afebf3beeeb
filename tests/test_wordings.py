"""Ways of putting a rule that need more than one phrase for one condition. These run the real model."""

import pytest

import nl2ca
from nl2ca.domain import parse_domain
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.options import premise

DOMAIN = parse_domain("""
name: barn
variables:
  front_door: {means: the front door, values: [open, shut]}
  back_door: {means: the back door, values: [open, shut]}
  windy: {means: it is windy, values: [true, false]}
decisions:
  fan: {start: start the fan, stop: stop the fan}
""")
BOTH = "if back_door == shut and front_door == shut then fan == start"


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("If both doors are shut, I start the fan.", [BOTH]),
        ("If I haven't opened either door, I start the fan.", [BOTH]),
        ("If both windows are shut, I start the fan.", []),
        ("When both the front and the back door are shut I start the fan.", [BOTH]),
        ("Q: So you stop the fan when it's windy? A: Yes, always.", ["if windy == true then fan == stop"]),
        ("Q: So you stop the fan when it's windy? A: Yes. Well, not any more.", []),
        ("Q: Have you ever stopped the fan when it was windy? A: Yes.", []),
        ("Q: Is it risky to start the fan when it's windy? A: Absolutely.", []),
    ],
)
def test_a_wording_gives_its_rules(text, rules):
    assert [str(rule) for rule in nl2ca.extract(text, DOMAIN).rules] == rules


def test_only_a_bare_thing_borrows_what_is_said_of_its_partner():
    text = "If both the door and the gate are shut I go."
    assert premise(text, Span(8, 16)) == "the door are shut"
    text = "If it's either raining or the gate is shut I go."
    assert premise(text, Span(15, 22)).endswith("» raining")

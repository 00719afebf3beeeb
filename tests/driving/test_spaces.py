"""Spaces that do not count from 0."""

import numpy as np
import pytest

from nl2ca.domain import parse_domain
from nl2ca.runtime.policy.spaces import Actions, read_observation

spaces = pytest.importorskip("gymnasium").spaces

DOMAIN = """
name: lift
variables:
  floor: {means: where it is, values: [low, middle, high]}
decisions:
  move: {down: go down, wait: wait, up: go up}
gymnasium: {observation: {floor: POSITION}}
"""
FORMS = [
    ("[]", lambda start: spaces.Discrete(3, start=start), lambda number: number),
    ("0", lambda start: spaces.MultiDiscrete([3], start=[start]), lambda number: np.array([number])),
    ("0", lambda start: spaces.Tuple([spaces.Discrete(3, start=start)]), lambda number: (number,)),
    ("move", lambda start: spaces.Dict(move=spaces.Discrete(3, start=start)), lambda number: {"move": number}),
]


@pytest.mark.parametrize("start", [-1, 0, 1])
@pytest.mark.parametrize(("position", "space", "shaped"), FORMS)
def test_words_are_counted_from_the_start_of_the_space(position, space, shaped, start):
    domain = parse_domain(DOMAIN.replace("POSITION", position))
    actions = Actions(domain, domain.gymnasium, space(start))
    for number, (floor, move) in enumerate([("low", "down"), ("middle", "wait"), ("high", "up")], start):
        assert read_observation(shaped(number), domain, domain.gymnasium, space(start)) == {"floor": floor}
        assert actions.encode({"move": move}) == shaped(number)

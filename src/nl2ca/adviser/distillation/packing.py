"""Many prompts as one row of tokens, in which a beginning that they share is computed once."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np


class Packed(NamedTuple):
    tokens: list[int]
    positions: list[int]
    sees: np.ndarray  # [token, token]: itself and those before it in its own prompt
    ends: list[int]  # the place of each prompt's last token


def pack(prompts: Sequence[Sequence[int]], own_ends: bool = False) -> Packed:
    """With `own_ends`, no prompt shares its last token, so that something of its own can be added there."""
    places: dict[Hashable, int] = {}
    tokens, positions, parents, ends = list[int](), [], [], []
    for number, prompt in enumerate(prompts):
        parent = -1
        for position, token in enumerate(prompt):
            key = number if own_ends and position == len(prompt) - 1 else (parent, token)
            if key not in places:
                places[key] = len(tokens)
                tokens.append(token)
                positions.append(position)
                parents.append(parent)
            parent = places[key]
        ends.append(parent)
    sees = np.eye(len(tokens), dtype=bool)
    for place, parent in enumerate(parents):
        if parent >= 0:
            sees[place] |= sees[parent]
    return Packed(tokens, positions, sees, ends)

"""Many prompts as one row of tokens, in which a beginning that they share is computed once."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np


class Packed(NamedTuple):
    tokens: list[int]
    positions: list[int]
    sees: np.ndarray  # [token, token]: itself and those before it in its own prompt
    ends: list[int]  # the places at which the model answers: in `pack`, each prompt's last token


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


def side_by_side(prompts: Sequence[Sequence[int]]) -> Packed:
    """Each token sees the whole of its own prompt."""
    owner = np.arange(len(prompts)).repeat([len(prompt) for prompt in prompts])
    positions = [position for prompt in prompts for position in range(len(prompt))]
    sees, firsts = owner[:, None] == owner, np.equal(positions, 0)
    sees[firsts] &= firsts  # models rest their attention on a first token, which they know by its seeing only itself
    return Packed([token for prompt in prompts for token in prompt], positions, sees, [0])


def rows_of(prompts: Sequence[Sequence[int]], most: int) -> Iterator[slice]:
    """Runs of prompts that have at most so many tokens when packed. A longer prompt stands alone."""
    start = tokens = 0
    for at, prompt in enumerate(prompts):
        new = len(prompt) - shared_length(prompt[:-1], prompts[at - 1] if at > start else ())
        if at > start and tokens + new > most:
            yield slice(start, at)
            start, tokens, new = at, 0, len(prompt)
        tokens += new
    yield slice(start, len(prompts))


def shared_length(first: Sequence[Hashable], second: Sequence[Hashable]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))

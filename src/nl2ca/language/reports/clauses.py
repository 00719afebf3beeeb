"""What a report says of each action that it names, and the small network that links its phrases.

Training and reading both go through here. The links are scored pair by pair, so a report may have any number of rules,
and each has a probability of its own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

import numpy as np

from nl2ca.domain import Domain
from nl2ca.language.embedded.notation import Span, Tokens

Stance = Literal["do", "never", "ignore", "cycle"]  # the actions of a cycle are taken in turn
STANCES: tuple[Stance, ...] = get_args(Stance)
Cases = tuple[tuple[int, ...], ...]  # alternatives, each of spans that hold together

# The network's outputs for one action.
STANCE, REST = slice(0, 4), 4
# And for two spans: how a condition bears on an action, whether two conditions hold together, and which of two
# preferences matters more.
LINK, TOGETHER, ORDER = slice(0, 3), 3, slice(4, 7)
UNLINKED, WHEN, UNLESS = range(3)
EQUAL, ABOVE, BELOW = range(3)

_FARTHEST = 4  # spans, or actions, between two spans
_HIDDEN = 192
SHAPES = {
    "tokens": (768, _HIDDEN),
    "first": (768, _HIDDEN),
    "mean": (768, _HIDDEN),
    "one": (_HIDDEN, 5),
    "left": (_HIDDEN, 2 * _HIDDEN),
    "right": (_HIDDEN, 2 * _HIDDEN),
    "spans_apart": (2 * _FARTHEST + 1, _HIDDEN),
    "actions_apart": (2 * _FARTHEST + 1, _HIDDEN),
    "mix": (_HIDDEN, _HIDDEN),
    "two": (_HIDDEN, 7),
}


@dataclass(frozen=True)
class Clause:
    """One action, with the conditions under which it is taken. Spans are counted from 0."""

    action: int
    when: Cases = ()
    unless: Cases = ()
    stance: Stance = "do"
    rest: bool = False  # it is for all that the other clauses leave
    rank: int | None = None  # of a preference; 1 matters most


def cue(domain: Domain) -> str:
    """All that the reader is shown of a domain. "I looked at the price" is a rule only where options have prices."""
    if any(attribute.numeric for attribute in domain.attributes.values()):
        return "preferences"
    return " ".join(name.replace("_", " ") for actions in domain.decisions.values() for name in actions)


def layout(tokens: Tokens, spans: Sequence[Span]) -> dict[str, np.ndarray]:
    """Where the spans lie, as the network takes it."""
    inside = np.array([tokens.inside(span) for span in spans], np.float32)
    first, last = inside.argmax(1), inside.shape[1] - 1 - inside[:, ::-1].argmax(1)
    places, order = np.arange(inside.shape[1]), np.arange(len(spans))
    between = (places > np.minimum.outer(last, last)[..., None]) & (places < np.maximum.outer(first, first)[..., None])
    between = (between & ~inside.any(0)).astype(np.float32)
    acts = np.array([span.role == "action" for span in spans])
    passed = np.cumsum(acts)
    actions_apart = np.triu(passed - passed[:, None] - acts + 1, 1)
    return {
        "first": first,
        "inside": inside / inside.sum(1, keepdims=True).clip(1),
        "between": between / np.sqrt(between.sum(-1, keepdims=True).clip(1)),
        "spans_apart": (order - order[:, None]).clip(-_FARTHEST, _FARTHEST) + _FARTHEST,
        "actions_apart": (actions_apart - actions_apart.T).clip(-_FARTHEST, _FARTHEST) + _FARTHEST,
    }


def score(weights: Mapping[str, Any], states: Any, where: Mapping[str, Any]) -> tuple[Any, Any]:
    """Logits for each span, and for each pair of spans. It takes numpy's arrays and PyTorch's tensors alike."""
    spans = _rectified(states[where["first"]] @ weights["first"] + where["inside"] @ states @ weights["mean"])
    left, right = (spans @ weights["left"])[:, None], (spans @ weights["right"])[None]
    pairs = left[..., :_HIDDEN] + right[..., :_HIDDEN] + left[..., _HIDDEN:] * right[..., _HIDDEN:]
    pairs = pairs + where["between"] @ _rectified(states @ weights["tokens"]) * 0.5
    for distance in ("spans_apart", "actions_apart"):
        pairs = pairs + weights[distance][where[distance]]
    pairs = _rectified(pairs)
    return spans @ weights["one"], (pairs + _rectified(pairs @ weights["mix"])) @ weights["two"]


def _rectified(values: Any) -> Any:
    return values * (values > 0)

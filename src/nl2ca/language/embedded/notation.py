"""How spans and formulas look to the model. Training and reading both go through here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from nl2ca.language.embedded.vocabulary import SEPARATOR, START, Vocabulary
from nl2ca.logic import Formula, atom, join
from nl2ca.logic.formula import ARITY

Role = Literal["condition", "action"]
ROLES: tuple[Role, ...] = ("condition", "action")
TAGS = 1 + 2 * len(ROLES)  # outside, then the first and the later tokens of each role
IMPOSSIBLE = -1e4
# From one tag to the next: a span's later tokens may only follow its first, or each other.
TRANSITION_MASK = np.array(
    [[IMPOSSIBLE * (tag in (2, 4) and before not in (tag - 1, tag)) for tag in range(TAGS)] for before in range(TAGS)],
    np.float32,
)

# A formula is written in prefix order. Symbols past the operators point at propositions.
OPERATORS = tuple(ARITY)
BEGIN = len(OPERATORS)
FIRST_POINTER = BEGIN + 1
MAX_PROPOSITIONS = 12
MAX_SYMBOLS = 64
CUE_TOKENS = 6


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int
    role: Role = "condition"


@dataclass(frozen=True, slots=True)
class Tokens:
    ids: list[int]
    offsets: np.ndarray  # the characters of each token; the markers have none

    def inside(self, span: Span) -> np.ndarray:
        return (self.offsets[:, 1] > span.start) & (self.offsets[:, 0] < span.end)


def tokenize(text: str, vocabulary: Vocabulary, cue: str = "") -> Tokens:
    """The first tokens of the `cue` follow the text, and are in no span."""
    tail = [SEPARATOR, *vocabulary.encode(cue).ids[:CUE_TOKENS]]
    encoding = vocabulary.encode(text)
    # A token's offsets include the space before it.
    offsets = [(start + (end - start > 1 and text[start].isspace()), end) for start, end in encoding.offsets]
    return Tokens([START, *encoding.ids, *tail], np.array([(0, 0), *offsets, *[(0, 0)] * len(tail)]))


def to_tags(tokens: Tokens, spans: Sequence[Span]) -> np.ndarray:
    tags = np.zeros(len(tokens.ids), int)
    for span in spans:
        inside = np.flatnonzero(tokens.inside(span))
        tags[inside] = 2 + 2 * ROLES.index(span.role)
        tags[inside[:1]] -= 1
    return tags


def from_tags(tokens: Tokens, tags: Sequence[int]) -> list[Span]:
    spans: list[Span] = []
    for tag, (start, end) in zip(tags, tokens.offsets.tolist(), strict=True):
        if tag:
            spans.append(Span(start if tag % 2 else spans.pop().start, end, ROLES[(tag - 1) // 2]))
    return spans


def mentions(tokens: Tokens, spans: Sequence[Span], names: Sequence[str]) -> np.ndarray:
    """A row for each distinct name, in order of first mention, marking the tokens that mention it."""
    distinct = list(dict.fromkeys(names))
    marks = np.zeros((MAX_PROPOSITIONS, len(tokens.ids)), np.float32)
    for span, name in zip(spans, names, strict=True):
        marks[distinct.index(name), tokens.inside(span)] = 1
    return marks


def to_symbols(formula: Formula, names: Sequence[str]) -> list[int]:
    if formula.op == "atom":
        return [FIRST_POINTER + list(dict.fromkeys(names)).index(formula.name)]
    op = OPERATORS.index(formula.op)
    if formula.op in ("&", "|"):  # `& a & b c` lets the model decide on one more member at a time
        *members, last = formula.operands(formula.op)
        return [symbol for member in members for symbol in (op, *to_symbols(member, names))] + to_symbols(last, names)
    return [op, *(symbol for arg in formula.args for symbol in to_symbols(arg, names))]


def from_symbols(symbols: Iterator[int], names: Sequence[str]) -> Formula:
    symbol = next(symbols)
    if symbol >= FIRST_POINTER:
        return atom(list(dict.fromkeys(names))[symbol - FIRST_POINTER])
    formula = Formula(OPERATORS[symbol], tuple(from_symbols(symbols, names) for _ in range(ARITY[OPERATORS[symbol]])))
    return join(formula.op, formula.operands(formula.op)) if formula.op in ("&", "|") else formula

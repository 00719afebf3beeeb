"""Reading a text: which of its phrases are propositions, and what formula joins them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from nl2ca.language.embedded import notation
from nl2ca.language.embedded.encoder import Encoder, Graph, locate
from nl2ca.language.embedded.notation import Span, Tokens
from nl2ca.language.embedded.vocabulary import MAX_TOKENS
from nl2ca.logic import Formula
from nl2ca.logic.formula import ARITY
from nl2ca.support.files import StrPath

_BEAM = 4
_MOST_SPANS = 40
_NEGLIGIBLE = np.log(1e-4)
_CONSTANTS = [notation.OPERATORS.index(constant) for constant in ("true", "false")]


@dataclass(frozen=True)
class Tagged:
    """A text's spans. `certainty` falls when a span may be spurious, or another may have been missed."""

    tokens: Tokens
    states: np.ndarray
    spans: tuple[Span, ...]
    certainty: float
    chances: np.ndarray  # of each tag, for each token


class Reader:
    def __init__(self, task: str, model: StrPath | None = None) -> None:
        self.encoder = Encoder(task, model)
        self._decoder = Graph(locate("decoder.onnx", model), threads=1)
        self._transitions = self.encoder.adapter["transitions"] + notation.TRANSITION_MASK

    def tag(self, texts: Sequence[str], cue: str = "", eagerness: float = 0) -> list[Tagged | None]:
        """None for a text that is too long, since reading only its start could drop a condition.

        `eagerness` adds to the log odds of starting a span, so that doubtful ones are found too.
        """
        tokens = [notation.tokenize(text, self.encoder.vocabulary, cue) for text in texts]
        starts = eagerness * (np.arange(notation.TAGS) % 2)
        readable = [i for i, row in enumerate(tokens) if len(row.ids) <= MAX_TOKENS]
        results: list[Tagged | None] = [None] * len(texts)
        for position, states, _ in self.encoder.run([tokens[i].ids for i in readable]):
            i = readable[position]
            scores = self.encoder.head(states)
            scores[tokens[i].offsets[:, 1] == 0, 1:] = notation.IMPOSSIBLE  # the markers are in no span
            tags = _best_tags(scores + starts, self._transitions)
            spans = [_whole_words(span, texts[i]) for span in notation.from_tags(tokens[i], tags.tolist())]
            spans = [span for span in spans if any(c.isalnum() for c in texts[i][span.start : span.end])]
            chances = _tag_probabilities(scores, self._transitions)
            if len(spans) <= _MOST_SPANS:
                results[i] = Tagged(tokens[i], states, tuple(dict.fromkeys(spans)), _certainty(chances, tags), chances)
        return results

    def formulas(self, tagged: Tagged, names: Sequence[str]) -> list[tuple[Formula, float]]:
        """The likeliest formulas over the spans, which `names` names, each with its probability."""
        if not 0 < len(set(names)) <= notation.MAX_PROPOSITIONS:
            return []
        found = sorted(self._search(tagged, notation.mentions(tagged.tokens, tagged.spans, names)), reverse=True)
        return [(notation.from_symbols(iter(symbols[1:]), names), float(np.exp(score))) for score, symbols in found]

    def _search(self, tagged: Tagged, mentions: np.ndarray) -> Iterator[tuple[float, list[int]]]:
        """A beam search. Counting the operands still owed keeps every result well formed."""
        beam, best = [(0.0, [notation.BEGIN], 1)], -np.inf
        pointers = set((notation.FIRST_POINTER + np.flatnonzero(mentions.any(1))).tolist())
        shared = {
            "states": tagged.states[None],
            "real": np.ones((1, len(tagged.states)), bool),
            "mentions": mentions[None],
        }
        while beam and len(beam[0][1]) < notation.MAX_SYMBOLS:
            inputs = {name: array.repeat(len(beam), 0) for name, array in shared.items()}
            (logits,) = self._decoder.run(self.encoder.adapter, prefix=np.array([row for _, row, _ in beam]), **inputs)
            scores = log_softmax(logits[:, -1]) + np.array([[score] for score, _, _ in beam])
            for row, (_, symbols, owed) in enumerate(beam):
                if owed == 1:  # a formula may not end while it leaves a proposition out
                    unused = pointers - set(symbols)
                    scores[row, [end for end in (*pointers, *_CONSTANTS) if unused - {end}]] = -np.inf
            longer = []
            for place in np.argsort(-scores, axis=None)[:_BEAM].tolist():
                row, symbol = divmod(place, scores.shape[1])
                score, symbols = float(scores[row, symbol]), [*beam[row][1], symbol]
                if symbol == notation.BEGIN or score < max(best, scores.max()) + _NEGLIGIBLE:
                    continue
                owed = beam[row][2] - 1 + (ARITY[notation.OPERATORS[symbol]] if symbol < notation.BEGIN else 0)
                if owed:
                    longer.append((score, symbols, owed))
                else:
                    best = max(best, score)
                    yield score, symbols
            beam = longer


def log_softmax(logits: np.ndarray) -> np.ndarray:
    return logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True)


def _best_tags(scores: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    """Viterbi's algorithm."""
    best, choices = scores[0], []
    for row in scores[1:]:
        options = best[:, None] + transitions
        choices.append(options.argmax(0))
        best = options.max(0) + row
    tags = [best.argmax()]
    for choice in reversed(choices):
        tags.append(choice[tags[-1]])
    return np.array(tags[::-1])


def _tag_probabilities(scores: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    """The forward-backward algorithm."""
    before, after = np.zeros_like(scores), np.zeros_like(scores)
    for i in range(1, len(scores)):
        before[i] = np.logaddexp.reduce((before[i - 1] + scores[i - 1])[:, None] + transitions, axis=0)
        after[-i - 1] = np.logaddexp.reduce(transitions + after[-i] + scores[-i], axis=1)
    return np.exp(log_softmax(before + scores + after))


def _whole_words(span: Span, text: str) -> Span:
    start, end = span.start, span.end
    while start and (text[start - 1 : start + 1].replace("_", "a")).isalnum():
        start -= 1
    while end < len(text) and (text[end - 1 : end + 1].replace("_", "a")).isalnum():
        end += 1
    return Span(start, end, span.role)


def _certainty(probabilities: np.ndarray, tags: np.ndarray) -> float:
    """Doubt about where exactly a span ends is harmless, so only its start and the tokens well outside count."""
    in_role = probabilities[:, 1::2] + probabilities[:, 2::2]
    starts = np.flatnonzero(tags % 2)
    ends = [*starts[1:], len(tags)]
    present = [in_role[start:end, tags[start] // 2].max() for start, end in zip(starts, ends, strict=False)]
    near_start = np.convolve(tags % 2, np.ones(5), "full")[2:-2] > 0
    missed = probabilities[~near_start, 1::2].sum(1).max(initial=0)
    return float(min(present, default=1) * (1 - missed))

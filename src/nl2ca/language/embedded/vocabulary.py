"""Text to tokens, and tokens to their embeddings."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Encoding, Tokenizer

from nl2ca.language.embedded.quantization import unpack_4bit

MAX_TOKENS = 128  # up to here the encoder tells all distances apart
PAD, START, SEPARATOR = 0, 1, 2


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        with np.load(folder / "embeddings.npz") as file:
            self._codes, self._scales, self._centre = file["codes"], file["scales"], file["centre"]

    def encode(self, text: str) -> Encoding:
        return self._tokenizer.encode(text, add_special_tokens=False)

    def pair(self, first: str, second: str) -> list[int]:
        tail = self.encode(second).ids[: MAX_TOKENS // 2]
        return [START, *self.encode(first).ids[len(tail) + 3 - MAX_TOKENS :], SEPARATOR, *tail, SEPARATOR]

    def embed(self, ids: np.ndarray) -> np.ndarray:
        return unpack_4bit(self._codes[ids], self._scales[ids]) + self._centre

    def batch(self, rows: Sequence[Sequence[int]]) -> tuple[np.ndarray, np.ndarray]:
        """The embeddings of rows of tokens, padded to one length, and which of them are real."""
        ids = np.full((len(rows), max(map(len, rows))), PAD)
        for padded, row in zip(ids, rows, strict=True):
            padded[: len(row)] = row
        return self.embed(ids), ids != PAD

    def gist(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text, from its words alone: cheap, and enough to rank texts by topic."""
        vectors = np.zeros((len(texts), len(self._centre)), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            ids = np.array(self.encode(text).ids, int)
            rarity = ids / (ids + 300)  # tokens are numbered from the most frequent
            vector += rarity @ (self.embed(ids) - self._centre)
        return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)

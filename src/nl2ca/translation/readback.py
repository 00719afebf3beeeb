"""Whether a text contradicts its formula read back in English, by the embedded entailment model."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from nl2ca.embedded.encoder import Encoder
from nl2ca.embedded.reader import log_softmax
from nl2ca.files import StrPath


class ReadBack:
    def __init__(self, model: StrPath | None) -> None:
        self._model = model

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder("entailment", self._model)

    def probabilities(self, text: str, readings: Sequence[str]) -> np.ndarray:
        """For each reading: contradiction, entailment, neither."""
        found = np.zeros((len(readings), 3))
        for i, _, summary in self._encoder.run([self._encoder.vocabulary.pair(text, each) for each in readings]):
            found[i] = np.exp(log_softmax(self._encoder.head(summary)))
        return found

    def objection(self, text: str, readings: Sequence[str], limit: float) -> str | None:
        for reading, (contradiction, _, _) in zip(readings, self.probabilities(text, readings), strict=True):
            if contradiction > limit:
                return f"the text seems to contradict “{reading}”"
        return None

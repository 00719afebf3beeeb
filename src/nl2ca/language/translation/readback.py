"""Whether a text contradicts its formula read back in English, by the embedded entailment model."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from nl2ca.language.embedded.encoder import Encoder
from nl2ca.language.embedded.reader import log_softmax
from nl2ca.support.files import StrPath

_CONTRADICTED = np.log(0.999)  # any lower, and it objects to right readings with unusual wording


class ReadBack:
    def __init__(self, model: StrPath | None) -> None:
        self._model = model

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder("entailment", self._model)

    def objection(self, text: str, readings: Sequence[str]) -> str | None:
        for i, _, summary in self._encoder.run([self._encoder.vocabulary.pair(text, each) for each in readings]):
            contradiction, _, _ = log_softmax(self._encoder.head(summary))
            if contradiction > _CONTRADICTED:
                return f"the text seems to contradict “{readings[i]}”"
        return None

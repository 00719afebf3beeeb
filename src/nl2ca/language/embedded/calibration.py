"""From the model's own probability for a reading to the share of such readings that are right."""

from dataclasses import dataclass

import numpy as np

from nl2ca.language.embedded.encoder import locate
from nl2ca.language.embedded.quantization import load_adapter
from nl2ca.support.files import StrPath

FILE = "calibration.npz"


@dataclass(frozen=True)
class Calibration:
    """A line in log odds."""

    slope: float
    intercept: float

    @classmethod
    def load(cls, model: StrPath | None) -> "Calibration":
        return cls(*load_adapter(locate(FILE, model))["line"].tolist())

    def __call__(self, probability: float) -> float:
        return float(1 / (1 + np.exp(-self.slope * log_odds(probability) - self.intercept)))


def log_odds(probability: float) -> float:
    return float(np.log((probability + 1e-4) / (1 - probability + 1e-4)))

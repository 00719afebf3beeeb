"""What steps of training and tests are made of, whether they come from traces or from a study's table."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
import pandas as pd
from scipy.special import ndtri

from nl2ca.adviser.distillation.prompts import Prompter
from nl2ca.adviser.questions.form import QuestionForm
from nl2ca.adviser.tasks.chances import Past
from nl2ca.adviser.tasks.simulator import Setup


class TrainingStep(NamedTuple):
    texts: list[str]
    shares: np.ndarray  # [prompt, answer]
    quantities: np.ndarray  # [prompt, quantity]: numbers for a probe to read, in normal scores; NaN if there is none
    places: np.ndarray  # [prompt, quantity]: after how many characters it can be known
    pasts: list[Past | None]  # for injection


class Test(NamedTuple):
    texts: list[str]
    counts: np.ndarray  # [prompt, choice] or [prompt, persona, choice]
    baselines: dict[str, np.ndarray]  # each [prompt, choice]
    pasts: list[Past | None]
    parts: dict[str, np.ndarray] | None = None  # prompts that are also scored apart
    asked: Sequence[tuple[np.ndarray, str | None]] = ()  # each direct prompt's problem and persona
    misread: float | None = None  # the share of its questions, if they had to be read


class Syllabus(Protocol):
    setup: Setup
    form: QuestionForm
    prompter: Prompter
    problems: np.ndarray  # [problem, input]
    training: np.ndarray  # the problems that may be trained on
    longest_history: int
    outcomes: list[str]
    sample: str  # a prompt

    def lesson(self, step: int) -> TrainingStep:
        """Depends on nothing but the step, so that a resumed training sees the same."""

    def problems_in(self, steps: int) -> int: ...

    def tests(self) -> dict[str, Test]: ...


def as_shares(counts: np.ndarray) -> np.ndarray:
    return counts / counts.sum(1, keepdims=True)


def normal_scores(values: np.ndarray) -> np.ndarray:
    """Each column by its ranks."""
    known = pd.DataFrame(values)
    return ndtri(((known.rank() - 0.5) / known.count()).to_numpy(float)).clip(-2.5, 2.5)

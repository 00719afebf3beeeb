"""All that the language model reads: a problem, and a persona or a history. It answers with a letter."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np

from nl2ca.adviser.tasks.task import Input, Task
from nl2ca.errors import InputError

# Ways to state an input, to join the statements, and to ask. The test's are never trained on.
_TRAINING = (
    ("{label} is {value}", "{label}: {value}", "{label} = {value}", "the {label} was {value}", "{label} {value}",
     "we have a {label} of {value}", "{label} at {value}"),
    (", ", ". ", "; ", "\n", " and "),
    (". Answer as {persona}", "\nPersona: {persona}", ". I am {persona}", ", for {persona}"),
)  # fmt: skip
_TEST = (
    ("our {label} comes to {value}", "{label} currently stands near {value}", "they measured {label} as {value}"),
    (", while ", " | ", "! Also, "),
    (". Now decide like someone who is {persona}", " - skill level {persona}"),
)


class Prompter:
    def __init__(self, task: Task, with_strategy: bool) -> None:
        self.task = task
        self.answers = [*task.choices]
        if with_strategy:
            self.answers = [f"{persona} {choice}" for persona in task.personas for choice in task.choices]
            if not 0 < len(self.answers) <= len(ascii_uppercase):
                raise InputError(task.name, "the target `strategy` needs personas, and at most 26 pairs with a choice")
        self.letters = [f" {letter}" for letter in ascii_uppercase[: len(self.answers)]]
        options = ",".join(f"{letter} {answer}" for letter, answer in zip(self.letters, self.answers, strict=True))
        self._opening = f"{task.question}{options}\n"
        self._names = f"{self._opening}{' '.join(task.inputs) or 'Trial'}:"

    def direct(self, problem: np.ndarray, persona: str | None) -> str:
        return " ".join([self._names, *self._values(problem), persona or "answer"])

    def after(self, problem: np.ndarray, history: Sequence[str]) -> str:
        return " ".join([self._names, "after", *history, "now", *self._values(problem), "next"])

    def worded(self, problem: np.ndarray, personas: Sequence[str | None], seed: Sequence[int], test: bool) -> list[str]:
        """The problem in sentences, asked of each persona."""
        random = np.random.default_rng(seed)
        statement, joint, ask = (ways[random.integers(len(ways))] for ways in (_TEST if test else _TRAINING))
        parts = [
            statement.format(label=self.task.label(name), value=given.say(value))
            for (name, given), value in zip(self.task.inputs.items(), problem, strict=True)
        ]
        return [self.raw(joint.join(parts) + ask.format(persona=persona or "answer")) for persona in personas]

    def raw(self, text: str) -> str:
        return self._opening + text

    def _values(self, problem: np.ndarray) -> list[str]:
        return [_aligned(given, value) for given, value in zip(self.task.inputs.values(), problem, strict=True)]


def by_choice(probabilities: np.ndarray, choices: int) -> np.ndarray:
    """Summed over personas, if the answers are pairs."""
    return probabilities.reshape(len(probabilities), -1, choices).sum(1)


def _aligned(given: Input, value: float) -> str:
    """Each digit always has the same place, which a small model learns from far sooner."""
    if given.values:
        return given.say(value)
    form = f"{'+' * (given.range[0] < 0)}0{{}}.{given.decimals}f"
    width = max(len(format(limit, form.format(1))) for limit in given.range)
    return format(value + 0.0, form.format(width))

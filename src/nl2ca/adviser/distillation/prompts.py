"""What the language model chooses from: a problem, and a persona or a history. It answers with a letter."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np

from nl2ca.adviser.tasks.task import Input, Task
from nl2ca.errors import InputError


class Prompter:
    def __init__(self, task: Task, with_strategy: bool) -> None:
        self.task = task
        self.answers = [*task.choices]
        if with_strategy:
            self.answers = [f"{persona} {choice}" for persona in task.personas for choice in task.choices]
            if not 0 < len(self.answers) <= len(ascii_uppercase):
                raise InputError(task.name, "the target `strategy` needs personas, and at most 26 pairs with a choice")
        options = ",".join(f" {letter} {answer}" for letter, answer in zip(ascii_uppercase, self.answers, strict=False))
        self._opening = f"{task.question}{options}\n"
        self._names = f"{self._opening}{' '.join(task.inputs) or 'Trial'}:"

    def direct(self, problem: np.ndarray, persona: str | None) -> str:
        return " ".join([self._names, *self._values(problem), persona or "answer"])

    def after(self, problem: np.ndarray, history: Sequence[str]) -> str:
        """The problem comes last, so that each digit is as far from the answer as it is in a direct prompt."""
        return " ".join([self._names, "after", *history, "now", *self._values(problem), "next"])

    def in_episode(self, problem: np.ndarray, history: Sequence[str]) -> str:
        return " ".join([f"{self._opening}After", *history, "now", self.named(problem), "next"])

    def named(self, problem: np.ndarray) -> str:
        """Each value follows the first word of its name, which an attribute has once for all actions."""
        words, last = [], None
        for (name, given), value in zip(self.task.inputs.items(), self._values(problem), strict=True):
            source = given.called[0] if given.of else name
            words += [source.partition("_")[0] or source] * (source != last) + [value]
            last = source
        return " ".join(words)

    def places(self, problems: np.ndarray, prompts: Sequence[str], quantities: int) -> np.ndarray:
        """[prompt, quantity]: the characters up to each input's first two. Further quantities take the whole prompt."""
        places = np.array([[len(prompt)] for prompt in prompts]).repeat(quantities, 1)
        for own, problem, prompt in zip(places, problems, prompts, strict=True):
            at = max(len(self._names) * prompt.startswith(self._names), prompt.rfind(" now "))
            for column, value in enumerate(self._values(problem)):
                at = prompt.index(f" {value}", at) + 1
                own[column], at = at + min(2, len(value)), at + len(value)
        return places

    def raw(self, text: str) -> str:
        return self._opening + text

    def _values(self, problem: np.ndarray) -> list[str]:
        return [_aligned(given, value) for given, value in zip(self.task.inputs.values(), problem, strict=True)]


def by_choice(probabilities: np.ndarray, choices: int) -> np.ndarray:
    """Summed over personas, if the answers are pairs."""
    return probabilities.reshape(len(probabilities), -1, choices).sum(1)


def _aligned(given: Input, value: float) -> str:
    """Each digit always has the same place, which a small model learns from far sooner."""
    if np.isnan(value):
        return "?"
    if given.values:
        return given.say(value)
    form = f"{'+' * (given.range[0] < 0)}0{{}}.{given.decimals}f"
    width = max(len(format(limit, form.format(1))) for limit in given.range)
    return format(value + 0.0, form.format(width))

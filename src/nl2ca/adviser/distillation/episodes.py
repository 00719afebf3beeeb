"""Lessons and tests from people who play whole episodes: each step is asked after those before it."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from nl2ca.adviser.distillation.lessons import Test, TrainingStep, normal_scores
from nl2ca.adviser.distillation.prompts import Prompter
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.distillation.scores import logistic
from nl2ca.adviser.questions.form import QuestionForm
from nl2ca.adviser.tasks.making.studies import OrderedRows, read_steps, study_task
from nl2ca.adviser.tasks.people import SimulatedPeople
from nl2ca.adviser.tasks.simulator import Setup
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath

BLOCK = 15  # a prompt shows its own block of so many steps and the one before, so that a block's prompts begin alike
_HELD_OUT = 0.2
_BLOCKS_IN_A_STEP = 2
_CHARACTERS = 100  # of a block's problems, for each of the recipe's `batch`
_LOGISTIC_ROWS = 20_000


class Episodes:
    """It learns the agent's probabilities for the simulated people, or else the choices in the table `recorded`."""

    def __init__(self, people: SimulatedPeople, recipe: Recipe, recorded: StrPath | None, real: StrPath | None) -> None:
        self.agent, self._recipe = people.agent, recipe
        behavior = read_behavior(people.path, self.agent.domain)
        self.task = study_task(self.agent, behavior)
        self.setup = Setup(task=self.task, model="", source=people.path.name)
        self.prompter, self.form = Prompter(self.task, recipe.target == "strategy"), QuestionForm(self.task)
        self._simulated = read_steps(self.agent, behavior)
        self._real = None if real is None else read_steps(self.agent, real)
        episodes = self._random(0).permutation(np.unique(self._simulated.first))
        if len(episodes) < 2:
            raise InputError(people.path, "there is nothing to test on: simulate at least 2 episodes, with --runs")
        self._held_out = np.isin(self._simulated.first, episodes[: max(1, round(_HELD_OUT * len(episodes)))])
        self._steps = steps = self._simulated if recorded is None else read_steps(self.agent, recorded)
        self._shares = steps.chances if recorded is None else np.eye(len(self.task.choices))[steps.choice]
        self._rows = np.flatnonzero((steps.choice >= 0) & (~self._held_out if recorded is None else True))
        self._blocks = _blocks(steps, self._rows)
        if not self._blocks:
            raise InputError(recorded or people.path, "there is nothing to learn: no row has a choice")
        worked_out = [steps.leanings, steps.chances[:, :1]] if recorded is None and recipe.buffers else []
        self._quantities = normal_scores(np.hstack([self._contrasts(steps), *worked_out]))
        self.problems = np.where(np.isnan(steps.inputs), [g.range[0] for g in self.task.inputs.values()], steps.inputs)
        self.training = self._rows
        self.longest_history, self.outcomes = 2 * BLOCK - 1, sorted({steps.shown[row] for row in self._rows})
        self._asked = max(1, round(recipe.batch * _CHARACTERS / len(self.prompter.named(steps.inputs[0]) or " ")))
        self.sample = self._prompt(steps, self._blocks[0][-1])

    def lesson(self, step: int) -> TrainingStep:
        random = self._random(1, step)
        blocks = [self._blocks[at] for at in random.integers(len(self._blocks), size=_BLOCKS_IN_A_STEP)]
        rows = np.concatenate([np.sort(random.permutation(block)[: self._asked]) for block in blocks])
        texts = [self._prompt(self._steps, row) for row in rows]
        places = self.prompter.places(self._steps.inputs[rows], texts, self._quantities.shape[1])
        return TrainingStep(texts, self._shares[rows], self._quantities[rows], places, [None] * len(rows))

    def problems_in(self, steps: int) -> int:
        return min(len(self._rows), steps * _BLOCKS_IN_A_STEP * min(self._asked, BLOCK))

    def tests(self) -> dict[str, Test]:
        """The ceiling is the agent. For real people that is no limit, but what it has to teach."""
        simulated = self._simulated
        tests = {"simulated": self._test(simulated, self._held_out, simulated.chances)}
        if real := self._real:
            tests["real people"] = self._test(real, real.choice >= 0, np.eye(len(self.task.choices))[real.choice])
        return tests

    def _test(self, steps: OrderedRows, allowed: np.ndarray, labels: np.ndarray) -> Test:
        def drawn() -> Iterator[int]:
            blocks = _blocks(steps, np.flatnonzero(allowed))
            for at in self._random(2).permutation(len(blocks)):
                yield from blocks[at]

        is_main = steps is self._real or self._real is None
        rows = list(islice(drawn(), self._recipe.test_prompts if is_main else min(200, self._recipe.test_prompts)))
        known = self._random(3).permutation(self._rows)[:_LOGISTIC_ROWS]
        fitted = logistic(self._features(self._steps)[known], self._shares[known], self._features(steps)[rows])
        baselines = {"logistic": fitted, "ceiling": steps.chances[rows]}
        return Test([self._prompt(steps, row) for row in rows], labels[rows], baselines, [None] * len(rows))

    def _random(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self._recipe.seed, *purpose])

    def _prompt(self, steps: OrderedRows, row: int) -> str:
        start = steps.first[row] + shown_from(row - steps.first[row])
        return self.prompter.in_episode(steps.inputs[row], steps.shown[start:row])

    def _contrasts(self, steps: OrderedRows) -> np.ndarray:
        """An attribute of each later action against that of the first, and the other inputs as they are."""
        contrasts = steps.inputs.copy()
        for inputs in self.form.kinds.values():
            first, *later = (list(self.task.inputs).index(name) for name in inputs.values())
            contrasts[:, later] -= contrasts[:, [first]]
        return contrasts

    def _features(self, steps: OrderedRows) -> np.ndarray:
        """The inputs, and the last choice by whether it was followed by a loss."""
        is_later, choices = np.arange(len(steps.first)) > steps.first, len(self.task.choices)
        lost = np.array([" -" in shown for shown in steps.shown])
        last = np.eye(2 * choices)[np.roll(steps.choice + choices * lost, 1)] * is_later[:, None]
        return np.hstack([np.nan_to_num(steps.inputs), last])


def shown_from(step: int) -> int:
    """The first step of its episode that a step's prompt shows. Steps count from 0."""
    return max(0, step // BLOCK - 1) * BLOCK


def _blocks(steps: OrderedRows, rows: np.ndarray) -> list[np.ndarray]:
    starts = rows - (rows - steps.first[rows]) % BLOCK
    return np.split(rows, np.flatnonzero(np.diff(starts)) + 1) if len(rows) else []

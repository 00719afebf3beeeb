"""Selective distillation: prompts and targets from traces, split by problem."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import ndtri

from nl2ca.adviser.distillation.prompts import Prompter
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.tasks.chances import Past, counts_after, tally
from nl2ca.adviser.tasks.problems import deal
from nl2ca.adviser.tasks.simulator import Simulator, streams
from nl2ca.adviser.tasks.task import HISTORY
from nl2ca.adviser.tasks.traces import Traces, outcomes
from nl2ca.errors import InputError

_HELD_OUT = 0.2
_MOST_PASTS, _CUTS = 2500, 3  # runs whose history is trained on, and the points in each at which a question is asked
_TRAINING_TRIALS, _CEILING_TRIALS, _LABEL_TRIALS = 32, 400, 80  # that are simulated for a problem
_WORDED = 6  # one problem in so many is stated in sentences


class Example(NamedTuple):
    text: str
    problem: int
    counts: np.ndarray  # [persona, choice]: what the simulator did
    persona: int | None = None
    past: Past | None = None
    ceiling: np.ndarray | None = None  # in a test, counts from other trials


class Examples:
    def __init__(self, traces: Traces, recipe: Recipe) -> None:
        self._traces, self._recipe, self.task = traces, recipe, traces.setup.task
        self.simulator = Simulator(traces.setup)
        self.prompter = Prompter(self.task, recipe.target == "strategy")
        self._personas: list[str | None] = [*self.task.personas] or [None]
        # Without inputs there is only one problem, so runs take the place of problems.
        key = traces.problem if self.task.inputs else traces.run
        _, first_rows, self._problem_of = np.unique(key, return_index=True, return_inverse=True)
        self.problems = traces.inputs[first_rows]
        self._counts = tally(self.task, self._problem_of, len(first_rows), traces.persona, traces.choice)
        order = self._random(0).permutation(np.flatnonzero(self._counts.any((1, 2))))
        if len(order) < 2 or self._counts.any((0, 1)).sum() < 2:
            cause = "there is nothing to learn: the traces need at least 2 different choices, and 2 problems with one"
            raise InputError(traces.setup.source, cause)
        self.held_out, training = np.split(order, [max(1, round(_HELD_OUT * len(order)))])
        self.training = training[: recipe.most_problems]
        self._run_starts = np.flatnonzero(traces.trial == 1)
        self._trials = int(traces.trial.max())
        adapts = not np.isnan(traces.reward).all() or self.simulator.model.parameters.bll is not None
        self.learns = adapts and self._trials > 1
        self.longest_history = min(HISTORY, self._trials - 1) * self.learns
        self._outcome_of, self.outcomes = outcomes(self.task, traces.persona, traces.choice, traces.reward)
        self.quantities = self._quantities()
        pasts = min(_MOST_PASTS, recipe.early_steps + recipe.steps)
        self.histories = list(self._histories(self.training, pasts, self._random(1), test=False))

    def batch(self, step: int) -> list[Example]:
        """Depends on nothing but the step, so that a resumed training sees the same."""
        size, examples = self._recipe.batch, list(self.histories[step % len(self.histories)] if self.histories else ())
        for number in range(step * size, (step + 1) * size):
            problem = self.training[number % len(self.training)]
            direct = self.direct(problem, self._counts[problem])
            is_worded = self.task.inputs and self._random(2, number).integers(_WORDED) == 0
            examples += self._reworded(direct, number, test=False) if is_worded else direct
        return examples

    def direct(self, problem: int, counts: np.ndarray | None = None) -> list[Example]:
        """An example for each persona that made a choice."""
        counts = self._counts[problem] if counts is None else counts
        return [
            Example(self.prompter.direct(self.problems[problem], name), problem, _only(counts, at), at)
            for at, name in enumerate(self._personas)
            if counts[at].any()
        ]

    def tests(self) -> dict[str, list[Example]]:
        """Prompts about problems that training never sees, with labels from new trials."""
        size, random = self._recipe.test_prompts, self._random(3)
        problems = self.held_out[:size]
        labels, ceilings = (self._simulated(problems, trials, random) for trials in (_LABEL_TRIALS, _CEILING_TRIALS))
        candidates = [
            example._replace(ceiling=ceiling[example.persona])
            for problem, counts, ceiling in zip(problems, labels, ceilings, strict=True)
            for example in self.direct(problem, counts)
        ]
        tests = {"direct": _balanced(candidates, size)}
        if self.task.inputs:
            few = _balanced(candidates, size // 4)
            tests["reworded"] = [self._reworded([example], example.problem, test=True)[0] for example in few]
        histories = self._histories(self.held_out, max(1, size // 3 // _CUTS), random, test=True)
        tests["history"] = [example for group in histories for example in group]
        return {name: examples for name, examples in tests.items() if examples}

    def _random(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self._recipe.seed, *purpose])

    def _reworded(self, examples: list[Example], number: int, test: bool) -> list[Example]:
        personas = [self._personas[example.persona or 0] for example in examples]
        texts = self.prompter.worded(self.problems[examples[0].problem], personas, [self._recipe.seed, 4, number], test)
        return [example._replace(text=text) for example, text in zip(examples, texts, strict=True)]

    def _quantities(self) -> np.ndarray:
        """[problem, quantity]: the slots of the chosen buffers as normal scores, for the model to work out too."""
        slots = [*self.task.slots, *self.task.quantities]
        means = pd.DataFrame(self._traces.quantities).groupby(self._problem_of).mean().to_numpy()
        values = np.hstack([self.problems, means])
        chosen = np.array([slot.partition(".")[0] in self._recipe.buffers for slot in slots], bool)
        known = pd.DataFrame(values[:, chosen]).iloc[self.training]
        scores = np.full((len(values), chosen.sum()), np.nan)
        scores[self.training] = ndtri(((known.rank() - 0.5) / known.count()).to_numpy(float)).clip(-2.5, 2.5)
        return scores

    def _histories(
        self, problems: np.ndarray, count: int, random: np.random.Generator, test: bool
    ) -> Iterator[list[Example]]:
        """A run's first trials, and then another problem: rewards for the same one could give its answer away."""
        traces = self._traces
        for _ in range(count * self.learns):
            asked = random.choice(problems, _CUTS)
            start = random.choice(self._run_starts) if self.task.inputs else self._run_starts[asked[0]]
            rows = slice(start, start + self.longest_history)
            shown = tuple(self.outcomes[at] for at in self._outcome_of[rows])
            past, cuts = Past(traces.inputs[rows], traces.seed[rows], shown), random.permutation(len(shown) + 1)
            group = [
                self._after(problem, past.first(cut), random, test)
                for problem, cut in zip(asked, cuts, strict=False)
                if not self.task.inputs or problem not in self._problem_of[start : start + cut]
            ]
            if group := [example for example in group if example.counts.any()]:
                yield group

    def _after(self, problem: int, past: Past, random: np.random.Generator, test: bool) -> Example:
        values = self.problems[problem]
        counts = counts_after(self.simulator, past, values, _LABEL_TRIALS if test else _TRAINING_TRIALS, random)
        ceiling = counts_after(self.simulator, past, values, _CEILING_TRIALS, random).sum(0) if test else None
        text = self.prompter.after(values, () if self._recipe.inject else past.shown)
        return Example(text, problem, counts, past=past, ceiling=ceiling)

    def _simulated(self, problems: np.ndarray, trials: int, random: np.random.Generator) -> np.ndarray:
        """Counts for about so many new trials of each problem, in runs like those of the traces."""
        repeat = np.array_equal(self._problem_of, self._problem_of[self._run_starts].repeat(self._trials))
        runs = len(problems) * -(-trials // self._trials)
        counts = np.zeros((len(problems), *self._counts.shape[1:]))
        for part in np.array_split(deal(len(problems), runs, self._trials, repeat, random), min(runs, 20)):
            played = self.simulator.play(self.problems[problems[part]], streams(random, *part.shape))
            counts += tally(self.task, part.ravel(), len(problems), played.persona, played.choice)
        return counts


def _only(counts: np.ndarray, persona: int) -> np.ndarray:
    return counts * (np.arange(len(counts)) == persona)[:, None]


def _balanced(examples: list[Example], most: int) -> list[Example]:
    """As many for each of the simulator's likeliest choices, apart from rare ones, which keep what they have.

    Choosing by the prompt, and not by a drawn label, leaves each prompt's probabilities as they are.
    """
    likeliest = np.array([np.argmax(example.ceiling) for example in examples])  # type: ignore[arg-type]
    sizes = np.bincount(likeliest)
    common = sizes[sizes >= sizes.max() / 10]
    quota = max(1, min(common.min(), most // len(common)))
    return [
        example
        for example, rank in zip(examples, pd.Series(likeliest).groupby(likeliest).cumcount(), strict=True)
        if rank < quota
    ]

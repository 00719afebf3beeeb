"""Selective distillation: prompts and targets from traces, split by problem."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from nl2ca.adviser.distillation.lessons import Test, TrainingStep, as_shares, normal_scores
from nl2ca.adviser.distillation.prompts import Prompter
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.distillation.scores import logistic
from nl2ca.adviser.questions.form import QuestionForm
from nl2ca.adviser.tasks.chances import Past, counts_after, tally
from nl2ca.adviser.tasks.problems import deal
from nl2ca.adviser.tasks.simulator import Simulator, streams
from nl2ca.adviser.tasks.task import HISTORY
from nl2ca.adviser.tasks.traces import Traces, outcomes
from nl2ca.errors import InputError

_HELD_OUT = 0.2
_MOST_HISTORIES = 15_000  # to train on
_TEST_CUTS = 3  # the points in a run at which a test asks its question
_TRAINING_TRIALS, _CEILING_TRIALS, _LABEL_TRIALS = 32, 400, 80  # that are simulated for a problem
_PRIOR = 0.05  # trials of each choice, added to the simulator's counts
_LOGISTIC_PROBLEMS = 5000
_SHARE_SPREAD = 0.15  # a difference in a persona's share that counts as 1 in a normal score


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
        self.setup, self.simulator = traces.setup, Simulator(traces.setup)
        self.prompter = Prompter(self.task, recipe.target == "strategy")
        self.form = QuestionForm(self.task)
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
        asked = np.resize(self.training, min(_MOST_HISTORIES, (recipe.early_steps + recipe.steps) * recipe.batch))
        self.histories = list(self._histories(asked, self._random(1), test=False))
        self.sample = self.direct(self.training[0])[-1].text

    def batch(self, step: int) -> list[Example]:
        """Each problem is also asked after a history."""
        size, examples = self._recipe.batch, list[Example]()
        for number in range(step * size, (step + 1) * size):
            examples += self.direct(self.training[number % len(self.training)])
            examples += self.histories[number % len(self.histories)] if self.histories else ()
        return examples

    def lesson(self, step: int) -> TrainingStep:
        """After a history, the probe also reads how likely each persona has become."""
        batch = self.batch(step)
        counts = np.array([example.counts / example.counts.sum() for example in batch])
        personas = (counts.sum(2) - 1 / counts.shape[1]) / _SHARE_SPREAD
        personas[[example.past is None or not self._recipe.buffers for example in batch]] = np.nan
        problems, texts = [example.problem for example in batch], [example.text for example in batch]
        wanted = np.hstack([self.quantities[problems], personas[:, : len(self.task.personas)]])
        places = self.prompter.places(self.problems[problems], texts, wanted.shape[1])
        shares = counts.reshape(len(batch), -1) if self._recipe.target == "strategy" else counts.sum(1)
        return TrainingStep(texts, shares, wanted, places, [example.past for example in batch])

    def direct(self, problem: int, counts: np.ndarray | None = None) -> list[Example]:
        """An example for each persona that made a choice."""
        counts = self._counts[problem] if counts is None else counts
        return [
            Example(self.prompter.direct(self.problems[problem], name), problem, _only(counts, at), at)
            for at, name in enumerate(self._personas)
            if counts[at].any()
        ]

    def problems_in(self, steps: int) -> int:
        return min(len(self.training), steps * self._recipe.batch)

    def tests(self) -> dict[str, Test]:
        return {name: self._as_test(examples) for name, examples in self.held_out_examples().items()}

    def held_out_examples(self) -> dict[str, list[Example]]:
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
        histories = self._histories(random.choice(self.held_out, max(1, size // 8)), random, test=True)
        tests["history"] = [example for group in histories for example in group]
        return {name: examples for name, examples in tests.items() if examples}

    def _as_test(self, examples: list[Example]) -> Test:
        ceiling = as_shares(np.array([example.ceiling for example in examples]) + _PRIOR)
        baselines, parts = {"logistic": self._logistic(examples), "ceiling": ceiling}, None
        if examples[0].past is None:
            personas = np.array([example.persona for example in examples])
            parts = {f"as {persona}": personas == at for at, persona in enumerate(self.task.personas)}
        elif self.task.inputs:
            problems, each = np.unique([example.problem for example in examples], return_inverse=True)
            overall = self._simulated(problems, _CEILING_TRIALS, self._random(4)).sum(1)
            baselines["unlearned"] = as_shares(overall[each] + _PRIOR)
        return Test(
            [example.text for example in examples],
            np.array([example.counts for example in examples]),
            baselines,
            [example.past for example in examples],
            parts,
            [(self.problems[example.problem], self._personas[example.persona or 0]) for example in examples],
        )

    def _logistic(self, test: list[Example]) -> np.ndarray:
        direct = (self.direct(problem) for problem in self.training[:_LOGISTIC_PROBLEMS])
        training = [example for group in (direct if test[0].past is None else self.histories) for example in group]
        if not training:
            return np.full((len(test), len(self.task.choices)), 1 / len(self.task.choices))
        labels = as_shares(np.array([example.counts.sum(0) for example in training]))
        return logistic(self._features(training), labels, self._features(test))

    def _features(self, rows: list[Example]) -> np.ndarray:
        """The inputs, with weights of their own for each persona, or for each outcome's count in the history."""
        problems, columns = self.problems[[example.problem for example in rows]], [np.ones((len(rows), 1))]
        for values, given in zip(problems.T, self.task.inputs.values(), strict=True):
            columns.append(np.eye(len(given.values))[values.astype(int)] if given.values else values[:, None])
        if rows[0].past is None:
            context = np.eye(len(self._personas))[[example.persona or 0 for example in rows]]
        else:
            context = np.array([[1, *map(e.past.shown.count, self.outcomes[:50])] for e in rows if e.past])
        return np.einsum("ri,rc->ric", np.hstack(columns), context).reshape(len(rows), -1)

    def _random(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self._recipe.seed, *purpose])

    def _quantities(self) -> np.ndarray:
        """[problem, quantity]: the slots of the chosen buffers as normal scores, for the model to work out too."""
        slots = [*self.task.slots, *self.task.quantities]
        means = pd.DataFrame(self._traces.quantities).groupby(self._problem_of).mean().to_numpy()
        values = np.hstack([self.problems, means])
        chosen = np.array([slot.partition(".")[0] in self._recipe.buffers for slot in slots], bool)
        scores = np.full(values.shape, np.nan)
        scores[self.training] = np.where(chosen, normal_scores(values[self.training]), np.nan)
        return scores

    def _histories(self, problems: np.ndarray, random: np.random.Generator, test: bool) -> Iterator[list[Example]]:
        """A run's first trials, and then another problem: rewards for the same one could give its answer away."""
        traces = self._traces
        for problem in problems if self.learns else ():
            start = random.choice(self._run_starts) if self.task.inputs else self._run_starts[problem]
            rows = slice(start, start + self.longest_history)
            shown = tuple(self.outcomes[at] for at in self._outcome_of[rows])
            past, cuts = Past(traces.inputs[rows], traces.seed[rows], shown), random.permutation(len(shown) + 1)
            group = [
                self._after(problem, past.first(cut), random, test)
                for cut in sorted(cuts[: _TEST_CUTS if test else 1])
                if not self.task.inputs or problem not in self._problem_of[start : start + cut]
            ]
            yield [example for example in group if example.counts.any()]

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

"""The simulator's own probabilities, as counts of what it does when a trial is played many times."""

from typing import NamedTuple

import numpy as np

from nl2ca.adviser.tasks.simulator import Played, Simulator, streams
from nl2ca.adviser.tasks.task import Task


class Past(NamedTuple):
    """The earlier trials of a run, from which the model's state is rebuilt."""

    problems: np.ndarray
    seeds: np.ndarray
    shown: tuple[str, ...] = ()  # as a prompt shows each
    extra: tuple[float, ...] = ()  # what a person's reward added to the model's own

    @classmethod
    def empty(cls, task: Task) -> "Past":
        return cls(np.empty((0, len(task.inputs))), np.empty(0, np.int64))

    def first(self, count: int) -> "Past":
        return Past(self.problems[:count], self.seeds[:count], self.shown[:count], self.extra[:count])


class Next(NamedTuple):
    played: Played  # the trials that follow the past
    seeds: np.ndarray


def play_next(simulator: Simulator, past: Past, problems: np.ndarray, random: np.random.Generator) -> Next:
    """A run for each of the problems, which meets it after the same past."""
    count, length, seeds = len(problems), len(past.seeds) + 1, streams(random, len(problems))
    played = simulator.play(
        np.concatenate([np.broadcast_to(past.problems, (count, *past.problems.shape)), problems[:, None]], 1),
        np.column_stack([np.tile(past.seeds, (count, 1)), seeds]),
        past.extra,
    )
    return Next(played.only(np.arange(1, count + 1) * length - 1), seeds)


def tally(task: Task, group: np.ndarray, groups: int, persona: np.ndarray, choice: np.ndarray) -> np.ndarray:
    """[group, persona, choice], of the trials that made a choice. A task without personas counts as having one."""
    persona = persona if task.personas else np.zeros_like(choice)
    counts, kept = np.zeros((groups, len(task.personas) or 1, len(task.choices))), (choice >= 0) & (persona >= 0)
    np.add.at(counts, (group[kept], persona[kept], choice[kept]), 1)
    return counts


def counts_after(
    simulator: Simulator, past: Past, problem: np.ndarray, times: int, random: np.random.Generator
) -> np.ndarray:
    """[persona, choice]"""
    played = play_next(simulator, past, np.tile(problem, (times, 1)), random).played
    return tally(simulator.task, np.zeros(times, int), 1, played.persona, played.choice)[0]

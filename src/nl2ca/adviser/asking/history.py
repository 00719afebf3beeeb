"""A person's earlier questions and how they turned out, as JSON lines, and the cognitive model's state after them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from nl2ca.actr.parameters import is_number
from nl2ca.adviser.tasks.chances import Past, play_next
from nl2ca.adviser.tasks.problems import filled
from nl2ca.adviser.tasks.simulator import Simulator
from nl2ca.adviser.tasks.traces import outcomes
from nl2ca.errors import InputError
from nl2ca.support.documents import Record, read_json_lines
from nl2ca.support.files import StrPath, read_text, write_text

_TRIES = 500


class PastQuestion(Record):
    """What is left out is taken from the cognitive model's own trial."""

    format: Literal[1] = 1
    text: str = ""
    inputs: dict[str, bool | float | str] | None = None  # with these, the text is not read again
    persona: str | None = None
    choice: str | None = None
    reward: float | None = None


class Recalled(NamedTuple):
    entry: PastQuestion
    values: np.ndarray  # of its inputs; NaN for those that it does not give
    file: StrPath
    place: str


def read_history(path: StrPath) -> list[PastQuestion]:
    return list(read_json_lines(path, PastQuestion)) if _lines(path) else []


def add_entry(path: StrPath, entry: PastQuestion) -> None:
    _write(path, _lines(path), entry)


def record_reward(history: StrPath, reward: float) -> None:
    """Say how the last question turned out, in place of the cognitive model's own reward."""
    if not is_number(reward):
        raise InputError("reward", f"must be a finite number, not {reward!r}")
    if not (entries := read_history(history)):
        raise InputError(history, "it has no question yet that a reward could be for")
    _write(history, _lines(history)[:-1], entries[-1].but(reward=reward))


def replay(simulator: Simulator, earlier: Sequence[Recalled], random: np.random.Generator) -> Past:
    """For each entry, finds a trial in which the model does what the entry says."""
    task, past = simulator.task, Past.empty(simulator.task)
    for entry, values, file, place in earlier:
        problems = filled(task, values, random, _TRIES)
        played, seeds = play_next(simulator, past, problems, random)
        fits = np.flatnonzero(played.matches(task, entry.persona, entry.choice))
        if not len(fits):
            cause = "the cognitive model does not make that choice there as that persona; correct or remove it"
            raise InputError(file, cause, place)
        trial = fits[:1]
        reward = played.reward[trial] if entry.reward is None else np.array([entry.reward])
        past = Past(
            np.vstack([past.problems, problems[trial]]),
            np.append(past.seeds, seeds[trial]),
            (*past.shown, *outcomes(task, played.persona[trial], played.choice[trial], reward)[1]),
            (*past.extra, np.nan_to_num(reward - played.reward[trial]).item()),
        )
    return past


def _lines(path: StrPath) -> list[str]:
    exists = Path(path).exists() and Path(path).stat().st_size > 0
    return [line for line in read_text(path).split("\n") if line.strip()] if exists else []


def _write(path: StrPath, lines: list[str], last: PastQuestion) -> None:
    write_text(path, "\n".join([*lines, last.model_dump_json(exclude_none=True), ""]))

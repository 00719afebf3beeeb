"""Inputs that are given by name, so that nothing has to be read."""

from collections.abc import Mapping

import numpy as np

from nl2ca.actr.parameters import is_number
from nl2ca.adviser.questions.figures import find_figures, plain, value_of
from nl2ca.adviser.tasks.task import Input, Task
from nl2ca.domain import spell
from nl2ca.errors import InputError, suggest
from nl2ca.language.extraction.amounts.quantities import Quantity

Given = Mapping[str, str | float | bool]


def given_values(task: Task, inputs: Given, source: object, place: str = "") -> np.ndarray:
    """For each input, or NaN. A number may have a unit, as in `1.5 min`."""
    values = dict.fromkeys(task.inputs, np.nan)
    for name, said in inputs.items():
        if name not in task.inputs:
            known = suggest(name, task.inputs) if task.inputs else "this task has none"
            raise InputError(source, f"there is no input {name!r}; {known}", place)
        if (value := _value(given := task.inputs[name], said)) is None:
            wanted = f"one of {', '.join(given.values)}" if given.values else "a number"
            raise InputError(
                source, f"{name} must be {wanted}{f' ({given.unit})' * bool(given.unit)}, not {said!r}", place
            )
        values[name] = value
    return np.array([*values.values()], float)


def by_name(task: Task, values: np.ndarray) -> dict[str, str | float]:
    """The reverse."""
    known = zip(task.inputs.items(), values.tolist(), strict=True)
    return {name: given.say(value) if given.values else value for (name, given), value in known if not np.isnan(value)}


def _value(given: Input, said: str | float | bool) -> float | None:
    text = spell(said).strip()
    if given.values:
        return next((at for at, value in enumerate(given.values) if value.casefold() == text.casefold()), None)
    if text in given.words:
        return given.words[text]
    try:
        number = float(text)
    except ValueError:
        figures = find_figures(text := plain(text[:100]))
        is_alone = len(figures) == 1 and figures[0].unit and not text[: figures[0].start]
        return value_of(figures[0], given) if is_alone else None
    return value_of(Quantity(number, False, None, "", 0, 0), given) if is_number(number) else None

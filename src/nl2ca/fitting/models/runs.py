"""Responses of a model that runs by itself, from slots that are set before each run."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from nl2ca.actr.compiler.program import Program
from nl2ca.actr.model import BufferStatement, Model, Text, Value, is_variable
from nl2ca.actr.simulation import run_model
from nl2ca.errors import suggest
from nl2ca.fitting.models.responses import NO_RESPONSE, Observed, Responses, label_of
from nl2ca.support.files import fold
from nl2ca.support.tables import Table, read_labels


@dataclass(frozen=True)
class ResponseTask:
    """How a model's runs become responses."""

    program: Program
    conditions: pd.DataFrame  # a row for each, and a column for each slot that is set before a run
    values: Mapping[str, np.ndarray]  # the same, as the model holds them
    choices: tuple[str, ...]
    slot: str | None  # that holds the response; without one, to respond is to fire a production named as a choice
    repeated: bool  # every response of a run counts, and not only the first
    seconds: float

    @classmethod
    def of(
        cls, program: Program, table: Table, slot: str | None, repeated: bool, seconds: float
    ) -> tuple["ResponseTask", Responses]:
        """The table gives the task its conditions and choices."""
        slots = [name for name in table.header if "." in name and fold(name).partition(".")[0] in program.buffers]
        productions = [label_of(production.name) for production in program.model.productions]
        conditions, choices, responses = Observed.of(table, slots, seconds, NO_RESPONSE in productions)
        rows, labels = read_labels(table, "choice")
        for at, label in enumerate(() if slot else labels):
            if label_of(label) in choices and label_of(label) not in productions:
                cause = f"the model has no production {label!r}; {suggest(fold(label), productions)} (or use --slot)"
                raise table.error(int((rows == at).argmax()), "choice", cause)
        values = {name: _as_held(program, name, column.tolist()) for name, column in conditions.items()}
        shown = pd.DataFrame(
            {name: own if own.dtype == float else conditions[name] for name, own in values.items()}, conditions.index
        )
        return cls(program, shown, values, choices, slot, repeated, seconds), responses

    def simulate(self, parameters: Mapping[str, float], runs: np.ndarray, seed: int) -> Responses:
        """`runs` is for each condition."""
        condition = np.repeat(np.arange(len(runs)), runs)
        named = [str(p.name) for p in self.program.model.productions if label_of(p.name) in self.choices]
        found = run_model(
            self.program,
            self.seconds,
            runs=len(condition),
            seed=seed,
            parameters=parameters,
            inputs={name: column[condition] for name, column in self.values.items()},
            until=() if self.slot or self.repeated else named,
            record=True if self.slot else named,
            watch=[self.slot] if self.slot else [],
        )
        index = {name: at for at, name in enumerate(self.choices)}
        codes, values = pd.factorize(found.watched[self.slot]) if self.slot else (found.production, found.productions)
        responds = codes >= 0
        if self.slot:  # a slot responds when it changes
            responds &= (np.diff(codes, prepend=-1) != 0) | (np.diff(found.run, prepend=-1) != 0)
        run, times = found.run[responds], found.time_ms[responds] / 1000
        choice = np.array([index.get(label_of(value), len(index)) for value in values], int)[codes[responds]]
        first = np.diff(run, prepend=-1) != 0
        times, kept = np.where(first, times, np.diff(times, prepend=0)), first | self.repeated
        silent = np.flatnonzero(np.bincount(run, minlength=len(condition)) == 0)
        cells = (
            condition[np.r_[run[kept], silent]] * (len(index) + 1)
            + np.r_[choice[kept], np.full(len(silent), len(index))]
        )
        times = np.r_[times[kept], np.full(len(silent), np.nan)]
        return Responses.of(cells, times, np.ones(len(cells)), (len(runs), len(index) + 1))


def _as_held(program: Program, place: str, labels: list[str]) -> np.ndarray:
    """A word in a table may be a name or a string in the model, and so may a number."""
    known: dict[str, list[Value]] = {}
    for value in program.symbols.names.values():
        if isinstance(value, Text) or type(value) is str:
            known.setdefault(label_of(value), []).append(value)
    examples = _examples(program.model, place.partition(".")[2])
    are_strings = bool(examples) and 2 * sum(isinstance(value, Text) for value in examples) > len(examples)

    def held(label: str) -> Value:
        options = known.get(label, [])
        if (number := pd.to_numeric(label, "coerce")) == number and not are_strings:
            return float(number)
        if len(options) == 1:
            return options[0]
        return Text(label) if are_strings else {"true": True, "false": None}.get(label, label)

    values = list(map(held, labels))
    kinds = set(map(type, values))
    return np.array(values, float if kinds == {float} else str if kinds == {str} else object)


def _examples(model: Model, slot: str) -> list[Value]:
    """The constants that the model has for a slot, and for the slots that a variable links to it."""
    statements = [[s for s in (*p.when, *p.then) if isinstance(s, BufferStatement)] for p in model.productions]
    tests, slots = [[test for statement in own for test in statement.tests] for own in statements], {slot}
    for own in tests:
        variables = {test.value for test in own if test.slot == slot and is_variable(test.value)}
        slots.update(test.slot for test in own if test.value in variables)
    values = [test.value for own in tests for test in own if test.slot in slots]
    values += [
        value for chunk in (*model.memory, *model.chunks) for name, value in chunk.slots.items() if name in slots
    ]
    return [value for value in values if value is not None and not is_variable(value)]

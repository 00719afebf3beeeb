"""Recorded decisions: a table checked against the domain and turned into arrays."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from nl2ca.domain import Domain, Variable, spell
from nl2ca.domain.expressions.derivation import Derivation, formulas_of, inputs_of
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath
from nl2ca.support.tables import Table, fold, read_codes, read_labels, read_numbers, read_table, read_times

if TYPE_CHECKING:
    import pandas as pd

GAP = 1.5  # in usual steps: one skipped step is a gap, a jittering clock is not


@dataclass(frozen=True, eq=False)
class Behavior:
    """One entry in each array for each row of the table, in the table's order."""

    source: str
    variables: dict[str, np.ndarray] = field(repr=False)  # the number, or the index into `values`; NaN if empty
    choices: dict[str, np.ndarray] = field(repr=False)  # the index of the action; -1 if empty
    participants: np.ndarray | None = field(default=None, repr=False)  # indices into `participant_names`
    participant_names: tuple[str, ...] = field(default=(), repr=False)
    episodes: np.ndarray | None = field(default=None, repr=False)  # no two participants share a code
    times: np.ndarray | None = field(default=None, repr=False)

    def __len__(self) -> int:
        return len(next(iter(self.variables.values())))

    @cached_property
    def order(self) -> np.ndarray:
        """Row indices such that each unbroken run is contiguous and in time order."""
        order = np.argsort(self._series, kind="stable")
        if self.times is None or not (self._steps(order) < 0).any():
            return order
        by_time = np.lexsort((self.times, self._series))
        # Where a time occurs twice the clock was restarted, and sorting would shuffle the passes together.
        series = self._series[order]
        restarted = np.isin(series, series[1:][self._steps(by_time) == 0])
        return np.where(restarted, order, by_time)

    @cached_property
    def previous(self) -> np.ndarray:
        """For each row the index of the row one step earlier, or -1 where memory resets."""
        steps = self._steps(self.order)
        usual = np.quantile(steps[steps > 0], 0.5, method="lower") if (steps > 0).any() else 0
        previous = np.full(len(self), -1)
        previous[self.order[1:]] = np.where((steps >= 0) & (steps <= GAP * usual), self.order[:-1], -1)
        return previous

    def excerpt(self, rows: np.ndarray) -> "Behavior":
        """These rows alone, given as in `order`. Memory resets wherever the step before is left out."""
        breaks = np.r_[True, self.previous[rows[1:]] != rows[:-1]]
        return replace(
            self,
            variables={name: values[rows] for name, values in self.variables.items()},
            choices={name: chosen[rows] for name, chosen in self.choices.items()},
            participants=None if self.participants is None else self.participants[rows],
            episodes=None if self.episodes is None else self.episodes[rows],
            times=np.cumsum(1.0 + breaks),
        )

    def up_to(self, row: int) -> "Behavior":
        """That row, as the last of all those that it may remember."""
        earlier = self.order[: np.argmax(self.order == row) + 1]
        return self.excerpt(earlier[np.flatnonzero(self.previous[earlier] < 0)[-1] :])

    @property
    def _series(self) -> np.ndarray:
        """A code that is the same for rows that may remember each other."""
        codes = self.participants if self.episodes is None else self.episodes
        return np.zeros(len(self), np.int8) if codes is None else codes

    def _steps(self, order: np.ndarray) -> np.ndarray:
        """The time from each row of `order` to the next; NaN between series and beside an empty time."""
        steps = np.ones_like(order[1:], float) if self.times is None else np.diff(self.times[order])
        steps[np.diff(self._series[order]) != 0] = np.nan
        return steps


def read_behavior(
    source: "StrPath | pd.DataFrame | Behavior", domain: Domain, *, need_decisions: bool = True
) -> Behavior:
    """Read a behavior table. Without `need_decisions`, only the variables' columns have to be there."""
    if isinstance(source, Behavior):
        return source
    roles = {role: name for role, name in domain.columns if name}
    formulas = formulas_of(domain)
    inputs = {name: inputs_of(texts) for name, texts in formulas.items()}
    wanted = list(dict.fromkeys([*domain.variables, *domain.decisions, *roles.values(), *chain(*inputs.values())]))
    sparse = [name for name in wanted if name not in (*domain.decisions, *roles.values())]
    values = chain(*(variable.values for variable in domain.variables.values()), *domain.decisions.values())
    table = read_table(source, wanted, sparse, list(map(spell, values)))
    derived = [name for name in formulas if all(column in table or column in formulas for column in inputs[name])]
    for name in [*domain.variables, *domain.decisions, *roles.values()] if need_decisions else domain.variables:
        if name not in table and name not in derived:
            absent = [column for column in inputs.get(name, ()) if column not in table and column not in formulas]
            raise table.missing([*absent, name][0], taken=wanted)
    if need_decisions and not len(table):
        raise InputError(table.source, "the table has a header but no rows")
    empty = np.full(len(table), np.nan)
    variables = {
        name: empty if name in derived else _read_variable(table, name, v) for name, v in domain.variables.items()
    }
    choices = {
        name: _read_choices(table, name, list(actions))
        for name, actions in domain.decisions.items()
        if name not in derived
    }
    decided = np.any(
        [*(codes >= 0 for codes in choices.values()), np.full(len(table), len(choices) < len(domain.decisions))], axis=0
    )
    behavior = _assemble(
        table, variables, choices, {role: name for role, name in roles.items() if name in table}, decided
    )
    return _derive(behavior, table, domain, derived) if derived else behavior


def _derive(behavior: Behavior, table: Table, domain: Domain, names: list[str]) -> Behavior:
    variables, choices = dict(behavior.variables), dict(behavior.choices)
    derivation = Derivation(table, domain, variables, behavior.order, behavior.previous)
    for name in names:
        if name in variables:
            variables[name] = derivation.variable(name)
        else:
            choices[name] = derivation.decision(name)
    return replace(behavior, variables=variables, choices={name: choices[name] for name in domain.decisions})


def _read_variable(table: Table, name: str, variable: Variable) -> np.ndarray:
    if variable.numeric:
        return read_numbers(table, name)
    codes = read_codes(table, name, [spell(value) for value in variable.values], "one of its values")
    return np.where(codes < 0, np.nan, codes)


def _read_choices(table: Table, name: str, actions: list[str]) -> np.ndarray:
    return read_codes(table, name, actions, "one of its actions") if name in table else np.full(len(table), -1, np.int8)


def _assemble(
    table: Table,
    variables: dict[str, np.ndarray],
    choices: dict[str, np.ndarray],
    roles: dict[str, str],
    decided: np.ndarray,
) -> Behavior:
    """Add whose each row is, and when."""
    participants, names = _read_ids(table, roles["participant"], decided) if "participant" in roles else (None, ())
    episodes = None
    if "episode" in roles:
        episodes, episode_names = _read_ids(table, roles["episode"], decided)
        if participants is not None:
            pairs = participants.astype(np.int64) * len(episode_names) + episodes
            episodes = np.searchsorted(np.unique(pairs), pairs).astype(np.int32)
    times = read_times(table, roles["time"]) if "time" in roles else None
    return Behavior(table.source, variables, choices, participants, names, episodes, times)


def _read_ids(table: Table, name: str, decided: np.ndarray) -> tuple[np.ndarray, tuple[str, ...]]:
    rows, labels = read_labels(table, name)
    # An id written only in a person's first row would pool everyone's other rows as one nameless person.
    if "" in labels and len(labels) > 1 and (nameless := decided & (rows == labels.index(""))).any():
        raise table.error(nameless.argmax(), name, "this cell is empty; write the id in every row that has a decision")
    if labels and fold(labels[rows[-1]]) in ("total", "totals", "sum", "mean", "average") and not decided[-1]:
        raise table.error(len(table) - 1, name, "this row is a summary, not a record; delete it")
    first: dict[str, tuple[int, str]] = {}
    codes = [first.setdefault(fold(label), (len(first), label))[0] for label in labels]
    return np.array(codes, np.int32)[rows], tuple(label for _, label in first.values())

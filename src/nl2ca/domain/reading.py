"""Reading a behavior table, and checking it against the domain."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from nl2ca.domain.behavior import Behavior
from nl2ca.domain.derivation import Derivation, columns_of, inputs_of, read_column, read_input
from nl2ca.domain.expressions.program import Instruction
from nl2ca.domain.logs.checks import check_memory, check_observed, check_times, with_fillers
from nl2ca.domain.logs.roles import with_roles
from nl2ca.domain.schema import Domain
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath
from nl2ca.support.ids import id_key
from nl2ca.support.tables import MISSING, Table, fold, read_codes, read_labels, read_numbers, read_table, read_times

if TYPE_CHECKING:
    import pandas as pd


def read_behavior(
    source: "StrPath | pd.DataFrame | Behavior", domain: Domain, *, need_decisions: bool = True
) -> Behavior:
    """Read a behavior table. Without `need_decisions`, only the variables' and attributes' columns have to be there."""
    if isinstance(source, Behavior):
        return source
    roles = {role: name for role, name in domain.columns if name}
    formulas = [*(name for name, variable in domain.variables.items() if variable.formula), *domain.derived_decisions]
    inputs = {name: list(columns_of(domain, inputs_of(domain, name))) for name in formulas}
    options = _option_inputs(domain)
    wanted = [*domain.variables, *domain.decisions, *roles.values(), *chain(*inputs.values())]
    wanted = list(dict.fromkeys([*wanted, *columns_of(domain, options)]))
    sparse = [name for name in wanted if name not in (*domain.decisions, *roles.values())]
    table = read_table(source, wanted, sparse)
    table, roles = with_roles(table, source, domain, roles, wanted, sparse)
    derived = [name for name in formulas if all(column in table or column in formulas for column in inputs[name])]
    needed = [*domain.variables, *columns_of(domain, (each for each in options if each.detail[0] in domain.attributes))]
    for name in (
        [*needed, *domain.decisions, *roles.values(), *columns_of(domain, options)] if need_decisions else needed
    ):
        if name not in table and name not in derived:
            absent = [column for column in inputs.get(name, ()) if column not in table and column not in formulas]
            raise table.missing([*absent, name][0], taken=wanted)
    if need_decisions and not len(table):
        raise InputError(table.source, "the table has a header but no rows")
    empty = np.full(len(table), np.nan)
    variables = {
        name: empty if name in derived else read_column(table, name, v.values) for name, v in domain.variables.items()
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
    present = [each for each in options if all(column in table for column in columns_of(domain, [each]))]
    behavior = replace(behavior, columns={each: read_input(table, domain, each) for each in present})
    observed = {name: ~np.isnan(values) for name, values in variables.items() if name not in derived}
    observed |= {each.detail[0]: ~np.isnan(values).all(axis=0) for each, values in behavior.columns.items()}
    raw = {name for each in derived for name in inputs[each] if name in table} - {*observed, *choices}
    behavior = with_fillers(behavior, observed | {name: _filled(table, name) for name in raw})
    if "time" in behavior.roles:
        check_times(behavior, table, behavior.roles["time"])
    behavior = _derive(behavior, table, domain, derived) if derived else behavior
    if need_decisions:
        if looking_back := [name for name in derived if _looks_back(domain, name)]:
            check_memory(behavior, f"the formula of {looking_back[0]!r}")
        check_observed(behavior, observed | {name: ~np.isnan(values) for name, values in behavior.variables.items()})
    history = {name: chosen for name, chosen in behavior.choices.items() if name in table or name in derived}
    return replace(behavior, history=history)


def _looks_back(domain: Domain, name: str) -> bool:
    formulas = (
        domain.derived_decisions[name].values()
        if name in domain.derived_decisions
        else [domain.variables[name].formula]
    )
    return any("[-" in (formula or "") for formula in formulas)


def _filled(table: Table, name: str) -> np.ndarray:
    with suppress(InputError):
        return ~np.isnan(read_numbers(table, name))
    rows, labels = read_labels(table, name)
    return np.array([fold(label) not in MISSING for label in labels], bool)[rows]


def _option_inputs(domain: Domain) -> list[Instruction]:
    """What attributes and outcomes read, apart from variables and decisions."""
    inputs = dict.fromkeys(each for name in (*domain.attributes, *domain.outcomes) for each in inputs_of(domain, name))
    return [each for each in inputs if each.detail[0] not in (*domain.variables, *domain.decisions)]


def _derive(behavior: Behavior, table: Table, domain: Domain, names: list[str]) -> Behavior:
    variables, choices = dict(behavior.variables), dict(behavior.choices)
    derivation = Derivation(table, domain, variables, behavior.timeline)
    for name in names:
        if name in variables:
            variables[name] = derivation.variable(name)
        else:
            choices[name] = derivation.decision(name)
    return replace(behavior, variables=variables, choices={name: choices[name] for name in domain.decisions})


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
    times = read_times(table, roles["time"]) if "time" in roles else None
    episodes = None
    if "episode" in roles:
        episodes, episode_names = _read_ids(table, roles["episode"], decided)
        if participants is not None:
            pairs = participants.astype(np.int64) * len(episode_names) + episodes
            episodes = _in_turn(pairs, participants, times)
    return Behavior(table.source, variables, choices, participants, names, episodes, times, roles=roles)


def _read_ids(table: Table, name: str, decided: np.ndarray) -> tuple[np.ndarray, tuple[str, ...]]:
    rows, labels = read_labels(table, name)
    # An id written only in a person's first row would pool everyone's other rows as one nameless person.
    if "" in labels and len(labels) > 1 and (nameless := decided & (rows == labels.index(""))).any():
        raise table.error(nameless.argmax(), name, "this cell is empty; write the id in every row that has a decision")
    if labels and fold(labels[rows[-1]]) in ("total", "totals", "sum", "mean", "average") and not decided[-1]:
        raise table.error(len(table) - 1, name, "this row is a summary, not a record; delete it")
    first: dict[str, tuple[int, str]] = {}
    codes = [first.setdefault(id_key(label), (len(first), label))[0] for label in labels]
    return np.array(codes, np.int32)[rows], tuple(label for _, label in first.values())


def _in_turn(episodes: np.ndarray, participants: np.ndarray, times: np.ndarray | None) -> np.ndarray:
    """Codes that rise from person to person, and within a person in the order in which the episodes came."""
    _, firsts, codes = np.unique(episodes, return_index=True, return_inverse=True)
    people, turns = participants[firsts], firsts
    if times is not None:
        starts, ends = np.full(len(firsts), np.inf), np.full(len(firsts), -np.inf)
        np.fmin.at(starts, codes, times)
        np.fmax.at(ends, codes, times)
        by_time, steps = np.lexsort((starts, people)), np.diff(times)[np.diff(codes) == 0]
        overlapping = (starts[by_time][1:] <= ends[by_time][:-1]) & (np.diff(people[by_time]) == 0)
        if not overlapping.any():  # one clock runs through all of them
            turns = starts
        elif np.count_nonzero(steps < 0) > 3 * np.count_nonzero(steps > 0):  # the newest row is first
            turns = -firsts
    return np.argsort(np.lexsort((turns, people))).astype(np.int32)[codes]

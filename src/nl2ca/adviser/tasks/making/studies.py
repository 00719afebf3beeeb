"""The first decision of an agent with options or memory as a task, and a behavior table as steps of that task."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nl2ca.adviser.tasks.task import MOST_CHOICES, Input, Task, three_digits
from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.choosing.matching import leaning_of, values_of
from nl2ca.agent.prediction import Table
from nl2ca.agent.propositions import Preference
from nl2ca.domain import Domain, Value, spell
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.derivation import inputs_of
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError


@dataclass(frozen=True, eq=False)
class OrderedRows:
    """A table's rows, with each episode's in order."""

    inputs: np.ndarray  # [row, input]
    choice: np.ndarray  # -1 if there was none
    shown: list[str]  # the choice and its outcomes, as a later prompt has them
    first: np.ndarray  # the row at which each one's episode starts
    chances: np.ndarray  # [row, choice]: the agent's, for a person whom it does not know
    leanings: np.ndarray  # [row, preference]: how far each of its preferences favours the first action


def study_task(agent: Agent, behavior: Behavior) -> Task:
    """Each input has the range that it has in the table."""
    domain = agent.domain
    decision, actions = next(iter(domain.decisions.items()))
    if not 2 <= len(actions) <= MOST_CHOICES:
        raise InputError(behavior.source, f"a task needs from 2 to {MOST_CHOICES} actions", f"decision {decision}")
    inputs = {}
    for name, (source, action, listed, values) in _columns(domain, behavior).items():
        known = values[~np.isnan(values)]
        variable = domain.variables.get(source) or domain.attributes.get(source)
        about: dict[str, Any] = {"of": action, "means": variable.means if variable else source, "called": (source,)}
        if listed:
            inputs[name] = Input(values={spell(value): spell(value) for value in listed}, **about)
        else:
            low, high = (known.min().item(), known.max().item()) if len(known) else (0, 1)
            high = high if high > low else low + 1
            decimals = three_digits(low, high) if (known % 1).any() else 0
            inputs[name] = Input(
                unit=variable.unit if variable else None, range=(low, high), decimals=decimals, **about
            )
    owners = {given.of for given in inputs.values()}
    return Task(
        name=domain.name,
        question=f"What is the {decision} decision?",
        subjects={action: (means,) for action, means in actions.items() if action in owners},
        inputs=inputs,
        choices={action: (action,) for action in actions},
    )


def read_steps(agent: Agent, table: Table, need_decisions: bool = True) -> OrderedRows:
    domain, behavior = agent.fitted_domain, read_behavior(table, agent.domain, need_decisions=need_decisions)
    (decision, actions), order = next(iter(domain.decisions.items())), behavior.order
    choice, columns = behavior.choices[decision], [values for *_, values in _columns(domain, behavior).values()]
    parts = [np.array([*actions, "none"])[choice[order]].tolist()]
    for name, outcome in domain.outcomes.items():
        values = np.roll(values_of(name, 1, domain, behavior)[order], -1)  # as the next step knows it
        parts.append([_outcome(value, outcome.values) for value in values.tolist()])
    preferences = dict.fromkeys(r.action for r in agent.rules_for(decision) if isinstance(r.action, Preference))
    leanings = [leaning_of(preference, domain, behavior)[0] for preference in preferences]
    return OrderedRows(
        np.array(columns, float).reshape(-1, len(order)).T[order],
        choice[order],
        [" ".join(filter(None, words)) for words in zip(*parts, strict=True)],
        np.maximum.accumulate(np.arange(len(order)) * behavior.timeline.fresh),
        choice_probabilities(agent, decision, behavior, adapt=False)[order],
        np.array(leanings, float).reshape(-1, len(order)).T[order],
    )


def episode_table(
    domain: Domain, task: Task, inputs: np.ndarray, choices: Sequence[str | None], rewards: Sequence[float | None]
) -> pd.DataFrame:
    """`inputs` is [episode, step, input], and all episodes have the same choices and rewards.

    A reward is the domain's first outcome with numbers, and the other outcomes are left empty.
    """
    columns: dict[str, Sequence[object]] = {}
    for (name, given), values in zip(
        task.inputs.items(), inputs.reshape(inputs.shape[0] * len(choices), -1).T, strict=True
    ):
        column = domain.attribute_columns(given.called[0])[given.of] if given.of else name
        columns[column] = [given.say(value) for value in values] if given.values else values.tolist()
    episode, step = np.divmod(np.arange(len(inputs) * len(choices)), len(choices))
    roles = {domain.columns.participant: episode, domain.columns.episode: episode, domain.columns.time: step + 1}
    columns = {name: numbers.tolist() for name, numbers in roles.items() if name} | columns
    empty = [None] * len(step)
    read = [each.detail[0] for name in domain.outcomes for each in inputs_of(domain, name)]
    paid = [name for name, outcome in domain.outcomes.items() if not outcome.values and not outcome.formula]
    columns |= {
        name: empty for name in (*read, *domain.decisions) if name not in columns and name not in domain.attributes
    }
    done = {next(iter(domain.decisions)): choices, **dict.fromkeys(paid[:1], rewards)}
    return pd.DataFrame(columns | {name: [*each] * len(inputs) for name, each in done.items()})


def _columns(domain: Domain, behavior: Behavior) -> dict[str, tuple[str, str | None, Sequence[Value], np.ndarray]]:
    """What is known before a choice: each input's name in the domain, its action, what it lists, and its values."""
    columns: dict[str, tuple[str, str | None, Sequence[Value], np.ndarray]] = {
        name: (name, None, variable.values, behavior.variables[name]) for name, variable in domain.variables.items()
    }
    for read in dict.fromkeys(each for name in domain.attributes for each in inputs_of(domain, name)):
        name, listed = read.detail
        if read.operation == "input" and read in behavior.columns and name not in domain.outcomes:
            actions = domain.attribute_columns(name) if name in domain.attributes else [None]
            for action, values in zip(actions, behavior.columns[read], strict=True):
                columns[f"{name}_{action}" if action else name] = name, action, listed, values
    return columns


def _outcome(value: float, listed: Sequence[Value]) -> str:
    return "" if np.isnan(value) else spell(listed[int(value)]) if listed else f"{float(f'{value:.3g}') + 0.0:+g}"

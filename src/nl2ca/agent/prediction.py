"""Using an agent on a table: probabilities for every row, and the reasons for one."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.choosing.matching import match
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.storage import load_agent
from nl2ca.domain import Value
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath

Table: TypeAlias = StrPath | pd.DataFrame | Behavior


@dataclass(frozen=True)
class Explanation:
    """One decision in one row."""

    decision: str
    situation: dict[str, Value | None]
    probabilities: dict[str, float]
    chosen: str | None  # what the person did, if the table says
    rules: tuple[Rule, ...]  # those that match, with who said them


def predict(agent: Agent | StrPath, table: Table, *, adapt: bool = True) -> pd.DataFrame:
    """A row for each row of the table, with a probability column `DECISION=ACTION` for each action."""
    agent = load_agent(agent)
    behavior = read_behavior(table, agent.domain, need_decisions=False)
    columns = {
        f"{decision}={action}": column
        for decision, actions in agent.domain.decisions.items()
        for action, column in zip(actions, choice_probabilities(agent, decision, behavior, adapt).T, strict=True)
    }
    return pd.DataFrame(columns, index=table.index if isinstance(table, pd.DataFrame) else None)


def explain(agent: Agent | StrPath, table: Table, row: int) -> list[Explanation]:
    """Why the agent chooses as it does in a row. Rows count from 1, below the header."""
    agent = load_agent(agent)
    behavior = read_behavior(table, agent.domain, need_decisions=False)
    if not 1 <= row <= len(behavior):
        raise InputError(behavior.source, f"there is no such row; they run from 1 to {len(behavior)}", f"row {row}")
    behavior = behavior.up_to(row - 1)
    if behavior.participants is not None:
        agent = agent.for_participant(behavior.participant_names[behavior.participants[-1]])
    situation: dict[str, Value | None] = {}
    for name, variable in agent.domain.variables.items():
        value = float(behavior.variables[name][-1])
        situation[name] = None if np.isnan(value) else variable.values[int(value)] if variable.values else value
    explanations = []
    for decision, actions in agent.domain.decisions.items():
        rules, chosen = agent.rules_for(decision), behavior.choices[decision][-1]
        patterns = match(rules, agent.fitted_domain, behavior)
        matching = [rule for rule, on in zip(rules, patterns.matched[patterns.of_row[-1]], strict=True) if on]
        probabilities = dict(zip(actions, choice_probabilities(agent, decision, behavior)[-1].tolist(), strict=True))
        strongest_first = tuple(sorted(matching, key=lambda rule: -rule.utility))
        explanations.append(
            Explanation(
                decision, situation, probabilities, list(actions)[chosen] if chosen >= 0 else None, strongest_first
            )
        )
    return explanations

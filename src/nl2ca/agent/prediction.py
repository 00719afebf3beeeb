"""Using an agent on a table: probabilities for every row, and the reasons for one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import numpy as np
import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import Course, choice_probabilities
from nl2ca.agent.choosing.matching import leaning_of, match, values_of
from nl2ca.agent.evidence import Document
from nl2ca.agent.people import Variety
from nl2ca.agent.propositions import Preference
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.storage import load_agent
from nl2ca.agent.words import Voices, own_claims, with_own_words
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
    pulls: dict[str, dict[str, float]] = field(default_factory=dict)  # by a preference's id: on each action's utility
    strategies: tuple[float, ...] = ()  # if there are several, how likely the person is to be following each


def predict_rows(
    agent: Agent, table: Table, documents: Sequence[Document] = (), adapt: bool = True, said: bool = False
) -> pd.DataFrame:
    """`documents` hold the words of people whom the agent need not know."""
    behavior = with_own_words(read_behavior(table, agent.domain, need_decisions=False), agent, documents)
    columns: dict[str, np.ndarray] = {
        f"{decision}={action}": column
        for decision, actions in agent.domain.decisions.items()
        for action, column in zip(actions, choice_probabilities(agent, decision, behavior, adapt).T, strict=True)
    }
    claims = own_claims(agent, behavior, documents) if said else {}
    for decision, actions in agent.domain.decisions.items() if said else ():
        columns[f"{decision}:said"] = np.array([*actions, ""])[Voices(agent, decision, behavior, claims).favoured()]
    return pd.DataFrame(columns, index=table.index if isinstance(table, pd.DataFrame) else None)


def explain(agent: Agent | StrPath, table: Table, row: int) -> list[Explanation]:
    """Why the agent chooses as it does in a row. Rows count from 1, below the header."""
    agent = load_agent(agent)
    behavior = read_behavior(table, agent.domain, need_decisions=False)
    if not 1 <= row <= len(behavior):
        raise InputError(behavior.source, f"there is no such row; they run from 1 to {len(behavior)}", f"row {row}")
    behavior, domain = with_own_words(behavior.up_to(row - 1), agent), agent.fitted_domain
    remembered = (c.variable for rule in agent.rules for c in rule.conditions if c.variable in domain.quantities)
    situation: dict[str, Value | None] = {}
    for name in dict.fromkeys([*domain.variables, *remembered]):
        value, listed = float(values_of(name, 0, domain, behavior)[-1]), domain.quantities[name].values
        situation[name] = None if np.isnan(value) else listed[int(value)] if listed else value
    return [_explained(agent, decision, behavior, situation) for decision in domain.decisions]


def _explained(agent: Agent, decision: str, behavior: Behavior, situation: dict[str, Value | None]) -> Explanation:
    """The last row, with each rule's utility as it is then believed to be for that person."""
    domain, actions, chosen = agent.fitted_domain, list(agent.domain.decisions[decision]), behavior.choices[decision]
    course, variety = Course(agent, decision, behavior), agent.variety.get(decision, Variety())
    utilities = np.array([agent.by_strategy(rule) for rule in course.rules]).reshape(-1, len(variety.strategies))
    belief, own = np.ones(1), np.zeros(len(course.rules)) if course.own is None else course.own[:, 0].copy()
    if variety != Variety():
        before = behavior.choices | {decision: np.r_[chosen[:-1], -1]}
        tracked = Course(agent, decision, replace(behavior, choices=before)).track(
            variety, behavior.participants is not None
        )
        belief = tracked.beliefs[-1]
        own[course.varying(variety)[: tracked.offsets.shape[1]]] += tracked.offsets[0]
    patterns = match(course.rules, domain, behavior)
    believed = zip(
        course.rules, (utilities @ belief + own).tolist(), patterns.matched[patterns.of_row[-1]], strict=True
    )
    matching = [
        rule if utility == rule.utility else rule.but(utility=rule.rounded(utility))
        for rule, utility, on in believed
        if on
    ]
    pulls = {
        rule.id: dict(
            zip(actions, (rule.utility * leaning_of(rule.action, domain, behavior)[:, -1]).tolist(), strict=True)
        )
        for rule in matching
        if isinstance(rule.action, Preference)
    }
    strengths = {id_: max(pull.values()) - min(pull.values()) for id_, pull in pulls.items()}
    telling = (rule for rule in matching if strengths.get(rule.id, 1))
    return Explanation(
        decision,
        situation,
        dict(zip(actions, choice_probabilities(agent, decision, behavior)[-1].tolist(), strict=True)),
        actions[chosen[-1]] if chosen[-1] >= 0 else None,
        tuple(sorted(telling, key=lambda rule: -strengths.get(rule.id, rule.utility))),
        {id_: pull for id_, pull in pulls.items() if strengths[id_]},
        tuple(belief.tolist()) if len(belief) > 1 else (),
    )

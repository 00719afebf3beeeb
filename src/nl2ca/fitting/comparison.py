"""Agents or methods side by side, on the same rows and the same bootstrap resamples."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from nl2ca.agent.agent import Agent
from nl2ca.agent.choice import choice_probabilities
from nl2ca.agent.frames import score_columns
from nl2ca.agent.prediction import Table
from nl2ca.agent.results import Method
from nl2ca.agent.storage import load_agent
from nl2ca.behavior import Behavior, read_behavior
from nl2ca.errors import InputError
from nl2ca.files import StrPath
from nl2ca.fitting.measures import Judge, covered, judges
from nl2ca.fitting.settings import Settings
from nl2ca.fitting.splits import SAMPLE_ROWS, sample
from nl2ca.fitting.training import afresh
from nl2ca.fitting.validation import AGENT, STATED, cross_validate

Prediction = tuple[str, str, np.ndarray, np.ndarray | None]  # model, decision, probabilities, covered rows


def compare(
    agents: Sequence[Agent | StrPath] | Mapping[str, Agent | StrPath],
    behavior: Table,
    *,
    methods: Sequence[Method] = (),
    discover: int = 0,
    folds: int = Settings.folds,
    seed: int = 0,
) -> pd.DataFrame:
    """A row for each decision and model, best first. `nll_gap` is the distance from the best, with a paired interval.

    Without `methods` the agents are scored as they are, so give rows that they were not fitted to. With `methods`
    each agent's rules are refitted by each method under cross-validation, beside the standard classifiers.
    """
    if not isinstance(agents, Mapping):
        agents = {f"agent {at}" if isinstance(one, Agent) else str(one): one for at, one in enumerate(agents, 1)}
    loaded = {name: load_agent(agent) for name, agent in agents.items()}
    if not loaded or (discover and "likelihood" not in methods):
        raise InputError("compare", "--discover needs --method likelihood" if loaded else "give at least one agent")
    first = next(iter(loaded.values())).domain
    for name, agent in loaded.items():
        if _choices(agent) != _choices(next(iter(loaded.values()))) or agent.domain.columns != first.columns:
            raise InputError(name, "its decisions, actions or columns differ from those of the first agent")
    tables = {name: read_behavior(behavior, agent.domain) for name, agent in loaded.items()}
    judged = next(iter(tables.values()))
    if methods:
        settings = [Settings(m, discover * (m == "likelihood"), folds=folds, seed=seed) for m in dict.fromkeys(methods)]
        with threadpool_limits(1):
            judged, predictions = _refitted(loaded, tables, settings)
    else:
        predictions = [p for name, agent in loaded.items() for p in _as_they_are(name, agent, tables[name])]
    found = judges(first, judged, seed).values()
    return pd.DataFrame([row for judge in found for row in _ranked(judge, predictions)])


def _choices(agent: Agent) -> object:
    return {decision: list(actions) for decision, actions in agent.domain.decisions.items()}


def _as_they_are(name: str, agent: Agent, behavior: Behavior) -> Iterator[Prediction]:
    for decision in agent.domain.decisions:
        yield name, decision, choice_probabilities(agent, decision, behavior), covered(agent, decision, behavior)


def _refitted(
    agents: Mapping[str, Agent], tables: Mapping[str, Behavior], methods: Sequence[Settings]
) -> tuple[Behavior, list[Prediction]]:
    predictions: list[Prediction] = []
    for name, agent in agents.items():
        for settings in methods:
            some, first = sample(tables[name], SAMPLE_ROWS, settings.seed), not predictions
            validation = cross_validate(
                afresh(agent, some, settings), some, settings, weigh_rules=False, baselines=first
            )
            if not validation:
                raise InputError(
                    some.source, "cross-validation takes at least 2 folds, and rows with a decision in each"
                )
            label = f"{name}, {settings.method}" if len(agents) > 1 else settings.method
            for decision, unseen in validation.decisions.items():
                for model, probabilities in unseen.probabilities.items():
                    title = {AGENT: label, STATED: f"{label}, {STATED}"}.get(model, model)
                    predictions.append((title, decision, probabilities, unseen.covered if model == AGENT else None))
    assert validation is not None
    return validation.behavior, predictions


def _ranked(judge: Judge, predictions: Sequence[Prediction]) -> Iterator[dict[str, Any]]:
    own = [(name, ours, rows) for name, decision, ours, rows in predictions if decision == judge.decision]
    own.sort(key=lambda found: judge.losses(found[1]).sum())
    for name, probabilities, rows in own:
        gap, interval = judge.mean(judge.losses(probabilities) - judge.losses(own[0][1]))
        low, high = interval or (np.nan, np.nan)
        scores = score_columns(judge.scores(probabilities, rows))
        yield {
            "decision": judge.decision,
            "model": name,
            **scores,
            "nll_gap": gap,
            "nll_gap_low": low,
            "nll_gap_high": high,
        }

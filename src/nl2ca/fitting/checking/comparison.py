"""Agents or methods side by side, on the same rows and the same bootstrap resamples."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.prediction import Table
from nl2ca.agent.results import AGENT, Interval, Method, Scores
from nl2ca.agent.store.storage import load_agent
from nl2ca.agent.views.frames import score_columns
from nl2ca.agent.words import with_own_words
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError, check_count
from nl2ca.fitting.checking.measures import Judge, bootstrap, covered, judges
from nl2ca.fitting.checking.unseen import STATED, UNADAPTED
from nl2ca.fitting.checking.validation import cross_validate
from nl2ca.fitting.estimating.population import afresh
from nl2ca.fitting.settings import FitSettings
from nl2ca.fitting.splits import sample_for
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath
from nl2ca.support.workers.kept import Keep, Kept, keeping

Prediction = tuple[str, str, np.ndarray, np.ndarray | None]  # model, decision, probabilities, covered rows
_Standing = tuple[Scores, float, Interval | None]  # with the gap from the best


def compare(
    agents: Agent | StrPath | Sequence[Agent | StrPath] | Mapping[str, Agent | StrPath],
    behavior: Table,
    *,
    methods: Sequence[Method] = (),
    discover: int = 0,
    folds: int = FitSettings.folds,
    seed: int = 0,
    scheduler: str | None = None,
    keep: Keep = None,
) -> pd.DataFrame:
    """A row for each decision and model, best first. `nll_gap` is the distance from the best, with a paired interval.

    Without `methods` the agents are scored as they are, so give rows that they were not fitted to. With `methods`
    each agent's rules are refitted by each method under cross-validation, beside the standard classifiers.
    """
    check_count("seed", seed, 0)
    methods = list(one_or_many(methods))
    if not isinstance(agents, Mapping):
        listed = [agents] if isinstance(agents, Agent) else one_or_many(agents)
        agents = {f"agent {at}" if isinstance(one, Agent) else str(one): one for at, one in enumerate(listed, 1)}
    loaded = {name: load_agent(agent) for name, agent in agents.items()}
    if not loaded or (discover and "likelihood" not in methods):
        raise InputError("compare", "--discover needs --method likelihood" if loaded else "give at least one agent")
    first = next(iter(loaded.values())).domain
    for name, agent in loaded.items():
        if _choices(agent) != _choices(next(iter(loaded.values()))) or agent.domain.columns != first.columns:
            raise InputError(name, "its decisions, actions or columns differ from those of the first agent")
    domains = {agent.domain.model_dump_json(): agent.domain for agent in loaded.values()}
    by_domain = {key: read_behavior(behavior, domain) for key, domain in domains.items()}
    tables = {name: with_own_words(by_domain[agent.domain.model_dump_json()], agent) for name, agent in loaded.items()}
    judged = next(iter(tables.values()))
    settings = [FitSettings(m, discover * (m == "likelihood"), folds=folds, seed=seed) for m in dict.fromkeys(methods)]
    with keeping(keep) as kept:
        if methods:
            judged, predictions = _refitted(loaded, tables, settings, scheduler, kept)
        else:
            predictions = [p for name, agent in loaded.items() for p in _as_they_are(name, agent, tables[name])]
        return pd.DataFrame(_ranked(judges(first, judged, seed), predictions, scheduler, kept))


def _choices(agent: Agent) -> object:
    return {decision: list(actions) for decision, actions in agent.domain.decisions.items()}


def _as_they_are(name: str, agent: Agent, behavior: Behavior) -> Iterator[Prediction]:
    for decision in agent.domain.decisions:
        yield name, decision, choice_probabilities(agent, decision, behavior), covered(agent, decision, behavior)


def _refitted(
    agents: Mapping[str, Agent],
    tables: Mapping[str, Behavior],
    methods: Sequence[FitSettings],
    scheduler: str | None,
    kept: Kept,
) -> tuple[Behavior, list[Prediction]]:
    predictions: list[Prediction] = []
    for name, agent in agents.items():
        for settings in methods:
            some, first = sample_for(agent, tables[name], settings.seed), not predictions
            validation = cross_validate(
                afresh(agent, some, settings), some, settings, scheduler, kept, weigh_rules=False, baselines=first
            )
            if not validation:
                raise InputError(
                    some.source, "cross-validation takes at least 2 folds, and rows with a decision in each"
                )
            label = f"{name}, {settings.method}" if len(agents) > 1 else settings.method
            for decision, unseen in validation.decisions.items():
                for model, probabilities in unseen.probabilities.items():
                    title = {AGENT: label, STATED: f"{label}, {STATED}", UNADAPTED: f"{label}, not adapting"}.get(
                        model, model
                    )
                    predictions.append((title, decision, probabilities, unseen.covered if model == AGENT else None))
    assert validation is not None
    return validation.behavior, predictions


def _ranked(
    found: Mapping[str, Judge], predictions: Sequence[Prediction], scheduler: str | None, kept: Kept
) -> list[dict[str, Any]]:
    ranked: list[Prediction] = []
    best = {}
    for decision, judge in found.items():
        own = sorted((p for p in predictions if p[1] == decision), key=lambda p: judge.losses(p[2]).sum())
        best[decision] = judge.losses(own[0][2])
        ranked += own
    recall = kept.recall(_Standing, judge.domain, judge.behavior, judge.seed, best)
    standings = bootstrap(partial(_standing, found, best), ranked, judge.behavior, scheduler, recall)
    rows = []
    for (name, decision, _, _), (scores, gap, interval) in zip(ranked, standings, strict=True):
        low, high = interval or (np.nan, np.nan)
        gaps = {"nll_gap": gap, "nll_gap_low": low, "nll_gap_high": high}
        rows.append({"decision": decision, "model": name, **score_columns(scores), **gaps})
    return rows


def _standing(found: Mapping[str, Judge], best: Mapping[str, np.ndarray], prediction: Prediction) -> _Standing:
    _, decision, probabilities, rows = prediction
    judge = found[decision]
    return judge.scores(probabilities, rows), *judge.mean(judge.losses(probabilities) - best[decision])

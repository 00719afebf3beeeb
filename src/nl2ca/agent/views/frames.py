"""An agent and its fit as data frames."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.currency import is_out_of_date
from nl2ca.agent.results import Estimate, Finding, Fit, Interval, Scores
from nl2ca.agent.store.storage import load_agent
from nl2ca.agent.views.portraits import portraits
from nl2ca.domain import spell
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath
from nl2ca.support.ids import id_key

MEASURES = ("nll", "accuracy", "js", "rsr", "calibration")


def parameters(agent: Agent | StrPath) -> pd.DataFrame:
    """Each fitted utility, threshold, noise, rate and share of a strategy, with a 95% interval and any warning.

    After an edit, the values are the agent's present ones, and have no interval.
    """
    agent, fit = load_fitted(agent, edited_too=True)
    estimates = list(_as_they_stand(agent)) if is_out_of_date(agent) else fit.estimates
    rows = [
        [
            e.kind,
            estimate_label(agent, e),
            e.value,
            *_ends(e.interval),
            e.given,
            "reference" if e.reference else e.warning,
        ]
        for e in estimates
    ]
    return pd.DataFrame(rows, columns=["kind", "parameter", "value", "low", "high", "given", "note"])


def _as_they_stand(agent: Agent) -> Iterator[Estimate]:
    def estimate(kind: Any, name: str, of: str, value: float, by_hand: bool, **more: Any) -> Estimate:
        warning = "set by hand" if by_hand else "out of date: the agent was changed after its fit"
        return Estimate(kind=kind, name=name, of=of, value=value, warning=warning, **more)

    for rule in agent.rules:
        yield estimate("utility", rule.id, rule.action.decision, rule.utility, rule.fixed)
    for name, words in agent.thresholds.items():
        for word, meaning in words.items():
            given = agent.domain.declared[name].words[word].bounds
            for at, (_, limit) in enumerate(meaning.bounds):
                start = given[min(at, len(given) - 1)][1]
                yield estimate("threshold", word, name, limit, (name, word) in agent.fixed_words, given=start)
    for name, scale in agent.noise.items():
        yield estimate("noise", name, name, scale, name in agent.fixed_noise)
    for name, rates in agent.rates.items():
        for part, value in rates.items():
            yield estimate("rate", part, name, value, (name, part) in agent.fixed_rates)


def held_out_scores(agent: Agent | StrPath) -> pd.DataFrame:
    """The fit's cross-validation: a row for each decision and model."""
    checks = {name: found.held_out for name, found in load_fitted(agent)[1].decisions.items() if found.held_out}
    return pd.DataFrame(
        {"decision": name, "model": model, **score_columns(scores)}
        for name, check in checks.items()
        for model, scores in check.models.items()
    )


def say_do(agent: Agent | StrPath, by_person: bool = False) -> pd.DataFrame:
    """How often each rule applied and was followed, and its held-out gain in nats for each decision."""
    agent, fit = load_fitted(agent)
    rules = {rule.id: rule for rule in agent.rules if rule.origin != "fallback"}
    if not by_person:
        uses = {id_: use for found in fit.decisions.values() for id_, use in found.rules.items() if id_ in rules}
        columns = [
            "id",
            "rule",
            "origin",
            "applied",
            "followed",
            "otherwise",
            "gain",
            "gain_low",
            "gain_high",
            "earns_its_place",
        ]
        rows = [
            [
                id_,
                str(rules[id_]),
                rules[id_].origin,
                u.applied,
                u.followed,
                u.otherwise,
                u.gain,
                *_ends(u.gain_interval),
                u.earns_its_place,
            ]
            for id_, u in uses.items()
        ]
        return pd.DataFrame(rows, columns=columns)
    texts = {id_: str(rule) for id_, rule in rules.items()}
    said = {(id_key(source.participant or ""), id_) for id_, rule in rules.items() for source in rule.sources}
    rows = [
        [
            name,
            id_,
            texts[id_],
            (id_key(name), id_) in said,
            *use,
            agent.own_utility(rules[id_], name),
        ]
        for found in fit.decisions.values()
        for name, own in found.people.items()
        for id_, use in own.items()
        if id_ in rules
    ]
    return pd.DataFrame(rows, columns=["participant", "id", "rule", "said", "applied", "followed", "gain", "utility"])


def questions(agent: Agent | StrPath) -> pd.DataFrame:
    """Where words and deeds come apart, each with a question for the next interview."""
    return pd.DataFrame(
        [found.model_dump() for found in load_fitted(agent)[1].findings], columns=list(Finding.model_fields)
    )


def strategies(agent: Agent | StrPath, most: int = 4) -> pd.DataFrame:
    """For each strategy, its share of the steps and the `most` rules that set it apart, with their utilities in it."""
    agent = load_agent(agent)
    rows = [
        [each.decision, each.number, each.share, each.people, str(rule), utility]
        for each in portraits(agent, most)
        for rule, utility in each.rules
    ]
    return pd.DataFrame(rows, columns=["decision", "strategy", "share", "people", "rule", "utility"])


def followers(agent: Agent | StrPath) -> pd.DataFrame:
    """For each person, the strategy that they followed most, its share of their steps, and which they followed when."""
    agent, rows = load_agent(agent), []
    for name, own in agent.followers.items():
        for decision, shares in own.items():
            fit = agent.fit and agent.fit.decisions.get(decision)
            course = " ".join(map(str, fit.courses.get(name, ()))) if fit else ""
            rows.append([name, decision, int(np.argmax(shares)) + 1, max(shares), course])
    return pd.DataFrame(rows, columns=["participant", "decision", "strategy", "share", "course"])


def estimate_label(agent: Agent, estimate: Estimate) -> str:
    if estimate.kind == "utility":
        rule = next((str(rule) for rule in agent.rules if rule.id == estimate.name), f"{estimate.name} (deleted)")
        return rule if estimate.strategy is None else f"{rule}, in strategy {estimate.strategy}"
    if estimate.kind in ("rate", "share"):
        return f"{estimate.of}: {estimate.name or f'strategy {estimate.strategy}'}"
    return estimate.of if estimate.given is None else f"{estimate.of}: {estimate.name} ({spell(estimate.given)})"


def score_columns(scores: Scores) -> dict[str, Any]:
    columns: dict[str, Any] = {"rows": scores.rows}
    for name in MEASURES:
        low, high = _ends(scores.intervals.get(name))
        columns |= {name: getattr(scores, name), f"{name}_low": low, f"{name}_high": high}
    return columns


def _ends(interval: Interval | None) -> Interval:
    return interval or (np.nan, np.nan)


def load_fitted(source: Agent | StrPath, edited_too: bool = False) -> tuple[Agent, Fit]:
    agent = load_agent(source)
    name = "agent" if source is agent else source
    if agent.fit is None:
        raise InputError(name, "it has not been fitted; `nl2ca fit` does that")
    if not edited_too and is_out_of_date(agent):
        raise InputError(name, "it was changed after its fit, whose figures are out of date; run `nl2ca fit` again")
    return agent, agent.fit

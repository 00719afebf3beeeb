"""An agent as a scikit-learn classifier."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.results import Method
from nl2ca.agent.store.storage import load_agent
from nl2ca.domain import Domain, Variable, spell
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError, suggest
from nl2ca.fitting.fit import fit_agent
from nl2ca.fitting.settings import FitSettings
from nl2ca.support.files import StrPath

_TARGET, _RULES_WITHOUT_AGENT = "class", 10


class RuleClassifier(ClassifierMixin, BaseEstimator):
    """Fits one decision of `agent` to a data frame `X` with the domain's columns. The result is in `agent_`.

    Without an agent, each column of `X` is a numeric variable and all the rules are discovered.
    `discover` is the most rules to add: by default none to an agent, and 10 without one.
    """

    def __init__(
        self,
        agent: Agent | StrPath | None = None,
        decision: str | None = None,
        *,
        method: Method = "likelihood",
        discover: int | None = None,
        words: bool = True,
        individuals: bool = True,
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.agent, self.decision, self.method, self.discover = agent, decision, method, discover
        self.words, self.individuals, self.random_state = words, individuals, random_state

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validate_data(self, X, y, **self._checks())
        y = column_or_1d(y, warn=True)
        check_consistent_length(X, y)
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        agent = self._blank() if self.agent is None else self._one_decision(load_agent(self.agent))
        ((decision, actions),) = agent.domain.decisions.items()
        if unknown := [label for label in self._labels() if label not in actions]:
            raise InputError("y", f"{decision} has no action {unknown[0]!r}; {suggest(unknown[0], actions)}")
        self.actions_ = np.array([list(actions).index(label) for label in self._labels()])
        discover = _RULES_WITHOUT_AGENT * (self.agent is None) if self.discover is None else self.discover
        seed = (
            self.random_state
            if isinstance(self.random_state, int)
            else check_random_state(self.random_state).randint(2**31)
        )
        settings = FitSettings(self.method, discover, self.words, self.individuals, folds=0, seed=seed)
        self.agent_ = fit_agent(agent, self._behavior(agent, X, self.actions_[codes]), settings)
        return self

    def predict_proba(self, X: Any) -> np.ndarray:
        """A column for each of `classes_`. An action that was never seen in `y` is left out."""
        check_is_fitted(self)
        X = validate_data(self, X, reset=False, **self._checks())
        (decision,) = self.agent_.domain.decisions
        found = choice_probabilities(self.agent_, decision, self._behavior(self.agent_, X, np.full(len(X), -1)))
        found = found[:, self.actions_] + np.finfo(float).tiny
        return found / found.sum(1, keepdims=True)

    def predict(self, X: Any) -> np.ndarray:
        likeliest = self.predict_proba(X).argmax(1)
        return self.classes_[likeliest]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def _checks(self) -> dict[str, Any]:
        if self.agent is None:
            return {"dtype": float, "ensure_all_finite": "allow-nan"}
        return {"skip_check_array": True}  # the domain checks each column

    def _labels(self) -> list[str]:
        return [spell(label) for label in self.classes_.tolist()]

    def _blank(self) -> Agent:
        names = getattr(self, "feature_names_in_", [f"x{at}" for at in range(self.n_features_in_)])
        decision = self.decision or next(
            n for n in (_TARGET + "_" * k for k in range(len(names) + 1)) if n not in names
        )
        variables, actions = {name: Variable(means=name) for name in names}, dict.fromkeys(self._labels(), "")
        return Agent(domain=Domain(name="data", variables=variables, decisions={decision: actions}))

    def _one_decision(self, agent: Agent) -> Agent:
        decisions = agent.domain.decisions
        name = self.decision or (next(iter(decisions)) if len(decisions) == 1 else "")
        if name not in decisions:
            raise InputError("decision", f"say which of the agent's decisions `y` holds; {suggest(name, decisions)}")
        domain = agent.domain.but(decisions={name: decisions[name]}, derived_decisions={})  # `y` holds the choices
        return agent.but(domain=domain, rules=tuple(agent.rules_for(name)))

    def _behavior(self, agent: Agent, X: Any, chosen: np.ndarray) -> Behavior:
        choices = dict.fromkeys(agent.domain.decisions, chosen)
        if self.agent is None:
            return Behavior("X", dict(zip(agent.domain.variables, X.T, strict=True)), choices)
        if not isinstance(X, pd.DataFrame):
            raise InputError("X", "with an agent it must be a data frame, whose columns are the domain's variables")
        return replace(read_behavior(X, agent.domain, need_decisions=False), choices=choices)

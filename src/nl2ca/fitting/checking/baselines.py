"""The field's models, and standard classifiers on the agent's own inputs, which show what its rules gain or give up."""

import warnings

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.choosing.matching import leaning_of, values_of
from nl2ca.agent.propositions import Preference
from nl2ca.agent.results import CLASS_SHARES
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.checking.field_models import field_models, fit_field_model


def inputs_of(agent: Agent, decision: str, behavior: Behavior) -> np.ndarray:
    """[row, input]: every variable, and each earlier value, formula and attribute that a rule looks at."""
    subjects, domain = {(name, 0) for name in agent.domain.variables}, agent.fitted_domain
    subjects |= {(c.variable, c.lag) for rule in agent.rules for c in rule.conditions}
    columns = [np.zeros(len(behavior))]
    for name, lag in sorted(subjects):
        values, listed = values_of(name, lag, domain, behavior), domain.quantities[name].values
        columns += [values == code for code in range(len(listed))] or [values.clip(-1e30, 1e30)]
    attributes = {rule.action.attribute for rule in agent.rules_for(decision) if isinstance(rule.action, Preference)}
    for attribute in sorted(attributes):
        columns += list(leaning_of(Preference(decision, attribute), domain, behavior)[1:].clip(-1e30, 1e30))
    return np.column_stack(columns).astype(float)


def baseline_probabilities(
    agent: Agent, decision: str, seen: Behavior, unseen: Behavior, seed: int
) -> dict[str, np.ndarray]:
    """For each baseline, fitted to the choices in `seen`: [row of `unseen`, action]."""
    known, actions = seen.choices[decision] >= 0, len(agent.domain.decisions[decision])
    inputs, others = inputs_of(agent, decision, seen)[known], inputs_of(agent, decision, unseen)
    found = _classified(inputs, seen.choices[decision][known], others, actions, seed)
    fitted = {
        name: fit_field_model(model, decision, seen) for name, model in field_models(agent.domain, decision).items()
    }
    return found | {name: choice_probabilities(model, decision, unseen) for name, model in fitted.items()}


def _classified(
    inputs: np.ndarray, chosen: np.ndarray, unseen: np.ndarray, actions: int, seed: int
) -> dict[str, np.ndarray]:
    counts = np.bincount(chosen, minlength=actions)
    shares = np.tile(counts / counts.sum(), (len(unseen), 1))
    classifiers = {
        "logistic regression": make_pipeline(SimpleImputer(add_indicator=True), StandardScaler(), LogisticRegression()),
        "tree of depth 4": DecisionTreeClassifier(max_depth=4, min_samples_leaf=50, random_state=seed),
        "gradient boosting": HistGradientBoostingClassifier(
            max_iter=60,
            max_depth=4,
            min_samples_leaf=50,
            l2_regularization=20,
            early_stopping=False,
            random_state=seed,
        ),
    }
    found = {name: shares.copy() for name in (CLASS_SHARES, *classifiers)}
    seen = ~np.isnan(inputs).all(0)
    if np.count_nonzero(counts) > 1 and seen.any():
        # On tables of this size threads gain little, and on a busy machine they cost much.
        with threadpool_limits(1), warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            for name, classifier in classifiers.items():
                found[name][:, counts > 0] = classifier.fit(inputs[:, seen], chosen).predict_proba(unseen[:, seen])
    return found

"""Standard classifiers on the agent's own inputs, to show what its rules give up and what they gain."""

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
from nl2ca.agent.choosing.matching import values_of
from nl2ca.agent.results import CLASS_SHARES
from nl2ca.domain.behavior import Behavior


def inputs_of(agent: Agent, behavior: Behavior) -> np.ndarray:
    """[row, input]: every variable, and each earlier value that a rule looks at."""
    subjects = {(name, 0) for name in agent.domain.variables}
    subjects |= {(c.variable, c.lag) for rule in agent.rules for c in rule.conditions}
    columns, domain = [np.zeros(len(behavior))], agent.fitted_domain
    for name, lag in sorted(subjects):
        values, listed = values_of(name, lag, domain, behavior), domain.quantities[name].values
        columns += [values == code for code in range(len(listed))] or [values.clip(-1e30, 1e30)]
    return np.column_stack(columns).astype(float)


def baseline_probabilities(
    inputs: np.ndarray, chosen: np.ndarray, unseen: np.ndarray, actions: int, seed: int
) -> dict[str, np.ndarray]:
    """For each classifier, [unseen row, action]."""
    counts = np.bincount(chosen, minlength=actions)
    shares = np.tile(counts / counts.sum(), (len(unseen), 1))
    classifiers = {
        "logistic regression": make_pipeline(SimpleImputer(add_indicator=True), StandardScaler(), LogisticRegression()),
        "tree of depth 4": DecisionTreeClassifier(max_depth=4, min_samples_leaf=50, random_state=seed),
        "gradient boosting": HistGradientBoostingClassifier(
            max_iter=60, max_depth=4, min_samples_leaf=50, l2_regularization=20, early_stopping=False, random_state=seed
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

"""How each writer's choices differ from everyone's. A new person is expected to choose as like writers did."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from scipy import optimize, special

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.matching import leanings, match, values_of
from nl2ca.agent.likeness import FEWEST_WRITERS, texts_by_person
from nl2ca.agent.propositions import Preference
from nl2ca.agent.rules import SIGMA, Rule
from nl2ca.agent.words import trusting_words
from nl2ca.domain import Domain
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.candidates import named_conditions, round_cuts
from nl2ca.fitting.estimating.preferences import for_action
from nl2ca.fitting.splits import decisions_in
from nl2ca.support.ids import id_key

_MOST_TERMS, _MOST_WRITERS, _MOST_NUMBERS = 60, 1000, 5_000_000
_PRECISION = 8.0  # of a person's weight, on a term of unit size


def tendencies_of(agent: Agent, behavior: Behavior) -> dict[str, dict[str, float]]:
    """`behavior` has the attributes that people's words give, so that only what those leave is kept."""
    texts = texts_by_person(agent.documents)
    names = [id_key(name) for name in behavior.participant_names]
    writers = [place for place, name in enumerate(names) if texts.get(name, "").strip()][:_MOST_WRITERS]
    if len(writers) < FEWEST_WRITERS:
        return {}
    found: dict[str, dict[str, float]] = {names[place]: {} for place in writers}
    for decision in decisions_in(behavior):
        for rule, weights in _weights(agent.fitted_domain, decision, behavior):
            for place in writers:
                found[names[place]][str(rule)] = float(f"{weights[place]:.3g}")
    return found


def _weights(domain: Domain, decision: str, behavior: Behavior) -> Iterator[tuple[Rule, np.ndarray]]:
    """One Newton step for each person, from a logistic model of everyone."""
    assert behavior.participants is not None
    own = list(islice(_terms(domain, decision, behavior), _MOST_TERMS))
    rules = [*own, *(rule for rule in trusting_words(domain, behavior) if rule.action.decision == decision)]
    if (found := leanings(rules, match(rules, domain, behavior), domain, behavior)) is None:
        return
    rows = np.flatnonzero(behavior.choices[decision] >= 0)[:: 1 + found.size // _MOST_NUMBERS]
    effects, people = found[:, :, rows].astype(float), behavior.participants[rows]
    sizes = np.sqrt(np.square(effects).mean((1, 2)))
    effects /= np.where(sizes > 0, sizes, 1)[:, None, None]
    picked = np.arange(effects.shape[1])[:, None] == behavior.choices[decision][rows]

    def cost(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logs = special.log_softmax(np.tensordot(weights, effects, 1), axis=0)
        return weights @ weights / 2 - logs[picked].sum(), weights - np.tensordot(effects, picked - np.exp(logs), 2)

    usual = optimize.minimize(cost, np.zeros(len(rules)), jac=True, method="L-BFGS-B", options={"maxiter": 60}).x
    chances, effects = special.softmax(np.tensordot(usual, effects, 1), axis=0), effects[: len(own)]
    apart = (effects - (effects * chances).sum(1, keepdims=True)).reshape(len(own), -1)
    count = len(behavior.participant_names)
    curve = (apart * chances.ravel()) @ apart.T / count + _PRECISION * np.eye(len(own))
    slopes = [np.bincount(people, each, count) for each in (effects * (picked - chances)).sum(1)]
    for rule, weights, size in zip(own, np.linalg.solve(curve, np.array(slopes)), sizes, strict=False):
        if size:
            yield rule, weights / (size * SIGMA)


def _terms(domain: Domain, decision: str, behavior: Behavior) -> Iterator[Rule]:
    """A liking for each action, attribute and plain habit, and for each action in each situation."""
    quantities, actions = domain.quantities, [for_action(decision, name) for name in domain.decisions[decision]]
    actions = actions[len(actions) == 2 :]
    habits = [f"{name}_{part}" for name in domain.outcomes for part in ("mean", "spread")]
    habits += [quantities.own_name(decision, "chosen_last")] if domain.outcomes else []
    for name in (name for name in (*domain.attributes, *habits) if name in quantities):
        if quantities.decision_of(name) == decision and (quantities[name].numeric or quantities[name].boolean):
            yield Rule(action=Preference(decision, name))
    yield from actions
    conditions = [each for each in named_conditions(domain) if each.op == "==" and each.value is not False]
    for name in (name for name, variable in domain.variables.items() if variable.numeric and not variable.words):
        conditions += round_cuts(name, values_of(name, 0, domain, behavior), (0.5,))[:1]
    yield from (rule.but(when=(condition,)) for condition in conditions for rule in actions)

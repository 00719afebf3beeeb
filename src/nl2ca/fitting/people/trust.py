"""How far to trust what people say about themselves."""

import numpy as np
from scipy import optimize, special

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.choosing.matching import leanings, match
from nl2ca.agent.choosing.perception import perceives_exactly
from nl2ca.agent.rules import Rule
from nl2ca.agent.words import trusting_words
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.posterior import UTILITY_SPREAD, Posterior
from nl2ca.fitting.splits import decisions_in

CLEAR = 1.28  # standard errors over the speakers, or a kind of statement is not heeded


def with_trust(agent: Agent, behavior: Behavior) -> Agent:
    """With a fitted preference for what each kind of statement favours, where speakers do go by it."""
    known = {*agent.removed, *map(str, agent.rules)}
    offered = [rule for rule in trusting_words(agent.domain, behavior) if str(rule) not in known]
    for decision in decisions_in(behavior):
        if heeded := _heeded(agent, decision, [rule for rule in offered if rule.action.decision == decision], behavior):
            agent = agent.but(rules=(*agent.rules, *heeded))
            # A rule's utility for everyone no longer has to explain those who said it. With noise that takes too long.
            if perceives_exactly(agent, decision):
                agent = Posterior(agent, behavior, decisions=[decision]).maximize()
    return agent


def _heeded(agent: Agent, decision: str, rules: list[Rule], behavior: Behavior) -> list[Rule]:
    """Weighed on top of the agent as it is."""
    domain, rows = agent.fitted_domain, np.flatnonzero(behavior.choices[decision] >= 0)
    found = leanings(rules, match(rules, domain, behavior), domain, behavior)
    if found is None or behavior.participants is None:
        return []
    effects, base = (
        found[:, :, rows].astype(float),
        np.log(choice_probabilities(agent, decision, behavior)[rows].T + 1e-9),
    )
    picked = np.arange(len(base))[:, None] == behavior.choices[decision][rows]
    by_row = np.einsum("pan,an->pn", effects, picked - np.exp(base))
    by_person = np.array([np.bincount(behavior.participants[rows], each) for each in by_row])
    # People may do the opposite of what they say they ignored, but not of what they say they did.
    meant = np.array([-1 if rule.action.name.endswith("said_ignored") else 1 for rule in rules])
    clear = np.flatnonzero(meant * by_person.sum(1) > CLEAR * np.sqrt(np.square(by_person).sum(1)))

    def cost(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logs = special.log_softmax(base + np.tensordot(weights, effects[clear], 1), axis=0)
        slopes = np.tensordot(effects[clear], picked - np.exp(logs), 2)
        return weights @ weights / (2 * UTILITY_SPREAD**2) - logs[picked].sum(), weights / UTILITY_SPREAD**2 - slopes

    weights = optimize.minimize(cost, np.zeros(len(clear)), jac=True, method="L-BFGS-B").x if len(clear) else ()
    return [rules[at].but(utility=rules[at].rounded(float(weight))) for at, weight in zip(clear, weights, strict=True)]

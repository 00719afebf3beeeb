"""How far to trust what people say about themselves."""

from collections.abc import Sequence

import numpy as np
from scipy import optimize, special

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.choosing.matching import leanings, match
from nl2ca.agent.choosing.perception import perceives_exactly
from nl2ca.agent.results import Estimate
from nl2ca.agent.rules import Rule
from nl2ca.agent.words import trusting_words
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.splits import decisions_in

CLEAR = 1.96  # standard deviations of its posterior, or a kind of statement is not heeded
# A study has few speakers, so each weight has a prior with a standard deviation of 1: people tend to do as they say.
_USUAL_WEIGHTS = {"said_rule": 2.0, "said_doubtfully": 1.0, "said_ignored": 0.0}
_USUAL_WEIGHT = 0.7
_Z = special.ndtri(0.975).item()


def with_trust(agent: Agent, behavior: Behavior) -> Agent:
    """With a fitted preference for what each kind of statement favours, where speakers do go by it."""
    known = {*agent.removed, *map(str, agent.rules)}
    offered = [rule for rule in trusting_words(agent.domain, behavior) if str(rule) not in known]
    for decision in decisions_in(behavior):
        weighed = _weigh(agent, [rule for rule in offered if rule.action.decision == decision], behavior)
        # People may do the opposite of what they say they ignored, but not of what they say they did.
        heeded = [
            rule.but(utility=0.0)
            for rule, error in weighed
            if (-rule.utility if _kind(rule) == "said_ignored" else rule.utility) > CLEAR * error
        ]
        if heeded:
            agent = agent.but(rules=(*agent.rules, *(rule for rule, _ in _weigh(agent, heeded, behavior))))
            # A rule's utility for everyone no longer has to explain those who said it. With noise that takes too long.
            if perceives_exactly(agent, decision):
                agent = Posterior(agent, behavior, decisions=[decision]).maximize()
    return agent


def at_first_sight(
    agent: Agent, behavior: Behavior, estimates: Sequence[Estimate] = ()
) -> tuple[Agent, tuple[Estimate, ...]]:
    """Words also tell which strategy a person follows, so they count for more than they do within any one."""
    forms = set(map(str, trusting_words(agent.domain, behavior)))
    found: dict[str, tuple[Rule, float, float]] = {}
    for decision in (name for name in decisions_in(behavior) if perceives_exactly(agent, name)):
        rules = [rule for rule in agent.rules_for(decision) if str(rule) in forms and not rule.fixed]
        for old, (new, error) in zip(rules, _weigh(agent, rules, behavior), strict=True):
            found[old.id] = new, error, new.utility - old.utility

    def moved(estimate: Estimate) -> Estimate:
        rule, error, shift = found[estimate.name]
        if estimate.strategy is None:
            interval = rule.utility - _Z * error, rule.utility + _Z * error
            return estimate.but(value=rule.utility, interval=interval, warning="")
        shifted = estimate.interval and (estimate.interval[0] + shift, estimate.interval[1] + shift)
        return estimate.but(value=estimate.value + shift, interval=shifted)

    return (
        agent.but(rules=tuple(found[rule.id][0] if rule.id in found else rule for rule in agent.rules)),
        tuple(moved(each) if each.kind == "utility" and each.name in found else each for each in estimates),
    )


def _weigh(agent: Agent, rules: Sequence[Rule], behavior: Behavior) -> list[tuple[Rule, float]]:
    """The rules as they best predict people who are not yet known, each with its weight's standard deviation."""
    domain = agent.fitted_domain
    found = leanings(rules, match(rules, domain, behavior), domain, behavior)
    if found is None or behavior.participants is None:
        return [(rule, np.inf) for rule in rules]
    decision = rules[0].action.decision
    rows = np.flatnonzero(behavior.choices[decision] >= 0)
    effects, now = found[:, :, rows].astype(float), np.array([rule.utility for rule in rules])
    base = np.log(choice_probabilities(agent, decision, behavior, adapt=False)[rows].T + 1e-9)
    picked = np.arange(len(base))[:, None] == behavior.choices[decision][rows]
    usual = np.array([_USUAL_WEIGHTS.get(_kind(rule), _USUAL_WEIGHT) for rule in rules])

    def log_chances(weights: np.ndarray) -> np.ndarray:
        return special.log_softmax(base + np.tensordot(weights - now, effects, 1), axis=0)

    def cost(weights: np.ndarray, worth: float) -> tuple[float, np.ndarray]:
        logs, apart = log_chances(weights), weights - usual
        slopes = np.tensordot(effects, picked - np.exp(logs), 2)
        return apart @ apart / 2 - worth * logs[picked].sum(), apart - worth * slopes

    def best(worth: float) -> np.ndarray:
        return optimize.minimize(cost, usual, (worth,), jac=True, method="L-BFGS-B").x

    # One person's rows are much alike. Their worth is how much less the slopes vary between rows than between people.
    chances = np.exp(log_chances(best(1.0)))
    centred = effects - (effects * chances).sum(1, keepdims=True)
    information = np.einsum("pan,qan,an->pq", centred, centred, chances, optimize=True)
    by_person = np.array([np.bincount(behavior.participants[rows], each) for each in (centred * picked).sum(1)])
    worth = 1 / max(1.0, np.mean(np.square(by_person).sum(1) / (information.diagonal() + 1e-9)))
    errors = np.linalg.inv(worth * information + np.eye(len(rules))).diagonal() ** 0.5
    return [
        (rule.but(utility=rule.rounded(weight)), error)
        for rule, weight, error in zip(rules, best(worth).tolist(), errors.tolist(), strict=True)
    ]


def _kind(rule: Rule) -> str:
    """With several decisions, the attribute's name starts with its own."""
    return rule.action.name[rule.action.name.rindex("said_") :]

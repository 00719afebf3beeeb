"""Fitting what vague words mean: their thresholds, and which variables are perceived with noise."""

from collections.abc import Callable, Collection

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.perception import count_cells, cuts_of, noisy
from nl2ca.agent.rules import must_be_exact
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.boundaries import Boundary, boundaries_of, observed, sharpen
from nl2ca.fitting.estimating.likelihood import log_likelihoods
from nl2ca.fitting.estimating.posterior import USUAL_NOISE, Posterior
from nl2ca.fitting.splits import decisions_in

NOISE_PRICE = 3.0  # nats of likelihood that a variable's noise must gain, or it is zero
_ROUNDS = 2


def fit_words(agent: Agent, behavior: Behavior, most_cells: int, watch: Callable[[Agent], None] | None = None) -> Agent:
    """Utilities, thresholds and noise together, from where they are now."""
    candidates = _starting_noise(agent, behavior)
    if cells_of(agent, {*noisy(agent.noise), *candidates}) > most_cells:
        agent = sharpen(Posterior(agent, behavior).maximize(), behavior, _sharp(agent, behavior))
        candidates = _most_useful(Posterior(agent, behavior).maximize(), behavior, candidates, most_cells)
    agent = agent.but(noise=agent.noise | candidates)
    agent = Posterior(agent, behavior, agent.noise).maximize(watch=watch)
    return _with_sharp_thresholds(_drop_idle_noise(agent, behavior), behavior)


def refit_words(agent: Agent, behavior: Behavior) -> Agent:
    """From a fit to much the same rows, which has settled which variables are noisy."""
    return _with_sharp_thresholds(Posterior(agent, behavior, agent.noise).maximize(), behavior)


def _with_sharp_thresholds(agent: Agent, behavior: Behavior) -> Agent:
    for _ in range(_ROUNDS):
        moved = sharpen(agent, behavior, sharp := _sharp(agent, behavior))
        settled = all(abs(b.position(moved) - b.position(agent)) < b.spread / 20 for b in sharp)
        agent = Posterior(moved, behavior, moved.noise).maximize() if moved.thresholds != agent.thresholds else agent
        if settled:
            break
    return agent


def cells_of(agent: Agent, variables: Collection[str]) -> int:
    """The size of the largest grid, were these variables noisy."""
    domain = agent.fitted_domain
    conditions = ([c for rule in agent.rules_for(name) for c in rule.when] for name in domain.decisions)
    return max(count_cells(cuts_of(used, domain, variables)) for used in conditions)


def _sharp(agent: Agent, behavior: Behavior) -> list[Boundary]:
    return [boundary for boundary in boundaries_of(agent, behavior) if boundary.variable not in noisy(agent.noise)]


def _starting_noise(agent: Agent, behavior: Behavior) -> dict[str, float]:
    used = {c.variable for name in decisions_in(behavior) for rule in agent.rules_for(name) for c in rule.when}
    used -= {*must_be_exact(agent.rules, agent.domain), *agent.fixed_noise, *noisy(agent.noise)}
    # Strategies and rates are fitted without noise, and where actions have attributes or outcomes they explain more.
    used -= {c.variable for rule in agent.rules if agent.domain.has_options(rule.action.decision) for c in rule.when}
    seen = {name: observed(name, behavior) for name, v in agent.domain.variables.items() if v.numeric and name in used}
    return {name: USUAL_NOISE * float(values.std()) for name, values in seen.items() if len(values) and np.ptp(values)}


def _total(agent: Agent, behavior: Behavior) -> float:
    return float(log_likelihoods(agent, behavior, decisions_in(behavior)).sum())


def _most_useful(agent: Agent, behavior: Behavior, candidates: dict[str, float], most_cells: int) -> dict[str, float]:
    """Cells multiply, so not every variable can have noise. Each is tried alone, with all else as it is."""
    without, tried = _total(agent, behavior), []
    for name, usual in candidates.items():
        if cells_of(agent, {*noisy(agent.noise), name}) <= most_cells:
            scales = (usual / 3, usual)
            tried.append(
                max((_total(agent.but(noise=agent.noise | {name: s}), behavior) - without, name, s) for s in scales)
            )
    kept: dict[str, float] = {}
    for gain, name, scale in sorted(tried, reverse=True):
        if gain > NOISE_PRICE / 2 and cells_of(agent, {*noisy(agent.noise), *kept, name}) <= most_cells:
            kept[name] = scale
    return kept


def _drop_idle_noise(agent: Agent, behavior: Behavior) -> Agent:
    boundaries, best = boundaries_of(agent, behavior), _total(agent, behavior)
    for name in sorted(noisy(agent.noise) - set(agent.fixed_noise)):
        exact = agent.but(noise={other: scale for other, scale in agent.noise.items() if other != name})
        exact = sharpen(exact, behavior, [boundary for boundary in boundaries if boundary.variable == name])
        if (total := _total(exact, behavior)) > best - NOISE_PRICE:
            agent, best = exact, total
    return agent

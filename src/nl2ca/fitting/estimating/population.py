"""From rules and rows to the population's agent. Cross-validation repeats all of this on each fold."""

from collections.abc import Callable

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.matching import match
from nl2ca.agent.choosing.odds import Choice, utilities_of
from nl2ca.agent.propositions import Action
from nl2ca.agent.rules import Rule
from nl2ca.domain.behavior import Behavior
from nl2ca.errors import InputError
from nl2ca.fitting.estimating.discovery import discover
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.estimating.preferences import PreferenceSearch, pointing_forward
from nl2ca.fitting.estimating.words import fit_words, refit_words
from nl2ca.fitting.people.mixture import Mixture
from nl2ca.fitting.people.rates import learners_of
from nl2ca.fitting.settings import FitSettings
from nl2ca.fitting.splits import decided, decisions_in

# Each step of a fit takes time in proportion to the cells of perception times the patterns of matching rules.
MOST_CELLS, FEWEST_CELLS, _CELLS_TIMES_PATTERNS = 512, 27, 1_000_000
MANY_SPEAKERS = 10
_LARGEST_NUMBER = 1e100  # its square must not overflow

Watch = Callable[[Agent], None]


def afresh(agent: Agent, behavior: Behavior, settings: FitSettings) -> Agent:
    """Without anything from an earlier fit. What a person fixed stays."""
    for name, values in behavior.variables.items():
        if (huge := np.abs(values) > _LARGEST_NUMBER).any():
            raise InputError(
                behavior.source, f"it is beyond ±{_LARGEST_NUMBER:g}", f"row {huge.argmax() + 1} of {name!r}"
            )
    kept = _with_shares([rule for rule in agent.rules if rule.fixed or rule.stated])
    fitted = decisions_in(behavior)
    rules = {
        str(r): r
        if r.fixed or r.action.decision not in fitted or (r.prefers and settings.method == "crl")
        else r.but(utility=0.0)
        for r in kept
    }
    for decision, actions in agent.domain.decisions.items() if settings.method == "likelihood" else ():
        for fallback in (Rule(action=Action(decision, name), origin="fallback") for name in actions):
            if str(fallback) not in agent.removed:
                rules.setdefault(str(fallback), fallback)
    return agent.as_set_by_hand().but(rules=tuple(rules.values()), variety={}, followers={}, individuals={}, fit=None)


def _with_shares(rules: list[Rule]) -> list[Rule]:
    speakers = [{source.participant for source in rule.sources if source.participant} for rule in rules]
    if (count := len(set().union(*speakers))) < MANY_SPEAKERS:
        return [rule.but(said_by=None) if rule.sources else rule for rule in rules]
    return [
        rule.but(said_by=round(len(own) / count, 4) if own and rule.origin != "manual" else None)
        for rule, own in zip(rules, speakers, strict=True)
    ]


def train(agent: Agent, behavior: Behavior, settings: FitSettings, watch: Watch | None = None) -> tuple[Agent, Agent]:
    """The fitted agent before any rule is discovered, and after."""
    if settings.method == "crl":
        agent = _reinforce(agent, behavior, settings, watch)
        return agent, agent

    def settle(agent: Agent, share_of_cells: float) -> Agent:
        if settings.words:
            return fit_words(
                agent, behavior, max(FEWEST_CELLS, int(share_of_cells * _most_cells(agent, behavior))), watch
            )
        return Posterior(agent, behavior).maximize(watch=watch)

    stated = settle(agent, 0.25 if settings.discover else 1)  # new rules bring new thresholds, which need cells
    if not settings.discover:
        return stated, stated
    grown = _with_preferences(stated, behavior, settings)
    if room := settings.discover - len(grown.rules) + len(stated.rules):
        grown = grown if grown is stated else Posterior(grown, behavior).maximize()
        grown = discover(grown, behavior, room, MOST_CELLS, settings.seed, watch)
    return stated, pointing_forward(settle(grown, 1))


def train_near(agent: Agent, near: Agent, behavior: Behavior, settings: FitSettings) -> Agent:
    """As `train` without discovery, but starting from `near`, a fit of the same rules to much the same rows."""
    utilities = {str(rule): rule.utility for rule in near.rules}
    rules = tuple(rule.but(utility=utilities.get(str(rule), rule.utility)) for rule in agent.rules)
    agent = agent.but(rules=rules, thresholds=near.thresholds, noise=near.noise)
    return refit_words(agent, behavior) if settings.words else Posterior(agent, behavior).maximize()


def _with_preferences(agent: Agent, behavior: Behavior, settings: FitSettings) -> Agent:
    """For each decision whose actions have attributes or outcomes. Rates of learning are fitted on the way."""
    decisions, room = [name for name in decisions_in(behavior) if agent.domain.has_options(name)], settings.discover
    for waiting, decision in zip(range(len(decisions), 0, -1), decisions, strict=True):
        search, before, share = (
            PreferenceSearch(agent, decision, behavior, settings.individuals),
            len(agent.rules),
            room // waiting,
        )
        agent = search.grow(agent, (3 * share + 3) // 4, (share + 1) // 2)
        if learners_of(agent, [rule for rule in agent.rules_for(decision) if rule.prefers]):
            mixture = Mixture(agent, decision, behavior)
            agent = mixture.agent_at(mixture.with_rates(mixture.pooled, rounds=2, steps=10))
        agent = search.grow(agent, share, share)
        room -= len(agent.rules) - before
    used = {
        *learners_of(agent, [rule for rule in agent.rules if rule.prefers]),
        *(name for name, _ in agent.fixed_rates),
    }
    return agent.but(rates={name: rates for name, rates in agent.rates.items() if name in used}) if decisions else agent


def _most_cells(agent: Agent, behavior: Behavior) -> int:
    rules, rows = agent.rules_for, decided(behavior)
    patterns = max(
        int(rows.sum())
        if any(rule.prefers for rule in rules(name))
        else len(np.unique(match(rules(name), agent.fitted_domain, behavior).of_row[rows]))
        for name in behavior.choices
    )
    return min(MOST_CELLS, _CELLS_TIMES_PATTERNS // patterns)


def _reinforce(agent: Agent, behavior: Behavior, settings: FitSettings, watch: Watch | None) -> Agent:
    from nl2ca.fitting.estimating.reinforcement import reinforce  # numba takes a while to import

    passes: list[dict[str, float]] = [{} for _ in range(settings.passes)]
    for decision in decisions_in(behavior):
        rules = [rule for rule in agent.rules_for(decision) if not rule.prefers]  # the paper's learner has none
        steps = reinforce(
            Choice.of(rules, list(agent.domain.decisions[decision])),
            match(rules, agent.fitted_domain, behavior),
            behavior.choices[decision],
            utilities_of(rules),
            np.array([not rule.fixed for rule in rules], bool),
            settings.passes,
            settings.seed,
        )
        for utilities, step in zip(passes, steps, strict=True):
            utilities.update(zip(map(str, rules), step.tolist(), strict=True))
    for utilities in passes:
        agent = agent.but(rules=tuple(r.but(utility=utilities.get(str(r), r.utility)) for r in agent.rules))
        if watch:
            watch(agent)
    return agent

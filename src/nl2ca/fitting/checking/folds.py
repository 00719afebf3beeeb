"""One fold of cross-validation."""

from dataclasses import dataclass

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.results import AGENT
from nl2ca.agent.words import heeds_words, with_words
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.checking.baselines import baseline_probabilities
from nl2ca.fitting.checking.measures import PROBABILITY_FLOOR, covered
from nl2ca.fitting.checking.unseen import STATED, UNADAPTED, Unseen
from nl2ca.fitting.estimating.likelihood import Likelihood
from nl2ca.fitting.estimating.population import train, train_near
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.people.individuals import fit_people
from nl2ca.fitting.people.trust import at_first_sight, with_trust
from nl2ca.fitting.settings import FitSettings
from nl2ca.fitting.splits import decisions_in, divided

_REFITTED_RULES = 60  # past this, the other rules make up for a dropped one by a linear estimate alone


@dataclass(frozen=True)
class Folds:
    agent: Agent
    behavior: Behavior
    settings: FitSettings
    of_row: np.ndarray
    whole_people: bool
    weigh_rules: bool
    baselines: bool
    with_others_words: Behavior | None
    near: Agent | None  # the same rules fitted to all the rows, from which a search is shorter

    def __call__(self, fold: int) -> dict[str, Unseen]:
        """By decision, for the fold's rows that have a choice, in the table's order."""
        settings, held = self.settings, self.of_row == fold
        seen, unseen = (divided(self.behavior, rows, self.whole_people) for rows in ((self.of_row >= 0) & ~held, held))
        if self.near:
            stated = fitted = train_near(self.agent, self.near, seen, settings)
        else:
            stated, fitted = train(self.agent, seen, settings)
        if settings.method == "likelihood":
            fitted = fit_people(
                with_trust(fitted, seen),
                seen,
                settings.seed,
                settings.individuals and self.whole_people,
                near=self.near,
            ).agent
            fitted, _ = at_first_sight(fitted, seen)
        found = {}
        for name in (name for name in decisions_in(seen) if name in decisions_in(unseen)):
            rows = unseen.choices[name] >= 0
            models = {AGENT: choice_probabilities(fitted, name, unseen)}
            if name in fitted.variety:
                models[UNADAPTED] = choice_probabilities(fitted, name, unseen, adapt=False)
            if settings.discover and any(rule.stated for rule in stated.rules):
                models[STATED] = choice_probabilities(stated, name, unseen)
            if self.baselines:
                models |= baseline_probabilities(fitted, name, seen, unseen, settings.seed)
            gains = _gains(stated, name, seen, unseen, settings) if self.weigh_rules else {}
            words = self._words(fitted, name, held, models.get(UNADAPTED, models[AGENT]))
            found[name] = Unseen(
                {model: each[rows] for model, each in models.items()},
                covered(fitted, name, unseen)[rows],
                *({key: gain[rows].astype(np.float32) for key, gain in each.items()} for each in (gains, words)),
            )
        return found

    def _words(self, agent: Agent, decision: str, held: np.ndarray, own: np.ndarray) -> dict[str, np.ndarray]:
        """What words save before any choice is seen."""
        if self.with_others_words is None:
            return {}
        if not heeds_words(agent):
            return dict.fromkeys(("own", "others"), np.zeros(len(own)))
        swapped = divided(self.with_others_words, held, self.whole_people)
        others, silent = (
            choice_probabilities(agent, decision, each, adapt=False)
            for each in (swapped, with_words(swapped, {}, agent))
        )
        picked = np.arange(len(swapped)), swapped.choices[decision]
        own, others, silent = (np.log(np.maximum(each[picked], PROBABILITY_FLOOR)) for each in (own, others, silent))
        return {"own": own - silent, "others": others - silent}


def _gains(
    agent: Agent, decision: str, seen: Behavior, unseen: Behavior, settings: FitSettings
) -> dict[str, np.ndarray]:
    """What each stated rule is worth on unseen rows, once the other utilities have been refitted without it."""
    test = Likelihood(agent, decision, unseen)
    stated = [number for number, rule in enumerate(test.rules) if rule.origin != "fallback"]
    if settings.method == "likelihood":
        steps = 10 if len(test.rules) <= _REFITTED_RULES else 0
        reduced = Posterior(agent, seen, decisions=[decision]).without_each(stated, steps)
    else:  # the paper's learner has no optimum to return to
        reduced = (np.where(np.arange(len(test.rules))[:, None] == at, -np.inf, test.utilities) for at in stated)

    def logs(utilities: np.ndarray) -> np.ndarray:
        return np.log(np.maximum(test.of_rows(utilities), PROBABILITY_FLOOR))

    with_all = logs(test.utilities)
    return {test.rules[at].id: with_all - logs(utilities) for at, utilities in zip(stated, reduced, strict=True)}

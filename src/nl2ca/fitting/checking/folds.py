"""One fold of cross-validation."""

from dataclasses import dataclass

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.results import AGENT
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.checking.baselines import baseline_probabilities, inputs_of
from nl2ca.fitting.checking.measures import PROBABILITY_FLOOR, covered
from nl2ca.fitting.checking.unseen import STATED, Unseen
from nl2ca.fitting.estimating.likelihood import Likelihood
from nl2ca.fitting.estimating.population import train
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.settings import FitSettings
from nl2ca.fitting.splits import decisions_in, only

_REFITTED_RULES = 60  # past this, the other rules make up for a dropped one by a linear estimate alone


@dataclass(frozen=True)
class Folds:
    agent: Agent
    behavior: Behavior
    settings: FitSettings
    of_row: np.ndarray
    weigh_rules: bool
    baselines: bool

    def __call__(self, fold: int) -> dict[str, Unseen]:
        """By decision, for the fold's rows that have a choice."""
        behavior, settings = self.behavior, self.settings
        seen, unseen = only(behavior, self.of_row != fold), only(behavior, self.of_row == fold)
        stated, fitted = train(self.agent, seen, settings)
        inputs, found = inputs_of(fitted, behavior), {}
        for name in (name for name in decisions_in(seen) if name in decisions_in(unseen)):
            chosen, actions = behavior.choices[name], len(self.agent.domain.decisions[name])
            known, rows = seen.choices[name] >= 0, unseen.choices[name] >= 0
            agents = {AGENT: fitted} | ({STATED: stated} if settings.discover else {})
            models = {model: choice_probabilities(one, name, behavior)[rows] for model, one in agents.items()}
            if self.baselines:
                models |= baseline_probabilities(inputs[known], chosen[known], inputs[rows], actions, settings.seed)
            gains = _gains(stated, name, seen, unseen, settings) if self.weigh_rules else {}
            gains = {id_: gain[rows].astype(np.float32) for id_, gain in gains.items()}
            found[name] = Unseen(models, covered(fitted, name, behavior)[rows], gains)
        return found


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

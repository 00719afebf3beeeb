"""Cross-validation: the whole fit, repeated without each fold, beside standard classifiers."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choice import choice_probabilities
from nl2ca.agent.results import HeldOut
from nl2ca.behavior import Behavior
from nl2ca.fitting.likelihood import Likelihood
from nl2ca.fitting.measures import PROBABILITY_FLOOR, Judge, covered
from nl2ca.fitting.posterior import Posterior
from nl2ca.fitting.settings import Settings
from nl2ca.fitting.splits import decisions_in, groups_of, only
from nl2ca.fitting.training import train
from nl2ca.progress import track

AGENT, STATED = "this agent", "stated rules alone"
_MOST_WORK = 10_000_000  # rows times rules in training, over all the folds that are run
_REFITTED_RULES = 60  # past this, the other rules make up for a dropped one by a linear estimate alone


@dataclass(frozen=True)
class Unseen:
    """One decision's predictions for rows that were held out."""

    probabilities: dict[str, np.ndarray]  # by model: [row, action]
    covered: np.ndarray
    gains: dict[str, np.ndarray]  # by rule id: for each row, the nats lost without the rule

    def summary(self, judge: Judge, split: str) -> HeldOut:
        ours, others = self.probabilities[AGENT], dict(self.probabilities)
        del others[AGENT]
        return HeldOut(
            split=split,
            model=judge.scores(ours, self.covered),
            class_shares=judge.scores(others.pop("class shares")),
            baselines={name: judge.scores(probabilities) for name, probabilities in others.items()},
            situations=judge.situations(ours),
            bins=judge.bins(ours),
        )


@dataclass(frozen=True)
class Validation:
    behavior: Behavior  # with choices only where there is a prediction
    split: str
    decisions: dict[str, Unseen]


def cross_validate(
    agent: Agent, behavior: Behavior, settings: Settings, weigh_rules: bool = True, baselines: bool = True
) -> Validation | None:
    """None if there is too little to split. For hundreds of rules on many rows, only the first folds are run."""
    from nl2ca.fitting.baselines import baseline_probabilities, inputs_of  # scikit-learn takes a while to import

    groups = groups_of(behavior)
    if (count := min(settings.folds, groups.count)) < 2:
        return None
    run = int(np.clip(_MOST_WORK // (len(behavior) * len(agent.rules) + 1), 1, count)) if weigh_rules else count
    folds, choices = groups.folds(count, settings.seed), {name: np.full(len(behavior), -1) for name in behavior.choices}
    found: dict[str, Unseen] = {}
    for fold in track(range(run), "Cross-validating"):
        seen, unseen = only(behavior, folds != fold), only(behavior, folds == fold)
        stated, fitted = train(agent, seen, settings)
        inputs = inputs_of(fitted, behavior)
        for name in (name for name in decisions_in(seen) if name in decisions_in(unseen)):
            chosen, actions = behavior.choices[name], len(agent.domain.decisions[name])
            known, rows = seen.choices[name] >= 0, unseen.choices[name] >= 0
            result = found.setdefault(name, _empty(len(behavior), actions))
            agents = {AGENT: fitted} | ({STATED: stated} if settings.discover else {})
            models = {model: choice_probabilities(one, name, behavior)[rows] for model, one in agents.items()}
            if baselines:
                models |= baseline_probabilities(inputs[known], chosen[known], inputs[rows], actions, settings.seed)
            for model, probabilities in models.items():
                result.probabilities[model][rows] = probabilities
            result.covered[rows], choices[name][rows] = covered(fitted, name, behavior)[rows], chosen[rows]
            for id_, gains in _gains(stated, name, seen, unseen, settings).items() if weigh_rules else ():
                result.gains[id_][rows] = gains[rows]
    split = f"{count} folds" if run == count else f"{run} of {count} folds"
    checked = replace(behavior, choices=choices)
    return Validation(checked, f"{split} of {groups.count:,} {groups.kind}", found) if found else None


def _empty(rows: int, actions: int) -> Unseen:
    probabilities: dict[str, np.ndarray] = defaultdict(lambda: np.full((rows, actions), 1 / actions))
    return Unseen(probabilities, np.zeros(rows, bool), defaultdict(lambda: np.zeros(rows, np.float32)))


def _gains(agent: Agent, decision: str, seen: Behavior, unseen: Behavior, settings: Settings) -> dict[str, np.ndarray]:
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

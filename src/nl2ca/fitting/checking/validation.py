"""Cross-validation: the whole fit, repeated without each fold, beside standard classifiers."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.words import Claims, trusting_words, with_words
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.bare import bare
from nl2ca.fitting.checking.unseen import Unseen
from nl2ca.fitting.settings import FitSettings
from nl2ca.fitting.splits import groups_of
from nl2ca.support.workers import spread
from nl2ca.support.workers.kept import Kept

_MOST_WORK = 10_000_000  # rows times rules in training, over all the folds that are run


@dataclass(frozen=True)
class Validation:
    behavior: Behavior  # with choices only where there is a prediction
    split: str
    decisions: dict[str, Unseen]


def cross_validate(
    agent: Agent,
    behavior: Behavior,
    settings: FitSettings,
    scheduler: str | None,
    kept: Kept,
    weigh_rules: bool = True,
    baselines: bool = True,
    claims: Claims | None = None,
    near: Agent | None = None,
) -> Validation | None:
    """None if there is too little to split. For hundreds of rules on many rows, only the first folds are run."""
    groups = groups_of(behavior)
    if (count := min(settings.folds, groups.count)) < 2:
        return None
    from nl2ca.fitting.checking.folds import Folds  # scikit-learn takes a while to import

    run = int(np.clip(_MOST_WORK // (len(behavior) * len(agent.rules) + 1), 1, count)) if weigh_rules else count
    folds = Folds(
        bare(agent),
        behavior,
        settings,
        groups.folds(count, settings.seed),
        groups.kind == "participants",
        weigh_rules,
        baselines,
        _others_words(agent, behavior, claims or {}, settings.seed),
        near if settings.method == "likelihood" and not settings.discover else None,
    )
    recall = kept.recall(dict[str, Unseen], folds)
    choices = {name: np.full(len(behavior), -1) for name in behavior.choices}
    found: dict[str, Unseen] = {}
    for fold, parts in enumerate(
        spread(folds, range(run), scheduler=scheduler, description="Cross-validating", recall=recall)
    ):
        for name, part in parts.items():
            rows = (folds.of_row == fold) & (behavior.choices[name] >= 0)
            result = found.setdefault(name, _empty(len(behavior), len(agent.domain.decisions[name])))
            result.covered[rows], choices[name][rows] = part.covered, behavior.choices[name][rows]
            for model, probabilities in part.probabilities.items():
                result.probabilities[model][rows] = probabilities
            for id_, gains in part.gains.items():
                result.gains[id_][rows] = gains
            for whose, gains in part.words.items():
                result.words[whose][rows] = gains
    split = f"{count} folds" if run == count else f"{run} of {count} folds"
    checked = replace(behavior, choices=choices)
    return Validation(checked, f"{split} of {groups.count:,} {groups.kind}", found) if found else None


def _others_words(agent: Agent, behavior: Behavior, claims: Claims, seed: int) -> Behavior | None:
    """The rows with each speaker's words passed on to another speaker, if there are enough speakers."""
    if not claims or not any(trusting_words(agent.domain, behavior)):
        return None
    speakers = np.random.default_rng(seed).permutation(sorted(claims)).tolist()
    return with_words(
        behavior, dict(zip(speakers, (claims[name] for name in np.roll(speakers, 1)), strict=True)), agent
    )


def _empty(rows: int, actions: int) -> Unseen:
    probabilities: dict[str, np.ndarray] = defaultdict(lambda: np.full((rows, actions), 1 / actions))
    gains, words = (defaultdict[str, np.ndarray](lambda: np.zeros(rows, np.float32)) for _ in range(2))
    return Unseen(probabilities, np.zeros(rows, bool), gains, words)

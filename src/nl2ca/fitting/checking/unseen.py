"""Predictions for rows that a fit never saw."""

from dataclasses import dataclass

from nl2ca.agent.results import AGENT, CLASS_SHARES, HeldOut
from nl2ca.fitting.checking.measures import Judge
from nl2ca.support.workers.kept import Array

STATED = "stated rules alone"


@dataclass(frozen=True)
class Unseen:
    """One decision's predictions for rows that were held out."""

    probabilities: dict[str, Array]  # by model: [row, action]
    covered: Array
    gains: dict[str, Array]  # by rule id: for each row, the nats lost without the rule

    def summary(self, judge: Judge, split: str) -> HeldOut:
        ours, others = self.probabilities[AGENT], dict(self.probabilities)
        del others[AGENT]
        return HeldOut(
            split=split,
            model=judge.scores(ours, self.covered),
            class_shares=judge.scores(others.pop(CLASS_SHARES)),
            baselines={name: judge.scores(probabilities) for name, probabilities in others.items()},
            situations=judge.situations(ours),
            bins=judge.bins(ours),
        )

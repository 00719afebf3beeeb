"""Predictions for rows that a fit never saw."""

from dataclasses import dataclass, field

from nl2ca.agent.results import AGENT, CLASS_SHARES, HeldOut, WordsGain
from nl2ca.fitting.checking.measures import Judge
from nl2ca.support.workers.kept import Array

STATED, UNADAPTED = "stated rules alone", "this agent, not adapting"


@dataclass(frozen=True)
class Unseen:
    """One decision's predictions for rows that were held out."""

    probabilities: dict[str, Array]  # by model: [row, action]
    covered: Array
    gains: dict[str, Array]  # by rule id: for each row, the nats lost without the rule
    words: dict[str, Array] = field(default_factory=dict)  # for each row, the nats saved by `own` and by `others` words

    def words_gain(self, judge: Judge) -> WordsGain | None:
        if not self.words:
            return None
        (own, own_interval), (others, others_interval) = (judge.mean(self.words[whose]) for whose in ("own", "others"))
        return WordsGain(own=own, own_interval=own_interval, others=others, others_interval=others_interval)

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

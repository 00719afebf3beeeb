"""The chance that a finding is right, from the model's own and from what the sentence parser made of the same words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from nl2ca.agent.evidence import Statement
from nl2ca.domain import Domain
from nl2ca.language.embedded.calibration import log_odds
from nl2ca.language.embedded.encoder import locate
from nl2ca.language.embedded.quantization import load_adapter
from nl2ca.language.reports.reader import Placed
from nl2ca.support.files import StrPath

FILE = "confidence.npz"
_MANY_PHRASES = 5


def has_trials(domain: Domain) -> bool:
    return bool(domain.task or domain.attributes or domain.outcomes)


def same_words(placed: Placed, parsed: Sequence[Statement]) -> Statement | None:
    """The parser's statement in which the finding's action is named."""
    return next((statement for statement in parsed if statement.start <= placed.action.start < statement.end), None)


def evidence(placed: Placed, parsed: Statement | None, domain: Domain) -> dict[str, float]:
    finding, phrases = placed.finding, parsed.phrases if parsed else ()
    prefers = bool(finding.ignores) or any(rule.prefers for rule in finding.rules)
    read = set(parsed.reading if parsed else ())
    agreed = any(str(rule) in read for rule in finding.rules)
    doubts = bool(parsed and parsed.withheld)
    # The parser knows no trials and no attributes, so its silence on them says little.
    informed = not has_trials(domain)
    return {
        "constant": 1,
        "own": log_odds(finding.chance),
        "linking": math.log(finding.linking + 1e-4),
        "lacking": finding.lacking,
        "inferred": finding.inferred,
        "rest": finding.rest,
        "framed": finding.framed,
        "runner-up": finding.runner_up,
        "phrases": min(len(finding.phrases), _MANY_PHRASES),  # each takes a little off the model's own chance
        "preference": prefers,
        "no condition": not prefers and not any(rule.when for rule in finding.rules),
        "parser agrees": agreed and not doubts,  # the two share an encoder, so two doubts make no certainty
        "parser differs": bool(read) and not agreed and not prefers,
        "parser finds an unknown phrase": informed and any(not phrase.meaning for phrase in phrases),
        "parser could have agreed": informed and not agreed,
        "trials": not informed,
    }


@dataclass(frozen=True)
class Confidence:
    """A logistic regression on the evidence."""

    weights: dict[str, np.ndarray]

    @classmethod
    def load(cls, model: StrPath | None) -> "Confidence":
        return cls(load_adapter(locate(FILE, model)))

    def __call__(self, signs: dict[str, float]) -> float:
        return float(expit(sum(weight * signs[name] for name, weight in self.weights.items())))

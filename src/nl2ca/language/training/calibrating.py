"""Fitting the confidence of rules, on statements from domains that training never saw."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from nl2ca.language.embedded import calibration
from nl2ca.language.embedded.quantization import save_adapter
from nl2ca.language.embedded.reader import Reader
from nl2ca.language.extraction.candidates import candidates
from nl2ca.language.extraction.formulas import rules_or_none
from nl2ca.language.extraction.grounding import EVIDENCE, Grounder
from nl2ca.language.extraction.passages import find_passages
from nl2ca.language.training.corpus import Labelled
from nl2ca.transcripts import parse_transcript

_USUAL_LOG_ODDS = 4
_COST_OF_INVENTING = 5  # a meaning for a phrase that the domain lacks gives a wrong rule; a missed one gives none


def fit_evidence(statements: Sequence[Labelled], model: Path) -> None:
    """The log odds that go with a meaning's signs, by the likelihood of each marked phrase's label."""
    asked = []
    for _, group in groupby(statements, lambda statement: id(statement.domain)):
        alike = list(group)
        grounder = Grounder(alike[0].domain, model)
        for each in alike:
            for rivals, meant in zip(grounder.rivals([(each.text, s) for s in each.spans]), each.meanings, strict=True):
                right = np.array([meant is None, *(rival.meaning == meant for rival in rivals)])
                if rivals and right.any():
                    signs = np.array([rival.signs for rival in rivals], float)
                    asked.append((np.array([rival.logit for rival in rivals]), signs, right))

    def cost(weights: np.ndarray) -> float:
        scores = ((np.r_[0, logits + signs @ weights], right) for logits, signs, right in asked)
        surprise = sum(
            (np.logaddexp.reduce(each) - np.logaddexp.reduce(each[right])) * (_COST_OF_INVENTING if right[0] else 1)
            for each, right in scores
        )
        return float(surprise + weights @ weights / (2 * _USUAL_LOG_ODDS**2))

    if asked:
        save_adapter(model / EVIDENCE, {"log_odds": minimize(cost, np.zeros(asked[0][1].shape[1])).x})


def calibrate(statements: Sequence[Labelled], model: Path) -> None:
    reader = Reader("statements", model)
    # One of each at the extremes, so that a small set on which the model is always right still gives a line.
    scores, right = [calibration.log_odds(0), calibration.log_odds(1)], [False, True]
    domains = {id(statement.domain): statement.domain for statement in statements}
    grounders = {key: Grounder(domain, model) for key, domain in domains.items()}
    for statement in statements:
        grounder, wanted = grounders[id(statement.domain)], set(map(str, statement.rules()))
        for passage in find_passages(parse_transcript(statement.text, interviewers=["none"]), reader):
            if passage.tagged and passage.formulas:
                best = candidates(passage, grounder.ground([(passage.text, span) for span in passage.tagged.spans]))[0]
                if found := rules_or_none(best.formula, statement.domain):
                    scores.append(calibration.log_odds(best.probability))
                    right.append(set(map(str, found)) <= wanted)
    line = LogisticRegression().fit(np.array(scores)[:, None], right)
    save_adapter(model / calibration.FILE, {"line": np.array([line.coef_.item(), line.intercept_.item()])})

"""Fitting the confidence of rules, on statements from domains that training never saw."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from nl2ca.language.embedded import calibration
from nl2ca.language.embedded.quantization import save_adapter
from nl2ca.language.embedded.reader import Reader
from nl2ca.language.extraction.candidates import candidates
from nl2ca.language.extraction.formulas import rules_or_none
from nl2ca.language.extraction.grounding import Grounder
from nl2ca.language.extraction.passages import find_passages
from nl2ca.language.training.corpus import Labelled
from nl2ca.transcripts import parse_transcript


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

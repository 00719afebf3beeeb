"""The tuned model's accuracy and NLL, beside a constant, logistic regression, the untuned model and the ceiling."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from nl2ca.adviser.distillation.lessons import Test, as_shares
from nl2ca.adviser.distillation.prompts import by_choice
from nl2ca.support.documents import Record


class Score(Record):
    accuracy: float
    nll: float


class Comparison(Record):
    """On one set of prompts."""

    prompts: int
    tuned: Score
    constant: Score  # always the shares of these prompts' own labels, which no other constant beats
    logistic: Score  # on the numbers, however the prompt words them
    untuned: Score  # it is slow, and may be scored on the first prompts alone
    ceiling: Score
    strategy: Score | None = None  # of the persona together with the choice, if that was the target
    unlearned: Score | None = None  # after a history: the simulator's probabilities for the problem, over all trials
    misread: float | None = None  # of questions in sentences: the share in which a wrong value or persona was read

    def gain(self) -> float:
        """How much of the way from the constant's NLL to the ceiling's the tuned model goes."""
        return (self.constant.nll - self.tuned.nll) / (self.constant.nll - self.ceiling.nll)


def compare(name: str, test: Test, tuned: np.ndarray, untuned: np.ndarray) -> dict[str, Comparison]:
    """The models' probabilities are [prompt, answer]. Each of the test's parts is also scored alone."""
    choices = test.counts.shape[-1]
    pairs = as_shares(test.counts.reshape(len(tuned), -1))
    labels, numbers = by_choice(pairs, choices), np.arange(len(tuned))
    predictions = test.baselines | {"tuned": by_choice(tuned, choices), "untuned": by_choice(untuned, choices)}
    return {
        part: Comparison(
            prompts=len(rows),
            constant=_score(np.tile(labels[rows].mean(0), (len(labels), 1)), labels, rows),
            strategy=_score(tuned, pairs, rows) if tuned.shape != labels.shape else None,
            misread=test.misread,
            **{model: _score(predicted, labels, rows) for model, predicted in predictions.items()},
        )
        for part, chosen in ({name: numbers >= 0} | (test.parts or {})).items()
        if len(rows := numbers[chosen])
    }


def logistic(features: np.ndarray, shares: np.ndarray, asked: np.ndarray) -> np.ndarray:
    """The probabilities for `asked`, from a fit to the shares with a weighted row for each choice."""
    model, (rows, choices) = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000)), shares.shape
    labels = np.tile(np.arange(choices), rows)
    return model.fit(
        features.repeat(choices, 0), labels, logisticregression__sample_weight=shares.ravel()
    ).predict_proba(asked)


def _score(predicted: np.ndarray, labels: np.ndarray, rows: np.ndarray) -> Score:
    rows = rows[rows < len(predicted)]
    accuracy = labels[rows, predicted[rows].argmax(1)].mean()
    return Score(accuracy=accuracy, nll=abs((labels[rows] * np.log(predicted[rows].clip(1e-12))).sum(1).mean()))

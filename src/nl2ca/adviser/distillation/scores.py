"""The tuned model's accuracy and NLL, beside a constant, logistic regression, the untuned model and the ceiling."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from nl2ca.adviser.distillation.examples import Example, Examples
from nl2ca.adviser.distillation.prompts import by_choice
from nl2ca.support.documents import Record

_PRIOR = 0.05  # trials of each choice, added to the simulator's counts
_LOGISTIC_PROBLEMS = 5000


class Score(Record):
    accuracy: float
    nll: float


class Comparison(Record):
    """On one set of prompts."""

    prompts: int
    tuned: Score
    constant: Score  # always the shares of these prompts' own labels, which no other constant beats
    logistic: Score  # on the numbers, however the prompt words them
    untuned: Score
    ceiling: Score
    strategy: Score | None = None  # of the persona together with the choice, if that was the target


def compare(
    examples: Examples, name: str, test: list[Example], tuned: np.ndarray, untuned: np.ndarray
) -> dict[str, Comparison]:
    """The models' probabilities are [prompt, answer]. Direct prompts are also scored for each persona."""
    counts = np.array([example.counts for example in test])
    labels, pairs = _shares(counts.sum(1)), _shares(counts.reshape(len(test), -1))
    predictions = {
        "tuned": by_choice(tuned, labels.shape[1]),
        "untuned": by_choice(untuned, labels.shape[1]),
        "logistic": _logistic(examples, test),
        "ceiling": _shares(np.array([example.ceiling for example in test]) + _PRIOR),
    }
    parts = {name: np.ones(len(test), bool)}
    if name == "direct":
        personas = np.array([example.persona for example in test])
        parts |= {
            f"as {persona}": personas == at for at, persona in enumerate(examples.task.personas) if at in personas
        }
    return {
        part: Comparison(
            prompts=int(rows.sum()),
            constant=_score(np.tile(labels[rows].mean(0), (rows.sum(), 1)), labels[rows]),
            strategy=_score(tuned[rows], pairs[rows]) if tuned.shape != labels.shape else None,
            **{model: _score(predicted[rows], labels[rows]) for model, predicted in predictions.items()},
        )
        for part, rows in parts.items()
    }


def _shares(counts: np.ndarray) -> np.ndarray:
    return counts / counts.sum(1, keepdims=True)


def _score(predicted: np.ndarray, labels: np.ndarray) -> Score:
    accuracy = labels[np.arange(len(labels)), predicted.argmax(1)].mean()
    return Score(accuracy=accuracy, nll=abs((labels * np.log(predicted.clip(1e-12))).sum(1).mean()))


def _logistic(examples: Examples, test: list[Example]) -> np.ndarray:
    if test[0].past is None:
        training = [
            example for problem in examples.training[:_LOGISTIC_PROBLEMS] for example in examples.direct(problem)
        ]
    else:
        training = [example for group in examples.histories for example in group]
    choices = len(examples.task.choices)
    labels = _shares(np.array([example.counts.sum(0) for example in training]).reshape(-1, choices))
    if not training:
        return np.full((len(test), choices), 1 / choices)
    model = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
    features = _features(examples, training).repeat(choices, 0)  # a weighted row for each choice
    model.fit(features, np.tile(np.arange(choices), len(training)), logisticregression__sample_weight=labels.ravel())
    return model.predict_proba(_features(examples, test))


def _features(examples: Examples, rows: list[Example]) -> np.ndarray:
    """The inputs, with weights of their own for each persona, or for each outcome's count in the history."""
    task, problems = examples.task, examples.problems[[example.problem for example in rows]]
    columns = [np.ones((len(rows), 1))]
    for values, given in zip(problems.T, task.inputs.values(), strict=True):
        columns.append(np.eye(len(given.values))[values.astype(int)] if given.values else values[:, None])
    if rows[0].past is None:
        context = np.eye(len(task.personas) or 1)[[example.persona or 0 for example in rows]]
    else:
        context = np.array([[1, *map(e.past.shown.count, examples.outcomes[:50])] for e in rows if e.past])
    return np.einsum("ri,rc->ric", np.hstack(columns), context).reshape(len(rows), -1)

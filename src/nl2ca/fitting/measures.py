"""How well probabilities describe recorded choices."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse, special

from nl2ca.agent.matching import satisfies
from nl2ca.agent.propositions import Condition
from nl2ca.agent.results import Scores
from nl2ca.behavior import Behavior
from nl2ca.domain import Domain, spell

PROBABILITY_FLOOR = 0.001  # else one choice that no rule proposes makes the NLL infinite
SITUATIONS = 10


@dataclass(frozen=True)
class Situations:
    """The most frequent combinations of the domain's values and starting words, among rows with a choice."""

    descriptions: list[str]
    sizes: np.ndarray
    averaging: sparse.csr_array  # [situation, row]; multiplying by it takes the mean over a situation's rows
    people: np.ndarray  # [situation, action]

    def divergence(self, model: np.ndarray) -> float:
        """The mean Jensen-Shannon divergence in nats from the model's shares, which are [situation, action]."""
        middle = (model + self.people) / 2
        return float((special.rel_entr(model, middle) + special.rel_entr(self.people, middle)).sum(1).mean() / 2)


def situation_of_rows(domain: Domain, behavior: Behavior) -> np.ndarray:
    codes = np.zeros(len(behavior), np.int64)
    for name, variable in domain.variables.items():
        values = behavior.variables[name]
        parts = [satisfies(values, Condition(name, "==", word), domain) for word in variable.words]
        for part in (
            [np.isnan(values), *parts] if parts else [np.nan_to_num(values + 1).astype(int)] if variable.values else []
        ):
            codes = codes * (int(part.max(initial=0)) + 1) + part
        codes = pd.factorize(codes)[0]
    return codes


def frequent_situations(
    domain: Domain, behavior: Behavior, codes: np.ndarray, chosen: np.ndarray, actions: int
) -> Situations:
    counts = np.bincount(codes[chosen >= 0])
    top = np.argsort(-counts, kind="stable")[: min(SITUATIONS, np.count_nonzero(counts))]
    members = sparse.csr_array((codes == top[:, None]) & (chosen >= 0))
    averaging = sparse.csr_array(members / counts[top, None])
    descriptions = [_describe(domain, behavior, row) for row in members.indices[members.indptr[:-1]]]
    return Situations(descriptions, counts[top], averaging, averaging @ np.eye(actions)[chosen])


def score(
    probabilities: np.ndarray, chosen: np.ndarray, situations: Situations, covered: np.ndarray | None = None
) -> Scores:
    """Over the rows in which `chosen` is not -1."""
    rows = np.flatnonzero(chosen >= 0)
    return Scores(
        rows=len(rows),
        accuracy=np.mean(probabilities.argmax(1)[rows] == chosen[rows]),
        nll=-np.log(np.maximum(probabilities[rows, chosen[rows]], PROBABILITY_FLOOR)).mean(),
        js=situations.divergence(situations.averaging @ probabilities),
        rsr=None if covered is None else covered[rows].mean(),
    )


def _describe(domain: Domain, behavior: Behavior, row: int) -> str:
    parts = []
    for name, variable in domain.variables.items():
        value = behavior.variables[name][row : row + 1]
        words = [word for word in variable.words if satisfies(value, Condition(name, "==", word), domain)[0]]
        if np.isnan(value[0]) and (variable.values or variable.words):
            parts.append(f"{name}: empty")
        elif variable.values:
            parts.append(f"{name}: {spell(variable.values[int(value[0])])}")
        elif variable.words:
            parts.append(f"{name}: {' and '.join(words) or 'not ' + ' or '.join(variable.words)}")
    return "; ".join(parts) or "all rows"

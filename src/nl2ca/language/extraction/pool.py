"""Everyone's rules in one pool, in which a rule that was said twice keeps both quotations."""

from collections.abc import Callable, Sequence

import numpy as np

from nl2ca.agent.evidence import Statement
from nl2ca.agent.rules import Rule, Source
from nl2ca.language.extraction.extractor import Reading

NEAREST = 5


class Pool:
    def __init__(self, embed: Callable[[Sequence[str]], np.ndarray]) -> None:
        self._embed = embed
        self._vectors = embed([])
        self._twins: dict[str, int] = {}  # so that a rule that many people state is searched for once
        self._rules: list[Rule] = []
        self._sources: list[list[Source]] = []

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule.but(sources=tuple(said)) for rule, said in zip(self._rules, self._sources, strict=True))

    def add(self, reading: Reading) -> Statement:
        """The statement, marked as a duplicate if none of its rules is new."""
        new = [self._add(rule) for rule in reading.rules]
        if new and not any(new):
            return reading.statement.but(outcome="duplicated content", reason="an earlier statement gave the same rule")
        return reading.statement

    def _add(self, rule: Rule) -> bool:
        if (form := str(rule)) not in self._twins:
            (vector,) = self._embed([form])
            if (twin := next((i for i in self._nearest(vector) if str(self._rules[i]) == form), None)) is None:
                self._append(rule, vector)
                return True
            self._twins[form] = twin
        i = self._twins[form]
        self._sources[i] += rule.sources
        self._rules[i] = max(self._rules[i], rule, key=lambda r: (r.origin == "text", r.confidence or 0))
        return False

    def _nearest(self, vector: np.ndarray) -> list[int]:
        similarity = self._vectors[: len(self._rules)] @ vector
        # Rules with the same words in another order tie, and none of them may push out the true twin.
        least = np.sort(similarity)[-NEAREST:].min(initial=1) - 1e-5
        return np.flatnonzero(similarity >= least).tolist()

    def _append(self, rule: Rule, vector: np.ndarray) -> None:
        if (count := len(self._rules)) == len(self._vectors):
            self._vectors = np.pad(self._vectors, ((0, count + 1), (0, 0)))
        self._vectors[count] = vector
        self._rules.append(rule)
        self._sources.append(list(rule.sources))

"""How much a verdict on a statement is likely to change the agent: the chance that it changes it, times by how much."""

import re
from collections import Counter
from functools import lru_cache

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Document, Statement
from nl2ca.domain import spell

_EVEN = 0.5  # for an LLM's reading, which has no confidence
# How many unread rules a sentence may hide if it is surely on topic: one whose reading failed, and one passed over.
_HIDDEN_IF_READ, _HIDDEN_IF_PASSED = 1.0, 0.2
_SURELY_ON_TOPIC = 5  # words
_SEEN_BEFORE = 0.5  # what is left of a statement's stake, once another in the same words has been shown
_LEAST = 1e-6  # a reading is worth a look however sure it is
_LINKING = frozenset("the and that this with has have had was were are for not its from than there which".split())
_DECIDING = re.compile(
    r"\b(?:if|when(?:ever)?|unless|always|never|until|otherwise|prefer\w*|cho[os]+e|pick\w*)\b", re.I
)


class Stakes:
    def __init__(self, agent: Agent) -> None:
        domain = agent.domain
        self._quotations = Counter(
            form for each in agent.documents for s in each.statements if s.rules for form in s.reading
        )
        described = [
            *(f"{name} {v.means} {' '.join(map(spell, (*v.values, *v.words)))}" for name, v in domain.declared.items()),
            *(f"{name} {means}" for actions in domain.decisions.values() for name, means in actions.items()),
        ]
        self._topic = _cues(" ".join(described))[0]

    def of(self, document: Document) -> list[float]:
        """For each of its statements. Zero for a judged one, and for a sentence that shows no sign of a rule."""
        first_rule = 1.0 if any(said.rules for said in document.statements) else 1.5
        stakes = [0.0 if said.review else first_rule * self._alone(said) for said in document.statements]
        shown: Counter[int] = Counter()
        for at in sorted(range(len(stakes)), key=stakes.__getitem__, reverse=True):
            start = document.statements[at].start
            stakes[at] *= _SEEN_BEFORE ** shown[start]
            shown[start] += 1
        return stakes

    def _alone(self, said: Statement) -> float:
        sure = _EVEN if said.confidence is None else said.confidence
        if said.ignores:
            return max(sure if said.withheld else 1 - sure, _LEAST)
        words, deciding = _cues(said.text)
        signs = len(words & self._topic) + deciding
        on_topic = min(signs / _SURELY_ON_TOPIC, 1)
        # A rule counts for its speaker, and for the whole agent as far as nobody else has said it.
        if said.rules:
            lost = sum(1 + 1 / self._quotations[form] for form in said.reading)
            return max((1 - sure) * (lost + on_topic * _HIDDEN_IF_READ), _LEAST)
        if said.withheld and said.reading:
            gained = sum(1 + 1 / (1 + self._quotations[form]) for form in said.reading)
            return max(sure * gained + (1 - sure) * on_topic * _HIDDEN_IF_READ, _LEAST)
        if said.ltl or said.withheld:
            return max(on_topic * _HIDDEN_IF_READ, _LEAST)
        return on_topic * _HIDDEN_IF_PASSED if signs > 1 else 0.0


@lru_cache(100_000)
def _cues(text: str) -> tuple[frozenset[str], bool]:
    """The starts of its words, and whether it has a word of deciding."""
    words = re.findall(r"[^\W\d_]{3,}", text.lower())
    return frozenset(word.removesuffix("s")[:5] for word in words if word not in _LINKING), bool(_DECIDING.search(text))

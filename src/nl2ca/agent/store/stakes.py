"""How much a verdict on a statement is likely to change the agent: the chance that it changes it, times by how much."""

import re
from collections import Counter
from functools import lru_cache

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Statement
from nl2ca.domain import spell

_EVEN = 0.5  # for an LLM's reading, which has no confidence
_STILL_A_RULE = 0.3  # the chance that a misread statement holds some other rule
_HIDDEN_RULE = 0.4  # at most, the chance that a sentence with no reading holds a rule
_SURELY_ON_TOPIC = 3  # words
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
        self._silent = [not any(said.rules for said in document.statements) for document in agent.documents]
        described = [
            *(f"{name} {v.means} {' '.join(map(spell, (*v.values, *v.words)))}" for name, v in domain.declared.items()),
            *(f"{name} {means}" for actions in domain.decisions.values() for name, means in actions.items()),
        ]
        self._topic = _cues(" ".join(described))[0]

    def of(self, document: int, said: Statement) -> float:
        """Zero for a sentence that shows no sign of a rule."""
        sure = _EVEN if said.confidence is None else said.confidence
        # A rule counts for its speaker, and for the whole agent as far as nobody else has said it.
        if said.rules:
            return max(1 - sure, _LEAST) * sum(1 + 1 / self._quotations[form] for form in said.reading) or _LEAST
        first_rule = 1.5 if self._silent[document] else 1.0
        if said.withheld and said.reading:
            gained = sum(1 + 1 / (1 + self._quotations[form]) for form in said.reading)
            return first_rule * (sure * gained + (1 - sure) * _STILL_A_RULE)
        if said.ignores:
            return max(sure if said.withheld else 1 - sure, _LEAST)
        words, deciding = _cues(said.text)
        signs = len(words & self._topic) + deciding
        was_read = bool(said.ltl or said.withheld)
        if signs < 2 and not was_read:
            return 0.0
        return first_rule * _HIDDEN_RULE * min((signs + was_read) / _SURELY_ON_TOPIC, 1)


@lru_cache(100_000)
def _cues(text: str) -> tuple[frozenset[str], bool]:
    """The starts of its words, and whether it has a word of deciding."""
    words = re.findall(r"[^\W\d_]{3,}", text.lower())
    return frozenset(word.removesuffix("s")[:5] for word in words if word not in _LINKING), bool(_DECIDING.search(text))

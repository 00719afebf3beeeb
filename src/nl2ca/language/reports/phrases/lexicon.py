"""What a domain's own words say about a short phrase, before any model is asked."""

import re

from nl2ca.domain import Domain, spell
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.candidates import DENIAL

_LINKING = frozenset("the has have and not with that its was are for".split())
_MAY_TELL = re.compile(r"\d|\b(?:is|was|are|were|has|had|have|no|not|I|we|it)\b", re.I)  # more than a name


def stems(text: str) -> set[str]:
    words = re.findall(r"[^\W_]{3,}", text.lower())
    return {re.sub(r"(?<=...)(?:(?<=t)ted|ed|es|e|s)$", "", word) for word in words if word not in _LINKING}


class Lexicon:
    def __init__(self, domain: Domain) -> None:
        self._words: dict[str, set[str]] = {}
        self._things, telling = stems(domain.task or ""), set()
        for name, variable in domain.variables.items():
            values = stems(name if variable.boolean else " ".join(map(spell, (*variable.values, *variable.words))))
            self._words[name] = values | stems(f"{name} {variable.means}")
            telling |= values
            if variable.values and not variable.boolean:
                self._things |= stems(variable.means)
        truths = {name: variable for name, variable in domain.variables.items() if variable.boolean}
        self._denied = {name: stems(each.means.partition(" not ")[2]) for name, each in truths.items()}
        owners = [self._words[name] for name in truths]
        own = {word for word in self._things if sum(word in words for words in owners) == 1}
        self._things -= telling | {word for word in own if sum(word in words for words in self._words.values()) < 3}

    def names_the_thing(self, phrase: str) -> bool:
        """In "a card with a red edge", "card" is no condition: all the things are cards."""
        return bool(found := stems(phrase)) and found <= self._things and not _MAY_TELL.search(phrase)

    def telling(self, name: str, other: str) -> set[str]:
        """The words of one variable that the other lacks."""
        return self._words.get(name, stems(name)) - self._words.get(other, stems(other))

    def share_a_name(self, name: str, other: str) -> bool:
        return bool(stems(name) & stems(other))

    def denied_by(self, phrase: str) -> list[str]:
        """The variables whose description has the phrase's word after a "not", as in "glossy, not dull or matte"."""
        return [] if DENIAL.search(phrase) else [name for name, words in self._denied.items() if words & stems(phrase)]

    def parts(self, text: str, span: Span) -> list[Span]:
        """In "gold stripe" each word may be of another variable, and so a condition of its own."""
        words = text[span.start : span.end].split()
        owners = [{name for name, known in self._words.items() if stems(word) & known} for word in words]
        if len(words) != 2 or not all(owners) or owners[0] & owners[1] or any(map(self.names_the_thing, words)):
            return [span]
        return [Span(span.start, span.start + len(words[0])), Span(span.end - len(words[1]), span.end)]

"""Finding a task's phrases in a question."""

import re
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

SENTENCE_END = re.compile(r"(?<!\bvs)(?<!\bapprox)[.!?;](?=\s|$)|\n")
CLAUSE_END = re.compile(rf"{SENTENCE_END.pattern}|,\s|\b(?:but|while|whereas|and|so)\b")
_NEGATION = re.compile(r"\b(?:not|no|non|never|neither|nor|without|than|instead of|unlike|hardly|far from)\b|n['’]t\b")


class Mention(NamedTuple, Generic[T]):
    start: int
    end: int
    of: T


def plain(text: str) -> str:
    """In lower case and of the same length, with spaces between joined words."""
    lower = "".join(letter.lower()[0] for letter in text)
    return re.sub(r"(?<=[^\W\d])[-‐‑–_](?=[^\W\d])|_|[^\S\n]", " ", lower)


def mentions(text: str, phrases: Iterable[tuple[str, T]]) -> list[Mention[T]]:
    """In the order of the plain text. Of two that overlap, the longer counts, or else the first listed."""
    found: list[Mention[T]] = []
    for phrase, meaning in sorted(phrases, key=lambda pair: -len(pair[0])):
        words = " *".join(map(re.escape, re.findall(r"[^\s\d]+|\d+", plain(phrase))))
        endings = "(?:s|ly)?" if len(phrase) > 1 and phrase[-1].isalpha() else r"(?![.,]?\d)"
        for match in re.finditer(rf"(?<![\w/]){words}{endings}(?!\w)", text) if words else ():
            if all(match.end() <= other.start or other.end <= match.start() for other in found):
                found.append(Mention(*match.span(), meaning))
    return sorted(found, key=lambda mention: mention.start)


def clause_before(text: str, place: int) -> str:
    return CLAUSE_END.split(text[:place])[-1]


def clause_after(text: str, place: int) -> str:
    return CLAUSE_END.split(text[place:])[0]


def is_negated(text: str, place: int) -> bool:
    return bool(_NEGATION.search(" ".join(clause_before(text, place).rpartition(":")[2].split()[-4:])))


def denies(text: str) -> bool:
    return bool(_NEGATION.search(text) or re.search(r"\b(?:false|absent|none|nobody)\b", text))

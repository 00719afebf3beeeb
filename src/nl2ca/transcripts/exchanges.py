"""Telling from the words alone that one person speaks to another."""

import re
from collections.abc import Iterable
from itertools import pairwise

_YOU = re.compile(r"(?<!thank )\byou(?:r|rself)?\b(?! (?:know|see)\b)", re.I)
_I = re.compile(r"\b(?:I|we)\b", re.I)
_REQUEST = re.compile(r"\W*(?:\w+,? )?(?:please )?(?:tell (?:me|us)|describe|(?:walk|talk|take) (?:me|us))\b", re.I)
_BARE_QUESTION = re.compile(r"\b(?:what|how|why|when) (?:do|did|would) you\b[^.!]*$", re.I)  # from speech recognition
_DENIAL = re.compile(r"\W*(?:(?:oh|well|um|uh),? )?(?:no|nope|never|not really|not at all)(?:[,.!]| i\b|$)", re.I)
_ASSENT = re.compile(r"\W*(?:(?:oh|well|um|uh),? )?(?:yes|yeah|yep|exactly|correct|that['’]s right)\b", re.I)


def addresses(text: str) -> bool:
    """Whether it holds a question, or speaks of the listener and not of the speaker."""
    return "?" in text or bool(_REQUEST.match(text) or (_YOU.search(text) and not _I.search(text)))


def is_exchange(said: str, reply: str) -> bool:
    """Whether the first is put to someone, who then answers."""
    if not _YOU.search(said):
        return False
    if said.rstrip("\"”’') ").endswith("?") or _REQUEST.match(said) or _BARE_QUESTION.search(said):
        return bool(_I.search(reply) or _DENIAL.match(reply) or _ASSENT.match(reply))
    sums_up = said.lower().startswith(("so ", "so,"))
    return not _I.search(said) and bool(_DENIAL.match(reply) or (sums_up and _ASSENT.match(reply)))


def is_denied(said: str, reply: str) -> bool:
    """Whether the first puts words in someone's mouth, who then rejects them."""
    return "?" not in said and bool(_DENIAL.match(reply)) and is_exchange(said, reply)


def find_exchanges(sentences: Iterable[str]) -> list[tuple[str, str]]:
    return [pair for pair in pairwise(sentences) if is_exchange(*pair)]

"""Split running text into sentences, as people type it: in lower case, with abbreviations, or with no stops at all."""

import re
from collections.abc import Iterator

from nl2ca.transcripts.markup import Span

MAX_WORDS = 70
MIN_WORDS = 8  # of a piece cut from a longer sentence

CONDITION = "if|when|whenever|once|while|unless|as soon as|as long as|after|before"
OPENER = re.compile(
    rf"(?=[A-Z])(?i:{CONDITION}|the|then|this|that|there|it|we|you|they|my|in|on|at|so|but|and|otherwise|always|never"
    r"|do|usually|sometimes|what|how|why)\b(?<![A-Z]{2})"
)

_STOP = re.compile(r"(?<![.!?…])([.!?…]+)[\"”’')\]]*(?:\s+(?=\S)|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z ]))")
_NEVER_LAST = re.compile(r"e\.g|i\.e|f\.e|f\.ex|eg|ie|cf|vs|viz|approx|appr|ca|incl|excl|esp|resp|dr|mr|mrs|ms|prof")
_BEFORE_NUMBER = re.compile(r"no|nr|fig|p|pp|ch|art|vol|max|min")
_MAYBE_LAST = re.compile(
    r"etc|max|min|mins|sec|secs|hr|hrs|temp|avg|dept|st|al|ft|lb|lbs|oz|mph|km|cm|mm|kg|mg|ml|deg|(?:[a-z]\.)*[a-z]"
)
_CUTS = [  # what a new sentence may start with, best first
    re.compile(rf"(?:and|but|so|or|now|also|okay|um|uh),? (?:then )?(?:{CONDITION})\b"),
    re.compile(r"(?:if|when|whenever|once)\b"),
    re.compile(r"(?:but|so|however|anyway|okay|and then|and i|and we|and you)\b"),
    re.compile(r"(?:and|because|then|i|we|you)\b"),
]
_OPEN_CONDITION = re.compile(r"\b(?:if|when)(?: (?!(?:i|we|you)\b)\S+)+$")  # its main clause is still to come
_BINDS_NEXT = re.compile(r"and|but|so|or|then|only|even|except|as|especially|that|if|when|whenever|once")


def split_sentences(text: str, start: int, end: int) -> Iterator[Span]:
    for stop in _STOP.finditer(text, start, end):
        if _ends_sentence(text, start, stop, end):
            yield from _cut(text, start, stop.start() + len(stop[0].rstrip()))
            start = stop.end()
    yield from _cut(text, start, end)


def _ends_sentence(text: str, start: int, stop: re.Match[str], end: int) -> bool:
    following = text[stop.end() : min(stop.end() + 20, end)]
    before = text[max(start, stop.start() - 20) : stop.start()]
    if stop[1] in ("…", "..", "..."):  # a hesitation, more often than an end
        return bool(OPENER.match(following))
    if stop[0].rstrip()[-1] in "\"”’')]" and following[0].islower():
        return False
    if stop[1] != ".":
        return True
    word = re.split(r"[^a-z.]", before.lower())[-1]
    if re.search(rf"\w['’/]{re.escape(word)}$", before):  # "don't." and "m/s." end in no abbreviation
        return True
    if _NEVER_LAST.fullmatch(word) and not re.search(r"\d ?ms$", before):
        return False
    if _BEFORE_NUMBER.fullmatch(word) and following[0].isdigit():
        return False
    if not _MAYBE_LAST.fullmatch(word):
        return True
    if following.startswith(("I ", "I'", "I’")):  # "If it takes 5 min. I leave" has had no main clause yet
        return not re.fullmatch(rf"(?:{CONDITION}) (?:[^,]*|.*etc)", text[start : stop.start()][:500], re.I | re.S)
    if following[0].islower():
        return text[start].islower() and bool(re.match(rf"(?:{CONDITION}|i)\b", following))
    return bool(OPENER.match(following)) if len(word) == 1 and before[-1].isupper() else following[0].isupper()


def _cut(text: str, start: int, end: int) -> Iterator[Span]:
    """The span, in pieces of at most `MAX_WORDS`."""
    words = list(re.compile(r"\S+").finditer(text, start, end))
    first = 0
    while len(words) - first > MAX_WORDS:
        choices = range(first + MIN_WORDS, min(first + MAX_WORDS, len(words) - MIN_WORDS) + 1)
        middle = first + min(len(words) - first, MAX_WORDS) / 2
        at = min(choices, key=lambda at: (_cost_of_cut(words, at), abs(at - middle)))
        yield words[first].start(), words[at - 1].end()
        first = at
    if words:
        yield words[first].start(), words[-1].end()


def _cost_of_cut(words: list[re.Match[str]], at: int) -> float:
    before, after = words[at - 1][0].lower(), " ".join(word[0].lower() for word in words[at : at + 5])
    if before.endswith(";"):
        return -1
    recent = " ".join(word[0].lower() for word in words[max(at - 8, 0) : at])
    if _BINDS_NEXT.fullmatch(before) or _OPEN_CONDITION.search(recent):
        return len(_CUTS) + 1
    rank = next((rank for rank, cut in enumerate(_CUTS) if cut.match(after)), len(_CUTS))
    return rank - 0.5 * before.endswith(",")

"""Blank out what nobody said (timestamps, markup, a transcriber's notes), and remember what it told about layout."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

Span = tuple[int, int]

TIME = r"\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,7})?(?: ?[AP]M\b)?"
_RANGE = rf"{TIME}(?: *(?:-->|[-–]) *{TIME})?"
_CUE = re.compile(rf"^(?:(?:\d+|(?<=\n\n)\S+) *\n)? *{TIME} *--> *{TIME}(?: +\w+:\S+)*", re.M)
_BRACKETED_CUE = re.compile(rf"^\[{TIME} *--> *{TIME}\]", re.M)
_SUBTITLE_HEADS = re.compile(r"(?:\AWEBVTT|(?<=\n\n)(?:NOTE|STYLE|REGION)\b).*(?:\n(?!.*-->).+)*")
_LEADING_TIME = re.compile(rf"^[ \t]*{_RANGE}(?: [-–|](?= ))?(?=[ \t]*$|\t|  | [^a-z])", re.M)
_LEADING_LONG_TIME = re.compile(r"^[ \t]*\d\d?:\d\d:\d\d(?:[.,]\d+)?(?=\s)", re.M)
_NOTES = (
    "inaudible|unintelligible|indistinct|indiscernible|unclear|cross-? ?talk|overlap|laugh|chuckl|giggl|sigh|cough"
    "|pause|silence|music|applause|noise|blank_audio|clears? throat|phone ring|interrupt|recording|sic\\b"
)
_UNSPOKEN = re.compile(
    "|".join(
        [
            rf"[\[(] *{_RANGE} *[\])]|#{TIME}(?:-\d)?#",
            rf"\[[^\[\]\n]{{0,30}}?\b(?:{_NOTES})[^\[\]\n]{{0,40}}\]",
            r"\[(?:\.\.\.|…|\?+)\]|\(\.+\)|\(\([^()\n]{0,60}\)\)",
            rf"\((?:long |short |both )?(?:{_NOTES})\w*[ \d:.]*\)",
            r"<!--(?s:.{0,5000}?)-->|\A---\n(?:[\w-]+:.*\n(?:[ \t].*\n|- .*\n)*)+---$",
            rf"</?(?:[biup]|em|strong|br ?/?|c(?:\.[\w.-]+)?|(?:font|span|lang)(?: [^<>\n]*)?|{TIME})>|</v>",
            r"\{\\an\d\}|\x1b\[[\d;]*m",
            r"^[ \t]*(?:[-=*_|:~][-=*_|:~ ]{2,}|```\w*)$|^(?: {0,3}>(?! ?[-=]? ?\d))+",
            r"^.{1,60} (?:started|stopped) transcription *$|^Transcribed by https://otter\.ai *$",
            r"!\[[^\[\]\n]*\]\([^()\s]*\)|\[(?=[^\[\]\n]+\]\([^()\s]*\))|\]\([^()\s]*\)",
            r"\*\*+|`|(?<![\w*])[*_]+(?=[^\s\d*_])|(?<=[^\s*_])[*_]+(?![\w*])|[\ufeff\u200b♪]",
            r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]",  # these would steer a terminal, or reorder text
        ]
    ),
    re.M | re.I,
)
_LINE_NUMBER = re.compile(r"^[ \t]*(\d{1,5})(?=[ \t]|$)([ \t]+\w[^:\t\n]{0,40}[:\t])?", re.M)
_TABLE_ROW = re.compile(r"^ *\|.*\| *$", re.M)
_HEADING = re.compile(r"^ {0,3}#{1,6}(?=[ \t])|^(?=.+\n(?:===+|---+) *$)", re.M)
_ITEM = re.compile(
    r"^([ \t]*)(?:[-*+–—](?: \[[ xX]\])?(?=[ \t])|[•◦▪‣●○■·\uf0b7]|-(?=[A-Za-z])"
    r"|\(?(?P<number>\d{1,3}|[a-h]|[ivx]{2,4})[.)](?=[ \t])|\d{1,2}(?:\.\d{1,2})+\.?(?=[ \t]+[A-Z][a-z]))",
    re.M,
)
_WORD_WITH_ENTITY = re.compile(r"(?<!\w)\w*(?:&#?\w{2,7};\w*)+")


@dataclass(frozen=True)
class Page:
    """A text with its markup blanked in `words`. Lines are known by the offset at which they start."""

    text: str
    words: str
    subtitles: bool
    items: dict[int, int]  # each list item's indentation
    lone_lines: frozenset[int]  # headings and table rows


def blank(text: str, spans: Iterable[Span]) -> str:
    """Spaces in place of the spans, which are in order. Line ends stay."""
    parts, done = [], 0
    for start, end in spans:
        start = max(start, done)
        parts += [text[done:start], "\n".join(" " * len(line) for line in text[start:end].split("\n"))]
        done = max(end, start)
    return "".join(parts) + text[done:]


def strip_markup(text: str) -> Page:
    words = re.sub(r"[^\S\n\t]", " ", re.sub("\r(?!\n)", "\n", text))
    subtitles = "-->" in words and bool(_CUE.search(words) or _BRACKETED_CUE.search(words))
    words = words if subtitles else blank(words, _line_numbers(words))
    rows = [row.start() for row in _TABLE_ROW.finditer(words)]
    headings, items = list(_HEADING.finditer(words)), _find_items(words)
    words = _TABLE_ROW.sub(lambda row: row[0].replace("|", "\t"), words)
    words = blank(words, sorted(found.span() for found in [*headings, *items]))
    patterns = [_SUBTITLE_HEADS] if words.startswith("WEBVTT") else []
    for pattern in [*patterns, *([_CUE] if subtitles else []), _UNSPOKEN, _LEADING_TIME, _LEADING_LONG_TIME]:
        words = blank(words, [found.span() for found in pattern.finditer(words)])
    if "&" in words:
        words = _WORD_WITH_ENTITY.sub(lambda word: " ".join(html.unescape(word[0]).split()).ljust(len(word[0])), words)
    indents = {item.start(): len(item[1].expandtabs(4)) for item in items}
    return Page(text, words, subtitles, indents, frozenset([*rows, *(heading.start() for heading in headings)]))


def _line_numbers(text: str) -> list[Span]:
    """Of a dialogue whose lines are numbered for citing."""
    numbers = list(_LINE_NUMBER.finditer(text))
    counting = sum(int(following[1]) == int(number[1]) + 1 for number, following in pairwise(numbers))
    labelled = sum(bool(number[2]) for number in numbers)
    if labelled < 2 or counting + 1 < 0.7 * sum(bool(line.strip()) for line in text.split("\n")):
        return []
    return [number.span(1) for number in numbers]


def _find_items(text: str) -> list[re.Match[str]]:
    """List markers, but not the number in a sentence wrapped as "... below / 20. Then ..."."""
    items, expected = [], 1
    for item in _ITEM.finditer(text):
        if (item["number"] or "").isdigit():
            before = text[max(item.start() - 5, 0) : item.start()].rstrip(" \n") if item.start() else ""
            runs_on = before[-1:].isalpha() and not text.endswith("\n\n", 0, item.start())
            if runs_on and int(item["number"]) not in (1, expected):
                continue
            expected = int(item["number"]) + 1
        items.append(item)
    return items

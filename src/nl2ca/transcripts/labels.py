"""Everything in a text that has the form of a speaker's label."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nl2ca.support.files import fold
from nl2ca.transcripts.markup import TIME, Page, Span
from nl2ca.transcripts.roles import ANSWERER, ASKER, UNKNOWN_SPEAKER, is_person, looks_like_name

_NO_SPEAKER = re.compile(
    r"(?:(?:if|when|whenever|while|unless|until|after|before|once|in|on|at|for|with|no|my|the|so|and|but|i|we|it) .*"
    r"|(?:notes?|nb|n\.b\.|warning|caution|danger|important|attention|notice|tip|hint|remember|reminder|examples?"
    r"|exceptions?|step|rule|case|phase|stage|part|section|chapter|table|figure|option|task|scenario|situation|level"
    r"|conditions?|actions?|trigger|response|symptom|cause|remedy|problem|solution|reason|result|purpose|goal|scope"
    r"|procedure|strategy|summary|check|do|don't|never|always|if|when|then|else|otherwise|first|second|third|next"
    r"|finally|date|time|title|topic|subject|location|duration|source|see|e\.g\.|ps|keywords|speakers|attendees"
    r"|yes|no|okay|ok|transcript)"
    r"(?: [\d.]+| [a-z])?)",
    re.I,
)

_LETTER = r"[\w\u0300-\u036f'’.#-]"  # macOS may store an accent apart from its letter
_NAME = rf"(?P<name>[^\W\d_]{_LETTER}{{0,30}}(?:,? {_LETTER}{{1,30}}){{0,4}}?(?: \([^()\n]{{1,30}}\))?)"
_LINE_NUMBER = r"(?:\d{1,4}[ \t]+(?=[A-Z@\[]))?"
_AT_LINE_START = [  # each with whether the form alone shows that this is a speaker
    (re.compile(r"<v(?:\.[\w.]+)? +(?P<name>[^<>\n]{1,80})>"), True),
    (re.compile(rf"\[(?P<name>[^\[\]\n]{{1,60}})\] +{TIME} *$"), True),
    (re.compile(rf"{_NAME}(?:[ \t]{{2,}}|\t){TIME}(?::? *$|:? +(?=[A-Z]))"), True),
    (re.compile(rf"{_LINE_NUMBER}[\[@]?{_NAME}\]?(?: +{TIME})? *[:：](?!//|(?<=\d:)\d|[-)(D]+(?!\w))"), False),
    (re.compile(rf"{_NAME}(?: {TIME} *$| *\t(?=\s*\S))"), False),
    (re.compile(r"(?P<name>\d{1,2})(?::(?= )|\t(?=\S))"), False),
]
_BARE = re.compile(rf"[\[(<@]?{_NAME}(?:[\])>]:?| +[-–—](?= )| *$)")  # a heading or a note may look so too
_INTERJECTION = re.compile(  # as in //Anna: Why?// or [Anna: Why?], and //why// from nobody in particular
    rf"(?<![:/\w])// *(?:{_NAME} *: *)?(?P<overlap>[^/\n]{{1,1000}})//"
    rf"|[\[({{] *{_NAME.replace('<name>', '<bracketed>')} *: *(?P<aside>[^\[\](){{}}\n]{{1,1000}})[\])}}]"
)
_DOTTED = re.compile(r"(?P<name>[QA]\d*)[.)](?= )")
_IN_LINE = re.compile(r"(?<=[.?!…])[\"”')]? +(?P<name>[A-Z][\w'’-]{0,30}(?:\.? [\w'’-]{1,30})??) *:(?= )")
_LINE = re.compile(r"\S.*")
_DISPLAYED_IN_CUE = re.compile(r"(?P<name>[^:]{1,80}):(?= )")
_DISPLAYED_WITH_TIME = re.compile(rf"(?P<name>.{{0,79}}?\S)(?:[ \t]{{2,}}|\t){TIME} *$")


@dataclass(frozen=True)
class Label:
    start: int
    end: int
    name: str
    certain: bool = False
    in_line: bool = False

    @property
    def key(self) -> str:
        return fold(self.name)


@dataclass(frozen=True)
class Interjection:
    """What someone says in the middle of another's turn, which then goes on."""

    whole: Span
    said: Span
    name: str
    overlapping: bool  # marked with slashes, which are used for nothing else


def find_interjections(words: str) -> list[Interjection]:
    return [
        Interjection(
            found.span(),
            found.span("overlap" if found["overlap"] else "aside"),
            found["name"] or found["bracketed"] or UNKNOWN_SPEAKER,
            bool(found["overlap"]),
        )
        for found in _INTERJECTION.finditer(words)
    ]


def find_labels(page: Page, interviewers: Sequence[str]) -> list[Label]:
    words, labels = page.words, []
    dotted = re.search(r"^ *Q\d*[.)] ", words, re.M)  # without a "Q.", "A." numbers a list
    lines = list(_LINE.finditer(words))
    cues = {found.end() for found in re.finditer(r"-->.*\n\s*", page.text)} if page.subtitles else set()
    displayed = _bare_names(page, lines) | _display_names(words, lines, cues)
    for line in lines:
        label = _opening_label(words, line, interviewers, bool(dotted)) or displayed.get(line.start())
        labels += [label] if label else []
        for found in _IN_LINE.finditer(words, label.end if label else line.start(), line.end()):
            labels.append(Label(found.start("name"), found.end(), found["name"], in_line=True))
    if page.subtitles:
        labels = _with_cue_names(cues, lines, labels)
    return [label for label in labels if label.certain or not _NO_SPEAKER.fullmatch(label.name)]


def _opening_label(words: str, line: re.Match[str], interviewers: Sequence[str], dotted: bool) -> Label | None:
    for pattern, certain in [*_AT_LINE_START, *([(_DOTTED, True)] if dotted else [])]:
        if found := pattern.match(words, *line.span()):
            name = found["name"].strip()
            return Label(*found.span(), name, certain and (found[0][0] == "<" or not _NO_SPEAKER.fullmatch(name)))
    if (found := _BARE.match(words, *line.span())) and len(name := found["name"]) > 1 and looks_like_name(name):
        is_role = (ASKER.fullmatch(name) or ANSWERER.fullmatch(name) or is_person(name)) and not name.endswith(".")
        if is_role or fold(name) in map(fold, interviewers):
            return Label(*found.span(), name)
    return None


def _bare_names(page: Page, lines: list[re.Match[str]]) -> dict[int, Label]:
    """Names without a colon, where they are timed or take turns as speakers do."""
    found = (_BARE.match(page.words, *line.span()) for line in lines)
    labels = [
        Label(*match.span(), match["name"])
        for match in found
        if match
        and looks_like_name(match["name"])
        and match["name"][-1] != "."
        and not _NO_SPEAKER.fullmatch(match["name"])
    ]
    counts = Counter(label.key for label in labels)
    timed = [label for label in labels if _is_timed(page.text, label)]
    if len(timed) > 1 and not page.subtitles:
        recurs = len({label.key for label in timed}) < len(timed)
        return {label.start: replace(label, certain=recurs) for label in timed}
    ends = [*(label.start for label in labels[1:]), len(page.words)]
    asks = any("?" in page.words[label.end : end] for label, end in zip(labels[:-1], ends, strict=False))
    bracketed = {label for label in labels if page.words[label.start] in "[(<@"}
    taking_turns = asks and any(count > 1 for count in counts.values()) and len(counts) > 1 and not page.subtitles
    return {
        label.start: label
        for label in labels
        if (label in bracketed and len(bracketed) > 1) or (taking_turns and counts[label.key] > 1)
    }


def _is_timed(text: str, label: Label) -> bool:
    """Whether the label shares its line with a time and nothing else, or the next line is a time."""
    before = text[text.rfind("\n", 0, label.start) + 1 : label.start]
    rest = text[label.start + len(label.name) : label.start + len(label.name) + 40]
    if re.fullmatch(rf"\W*{TIME}\W*", before):
        return not rest.partition("\n")[0].strip()
    return bool(re.match(rf"\s*[\[(]?{TIME}[\])]? *\n", rest))


def _display_names(words: str, lines: list[re.Match[str]], cues: set[int]) -> dict[int, Label]:
    """A name in a meeting may be any text, such as an address. Only its place, and that it recurs, give it away."""
    form = _DISPLAYED_IN_CUE if cues else _DISPLAYED_WITH_TIME
    openings = (form.match(words, *line.span()) for line in lines if not cues or line.start() in cues)
    labels = [Label(*found.span(), found["name"].strip(), certain=True) for found in openings if found]
    counts = Counter(label.key for label in labels if not _NO_SPEAKER.fullmatch(label.name))
    return {label.start: label for label in labels if counts[label.key] > 1 and 2 * len(labels) > len(cues)}


def _with_cue_names(cues: set[int], lines: list[re.Match[str]], labels: list[Label]) -> list[Label]:
    """Meeting software names a speaker in every cue, before a colon (Zoom) or on a line of its own (Teams)."""
    if 2 * sum(label.start in cues for label in labels) > len(cues):
        labels = [replace(label, certain=label.certain or label.start in cues) for label in labels]
        named = [label for label in labels if label.start in cues]
        if not any(label.key == following.key for label, following in pairwise(named)):
            return labels  # they may be named only where the speaker changes
        nameless = (cues & {line.start() for line in lines}) - {label.start for label in named}
        labels += [Label(start, start, UNKNOWN_SPEAKER, certain=True) for start in nameless]
        return sorted(labels, key=lambda label: label.start)
    names = [
        Label(*line.span(), line[0].strip(), certain=True)
        for line, following in pairwise(lines)
        if line.start() in cues and following.start() not in cues and looks_like_name(line[0])
    ]
    return names if names and 2 * len(names) > len(cues) else labels

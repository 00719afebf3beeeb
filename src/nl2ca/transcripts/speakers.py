"""Who speaks where. "Anna: I stop" and "Rain: I stop" look alike, so a label is judged by the whole text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nl2ca.support.tables import fold
from nl2ca.transcripts.markup import TIME, Page

NOBODY = "none"

_NUMBERED = r"(?:[ _#-]*\d+)?"
_ASKING = r"interviewer|researcher|moderator|experimenter|facilitator|investigator"
_ASKER = re.compile(rf"(?:.*\b(?:{_ASKING})(?:\b.*|\d+)|(?:q|question|int|iv|ivr|i){_NUMBERED})", re.I)
_ANSWERER = re.compile(
    rf"(?:(?:participant|respondent|interviewee|informant|expert)(?: \w{{1,4}}|\d+)?|(?:answer|a|p){_NUMBERED}"
    r"|subject ?\d+)",
    re.I,
)
_ANYONE = re.compile(r"(?:unknown )?speaker(?:[ _]?\d+| [a-z])?|(?:dr|mr|mrs|ms|prof)\.? .+", re.I)
_NO_SPEAKER = re.compile(
    r"(?:(?:if|when|whenever|while|unless|until|after|before|once|in|on|at|for|with|no|my|the|so|and|but|i|we|it) .*"
    r"|(?:notes?|nb|n\.b\.|warning|caution|danger|important|attention|notice|tip|hint|remember|reminder|examples?"
    r"|exceptions?|step|rule|case|phase|stage|part|section|chapter|table|figure|option|task|scenario|situation|level"
    r"|conditions?|actions?|trigger|response|symptom|cause|remedy|problem|solution|reason|result|purpose|goal|scope"
    r"|procedure|strategy|summary|check|do|don't|never|always|if|when|then|else|otherwise|first|second|third|next"
    r"|finally|date|time|title|topic|subject|location|duration|source|see|e\.g\.|ps|keywords|speakers|attendees)"
    r"(?: [\d.]+| [a-z])?)",
    re.I,
)
_PARTICLES = frozenset({"van", "von", "der", "den", "de", "da", "di", "del", "la", "le", "bin", "al"})

_LETTER = r"[\w\u0300-\u036f'’.#-]"  # macOS may store an accent apart from its letter
_NAME = rf"(?P<name>[^\W\d_]{_LETTER}{{0,30}}(?:,? {_LETTER}{{1,30}}){{0,4}}?(?: \([^()\n]{{1,30}}\))?)"
_AT_LINE_START = [  # each with whether the form alone shows that this is a speaker
    (re.compile(r"<v(?:\.[\w.]+)? +(?P<name>[^<>\n]{1,80})>"), True),
    (re.compile(rf"\[(?P<name>[^\[\]\n]{{1,60}})\] +{TIME} *$"), True),
    (re.compile(rf"{_NAME}(?:[ \t]{{2,}}|\t){TIME}(?::? *$|:? +(?=[A-Z]))"), True),
    (re.compile(rf"\[?{_NAME}\]?(?: +{TIME})? *[:：](?!//|(?<=\d:)\d|[-)(D]+(?!\w))"), False),
    (re.compile(rf"{_NAME}(?: {TIME} *$| *\t(?=\s*\S))"), False),
]
_BARE = re.compile(rf"\[?{_NAME}(?:\]| +[-–—](?= )| *$)")  # too common a form for any but a known label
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
class Dialogue:
    labels: tuple[Label, ...]
    speakers: tuple[str, ...]
    interviewers: frozenset[str]
    undecided: bool  # one of the speakers may be an interviewer, and nothing says which


def find_dialogue(page: Page, interviewers: Sequence[str]) -> Dialogue:
    candidates = _candidates(page, interviewers)
    headers = _header_fields(page.words, candidates)
    named = [*interviewers, *(value for label, value in headers.items() if _ASKER.fullmatch(label.name))]
    spelling = {label.key: label.name for label in reversed(candidates)}
    askers = {key for key in spelling if _ASKER.fullmatch(key) and not (key == "i" and "ii" in spelling)}
    askers |= {fold(person) for name in named if (person := find_person(name, spelling.values()))}
    keys = _speakers(page.words, [label for label in candidates if not label.in_line], askers)
    if not keys - askers:
        keys |= _speakers(page.words, candidates, askers)
    keys |= {key for key in spelling if key in askers or (keys and _ANSWERER.fullmatch(key))}
    labels = [replace(label, name=spelling[label.key]) for label in candidates if label.key in keys]
    starts = {label.start for label in headers}
    speakers = tuple(dict.fromkeys(label.name for label in labels if label.start not in starts))
    asking = frozenset(spelling[key] for key in askers)
    undecided = len(speakers) > 1 and asking.isdisjoint(speakers) and not all(map(_ANSWERER.fullmatch, speakers))
    return Dialogue(tuple(labels), speakers, asking, undecided)


def find_person(name: str, speakers: Iterable[str]) -> str | None:
    """The speaker of that name, or else the only one whose name is a longer or shorter form of it."""
    wanted = set(re.findall(r"\w+", fold(name)))
    parts = {speaker: set(re.findall(r"\w+", fold(speaker))) for speaker in speakers}
    found = [speaker for speaker, words in parts.items() if words == wanted]
    found = found or [speaker for speaker, words in parts.items() if wanted and (words < wanted or words > wanted)]
    return found[0] if len(found) == 1 else None


def _candidates(page: Page, interviewers: Sequence[str]) -> list[Label]:
    """Everything that has the form of a label, in order."""
    words, labels = page.words, []
    dotted = re.search(r"^ *Q\d*[.)] ", words, re.M)  # without a "Q.", "A." numbers a list
    lines = list(_LINE.finditer(words))
    cues = {found.end() for found in re.finditer(r"-->.*\n\s*", page.text)} if page.subtitles else set()
    displayed = _display_names(words, lines, cues)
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
    if (found := _BARE.match(words, *line.span())) and len(name := found["name"]) > 2 and _looks_like_name(name):
        is_role = any(pattern.fullmatch(name) for pattern in (_ASKER, _ANSWERER, _ANYONE)) and not name.endswith(".")
        if is_role or fold(name) in map(fold, interviewers):
            return Label(*found.span(), name)
    return None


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
        return [replace(label, certain=label.certain or label.start in cues) for label in labels]
    names = [
        Label(*line.span(), line[0].strip(), certain=True)
        for line, following in pairwise(lines)
        if line.start() in cues and following.start() not in cues and _looks_like_name(line[0])
    ]
    return names if names and 2 * len(names) > len(cues) else labels


def _header_fields(words: str, labels: list[Label]) -> dict[Label, str]:
    """Lines such as "Interviewer: Anna Smith" above the dialogue, which say who has a role."""
    fields, counts = {}, Counter(label.key for label in labels)
    for label in labels[:-2]:
        value = words[label.end : label.end + 80].partition("\n")[0].strip()
        if counts[label.key] > 1 or not _looks_like_name(value) or value[-1] in ".?!":
            break
        fields[label] = value
    return fields


def _speakers(words: str, labels: list[Label], askers: set[str]) -> set[str]:
    """Which of the labels are people."""
    counts = Counter(label.key for label in labels)
    names = {label.key for label in labels if _looks_like_name(label.name)}
    keys = {label.key for label in labels if label.certain} | (askers & counts.keys())
    keys |= {key for key in counts if _ANYONE.fullmatch(key) or (len(key) > 1 and _ANSWERER.fullmatch(key))}
    if any(label.certain for label in labels):
        return keys
    recurring = {key for key, count in counts.items() if count > 1}
    plausible = names | recurring | {key for key in counts if " " not in key}
    for question, answer, end in zip(labels, labels[1:], [*(label.start for label in labels[2:]), None], strict=False):
        asked, answered = words[question.end : answer.start], words[answer.end : end]
        if question.key in askers:
            # Any label may open the answer, but "Red light:" further down is part of one that has no label.
            if answer.key in plausible or "\n" not in asked.strip():
                keys.add(answer.key)
        elif question.key != answer.key and {question.key, answer.key} <= plausible:
            addressed = re.search(r"\byour?\b", asked, re.I) and not re.search(r"\bI\b", asked)
            if asked.rstrip().endswith("?") or (addressed and re.search(r"\bI\b", answered)):
                keys |= {question.key, answer.key}
    if keys or 2 * sum(counts[key] for key in recurring & names) > len(labels):
        keys |= recurring & names
    return keys


def _looks_like_name(text: str) -> bool:
    words = text.partition(" (")[0].split()
    return 0 < len(words) <= 4 and all(not word[0].islower() or word in _PARTICLES for word in words)

"""What a speaker's name alone says about who they are."""

import re
from collections.abc import Iterable

from nl2ca.support.files import fold

UNKNOWN_SPEAKER = "Unknown speaker"

_NUMBERED = r"(?:[ _#-]*\d+)?"
_ASKING = "interviewer|researcher|moderator|experimenter|facilitator|investigator"
_ANSWERING = "participant|respondent|interviewee|informant|expert"
ASKER = re.compile(
    rf"(?:.*(?<![a-z])(?:{_ASKING})(?:\b.*|[\d_].*)|(?:q|question|int|inv|iv|ivr|i){_NUMBERED})",
    re.I,
)
ANSWERER = re.compile(
    rf"(?:(?:{_ANSWERING})(?:[ _#-]\w{{1,4}}|\d+)?|.+ \((?:{_ANSWERING})\)|(?:answer|a|p|par){_NUMBERED}|subject ?\d+)",
    re.I,
)
# Transcription software numbers the voices afresh in each recording.
VOICE = re.compile(r"(?:speaker|spk|s)[ _]?\d+|speaker(?: [a-z])?|\d{1,2}|[a-h]", re.I)
UNPLACED = re.compile(
    r"(?:unknown|unidentified|unassigned|unclear)(?:[ _](?:speaker|voice|male|female))?(?: \d+)?"
    r"|speaker[ _](?:unknown|\?)|\?+|uu",
    re.I,
)
_SOMEONE = re.compile(r"speaker(?:[ _]?\d+| [a-z])?|(?:dr|mr|mrs|ms|prof)\.? .+|(?:unknown|unidentified) \w+", re.I)
_PARTICLES = frozenset({"van", "von", "der", "den", "de", "da", "di", "del", "la", "le", "bin", "al"})


def is_person(name: str) -> bool:
    """Whether this can be nothing but a speaker. A single letter may also number a list."""
    return bool(_SOMEONE.fullmatch(name) or (len(name) > 1 and ANSWERER.fullmatch(name)))


def looks_like_name(text: str) -> bool:
    words = text.partition(" (")[0].split()
    return 0 < len(words) <= 4 and all(not word[0].islower() or word in _PARTICLES for word in words)


def find_person(name: str, speakers: Iterable[str]) -> str | None:
    """The speaker of that name, or else the only one whose name is a longer or shorter form of it."""
    wanted = set(re.findall(r"\w+", fold(name)))
    parts = {speaker: set(re.findall(r"\w+", fold(speaker))) for speaker in speakers}
    found = [speaker for speaker, words in parts.items() if words == wanted] or [
        speaker
        for speaker, words in parts.items()
        if wanted and words and (words < wanted or words > wanted) and not ANSWERER.fullmatch(speaker)
    ]
    return found[0] if len(found) == 1 else None

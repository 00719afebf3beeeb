"""The names that tools give to a column of people, and when two ids are the same."""

import re

from nl2ca.support.files import fold

_ID = r"(?:[ _.-]?(?:p?id|nr|no|num|number|code|index|idx|label|name))?"
_TITLES = [  # likeliest first
    re.compile(rf"(?:participant|subject|subj|sub|person|respondent|interviewee|user){_ID}|pid|ppt|sid|ppid"),
    re.compile(rf"(?:prolific|worker|mturk|sona|student|patient|player|participant (?:private|public)){_ID}|record_id"),
    re.compile(r"response ?id|_?(?:uu)?id"),
]


def id_rank(title: str) -> int | None:
    """How surely the title says that its column holds people: 0 is surest. None if it does not."""
    return next((rank for rank, pattern in enumerate(_TITLES) if pattern.fullmatch(fold(title))), None)


def id_key(label: str) -> str:
    """The same for ids that differ only as spreadsheets and typists change them: 007, 7 and 7.0, or P1 and p1."""
    number = re.fullmatch(r"0*(\d+)(?:\.0+)?", folded := fold(label))
    return number[1] if number else folded

"""Columns that say the same thing about each action, such as price_left and price_right."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from nl2ca.domain.drafting.contents import words_of
from nl2ca.domain.logs.layout import LogColumn

_FILLERS = {"option", "opt", "alt", "alternative", "of"}


def find_attributes(columns: Sequence[LogColumn], actions: Sequence[str]) -> dict[str, dict[str, LogColumn]]:
    """By the attribute's name, its column for each action."""
    found: dict[str, dict[str, LogColumn]] = {}
    for marks in _ways_to_mark(actions):
        taken = {column for each in found.values() for column in each.values()}
        stems: dict[tuple[str, ...], dict[str, LogColumn]] = defaultdict(dict)
        for column in (column for column in columns if column not in taken):
            for action, mark in marks.items():
                for stem in _without(words_of(column.title), mark):
                    stems[stem].setdefault(action, column)
        for stem, each in stems.items():
            if len(set(each.values())) == len(actions) and taken.isdisjoint(each.values()):
                found.setdefault("_".join(word for word in stem if word not in _FILLERS) or stem[0], each)
                taken.update(each.values())
    return found


def _ways_to_mark(actions: Sequence[str]) -> Iterator[dict[str, list[str]]]:
    """A title may hold the action, or only its telling word (the Left of ArrowLeft), in short or in full."""
    words = {action: words_of(action) for action in actions}
    shared = set.intersection(*map(set, words.values()))
    telling = {action: [word for word in each if word not in shared] for action, each in words.items()}
    initials = {action: [word[0] for word in each[:1]] for action, each in telling.items()}
    in_full = {
        action: [{"l": "left", "r": "right"}.get(word, word) for word in each] for action, each in telling.items()
    }
    for marks in (words, telling, initials, in_full):
        if all(marks.values()) and len(set(map(tuple, marks.values()))) == len(actions) > 1:
            yield marks


def _without(words: list[str], mark: list[str]) -> Iterator[tuple[str, ...]]:
    for at in range(len(words) - len(mark) + 1):
        if words[at : at + len(mark)] == mark and len(words) > len(mark):
            yield (*words[:at], *words[at + len(mark) :])

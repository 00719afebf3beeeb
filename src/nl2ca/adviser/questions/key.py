"""The right marks for a training question."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from nl2ca.adviser.questions.composing import Composed, wordings
from nl2ca.adviser.questions.figures import plain
from nl2ca.adviser.questions.form import (
    IS,
    KIND,
    NOTHING,
    PERSONA,
    RELATION,
    SIDES,
    SUBJECT,
    QuestionForm,
    QuestionSheet,
    spaced,
)


def figure_key(form: QuestionForm, composed: Composed, sheet: QuestionSheet) -> dict[str, list[int]]:
    """For each field, each figure's right option, or -1 where any will do."""
    key: dict[str, list[int]] = {KIND: [], SUBJECT: [], RELATION: []}
    for figure in sheet.figures:
        roles = (composed.roles[at] for at in range(figure.start, figure.end) if at in composed.roles)
        kind, subject, relation = next(roles, (NOTHING, None, IS))
        for field, right in zip(key, (kind, subject, relation if kind in form.kinds else None), strict=True):
            key[field].append(-1 if right is None else form.options[field].index(right))
    return key


def neighbour_key(form: QuestionForm, sheet: QuestionSheet, ends: list[int]) -> Iterator[tuple[str, np.ndarray]]:
    """The same for the fields of each side, at each of the tokens that end at `ends`."""
    for field, (pattern, meanings) in _names(form).items():
        found = list(pattern.finditer(sheet.prompt))
        named = np.array([*(form.options[field].index(meanings[name[0]]) for name in found), 0])
        before = np.searchsorted([name.end() for name in found], ends, "right") - 1
        yield from zip((f"{field} {side}" for side in SIDES), (named[before], named[before + 1]), strict=True)


def word_key(form: QuestionForm, field: str, option: str, sheet: QuestionSheet, ends: list[int]) -> np.ndarray:
    """Which tokens may say an option: those of its own words, or any if the question has none of them."""
    words = [option, *(form.task.personas[option].called if field == PERSONA else ())]
    spans = [found.span() for word in words for found in re.finditer(re.escape(spaced(plain(word))), sheet.prompt)]
    within = np.array([any(start < end <= stop for start, stop in spans) for end in ends])
    return within | ~within.any()


@lru_cache(1)
def _names(form: QuestionForm) -> dict[str, tuple[re.Pattern[str], dict[str, str]]]:
    task = form.task
    kinds = dict.fromkeys([*wordings()["measured"], *wordings()["counted"], *task.not_inputs], NOTHING)
    for kind, inputs in form.kinds.items():
        given = task.inputs[name := next(iter(inputs.values()))]
        kinds |= dict.fromkeys([given.means or name, *given.called, *inputs.values()], kind)
    subjects = {word: subject for subject, others in task.subjects.items() for word in (subject, *others)}
    names = {}
    for field, words in ((KIND, kinds), (SUBJECT, subjects)):
        meanings = {spaced(plain(word)): meaning for word, meaning in words.items()}
        either = "|".join(map(re.escape, sorted(filter(None, meanings), key=len, reverse=True)))
        names[field] = re.compile(rf"(?:{either or '(?!)'})(?=s?\b)"), meanings
    return names

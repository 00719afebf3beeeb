"""Whose number is whose, when several subjects have inputs of one kind.

English keeps lists parallel, whether it says "A has 1 and B has 2", "1 for A and 2 for B" or "A and B have 1 and 2".
So the numbers go to the nearest mentions of different subjects that stand in the same order.
"""

import re
from collections.abc import Sequence

from nl2ca.adviser.asking.phrases import CLAUSE_END, SENTENCE_END, Mention, mentions
from nl2ca.adviser.tasks.task import Task

_LINK = re.compile(r"[^,;.\n]{0,25}?(?:\b(?:for|in|on|at|of)\b(?: the| our)? |\()| ?")  # as in "40 s for A"
_BACK = {"former": 0, "the first": 0, "latter": -1, "the second": -1, "the other": 0}
_CONTRASTS = ("against", "versus", "vs", "compared")  # they lead to the other subject, if the sentence names only one


def subject_mentions(task: Task, text: str) -> list[Mention[str]]:
    phrases = [(phrase, name) for name, others in task.subjects.items() for phrase in (name, *others)]
    phrases += [(name, given.of) for name, given in task.inputs.items() if given.of]
    found = mentions(
        text.replace("other hand", " " * 10), [*phrases, *((word, word) for word in (*_BACK, *_CONTRASTS))]
    )
    named: list[Mention[str]] = []
    resolved = []  # with "the former" and the like, which point into the last two that were named
    for mention in found:
        if mention.of in task.subjects:
            named.append(mention)
            resolved.append(mention)
        elif len(pair := list(dict.fromkeys(m.of for m in reversed(named)))[:2]) == 2:
            start = mention.start - len(SENTENCE_END.split(text[: mention.start])[-1])
            end = mention.end + len(SENTENCE_END.split(text[mention.start :])[0])
            if mention.of in _BACK or len({m.of for m in found if start <= m.start < end} & {*task.subjects}) == 1:
                resolved.append(mention._replace(of=pair[::-1][_BACK.get(mention.of, 0)]))
    return resolved


def distance(text: str, number: Mention, subject: Mention) -> float:
    """Roughly in words. A subject that follows its number is unlikely, unless a preposition ties them."""
    follows = subject.start >= number.end
    between = text[number.end : subject.start] if follows else text[subject.end : number.start]
    if follows and _LINK.fullmatch(between):
        return len(between.split()) / 2 + (3 if len(between) < 2 else 0)
    words, clauses, sentences = (
        len(between.split()),
        len(CLAUSE_END.findall(between)),
        len(SENTENCE_END.findall(between)),
    )
    return 6 + words + 4 * clauses + 30 * sentences if follows else words / 2 + clauses + 4 * sentences


def owners(text: str, numbers: Sequence[Mention], subjects: Sequence[Mention[str]]) -> tuple[str, ...] | None:
    """A different subject for each of the numbers, which are in the text's order. None if too few are named."""
    best: dict[tuple[str, ...], float] = {(): 0}
    for subject in subjects:
        for taken, cost in list(best.items()):
            if len(taken) < len(numbers) and subject.of not in taken:
                longer, total = (*taken, subject.of), cost + distance(text, numbers[len(taken)], subject)
                best[longer] = min(total, best.get(longer, total))
    return min((taken for taken in best if len(taken) == len(numbers)), key=best.__getitem__, default=None)

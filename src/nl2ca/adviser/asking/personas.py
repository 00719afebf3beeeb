"""As whom a question is asked."""

import re

from nl2ca.adviser.asking.phrases import clause_after, clause_before, is_negated, mentions
from nl2ca.adviser.tasks.task import Task
from nl2ca.language.extraction.quantities import find_quantities

_ASKED_FOR = re.compile(r"\b(?:would|as|like|persona|role|level|perspective|view|mode|at)\b")
_NO_LONGER = re.compile(r"\b(?:used to be|once|past|beyond|become|above|below)\b")
_BETWEEN = re.compile(r"\bbetween (?:an? )?(?:\w+ and (?:an? )?)?$")
_SERVICE = re.compile(
    r"experience|practice|^ ?years? (?:in|on|at|as|of|under|behind)\b"
    r"|\bi(?:.ve| have) (?:been|done|run|led|spent|\w+ed)\b"
)


def read_persona(task: Task, text: str) -> str | None:
    """Of several, one that is asked for counts before one that is merely named, and a name before a synonym."""
    phrases = [
        (word, (name, word == name)) for name, persona in task.personas.items() for word in (name, *persona.called)
    ]
    ranked, denied = [], set()
    for start, _, (name, is_name) in mentions(text, phrases):
        lead = " ".join(clause_before(text, start).split()[-5:])
        if is_negated(text, start) or _NO_LONGER.search(lead) or _BETWEEN.search(text[:start]):
            denied.add(name)
        else:
            ranked.append((not _ASKED_FOR.search(" ".join(lead.split()[-3:])), not is_name, start, name))
    if ranked:
        return min(ranked)[-1]
    for said in find_quantities(text):
        if said.measures("years") and any(
            map(_SERVICE.search, (clause_after(text, said.end), clause_before(text, said.start)))
        ):
            years = said.in_unit("years")
            if reached := [name for name, p in task.personas.items() if p.years is not None and years >= p.years]:
                return reached[-1]
    left = [name for name in task.personas if name not in denied]
    return left[0] if denied and left and (len(left) == 1 or left[0] == next(iter(task.personas))) else None

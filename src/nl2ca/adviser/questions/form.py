"""The form that the language model fills in for a question: what each number stands for, and what is said in words.

It marks the question's own numbers and words, so every value that it gives is one that the question holds.
"""

import re
from itertools import accumulate
from typing import Any, NamedTuple

from nl2ca.adviser.questions.figures import find_figures, plain, value_of
from nl2ca.adviser.tasks.task import Task
from nl2ca.language.extraction.amounts.quantities import Quantity

NOTHING, EXPERIENCE, EVERY, PERSONA = "no input", "years of experience", "every subject", "the persona"
IS, MORE, LESS, TIMES = RELATIONS = ("is", "more", "less", "times")  # the last three: than the other subject's
KIND, SUBJECT, RELATION = "its kind", "its subject", "its relation"  # the fields of a figure
# In training, every word also says which kind and subject are named nearest on each side. That is learned far
# sooner than whose a number is, and is most of what it takes.
SIDES = ("before", "after")
UNSAID = 5  # the logit at which a word is as likely to say something as not

_PIECES = re.compile(r"[^\W\d]+(?:'[^\W\d]+)?|\d+|\n|[^\w\s#@^\"*`]")


class QuestionSheet(NamedTuple):
    """A question as the model sees it."""

    text: str  # in plain form
    figures: list[Quantity]
    prompt: str
    places: list[int]  # of each figure's last character in the prompt


class SheetMarks(NamedTuple):
    """What the model wrote on a sheet, as logits."""

    tokens: Any  # [token, mark]
    ends: list[int]  # in the prompt, of each token
    figures: list[int]  # each one's token


class QuestionForm:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.kinds: dict[str, dict[str | None, str]] = {}  # the numeric inputs, by what they measure and by subject
        for name, given in task.inputs.items():
            if not given.values:
                self.kinds.setdefault((given.of and given.means) or name, {})[given.of] = name
        self.asked = {name: [*words] for name, given in task.inputs.items() if (words := given.values or given.words)}
        if task.personas:
            self.asked[PERSONA] = [*task.personas]
        kinds, subjects = [NOTHING, EXPERIENCE, *self.kinds], [EVERY, *task.subjects]
        self.options = {KIND: kinds, SUBJECT: subjects, RELATION: [*RELATIONS], **self.asked}
        self.options |= {f"{field} {side}": self.options[field] for field in (KIND, SUBJECT) for side in SIDES}
        # All fields are answered at once, so each has marks of its own.
        ends = list(accumulate(map(len, self.options.values())))
        self.fields = dict(zip(self.options, map(slice, [0, *ends], ends), strict=False))
        self.marks = ends[-1]
        self.words = set(re.findall("[a-z]+", task.model_dump_json().lower()))  # that may mean something here

    def sheet(self, question: str) -> QuestionSheet:
        text = plain(question)
        figures, prompt, places, end = find_figures(text), "Q:", [], 0
        for figure in figures:
            prompt += spaced(text[end : figure.start]) + self._sign(figure, text)
            places.append(len(prompt) - 1)
            end = figure.end
        return QuestionSheet(text, figures, prompt + spaced(text[end:]), places)

    def mirrored(self, sheet: QuestionSheet) -> QuestionSheet | None:
        """With the names of two subjects traded. None if a number may belong to a name, as in "section 2"."""
        subjects = self.task.subjects
        if len(subjects) != 2 or any(figure.value in range(10) and not figure.unit for figure in sheet.figures):
            return None
        other = dict(zip(subjects, reversed(subjects), strict=True))
        traded = {plain(word): other[name] for name, more in subjects.items() for word in (name, *more)}
        for inputs in self.kinds.values():
            traded |= {plain(name): inputs.get(other[of], name) for of, name in inputs.items() if of}
        names = "|".join(map(re.escape, sorted(traded, key=len, reverse=True)))
        mirror = self.sheet(re.sub(rf"\b(?:{names})\b", lambda name: traded[name[0]], sheet.text))
        return mirror if mirror.text != sheet.text and len(mirror.figures) == len(sheet.figures) else None

    def _sign(self, figure: Quantity, text: str) -> str:
        """Digits would cost most of the tokens. A sign says enough: a fraction, a likely size, or an unlikely one."""
        inputs = (given for given in self.task.inputs.values() if not given.values)
        is_likely = any((value := value_of(figure, given)) is not None and given.covers(value) for given in inputs)
        if not figure.unit and 0 < figure.value < 1:
            return " ^"
        if figure.value in range(10) and not (figure.unit and is_likely):  # it may be part of a name
            return spaced(text[figure.start : figure.end])
        return " #" if is_likely else " @"


def spaced(text: str) -> str:
    return "".join(piece if piece in ",.:;?\n" else f" {piece}" for piece in _PIECES.findall(text.replace("’", "'")))

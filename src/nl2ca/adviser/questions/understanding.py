"""From the marks that the language model puts on a question to the task's inputs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.special import logsumexp, softmax
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from nl2ca.adviser.questions.figures import plain, units_named, value_of
from nl2ca.adviser.questions.form import (
    EVERY,
    IS,
    KIND,
    LESS,
    PERSONA,
    RELATION,
    RELATIONS,
    SUBJECT,
    TIMES,
    UNSAID,
    QuestionForm,
    QuestionSheet,
    SheetMarks,
)
from nl2ca.adviser.tasks.task import Input

LONGEST_QUESTION = 5000  # characters
SURE = 0.9  # a value that is less likely than this is asked for
_WANTED = (
    10  # a reading gains these odds for each number that it uses, as real questions leave out less than training's
)
_READINGS = 50  # of the whole question, that are weighed against each other
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, eq=False)
class QuestionReading:
    values: np.ndarray  # for each input; NaN if the question does not give it
    persona: str | None
    notes: list[str]  # what had to be assumed, or was left out


class _Use(NamedTuple):
    figure: int
    relation: str


_Uses = dict[str, _Use]  # by input


def understand(
    form: QuestionForm, sheet: QuestionSheet, marked: SheetMarks, mirrored: SheetMarks | None = None
) -> QuestionReading:
    """`mirrored` marks the question with its subjects traded. A number that does not change sides was only guessed."""
    task, logits, notes = form.task, np.array(marked.tokens.tolist()), list[str]()
    fields = _of_figures(form, marked)
    if mirrored:
        kinds, subjects, relations = _of_figures(form, mirrored)
        fields = [(a + b) / 2 for a, b in zip(fields, (kinds, subjects[:, [0, 2, 1]], relations), strict=True)]
    values, used = _numbers(form, sheet, fields, notes)
    persona = None
    for name, options in form.asked.items():
        chances = softmax([*logsumexp(logits[1:, form.fields[name]] - UNSAID, axis=0), 0])  # any word may say it
        if (best := int(chances.argmax())) == len(options):
            continue
        if name == PERSONA:
            persona = options[best]
        elif name not in values and chances[best] >= SURE and _is_said(name, task.inputs[name], options[best], sheet):
            given = task.inputs[name]
            values[name] = best if given.values else given.words[options[best]]
            if not given.values:
                notes.append(f"No number for {name}: “{options[best]}” is taken as {given.say(values[name])}.")
    for at, figure in enumerate(sheet.figures):
        if persona is None and fields[0][at].argmax() == 1 and figure.measures("years"):
            persona = task.persona_after(figure.in_unit("years"))
            used.add(at)
    unused = [figure for at, figure in enumerate(sheet.figures) if at not in used]
    said = [(sheet.text[figure.start : figure.end], figure.unit_word.strip(".,;:?!)")) for figure in unused]
    if shown := [f"{number} {unit}".strip() for number, unit in said if number not in ("a", "an", "one")]:
        notes.append(f"Numbers not used: {', '.join(shown)}.")
    return QuestionReading(np.array([values.get(name, np.nan) for name in task.inputs], float), persona, notes)


def _of_figures(form: QuestionForm, marked: SheetMarks) -> list[np.ndarray]:
    logits = np.array(marked.tokens.tolist())[marked.figures]
    return [softmax(logits[:, form.fields[field]], axis=1) for field in (KIND, SUBJECT, RELATION)]


def _numbers(
    form: QuestionForm, sheet: QuestionSheet, fields: list[np.ndarray], notes: list[str]
) -> tuple[dict[str, float], set[int]]:
    """Each input's value if the likely readings agree on it, and the figures that those values rest on."""
    readings: list[tuple[float, _Uses]] = [(1.0, {})]
    for at in range(len(sheet.figures)):
        roles = list(_roles(form, sheet, at, *(field[at] for field in fields)))
        longer = [(a * b, uses | more) for a, uses in readings for b, more in roles if not uses.keys() & more]
        readings = nlargest(_READINGS, longer, key=lambda reading: reading[0])
        total = sum(chance for chance, _ in readings)
        readings = [(chance / total, uses) for chance, uses in readings]
    support: dict[tuple[str, float], float] = defaultdict(float)
    figure_of: dict[tuple[str, float], int] = {}
    for chance, uses in readings:
        for name, value in _values(form, sheet, uses).items():
            support[name, value] += chance
            figure_of.setdefault((name, value), uses[name].figure)
    sure = [pair for pair, chance in support.items() if chance >= SURE]
    doubtful = {name for (name, _), chance in support.items() if chance > 1 - SURE} - dict(sure).keys()
    if labels := [form.task.label(name) for name in form.task.inputs if name in doubtful]:
        notes.append(f"The language model is not sure of {', '.join(labels)}.")
    return dict(sure), {figure_of[pair] for pair in sure}


def _roles(
    form: QuestionForm, sheet: QuestionSheet, at: int, kinds: np.ndarray, subjects: np.ndarray, relations: np.ndarray
) -> Iterator[tuple[float, _Uses]]:
    """What a figure may stand for, each with its chance."""
    yield max(kinds[:2].sum(), 1e-9), {}
    for inputs, of_kind in zip(form.kinds.values(), kinds[2:], strict=True):
        owners = {None: 1.0} if None in inputs else dict(zip(form.options[SUBJECT], subjects, strict=True))
        for (owner, of_owner), (relation, of_relation) in product(
            owners.items(), zip(RELATIONS, relations, strict=True)
        ):
            names = [name for subject, name in inputs.items() if owner in (subject, EVERY)]
            if (chance := of_kind * of_owner * of_relation) > _NEGLIGIBLE and names:
                figure = sheet.figures[at]
                is_share = relation != IS and figure.measures("%")
                if is_share or value_of(figure, form.task.inputs[names[0]]) is not None:
                    yield _WANTED * chance, dict.fromkeys(names, _Use(at, relation))


def _values(form: QuestionForm, sheet: QuestionSheet, uses: _Uses) -> dict[str, float]:
    values: dict[str, float] = {}
    for inputs in form.kinds.values():
        names = sorted((name for name in inputs.values() if name in uses), key=lambda name: uses[name].relation != IS)
        figures = [sheet.figures[uses[name].figure] for name in names]
        units = [figure.unit for figure in figures if figure.unit]  # in "57 and 41 seconds", both are seconds
        if len(units) < len(figures):
            units += units_named(sheet.text, sheet.figures)
        for name, figure in zip(names, figures, strict=True):
            given, relation = form.task.inputs[name], uses[name].relation
            value, sign = value_of(figure, given, units), -1 if relation == LESS else 1
            if relation != IS and not figure.unit and figures[0].value > 1:  # one point of a percentage is no fraction
                value = figure.value if given.unit == "%" else value
            other = values.get(names[0]) if len(inputs) == 2 else None
            if relation == IS:
                found = value
            elif other is None:  # in "falling at 2", the word gives the sign
                found = sign * abs(value) if value is not None and len(inputs) == 1 and given.range[0] < 0 else None
            elif relation == TIMES:
                found = other * figure.in_unit("fraction")
            else:
                found = other + sign * (other * figure.in_unit("fraction") if value is None else value)
            if found is not None:
                values[name] = round(found, 8)
    return values


def _is_said(name: str, given: Input, option: str, sheet: QuestionSheet) -> bool:
    """Whether the question has the word itself, or for a yes or no, a word for what is meant."""
    if not given.is_yes_or_no:
        return plain(option) in sheet.text
    words = set(plain(" ".join([name, given.means, *given.called])).split())
    return any(word.removesuffix("s") in sheet.text for word in words - ENGLISH_STOP_WORDS or words)

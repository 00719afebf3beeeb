"""Reading a task's inputs from a question in plain words. It knows only the words in the task's description."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.optimize import linear_sum_assignment
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from nl2ca.adviser.asking.personas import read_persona
from nl2ca.adviser.asking.phrases import (
    SENTENCE_END,
    Mention,
    clause_after,
    clause_before,
    denies,
    is_negated,
    mentions,
    plain,
)
from nl2ca.adviser.asking.subjects import distance, owners, subject_mentions
from nl2ca.adviser.tasks.task import Input, Task
from nl2ca.errors import InputError
from nl2ca.language.extraction.quantities import Quantity, find_quantities

LONGEST_QUESTION = 5000  # characters
_SHARED = re.compile(r"\b(?:both|each|same|equal|identical|either|apiece|share)\b")
_JOINING = ENGLISH_STOP_WORDS | {"vs", "versus", "respectively", "compared", "long", "away"}
# Forty "seconds per piece" are forty seconds, but so many metres per second are no length.
_FOR_EACH = re.compile(r"(?: per |/)(?!(?:s|sec|second|min|minute|h|hr|hour|day|cent)\b)")
_PAIRED = re.compile(r" (?:and|or|vs\.?|versus|against) ")
_ONE_WORD = re.compile(r"\s*[^\s\d]*\s*")
_LESS = re.compile(r"\b(?:slower|less|lower|fewer|below|under)\b")

Cue = Mention[tuple[str, str | None]]  # the kind of input, and the vague word if it is one


@dataclass(frozen=True, eq=False)
class QuestionReading:
    values: np.ndarray  # for each input; NaN if the question does not give it
    persona: str | None
    notes: list[str]  # what had to be assumed, or was left out


def read_question(task: Task, question: str) -> QuestionReading:
    if not question.strip() or len(question) > LONGEST_QUESTION:
        raise InputError(f"question {question[:40]!r}", f"it must have from 1 to {LONGEST_QUESTION:,} characters")
    reader = _QuestionReader(task, plain(question))
    reader.read_numbers()
    reader.read_words()
    values = np.array([reader.found.get(name, np.nan) for name in task.inputs], float)
    return QuestionReading(values, read_persona(task, reader.text), reader.notes)


class _QuestionReader:
    def __init__(self, task: Task, text: str) -> None:
        self.task, self.text = task, text
        self.found: dict[str, float] = {}
        self.notes: list[str] = []
        self.kinds: dict[str, list[str]] = {}  # inputs that differ only in their subject are of one kind
        for name, given in task.inputs.items():
            self.kinds.setdefault((given.of and given.means) or name, []).append(name)
        self.subjects = subject_mentions(task, text)
        self.cues = self._cues()
        self.named: list[Mention] = [*self.subjects, *self.cues]
        self.others = mentions(text, [(word, word) for word in task.not_inputs])
        self.numbers = [
            Mention(said.start, self._end_of_unit(said), said)
            for said in find_quantities(_FOR_EACH.sub(lambda found: " " * len(found[0]), text))
            if not any(named.start <= said.start < named.end for named in self.named)
            and (said.unit or text[said.start : said.end] != "one")
        ]
        for at, (first, second) in enumerate(pairwise(self.numbers)):  # "57 and 41 seconds" share their unit
            if not first.of.unit and _PAIRED.fullmatch(text, first.end, second.start) and not self._is_led(first):
                said = replace(first.of, unit=second.of.unit, unit_word=second.of.unit_word)
                self.numbers[at] = Mention(first.start, first.end, said)

    def _is_led(self, number: Mention) -> bool:
        """In "an OEE of 88 and 40 s", the first number is of the kind that is named before it."""
        cue = self._cue_of(number)
        return bool(cue and cue.end <= number.start and _ONE_WORD.fullmatch(self.text, cue.end, number.start))

    def read_numbers(self) -> None:
        """Each input gets the number that suits it best, by its unit, its size and the words around it."""
        wanted = [kind for kind, names in self.kinds.items() for name in names if not self.task.inputs[name].values]
        cues = [self._cue_of(number) for number in self.numbers]
        scores = np.array(
            [[self._score(n, cue, kind) for kind in wanted] for n, cue in zip(self.numbers, cues, strict=True)]
        )
        scores = scores.reshape(len(self.numbers), len(wanted)).clip(0)
        taken = [
            (row, wanted[column])
            for row, column in zip(*linear_sum_assignment(-scores), strict=True)
            if scores[row, column]
        ]
        for kind in dict.fromkeys(wanted):
            if rows := [row for row, its_kind in taken if its_kind == kind]:
                values = [self._signed(self.numbers[row], cues[row], kind) for row in rows]
                self._share_out(kind, [self.numbers[row] for row in rows], values)
        if unused := [self.text[n.start : n.end] for row, n in enumerate(self.numbers) if row not in dict(taken)]:
            self.notes.append(f"Numbers not used: {', '.join(unused)}.")

    def read_words(self) -> None:
        """Listed values, and vague words that stand for a missing number."""
        for kind, names in self.kinds.items():
            cues = [cue for cue in self.cues if cue.of[0] == kind]
            for name in names:
                given = self.task.inputs[name]
                if given.values and (value := self._listed_value(given, cues)):
                    self.found[name] = list(given.values).index(value)
                words = [word for start, _, (_, word) in cues if word and not is_negated(self.text, start)]
                if words and len(names) == 1 and name not in self.found:
                    self.found[name] = given.words[words[0]]
                    self.notes.append(f"No number for {name}: “{words[0]}” is taken as {given.say(self.found[name])}.")

    def _first(self, kind: str) -> Input:
        return self.task.inputs[self.kinds[kind][0]]

    def _cues(self) -> list[Cue]:
        """Each kind's phrases, and single words from them that no other kind has."""
        phrases: list[tuple[str, tuple[str, str | None]]] = []
        for kind, names in self.kinds.items():
            given = self._first(kind)
            phrases += [(phrase, (kind, None)) for phrase in (*names, given.means, *given.called)]
            phrases += [(word, (kind, word)) for word in given.words]
        singles = [(word, of) for phrase, of in phrases for word in plain(phrase).split() if word not in _JOINING]
        phrases += [(word, of) for word, of in singles if all(of[0] == other[0] for w, other in singles if w == word)]
        return [
            cue
            for cue in mentions(self.text, phrases)
            # The article "a" is no name.
            if self.text[cue.start : cue.end] not in ("a", "i") or re.match(r" ?(?:[=:]|is\b|\d)", self.text[cue.end :])
        ]

    def _end_of_unit(self, said: Quantity) -> int:
        unit = re.match(r"[ -]*(?:per cent|(?:\S+ (?:per|an?) (?:second|hour))|%|[a-z°/]+)", self.text[said.end :])
        return said.end + (unit.end() if unit and said.unit and said.unit[0] != "money" else 0)

    def _cue_of(self, number: Mention) -> Cue | None:
        """The cue right after it, as in "40 s cycle", unless that leads the next number. Or else the last before it."""
        text = self.text
        for cue in self.cues:
            follows = cue.start >= number.end and text[number.end : cue.start] in (" ", " of ", " for the ", " (")
            if follows and not re.match(r" ?(?:[=:]|of|is|at)? ?[-+]?\.?\d", text[cue.end :]):
                return cue
        before = [cue for cue in self.cues if cue.end <= number.start]
        if not before:
            return None
        # Several cues in a row, such as a table's heading, name the numbers that follow in turn.
        start = max((other.end for other in self.numbers if other.end <= before[-1].start), default=0)
        end = min((cue.start for cue in self.cues if cue.start >= number.end), default=len(text))
        start = max([start, *(found.end() for found in SENTENCE_END.finditer(text, start, before[-1].start))])
        row = list({cue.of[0]: cue for cue in before if cue.start >= start}.values())
        listed = [other for other in self.numbers if before[-1].end <= other.start < end]
        if len(row) > 1 and len(listed) % len(row) == 0:
            return row[listed.index(number) % len(row)]
        between = text[before[-1].end : number.start]
        return (
            before[-1] if len(between.split()) <= 14 and not re.search(r"[.!?]\s", between.replace("vs.", "")) else None
        )

    def _value(self, said: Quantity, given: Input) -> float:
        is_fraction = not said.unit and 0 < said.value <= 1 < given.range[0] and given.unit == "%"
        return round(100 * said.value, 8) if is_fraction else said.in_unit(given.unit)

    def _score(self, number: Mention, cue: Cue | None, kind: str) -> float:
        """Above 0 if the number could be of this kind."""
        said, given, text = number.of, self._first(kind), self.text
        has_unit, is_cued = said.measures(given.unit), cue is not None and cue.of[0] == kind
        if said.unit and given.unit and not has_unit and said.unit_word.strip(".,;") != given.unit.lower():
            return 0
        (low, high), value = given.range, self._value(said, given)
        is_marked = has_unit or value != said.value
        previous = max((other.end for other in self.numbers if other.end <= number.start), default=0)
        is_direct = cue is not None and cue.start >= previous
        score = 3 * is_marked + (2 + 0.5 * is_direct if is_cued else -1 * (cue is not None and not is_marked))
        if not low <= value <= high:
            score -= 3.5 if low - (high - low) < value < high + (high - low) else 8
        score += 0.4 * (len(self.task.inputs) == 1 or bool(given.of))  # then a bare number may be enough
        noun = re.match(r"[ -]([a-z]+)", text[number.end :])
        named = {mention.start for mention in self.named}
        if not said.unit and noun and noun[1] not in _JOINING and number.end + 1 not in named:
            score -= 0 if noun[1] in plain(f"{given.unit} {given.means}") else 5  # it counts something else
        lead = max(previous, number.start - len(clause_before(text, number.start)))
        if not is_direct and not any(lead <= start < number.start for start in named):  # another word may name it
            score -= 2.5 * any(word not in _JOINING for word in re.findall(r"[a-z]+", text[lead : number.start]))
        lead = max([lead, *(subject.end for subject in self.subjects if subject.end <= number.start)])
        if any(lead <= other.start <= number.end + 1 for other in self.others) or text[: number.start].endswith(" by "):
            score -= 4.5
        if given.of and self.subjects:
            score -= min(2.9, 0.1 * min(distance(text, number, subject) for subject in self.subjects))
        return score

    def _signed(self, number: Mention, cue: Cue | None, kind: str) -> float:
        """In "falling at 2", the word gives the sign."""
        given = self._first(kind)
        value, word = self._value(number.of, given), cue and cue.of[0] == kind and cue.of[1]
        is_less = given.words[word] < 0 if word else _LESS.match(clause_after(self.text, number.end).strip())
        return -abs(value) if is_less and given.range[0] < 0 else value

    def _share_out(self, kind: str, numbers: list[Mention], values: list[float]) -> None:
        names = {self.task.inputs[name].of: name for name in self.kinds[kind]}
        sentence = SENTENCE_END.split(self.text[: numbers[0].start])[-1][-80:] + clause_after(self.text, numbers[0].end)
        if len(names) == 1 or (len(numbers) == 1 and _SHARED.search(sentence)):
            self.found |= dict.fromkeys(names.values(), values[0])
        elif subjects := owners(self.text, numbers, [subject for subject in self.subjects if subject.of in names]):
            self.found |= {names[subject]: value for subject, value in zip(subjects, values, strict=True)}
        elif len(numbers) == len(names):
            self.found |= dict(zip(names.values(), values, strict=True))
            self.notes.append(
                f"It is not said whose {kind} is whose, so the order is taken as {', '.join(map(str, names))}."
            )

    def _listed_value(self, given: Input, cues: list[Cue]) -> str | None:
        text = self.text
        if set(given.values) == {"true", "false"}:
            clauses = [clause_before(text, cue.start) + clause_after(text, cue.start) for cue in cues]
            return None if not clauses else "false" if any(map(denies, clauses)) else "true"
        said = [m for m in mentions(text, [(value, value) for value in given.values]) if not is_negated(text, m.start)]
        if cues:
            return min(said, key=lambda m: min(distance(text, m, cue) for cue in cues)).of if said else None
        rivals = [other for other in self.task.inputs.values() if said and said[0].of in other.values]
        return said[0].of if len(rivals) == 1 else None

"""Training questions from a task's own descriptions: in many wordings, orders and units, with stray numbers."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from nl2ca.adviser.questions.figures import find_figures, plain
from nl2ca.adviser.questions.form import EVERY, EXPERIENCE, IS, LESS, MORE, PERSONA, TIMES, QuestionForm
from nl2ca.adviser.tasks.task import Input
from nl2ca.language.extraction.amounts.units import convert, named_unit
from nl2ca.support.documents import parse_yaml
from nl2ca.support.files import read_text

T = TypeVar("T")
Role = tuple[str, str | None, str]  # of a number: its kind, its subject and its relation

_FIRST_MARK = 0xF0000  # a private character stands before each number that has a role, until the text is whole
_USUAL_KINDS = 4  # in one question; short ones teach more for their cost
_AUXILIARY = re.compile(r"\b(is|are|am|was|were|has|have|can|will|does|do)\b")


class Composed(NamedTuple):
    text: str
    roles: dict[int, Role]  # by where the number starts
    said: dict[str, str]  # for the form's `asked`
    values: np.ndarray  # of the inputs; NaN for those that it does not give
    persona: str | None


class _Column(NamedTuple):
    """One thing that is measured, with its value in words for each subject that has one."""

    words: Sequence[str]
    values: dict[str | None, str]
    is_plain: bool  # its unit says what it is


@cache
def wordings() -> dict[str, list[str]]:
    path = Path(__file__).with_name("wordings.yaml")
    return parse_yaml(read_text(path), path)


@cache
def _likely_units(own: str, size: float) -> list[str]:
    """Those in which an amount of this size is neither tiny nor huge."""
    unit, known = named_unit(own), [(word, named_unit(word)) for word in wordings()["units"]]
    alike = [(word, convert(size, unit, other)) for word, other in known if unit and other and other.kind == unit.kind]
    return [word for word, number in alike if 0.3 < abs(number) < 1e6] or [own]


def compose(
    form: QuestionForm,
    problem: np.ndarray,
    seed: str,
    fillers: Sequence[str] = (),
    persona: str | None = None,
    whole: bool = False,
) -> Composed:
    """It may leave inputs out or change them, as when two are said to be equal, so its `values` are what counts.

    fillers: words from anywhere, some of which are strewn in, so that unknown ones do no harm.
    persona: the one to ask as, instead of any or none.
    whole: even a task with many inputs usually gets them all.
    """
    composer = _Composer(form, problem, Random(seed), fillers)
    composer.persona = persona
    return composer.question(whole)


class _Composer:
    def __init__(self, form: QuestionForm, problem: np.ndarray, random: Random, fillers: Sequence[str]) -> None:
        self.form, self.task, self.random, self.fillers = form, form.task, random, fillers
        self.problem = dict(zip(self.task.inputs, problem.tolist(), strict=True))
        self.roles: list[Role] = []
        self.said: dict[str, str] = {}
        self.given: dict[str, float] = {}
        self.persona: str | None = None
        self.subjects = self.shuffled([*self.task.subjects]) if self.chance(0.7) else [*self.task.subjects]
        self.names = {s: s if self.chance(0.75) else self.pick([s, *more]) for s, more in self.task.subjects.items()}
        self.apart: list[str] = []  # statements that stand outside the main layout

    def question(self, whole: bool) -> Composed:
        kinds = [*self.form.kinds]
        if len(kinds) > _USUAL_KINDS and not whole and self.chance(0.85):
            kinds = self.shuffled(kinds)[: self.random.randint(1, _USUAL_KINDS)]
        columns = [column for kind in kinds if (column := self.column(kind))]
        columns += [self.stray_column() for chance in (0.17, 0.04) if columns and self.chance(chance)]
        owned, single = ([c for c in self.shuffled(columns) if (None in c.values) == alone] for alone in (False, True))
        facts = [*([self.layout(owned)] if owned else []), *self.unowned(single), *self.in_words()]
        parts = self.shuffled([*facts, *self.apart])
        extras = [
            (1 if self.persona else 0.62, self.who),
            (0.3, self.aim),
            (0.25, self.ask),
            (0.22, self.stray),
            (0.05, self.stray),
        ]
        for chance, make in [*extras, (0.25, self.chatter)]:
            if self.chance(chance):
                parts.insert(self.pick([0, len(parts), self.random.randint(0, len(parts))]), make())
        text, roles = "", {}
        joined = "".join(part + (" " if part.endswith("?") else self.say("stop")) for part in parts or [self.ask()])
        for character in plain(self.roughened(joined)):
            if ord(character) >= _FIRST_MARK:
                roles[len(text)] = self.roles[ord(character) - _FIRST_MARK]
            else:
                text += character
        values = np.array([self.given.get(name, np.nan) for name in self.task.inputs])
        return Composed(text, roles, self.said, values, self.persona)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        return self.random.choice(options)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.random.sample(items, len(items))

    def pattern(self, name: str) -> str:
        """One of a list of wordings, with nothing left to fill in but its {FIELDS}."""
        text = re.sub(r"<(\w+)>", lambda found: self.pattern(found[1]), self.pick(wordings()[name]))
        while "(" in text:
            text = re.sub(r"\(([^()]*)\)", lambda found: self.pick(found[1].split("|")), text)
        return text

    def fill(self, pattern: str, **fields: str) -> str:
        some = [self.subject(s) for s in self.shuffled(self.subjects)] or self.shuffled([*self.task.choices])
        usual = {"S": some[0], "S1": some[0], "S2": some[-1], "X": str(self.random.randint(2, 99))}
        return pattern.replace("[", "(").replace("]", ")").format(**usual | fields)

    def say(self, name: str, **fields: str) -> str:
        return self.fill(self.pattern(name), **fields)

    def subject(self, subject: str | None) -> str:
        return self.pattern("subject").format(S=self.names[subject]) if subject else ""

    def other(self, subject: str | None) -> str:
        others = [other for other in self.subjects if other != subject]
        return self.subject(self.pick(others)) if others else self.say("other")

    def filler(self) -> str:
        word = self.pick(self.fillers or ["well"])
        figures = find_figures(f"1; 1 {word}")
        return (
            word
            if len(figures) == 2 and not figures[1].unit and figures[1].value == 1 and word not in self.form.words
            else "well"
        )

    def chatter(self) -> str:
        words = self.say("remark").split()
        return " ".join(self.filler() if self.chance(0.3) else word for word in words)

    def roughened(self, text: str) -> str:
        words = text.replace("VERB", self.filler()).split(" ")
        for _ in range(self.pick([0, 0, 1, 1, 2, 3])):
            at = self.random.randrange(len(words))
            if words[at].isalpha() and words[at - 1].isalpha():
                words.insert(at, self.filler())
        return " ".join(words)

    # Numbers

    def marked(self, number: str, role: Role) -> str:
        self.roles.append(role)
        return chr(_FIRST_MARK + len(self.roles) - 1) + number

    def unit_for(self, given: Input) -> str:
        """Empty for a bare number."""
        if self.chance(0.2) or not given.unit:
            return "fraction" if given.unit == "%" and given.range[0] > 1 and self.chance(0.55) else ""
        return self.pick(_likely_units(given.unit, sum(map(abs, given.range)) / 2))

    def amount(self, value: float, given: Input, unit: str) -> str:
        own, wanted = named_unit(given.unit), named_unit(unit)
        shown = convert(value, own, wanted) if own and wanted else value
        return f"{float(f'{shown:.5g}'):.10g}" + ("" if unit in ("", "fraction") else f" {unit}")

    def like(self, given: Input, unit: str) -> str:
        return self.amount(round(self.random.uniform(*given.range), given.decimals), given, unit)

    def stated(self, name: str, role: Role, unit: str) -> str:
        given, value = self.task.inputs[name], self.problem[name]
        if self.chance(0.02) and given.unit != "%":  # beyond the range
            value = round(given.range[1] * self.random.uniform(1, 2))
        self.given[name] = value
        text = self.marked(self.amount(value, given, unit), role)
        if self.chance(0.035):
            return self.say("corrected", V=text, X=self.like(given, unit))
        return f"{self.say('about')} {text}" if self.chance(0.07) else text

    def column(self, kind: str) -> _Column | None:
        inputs = self.form.kinds[kind]
        given = self.task.inputs[first := next(iter(inputs.values()))]
        words = [given.means or first] * (1 + len(given.called) // 2) + [*given.called, *[first] * (None in inputs)]
        unit, order = self.unit_for(given), [s for s in (*self.subjects, None) if s in inputs]
        words += [f"{word} ({given.unit})" for word in words[:2] if given.unit and not unit]
        order = order if self.chance(0.75) else order[::-1]
        rivals = [
            self.task.inputs[next(iter(each.values()))] for other, each in self.form.kinds.items() if other != kind
        ]
        is_plain = bool(unit) and all(named_unit(rival.unit) != named_unit(given.unit) for rival in rivals)
        if self.chance(0.04 if len(inputs) > 1 else 0.12):
            if self.chance(0.3):
                self.apart.append(self.say("unknown", K=self.pick(words)))
            return None
        if given.words and self.chance(0.25):
            self.said[first] = word = self.pick([*given.words])
            self.given[first] = given.words[word]
            self.apart.append(self.say("worded", K=self.pick(words), W=word))
            return None
        if len(inputs) == 1 and self.problem[first] < 0 and self.chance(0.3):
            self.given[first] = self.problem[first]
            size = self.marked(self.amount(-self.problem[first], given, unit), (kind, order[0], LESS))
            return _Column(words, {order[0]: self.say("falling", V=size)}, is_plain)
        if len(inputs) > 1 and self.chance(0.04):
            self.problem |= dict.fromkeys(inputs.values(), self.problem[first])
            value = self.stated(first, (kind, EVERY, IS), unit)
            self.given |= dict.fromkeys(inputs.values(), self.given[first])
            column = _Column(words, {}, is_plain)
            if self.chance(0.3):
                return column._replace(values=dict.fromkeys(order, self.say("same")) | {order[0]: value})
            self.apart.append(self.say("shared", A=self.item(column, value), V=value, K=self.pick(words)))
            return None
        values: dict[str | None, str] = {}
        for subject in order:
            if len(inputs) > 1 and self.chance(0.045):
                if self.chance(0.3):
                    self.apart.append(self.say("unknown", K=self.pick(words), S=self.subject(subject)))
            elif len(inputs) == 2 and values and self.chance(0.11):
                if self.chance(0.25):
                    self.chained(inputs, order, _Column(words, values, is_plain), kind, unit)
                    return None
                values[subject] = self.relative(inputs[subject], inputs[order[0]], kind, unit)
            else:
                own_unit = self.unit_for(given) if self.chance(0.08) else unit
                values[subject] = self.stated(inputs[subject], (kind, subject, IS), own_unit)
        return _Column(words, values, is_plain) if values else None

    def chained(
        self, inputs: dict[str | None, str], order: list[str | None], base: _Column, kind: str, unit: str
    ) -> None:
        """The value that another rests on comes right after it."""
        other = self.say("based_on", S=self.subject(order[0]), V=base.values[order[0]])
        value = self.relative(inputs[order[1]], inputs[order[0]], kind, unit, other)
        self.apart.append(self.say("chained", S=self.subject(order[1]), K=self.pick(base.words), V=value))

    def relative(self, name: str, base: str, kind: str, unit: str, other: str = "") -> str:
        given, start = self.task.inputs[name], self.given[base]
        named = other or self.other(given.of)

        def said(wording: str, **fields: str) -> str:
            while "{O}" not in (pattern := self.pattern(wording)) and other:
                pass
            return self.fill(pattern, O=named, **fields)

        if given.unit != "%" and self.chance(0.2):
            word, factor = self.pick(
                [("twice", 2), ("twice", 2), ("half", 0.5), ("1.5 times", 1.5), ("three times", 3)]
            )
            self.given[name] = start * factor
            return said("multiple", V=self.marked(word, (kind, given.of, TIMES)))
        step = self.pick([self.random.randint(1, 9), round(abs(self.problem[name] - start), given.decimals) or 1])
        relation, sign = (MORE, 1) if self.chance(0.5) else (LESS, -1)
        if given.unit == "%":
            size = f"{step:g} {self.pick(['points', 'points', 'percentage points', '%', 'pts'])}"
        elif given.unit and self.chance(0.15):
            size, step = f"{(share := self.pick([5, 10, 20, 25, 50]))} %", start * share / 100
        else:
            size = self.amount(step, given, unit)
        self.given[name] = start + sign * step
        return said("difference", V=self.marked(size, (kind, given.of, relation)), R=self.say(relation))

    def stray_name(self) -> str:
        return self.pick(self.task.not_inputs) if self.task.not_inputs and self.chance(0.5) else self.say("measured")

    def stray_number(self) -> str:
        numeric = [given for given in self.task.inputs.values() if not given.values]
        if numeric and self.chance(0.6):
            given = self.pick(numeric)
            return self.like(given, self.unit_for(given))
        return f"{self.random.randint(1, self.pick([9, 30, 99, 2000]))} {self.pick(['', '', '%', 'minutes', 'hours'])}"

    def stray_column(self) -> _Column:
        subjects: list[str | None] = [s for s in self.subjects if self.chance(0.8)]
        if self.chance(0.35):
            words = [self.say("counted")]
            return _Column(words, {s: str(self.random.randint(2, 90)) for s in subjects or [None]}, False)
        return _Column([self.stray_name()], dict.fromkeys(subjects or [None], self.stray_number()), False)

    # Layouts

    def item(self, column: _Column, value: str) -> str:
        name = "unnamed" if column.is_plain and self.chance(0.45) else "item"
        return self.say(name, K=self.pick(column.words), V=value)

    def unowned(self, columns: list[_Column]) -> list[str]:
        if len(columns) > 1 and self.chance(0.12):
            joint = self.say("pair")
            names, values = joint.join(self.pick(c.words) for c in columns), joint.join(c.values[None] for c in columns)
            return [f"{names} {self.pick([self.say('are'), chr(10)])} {values}"]
        return [self.item(column, column.values[None]) for column in columns]

    def layout(self, columns: list[_Column]) -> str:
        layouts = [self.by_subject] * 9 + [self.by_kind] * 4 + [self.facts] * 3 + [self.table] * 2 + [self.mixed] * 2
        if len(self.subjects) > 1 and all(len(column.values) == len(self.subjects) for column in columns):
            layouts += [self.in_order] * 5
        if len(self.subjects) == 2:
            layouts += [self.pointing_back] * 3
        return self.pick(layouts)(columns)

    def by_subject(self, columns: list[_Column], names: Sequence[str] = ()) -> str:
        clauses, state, is_parallel = list[str](), self.random.getstate(), self.chance(0.5)
        for at, subject in enumerate(self.subjects):
            if is_parallel:  # the same choices give the same wording
                self.random.setstate(state)
            own = [c for c in (columns if self.chance(0.75) else self.shuffled(columns)) if subject in c.values]
            is_brief = at > 0 and not is_parallel and len(own) == len(columns) and self.chance(0.25)
            is_brief &= all(c is d and self.subjects[0] in c.values for c, d in zip(own, columns, strict=False))
            items = [c.values[subject] if is_brief and c.is_plain else self.item(c, c.values[subject]) for c in own]
            if items:
                joint, name = self.say("and"), names[at] if names else self.subject(subject)
                if at == 1 == len(self.subjects) - 1 and clauses and self.chance(0.04):
                    name = self.say("other")
                wording = "by_subject_in_two" if len(items) > 1 and self.chance(0.3) else "by_subject"
                parts = {"ALL": joint.join(items), "A": items[0], "B": joint.join(items[1:])}
                clauses.append(self.say(wording, S=name, O=self.other(subject), **parts))
        return self.say("next").join(clauses)

    def by_kind(self, columns: list[_Column], names: Sequence[str] = ()) -> str:
        clauses, pattern, joint, order = list[str](), self.pattern("owned"), self.say("against"), self.subjects
        for column in columns:
            named = dict(zip(self.subjects, names or map(self.subject, self.subjects), strict=True))
            if (
                clauses
                and self.chance(0.15)
                and len(column.values) == len(order) == len(columns[len(clauses) - 1].values)
            ):
                clauses.append(self.listed(column, order))  # in the order that was just set
                continue
            order = self.shuffled(order) if self.chance(0.35) else order
            pattern, word = pattern if self.chance(0.6) else self.pattern("owned"), self.pick(column.words)
            pairs = [{"S": named[s], "V": column.values[s]} for s in order if s in column.values]
            said = [self.fill(pattern, **pair) for pair in pairs]
            if self.chance(0.3):
                clauses.append(joint.join([self.say("first_owned", K=word, **pairs[0]), *said[1:]]))
            elif column.is_plain and self.chance(0.25):
                clauses.append(joint.join(said))
            else:
                clauses.append(self.say("by_kind", K=word, ALL=joint.join(said)))
        return self.say("stop").join(clauses)

    def facts(self, columns: list[_Column]) -> str:
        pattern, is_parallel, by_name, said = self.pattern("fact"), self.chance(0.5), self.chance(0.2), []
        for column in columns:
            inputs, word = self.form.kinds.get(column.words[0], {}), self.pick(column.words)
            for subject, value in column.values.items():
                if by_name and inputs:
                    name = re.sub(r"(?=\d+$)", self.pick(["", "", " "]), inputs[subject], count=1)
                    said.append(f"{name} {self.pick(['=', '=', ':', 'is'])} {value}")
                else:
                    pattern = pattern if is_parallel else self.pattern("fact")
                    said.append(self.fill(pattern, S=self.subject(subject), K=word, V=value))
        return self.say("next").join(self.shuffled(said))

    def mixed(self, columns: list[_Column]) -> str:
        """One value, or one kind, comes as an afterthought."""
        last = columns[-1]
        late = {s: v for s, v in last.values.items() if self.chance(0.6)} or last.values
        early = [*columns[:-1], last._replace(values={s: v for s, v in last.values.items() if s not in late})]
        parts = [self.by_subject(early), self.pick([self.facts, self.by_kind])([last._replace(values=late)])]
        return self.say("stop").join(filter(None, parts if self.chance(0.7) else parts[::-1]))

    def table(self, columns: list[_Column]) -> str:
        rows = [[self.pick(["", self.say("place")]), *(self.pick(column.words) for column in columns)]]
        rows += [[self.names[s], *(c.values.get(s) or self.say("blank") for c in columns)] for s in self.subjects]
        if self.chance(0.35):
            rows = [list(row) for row in zip(*rows, strict=True)]
        joint = self.pick([" | ", " | ", ", ", ", ", "; ", " "])
        return "\n" + self.pick(["\n", "\n", "\n", " |\n| ", "; "]).join(joint.join(row) for row in rows) + "\n"

    def listed(self, column: _Column, order: Sequence[str]) -> str:
        values = self.say("against").join(column.values[subject] for subject in order)
        return (
            values
            if column.is_plain and self.chance(0.25)
            else self.say("listed", K=self.pick(column.words), VV=values)
        )

    def in_order(self, columns: list[_Column]) -> str:
        names, items = [*map(self.subject, self.subjects)], [self.listed(c, self.subjects) for c in columns]
        joint = self.pick([", and ", "; ", ". ", ", ", ", with ", " and "])
        return self.say(
            "named_first",
            SS=self.say("pair").join(names),
            S1=names[0],
            S2=self.say("pair").join(names[1:]),
            K=self.pick(columns[0].words),
            ALL=joint.join(items),
            FIRST=self.say("pair").join(columns[0].values[subject] for subject in self.subjects),
            FIRST_ITEM=items[0],
            REST=joint.join(items[1:]),
        )

    def pointing_back(self, columns: list[_Column]) -> str:
        first, second = map(self.subject, self.subjects)
        names = [self.say("former"), self.say("latter")]
        if len(columns) > 1 and len(columns[0].values) == 2 and self.chance(0.4):
            opening, columns = self.by_subject(columns[:1], [first, second]) + ".", columns[1:]
        else:
            opening = self.say("both_named", S1=first, S2=second)
        if self.chance(0.25) and "other" not in names[1]:
            self.subjects, names = self.subjects[::-1], names[::-1]
        return f"{opening} {self.pick([self.by_subject, self.by_kind])(columns, names)}"

    # The rest of a question

    def in_words(self) -> list[str]:
        said = []
        for name, given in self.task.inputs.items():
            if given.values and self.chance(0.85):
                self.given[name], self.said[name] = self.problem[name], (value := given.say(self.problem[name]))
                means = self.task.label(name)
                word = self.pick([name, means, *(f"{given.of or ''} {word}" for word in given.called)])
                if given.is_yes_or_no:
                    denied, count = _AUXILIARY.subn(self.pick([r"\1 not", r"\1n't"]), means, count=1)
                    fields = {
                        "M": means,
                        "DENIED": denied if count else f"not {means}",
                        "SHORT": _AUXILIARY.sub("", means),
                    }
                    said.append(self.say("yes" if value == "true" else "no", K=word, **fields))
                elif (other := self.pick([*given.values])) != value and self.chance(0.15):
                    said.append(f"{word}: {self.say('not_worded', K=word, W=value, N=other)}")
                else:
                    said.append(self.say("worded", K=word, W=value))
        return said

    def who(self) -> str:
        personas = self.task.personas
        if not personas:
            return self.say("remark")

        def word(name: str) -> str:
            return name if self.chance(0.35) else self.pick([name, *personas[name].called])

        names = [*personas]
        if not self.persona and self.chance(0.1):
            years = self.pick([0.25, 0.5, 2, 3, 4, 5, 10, 12, 15, 20, 25, 30])
            if persona := self.task.persona_after(years):
                self.persona, time = persona, f"{years} years" if years > 1 else f"{years * 12:g} months"
                return self.say("experience", V=self.marked(time, (EXPERIENCE, None, IS)))
        self.persona = self.said[PERSONA] = name = self.persona or self.pick(names)
        if len(names) > 1 and self.chance(0.1):
            rank = {names[0]: "least_skilled", names[-1]: "most_skilled"}.get(name, "middling")
            return self.say(rank, L=word(names[0]), H=word(names[-1]))
        if (other := self.pick(names)) != name and self.chance(0.25):
            return self.say("persona_not", P=word(name), N=word(other))
        return self.say("persona", P=word(name))

    def ask(self) -> str:
        return self.say("asking", Q=self.task.question)

    def aim(self) -> str:
        text = plain(self.task.question)
        if not (figures := find_figures(text)):
            return self.ask()
        figure = self.pick(figures)
        number = self.pick([text[figure.start : figure.end]] * 5 + ["four", "five", str(self.random.randint(2, 12))])
        alike = [given for given in self.task.inputs.values() if figure.measures(given.unit)]
        unit = self.pick([figure.unit_word.strip("?.,"), *(given.unit for given in alike)])
        return self.say("aiming", G=f"{number} {unit}", K=self.pick([given.means for given in alike] or ["it"]))

    def stray(self) -> str:
        numeric = [given for given in self.task.inputs.values() if not given.values]
        given = self.pick(numeric) if numeric else None
        return self.say(
            "stray",
            D=self.stray_name(),
            X=self.stray_number(),
            N=str(self.random.randint(2, self.pick([9, 30, 99, 2000]))),
            YEAR=str(self.random.randint(1990, 2030)),
            K=self.pick([given.means, *given.called]) if given else "",
            LIKE=self.like(given, self.unit_for(given)) if given else self.stray_number(),
        )

"""`advise`: the language model reads and recommends, and the cognitive model checks and explains."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from nl2ca.adviser.asking.advice import Advice
from nl2ca.adviser.asking.consulting import Playing, Weighing
from nl2ca.adviser.asking.given import Given, by_name, given_values
from nl2ca.adviser.asking.history import PastQuestion, Recalled, add_entry, read_history
from nl2ca.adviser.distillation.folder import INJECTION, read_record
from nl2ca.adviser.distillation.prompts import Prompter, by_choice
from nl2ca.adviser.questions.form import QuestionForm
from nl2ca.adviser.questions.understanding import LONGEST_QUESTION, QuestionReading
from nl2ca.adviser.tasks.problems import as_shown
from nl2ca.adviser.tasks.simulator import Simulator
from nl2ca.errors import InputError, need_extra, suggest
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath

_GUESSES = 12  # values of a missing input, over which the language model's answers are averaged
_TIE = 0.1  # the cognitive model agrees with a choice whose share is so near its commonest one's


class Adviser:
    """Load it once to ask many questions."""

    def __init__(self, folder: StrPath) -> None:
        self.distilled = record = read_record(folder)
        need_extra("train", "peft")
        from safetensors.torch import load_file

        from nl2ca.adviser.distillation.tuning.student import Student, reading_weights
        from nl2ca.adviser.distillation.tuning.whole_trace import Injection

        self.task, self._folder, self._injection = record.setup.task, folder, None
        self._mind = record.agent or Simulator(record.setup)
        self.prompter = Prompter(self.task, record.recipe.target == "strategy")
        self._form = QuestionForm(self.task)
        self.student = Student(record.recipe, len(self.prompter.answers), self._form.marks, Path(folder)).eval()
        if record.recipe.inject and isinstance(self._mind, Simulator):
            self._injection = Injection(record.recipe, self._mind, self.student.width).to(self.student.device)
            with reading_weights(Path(folder, INJECTION)) as path:
                self._injection.load_state_dict(load_file(path))

    def read(self, question: str, inputs: Given | None = None) -> QuestionReading:
        """What the language model finds in a question. `inputs` count before that."""
        if len(question) > LONGEST_QUESTION:
            raise InputError(f"question {question[:40]!r}", f"it must have at most {LONGEST_QUESTION:,} characters")
        given = given_values(self.task, inputs or {}, "--set")
        if self.distilled.recipe.questions and question.strip():
            (found,) = self.student.read(self._form, [question])
            return QuestionReading(np.where(np.isnan(given), found.values, given), found.persona, found.notes)
        if question.strip() and self.task.inputs and not inputs:
            cause = "this adviser was not trained to read questions; distill it again with the default settings, or"
            raise InputError(self._folder, f"{cause} give {', '.join(self.task.inputs)} with --set NAME=VALUE")
        return QuestionReading(given, None, ["This adviser does not read the question."] * bool(question.strip()))

    def ask(
        self,
        question: str = "",
        *,
        inputs: Given | None = None,
        persona: str | None = None,
        history: StrPath | None = None,
        seed: int = 0,
    ) -> Advice:
        """With neither a persona nor a history, it answers as the most skilled persona.

        inputs: values by name, which count before anything that the question says.
        history: a file of earlier questions, made if it is new. This question and its outcome are added to it.
        """
        task, reading = self.task, self.read(question, inputs)
        persona, notes = persona or reading.persona, list(reading.notes)
        if persona is not None and persona not in task.personas:
            known = suggest(persona, task.personas) if task.personas else "this task has none"
            raise InputError("persona", f"there is no {persona!r}; {known}")
        if task.personas and persona is None and history is None:
            persona = list(task.personas)[-1]
            notes.append(f"No persona is given ({', '.join(task.personas)}), so the answer is that of the {persona}.")
        earlier = [] if history is None else self.recall(history)
        check = (
            Playing(self._mind, reading.values, persona, earlier, seed)
            if isinstance(self._mind, Simulator)
            else Weighing(self._mind, task, reading.values, earlier, seed)
        )
        if history is not None:
            notes.append(f"History, as far as it counts: {', '.join(check.shown) or 'none yet'}.")
            if unseen := sorted(set(check.shown) - set(self.distilled.outcomes)):
                notes.append(f"The language model was not trained on such outcomes as {unseen[0]}.")
        unknown = np.flatnonzero(np.isnan(reading.values)).tolist()
        needed = [list(task.inputs)[column] for column in unknown if check.depends_on(column)]
        missing, restated = [*map(task.label, needed)], self._restated(reading, notes)
        if missing:
            notes.append(f"Say it in other words, or add {' '.join(f'--set {name}=VALUE' for name in needed)}.")
            if not restated:
                return Advice(None, None, {}, persona, restated, missing, None, {}, None, [], {}, notes)
            notes.append("The answer is an average over the whole range of what is missing.")
        chances = self._probabilities(check, _GUESSES if missing else 1, history is not None and persona is None)
        choices, chosen, shares = list(task.choices), int(chances.argmax()), check.shares
        supported = chosen if shares[chosen] else int(shares.argmax())
        if history is not None and (missing or not shares.any()):
            notes.append("This question is not added to the history.")
        elif history is not None:
            who, reward = check.outcome(supported)
            values = by_name(task, reading.values)
            add_entry(
                history,
                PastQuestion(text=question, inputs=values, persona=who, choice=choices[supported], reward=reward),
            )
        return Advice(
            choice=choices[chosen],
            probability=float(chances[chosen]),
            probabilities=dict(zip(choices, chances.tolist(), strict=True)),
            persona=persona,
            inputs=restated,
            missing=missing,
            cognitive_choice=choices[shares.argmax()] if shares.any() else None,
            cognitive_probabilities=dict(zip(choices, shares.tolist(), strict=True)),
            agrees=bool(shares[chosen] > max(0, shares.max() - _TIE)) if shares.any() else None,
            rules=check.reasons(supported),
            effects=check.effects(chosen),
            notes=notes,
        )

    def recall(self, history: StrPath) -> list[Recalled]:
        """The entries of a history that count. Only those without `inputs` are read again."""
        if not (longest := self.distilled.longest_history):
            raise InputError(history, "this adviser's cognitive model does not learn, so a history is of no use")
        entries, recalled = list(enumerate(read_history(history), 1)), []
        for number, entry in entries if self.distilled.agent else entries[-longest:]:
            place = f"entry {number}"
            for name, known in ((entry.persona, self.task.personas), (entry.choice, self.task.choices)):
                if name is not None and name not in known:
                    raise InputError(history, f"there is no {name!r}; {suggest(name, known)}", place)
            # An adviser that cannot read needs no inputs where the entry says how the trial went.
            if entry.inputs is not None or (entry.choice and not self.distilled.recipe.questions):
                values = given_values(self.task, entry.inputs or {}, history, place)
            else:
                reading = self.read(entry.text)
                values, entry = reading.values, entry.but(persona=entry.persona or reading.persona)
            recalled.append(Recalled(entry, values, history, place))
        return recalled

    def _probabilities(self, check: Playing | Weighing, guesses: int, from_history: bool) -> np.ndarray:
        history = (() if self._injection else check.shown) if from_history else None
        texts = [
            check.prompt(self.prompter, problem, history) for problem in as_shown(self.task, check.problems[:guesses])
        ]
        added = None
        if self._injection and from_history and isinstance(check, Playing):
            added = self._injection([check.past] * len(texts))
        return by_choice(self.student.probabilities(texts, added), len(self.task.choices)).mean(0)

    def _restated(self, reading: QuestionReading, notes: list[str]) -> dict[str, str]:
        inputs = {}
        for (name, given), value in zip(self.task.inputs.items(), reading.values, strict=True):
            if not np.isnan(value):
                inputs[label := self.task.label(name)] = given.say(value)
                if not given.values and (seen := np.clip(value, *given.range)) != value:
                    notes.append(
                        f"The language model was not trained on a {label} like this, and is given {given.say(seen)}."
                    )
        return inputs


def advise(
    adviser: Adviser | StrPath,
    question: str = "",
    *,
    inputs: Given | None = None,
    persona: str | None = None,
    history: StrPath | None = None,
    seed: int = 0,
) -> Advice:
    """A recommendation for a question in plain words, with its probability and the rules behind it."""
    return next(advise_each(adviser, [question], inputs=inputs, persona=persona, history=history, seed=seed))


def advise_each(
    adviser: Adviser | StrPath,
    questions: Iterable[str],
    *,
    inputs: Given | None = None,
    persona: str | None = None,
    history: StrPath | None = None,
    seed: int = 0,
) -> Iterator[Advice]:
    """Questions are independent, unless they share a history."""
    loaded = adviser if isinstance(adviser, Adviser) else Adviser(adviser)
    return (
        loaded.ask(text, inputs=inputs, persona=persona, history=history, seed=seed) for text in one_or_many(questions)
    )

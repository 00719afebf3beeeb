"""`advise`: the language model recommends, and the cognitive model checks and explains."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from nl2ca.adviser.asking.advice import Advice, Reason
from nl2ca.adviser.asking.history import PastQuestion, add_entry, replay
from nl2ca.adviser.asking.questions import QuestionReading, read_question
from nl2ca.adviser.distillation.folder import INJECTION, read_record
from nl2ca.adviser.distillation.prompts import Prompter, by_choice
from nl2ca.adviser.tasks.chances import Past, play_next
from nl2ca.adviser.tasks.problems import as_shown, filled
from nl2ca.adviser.tasks.simulator import Played, Simulator
from nl2ca.errors import InputError, need_extra, suggest
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath

_TRIALS = 1000  # of the cognitive model, for one question
_GUESSES = 12  # values of a missing input, over which the language model's answers are averaged
_TIE = 0.1  # the cognitive model agrees with a choice whose share is so near its commonest one's
_RARE = 0.05


class Adviser:
    """Load it once to ask many questions."""

    def __init__(self, folder: StrPath) -> None:
        self.distilled = record = read_record(folder)
        need_extra("train", "peft")
        from safetensors.torch import load_file

        from nl2ca.adviser.distillation.student import Student, reading_weights
        from nl2ca.adviser.distillation.whole_trace import Injection

        self.task, self._simulator = record.setup.task, Simulator(record.setup)
        self.prompter = Prompter(self.task, record.recipe.target == "strategy")
        self.student, self._injection = Student(record.recipe, self.prompter.letters, Path(folder)).eval(), None
        if record.recipe.inject:
            self._injection = Injection(record.recipe, self._simulator, self.student.width).to(self.student.device)
            with reading_weights(Path(folder, INJECTION)) as path:
                self._injection.load_state_dict(load_file(path))

    def ask(
        self, question: str, *, persona: str | None = None, history: StrPath | None = None, seed: int = 0
    ) -> Advice:
        """With neither a persona nor a history, it answers as the most skilled persona.

        history: a file of earlier questions, made if it is new. This question and its outcome are added to it.
        """
        task, reading, random = self.task, read_question(self.task, question), np.random.default_rng(seed)
        persona, notes = persona or reading.persona, list(reading.notes)
        if persona is not None and persona not in task.personas:
            known = suggest(persona, task.personas) if task.personas else "this task has none"
            raise InputError("persona", f"there is no {persona!r}; {known}")
        past = Past.empty(task) if history is None else self._recall(history, random, notes)
        if task.personas and persona is None and history is None:
            persona = list(task.personas)[-1]
            notes.append(f"The question names no persona ({', '.join(task.personas)}), so it is answered as {persona}.")
        problems, trial_seed = filled(task, reading.values, random, _TRIALS), [seed, len(past.seeds), 1]

        def play(problems: np.ndarray) -> Played:
            return play_next(self._simulator, past, problems, np.random.default_rng(trial_seed)).played

        played, missing = play(problems), []
        own = played.matches(task, persona, None)
        for column in np.flatnonzero(np.isnan(reading.values)):  # it is needed if another value changes a choice
            changed = problems.copy()
            changed[:, column] = np.roll(problems[:, column], 1)
            if (play(changed).choice != played.choice)[own].mean() > 0.005 if own.any() else True:
                missing.append(task.label(list(task.inputs)[column]))
        inputs = self._restated(reading, notes)
        if missing and not inputs:
            return Advice(None, None, {}, persona, inputs, missing, None, {}, None, [], {}, notes)
        if missing:
            notes.append("The answer is an average over the whole range of what is missing.")
        chances = self._probabilities(
            problems[: _GUESSES if missing else 1], persona, None if history is None else past
        )
        choices, chosen = list(task.choices), int(chances.argmax())
        shares = np.bincount(played.choice[own], minlength=len(choices)) / max(1, own.sum())
        supporting = own & (played.choice == (chosen if shares[chosen] else shares.argmax()))
        if history is not None:
            self._remember(history, question, played, supporting & (not missing), notes)
        return Advice(
            choice=choices[chosen],
            probability=float(chances[chosen]),
            probabilities=dict(zip(choices, chances.tolist(), strict=True)),
            persona=persona,
            inputs=inputs,
            missing=missing,
            cognitive_choice=choices[shares.argmax()] if own.any() else None,
            cognitive_probabilities=dict(zip(choices, shares.tolist(), strict=True)),
            agrees=bool(shares[chosen] > max(0, shares.max() - _TIE)) if own.any() else None,
            rules=self._reasons(played.only(np.flatnonzero(supporting))),
            effects=self._effects(played, chosen),
            notes=notes,
        )

    def _probabilities(self, problems: np.ndarray, persona: str | None, past: Past | None) -> np.ndarray:
        shown, added = as_shown(self.task, problems), None
        if past is None or persona:
            texts = [self.prompter.direct(problem, persona) for problem in shown]
        else:
            texts = [self.prompter.after(problem, () if self._injection else past.shown) for problem in shown]
            added = self._injection([past] * len(texts)) if self._injection else None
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

    def _recall(self, history: StrPath, random: np.random.Generator, notes: list[str]) -> Past:
        if not (longest := self.distilled.longest_history):
            raise InputError(history, "this adviser's cognitive model does not learn, so a history is of no use")
        past = replay(self._simulator, history, longest, random)
        notes.append(
            f"History: {', '.join(past.shown) or 'none yet'}"
            + f" (the last {longest} count)" * (len(past.shown) == longest)
            + "."
        )
        if unseen := sorted(set(past.shown) - set(self.distilled.outcomes)):
            notes.append(f"The language model was not trained on such outcomes as {unseen[0]}.")
        return past

    def _remember(self, history: StrPath, question: str, played: Played, fits: np.ndarray, notes: list[str]) -> None:
        if not fits.any():
            notes.append("This question is not added to the history.")
            return
        trial, task = fits.argmax(), self.task
        persona = list(task.personas)[played.persona[trial]] if played.persona[trial] >= 0 else None
        reward = None if np.isnan(played.reward[trial]) else float(played.reward[trial])
        add_entry(
            history,
            PastQuestion(
                text=question, persona=persona, choice=list(task.choices)[played.choice[trial]], reward=reward
            ),
        )

    def _reasons(self, played: Played) -> list[Reason]:
        """In the order of firing. Undocumented productions are left out, unless they all are."""
        productions, count = self._simulator.model.productions, len(played.choice)
        trial = np.arange(count).repeat(np.diff(played.starts))
        reasons = [
            Reason(
                str(productions[number].name),
                productions[number].documentation,
                len(set(trial[played.fired == number])) / count,
            )
            for number in dict.fromkeys(played.fired.tolist())
        ]
        reasons = [reason for reason in reasons if reason.share >= _RARE]
        return [reason for reason in reasons if reason.text] or reasons

    def _effects(self, played: Played, choice: int) -> dict[str, str]:
        """From the trials of any persona that made this choice."""
        found = [self._simulator.effects(played, trial) for trial in np.flatnonzero(played.choice == choice)[:100]]
        names = (slot.partition(".")[2] for slot in self.task.effects)
        said = {name: {effects.get(name) for effects in found} for name in names}
        return {
            name: (len(texts) == 1 and texts.pop()) or "the cognitive model cannot tell" for name, texts in said.items()
        }


def advise(
    adviser: Adviser | StrPath,
    question: str,
    *,
    persona: str | None = None,
    history: StrPath | None = None,
    seed: int = 0,
) -> Advice:
    """A recommendation for a question in plain words, with its probability and the rules behind it."""
    return next(advise_each(adviser, [question], persona=persona, history=history, seed=seed))


def advise_each(
    adviser: Adviser | StrPath,
    questions: Iterable[str],
    *,
    persona: str | None = None,
    history: StrPath | None = None,
    seed: int = 0,
) -> Iterator[Advice]:
    """Questions are independent, unless they share a history."""
    loaded = adviser if isinstance(adviser, Adviser) else Adviser(adviser)
    return (loaded.ask(question, persona=persona, history=history, seed=seed) for question in one_or_many(questions))

"""What makes an ACT-R model a decision task: where a problem goes in, and which firings are the choice."""

import math
from typing import Annotated, Self

from pydantic import Field, model_validator

from nl2ca.domain import MAX_DOMAIN_BYTES, Name
from nl2ca.errors import suggest
from nl2ca.support.documents import Record, parse_yaml, validate
from nl2ca.support.files import StrPath, read_text

MOST_CHOICES = 26  # a language model answers with a letter
HISTORY = 15  # the earlier trials that a trace or a prompt shows

Productions = Annotated[tuple[str, ...], Field(min_length=1)]


class Input(Record):
    """One part of a problem: a number within `range`, or one of `values`, which is then held as its position."""

    slot: str = ""  # as `imaginal.gap`; by default the goal's slot of the input's name
    means: str = ""
    of: str | None = None  # one of the task's subjects
    called: tuple[str, ...] = ()  # other words for it in questions
    unit: str | None = None
    range: tuple[float, float] = (0, 0)
    decimals: int = Field(default=1, ge=0, le=6)
    words: dict[str, float] = {}  # a typical value for each vague word
    values: dict[Name, str] = {}  # as people say it: as the model holds it

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.values and self.range[0] >= self.range[1]:
            raise ValueError("give `range: [lowest, highest]` for a number, or else `values`")
        return self

    @property
    def is_yes_or_no(self) -> bool:
        return set(self.values) == {"true", "false"}

    def covers(self, value: float) -> bool:
        return self.range[0] <= value <= self.range[1]

    def say(self, value: float) -> str:
        return list(self.values)[int(value)] if self.values else f"{value + 0.0:.10g} {self.unit or ''}".strip()


class Persona(Record):
    """A strategy, which a trial follows if one of these productions fires."""

    productions: Productions
    called: tuple[str, ...] = ()
    years: float | None = None  # of experience, from which a person who asks counts as this


class Task(Record):
    name: str = Field(min_length=1)
    question: str = "What should be chosen?"
    subjects: dict[Name, tuple[str, ...]] = {}  # things that have inputs of the same kind, with their other names
    inputs: dict[Name, Input] = {}
    choices: dict[Name, Productions] = Field(min_length=1, max_length=MOST_CHOICES)  # the first to fire in a trial
    choice_slot: str | None = None  # with it, `choices` lists values, and this slot's last in a trial counts
    personas: dict[Name, Persona] = {}  # from the least skilled to the most
    ends: tuple[str, ...] = ()  # a trial also ends when nothing is left to fire
    quantities: tuple[str, ...] = ()  # slots with numbers that the model works out on the way
    effects: dict[str, dict[str, str]] = {}  # by slot: what each of its values means for the person who asks
    not_inputs: tuple[str, ...] = ()  # other things that a question may give a number for

    @model_validator(mode="after")
    def _check(self) -> Self:
        for name, given in self.inputs.items():
            if given.of is not None and given.of not in self.subjects:
                raise ValueError(f"input {name}: there is no subject {given.of!r}; {suggest(given.of, self.subjects)}")
        return self

    @property
    def slots(self) -> list[str]:
        return [given.slot or f"goal.{name}" for name, given in self.inputs.items()]

    @property
    def watched(self) -> list[str]:
        return [*self.quantities, *self.effects, *filter(None, [self.choice_slot])]

    def persona_after(self, years: float) -> str | None:
        """The most skilled persona that so many years of experience make."""
        reached = [name for name, each in self.personas.items() if each.years is not None and years >= each.years]
        return reached[-1] if reached else None

    def label(self, name: str) -> str:
        """An input in words."""
        given = self.inputs[name]
        return " ".join(filter(None, (given.of, given.means or name)))


def read_task(path: StrPath) -> Task:
    return validate(Task, parse_yaml(read_text(path, MAX_DOMAIN_BYTES), path), path)


def three_digits(low: float, high: float) -> int:
    """The decimals with which the largest number in the range has three digits."""
    return min(6, max(0, 2 - math.floor(math.log10(max(-low, high)))))

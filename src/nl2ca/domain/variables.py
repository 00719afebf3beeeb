"""Things that have a value in each step: variables, the attributes of options, and outcomes."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_serializer, model_validator

from nl2ca.support.documents import Record

Value = bool | int | float | str
Operator = Literal["==", "!=", "<", "<=", ">", ">="]

RatePart = Literal["rate", "fading", "start"]  # the numbers of `learned`

NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?"


def spell(value: object) -> str:
    """A value as it is written in files."""
    if isinstance(value, bool):
        return str(value).lower()
    return repr(float(value)).removesuffix(".0") if isinstance(value, float) else str(value)


def is_name(text: str) -> bool:
    # These characters write conditions and formulas, so a name that held one could not be read back.
    return bool(text) and text == text.strip() and text.isprintable() and not re.search(r'"|[=!]=|\[-\d+\]', text)


def _check_name(name: str) -> str:
    if not is_name(name):
        raise ValueError(f"{name!r} cannot be a name: use no double quote, ==, != or [-1], and no space at either end")
    return name


def _scalar_to_text(value: Any) -> Any:
    return spell(value) if isinstance(value, bool | int | float) else value


Name = Annotated[str, BeforeValidator(_scalar_to_text), AfterValidator(_check_name)]


def _check_formula(text: str) -> str:
    from nl2ca.domain.expressions.syntax import names_in  # most domains have no formula, and need no parser

    names_in(text)
    return text


Formula = Annotated[str, BeforeValidator(_scalar_to_text), AfterValidator(_check_formula)]


class Meaning(Record):
    """What a vague word means: one bound such as `< 20`, or the two bounds of `20..50`."""

    bounds: tuple[tuple[Operator, float], ...]

    @model_validator(mode="before")
    @classmethod
    def _read(cls, text: Any) -> Any:
        if isinstance(text, dict) and set(text) == {"bounds"}:
            return text
        if found := re.fullmatch(rf"\s*(<=|>=|<|>)\s*({NUMBER})\s*", str(text)):
            return {"bounds": [found.groups()]}
        if found := re.fullmatch(rf"\s*({NUMBER})\s*\.\.\s*({NUMBER})\s*", str(text)):
            if float(found[1]) > float(found[2]):
                raise ValueError(f"the range {text!r} ends below its start")
            return {"bounds": [(">=", found[1]), ("<=", found[2])]}
        raise ValueError(f'expected a threshold such as "< 20" or a range such as "20..50", not {text!r}')

    @model_serializer
    def __str__(self) -> str:
        if len(self.bounds) == 2:
            return "..".join(spell(limit) for _, limit in self.bounds)
        return f"{self.bounds[0][0]} {spell(self.bounds[0][1])}"


class Variable(Record):
    """Something that can be observed. It is numeric unless it has `values`."""

    per_action: ClassVar[bool] = False
    means: str = Field(min_length=1)
    unit: str | None = None
    values: tuple[Value, ...] = ()
    words: dict[Name, Meaning] = {}
    pinned: tuple[Name, ...] = ()  # words whose meaning no fit may move
    looks_back: bool = False
    formula: Formula | None = None  # how to derive it from other columns

    @field_validator("values", mode="before")
    @classmethod
    def _check_values(cls, values: Any) -> Any:
        if not isinstance(values, list | tuple) or not all(isinstance(value, Value) for value in values):
            raise ValueError("expected a list of words or numbers, such as [red, green]")
        if len(values) < 2:
            raise ValueError("list at least two values, or leave the field out for a numeric variable")
        check_distinct([_check_name(spell(value)) for value in values])
        return values

    @model_validator(mode="after")
    def _check_words(self) -> Self:
        if self.values and self.words:
            raise ValueError("`words` are for numeric variables, so they cannot stand beside `values`")
        if numbers := [word for word in self.words if re.fullmatch(NUMBER, word)]:
            raise ValueError(f"the word {numbers[0]!r} is a number")
        check_distinct(list(self.words))
        if strange := [word for word in self.pinned if word not in self.words]:
            raise ValueError(f"`pinned` names {strange[0]!r}, which is none of its `words`")
        return self

    @property
    def numeric(self) -> bool:
        return not self.values

    @property
    def boolean(self) -> bool:
        return bool(self.values) and all(isinstance(value, bool) for value in self.values)


class Attribute(Variable):
    """Something that each action of a decision has."""

    per_action: ClassVar[bool] = True
    decision: Name | None = None  # it may be left out where there is only one
    columns: dict[Name, str] = {}  # by action, where the column is not NAME_ACTION


class OutcomeVariable(Variable):
    """What followed a decision. Only later steps may use it."""

    decision: Name | None = None


def check_distinct(names: list[str], where: str = "") -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:  # tables are read without regard to case
            raise ValueError(f"{name!r} appears twice{where}")
        seen.add(name.casefold())

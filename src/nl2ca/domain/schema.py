"""The domain file: what can be observed, what can be decided, and what vague words mean."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_serializer, model_validator

from nl2ca.errors import suggest
from nl2ca.support.documents import Record, dump_yaml, parse_yaml, validate
from nl2ca.support.files import StrPath, read_text

MAX_DOMAIN_BYTES = 500_000

Value = bool | int | float | str
Operator = Literal["==", "!=", "<", "<=", ">", ">="]

NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?"


def spell(value: object) -> str:
    """A value as it is written in files."""
    if isinstance(value, bool):
        return str(value).lower()
    return repr(float(value)).removesuffix(".0") if isinstance(value, float) else str(value)


def _check_name(name: str) -> str:
    # These characters write conditions and formulas, so a name that held one could not be read back.
    if not name or name != name.strip() or not name.isprintable() or re.search(r'"|[=!]=|\[-\d+\]', name):
        raise ValueError(f"{name!r} cannot be a name: use no double quote, ==, != or [-1], and no space at either end")
    return name


def _scalar_to_text(value: Any) -> Any:
    return spell(value) if isinstance(value, bool | int | float) else value


Name = Annotated[str, BeforeValidator(_scalar_to_text), AfterValidator(_check_name)]


def _check_formula(text: str) -> str:
    from nl2ca.domain.expressions.syntax import columns_in  # most domains have no formula, and need no parser

    columns_in(text)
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

    means: str = Field(min_length=1)
    unit: str | None = None
    values: tuple[Value, ...] = ()
    words: dict[Name, Meaning] = {}
    looks_back: bool = False
    formula: Formula | None = None  # how to derive it from other columns

    @field_validator("values", mode="before")
    @classmethod
    def _check_values(cls, values: Any) -> Any:
        if not isinstance(values, list | tuple) or not all(isinstance(value, Value) for value in values):
            raise ValueError("expected a list of words or numbers, such as [red, green]")
        if len(values) < 2:
            raise ValueError("list at least two values, or leave the field out for a numeric variable")
        _check_distinct([_check_name(spell(value)) for value in values])
        return values

    @model_validator(mode="after")
    def _check_words(self) -> Self:
        if self.values and self.words:
            raise ValueError("`words` are for numeric variables, so they cannot stand beside `values`")
        if numbers := [word for word in self.words if re.fullmatch(NUMBER, word)]:
            raise ValueError(f"the word {numbers[0]!r} is a number")
        _check_distinct(list(self.words))
        return self

    @property
    def numeric(self) -> bool:
        return not self.values

    @property
    def boolean(self) -> bool:
        return bool(self.values) and all(isinstance(value, bool) for value in self.values)


class Columns(Record):
    """The columns of a behavior table that say whose row it is, and when."""

    participant: str | None = None
    episode: str | None = None
    time: str | None = None


Number = int | float
Position = int | str


class Gymnasium(Record):
    """How the domain meets a Gymnasium environment. See docs/gymnasium.md."""

    # Without the `module:` prefix that Gymnasium allows, which would import code.
    environment: str | None = Field(default=None, pattern=r"^[\w./-]+$")
    observation: dict[Name, Position | tuple[Position, ...]] = Field(min_length=1)  # indices and keys, outermost first
    actions: dict[Name, dict[Name, Number | tuple[Number, ...]]] = {}  # by default, each action's position


class Domain(Record):
    name: str = Field(min_length=1)
    variables: dict[Name, Variable] = Field(min_length=1)
    decisions: dict[Name, Annotated[dict[Name, str], Field(min_length=1)]] = Field(min_length=1)
    derived_decisions: dict[Name, Annotated[dict[Name, Formula], Field(min_length=1)]] = {}  # a test for each action
    columns: Columns = Columns()
    gymnasium: Gymnasium | None = None

    @field_validator("decisions")
    @classmethod
    def _check_actions(cls, decisions: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
        for actions in decisions.values():
            _check_distinct(list(actions))
        return decisions

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        _check_distinct([*self.variables, *self.decisions], " among the variables and decisions")
        if self.derived_decisions or any(variable.formula for variable in self.variables.values()):
            _check_derivations(self)
        if self.gymnasium:
            _check_gymnasium(self, self.gymnasium)
        return self

    def to_yaml(self) -> str:
        return dump_yaml(self.model_dump(mode="json", exclude_defaults=True))


def _check_derivations(domain: Domain) -> None:
    from nl2ca.domain.expressions.syntax import OTHERWISE, check_names

    listed: dict[str, list[Value]] = {name: list(variable.values) for name, variable in domain.variables.items()}
    listed |= {name: list(actions) for name, actions in domain.decisions.items()}
    later = [*(name for name, variable in domain.variables.items() if variable.formula), *domain.derived_decisions]
    for name, variable in domain.variables.items():
        if variable.formula:
            check_names(name, variable.formula, listed, later, unseen=domain.decisions)
            later.remove(name)
    for name, tests in domain.derived_decisions.items():
        if name not in domain.decisions:
            raise ValueError(f"derived_decisions: there is no decision {name!r}; {suggest(name, domain.decisions)}")
        for at, (action, test) in enumerate(tests.items(), 1):
            if action not in listed[name]:
                raise ValueError(f"derived_decisions: {name} has no {action!r}; {suggest(action, listed[name])}")
            if test != OTHERWISE:
                check_names(name, test, listed, later)
            elif at < len(tests):
                raise ValueError(f"derived_decisions: in {name}, `{OTHERWISE}` must come last")


def _check_gymnasium(domain: Domain, mapping: Gymnasium) -> None:
    from nl2ca.domain.expressions.syntax import columns_in

    inputs = [column.name for v in domain.variables.values() if v.formula for column in columns_in(v.formula)]
    for name in mapping.observation:
        if name not in (*domain.variables, *inputs):
            raise ValueError(f"gymnasium.observation: there is no variable {name!r}; {suggest(name, domain.variables)}")
    for name, values in mapping.actions.items():
        if name not in domain.decisions:
            raise ValueError(f"gymnasium.actions: there is no decision {name!r}; {suggest(name, domain.decisions)}")
        if values.keys() != domain.decisions[name].keys():
            raise ValueError(f"gymnasium.actions: {name} needs a value for each of {', '.join(domain.decisions[name])}")


def _check_distinct(names: list[str], where: str = "") -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:  # tables are read without regard to case
            raise ValueError(f"{name!r} appears twice{where}")
        seen.add(name.casefold())


def parse_domain(text: str, source: object = "domain") -> Domain:
    return validate(Domain, parse_yaml(text, source), source)


def load_domain(domain: Domain | StrPath) -> Domain:
    """Read and check a domain file. A `Domain` is returned as it is."""
    return domain if isinstance(domain, Domain) else parse_domain(read_text(domain, MAX_DOMAIN_BYTES), domain)

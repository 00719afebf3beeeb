"""The domain file: what can be observed, what can be decided, and what vague words mean."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from nl2ca.domain.quantities import Quantities
from nl2ca.domain.variables import Attribute, Formula, Name, OutcomeVariable, RatePart, Variable, check_distinct
from nl2ca.errors import suggest
from nl2ca.support.documents import Record, dump_yaml, parse_yaml, validate
from nl2ca.support.files import StrPath, read_text

MAX_DOMAIN_BYTES = 500_000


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
    reward: Name | None = None  # the outcome that the environment's reward is; by default the only one


class Domain(Record):
    name: str = Field(min_length=1)
    task: str = ""  # what participants knew, as context for reading them
    variables: dict[Name, Variable] = {}
    decisions: dict[Name, Annotated[dict[Name, str], Field(min_length=1)]] = Field(min_length=1)
    derived_decisions: dict[Name, Annotated[dict[Name, Formula], Field(min_length=1)]] = {}  # a test for each action
    attributes: dict[Name, Attribute] = {}
    outcomes: dict[Name, OutcomeVariable] = {}
    rates: dict[Name, dict[RatePart, float]] = {}  # where the fit of `learned` starts, by attribute
    # Participants' words, and the name, condition, action or amount that each means. See docs/review.md.
    phrases: dict[Annotated[str, Field(pattern=r"\w")], str] = {}
    columns: Columns = Columns()
    gymnasium: Gymnasium | None = None

    @field_validator("decisions")
    @classmethod
    def _check_actions(cls, decisions: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
        for actions in decisions.values():
            check_distinct(list(actions))
        return decisions

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if not (self.variables or self.attributes or self.outcomes):
            raise ValueError("it needs `variables`, `attributes` or `outcomes`: something that people decide by")
        names = [*self.variables, *self.decisions, *self.attributes, *self.outcomes]
        check_distinct(names, " among the variables and decisions, or their attributes and outcomes")
        _check_owners(self)
        if self.derived_decisions or any(each.formula for each in self.declared.values()):
            _check_formulas(self)
        for name, rates in self.rates.items():
            self.quantities.check_rates(name, rates)
        if self.gymnasium:
            _check_gymnasium(self, self.gymnasium)
        return self

    @property
    def declared(self) -> dict[str, Variable]:
        return {**self.variables, **self.attributes, **self.outcomes}

    @property
    def quantities(self) -> Quantities:
        """All that a rule may name: the variables and attributes, and the memory that follows from them."""
        return Quantities(self.variables, self.attributes, self.outcomes, self.decisions, self.rates)

    def has_options(self, decision: str) -> bool:
        """Whether the decision's actions have attributes or outcomes."""
        return decision in map(self.quantities.decision_of, (*self.attributes, *self.outcomes))

    def attribute_columns(self, name: str) -> dict[str, str]:
        """By action."""
        attribute = self.attributes[name]
        actions = self.decisions[attribute.decision or next(iter(self.decisions))]
        return {action: attribute.columns.get(action, f"{name}_{action}") for action in actions}

    def to_yaml(self) -> str:
        return dump_yaml(self.model_dump(mode="json", exclude_defaults=True))


def _check_owners(domain: Domain) -> None:
    owned: dict[str, Attribute | OutcomeVariable] = {**domain.attributes, **domain.outcomes}
    for name, each in owned.items():
        if each.decision is None and len(domain.decisions) > 1:
            raise ValueError(f"{name}: there are several decisions, so name its own as `decision`")
        if each.decision is not None and each.decision not in domain.decisions:
            raise ValueError(
                f"{name}: there is no decision {each.decision!r}; {suggest(each.decision, domain.decisions)}"
            )
    for name, attribute in domain.attributes.items():
        actions = domain.attribute_columns(name)
        if strange := [action for action in attribute.columns if action not in actions]:
            raise ValueError(f"{name}.columns: there is no action {strange[0]!r}; {suggest(strange[0], actions)}")


def _check_formulas(domain: Domain) -> None:
    from nl2ca.domain.expressions.compiler import Compiler
    from nl2ca.domain.expressions.syntax import OTHERWISE

    later = [*(name for name, variable in domain.variables.items() if variable.formula), *domain.derived_decisions]
    for name, each in domain.declared.items():
        if each.formula:
            Compiler(domain.quantities, later=later if name in domain.variables else ()).named(name, derive=True)
            later = [other for other in later if other != name]
    for name, tests in domain.derived_decisions.items():
        if name not in domain.decisions:
            raise ValueError(f"derived_decisions: there is no decision {name!r}; {suggest(name, domain.decisions)}")
        for at, (action, test) in enumerate(tests.items(), 1):
            if action not in (actions := domain.decisions[name]):
                raise ValueError(f"derived_decisions: {name} has no {action!r}; {suggest(action, actions)}")
            if test != OTHERWISE:
                Compiler(domain.quantities, later=later).test_of(name, test)
            elif at < len(tests):
                raise ValueError(f"derived_decisions: in {name}, `{OTHERWISE}` must come last")


def _check_gymnasium(domain: Domain, mapping: Gymnasium) -> None:
    from nl2ca.domain.expressions.syntax import names_in

    inputs = [name for each in domain.declared.values() if each.formula for name in names_in(each.formula)]
    inputs += [column for name in domain.attributes for column in domain.attribute_columns(name).values()]
    if mapping.reward and mapping.reward not in domain.outcomes:
        known = suggest(mapping.reward, domain.outcomes)
        raise ValueError(f"gymnasium.reward: there is no outcome {mapping.reward!r}; {known}")
    for name in mapping.observation:
        if name not in (*domain.variables, *inputs):
            raise ValueError(f"gymnasium.observation: there is no variable {name!r}; {suggest(name, domain.variables)}")
    for name, values in mapping.actions.items():
        if name not in domain.decisions:
            raise ValueError(f"gymnasium.actions: there is no decision {name!r}; {suggest(name, domain.decisions)}")
        if values.keys() != domain.decisions[name].keys():
            raise ValueError(f"gymnasium.actions: {name} needs a value for each of {', '.join(domain.decisions[name])}")


def parse_domain(text: str, source: object = "domain") -> Domain:
    return validate(Domain, parse_yaml(text, source), source)


def load_domain(domain: Domain | StrPath) -> Domain:
    """Read and check a domain file. A `Domain` is returned as it is."""
    return domain if isinstance(domain, Domain) else parse_domain(read_text(domain, MAX_DOMAIN_BYTES), domain)

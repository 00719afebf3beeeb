"""An agent: a domain, rules with utilities, and the record of where they came from."""

from typing import Any

from pydantic import Field

from nl2ca.agent.evidence import Document
from nl2ca.agent.results import Fit
from nl2ca.agent.rules import Rule
from nl2ca.documents import Record
from nl2ca.domain import Domain, Meaning


class Agent(Record):
    domain: Domain
    rules: tuple[Rule, ...] = ()
    removed: tuple[str, ...] = ()  # rules that a person deleted, in canonical form, so that they stay deleted
    thresholds: dict[str, dict[str, Meaning]] = {}  # fitted meanings of vague words, by variable
    noise: dict[str, float] = {}  # the scale of the logistic noise with which a numeric variable is perceived
    fit: Fit | None = None
    documents: tuple[Document, ...] = Field(default=(), repr=False)
    domain_text: str = Field(default="", repr=False)  # as its author wrote it, with comments
    review_text: str = Field(default="", repr=False, exclude=True)  # review.yaml, likewise
    given_domain: Domain | None = Field(default=None, repr=False)  # before any edit in the agent's folder
    based_on: frozenset[str] = Field(
        default=frozenset(), repr=False, exclude=True
    )  # folder states whose edits it holds

    @property
    def fitted_domain(self) -> Domain:
        """The domain with each vague word as the agent now understands it."""
        variables = {
            name: variable.but(
                words={
                    word: self.thresholds.get(name, {}).get(word, meaning) for word, meaning in variable.words.items()
                }
            )
            for name, variable in self.domain.variables.items()
        }
        return self.domain.but(variables=variables)

    def rules_for(self, decision: str) -> list[Rule]:
        return [rule for rule in self.rules if rule.action.decision == decision]

    def rules_as_json(self) -> list[dict[str, Any]]:
        domain = self.fitted_domain
        return [
            {"id": rule.id, **case, "utility": rule.utility}
            | ({"factor": rule.factor} if rule.forbids else {})
            | {"origin": rule.origin, "english": rule.english(domain), "ltl": str(rule.formula())}
            | {"sources": [source.model_dump(exclude_none=True) for source in rule.sources]}
            for rule in self.rules
            for case in rule.to_json(domain)
        ]

"""An agent: a domain, rules with utilities, and the record of where they came from."""

from typing import Any

from pydantic import Field

from nl2ca.agent.evidence import Document, Tally
from nl2ca.agent.provenance import ReadingRecord
from nl2ca.agent.results import Fit
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain, Meaning
from nl2ca.support.documents import Record
from nl2ca.support.files import fold


class Agent(Record):
    domain: Domain
    rules: tuple[Rule, ...] = ()
    removed: tuple[str, ...] = ()  # rules that a person deleted, in canonical form, so that they stay deleted
    thresholds: dict[str, dict[str, Meaning]] = {}  # fitted meanings of vague words, by variable
    noise: dict[str, float] = {}  # the scale of the logistic noise with which a numeric variable is perceived
    fixed_words: tuple[tuple[str, str], ...] = ()  # (variable, word) whose threshold a person set
    fixed_noise: tuple[str, ...] = ()  # variables whose noise a person set
    individuals: dict[str, dict[str, float]] = Field(default={}, repr=False)  # added to utilities: by person, rule id
    fit: Fit | None = None
    documents: tuple[Document, ...] = Field(default=(), repr=False)
    reading: ReadingRecord | None = Field(default=None, repr=False)  # None if no build recorded it
    left_out: Tally | None = Field(default=None, repr=False)  # in a copy for sharing, in place of the documents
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

    @property
    def tally(self) -> Tally:
        return self.left_out or Tally.of(self.documents)

    def for_participant(self, participant: str) -> "Agent":
        """One person's plain agent, with their utilities filled in. An unknown person gets the population's."""
        own = next((own for name, own in self.individuals.items() if fold(name) == fold(str(participant))), {})
        rules = [
            r if r.fixed or r.id not in own else r.but(utility=round(r.utility + own[r.id], 4)) for r in self.rules
        ]
        return self.but(rules=tuple(rules), individuals={})

    def as_set_by_hand(self) -> "Agent":
        """With only the thresholds and noise that a person set."""
        thresholds: dict[str, dict[str, Meaning]] = {}
        for variable, word in self.fixed_words:
            thresholds.setdefault(variable, {})[word] = self.thresholds[variable][word]
        return self.but(thresholds=thresholds, noise={name: self.noise[name] for name in self.fixed_noise})

    def rules_for(self, decision: str) -> list[Rule]:
        return [rule for rule in self.rules if rule.action.decision == decision]

    def _repr_html_(self) -> str:
        """For notebooks."""
        import pandas as pd

        domain = self.fitted_domain
        rules = [{"rule": r.english(domain), "utility": r.utility, "origin": r.origin} for r in self.rules]
        checks = {name: found.held_out for name, found in self.fit.decisions.items()} if self.fit else {}
        scores = [
            {"decision": name, "held out": model, **found.model_dump(exclude={"intervals"})}
            for name, check in checks.items()
            for model, found in (check.models if check else {}).items()
        ]
        noise = [{"variable": name, "perceptual noise": scale} for name, scale in self.noise.items()]
        tables = (pd.DataFrame(rows) for rows in (rules or [{"rule": "none yet"}], noise, scores) if rows)
        return "".join(table.to_html(index=False, na_rep="", float_format="{:.3f}".format) for table in tables)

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

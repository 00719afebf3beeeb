"""An agent: a domain, rules with utilities, and the record of where they came from."""

from typing import Any

from pydantic import Field

from nl2ca.agent.evidence import Document, Tally
from nl2ca.agent.people import Variety
from nl2ca.agent.provenance import ReadingRecord
from nl2ca.agent.results import Fit
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain, Meaning
from nl2ca.domain.variables import RatePart
from nl2ca.support.documents import Record
from nl2ca.support.ids import id_key


class Agent(Record):
    domain: Domain
    rules: tuple[Rule, ...] = ()
    removed: tuple[str, ...] = ()  # rules that a person deleted, in canonical form, so that they stay deleted
    thresholds: dict[str, dict[str, Meaning]] = {}  # fitted meanings of vague words, by variable
    noise: dict[str, float] = {}  # the scale of the logistic noise with which a numeric variable is perceived
    fixed_words: tuple[tuple[str, str], ...] = ()  # (variable, word) whose threshold a person set
    fixed_noise: tuple[str, ...] = ()  # variables whose noise a person set
    rates: dict[str, dict[RatePart, float]] = {}  # fitted numbers of what is learned, by attribute
    fixed_rates: tuple[tuple[str, str], ...] = ()  # (attribute, part) that a person set
    scales: dict[str, float] = Field(default={}, repr=False)  # how far actions usually differ in an attribute
    # How each writer's choices differ from everyone's: by person, the weight of each preference.
    tendencies: dict[str, dict[str, float]] = Field(default={}, repr=False)
    variety: dict[str, Variety] = Field(default={}, repr=False)  # by decision
    # Each person's share of steps in each strategy, by decision.
    followers: dict[str, dict[str, tuple[float, ...]]] = Field(default={}, repr=False)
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
        """The domain with each vague word and each rate of learning as the agent now has it."""
        variables = {
            name: variable.but(
                words={
                    word: self.thresholds.get(name, {}).get(word, meaning) for word, meaning in variable.words.items()
                }
            )
            if name in self.thresholds
            else variable
            for name, variable in self.domain.variables.items()
        }
        rates = {name: given | self.rates.get(name, {}) for name, given in self.domain.rates.items()}
        return self.domain.but(variables=variables, rates=self.rates | rates)

    @property
    def tally(self) -> Tally:
        return self.left_out or Tally.of(self.documents)

    def by_strategy(self, rule: Rule) -> list[float]:
        """The rule's utility in each strategy of its decision. One that a person set is the same in all."""
        strategies, id_ = self.variety.get(rule.action.decision, Variety()).strategies, "" if rule.fixed else rule.id
        return [rule.utility + strategy.offsets.get(id_, 0.0) for strategy in strategies]

    def own_utility(self, rule: Rule, name: str) -> float:
        """For a person as the fit names them: their own offset, on top of their usual strategy."""
        if rule.fixed or name not in self.individuals:
            return rule.utility
        usual = self.followers.get(name, {}).get(rule.action.decision)
        start = self.by_strategy(rule)[usual.index(max(usual))] if usual else rule.utility
        return rule.rounded(start + self.individuals[name].get(rule.id, 0.0))

    def for_participant(self, participant: str) -> "Agent":
        """One person's plain agent, with their utilities filled in. An unknown person gets the population's."""
        if (
            name := next((name for name in self.individuals if id_key(name) == id_key(str(participant))), None)
        ) is None:
            return self.but(individuals={}, followers={})
        rules = tuple(rule.but(utility=self.own_utility(rule, name)) for rule in self.rules)
        return self.but(rules=rules, individuals={}, followers={}, variety={})

    def as_set_by_hand(self) -> "Agent":
        """With only the thresholds, noise and rates that a person set."""
        thresholds: dict[str, dict[str, Meaning]] = {}
        for variable, word in self.fixed_words:
            thresholds.setdefault(variable, {})[word] = self.thresholds[variable][word]
        rates = {
            name: {p: v for p, v in parts.items() if (name, p) in self.fixed_rates}
            for name, parts in self.rates.items()
        }
        noise = {name: self.noise[name] for name in self.fixed_noise}
        return self.but(
            thresholds=thresholds, noise=noise, rates={name: parts for name, parts in rates.items() if parts}
        )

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
            | ({"by_strategy": each} if len(each := self.by_strategy(rule)) > 1 else {})
            | {"origin": rule.origin, "english": rule.english(domain), "ltl": str(rule.formula())}
            | {"sources": [source.model_dump(exclude_none=True) for source in rule.sources]}
            for rule in self.rules
            for case in rule.to_json(domain)
        ]

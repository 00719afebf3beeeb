"""The models that the field would fit to such a decision. Each is itself an agent of a few preferences."""

from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Action, Preference
from nl2ca.agent.results import CLASS_SHARES, Baseline
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain, spell
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.expressions.wording import quoted_name, quoted_word
from nl2ca.fitting.people.mixture import Mixture

DELTA_RULE, CONDITIONAL_LOGIT = "delta rule", "conditional logit"


def field_models(domain: Domain, decision: str) -> dict[str, Agent]:
    """With outcomes, a delta rule with forgetting and perseveration. With attributes, a conditional logit."""
    quantities, models = domain.quantities, {}
    outcomes = {name: each for name, each in domain.outcomes.items() if quantities.decision_of(name) == decision}
    for name, outcome in list(outcomes.items())[:1]:
        worths = [f"{name}_{spell(value)}_lately" for value in outcome.values[:-1]] or [f"{name}_worth"]
        models[DELTA_RULE] = [
            *worths,
            *(quantities.own_name(decision, part) for part in ("chosen_last", "chosen_lately")),
        ]
    for name, attribute in domain.attributes.items():
        if quantities.decision_of(name) == decision:
            words = [value for value in attribute.values[1:] if isinstance(value, str)]
            tests = [f"{quoted_name(name)} == {quoted_word(word)}" for word in words]
            models.setdefault(CONDITIONAL_LOGIT, []).extend(tests or [name])
    return {name: _agent(domain, decision, attributes) for name, attributes in models.items()}


def fit_field_model(model: Agent, decision: str, behavior: Behavior) -> Agent:
    mixture = Mixture(model, decision, behavior)
    return mixture.agent_at(mixture.with_rates(mixture.pooled, rounds=5, steps=15))


def kept_baselines(domain: Domain, decision: str, behavior: Behavior) -> dict[str, Baseline]:
    """Fitted to these rows, in a form that stays with the agent so that `evaluate` can score them on others."""
    models = {CLASS_SHARES: _agent(domain, decision, []), **field_models(domain, decision)}
    fitted = {name: fit_field_model(model, decision, behavior) for name, model in models.items()}
    return {name: Baseline(rules=model.rules, rates=model.rates) for name, model in fitted.items()}


def _agent(domain: Domain, decision: str, attributes: list[str]) -> Agent:
    constants = (Rule(action=Action(decision, name), origin="fallback") for name in domain.decisions[decision])
    usable = (name for name in attributes if domain.quantities.attribute(name, decision).per_action)
    return Agent(
        domain=domain, rules=(*constants, *(Rule(action=Preference(decision, name), origin="data") for name in usable))
    )

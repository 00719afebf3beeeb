"""Whether the figures of a fit still describe the agent, which a person may have edited since."""

import hashlib

from nl2ca.agent.agent import Agent

_WORDING = {"means", "unit", "pinned"}


def is_out_of_date(agent: Agent) -> bool:
    if agent.fit is None:
        return False
    if agent.fit.state:
        return agent.fit.state != state_of(agent)
    return _rules_differ(agent)


def as_current(agent: Agent) -> Agent:
    """The agent, with its fit marked as describing it as it is now."""
    return agent.but(fit=agent.fit.but(state=state_of(agent))) if agent.fit else agent


def with_state(saved: Agent, words_changed: bool) -> Agent:
    """An agent of format 1 or 2 as it was last saved. Its fit does not say what it describes."""
    if saved.fit is None or saved.fit.state:
        return saved
    return saved.but(fit=saved.fit.but(state="edited")) if words_changed or _rules_differ(saved) else as_current(saved)


def state_of(agent: Agent) -> str:
    """A hash of all that the scores and findings rest on. Descriptions and comments are no part of it."""
    domain = agent.fitted_domain
    rules = [
        (str(rule), float(rule.utility), sorted((source.participant or "", source.text) for source in rule.sources))
        for rule in agent.rules
    ]
    # Where rules weigh people's own words, a verdict on a statement that gave no rule counts too.
    preferred = (getattr(rule.action, "attribute", "") for rule in agent.rules if rule.prefers)
    judged = [
        (said.text, said.review, said.reading)
        for document in (agent.documents if any(map(domain.quantities.is_said, preferred)) else ())
        for said in document.statements
        if said.review
    ]
    parts = [
        sorted(rules),
        judged,
        sorted((name, float(scale)) for name, scale in agent.noise.items() if scale),
        sorted((name, part, float(value)) for name, rates in domain.rates.items() for part, value in rates.items()),
        sorted(
            (name, each.model_dump_json(exclude=_WORDING, exclude_defaults=True))
            for name, each in domain.declared.items()
        ),
        sorted((name, sorted(actions)) for name, actions in domain.decisions.items()),
        domain.derived_decisions,
        domain.columns.model_dump_json(exclude_defaults=True),
    ]
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def _rules_differ(agent: Agent) -> bool:
    assert agent.fit
    fitted = {each.name: each.value for each in agent.fit.estimates if each.kind == "utility" and not each.strategy}
    return any(
        abs(fitted.get(rule.id, rule.utility) - rule.utility) > 0.01 for rule in agent.rules if rule.fixed
    ) or any(
        {rule.id for rule in agent.rules_for(decision)} != set(fit.rules)
        for decision, fit in agent.fit.decisions.items()
    )

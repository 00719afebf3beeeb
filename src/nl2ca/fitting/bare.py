"""An agent without its evidence, which is what a fit hands to other workers and keeps on disk."""

from nl2ca.agent.agent import Agent

_CHOOSING: tuple[str, ...] = ("removed", "thresholds", "noise", "fixed_words", "fixed_noise", "rates", "fixed_rates")
_CHOOSING += ("scales", "variety", "followers", "individuals")


def bare(agent: Agent) -> Agent:
    """Only what its choices depend on: no transcript and no quotation."""
    rules = tuple(rule.but(sources=()) for rule in agent.rules)
    return Agent(domain=agent.domain).but(rules=rules, **{name: getattr(agent, name) for name in _CHOOSING})


def with_evidence(fitted: Agent, start: Agent) -> Agent:
    """The opposite of `bare`, for an agent that was fitted from `bare(start)`."""
    sources = {rule.id: rule.sources for rule in start.rules}
    rules = tuple(rule.but(sources=sources.get(rule.id, ())) for rule in fitted.rules)
    return start.but(rules=rules, **{name: getattr(fitted, name) for name in _CHOOSING})

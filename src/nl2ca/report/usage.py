"""How each rule stands against the recorded decisions."""

from dataclasses import dataclass

from nl2ca.agent.agent import Agent


@dataclass(frozen=True)
class RuleStanding:
    applied: int
    coverage: float
    agreement: float | None  # None if the rule never applied
    overall: float | None  # the agreement that it would have without its conditions, if known


def usage_of(agent: Agent) -> dict[str, RuleStanding]:
    """By rule id, for the rules that the fit saw."""
    usage = {}
    for decision, fit in agent.fit.decisions.items() if agent.fit else ():
        uses = [(rule, fit.rules[rule.id]) for rule in agent.rules_for(decision) if rule.id in fit.rules]
        shares = {
            rule.action: use.followed / use.applied for rule, use in uses if rule.origin == "fallback" and use.applied
        }
        for rule, use in uses:
            share = use.otherwise if rule.prefers else shares.get(rule.action) if rule.conditions else None
            usage[rule.id] = RuleStanding(
                applied=use.applied,
                coverage=use.applied / fit.training.rows,
                agreement=use.followed / use.applied if use.applied else None,
                overall=1 - share if share is not None and rule.forbids else share,
            )
    return usage

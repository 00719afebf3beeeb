"""What a command made of a behavior table: its columns, its people, and whether the rules can look back in it."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Document
from nl2ca.agent.propositions import Preference
from nl2ca.agent.words import heeds_words
from nl2ca.domain import Domain
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.logs.checks import check_memory
from nl2ca.support.ids import id_key


def describe_table(behavior: Behavior, domain: Domain, speakers: Iterable[str | None]) -> Iterator[str]:
    """`speakers` are the ids of the transcripts."""
    people, fillers = _people(behavior), 0 if behavior.fillers is None else np.count_nonzero(behavior.fillers)
    counts = {"rows": len(behavior), "filler rows": fillers, "participants": len(people)}
    yield f"Behavior: {behavior.source}; " + ", ".join(f"{name}: {count:,}" for name, count in counts.items() if count)
    parts = {role: [title] for role, title in behavior.roles.items()}
    parts |= {part: list(getattr(domain, part)) for part in ("decisions", "variables", "attributes", "outcomes")}
    yield "Its columns: " + "; ".join(f"{part}: {', '.join(names)}" for part, names in parts.items() if names)
    if people and (spoke := {id_key(name) for name in speakers if name}):
        yield f"Participants with both a transcript and rows: {len(people & spoke):,}"


def describe_people(agent: Agent, behavior: Behavior, further: Sequence[Document] = ()) -> str:
    """How many of the table's people the agent knows, from its fit and from their words."""
    if not (people := _people(behavior)):
        return "The table names no participants, so every row is predicted as a stranger's."
    fitted = (name for fit in (agent.fit.decisions.values() if agent.fit else ()) for name in fit.people)
    known = people & set(map(id_key, (*agent.individuals, *fitted)))
    said = f"Participants in the table: {len(people):,}. Known from the fit: {len(known):,}."
    if further or heeds_words(agent):
        spoke = people & {id_key(document.participant or "") for document in (*agent.documents, *further)}
        said += f" With words of their own: {len(spoke):,}."
    return said


def check_rules_can_remember(agent: Agent, behavior: Behavior) -> None:
    """A stated rule about the past would never match, and would seem to be of no use."""
    memory = agent.domain.quantities.memory
    for rule in (rule for rule in agent.rules if rule.origin not in ("data", "fallback")):
        names = [condition.variable for condition in rule.conditions]
        names += [rule.action.attribute] if isinstance(rule.action, Preference) else []
        if rule.until or any(condition.lag for condition in rule.conditions) or any("[-" in name for name in names):
            return check_memory(behavior, f"the rule `{rule}`")
        if any(name in memory for name in names):
            check_memory(behavior, f"the rule `{rule}`", across_gaps=True)
    return None


def _people(behavior: Behavior) -> set[str]:
    return {id_key(name) for name in behavior.participant_names if name}

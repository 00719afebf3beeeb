"""What became of a statement, and what a person can do about one that gave no rule."""

from nl2ca.agent.evidence import Statement

KINDS = ("viable", "duplicated content", "withheld", "format mismatch", "inference error", "pass")


def kind_of(said: Statement) -> str:
    """Its outcome, but for a reading that only waits for a person, which is no error."""
    return "withheld" if said.withheld else said.outcome


def remedy(said: Statement) -> str:
    if said.review:
        return "You have reviewed it, so nothing needs doing."
    if said.withheld and said.reading:
        return "Accept this reading if it is right, or change it."
    if said.ignores:
        return "It counts for this person already, so nothing needs doing."
    unknown = {phrase.role for phrase in said.phrases if phrase.meaning is None}
    if "condition" in unknown:
        return "If the underlined words mean something that you recorded, teach the phrase or add a variable."
    if unknown:
        return "If the underlined words mean one of the actions, teach the phrase."
    if said.outcome == "pass":
        return "If it does state a rule, add that rule to it."
    return "If it states a rule that the domain can express, add that rule to it by hand."

"""A server's reading as a second opinion. It may confirm ours, or wait for review, but never overrules ours."""

from collections.abc import Iterator, Sequence

from nl2ca.agent.evidence import Statement
from nl2ca.language.extraction.extractor import Reading

UNCONFIRMED = "only the server reads it so"


def reconcile(own: Sequence[Reading], served: Sequence[Reading], drafts: Sequence[Reading]) -> list[Reading]:
    """`own` are the embedded model's readings. `drafts` are the parser's, one for each that a server has `served`."""
    left = list(own)
    readings: list[Reading] = []
    for theirs, draft in zip(served, drafts, strict=True):
        ours = [each for each in left if theirs.statement.start < each.statement.end <= theirs.statement.end]
        left = [each for each in left if each not in ours]
        readings += _weigh(ours, theirs, draft.statement)
    return sorted([*readings, *left], key=lambda reading: reading.statement.start)


def _weigh(ours: Sequence[Reading], theirs: Reading, draft: Statement) -> Iterator[Reading]:
    if draft.outcome == "format mismatch" and not draft.ltl and not any(each.rules for each in ours):
        yield theirs  # the embedded model cannot read it at all, as in another language
        return
    if theirs.statement.withheld and not (theirs.statement.ltl or theirs.statement.tree):
        yield theirs  # a content filter refused it, which a person must get to see
        return
    forms = {str(rule) for rule in theirs.rules}
    sure = {str(rule) for each in ours for rule in each.rules}
    # A weak model copies the draft that it is shown, so only agreement with a reading that it never saw counts.
    unseen = {form for each in ours if each.statement.part for form in each.statement.reading} - set(draft.reading)
    supplies = any(rule.origin == "supplied" for rule in theirs.rules) and bool(sure)
    if forms and (supplies or (sure <= forms <= sure | unseen)):
        yield theirs
        yield from (
            each for each in ours if each.statement.part and not each.rules and forms.isdisjoint(each.statement.reading)
        )
        return
    said = theirs.statement
    if not any(each.statement.reading or each.statement.ignores for each in ours) and not forms:
        yield theirs if said.outcome != "pass" or not ours else ours[0]
        return
    ours = [each for each in ours if each.statement.ltl or each.statement.ignores]
    for each in ours:
        yield Reading(each.statement.but(tree=said.tree), each.rules) if said.ltl == each.statement.ltl else each
    if not forms <= {form for each in ours for form in each.statement.reading}:
        part = "the server's reading" if ours else None
        doubt = {"outcome": "inference error", "reason": UNCONFIRMED, "withheld": True, "rules": (), "part": part}
        yield Reading(said.but(**doubt))

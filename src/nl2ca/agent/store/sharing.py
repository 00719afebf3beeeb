"""An agent that can be passed on: nothing that a participant said is left in it."""

from nl2ca.agent.agent import Agent
from nl2ca.agent.currency import as_current, is_out_of_date
from nl2ca.agent.provenance import InputFile, ReadingRecord
from nl2ca.agent.results import Fit
from nl2ca.agent.store.storage import load_agent
from nl2ca.support.files import StrPath

_NO_QUESTION = "(left out, since it may quote a participant)"


def without_quotations(agent: Agent | StrPath, *, keep_ids: bool = False) -> Agent:
    """The same rules and fit, without transcripts, quotations, verdicts, comments, or names of files and speakers.

    Each person's own utilities and counts go too, unless `keep_ids`: they are filed under the table's participant ids.
    """
    agent = load_agent(agent)
    copy = Agent(  # built up, not cut down, so that a field added to agents is left out until it is known to be safe
        domain=agent.domain,
        rules=tuple(rule.but(sources=()) for rule in agent.rules),
        removed=agent.removed,
        thresholds=agent.thresholds,
        noise=agent.noise,
        fixed_words=agent.fixed_words,
        fixed_noise=agent.fixed_noise,
        rates=agent.rates,
        fixed_rates=agent.fixed_rates,
        scales=agent.scales,
        variety=agent.variety,
        followers=agent.followers if keep_ids else {},
        individuals=agent.individuals if keep_ids else {},
        fit=agent.fit and _fit(agent.fit, keep_ids),
        reading=agent.reading and _reading(agent.reading),
        left_out=agent.tally,
    )
    return copy if is_out_of_date(agent) else as_current(copy)


def _reading(reading: ReadingRecord) -> ReadingRecord:
    return reading.but(
        transcripts=tuple(_nameless(each, f"transcript {n}") for n, each in enumerate(reading.transcripts, 1)),
        domain=_nameless(reading.domain, "domain file"),
        interviewers=(),
        preferences=("",) * len(reading.preferences),
    )


def _fit(fit: Fit, keep_ids: bool) -> Fit:
    findings = (found for found in fit.findings if keep_ids or found.participant is None)
    return fit.but(
        behavior="a behavior table",
        given=fit.given and fit.given.but(behavior=_nameless(fit.given.behavior, "behavior table"), agent=""),
        decisions={
            name: found if keep_ids else found.but(people={}, courses={}) for name, found in fit.decisions.items()
        },
        findings=tuple(found.but(question=_NO_QUESTION) if found.rules else found for found in findings),
    )


def _nameless(given: InputFile, role: str) -> InputFile:
    return given.but(file=role)

"""Filling the report's templates. Each section is one partial, listed in `templates/report.html`."""

import hashlib
import re
from base64 import b64encode
from collections import Counter
from pathlib import PureWindowsPath

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from nl2ca.agent.agent import Agent
from nl2ca.agent.currency import is_out_of_date
from nl2ca.agent.store.review import parse_rule
from nl2ca.agent.views.portraits import portraits
from nl2ca.domain import Domain, Variable, spell
from nl2ca.report.highlights import mark_question, mark_quotation, mark_transcript
from nl2ca.report.links import Entry, cross_reference
from nl2ca.report.methods import methods
from nl2ca.report.remedies import KINDS, kind_of, remedy
from nl2ca.report.review import review_of
from nl2ca.report.unknown import recurring_unknowns
from nl2ca.report.usage import usage_of
from nl2ca.report.wording import counted, percent


def render_report(agent: Agent) -> str:
    """The agent's report as one HTML page that needs no network. The same agent always gives the same text."""
    from nl2ca.report.charts import figures  # these two import matplotlib, which `methods` and `review` do without
    from nl2ca.report.study import study_of

    paragraph, out_of_date = methods(agent), is_out_of_date(agent)
    if out_of_date:  # so that no figure of the old fit can pass for the agent's
        agent = agent.but(fit=None)
    cards, sheets = cross_reference(agent)
    said = [entry for sheet in sheets for entry in sheet.entries]
    counts = Counter(kind_of(entry.statement) for entry in said)
    return (
        template_environment(__package__)
        .get_template("report.html")
        .render(
            agent=agent,
            domain=agent.fitted_domain,
            fits=agent.fit.decisions if agent.fit else {},
            out_of_date=out_of_date,
            usage=usage_of(agent),
            cards=cards,
            sheets=sheets,
            said=said,
            outcomes={kind: counts[kind] for kind in KINDS},
            without_rule=_by_kind(said),
            unknowns=recurring_unknowns(said, agent.domain),
            review=review_of(agent, said),
            portraits=list(portraits(agent)),
            memory=_memory_in_use(agent),
            figures=figures,
            methods=paragraph,
            study=study_of(agent, cards, sheets),
        )
    )


def _by_kind(said: list[Entry]) -> dict[str, list[Entry]]:
    kinds = ("withheld", "inference error", "format mismatch", "pass")
    return {kind: [entry for entry in said if kind_of(entry.statement) == kind] for kind in kinds}


def _memory_in_use(agent: Agent) -> dict[str, Variable]:
    named = set(re.findall(r"\w+", " ".join(map(str, agent.rules))))
    return {name: each for name, each in agent.domain.quantities.memory.items() if name in named}


def _in_english(form: str, domain: Domain) -> str:
    try:
        return parse_rule(form, domain).english(domain)
    except ValueError:  # the domain file has changed since it was read
        return form


def _script_hash(script: str) -> str:
    """By which a page's policy allows its own script, and no other."""
    return f"sha256-{b64encode(hashlib.sha256(script.encode()).digest()).decode()}"


def template_environment(package: str) -> Environment:
    """For the package's templates, which may use the report's."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("nl2ca.report")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        counted=counted,
        percent=percent,
        thousands="{:,}".format,
        decimals=lambda number, places=3: f"{number:z.{places}f}".replace("-", "−"),
        spell=spell,
        utility=lambda number, rule: (f"{number:z.3g}" if rule.prefers else f"{number:z.2f}").replace("-", "−"),
        file_name=lambda path: PureWindowsPath(path).name,  # this class splits at both kinds of slash
        kind=kind_of,
        remedy=remedy,
        in_english=_in_english,
        script_hash=_script_hash,
        mark_question=mark_question,
        mark_quotation=mark_quotation,
        mark_transcript=mark_transcript,
    )
    return environment

"""The queue, searches through all statements, and verdicts."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, get_template_attribute, render_template, request
from pydantic import NonNegativeInt

from nl2ca.agent.evidence import Statement, Verdict
from nl2ca.agent.store.queue import Place, select_statements
from nl2ca.errors import InputError, suggest
from nl2ca.report.links import cross_reference
from nl2ca.support.documents import Record, validate
from nl2ca.workbench.desk import current_desk
from nl2ca.workbench.items import Item
from nl2ca.workbench.menus import menus_of
from nl2ca.workbench.pages import starting

routes = Blueprint("statements", __name__)

PAGE = 25
QUEUE = "to check"
_KINDS: dict[str, Callable[[Statement], object]] = {
    QUEUE: lambda said: not said.review,
    "all": lambda said: True,
    "gave a rule": lambda said: said.rules,
    "withheld": lambda said: said.withheld,
    "not understood": lambda said: not (said.rules or said.withheld or said.outcome == "pass"),
    "passed over": lambda said: said.outcome == "pass" and not said.review,
    "accepted": lambda said: said.review == "accept",
    "changed": lambda said: said.review == "correct",
    "rejected": lambda said: said.review == "reject",
}


class _GivenVerdict(Record):
    place: tuple[NonNegativeInt, NonNegativeInt]
    seen: str
    verdict: Verdict
    rules: tuple[str, ...] = ()


@routes.get("/")
def listing() -> str:
    if not current_desk().has_agent:
        return starting.page()
    agent = current_desk().agent
    asked = {name: request.args.get(name, "").strip() for name in ("word", "person", "rule")}
    if (kind := request.args.get("show", QUEUE)) not in _KINDS:
        raise InputError("show", suggest(kind, _KINDS))
    if kind == QUEUE:
        places = current_desk().queue(**asked)
    else:
        found = select_statements(agent, **asked)
        places = [(d, s) for d, s in found if _KINDS[kind](agent.documents[d].statements[s])]
    start = max(request.args.get("start", 0, int), 0)
    items = [Item(agent, place) for place in places[start : start + PAGE]]
    # Those that are judged leave the queue, so its next page starts after the skipped ones, which the browser counts.
    following = start + PAGE if start + PAGE < len(places) else None
    return render_template(
        "statements.html",
        agent=agent,
        menus=menus_of(agent.domain),
        items=items,
        total=len(places),
        start=start,
        following=following,
        asked=asked,
        kind=kind,
        kinds=list(_KINDS),
        is_queue=kind == QUEUE,
    )


@routes.get("/rules")
def rules() -> str:
    agent = current_desk().agent
    return render_template("rules.html", agent=agent, cards=cross_reference(agent.but(documents=()))[0])


@routes.post("/verdict")
def verdict() -> dict[str, Any]:
    given = validate(_GivenVerdict, request.get_json(), "verdict")
    current_desk().record(given.place, given.seen, given.verdict, given.rules)
    return _redrawn(given.place)


@routes.post("/undo")
def undo() -> dict[str, Any]:
    return _redrawn(current_desk().undo())


def _redrawn(place: Place) -> dict[str, Any]:
    return {"place": place, "html": get_template_attribute("item.html", "shown")(Item(current_desk().agent, place))}

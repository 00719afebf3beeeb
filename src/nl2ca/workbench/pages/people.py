"""A page for each person: their words, their rules, their choices over time, and their strategy."""

from collections.abc import Mapping
from typing import TypeVar

import numpy as np
from flask import Blueprint, abort, render_template, request

from nl2ca.agent.agent import Agent
from nl2ca.agent.currency import is_out_of_date
from nl2ca.agent.views.portraits import portraits
from nl2ca.errors import InputError
from nl2ca.report.charts import figures
from nl2ca.report.links import cross_reference
from nl2ca.support.ids import id_key
from nl2ca.workbench.desk import current_desk
from nl2ca.workbench.items import Item, name_of
from nl2ca.workbench.menus import menus_of
from nl2ca.workbench.tables import behavior_in, find_table

routes = Blueprint("people", __name__)

_MOST_COLUMNS = 120
T = TypeVar("T")


@routes.get("/people")
def everyone() -> str:
    agent = current_desk().agent
    rows = {id_key(name): {"name": name, "said": 0, "rules": 0, "judged": 0} for name in _names(agent)}
    for document in agent.documents:
        row: dict = rows[id_key(name_of(document))]
        row["said"] += len(document.statements)
        row["rules"] += len({rule for said in document.statements for rule in said.rules})
        row["judged"] += sum(bool(said.review) for said in document.statements)
    return render_template("people.html", agent=agent, rows=rows.values())


@routes.get("/person")
def person() -> str:
    agent, name = current_desk().agent, request.args.get("name", "")
    names = {id_key(each): each for each in _names(agent)}
    if (who := id_key(name)) not in names:
        abort(404, f"Nobody is called {name!r}.")
    own = [at for at, document in enumerate(agent.documents) if id_key(name_of(document)) == who]
    cards, sheets = cross_reference(agent.but(documents=tuple(agent.documents[at] for at in own)))
    fits = agent.fit.decisions if agent.fit else {}
    shares, out_of_date = _theirs(agent.followers, who) or {}, is_out_of_date(agent)
    try:
        choices, no_choices = _choices(agent, who), ""
    except InputError as error:
        choices, no_choices = {}, str(error)
    return render_template(
        "person.html",
        agent=agent,
        menus=menus_of(agent.domain),
        name=names[who],
        following=dict(zip(names, list(names.values())[1:], strict=False)).get(who),
        sheets=list(zip(own, sheets, strict=True)),
        items=[Item(agent, (at, n)) for at in own for n in range(len(agent.documents[at].statements))],
        cards=[card for card in cards if card.entries],
        uses={rule: use for fit in fits.values() for rule, use in (_theirs(fit.people, who) or {}).items()},
        strategies=[
            (each, shares[each.decision][each.number - 1]) for each in portraits(agent) if each.decision in shares
        ],
        courses={decision: _theirs(fit.courses, who) for decision, fit in fits.items()},
        out_of_date=out_of_date,
        choices=choices,
        no_choices=no_choices,
        figures=figures,
    )


def _names(agent: Agent) -> list[str]:
    """Those who spoke, and then those who only chose."""
    chose = [name for fit in (agent.fit.decisions.values() if agent.fit else ()) for name in fit.people]
    return [*map(name_of, agent.documents), *agent.individuals, *agent.followers, *chose]


def _theirs(by_person: Mapping[str, T], who: str) -> T | None:
    return next((found for name, found in by_person.items() if id_key(name) == who), None)


def _choices(agent: Agent, who: str) -> dict[str, tuple[int, list[list[int]]]]:
    """By decision: how many choices they made, and how often they took each action in each stretch of them."""
    if not (table := find_table(agent, current_desk().folder)):
        raise InputError("choices", "no table of decisions was found; give one under Fit")
    behavior = behavior_in(table, agent)
    codes = [at for at, name in enumerate(behavior.participant_names) if id_key(name) == who]
    if behavior.participants is None or not codes:
        raise InputError(table.name, "it has no rows of this person")
    rows, found = behavior.order[np.isin(behavior.participants[behavior.order], codes)], {}
    for decision, actions in agent.domain.decisions.items():
        chosen = behavior.choices[decision][rows]
        if len(chosen := chosen[chosen >= 0]):
            stretches = np.array_split(chosen, min(len(chosen), _MOST_COLUMNS))
            found[decision] = len(chosen), [np.bincount(each, minlength=len(actions)).tolist() for each in stretches]
    return found

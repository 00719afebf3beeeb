"""Refitting in the background, the scores before and after, and the report."""

from typing import Any

from flask import Blueprint, Response, render_template, request

from nl2ca.agent.currency import is_out_of_date
from nl2ca.errors import InputError
from nl2ca.workbench.desk import current_desk
from nl2ca.workbench.tables import find_table
from nl2ca.workbench.uploads import INPUTS, keep_upload

routes = Blueprint("fitting", __name__)


@routes.get("/fit")
def scores() -> str:
    desk = current_desk()
    agent = desk.agent
    table, stale = find_table(agent, desk.folder), is_out_of_date(agent)
    refitted = desk.earlier_fit and desk.job and desk.job.status()["state"] == "done"
    fits = {"Before": desk.earlier_fit} if refitted else {}
    fits["Last fit, now out of date" if stale else "After" if refitted else "Now"] = agent.fit
    return render_template("fit.html", agent=agent, table=table, out_of_date=stale, fits=fits)


@routes.post("/fit")
def refit() -> dict[str, Any]:
    desk = current_desk()
    desk.check_idle()
    agent, picked = desk.agent, request.files.get("table")
    table = keep_upload(picked, desk.folder / INPUTS / "table") if picked else find_table(agent, desk.folder)
    if not table:
        raise InputError("refit", "pick the table of decisions first")
    desk.start("The fit", ["nl2ca.workbench.refit", str(desk.folder), str(table)])
    desk.earlier_fit = agent.fit
    return {}


@routes.get("/job")
def job() -> dict[str, Any]:
    return found.status() if (found := current_desk().job) else {"state": "none"}


@routes.post("/job/stop")
def stop() -> dict[str, Any]:
    if found := current_desk().job:
        found.stop()
    return {}


@routes.get("/report")
def report() -> Response:
    from nl2ca.report import render_report

    # The report is a whole page, which states its own policy.
    return Response(render_report(current_desk().agent), headers={"Content-Security-Policy": "frame-ancestors 'none'"})

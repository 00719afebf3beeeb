"""Teaching a phrase once, for every statement that holds it."""

from flask import Blueprint, render_template, request

from nl2ca import pipeline
from nl2ca.domain import parse_domain
from nl2ca.domain.reading import read_behavior
from nl2ca.language.lessons import meanings_in, with_phrase
from nl2ca.workbench.desk import current_desk
from nl2ca.workbench.tables import find_table

routes = Blueprint("phrases", __name__)


@routes.get("/phrases")
def listing() -> str:
    agent, words = current_desk().agent, request.args.get("words", "")
    return render_template(
        "phrases.html",
        agent=agent,
        unknown=pipeline.unknown_phrases(agent),
        meanings=meanings_in(agent.domain),
        words=words,
    )


@routes.post("/phrases")
def teach() -> dict[str, str]:
    desk, form = current_desk(), request.form
    desk.check_idle()
    phrase, meaning, new = form["phrase"], None if "forget" in form else form["meaning"], "new" in form
    with desk.lock:
        if new and (table := find_table(desk.agent, desk.folder)):  # or no fit could follow
            read_behavior(table, parse_domain(with_phrase(desk.agent.domain_text, phrase, meaning, new)))
        lesson = pipeline.teach(desk.folder, phrase, meaning, new=new)
    return {"html": render_template("lesson.html", phrase=phrase, lesson=lesson)}

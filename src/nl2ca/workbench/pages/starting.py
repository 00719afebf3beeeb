"""From files to an agent: pick them, check who is speaking, describe the domain, and build."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request

from nl2ca.domain import load_domain, parse_domain
from nl2ca.domain.drafting import draft_domain
from nl2ca.domain.reading import read_behavior
from nl2ca.errors import InputError
from nl2ca.support.files import file_hash, read_text, write_text
from nl2ca.transcripts import Transcript, UnknownInterviewerError, read_transcripts, summarize
from nl2ca.workbench.desk import current_desk
from nl2ca.workbench.drafts import PickedFiles, column_values, filled_in
from nl2ca.workbench.uploads import keep_upload

routes = Blueprint("starting", __name__)


def page() -> str:
    """The first page, while the folder holds no agent."""
    picked = PickedFiles(current_desk().folder)
    shown: dict[str, Any] = {"picked": picked, "read": [], "doubt": None, "problems": [], "columns": {}, "domain": None}
    try:
        if picked.files("transcripts"):
            read = read_transcripts([picked.path("transcripts")], picked.interviewers)
            shown |= {"read": [(each, _speakers(each)) for each in read], "summary": list(summarize(read))}
    except UnknownInterviewerError as doubt:
        shown["doubt"] = doubt
    except InputError as error:
        shown["problems"].append(error)
    try:
        shown["columns"] = column_values(picked.table) if picked.table else {}
        if picked.domain.exists():
            shown |= {"domain": load_domain(picked.domain), "seen": file_hash(picked.domain)}
    except InputError as error:
        shown["problems"].append(error)
    return render_template("start.html", **shown)


def _speakers(transcript: Transcript) -> list[dict[str, Any]]:
    """Each with their first words."""
    counts = Counter(sentence.speaker for sentence in transcript.sentences)
    first = {sentence.speaker: sentence for sentence in reversed(transcript.sentences)}
    return [
        {
            "name": name,
            "sentences": count,
            "asks": first[name].interviewer,
            "words": transcript.spoken[first[name].start : first[name].end],
            "scope": Path(transcript.file).name,
        }
        for name, count in counts.items()
    ]


def _picked() -> PickedFiles:
    (desk := current_desk()).check_idle()
    if desk.has_agent:
        abort(409, "This folder holds an agent already. Load the page again.")
    return PickedFiles(desk.folder)


@routes.post("/start/files")
def add_files() -> dict[str, str]:
    picked = _picked()
    for file in filter(None, request.files.getlist("transcripts")):
        keep_upload(file, picked.path("transcripts"))
    if domain := request.files.get("domain"):
        parse_domain(text := read_text(keep_upload(domain, picked.path("given"))), domain.filename)
        write_text(picked.domain, text)
    if table := request.files.get("table"):
        kept = keep_upload(table, picked.path("table"))
        if not picked.domain.exists():
            with suppress(InputError):  # the page then asks which columns hold choices, or says what is wrong
                write_text(picked.domain, draft_domain(kept))
    return {}


@routes.post("/start/remove")
def remove_file() -> dict[str, str]:
    picked = _picked()
    for path in (*picked.files("transcripts"), *picked.files("table")):
        if f"{path.parent.name}/{path.name}" == request.form["file"]:
            path.unlink()
            picked.set_interviewers([each for each in picked.interviewers if not each.startswith(f"{path.name}=")])
    return {}


@routes.post("/start/speakers")
def name_interviewer() -> dict[str, str]:
    picked, answer = _picked(), " ".join(request.form["answer"].split())
    picked.set_interviewers([*picked.interviewers, answer] if answer else [])
    return {}


@routes.post("/start/draft")
def draft_again() -> dict[str, str]:
    if not (picked := _picked()).table:
        raise InputError("draft", "pick a table of decisions first")
    write_text(picked.domain, draft_domain(picked.table, request.form.getlist("decision")))
    return {}


@routes.post("/start/domain")
def save_and_build() -> dict[str, str]:
    desk, picked = current_desk(), _picked()
    if file_hash(picked.domain) != request.form["seen"]:
        abort(409, "The domain was changed elsewhere. Load the page again.")
    text = filled_in(read_text(picked.domain), request.form)
    if "build" in request.form:  # what can fail at once does so while the form is still there
        read_transcripts([picked.path("transcripts")], picked.interviewers)
        read_behavior(picked.table, parse_domain(text)) if picked.table else None
    write_text(picked.domain, text)
    if "build" in request.form:
        options = [f"--domain={picked.domain}", f"--out={desk.folder}"]
        options += [f"--behavior={picked.table}"] if picked.table else []
        options += [f"--interviewer={answer}" for answer in picked.interviewers]
        desk.start("The build", ["nl2ca", "build", *options, "--", str(picked.path("transcripts"))])
    return {}

"""The web application, and the server that runs it on loopback."""

import secrets
import signal
import threading
import webbrowser
from pathlib import Path
from typing import Any

from flask import Flask, Response, jsonify, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server

from nl2ca.agent.store.storage import holds_agent
from nl2ca.errors import Nl2caError
from nl2ca.report.page import template_environment
from nl2ca.support.files import StrPath
from nl2ca.workbench.desk import Desk, current_desk
from nl2ca.workbench.guards import guard
from nl2ca.workbench.pages import fitting, people, phrases, starting, statements

MAX_UPLOAD_BYTES = 2_000_000_000
MAX_UPLOADED_FILES = 20_000


def create_app(folder: StrPath, token: str) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MAX_UPLOAD_BYTES, MAX_FORM_PARTS=MAX_UPLOADED_FILES)
    app.extensions["desk"] = Desk(Path(folder))
    shared = template_environment("nl2ca.workbench")
    app.jinja_options = {
        name: getattr(shared, name) for name in ("loader", "trim_blocks", "lstrip_blocks", "undefined")
    }
    app.jinja_env.filters.update(shared.filters)
    app.context_processor(lambda: {"desk": current_desk()})
    guard(app, token)
    for page in (statements, people, phrases, fitting, starting):
        app.register_blueprint(page.routes)
    app.add_url_rule("/report.css", "style", lambda: Response(render_template("report.css"), mimetype="text/css"))
    app.register_error_handler(Nl2caError, lambda error: _refusal(str(error), 400))
    app.register_error_handler(HTTPException, lambda error: _refusal(error.description, error.code))
    return app


def _refusal(message: str, status: int) -> tuple[Response | str, int]:
    if request.method == "POST":
        return jsonify(error=message), status
    if status == 403:  # nothing of the agent, not even its name
        return Response(message, mimetype="text/plain"), status
    return render_template("refusal.html", message=message), status


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, *_: Any, **__: Any) -> None:
        """An address may hold the token, or a participant's words."""


def open_workbench(folder: StrPath, *, browser: bool = True) -> None:
    """Print the workbench's address, and serve it until interrupted. In a folder with no agent, it makes one."""
    app = create_app(folder, token := secrets.token_urlsafe(32))
    if holds_agent(Path(folder)):
        app.extensions["desk"].queue()  # so that a broken folder is one message here, and the first page is quick
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_QuietHandler)
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # or a fit would outlive its server
    print(address := f"http://127.0.0.1:{server.server_port}/?token={token}", flush=True)
    if browser:  # a browser that runs in the terminal does not return
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    try:
        server.serve_forever()
    finally:
        if job := app.extensions["desk"].job:
            job.stop()

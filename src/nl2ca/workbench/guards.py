"""Only the person who started the workbench may use it: not another user of the machine, nor another web page."""

import secrets

from flask import Flask, Response, abort, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",  # participants' words stay out of the browser's cache
}


def guard(app: Flask, token: str) -> None:
    def cookie() -> str:
        return f"nl2ca-{request.environ['SERVER_PORT']}"  # cookies know no ports, and two workbenches may be open

    def is_token(given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(), token.encode())

    @app.before_request
    def check() -> None:
        port, host = request.environ["SERVER_PORT"], request.headers.get("Host", "")
        if host.removesuffix(f":{port}") not in ("127.0.0.1", "localhost"):
            abort(403, "The workbench answers only at 127.0.0.1 and localhost.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "The workbench takes no request from another site.")
        if not is_token(request.args.get("token")) and not is_token(request.cookies.get(cookie())):
            abort(403, "Open the whole address that `nl2ca open` printed, with its token.")

    @app.after_request
    def harden(response: Response) -> Response:
        if response.status_code != 403 and is_token(request.args.get("token")):
            response.set_cookie(cookie(), token, httponly=True, samesite="Strict")
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

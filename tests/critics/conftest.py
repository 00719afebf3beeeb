"""A chat server's double on loopback, and a small domain."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import nl2ca
from nl2ca.domain import parse_domain

DOMAIN = """\
name: greenhouse
variables:
  soil: {means: state of the soil, values: [dry, moist, wet and cold]}
  heat: {means: temperature, unit: C, words: {cold: "< 5", hot: "> 30"}}
  sunny: {means: the sun is out, values: [true, false]}
decisions:
  care: {water: water the plants, wait: leave them alone}
  vents: {open: open the vents, shut: shut the vents}
"""


class Double(ThreadingHTTPServer):
    """`answers` maps a model's name to a reply, a list of replies in turn, or a function of the request."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.folder = f"http://127.0.0.1:{self.server_port}/v1", folder
        self.answers, self.requests = {}, []

    def file(self, **roles):
        def server(given):
            if isinstance(given, list):
                return [server(each) for each in given]
            return {"url": self.url, "retries": 0} | ({"model": given} if isinstance(given, str) else given)

        named = {
            role: given if role in ("cache", "concurrency", "trusted") else server(given)
            for role, given in ({"cache": "cache"} | roles).items()
        }
        (self.folder / "servers.yaml").write_text(json.dumps(named))
        return self.folder / "servers.yaml"

    def connect(self, **roles):
        return nl2ca.connect(self.file(**roles))

    def asked(self, model):
        return [request["messages"] for request in self.requests if request["model"] == model]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        request |= {"path": self.path, "headers": {name.lower(): value for name, value in self.headers.items()}}
        self.server.requests.append(request)
        answer = self.server.answers[request["model"]]
        answer = answer.pop(0) if isinstance(answer, list) else answer(request) if callable(answer) else answer
        if not isinstance(answer, tuple):  # a tuple is a status, a whole body and perhaps headers
            message = {"content": answer if isinstance(answer, str) else json.dumps(answer)}
            usage = {"prompt_tokens": 10, "completion_tokens": 3}
            answer = 200, {"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}
        body = json.dumps(answer[1]).encode()
        with suppress(ConnectionError):
            self.send_response(answer[0])
            self.send_header("content-length", str(len(body)))
            for name, value in dict(*answer[2:]).items():
                self.send_header(name, value)
            self.send_header("location", f"{self.server.url}/moved")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def double(tmp_path):
    with Double(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def domain():
    return parse_domain(DOMAIN)


@pytest.fixture
def domain_file(tmp_path):
    (tmp_path / "domain.yaml").write_text(DOMAIN)
    return tmp_path / "domain.yaml"

"""One request to one chat server, with retries."""

import os
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import requests
from pydantic import BaseModel, Field, ValidationError
from requests.adapters import HTTPAdapter, Retry

from nl2ca.errors import InputError, Nl2caError
from nl2ca.language.llm.settings import Server

_WORTH_RETRYING = (408, 409, 429, *range(500, 600))


class ServerError(Nl2caError):
    """A server did not answer, even after its retries."""


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Tokens | None = None

    @property
    def text(self) -> str:
        """Empty if it was cut short. Some servers leave the model's thinking in, where it could pass for the answer."""
        choice = self.choices[0]
        answer = (choice.message.content or "").rpartition("</think>")[2]
        return "" if choice.finish_reason not in ("stop", None) or "<think>" in answer else answer.strip()


class Client:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._key = os.environ.get(server.key_env, "").strip() if server.key_env else ""
        if server.key_env and not (self._key and self._key.isascii() and self._key.isprintable()):
            raise InputError(server.url, f"put its key in the environment variable {server.key_env}")

    def complete(self, messages: Any, extra: dict[str, Any]) -> Completion:
        server = self._server
        try:
            response = self._post(extra | {"model": server.model, "messages": messages})
            if response.status_code == HTTPStatus.OK:
                return Completion.model_validate_json(response.content)
            said = response.text.replace(self._key, "[key]") if self._key else response.text
            cause = f"it answered {response.status_code}: {' '.join(said.split())[:300]}"
        except requests.RequestException as error:
            slow = "timed out" in str(error)
            cause = f"no reply within {server.timeout:g} s; raise its `timeout`, or lower `concurrency`"
            cause = cause if slow else "it cannot be reached; check that it is running"
        except ValidationError:
            cause = "its answer is not a chat completion; the address usually ends in /v1"
        raise ServerError(f"{server.model} at {server.url}: {cause}")

    def _post(self, body: dict[str, Any]) -> requests.Response:
        """Text goes to the named server alone: through no redirect, and through no proxy if it is on this machine."""
        server = self._server
        retry = Retry(
            server.retries,
            allowed_methods=None,
            status_forcelist=_WORTH_RETRYING,
            backoff_factor=0.5,
            raise_on_status=False,
        )
        with requests.Session() as session:
            session.trust_env = urlsplit(server.url).hostname not in ("localhost", "127.0.0.1", "::1")
            session.mount(f"{urlsplit(server.url).scheme}://", HTTPAdapter(max_retries=retry))
            url = f"{server.url.rstrip('/')}/chat/completions"
            return session.post(url, json=body, auth=self._sign, timeout=server.timeout, allow_redirects=False)

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        return request

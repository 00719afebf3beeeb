"""One request to one server, through the `openai` SDK, which does the retrying."""

import os
from typing import Any
from urllib.parse import urlsplit

import openai
from pydantic import BaseModel, Field, ValidationError

from nl2ca.errors import InputError, Nl2caError
from nl2ca.llm.settings import OPENAI, Server, origin

_PLAIN_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}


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
        # Text goes to the named server alone: through no redirect, and through no proxy if it is on this machine.
        transport = openai.DefaultHttpxClient(
            follow_redirects=False,
            trust_env=urlsplit(server.url).hostname not in ("localhost", "127.0.0.1", "::1"),
            event_hooks={"request": [self._set_headers]},
        )
        self._sdk = openai.OpenAI(
            base_url=server.url,
            api_key=self._key or "none",
            timeout=server.timeout,
            max_retries=server.retries,
            http_client=transport,
        )

    def _set_headers(self, request: Any) -> None:
        """The SDK adds headers from OPENAI_* variables, which are meant for OpenAI alone."""
        if origin(self._server.url) != OPENAI:
            for name in set(request.headers) - _PLAIN_HEADERS:
                del request.headers[name]
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"

    def complete(self, messages: Any, extra: dict[str, Any]) -> Completion:
        server = self._server
        try:
            body = extra | {"model": server.model, "messages": messages}
            return Completion.model_validate_json(self._sdk.post("/chat/completions", body=body, cast_to=str))
        except openai.APITimeoutError:
            cause = f"no reply within {server.timeout:g} s; raise its `timeout`, or lower `concurrency`"
        except openai.APIConnectionError:
            cause = "it cannot be reached; check that it is running"
        except openai.APIStatusError as error:
            said = error.response.text.replace(self._key, "[key]") if self._key else error.response.text
            cause = f"it answered {error.status_code}: {' '.join(said.split())[:300]}"
        except ValidationError:
            cause = "its answer is not a chat completion; the address usually ends in /v1"
        raise ServerError(f"{server.model} at {server.url}: {cause}")

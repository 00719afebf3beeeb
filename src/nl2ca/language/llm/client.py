"""One request to one chat server, with retries."""

import os
import socket
import sys
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from itertools import count
from typing import Any
from urllib.parse import urlsplit

import requests
from pydantic import ValidationError

from nl2ca.errors import InputError
from nl2ca.language.llm.errors import RefusedError, ServerError
from nl2ca.language.llm.replies import FILTERED, Completion, reported_error
from nl2ca.language.llm.settings import Server
from nl2ca.support.workers import abandoned

PAUSES = (1, 2, 4, 8, 15, 30)  # seconds before each retry, a minute in all; the last one repeats
LONGEST_WAIT = 60  # seconds that a server may ask for, over all retries of a request
_RETRIES_UNANSWERED = 2  # a server that is not running will not start by itself
_WORTH_RETRYING = (408, 409, 429, *range(500, 600))


class _PassingError(Exception):
    """A failure that may be over when the request is sent again."""

    def __init__(self, cause: str, answered: bool = True, asked_wait: float | None = None) -> None:
        super().__init__(cause)
        self.answered, self.asked_wait = answered, asked_wait


class Client:
    def __init__(self, server: Server) -> None:
        self._server, self._name = server, f"{server.model} at {server.url}"
        self._key = os.environ.get(server.key_env, "").strip() if server.key_env else ""
        if server.key_env and not (self._key and self._key.isascii() and self._key.isprintable()):
            raise InputError(server.url, f"put its key in the environment variable {server.key_env}")
        defaults = {"temperature": "options", "response_format": "replies"}
        self._optional = {field for field, setting in defaults.items() if setting not in server.model_fields_set}
        self._unsupported: set[str] = set()  # of those, which the user did not ask for
        self._quiet_until = 0.0

    def complete(self, messages: Any, extra: dict[str, Any]) -> Completion:
        waited, retries = 0.0, count()
        while True:
            try:
                return self._attempt(extra | {"model": self._server.model, "messages": messages})
            except _PassingError as failure:
                retry = next(retries)
                if retry >= self._server.retries or (retry >= _RETRIES_UNANSWERED and not failure.answered):
                    raise ServerError(f"{self._name}: {failure}") from None
                pause = max(failure.asked_wait or 0, PAUSES[min(retry, len(PAUSES) - 1)])
                if failure.asked_wait and waited + failure.asked_wait > LONGEST_WAIT:
                    advice = f"it asks for a wait of {failure.asked_wait:,.0f} s; run the command again after that"
                    raise ServerError(f"{self._name}: {failure}; {advice}") from None
                self._wait(pause, str(failure))
                waited += pause

    def _wait(self, seconds: float, cause: str) -> None:
        end = time.monotonic() + seconds
        if time.monotonic() >= self._quiet_until:  # requests side by side meet the same failure
            self._quiet_until = end
            print(f"{self._name}: {cause}. Waiting {seconds:.3g} s to ask again.", file=sys.stderr)
        while (left := end - time.monotonic()) > 0:
            if abandoned():
                raise CancelledError
            time.sleep(min(left, 0.1))

    def _attempt(self, body: dict[str, Any]) -> Completion:
        body = {field: value for field, value in body.items() if field not in self._unsupported}
        response = self._post(body)
        status, error = response.status_code, reported_error(response.text)
        if status == HTTPStatus.OK and not error:
            return self._completion(response, sum(len(message["content"]) for message in body["messages"]))
        said = str((error or {}).get("message") or response.text)
        said = " ".join((said.replace(self._key, "[key]") if self._key else said).split())[:300]
        said = "".join(filter(str.isprintable, said))
        if status == HTTPStatus.OK and error:
            status = error["code"] if isinstance(error.get("code"), int) else HTTPStatus.BAD_GATEWAY
        cause = f"it answered {status}: {said}".rstrip(". ")
        if FILTERED.search(str(error or said)):
            raise RefusedError(f"the content filter of {self._name} refused this text: {said}")
        if status in _WORTH_RETRYING:
            raise _PassingError(cause, asked_wait=_asked_wait(response))
        if status in (400, 422) and (named := {field for field in self._optional & body.keys() if field in said}):
            self._unsupported |= named
            return self._attempt(body)
        raise ServerError(f"{self._name}: {cause}")

    def _completion(self, response: requests.Response, characters: int) -> Completion:
        try:
            completion = Completion.model_validate_json(response.content)
        except ValidationError:
            cause = "its answer is not a chat completion; the address usually ends in /v1"
            raise ServerError(f"{self._name}: {cause}") from None
        if completion.refused:
            raise RefusedError(f"the content filter of {self._name} refused this text")
        if completion.trimmed(characters):
            advice = "give it a larger context, in Ollama with OLLAMA_CONTEXT_LENGTH"
            raise ServerError(
                f"{self._name}: it read only {completion.tokens['prompt_tokens']:,} tokens of the prompt; {advice}"
            )
        if completion.broke_down:
            raise _PassingError(f"it broke off its reply ({completion.ending[:60]!r})")
        return completion

    def _post(self, body: dict[str, Any]) -> requests.Response:
        """Text goes to the named server alone: through no redirect, and through no proxy if it is on this machine."""
        url, timeout = f"{self._server.url}/chat/completions", self._server.timeout
        with requests.Session() as session:
            session.trust_env = not (requests.utils.get_environ_proxies(url) and _is_this_machine(url))
            try:
                return session.post(url, json=body, auth=self._sign, timeout=timeout, allow_redirects=False)
            except requests.RequestException as error:
                cause = "it cannot be reached; check that it is running"
                if "timed out" in str(error):
                    cause = f"no reply within {timeout:g} s; raise its `timeout`, or lower `concurrency`"
                raise _PassingError(cause, answered=False) from None

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        return request


def _asked_wait(response: requests.Response) -> float | None:
    """Retry-After holds seconds, which some servers write with a fraction, or a date."""
    written = response.headers.get("Retry-After", "")
    with suppress(ValueError):
        return max(0.0, float(written))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(written).timestamp() - time.time())
    return None


def _is_this_machine(url: str) -> bool:
    """An address is this machine's exactly if a socket can be bound to it. Nothing is sent."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    if host.rpartition(".")[2] == "localhost":  # not every system resolves such names
        return True
    with suppress(OSError, UnicodeError):
        for family, kind, _, _, address in socket.getaddrinfo(host, 0, type=socket.SOCK_STREAM):
            with suppress(OSError), socket.socket(family, kind) as probe:
                probe.bind(address)
                return True
    return False

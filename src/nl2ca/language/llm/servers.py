"""The named servers in use: checked replies, a limit on requests in flight, the cache and the count of tokens."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from threading import Lock, Semaphore
from typing import Any, TypeVar

from pydantic import BaseModel

from nl2ca.language.llm.cache import ReplyCache
from nl2ca.language.llm.replies import find_answer
from nl2ca.language.llm.settings import Roles, Server, read_roles
from nl2ca.support.files import StrPath
from nl2ca.support.workers import abandoned, spread

Message = dict[str, str]
T = TypeVar("T")
R = TypeVar("R")
Reply = TypeVar("Reply", bound=BaseModel)

COUNTS = ("requests", "cached", "unusable", "prompt_tokens", "completion_tokens")


def connect(llm: "Servers | StrPath") -> "Servers":
    """From `MODEL@URL` or a YAML file. Pass the result as `llm=`, and read its `usage` afterwards."""
    return llm if isinstance(llm, Servers) else Servers(read_roles(llm))


def says(role: str, content: str) -> Message:
    return {"role": role, "content": content}


class Servers:
    def __init__(self, roles: Roles) -> None:
        from nl2ca.language.llm.client import Client  # without a server, nothing that can use the network is loaded

        self.roles = roles
        self.usage: dict[str, Counter[str]] = {}  # the COUNTS, by model
        named = filter(None, (roles.translator, roles.revisor, *roles.critics, roles.grounder))
        distinct = {server.model_dump_json(): server for server in named}
        self._clients = {key: Client(server) for key, server in distinct.items()}
        self._cache = ReplyCache(roles.cache or None)
        self._slots, self._counting = Semaphore(roles.concurrency), Lock()

    def ask(self, server: Server, messages: Sequence[Message], form: type[Reply]) -> Reply | None:
        """None if the reply is unusable twice. Raises `RefusedError` if the server's filter refuses the text."""
        schema = {"name": "reply", "strict": True, "schema": form.model_json_schema()}
        formats: dict[str, Any] = {
            "schema": {"response_format": {"type": "json_schema", "json_schema": schema}},
            "json": {"response_format": {"type": "json_object"}},
        }
        reminder = f"\nReply with one short JSON object and nothing else. Its keys: {', '.join(form.model_fields)}."
        for ending in ("", reminder):
            asked = [*messages[:-1], says("user", messages[-1]["content"] + ending)]
            text = self.chat(server, asked, formats.get(server.replies), lambda reply: find_answer(reply, form))
            if answer := find_answer(text, form):
                return answer
            self._count(server, unusable=1)
        return None

    def chat(
        self,
        server: Server,
        messages: Sequence[Message],
        extra: dict[str, Any] | None = None,
        usable: Callable[[str], object] = bool,
    ) -> str:
        body = server.options | (extra or {})

        def fetch() -> str:
            with self._slots:
                if abandoned():
                    raise CancelledError
                completion = self._clients[server.model_dump_json()].complete(messages, body)
            self._count(server, requests=1, **completion.tokens)
            return completion.text

        text, cached = self._cache.get([server.url, server.model, messages, body], fetch, usable)
        self._count(server, cached=cached)
        return text

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """In order, and only a little ahead, so that an error stops the spending."""
        return spread(work, items, description=None, workers=self.roles.concurrency, threads=True)

    def _count(self, server: Server, **counts: int) -> None:
        with self._counting:
            self.usage.setdefault(server.model, Counter(dict.fromkeys(COUNTS, 0))).update(counts)

"""Which server plays which role: `MODEL@URL` for one that plays them all, or a YAML file."""

import re
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from platformdirs import user_cache_path
from pydantic import Field, JsonValue, field_validator, model_validator

from nl2ca.errors import InputError
from nl2ca.support.documents import Record, parse_yaml, validate
from nl2ca.support.files import StrPath, read_text

OPENAI = "https://api.openai.com"

# Only these origins get a key that the user did not name for them.
_DEFAULTS: dict[str, dict[str, Any]] = {
    OPENAI: {"key_env": "OPENAI_API_KEY", "options": {}},  # its reasoning models refuse a temperature
    "https://api.deepseek.com": {"key_env": "DEEPSEEK_API_KEY", "replies": "json"},
}
_MAX_FILE_BYTES = 100_000


def origin(url: str) -> str:
    return "://".join(urlsplit(url)[:2]).lower()


class Server(Record):
    url: str
    model: str = Field(min_length=1)
    key_env: str | None = None  # the name of the environment variable that holds the key
    replies: Literal["schema", "json", "text"] = "schema"  # the strictest kind of reply that it can be held to
    options: dict[str, JsonValue] = {"temperature": 0}  # added to each request
    timeout: float = Field(300, gt=0, le=86_400)  # seconds
    retries: int = Field(6, ge=0, le=20)

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, given: Any) -> Any:
        if isinstance(given, str):
            if not (found := re.fullmatch(r"(.+?)@(https?://.*)", given)):
                raise ValueError("expected MODEL@URL, such as qwen3@http://localhost:11434/v1")
            given = {"model": found[1], "url": found[2]}
        if not isinstance(given, dict):
            return given
        if {"key", "api_key"} & given.keys():
            raise ValueError("keys do not belong in files; put it in an environment variable, and name that in key_env")
        return _DEFAULTS.get(origin(str(given.get("url"))), {}) | given

    @field_validator("url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise ValueError("the address may hold no password or query; name a key with key_env")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or re.search(r"\s", url):
            raise ValueError("expected an address such as http://localhost:8080/v1")
        return url.rstrip("/")

    @field_validator("key_env")
    @classmethod
    def _check_variable(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("expected the name of an environment variable, in capitals, and not the key itself")
        return name


class Roles(Record):
    """The embedded model plays any role that has no server."""

    translator: Server | None = None
    revisor: Server | None = None
    critics: tuple[Server, ...] = ()
    grounder: Server | None = None
    trusted: bool = False  # whether a server's reading replaces the embedded model's
    concurrency: int = Field(4, ge=1, le=64)
    cache: Path | Literal[False] = Field(default_factory=lambda: user_cache_path("nl2ca", appauthor=False))

    @model_validator(mode="after")
    def _check_any(self) -> Self:
        if not (self.translator or self.revisor or self.critics or self.grounder):
            raise ValueError("name a server for at least one of translator, revisor, critics and grounder")
        return self


def read_roles(name: StrPath) -> Roles:
    if isinstance(name, str) and "://" in name:
        server = validate(Server, name, "--llm")
        return Roles.model_validate({"revisor": server, "critics": [server], "grounder": server})
    if not Path(name).is_file():
        raise InputError(name, "expected a YAML file of servers, or MODEL@URL such as qwen3@http://localhost:11434/v1")
    roles = validate(Roles, parse_yaml(read_text(name, _MAX_FILE_BYTES), name), name)
    return roles.but(cache=roles.cache and Path(name).parent / roles.cache.expanduser())

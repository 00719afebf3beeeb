"""Replies kept on disk, so that a rerun is free. They echo users' text, so only their owner may open the folder."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from nl2ca.errors import InputError
from nl2ca.support.files import read_bytes, replacing


class ReplyCache:
    def __init__(self, parent: Path | None) -> None:
        self._folder = parent and parent / "replies"
        self._locks: dict[str, Lock] = {}
        if self._folder:
            try:
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                self._folder.chmod(0o700)
            except OSError as error:
                raise InputError(self._folder, f"cannot hold the cache of replies ({error.strerror})") from error

    def get(self, request: object, fetch: Callable[[], str], usable: Callable[[str], object]) -> tuple[str, bool]:
        """The reply, and whether it was already here. Only a usable one is kept, and of the request only a hash."""
        if not self._folder:
            return fetch(), False
        key = hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
        path = self._folder / f"{key}.txt"
        with self._locks.setdefault(key, Lock()):  # the same request from two threads is sent once
            if path.exists() and usable(reply := read_bytes(path).decode(errors="replace")):
                return reply, True
            if usable(reply := fetch()):
                with replacing(path) as scratch:
                    scratch.write_bytes(reply.encode(errors="replace"))
            return reply, False

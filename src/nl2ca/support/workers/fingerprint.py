"""A hash of data by its content, which is the same in every process."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from numbers import Number
from typing import Any

import numpy as np
from pydantic import BaseModel


def fingerprint(*things: object) -> str:
    digest = hashlib.sha256()
    for piece in _pieces(things):
        digest.update(b"%d:" % len(piece))
        digest.update(piece)
    return digest.hexdigest()[:32]


def _pieces(thing: Any) -> Iterator[Any]:
    yield type(thing).__name__.encode()
    if isinstance(thing, bytes):
        yield thing
    elif thing is None or isinstance(thing, str | Number):
        yield ascii(thing).encode()
    elif isinstance(thing, np.ndarray):
        yield f"{thing.dtype}{thing.shape}".encode()
        yield np.ascontiguousarray(thing).reshape(-1).view(np.uint8)
    else:
        parts = _parts(thing)
        yield b"%d" % len(parts)
        for part in parts:
            yield from _pieces(part)


def _parts(thing: Any) -> list[Any]:
    if isinstance(thing, BaseModel):
        return [getattr(thing, name) for name in type(thing).model_fields]
    if is_dataclass(thing):
        return [getattr(thing, field.name) for field in fields(thing)]
    if isinstance(thing, Mapping):
        return list(thing.items())
    return sorted(thing) if isinstance(thing, set | frozenset) else list(thing)

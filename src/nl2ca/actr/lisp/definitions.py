"""The arguments of the commands that define things, which a file and a running model read alike."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from nl2ca.actr.lisp.forms import symbol_at
from nl2ca.actr.lisp.statements import fail, is_quoted, list_of, name_of, pairs_of, value_of
from nl2ca.actr.model import Chunk, ChunkType, Text, Value


def read_chunk_type(items: list[Any]) -> ChunkType:
    head = items[0] if items and isinstance(items[0], list) else items[:1]
    name, parents = name_of(head[0] if head else None, "the type's name"), []
    for option in head[1:]:
        keyword, parent = list_of(option, "(:include type)", (2,))
        parents.append(name_of(parent, "a type") if keyword == ":include" else fail("expected :include", option))
    slots: list[str] = []
    defaults: dict[str, Any] = {}
    for slot in items[1:]:
        if isinstance(slot, list):
            slot, default = list_of(slot, "(slot default)", (2,))
            defaults[name_of(slot, "a slot")] = value_of(default)
        if not isinstance(slot, Text):  # a string documents the type
            slots.append(name_of(slot, "a slot"))
    return ChunkType(name, slots, defaults=defaults, include=parents)


def read_chunk(item: Any, slots: Collection[str]) -> Chunk:
    """Its name is empty if it is given none. `slots` are those declared, to tell a documented name from a slot."""
    items = list(item) if isinstance(item, list) else [item]
    if (
        len(items) % 2 == 0
        and items
        and isinstance(items[1], Text)
        and (items[2:3] == ["isa"] or items[0] not in slots)
    ):
        del items[1]
    name = chunk_name(items.pop(0), getattr(item, "line", 0)) if len(items) % 2 else ""
    values = read_slots(items)
    if 2 * len(values) < len(items):
        fail("a slot is given twice", item)
    return Chunk(name, values, isa=name_of(values.pop("isa"), "a chunk type") if "isa" in values else None)


def chunk_name(item: Any, line: int = 0) -> str:
    return symbol_at("t", line) if item is True else name_of(item, "the chunk's name")


def read_slots(items: list[Any]) -> dict[str, Value]:
    return {slot: value_of(value) if isinstance(value, list) else value for slot, value in pairs_of(items, "a slot")}


def read_triple(item: Any) -> tuple[str, str, float]:
    first, second, number = list_of(item, "(chunk chunk number)", (3,))
    return chunk_name(first), chunk_name(second), number


def is_keyword(item: Any) -> bool:
    return isinstance(item, str) and item.startswith(":")


def read_groups(items: list[Any], known: Iterable[str]) -> Iterator[tuple[list[str], list[Any]]]:
    """The names and the settings of spp or sdp, which take one name, a list, none, or groups of these."""
    is_one = not items or not all(isinstance(item, list) for item in items) or not any(map(is_keyword, items[0]))
    for group in [items] if is_one else items:
        start = next((i for i, item in enumerate(group) if is_keyword(item)), len(group))
        names = [chunk_name(name) for item in group[:start] for name in (item if isinstance(item, list) else [item])]
        yield names or list(known), [item[1] if is_quoted(item) else item for item in group[start:]]

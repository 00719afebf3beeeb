"""The numbers that stand for a model's names and slots, and errors that point into the model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from numbers import Real
from struct import Struct
from typing import NoReturn

import numpy as np

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import BufferStatement, ChunkType, Items, Model, SlotTest, Text, Value
from nl2ca.actr.modules.protocol import CORE_BUFFERS, Buffer, Module
from nl2ca.actr.parameters import MODULE_BUFFERS, is_number
from nl2ca.errors import InputError, suggest

CHUNK_STEM = "chunk"
_SINGLE = Struct("f")


def single(number: float) -> float:
    """Lisp computes in single floats."""
    return _SINGLE.unpack(_SINGLE.pack(number))[0]


class Stem(str):
    """What a module's chunks are named after, as `text` in `text3`. It has a row, but is no name itself."""


def refuse(model: Model, cause: str, culprit: object = None, within: str = "") -> NoReturn:
    """Names from the Lisp reader know their line."""
    line = getattr(culprit, "line", None)
    place = ", ".join(filter(None, [line and f"line {line}", within]))
    raise InputError(model.source or f"model {model.name}", cause, place)


def unknown_buffer(name: str, known: Iterable[str]) -> str:
    if name in MODULE_BUFFERS:
        return f"the model does not use the {name} buffer"
    near = get_close_matches(name, list(known), 1, 0.75)
    return f"unknown buffer {name!r}; " + (f"did you mean {near[0]!r}?" if near else "it needs a module in Python")


@dataclass
class Symbols:
    """Each name and string has a row in the table of chunks."""

    names: dict[int, Value] = field(default_factory=lambda: {0: None, 1: True})
    codes: dict[object, float] = field(default_factory=lambda: {"nil": k.NIL, "t": k.TRUE})

    def find(self, value: object) -> float | None:
        """The value as the kernel holds it, or None for a new name. Raises ValueError if no slot can hold it."""
        if isinstance(value, str):
            return self.codes.get(value)
        if isinstance(value, Text):
            return self.codes.get((Text, value.text.upper()))
        if type(value) in (int, float) and is_number(value):
            return float(value) if value % 1 == 0 else single(value)  # type: ignore[arg-type, operator]
        if value is None or isinstance(value, bool | np.bool_):
            return k.TRUE if value else k.NIL
        if isinstance(value, float | int | Real) and is_number(value):
            return float(value if value % 1 == 0 else np.float32(value))
        if isinstance(value, Items):
            return self.codes.get(value) if value.values else k.NIL
        raise ValueError(f"a slot holds a name, a string, a finite number, t or nil, not {value!r}")

    def add(self, value: Value, row: int) -> float:
        self.names[row] = str(value) if isinstance(value, str) else value
        self.codes[(Text, value.text.upper()) if isinstance(value, Text) else value] = k.symbol(row)
        return k.symbol(row)

    def stem(self, name: str) -> float:
        return self.codes[Stem, name]

    def add_stem(self, name: str) -> None:
        row = len(self.names)
        self.names[row], self.codes[Stem, name] = Stem(name), k.symbol(row)

    def decode(self, code: float, serial: int = -1) -> Value:
        if code < k.NIL:
            return int(code) if code % 1 == 0 else float(str(np.float32(code)))
        name = self.names[k.row_of(code)]
        if serial < 0:
            return name
        copies = [serial >> shift & 63 for shift in range(k.SERIAL_BITS - 6, -1, -6)]
        numbers = "-".join(map(str, [serial >> k.SERIAL_BITS, *(copy - 1 for copy in copies if copy)]))
        return f"{name}{numbers}" if name == CHUNK_STEM or isinstance(name, Stem) else f"{name}-{numbers}"


class Scope:
    """What the compiler knows of one model. `within` names the part being compiled, for messages."""

    def __init__(self, model: Model, modules: Sequence[type[Module]]) -> None:
        self.model, self.symbols, self.within = model, Symbols(), ""
        self.buffers: dict[str, Buffer] = {b.name: b for b in (*CORE_BUFFERS, *(b for m in modules for b in m.buffers))}
        self._numbers = {name: number for number, name in enumerate(self.buffers)}
        self.columns: dict[str, int] = {}
        self.defaults: dict[str, dict[str, Value]] = {"chunk": {}}
        for module in modules:
            for chunk_type in module.chunk_types:
                self.declare(chunk_type)
        own = {"chunk"}  # a model's type takes the place of a module's
        for chunk_type in model.chunk_types:
            if chunk_type.name in own:
                self.refuse(f"the chunk type {chunk_type.name!r} is already defined", chunk_type.name)
            own.add(chunk_type.name)
            self.declare(chunk_type)

    def declare(self, chunk_type: ChunkType) -> None:
        inherited = {slot: value for parent in chunk_type.include for slot, value in self.defaults_of(parent).items()}
        self.defaults[chunk_type.name] = inherited | dict(chunk_type.defaults)
        for slot in (*chunk_type.slots, *chunk_type.defaults):
            self.columns.setdefault(slot, len(self.columns))

    def refuse(self, cause: str, culprit: object = None) -> NoReturn:
        refuse(self.model, cause, culprit, self.within)

    def known(self, kind: str, name: str, names: Iterable[str]) -> str:
        if name not in names:
            self.refuse(f"unknown {kind} {name!r}; {suggest(name, names) if names else 'none is defined'}", name)
        return name

    def defaults_of(self, chunk_type: str | None) -> dict[str, Value]:
        return self.defaults[self.known("chunk type", chunk_type or "chunk", self.defaults)]

    def tests_of(self, statement: BufferStatement) -> list[SlotTest]:
        mentioned = {test.slot for test in statement.tests}
        defaults = self.defaults_of(statement.isa).items()
        return [*statement.tests, *(SlotTest(s, "==", v) for s, v in defaults if s not in mentioned and v is not None)]

    def column(self, slot: str) -> int:
        return self.columns[self.known("slot", slot, self.columns)]

    def buffer(self, name: str) -> int:
        return self._numbers[name] if name in self._numbers else self.refuse(unknown_buffer(name, self.buffers), name)

    def encode(self, value: Value) -> float:
        try:
            code = self.symbols.find(value)
        except ValueError as error:
            self.refuse(str(error), value)
        return self.symbols.add(value, len(self.symbols.names)) if code is None else code

    def row(self, name: str) -> int:
        if not isinstance(name, str) or self.encode(name) <= k.NIL:
            self.refuse(f"{name!r} cannot be the name of a chunk", name)
        return k.row_of(self.encode(name))

"""The chunks of a running model: defining and changing them, and their parameters in memory."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from nl2ca.actr.compiler.program import SPARE_COLUMNS
from nl2ca.actr.compiler.settings import reference_count, reference_times
from nl2ca.actr.compiler.symbols import CHUNK_STEM
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.chunk_parameters import with_parameter
from nl2ca.actr.machine import lengthened
from nl2ca.actr.model import Chunk, ChunkType, Value
from nl2ca.actr.modules.protocol import CodedTest
from nl2ca.errors import InputError, suggest

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

_EXACT = 2**24  # smaller whole numbers need no check
_OPERATIONS = {"==": k.EQ, "!=": k.NE, "<": k.LT, "<=": k.LE, ">": k.GT, ">=": k.GE}


class ChunkStore:
    def __init__(self, host: "Host") -> None:
        self._host, self._machine = host, host.machine
        self._reused = {f"{name}-chunk0": name for name in host.machine.program.buffers}
        self.defaults = dict(host.machine.program.defaults)
        self._serials: Counter[str] = Counter()
        self.is_unsorted = False

    def reset(self) -> None:
        machine = self._machine
        symbols, program, first = machine.symbols, machine.program, len(machine["first_chunks"])
        while len(symbols.names) > first:
            symbols.names.popitem()
            symbols.codes.popitem()
        machine.generated.clear()
        self._serials.clear()
        machine.columns, self.defaults, self.is_unsorted = dict(program.columns), dict(program.defaults), False
        cells = program.tables["cells"]
        machine["cells"][: len(cells), : cells.shape[1]] = cells
        if cells.shape[1] < machine.width:
            machine["cells"][: len(cells), cells.shape[1] :] = k.NIL

    def find(self, name: Any) -> int:
        """A chunk's row, or 0."""
        if not isinstance(name, str):
            return k.NO_CHUNK
        if name in self._reused:
            return self._host.buffers[self._reused[name]].last_row
        code = self._machine.find(name, "chunk")
        return k.row_of(code) if code and code > k.TRUE else k.NO_CHUNK

    def row(self, name: Any) -> int:
        if row := self.find(name):
            return row
        raise InputError(f"chunk {name}", "no chunk has this name")

    def name(self, row: int) -> Value:
        return self._machine.decode(k.symbol(row))

    def slots(self, name: str) -> dict[str, Value]:
        return self._machine.slots(self.row(name))

    def value(self, row: int, slot: str) -> Value:
        return self._machine.decode(self.code(row, slot))

    def code(self, row: int, slot: str) -> float:
        machine = self._machine
        is_known = slot in machine.columns or slot in machine.slot_names()
        return machine.cells[row * machine.width + machine.columns[slot]] if is_known else k.NIL

    def column(self, slot: str) -> int:
        """A slot that no type declares is added, as in Lisp."""
        machine = self._machine
        if slot not in machine.columns and slot not in machine.slot_names():
            if not isinstance(slot, str) or not slot[:1].isalnum():
                raise InputError(f"slot {slot}", "a slot's name starts with a letter or a digit")
            if len(machine.columns) == machine.width:
                machine.grow(SPARE_COLUMNS)
            row = k.row_of(machine.encode(slot, "slot"))
            machine["chunks"][row]["column"] = machine.columns[slot] = len(machine.columns)
            machine.state["column_count"] = len(machine.columns)
        return machine.columns[slot]

    def cells_of(self, slots: Mapping[str, Value]) -> list[tuple[int, float]]:
        columns, known, cells = self._machine.columns, self._machine.symbols.codes.get, []
        for slot, value in slots.items():  # the usual cases come first, and need no call
            code = float(value) if type(value) is int and -_EXACT < value < _EXACT else None
            if code is None and not (isinstance(value, str) and (code := known(value))):
                code = self._machine.encode(value, f"slot {slot}")
            cells.append((columns.get(slot) or self.column(slot), code))
        return cells

    def write(self, row: int, slots: Mapping[str, Value]) -> None:
        cells = self.cells_of(slots)
        for column, code in cells:
            self._machine.cells[row * self._machine.width + column] = code

    def declare(self, kind: ChunkType) -> None:
        inherited = {slot: value for parent in kind.include for slot, value in self.defaults_of(parent).items()}
        self.defaults[kind.name] = inherited | dict(kind.defaults)
        for slot in (*kind.slots, *kind.defaults):
            self.column(slot)

    def defaults_of(self, kind: str | None) -> dict[str, Value]:
        if (kind := kind or "chunk") not in self.defaults:
            raise InputError(f"chunk type {kind}", f"it is not defined; {suggest(kind, self.defaults)}")
        return self.defaults[kind]

    def define(self, name: str | None, slots: Mapping[str, Value], isa: str | None = None) -> str:
        slots, name = self.defaults_of(isa) | dict(slots), name or self.new_name(isa or CHUNK_STEM)
        if (row := self.find(name)) and (self._machine.slots(row) or self.is_stored(row)):
            raise InputError(f"chunk {name}", "a chunk of this name is already defined")
        self.write(row or k.row_of(self._machine.encode(name, "chunk")), slots)
        return name

    def new_name(self, stem: str, original: int = 0) -> str:
        """The kernel counts the copies of an `original` too, and the chunks that are named after nothing."""
        original = original or (int(self._machine.state["chunk_stem"]) if stem == CHUNK_STEM else 0)
        while True:
            if original:
                counter = self._machine["chunks"][original]
                self._serials[stem], counter["copies"] = int(counter["copies"]), counter["copies"] + 1
            name = f"{stem}{self._serials[stem]}"
            self._serials[stem] += 1
            if self._machine.find(name, "chunk") is None:
                return name

    def copy(self, name: str) -> str:
        chunks, original = self._machine["chunks"], self.row(name)
        template = int(chunks[original]["template"])
        counter = k.row_of(self._machine.encode(name, "chunk"))
        copy = self.define(self.new_name(f"{name}-", counter), self._machine.slots(original))
        self._machine["chunks"][self.row(copy)]["template"] = template
        return copy

    def modify(self, name: str, slots: Mapping[str, Value]) -> None:
        if self.is_stored(row := self.row(name)):
            raise InputError(f"chunk {name}", "it is in declarative memory, where chunks cannot change")
        self.write(row, slots)

    def delete(self, name: str) -> None:
        """Its name is then free to be defined again."""
        self.modify(name, dict.fromkeys(self.slots(name)))

    def stored(self) -> list[int]:
        return self._machine["stored"][: self._machine.state["stored_count"]].tolist()

    def is_stored(self, row: int) -> bool:
        return bool((self._machine["stored"][: self._machine.state["stored_count"]] == row).any())

    def store(self, name: str, merges: bool = False) -> None:
        if self.is_stored(row := self.row(name)):
            raise InputError(f"chunk {name}", "it is already in declarative memory")
        chunk = self._machine["chunks"][row]
        chunk["references"], chunk["named"], self.is_unsorted = 0, True, True
        self._host.command(k.STORE, row, merges)

    def sort_names(self) -> None:
        """Without noise, Lisp breaks a tie between chunks by their names, so new names need their places."""
        parameters, self.is_unsorted = self._host.parameters, False
        if not (parameters.er or (parameters.esc and parameters.ans)):
            names, chunks = self._machine.symbols.names, self._machine["chunks"][: self._machine.state["chunk_count"]]
            moves, rows = np.zeros(len(chunks)), sorted(names, key=lambda row: str(names[row]).upper())
            moves[rows] = np.arange(len(rows)) - chunks["order"][rows]
            chunks["order"] += moves[chunks["origin"]]

    def activations(self, tests: Sequence[CodedTest]) -> list[tuple[int, float]]:
        """The row and activation of each chunk in memory that a retrieval request would consider."""
        machine = self._machine
        rows = [(code, _OPERATIONS[operator], self.column(slot)) for slot, operator, code in tests]
        if len(rows) >= machine["requests"].shape[1]:
            raise InputError("request", "it has too many tests")
        machine["requests"][k.INQUIRY, : len(rows) + 1] = [*rows, (0.0, k.END, 0)]
        self._host.command(k.RANK)
        return self.last_activations()

    def last_activations(self) -> list[tuple[int, float]]:
        ranked = self._machine["ranked"][: self._machine.state["ranked_count"]]
        return list(zip(ranked["row"].tolist(), ranked["activation"].tolist(), strict=True))

    def latency(self, activation: float) -> int:
        parameters = self._host.parameters
        return k.milliseconds(parameters.lf * math.exp(min(-parameters.le * activation, 25))) if parameters.esc else 0

    def base_level(self, row: int) -> float:
        self._host.command(k.MEASURE, row)
        return float(self._machine["message"][0])

    def similarity(self, first: float, second: float) -> float:
        self._machine["message"][0] = first
        self._host.command(k.COMPARE, value=second)
        return float(self._machine["message"][0])

    def set_pairs(self, table: str, triples: Sequence[tuple[str, str, float]]) -> None:
        """Add to the `similarities` or the `associations`."""
        pairs = {key: value for value, key in self._machine[table].tolist()}
        pairs |= {self.row(a) << 32 | self.row(b): float(np.float32(number)) for a, b, number in triples}
        self._machine.install(**{table: np.array([(pairs[key], key) for key in sorted(pairs)], k.TABLES[table][0])})

    def described(self, row: int) -> Chunk:
        """With its parameters as they are now."""
        chunk, references, times = self._machine["chunks"][row], self._machine["references"], []
        entry = int(chunk["newest_reference"])
        while entry >= 0:
            time, entry = references[entry].item()
            times.append(time / 1000)
        fixed, noise = (None if math.isnan(chunk[name]) else float(chunk[name]) for name in ("base_level", "noise"))
        return Chunk(
            str(self.name(row)),
            base_level=fixed,
            references=float(chunk["references"]),
            reference_times=times or None,
            creation_time=int(chunk["created"]) / 1000,
            permanent_noise=noise,
        )

    def set_parameter(self, row: int, name: str, value: Any) -> None:
        self._set_history(row, with_parameter(self.described(row), name, value, self._host.parameters))

    def respace_references(self) -> None:
        """After a change of `:bll` or `:ol`, the times of past references count as evenly spread."""
        for row in self.stored():
            self._set_history(row, replace(self.described(row), reference_times=None))

    def _set_history(self, row: int, described: Chunk) -> None:
        machine, now = self._machine, self._host.now / 1000
        kept, used, newest = int(machine["settings"]["exact_references"]), int(machine.state["reference_count"]), -1
        times = described.reference_times or [
            now + time
            for time in reference_times(replace(described, creation_time=described.creation_time - now), kept)
        ]
        times = times[:kept]
        if used + len(times) + k.SPARE_ROWS > len(machine["references"]):
            machine.install(references=lengthened(machine["references"], 2 * (used + len(times) + k.SPARE_ROWS)))
        for entry, time in enumerate(reversed(times), used):
            machine["references"][entry], newest = (k.milliseconds(time), newest), entry
        machine.state["reference_count"], chunk = used + len(times), machine["chunks"][row]
        chunk["newest_reference"], chunk["created"] = newest, k.milliseconds(described.creation_time)
        chunk["references"] = reference_count(described)
        chunk["base_level"], chunk["noise"] = np.array([described.base_level, described.permanent_noise], np.float32)

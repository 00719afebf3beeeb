"""Owns the tables of one running copy of a program, and makes room when the kernel asks for it."""

import warnings
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from nl2ca.actr.compiler.program import MOST_CELLS, SPARE_COLUMNS, Program, compile_model
from nl2ca.actr.compiler.settings import configured
from nl2ca.actr.compiler.symbols import Symbols, refuse, unknown_buffer
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.clock import obey
from nl2ca.actr.model import Call, ModelWarning, Production, Value
from nl2ca.actr.parameters import LONGEST_SECONDS, Parameters, is_number
from nl2ca.errors import InputError, suggest
from nl2ca.support.arguments import one_or_many

LOG_ENTRIES = 1 << 14
QUEUE_LENGTH = 32  # each kind of the kernel's own events is pending at most once
_PLACES = {name: place for place, name in enumerate(k.TABLES)}
CHUNK_FIELDS = k.TABLES["chunks"][0].itemsize // k.INTEGER.itemsize
_ORIGIN, _TEMPLATE, _IS_CHUNK, _COLUMN, _SERIAL, _NAMED, _PINNED, _JOINED = (
    k.field_place("chunks", name) for name in "origin template is_chunk column serial named pinned joined".split()
)
_CHUNK_COUNT, _COLUMN_COUNT, _LOG_COUNT = (
    k.field_place("state", f"{name}_count") for name in ("chunk", "column", "log")
)
_FAULTS = {
    k.NOT_A_NUMBER: "an expression needs a number where it has a name, a string or nil",
    k.UNDEFINED: "an expression has no finite result, as when dividing by zero or taking the log of a negative number",
    k.NOT_A_CHUNK: "an action needs a chunk where it has a number, a string or t",
    k.NOT_A_SLOT: f"a variable names something that cannot be a slot, or more than {SPARE_COLUMNS} undeclared slots",
    k.ENDLESS: f"{k.MOST_FIRINGS_AT_ONCE:,} productions have fired with no time passing",
}
# Numba's dispatcher would take as long to check the arguments' types as a short command takes to run.
kernel = obey.get_overload(obey.signatures[0])  # type: ignore[attr-defined]


def duration(seconds: float) -> int:
    if not is_number(seconds, 0, LONGEST_SECONDS):
        raise InputError("seconds", f"must be a number from 0 to {LONGEST_SECONDS:g}, not {seconds!r}")
    return seconds * 1000 if type(seconds) is int else k.milliseconds(seconds)


class Machine:
    def __init__(
        self, program: Program, parameters: Mapping[str, Any], seed: int | None, logged: Iterable[int]
    ) -> None:
        changes = parameters if seed is None else {**parameters, "seed": seed}
        self.parameters = program.model.parameters.updated(changes, program.added_parameters)
        if _compiles_otherwise(program, self.parameters):
            program = compile_model(replace(program.model, parameters=self.parameters), program.modules)
        if idle := self.parameters.without_effect():
            cause = f"{', '.join(idle)} can have no effect unless :esc is t"
            warnings.warn(f"{program.model.source or program.model.name}: {cause}", ModelWarning, stacklevel=3)
        self.program, self.is_pinned = program, False  # while the kernel waits for Python, no table may move
        self.symbols = Symbols(dict(program.symbols.names), dict(program.symbols.codes))
        self.generated: dict[str, int] = {}  # the rows of the kernel's own chunks whose names Python has seen
        self.productions, self.sayings = list(program.model.productions), list(program.sayings)
        self.columns, self._buffers = dict(program.columns), {name: i for i, name in enumerate(program.buffers)}
        self.tables = {name: k.table(name, *[0] * dimensions) for name, (_, dimensions) in k.TABLES.items()}
        self._directory = np.zeros((len(k.TABLES), 3), k.INTEGER)
        self.address = self._directory.ctypes.data
        self.install(**self.tables | configured(program, self.parameters))
        self.state = state = self.tables["state"][()]
        state["logged"], state["spare_rows"] = sum(1 << kind for kind in set(logged)), k.SPARE_ROWS
        state["chunk_count"], state["reference_count"] = len(self["first_chunks"]), len(self["first_references"])
        self.install(
            chunks=self["first_chunks"].copy(),
            queue=k.table("queue", QUEUE_LENGTH),
            message=k.table("message", 2),
            finsts=k.table("finsts", self.parameters.declarative_num_finsts + 1),
            **{name: k.table(name, len(self["rules"])) for name in ("conflicts", "tied", "credited")},
        )
        self.grow()

    def __getitem__(self, name: str) -> np.ndarray:
        return self.tables[name]

    def install(self, **tables: np.ndarray) -> None:
        if self.is_pinned:
            cause = "a function that runs during a firing or in a hook cannot change so much; schedule it as an event"
            refuse(self.program.model, cause)
        for name, table in tables.items():
            if (table.dtype, table.ndim) != k.TABLES[name] or not table.flags.c_contiguous:
                raise TypeError(f"the kernel cannot read this {name} table")
            self.tables[name] = table
            self._directory[_PLACES[name], : 1 + table.ndim] = (table.ctypes.data, *table.shape)
        if "cells" in tables:  # Python reads and writes single items far faster through a memoryview
            self.cells: Any = tables["cells"].reshape(-1).data
            self.width = tables["cells"].shape[1]
        if "chunks" in tables:
            self.chunk_fields: Any = tables["chunks"].view(k.INTEGER).data
        if "state" in tables:
            self.counters: Any = tables["state"].reshape(1).view(k.INTEGER).data
        if "values" in tables:
            self.values: Any = tables["values"].data
        if "watches" in tables and len(self["log"]):
            self.reserve_log()

    def grow(self, columns: int = 0) -> None:
        width, spare = self.width + columns, self.state["spare_rows"]
        rows = max(len(self["chunks"]), 3 * self.state["chunk_count"] // 2 + 2 * spare + k.SPARE_ROWS)
        references = max(len(self["references"]), 2 * (self.state["reference_count"] + spare))
        if max(rows * width // 2, references) > MOST_CELLS:
            refuse(self.program.model, f"memory has passed {MOST_CELLS:,} cells; see the parameter :ignore-buffers")
        count, cells = self.state["chunk_count"], k.table("cells", rows, width)
        cells[:count, : self.width], cells[:count, self.width :] = self["cells"][:count], k.NIL
        self.install(
            **{name: lengthened(self[name], rows) for name in ("chunks", "stored", "found", "groups")},
            cells=cells,
            requests=np.pad(self["requests"], ((0, 0), (0, columns))) if columns else self["requests"],
            references=lengthened(self["references"], references),
            ranked=k.table("ranked", rows),
            sources=k.table("sources", len(self["buffers"]) * width),
            links=k.table("links", rows, width + 1),
            buckets=k.table("buckets", 2 << int(rows).bit_length()),
        )
        self.reserve_log()
        self.obey(k.REINDEX)

    def reserve_log(self) -> None:
        """Leave room for all that one event can log."""
        rewards = 1 + np.count_nonzero(self["code"]["op"] == k.GIVE_REWARD)
        activations = 2 * len(self["chunks"]) * (self.state["logged"] >> k.ACTIVATION & 1)
        reserve = 2 * len(self["code"]) + len(self["rules"]) + rewards + len(self["watches"]) + activations + 32
        self.state["log_reserve"] = reserve
        if len(self["log"]) < reserve + LOG_ENTRIES // 2:
            self.install(log=lengthened(self["log"], reserve + LOG_ENTRIES))

    def obey(self, command: int, first: int = 0, second: int = 0, third: int = 0, value: float = 0.0) -> int:
        """Run the kernel until it has finished, has filled the log, or takes a breath."""
        while (outcome := kernel(self.address, command, first, second, third, value)) == k.MEMORY_FULL:
            self.grow()
        if outcome == k.FAULT:
            self.report_fault()
        return outcome

    def report_fault(self) -> None:
        name, fault = self.productions[int(self.state["selected"])].name, int(self.state["fault"])
        self.state["fault"] = 0
        refuse(self.program.model, _FAULTS[fault], name, f"production {name}, at {self.state['now'] / 1000:.3f} s")

    def take_log(self) -> np.ndarray:
        """What was logged since the last call. The kernel will write over it."""
        count, self.counters[_LOG_COUNT] = self.counters[_LOG_COUNT], 0
        return self["log"][:count]

    def add_reward(self, amount: float, counts: np.ndarray) -> None:
        """Learning is linear in the reward, so this is as if the firings since `counts` had paid so much more."""
        rules, parameters = self["rules"], self.parameters
        firings = (rules["count"] - lengthened(counts[: len(rules)], len(rules))).clip(0)
        rules["utility"] += parameters.ul * (rules["fixed"] == 0) * (1 - (1 - parameters.alpha) ** firings) * amount

    def find(self, value: Value, where: str) -> float | None:
        """The value as the kernel holds it, or None if it is new."""
        try:
            code = self.symbols.find(value)
        except ValueError as error:
            raise InputError(where, str(error)) from None
        if code is None and (row := self.generated.get(value)):  # type: ignore[arg-type]
            return k.symbol(self.chunk_fields[row * CHUNK_FIELDS + _JOINED] or row)
        return code

    def encode(self, value: Value, where: str) -> float:
        """A value from outside the model. A new name becomes a chunk without slots, as in Lisp."""
        if (code := self.find(value, where)) is not None:
            return code
        row = self.counters[_CHUNK_COUNT]
        if row + k.SPARE_ROWS > len(self.tables["chunks"]):
            self.grow()
        self.counters[_CHUNK_COUNT], chunks, start = row + 1, self.chunk_fields, row * CHUNK_FIELDS
        chunks[start : start + CHUNK_FIELDS] = chunks[:CHUNK_FIELDS]  # as nil's row, which is blank
        self.cells[row * self.width : (row + 1) * self.width] = self.cells[: self.width]
        chunks[start + _ORIGIN] = chunks[start + _TEMPLATE] = row
        if isinstance(value, str):
            chunks[start + _IS_CHUNK], chunks[start + _COLUMN] = True, self.columns.get(value, -1)
        return self.symbols.add(value, row)

    def decode(self, code: float) -> Value:
        if code < k.NIL:
            return self.symbols.decode(code)
        if (row := int(code / k.NIL) - 1) in self.symbols.names:
            return self.symbols.names[row]
        chunks, start = self.chunk_fields, row * CHUNK_FIELDS
        name = self.symbols.decode(k.symbol(chunks[start + _ORIGIN]), chunks[start + _SERIAL])
        if chunks[start + _SERIAL] >= 0:
            chunks[start + _NAMED] = chunks[start + _PINNED] = True
            self.generated[str(name)] = row
        return name

    def slots(self, row: int) -> dict[str, Value]:
        """The filled slots of a chunk."""
        codes = self.cells[row * self.width : (row + 1) * self.width].tolist()
        return {slot: self.decode(code) for slot, code in zip(self.slot_names(), codes, strict=False) if code != k.NIL}

    def slot_names(self) -> Iterable[str]:
        """In the order of their columns, with those that variables have added."""
        for column in range(len(self.columns), self.counters[_COLUMN_COUNT]):
            row = int(np.argmax(self["chunks"]["column"][: self.state["chunk_count"]] == column))
            self.columns[str(self.symbols.names[row])] = column
        return map(str, self.columns)

    def buffer(self, name: str) -> int:
        if name not in self._buffers:
            refuse(self.program.model, unknown_buffer(name, self._buffers))
        return self._buffers[name]

    def column(self, slot: str) -> int:
        if slot not in self.columns and slot not in self.slot_names():
            refuse(self.program.model, f"unknown slot {slot!r}; {suggest(slot, self.columns)}")
        return self.columns[slot]

    def places(self, names: Collection[str]) -> np.ndarray:
        """Of slots that are named as `goal.answer`."""
        parts = [name.partition(".") for name in names]
        return np.array([(self.buffer(buffer), self.column(slot)) for buffer, _, slot in parts], k.TABLES["watches"][0])

    def productions_named(self, names: str | Collection[str]) -> list[bool]:
        """For each production, whether it has one of the names or makes a call that has."""
        wanted = set(one_or_many(names))
        labels = [_labels(production) for production in self.productions]
        known = set().union(*labels)
        for name in sorted(wanted - known):
            refuse(self.program.model, f"no production or call is named {name!r}; {suggest(name, sorted(known))}")
        return [bool(wanted & own) for own in labels]


def _compiles_otherwise(program: Program, parameters: Parameters) -> bool:
    compiled = program.model.parameters
    return (parameters.ppm is not None and compiled.ppm is None) or parameters.do_not_query != compiled.do_not_query


def _labels(production: Production) -> set[str]:
    return {production.name, *(action.name for action in production.then if isinstance(action, Call))}


def lengthened(table: np.ndarray, rows: int) -> np.ndarray:
    longer = np.zeros((rows, *table.shape[1:]), table.dtype)
    longer[: len(table)] = table
    return longer

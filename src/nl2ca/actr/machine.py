"""Owns the tables of one running copy of a program, and makes room when the kernel asks for it."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import numpy as np

from nl2ca.actr.compiler.program import MOST_CELLS, SPARE_COLUMNS, Program
from nl2ca.actr.compiler.settings import configured
from nl2ca.actr.compiler.symbols import Symbols, refuse, unknown_buffer
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.clock import obey
from nl2ca.actr.model import Call, Production, Value
from nl2ca.actr.parameters import BUFFERS, LONGEST_SECONDS, is_number
from nl2ca.errors import InputError, suggest
from nl2ca.support.arguments import one_or_many

LOG_ENTRIES = 1 << 14
QUEUE_LENGTH = 32  # each kind of event is pending at most once
_FAULTS = {
    k.NOT_A_NUMBER: "an expression needs a number where it has a name, a string or nil",
    k.UNDEFINED: "an expression has no finite result, as when dividing by zero or taking the log of a negative number",
    k.NOT_A_CHUNK: "an action needs a chunk where it has a number, a string or t",
    k.NOT_A_SLOT: f"a variable names something that cannot be a slot, or more than {SPARE_COLUMNS} undeclared slots",
    k.ENDLESS: f"{k.MOST_FIRINGS_AT_ONCE:,} productions have fired with no time passing",
}


def duration(seconds: float) -> int:
    if not is_number(seconds, 0, LONGEST_SECONDS):
        raise InputError("seconds", f"must be a number from 0 to {LONGEST_SECONDS:g}, not {seconds!r}")
    return k.milliseconds(seconds)


class Machine:
    def __init__(
        self, program: Program, parameters: Mapping[str, Any], seed: int | None, logged: Iterable[int]
    ) -> None:
        self.program, self.parameters = program, program.model.parameters.updated(parameters)
        if seed is not None:
            self.parameters = self.parameters.updated({"seed": seed})
        self.symbols = Symbols(dict(program.symbols.names), dict(program.symbols.codes))
        self.tables = {name: k.table(name, *[0] * dimensions) for name, (_, dimensions) in k.TABLES.items()}
        self._directory = np.zeros((len(k.TABLES), 3), k.INTEGER)
        self._address = self._directory.ctypes.data
        self.install(**self.tables | configured(program, self.parameters))
        self.state = state = self.tables["state"][()]
        state["logged"] = sum(1 << kind for kind in set(logged))
        state["chunk_count"], state["reference_count"] = len(self["first_chunks"]), len(self["first_references"])
        self.install(
            chunks=self["first_chunks"].copy(),
            queue=k.table("queue", QUEUE_LENGTH),
            conflicts=k.table("conflicts", len(self["rules"])),
            tied=k.table("tied", len(self["rules"])),
            credited=k.table("credited", len(self["rules"])),
            finsts=k.table("finsts", self.parameters.declarative_num_finsts + 1),
            sources=k.table("sources", len(BUFFERS) * self["cells"].shape[1]),
        )
        self._grow()

    def __getitem__(self, name: str) -> np.ndarray:
        return self.tables[name]

    def install(self, **tables: np.ndarray) -> None:
        for name, table in tables.items():
            if (table.dtype, table.ndim) != k.TABLES[name] or not table.flags.c_contiguous:
                raise TypeError(f"the kernel cannot read this {name} table")
            self.tables[name] = table
            self._directory[list(k.TABLES).index(name), : 1 + table.ndim] = (table.ctypes.data, *table.shape)
        if "watches" in tables and len(self["log"]):
            self._reserve_log()

    def _grow(self) -> None:
        width = self["cells"].shape[1]
        rows = max(len(self["chunks"]), 3 * (self.state["chunk_count"] + 2 * k.SPARE_ROWS) // 2)
        references = max(len(self["references"]), 2 * (self.state["reference_count"] + k.SPARE_ROWS))
        if max(rows * width // 2, references) > MOST_CELLS:
            refuse(self.program.model, f"memory has passed {MOST_CELLS:,} cells; see the parameter :ignore-buffers")
        self.install(
            **{name: _lengthened(self[name], rows) for name in ("chunks", "cells", "stored", "found", "groups")},
            references=_lengthened(self["references"], references),
            links=k.table("links", rows, width + 1),
            buckets=k.table("buckets", 2 << int(rows).bit_length()),
        )
        self._reserve_log()
        obey(self._address, k.REINDEX, 0, 0.0)

    def _reserve_log(self) -> None:
        """Leave room for all that one event can log."""
        rewards = 1 + np.count_nonzero(self["code"]["op"] == k.GIVE_REWARD)
        activations = 2 * len(self["chunks"]) * (self.state["logged"] >> k.ACTIVATION & 1)
        reserve = 2 * len(self["code"]) + len(self["rules"]) + rewards + len(self["watches"]) + activations + 32
        self.state["log_reserve"] = reserve
        self.install(log=_lengthened(self["log"], max(len(self["log"]), reserve + LOG_ENTRIES)))

    def obey(self, command: int, buffer: int = 0, value: float = 0.0) -> int:
        """Run the kernel until it has finished, has filled the log, or takes a breath."""
        while (outcome := obey(self._address, command, buffer, value)) == k.MEMORY_FULL:
            self._grow()
        if outcome == k.FAULT:
            name = self.program.model.productions[int(self.state["selected"])].name
            within = f"production {name}, at {self.state['now'] / 1000:.3f} s"
            refuse(self.program.model, _FAULTS[int(self.state["fault"])], name, within)
        return outcome

    def take_log(self) -> np.ndarray:
        """What was logged since the last call. The kernel will write over it."""
        count, self.state["log_count"] = self.state["log_count"], 0
        return self["log"][:count]

    def encode(self, value: Value, where: str) -> float:
        """A value from outside the model. A new name becomes a chunk without slots, as in Lisp."""
        try:
            code = self.symbols.find(value)
        except ValueError as error:
            raise InputError(where, str(error)) from None
        if code is not None:
            return code
        row = int(self.state["chunk_count"])
        if row + k.SPARE_ROWS > len(self["chunks"]):
            self._grow()
        self.state["chunk_count"] += 1
        self["chunks"][row], self["cells"][row] = self["chunks"][k.NO_CHUNK], k.NIL
        chunk = self["chunks"][row]
        chunk["origin"], chunk["is_chunk"] = row, isinstance(value, str)
        chunk["column"] = self.program.columns.get(value, -1) if isinstance(value, str) else -1
        return self.symbols.add(value, row)

    def decode(self, code: float) -> Value:
        if code < k.NIL:
            return self.symbols.decode(code)
        chunk = self["chunks"][k.row_of(code)]
        return self.symbols.decode(k.symbol(chunk["origin"]), chunk["serial"])

    def buffer(self, name: str) -> int:
        if name not in BUFFERS:
            refuse(self.program.model, unknown_buffer(name))
        return BUFFERS.index(name)

    def column(self, slot: str) -> int:
        if slot not in self.program.columns:
            refuse(self.program.model, f"unknown slot {slot!r}; {suggest(slot, self.program.columns)}")
        return self.program.columns[slot]

    def productions_named(self, names: str | Collection[str]) -> list[bool]:
        """For each production, whether it has one of the names or makes a call that has."""
        wanted = set(one_or_many(names))
        labels = [_labels(production) for production in self.program.model.productions]
        known = set().union(*labels)
        for name in sorted(wanted - known):
            refuse(self.program.model, f"no production or call is named {name!r}; {suggest(name, sorted(known))}")
        return [bool(wanted & own) for own in labels]


def _labels(production: Production) -> set[str]:
    return {production.name, *(action.name for action in production.then if isinstance(action, Call))}


def _lengthened(table: np.ndarray, rows: int) -> np.ndarray:
    longer = np.zeros((rows, *table.shape[1:]), table.dtype)
    longer[: len(table)] = table
    return longer

"""Commands on chunks, buffers, productions and parameters."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.learning.compatibility import buffers_of
from nl2ca.actr.lisp.chunk_parameters import CHUNK_PARAMETERS
from nl2ca.actr.lisp.definitions import is_keyword, read_chunk, read_chunk_type, read_groups, read_slots, read_triple
from nl2ca.actr.lisp.reader import parameter_value
from nl2ca.actr.lisp.statements import known_name, list_of, pairs_of, read_production, value_of
from nl2ca.actr.live.operations.base import Operations, text_of
from nl2ca.actr.live.operations.printing import PrintingOperations
from nl2ca.actr.model import Value
from nl2ca.actr.modules.protocol import LOW, MEDIUM
from nl2ca.actr.output import printed
from nl2ca.actr.parameters import HOOKS, plain_name
from nl2ca.errors import InputError


class MemoryOperations(Operations):
    # Chunks

    def chunk_type(self, *items: Any) -> str:
        self.chunks.declare(kind := read_chunk_type(list(items)))
        return kind.name

    def extend_possible_slots(self, slot: str, warn: Any = True) -> str | None:
        is_new = slot not in self.machine.slot_names()
        self.chunks.column(slot)
        return slot if is_new else None

    def _define_each(self, items: Any, then: Callable[[str], None]) -> list[str]:
        """As in Lisp, a chunk that cannot be defined does not stop the others."""
        names, errors = [], []
        for chunk in [read_chunk(item, self.machine.columns) for item in items]:
            try:
                names.append(self.chunks.define(str(chunk.name), chunk.slots, chunk.isa))
                then(names[-1])
            except InputError as error:
                errors.append(error)
        if errors:
            raise errors[0]
        return names

    def define_chunks(self, *items: Any) -> list[str]:
        return self._define_each(items, lambda name: None)

    def add_dm(self, *items: Any) -> list[str]:
        return self._define_each(items, self.chunks.store)

    def add_dm_chunks(self, *names: str) -> list[str]:
        for name in names:
            self.chunks.store(name)
        return list(names)

    def merge_dm(self, *items: Any) -> list[str]:
        return self._define_each(items, partial(self.chunks.store, merges=True))

    def chunk_p(self, name: Any) -> bool:
        return bool(self.chunks.find(name))

    def chunk_slot_value(self, name: str, slot: str) -> Value:
        return self.chunks.value(self.chunks.row(name), slot)

    def set_chunk_slot_value(self, name: str, slot: str, value: Any) -> Any:
        self.chunks.modify(name, {slot: value_of(value)})
        return value

    def mod_chunk(self, name: str, *items: Any) -> str:
        self.chunks.modify(name, read_slots(list(items)))
        return name

    def copy_chunk(self, name: str) -> str:
        return self.chunks.copy(name)

    def chunk_filled_slots_list(self, name: str, is_sorted: Any = False) -> list[str]:
        return list(self.chunks.slots(name))

    def chunk_copied_from(self, name: str) -> Value:
        row = self.chunks.row(name)
        source = next((buffer.copied_from for buffer in self.host.buffers.values() if buffer.row == row), 0)
        return self.chunks.name(source)

    def delete_chunk(self, name: str) -> str:
        self.chunks.delete(name)
        return name

    def new_name(self, stem: Any = "chunk") -> str:
        self.machine.encode(name := self.chunks.new_name(text_of(stem).lower()), "new-name")
        return name

    def equal_chunks(self, first: str, second: str) -> bool:
        return self.chunks.slots(first) == self.chunks.slots(second)

    def eq_chunks(self, first: str, second: str) -> bool:
        return self.chunks.row(first) == self.chunks.row(second)

    def release_chunk_spec_id(self, specification: Any) -> bool:
        """A specification is a plain list here, so nothing is held for it."""
        return True

    def purge_chunk(self, name: str) -> bool:
        return bool(self.delete_chunk(name))

    # Buffers

    def buffers(self) -> list[str]:
        return list(self.host.buffers)

    def buffer_read(self, buffer: str) -> Value:
        return self.chunks.name(self.buffer(buffer).row)

    def buffer_slot_value(self, buffer: str, slot: str) -> Value:
        return self.chunks.value(self.buffer(buffer).row, slot)

    def clear_buffer(self, buffer: str) -> Value:
        name = self.buffer_read(buffer)
        self.buffer(buffer).clear()
        return name

    def erase_buffer(self, buffer: str) -> Value:
        name = self.buffer_read(buffer)
        self.buffer(buffer).erase()
        return name

    def used_production_buffers(self) -> list[str]:
        return buffers_of(*self.machine.productions)

    def set_buffer_chunk(self, buffer: str, chunk: Any, requested: Any = True) -> Value:
        handle = self.buffer(buffer)
        if not isinstance(chunk, list):
            handle.put_copy(chunk, bool(requested))
        elif len(chunk) % 2 or "isa" in chunk:
            described = read_chunk(chunk, self.machine.columns)
            handle.put(self.chunks.defaults_of(described.isa) | dict(described.slots), bool(requested))
        else:
            handle.put(read_slots(chunk), bool(requested))
        return self.chunks.name(handle.row)

    def overwrite_buffer_chunk(self, buffer: str, chunk: Any, requested: Any = False) -> Value:
        self.buffer(buffer).erase()
        return self.set_buffer_chunk(buffer, chunk, requested)

    def mod_buffer_chunk(self, buffer: str, items: list[Any]) -> Value:
        self.buffer(buffer).modify(read_slots(items))
        return self.buffer_read(buffer)

    def set_buffer_failure(self, buffer: str) -> bool:
        self.buffer(buffer).fail()
        return True

    def goal_focus(self, chunk: Any = None) -> Any:
        if not chunk:
            return PrintingOperations(self.host).buffer_chunk("goal")[0]
        self.schedule_set_buffer_chunk("goal", chunk, 0, module="goal", priority=k.FIRST, requested=False)
        return chunk

    def mod_focus(self, *items: Any) -> Value:
        slots = read_slots(list(items))
        self.host.schedule_shown(0, self.buffer("goal").modify, [slots], "goal", "GOAL-MODIFICATION", MEDIUM, k.FIRST)
        return self.buffer_read("goal")

    def schedule_set_buffer_chunk(
        self,
        buffer: str,
        chunk: Any,
        time: float,
        *,
        module: Any = "none",
        priority: Any = 0,
        output: Any = "low",
        time_in_ms: Any = False,
        requested: Any = True,
    ) -> int:
        name, is_named = self.buffer(buffer).name.upper(), not isinstance(chunk, list)
        if is_named:
            self.chunks.row(chunk)
        text = f"SET-BUFFER-CHUNK {name} {printed(chunk)}" if is_named else f"SET-BUFFER-CHUNK-FROM-SPEC {name}"
        delay, text = self.host.delay_of(time, time_in_ms), text + " NIL" * (not requested)
        return self.host.schedule_shown(
            delay, self.set_buffer_chunk, [buffer, chunk, requested], module, text, output, priority
        )

    def schedule_mod_buffer_chunk(
        self,
        buffer: str,
        items: Any,
        time: float,
        *,
        module: Any = "none",
        priority: Any = 0,
        output: Any = "low",
        time_in_ms: Any = False,
    ) -> int:
        delay, text = self.host.delay_of(time, time_in_ms), f"MOD-BUFFER-CHUNK {self.buffer(buffer).name.upper()}"
        return self.host.schedule_shown(delay, self.mod_buffer_chunk, [buffer, items], module, text, output, priority)

    def schedule_clear_buffer(
        self,
        buffer: str,
        time: float,
        *,
        module: Any = "none",
        priority: Any = 0,
        output: Any = LOW,
        time_in_ms: Any = False,
    ) -> int:
        delay, text = self.host.delay_of(time, time_in_ms), f"CLEAR-BUFFER {self.buffer(buffer).name.upper()}"
        return self.host.schedule_shown(delay, self.clear_buffer, [buffer], module, text, output, priority)

    # Declarative memory

    def sdp(self, *items: Any) -> list[Any]:
        results: list[Any] = []
        for names, settings in read_groups(list(items), _Memory(self)):
            for name in names:
                if not self.chunks.is_stored(row := self.chunks.row(name)):
                    raise InputError(f"chunk {name}", "it is not in declarative memory")
                if all(map(is_keyword, settings)):
                    shown = settings or (":activation", ":base-level", ":creation-time", ":reference-count")
                    values = [self._chunk_parameter(row, parameter) for parameter in shown]
                    self._show(f"Declarative parameters for chunk {printed(name)}:", shown, values)
                    results.append(values if settings else name)
                    continue
                for parameter, value in pairs_of(settings, "a parameter"):
                    self.chunks.set_parameter(row, known_name("chunk parameter", parameter, CHUNK_PARAMETERS), value)
                results.append(settings[1::2])
        return results

    def _chunk_parameter(self, row: int, parameter: str) -> Any:
        if parameter == ":activation":
            slots = [(slot, "==", self.chunks.code(row, slot)) for slot in self.machine.slots(row)]
            return dict(self.chunks.activations(slots))[row]
        chunk, (last, time) = (
            self.chunks.described(row),
            self.machine["chunks"][["activation", "activated"]][row].item(),
        )
        values = {
            ":last-retrieval-activation": None if math.isnan(last) else self.machine.symbols.decode(last),
            ":last-retrieval-time": None if math.isnan(last) else time / 1000,
            ":name": chunk.name,
            ":base-level": self.chunks.base_level(row),
            ":creation-time": chunk.creation_time,
            ":permanent-noise": chunk.permanent_noise or 0.0,
            ":reference-count": chunk.references,
            ":reference-list": list(chunk.reference_times or ()),
            ":references": [chunk.references, *(chunk.reference_times or ())],
        }
        return values[known_name("chunk parameter", parameter, values)]

    def reset_declarative_finsts(self) -> None:
        state = self.machine.state
        self.machine["chunks"]["retrieved"][self.machine["finsts"][: state["finst_count"]]] = -k.NEVER
        state["finst_count"] = 0

    def set_base_levels(self, *items: Any) -> list[float]:
        levels = []
        for item in items:
            name, level, *created = list_of(item, "(chunk level)", (2, 3))
            row = self.chunks.row(name)
            if created:
                self.chunks.set_parameter(row, ":creation-time", created[0])
            self.chunks.set_parameter(row, ":base-level" if self.host.parameters.bll is None else ":references", level)
            levels.append(self.chunks.base_level(row))
        return levels

    def set_all_base_levels(self, level: float, *created: float) -> bool:
        self.set_base_levels(*([name, level, *created] for name in _Memory(self)))
        return True

    def get_base_level(self, *names: str) -> list[float]:
        return [self.chunks.base_level(self.chunks.row(name)) for name in names]

    def set_similarities(self, *items: Any) -> list[float]:
        triples = [read_triple(item) for item in items]
        self.chunks.set_pairs("similarities", [*triples, *((second, first, n) for first, second, n in triples)])
        return [number for _, _, number in triples]

    def similarity(self, first: Value, second: Value) -> float:
        return self.chunks.similarity(
            self.machine.encode(first, "similarity"), self.machine.encode(second, "similarity")
        )

    def add_sji(self, *items: Any) -> list[float]:
        self.chunks.set_pairs("associations", triples := [read_triple(item) for item in items])
        return [number for _, _, number in triples]

    # Productions

    def p(self, *items: Any) -> str:
        self.host.productions.add([production := read_production(items)])
        return production.name

    def all_productions(self) -> list[str]:
        return list(self.host.productions.numbers)

    def pdisable(self, *names: str) -> list[str]:
        return self._enable(names, False)

    def penable(self, *names: str) -> list[str]:
        return self._enable(names or self.all_productions(), True)

    def _enable(self, names: Any, is_enabled: bool) -> list[str]:
        for name in names:
            self.host.productions.enable(name, is_enabled)
        return self.host.productions.disabled()

    def spp(self, *items: Any) -> list[Any]:
        productions, results = self.host.productions, list[Any]()
        for names, settings in read_groups(list(items), productions.numbers):
            for name in names:
                if all(map(is_keyword, settings)):
                    shown = settings or (":u", ":at", ":reward")
                    values = [productions.parameter(name, parameter) for parameter in shown]
                    self._show(f"Parameters for production {printed(name)}:", shown, values)
                    results.append(values if settings else name)
                    continue
                for parameter, value in pairs_of(settings, "a parameter"):
                    productions.set_parameter(name, parameter, value)
                results.append(settings[1::2])
        return results

    def trigger_reward(self, reward: Any, maintenance: Any = False) -> bool:
        if reward is None:
            raise InputError("trigger-reward", "a reward must be a number, or t for one that only ends the episode")
        code = min(self.machine.encode(reward, "reward"), k.TRUE)
        self.host.schedule(0, self.host.command, k.PAY, 0, 0, 0, code, priority=k.FIRST, maintenance=bool(maintenance))
        return True

    # Parameters and variables

    def get_parameter_value(self, name: str) -> Any:
        return self.host.parameter(name)

    def set_parameter_value(self, name: str, value: Any) -> Any:
        given = text_of(value) if plain_name(name) in HOOKS and isinstance(value, str) else value
        self.host.set_parameters({name: parameter_value(self.host.parameters, f":{plain_name(name)}", given)})
        return value

    def sgp(self, *items: Any) -> list[Any]:
        if all(map(is_keyword, items)):
            return [self.host.parameter(name) for name in items]
        return [self.set_parameter_value(name, value) for name, value in pairs_of(items, "a parameter")]

    def symbol_value(self, name: str) -> Value:
        if name not in self.host.variables:
            raise InputError(self.host.model.source or self.host.model.name, f"the variable {name} has no value yet")
        return self.host.variables[name]

    def set(self, name: str, value: Any) -> Any:
        self.host.variables[name] = value_of(value)
        return value

    def _show(self, title: str, names: Any, values: list[Any]) -> None:
        shown = (f"{value:6.3f}" if type(value) in (int, float) else printed(value_of(value)) for value in values)
        self.host.write("\n".join([title, *(f" {name} {value}" for name, value in zip(names, shown, strict=True))]))


class _Memory:
    """The names of the chunks in memory, which are worked out only if they are wanted."""

    def __init__(self, operations: Operations) -> None:
        self._chunks = operations.chunks

    def __iter__(self) -> Any:
        return (self._chunks.name(row) for row in reversed(self._chunks.stored()))

"""A model compiled to arrays. Parameters are applied later, so one program serves a whole sweep."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from nl2ca.actr.compiler.actions import ActionCompiler
from nl2ca.actr.compiler.conditions import ConditionCompiler
from nl2ca.actr.compiler.expressions import Assembler
from nl2ca.actr.compiler.index import Index
from nl2ca.actr.compiler.sites import Site
from nl2ca.actr.compiler.symbols import CHUNK_STEM, Scope, Symbols
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Call, Chunk, Model, Output, Production, Value, is_variable
from nl2ca.actr.modules.catalog import modules_for, parameters_of
from nl2ca.actr.modules.protocol import Buffer, Module
from nl2ca.actr.parameters import LONGEST_SECONDS, Parameters, is_number

MOST_PRODUCTIONS = 20_000
MOST_CELLS = 100_000_000  # chunks times slots
SPARE_COLUMNS = 32  # for slots that variables name and no type declares


@dataclass(frozen=True, eq=False)
class Program:
    model: Model
    modules: tuple[type[Module], ...]
    buffers: dict[str, Buffer]
    symbols: Symbols
    columns: dict[str, int]
    defaults: dict[str, dict[str, Value]]  # of each chunk type
    sayings: tuple[Output | Call, ...]
    sites: tuple[Site, ...]
    variables: tuple[dict[str, int], ...]  # for each production, the places of their values
    tables: dict[str, np.ndarray]

    @cached_property
    def added_parameters(self) -> dict[str, Any]:
        return parameters_of(self.modules)

    def needs_host(self, parameters: Parameters) -> bool:
        """Whether any part of a run happens in Python."""
        calls = any(not getattr(site, "is_optional", False) for site in self.sites)
        return bool(calls or self.modules or self.model.setup or parameters.hooks or parameters.epl)


def compile_model(model: Model | Program, modules: Sequence[type[Module]] = ()) -> Program:
    """Check the model and compile it. Raises InputError, with the line if the model came from a file.

    `modules` are added to the standard ones that the model uses.
    """
    if isinstance(model, Program):
        if set(modules) <= set(model.modules):
            return model
        modules = (*model.modules, *modules)
        model = model.model
    modules = modules_for(model, modules)
    scope = Scope(model, modules)
    if len(model.productions) > MOST_PRODUCTIONS:
        scope.refuse(f"there are more than {MOST_PRODUCTIONS:,} productions")
    _check_distinct(scope, "production", (production.name for production in model.productions))
    _check_distinct(scope, "chunk", (chunk.name for chunk in (*model.memory, *model.chunks)))
    indexed = len(model.productions) if model.parameters.ppm is None else 0
    assembler, index = Assembler(scope), Index(indexed, len(scope.buffers))
    compiler = ProductionCompiler(assembler, index if indexed else None)
    rules, width, state = compiler.compile(model.productions), max(1, len(scope.columns)), k.table("state")
    if compiler.has_variable_slots or modules:
        width += SPARE_COLUMNS
    for slot in scope.columns if compiler.has_variable_slots else ():
        scope.encode(slot)
    for stem in (stem for module in modules for stem in module.stems):
        scope.symbols.add_stem(stem)
    state["chunk_stem"], state["first_column_count"] = scope.row(CHUNK_STEM), len(scope.columns)
    state["indexed"] = indexed
    tables = {
        "state": state,
        "rules": rules,
        "offsets": _offsets(scope, rules),
        "code": np.array(assembler.code, k.TABLES["code"][0]),
        "values": np.array(assembler.values, k.REAL),
        "requests": k.table("requests", k.INQUIRY + 1, width + compiler.actions.longest_request + 1),
        "buffers": _buffers(scope, compiler.conditions.named_buffers),
        "first_buffers": _first_buffers(scope),
        "similarities": _pairs(scope, (s for a, b, v in model.similarities for s in ((a, b, v), (b, a, v)))),
        "associations": _pairs(scope, model.associations),
        **index.tables(),
    }
    tables |= _chunks(scope, width, modules)  # last, when every name has its row
    names = scope.buffers, scope.symbols, scope.columns, scope.defaults
    places = tuple(assembler.sayings), tuple(assembler.sites), tuple(compiler.variables)
    return Program(model, modules, *names, *places, tables)


class ProductionCompiler:
    def __init__(self, assembler: Assembler, index: Index | None) -> None:
        self.conditions, self.actions = ConditionCompiler(assembler, index), ActionCompiler(assembler)
        self.variables: list[dict[str, int]] = []

    @property
    def has_variable_slots(self) -> bool:
        return self.conditions.has_variable_slots or self.actions.has_variable_slots

    def compile(self, productions: Sequence[Production], first: int = 0) -> np.ndarray:
        """Their rows of `rules`, if the first of them has the number `first`."""
        assembler, rules = self.conditions.assembler, k.table("rules", len(productions))
        scope, values = assembler.scope, assembler.values
        for number, (rule, production) in enumerate(zip(rules, productions, strict=True), first):
            scope.within = f"production {production.name}"
            _check_production_parameters(scope, production)
            rule["first_value"], rule["enabled"] = len(values), self.conditions.compile(number, production)
            rule["actions"], rule["end_value"] = self.actions.compile(production), len(values)
            self.variables.append({name: int(place) for name, place in assembler.variables.items()})
        rules["conditions"] = np.where([production.disabled for production in productions], 0, rules["enabled"])
        scope.within = ""
        return rules


def _offsets(scope: Scope, rules: np.ndarray) -> np.ndarray:
    columns = [-1]  # where the rules without offsets point
    for rule, production in zip(rules, scope.model.productions, strict=True):
        if production.offsets:
            scope.within, rule["offsets"] = f"production {production.name}", len(columns)
            columns += [*map(scope.column, production.offsets), -1]
    scope.within = ""
    return np.array(columns, k.INTEGER)


def _check_distinct(scope: Scope, kind: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            scope.refuse(f"the {kind} {name!r} is defined twice", name)
        seen.add(name)


def _check_production_parameters(scope: Scope, production: Production) -> None:
    if not (production.utility is None or is_number(production.utility)):
        scope.refuse(f"the utility must be a number, not {production.utility!r}")
    if not (production.action_time is None or is_number(production.action_time, 0, LONGEST_SECONDS)):
        scope.refuse(f"the action time must be a number that is not negative, not {production.action_time!r}")
    if not (production.reward is None or isinstance(production.reward, bool) or is_number(production.reward)):
        scope.refuse(f"the reward must be a number, t or nil, not {production.reward!r}")


def _buffers(scope: Scope, named: set[int]) -> np.ndarray:
    buffers = k.table("buffers", len(scope.buffers))
    buffers["stem"] = [scope.row(f"{name}-chunk0") for name in scope.buffers]
    buffers["is_named"] = [buffer.copies for buffer in scope.buffers.values()]
    buffers["is_named"][list(named)] = True
    return buffers


def _first_buffers(scope: Scope) -> np.ndarray:
    defined, placed = {chunk.name for chunk in (*scope.model.memory, *scope.model.chunks)}, scope.model.first_chunks()
    if len(placed) > k.MOST_FIRST_CHUNKS:
        scope.refuse(f"the buffers are set more than {k.MOST_FIRST_CHUNKS} times before the run", placed[-1][1])
    rows = [(scope.buffer(buffer), scope.row(scope.known("chunk", chunk, defined))) for buffer, chunk in placed]
    return np.array(rows, k.TABLES["first_buffers"][0])


def _pairs(scope: Scope, triples: Iterable[tuple[str, str, float]]) -> np.ndarray:
    pairs = {}
    for first, second, number in triples:
        if not is_number(number):
            scope.refuse(f"the pair {first} and {second} needs a number, not {number!r}", first)
        pairs[scope.row(first) << 32 | scope.row(second)] = scope.encode(number)
    return np.array([(pairs[key], key) for key in sorted(pairs)], k.TABLES["similarities"][0])


def _chunks(scope: Scope, width: int, modules: Sequence[type[Module]]) -> dict[str, np.ndarray]:
    defined = [*scope.model.memory, *scope.model.chunks]
    own = {chunk.name for chunk in defined} if modules else set()
    defined += [chunk for module in modules for chunk in module.chunks if chunk.name not in own]
    rows, filled = [scope.row(chunk.name) for chunk in defined], {}
    for row, chunk in zip(rows, defined, strict=True):
        scope.within = f"chunk {chunk.name}"
        _check_chunk_parameters(scope, chunk)
        for slot, value in {**scope.defaults_of(chunk.isa), **chunk.slots}.items():
            if is_variable(value):
                scope.refuse(f"a chunk cannot hold the variable {value}", value)
            filled[row * width + scope.column(slot)] = scope.encode(value)
    scope.within, names = "", scope.symbols.names
    if len(names) * width > MOST_CELLS:
        scope.refuse(f"{len(names):,} chunks with {width:,} slots pass the limit of {MOST_CELLS:,} cells")
    cells, chunks = np.full((len(names), width), k.NIL), k.table("chunks", len(names))
    cells.flat[list(filled)] = list(filled.values())
    chunks["origin"], chunks["is_chunk"] = list(names), [isinstance(name, str) for name in names.values()]
    chunks["is_chunk"][rows] = True  # one may be named t
    chunks["template"] = chunks["origin"]
    chunks["order"][sorted(names, key=lambda row: str(names[row]).upper())] = range(len(names))
    chunks["column"] = [scope.columns.get(name, -1) if type(name) is str else -1 for name in names.values()]
    chunks["serial"], chunks["newest_reference"], chunks["retrieved"] = -1, -1, -k.NEVER
    chunks["base_level"] = chunks["noise"] = chunks["activation"] = math.nan
    chunks["base_level"][rows] = np.array([chunk.base_level for chunk in defined], np.float32)
    chunks["noise"][rows] = np.array([chunk.permanent_noise for chunk in defined], np.float32)
    chunks["created"][rows] = [k.milliseconds(chunk.creation_time) for chunk in defined]
    stored = np.array(rows[: len(scope.model.memory)], k.INTEGER)
    return {"cells": cells, "first_chunks": chunks, "first_stored": stored}


def _check_chunk_parameters(scope: Scope, chunk: Chunk) -> None:
    references = chunk.references
    for time in (chunk.creation_time, *(chunk.reference_times or ())):
        if not is_number(time, -LONGEST_SECONDS, 0):
            scope.refuse(f"the time of a creation or a reference must be 0 or earlier, not {time!r}", chunk.name)
    if not (references is None or is_number(references, 0)):
        scope.refuse(f"the count of references must be 0 or more, not {references!r}", chunk.name)
    for number in (chunk.base_level, chunk.permanent_noise):
        if not (number is None or is_number(number)):
            scope.refuse(f"a base level or a permanent noise must be a number, not {number!r}", chunk.name)

"""Reads a model file. What the engine lacks is refused by name and line, never skipped."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from nl2ca.actr.lisp.chunk_parameters import CHUNK_PARAMETERS, with_parameter
from nl2ca.actr.lisp.forms import Form, Symbol, read_forms, symbol_at
from nl2ca.actr.lisp.statements import (
    LispError,
    fail,
    is_quoted,
    list_of,
    name_of,
    pairs_of,
    read_production,
    value_of,
)
from nl2ca.actr.model import Chunk, ChunkType, Model, Production
from nl2ca.actr.parameters import Parameters, is_number
from nl2ca.errors import InputError, suggest
from nl2ca.support.files import StrPath, read_text

# These change only what Lisp displays or how it stores things, or belong to modules that no model here can use.
WITHOUT_EFFECT = frozenset(
    ":v :cmdt :cst :crt :lhst :rhst :sact :pct :cbct :model-warnings :style-warnings :trace-filter :ncnar :dcnn :nu "
    ":short-copy-names :use-tree :cache-sim-hook-results :show-focus :needs-mouse :stable-loc-names :record-ticks "
    ":buffer-trace :buffer-trace-step :traced-buffers :save-buffer-trace :tt".split()
)
ONLY_OFF = {
    ":epl": "production compilation",
    ":ppm": "procedural partial matching",
    ":declarative-stuffing": "declarative stuffing",
}
_PRODUCTION_PARAMETERS = {":u": "utility", ":at": "action_time", ":reward": "reward", ":fixed-utility": "fixed_utility"}


def read_model(path: StrPath) -> Model:
    """Read a Lisp ACT-R model file."""
    return parse_model(read_text(path), str(path))


def parse_model(text: str, source: str = "model text") -> Model:
    """Read a model from Lisp text."""
    reader = _Reader()
    for form in read_forms(text, source):
        try:
            reader.read(form)
        except LispError as error:
            line = error.line or reader.line
            raise InputError(source, error.cause, f"line {line}") from None
    if reader.name is None:
        raise InputError(source, "there is no (define-model ...) in it")
    return Model(
        reader.name,
        parameters=reader.parameters,
        chunk_types=reader.chunk_types,
        memory=list(reader.memory.values()),
        chunks=list(reader.chunks.values()),
        productions=[production for name, production in reader.productions.items() if name not in reader.disabled],
        buffers=reader.buffers,
        similarities=reader.similarities,
        associations=reader.associations,
        source=source,
    )


def parse_setting(text: str) -> tuple[str, list[Any]]:
    """`egs=0,0.5` as a parameter's name and its values, which are written as in Lisp."""
    name, _, written = text.partition("=")
    values = [read_forms(part, f"setting {text}") for part in written.split(",")]
    if any(len(value) != 1 for value in values):
        raise InputError(f"setting {text}", "write it as NAME=VALUE, or NAME=VALUE,VALUE,... for a sweep")
    words = {"true": True, "false": False}
    return name.strip(), [words.get(value, value) if isinstance(value, str) else value for (value,) in values]


class _Reader:
    def __init__(self) -> None:
        self.name: str | None = None
        self.line = 1
        self.parameters = Parameters()
        self.chunk_types: list[ChunkType] = []
        self.memory: dict[str, Chunk] = {}
        self.chunks: dict[str, Chunk] = {}
        self.productions: dict[str, Production] = {}
        self.disabled: set[str] = set()
        self.buffers: dict[str, str | tuple[str, ...]] = {}
        self.similarities: list[tuple[str, str, float]] = []
        self.associations: list[tuple[str, str, float]] = []
        self._serials: dict[str, Iterator[int]] = defaultdict(count)
        self._commands: dict[str, Callable[[list[Any]], object]] = {
            "clear-all": self._clear_all,
            "define-model": self._define_model,
            "sgp": self._sgp,
            "chunk-type": self._chunk_type,
            "add-dm": lambda items: [self._define(item, self.memory) for item in items],
            "define-chunks": lambda items: [self._define(item, self.chunks) for item in items],
            "add-dm-chunks": self._add_dm_chunks,
            "goal-focus": lambda items: self._fill("goal", items),
            "goal-focus-fct": lambda items: self._fill("goal", [self._evaluated(item) for item in items]),
            "mod-chunk": self._mod_chunk,
            "mod-focus": self._mod_focus,
            "set-buffer-chunk": self._set_buffer_chunk,
            **dict.fromkeys(("p", "p*", "define-p"), self._production),
            "pdisable": lambda items: self.disabled.update(_known("production", i, self.productions) for i in items),
            "spp": self._spp,
            "sdp": self._sdp,
            "set-base-levels": self._set_levels,
            "set-all-base-levels": self._set_all_levels,
            "set-similarities": lambda items: self.similarities.extend(map(_triple, items)),
            "add-sji": lambda items: self.associations.extend(map(_triple, items)),
            "declare-buffer-usage": lambda items: None,  # it only silences Lisp's style warnings
        }

    def read(self, item: Any) -> None:
        form = list_of(item, "a command in parentheses", range(1, 10**9))
        self.line, command = form.line, name_of(form[0], "a command")
        if command not in self._commands:
            hint = suggest(command, self._commands, len(self._commands))
            fail(f"({command} ...) is not supported, and Lisp code is never run; {hint}", command)
        if self.name is None and command not in ("clear-all", "define-model"):
            fail(f"({command} ...) comes before (define-model ...)", command)
        self._commands[command](form[1:])

    def _clear_all(self, items: list[Any]) -> None:
        if self.name is not None:
            fail("(clear-all) would discard the model above it")

    def _define_model(self, items: list[Any]) -> None:
        if self.name is not None:
            fail("a file can hold only one model")
        self.name = name_of(items[0] if items else None, "the model's name")
        for item in items[1:]:
            self.read(item)

    def _sgp(self, items: list[Any]) -> None:
        for name, value in pairs_of(items, "a parameter such as :esc"):
            if name in ONLY_OFF or name.endswith(("-hook", "-offsets")):
                if value is not None:
                    fail(f"{name} asks for {ONLY_OFF.get(name, 'Lisp code')}, which is not supported", name)
            elif name not in WITHOUT_EFFECT:
                try:
                    self.parameters = self.parameters.updated({name: self._parameter_value(name, value)})
                except InputError as error:
                    fail(f"{error.source} {error.cause}", name)

    def _parameter_value(self, name: str, value: Any) -> Any:
        if name == ":do-not-harvest" and value is not None:  # Lisp adds to the list
            return (*self.parameters.do_not_harvest, value)
        if name == ":act" and value in ("low", "medium", "high"):
            return True
        return False if (name, value) == (":nsji", "warn") else value

    def _chunk_type(self, items: list[Any]) -> None:
        head = items[0] if items and isinstance(items[0], Form) else items[:1]
        name, parents = name_of(head[0] if head else None, "the type's name"), []
        for option in head[1:]:
            keyword, parent = list_of(option, "(:include type)", (2,))
            parents.append(name_of(parent, "a type") if keyword == ":include" else fail("expected :include", option))
        slots: list[str] = []
        defaults: dict[str, Any] = {}
        for slot in items[1:]:
            if isinstance(slot, Form):
                slot, default = list_of(slot, "(slot default)", (2,))
                defaults[name_of(slot, "a slot")] = value_of(default)
            if not hasattr(slot, "text"):  # a string documents the type
                slots.append(name_of(slot, "a slot"))
        self.chunk_types.append(ChunkType(name, slots, defaults=defaults, include=parents))

    def _define(self, item: Any, among: dict[str, Chunk]) -> Symbol:
        items = list(item) if isinstance(item, Form) else [item]
        if len(items) > 1 and hasattr(items[1], "text") and len(items) % 2 == 0 and items[2:3] == ["isa"]:
            del items[1]  # its documentation
        given = name_of(items.pop(0), "the chunk's name") if len(items) % 2 else None
        pairs = pairs_of(items, "a slot")
        slots = {slot: value_of(value) for slot, value in pairs}
        if len(slots) < len(pairs):
            fail("a slot is given twice", item)
        isa = name_of(slots.pop("isa"), "a chunk type") if "isa" in slots else None  # type: ignore[call-overload]
        name = given or self._new_name(isa or "chunk")
        if name in self.memory or name in self.chunks:
            fail(f"the chunk {name} is defined twice", name)
        among[name] = Chunk(name, slots, isa=isa)  # type: ignore[arg-type]
        return name

    def _add_dm_chunks(self, items: list[Any]) -> None:
        for name in items:
            self.memory[name] = self.chunks.pop(_known("chunk outside memory", name, self.chunks))

    def _new_name(self, stem: str) -> Symbol:
        names = (f"{stem}{serial}" for serial in self._serials[stem])
        return symbol_at(next(name for name in names if name not in self.memory and name not in self.chunks), self.line)

    def _evaluated(self, item: Any) -> Any:
        """The two ways in which models give a chunk to a function: quoted, or as (car (define-chunks (...)))."""
        if is_quoted(item):
            return item[1]
        match item:
            case ["car" | "first", ["define-chunks", chunk]]:
                return self._define(chunk, self.chunks)
        return fail("this Lisp code is not supported; give a quoted name or a quoted list of slots", item)

    def _set_buffer_chunk(self, items: list[Any]) -> None:
        buffer = name_of(self._evaluated(items[0]) if items else None, "a buffer")
        self._fill(buffer, [self._evaluated(item) for item in items[1:]])

    def _fill(self, buffer: str, items: list[Any]) -> None:
        if len(items) != 1:
            fail("expected one chunk")
        (chunk,), earlier = items, self.buffers.get(buffer, ())
        name = self._define(chunk, self.chunks) if isinstance(chunk, Form) else name_of(chunk, "a chunk")
        self.buffers[buffer] = (*((earlier,) if isinstance(earlier, str) else earlier), name) if earlier else name

    def _mod_chunk(self, items: list[Any]) -> None:
        name = _known("chunk outside memory", items[0] if items else None, self.chunks)
        self.chunks[name] = _modified(self.chunks[name], items[1:])

    def _mod_focus(self, items: list[Any]) -> None:
        """The goal is a copy, so the chunk that it was made from stays as it is."""
        focus, defined = self.buffers.get("goal"), self.memory | self.chunks
        if not isinstance(focus, str):
            fail("mod-focus needs one goal-focus above it")
        self.buffers["goal"] = name = self._new_name(f"{focus}-")
        self.chunks[name] = replace(_modified(defined[_known("chunk", focus, defined)], items), name=name)

    def _production(self, items: list[Any]) -> None:
        production = read_production(items)
        if production.name in self.productions:
            fail(f"the production {production.name} is defined twice", production.name)
        self.productions[production.name] = production

    def _spp(self, items: list[Any]) -> None:
        for name, parameter, value in _settings(items, "production", self.productions):
            if parameter == ":offsets":
                slots = [name_of(slot, "a slot") for slot in list_of(value, "a list of the goal's slots")]
                self.productions[name] = replace(self.productions[name], offsets=slots)
                continue
            field = _PRODUCTION_PARAMETERS[_known("production parameter", parameter, _PRODUCTION_PARAMETERS)]
            is_switch = value is None or value is True
            if not (is_switch if field == "fixed_utility" else is_number(value) or (is_switch and field == "reward")):
                fail(f"{parameter} cannot be {value!r}", parameter)
            changes: dict[str, Any] = {field: bool(value) if field == "fixed_utility" else value}
            self.productions[name] = replace(self.productions[name], **changes)

    def _sdp(self, items: list[Any]) -> None:
        for name, parameter, value in _settings(items, "chunk in memory", self.memory):
            if _known("chunk parameter", parameter, [*CHUNK_PARAMETERS, ":sjis"]) == ":sjis":
                pairs = (list_of(pair, "(chunk strength)", (2,)) for pair in list_of(value, "a list of pairs"))
                self.associations += [(name_of(source, "a chunk"), name, strength) for source, strength in pairs]
            else:
                self.memory[name] = with_parameter(self.memory[name], parameter, value, self.parameters)

    def _set_levels(self, items: list[Any]) -> None:
        for item in items:
            self._set_level(*list_of(item, "(chunk level)", (2, 3)))

    def _set_level(self, name: Any, level: Any, creation_time: Any = None) -> None:
        chunk = self.memory[_known("chunk in memory", name, self.memory)]
        if creation_time is not None:
            chunk = with_parameter(chunk, ":creation-time", creation_time, self.parameters)
        meaning = ":base-level" if self.parameters.bll is None else ":references"
        self.memory[name] = with_parameter(chunk, meaning, level, self.parameters)

    def _set_all_levels(self, items: list[Any]) -> None:
        if len(items) not in (1, 2):
            fail("set-all-base-levels takes a level, and perhaps a creation time")
        for name in self.memory:
            self._set_level(name, *items)


def _known(kind: str, item: Any, names: Mapping[str, Any] | Sequence[str]) -> str:
    if name_of(item, f"a {kind}") not in names:
        fail(f"unknown {kind} {item!r}; {suggest(item, names) if names else 'none is defined above'}", item)
    return item


def _modified(chunk: Chunk, items: list[Any]) -> Chunk:
    return replace(chunk, slots={**chunk.slots, **{slot: value_of(value) for slot, value in pairs_of(items, "a slot")}})


def _triple(item: Any) -> tuple[str, str, float]:
    first, second, number = list_of(item, "(chunk chunk number)", (3,))
    return name_of(first, "a chunk"), name_of(second, "a chunk"), number


def _settings(items: list[Any], kind: str, known: Mapping[str, Any]) -> Iterator[tuple[str, Symbol, Any]]:
    """Name, parameter and value for each setting of spp or sdp, which take one name, a list, none, or groups."""

    def is_keyword(item: Any) -> bool:
        return isinstance(item, Symbol) and item.startswith(":")

    for group in [items] if any(map(is_keyword, items[:2])) else items:
        if not isinstance(group, list) or not any(map(is_keyword, group[:2])):
            fail("expected a name, then parameters and their values", group)
        names = list(known) if is_keyword(group[0]) else group[0] if isinstance(group[0], Form) else group[:1]
        for parameter, value in pairs_of(group if is_keyword(group[0]) else group[1:], "a parameter"):
            for name in names:
                yield _known(kind, name, known), parameter, value[1] if is_quoted(value) else value

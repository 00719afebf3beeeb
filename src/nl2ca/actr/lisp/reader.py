"""Reads a model file. Where Lisp warns, so does this, and all that the engine lacks is refused at once."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import count
from pathlib import Path
from typing import Any

from nl2ca.actr.lisp.chunk_parameters import CHUNK_PARAMETERS, with_parameter
from nl2ca.actr.lisp.code import (
    DEFINITIONS,
    PLAIN_LISP,
    SETUP_COMMANDS,
    changes_model,
    command_and_arguments,
    constant,
    taken_branch,
)
from nl2ca.actr.lisp.definitions import chunk_name, read_chunk, read_chunk_type, read_groups, read_slots, read_triple
from nl2ca.actr.lisp.files import included_file
from nl2ca.actr.lisp.forms import Form, Symbol, read_forms, symbol_at
from nl2ca.actr.lisp.production_parameters import with_production_parameter
from nl2ca.actr.lisp.review import Findings, reviewed
from nl2ca.actr.lisp.statements import (
    CALLERS,
    LispError,
    fail,
    known_name,
    list_of,
    name_of,
    pairs_of,
    read_production,
    value_of,
)
from nl2ca.actr.model import Call, Chunk, ChunkType, Model, ModelWarning, Production, Text
from nl2ca.actr.modules.catalog import STANDARD_MODULES, parameters_of
from nl2ca.actr.modules.protocol import Module
from nl2ca.actr.parameters import HOOKS, WITHOUT_EFFECT, Parameters, plain_name
from nl2ca.errors import InputError, suggest
from nl2ca.support.files import StrPath, read_text

MOST_FILES = 200
ONLY_OFF = {
    ":declarative-stuffing": "declarative stuffing",
    ":cia": "the compilation of indirect actions",
    ":rir": "the compilation of indirect actions",
    ":value->mag": "blending of magnitudes",
    ":mag->value": "blending of magnitudes",
}
_LOADERS = ("load", "actr-load", "load-act-r-code", "load-act-r-model", "compile-and-load")
_WITHOUT_EFFECT = ("declare-buffer-usage", "record-history", "in-package", "declaim", "written-for-act-r-version")
_SWITCHES = (":act", ":v", ":needs-mouse")  # any other value, such as a level of detail or a color, turns these on


def read_model(path: StrPath, modules: Sequence[type[Module]] = ()) -> Model:
    """Read a Lisp ACT-R model file, and those that it loads. `modules` are yours, whose buffers it may use."""
    return _read(read_text(path), str(path), Path(path), modules)


def parse_model(text: str, source: str = "model text", modules: Sequence[type[Module]] = ()) -> Model:
    """Read a model from Lisp text."""
    return _read(text, source, None, modules)


def _read(text: str, source: str, path: Path | None, modules: Sequence[type[Module]]) -> Model:
    reader = _Reader(path, modules)
    reader.read_all(read_forms(text, source))
    if reader.name is None and not reader.findings.problems:
        raise InputError(source, "there is no (define-model ...) in it")
    model = reviewed(reader.model(source), modules, reader.findings)
    for line, cause in reader.findings.warnings:
        warnings.warn(f"{source}, line {line}: {cause}", ModelWarning, stacklevel=3)
    return model


def parse_setting(text: str) -> tuple[str, list[Any]]:
    """`egs=0,0.5` as a parameter's name and its values, which are written as in Lisp."""
    name, _, written = text.partition("=")
    values = [read_forms(part, f"setting {text}") for part in written.split(",")]
    if any(len(value) != 1 for value in values):
        raise InputError(f"setting {text}", "write it as NAME=VALUE, or NAME=VALUE,VALUE,... for a sweep")
    words = {"true": True, "false": False}
    return name.strip(), [words.get(value, value) if isinstance(value, str) else value for (value,) in values]


def parameter_value(parameters: Parameters, name: str, value: Any) -> Any:
    """What `sgp` means by a value."""
    if name in (":do-not-harvest", ":do-not-query") and isinstance(value, str):  # Lisp adds to the list
        return (*getattr(parameters, name[1:].replace("-", "_")), value)
    if plain_name(name) in HOOKS and isinstance(value, Text):
        return symbol_at(value.text, getattr(name, "line", 0))
    if name in _SWITCHES:
        return bool(value)
    return False if (name, value) == (":nsji", "warn") else value


class _Reader:
    def __init__(self, path: Path | None, modules: Sequence[type[Module]]) -> None:
        self.name: str | None = None
        self.line, self.findings, self._is_inside = 1, Findings(), False
        self.parameters, self._added = Parameters(), parameters_of(modules)
        self.chunk_types: dict[str, ChunkType] = {}
        self.memory: dict[str, Chunk] = {}
        self.chunks: dict[str, Chunk] = {}
        self.productions: dict[str, Production] = {}
        self.buffers: dict[str, str | tuple[str, ...]] = {}
        self.similarities: list[tuple[str, str, float]] = []
        self.associations: list[tuple[str, str, float]] = []
        self.setup: list[Call] = []
        self._paths, self._file_count = [path] if path else [], 0  # the files being read, the innermost last
        self._functions: dict[str, Form] = {}
        self._slots = {slot for module in STANDARD_MODULES for kind in module.chunk_types for slot in kind.slots}
        self._setup_commands = SETUP_COMMANDS.union(*(module.commands for module in modules))
        self._serials: dict[str, Iterator[int]] = defaultdict(count)
        self._commands: dict[str, Callable[[list[Any]], object]] = {
            "sgp": self._sgp,
            "chunk-type": lambda items: self._declare(read_chunk_type(items)),
            "extend-possible-slots": self._extend_slots,
            "add-dm": lambda items: [self._define(item, self.memory) for item in items],
            "define-chunks": lambda items: [self._define(item, self.chunks) for item in items],
            "add-dm-chunks": self._add_dm_chunks,
            "goal-focus": lambda items: self._fill("goal", items),
            "mod-chunk": self._mod_chunk,
            "mod-focus": self._mod_focus,
            "set-buffer-chunk": lambda items: self._fill(name_of(items[0] if items else None, "a buffer"), items[1:2]),
            "p": self._production,
            "pdisable": lambda items: self._enable(items, False),
            "penable": lambda items: self._enable(items or list(self.productions), True),
            "spp": self._spp,
            "sdp": self._sdp,
            "set-base-levels": self._set_levels,
            "set-all-base-levels": self._set_all_levels,
            "set-similarities": lambda items: self.similarities.extend(map(read_triple, items)),
            "add-sji": lambda items: self.associations.extend(map(read_triple, items)),
        }

    def model(self, source: str) -> Model:
        return Model(
            self.name or "",
            parameters=self.parameters,
            chunk_types=list(self.chunk_types.values()),
            memory=list(self.memory.values()),
            chunks=list(self.chunks.values()),
            productions=list(self.productions.values()),
            buffers=self.buffers,
            similarities=self.similarities,
            associations=self.associations,
            setup=self.setup,
            source=source,
        )

    def read_all(self, items: list[Any]) -> None:
        for item in items:
            try:
                if isinstance(item, list) and item:
                    self._read(item)  # type: ignore[arg-type]
                elif isinstance(item, Symbol) and not item.startswith(":"):
                    fail(f"expected a command in parentheses, not {item}", item)
            except LispError as error:
                self.findings.refuse(error.line or self.line, error.cause)

    def _read(self, form: Form) -> None:
        self.line, command = form.line, name_of(form[0], "a command")
        plain = "p" if command in ("p*", "define-p") else command.removesuffix("-fct")
        if command == "define-model":
            self._define_model(form[1:])
        elif command == "clear-all":
            if self.name is not None:
                fail("(clear-all) would discard the model above it")
        elif command in ("progn", "eval-when", "no-output"):
            self.read_all(form[2 if command == "eval-when" else 1 :])
        elif (branch := taken_branch(form, self.findings.variables)) is not None:
            self.read_all(branch)
        elif command in _LOADERS:
            self._load(form)
        elif command == "require-extra" and isinstance(extra := form[-1], Text):
            self.findings.extras[extra.text.lower()] = form.line
        elif plain in self._commands and command not in self._functions:
            if self.name is None:
                fail(f"({command} ...) comes before (define-model ...)", command)
            arguments = form[1:] if command in ("p", "p*", "define-p") else self._arguments(form)
            self._commands[plain](arguments)
        elif plain in self._setup_commands and self.name is not None:
            self.setup.append(Call(symbol_at(plain, form.line), [*map(value_of, self._arguments(form))]))
        elif command in CALLERS and self._is_inside and isinstance(form[1:2] and form[1], Text):
            self.setup.append(Call(symbol_at(form[1].text, form.line), [*map(value_of, self._arguments(form)[1:])]))
        elif command not in _WITHOUT_EFFECT:
            self._lisp_code(command, form)

    def _arguments(self, form: Form) -> list[Any]:
        match form:
            case [*head, ["car" | "first", ["define-chunks", chunk]]] if form[0] in (
                "goal-focus-fct",
                "set-buffer-chunk",
            ):
                form = Form([*head, Form(["quote", self._define(chunk, self.chunks)])])
        return command_and_arguments(form, self.findings.variables)[1]

    def _lisp_code(self, command: Symbol, form: Form) -> None:
        """Code that sets up the model must be supplied in Python. The rest is the experiment's, and is passed over."""
        variables = self.findings.variables
        if command in ("defvar", "defparameter", "defconstant", "setf", "setq") and isinstance(
            form[1:2] and form[1], str
        ):
            try:
                variables[form[1]] = constant(form[2] if form[2:] else None, variables)
                return
            except LispError:
                variables.pop(form[1], None)
        if command in DEFINITIONS and isinstance(form[1:2] and form[1], str):
            self._functions[form[1]] = form
        elif self.name is not None and self._sets_up(command, form):
            if command in PLAIN_LISP:
                fail(f"({command} ...) changes the model by Lisp code, which is never run; do that in Python", command)
            if command not in self._functions and (near := get_close_matches(command, self._commands, 1, 0.8)):
                fail(f"({command} ...) is not supported; did you mean {near[0]!r}?", command)
            self.setup.append(Call(command, [*map(value_of, self._arguments(form))]))
            return
        self.findings.skipped.append(command)

    def _sets_up(self, command: str, form: Form) -> bool:
        """Within the model's definition, a function that the file does not define may do anything."""
        is_unknown = command not in PLAIN_LISP and command not in self._functions
        return (is_unknown and self._is_inside) or changes_model(form, self._functions)

    def _load(self, form: Form) -> None:
        path = included_file(form[1:2] and form[1], self._paths[-1]) if self._paths else None
        if path is None:
            if self.name is not None and self._is_inside:
                fail("the file that is loaded here cannot be found; put it beside the model, and name it in a string")
            self.findings.warn(form.line, "the file that is loaded here cannot be found, and is passed over")
            return
        self._file_count += 1
        if any(path.samefile(other) for other in self._paths) or self._file_count > MOST_FILES:
            fail(f"{path.name} loads itself, or more than {MOST_FILES} files are loaded")
        self._paths.append(path)
        self.read_all(read_forms(read_text(path), str(path), path.name))
        self._paths.pop()

    def _define_model(self, items: list[Any]) -> None:
        if self.name is not None:
            fail("a file can hold only one model")
        self.name, self._is_inside = name_of(items[0] if items else None, "the model's name"), True
        self.read_all(items[1:])
        self._is_inside = False

    def _sgp(self, items: list[Any]) -> None:
        if all(isinstance(item, str) and item.startswith(":") for item in items):
            return  # it only prints them
        for name, written in pairs_of(items, "a parameter such as :esc"):
            line, value = getattr(name, "line", self.line), parameter_value(self.parameters, name, written)
            if name in ONLY_OFF or (name.endswith("-hook") and plain_name(name) not in (*HOOKS, *self._added)):
                if value is not None:
                    self.findings.refuse(
                        line, f"{name} asks for {ONLY_OFF.get(name, 'a hook')}, which is not supported"
                    )
            elif plain_name(name) not in WITHOUT_EFFECT:
                try:
                    self.parameters = self.parameters.updated({name: value}, self._added)
                except InputError as error:
                    if error.cause == "is unknown or not supported":
                        self.findings.unknown_parameters[name] = line
                    else:
                        self.findings.refuse(line, f"{error.source} {error.cause}")

    def _declare(self, kind: ChunkType) -> None:
        if kind.name in self.chunk_types:
            self.findings.warn(self.line, f"the chunk type {kind.name} is already defined, so this one is ignored")
        self._slots.update(self.chunk_types.setdefault(kind.name, kind).slots)

    def _extend_slots(self, items: list[Any]) -> None:
        slot = name_of(items[0] if items else None, "a slot")
        self._declare(ChunkType(self._new_name(f"with-{slot}-"), [slot]))

    def _define(self, item: Any, among: dict[str, Chunk]) -> str:
        chunk = read_chunk(item, self._slots)
        name = chunk.name or self._new_name(chunk.isa or "chunk")
        if name in self.memory or name in self.chunks:
            self.findings.warn(
                getattr(item, "line", self.line), f"the chunk {name} is already defined, so this one is ignored"
            )
        else:
            among[name] = chunk if chunk.name else replace(chunk, name=name)
        return name

    def _add_dm_chunks(self, items: list[Any]) -> None:
        for name in map(chunk_name, items):
            self.memory[name] = self.chunks.pop(known_name("chunk outside memory", name, self.chunks))

    def _new_name(self, stem: str) -> Symbol:
        names = (f"{stem}{serial}" for serial in self._serials[stem])
        return symbol_at(next(name for name in names if name not in self.memory and name not in self.chunks), self.line)

    def _fill(self, buffer: str, items: list[Any]) -> None:
        if len(items) != 1:
            fail("expected one chunk")
        (chunk,), earlier = items, self.buffers.get(buffer, ())
        name = self._define(chunk, self.chunks) if isinstance(chunk, list) else chunk_name(chunk)
        self.buffers[buffer] = (*((earlier,) if isinstance(earlier, str) else earlier), name) if earlier else name

    def _mod_chunk(self, items: list[Any]) -> None:
        name = known_name("chunk outside memory", items[0] if items else None, self.chunks)
        self.chunks[name] = _modified(self.chunks[name], items[1:])

    def _mod_focus(self, items: list[Any]) -> None:
        """The goal is a copy, so the chunk that it was made from stays as it is."""
        focus, defined = self.buffers.get("goal"), self.memory | self.chunks
        if not isinstance(focus, str):
            fail("mod-focus needs one goal-focus above it")
        self.buffers["goal"] = name = self._new_name(f"{focus}-")
        self.chunks[name] = replace(_modified(defined[known_name("chunk", focus, defined)], items), name=name)

    def _production(self, items: list[Any]) -> None:
        production = read_production(items)
        if self.productions.pop(production.name, None):
            self.findings.warn(self.line, f"the production {production.name} is redefined")
        self.productions[production.name] = production

    def _existing(self, kind: str, names: Sequence[Any], known: dict[str, Any]) -> Iterator[str]:
        for name in map(chunk_name, names):
            if name in known:
                yield name
            else:
                hint = suggest(name, known) if known else "none is defined above"
                self.findings.warn(getattr(name, "line", self.line), f"the unknown {kind} {name!r} is ignored; {hint}")

    def _enable(self, items: list[Any], is_enabled: bool) -> None:
        for name in self._existing("production", items, self.productions):
            self.productions[name] = replace(self.productions[name], disabled=not is_enabled)

    def _spp(self, items: list[Any]) -> None:
        for names, settings in read_groups(items, self.productions):
            for name in self._existing("production", names, self.productions):
                for parameter, value in _settings(settings):
                    self.productions[name] = with_production_parameter(self.productions[name], parameter, value)

    def _sdp(self, items: list[Any]) -> None:
        for names, settings in read_groups(items, self.memory):
            for name in self._existing("chunk in memory", names, self.memory):
                for parameter, value in _settings(settings):
                    self._set_chunk_parameter(name, parameter, value)

    def _set_chunk_parameter(self, name: str, parameter: str, value: Any) -> None:
        if known_name("chunk parameter", parameter, [*CHUNK_PARAMETERS, ":sjis", ":similarities"]) in CHUNK_PARAMETERS:
            self.memory[name] = with_parameter(self.memory[name], parameter, value, self.parameters)
            return
        pairs = (list_of(pair, "(chunk number)", (2,)) for pair in list_of(value, "a list of pairs"))
        triples = self.associations if parameter == ":sjis" else self.similarities
        triples += [(chunk_name(source), name, number) for source, number in pairs]

    def _set_levels(self, items: list[Any]) -> None:
        for item in items:
            self._set_level(*list_of(item, "(chunk level)", (2, 3)))

    def _set_level(self, given: Any, level: Any, creation_time: Any = None) -> None:
        for name in self._existing("chunk in memory", [given], self.memory):
            if creation_time is not None:
                self._set_chunk_parameter(name, ":creation-time", creation_time)
            self._set_chunk_parameter(name, ":base-level" if self.parameters.bll is None else ":references", level)

    def _set_all_levels(self, items: list[Any]) -> None:
        if len(items) not in (1, 2):
            fail("set-all-base-levels takes a level, and perhaps a creation time")
        for name in self.memory:
            self._set_level(name, *items)


def _modified(chunk: Chunk, items: list[Any]) -> Chunk:
    return replace(chunk, slots={**chunk.slots, **read_slots(items)})


def _settings(items: list[Any]) -> list[tuple[str, Any]]:
    """Parameters without values only ask for them to be printed."""
    return (
        [] if all(isinstance(item, str) and item.startswith(":") for item in items) else pairs_of(items, "a parameter")
    )

"""The vision module: finding locations, moving attention, and following changes of the scene."""

import math
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Chunk, Value
from nl2ca.actr.modules.protocol import (
    HIGH,
    LOW,
    MEDIUM,
    Buffer,
    Module,
    ModuleRequest,
    chunk_types,
    command_chunks,
    command_of,
    command_types,
    copy_serial,
)
from nl2ca.actr.modules.stages import STAGE_QUERIES, Stages
from nl2ca.actr.modules.vision.features import PLACE, Feature, Position, Search
from nl2ca.actr.modules.vision.visicon import Visicon
from nl2ca.actr.modules.vision.window import ExperimentWindow, WindowItem
from nl2ca.actr.output import printed
from nl2ca.actr.parameters import is_number

if TYPE_CHECKING:
    from nl2ca.actr.live.buffers import BufferHandle
    from nl2ca.actr.live.host import Host

_LOCATION = "screen-x screen-y distance kind color value height width size"
_OBJECT = "screen-pos value status color height width"
_KINDS = ("text", "oval", "line", "image", "cursor")
_REQUESTS = (
    *command_types(move_attention="screen-pos scale", assign_finst="object location", start_tracking=""),
    *command_types(clear_scene_change="", clear_all_finsts=""),
    *chunk_types("clear: clear=t", "set-visloc-default: set-visloc-default=t type"),
)
_COLORS = (
    "black red blue green white magenta yellow cyan dark-green dark-red dark-cyan dark-blue dark-magenta dark-yellow "
    "light-gray dark-gray gray pink light-blue purple brown"
)
_MARKER = 0  # the place in `held` of the location that attention was last moved to
_AUTO_ATTEND_DELAY = 50
_LOOK = attrgetter("kind", "x", "y", "text", "color", "width", "height", "font_size", "end")
_MOST_LOOKS = 10_000


class Vision(Module):
    name = "vision"
    buffers = (
        Buffer(
            "visual-location",
            "vision",
            queries=("attended",),
            request_parameters=(":attended", ":nearest", ":center"),
            checked=False,
            copies=True,
            compiles_as="perceptual",
        ),
        Buffer(
            "visual", "vision", queries=(*STAGE_QUERIES, "scene-change", "scene-change-value"), compiles_as="perceptual"
        ),
    )
    chunk_types = (
        *chunk_types(
            f"visual-location: {_LOCATION}", f"visual-object: {_OBJECT}", "vision-command: cmd", "color: color"
        ),
        *chunk_types(*(f"{kind}: {kind}=t {_OBJECT}" for kind in (*_KINDS, "empty-space"))),
        *chunk_types(f"line-location: end1-x end1-y end2-x end2-y {_LOCATION}"),
        *_REQUESTS,
    )
    chunks = (
        *command_chunks(_REQUESTS),
        *(Chunk(color, {"color": color}) for color in _COLORS.split()),
        *map(Chunk, (*_KINDS, "lowest", "new")),
    )
    stems = ("visual-location", "visual-object", *_KINDS)

    def __init__(self, host: "Host") -> None:
        super().__init__(host)
        self.where, self.what = host.buffers["visual-location"], host.buffers["visual"]
        self.windows: dict[str, ExperimentWindow] = {}
        self._drawn: dict[tuple, list[Feature]] = {}  # the features of items that any run has shown
        self._held: Any = host.machine["held"].data
        self._stems = {stem: host.machine.symbols.stem(stem) for stem in self.stems}
        self._x, self._y, self._position = map(host.machine.column, ("screen-x", "screen-y", "screen-pos"))
        code = host.machine.symbols.codes
        self._first_default = Search(host, [("screen-x", "==", code["lowest"]), (":attended", "==", code["new"])])

    def reset(self) -> None:
        self.visicon, self.stages, self.default = Visicon(self.host), Stages(self.what), self._first_default
        self.word_characters: frozenset[str] = frozenset()
        self.marker: Feature | None = None  # where attention is
        self._object: Feature | None = None  # what it found there
        self._found: dict[int, Feature] = {}  # by the row of each location that was put in the buffer
        self._last_found: dict[Position, Feature] = {}
        self.given: dict[str, tuple[dict[str, Any], Feature]] = {}  # by add-visicon-features, with their slots
        self._names = ["", ""]  # of those held, as they were before any merge
        self._located: Feature | None = None
        self._changes: list[tuple[Feature | None, Feature | None]] = []  # new and old, until the next update
        self._count = 0
        self._is_due = self._is_moving = self._is_tracking = False
        self._serials = dict.fromkeys(self.stems, 0)
        self._looks: dict[tuple, list[Feature]] = {}  # those that this run has encoded
        for window in self.windows.values():
            window.is_seen = False

    # What is on view

    def open_window(
        self, title: str, x: int = 300, y: int = 300, width: int = 300, height: int = 300
    ) -> ExperimentWindow:
        """A window of the same title is cleared and moved."""
        window = self.windows.setdefault(title, ExperimentWindow(self, title, x, y, width, height))
        window.clear()
        window.x, window.y, window.width, window.height = x, y, width, height
        return window

    def look_at(self, window: ExperimentWindow) -> None:
        if not window.is_seen:
            window.is_seen = True
            for item in sorted(window.items, key=lambda item: (item.x, item.y)):
                item.features = []
                self.show(window, item)

    def look_away(self, window: ExperimentWindow) -> None:
        for item in window.items if window.is_seen else ():
            self.hide(item)
        window.is_seen = False

    def show(self, window: ExperimentWindow, item: WindowItem) -> None:
        """An item that is new, or has changed."""
        old, parameters = item.features, self.host.parameters
        key = (
            window.x,
            window.y,
            self.word_characters,
            parameters.viewing_distance,
            parameters.pixels_per_inch,
            _LOOK(item),
        )
        if (look := self._looks.get(key)) is None:
            look = self._drawn.get(key) or window.features_of(item, self.visicon.distance, self.word_characters)
            for feature in look:
                self.visicon.encode(feature)
            if len(self._drawn) < _MOST_LOOKS or key in self._drawn:
                self._looks[key] = self._drawn[key] = look
        item.features = [feature.again() for feature in look]
        is_same = len(old) == len(item.features)
        for i, feature in enumerate(item.features):
            self.add_feature(feature, old[i] if is_same else None)
        for feature in () if is_same else old:
            self.remove_feature(feature)

    def hide(self, item: WindowItem) -> None:
        for feature in item.features:
            self.remove_feature(feature)
        item.features = []

    def add_feature(self, feature: Feature, old: Feature | None = None) -> None:
        """Perhaps as the changed form of an old one."""
        feature.number, self._count = (old.number, self._count) if old else (self._count, self._count + 1)
        self._changes.append((feature, old))
        if not self._is_due:
            self._update_soon()

    def remove_feature(self, feature: Feature) -> None:
        self._changes.append((None, feature))
        if not self._is_due:
            self._update_soon()

    def _update_soon(self) -> None:
        self._is_due = True
        self.host.schedule(0, self._update, priority=-100)

    def _update_after_firing(self) -> None:
        self.host.schedule(0, self._update, False, priority=k.LAST, maintenance=True)

    def _update(self, is_traced: bool = True) -> None:
        host, visicon = self.host, self.visicon
        if host.tracing and is_traced:
            host.trace("vision", "proc-display")
        if (wait := host.productions.wait_for_request("visual")) is not None:  # the scene holds still for it
            host.schedule(wait, self._update_after_firing, priority=-100, maintenance=True)
            return
        changes, self._changes, self._is_due, followed = self._changes, [], False, self._object
        visicon.update(changes, host.now)
        for feature, old in changes if self._is_tracking else ():
            followed = feature if old and old is followed else followed
        if self._is_tracking:
            self._follow(followed)
        else:
            self._encode_again()
            self.stuff()
        if host.tracing or not is_traced or "visicon-update" in host.commands.after:
            host.schedule(0, self._announce)

    def _announce(self) -> None:
        self.host.trace("vision", "visicon-update", MEDIUM)
        self.host.signal("visicon-update")

    def stuff(self) -> None:
        parameters, where = self.host.parameters, self.where
        may_replace = parameters.overstuff_visual_location and where.is_stuffed
        if (where.row and not may_replace) or not (feature := self.visicon.find(self.default, self.marker, True)):
            return
        if where.row:
            where.erase()
        self._put_location(feature, False)
        if after := parameters.unstuff_visual_location:
            where.unstuff_after(k.milliseconds(parameters.visual_onset_span if after is True else after))

    # Requests and queries

    def request(self, buffer: str, request: ModuleRequest) -> None:
        host = self.host
        if buffer == "visual-location":
            self._request_location(request)
            return
        command = request.memo = self.stages.note(request.memo or command_of(request))
        if command == "move-attention":
            location = request.code("screen-pos")
            if target := self._target(location):
                self._held[_MARKER + 1] = location
                self._names[1] = printed(host.machine.decode(location)) if host.tracing else ""
                host.at_once(self._move_attention, target, request.get("scale") if len(request.codes) > 2 else None)
            else:
                host.warn("vision", "screen-pos value in a move-attention request is not a location")
        elif command == "clear":
            host.at_once(self._clear)
        elif command == "start-tracking":
            host.schedule(0, self._start_tracking)
        elif command == "assign-finst":
            slot = "object" if request.code("object") != k.NIL else "location"
            host.schedule(
                0, self._assign_finst, self._target(request.code(slot)), f"{slot.upper()} {printed(request.get(slot))}"
            )
        elif command in ("clear-scene-change", "clear-all-finsts"):
            host.schedule(0, self._forget, command)
        else:
            host.warn("vision", f"Invalid command {printed(command)} sent to the visual buffer")

    def query(self, buffer: str, name: str, value: Value) -> bool:
        if name == "attended":
            feature = self._located if self.where.row else None
            if feature and feature not in self.visicon.features:
                return value is None
            return feature is not None and self.visicon.has_status(feature, value)
        if name == "scene-change":
            parameters = self.host.parameters
            change = self.visicon.change_since(self.host.now - parameters.visual_onset_span * 1000)
            return (change is not None and change >= parameters.scene_change_threshold) == bool(value)
        if name == "scene-change-value":
            change = self.visicon.change_since(0)
            return is_number(value) and change is not None and change >= value  # type: ignore[operator]
        return self.stages.query(name, value)

    def _request_location(self, request: ModuleRequest) -> None:
        if not request.memo:
            request.memo = Search(self.host, request.codes, "set-visloc-default"), request.get("set-visloc-default")
        search, is_default = request.memo
        self.stages.note("set-visloc-default" if is_default else "find-location")
        self.host.schedule(0, self._set_default if is_default else self._find_location, search)

    def _set_default(self, search: Search) -> None:
        self.host.trace("vision", "Set-visloc-default", MEDIUM)
        self.default = search
        self.stuff()

    def _find_location(self, search: Search) -> None:
        host = self.host
        if host.tracing:
            host.trace("vision", "Find-location", MEDIUM)
        self.where.set_error(False)
        if not (feature := self.visicon.find(search, self.marker)):
            self.where.fail()
            host.trace_later("vision", "find-loc-failure", LOW)
            return
        self._put_location(feature, True)
        if host.parameters.auto_attend:
            host.trace_later("vision", f"automatically attending VISICON-ID{feature.number}")
            self._held[_MARKER + 1] = k.symbol(self.where.row)
            self._names[1] = printed(host.chunks.name(self.where.row))  # which also keeps it a chunk
            self.stages.set(processor=True, execution=True)
            host.schedule(_AUTO_ATTEND_DELAY, self._attend_automatically, feature)

    def _attend_automatically(self, feature: Feature) -> None:
        self.stages.set(processor=False, execution=False)
        self._move_attention(feature, None)

    def _put_location(self, feature: Feature, requested: bool, detail: int = LOW) -> None:
        if self.host.tracing:
            self._trace_set(self.where, self._name(feature), requested, detail)
        serial = copy_serial(feature.number, feature.copies)
        self.where.put_cells(feature.cells, requested, self._stems["visual-location"], serial)
        feature.copies += 1
        self._found[self.where.row] = self._last_found[feature.position] = self._located = feature

    def _target(self, code: float) -> Feature | None:
        """The feature that a location or an object came from, or else a stand-in at its place."""
        chunks, machine, row = self.host.chunks, self.host.machine, k.row_of(code) if code > k.TRUE else k.NO_CHUNK
        feature, start = self._found.get(row), row * machine.width
        if feature and (machine.cells[start + self._x], machine.cells[start + self._y]) == feature.position[:2]:
            last = self._last_found.get(feature.position, feature)
            if last is feature or last.cells != feature.cells or (last is self._located and self.where.row):
                return feature
            return last  # its location has merged with this older one in memory
        if not (position := self.visicon.position_of(row)):
            return None
        slots = self.host.machine.slots(row)
        stand_in = Feature("", slots | dict(zip(PLACE, position, strict=True)), {})
        stand_in.codes = {slot: chunks.code(row, slot) for slot in slots}
        return stand_in

    def target_of(self, code: float) -> Feature | None:
        """What a movement aims at."""
        location = self.host.chunks.code(k.row_of(code), "screen-pos") if code > k.TRUE else k.NIL
        return self._target(location if location > k.TRUE else code)

    # Attention

    def _move_attention(self, target: Feature, scale: Value) -> None:
        host = self.host
        if host.tracing:
            host.trace("vision", f"Move-attention {self._names[1]} {printed(scale)}")
        if self.stages.execution and not self._is_tracking:
            host.warn("vision", f"Attention shift requested at {host.now / 1000} while one was already in progress.")
            return
        delay = self._latency(target, scale)
        self.marker, self._held[_MARKER], self._is_tracking = target, self._held[_MARKER + 1], False
        self._names[0] = self._names[1]
        self.what.set_error(False)
        self.stages.set(processor=True, execution=True)
        self._is_moving = True
        host.schedule(delay, self._encode, True, scale)

    def _latency(self, target: Feature, scale: Value) -> int:
        host, seconds = self.host, self.host.parameters.visual_attention_latency
        if not (host.parameters.hooks or host.parameters.randomize_time):
            return k.milliseconds(seconds)
        for hook in host.parameters.hooks_of("visual-encoding-hook"):
            location = host.machine.decode(self._held[_MARKER + 1])
            given = host.call(hook, self.marker and list(self.marker.position), list(target.position), location, scale)
            seconds = given if is_number(given, 0) else seconds
        return host.random.varied(round(seconds * 1000))

    def _at_marker(self, marker: Feature) -> Feature | None:
        """The thing that a location came from, or else the likeliest to be meant there."""
        if marker in self.visicon.features:
            return marker
        near = self.visicon.near(marker.position)
        if moved := next((feature for feature in near if feature.number == marker.number), None):
            return moved
        ranks = [(-feature.likeness(marker), math.dist(feature.position, marker.position)) for feature in near]
        best = [feature for feature, rank in zip(near, ranks, strict=True) if rank == min(ranks)]
        return self.host.random.choice(best[::-1]) if best else None  # Lisp's order, so that a seed picks the same

    def _encode_again(self) -> None:
        """A change where attention is gets encoded without a request."""
        if self.marker and not self._is_moving and not self.stages.execution:
            visicon = self.visicon
            if self._object not in visicon.features if self._object else visicon.near(self.marker.position):
                self.stages.set(execution=True)
                self._is_moving = True
                self.host.schedule(self._latency(self.marker, None), self._encode, False, None)

    def _encode(self, requested: bool, scale: Value) -> None:
        host = self.host
        if host.tracing:
            host.trace("vision", f"Encoding-complete {self._names[0]} {printed(scale)}", MEDIUM)
        self._is_moving = False
        self.stages.set(processor=False, execution=False)
        self._object = feature = self.marker and self._at_marker(self.marker)
        if feature:
            self.visicon.mark(feature)
            self.what.set_error(False)
            self._put_object(feature, requested)
        else:
            self.what.fail(requested)
            host.trace_later("vision", "No visual-object found", MEDIUM)

    def _put_object(self, feature: Feature, requested: bool, detail: int = LOW) -> None:
        stem = feature.kind if feature.kind in self._stems else "visual-object"
        number = self._serials[stem]
        self._serials[stem] += 1
        if self.host.tracing:
            self._trace_set(self.what, f"{stem.upper()}{number}", requested, detail)
        cells = [*feature.object_cells, (self._position, self._held[_MARKER])]
        self.what.put_cells(cells, requested, self._stems[stem], copy_serial(number, 0))

    def _start_tracking(self) -> None:
        self.host.trace("vision", "START-TRACKING", MEDIUM)
        if not self._object:
            self.host.warn("vision", "Request to track object but nothing is currently being attended.")
            return
        self._is_tracking = True
        self.what.set_error(False)
        self.stages.set(execution=True)
        self._follow(self._object if self._object in self.visicon.features else None)

    def _follow(self, feature: Feature | None) -> None:
        """Keep both buffers up with the tracked object."""
        host, old = self.host, self._object
        if not feature:
            self._is_tracking = False
            self.stages.set(execution=False)
            if host.parameters.tracking_clear:
                self.marker = self._object = None
                host.trace("vision", "CLEAR-BUFFER VISUAL", MEDIUM)
                self.what.clear()
            self.stuff()
            self._encode_again()
            return
        self.marker = self._object = feature
        self.visicon.mark(feature)
        if not self.where.row:
            self._put_location(feature, False, HIGH)
        elif self._located is old:
            host.trace("vision", "MOD-BUFFER-CHUNK VISUAL-LOCATION")
            self.where.modify(feature.location)
            self._found[self.where.row] = self._located = feature
        if self._located is feature:
            self._held[_MARKER] = k.symbol(self.where.row)
            host.chunks.name(self.where.row)  # so that it stays a chunk
        if not self.what.row:
            self._put_object(feature, False, HIGH)
        else:
            host.trace("vision", "MOD-BUFFER-CHUNK VISUAL")
            self.what.modify(feature.attended)

    def _assign_finst(self, target: Feature | None, described: str) -> None:
        self.host.trace("vision", f"assign-finst {described}", MEDIUM)
        if found := target and self._at_marker(target):
            self.visicon.mark(found)
        else:
            self.host.warn("vision", f"{described} does not name an object or feature in the current visicon.")

    def _forget(self, command: str) -> None:
        self.host.trace("vision", command.upper(), MEDIUM)
        if command == "clear-all-finsts":
            self.visicon.finsts.clear()
        else:
            self.visicon.last_update = None

    def _clear(self) -> None:
        if self.host.tracing:
            self.host.trace("vision", "CLEAR", LOW)
        if self._is_tracking:
            self.stages.set(execution=False)
        self.marker, self._object, self._is_tracking = None, None, False
        self.visicon.last_update = None
        self.where.set_error(False)
        self.what.set_error(False)
        self.stages.clear(self.host, "vision")
        self.host.signal("visual-clear")

    def _trace_set(self, buffer: "BufferHandle", name: str, requested: bool, detail: int) -> None:
        self.host.trace("vision", f"SET-BUFFER-CHUNK {buffer.name.upper()} {name}{'' if requested else ' NIL'}", detail)

    @staticmethod
    def _name(feature: Feature) -> str:
        return f"VISUAL-LOCATION{feature.number}"

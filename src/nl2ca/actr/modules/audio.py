"""The audio module: sounds, finding them, and attending to them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Text, Value
from nl2ca.actr.modules.protocol import (
    LOW,
    MEDIUM,
    Buffer,
    Module,
    ModuleRequest,
    chunk_types,
    command_of,
    copy_serial,
)
from nl2ca.actr.modules.stages import STAGE_QUERIES, Stages
from nl2ca.actr.modules.vision.features import Search
from nl2ca.actr.output import printed

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

_KINDS = ("tone", "digit", "word", "speech")
_HIGH_PITCH, _LOW_PITCH = 1500, 900


@dataclass(eq=False)
class Sound:
    """Times are in milliseconds."""

    kind: Value
    content: Value
    onset: int
    duration: int
    delay: int  # until it can be found
    recoding: int
    location: Value = "external"
    pitch: Value = "middle"
    more: tuple[Mapping[str, Value], Mapping[str, Value]] = ({}, {})  # slots of the event, and of the attended sound
    number: int = 0
    copies: int = 0
    is_attended: bool = False
    codes: dict[str, float] = field(default_factory=dict)

    @property
    def offset(self) -> int:
        return self.onset + self.duration

    @property
    def name(self) -> str:
        return f"audio-event{self.number}"


class Audio(Module):
    name = "audio"
    buffers = (
        Buffer(
            "aural-location",
            "audio",
            queries=("attended", "finished"),
            request_parameters=(":attended", ":finished"),
            copies=True,
            compiles_as="perceptual",
        ),
        Buffer("aural", "audio", queries=STAGE_QUERIES, compiles_as="perceptual"),
    )
    chunk_types = chunk_types(
        "audio-event: onset offset duration pitch kind location id",
        "set-audloc-default: set-audloc-default=t",
        "sound: kind content event",
    )
    stems = ("audio-event", "sound", *_KINDS)

    def __init__(self, host: "Host") -> None:
        super().__init__(host)
        self.where, self.what = host.buffers["aural-location"], host.buffers["aural"]
        self._first_default = Search(host, [(":attended", "==", k.NIL)])

    def reset(self) -> None:
        self.stages, self.default = Stages(self.what), self._first_default
        self._sounds: list[Sound] = []
        self._located: Sound | None = None
        self._serials: Counter[str] = Counter()

    def add_tone(self, frequency: float, duration: int, onset: int) -> None:
        parameters = self.host.parameters
        pitch = "high" if frequency > _HIGH_PITCH else "low" if frequency < _LOW_PITCH else "middle"
        delay, recoding = self._varied(parameters.tone_detect_delay), k.milliseconds(parameters.tone_recode_delay)
        self.add(Sound("tone", frequency, onset, duration, delay, recoding, pitch=pitch))

    def add_digit(self, digit: float, onset: int) -> None:
        parameters = self.host.parameters
        duration, delay = self._varied(parameters.digit_duration), self._varied(parameters.digit_detect_delay)
        self.add(Sound("digit", digit, onset, duration, delay, k.milliseconds(parameters.digit_recode_delay)))

    def add_word(self, word: str, onset: int, location: Value = "external") -> None:
        duration = self.host.modules["speech"].articulation_time(word)
        delay, recoding = (
            self._varied(self.host.parameters.digit_detect_delay),
            max(round(duration / 2), duration - 150),
        )
        self.add(Sound("word", Text(word), onset, duration, delay, recoding, location))

    def add(self, sound: Sound) -> None:
        host, now = self.host, self.host.now
        sound.number = self._serials["audio-event"]
        self._serials["audio-event"] += 1
        self._sounds.append(sound)
        host.schedule(max(sound.onset - now, 0), self._announce)
        host.schedule(max(sound.onset + sound.delay - now, 0), self._stuff)

    def audible(self) -> list[Sound]:
        now, decay = self.host.now, k.milliseconds(self.host.parameters.sound_decay_time)
        self._sounds = [sound for sound in self._sounds if now <= sound.offset + decay]
        return [sound for sound in self._sounds if now >= sound.onset + sound.delay]

    def request(self, buffer: str, request: ModuleRequest) -> None:
        host = self.host
        if buffer == "aural-location":
            is_default = request.code("set-audloc-default") != k.NIL
            self.stages.note("set-audloc-default" if is_default else "find-sound")
            host.schedule(
                0, self._set_default if is_default else self._find, Search(host, request.codes, "set-audloc-default")
            )
        elif command_of(request) == "clear":
            self.stages.note("clear")
            host.schedule(0, self._clear)
        elif (code := request.code("event")) > k.TRUE:
            self.stages.note("sound")
            host.schedule(
                0, self._attend, request.get("event"), host.chunks.value(k.row_of(code), "id") or request.get("event")
            )
        else:
            host.warn("audio", "Invalid command sent to the aural buffer")

    def query(self, buffer: str, name: str, value: Value) -> bool:
        if buffer == "aural":
            return self.stages.query(name, value)
        return bool(self.where.row and self._located and self._has(self._located, f":{name}") == bool(value))

    def _has(self, sound: Sound, option: str) -> bool:
        return sound.is_attended if option == ":attended" else self.host.now >= sound.offset

    def _varied(self, seconds: float) -> int:
        return self.host.random.varied(k.milliseconds(seconds))

    def _announce(self) -> None:
        self.host.trace("audio", "new-sound", MEDIUM)
        self.host.signal("new-sound")

    def _slots(self, sound: Sound) -> dict[str, Any]:
        slots = {"onset": sound.onset, "pitch": sound.pitch, "kind": sound.kind, "location": sound.location}
        ended = {"offset": sound.offset, "duration": sound.duration / 1000} if self.host.now >= sound.offset else {}
        return {**slots, "id": sound.name, **ended, **sound.more[0]}

    def _choose(self, search: Search) -> Sound | None:
        found = [
            sound
            for sound in reversed(self.audible())
            if all((self._has(sound, name) == bool(value)) == is_wanted for name, is_wanted, value in search.options)
        ]
        for sound in found:
            slots = self._slots(sound) if search.has_tests else {}
            sound.codes = {slot: self.host.machine.encode(value, "a sound") for slot, value in slots.items()}
        return self.host.random.choice(found) if (found := search.among(found)) else None

    def _stuff(self) -> None:
        parameters = self.host.parameters
        is_free = not self.where.row or (parameters.overstuff_aural_location and self.where.is_stuffed)
        if is_free and (sound := self._choose(self.default)):
            self.host.schedule(0, self._put_event, sound, False, priority=10)

    def _set_default(self, search: Search) -> None:
        self.host.trace("audio", "SET-AUDLOC-DEFAULT", MEDIUM)
        self.default = search

    def _find(self, search: Search) -> None:
        self.host.trace("audio", "FIND-SOUND", MEDIUM)
        self.where.set_error(False)
        if sound := self._choose(search):
            self._put_event(sound, True)
        else:
            self.host.schedule(0, self._fail, self.where, "find-sound-failure")

    def _fail(self, buffer: Any, text: str) -> None:
        self.host.trace("audio", text, MEDIUM)
        buffer.fail()
        if buffer is self.what:
            self.stages.set(preparation=False, execution=False)

    def _put_event(self, sound: Sound, requested: bool) -> None:
        host, parameters, verb = self.host, self.host.parameters, "OVERWRITE" if self.where.row else "SET"
        host.trace(
            "audio", f"{verb}-BUFFER-CHUNK AURAL-LOCATION {sound.name.upper()}{'' if requested else ' NIL'}", LOW
        )
        if not requested:
            self.where.erase()
        stem, serial = host.machine.symbols.stem("audio-event"), copy_serial(sound.number, sound.copies)
        self.where.put_cells(host.chunks.cells_of(self._slots(sound)), requested, stem, serial)
        self._located, sound.copies = sound, sound.copies + 1
        if host.now < sound.offset:
            host.schedule(sound.offset - host.now, self._end, sound, priority=9, guard=self.where)
        if not requested and (after := parameters.unstuff_aural_location):
            self.where.unstuff_after(k.milliseconds(parameters.sound_decay_time if after is True else after))

    def _end(self, sound: Sound) -> None:
        self.host.trace("audio", f"AUDIO-EVENT-ENDED {sound.name.upper()}")
        self.host.trace("audio", "MOD-BUFFER-CHUNK AURAL-LOCATION", LOW)
        self.host.chunks.write(self.where.row, {"offset": sound.offset, "duration": sound.duration / 1000})

    def _attend(self, event: Value, name: Value) -> None:
        host = self.host
        host.trace("audio", f"ATTEND-SOUND {printed(event)}", MEDIUM)
        if self.stages.execution:
            host.warn(
                "audio", f"Auditory attention shift requested at {host.now / 1000} while one was already in progress."
            )
            return
        self.what.set_error(False)
        self.stages.set(execution=True)
        if sound := next((sound for sound in self.audible() if sound.name == name), None):
            host.schedule(host.random.varied(sound.recoding), self._encode, sound)
        else:
            host.schedule(
                self._varied(host.parameters.digit_recode_delay), self._fail, self.what, "attend-sound-failure"
            )

    def _encode(self, sound: Sound) -> None:
        self.host.trace("audio", f"AUDIO-ENCODING-COMPLETE {sound.name.upper()}")
        self.stages.set(execution=False)
        sound.is_attended = True
        self.host.schedule(0, self._put_sound, sound)

    def _put_sound(self, sound: Sound) -> None:
        host, stem = self.host, str(sound.kind) if sound.kind in _KINDS and sound.location != "internal" else "sound"
        host.trace("audio", f"SET-BUFFER-CHUNK AURAL {stem.upper()}{self._serials[stem]}", LOW)
        cells = host.chunks.cells_of(
            {"kind": sound.kind, "content": sound.content, "event": sound.name, **sound.more[1]}
        )
        self.what.put_cells(cells, True, host.machine.symbols.stem(stem), copy_serial(self._serials[stem], 0))
        self._serials[stem] += 1

    def _clear(self) -> None:
        self.host.trace("audio", "CLEAR", MEDIUM)
        self.where.set_error(False)
        self.what.set_error(False)
        self.stages.clear(self.host, "audio")

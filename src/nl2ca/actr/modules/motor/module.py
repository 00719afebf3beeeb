"""The motor module, with the keyboard and the mouse."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Text, Value
from nl2ca.actr.modules.motor.keyboard import CELLS, FINGERS, HOMES, KEYPAD, KEYS, RIGHT_HOME, Cell, Rest, stroke_for
from nl2ca.actr.modules.protocol import (
    LOW,
    Buffer,
    Module,
    ModuleRequest,
    chunk_types,
    command_chunks,
    command_of,
    command_types,
)
from nl2ca.actr.modules.stages import STAGE_QUERIES, Movement, Pipeline
from nl2ca.actr.modules.vision.features import Feature
from nl2ca.actr.output import printed
from nl2ca.actr.parameters import is_number

_AIMED = "hand finger r theta"
_SLOTS = {
    "punch": "hand finger", "peck": _AIMED, "peck-recoil": _AIMED, "press-key": "key", "move-cursor": "hand object loc",
    "point-hand-at-key": "hand to-key offsets", "prepare": f"style {_AIMED}", "execute": "", "click-mouse": "",
    "hand-to-mouse": "", "hand-to-home": "", "hand-to-keypad": "",
}  # fmt: skip
_REQUESTS = command_types(**_SLOTS)
MOUSE = RIGHT_HOME._replace(cell=(28, 2))
_DEVICE_WIDTH = 4.0  # of the mouse, the keypad or the home row, as a target for the hand
_SAME_DISTANCE, _SAME_DIRECTION = 2, math.pi / 4  # smaller differences need no new preparation
_CURSOR_NOISE = 1 / 7.8  # of a target's width: a logistic scale at which 96% of movements hit it
_STEP = 50
_stroke_for = lru_cache(1000)(stroke_for)


@dataclass
class _Hand:
    cell: Cell
    offsets: list[Cell]
    device: str = "keyboard"

    def finger(self, name: str) -> Cell:
        across, down = self.offsets[FINGERS.index(name)]
        return self.cell[0] + across, self.cell[1] + down


class Motor(Module):
    name = "motor"
    buffers = (Buffer("manual", "motor", queries=STAGE_QUERIES),)
    chunk_types = (*chunk_types("motor-command: cmd"), *_REQUESTS)
    chunks = command_chunks(_REQUESTS)

    def reset(self) -> None:
        self._pipeline = Pipeline(self.host, "motor", "manual")
        self._hands = {name: _Hand(rest.cell, list(rest.offsets)) for name, rest in HOMES.items()}
        self._bound = {name: rest.cell for name, rest in HOMES.items()}  # where each is or will be
        self.devices: set[str] = set()
        self.cursor: Any = (0, 0)
        self._cursor_bound: Any = self.cursor
        self._cursor_feature: Feature | None = None

    def place_hand(self, rest: Rest, device: str = "keyboard") -> None:
        """Without a movement."""
        self.devices.add(device)
        self._hands[rest.hand], self._bound[rest.hand] = _Hand(rest.cell, list(rest.offsets), device), rest.cell

    def place_cursor(self, x: float, y: float) -> None:
        self.cursor = self._cursor_bound = (x, y)
        self.show_cursor()

    def show_cursor(self) -> None:
        if self.host.parameters.process_cursor and "mouse" in self.devices:
            vision, old = self.host.modules["vision"], self._cursor_feature
            place = {"screen-x": self.cursor[0], "screen-y": self.cursor[1], "distance": vision.visicon.distance}
            location = {"kind": "cursor", "value": "mouse", "size": 1.0, **place}
            self._cursor_feature = Feature("cursor", location, {"value": "mouse", "cursor": True})
            vision.add_feature(self._cursor_feature, old)

    def query(self, buffer: str, name: str, value: Value) -> bool:
        return self._pipeline.stages.query(name, value)

    def request(self, buffer: str, request: ModuleRequest) -> None:
        host = self.host
        if not request.memo:
            command = command_of(request)
            names = _SLOTS.get(command, "").split() if command != "move-cursor" or host.tracing else ["hand"]
            request.memo = command, {slot: request.get(slot) for slot in names}
        command, slots = request.memo
        self._pipeline.stages.note(command)
        if command == "clear":
            host.schedule(0, self._pipeline.clear)
        elif command not in _SLOTS:
            host.warn("motor", f"Invalid command {printed(command)} sent to the manual buffer")
        elif command == "move-cursor":
            aim = max(request.code("object"), request.code("loc"))  # nil is below every chunk
            host.schedule(0, self._begin, command, slots, host.modules["vision"].target_of(aim))
        else:
            host.at_once(self._begin, command, slots)

    def _begin(self, command: str, slots: dict[str, Any], *aim: Feature | None) -> None:
        if self.host.tracing:
            shown = (f"{slot.upper()} {printed(value, False)}" for slot, value in slots.items() if value is not None)
            self.host.trace("motor", " ".join([command.upper(), *shown]).replace("PREPARE STYLE", "PREPARE"), LOW)
        if (command == "prepare" or not self._pipeline.is_jammed()) and (
            problem := _STARTERS[command](self, slots, *aim)
        ):
            self.host.warn("motor", problem)

    # Each of these starts a request, or says why it cannot.

    def _press_key(self, slots: dict[str, Any]) -> str | None:
        key = printed(slots["key"], False).lower()
        if "keyboard" not in self.devices:
            return "No keyboard device installed for motor module. Press-key action ignored."
        if not (stroke := _stroke_for(key)):
            return f'No press-key mapping available for key "{printed(slots["key"], False)}".'
        rest, finger, distance, direction = stroke
        if self._hands[rest.hand].device != "keyboard":
            return (
                f"The {rest.hand.upper()} hand in a press-key action is not on the keyboard. Press-key action ignored."
            )
        self._strike("peck-recoil" if distance else "punch", rest.hand, finger, distance, direction)
        return None if self._bound[rest.hand] == rest.cell else "Hand not at home position for press-key action."

    def _finger_style(self, slots: dict[str, Any], style: str, is_made: bool = True) -> str | None:
        hand, finger, distance, direction = (slots.get(slot) for slot in _AIMED.split())
        is_aimed = style == "punch" or (is_number(distance, 0) and is_number(direction))
        if is_made and not (hand in HOMES and finger in FINGERS and is_aimed):
            return f"Invalid {style} command: it needs {_SLOTS[style]}."
        self._strike(style, hand, finger, distance, direction, is_made)
        return None

    def _prepare(self, slots: dict[str, Any]) -> str | None:
        if slots["style"] not in ("punch", "peck", "peck-recoil"):
            return "Only a punch, a peck or a peck-recoil can be prepared."
        return self._finger_style(slots, slots["style"], is_made=False)

    def _execute(self, slots: dict[str, Any]) -> str | None:
        movement = self._pipeline.prepared
        if not movement or None in movement.features:
            return "Motor Module has no movement to EXECUTE."
        self._pipeline.execute(movement, k.milliseconds(self.host.parameters.motor_initiation_time))
        return None

    def _click_mouse(self, slots: dict[str, Any]) -> str | None:
        if self._bound["right"] != MOUSE.cell:
            return "CLICK-MOUSE requested when hand not at mouse!"
        self._strike("punch", "right", "index", 0, 0)
        return None

    def _hand_to(self, slots: dict[str, Any], rest: Rest, device: str, width: float = _DEVICE_WIDTH) -> str | None:
        if device not in self.devices:
            return f"No {device} device installed for motor module."
        (x, y), self._bound[rest.hand] = self._bound[rest.hand], rest.cell
        if (x, y) == rest.cell:
            return f"The hand already is (or will be) at that place of the {device}."
        distance, direction = math.dist((x, y), rest.cell), math.atan2(rest.cell[1] - y, rest.cell[0] - x)

        def arrive() -> None:
            self.host.trace("motor", f"MOVE-A-HAND {rest.hand.upper()} {distance:.8g} {direction:.8g}")
            self._hands[rest.hand] = _Hand(rest.cell, list(rest.offsets), device)

        self._ply(
            ("hand-ply", rest.hand, distance, direction), 0.1, distance, width, lambda *times: [(times[1], arrive)]
        )
        return None

    def _point_hand(self, slots: dict[str, Any]) -> str | None:
        key, hand = printed(slots["to-key"], False).lower(), slots["hand"]
        if key not in CELLS or hand not in HOMES:
            return f'No key mapping available for key "{key}". Point-hand-at-key action ignored.'
        offsets = HOMES[hand].offsets if slots["offsets"] == "standard" else tuple(self._hands[hand].offsets)
        return self._hand_to(
            slots, Rest(hand, CELLS[key], offsets), "keyboard", self.host.parameters.default_target_width
        )

    def _move_cursor(self, slots: dict[str, Any], target: Feature | None) -> str | None:
        host, hand, start = self.host, slots["hand"] or "right", self._cursor_bound
        if hand not in HOMES or self._hands[hand].device != "mouse":
            return "Hand is not on a cursor device in request to move-cursor."
        if not target:
            return "No valid location could be generated when trying to move the mouse."
        x, y = target.position[:2]
        if (x, y) == start:
            return "Move-cursor action aborted because cursor is at requested target."
        width = target.approach_width(math.atan2(y - start[1], x - start[0])) or 0
        if host.parameters.cursor_noise:
            miss, side = host.random.noise(round(width) * _CURSOR_NOISE), host.random.uniform() * math.pi
            x, y = x + miss * math.cos(side), y + miss * math.sin(side)
        self._cursor_bound = end = (round(x), round(y))
        angle = host.modules["vision"].visicon.angle
        distance, direction = angle(math.dist(start, end)), math.atan2(end[1] - start[1], end[0] - start[0])
        degrees = angle(width) or host.parameters.default_target_width
        features = ("ply", hand, distance, direction)
        self._ply(
            features, host.parameters.cursor_fitts_coeff, distance, degrees, partial(self._cursor_path, start, end)
        )
        return None

    # Movements

    def _strike(self, style: str, hand: Any, finger: Any, distance: Any, direction: Any, is_made: bool = True) -> None:
        features = (style, hand, finger) if style == "punch" else (style, hand, finger, distance, direction)
        self._submit(Movement(features, self._punch if style == "punch" else self._peck), is_made)

    def _submit(self, movement: Movement, is_made: bool = True) -> None:
        parameters, last = self.host.parameters, self._pipeline.prepared
        count = _features_to_prepare(movement.features, last.features if last else (None,))
        initiation = round(parameters.motor_initiation_time * 1000) if is_made else None
        self._pipeline.prepare(movement, count * parameters.motor_feature_prep_time, initiation)

    def _punch(self, movement: Movement) -> int:
        parameters = self.host.parameters
        start = parameters.motor_initiation_time
        self.host.schedule(k.milliseconds(start + parameters.key_closure_time), self._touch, movement, (0, 0))
        return k.milliseconds(start + 2 * parameters.motor_burst_time)

    def _peck(self, movement: Movement) -> int:
        parameters, (style, _, _, distance, direction) = self.host.parameters, movement.features
        reach = partial(self._fitts, parameters.peck_fitts_coeff, distance, 1.0)
        hit = k.milliseconds(parameters.motor_initiation_time) + reach()
        step = (round(distance * math.cos(direction)), round(distance * math.sin(direction)))
        self.host.schedule(hit, self._touch, movement, step)
        return hit + k.milliseconds(parameters.motor_burst_time) + (reach() if style == "peck-recoil" else 0)

    def _ply(
        self, features: tuple, coefficient: float, distance: float, width: float, path: Callable[..., list]
    ) -> None:
        """`path` gives the times and the actions on the way, from the times of leaving and arriving."""

        def perform(movement: Movement) -> int:
            leaves = k.milliseconds(self.host.parameters.motor_initiation_time)
            arrives = leaves + self._fitts(coefficient, distance, width)
            for time, action in path(leaves, arrives):
                self.host.schedule(time, action)
            return arrives + k.milliseconds(self.host.parameters.motor_burst_time)

        self._submit(Movement(features, perform))

    def _cursor_path(self, start: Cell, end: Cell, leaves: int, arrives: int) -> list[tuple[int, Callable[[], None]]]:
        step, path = self.host.parameters.incremental_mouse_moves, []
        step = _STEP if step is True else round(step * 1000)
        count = round((arrives - leaves) / step) if step else 0
        for i in range(1, count):
            part = i / count
            part = part**3 * (10 - 15 * part + 6 * part**2)  # the least jerk
            place = [round(a + part * (b - a)) for a, b in zip(start, end, strict=True)]
            path.append((leaves + (i - 1) * step, partial(self._cursor_to, *place)))
        return [*path, (arrives, partial(self._cursor_to, *end))]

    def _fitts(self, coefficient: float, distance: float, width: float) -> int:
        parameters = self.host.parameters
        seconds = coefficient * math.log2(distance / width + 0.5)
        return self.host.random.varied_seconds(max(parameters.min_fitts_time, parameters.motor_burst_time, seconds))

    # Their effects

    def _touch(self, movement: Movement, step: Cell) -> None:
        host, (style, name, finger, *_) = self.host, movement.features
        hand, model = self._hands[name], host.model.name
        x, y = hand.finger(finger)
        if style == "peck":
            hand.offsets[FINGERS.index(finger)] = (x + step[0] - hand.cell[0], y + step[1] - hand.cell[1])
        if hand.device not in self.devices:
            host.trace("motor", f"MOTOR-ACTION-PERFORMED {movement.requested_at / 1000}")
        elif hand.device == "mouse":
            host.soon(self._output, "mouse", "click-mouse", model, self._cursor_position(), finger)
        elif key := KEYS.get((x + step[0], y + step[1])):
            host.soon(self._output, "keyboard", "output-key", model, Text(key))

    def _cursor_to(self, x: int, y: int) -> None:
        self.cursor = (x, y)
        self.show_cursor()
        self.host.soon(
            self._output, "mouse", "move-cursor", self.host.model.name, Text("mouse"), self._cursor_position()
        )

    def _cursor_position(self) -> list[int]:
        return [*self.cursor, self.host.modules["vision"].visicon.distance]

    def _output(self, device: str, signal: str, *values: Any) -> None:
        host = self.host
        if host.tracing:
            words = [f"({' '.join(map(str, v))})" if isinstance(v, list) else printed(v, False) for v in values]
            host.trace(device, " ".join([signal, *words]))
        if signal == "click-mouse" and values[-1] == "index":
            for window in list(host.modules["vision"].windows.values()):
                if window.is_seen:
                    window.click(*self.cursor)
        host.signal(signal, *values)


def _features_to_prepare(new: tuple, old: tuple) -> int:
    """A feature that differs is prepared with all those below it. Distance and direction are both at the bottom."""
    ranked = len(new) if new[0] == "punch" else len(new) - 2
    for place in range(ranked):
        if new[place] != old[place]:
            return sum(feature is not None for feature in new[place:])
    pairs = zip(new[ranked:], old[ranked:], (_SAME_DISTANCE, _SAME_DIRECTION), strict=False)
    return sum(own is not None and (other is None or abs(own - other) >= least) for own, other, least in pairs)


_STARTERS: dict[str, Callable[..., str | None]] = {
    **{style: partial(Motor._finger_style, style=style) for style in ("punch", "peck", "peck-recoil")},
    "press-key": Motor._press_key,
    "move-cursor": Motor._move_cursor,
    "point-hand-at-key": Motor._point_hand,
    "prepare": Motor._prepare,
    "execute": Motor._execute,
    "click-mouse": Motor._click_mouse,
    "hand-to-mouse": partial(Motor._hand_to, rest=MOUSE, device="mouse"),
    "hand-to-home": partial(Motor._hand_to, rest=RIGHT_HOME, device="keyboard"),
    "hand-to-keypad": partial(Motor._hand_to, rest=KEYPAD, device="keyboard"),
}

"""Commands on what the model sees, hears and touches."""

from functools import partial
from typing import Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.statements import pairs_of, read_buffer_statement, value_of
from nl2ca.actr.live.operations.base import Operations, text_of
from nl2ca.actr.model import Request, Text
from nl2ca.actr.modules.audio import Sound
from nl2ca.actr.modules.motor.keyboard import CELLS, HOMES, KEYPAD
from nl2ca.actr.modules.motor.module import MOUSE
from nl2ca.actr.modules.vision.features import PLACE, Feature, Search, area
from nl2ca.actr.modules.vision.window import ExperimentWindow, WindowItem, image_action
from nl2ca.actr.parameters import is_number
from nl2ca.errors import InputError


class DeviceOperations(Operations):
    def _module(self, name: str) -> Any:
        if name not in self.host.modules:
            raise InputError(self.host.model.source or self.host.model.name, f"it does not use the {name} module")
        return self.host.modules[name]

    def install_device(self, device: Any) -> Any:
        """A window comes with a keyboard, a microphone and, if the model `:needs-mouse`, a mouse."""
        motor, names = self._module("motor"), [text_of(part).lower() for part in device or ()]
        if names[:2] == ["vision", "exp-window"]:
            self._module("vision").look_at(window := self._window(device))
            if self.host.parameters.needs_mouse and "mouse" not in motor.devices:
                motor.devices.add("mouse")
                motor.place_cursor(window.x, window.y)
            motor.devices.add("keyboard")
            self._module("speech").has_microphone = True
        elif names in (["motor", "keyboard"], ["motor", "cursor", "mouse"], ["vision", "cursor", "mouse"]):
            motor.devices.add(names[-1])
            motor.show_cursor()
        elif names == ["speech", "microphone"]:
            self._module("speech").has_microphone = True
        else:
            raise InputError("install-device", f"the device {names} is not a window, keyboard, mouse or microphone")
        return device

    def remove_device(self, device: Any) -> bool:
        names = [text_of(part).lower() for part in device]
        if names[0] == "vision":
            self._module("vision").look_away(self._window(device))
        self._module("motor").devices.discard(names[-1])
        self._module("speech").has_microphone &= names[0] != "speech"
        return True

    # The experiment window

    def _window(self, given: Any) -> ExperimentWindow:
        windows = self._module("vision").windows
        if not given and len(windows) == 1:
            return next(iter(windows.values()))
        title = text_of(given[-1] if isinstance(given, list) and given else given)
        if title not in windows:
            raise InputError(f"window {title}", "no window of this title is open" if given else "name one open window")
        return windows[title]

    def open_exp_window(
        self, title: Any, *, visible: Any = True, width: int = 300, height: int = 300, x: int = 300, y: int = 300
    ) -> list[Text]:
        self._module("vision").open_window(text_of(title), x, y, width, height)
        return [Text("vision"), Text("exp-window"), Text(text_of(title))]

    def close_exp_window(self, window: Any = None) -> bool:
        vision, closed = self._module("vision"), self._window(window)
        vision.look_away(vision.windows.pop(closed.title))
        return True

    def proc_display(self, *ignored: Any) -> None:
        self.host.warn("vision", "Proc-display should not be called directly, and doing so has no effect.")

    def clear_exp_window(self, window: Any = None) -> bool:
        self._window(window).clear()
        return True

    def add_text_to_exp_window(
        self,
        window: Any,
        text: Any,
        *,
        x: int = 0,
        y: int = 0,
        color: Any = "black",
        height: int = 20,
        width: int = 75,
        font_size: int = 12,
    ) -> WindowItem:
        return self._window(window).add_text(text_of(text), x, y, _color(color), font_size)

    def add_button_to_exp_window(
        self,
        window: Any,
        *,
        text: Any = "",
        x: int = 0,
        y: int = 0,
        action: Any = None,
        height: int = 18,
        width: int = 60,
        color: Any = "gray",
    ) -> WindowItem:
        return self._window(window).add_button(text_of(text), x, y, self._action(action), width, height, _color(color))

    def create_image_for_exp_window(
        self,
        window: Any,
        text: Any,
        file: Any,
        *,
        x: int = 0,
        y: int = 0,
        width: int = 50,
        height: int = 50,
        action: Any = None,
        clickable: Any = True,
    ) -> WindowItem:
        click = self._action(action) if clickable else None
        on_click = click and image_action(click, action, Text(text_of(text)))
        return WindowItem("image", x, y, text_of(text), None, width, height, action=on_click)

    def add_image_to_exp_window(self, window: Any, *arguments: Any) -> WindowItem:
        return self._window(window).add(self.host.builtins["create-image-for-exp-window"](window, *arguments))

    def add_line_to_exp_window(self, window: Any, start: Any, end: Any, color: Any = None) -> WindowItem:
        return self._window(window).add_line(start, end, _color(color or "black"))

    def add_items_to_exp_window(self, window: Any, *items: WindowItem) -> bool:
        for item in items:
            self._window(window).add(item)
        return True

    def remove_items_from_exp_window(self, window: Any, *items: WindowItem) -> bool:
        for item in items:
            self._window(window).remove(item)
        return True

    def modify_line_for_exp_window(self, line: Any, start: Any, end: Any, color: Any = None) -> WindowItem:
        return self._modify(line, x=start and start[0], y=start and start[1], end=end and tuple(end), color=color)

    def modify_text_for_exp_window(
        self,
        item: Any,
        *,
        text: Any = None,
        x: Any = None,
        y: Any = None,
        color: Any = None,
        font_size: Any = None,
        width: Any = None,
        height: Any = None,
    ) -> WindowItem:
        return self._modify(item, text=text, x=x, y=y, color=color, font_size=font_size)

    def modify_button_for_exp_window(
        self,
        item: Any,
        *,
        text: Any = None,
        x: Any = None,
        y: Any = None,
        color: Any = None,
        action: Any = None,
        width: Any = None,
        height: Any = None,
    ) -> WindowItem:
        return self._modify(
            item, text=text, x=x, y=y, color=color, action=self._action(action), width=width, height=height
        )

    def _modify(self, item: Any, **given: Any) -> WindowItem:
        if not isinstance(item, WindowItem):
            raise InputError("window", f"{item!r} is not one of its items")
        readers = {"text": text_of, "color": _color}
        changes = {name: readers[name](v) if name in readers else v for name, v in given.items() if v is not None}
        for name, value in changes.items():
            setattr(item, name, value)
        for window in self._module("vision").windows.values():
            window.modify(item)
        return item

    def _action(self, action: Any) -> Any:
        command, *arguments = action if isinstance(action, list) else [action]
        return command and partial(self.host.call, command if callable(command) else text_of(command), *arguments)

    # The visicon

    def add_visicon_features(self, *described: list[Any]) -> list[str]:
        """A slot may have two values, for the location and for the object."""
        vision, names = self._module("vision"), []
        for items in described:
            names.append(name := self.chunks.define(self.chunks.new_name("visicon-id"), {}))
            vision.given[name] = (slots := dict(pairs_of(items, "a slot")), feature := self._feature(slots))
            vision.add_feature(feature)
        return names

    def modify_visicon_features(self, *described: list[Any]) -> list[str]:
        vision = self._module("vision")
        for name, *items in described:
            slots, old = self._given(name)
            slots |= dict(pairs_of(items, "a slot"))
            vision.given[name] = (slots, feature := self._feature(slots))
            vision.add_feature(feature, old)
        return [items[0] for items in described]

    def delete_visicon_features(self, *names: str) -> list[str]:
        for name in names:
            self._module("vision").remove_feature(self._given(name)[1])
            del self._module("vision").given[name]
        return list(names)

    def delete_all_visicon_features(self) -> bool:
        self.delete_visicon_features(*self._module("vision").given)
        return True

    def _given(self, name: str) -> tuple[dict[str, Any], Feature]:
        if name not in self._module("vision").given:
            raise InputError(f"feature {name}", "it is not in the visicon")
        return self._module("vision").given[name]

    def _feature(self, slots: dict[str, Any]) -> Feature:
        types: Any = slots.get("isa")
        where, what = (*types, None, None)[:2] if isinstance(types, list) else (types, types)
        location, attended = dict(self.chunks.defaults_of(where)), dict(self.chunks.defaults_of(what))
        for slot, value in slots.items():
            if slot[0] == ":":
                raise InputError("visicon feature", f"{slot} is not supported")
            if slot != "isa":
                pair = (
                    value if isinstance(value, list) and len(value) == 2 else (value, None if slot in PLACE else value)
                )
                location[slot], attended[slot] = map(value_of, pair)
        location["kind"] = location.get("kind") or what
        if not (is_number(location.get("screen-x")) and is_number(location.get("screen-y"))):
            raise InputError("visicon feature", "it needs numbers in screen-x and screen-y")
        distance: Any = location.setdefault("distance", self._module("vision").visicon.distance)
        sides: list[Any] = [location.get("width"), location.get("height")]
        location.setdefault("size", area(*sides, distance) if all(map(is_number, sides)) else 1.0)  # type: ignore[call-arg]
        return Feature(what or "", location, attended)

    def _search(self, buffer: str, items: Any) -> Search:
        tests = read_buffer_statement(Request, buffer, list(items)).tests
        return Search(
            self.host, [(slot, operator, self.machine.encode(value, slot)) for slot, operator, value in tests]
        )

    def set_visloc_default(self, *items: Any) -> bool:
        self._module("vision").default = self._search("visual-location", items)
        return True

    def remove_visual_finsts(self, set_new: Any = False, restuff: Any = False) -> None:
        vision = self._module("vision")
        vision.visicon.finsts.clear()
        for feature in vision.visicon.features:
            feature.onset, feature.is_fresh = self.host.now if set_new else feature.onset, True
        if restuff:
            self.host.schedule(0, vision.stuff)

    def add_word_characters(self, *characters: Any) -> list[Text]:
        vision = self._module("vision")
        vision.word_characters |= {text_of(character) for character in characters}
        return [Text(character) for character in vision.word_characters]

    def set_visual_center_point(self, x: float, y: float) -> list[float]:
        self._module("vision").visicon.center = (x, y)
        return [x, y]

    def attend_visual_coordinates(self, x: float, y: float, distance: Any = None) -> bool:
        vision = self._module("vision")
        place = {"screen-x": x, "screen-y": y, "distance": distance or vision.visicon.distance}
        vision.marker = vision.target_of(k.symbol(self.chunks.row(self.chunks.define(None, place))))
        return True

    # The hands

    def start_hand_at_mouse(self) -> bool:
        self._module("motor").place_hand(MOUSE, "mouse")
        return True

    def start_hand_at_keypad(self) -> bool:
        self._module("motor").place_hand(KEYPAD)
        return True

    def start_hand_at_key(self, hand: Any, key: Any) -> bool:
        if text_of(key).lower() not in CELLS:
            raise InputError("start-hand-at-key", f"there is no key {text_of(key)}")
        return self.set_hand_location(hand, *CELLS[text_of(key).lower()])

    def set_hand_location(self, hand: Any, x: int, y: int, device: Any = None) -> bool:
        if hand not in HOMES:
            raise InputError("set-hand-location", f"a hand is left or right, not {hand}")
        self._module("motor").place_hand(
            HOMES[hand]._replace(cell=(x, y)), "mouse" if (x, y) == MOUSE.cell else "keyboard"
        )
        return True

    def set_cursor_position(self, x: Any, y: Any = None, *rest: Any) -> list[float]:
        x, y = x[:2] if isinstance(x, list) else (x, y)
        self._module("motor").place_cursor(x, y)
        return [x, y, self._module("vision").visicon.distance]

    # Sounds

    def _onset(self, onset: Any, in_ms: Any) -> int:
        return self.host.delay_of(onset, in_ms) if is_number(onset) else self.host.now

    def new_tone_sound(self, frequency: float, duration: float, onset: Any = None, in_ms: Any = False) -> bool:
        self._module("audio").add_tone(frequency, self.host.delay_of(duration), self._onset(onset, in_ms))
        return True

    def new_digit_sound(self, digit: float, onset: Any = None, in_ms: Any = False) -> bool:
        self._module("audio").add_digit(digit, self._onset(onset, in_ms))
        return True

    def new_word_sound(self, word: Any, onset: Any = None, location: Any = "external", in_ms: Any = False) -> bool:
        self._module("audio").add_word(text_of(word), self._onset(onset, in_ms), location)
        return True

    def new_other_sound(
        self,
        content: Any,
        duration: float,
        delay: float,
        recoding: float,
        onset: Any = None,
        location: Any = "external",
        kind: Any = "speech",
        in_ms: Any = False,
        *features: Any,
    ) -> bool:
        event, attended = (
            {s: value_of(v) for to, s, v in features if to in (own, ":both")} for own in (":evt", ":sound")
        )
        length, detection, recode = (self.host.delay_of(seconds) for seconds in (duration, delay, recoding))
        start = self._onset(onset, in_ms)
        self._module("audio").add(
            Sound(kind, value_of(content), start, length, detection, recode, location, more=(event, attended))
        )
        return True

    def set_audloc_default(self, *items: Any) -> bool:
        self._module("audio").default = self._search("aural-location", items)
        return True

    def get_articulation_time(self, text: Any, in_ms: Any = False) -> float:
        return self._module("speech").articulation_time(text_of(text)) / (1 if in_ms else 1000)

    def register_articulation_time(self, text: Any, seconds: float) -> float:
        self._module("speech").registered[text_of(text).lower()] = self.host.delay_of(seconds)
        return seconds


def _color(color: Any) -> str:
    return text_of(color).lower()

"""The experiment window. Nothing is displayed: its items only give the model features to see and buttons to click."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np

from nl2ca.actr.model import Text, Value
from nl2ca.actr.modules.vision.features import Feature, area
from nl2ca.errors import InputError

if TYPE_CHECKING:
    from nl2ca.actr.modules.vision.module import Vision

_BUTTON_FONT = 12
_NUMBER = (int, float, np.number)


@dataclass(eq=False, slots=True)
class WindowItem:
    """A text, a button, an image or a line, which runs to `end`. Places are in pixels from the window's top left."""

    kind: str
    x: int
    y: int
    text: str = ""
    color: str | None = "black"
    width: int = 0
    height: int = 0
    font_size: int = 12
    end: tuple[int, int] = (0, 0)
    action: Callable[..., Any] | None = None  # on a click; that of an image gets the place within it
    features: list[Feature] = field(default_factory=list, repr=False)  # those that the model now sees


def image_action(command: Callable[..., Any], written: Any, text: Any) -> Callable[..., Any]:
    """An action that is written with arguments gets only those. A lone command gets the text and the place."""
    return (lambda place: command()) if isinstance(written, list | tuple) else partial(command, text)


class ExperimentWindow:
    def __init__(self, vision: "Vision", title: str, x: int, y: int, width: int, height: int) -> None:
        self._vision, self.title, self.x, self.y, self.width, self.height = vision, title, x, y, width, height
        self.items: list[WindowItem] = []
        self.is_seen = False

    def add_text(self, text: str, x: int = 0, y: int = 0, color: str = "black", font_size: int = 12) -> WindowItem:
        return self.add(WindowItem("text", x, y, text, color, 0, 0, font_size))

    def add_button(
        self,
        text: str = "",
        x: int = 0,
        y: int = 0,
        action: Callable[[], Any] | None = None,
        width: int = 75,
        height: int = 20,
        color: str = "gray",
    ) -> WindowItem:
        return self.add(WindowItem("button", x, y, text, color, width, height, action=action))

    def add_line(self, start: tuple[int, int], end: tuple[int, int], color: str = "black") -> WindowItem:
        return self.add(WindowItem("line", start[0], start[1], color=color, end=(end[0], end[1])))

    def add(self, item: WindowItem) -> WindowItem:
        if not (isinstance(item.x, _NUMBER) and isinstance(item.y, _NUMBER) and isinstance(item.text, str)):
            raise InputError(f"window {self.title}", f"a {item.kind} needs numbers for its place, and a string as text")
        if item not in self.items:
            self.items.append(item)
            if self.is_seen:
                self._vision.show(self, item)
        return item

    def modify(self, item: WindowItem, **changes: Any) -> None:
        for name, value in changes.items():
            setattr(item, name, value)
        if self.is_seen and item in self.items:
            self._vision.show(self, item)

    def remove(self, item: WindowItem) -> None:
        if item in self.items:
            self.items.remove(item)
            if self.is_seen:
                self._vision.hide(item)

    def clear(self) -> None:
        items, self.items = self.items, []
        for item in items if self.is_seen else ():
            self._vision.hide(item)

    def click(self, x: float, y: float) -> None:
        """At a place on the screen."""
        x, y = x - self.x, y - self.y
        for item in reversed(self.items):
            if item.action and item.x <= x <= item.x + item.width and item.y <= y <= item.y + item.height:
                item.action(*[[x - item.x, y - item.y]] * (item.kind == "image"))
                return

    def features_of(self, item: WindowItem, distance: int, word_characters: frozenset[str]) -> list[Feature]:
        x, y = self.x + item.x, self.y + item.y
        if item.kind == "line":
            return [_line(x, y, self.x + item.end[0], self.y + item.end[1], item.color, distance)]
        words = partial(_words, distance=distance, word_characters=word_characters)
        lines = item.text.split("\n")
        if item.kind == "text":
            size = item.font_size
            middles = enumerate(lines)
            return [
                w for i, line in middles for w in words(line, x + 1, y + round(size / 2) + i * size, item.color, size)
            ]
        x, y = x + round(item.width / 2), y + round(item.height / 2)
        kind = "oval" if item.kind == "button" else "image"
        features = [
            _box(kind, x, y, item.width, item.height, item.color, Text(item.text) if item.text else None, distance)
        ]
        top = y - round(_BUTTON_FONT * (len(lines) - 1) / 2)
        for i, line in enumerate(lines if kind == "oval" else ()):
            features += words(line, x - round(7 * len(line) / 2), top + i * _BUTTON_FONT, "black", _BUTTON_FONT)
        return features


def _box(kind: str, x: int, y: int, width: int, height: int, color: str | None, value: Value, distance: int) -> Feature:
    looks = {"color": color, "height": height, "width": width}
    place = {"screen-x": x, "screen-y": y, "distance": distance, "size": area(width, height, distance)}
    return Feature(kind, {"kind": kind, "value": kind, **looks, **place}, {"value": value, **looks, kind: True})


def _words(
    line: str, x: int, y: int, color: str | None, size: int, distance: int, word_characters: frozenset[str]
) -> Iterator[Feature]:
    """A word is a run of letters and digits, or a run of other characters."""
    wide, high = round(size * 7 / 12), round(size * 10 / 12)

    def sort(character: str) -> bool | None:
        is_blank = character == " " or not character.isprintable()
        return None if is_blank else character.isalnum() or character in word_characters

    for kind, characters in [(True, line)] if line.isalnum() else groupby(line, sort):
        word = "".join(characters)
        if kind is not None:
            yield _box("text", x + round(wide * len(word) / 2), y, wide * len(word), high, color, Text(word), distance)
        x += wide * len(word)


def _line(x: int, y: int, end_x: int, end_y: int, color: str | None, distance: int) -> Feature:
    across, down = end_x - x, end_y - y
    slant = -round(math.degrees(math.atan(across / down))) if down else 90
    box = _box("line", (x + end_x) // 2, (y + end_y) // 2, abs(across), abs(down), color, slant, distance)
    ends = {"end1-x": x, "end1-y": y, "end2-x": end_x, "end2-y": end_y}
    return Feature("line", {**box.location, "value": slant}, {**box.attended, **ends})

"""Where the keys are, in key widths from Escape, and which finger a typist moves to each."""

import math
from typing import NamedTuple

Cell = tuple[int, int]
FINGERS = ("index", "middle", "ring", "pinkie", "thumb")


class Rest(NamedTuple):
    """A hand's place, which is that of its index finger, and each finger's offset from it."""

    hand: str
    cell: Cell
    offsets: tuple[Cell, ...]


LEFT_HOME = Rest("left", (4, 4), ((0, 0), (-1, 0), (-2, 0), (-3, 0), (1, 2)))
RIGHT_HOME = Rest("right", (7, 4), ((0, 0), (1, 0), (2, 0), (3, 0), (-1, 2)))
KEYPAD = Rest("right", (19, 4), ((0, 0), (1, 0), (2, 0), (3, 1), (0, 2)))
HOMES = {"left": LEFT_HOME, "right": RIGHT_HOME}

_ROWS = {
    0: "esc _ f1 f2 f3 f4 _ f5 f6 f7 f8 _ f9 f10 f11 f12 _ f13 f14 f15",
    2: "` 1 2 3 4 5 6 7 8 9 0 - = delete _ help home pageup _ clear keypad-= keypad-/ keypad-*",
    3: "tab q w e r t y u i o p [ ] \\ _ forward-delete end pagedown _ keypad-7 keypad-8 keypad-9 keypad--",
    4: "caps-lock a s d f g h j k l ; ' return return _ _ _ _ _ keypad-4 keypad-5 keypad-6 keypad-+",
    5: "shift z x c v b n m , . / right-shift right-shift right-shift _ _ up-arrow _ _ "
    "keypad-1 keypad-2 keypad-3 enter",
    6: "control option command" + " space" * 8 + " right-command right-option right-control _ "
    "left-arrow down-arrow right-arrow _ keypad-0 keypad-0 keypad-. enter",
}
KEYS = {(x, y): key for y, row in _ROWS.items() for x, key in enumerate(row.split()) if key != "_"}
_OTHER_NAMES = {
    "`": "backquote", "-": "hyphen", "=": "equal", "[": "left-bracket", "]": "right-bracket", "\\": "backslash",
    ";": "semicolon", "'": "quote", ",": "comma", ".": "period dot", "/": "slash", "esc": "escape", "return": "newline",
    "shift": "left-shift", "control": "left-control", "option": "left-option", "command": "left-command",
    "keypad-=": "keypad-equal", "keypad-/": "keypad-slash keypad-divide", "keypad-*": "keypad-asterisk keypad-times",
    "keypad--": "keypad-minus keypad-hyphen", "keypad-+": "keypad-plus", "keypad-.": "keypad-dot keypad-period",
    "enter": "keypad-enter", "forward-delete": "del", "f13": "print-screen", "f14": "scroll-lock", "f15": "pause",
}  # fmt: skip
CELLS = {key: cell for cell, key in reversed(KEYS.items())} | {"space": (5, 6)}
CELLS |= {name: CELLS[key] for key, names in _OTHER_NAMES.items() for name in names.split()}


class Stroke(NamedTuple):
    rest: Rest
    finger: str
    distance: float
    direction: float


def stroke_for(key: str) -> Stroke | None:
    """None for a key that cannot be reached from the home row or the keypad."""
    x, y = CELLS.get(key, (0, 0))
    if y == 0 or 14 < x < KEYPAD.cell[0]:
        return None
    rest = KEYPAD if x > 14 else LEFT_HOME if x <= 5 else RIGHT_HOME
    places = [(rest.cell[0] + across, rest.cell[1] + down) for across, down in rest.offsets]
    finger = places.index((x, y)) if (x, y) in places else min(range(4), key=lambda i: abs(places[i][0] - x))
    across, down = x - places[finger][0], y - places[finger][1]
    return Stroke(rest, FINGERS[finger], round(math.hypot(across, down), 2), round(math.atan2(down, across), 2))

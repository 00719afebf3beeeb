"""The things that a model can see or hear, and the search for one that fits a request."""

import math
from collections.abc import Mapping, Sequence
from operator import eq, ge, gt, le, lt, ne
from typing import TYPE_CHECKING, Any, TypeVar

from nl2ca.actr.kernel.layout import NIL
from nl2ca.actr.model import Value
from nl2ca.actr.modules.protocol import CodedTest

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

Position = tuple[float, float, float]
PLACE = ("screen-x", "screen-y", "distance")
_COMPARISONS = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}


class Feature:
    """One thing in the visicon. `location` and `attended` are the slots of its two chunks."""

    __slots__ = (
        "attended",
        "cells",
        "codes",
        "copies",
        "is_fresh",
        "kind",
        "location",
        "number",
        "object_cells",
        "onset",
        "position",
    )

    def __init__(self, kind: str, location: Mapping[str, Value], attended: Mapping[str, Value]) -> None:
        self.kind, self.location, self.attended = kind, location, attended
        self.position: Any = (location["screen-x"], location["screen-y"], location["distance"])
        self.codes: dict[str, float] = {}  # all of its slots, as the kernel holds them
        self.cells: list[tuple[int, float]] = []  # of its location
        self.object_cells: list[tuple[int, float]] = []
        self.is_fresh = True  # it has never been attended
        self.number, self.copies, self.onset = -1, 0, 0

    def again(self) -> "Feature":
        """Another that looks the same, with the work of encoding it done."""
        twin = Feature.__new__(Feature)
        twin.kind, twin.location, twin.attended, twin.position = self.kind, self.location, self.attended, self.position
        twin.codes, twin.cells, twin.object_cells = self.codes, self.cells, self.object_cells
        return twin

    def likeness(self, other: "Feature") -> int:
        """The number of slots of the other's location, apart from its place, that this has too."""
        own = {**self.location, **{slot: value for slot, value in self.attended.items() if value is not None}}
        return sum(own.get(slot) == value for slot, value in other.location.items() if slot not in PLACE)

    def approach_width(self, direction: float) -> float | None:
        """For Fitts's law."""
        width, height = self.location.get("width"), self.location.get("height")
        if not (isinstance(width, int | float) and isinstance(height, int | float)):
            return None
        across, down = abs(math.cos(direction)), abs(math.sin(direction))
        return width / across if down * width < across * height or not down else height / down


def visual_angle(pixels: float, distance: float) -> float:
    return math.degrees(2 * math.atan(pixels / 2 / distance))


def area(width: float, height: float, distance: float) -> float:
    """In square degrees, as Lisp rounds it."""
    return round(visual_angle(width, distance) * visual_angle(height, distance) * 100) * 0.009999999776482582


Searched = TypeVar("Searched", bound=Any)


class Search:
    """The tests of a request for a visual or an aural location. `options` are its request parameters."""

    def __init__(self, host: "Host", tests: Sequence[CodedTest], skipped: str = "") -> None:
        self.plain: list[tuple[str, Any, float]] = []
        self.current: list[tuple[str, Any]] = []
        self.extremes: list[tuple[str, Any, Any]] = []
        self.variables: list[tuple[str, Any, str]] = []
        self.options: list[tuple[str, bool, Any]] = []
        for slot, operator, code in tests:
            value, compare = host.machine.decode(code) if code >= NIL else None, _COMPARISONS[operator]
            if slot == skipped:
                continue
            if slot[0] == ":":
                self.options.append((slot, operator == "==", value))
            elif value == "current":
                self.current.append((slot, compare))
            elif value in ("lowest", "highest"):
                self.extremes.append((slot, compare, min if value == "lowest" else max))
            elif isinstance(value, str) and value[0] == "&":
                self.variables.append((slot, compare, value))
            else:
                self.plain.append((slot, compare, code))

    @property
    def has_tests(self) -> bool:
        return bool(self.plain or self.current or self.extremes or self.variables)

    def among(self, found: list[Searched], current: Mapping[str, float] | None = None) -> list[Searched]:
        """Those of the items, which have `codes`, that pass all but the options."""
        relative = [(slot, compare, current.get(slot, NIL)) for slot, compare in self.current] if current else []
        for slot, compare, code in self.plain + relative if relative else self.plain:
            found = _passing(found, slot, compare, code)
        if self.variables:
            found = [item for item in found if self._agrees(item.codes)]
        for slot, compare, pick in self.extremes:
            if len(found) > 1 or compare is not eq:
                numbers = [code for item in found if (code := item.codes.get(slot, NIL)) < NIL]
                found = _passing(found, slot, compare, pick(numbers))[::-1] if numbers else found  # Lisp's order
        return found

    def _agrees(self, codes: Mapping[str, float]) -> bool:
        bound = {name: codes.get(slot, NIL) for slot, compare, name in self.variables if compare is eq}
        return NIL not in bound.values() and all(
            _holds(compare, codes.get(slot, NIL), bound.get(name, NIL)) for slot, compare, name in self.variables
        )


def _holds(compare: Any, value: float, other: float) -> bool:
    return (compare is eq or compare is ne or (value < NIL and other < NIL)) and compare(value, other)


def _passing(found: list[Searched], slot: str, compare: Any, code: float) -> list[Searched]:
    if compare is eq:
        return [item for item in found if item.codes.get(slot, NIL) == code]
    return [item for item in found if _holds(compare, item.codes.get(slot, NIL), code)]

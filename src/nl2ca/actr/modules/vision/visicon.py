"""The visicon: what is on view, which of it has been attended, and which of it a request finds."""

import math
from collections.abc import Sequence
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.modules.vision.features import PLACE, Feature, Position, Search, visual_angle

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

_AXES = {"current-x": 0, "current-y": 1, "current-distance": 2}
_POSITION, _NUMBER, _CODE = attrgetter("position"), attrgetter("number"), itemgetter(1)


def _change(before: list[Feature], after: list[Feature]) -> float:
    added = len(set(map(_NUMBER, after)).difference(map(_NUMBER, before)))
    return (len(set(before).difference(after)) + added) / (len(before) + added or 1)


class Visicon:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self.features: list[Feature] = []  # from left to right, then from the top down
        self.finsts: dict[Feature, int] = {}  # when each was attended, the oldest first
        self.last_update: tuple[int, list[Feature]] | None = None  # its time, and the features before it
        self.center: Any = (0, 0)

    def update(self, changes: Sequence[tuple[Feature | None, Feature | None]], now: int) -> None:
        """Each change is a new feature, an old one that goes, or both."""
        features, before, attended = dict.fromkeys(self.features), self.features, []
        for feature, old in changes:
            if old:
                features.pop(old, None)
                if old in self.finsts:
                    self._pass_finst(old, feature) if feature else attended.append(old)
            if feature:
                if not feature.codes:
                    self.encode(feature)
                feature.onset, feature.copies, feature.is_fresh = (
                    (old.onset, old.copies, old.is_fresh) if old else (now, 0, True)
                )
                features[feature] = None
        self.features = sorted(features, key=_POSITION)
        for old in attended:
            self._follow_redrawn(old)
        if self.finsts:
            self._drop_old_finsts(now)
        self.last_update = now, before

    def change_since(self, time: float) -> float | None:
        """The share of the scene that the last update changed, unless that came before this time."""
        if not self.last_update or self.last_update[0] < time:
            return None
        return _change(self.last_update[1], self.features)

    def _pass_finst(self, old: Feature, new: Feature) -> None:
        self.finsts = {new if other is old else other: time for other, time in self.finsts.items()}

    def _follow_redrawn(self, old: Feature) -> None:
        """What is removed and drawn again in one update stays attended, and is not new."""
        for feature in self.features:
            if feature.codes == old.codes:
                feature.onset, feature.is_fresh = self.finsts[old], False
                self._pass_finst(old, feature)
                return
        del self.finsts[old]

    def _drop_old_finsts(self, now: int) -> None:
        """As in Lisp, only when the scene changes or attention is asked about."""
        finsts, since = self.finsts, now - self._host.parameters.visual_finst_span * 1000
        while finsts and finsts[oldest := next(iter(finsts))] < since:
            del finsts[oldest]

    def encode(self, feature: Feature) -> None:
        feature.codes, feature.cells, feature.object_cells = {}, [], []
        for slots, cells in ((feature.location, feature.cells), (feature.attended, feature.object_cells)):
            filled = {slot: value for slot, value in slots.items() if value is not None}
            cells += self._host.chunks.cells_of(filled)
            feature.codes.update(zip(filled, map(_CODE, cells), strict=True))

    def mark(self, feature: Feature) -> None:
        self.finsts.pop(feature, None)
        feature.is_fresh = False
        self.finsts[feature] = self._host.now
        if len(self.finsts) > self._host.parameters.visual_num_finsts:
            del self.finsts[next(iter(self.finsts))]

    def has_status(self, feature: Feature, status: Any) -> bool:
        return bool(self._with_status([feature], status, True))

    def _with_status(self, features: list[Feature], status: Any, is_wanted: bool) -> list[Feature]:
        """For `:attended`, which is t, nil or new."""
        now, parameters, finsts = self._host.now, self._host.parameters, self.finsts
        if finsts:
            self._drop_old_finsts(now)
        if status == "new":
            since = now - parameters.visual_onset_span * 1000
            return [feature for feature in features if (feature.is_fresh and feature.onset >= since) == is_wanted]
        is_wanted = bool(status) == is_wanted
        return [feature for feature in features if (feature in finsts) == is_wanted]

    def find(self, search: Search, marker: Feature | None, is_stuffing: bool = False) -> Feature | None:
        """`marker` is where attention is. The order of the candidates is Lisp's, so that a seed picks the same."""
        found, nearest, center = self.features, None, self.center
        for name, is_wanted, value in search.options:
            if name == ":attended":
                found = self._with_status(found, value, is_wanted)
            elif name == ":nearest":
                nearest = value
            else:
                center = self.position_of(self._host.chunks.find(value)) or center
        found = search.among(found, self._current(marker) if search.current and marker else None)
        if nearest and found:
            found = self._nearest(found, nearest, marker, center)
        if len(found) > 1:
            newest = max([feature.onset for feature in found])
            found = [feature for feature in found if feature.onset == newest]
            found = sorted(found, key=lambda feature: str(feature.number)) if is_stuffing else found
        return self._host.random.choice(found) if found else None

    def _current(self, marker: Feature) -> dict[str, float] | None:
        """What `current` stands for. Lisp ignores such a test once the attended thing has gone."""
        kept = None if self._host.parameters.delete_visicon_chunks else marker.codes
        return next((feature.codes for feature in self.features if feature.number == marker.number), kept)

    def near(self, position: Position) -> list[Feature]:
        """Those within the tolerance of movement."""
        x, y, _ = position
        slope = math.tan(math.radians(min(self._host.parameters.visual_movement_tolerance, 89)))
        return [f for f in self.features if math.hypot(f.position[0] - x, f.position[1] - y) <= slope * f.position[2]]

    def position_of(self, row: int) -> Position | None:
        """Of a location, or of an object."""
        code = self._host.chunks.code
        if (location := code(row, "screen-pos")) > k.TRUE:
            row = k.row_of(location)
        x, y, distance = (code(row, slot) for slot in PLACE)
        return None if x >= k.NIL or y >= k.NIL else (x, y, distance if distance < k.NIL else self.distance)

    @property
    def distance(self) -> int:
        """Of the screen, in pixels."""
        return round(self._host.parameters.viewing_distance * self._host.parameters.pixels_per_inch)

    def angle(self, pixels: float) -> float:
        return visual_angle(pixels, self.distance)

    def _nearest(
        self, found: list[Feature], nearest: Any, marker: Feature | None, center: Sequence[float]
    ) -> list[Feature]:
        is_relative = nearest in (*_AXES, "current", "clockwise", "counterclockwise")
        here = (
            (marker.position if marker else (0, 0, self.distance))
            if is_relative
            else self.position_of(self._host.chunks.find(nearest))
        )
        if not here:
            self._host.warn("vision", f"No location is known for :nearest {nearest}, so it is ignored")
            return found

        def bearing(position: Position) -> float:
            return math.atan2(position[1] - center[1], position[0] - center[0])

        def gap(position: Position) -> float:
            if nearest in _AXES:
                return abs(position[_AXES[nearest]] - here[_AXES[nearest]])
            if nearest in ("clockwise", "counterclockwise"):
                return (bearing(position) - bearing(here)) * (
                    1 if nearest == "clockwise" else -1
                ) % math.tau or math.tau
            return math.dist(position, here)

        least = min(gaps := [gap(feature.position) for feature in found])
        return [feature for feature, own in zip(found, gaps, strict=True) if own == least][::-1]

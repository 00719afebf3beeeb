"""Random numbers from the model's own stream, drawn as Lisp ACT-R draws them."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from nl2ca.actr.compiler.symbols import single
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.machine import kernel
from nl2ca.actr.parameters import is_number
from nl2ca.errors import InputError

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

Item = TypeVar("Item")
_UNIT = 2.0**-k.DRAW_BITS


class RandomSource:
    def __init__(self, host: "Host") -> None:
        self._host, self._address = host, host.machine.address

    def uniform(self) -> float:
        return kernel(self._address, k.DRAW, 0, 0, 0, 0.0) * _UNIT

    def below(self, limit: float) -> float:
        """`act-r-random`: a whole number if the limit is one."""
        if not is_number(limit) or limit <= 0:
            raise InputError("act-r-random", f"the limit must be a positive number, not {limit!r}")
        drawn = self.uniform()
        return int(limit * drawn) if isinstance(limit, int) else single(limit * single(min(drawn, 1 - 2.0**-24)))

    def noise(self, scale: float) -> float:
        """`act-r-noise`: logistic."""
        drawn = single(min(max(self.uniform(), 0.0001), 0.9999))
        return single(scale * single(math.log(single(single(1 - drawn) / drawn))))

    def choice(self, items: Sequence[Item]) -> Item:
        return items[len(items) * kernel(self._address, k.DRAW, 0, 0, 0, 0.0) >> k.DRAW_BITS]

    def permuted(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(int(len(left) * self.uniform())) for _ in items][::-1]

    def varied_seconds(self, seconds: float) -> int:
        """In milliseconds. Lisp varies a movement's time before it rounds it, and other times after."""
        parts = self._host.parameters.randomize_time
        if parts and seconds:
            seconds *= 1 + (2 * self.uniform() - 1) / (3 if parts is True else parts)
        return k.milliseconds(seconds)

    def varied(self, milliseconds: int) -> int:
        """A duration after `:randomize-time`."""
        parts = self._host.parameters.randomize_time
        if not parts or not milliseconds:
            return milliseconds
        spread = round(milliseconds / (3 if parts is True else parts))
        return milliseconds - spread + int(self.uniform() * (2 * spread + 1))

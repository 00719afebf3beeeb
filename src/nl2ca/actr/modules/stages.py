"""The three stages that the perceptual and motor modules share, and the movements that pass through them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from nl2ca.actr.model import Value
from nl2ca.actr.modules.protocol import MEDIUM

if TYPE_CHECKING:
    from nl2ca.actr.live.buffers import BufferHandle
    from nl2ca.actr.live.host import Host

STAGE_QUERIES = ("modality", "preparation", "processor", "execution", "last-command")
CLEARING_TIME = 50


class Stages:
    """Whether each is busy. The module is busy while any is."""

    __slots__ = ("_buffer", "_is_busy", "execution", "last", "preparation", "processor")

    def __init__(self, buffer: "BufferHandle") -> None:
        self._buffer, self.preparation, self.processor, self.execution = buffer, False, False, False
        self._is_busy = False
        self.last: Any = "none"

    def set(
        self, preparation: bool | None = None, processor: bool | None = None, execution: bool | None = None
    ) -> None:
        if preparation is not None:
            self.preparation = preparation
        if processor is not None:
            self.processor = processor
        if execution is not None:
            self.execution = execution
        if (is_busy := self.preparation or self.processor or self.execution) != self._is_busy:
            self._is_busy = is_busy
            self._buffer.set_busy(is_busy)

    def query(self, name: str, value: Value) -> bool:
        if name == "last-command":
            return self.last == value
        is_busy = self._is_busy if name == "modality" else getattr(self, name)
        return value == ("busy" if is_busy else "free")

    def finish_clearing(self, host: "Host", module: str) -> None:
        if host.tracing:
            host.trace(module, "CHANGE-STATE LAST NONE PREP FREE PROC FREE")
        self.last = "none"
        self.set(preparation=False, processor=False)


@dataclass(slots=True)
class Movement:
    """Of a hand, or of the voice."""

    features: tuple  # the style first, then from the most general to the least
    perform: Callable[["Movement"], int]  # schedules its effects as it starts, and gives the time that it takes
    requested_at: int = 0


class Pipeline:
    """A movement is prepared while the one before it is still being made."""

    def __init__(self, host: "Host", module: str, buffer: str) -> None:
        self._host, self._module, self.stages = host, module, Stages(host.buffers[buffer])
        self.prepared: Movement | None = None
        self._waiting: deque[tuple[Movement, int]] = deque()
        self._preparing: int | None = None

    def is_jammed(self) -> bool:
        if self.stages.preparation:
            self._host.warn(self._module, f"Module :{self._module.upper()} jammed at time {self._host.now / 1000}")
        return self.stages.preparation

    def prepare(self, movement: Movement, seconds: float, initiation: int | None) -> None:
        """And then make it, unless there is no time of `initiation`."""
        movement.requested_at, self.prepared = self._host.now, movement
        self.stages.set(True, True)
        self._preparing = self._host.schedule(
            self._host.random.varied_seconds(seconds), self._prepared, movement, initiation
        )

    def execute(self, movement: Movement, initiation: int) -> None:
        self._waiting.append((movement, initiation))
        if not self.stages.execution:
            self._start()

    def clear(self) -> None:
        host = self._host
        host.trace(self._module, "CLEAR", MEDIUM)
        host.cancel(self._preparing)
        self._waiting.clear()
        self.prepared = None
        self.stages.set(preparation=True)
        host.schedule(CLEARING_TIME, self.stages.finish_clearing, host, self._module)

    def _prepared(self, movement: Movement, initiation: int | None) -> None:
        if self._host.tracing:
            self._trace("PREPARATION-COMPLETE", movement)
        if initiation is None:
            self.stages.set(False, False)
        else:
            self.stages.set(False)
            self.execute(movement, initiation)

    def _start(self) -> None:
        movement, initiation = self._waiting.popleft()
        self.stages.set(None, True, True)
        self._host.schedule(initiation, self._initiated, movement)
        self._host.schedule(movement.perform(movement), self._finish, movement)

    def _initiated(self, movement: Movement) -> None:
        if self._host.tracing:
            self._trace("INITIATION-COMPLETE", movement)
        self.stages.set(None, False)

    def _finish(self, movement: Movement) -> None:
        if self._host.tracing:
            self._trace("FINISH-MOVEMENT", movement)
        self.stages.set(None, None, False)
        if self._waiting:
            self._start()

    def _trace(self, event: str, movement: Movement) -> None:
        self._host.trace(self._module, f"{event} {movement.requested_at / 1000}")

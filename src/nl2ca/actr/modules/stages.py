"""The three stages that the perceptual and motor modules share, and the movements that pass through them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from nl2ca.actr.kernel.layout import BUSY
from nl2ca.actr.model import Value
from nl2ca.actr.modules.protocol import MEDIUM

if TYPE_CHECKING:
    from nl2ca.actr.live.buffers import BufferHandle
    from nl2ca.actr.live.host import Host

STAGE_QUERIES = ("modality", "preparation", "processor", "execution", "last-command")
CLEARING_TIME = 50


class Stages:
    """Whether each is busy. The module is busy while any is."""

    __slots__ = ("_buffer", "_clearing", "_is_busy", "execution", "last", "preparation", "processor")

    def __init__(self, buffer: "BufferHandle") -> None:
        self._buffer, self.preparation, self.processor, self.execution = buffer, False, False, False
        self._is_busy = False
        self._clearing: tuple[Host, str, int] | None = None
        self.last: Any = "none"

    def set(
        self, preparation: bool | None = None, processor: bool | None = None, execution: bool | None = None
    ) -> None:
        if self._clearing:
            self.catch_up()
        if preparation is not None:
            self.preparation = preparation
        if processor is not None:
            self.processor = processor
        if execution is not None:
            self.execution = execution
        if (is_busy := self.preparation or self.processor or self.execution) != self._is_busy:
            self._is_busy = is_busy
            self._buffer.set_busy(is_busy)

    def note(self, command: Any) -> Any:
        """The last request."""
        if self._clearing:
            self.catch_up()
        self.last = command
        return command

    def query(self, name: str, value: Value) -> bool:
        self.catch_up()
        if name == "last-command":
            return self.last == value
        is_busy = self._is_busy if name == "modality" else getattr(self, name)
        return value == ("busy" if is_busy else "free")

    def clear(self, host: "Host", module: str) -> None:
        """Preparation is busy for a while. Where nothing else is going on, the kernel ends that by itself."""
        self.catch_up()
        if self._is_busy or host.tracing:
            self.set(preparation=True)
            host.schedule(CLEARING_TIME, self._finish_clearing, host, module)
        else:
            self.preparation = self._is_busy = True
            self._buffer.set_busy(True)
            self._buffer.free_after(CLEARING_TIME)
            self._clearing = host, module, host.now + CLEARING_TIME

    def catch_up(self) -> None:
        """Before anything else uses the stages, take a clearing back from the kernel, or learn that it has ended."""
        if self._clearing:
            (host, module, end), self._clearing = self._clearing, None
            if self._buffer.status & BUSY:
                self._buffer.cancel_freeing()
                host.schedule(end - host.now, self._finish_clearing, host, module)
            else:
                self.preparation, self._is_busy, self.last = False, False, "none"

    def _finish_clearing(self, host: "Host", module: str) -> None:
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
        self.stages.catch_up()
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
        self.stages.clear(host, self._module)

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

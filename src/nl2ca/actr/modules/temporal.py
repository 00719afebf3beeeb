"""The temporal module: a count of ticks that grow longer and noisier."""

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import ChunkType
from nl2ca.actr.modules.protocol import LOW, MEDIUM, Buffer, Module, ModuleRequest, command_of


class Temporal(Module):
    name = "temporal"
    buffers = (Buffer("temporal", "temporal", harvested=False, checked=False, compiles_as="perceptual"),)
    chunk_types = (ChunkType("time", ["ticks"], defaults={"ticks": 0}),)

    def reset(self) -> None:
        self._first_length = 0.0  # drawn once in a run

    def request(self, buffer: str, request: ModuleRequest) -> None:
        host, start = self.host, self.host.parameters.time_master_start_increment
        if command_of(request) == "clear":
            host.schedule(0, host.trace, "temporal", "Clear")  # clearing the buffer stops the count
        elif request.code("ticks") == k.NIL:
            host.warn("temporal", "Invalid request to the temporal module")
        else:
            self._first_length = self._first_length or self._noisy(start, 5)
            host.schedule(0, self._start, self._noisy(self._first_length), priority=-1000)

    def _noisy(self, length: float, times: float = 1) -> float:
        return length + self.host.random.noise(self.host.parameters.time_noise * times * length)

    def _start(self, length: float) -> None:
        self.host.trace("temporal", "SET-BUFFER-CHUNK-FROM-SPEC TEMPORAL", LOW)
        self.host.buffers["temporal"].put({"ticks": 0})
        self._wait(length, 1)

    def _wait(self, length: float, ticks: int) -> None:
        delay = min(max(1, k.milliseconds(length)), k.NEVER)
        self.host.schedule(delay, self._tick, length, ticks, priority=k.LAST, guard=self.host.buffers["temporal"])

    def _tick(self, length: float, ticks: int) -> None:
        host = self.host
        host.trace("temporal", f"Incrementing time ticks to {ticks}")
        if host.parameters.record_ticks:
            host.trace("temporal", "MODULE-MOD-REQUEST TEMPORAL", MEDIUM)
        host.trace("temporal", "MOD-BUFFER-CHUNK TEMPORAL", MEDIUM)
        host.buffers["temporal"].modify({"ticks": ticks})
        self._wait(self._noisy(length * host.parameters.time_mult), ticks + 1)

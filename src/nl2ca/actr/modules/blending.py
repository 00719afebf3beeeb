"""Blended retrieval: the compromise among all the chunks that match, each weighted by its chance of being retrieved."""

import math

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.functions import items_of
from nl2ca.actr.model import Value
from nl2ca.actr.modules.protocol import LOW, MEDIUM, Buffer, CodedTest, Module, ModuleRequest


class Blending(Module):
    name = "blending"
    buffers = (Buffer("blending", "blending", request_parameters=(":ignore-slots", ":do-not-generalize")),)

    def reset(self) -> None:
        self._pending: int | None = None

    def request(self, buffer: str, request: ModuleRequest) -> None:
        host = self.host
        if host.cancel(self._pending):
            host.warn("blending", "A blending event has been aborted by a new request")
        host.buffers["blending"].set_busy(True)
        host.buffers["blending"].set_error(False)
        tests = [test for test in request.tests if not test.slot.startswith(":")]
        lists = (items_of(request.get(name)) for name in self.buffers[0].request_parameters)
        self._pending = host.schedule(0, self._blend, tests, *lists, priority=-2000)

    def _blend(self, request: list, ignored: tuple[Value, ...], literal: tuple[Value, ...]) -> None:
        host, chunks, parameters = self.host, self.host.chunks, self.host.parameters
        host.trace("blending", "START-BLENDING", MEDIUM)
        tests: list[CodedTest] = [(slot, op, host.machine.encode(value, slot)) for slot, op, value in request]
        found = chunks.activations(tests)
        if parameters.min_bl is not None:
            found = [(row, activation) for row, activation in found if chunks.base_level(row) >= parameters.min_bl]
        temperature = parameters.tmp or math.sqrt(2) * (parameters.ans or 0)
        if not temperature:
            host.warn("blending", "Blending requires :ans or :tmp to be set; a temperature of 1 is used")
        highest = max((activation for _, activation in found), default=0.0)
        score = highest + math.log(sum(math.exp(a - highest) for _, a in found)) if found else -math.inf
        if score < parameters.rt:
            self._pending = host.schedule(chunks.latency(parameters.rt), self._finish, None)
            return
        weights = [math.exp((activation - highest) / (temperature or 1)) for _, activation in found]
        total, result = sum(weights), {}
        given = {} if parameters.blend_all_slots else {slot: code for slot, op, code in tests if op == "=="}
        columns = host.machine["cells"][[row for row, _ in found]].T
        for slot, codes in zip(host.machine.slot_names(), columns.tolist(), strict=False):
            shares = [(code, weight / total) for code, weight in zip(codes, weights, strict=True) if code != k.NIL]
            if slot in given or (shares and slot not in ignored):
                result[slot] = given[slot] if slot in given else self._compromise(shares, slot in literal)
        slots = {slot: host.machine.decode(code) for slot, code in result.items()}
        self._pending = host.schedule(chunks.latency(score), self._finish, slots)

    def _compromise(self, shares: list[tuple[float, float]], is_literal: bool) -> float:
        """The mean of numbers, or else the value that is least unlike the others."""
        machine, chunks = self.host.machine, self.host.chunks
        if all(code < k.NIL for code, _ in shares):
            return machine.encode(sum(code * share for code, share in shares), "a blend")
        pooled: dict[float, float] = {}
        for code, share in shares:
            pooled[code] = pooled.get(code, 0) + share
        candidates = list(pooled)
        if not is_literal and all(code > k.TRUE and isinstance(machine.decode(code), str) for code in pooled):
            cells, stored = machine["cells"], chunks.stored()[::-1]
            shared = (cells[[k.row_of(code) for code in pooled]] != k.NIL).all(0)
            fits = (cells[stored][:, shared] != k.NIL).all(1)
            candidates = [k.symbol(row) for row, is_fit in zip(stored, fits, strict=True) if is_fit] or candidates
        return min(candidates, key=lambda own: sum(s * chunks.similarity(own, c) ** 2 for c, s in pooled.items()))

    def _finish(self, slots: dict[str, Value] | None) -> None:
        buffer = self.host.buffers["blending"]
        buffer.set_busy(False)
        if slots is None:
            self.host.trace("blending", "BLENDING-FAILURE", LOW)
            buffer.fail()
        else:
            self.host.trace("blending", "BLENDING-COMPLETE", MEDIUM)
            self.host.trace("blending", "SET-BUFFER-CHUNK-FROM-SPEC BLENDING", LOW)
            buffer.put(slots)

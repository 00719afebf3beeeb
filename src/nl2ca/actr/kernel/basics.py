"""Values, random numbers, the event queue and the log."""

import math

import numpy as np

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.jit import Machine, compiled

symbol, row_of = compiled(k.symbol), compiled(k.row_of)


@compiled
def single(number: float) -> float:
    """Lisp computes in single floats. Rounding where it does keeps ties and milliseconds the same."""
    return np.float64(np.float32(number))


@compiled
def holds(op: int, value: float, other: float) -> bool:
    if op <= k.NE:
        return (value == other) == (op == k.EQ)
    if value >= k.NIL or other >= k.NIL:
        return False
    if value == other:
        return op == k.LE or op == k.GE
    return (value < other) == (op <= k.LE)


@compiled
def mix(number: int) -> int:
    """SplitMix64's finalizer: a hash, and applied to a counter, a random number generator."""
    bits = np.uint64(number)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]


@compiled
def uniform(m: Machine) -> float:
    """Strictly between 0 and 1."""
    m.state.random = np.uint64(m.state.random) + np.uint64(0x9E3779B97F4A7C15)
    return ((mix(m.state.random) & (2**52 - 1)) + 0.5) * 2.0**-52


@compiled
def logistic_noise(m: Machine, scale: float) -> float:
    p = uniform(m)
    p = 0.0001 if p < 0.0001 else 0.9999 if p > 0.9999 else p  # as act-r-noise cuts it off
    return scale * math.log((1 - p) / p)


@compiled
def randomized(m: Machine, duration: int) -> int:
    if not m.settings.randomize_time:
        return duration
    spread = int(np.rint(duration / m.settings.randomize_time))
    return duration - spread + int(uniform(m) * (2 * spread + 1))


@compiled
def schedule(m: Machine, event: int, delay: int) -> None:
    """An entry is its time above its event code. The queue is sorted with the next entry last."""
    entry, queue, place = (m.state.now + delay) << 8 | event, m.queue, m.state.queued
    m.state.queued += 1
    while place > 0 and queue[place - 1] >> 4 <= entry >> 4:
        queue[place] = queue[place - 1]
        place -= 1
    queue[place] = entry


@compiled
def note(m: Machine, kind: int, subject: int, value: float) -> None:
    state = m.state
    if state.logged >> kind & 1:
        entry = m.log[state.log_count]
        state.log_count += 1
        entry.run, entry.time, entry.kind, entry.subject = state.run, state.now, kind, subject
        entry.value, entry.serial = value, -1
        if value >= k.NIL:  # the row may be another chunk's by the time the log is read
            chunk = m.chunks[row_of(value)]
            entry.value, entry.serial = symbol(chunk.origin), chunk.serial


@compiled
def is_recent(m: Machine, row: int) -> bool:
    """Whether the chunk has a finst."""
    return m.state.now - m.chunks[row].retrieved <= m.settings.declarative_finst_span

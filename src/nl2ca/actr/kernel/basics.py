"""Values, the event queue, the log and calls to Python."""

import math

import numpy as np

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.jit import Machine, call_at, compiled, inlined

ROUGHNESS = 0.062
_LOG_2 = math.log(2)
symbol, row_of = compiled(k.symbol), compiled(k.row_of)


@compiled
def single(number: float) -> float:
    """Lisp computes in single floats. Rounding where it does keeps ties and milliseconds the same."""
    return np.float64(np.float32(number))


@compiled
def rough_log(number: float) -> float:
    """A float's bits are nearly its logarithm: too low by less than ROUGHNESS. Most losers need no more than this."""
    return (np.float64(number).view(np.int64) * 2.0**-52 - 1023) * _LOG_2


@inlined
def holds(op: int, value: float, other: float) -> bool:
    if op <= k.NE:
        return (value == other) == (op == k.EQ)
    if value >= k.NIL or other >= k.NIL:
        return False
    if value == other:
        return op == k.LE or op == k.GE
    return (value < other) == (op <= k.LE)


@inlined
def schedule(m: Machine, event: int, delay: int, priority: int) -> None:
    """The queue is sorted with the next entry last. Of events at one time, a higher priority goes first, then age."""
    time, queue, place = m.state.now + delay, m.queue, m.state.queued
    m.state.queued += 1
    while place > 0:
        other = queue[place - 1]
        if other.time > time or (other.time == time and other.priority < priority):
            break
        queue[place] = other
        place -= 1
    entry = queue[place]
    entry.time, entry.priority, entry.event = time, priority, event


@compiled
def cancel(m: Machine, mask: int, wanted: int) -> None:
    """Drop the events whose bits under the mask are as wanted."""
    kept = 0
    for i in range(m.state.queued):
        m.queue[kept] = m.queue[i]
        kept += m.queue[i].event & mask != wanted
    m.state.queued = kept


@compiled
def _ask_python(m: Machine, hook: int, first: float, second: float, otherwise: float) -> float:
    m.message[0], m.message[1] = first, second
    answer = call_at(m.state.callback, ~hook)
    return otherwise if math.isnan(answer) else answer


@inlined
def hooked(m: Machine, hook: int, first: float, second: float, otherwise: float) -> float:
    """What Python says at this moment, if it listens and has something to say."""
    return _ask_python(m, hook, first, second, otherwise) if m.state.hooks >> hook & 1 else otherwise


@inlined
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

"""The event loop, and the one function through which Python enters the kernel."""

import hashlib
import sys
from collections.abc import Callable
from pathlib import Path

import numba
from numba.core import event

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.activation import base_level, similarity_of
from nl2ca.actr.kernel.basics import cancel, hooked, note, row_of, schedule, symbol
from nl2ca.actr.kernel.jit import OPTIONS, Machine, compiled, inlined, machine_at
from nl2ca.actr.kernel.memory import change, clear, erase, place, reindex, store
from nl2ca.actr.kernel.procedural import fire, match, resolve
from nl2ca.actr.kernel.randomness import mix, uniform
from nl2ca.actr.kernel.retrieval import mark_retrieved, search
from nl2ca.actr.kernel.utility import give_reward

EVENTS_PER_BREATH = 20_000  # Python sees Ctrl-C only between calls
EVENTS_PER_RESTART = 20


@compiled
def _restart(m: Machine) -> None:
    """Start a run. Its random numbers depend on nothing but the seed and the run's number."""
    state = m.state
    state.random, state.repeats_lisp = mix(state.seed ^ mix(state.run)), state.run == 0 and len(m.twister) > 0
    state.now = state.queued = state.waiting = state.firings_at_once = state.finst_count = state.credited_count = 0
    state.chunk_count, state.stored_count = len(m.first_chunks), len(m.first_stored)
    state.reference_count, state.column_count = len(m.first_references), state.first_column_count
    state.free_row, state.pauses_left, state.running, state.fires_at = k.NO_CHUNK, state.pauses, True, -1
    for i in range(len(m.rules)):
        m.rules[i].utility, m.rules[i].credited = m.rules[i].first_utility, False
    for row in range(state.chunk_count):
        m.chunks[row] = m.first_chunks[row]
    for i in range(state.reference_count):
        m.references[i] = m.first_references[i]
    for i in range(state.stored_count):
        m.stored[i] = m.first_stored[i]
    reindex(m)
    for buffer in range(len(m.buffers)):
        holder = m.buffers[buffer]
        holder.row = holder.last_row = holder.status = holder.copied_from = holder.guards = 0
    for i in range(len(m.first_buffers)):
        buffer, row = m.first_buffers[i].buffer, m.first_buffers[i].row
        if buffer == k.GOAL:  # in Lisp, only goal-focus is an event
            note(m, k.SET_FROM_CHUNK, buffer, symbol(row))
        clear(m, buffer)
        place(m, buffer, row, buffer != k.GOAL)
    for i in range(len(m.input_places)):
        buffer = m.input_places[i].buffer
        if m.buffers[buffer].row == k.NO_CHUNK:
            place(m, buffer, k.NO_CHUNK, buffer != k.GOAL)
        m.cells[m.buffers[buffer].row, m.input_places[i].column] = m.inputs[state.run, i]
    schedule(m, k.RESOLVE, 0, k.LAST)


@compiled
def _module_event(m: Machine, due: int, buffer: int, payload: int) -> None:
    retrieval = m.buffers[k.RETRIEVAL]
    if due == k.SEARCH:
        note(m, k.SEARCHED, 0, 0.0)
        hooked(m, k.ON_SEARCH, 0.0, 0.0, 0.0)
        search(m, k.RETRIEVAL)
    elif due == k.RETRIEVE:
        row = m.state.retrieving
        note(m, k.RETRIEVED, 0, symbol(row))
        note(m, k.SET_FROM_CHUNK, k.RETRIEVAL, symbol(row))
        retrieval.status &= ~k.BUSY
        hooked(m, k.ON_RETRIEVED, symbol(row), 0.0, 0.0)
        mark_retrieved(m, row)
        clear(m, k.RETRIEVAL)
        place(m, k.RETRIEVAL, row, True)
    elif due == k.FAIL:
        note(m, k.FAILED, 0, 0.0)
        hooked(m, k.ON_RETRIEVED, k.NIL, 0.0, 0.0)
        retrieval.status = retrieval.status & ~k.BUSY | k.ERROR
        if not retrieval.status & k.FULL:
            retrieval.status |= k.FAILURE | k.REQUESTED
    elif due == k.IMAGINE:
        schedule(m, k.SET_IMAGINAL, 0, -1000)
    elif due == k.SET_GOAL or due == k.SET_IMAGINAL:
        buffer = k.GOAL if due == k.SET_GOAL else k.IMAGINAL
        note(m, k.SET_FROM_REQUEST, buffer, 0.0)
        clear(m, buffer)
        place(m, buffer, k.NO_CHUNK, True)
        change(m, buffer, buffer)
    elif due == k.CHANGE_IMAGINAL:
        note(m, k.CHANGED, k.IMAGINAL, 0.0)
        change(m, k.IMAGINAL, k.IMAGINAL)
    elif due == k.REWARD:
        note(m, k.TRIGGERED, 0, m.rules[m.state.selected].reward)
        give_reward(m, m.rules[m.state.selected].reward)
    elif due == k.UNSTUFF and payload == 0:  # as in Lisp, the other events of this moment go first
        schedule(m, due | k.GUARDED | buffer << k.BUFFER_SHIFT | 1 << k.PAYLOAD_SHIFT, 0, 0)
    elif due == k.UNSTUFF:
        if m.buffers[buffer].copied_from != k.NO_CHUNK:  # it has not been modified
            note(m, k.UNSTUFFED, buffer, 0.0)
            erase(m, buffer)
    else:
        m.buffers[buffer].status &= ~k.BUSY


@inlined
def _shortage(m: Machine, spare: int) -> int:
    """What Python must make room for before the next event, or 0."""
    state = m.state
    if state.chunk_count + spare > len(m.chunks) or state.reference_count + spare > len(m.references):
        return k.MEMORY_FULL
    return k.LOG_FULL if state.log_count + state.log_reserve > len(m.log) else 0


@compiled
def _run(m: Machine) -> int:
    state = m.state
    while True:
        if state.breath <= 0:
            return k.BREATHING
        if _shortage(m, state.spare_rows):
            return _shortage(m, state.spare_rows)
        if state.queued == 0:
            return k.OUT_OF_EVENTS if state.now < state.limit else k.OUT_OF_TIME
        time, due = m.queue[state.queued - 1].time, m.queue[state.queued - 1].event
        if time > state.limit or (state.hold_choice and time == state.limit and due == k.RESOLVE):
            state.now = state.limit
            return k.OUT_OF_TIME
        state.queued -= 1
        state.breath -= 1
        state.events += 1
        state.now = time
        if state.waiting and not due & k.MAINTENANCE:  # nothing matched, and this event may change that
            state.waiting = False
            schedule(m, k.RESOLVE, 0, k.LAST)
        if due == k.RESOLVE:
            resolve(m)
        elif due & k.KIND == k.FIRE:
            fire(m, due >> k.PAYLOAD_SHIFT)
        elif due & k.KIND == k.IN_PYTHON:
            return k.EVENT + (due >> k.PAYLOAD_SHIFT)
        elif due & k.KIND == k.BREAK or due == k.PAUSE:
            return k.PAUSED if due == k.PAUSE else k.STOPPED
        else:
            _module_event(m, due & k.KIND, due >> k.BUFFER_SHIFT & 0xFF, due >> k.PAYLOAD_SHIFT)
        if state.fault:
            return k.FAULT


@compiled
def _serve(m: Machine, command: int, first: int, second: int, third: int, value: float) -> int:
    """The commands that need no room in memory or in the log."""
    if command == k.SCHEDULE:
        if m.state.queued + 2 * k.SPARE_ROWS > len(m.queue):
            return k.MEMORY_FULL
        if first & k.GUARDED:
            m.buffers[first >> k.BUFFER_SHIFT & 0xFF].guards = True
        schedule(m, first, second, third)
    elif command == k.DRAW:
        return int(uniform(m) * 2.0**k.DRAW_BITS)
    elif command == k.MATCH:
        return match(m)
    elif command == k.CANCEL:
        cancel(m, first, second)
    elif command == k.MEASURE:
        m.message[0] = base_level(m, first)
    elif command == k.COMPARE:
        m.message[0] = similarity_of(m, m.message[0], value)
    else:
        reindex(m)
    return k.DONE


@compiled
def _alter(m: Machine, command: int, first: int, second: int, third: int, value: float) -> None:
    if command == k.PAY:
        give_reward(m, value)
    elif command == k.STORE:
        store(m, first, second != 0, k.NO_CHUNK)
    elif command == k.RANK:
        search(m, k.INQUIRY)
    elif command == k.DROP:
        erase(m, first)
    else:
        clear(m, first)
    if command == k.PUT:
        source = row_of(value)
        if third >= 0:  # a module numbers its own chunks
            m.chunks[source].copies = third >> k.SERIAL_BITS
        place(m, first, source, second != 0)
        if third >= 0 and m.buffers[first].is_named:
            m.chunks[m.buffers[first].row].serial = third


def _entry(sources: str) -> Callable[[int, int, int, int, int, float], int]:
    # Numba checks only this file for changes, but it keys its cache on the closure too.
    def obey(directory: int, command: int, first: int, second: int, third: int, value: float) -> int:
        sources  # noqa: B018
        m = machine_at(directory)
        state = m.state
        if command >= k.REINDEX:
            return _serve(m, command, first, second, third, value)
        if _shortage(m, k.SPARE_ROWS):
            return _shortage(m, k.SPARE_ROWS)
        if command > k.RESTART:
            _alter(m, command, first, second, third, value)
        else:
            state.breath = first if first else EVENTS_PER_BREATH
        if state.waiting and (state.touched or command == k.PAY):
            state.waiting = False
            schedule(m, k.RESOLVE, 0, k.LAST)
        state.touched = False
        while command <= k.RESTART and state.run < state.end_run:
            if not state.running:
                state.breath -= EVENTS_PER_RESTART + state.stored_count // 8
                _restart(m)
            if command == k.RESTART:
                break
            outcome = _run(m)
            if command == k.RUN or outcome > k.PAUSED:
                return outcome
            note(m, k.ENDED, outcome, 0.0)
            m.end_times[state.run] = state.now
            for i in range(m.end_utilities.shape[1]):
                m.end_utilities[state.run, i] = m.rules[i].utility
            state.run += 1
            state.running = False
            if _shortage(m, k.SPARE_ROWS):
                return _shortage(m, k.SPARE_ROWS)
        return k.DONE

    with event.install_listener("numba:compile", _Announcer()):
        return numba.njit("i8(i8, i8, i8, i8, i8, f8)", cache=True, nogil=True, **OPTIONS)(obey)


class _Announcer(event.Listener):
    announced = False

    def on_start(self, started: object) -> None:
        if not self.announced:
            print("Compiling the ACT-R engine. This happens once, and takes under a minute.", file=sys.stderr)
        self.announced = True

    def on_end(self, ended: object) -> None:
        pass


def _source_digest() -> str:
    sources = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    return hashlib.sha256(b"".join(sources)).hexdigest()


obey = _entry(_source_digest())

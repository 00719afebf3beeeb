"""The event loop, and the one function through which Python enters the kernel."""

import hashlib
import sys
from collections.abc import Callable
from pathlib import Path

import numba
from numba.core import event

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.basics import note, row_of, schedule, symbol
from nl2ca.actr.kernel.jit import OPTIONS, Machine, compiled, inlined, machine_at
from nl2ca.actr.kernel.memory import change, clear, place, reindex
from nl2ca.actr.kernel.procedural import fire, resolve
from nl2ca.actr.kernel.randomness import mix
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
    state.free_row, state.pauses_left, state.running = k.NO_CHUNK, state.pauses, True
    for i in range(len(m.rules)):
        m.rules[i].utility, m.rules[i].credited = m.rules[i].first_utility, False
    for row in range(state.chunk_count):
        m.chunks[row] = m.first_chunks[row]
    for i in range(state.reference_count):
        m.references[i] = m.first_references[i]
    for i in range(state.stored_count):
        m.stored[i] = m.first_stored[i]
    reindex(m)
    for buffer in range(3):
        m.buffers[buffer].row = m.buffers[buffer].status = m.buffers[buffer].copied_from = 0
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
    schedule(m, k.RESOLVE, 0)


@compiled
def _module_event(m: Machine, due: int) -> None:
    retrieval, imaginal = m.buffers[k.RETRIEVAL], m.buffers[k.IMAGINAL]
    if due == k.SEARCH:
        note(m, k.SEARCHED, 0, 0.0)
        search(m)
    elif due == k.RETRIEVE:
        row = m.state.retrieving
        note(m, k.RETRIEVED, 0, symbol(row))
        note(m, k.SET_FROM_CHUNK, k.RETRIEVAL, symbol(row))
        retrieval.status &= ~k.BUSY
        mark_retrieved(m, row)
        clear(m, k.RETRIEVAL)
        place(m, k.RETRIEVAL, row, True)
    elif due == k.FAIL:
        note(m, k.FAILED, 0, 0.0)
        retrieval.status = retrieval.status & ~k.BUSY | k.ERROR
        if not retrieval.status & k.FULL:
            retrieval.status |= k.FAILURE | k.REQUESTED
    elif due == k.IMAGINE:
        schedule(m, k.SET_IMAGINAL, 0)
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
    else:
        imaginal.status &= ~k.BUSY


@inlined
def _shortage(m: Machine) -> int:
    """What Python must make room for before the next event, or 0."""
    state = m.state
    if state.chunk_count + k.SPARE_ROWS > len(m.chunks) or state.reference_count + k.SPARE_ROWS > len(m.references):
        return k.MEMORY_FULL
    return k.LOG_FULL if state.log_count + state.log_reserve > len(m.log) else 0


@compiled
def _run(m: Machine) -> int:
    state = m.state
    while True:
        state.breath -= 1
        if state.breath < 0:
            return k.BREATHING
        if _shortage(m):
            return _shortage(m)
        if state.queued == 0:
            return k.OUT_OF_EVENTS if state.now < state.limit else k.OUT_OF_TIME
        time, due = m.queue[state.queued - 1] >> 8, m.queue[state.queued - 1] & 0xFF
        if time > state.limit or (state.hold_choice and time == state.limit and due == k.RESOLVE):
            state.now = state.limit
            return k.OUT_OF_TIME
        state.queued -= 1
        state.now = time
        if state.waiting:  # nothing matched, and this event may change that
            state.waiting = False
            schedule(m, k.RESOLVE, 0)
        if due == k.RESOLVE:
            resolve(m)
        elif due == k.FIRE:
            fire(m)
        elif due == k.BREAK or due == k.PAUSE:
            return k.STOPPED if due == k.BREAK else k.PAUSED
        else:
            _module_event(m, due)
        if state.fault:
            return k.FAULT


def _entry(sources: str) -> Callable[[int, int, int, float], int]:
    # Numba checks only this file for changes, but it keys its cache on the closure too.
    def obey(directory: int, command: int, buffer: int, value: float) -> int:
        sources  # noqa: B018
        m = machine_at(directory)
        state = m.state
        state.breath = EVENTS_PER_BREATH
        if command == k.REINDEX:
            reindex(m)
            return k.DONE
        if _shortage(m):
            return _shortage(m)
        if command == k.PAY:
            give_reward(m, value)
        elif command == k.PUT or command == k.TAKE:
            clear(m, buffer)
            if command == k.PUT:
                place(m, buffer, row_of(value), buffer != k.GOAL)
        if state.waiting and (state.touched or command == k.PAY):
            state.waiting = False
            schedule(m, k.RESOLVE, 0)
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
            if _shortage(m):
                return _shortage(m)
        return k.DONE

    with event.install_listener("numba:compile", _Announcer()):
        return numba.njit("i8(i8, i8, i8, f8)", cache=True, nogil=True, **OPTIONS)(obey)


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
    return hashlib.sha256(b"".join(sources) + repr(k.SETTINGS).encode()).hexdigest()


obey = _entry(_source_digest())

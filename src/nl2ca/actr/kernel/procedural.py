"""Conflict resolution and firing."""

import math

import numpy as np

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.basics import ROUGHNESS, cancel, hooked, note, row_of, schedule, single
from nl2ca.actr.kernel.interpreter import column_of, evaluate
from nl2ca.actr.kernel.jit import Machine, call_at, compiled, inlined, lowest_bit
from nl2ca.actr.kernel.memory import change, clear, erase, place
from nl2ca.actr.kernel.randomness import (
    draw_production,
    noise_draw,
    noise_from,
    randomized,
    rough_noise_from,
    uniform,
)
from nl2ca.actr.kernel.utility import credit


@inlined
def _look_up_slots(m: Machine) -> None:
    """Find the mask for each slot's present value (see compiler/index.py)."""
    for i in range(len(m.keys)):
        key = m.keys[i]
        value = m.cells[m.buffers[key.buffer].row, key.column]
        if value != key.last_value:
            low, size = key.first, key.end - key.first
            while size > 1:  # the last break that is not above the value
                half = size >> 1
                low += half if m.breaks[low + half] <= value else 0
                size -= half
            key.last_value, key.last_mask = value, key.masks + 2 * (low - key.first) + (m.breaks[low] != value)


@compiled
def _module_mask(m: Machine, word: int) -> np.uint64:
    bits = ~np.uint64(0)
    for buffer in range(k.RETRIEVAL + 1, len(m.buffers)):
        bits &= m.masks[m.buffers[buffer].status + buffer * k.STATUSES, word]
    return bits


@inlined
def match(m: Machine) -> int:
    """List the conflict set, and count it."""
    _look_up_slots(m)
    masks, buffers, count = m.masks, m.buffers, 0
    has_modules = len(buffers) > k.RETRIEVAL + 1
    goal, imaginal, retrieval = buffers[0].status, buffers[1].status + k.STATUSES, buffers[2].status + 2 * k.STATUSES
    for word in range(masks.shape[1]):
        bits = masks[goal, word] & masks[imaginal, word] & masks[retrieval, word]
        if has_modules:
            bits &= _module_mask(m, word)
        for i in range(len(m.keys)):
            bits &= masks[np.uint64(m.keys[i].last_mask), word]
        while bits:
            production = 64 * word + lowest_bit(bits)
            bits &= bits - np.uint64(1)
            if m.rules[production].conditions < 0 or evaluate(m, m.rules[production].conditions) >= 0:
                m.conflicts[count].production = production
                count += 1
            elif m.state.fault:
                m.state.selected = production
                return 0
    return _match_unindexed(m, count) if m.state.indexed < len(m.rules) else count


@compiled
def _match_unindexed(m: Machine, count: int) -> int:
    """Add the productions that were learned, or that may match partly."""
    for production in range(m.state.indexed, len(m.rules)):
        m.rules[production].penalty = 0.0
        if evaluate(m, m.rules[production].conditions) >= 0:
            m.conflicts[count].production = production
            count += 1
        elif m.state.fault:
            m.state.selected = production
            return 0
    return count


@compiled
def _adjust(m: Machine, count: int) -> None:
    """Work out the utilities with their offsets. One that a hook gives is marked by its draw, and gets no noise."""
    goal = m.buffers[k.GOAL].row
    for i in range(count):
        entry = m.conflicts[i]
        rule, number = m.rules[entry.production], float(entry.production)
        entry.draw = entry.utility = hooked(m, k.ON_UTILITY, number, 0.0, math.nan)
        if math.isnan(entry.draw):
            total, at = rule.penalty + hooked(m, k.ON_UTILITY_OFFSET, number, 0.0, 0.0), rule.offsets
            while m.offsets[at] >= 0:
                value = m.cells[goal, m.offsets[at]]
                total += value if value < k.NIL else 0.0
                at += 1
            entry.utility = single(rule.utility + total)


@inlined
def _draw_noise(m: Machine, count: int) -> float:
    """Give each matching production a rough noisy utility, and return the least with which one could still win."""
    egs, gumbel, adjusts, highest = m.settings.egs, m.settings.gumbel, m.state.adjusts, -math.inf
    if adjusts:
        _adjust(m, count)
    for i in range(count):
        entry = m.conflicts[i]
        if not adjusts:
            entry.utility = m.rules[entry.production].utility
        elif not math.isnan(entry.draw):
            entry.rough, entry.draw, highest = entry.utility, 0.5, max(highest, entry.utility)
            continue
        if gumbel:
            entry.utility -= gumbel * math.log(-math.log(uniform(m)))
        entry.draw = noise_draw(m) if egs else 0.5
        entry.rough = entry.utility + rough_noise_from(entry.draw, egs)
        highest = max(highest, entry.rough)
    return highest - 2 * ROUGHNESS * egs - 1e-6 * abs(highest)


@inlined
def resolve(m: Machine) -> None:
    state, settings = m.state, m.settings
    note(m, k.RESOLVED, 0, 0.0)
    count = match(m)
    least, highest, ties = _draw_noise(m, count), -math.inf if math.isnan(settings.ut) else settings.ut, 0
    for i in range(count):
        entry = m.conflicts[i]
        if entry.rough >= least:
            utility = single(entry.utility + noise_from(entry.draw, settings.egs)) if settings.egs else entry.utility
            if utility >= highest:
                ties = ties + 1 if utility == highest else 1
                m.tied[ties - 1], highest = entry.production, utility
    best = -1 if ties == 0 else draw_production(m, ties) if settings.er else m.tied[ties - 1]  # in Lisp the last wins
    if state.hooks:
        best = int(hooked(m, k.ON_CONFLICT_SET, float(count), float(best), float(best)))
        if best >= 0:
            hooked(m, k.ON_SELECTION, float(best), 0.0, 0.0)
    if best < 0:
        state.waiting = best == -1  # or else a hook has put off the choice
        return
    state.selected = best
    note(m, k.SELECTED, best, 0.0)
    if settings.ul:
        credit(m, best)
    duration = randomized(m, m.rules[best].duration) if settings.vpft else m.rules[best].duration
    state.fires_at = state.now + duration
    schedule(m, k.FIRE, duration, 0)


@inlined
def _source(m: Machine, at: int) -> int:
    """The chunk that an action names in place of slots, if any."""
    if m.code[at].right < 0:
        return k.NO_CHUNK
    value = m.values[m.code[at].right]
    if value >= k.NIL and m.chunks[row_of(value)].is_chunk:
        return row_of(value)
    m.state.fault = k.NOT_A_CHUNK
    return k.NO_CHUNK


@compiled
def _instantiate(m: Machine, at: int, request: int) -> None:
    """Copy an action's slots, with the variables filled in, to a row of `requests`."""
    count, source = 0, _source(m, at)
    for column in range(0 if source == k.NO_CHUNK else m.cells.shape[1]):
        if m.cells[source, column] != k.NIL:
            test = m.requests[request, count]
            test.op, test.column, test.value = k.EQ, column, m.cells[source, column]
            count += 1
    for i in range(at + 1, at + 1 + m.code[at].left):
        step, test = m.code[i], m.requests[request, count]
        column = column_of(m, step.left)
        if column < 0:  # a variable names a slot that no type declares, which takes a spare column
            name = m.values[~step.left]
            if name <= k.TRUE or m.chunks[row_of(name)].serial >= 0 or m.state.column_count == m.cells.shape[1]:
                m.state.fault = k.NOT_A_SLOT
                break
            column = m.chunks[row_of(name)].column = m.state.column_count
            m.state.column_count += 1
        test.op, test.column, test.value = step.op, column, m.values[step.right]
        count += 1
    m.requests[request, count].op = k.END


@compiled
def _ask(m: Machine, at: int, buffer: int, changing: bool) -> None:
    holder = m.buffers[buffer]
    note(m, k.ASKED_CHANGE if changing else k.ASKED, buffer, 0.0)
    if buffer > k.RETRIEVAL:
        call_at(m.state.callback, m.code[at].right)
        return
    if buffer == k.GOAL and changing:
        return  # CHANGE_GOAL follows, in its turn
    if buffer == k.IMAGINAL and holder.status & k.BUSY:
        note(m, k.IGNORED, buffer, 0.0)
        return
    _instantiate(m, at, buffer)
    if buffer == k.GOAL:
        schedule(m, k.SET_GOAL, 0, -1000)
        return
    if buffer == k.IMAGINAL:
        delay = int(m.settings.imaginal_delay)
        delay = randomized(m, delay) if m.settings.vidt else delay
        schedule(m, k.CHANGE_IMAGINAL if changing else k.IMAGINE, delay, 0)
        schedule(m, k.FREE | buffer << k.BUFFER_SHIFT, delay, -1 if changing else -1010)
    else:
        if holder.status & k.BUSY:
            note(m, k.ABORTED, buffer, 0.0)
            cancel(m, k.KIND, k.RETRIEVE)
            cancel(m, k.KIND, k.FAIL)
        schedule(m, k.SEARCH, 0, -2000)
    holder.status = holder.status & ~k.ERROR | k.BUSY


@inlined
def _act(m: Machine, at: int) -> bool:
    """The compiler has put the actions in the order of Lisp's priorities. False if a higher one has come up."""
    state = m.state
    while m.code[at].op != k.END:
        op, buffer = m.code[at].op, m.code[at].out
        if state.callback and state.queued:
            other, priority = m.queue[state.queued - 1], k.ACTION_PRIORITIES[op - k.MODIFY]
            if other.time == state.now and other.priority > priority:
                schedule(m, k.FIRE | at << k.PAYLOAD_SHIFT, 0, priority)
                return False
        if op == k.MODIFY or op == k.CHANGE_GOAL:
            note(m, k.MODIFIED if op == k.MODIFY else k.CHANGED, buffer, 0.0)
            _instantiate(m, at, k.SCRATCH)
            change(m, buffer, k.SCRATCH)
        elif op == k.ASK or op == k.ASK_CHANGE:
            _ask(m, at, buffer, op == k.ASK_CHANGE)
        elif op == k.CLEAR or (op == k.HARVEST and m.buffers[buffer].harvested):
            note(m, k.CLEARED, buffer, 0.0)
            clear(m, buffer)
        elif op == k.ERASE or op == k.OVERWRITE:
            source = _source(m, at)
            note(m, k.ERASED if op == k.ERASE else k.OVERWRITTEN, buffer, (source + 1) * k.NIL)
            erase(m, buffer)
            if op == k.OVERWRITE:
                place(m, buffer, source, False)
                if source == k.NO_CHUNK:
                    _instantiate(m, at, k.SCRATCH)
                    change(m, buffer, k.SCRATCH)
        elif op == k.HALT:
            schedule(m, k.BREAK, 0, k.LAST)
        at += 1 + m.code[at].left
    return True


@compiled
def _start_firing(m: Machine) -> int:
    """Evaluate the selected production's expressions, and give the place of its other actions, or -1."""
    state, rule = m.state, m.rules[m.state.selected]
    rule.count += 1
    state.firings_at_once = state.firings_at_once + 1 if state.instant == state.now else 0
    state.instant = state.now
    if state.firings_at_once > k.MOST_FIRINGS_AT_ONCE:
        state.fault = k.ENDLESS
    if rule.logged:
        note(m, k.FIRED, state.selected, 0.0)
    hooked(m, k.ON_FIRING, 0.0, 0.0, 0.0)
    return rule.actions + 1 if m.code[rule.actions].op == k.END else evaluate(m, rule.actions)


@inlined
def fire(m: Machine, resumed_at: int) -> None:
    """From the start, or from the action that had to wait for another event."""
    state, rule = m.state, m.rules[m.state.selected]
    actions = resumed_at if resumed_at else _start_firing(m)
    if actions < 0 or not _act(m, actions):
        return
    for i in range(len(m.watches) if rule.logged else 0):
        note(m, k.WATCHED, i, m.cells[m.buffers[m.watches[i].buffer].row, m.watches[i].column])
    if rule.reward != k.NIL:
        schedule(m, k.REWARD, 0, k.LAST)
    if rule.pauses:
        state.pauses_left -= 1
        if state.pauses_left == 0:
            schedule(m, k.PAUSE, 0, k.LAST)
    schedule(m, k.RESOLVE, 0, k.LAST)

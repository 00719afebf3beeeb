"""Answering a retrieval request."""

import math

import numpy as np

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.activation import base_level, base_level_ceiling, gather_sources, mismatch, spreading
from nl2ca.actr.kernel.basics import ROUGHNESS, holds, hooked, is_recent, note, schedule, single, symbol
from nl2ca.actr.kernel.jit import Machine, compiled, inlined
from nl2ca.actr.kernel.memory import bucket_of, cell_hash, permanent_noise
from nl2ca.actr.kernel.randomness import noise_draw, noise_from, rough_noise_from, uniform


@inlined
def _fits(m: Machine, request: int, row: int, partially: bool) -> bool:
    i = 0
    while m.requests[request, i].op != k.END:
        test = m.requests[request, i]
        i += 1
        if test.op == k.RECENTLY and test.value <= k.TRUE and is_recent(m, row) != (test.value == k.TRUE):
            return False
        if test.op > k.GE:
            continue
        value = m.cells[row, test.column]
        if partially and test.op <= k.NE and test.value != k.NIL:  # a near miss counts, but not an empty slot
            if test.op == k.EQ and value == k.NIL:
                return False
        elif not holds(test.op, value, test.value):
            return False
    return True


@compiled
def _shortlist(m: Machine, column: int, bucket: int) -> int:
    """List a column's chunks in one bucket, or else all of memory. Either way the newest come first."""
    if column < 0:
        for i in range(m.state.stored_count):
            m.found[i] = m.stored[m.state.stored_count - 1 - i]
        return m.state.stored_count
    count, link = 0, m.buckets[bucket]
    while link.row != k.NO_CHUNK:
        if link.column == column:
            m.found[count] = link.row
            count += 1
        link = m.links[link.row, link.column]
    return count


@compiled
def _list_as_lisp(m: Machine, only_recent: bool, backwards: bool) -> int:
    """List memory in the order in which Lisp draws noise: grouped by filled slots, newest group and chunk first."""
    state, groups, count = m.state, 0, 0
    for i in range(0 if only_recent else state.stored_count):
        m.groups[groups], group = m.chunks[m.stored[i]].signature, 0
        while m.groups[group] != m.groups[groups]:
            group += 1
        groups += group == groups
    for group in range(groups - 1, -1, -1):
        for i in range(state.stored_count - 1, -1, -1):
            if m.chunks[m.stored[i]].signature == m.groups[group]:
                m.found[count] = m.stored[i]
                count += 1
    for i in range(state.finst_count if only_recent else 0):
        m.found[count] = m.finsts[i]
        count += 1
    for i in range(count // 2 if backwards else 0):
        m.found[i], m.found[count - 1 - i] = m.found[count - 1 - i], m.found[i]
    return count


@compiled
def _hooked_activation(m: Machine, row: int, spread: float, match: float, noise: float) -> float:
    chunk = symbol(row)
    total = single(hooked(m, k.ON_BASE_LEVEL, chunk, 0.0, base_level(m, row)))
    total = single(total + hooked(m, k.ON_SPREADING, chunk, 0.0, spread))
    total = single(total + hooked(m, k.ON_MISMATCH, chunk, 0.0, match))
    total = single(total + hooked(m, k.ON_NOISE, chunk, 0.0, noise))
    return single(total + hooked(m, k.ON_ACTIVATION_OFFSET, chunk, 0.0, 0.0))


@compiled
def _most_active(m: Machine, request: int, count: int, penalty: float) -> tuple[int, float]:
    settings, partially = m.settings, not math.isnan(penalty)
    source_count = 0 if math.isnan(settings.mas) else gather_sources(m)
    scale, is_traced = settings.ans if settings.ans > 0 else 0.0, m.state.logged >> k.ACTIVATION & 1
    ranks = request == k.INQUIRY or m.state.hooks >> k.ON_RETRIEVAL_SET & 1 != 0
    is_exact = is_traced != 0 or m.state.callback != 0  # Python may ask for any of them
    highest, ties, m.state.ranked_count = -math.inf, 0, 0
    for i in range(count):
        row, activation = m.found[i], 0.0
        if not _fits(m, request, row, partially):
            continue
        if settings.esc:
            spread = spreading(m, row, source_count)
            match = mismatch(m, request, row, penalty) if partially else 0.0
            draw, permanent = noise_draw(m) if scale else 0.5, permanent_noise(m, row)
            ceiling = base_level_ceiling(m, row) + spread + match + permanent + rough_noise_from(draw, scale)
            if ceiling + ROUGHNESS * scale + 1e-3 * (1 + abs(highest)) < highest and not is_exact:
                continue
            noise = single((noise_from(draw, scale) if scale else 0.0) + permanent)
            activation = _hooked_activation(m, row, spread, match, noise)
            if is_exact and request != k.INQUIRY:
                m.chunks[row].activation, m.chunks[row].activated = activation, m.state.now
            if is_traced:
                note(m, k.ACTIVATION, 0, symbol(row))
                note(m, k.ACTIVATION, 1, activation)
        if ranks:
            entry = m.ranked[m.state.ranked_count]
            entry.row, entry.activation = row, activation
            m.state.ranked_count += 1
        if activation >= highest:  # the best so far gather at the front of the list
            ties = ties + 1 if activation == highest else 1
            m.found[ties - 1], highest = row, activation
    if ties > 1 and settings.er and request != k.INQUIRY:
        drawn = int(uniform(m) * ties)
        return m.found[ties - 1 - drawn if settings.esc else drawn], highest
    best = k.NO_CHUNK
    for i in range(ties):
        chunk, other = m.chunks[m.found[i]], m.chunks[best]
        if i == 0 or chunk.order < other.order or (chunk.order == other.order and chunk.serial < other.serial):
            best = m.found[i]
    return best, highest


@compiled
def search(m: Machine, request: int) -> None:
    """Schedule the outcome of a retrieval request. An inquiry only lists the activations in `ranked`."""
    settings = m.settings
    penalty, threshold, only_recent, column, bucket, i = settings.mp, settings.rt, False, -1, 0, 0
    while m.requests[request, i].op != k.END:
        test = m.requests[request, i]
        i += 1
        if test.op == k.EQ and test.value != k.NIL:
            other = bucket_of(m, cell_hash(test.column, test.value))
            if column < 0 or m.buckets[other].size < m.buckets[bucket].size:
                column, bucket = test.column, other
        elif test.op == k.MP_VALUE:
            penalty = test.value if test.value < k.NIL else math.nan
        elif test.op == k.RT_VALUE and test.value < k.NIL:
            threshold = test.value
        elif test.op == k.RECENTLY and test.value == k.TRUE:
            only_recent = True
        elif test.op == k.RECENTLY and test.value > k.TRUE:  # reset
            for j in range(m.state.finst_count):
                m.chunks[m.finsts[j]].retrieved = -k.NEVER
            m.state.finst_count = 0
    if not settings.esc:
        penalty, threshold = math.nan, 0.0
    count = _shortlist(m, column if math.isnan(penalty) else -1, bucket)
    if m.state.repeats_lisp and count > 1:
        count = _list_as_lisp(m, only_recent, math.isnan(penalty) == (request == k.INQUIRY))
    m.state.breath -= count // 4
    best, activation = _most_active(m, request, count, penalty)
    if request == k.INQUIRY:
        return
    if activation < threshold:
        best, activation = k.NO_CHUNK, threshold
    latency = single(settings.lf * single(math.exp(single(-settings.le * activation))))
    delay = int(np.rint(min(latency, float(k.NEVER)))) if settings.esc and settings.lf else 0
    m.state.retrieving = best
    delay = int(hooked(m, k.ON_RETRIEVAL_SET, 0.0, 0.0, float(delay)))  # it may also change what is retrieved
    schedule(m, k.FAIL if m.state.retrieving == k.NO_CHUNK else k.RETRIEVE, delay, 0)


@compiled
def mark_retrieved(m: Machine, row: int) -> None:
    """Give the chunk the newest finst, taking the oldest away if there are too many."""
    state, finsts, kept = m.state, m.finsts, 0
    for i in range(state.finst_count):
        if finsts[i] != row:
            finsts[kept] = finsts[i]
            kept += 1
    finsts[kept], m.chunks[row].retrieved = row, state.now
    state.finst_count = kept + 1
    if state.finst_count > m.settings.declarative_num_finsts:
        m.chunks[finsts[0]].retrieved = -k.NEVER
        state.finst_count = kept
        for i in range(kept):
            finsts[i] = finsts[i + 1]

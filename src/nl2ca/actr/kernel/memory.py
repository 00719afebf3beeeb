"""Chunks in buffers and in declarative memory: copying, storing, merging, and the index.

A buffer's chunk has a row of its own in `chunks`. On clearing, that row joins memory, or is freed when memory has
an equal chunk. One hash table chains the stored chunks by each filled slot, and by their whole contents.
"""

import math

import numpy as np

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.basics import cancel, hooked, note, row_of, symbol
from nl2ca.actr.kernel.jit import Machine, compiled, inlined
from nl2ca.actr.kernel.randomness import logistic_noise, mix


@compiled
def cell_hash(column: int, value: float) -> int:
    return mix(np.float64(value + 0.0).view(np.int64) + column)  # type: ignore[arg-type]  # adding 0 makes -0 plain


@compiled
def bucket_of(m: Machine, hashed: int) -> int:
    return hashed & (len(m.buckets) - 1)


@compiled
def _contents_hash(m: Machine, row: int) -> int:
    total = 0
    for column in range(m.cells.shape[1]):
        if m.cells[row, column] != k.NIL:
            total ^= cell_hash(column, m.cells[row, column])
    return total >> 20


@compiled
def _index(m: Machine, row: int) -> None:
    width = m.cells.shape[1]
    m.chunks[row].signature = 0  # stands for which slots are filled
    for column in range(width + 1):
        if column == width:
            hashed = _contents_hash(m, row)
        else:
            value = m.cells[row, column]
            if value == k.NIL:
                continue
            if value > k.NIL:
                m.chunks[row_of(value)].fan += 1
            hashed = cell_hash(column, value)
            m.chunks[row].signature ^= mix(column + 1)
        bucket, link = m.buckets[bucket_of(m, hashed)], m.links[row, column]
        link.row, link.column = bucket.row, bucket.column
        bucket.row, bucket.column = row, column
        bucket.size += 1


@compiled
def reindex(m: Machine) -> None:
    for i in range(len(m.buckets)):
        m.buckets[i].row = m.buckets[i].size = 0
    for row in range(m.state.chunk_count):
        m.chunks[row].fan = 0
    for i in range(m.state.stored_count):
        _index(m, m.stored[i])


@compiled
def _stored_twin(m: Machine, row: int) -> int:
    width = m.cells.shape[1]
    link = m.buckets[bucket_of(m, _contents_hash(m, row))]
    while link.row != k.NO_CHUNK:
        if link.column == width:
            column = 0
            while column < width and m.cells[row, column] == m.cells[link.row, column]:
                column += 1
            if column == width:
                return link.row
        link = m.links[link.row, link.column]
    return k.NO_CHUNK


@compiled
def _add_reference(m: Machine, row: int) -> None:
    chunk, references = m.chunks[row], m.references
    chunk.references += 1
    if m.settings.exact_references == 0:
        return
    entry = m.state.reference_count
    if m.settings.exact_references < k.NEVER:  # only the latest few are kept, so the oldest entry is used again
        newer, oldest, kept = -1, chunk.newest_reference, 1
        while oldest >= 0 and references[oldest].older >= 0:
            newer, oldest, kept = oldest, references[oldest].older, kept + 1
        if oldest >= 0 and kept >= m.settings.exact_references:
            entry = oldest
            if newer >= 0:
                references[newer].older = -1
            else:
                chunk.newest_reference = -1
    m.state.reference_count += entry == m.state.reference_count
    references[entry].time, references[entry].older = m.state.now, chunk.newest_reference
    chunk.newest_reference = entry


@compiled
def _christen(m: Machine, row: int, source: int) -> None:
    """Name the chunk after another, with the next serial number, and sort that number as text."""
    chunk, parent = m.chunks[row], m.chunks[source]
    chunk.origin = parent.origin
    if parent.serial >= 0:  # a copy of a copy adds to the name, while there is room
        for shift in range(k.SERIAL_BITS - 6, -1, -6):
            if parent.serial >> shift & 63 == 0 and parent.copies < 63:
                parent.copies += 1
                chunk.serial, chunk.order = parent.serial | parent.copies << shift, parent.order
                return
        parent = m.chunks[parent.origin]
    chunk.serial = parent.copies << k.SERIAL_BITS
    scale = 10
    while scale <= parent.copies:
        scale *= 10
    chunk.order = parent.order + 0.5 + 0.4 * (parent.copies - 1 / scale) / scale
    parent.copies += 1


@compiled
def _rename(m: Machine, row: int, twin: int) -> None:
    """Make every use of a merged chunk's name point to the chunk that it was merged into."""
    old, new, rule = symbol(row), symbol(twin), m.rules[m.state.selected]
    for i in range(rule.first_value, rule.end_value):
        if m.values[i] == old:
            m.values[i] = new
    for i in range(len(m.held)):
        if m.held[i] == old:
            m.held[i] = new
    for buffer in range(k.SCRATCH):
        for i in range(m.requests.shape[1]):
            if m.requests[buffer, i].value == old:
                m.requests[buffer, i].value = new
    in_memory = m.chunks[row].fan > 0
    for i in range(-len(m.buffers), m.state.stored_count if in_memory else 0):
        user = m.buffers[~i].row if i < 0 else m.stored[i]
        for column in range(m.cells.shape[1]):
            if m.cells[user, column] == old:
                m.cells[user, column] = new
    if in_memory:
        reindex(m)


@compiled
def erase(m: Machine, buffer: int) -> None:
    holder = m.buffers[buffer]
    if holder.row != k.NO_CHUNK and not m.chunks[holder.row].named:
        m.chunks[holder.row].next_free, m.state.free_row = m.state.free_row, holder.row
    if holder.guards:
        holder.guards = False
        cancel(m, 0xFF << k.BUFFER_SHIFT | k.GUARDED, buffer << k.BUFFER_SHIFT | k.GUARDED)
    holder.row = holder.copied_from = k.NO_CHUNK
    holder.status &= k.BUSY | k.ERROR


@compiled
def store(m: Machine, row: int, merges: bool, stem: int) -> None:
    """Add the chunk to memory, with a new name if there is a stem for one, or else strengthen an equal chunk."""
    chunk, twin = m.chunks[row], _stored_twin(m, row) if merges else k.NO_CHUNK
    if twin == k.NO_CHUNK:
        if stem != k.NO_CHUNK:
            _christen(m, row, stem)
            permanent_noise(m, row)
        chunk.created, chunk.named = m.state.now, True
        m.stored[m.state.stored_count] = twin = row
        m.state.stored_count += 1
        _index(m, row)
    elif chunk.named:
        _rename(m, row, twin)
        chunk.named, chunk.joined = chunk.pinned, twin
    _add_reference(m, twin)
    hooked(m, k.ON_ADDED if twin == row else k.ON_MERGED, symbol(twin), 0.0, 0.0)


@compiled
def clear(m: Machine, buffer: int) -> None:
    holder = m.buffers[buffer]
    if holder.row != k.NO_CHUNK and not holder.ignored:
        store(m, holder.row, True, k.NO_CHUNK if holder.is_named else holder.stem)
    erase(m, buffer)


@compiled
def permanent_noise(m: Machine, row: int) -> float:
    """Drawn when it is first needed."""
    if math.isnan(m.chunks[row].noise):
        m.chunks[row].noise = logistic_noise(m, m.settings.pas) if m.settings.pas > 0 else 0.0
    return m.chunks[row].noise


@compiled
def place(m: Machine, buffer: int, source: int, requested: bool) -> None:
    """Put a copy of a chunk, or with NO_CHUNK a new blank one, in an empty buffer."""
    state, holder = m.state, m.buffers[buffer]
    row = state.free_row
    if row == k.NO_CHUNK:
        row = state.chunk_count
        state.chunk_count += 1
    else:
        state.free_row = m.chunks[row].next_free
    m.chunks[row] = m.chunks[k.NO_CHUNK]
    chunk, original = m.chunks[row], m.chunks[source]
    chunk.is_chunk, chunk.origin, chunk.base_level = True, holder.stem, original.base_level
    if source != k.NO_CHUNK:
        chunk.template, chunk.noise = original.template, original.noise
        permanent_noise(m, row)
    if holder.is_named:
        _christen(m, row, state.chunk_stem if source == k.NO_CHUNK else source)
    for column in range(m.cells.shape[1]):
        m.cells[row, column] = m.cells[source, column]
    holder.row, holder.last_row, holder.copied_from = row, row, source
    holder.status |= k.FULL | k.REQUESTED if requested else k.FULL


@inlined
def change(m: Machine, buffer: int, request: int) -> None:
    """Write a request's slots into a buffer's chunk."""
    holder, i = m.buffers[buffer], 0
    if holder.row == k.NO_CHUNK:
        note(m, k.UNCHANGED, buffer, 0.0)
        return
    while m.requests[request, i].op != k.END:
        m.cells[holder.row, m.requests[request, i].column] = m.requests[request, i].value
        holder.copied_from = k.NO_CHUNK
        i += 1

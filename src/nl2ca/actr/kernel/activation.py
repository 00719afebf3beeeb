"""The terms of a chunk's activation."""

import math

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.basics import ROUGHNESS, hooked, rough_log, row_of, single, symbol
from nl2ca.actr.kernel.jit import Machine, compiled, inlined

SHORTEST_AGE = 50


@compiled
def _power(base: float, exponent: float) -> float:
    return single(math.pow(base, exponent))


@compiled
def base_level(m: Machine, row: int) -> float:
    settings, chunk, now = m.settings, m.chunks[row], m.state.now
    if math.isnan(settings.bll):
        return settings.blc if math.isnan(chunk.base_level) else chunk.base_level
    if chunk.references == 0:
        return -999999.0
    decay, rest, kept = settings.bll, single(1 - settings.bll), settings.exact_references
    if kept == 0:
        lifetime = single(max(SHORTEST_AGE, now - chunk.created) / 1000)
        total = single(single(chunk.references * _power(lifetime, -decay)) / rest)
        return single(settings.blc + single(math.log(total)))
    total, oldest, entry = 0.0, 0, chunk.newest_reference
    while entry >= 0:
        oldest, entry = m.references[entry].time, m.references[entry].older
        total = single(total + _power(float(max(SHORTEST_AGE, now - oldest)), -decay))
    if chunk.references > kept:  # the older references count as evenly spaced
        span = single(_power(float(now - chunk.created), rest) - _power(float(now - oldest), rest))
        older = single((chunk.references - kept) * span) / single(max(SHORTEST_AGE, oldest - chunk.created) * rest)
        total = single(total + single(older))
    to_seconds = single(math.log(_power(single(0.001), -decay)))
    return single(settings.blc + single(single(math.log(total)) + to_seconds))


@inlined
def base_level_ceiling(m: Machine, row: int) -> float:
    """At least the base level, and far quicker to compute when learning is optimized."""
    settings, chunk = m.settings, m.chunks[row]
    if math.isnan(settings.bll):
        return base_level(m, row)
    if settings.exact_references:
        return math.inf
    lifetime = max(SHORTEST_AGE, m.state.now - chunk.created) * 0.001
    uses = rough_log(chunk.references) + ROUGHNESS
    return settings.blc + uses - settings.bll * rough_log(lifetime) - rough_log(1 - settings.bll)


@compiled
def _paired(pairs: Machine, first: int, second: int) -> float:
    """The number that the model gives to two chunks, or NaN."""
    key, low, high = first << 32 | second, 0, len(pairs)
    while low < high:
        middle = (low + high) >> 1
        if pairs[middle].key == key:
            return pairs[middle].value
        if pairs[middle].key < key:
            low = middle + 1
        else:
            high = middle
    return math.nan


@compiled
def gather_sources(m: Machine) -> int:
    """List the chunks that spread activation, each with its share, and count them."""
    count = 0
    for buffer in range(len(m.buffers)):
        holder, first = m.buffers[buffer], count
        for column in range(m.cells.shape[1] if holder.spread else 0):
            value = m.cells[holder.row, column]
            if value > k.NIL and m.chunks[row_of(value)].is_chunk:
                m.sources[count].row = row_of(value)
                count += 1
        for i in range(first, count):
            m.sources[i].level = single(holder.spread / (count - first))
    return count


@compiled
def spreading(m: Machine, row: int, source_count: int) -> float:
    total = 0.0
    for i in range(source_count):
        source = m.sources[i].row
        strength = _paired(m.associations, source, m.chunks[row].template)
        strength = hooked(m, k.ON_ASSOCIATION, symbol(source), symbol(row), strength)
        if math.isnan(strength):
            uses = int(source == row)
            for column in range(m.cells.shape[1]):
                uses += m.cells[row, column] == symbol(source)
            if uses == 0:
                continue
            strength = single(m.settings.mas - single(math.log(single((m.chunks[source].fan + 1) / uses))))
            if strength < 0 and not m.settings.nsji:
                continue
        total = single(total + single(m.sources[i].level * strength))
    return total


@inlined
def similarity_of(m: Machine, wanted: float, value: float) -> float:
    similarity = math.nan
    if value > k.NIL and wanted > k.NIL:
        similarity = _paired(m.similarities, m.chunks[row_of(value)].template, row_of(wanted))
    if math.isnan(similarity):
        similarity = m.settings.ms if value == wanted else m.settings.md
    return hooked(m, k.ON_SIMILARITY, wanted, value, similarity)


@inlined
def mismatch(m: Machine, request: int, row: int, penalty: float) -> float:
    total, i = 0.0, 0
    while m.requests[request, i].op != k.END:
        test = m.requests[request, i]
        i += 1
        if test.op > k.NE:
            continue
        similarity = similarity_of(m, test.value, m.cells[row, test.column])
        if test.op == k.EQ:
            total = single(total + single(penalty * similarity))
        elif similarity == m.settings.ms:
            total = single(total + single(penalty * m.settings.md))
    return total

"""Random numbers.

Each run has a SplitMix64 stream of its own, which costs nothing to start. A run that repeats Lisp, from a seed such as
`(100 1)`, uses Lisp's Mersenne Twister instead, and spends its numbers just as Lisp does.
"""

import math

import numpy as np

from nl2ca.actr.kernel.basics import rough_log, single
from nl2ca.actr.kernel.jit import Machine, compiled, inlined


@compiled
def mix(number: int) -> int:
    """SplitMix64's finalizer: a hash, and applied to a counter, a random number generator."""
    bits = np.uint64(number)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]


@compiled
def _twist(m: Machine) -> int:
    """The next 32 bits of MT19937, renewing one word at a time."""
    words, at = m.twister, m.state.twister_place
    joined = words[at] & 0x80000000 | words[(at + 1) % 624] & 0x7FFFFFFF
    bits = words[at] = words[(at + 397) % 624] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF
    m.state.twister_place = (at + 1) % 624
    bits ^= bits >> 11
    bits ^= bits << 7 & 0x9D2C5680
    bits ^= bits << 15 & 0xEFC60000
    return bits ^ bits >> 18


@inlined
def uniform(m: Machine) -> float:
    if m.state.repeats_lisp:
        return _twist(m) * 2.0**-32
    m.state.random = np.uint64(m.state.random) + np.uint64(0x9E3779B97F4A7C15)
    return ((mix(m.state.random) & (2**52 - 1)) + 0.5) * 2.0**-52


@inlined
def noise_draw(m: Machine) -> float:
    return min(max(uniform(m), 0.0001), 0.9999)  # as act-r-noise cuts it off


@inlined
def noise_from(draw: float, scale: float) -> float:
    return single(scale * single(math.log(single(single(1 - single(draw)) / single(draw)))))


@compiled
def rough_noise_from(draw: float, scale: float) -> float:
    return scale * (rough_log(1 - draw) - rough_log(draw))


@compiled
def logistic_noise(m: Machine, scale: float) -> float:
    return noise_from(noise_draw(m), scale)


@compiled
def randomized(m: Machine, duration: int) -> int:
    if not m.settings.randomize_time or duration == 0:
        return duration
    spread = int(np.rint(duration / m.settings.randomize_time))
    return duration - spread + int(uniform(m) * (2 * spread + 1))


@compiled
def draw_production(m: Machine, count: int) -> int:
    """One of the first `count` in `tied`. Lisp shuffles them by drawing each in turn, and takes the last."""
    if not m.state.repeats_lisp:
        return m.tied[int(uniform(m) * count) if count > 1 else 0]
    while count:
        for i in range(int(uniform(m) * count), count - 1):
            m.tied[i] = m.tied[i + 1]
        count -= 1
    return m.tied[0]

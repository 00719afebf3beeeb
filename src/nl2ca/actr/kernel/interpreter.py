"""Runs the instructions for a production's variables, `!bind!`, `!eval!` and `!output!`."""

import math

import numpy as np

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.activation import similarity_of
from nl2ca.actr.kernel.basics import holds, is_recent, note, row_of, single, symbol
from nl2ca.actr.kernel.jit import Machine, call_at, compiled
from nl2ca.actr.kernel.randomness import logistic_noise, uniform
from nl2ca.actr.kernel.utility import give_reward
from nl2ca.actr.parameters import LARGEST_NUMBER


@compiled
def _calculate(m: Machine, op: int, a: float, b: float) -> float:
    if op == k.ADD:
        return a + b
    if op == k.SUBTRACT:
        return a - b
    if op == k.MULTIPLY:
        return a * b
    if op == k.DIVIDE:
        return a / b
    if op == k.POWER:
        return math.pow(a, b)
    if op == k.FLOOR:
        return np.floor(a / b if a == np.floor(a) and b == np.floor(b) else single(a / b))
    if op == k.ROUND:
        return np.rint(a / b)
    if op == k.LOG:
        return math.log(a)
    if op == k.EXP:
        return math.exp(a)
    if op == k.SIN:
        return math.sin(a)
    if op == k.COS:
        return math.cos(a)
    if op == k.MIN or op == k.MAX:
        return a if (a < b) == (op == k.MIN) else b
    if op == k.TIME:
        return float(m.state.now)
    if a <= 0:
        return math.nan
    if op == k.NOISE:
        return logistic_noise(m, a)
    drawn = uniform(m)
    return np.floor(a * drawn) if op == k.RANDOM and a == np.floor(a) else a * single(min(drawn, 1 - 2.0**-24))


@compiled
def column_of(m: Machine, slot: int) -> int:
    """A slot is its column, or the complement of the variable that names it. -1 if that names no slot."""
    if slot >= 0:
        return slot
    return m.chunks[row_of(m.values[~slot])].column if m.values[~slot] >= k.NIL else -1


@compiled
def _is_near(m: Machine, production: int, value: float, wanted: float) -> bool:
    """Procedural partial matching: a similar value passes, at a cost in utility."""
    if value == k.NIL or wanted == k.NIL or math.isnan(m.settings.ppm):
        return False
    similarity = similarity_of(m, wanted, value)
    m.rules[production].penalty += single(m.settings.ppm * similarity)
    return similarity > m.settings.md


@compiled
def evaluate(m: Machine, at: int) -> int:
    """Run to END and return the place after it, or -1 when a check fails."""
    values = m.values
    while True:
        step = m.code[at]
        op = step.op
        at += 1
        if op == k.END:
            return at
        if op == k.LOAD:
            column = column_of(m, step.right)
            values[step.out] = m.cells[m.buffers[step.left].row, column] if column >= 0 else k.NIL
            continue
        a, b = values[step.left], values[step.right]
        if op == k.CHECK:
            if not holds(step.out, a, b):
                return -1
        elif op <= k.GE or op >= k.ADD:
            if a >= k.NIL or b >= k.NIL:
                m.state.fault = k.NOT_A_NUMBER
                return -1
            if op <= k.GE:
                values[step.out] = k.TRUE if holds(op, a, b) else k.NIL
                continue
            result = _calculate(m, op, a, b)
            if not abs(result) <= LARGEST_NUMBER:
                m.state.fault = k.UNDEFINED
                return -1
            values[step.out] = result if result == np.floor(result) else single(result)
        elif op == k.COPY:
            values[step.out] = a
        elif op == k.JUMP or op == k.JUMP_IF_NIL:
            if op == k.JUMP or a == k.NIL:
                at = step.out
        elif op == k.SAME or op == k.IS_NUMBER:
            values[step.out] = k.TRUE if (a == b if op == k.SAME else a < k.NIL) else k.NIL
        elif op == k.NAME:
            row = m.buffers[int(a)].row
            values[step.out], m.chunks[row].named = symbol(row), True
        elif op == k.IS_RECENT:
            row = m.buffers[k.RETRIEVAL].copied_from
            values[step.out] = k.TRUE if row != k.NO_CHUNK and is_recent(m, row) == (a != k.NIL) else k.NIL
        elif op == k.CHECK_STATUS:
            if not step.out >> m.buffers[int(a)].status & 1:
                return -1
        elif op == k.CHECK_NEAR:
            if a != b and not _is_near(m, step.out, a, b):
                return -1
        elif op == k.CALL:
            values[step.out] = call_at(m.state.callback, int(a)) if m.state.callback else k.NIL
            if m.state.fault:
                return -1
        elif op == k.GIVE_REWARD:
            values[step.left] = k.NIL  # until the expression gives one again
            if a != k.NIL:
                give_reward(m, a)
        else:
            note(m, k.SAID if op == k.SAY else k.SAID_VALUE, 0, a)

"""The tables and codes that the compiler, the kernel and the Python side agree on. Times are whole milliseconds."""

import numpy as np

from nl2ca.actr.parameters import DEFAULTS

# Every slot value is one float. Names lie far above all numbers: that of row r in `chunks` is (r + 1) * NIL.
NIL = 2.0**990
TRUE = 2 * NIL
NO_CHUNK = 0  # nil's row, whose slots are all empty
NEVER = 2**54
SERIAL_BITS = 30  # below a serial number, five digits of six bits number the copies of copies, as in goal-2-0-1

GOAL, IMAGINAL, RETRIEVAL = range(3)
SCRATCH = 3  # the row of `requests` for changes that are made at once
FULL, FAILURE, REQUESTED, BUSY, ERROR = (1 << bit for bit in range(5))  # a buffer's status
STATUSES = 32

# Instructions: comparisons, the parameters of a retrieval request, control, arithmetic, then actions.
EQ, NE, LT, LE, GT, GE, RECENTLY, MP_VALUE, RT_VALUE = range(9)
END, CHECK, LOAD, NAME, IS_RECENT, COPY, JUMP, JUMP_IF_NIL, SAME, IS_NUMBER, GIVE_REWARD, SAY, SAY_VALUE = range(9, 22)
ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER, FLOOR, ROUND, LOG, EXP, SIN, COS, MIN, MAX = range(22, 35)
NOISE, RANDOM, RANDOM_FLOAT, TIME = range(35, 39)
MODIFY, OVERWRITE, ERASE, ASK_CHANGE, ASK, CHANGE_GOAL, CLEAR, HARVEST, HALT = range(39, 48)

# Scheduled events. The upper digit orders those of the same time, as Lisp's priorities do; equals keep their order.
FIRE, RETRIEVE, FAIL, IMAGINE, CHANGE_IMAGINAL = range(0x00, 0x05)
FREE_AFTER_CHANGE, SET_GOAL, SET_IMAGINAL, FREE_AFTER_SET, SEARCH = 0x10, 0x20, 0x21, 0x30, 0x40
BREAK, REWARD, PAUSE, RESOLVE = range(0x50, 0x54)

# Entries of the log. A chunk or a slot's value is logged as a name with a serial number.
(
    RESOLVED, SELECTED, FIRED, MODIFIED, OVERWRITTEN, ERASED, ASKED_CHANGE, ASKED, CLEARED, SET_FROM_CHUNK,
    SET_FROM_REQUEST, CHANGED, SEARCHED, RETRIEVED, FAILED, TRIGGERED, REWARDED, SAID, SAID_VALUE, WATCHED,
    ACTIVATION, UTILITY, ABORTED, IGNORED, UNCHANGED, ENDED,
) = range(26)  # fmt: skip

# What the Python side asks of the kernel, and why the kernel returns.
RUN_MANY, RUN, RESTART, PUT, TAKE, PAY, REINDEX = range(7)
OUT_OF_EVENTS, OUT_OF_TIME, STOPPED, PAUSED, DONE, BREATHING, LOG_FULL, MEMORY_FULL, FAULT = range(9)
NOT_A_NUMBER, UNDEFINED, NOT_A_CHUNK, NOT_A_SLOT, ENDLESS = range(1, 6)  # faults
MOST_FIRST_CHUNKS = 12
SPARE_ROWS = 16  # more chunks and references than a restart or any one event adds
MOST_FIRINGS_AT_ONCE = 1_000_000


def _record(whole: str = "", real: str = "", size: str = "i8") -> np.dtype:
    return np.dtype([(name, "f8") for name in real.split()] + [(name, size) for name in whole.split()], align=True)


SETTINGS = [name for name, default in DEFAULTS.items() if not isinstance(default, tuple | str) and name != "seed"]
INTEGER, REAL, BITS = np.dtype("i8"), np.dtype("f8"), np.dtype("u8")
_CHUNK = _record(
    # A generated chunk is named after its `origin`; `order` sorts names as Lisp does, to break ties.
    # A copy has the similarities and associations of its `template`.
    "origin serial copies template column is_chunk named fan next_free created retrieved newest_reference signature",
    "order base_level noise references",
)
_REFERENCE = _record("time older")
_LINK = _record("row column size", size="i4")  # the next cell with the same hash
_PAIR = _record("key", "value")  # sorted by key, which joins two rows
_PLACE = _record("buffer column")
_ENTRY = np.dtype([("time", "i8"), ("value", "f8"), ("run", "i4"), ("kind", "i2"), ("subject", "i2"), ("serial", "i8")])

# name: (element, dimensions)
TABLES: dict[str, tuple[np.dtype, int]] = {
    "state": (
        _record(
            "now limit hold_choice seed random run end_run breath touched running waiting queued selected instant "
            "firings_at_once pauses_left pauses retrieving chunk_count free_row stored_count reference_count "
            "finst_count credited_count column_count log_count log_reserve logged fault chunk_stem "
            "first_column_count repeats_lisp twister_place"
        ),
        0,
    ),
    "settings": (_record("exact_references", " ".join(SETTINGS)), 0),  # nil is NaN
    # Productions
    "rules": (
        _record(
            "conditions actions first_value end_value duration fixed pauses logged count credited offsets",
            "first_utility utility reward weight selected_at",
        ),
        1,
    ),
    "offsets": (INTEGER, 1),  # each rule's columns of the goal, ended by -1; empty if no rule has any
    "code": (_record("op out left right"), 1),
    "values": (REAL, 1),  # constants, variables and intermediate results
    "keys": (_record("buffer column first end masks last_mask", "last_value"), 1),
    "breaks": (REAL, 1),
    "masks": (BITS, 2),
    "conflicts": (_record("production", "utility draw rough"), 1),
    "tied": (INTEGER, 1),
    "credited": (INTEGER, 1),
    # Buffers and the clock
    "buffers": (_record("row status copied_from stem is_named harvested ignored", "spread"), 1),
    "first_buffers": (_record("buffer row"), 1),
    "requests": (_record("op column", "value"), 2),  # each ends with END
    "queue": (INTEGER, 1),
    "twister": (INTEGER, 1),  # empty unless the first run repeats Lisp
    # Memory
    "chunks": (_CHUNK, 1),
    "first_chunks": (_CHUNK, 1),
    "cells": (REAL, 2),
    "stored": (INTEGER, 1),
    "first_stored": (INTEGER, 1),
    "found": (INTEGER, 1),
    "groups": (INTEGER, 1),
    "buckets": (_LINK, 1),
    "links": (_LINK, 2),
    "references": (_REFERENCE, 1),
    "first_references": (_REFERENCE, 1),
    "finsts": (INTEGER, 1),
    "sources": (_record("row", "level"), 1),
    "similarities": (_PAIR, 1),
    "associations": (_PAIR, 1),
    # Inputs and results
    "input_places": (_PLACE, 1),
    "inputs": (REAL, 2),
    "watches": (_PLACE, 1),
    "end_times": (INTEGER, 1),
    "end_utilities": (REAL, 2),
    "log": (_ENTRY, 1),
}


def table(name: str, *shape: int) -> np.ndarray:
    return np.zeros(shape, TABLES[name][0])


def symbol(row: int) -> float:
    return (row + 1) * NIL


def row_of(value: float) -> int:
    return int(value / NIL) - 1


def milliseconds(seconds: float) -> int:
    return round(round(seconds * 1000, 6))  # an exact half goes to the even side, as in Lisp

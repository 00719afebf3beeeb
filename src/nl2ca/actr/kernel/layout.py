"""The tables and codes that the compiler, the kernel and the Python side agree on. Times are whole milliseconds."""

from functools import lru_cache

import numpy as np

# Every slot value is one float. Names lie far above all numbers: that of row r in `chunks` is (r + 1) * NIL.
NIL = 2.0**990
TRUE = 2 * NIL
NO_CHUNK = 0  # nil's row, whose slots are all empty
NEVER = 2**54
SERIAL_BITS = 30  # below a serial number, five digits of six bits number the copies of copies, as in goal-2-0-1

GOAL, IMAGINAL, RETRIEVAL = range(3)  # the buffers of modules written in Python come after these
SCRATCH, INQUIRY = 3, 4  # the rows of `requests` for changes that are made at once, and for Python's searches of memory
FULL, FAILURE, REQUESTED, BUSY, ERROR = (1 << bit for bit in range(5))  # a buffer's status
STATUSES = 32

# Instructions: comparisons, the parameters of a retrieval request, control, arithmetic, then actions.
EQ, NE, LT, LE, GT, GE, RECENTLY, MP_VALUE, RT_VALUE = range(9)
END, CHECK, LOAD, NAME, IS_RECENT, COPY, JUMP, JUMP_IF_NIL, SAME, IS_NUMBER, GIVE_REWARD, SAY, SAY_VALUE = range(9, 22)
CHECK_STATUS, CHECK_NEAR, CALL = range(22, 25)
ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER, FLOOR, ROUND, LOG, EXP, SIN, COS, MIN, MAX = range(25, 38)
NOISE, RANDOM, RANDOM_FLOAT, TIME = range(38, 42)
MODIFY, OVERWRITE, ERASE, ASK_CHANGE, ASK, CHANGE_GOAL, CLEAR, HARVEST, HALT = range(42, 51)
ACTION_PRIORITIES = (100, 90, 90, 60, 50, 20, 10, 10, 10)

# A scheduled event is a kind, two flags, a buffer and a payload, from the lowest bit up.
(
    FIRE, RETRIEVE, FAIL, IMAGINE, CHANGE_IMAGINAL, FREE, SET_GOAL, SET_IMAGINAL, SEARCH, BREAK, REWARD,
    PAUSE, RESOLVE, UNSTUFF, IN_PYTHON,
) = range(15)  # fmt: skip
KIND, BUFFER_SHIFT, PAYLOAD_SHIFT = 0x3F, 8, 16
MAINTENANCE = 0x40  # it does not make a waiting model look for a production again
GUARDED = 0x80  # it is dropped when its buffer loses its chunk
FIRST, LAST = 2**40, -(2**40)  # the priorities :max and :min

# Moments at which the kernel calls Python, if their bits are set in `hooks`. Their arguments are in `message`.
(
    ON_FIRING, ON_SELECTION, ON_CONFLICT_SET, ON_UTILITY, ON_UTILITY_OFFSET, ON_REWARD, ON_SIMILARITY, ON_ASSOCIATION,
    ON_SEARCH, ON_RETRIEVAL_SET, ON_RETRIEVED, ON_ADDED, ON_MERGED,
    ON_BASE_LEVEL, ON_SPREADING, ON_MISMATCH, ON_NOISE, ON_ACTIVATION_OFFSET,
) = range(18)  # fmt: skip

# Entries of the log. A chunk or a slot's value is logged as a name with a serial number.
(
    RESOLVED, SELECTED, FIRED, MODIFIED, OVERWRITTEN, ERASED, ASKED_CHANGE, ASKED, CLEARED, SET_FROM_CHUNK,
    SET_FROM_REQUEST, CHANGED, SEARCHED, RETRIEVED, FAILED, TRIGGERED, REWARDED, SAID, SAID_VALUE, WATCHED,
    ACTIVATION, UTILITY, ABORTED, IGNORED, UNCHANGED, UNSTUFFED, ENDED,
) = range(27)  # fmt: skip

# What the Python side asks of the kernel, and why the kernel returns. For an event in Python, EVENT plus its payload.
RUN_MANY, RUN, RESTART, PUT, TAKE, DROP, PAY, STORE, RANK = range(9)
REINDEX, SCHEDULE, CANCEL, DRAW, MEASURE, COMPARE, MATCH = range(9, 16)
OUT_OF_EVENTS, OUT_OF_TIME, STOPPED, PAUSED, DONE, BREATHING, LOG_FULL, MEMORY_FULL, FAULT, EVENT = range(10)
NOT_A_NUMBER, UNDEFINED, NOT_A_CHUNK, NOT_A_SLOT, ENDLESS, RAISED = range(1, 7)  # faults
MOST_FIRST_CHUNKS = 12
SPARE_ROWS = 16  # more chunks, references and events than a restart or any one event adds
MOST_FIRINGS_AT_ONCE = 1_000_000
DRAW_BITS = 52


def _record(whole: str = "", real: str = "", size: str = "i8") -> np.dtype:
    return np.dtype([(name, "f8") for name in real.split()] + [(name, size) for name in whole.split()], align=True)


_SETTINGS = (
    "esc er dat egs gumbel ul alpha reward_decay ut ppm bll blc ans pas lf le rt mp ms md mas nsji "
    "declarative_num_finsts declarative_finst_span imaginal_delay randomize_time vpft vidt"
)
SETTINGS = _SETTINGS.split()
INTEGER, REAL, BITS = np.dtype("i8"), np.dtype("f8"), np.dtype("u8")
_CHUNK = _record(
    # A generated chunk is named after its `origin`; `order` sorts names as Lisp does, to break ties.
    # A copy has the similarities and associations of its `template`.
    # Python may know the name of a `pinned` chunk, so after a merge its row stays, and says what it has `joined`.
    "origin serial copies template column is_chunk named fan next_free created retrieved newest_reference signature "
    "pinned joined activated",
    "order base_level noise references activation",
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
            "first_column_count repeats_lisp twister_place callback hooks spare_rows indexed adjusts fires_at events "
            "ranked_count"
        ),
        0,
    ),
    "settings": (_record("exact_references", _SETTINGS), 0),  # nil is NaN
    # Productions
    "rules": (
        _record(
            # A disabled rule's `conditions` are the check at place 0, which fails; `enabled` keeps its own.
            "conditions enabled actions first_value end_value duration fixed pauses logged count credited offsets",
            "first_utility utility reward weight selected_at penalty",
        ),
        1,
    ),
    "offsets": (INTEGER, 1),  # each rule's columns of the goal, ended by -1
    "code": (_record("op out left right"), 1),
    "values": (REAL, 1),  # constants, variables and intermediate results
    "keys": (_record("buffer column first end masks last_mask", "last_value"), 1),
    "breaks": (REAL, 1),
    "masks": (BITS, 2),
    "conflicts": (_record("production", "utility draw rough"), 1),
    "tied": (INTEGER, 1),
    "credited": (INTEGER, 1),
    # Buffers and the clock
    "buffers": (_record("row status copied_from stem is_named harvested ignored guards last_row", "spread"), 1),
    "first_buffers": (_record("buffer row"), 1),
    "requests": (_record("op column", "value"), 2),  # each ends with END
    "queue": (_record("time priority event"), 1),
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
    "ranked": (_record("row", "activation"), 1),
    "sources": (_record("row", "level"), 1),
    "similarities": (_PAIR, 1),
    "associations": (_PAIR, 1),
    # Inputs and results
    "message": (REAL, 1),
    "held": (REAL, 1),  # chunks that modules keep in mind, which follow a merge
    "input_places": (_PLACE, 1),
    "inputs": (REAL, 2),
    "watches": (_PLACE, 1),
    "end_times": (INTEGER, 1),
    "end_utilities": (REAL, 2),
    "log": (_ENTRY, 1),
}


def table(name: str, *shape: int) -> np.ndarray:
    return np.zeros(shape, TABLES[name][0])


def field_place(name: str, field: str) -> int:
    """In a table's record, seen as whole numbers."""
    return TABLES[name][0].fields[field][1] // INTEGER.itemsize  # type: ignore[index]


def symbol(row: int) -> float:
    return (row + 1) * NIL


def row_of(value: float) -> int:
    return int(value / NIL) - 1


@lru_cache(1024)
def milliseconds(seconds: float) -> int:
    return round(round(seconds * 1000, 6))  # an exact half goes to the even side, as in Lisp

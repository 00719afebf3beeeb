"""The time and memory of a new process, with all the workers that it starts."""

import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

import psutil

TICK = 0.01  # seconds between two looks
_TICKS_BETWEEN_SEARCHES = 25  # to find new workers, psutil goes through every process of the machine


@dataclass(frozen=True)
class Cost:
    wall: float  # s
    cpu: float  # s
    memory: float  # GB, resident, at its peak
    workers: int  # other processes that it started


class FailedError(Exception):
    """With the end of what the process wrote to standard error."""


def measure(command: Sequence[object], output: Path, begun: Callable[[], bool] = lambda: True) -> Cost:
    """Standard output goes to the file `output`. Nothing counts before `begun()` is true."""
    with output.open("wb") as results, TemporaryFile() as messages:
        process = psutil.Popen(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=results, stderr=messages)
        try:
            while not begun() and process.poll() is None:
                time.sleep(TICK / 5)
            cost = _watch(process)
        finally:
            if process.poll() is None:
                process.kill()
        if process.wait():
            messages.seek(0)
            raise FailedError(f"exit status {process.returncode}\n{messages.read().decode(errors='replace')[-2000:]}")
    return cost


def _watch(process: psutil.Popen) -> Cost:
    began, family, peak = time.perf_counter(), {process}, 0
    before: dict[int, float] = {}
    spent: dict[int, float] = {}
    for tick in count():
        if tick % _TICKS_BETWEEN_SEARCHES == 0:
            with suppress(psutil.Error):
                family.update(process.children(recursive=True))
        resident = 0
        for member in family:
            with suppress(psutil.Error):  # it has ended, and its last reading stands
                spent[member.pid] = sum(member.cpu_times()[:2])
                resident += member.memory_info().rss
        before, peak = before or dict(spent), max(peak, resident)
        if process.poll() is not None:
            break
        time.sleep(TICK)
    return Cost(time.perf_counter() - began, sum(spent.values()) - sum(before.values()), peak / 1e9, len(family) - 1)

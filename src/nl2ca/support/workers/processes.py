"""Jobs on joblib's worker processes, which start only once the work has proved long."""

import os
import signal
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import lru_cache
from multiprocessing.pool import ThreadPool
from pathlib import Path
from threading import Thread
from time import monotonic, sleep
from typing import Any

import cloudpickle  # unlike pickle, it takes closures, and what a script or a notebook defines
from joblib import Parallel, delayed

from nl2ca.errors import Nl2caError
from nl2ca.support.workers.current import as_job

GRACE_SECONDS = 1.5  # about what a worker needs for its imports


def on_processes(work: Callable, here: Callable, jobs: Sequence, workers: int) -> Iterator:
    """`here` does jobs in this process, until both the time spent and the time still to come pass the grace."""
    packed, start = cloudpickle.dumps(work), monotonic()
    with ThreadPool(1) as thread:
        for done, job in enumerate(jobs):
            running, rest = thread.apply_async(here, (job,)), len(jobs) - done - 1
            running.wait(max(0, start + GRACE_SECONDS * max(1, done / max(rest, 1)) - monotonic()))
            if rest and not running.ready():
                yield from _beside(running.get, packed, jobs[-rest:], workers)
                return
            yield running.get()


def _beside(first: Callable, packed: bytes, jobs: Sequence, workers: int) -> Iterator:
    # joblib reuses its workers while their arguments stay the same, so the working folder is one.
    setup = {"initializer": _prepare, "initargs": (os.getpid(), Path.cwd()), "idle_worker_timeout": 30}
    parallel = Parallel(workers, "loky", return_as="generator", max_nbytes=None, **setup)
    results = parallel(delayed(_run)(packed, job) for job in jobs)
    try:
        yield first()
        for result in results:  # noqa: UP028 (`yield from` would close it outside the filter below)
            yield result
    except BrokenExecutor as error:
        raise Nl2caError(
            "a worker process died, perhaps for lack of memory; "
            "run the command again, and for fewer workers set LOKY_MAX_CPU_COUNT"
        ) from error
    finally:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # that unwanted jobs were cancelled
            results.close()


def _prepare(parent: int, folder: Path) -> None:
    import psutil

    def end_with_parent() -> None:
        with suppress(psutil.NoSuchProcess):
            watched = psutil.Process(parent)
            while watched.status() != psutil.STATUS_ZOMBIE:
                sleep(0.2)
        os._exit(0)

    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends this process
    Thread(target=end_with_parent, daemon=True).start()


_unpacked = lru_cache(maxsize=1)(cloudpickle.loads)


def _run(packed: bytes, job: Any) -> Any:
    with as_job():
        return _unpacked(packed)(job)

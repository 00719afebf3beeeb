"""The conditions under which a job runs, wherever that is, and what it may ask about them."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import lru_cache
from threading import Event, Lock

from threadpoolctl import ThreadpoolController


class Ending(Event):
    """Set when a map ends. A map inside a job also ends with that job's."""

    def __init__(self) -> None:
        super().__init__()
        self._outer = _ending.get()

    def is_set(self) -> bool:
        return super().is_set() or bool(self._outer and self._outer.is_set())


_ending: ContextVar[Ending | None] = ContextVar("ending", default=None)


def in_job() -> bool:
    """Whether other jobs run beside the caller, which should then keep to one core."""
    return _ending.get() is not None


def abandoned() -> bool:
    """Whether nobody waits for this job any more. A thread cannot be killed, so a long job on one should ask."""
    return bool((ending := _ending.get()) and ending.is_set())


@contextmanager
def as_job(ending: Ending | None = None) -> Iterator[None]:
    token = _ending.set(ending or Ending())
    try:
        with one_blas_thread:
            yield
    finally:
        _ending.reset(token)


class _OneBlasThread:
    """Sums depend on the number of threads. The limit is the whole process's, so the last job to leave lifts it."""

    def __init__(self) -> None:
        self._lock, self._jobs, self._limit = Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._jobs:
                self._limit.enter_context(_libraries(len(sys.modules)).limit(limits=1))
            self._jobs += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._jobs -= 1
            if not self._jobs:
                self._limit.close()


@lru_cache(maxsize=1)
def _libraries(_modules: int) -> ThreadpoolController:
    """The search takes milliseconds, so it is repeated only after an import."""
    return ThreadpoolController().select(user_api="blas")


one_blas_thread = _OneBlasThread()

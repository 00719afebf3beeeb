"""One map over many cores or many machines. A job's result does not depend on where it ran."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from nl2ca.errors import InputError, need_extra
from nl2ca.progress import track

Job = TypeVar("Job")
Result = TypeVar("Result")


def spread(
    work: Callable[[Job], Result], jobs: Iterable[Job], *, scheduler: str | None = None, description: str
) -> Iterator[Result]:
    """`work(job)` for each job, in order: on this machine's cores, or on the Dask cluster at `scheduler`."""
    jobs = list(jobs)
    results = _on_cluster(work, jobs, scheduler) if scheduler else _locally(work, jobs)
    yield from track(results, description, len(jobs))


def _on_one_thread(work: Callable[[Job], Result], job: Job) -> Result:
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1):
        return work(job)


def _locally(work: Callable[[Job], Result], jobs: list[Job]) -> Iterator[Result]:
    from joblib import Parallel, cpu_count, delayed

    parallel = Parallel(max(1, min(cpu_count(), len(jobs))), return_as="generator", max_nbytes=None)
    return parallel(delayed(_on_one_thread)(work, job) for job in jobs)


def _on_cluster(work: Callable[[Job], Result], jobs: list[Job], scheduler: str) -> Iterator[Result]:
    need_extra("cluster", "distributed")
    from distributed import Client

    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(scheduler, "no Dask scheduler answers at this address") from error
    with client:
        for future in client.map(partial(_on_one_thread, work), jobs, pure=False):
            yield future.result()

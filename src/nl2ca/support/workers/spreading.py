"""The map itself."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from itertools import chain, islice
from operator import length_hint
from typing import Any, TypeVar

from nl2ca.support.workers.current import Ending, as_job, in_job, one_blas_thread

Job = TypeVar("Job")
Result = TypeVar("Result")
Recall = Callable[[Callable[[Job], Result], Job], Result]  # does a job with the function given, unless it was kept

_AHEAD = 3  # jobs for each worker: enough that one slow job idles nobody, few enough that an error wastes little


def spread(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    *,
    scheduler: str | None = None,
    description: str | None,
    workers: int | None = None,
    threads: bool = False,
    recall: Recall[Job, Result] | None = None,
) -> Generator[Result, None, None]:
    """`work(job)` for each job, in order: on this machine's cores, or on the Dask cluster at `scheduler`.

    `work` is unpacked once by each worker, so what all jobs share belongs in it.
    description: of the progress bar, if there is to be one.
    workers: how many jobs run at once on this machine. By default one for each core, or one inside another job.
    threads: run them on threads, which suits work that releases the GIL, and take jobs only a little ahead.
        Otherwise processes start, if it takes long.
    recall: from `Kept.recall`, to keep each result and to skip the jobs that an earlier run finished.
    """
    total = length_hint(jobs) or None
    with closing(_results(work, iter(jobs), scheduler, workers or 0, threads, recall or afresh)) as results:
        if description and not in_job():
            from nl2ca.support.progress import track

            yield from track(results, description, total)
        else:
            yield from results


def _results(
    work: Callable, jobs: Iterator, scheduler: str | None, workers: int, threads: bool, recall: Recall
) -> Generator:
    first = list(islice(jobs, 2))
    jobs, ended = chain(first, jobs), Ending()

    def here(job: Any) -> Any:
        with as_job(ended):
            return recall(work, job)

    try:
        if scheduler:
            from nl2ca.support.workers.cluster import Cluster

            with closing(Cluster(scheduler, work)) as cluster:
                yield from _on_threads(partial(recall, cluster.run), jobs, cluster.lanes)
        elif len(first) < 2 or (workers := workers or cores()) == 1:
            for job in jobs:
                with one_blas_thread:
                    result = recall(work, job)
                yield result
        elif threads:
            yield from _on_threads(here, jobs, workers)
        else:
            from nl2ca.support.workers.processes import on_processes

            yield from on_processes(partial(recall, work), here, list(jobs), workers)
    finally:
        ended.set()


def afresh(work: Callable[[Job], Result], job: Job) -> Result:
    return work(job)


def cores() -> int:
    """That the caller may use."""
    from joblib import cpu_count  # it heeds the limits of containers and of SLURM

    return 1 if in_job() else cpu_count()


def _on_threads(work: Callable, jobs: Iterator, threads: int) -> Iterator:
    pool, waiting = ThreadPoolExecutor(threads), deque[Future]()
    try:
        while True:
            waiting += (pool.submit(work, job) for job in islice(jobs, _AHEAD * threads - len(waiting)))
            if not waiting:
                return
            while not wait([waiting[0]], 0.2).done:  # on Windows, Ctrl-C cannot break an endless wait
                pass
            yield waiting.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)

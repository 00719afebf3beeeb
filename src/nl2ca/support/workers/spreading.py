"""The map itself. Each other worker, near or far, is served by one thread here, which is called a lane."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass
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

    `work` travels once to each worker, so what all jobs share belongs in it. Jobs are taken only a little ahead.
    description: of the progress bar, if there is to be one.
    workers: how many jobs run at once on this machine. By default one for each core, or one inside another job.
    threads: run them on threads, which suits work that releases the GIL. Otherwise processes start, if it takes long.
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

    with ExitStack() as stack:
        if scheduler:
            from nl2ca.support.workers.cluster import Cluster

            cluster = stack.enter_context(closing(Cluster(scheduler, work)))
            lanes = _Lanes(ThreadPoolExecutor(cluster.lanes), partial(recall, cluster.run), None, 2 * cluster.lanes)
        elif len(first) < 2 or (workers := workers or cores()) == 1:
            for job in jobs:
                with one_blas_thread:
                    result = recall(work, job)
                yield result
            return
        elif threads:
            lanes = _Lanes(ThreadPoolExecutor(workers - 1), here, here, _AHEAD * workers)
        else:
            from nl2ca.support.workers.processes import Processes

            processes = stack.enter_context(closing(Processes(work)))
            pool = ThreadPoolExecutor(workers - 1, initializer=processes.start_one)
            lanes = _Lanes(pool, partial(recall, processes.run), here, _AHEAD * workers)
        stack.callback(lanes.pool.shutdown, wait=False, cancel_futures=True)
        stack.callback(ended.set)
        yield from lanes.map(jobs)


def afresh(work: Callable[[Job], Result], job: Job) -> Result:
    return work(job)


def cores() -> int:
    """That the caller may use."""
    from joblib import cpu_count  # it heeds the limits of containers and of SLURM

    return 1 if in_job() else cpu_count()


@dataclass(frozen=True)
class _Lanes:
    pool: ThreadPoolExecutor
    there: Callable
    here: Callable | None  # how the calling thread does a job itself
    ahead: int

    def map(self, jobs: Iterator) -> Iterator:
        waiting: deque[tuple[Any, Future]] = deque()
        while True:
            waiting += ((job, self.pool.submit(self.there, job)) for job in islice(jobs, self.ahead - len(waiting)))
            if not waiting:
                return
            if self.here:
                _help_out(waiting, self.here)
            _, future = waiting.popleft()
            while not wait([future], 0.2).done:  # on Windows, Ctrl-C cannot break an endless wait
                pass
            yield future.result()


def _help_out(waiting: deque[tuple[Any, Future]], here: Callable) -> None:
    """Until the first result is in, do the jobs that no lane has begun."""
    for at, (job, future) in enumerate(list(waiting)):
        if not waiting[0][1].done() and not future.done() and future.cancel():
            waiting[at] = job, (own := Future[Any]())
            try:
                own.set_result(here(job))
            except Exception as error:  # it is raised in its turn, after the results before it
                own.set_exception(error)
                return

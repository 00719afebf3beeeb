"""Jobs on a Dask cluster. All that they need travels with them, so the workers need not see this machine's disk."""

import pickle
import sys
import warnings
from collections.abc import Callable
from concurrent.futures import CancelledError
from importlib.metadata import version
from threading import Event
from typing import Any

from nl2ca.errors import InputError, Nl2caError, need_extra
from nl2ca.workers.current import as_job
from nl2ca.workers.processes import packed

CONNECT_SECONDS = 10
_FEWEST_LANES, _MOST_LANES = 64, 2000  # the fewest leave room for workers that join later


class Cluster:
    def __init__(self, address: str, work: Callable) -> None:
        need_extra("cluster", "distributed")
        from distributed import Client

        self._address = address
        try:
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(address, "no Dask scheduler answers at this address") from error
        if not (threads := sum(self._client.nthreads().values())):
            print(f"Waiting for a worker to join the cluster at {address}.", file=sys.stderr)
        self.lanes = min(max(2 * threads, _FEWEST_LANES), _MOST_LANES)
        # Scattered data would be lost with the worker that held it. The scheduler can always run a task again.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            self._work = self._client.submit(_unpack, packed(work), version("nl2ca"), pure=False)

    def run(self, job: Any) -> Any:
        from distributed import KilledWorker

        try:
            # As bytes, or Dask would search the job for tasks of its own.
            return self._client.submit(_run, self._work, packed(job), pure=False).result()
        except KilledWorker as error:
            raise InputError(self._address, "one job killed several workers, perhaps for lack of memory") from error
        except Exception as error:
            if isinstance(error, CancelledError) or self._client.status != "running":
                raise InputError(self._address, "the Dask scheduler went away; run the command again") from error
            raise

    def close(self) -> None:
        self._client.close()


def _unpack(work: bytes, wanted: str) -> Callable:
    if (found := version("nl2ca")) != wanted:
        raise Nl2caError(f"a worker has nl2ca {found}, and this machine has {wanted}; install the same on both")
    return pickle.loads(work)


def _run(work: Callable, job: bytes) -> Any:
    with as_job(Event()):
        return work(pickle.loads(job))

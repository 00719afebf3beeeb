"""Jobs on a Dask cluster. All that they need travels with them, so the workers need not see this machine's disk."""

import pickle
import sys
import warnings
from collections.abc import Callable
from importlib.metadata import version
from threading import Lock
from typing import Any

import cloudpickle

from nl2ca.errors import InputError, Nl2caError, need_extra
from nl2ca.support.workers.current import as_job

CONNECT_SECONDS = 10
_FEWEST_LANES, _MOST_LANES = 64, 2000  # jobs out at once; the fewest leave room for workers that join later


class Cluster:
    """Dask's own client. joblib's back end for it waits for ever when a job keeps killing its worker."""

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
            self._work = self._client.submit(_Parcel, cloudpickle.dumps(work), version("nl2ca"), pure=False)

    def run(self, job: Any) -> Any:
        from distributed import KilledWorker

        content, future = cloudpickle.dumps(job), None  # as bytes, or Dask would search the job for tasks of its own
        try:
            future = self._client.submit(_Parcel.run, self._work, content, pure=False)
            return future.result()
        except KilledWorker as error:
            raise InputError(self._address, "one job killed several workers, perhaps for lack of memory") from error
        except Exception as error:  # a lost connection takes many forms
            if future is not None and future.status == "error":
                raise
            raise InputError(self._address, "the Dask scheduler went away; run the command again") from error

    def close(self) -> None:
        self._client.close()


class _Parcel:
    """The work, which each worker unpacks once. It is handed on as it came, whatever jobs have done to it since."""

    def __init__(self, content: bytes, sender: str) -> None:
        self._content, self._sender = content, sender
        self._lock = Lock()
        self._work: Callable | None = None

    def __reduce__(self) -> tuple:
        return _Parcel, (self._content, self._sender)

    def run(self, job: bytes) -> Any:
        with self._lock:
            if self._work is None:
                if (own := version("nl2ca")) != self._sender:
                    raise Nl2caError(f"a worker has nl2ca {own}, not {self._sender}; install the same on all machines")
                self._work = pickle.loads(self._content)
        with as_job():
            return self._work(pickle.loads(job))

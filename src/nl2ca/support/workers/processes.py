"""Worker processes on this machine. They start only once the work has proved long, and never outlive their parent."""

import os
import pickle
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from queue import SimpleQueue
from threading import Event, Lock, Thread, local
from typing import Any

from joblib.externals.loky.backend.process import LokyProcess
from joblib.externals.loky.backend.reduction import dumps

from nl2ca.errors import Nl2caError
from nl2ca.support.workers.current import as_job

GRACE_SECONDS = 1.5  # about what a worker needs for its imports


def packed(thing: object) -> bytes:
    """Unlike plain pickle, this takes closures, and what a script or a notebook defines."""
    return bytes(dumps(thing))


class Processes:
    """One for each thread that calls `start_one`.

    A loky process does not import the user's script again, so that needs no `__main__` guard. Loky's executor is of no
    use here, since its workers survive a killed parent, and it cannot stop them without psutil or pgrep.
    """

    def __init__(self, work: Callable) -> None:
        self._work, self._own = packed(work), local()
        self._closed, self._starting = Event(), Lock()
        self._started: list[LokyProcess] = []

    def start_one(self) -> None:
        """Returns when the process is ready, so that no job waits for its imports."""
        self._closed.wait(GRACE_SECONDS)
        self._own.pipe, theirs = Pipe()
        with self._starting, theirs:
            if self._closed.is_set():
                return
            process = LokyProcess(target=_serve, args=(theirs,), daemon=True)
            process.start()
            self._started.append(process)
        with suppress(Nl2caError):  # if a job comes, it meets the same error
            self._ask(self._work)

    def run(self, job: Any) -> Any:
        result, error = pickle.loads(self._ask(packed(job)))
        if error:
            raise error
        return result

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        for process in self._started:
            process.terminate()
        for process in self._started:
            process.join()

    def _ask(self, message: bytes) -> bytes:
        try:
            self._own.pipe.send_bytes(message)
            return self._own.pipe.recv_bytes()
        except (EOFError, OSError) as error:
            raise Nl2caError(
                "a worker process died, perhaps for lack of memory; "
                "run the command again, and for fewer workers set LOKY_MAX_CPU_COUNT"
            ) from error


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends this process
    inbox: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(pipe, inbox), daemon=True).start()
    work = pickle.loads(inbox.get())
    pipe.send_bytes(b"ready")
    while True:
        try:
            with as_job():
                reply = packed((work(pickle.loads(inbox.get())), None))
        except Exception as error:
            error.add_note(f"In a worker process:\n{traceback.format_exc()}")
            reply = packed((None, error))
        pipe.send_bytes(reply)


def _listen(pipe: Any, inbox: SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent dies, however that happens."""
    with suppress(EOFError, OSError):
        while True:
            inbox.put(pipe.recv_bytes())
    os._exit(0)

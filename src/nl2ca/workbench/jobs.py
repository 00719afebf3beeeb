"""A build or a fit in a process of its own, so that the pages stay quick and it can be stopped at any moment."""

import os
import re
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psutil
from rich.text import Text

_BAR = re.compile(r"(.*?)\s*[━╸╺]+\s*(?:(\d+)%)?")
# Progress bars are drawn only for a terminal.
_AS_TERMINAL = {"FORCE_COLOR": "1", "TTY_COMPATIBLE": "1", "TERM": "xterm", "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"}


class BackgroundJob:
    def __init__(self, title: str, arguments: Sequence[str]) -> None:
        """`arguments` are a module and what it is given."""
        self.title, self._began, self._stopped = title, time.monotonic(), False
        self._lines: deque[str] = deque(maxlen=30)
        self._step = ""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | _AS_TERMINAL,
            encoding="utf-8",
            errors="replace",
        )
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        """The folder is written in one step, so it holds the old agent or the new one."""
        if self.running:
            self._stopped = True
            with suppress(psutil.NoSuchProcess):
                whole = psutil.Process(self._process.pid)
                for process in (whole, *whole.children(recursive=True)):
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
            self._process.wait()

    def status(self) -> dict[str, Any]:
        if not (running := self.running):
            self._listener.join(1)  # for its last words
        ended = "stopped" if self._stopped else "failed" if self._process.returncode else "done"
        return {
            "title": self.title,
            "state": "running" if running else ended,
            "seconds": round(time.monotonic() - self._began),
            "step": self._step,
            "lines": list(self._lines),
        }

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for written in output:
                line = Text.from_ansi(written).plain.strip()
                if bar := _BAR.match(line):
                    self._step = f"{bar[1]}, {bar[2]}%" if bar[2] else bar[1]
                elif line:
                    self._lines.append(line)

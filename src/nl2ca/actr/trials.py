"""Trial after trial of a model, each with its own inputs and its own stream of random numbers.

It drives the kernel directly, since a `Session` would spend ten times as long on each trial.
"""

from collections.abc import Collection, Sequence

import numpy as np

from nl2ca.actr.compiler.program import Program
from nl2ca.actr.compiler.symbols import refuse
from nl2ca.actr.events import Event, events_in
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.live.host import Host
from nl2ca.actr.machine import Machine, duration
from nl2ca.actr.model import Value

LONGEST_TRIAL = 600  # simulated seconds


class TrialRunner:
    def __init__(
        self,
        program: Program,
        logged: Sequence[int],
        inputs: Sequence[tuple[str, Sequence[Value]]],
        watched: Sequence[str],
        ends: Collection[str],
    ) -> None:
        """Each input is a slot, as `goal.gap`, with the values that a problem counts in, or none for a number."""
        self.machine = machine = Machine(program, {}, 0, logged)
        self._values = [[machine.encode(value, slot) for value in values] for slot, values in inputs]
        self._places = machine.places([slot for slot, _ in inputs]).tolist()
        first_chunks = machine["chunks"][: machine.state["chunk_count"]].copy()  # with the names just encoded
        machine.install(watches=machine.places(watched), first_chunks=first_chunks)
        machine["rules"]["pauses"] = machine.productions_named(ends)
        machine.state["end_run"] = k.NEVER
        self.host = Host(machine) if program.needs_host(machine.parameters) else None
        if self.host:
            self.host.caller.require_functions()

    def play(self, problems: np.ndarray, seeds: np.ndarray, extra: Sequence[float]) -> np.ndarray:
        """The log, in which `run` counts trials. `extra` adds to the rewards of each run's first trials."""
        machine, state, number, longest = self.machine, self.machine.state, 0, duration(LONGEST_TRIAL)
        self._pieces: list[np.ndarray] = []
        for run, run_seeds in zip(self._encoded(problems).tolist(), seeds.tolist(), strict=True):
            state["running"], state["run"], state["seed"], outcome = False, 0, run_seeds[0], k.PAUSED
            self.host.reset(0) if self.host else self._obey(k.RESTART)
            for trial, (problem, seed) in enumerate(zip(run, run_seeds, strict=True)):
                state["run"], state["random"] = number, seed
                if outcome != k.PAUSED:
                    self._start_afresh()
                self._present(problem)
                state["limit"], state["pauses_left"] = state["now"] + longest, 1
                counts = machine["rules"]["count"].copy() if trial < len(extra) and extra[trial] else None
                outcome = self.host.advance(int(state["limit"])) if self.host else self._obey(k.RUN)
                if outcome == k.OUT_OF_TIME:
                    cause = f"a trial went on for {LONGEST_TRIAL} s; name its last productions in a task file's `ends`"
                    refuse(machine.program.model, cause)
                if counts is not None:
                    machine.add_reward(extra[trial], counts)
                number += 1
        if self.host:
            self._pieces, self.host.log = self.host.log, []
        self._keep_log()
        return np.concatenate(self._pieces).view(machine["log"].dtype)

    def events(self, problems: np.ndarray, seeds: np.ndarray) -> list[Event]:
        """Of one run."""
        log = self.play(problems[None], seeds[None], ())
        if not self.host:
            return list(events_in(self.machine, log.tolist()))
        events, self.host.events = self.host.events, []
        return events

    def _encoded(self, problems: np.ndarray) -> np.ndarray:
        codes = problems.astype(np.float32).astype(float)  # the engine's numbers are single floats
        for column, values in enumerate(self._values):
            if values:
                codes[..., column] = np.array(values)[problems[..., column].astype(int)]
        return codes

    def _obey(self, command: int, buffer: int = 0, value: float = 0.0) -> int:
        if self.host:
            self.host.command(command, buffer, buffer != k.GOAL, -1, value)
            return k.DONE
        while (outcome := self.machine.obey(command, buffer, buffer != k.GOAL, -1, value)) in (k.BREATHING, k.LOG_FULL):
            self._keep_log()
        return outcome

    def _keep_log(self) -> None:
        self._pieces.append(self.machine.take_log().view(np.uint8).copy())

    def _present(self, problem: list[float]) -> None:
        machine, rows = self.machine, self.machine["buffers"]["row"]
        for (buffer, column), code in zip(self._places, problem, strict=True):
            if not rows[buffer]:
                self._obey(k.PUT, buffer, k.NIL)
            machine["cells"][rows[buffer], column] = code
        machine.state["touched"] = True

    def _start_afresh(self) -> None:
        """After a trial that came to a halt, the buffers are as at first. Utilities and memory stay."""
        first = dict(self.machine["first_buffers"].tolist())
        self._obey(k.PAY, 0, k.TRUE)
        for buffer in (k.GOAL, k.IMAGINAL, k.RETRIEVAL):
            self._obey(*((k.PUT, buffer, k.symbol(first[buffer])) if buffer in first else (k.TAKE, buffer, 0.0)))

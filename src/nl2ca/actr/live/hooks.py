"""ACT-R's hooks: functions that the kernel asks, or tells, at set moments."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from nl2ca.actr.compiler.symbols import single
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.model import Text
from nl2ca.actr.parameters import is_number

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

_MOMENTS = {
    "cycle-hook": (k.ON_FIRING,),
    "conflict-set-hook": (k.ON_CONFLICT_SET,),
    "utility-hook": (k.ON_UTILITY,),
    "utility-offsets": (k.ON_UTILITY_OFFSET,),
    "reward-hook": (k.ON_SELECTION, k.ON_REWARD),
    "reward-notify-hook": (k.ON_REWARD,),
    "sim-hook": (k.ON_SIMILARITY,),
    "sji-hook": (k.ON_ASSOCIATION,),
    "retrieval-request-hook": (k.ON_SEARCH,),
    "retrieval-set-hook": (k.ON_RETRIEVAL_SET,),
    "retrieved-chunk-hook": (k.ON_RETRIEVED,),
    "chunk-add-hook": (k.ON_ADDED,),
    "chunk-merge-hook": (k.ON_MERGED,),
    "bl-hook": (k.ON_BASE_LEVEL,),
    "spreading-hook": (k.ON_SPREADING,),
    "partial-matching-hook": (k.ON_MISMATCH,),
    "noise-hook": (k.ON_NOISE,),
    "activation-offsets": (k.ON_ACTIVATION_OFFSET,),
}
_NAMES = {moments[-1]: name for name, moments in _MOMENTS.items()}
_OPERATORS = ("=", "-", "<", "<=", ">", ">=")
_PUT_OFF = -2.0  # in place of a production's number


class Hooks:
    def __init__(self, host: "Host") -> None:
        self._host, self._machine, self._message = host, host.machine, host.machine["message"].data
        self._handlers: dict[int, Callable[[float, float], Any]] = {
            k.ON_FIRING: self._firing,
            k.ON_SELECTION: lambda number, _: self._selections.append((int(number), host.now)),
            k.ON_CONFLICT_SET: self._choose,
            k.ON_UTILITY: lambda number, _: self._sum("utility-hook", self._production(number)),
            k.ON_UTILITY_OFFSET: lambda number, _: self._sum("utility-offsets", self._production(number)),
            k.ON_REWARD: self._reward,
            k.ON_SIMILARITY: self._similarity,
            k.ON_ASSOCIATION: lambda j, i: self._sum("sji-hook", self._machine.decode(j), self._machine.decode(i)),
            k.ON_SEARCH: lambda *_: self._sum("retrieval-request-hook", self.retrieval_request()),
            k.ON_RETRIEVAL_SET: self._retrieval_set,
            k.ON_MISMATCH: lambda i, _: self._sum(
                "partial-matching-hook", self._machine.decode(i), self.retrieval_request()
            ),
        }
        self.reset()

    def reset(self) -> None:
        self._selections: list[tuple[int, int]] = []
        self._similarities: dict[tuple[float, float], float | None] = {}

    def listen(self) -> None:
        """Tell the kernel at which moments to call."""
        host = self._host
        self._functions = {name: host.parameters.hooks_of(name) for name, _ in host.parameters.hooks}
        moments = {moment for name in self._functions for moment in _MOMENTS.get(name, ())}
        if host.parameters.epl:
            moments.add(k.ON_FIRING)
        if any("trigger-reward" in monitors for monitors in (host.commands.before, host.commands.after)):
            moments.add(k.ON_REWARD)
        self._machine.state["hooks"] = sum(1 << moment for moment in moments)

    def answer(self, moment: int) -> float:
        first, second = self._message
        if moment in self._handlers:
            answer = self._handlers[moment](first, second)
        else:
            answer = self._sum(_NAMES[moment], self._machine.decode(first))
        return math.nan if answer is None else answer

    def _results(self, name: str, *arguments: Any) -> list[Any]:
        return [self._host.call(function, *arguments) for function in self._functions.get(name, ())]

    def _sum(self, name: str, *arguments: Any) -> float | None:
        """Of the numbers that the hook's functions give, if any does."""
        numbers = [result for result in self._results(name, *arguments) if is_number(result)]
        return single(sum(numbers)) if numbers else None

    def _production(self, number: float) -> str:
        return str(self._machine.productions[int(number)].name)

    def _firing(self, *_: float) -> None:
        number = int(self._machine.state["selected"])
        self._results("cycle-hook", self._production(number))
        if self._host.parameters.epl:
            self._host.learner.after_firing(number)

    def _choose(self, count: float, best: float) -> float | None:
        entries = self._machine["conflicts"][: int(count)]
        ranked = sorted(zip(entries["production"] != best, -entries["rough"], entries["production"], strict=True))
        numbers = {self._production(number): int(number) for _, _, number in ranked}
        for result in self._results("conflict-set-hook", list(numbers)):
            if isinstance(result, Text):
                self._host.warn("procedural", f"conflict-set-hook function canceled selection because : {result.text}")
                self._host.schedule_in_kernel(k.RESOLVE, k.milliseconds(self._host.parameters.dat), k.LAST)
                return _PUT_OFF
            if isinstance(result, str) and result in numbers:
                return numbers[result]
        return None

    def _reward(self, code: float, _: float) -> float | None:
        host, reward = self._host, self._machine.decode(code)
        host.signal("trigger-reward", reward)
        self._results("reward-notify-hook", reward)
        selections, self._selections = self._selections, []
        if "reward-hook" not in self._functions or code >= k.NIL or not self._machine["settings"]["ul"]:
            return None
        for number, time in selections:
            waited = (host.now - time) / 1000
            given = self._sum("reward-hook", self._production(number), reward, waited)
            host.learner.move_utility(number, code - host.parameters.reward_decay * waited if given is None else given)
        return k.TRUE  # so that the kernel only ends the episode

    def _similarity(self, first: float, second: float) -> float | None:
        if (first, second) in self._similarities:
            return self._similarities[first, second]
        similarity = self._sum("sim-hook", self._machine.decode(first), self._machine.decode(second))
        if self._host.parameters.cache_sim_hook_results:
            self._similarities[first, second] = self._similarities[second, first] = similarity
        return similarity

    def retrieval_request(self) -> list[list[Any]]:
        """The retrieval request, as a modifier, a slot and a value for each test."""
        slots, tests = list(self._machine.slot_names()), []
        for code, op, column in self._machine["requests"][k.RETRIEVAL].tolist():
            if op == k.END or not self._machine["requests"][k.RETRIEVAL]["op"].any():  # none has been made yet
                break
            if op <= k.GE:
                tests.append([_OPERATORS[op], slots[column], self._machine.decode(code)])
        return tests

    def _retrieval_set(self, *_: float) -> float | None:
        """A function may give a chunk, the seconds that a failure takes, or a chunk with its seconds."""
        chunks, state = self._host.chunks, self._machine.state
        activations = dict(sorted(chunks.last_activations(), key=lambda pair: -pair[1]))
        for result in self._results("retrieval-set-hook", [chunks.name(row) for row in activations]):
            if is_number(result):
                state["retrieving"] = k.NO_CHUNK
                return k.milliseconds(result)
            if result:
                name, *seconds = result if isinstance(result, list | tuple) else [result]
                state["retrieving"] = row = chunks.row(name)
                return k.milliseconds(seconds[0]) if seconds else chunks.latency(activations.get(row, 0.0))
        return None

"""Watches the firings, and learns a production from each pair that can be joined."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from nl2ca.actr.compiler.conditions import queries_of
from nl2ca.actr.compiler.symbols import single
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.learning.compatibility import obstacle
from nl2ca.actr.learning.composition import compose, fixed_variables, signature
from nl2ca.actr.lisp.writer import production_text
from nl2ca.actr.model import BufferStatement, Production, Query
from nl2ca.actr.parameters import is_number

if TYPE_CHECKING:
    from nl2ca.actr.live.buffers import BufferHandle
    from nl2ca.actr.live.host import Host


MOST_REMEMBERED = 20_000  # pairs of shapes


class _Firing(NamedTuple):
    number: int
    time: int
    first_value: int
    values: list[float]  # of its variables, from that place on


@dataclass(frozen=True, eq=False)
class _Shape:
    """A production's conditions and actions, spelled out. Runs learn much the same, so shapes outlast a run."""

    production: Production
    mark: Hashable


class ProductionLearner:
    def __init__(self, host: "Host") -> None:
        self._host, self._machine = host, host.machine
        self._settings: Any = None  # those under which the shapes were made
        self.reset()

    def reset(self) -> None:
        self._last: _Firing | None = None
        self._count = 0
        self._layouts: dict[int, tuple[int, int, list[tuple[BufferHandle, int]]]] = {}
        self._shapes: dict[int, _Shape] = {}  # by the production's number
        self._coming: dict[str, _Shape] = {}  # by the name of a learned one
        self._results: dict[tuple, str] = {}  # by the two productions and their constants
        self._learned: dict[Hashable, str] = {}

    def _start_run(self) -> None:
        parameters, own = self._host.parameters, self._host.model.productions
        settings = (parameters.do_not_harvest, parameters.do_not_query)
        if settings != self._settings or len(self._plans) + len(self._composed) > MOST_REMEMBERED:
            self._settings, self._first_shapes = settings, dict(enumerate(map(self._shaped, own)))
            self._given = {shape.mark: str(own[number].name) for number, shape in self._first_shapes.items()}
            self._plans: dict[tuple[_Shape, _Shape], str | tuple[list[str], list[str]]] = {}
            self._composed: dict[tuple, tuple[Production, _Shape]] = {}
        self._shapes = dict(self._first_shapes)

    def _shaped(self, production: Production) -> _Shape:
        return _Shape(full := self._spelled_out(production), signature(full))

    def _shape(self, number: int) -> _Shape:
        if number not in self._shapes:
            production = self._machine.productions[number]
            self._shapes[number] = self._coming.get(production.name) or self._shaped(production)
        return self._shapes[number]

    def move_utility(self, number: int, target: float) -> None:
        rule = self._machine["rules"][number]
        if not rule["fixed"]:
            utility = float(rule["utility"])
            rule["utility"] = single(utility + single(single(self._host.parameters.alpha) * single(target - utility)))

    def after_firing(self, number: int) -> None:
        host, (start, end, named) = self._host, self._layouts.get(number) or self._layout(number)
        first, second = (
            self._last,
            _Firing(number, host.now, start, self._machine.values[start:end].tolist()),
        )
        self._last = second
        for buffer, place in named:  # a merge is about to replace the chunk that the variable names
            second.values[place - start] = (
                k.symbol(buffer.copied_from)
                if buffer.copied_from and buffer.number == k.RETRIEVAL
                else self._kept_name(second.values[place - start])
            )
        if not first:
            self._start_run()
            return
        if second.time - first.time > host.parameters.tt * 1000:
            self._report("No production is learned: too much time has passed")
            return
        pair, shapes = (first.number, number), (self._shape(first.number), self._shape(number))
        if isinstance(plan := self._plans.get(shapes) or self._plans.setdefault(shapes, self._plan(*shapes)), str):
            self._report(f"No production is learned: {plan}")
            return
        codes = [self._codes(firing, names) for firing, names in zip((first, second), plan, strict=True)]
        name, self._count = f"production{self._count}", self._count + 1
        known = self._results.get(key := (pair, *codes))
        is_unique = "=retrieval" in plan[1]  # Lisp builds in the name of this very copy of the chunk
        if known is None or is_unique:
            constants = (
                dict(zip(names, map(self._machine.decode, own), strict=True))
                for names, own in zip(plan, codes, strict=True)
            )
            known = self._results[key] = self._learn(name, pair, (next(constants), next(constants)), is_unique)
        if known == name:
            return
        self._report(f"Recreating production {known.upper()}")
        if self._machine["settings"]["ul"] and host.productions.numbers[known] >= len(host.model.productions):
            self.move_utility(host.productions.numbers[known], float(self._machine["rules"][first.number]["utility"]))

    def _layout(self, number: int) -> tuple[int, int, list[tuple["BufferHandle", int]]]:
        """Where a production's values start and end, and the places of those that name a buffer's chunk."""
        places, rule = self._host.productions.variables[number], self._machine["rules"][number]
        named = [(own, places[f"={name}"]) for name, own in self._host.buffers.items() if f"={name}" in places]
        return self._layouts.setdefault(number, (int(rule["first_value"]), int(rule["end_value"]), named))

    def _kept_name(self, code: float) -> float:
        self._machine.decode(code)
        return code

    def _codes(self, firing: _Firing, names: list[str]) -> tuple[float, ...]:
        places = self._host.productions.variables[firing.number]
        return tuple([firing.values[places[name] - firing.first_value] for name in names])

    def _kept(self) -> list[str]:
        unharvested = (name for name, buffer in self._machine.program.buffers.items() if not buffer.harvested)
        return [*self._host.parameters.do_not_harvest, *unharvested]

    def _plan(self, *shapes: _Shape) -> str | tuple[list[str], list[str]]:
        first, second = (shape.production for shape in shapes)
        buffers = self._machine.program.buffers
        return obstacle(first, second, buffers, self._kept()) or fixed_variables(first, second, buffers)

    def _learn(self, name: str, pair: tuple[int, int], constants: Any, is_unique: bool) -> str:
        """The name of the production that the pair makes, which is `name` if that is new."""
        host, machine = self._host, self._machine
        first, second = map(self._shape, pair)
        if (key := (first, second, repr(constants))) not in self._composed:
            composed = compose(first.production, second.production, constants, machine.program.buffers, self._kept())
            self._composed[key] = composed, self._shaped(composed)
        composed, shape = self._composed[key]
        if not is_unique and (known := self._given.get(shape.mark) or self._learned.get(shape.mark)):
            return known
        parents = [machine.productions[number] for number in pair]
        rewards = [parent.reward for parent in parents if parent.reward is not None]
        production = replace(
            composed,
            name=name,
            documentation=" & ".join(parent.name for parent in parents).upper(),
            utility=host.parameters.nu,
            action_time=max(int(machine["rules"][number]["duration"]) for number in pair) / 1000,
            reward=max(filter(is_number, rewards), default=True if rewards else None),
        )
        self._learned.setdefault(shape.mark, name)
        self._coming[name] = shape
        host.schedule(0, host.productions.add, [production], priority=k.FIRST, maintenance=True)
        if host.tracing and host.parameters.pct:
            self._report(f"New production:\n{production_text(production)}")
        return name

    def _spelled_out(self, production: Production) -> Production:
        """With the defaults of its types, and the queries that are implied."""

        def full(statement: Any) -> Any:
            if not isinstance(statement, BufferStatement) or not statement.isa:
                return statement
            own, defaults = {test.slot for test in statement.tests}, self._host.chunks.defaults_of(statement.isa)
            implied = {slot: value for slot, value in defaults.items() if slot not in own and value is not None}
            return type(statement)(statement.buffer, *statement.tests, implied)

        queries = queries_of(production, self._machine.program.buffers, self._host.parameters)
        when = [*(full(statement) for statement in production.when if not isinstance(statement, Query)), *queries]
        return replace(production, when=when, then=[*map(full, production.then)])

    def _report(self, text: str) -> None:
        if self._host.parameters.pct:
            self._host.emit("procedural", "output", text)

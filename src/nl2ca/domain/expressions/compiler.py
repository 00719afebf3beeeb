"""From formulas to a program for the evaluator. This is where a formula's names, kinds and timing are checked."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import reduce
from typing import TYPE_CHECKING

from nl2ca.domain.expressions.program import Instruction
from nl2ca.domain.expressions.syntax import ACTION, Column, Operation, Term, parse_formula
from nl2ca.domain.expressions.wording import COMPARISONS, formula_text
from nl2ca.domain.variables import OutcomeVariable, Value, spell
from nl2ca.errors import suggest
from nl2ca.support.files import fold

if TYPE_CHECKING:
    from nl2ca.domain.quantities import Quantities

MAX_INSTRUCTIONS, MAX_CHAIN = 200_000, 12


@dataclass(frozen=True)
class Operand:
    """A compiled expression."""

    place: int
    values: tuple[Value, ...] = ()  # if it has any, it is a position in this list
    decision: str | None = None  # if it has one, it has a value for each of that decision's actions
    late: str = ""  # what it needs that is not yet known when deciding
    truth: bool = False
    name: str = "it"


class Compiler:
    """Raises ValueError with the cause. A derived variable is read as an input, unless it is in `derived`.

    `later` names may not be used yet. With `given_first`, a formula counts only where its result is not given.
    """

    def __init__(
        self,
        quantities: "Quantities",
        *,
        derived: Collection[str] = (),
        later: Collection[str] = (),
        given_first: bool = False,
    ) -> None:
        self.quantities = quantities
        self.program: list[Instruction] = []
        self.learners: set[str] = set()  # the quantities with rates to fit
        self._derived, self._later, self._given_first = derived, later, given_first
        self._places: dict[Instruction, int] = {}
        self._named: dict[tuple[str, Operand | None], Operand] = {}
        self._owners: list[str] = []
        self._decision: str | None = None  # whose actions `action` stands for
        self._counted: Operand | None = None  # inside `among`, the steps that count

    def emit(self, operation: str, *operands: Operand, detail: object = None) -> Operand:
        instruction = Instruction(operation, tuple(operand.place for operand in operands), detail)
        if (place := self._places.setdefault(instruction, len(self.program))) == len(self.program):
            self.program.append(instruction)
        if place > MAX_INSTRUCTIONS:
            raise ValueError(f"the formulas take more than the limit of {MAX_INSTRUCTIONS:,} operations")
        decisions = sorted({operand.decision for operand in operands if operand.decision})
        if len(decisions) > 1:
            raise ValueError(f"it mixes the attributes of {decisions[0]} and {decisions[1]}")
        late = next((operand.late for operand in operands if operand.late), "")
        truth = operation in (*COMPARISONS, "and", "or", "not")
        return Operand(place, (), decisions[0] if decisions else None, late, truth)

    def constant(self, number: float | None) -> Operand:
        return self.emit("constant", detail=number)

    def lookup(self, positions: Operand, numbers: Iterable[float | None]) -> Operand:
        return self.emit("lookup", positions, detail=tuple(numbers))

    def subject(self, text: str, lag: int = 0, decision: str | None = None) -> Operand:
        """What a rule names: a quantity or a formula, so many steps ago. It must be known when deciding."""
        self._decision = decision
        known = self.quantities.is_name(text)
        node = self.shifted(self.named(text) if known else self.compile(parse_formula(text)), -lag)
        if node.late:
            raise ValueError(
                f"{node.late} is not yet known when the decision is made; write {node.late.partition('[')[0]}[-1]"
            )
        return node

    def coded(self, text: str, lag: int = 0) -> Operand:
        """The same, in the form of a variable: a number, or a position among its values."""
        node, values = self.subject(text, lag), self.quantities[text].values
        return self.listed(node, values) if values and not node.values else node

    def formula_of(self, owner: str, text: str) -> Operand:
        """A formula of the domain file as it stands. It may read any column, and look ahead."""
        with self._within(owner):
            return self._of_step(self.compile(parse_formula(text)))

    def test_of(self, decision: str, text: str) -> Operand:
        return self.number(self.formula_of(decision, text))

    def named(self, name: str, derive: bool = False) -> Operand:
        if (node := self._named.get((name, self._counted))) is None:
            node = self._named[name, self._counted] = replace(self._resolve(name, derive), name=name)
        return node

    def compile(self, term: Term) -> Operand:
        match term:
            case Column(name, steps):
                return self.shifted(self._mentioned(name), steps)
            case Operation("==" | "!=" as operation, (left, right)):
                same = self._equal(right, left) if isinstance(left, str) else self._equal(left, right)
                return same if operation == "==" else self.emit("not", same)
            case Operation("-", (0.0, float(number))):
                return self.constant(-number)
            case Operation("among", (key, inner)):
                return self._among(self.compile(key), inner)
            case Operation(name, operands):
                return self._call(name, map(self.compile, operands), len(operands))
            case str(word):
                raise ValueError(f"the word {word!r} can only be compared with a column, as in x == {word!r}")
        return self.constant(term)

    def number(self, node: Operand) -> Operand:
        if not node.values:
            return node
        if any(isinstance(value, str) for value in node.values):
            example = f"{node.name} == {node.values[0]!r}"
            raise ValueError(f"{node.name} holds words, which can only be compared, as in {example}")
        truth = all(isinstance(value, bool) for value in node.values)
        return replace(self.lookup(node, map(float, node.values)), truth=truth)

    def listed(self, node: Operand, values: Sequence[Value]) -> Operand:
        """As a position among `values`; empty if it is none of them."""
        if node.values:
            from nl2ca.support.tables import truth  # most domains are read before any table

            positions = {fold(spell(value)): at for at, value in enumerate(values)}
            meant = {truth(spell(value)): at for at, value in enumerate(values) if isinstance(value, bool)}
            found = self.lookup(node, (positions.get(fold(spell(v)), meant.get(truth(spell(v)))) for v in node.values))
        else:
            found = self.constant(None)
            for at, value in enumerate(values):
                if not isinstance(value, str):
                    same = self.emit("==", node, self.constant(float(value)))
                    found = self.emit("if", same, self.constant(at), found)
        return replace(found, values=tuple(values), decision=node.decision, late=node.late)

    def shifted(self, node: Operand, steps: int) -> Operand:
        """It does not reach across a gap in time."""
        if not steps:
            return node
        if steps < 0 and "[" in node.late:
            raise ValueError(f"{node.late} lies ahead, so it cannot be looked back at")
        late = f"{node.name}[{steps:+}]" if steps > 0 else ""
        return replace(node, place=self.emit("shift", node, detail=steps).place, late=late)

    def running(self, keep: Operand, add: Operand, start: float | None) -> Operand:
        """After each step it becomes `keep` times itself, plus `add`. Where `keep` is empty it stays as it is."""
        return self._from_past(self.emit("carry", self._if_counted(keep), add, detail=start))

    def _from_past(self, node: Operand) -> Operand:
        return node if "[" in node.late else replace(node, late="")

    def _if_counted(self, node: Operand) -> Operand:
        return node if self._counted is None else self.emit("if", self._counted, node, self.constant(None))

    def _mentioned(self, name: str) -> Operand:
        if (spelled := self.quantities.spelling(name)) != name:
            raise ValueError(f"write {name!r} as {spelled!r}")
        if name in self._later:
            raise ValueError(f"it uses {name}, and a formula may use only the derived variables above it")
        if self.quantities.is_name(name):
            return self.named(name)
        if name == ACTION:
            return self._action()
        if found := self.quantities.of_one_action(name):
            whole = self.named(found[0])
            return replace(whole, place=self.of_action(whole, found[1]).place, decision=None)
        if not self._owners:
            raise ValueError(f"the domain has no {name!r}; {suggest(name, self.quantities)}")
        return replace(self.emit("input", detail=(name, ())), name=name)

    def _is_free(self, term: Term) -> bool:
        """Whether it is a column of the table that the domain does not describe."""
        if not isinstance(term, Column) or term.name == ACTION or not self._owners:
            return False
        name = self.quantities.spelling(term.name)
        return not (self.quantities.is_name(name) or self.quantities.of_one_action(name))

    def _as_listed(self, term: Term, values: tuple[Value, ...]) -> Operand:
        if values and self._is_free(term):
            assert isinstance(term, Column)
            return self.shifted(replace(self.emit("input", detail=(term.name, values)), values=values), term.steps)
        return self.compile(term)

    def _action(self) -> Operand:
        if self._decision is None:
            raise ValueError("`action` belongs in an attribute's formula, or in a preference")
        actions = tuple(self.quantities.decisions[self._decision])
        positions = self.emit("constant", detail=tuple(range(len(actions))))
        return replace(positions, values=actions, decision=self._decision, name=ACTION)

    def of_action(self, node: Operand, position: int) -> Operand:
        return replace(self.emit("row", node, detail=position), decision=None)

    def _resolve(self, name: str, derive: bool) -> Operand:
        quantity, owner = self.quantities[name], self.quantities.decision_of(name)
        late = name if isinstance(quantity, OutcomeVariable) else ""
        read = name in self.quantities.variables and not derive and name not in self._derived
        if quantity.formula is None or read:
            kind = "said" if self.quantities.is_said(name) else "input"
            place = self.emit(kind, detail=(name, quantity.values)).place
            return Operand(place, quantity.values, owner if quantity.per_action else None, late)
        with self._within(name, owner if quantity.per_action else None):
            node = self._as_listed(parse_formula(quantity.formula), quantity.values)
            if node.late and not late:
                raise ValueError(
                    f"{node.late}{'' if '[' in node.late else '[+0]'} is not yet known when the decision is made"
                )
            node = self.listed(node, quantity.values) if quantity.values else self.number(node)
            if quantity.per_action:
                return replace(node, decision=node.decision or owner)
            node = self._of_step(node)
        if self._given_first and name in self.quantities.declared:
            given = self.emit("input", detail=(name, quantity.values))
            node = replace(node, place=self.emit("or-else", given, node).place)
        return replace(node, late=node.late or late)

    def _of_step(self, node: Operand) -> Operand:
        if node.decision:
            raise ValueError("it has a value for each action, so it belongs under `attributes`")
        return node

    @contextmanager
    def _within(self, name: str, decision: str | None = None) -> Iterator[None]:
        if name in self._owners:
            raise ValueError(f"it uses {name} itself; for a running quantity write total(x), last(x) or learned(x)")
        if len(self._owners) > MAX_CHAIN:
            raise ValueError(f"formulas rest on each other past the limit of {MAX_CHAIN} levels")
        self._owners.append(name)
        outer, self._decision = self._decision, decision
        try:
            yield
        except ValueError as error:
            raise (
                error if str(error).startswith("the formula of") else ValueError(f"the formula of {name}: {error}")
            ) from None
        finally:
            self._owners.pop()
            self._decision = outer

    def _equal(self, left: Term, right: Term) -> Operand:
        if isinstance(right, str) and isinstance(left, Column) and self._is_free(left):
            return replace(self.shifted(self.emit("is", detail=(left.name, right)), left.steps), truth=True)
        if self._is_free(left) and not self._is_free(right):
            left, right = right, left
        first = self.compile(left)
        if isinstance(right, str):
            if not first.values:
                raise ValueError(f"{formula_text(left)} holds numbers, not words")
            if fold(right) not in (words := [fold(spell(value)) for value in first.values]):
                raise ValueError(f"{first.name} has no {right!r}; {suggest(right, first.values)}")
            return self.emit("==", first, self.constant(words.index(fold(right))))
        worded = any(isinstance(value, str) for value in first.values)
        second = self._as_listed(right, first.values if worded else ())
        if not (worded and second.values):
            return self.emit("==", self.number(first), self.number(second))
        positions = {fold(spell(value)): at for at, value in enumerate(first.values)}
        return self.emit("==", first, self.lookup(second, (positions.get(fold(spell(v)), -1) for v in second.values)))

    def _among(self, key: Operand, inner: Term) -> Operand:
        """`inner`, over only those earlier steps in which `key`, or the chosen action's, was what it is now."""
        if not key.values:
            raise ValueError(f"`among` takes something with listed values first, and {key.name} has none")
        outer, then, found = self._counted, self._chosen(key) if key.decision else key, self.constant(None)
        try:
            for at in range(len(key.values)):
                same = self.emit("==", then, self.constant(at))
                self._counted = same if outer is None else self.emit("and", outer, same)
                part = self.compile(inner)
                found = self.emit("if", self.emit("==", key, self.constant(at)), part, found)
        finally:
            self._counted = outer
        return replace(found, values=part.values, truth=part.truth)

    def _chosen(self, node: Operand) -> Operand:
        with self._within("chosen", node.decision):
            taken = self.emit("==", self.named(node.decision or ""), self._action())
        only = self.emit("if", taken, node, self.constant(None))
        return replace(self.emit("most", only), decision=None, values=node.values)

    def _call(self, name: str, nodes: Iterator[Operand], count: int) -> Operand:
        emit, constant = self.emit, self.constant
        if name in ("min", "max", "sum", "mean"):  # one at a time, so that a long window takes little memory
            result = reduce(lambda a, b: emit(name if name in ("min", "max") else "+", a, b), map(self.number, nodes))
            return emit("/", result, constant(count)) if name == "mean" else result
        first, *rest = nodes
        if name in ("most", "least", "is_most", "is_least", "chosen") and not first.decision:
            raise ValueError(f"`{name}` compares actions, so it takes an attribute")
        match name:
            case "place":
                return replace(first, values=())
            case "chosen":
                return self._chosen(first)
            case "when":
                return replace(emit("if", self.number(first), rest[0], constant(None)), values=rest[0].values)
            case "last":
                last = self.running(emit("*", first, constant(0)), first, None)
                return replace(last, values=first.values, truth=first.truth, name=first.name)
        first, *rest = map(self.number, (first, *rest))
        match name:
            case "most":
                return replace(emit("most", first), decision=None)
            case "least" | "lowest":
                opposite = self._call(
                    "most" if name == "least" else "highest", iter([emit("-", constant(0), first)]), 1
                )
                return emit("-", constant(0), opposite)
            case "is_most" | "is_least":
                return emit("==", first, self._call(name.removeprefix("is_"), iter([first]), 1))
            case "highest":
                return self._from_past(emit("peak", self._if_counted(first)))
            case "total":
                return self._total(first)
            case "count":
                return self._total(emit("!=", first, constant(0)))
            case "streak":
                return self.running(holds := emit("!=", first, constant(0)), holds, 0)
            case "average":
                return self._average(first)
            case "spread":
                mean, squares = self._average(first), self._average(emit("*", first, first))
                return emit("sqrt", emit("max", emit("-", squares, emit("*", mean, mean)), constant(0)))
            case "learned":
                return self._learned(first, rest)
        return emit(name, first, *rest)

    def _total(self, node: Operand) -> Operand:
        return self.running(self.emit("==", node, node), node, 0)

    def _average(self, node: Operand) -> Operand:
        return self.emit("/", self._total(node), self._total(self.emit("==", node, node)))

    def _learned(self, node: Operand, given: list[Operand]) -> Operand:
        """It moves toward `node` at a rate, and where that is empty fades back to its start."""
        emit, one = self.emit, self.constant(1)
        if not given:
            owner = self._owners[-1] if self._owners else ""
            if not owner or owner in self.quantities.variables or owner in self.quantities.decisions:
                raise ValueError("`learned` needs a rate here, as in learned(x, 0.3); only an attribute's is fitted")
            self.learners.add(owner)
            given = [self.constant(value) for value in self.quantities.rates(owner).values()]
        rate, fading, start = (*given, self.constant(0), self.constant(0))[:3]
        if self.program[start.place].operation != "constant":
            raise ValueError("the start of `learned` must be a number")
        speed = emit("or-else", emit("*", emit("==", node, node), rate), fading)
        toward = emit("*", speed, emit("or-else", node, start))
        return self.running(emit("-", one, speed), toward, self.program[start.place].detail)

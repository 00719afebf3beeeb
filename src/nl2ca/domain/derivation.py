"""The columns that formulas read, and the variables and decisions that they give."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

import numpy as np

from nl2ca.domain.expressions.compiler import Compiler
from nl2ca.domain.expressions.program import Instruction, needed
from nl2ca.domain.expressions.rows import Timeline
from nl2ca.domain.expressions.syntax import OTHERWISE, Column, parse_formula
from nl2ca.domain.schema import Domain
from nl2ca.domain.variables import Value, spell
from nl2ca.errors import InputError
from nl2ca.support.tables import MISSING, Table, fold, read_codes, read_labels, read_numbers


def inputs_of(domain: Domain, name: str) -> list[Instruction]:
    """What the formulas of a variable, attribute, outcome or decision read. Derived variables count as inputs."""
    compiler = Compiler(domain.quantities)
    if name in domain.derived_decisions:
        nodes = [compiler.test_of(name, test) for test in domain.derived_decisions[name].values() if test != OTHERWISE]
    else:
        nodes = [compiler.named(name, derive=True)]
    used = (compiler.program[place] for place in needed(compiler.program, (node.place for node in nodes)))
    return [instruction for instruction in used if instruction.operation in ("input", "is")]


def columns_of(domain: Domain, inputs: Iterable[Instruction]) -> Iterator[str]:
    for name, _ in (instruction.detail for instruction in inputs):
        yield from domain.attribute_columns(name).values() if name in domain.attributes else [name]


def read_column(table: Table, name: str, values: Collection[Value]) -> np.ndarray:
    """The number, or the position among `values`; NaN if empty."""
    if not values:
        return read_numbers(table, name)
    codes = read_codes(table, name, [spell(value) for value in values], "one of its values")
    return np.where(codes < 0, np.nan, codes)


def read_input(table: Table, domain: Domain, instruction: Instruction) -> np.ndarray:
    name, detail = instruction.detail
    if instruction.operation == "is":
        codes, labels = read_labels(table, name)
        return np.array([np.nan if fold(label) in MISSING else fold(label) == fold(detail) for label in labels], float)[
            codes
        ]
    return np.array([read_column(table, column, detail) for column in columns_of(domain, [instruction])])


class Derivation:
    """`known` holds the variables so far, as in `Behavior.variables`; any other name is a column of the table."""

    def __init__(self, table: Table, domain: Domain, known: dict[str, np.ndarray], timeline: Timeline) -> None:
        self.table, self.domain, self.known, self.timeline = table, domain, known, timeline
        self._from_table = cache(lambda instruction: read_input(table, domain, instruction))

    def variable(self, name: str) -> np.ndarray:
        variable, compiler = self.domain.variables[name], Compiler(self.domain.quantities)
        nodes = [compiler.named(name, derive=True)]
        term = parse_formula(formula := variable.formula or "")
        if variable.values and (not isinstance(term, Column) or self.domain.quantities.is_name(term.name)):
            nodes.append(compiler.formula_of(name, formula))  # before it is looked up among the values
        found = [each[0] for each in self.timeline.values(compiler.program, [node.place for node in nodes], self._read)]
        if (unlisted := np.isnan(found[0]) & ~np.isnan(found[-1])).any():
            value = float(found[-1][unlisted.argmax()])
            label = spell(nodes[-1].values[int(value)] if nodes[-1].values else value)
            raise self.table.error(unlisted.argmax(), name, f"its formula gives {label!r}, not one of its values")
        return np.array(found[0])

    def decision(self, name: str) -> np.ndarray:
        """The first action whose test holds; -1 if none does, or if a test before it cannot be worked out."""
        actions, chosen, waiting = list(self.domain.decisions[name]), np.full(len(self.table), -1), True
        for action, test in self.domain.derived_decisions[name].items():
            node = (compiler := Compiler(self.domain.quantities)).test_of(name, "1" if test == OTHERWISE else test)
            results = self.timeline.values(compiler.program, [node.place], self._read)[0][0]
            if not np.isin(results[~np.isnan(results)], (0, 1)).all():
                raise InputError(self.table.source, f"{test!r} gives a number, not true or false", f"decision {name!r}")
            chosen[waiting & (results == 1)] = actions.index(action)
            waiting &= results == 0
        return chosen

    def _read(self, instruction: Instruction) -> np.ndarray:
        name = instruction.detail[0]
        return self.known[name] if name in self.known else self._from_table(instruction)

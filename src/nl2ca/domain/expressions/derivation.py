"""Working out derived variables and decisions from a table. Whatever rests on an empty cell is empty."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial, reduce

import numpy as np

from nl2ca.domain import Domain, Value, spell
from nl2ca.domain.expressions.syntax import OTHERWISE, Column, Operation, Term, columns_in, parse_formula, word_test
from nl2ca.errors import InputError
from nl2ca.support.tables import MISSING, Table, fold, read_codes, read_labels, read_numbers, truth

_PAIRWISE = {
    **{"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "**": np.power, "and": np.logical_and},
    **{"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal, "==": np.equal, "!=": np.not_equal},
    **{"or": np.logical_or, "min": np.minimum, "max": np.maximum, "sum": np.add, "mean": np.add},
}
_SINGLE = {"abs": np.abs, "sqrt": np.sqrt, "log": np.log, "exp": np.exp, "not": np.logical_not}


def formulas_of(domain: Domain) -> dict[str, list[str]]:
    """By derived variable or decision."""
    variables = {name: [variable.formula] for name, variable in domain.variables.items() if variable.formula}
    return variables | {name: list(tests.values()) for name, tests in domain.derived_decisions.items()}


def inputs_of(formulas: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(column.name for formula in formulas for column in columns_in(formula)))


class Derivation:
    """`known` holds the variables so far, as in `Behavior.variables`; any other name is a column of the table."""

    def __init__(
        self, table: Table, domain: Domain, known: dict[str, np.ndarray], order: np.ndarray, previous: np.ndarray
    ) -> None:
        self.table, self.domain, self.known, self.order = table, domain, known, order
        self.runs, self.read = np.cumsum(previous[order] < 0), cache(partial(read_numbers, table))

    def variable(self, name: str) -> np.ndarray:
        variable = self.domain.variables[name]
        term = parse_formula(variable.formula or "")
        if variable.numeric:
            return self.numbers(term)
        if isinstance(term, Column):
            codes, labels = self._labels(term, variable.values)
        else:
            distinct, codes = np.unique(self.numbers(term), return_inverse=True)
            labels = ["" if np.isnan(number) else spell(number) for number in distinct.tolist()]
        index = {fold(spell(value)): at for at, value in enumerate(variable.values)} | {"": np.nan}
        if variable.boolean:
            index |= {fold(label): variable.values.index(truth(label)) for label in labels if truth(label) is not None}
        for at, label in enumerate(labels):
            if fold(label) not in index and (codes == at).any():
                raise self.table.error(
                    (codes == at).argmax(), name, f"its formula gives {label!r}, not one of its values"
                )
        return np.array([*(index.get(fold(label), np.nan) for label in labels), np.nan], float)[codes]

    def decision(self, name: str) -> np.ndarray:
        """The first action whose test holds; -1 if none does, or if a test before it cannot be worked out."""
        actions, chosen, waiting = list(self.domain.decisions[name]), np.full(len(self.table), -1), True
        for action, test in self.domain.derived_decisions[name].items():
            results = self.numbers(1.0 if test == OTHERWISE else parse_formula(test))
            if not np.isin(results[~np.isnan(results)], (0, 1)).all():
                raise InputError(self.table.source, f"{test!r} gives a number, not true or false", f"decision {name!r}")
            chosen[waiting & (results == 1)] = actions.index(action)
            waiting &= results == 0
        return chosen

    def numbers(self, term: Term) -> np.ndarray:
        """True is 1. What is infinite or undefined, as after a division by 0, is empty."""
        if isinstance(term, Column):
            return self._shifted(self._column(term.name), term.steps, np.nan)
        if not isinstance(term, Operation):
            return np.full(len(self.table), float(term))
        if sides := word_test(term):
            codes, labels = self._labels(sides[0])
            same = [(fold(label) == fold(sides[1])) == (term.name == "==") if label else np.nan for label in labels]
            return np.array([*same, np.nan], float)[codes]
        operands = map(self.numbers, term.operands)
        if term.name == "if":
            test, then, otherwise = operands
            return np.where(np.isnan(test), np.nan, np.where(test != 0, then, otherwise))
        if term.name in _SINGLE:
            return _apply(_SINGLE[term.name], *operands)
        result = reduce(partial(_apply, _PAIRWISE[term.name]), operands)
        return result / len(term.operands) if term.name == "mean" else result

    def _column(self, name: str) -> np.ndarray:
        if name not in self.known:
            return self.read(name)
        if not (values := self.domain.variables[name].values):
            return self.known[name]
        return np.array([*values, np.nan], float)[np.nan_to_num(self.known[name], nan=-1).astype(int)]

    def _labels(self, column: Column, expected: Sequence[Value] = ()) -> tuple[np.ndarray, list[str]]:
        """Each row's index into the labels, or -1."""
        if column.name in self.known and (values := self.domain.variables[column.name].values):
            codes, labels = np.nan_to_num(self.known[column.name], nan=-1).astype(int), list(map(spell, values))
        elif labels := list(map(spell, self.domain.decisions.get(column.name) or expected)):
            codes = read_codes(self.table, column.name, labels, "one of its values")
        else:
            codes, labels = read_labels(self.table, column.name)
            labels = ["" if fold(label) in MISSING else label for label in labels]
        return self._shifted(codes, column.steps, -1), labels

    def _shifted(self, values: np.ndarray, steps: int, empty: float) -> np.ndarray:
        if not steps:
            return values
        there = np.arange(len(values)) + steps
        inside = there.clip(0, len(values) - 1)
        result = np.empty_like(values)
        result[self.order] = np.where(
            (there == inside) & (self.runs[inside] == self.runs), values[self.order[inside]], empty
        )
        return result


def _apply(function: Callable[..., np.ndarray], *operands: np.ndarray) -> np.ndarray:
    with np.errstate(all="ignore"):
        result = function(*operands)
    return np.where(np.isfinite(result) & ~np.isnan(operands).any(0), result, np.nan)

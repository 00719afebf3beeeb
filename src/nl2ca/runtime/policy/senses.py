"""From what an environment shows to a value for each of the agent's variables, derived ones included."""

from collections import deque
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from nl2ca.domain import Domain, spell
from nl2ca.domain.expressions.derivation import Derivation
from nl2ca.domain.expressions.syntax import columns_in
from nl2ca.support.tables import Table, read_table


def unknowable(domain: Domain, shown: Collection[str]) -> list[str]:
    """The variables that are not shown, and cannot be worked out from what is."""
    known = {*shown, *domain.decisions}
    for name, variable in domain.variables.items():
        if variable.formula and all(column.name in known for column in columns_in(variable.formula)):
            known.add(name)
    return [name for name in domain.variables if name not in known]


class _Steady(Derivation):
    def _shifted(self, values: np.ndarray, steps: int, empty: float) -> np.ndarray:
        return values


def held_steady(domain: Domain, shown: Mapping[str, np.ndarray]) -> pd.DataFrame:
    """The variables in unrelated situations, each as if it had always held. Earlier decisions are not known."""
    rows = pd.DataFrame({**shown, **dict.fromkeys([*unknowable(domain, shown), *domain.decisions], np.nan)})
    order = np.arange(len(rows))
    derivation = _Steady(read_table(rows, list(rows)), domain, {}, order, order - 1)
    for name, variable in domain.variables.items():
        if name not in rows:
            derivation.known[name] = found = derivation.variable(name)
            words = np.array([*map(spell, variable.values), ""])
            rows[name] = found if variable.numeric else words[np.nan_to_num(found, nan=-1).astype(int)]
    return rows.drop(columns=list(domain.decisions))


class Senses:
    """For one episode."""

    def __init__(self, domain: Domain) -> None:
        self._domain, self._unknown = domain, dict.fromkeys(domain.variables)
        self._inputs = {name: columns_in(v.formula) for name, v in domain.variables.items() if v.formula}
        reach = max((-column.steps for columns in self._inputs.values() for column in columns), default=0)
        self._past: deque[dict[str, Any]] = deque(maxlen=reach + 1)

    def complete(self, shown: Mapping[str, Any]) -> dict[str, Any]:
        """What is neither shown nor derived is None."""
        now = {**self._unknown, **shown}
        self._past.append(now)
        for name in self._inputs:
            if name not in shown:
                now[name] = self._derive(name)
        return now

    def remember(self, actions: Mapping[str, str]) -> None:
        """A formula may look back at a decision."""
        self._past[-1].update(actions)

    def _derive(self, name: str) -> Any:
        domain, rows = self._domain, len(self._past)
        known, columns = {}, {}
        for wanted in {column.name for column in self._inputs[name]}:
            cells = [row.get(wanted) for row in self._past]
            if wanted not in domain.variables:
                columns[wanted] = pa.chunked_array([[float(c) if isinstance(c, bool) else c for c in cells]])
            elif values := domain.variables[wanted].values:
                known[wanted] = np.array([np.nan if cell is None else values.index(cell) for cell in cells], float)
            else:
                known[wanted] = np.array(cells, float)
        table = Table("observation", tuple(columns), dict(enumerate(columns.values())), rows, lambda _: "latest step")
        order = np.arange(rows)
        found = float(Derivation(table, domain, known, order, order - 1).variable(name)[-1])
        values = domain.variables[name].values
        return None if np.isnan(found) else values[int(found)] if values else found

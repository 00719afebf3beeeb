"""Linear temporal logic: formulas, their text, their truth on traces, and their meaning in English."""

from nl2ca.logic.english import to_english
from nl2ca.logic.formula import FALSE, TRUE, Formula, apply, atom, join, negate
from nl2ca.logic.parser import parse_ltl
from nl2ca.logic.satisfiability import TooHardError, equivalent, satisfiable
from nl2ca.logic.traces import holds

__all__ = [
    "FALSE",
    "TRUE",
    "Formula",
    "TooHardError",
    "apply",
    "atom",
    "equivalent",
    "holds",
    "join",
    "negate",
    "parse_ltl",
    "satisfiable",
    "to_english",
]

"""A formula written out again: in one spelling, by which equal formulas are known, and in plain words."""

import re
from collections.abc import Callable

from nl2ca.domain.expressions.syntax import ACTION, Column, Operation, Term
from nl2ca.domain.variables import spell

COMPARISONS = {"==": "is", "!=": "is not", "<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least"}
_BINDING = {"or": 1, "and": 2, "not": 3, **dict.fromkeys(COMPARISONS, 4), "+": 5, "-": 5, "*": 6, "/": 6, "**": 7}
_TIGHTEST = 8
_FUNCTIONS = {
    "is_most": "it is the highest in {}",
    "is_least": "it is the lowest in {}",
    "most": "the highest among the options of {}",
    "least": "the lowest among the options of {}",
    "last": "the latest value of {}",
    "total": "the total so far of {}",
    "count": "how often so far {}",
    "average": "the average so far of {}",
    "spread": "the spread so far of {}",
    "highest": "the highest so far of {}",
    "lowest": "the lowest so far of {}",
    "streak": "for how many steps in a row {}",
    "learned": "the recent average of {}",
}


def quoted_name(name: str) -> str:
    plain = re.fullmatch(r"[^\W\d]\w*", name) and name not in ("and", "or", "not", "true", "false")
    return name if plain else f"`{name}`"


def quoted_word(word: str) -> str:
    return f'"{word}"' if "'" in word else f"'{word}'"


def steps_earlier(lag: int) -> str:
    return f" ({lag} {'step' if lag == 1 else 'steps'} earlier)" if lag else ""


def formula_text(term: Term, within: int = 0) -> str:
    """`within` is how tightly the operator around it binds."""
    if isinstance(term, Column):
        return quoted_name(term.name) + (f"[{term.steps:+}]" if term.steps else "")
    if not isinstance(term, Operation):
        return quoted_word(term) if isinstance(term, str) else spell(term)
    if term.name not in _BINDING:
        return f"{term.name}({', '.join(map(formula_text, term.operands))})"
    binding, (first, *rest) = _BINDING[term.name], term.operands
    if not rest:
        text = f"not {formula_text(first, binding)}"
    elif term.name == "-" and first == 0.0:
        binding, text = _BINDING["*"], f"-{formula_text(rest[0], _TIGHTEST)}"
    else:
        chains = term.name not in (*COMPARISONS, "**")
        left = formula_text(first, binding if chains else binding + 1)
        text = f"{left} {term.name} {formula_text(rest[0], binding + 1)}"
    return f"({text})" if binding < within else text


def formula_in_words(term: Term, means: Callable[[str], str]) -> str:
    """Arithmetic stays as it is written, since words would make it harder to follow."""
    match term:
        case Column(name, steps) if steps <= 0:
            return ("it" if name == ACTION else means(name)) + steps_earlier(-steps)
        case str(word):
            return word
        case Operation(name, (left, right)) if name in (*COMPARISONS, "and", "or") and _reads_in_order(term):
            return f"{formula_in_words(left, means)} {COMPARISONS.get(name, name)} {formula_in_words(right, means)}"
        case Operation(name, (only,)) if name in _FUNCTIONS:
            return _FUNCTIONS[name].format(f"“{formula_in_words(only, means)}”")
    return formula_text(term)


def _reads_in_order(term: Operation) -> bool:
    inner = (_BINDING.get(part.name, _TIGHTEST) for part in term.operands if isinstance(part, Operation))
    return all(binding >= _BINDING[term.name] for binding in inner)

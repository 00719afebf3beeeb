"""A formula read aloud in plain English."""

from collections.abc import Callable

from nl2ca.logic.formula import BINARY, Formula

_READINGS = {
    "true": "anything is the case",
    "false": "the impossible is the case",
    "!": "it is not the case that {0}",
    "X": "in the next step, {0}",
    "F": "eventually {0}",
    "G": "at all times, {0}",
    "&": "{0} and {1}",
    "|": "{0} or {1}",
    "->": "if {0}, then {1}",
    "<->": "{0} exactly when {1}",
    "U": "{0} until {1}",
    "W": "{0} until {1}, or else forever",
    "R": "{1} up to and including the step where {0}, or else forever",
    "M": "{1} up to and including a step where {0}",
}
_IDIOMS = {
    ("G", "->"): "whenever {0}, {1}",
    ("G", "F"): "again and again, {0}",
    ("F", "G"): "from some point on, {0}",
    ("G", "!"): "it is never the case that {0}",
    ("!", "|"): "neither {0} nor {1}",
}


def _spell(name: str) -> str:
    return name.replace("_", " ") if "_" in name else f"{name} holds"


def to_english(formula: Formula, describe: Callable[[str], str] = _spell) -> str:
    """`describe` turns a proposition's name into a clause. Brackets appear where the scope would be unclear."""
    if formula.op == "atom":
        return describe(formula.name)
    idiom = _IDIOMS.get((formula.op, formula.args[0].op)) if formula.args else None
    node = formula.args[0] if idiom else formula
    parts = []
    for position, arg in enumerate(node.args):
        if node.op == "->":
            unclear = position == 0 and arg.op not in ("atom", "&", "|", "!")
        elif arg.op == node.op and arg.op in ("&", "|"):
            unclear = False
        else:
            unclear = arg.op in BINARY or (node.op in BINARY and bool(arg.args))
        parts.append(f"({to_english(arg, describe)})" if unclear else to_english(arg, describe))
    return (idiom or _READINGS[formula.op]).format(*parts)

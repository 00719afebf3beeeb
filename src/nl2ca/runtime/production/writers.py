"""The lowered agent as the text of a pyactr file or a Lisp file. Users' words appear only in comments and literals."""

import hashlib
import re
import textwrap
from dataclasses import replace
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from nl2ca.actr.lisp.writer import atom, model_text
from nl2ca.actr.model import BufferStatement, Match, Production, Text
from nl2ca.domain import spell
from nl2ca.domain.behavior import GAP
from nl2ca.runtime.production.lowering import PERCEIVE, Lowered
from nl2ca.runtime.production.names import NO, UNDECIDED, UNKNOWN, YES
from nl2ca.runtime.production.perception import Field
from nl2ca.support.tables import FORMULA, MISSING

_WIDTH = 116


def lisp_text(lowered: Lowered) -> str:
    model = lowered.model
    comments = {p.name: _comment(p.documentation, ";;") for p in model.productions}
    # The names are defined inside the model, and the first chunks need them.
    bare = model_text(replace(model, productions=[replace(p, documentation="") for p in model.productions]))
    opening, _, body = bare.partition("\n\n(chunk-type")
    fields = [*lowered.perception.fields.values(), *lowered.decisions.values()]
    return _render(
        "actr.lisp",
        lowered,
        opening=opening,
        body=re.sub(r"^\(p (\S+)$", lambda p: f"{comments[p[1]]}\n{p[0]}", "(chunk-type" + body, flags=re.M),
        symbols=dict.fromkeys([YES, NO, UNKNOWN, UNDECIDED, *(s for field in fields for s in field.symbols.values())]),
        example=" ".join(_lisp_literal(part) for pair in _example(lowered).items() for part in pair),
    )


def pyactr_text(lowered: Lowered) -> str:
    perception, (_, start) = lowered.perception, lowered.model.chunks
    words = [percept.slots[0] for percept in perception.percepts]
    # pyactr's chunk types are shared by all the models in a process.
    suffix = hashlib.sha256(repr((words, start.slots)).encode()).hexdigest()[:4]
    types = {"goal": f"deciding_{suffix}", "imaginal": f"situation_{suffix}"}
    seen = Match("imaginal", {slot: f"=new-{slot}" for slot in words})  # the file's own code judges the numbers
    productions = [replace(p, when=[seen, *p.when[1:]]) if p.name == PERCEIVE else p for p in lowered.model.productions]
    return _render(
        "pyactr.py",
        lowered,
        types=types,
        start=start.slots,
        productions=[(production, _production_string(production, types)) for production in productions],
        example=_example(lowered),
        missing=MISSING,
        formula=FORMULA,
        gap=GAP,
    )


def _production_string(production: Production, types: dict[str, str]) -> str:
    def lines(statements: Any) -> list[str]:
        return [
            line
            for statement in statements
            if isinstance(statement, BufferStatement)
            for line in (
                "=g>" if statement.buffer == "goal" else "=imaginal>",
                f"    isa {types[statement.buffer]}",
                *(f"    {slot} {'~' * (op == '!=')}{value}" for slot, op, value in statement.tests),
            )
        ]

    harvest = ["~imaginal>"] * (production.name == PERCEIVE)
    return _python_name("\n".join([*lines(production.when), "==>", *lines(production.then), *harvest]))


def _render(template: str, lowered: Lowered, **values: Any) -> str:
    loader = PackageLoader("nl2ca.runtime.production")
    templates = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    templates.filters.update(
        comment=_comment, repr=repr, lisp=_lisp_literal, python=_python_name, spellings=_spellings, spell=spell
    )
    return templates.get_template(f"{template}.jinja").render(
        lowered=lowered, domain=lowered.perception.domain, **values
    )


def _comment(text: str, mark: str) -> str:
    """No character of the text can end the comment."""
    lines = ("".join(c if c.isprintable() else " " for c in line) for line in text.split("\n"))
    return "\n".join(f"{mark} {part}" for line in lines for part in textwrap.wrap(line, _WIDTH))


def _python_name(name: str) -> str:
    return name.replace("-", "_")


def _lisp_literal(value: object) -> str:
    return atom(value if isinstance(value, float) else Text(spell(value)))


def _spellings(field: Field) -> dict[str, str]:
    return {spell(value): _python_name(symbol) for value, symbol in field.symbols.items()}


def _example(lowered: Lowered) -> dict[str, float | str]:
    """A situation for trying the model: each variable's first value, or a threshold that some rule tests."""
    perception = lowered.perception
    limits = {percept.variable: percept.bounds[0][1] for percept in perception.percepts if percept.bounds}
    return {
        name: spell(next(iter(field.symbols))) if field.symbols else float(f"{limits.get(name, 0):.3g}")
        for name, field in perception.fields.items()
    }

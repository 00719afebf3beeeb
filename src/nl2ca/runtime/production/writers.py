"""The lowered agent as the text of a pyactr file or a Lisp file. Users' words appear only in comments and literals."""

import hashlib
import inspect
import re
import textwrap
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from nl2ca.actr.lisp.writer import atom, model_text
from nl2ca.actr.model import BufferStatement, Match, Production, Text
from nl2ca.domain import OutcomeVariable, spell
from nl2ca.domain.behavior import GAP
from nl2ca.domain.derivation import columns_of
from nl2ca.domain.expressions import evaluator
from nl2ca.runtime.production.lowering import PERCEIVE, Lowered
from nl2ca.runtime.production.names import NO, UNDECIDED, UNKNOWN, YES
from nl2ca.runtime.production.situation import Field
from nl2ca.support.tables import FORMULA, MISSING

_WIDTH = 116


def lisp_text(lowered: Lowered) -> str:
    model = lowered.model
    comments = {p.name: _comment(p.documentation, ";;") for p in model.productions}
    # The names are defined inside the model, and the first chunks need them.
    bare = model_text(replace(model, productions=[replace(p, documentation="") for p in model.productions]))
    opening, _, body = bare.partition("\n\n(chunk-type")
    fields = [*lowered.situation.fields, *lowered.decisions.values()]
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
    words = [percept.slot for percept in perception.percepts]
    # pyactr's chunk types are shared by all the models in a process.
    suffix = hashlib.sha256(repr((words, start.slots)).encode()).hexdigest()[:4]
    types = {"goal": f"deciding_{suffix}", "imaginal": f"situation_{suffix}"}
    seen = Match("imaginal", {slot: f"=new-{slot}" for slot in words})  # the file's own code judges the numbers
    productions = [replace(p, when=[seen, *p.when[1:]]) if p.name == PERCEIVE else p for p in lowered.model.productions]
    numbers = {slot for production in productions for slot in production.offsets}
    numbers |= {slot for pair in lowered.objections.values() for slot in pair if isinstance(slot, str)}
    return _render(
        "pyactr.py",
        lowered,
        types=types,
        start=[slot for slot in start.slots if slot not in numbers],
        words=[slot for slot in words if slot not in numbers],
        objections=[
            (_tests(p, numbers), *lowered.objections[p.name]) for p in productions if p.name in lowered.objections
        ],
        evaluator=inspect.getsource(evaluator).split('"""', 2)[2].strip(),
        productions=[(production, _production_string(production, types, numbers)) for production in productions],
        example=_example(lowered),
        missing=MISSING,
        formula=FORMULA,
        gap=GAP,
    )


def _tests(never: Production, numbers: Collection[str]) -> list[tuple[str, bool, str]]:
    """What it asks of the words: a slot, whether that must equal the symbol, and the symbol."""
    (goal,) = never.when
    assert isinstance(goal, Match)
    tests = (test for test in goal.tests[:-2] if test.slot not in numbers)
    return [(_python_name(slot), op == "==", _python_name(str(value))) for slot, op, value in tests]


def _production_string(production: Production, types: dict[str, str], numbers: Collection[str]) -> str:
    """pyactr can do no arithmetic, so the slots that hold `numbers` are left to the file's own code."""

    def lines(statements: Any) -> list[str]:
        return [
            line
            for statement in statements
            if isinstance(statement, BufferStatement)
            for line in (
                "=g>" if statement.buffer == "goal" else "=imaginal>",
                f"    isa {types[statement.buffer]}",
                *(
                    f"    {slot} {'~' * (op == '!=')}{value}"
                    for slot, op, value in statement.tests
                    if slot not in numbers
                ),
            )
        ]

    harvest = ["~imaginal>"] * (production.name == PERCEIVE)
    return _python_name("\n".join([*lines(production.when), "==>", *lines(production.then), *harvest]))


def _render(template: str, lowered: Lowered, **values: Any) -> str:
    loader = PackageLoader("nl2ca.runtime.production")
    templates = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    templates.filters.update(
        comment=_comment,
        repr=repr,
        lisp=_lisp_literal,
        python=_python_name,
        spellings=_spellings,
        spell=spell,
        data=_lisp_data,
    )
    situation, (program, places) = lowered.situation, lowered.situation.program()
    domain, varied = situation.domain, situation.agent.variety.items()
    inputs = (each for each in program if each.operation in ("input", "is"))
    return templates.get_template(f"{template}.jinja").render(
        lowered=lowered,
        domain=domain,
        program=program,
        linked=situation.linked()[1],
        places=places,
        inputs={each.detail[0]: list(columns_of(domain, [each])) for each in inputs},
        options=[column for name in domain.attributes for column in domain.attribute_columns(name).values()],
        optional=[name for name, each in domain.declared.items() if each.formula],
        transitions={name: each.transitions().round(8).tolist() for name, each in varied if len(each.strategies) > 1},
        **values,
    )


def _comment(text: str, mark: str) -> str:
    """No character of the text can end the comment."""
    lines = ("".join(c if c.isprintable() else " " for c in line) for line in text.split("\n"))
    return "\n".join(f"{mark} {part}" for line in lines for part in textwrap.wrap(line, _WIDTH))


def _python_name(name: str) -> str:
    return name.replace("-", "_")


def _lisp_literal(value: object) -> str:
    return atom(value if isinstance(value, float) else Text(spell(value)))


def _lisp_data(value: object) -> str:
    """Numbers are in double precision, as they are for a table."""
    if isinstance(value, tuple | list):
        return f"({' '.join(map(_lisp_data, value))})"
    if isinstance(value, float):
        return repr(value).replace("e", "d") + ("" if "e" in repr(value) else "d0")
    return "nil" if value is None else str(value) if type(value) is int else _lisp_literal(value)


def _spellings(field: Field) -> dict[str, str]:
    return {spell(value): _python_name(symbol) for value, symbol in field.symbols.items()}


def _example(lowered: Lowered) -> dict[str, float | str]:
    """A situation for trying the model: each variable's first value, or a threshold that some rule tests."""
    situation, (program, _) = lowered.situation, lowered.situation.program()
    limits = {percept.field.slot: percept.bounds[0][1] for percept in lowered.perception.percepts if percept.bounds}
    example: dict[str, float | str] = {}
    for each in (each for each in program if each.operation in ("input", "is")):
        name, values = each.detail
        quantity = situation.domain.quantities.declared.get(name)
        if not quantity or not (quantity.formula or isinstance(quantity, OutcomeVariable)):
            value = values if isinstance(values, str) else spell(values[0]) if values else 1.0
            example |= dict.fromkeys(columns_of(situation.domain, [each]), value)
    return example | {
        name: spell(next(iter(field.symbols))) if field.symbols else float(f"{limits.get(field.slot, 0):.3g}")
        for name, field in situation.variables.items()
    }

"""What `spp` does to a production."""

from dataclasses import replace
from typing import Any

from nl2ca.actr.lisp.statements import fail, known_name, list_of, name_of
from nl2ca.actr.model import Production
from nl2ca.actr.parameters import is_number

PRODUCTION_PARAMETERS = {":u": "utility", ":at": "action_time", ":reward": "reward", ":fixed-utility": "fixed_utility"}


def with_production_parameter(production: Production, name: str, value: Any) -> Production:
    if name == ":offsets":
        return replace(production, offsets=[name_of(slot, "a slot") for slot in list_of(value, "a list of slots")])
    field = PRODUCTION_PARAMETERS[known_name("production parameter", name, PRODUCTION_PARAMETERS)]
    is_switch = value is None or isinstance(value, bool)
    if not (is_switch if field == "fixed_utility" else is_number(value) or (is_switch and field == "reward")):
        fail(f"{name} cannot be {value!r}", name)
    changes: dict[str, Any] = {field: bool(value) if field == "fixed_utility" else None if value is False else value}
    return replace(production, **changes)

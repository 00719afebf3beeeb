"""YAML and JSON files that people write by hand, checked against a schema, with errors that name the field."""

import json
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from ruamel.yaml import YAML, YAMLError

from nl2ca.errors import InputError
from nl2ca.files import StrPath, read_text

MAX_NESTING = 20
MAX_NODES = 2_000_000

T = TypeVar("T", bound=BaseModel)


class Record(BaseModel):
    """Frozen data in which a misspelled field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


def parse_yaml(text: str, source: object, keep_layout: bool = False) -> Any:
    """YAML 1.2, in which `no` and `on` are words. `keep_layout` remembers comments, for `dump_yaml`."""
    try:
        data = YAML(typ="rt" if keep_layout else "safe", pure=True).load(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = str(getattr(error, "problem", None) or error).splitlines()[0]
        raise InputError(source, f"this is not valid YAML: {cause}", f"line {mark.line + 1}" if mark else "") from None
    except (RecursionError, ValueError, TypeError) as error:
        raise InputError(source, f"this is not valid YAML: {error}") from None
    level, seen = [data], 0
    for _ in range(MAX_NESTING):  # aliases can make a short file endless
        containers = [node for node in level if isinstance(node, dict | list)]
        if (seen := seen + sum(map(len, containers))) > MAX_NODES:
            break
        level = [child for node in containers for child in (node.values() if isinstance(node, dict) else node)]
        if not level:
            return data
    raise InputError(source, f"it passes the limit of {MAX_NESTING} levels or {MAX_NODES:,} entries")


def dump_yaml(data: Any) -> str:
    yaml, text = YAML(), StringIO()
    yaml.width = 100_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(data, text)
    return text.getvalue()


def parse_json(text: str, source: object, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        raise InputError(source, f"this is not valid JSON: {getattr(error, 'msg', error)}", f"line {line}") from None


def read_json_lines(path: StrPath, schema: type[T]) -> Iterator[T]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield validate(schema, parse_json(line, path, number), f"{path}, line {number}")


def validate(schema: type[T], data: Any, source: object) -> T:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        # A misspelled field also shows as a missing one; the misspelling is the more useful report.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        raise InputError(source, _cause(first), _place(first["loc"])) from None


def _cause(error: Any) -> str:
    match error["type"]:
        case "missing":
            return "this field is missing"
        case "extra_forbidden":
            return (
                "there is no such field (a value with a comma in it needs quotes)"
                if error["input"] is None
                else "there is no such field"
            )
        case _ if error["input"] is None:
            return "it is empty"
        case "model_type" | "dict_type":
            return f"expected `name: value` entries, not {error['input']!r:.60}"
        case "value_error":
            return str(error["ctx"]["error"])
    return f"{error['msg'].lower()}, not {error['input']!r:.60}"


def _place(location: Sequence[str | int]) -> str:
    path = ".".join(str(part + 1 if isinstance(part, int) else part) for part in location)
    return f"field {path}" if path else ""

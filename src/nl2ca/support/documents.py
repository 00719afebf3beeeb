"""YAML and JSON files that people write by hand, checked against a schema, with errors that name the field."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import chain
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from nl2ca.errors import InputError
from nl2ca.support.files import StrPath, read_text

MAX_NESTING = 20
MAX_ALIASED = 1_000_000

_TOO_DEEP = f"it is nested deeper than the limit of {MAX_NESTING} levels"

T = TypeVar("T", bound=BaseModel)


class Record(BaseModel):
    """Frozen data in which a misspelled field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


def parse_yaml(text: str, source: object, keep_layout: bool = False) -> Any:
    """YAML 1.2, in which `no` and `on` are words. `keep_layout` remembers comments, for `dump_yaml`."""
    yaml = YAML(typ="rt" if keep_layout else "safe", pure=True)
    yaml.composer.warn_double_anchors = False  # YAML allows an anchor to be defined again
    try:
        if (root := yaml.compose(text)) is None:
            return None
        _check_extent(root, len(text), source)
        return yaml.constructor.construct_document(root)
    except InputError:
        raise
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = str(getattr(error, "problem", None) or error).splitlines()[0]
        raise InputError(source, f"this is not valid YAML: {cause}", f"line {mark.line + 1}" if mark else "") from None
    except RecursionError:
        raise InputError(source, _TOO_DEEP) from None
    except Exception as error:  # each tag and escape fails in its own way
        raise InputError(source, f"this is not valid YAML: {error}") from None


def _check_extent(root: Node, written: int, source: object) -> None:
    """Before any data is made, since aliases and merges can make a short file endless."""
    level, size = [root], 0
    for _ in range(MAX_NESTING):
        if (size := size + sum(len(node.value) for node in level)) > written + MAX_ALIASED:
            raise InputError(source, f"its aliases lengthen it by more than the limit of {MAX_ALIASED:,} characters")
        level = [child for node in level for child in _children(node)]
        if not level:
            return
    raise InputError(source, _TOO_DEEP)


def _children(node: Node) -> Iterable[Node]:
    if isinstance(node, MappingNode):
        return chain.from_iterable(node.value)
    return node.value if isinstance(node, SequenceNode) else ()


def dump_yaml(data: Any) -> str:
    yaml, text = YAML(), StringIO()
    yaml.width = 100_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(data, text)
    return text.getvalue()


def parse_json(text: str, source: object, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise InputError(source, "it is nested too deeply", f"line {first_line}") from None
    except ValueError as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        raise InputError(source, f"this is not valid JSON: {getattr(error, 'msg', error)}", f"line {line}") from None


def read_json_lines(path: StrPath, schema: type[T]) -> Iterator[T]:
    return (row for _, row in parse_json_lines(read_text(path), path, schema))


def parse_json_lines(text: str, path: StrPath, schema: type[T]) -> Iterator[tuple[int, T]]:
    """Each row, after the number of its line."""
    if text.lstrip().startswith("["):
        raise InputError(path, "this is one JSON list; write an object on each line, with no commas between them")
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield number, validate(schema, parse_json(line, path, number), f"{path}, line {number}")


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


def with_comments_of(old: str, new: str) -> str:
    """The new YAML with the lines of comment that it lost. ruamel drops one with the entry above it."""
    old_lines, new_lines = old.splitlines(), new.splitlines()
    lost = Counter(line.strip() for line in old_lines if line.lstrip().startswith("#"))
    lost.subtract(line.strip() for line in new_lines)
    once = {line for line, count in Counter(old_lines).items() if count == 1}
    places = {line: at for at, line in enumerate(new_lines) if line in once and re.match(r" *- |\w", line)}
    above, place = defaultdict[int, list[str]](list), len(new_lines)
    for line in reversed(old_lines):
        place = places.get(line, place)
        if line.lstrip().startswith("#") and lost[line.strip()] > 0:
            lost[line.strip()] -= 1
            above[place].insert(0, line)
    return "\n".join(line for at, own in enumerate([*new_lines, ""]) for line in (*above[at], own))

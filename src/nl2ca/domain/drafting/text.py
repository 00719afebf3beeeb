"""A draft as YAML, with comments that say what to check."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from nl2ca.domain.drafting.contents import Contents
from nl2ca.domain.variables import spell
from nl2ca.support.documents import parse_yaml
from nl2ca.support.tables import fold, truth

_PREAMBLE = """\
# A draft, guessed from the table. Before you build on it:
# - A variable is known before its row's decision, and an outcome only after it. Move each that is in the wrong place.
# - Rewrite each `means`, and each action's description, in the words that your participants use.
# - Rename `low` and `high` to their vague words. The thresholds cut off the lowest and the highest third of the data.
# - Give a number its `unit`, and add `looks_back: true` to a variable that describes the step before."""


@dataclass(frozen=True)
class DraftEntry:
    contents: Contents
    decision: str | None = None
    columns: dict[str, str] = field(default_factory=dict)  # of an attribute, by action
    looks_back: bool = False


@dataclass
class DomainDraft:
    name: str
    decisions: dict[str, tuple[str, ...]]
    guessed: bool  # whether the decisions were
    roles: dict[str, str]
    variables: dict[str, DraftEntry] = field(default_factory=dict)
    attributes: dict[str, DraftEntry] = field(default_factory=dict)
    outcomes: dict[str, DraftEntry] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)  # with the reason


def write_draft(draft: DomainDraft) -> str:
    return "\n".join(_lines(draft)) + "\n"


def _lines(draft: DomainDraft) -> Iterator[str]:
    yield from [_PREAMBLE, f"name: {_scalar(draft.name)}", "# task: In a sentence or two, what participants knew."]
    yield from _section("variables", draft.variables, draft)
    for name, entry in list(draft.variables.items())[-1:] if draft.guessed else ():
        if not entry.contents.thirds and truth(entry.contents.values[0]) is None and not entry.looks_back:
            yield f"    # If people chose this too, it is no variable: add --decision {name!r}"
    yield "decisions:" + ("  # a guess: to choose, run again with --decision NAME for each" if draft.guessed else "")
    for name, actions in draft.decisions.items():
        yield f"  {_scalar(name)}:"
        yield from (f"    {_scalar(action)}: {_scalar(_in_words(action))}" for action in actions)
    yield from _section("attributes", draft.attributes, draft)
    yield from _section("outcomes", draft.outcomes, draft)
    if draft.roles:
        yield f"columns: {_mapping(draft.roles)}"
    if unguessed := [role for role in ("participant", "time") if role not in draft.roles]:
        fields = ", ".join(f"{role}: NAME" for role in unguessed)
        yield f"# A column that says whose row it is, or when, is no variable: move it to `columns: {{{fields}}}`"
    yield from (f"# {title!r} is left out: {reason}" for title, reason in draft.left_out.items())


def _section(title: str, entries: dict[str, DraftEntry], draft: DomainDraft) -> Iterator[str]:
    if entries:
        yield f"{title}:"
    for name, entry in entries.items():
        yield f"  {_scalar(name)}:"
        yield f"    means: {_scalar(_in_words(name))}"
        if entry.decision and len(draft.decisions) > 1:
            yield f"    decision: {_scalar(entry.decision)}"
        if any(fold(column) != fold(f"{name}_{action}") for action, column in entry.columns.items()):
            yield f"    columns: {_mapping(entry.columns)}"
        if entry.looks_back:
            yield "    looks_back: true"
        yield from _values(entry.contents, always_numeric=title != "variables")


def _values(contents: Contents, always_numeric: bool) -> Iterator[str]:
    """What an option has or pays stays a number, so that it can be compared and averaged."""
    values, thirds = contents.values, contents.thirds
    if set(map(truth, values)) == {True, False}:
        yield "    values: [true, false]"
    elif thirds is None or (len(values) == 2 and not always_numeric):
        yield f"    values: [{', '.join(values if thirds else map(_scalar, values))}]"
    else:
        low, high = (sum(map(float, values)) / 2,) * 2 if len(values) == 2 else thirds
        yield f'    words: {{low: "< {spell(low)}", high: "> {spell(high)}"}}'
        if not always_numeric and 0 < len(values) <= 10 and all(map(str.isdigit, values)):
            yield f"    # If these are codes, replace `words` with `values: [{', '.join(values)}]`"


def _mapping(pairs: dict[str, str]) -> str:
    return f"{{{', '.join(f'{_scalar(key)}: {_scalar(value)}' for key, value in pairs.items())}}}"


def _in_words(name: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower().split()) or name


def _scalar(text: str) -> str:
    """The text as YAML, in quotes unless it is plainly a word."""
    plain = re.fullmatch(r"[^\W\d_]\w*(?:[ -]\w+)*", text) and parse_yaml(text, "draft") == text
    return text if plain else json.dumps(text, ensure_ascii=False)

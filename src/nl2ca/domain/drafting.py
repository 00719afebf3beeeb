"""A first domain file, guessed from a behavior table, for the user to correct."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from nl2ca.domain import NUMBER, parse_domain, spell
from nl2ca.errors import InputError
from nl2ca.support.arguments import one_or_many
from nl2ca.support.documents import parse_yaml
from nl2ca.support.files import StrPath
from nl2ca.support.tables import MISSING, Table, fold, read_labels, read_numbers, read_table, read_times, truth

if TYPE_CHECKING:
    import pandas as pd

MAX_VALUES = 30

# For each role, the usual names of its column, likeliest first.
_ID = r"(?:[ _.]?(?:id|nr|no|num|number|code|index|idx))?"
_ROLES = {
    "participant": [rf"(?:participant|subject|subj|sub|person|respondent|user){_ID}|pid|ppt|sid", r"(?:.+[ _.])?id"],
    "episode": [rf"(?:episode|block|session|recording|run|event){_ID}"],
    "time": [rf"t|time(?:stamp)?(?:[ _]\(?m?s\)?)?|(?:trial|step|time ?step|frame|tick|round){_ID}"],
}
_DECISION = re.compile(r"(?:.*[ _.])?(?:choice|action|decision|response|resp|chosen)(?:[ _.]?\d+)?")

_PREAMBLE = """\
# A draft, guessed from the table. Before you build on it:
# - Delete each variable that the person could not know when deciding, such as the outcome or the response time.
# - Rewrite each `means`, and each action's description, in the words that your participants use.
# - Rename `low` and `high` to their vague words. The thresholds cut off the lowest and the highest third of the data.
# - Give a numeric variable its `unit`, and add `looks_back: true` to one that describes the step before."""


@dataclass(frozen=True)
class _Column:
    """What a column holds. It has no `values` if there are too many."""

    name: str
    values: tuple[str, ...] = ()
    thirds: tuple[float, float] | None = None  # only if numeric
    problem: str = ""


def draft_domain(table: "StrPath | pd.DataFrame", decisions: Sequence[str] = ()) -> str:
    """Commented YAML that describes the table. `decisions` names the columns of choices; otherwise they are guessed."""
    data, decisions = read_table(table), list(one_or_many(decisions))
    if not len(data):
        raise InputError(data.source, "the table has a header but no rows")
    titles = {fold(title): title for title in data.header if title}
    if unknown := [name for name in decisions if name not in data]:
        raise data.missing(unknown[0])
    named = [titles[fold(name)] for name in decisions]
    roles = _guess_roles(data, [title for title in titles.values() if title not in named])
    columns = [_describe(data, title) for title in titles.values() if title not in roles.values()]
    chosen = [column for column in columns if column.name in named] or _guess_decisions(data, columns)
    if unfit := [column for column in chosen if column.problem or not column.values]:
        cause = unfit[0].problem or f"it has more than {MAX_VALUES} different values; group them into actions first"
        raise InputError(data.source, f"this cannot be a decision: {cause}", f"column {unfit[0].name!r}")
    others = [column for column in columns if column not in chosen]
    if all(column.problem for column in others):
        raise InputError(data.source, "no column is left to describe the situation in which people decided")
    text = "\n".join(_lines(Path(data.source).name.partition(".")[0] or "study", others, chosen, roles, bool(named)))
    parse_domain(text, data.source)  # a column or value that cannot be a name is reported now, not at the build
    return text + "\n"


def _guess_roles(table: Table, titles: list[str]) -> dict[str, str]:
    roles: dict[str, str] = {}
    for role, patterns in _ROLES.items():
        free = [title for title in titles if title not in roles.values()]
        named = [title for pattern in patterns for title in free if re.fullmatch(pattern, fold(title))]
        if found := [title for title in named if role != "time" or _may_be_time(table, title)]:
            roles[role] = found[0]
    if "time" in roles:
        read_times(table, roles["time"])
    return roles


def _may_be_time(table: Table, name: str) -> bool:
    """A column called `time` that holds day and night is a variable. Unreadable times are refused later."""
    with suppress(InputError):
        return not np.isnan(read_times(table, name)).all()
    return any(re.search(r"\d", label) for label in read_labels(table, name)[1])


def _guess_decisions(table: Table, columns: list[_Column]) -> list[_Column]:
    """Those named like one, or else the last column of a few words, or else the last of a few numbers."""
    few = [column for column in columns if column.values and not column.problem]
    if not few:
        raise InputError(table.source, "no column looks like a decision; name it with --decision NAME")
    worded = [column for column in few if not column.thirds]
    return [column for column in few if _DECISION.fullmatch(fold(column.name))] or (worded or few)[-1:]


def _describe(table: Table, name: str) -> _Column:
    try:
        numbers = read_numbers(table, name)
    except InputError as error:
        return _describe_words(table, name, error)
    numbers = numbers[~np.isnan(numbers)]
    distinct = np.unique(numbers)
    if len(distinct) < 2:
        return _Column(name, problem="it never varies")
    low, high = np.quantile(numbers, [1 / 3, 2 / 3])
    digits = 1 - int(np.floor(np.log10(high - low or distinct[-1] - distinct[0])))
    values = tuple(spell(float(number)) for number in distinct) if len(distinct) <= MAX_VALUES else ()
    return _Column(name, values, (round(float(low), digits), round(float(high), digits)))


def _describe_words(table: Table, name: str, not_numeric: InputError) -> _Column:
    labels = read_labels(table, name)[1]
    # "None" is more often an answer (no alarm, no action) than a missing one.
    words = {fold(label): label for label in reversed(labels) if fold(label) not in MISSING or fold(label) == "none"}
    numbers = sum(bool(re.fullmatch(NUMBER, word.replace(",", "."))) for word in words)
    if 2 * numbers > len(words):
        return _Column(name, problem=f"at {not_numeric.place}, {not_numeric.cause}")
    if len(words) > MAX_VALUES or any(len(word.split()) > 6 or not word.isprintable() for word in words.values()):
        return _Column(name, problem="it holds free text, or too many different values")
    if len(words) < 2:
        return _Column(name, problem="it never varies")
    if len(words) > 2 and set(map(truth, words)) == {True, False}:
        return _Column(name, ("true", "false"))
    return _Column(name, tuple(words[word] for word in sorted(words)))


def _lines(
    name: str, variables: list[_Column], decisions: list[_Column], roles: dict[str, str], named: bool
) -> Iterator[str]:
    yield from [_PREAMBLE, f"name: {_scalar(name)}", "variables:"]
    for column in variables:
        yield from _variable_lines(column)
    if not named and variables[-1].values and not variables[-1].thirds and truth(variables[-1].values[0]) is None:
        yield f"    # If people chose this too, it is no variable: add --decision {variables[-1].name!r}"
    yield "decisions:" + ("" if named else "  # a guess: to choose, run again with --decision NAME for each")
    for column in decisions:
        yield f"  {_scalar(column.name)}:"
        yield from (f"    {_scalar(action)}: {_scalar(_in_words(action))}" for action in column.values)
    if roles:
        yield f"columns: {{{', '.join(f'{role}: {_scalar(title)}' for role, title in roles.items())}}}"
    if unguessed := [role for role in ("participant", "time") if role not in roles]:
        fields = ", ".join(f"{role}: NAME" for role in unguessed)
        yield f"# A column that says whose row it is, or when, is no variable: move it to `columns: {{{fields}}}`"


def _variable_lines(column: _Column) -> Iterator[str]:
    if column.problem:
        yield f"  # {column.name!r} is left out: {column.problem}"
        return
    yield f"  {_scalar(column.name)}:"
    yield f"    means: {_scalar(_in_words(column.name))}"
    if set(map(truth, column.values)) == {True, False}:
        yield "    values: [true, false]"
    elif column.thirds is None or len(column.values) == 2:
        yield f"    values: [{', '.join(column.values if column.thirds else map(_scalar, column.values))}]"
    else:
        yield f'    words: {{low: "< {spell(column.thirds[0])}", high: "> {spell(column.thirds[1])}"}}'
        if 0 < len(column.values) <= 10 and all(map(str.isdigit, column.values)):
            yield f"    # If these are codes, replace `words` with `values: [{', '.join(column.values)}]`"


def _in_words(name: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower().split()) or name


def _scalar(text: str) -> str:
    """The text as YAML, in quotes unless it is plainly a word."""
    plain = re.fullmatch(r"[^\W\d_]\w*(?:[ -]\w+)*", text) and parse_yaml(text, "draft") == text
    return text if plain else json.dumps(text, ensure_ascii=False)

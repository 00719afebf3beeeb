"""What a column holds: numbers, a few words, or nothing that a rule could test."""

import re
from dataclasses import dataclass

import numpy as np

from nl2ca.domain.logs.layout import LogColumn
from nl2ca.domain.variables import NUMBER, is_name, spell
from nl2ca.errors import InputError
from nl2ca.support.tables import MISSING, fold, read_numbers, truth

MAX_VALUES = 30


@dataclass(frozen=True)
class Contents:
    """It has no `values` if there are too many."""

    values: tuple[str, ...] = ()
    thirds: tuple[float, float] | None = None  # only if numeric
    problem: str = ""


def describe(*columns: LogColumn) -> Contents:
    """Of one column, or of an attribute's columns together."""
    if not all(is_name(column.title) for column in columns):
        return Contents(problem="its title cannot be a name; rename it without quotes, == or [-1]")
    try:
        numbers = np.concatenate([read_numbers(column.table, column.title)[column.all_rows] for column in columns])
    except InputError as error:
        return _describe_words([label for column in columns for label in column.in_full.labels], error)
    numbers = numbers[~np.isnan(numbers)]
    distinct = np.unique(numbers)
    if len(distinct) < 2:
        return Contents(problem="it never varies" if len(distinct) else "it is empty wherever people decide")
    low, high = np.quantile(numbers, [1 / 3, 2 / 3])
    digits = 1 - int(np.floor(np.log10(high - low or distinct[-1] - distinct[0])))
    values = tuple(spell(float(number)) for number in distinct) if len(distinct) <= MAX_VALUES else ()
    return Contents(values, (round(float(low), digits), round(float(high), digits)))


def _describe_words(labels: list[str], not_numeric: InputError) -> Contents:
    # "None" is more often an answer (no alarm, no action) than a missing one.
    words = {fold(label): label for label in reversed(labels) if fold(label) not in MISSING or fold(label) == "none"}
    numbers = sum(bool(re.fullmatch(NUMBER, word.replace(",", "."))) for word in words)
    if 2 * numbers > len(words):
        return Contents(problem=f"at {not_numeric.place}, {not_numeric.cause}")
    if len(words) > MAX_VALUES or any(len(word.split()) > 6 for word in words):
        return Contents(problem="it holds free text, or too many different values")
    if not all(is_name(word) and not re.search(r"<\w+[^<>]*>", word) for word in words.values()):
        return Contents(problem="it holds markup or code")
    if len(words) < 2:
        return Contents(problem="it never varies" if words else "it is empty wherever people decide")
    if len(words) > 2 and set(map(truth, words)) == {True, False}:
        return Contents(("true", "false"))
    return Contents(tuple(words[word] for word in sorted(words)))


def words_of(title: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title).lower())

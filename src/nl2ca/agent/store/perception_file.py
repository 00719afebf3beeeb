"""The `thresholds`, `noise` and `rates` of `rules.yaml`. As with utilities, a value that was changed is fixed."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import NonNegativeFloat, model_validator
from ruamel.yaml.comments import CommentedMap

from nl2ca.agent.agent import Agent
from nl2ca.agent.rules import must_be_exact
from nl2ca.domain import Meaning, Name
from nl2ca.domain.variables import RatePart
from nl2ca.errors import InputError, suggest
from nl2ca.support.documents import Record

T = TypeVar("T")
K = TypeVar("K")


class _Setting(Record, Generic[T]):
    value: T
    fixed: bool = False

    @model_validator(mode="before")
    @classmethod
    def _allow_bare(cls, entry: Any) -> Any:
        return entry if isinstance(entry, dict) else {"value": entry}


class PerceptionFile(Record):
    thresholds: dict[Name, dict[Name, _Setting[Meaning]] | None] | None = None
    noise: dict[Name, _Setting[NonNegativeFloat]] | None = None
    rates: dict[Name, dict[RatePart, _Setting[float]] | None] | None = None


def read_perception(file: PerceptionFile, path: Path, saved: Agent, redefined: Collection[str]) -> Agent:
    """Fitted values lapse where they no longer make sense, as for `redefined` variables, whose words were edited."""
    words = {(name, word): entry for name, of in (file.thresholds or {}).items() for word, entry in (of or {}).items()}
    meanings, fixed_words = _read(words, _by_word(saved), lambda key: key[0] in redefined)
    scales, fixed_noise = _read(file.noise or {}, saved.noise, lambda _: False)
    parts = {(name, part): entry for name, of in (file.rates or {}).items() for part, entry in (of or {}).items()}
    saved = _with_rates(saved, *_read(parts, _by_part(saved), lambda _: False), path)
    return _assemble(saved, meanings, fixed_words, scales, fixed_noise, path)


def keep_perception(agent: Agent, old: Agent, path: Path) -> Agent:
    """The agent, with the thresholds, noise and rates that a person set in `old`."""
    by_hand = old.as_set_by_hand()
    fixed_words, fixed_noise = {*agent.fixed_words, *old.fixed_words}, {*agent.fixed_noise, *old.fixed_noise}
    meanings, scales = _by_word(agent) | _by_word(by_hand), agent.noise | by_hand.noise
    agent = _with_rates(agent, _by_part(agent) | _by_part(by_hand), {*agent.fixed_rates, *old.fixed_rates}, path)
    return _assemble(agent, meanings, fixed_words, scales, fixed_noise, path)


def set_by_hand(agent: Agent) -> set[tuple[object, object]]:
    by_hand = agent.as_set_by_hand()
    return {*_by_word(by_hand).items(), *by_hand.noise.items(), *_by_part(by_hand).items()}


def write_perception(agent: Agent, document: CommentedMap) -> None:
    thresholds = {
        name: {word: _entry(str(meaning), (name, word) in agent.fixed_words) for word, meaning in words.items()}
        for name, words in agent.thresholds.items()
    }
    noise = {name: _entry(scale, name in agent.fixed_noise) for name, scale in agent.noise.items()}
    rates = {
        name: {part: _entry(value, (name, part) in agent.fixed_rates) for part, value in parts.items()}
        for name, parts in agent.rates.items()
    }
    for section, entries in (("thresholds", thresholds), ("noise", noise), ("rates", rates)):
        if entries or section in document:
            document[section] = _merged(document.get(section), entries)


def _by_word(agent: Agent) -> dict[tuple[str, str], Meaning]:
    return {(name, word): meaning for name, words in agent.thresholds.items() for word, meaning in words.items()}


def _by_part(agent: Agent) -> dict[tuple[str, RatePart], float]:
    return {(name, part): value for name, parts in agent.rates.items() for part, value in parts.items()}


def _with_rates(
    agent: Agent, values: Mapping[tuple[str, RatePart], float], fixed: Collection[tuple[str, str]], path: Path
) -> Agent:
    rates: dict[str, dict[RatePart, float]] = {}
    for (name, part), value in values.items():
        try:
            agent.domain.quantities.check_rates(name, {part: value})
            rates.setdefault(name, {})[part] = value
        except ValueError as error:
            if (name, part) in fixed:
                raise InputError(path, str(error), f"field rates.{name}.{part}") from None
    return agent.but(rates=rates, fixed_rates=tuple(sorted(fixed)))


def _read(
    entries: Mapping[K, _Setting[T]], saved: Mapping[K, T], lapsed: Callable[[K], bool]
) -> tuple[dict[K, T], set[K]]:
    fixed = {key for key, entry in entries.items() if entry.fixed or entry.value != saved.get(key)}
    return {key: entry.value for key, entry in entries.items() if key in fixed or not lapsed(key)}, fixed


def _assemble(
    agent: Agent,
    meanings: Mapping[tuple[str, str], Meaning],
    fixed_words: set[tuple[str, str]],
    scales: Mapping[str, float],
    fixed_noise: set[str],
    path: Path,
) -> Agent:
    numeric = {name: variable for name, variable in agent.domain.variables.items() if variable.numeric}
    thresholds: dict[str, dict[str, Meaning]] = {}
    noise, exact = {}, must_be_exact(agent.rules, agent.domain)
    for (name, word), meaning in meanings.items():
        if name in numeric and word in numeric[name].words:
            thresholds.setdefault(name, {})[word] = meaning
        elif (name, word) in fixed_words:
            known = suggest(word, numeric[name].words) if name in numeric else suggest(name, numeric)
            raise InputError(path, f"the domain has no such word; {known}", f"field thresholds.{name}.{word}")
    for name, scale in scales.items():
        if name in numeric and not (scale and name in exact):
            noise[name] = scale
        elif name in fixed_noise:
            cause = "a variable in an `until` rule or a preference, or that must equal a number, can have no noise"
            cause = cause if name in numeric else f"the domain has no such numeric variable; {suggest(name, numeric)}"
            raise InputError(path, cause, f"field noise.{name}")
    fixed = {"fixed_words": tuple(sorted(fixed_words)), "fixed_noise": tuple(sorted(fixed_noise))}
    return agent.but(thresholds=thresholds, noise=noise, **fixed)


def _entry(value: object, fixed: bool) -> object:
    if not fixed:
        return value
    entry = CommentedMap(value=value, fixed=True)
    entry.fa.set_flow_style()
    return entry


def _merged(old: Any, new: Any) -> Any:
    """Updating in place keeps a person's comments."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    for key in old.keys() - new.keys():
        del old[key]
    for key, value in new.items():
        old[key] = _merged(old.get(key), value)
    return old

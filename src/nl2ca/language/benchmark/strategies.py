"""Running each strategy over the same examples, and timing it."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import Any, get_args

from nl2ca.domain import Domain
from nl2ca.errors import InputError, check_count, suggest
from nl2ca.language.benchmark.examples import LabelledText, read_examples
from nl2ca.language.benchmark.scoring import Grade, bleu, grade_formula, grade_rules
from nl2ca.language.extraction.api import extract_each
from nl2ca.language.llm.servers import Servers
from nl2ca.language.translation.api import translate_each
from nl2ca.language.translation.settings import CriticSettings, read_settings
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath
from nl2ca.support.progress import track

STRATEGIES = ("embedded", "embedded+critics", "fine-tuned", "end-to-end", "self-refine", "critic-tree")


@dataclass(frozen=True)
class Result:
    """`measures` are shares of the rows, except `bleu`, `seconds` (for a row) and the counts of requests and tokens."""

    strategy: str
    measures: dict[str, float]
    mistakes: list[dict[str, Any]]


def run_benchmark(
    path: StrPath,
    domain: Domain | StrPath | None = None,
    *,
    strategies: Sequence[str] = (),
    limit: int | None = None,
    model: StrPath | None = None,
    **options: Any,
) -> Iterator[Result]:
    """By default every strategy that the options allow. `limit` takes a seeded sample of the rows."""
    examples, settings = read_examples(path, domain), read_settings(**options)
    if limit is not None:
        check_count("limit", limit, 1)
    if limit and limit < len(examples):
        examples = [examples[i] for i in sorted(Random(settings.seed).sample(range(len(examples)), limit))]
    available, strategies = _available(settings), list(one_or_many(strategies))
    for name in strategies:
        if name not in STRATEGIES:
            raise InputError("strategy", f"there is no {name!r}; {suggest(name, STRATEGIES)}")
        if name not in available:
            raise InputError(name, "it needs --translator" if name == "fine-tuned" else "it needs --llm, as revisor")
    return (_run(name, examples, available[name] | {"model": model}) for name in strategies or available)


def _available(settings: CriticSettings) -> dict[str, dict[str, Any]]:
    given = vars(settings)
    found: dict[str, dict[str, Any]] = {"embedded": {"critics": 0}, "embedded+critics": {"depth": settings.depth}}
    if settings.translator:
        found["fine-tuned"] = given | {"strategy": "fine-tuned"}
    if settings.revisor:
        found |= {name: given | {"strategy": name} for name in ("end-to-end", "self-refine")}
    if settings.llm or settings.translator:
        found["critic-tree"] = given
    return found


def _run(name: str, examples: list[LabelledText], options: dict[str, Any]) -> Result:
    # Loading weights is left out of the time, since it would be charged to whichever strategy came first.
    list(_answers(examples[:1], {"model": options["model"]}))
    before, began = _spent(options.get("llm")), time.perf_counter()
    answers = list(track(_answers(examples, options), name, len(examples)))
    seconds = time.perf_counter() - began
    pairs = list(zip(examples, answers, strict=True))
    grades = [_grade(example, answer) for example, answer in pairs]
    measures = {"rows": len(examples), **{grade: grades.count(grade) / len(grades) for grade in get_args(Grade)}}
    if labels := [example.formula for example in examples if example.formula]:
        measures["acc"] = sum(str(example.formula) == answer.ltl for example, answer in pairs) / len(pairs)
        measures["bleu"] = bleu(labels, [answer.formula for answer in answers])
        measures["flagged"] = sum(bool(answer.flag) for answer in answers) / len(answers)
    mistakes = [
        {"grade": grade, "kind": example.kind, "text": example.text, "label": _label(example), **answer.to_json()}
        for grade, (example, answer) in zip(grades, pairs, strict=True)
        if grade != "right"
    ]
    measures["seconds"] = seconds / len(examples)
    return Result(name, measures | dict(_spent(options.get("llm")) - before), mistakes)


def _answers(examples: list[LabelledText], options: dict[str, Any]) -> Iterator[Any]:
    for domain, group in groupby(examples, lambda example: example.domain):
        texts = [example.text for example in group]
        yield from extract_each(texts, domain, **options) if domain else translate_each(texts, **options)


def _grade(example: LabelledText, answer: Any) -> Grade:
    if example.formula:
        return grade_formula(example.formula, answer.formula)
    return grade_rules(example.rules, answer.to_json()["rules"], answer.domain)


def _label(example: LabelledText) -> object:
    return str(example.formula) if example.formula else list(example.rules)


def _spent(llm: Servers | None) -> Counter[str]:
    return sum(llm.usage.values() if llm else (), Counter())

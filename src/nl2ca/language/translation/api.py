"""English to LTL, with no domain: the propositions are the text's own phrases."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from nl2ca.agent.evidence import Tree
from nl2ca.errors import InputError
from nl2ca.language.embedded.language import NOT_ENGLISH, is_foreign
from nl2ca.language.embedded.reader import Reader
from nl2ca.language.llm.errors import RefusedError
from nl2ca.language.translation import checks
from nl2ca.language.translation.batch import TextBatch
from nl2ca.language.translation.naming import proposition_name
from nl2ca.language.translation.prompts import TRANSLATING
from nl2ca.language.translation.readback import ReadBack
from nl2ca.language.translation.refinement import Check, Job, confidence, refine, try_parse
from nl2ca.language.translation.settings import MAX_CHARACTERS, CriticSettings
from nl2ca.logic import Formula, to_english
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath, storable
from nl2ca.support.workers.kept import Keep


@dataclass(frozen=True)
class Translation:
    """`flag` says why it should not be trusted, and is empty if nothing is known against it."""

    formula: Formula | None
    flag: str = ""
    confidence: float | None = None  # the embedded model's, where the formula is one of its own
    tree: Tree | None = None

    @property
    def ltl(self) -> str | None:
        return str(self.formula) if self.formula else None

    def to_json(self) -> dict[str, Any]:
        return {
            "ltl": self.ltl,
            "english": self.formula and to_english(self.formula),
            "flag": self.flag or None,
            "confidence": self.confidence and round(self.confidence, 3),
            "tree": self.tree and self.tree.model_dump(exclude_defaults=True)["nodes"],
        }


def translate(text: str, **options: Any) -> Translation:
    """One requirement or command as a formula. The options are those of `translate_each`."""
    return next(translate_each([text], **options))


def translate_each(
    texts: Iterable[str],
    *,
    model: StrPath | None = None,
    vocabulary: Sequence[str] = (),
    scheduler: str | None = None,
    keep: Keep = None,
    **options: Any,
) -> Iterator[Translation]:
    """`vocabulary` lists the only propositions allowed. For the rest, see docs/critics.md and docs/long-jobs.md."""
    return TextBatch(_translator, vocabulary, model, options).map(one_or_many(texts), Translation, scheduler, keep)


def _translator(
    vocabulary: Sequence[str], model: StrPath | None, settings: CriticSettings
) -> Callable[[str], Translation]:
    if settings.mode != "literal":
        raise InputError("supply mode", "it fills in a domain's conditions, so it is for `extract` and `build`")
    return _Translator(model, vocabulary, settings).translate


class _Translator:
    def __init__(self, model: StrPath | None, vocabulary: Sequence[str], settings: CriticSettings) -> None:
        self.model, self.settings, self.read_back = model, settings, ReadBack(model)
        self.vocabulary = list(one_or_many(vocabulary))
        if bad := [name for name in self.vocabulary if not name.strip() or '"' in name]:
            raise InputError("vocabulary", f"{bad[0]!r} cannot be a proposition's name")

    @cached_property
    def reader(self) -> Reader:
        return Reader("specifications", self.model)

    def translate(self, text: str) -> Translation:
        if not (text := storable(text)).strip():
            return Translation(None, "the text is empty")
        if len(text) > MAX_CHARACTERS:
            return Translation(None, f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")
        foreign = self.settings.embedded and is_foreign(text, self.reader.encoder.vocabulary)
        if foreign and not self.settings.revisor:
            return Translation(None, NOT_ENGLISH)
        likely, trouble = self._candidates(text) if self.settings.embedded and not foreign else ({}, "")
        allowed = f"\nUse only these propositions: {json.dumps(self.vocabulary)}" if self.vocabulary else ""
        job = Job(text, TRANSLATING + allowed, likely, self._checks(text))
        try:
            ltl, tree = refine(job.in_any_language() if foreign else job, self.settings)
        except RefusedError as error:
            return Translation(None, str(error))
        if not (formula := try_parse(ltl)):
            return Translation(None, trouble or "no well-formed formula was found", tree=tree)
        return Translation(formula, tree.complaint if tree else "", confidence(str(formula), likely, tree), tree)

    def _candidates(self, text: str) -> tuple[dict[str, float], str]:
        """Formulas with their probabilities, likeliest first, or why there are none."""
        (tagged,) = self.reader.tag([text])
        if not tagged:
            return {}, "the text is too long for the embedded model; translate it a sentence at a time"
        names = [self._name(text[span.start : span.end]) for span in tagged.spans]
        likely: dict[str, float] = {}
        for formula, probability in self.reader.formulas(tagged, names):
            likely[str(formula)] = likely.get(str(formula), 0) + probability * tagged.certainty
        return likely, ""

    def _name(self, phrase: str) -> str:
        """The longest name of the vocabulary whose words are all in the phrase, unless two tie."""
        name = proposition_name(phrase)
        fitting = sorted((len(_stems(known)), known) for known in self.vocabulary if _stems(known) <= _stems(name))
        tied = len(fitting) > 1 and fitting[-1][0] == fitting[-2][0]
        return name if name in self.vocabulary or not fitting or tied else fitting[-1][1]

    def _checks(self, text: str) -> dict[str, Check]:
        grounded = partial(checks.in_vocabulary, self.vocabulary) if self.vocabulary else None
        return {
            "sense": checks.sense,
            "grounding": grounded or partial(checks.from_text, text),
            "negation": partial(checks.keeps_negation, text),
            "numbers": partial(checks.keeps_numbers, text),
            "read-back": lambda formula: self.read_back.objection(text, [to_english(formula)]),
        }


def _stems(name: str) -> set[str]:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return {re.sub(r"(?<=[a-z]{3})(ing|ed|es|e|s)$", "", word) for word in words} or {name}

"""Fitting the confidence of findings, on reports and statements from tasks that training never saw."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from nl2ca.agent.propositions import Action
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.review import parse_rule
from nl2ca.domain import Domain
from nl2ca.errors import InputError
from nl2ca.language.embedded.quantization import save_adapter
from nl2ca.language.extraction.extractor import Extractor
from nl2ca.language.reports import confidence
from nl2ca.language.reports.cases import without
from nl2ca.language.reports.findings import FoundRule
from nl2ca.language.reports.reader import ReportReader
from nl2ca.language.training.corpus import documents, read_corpus
from nl2ca.transcripts import parse_transcript


@dataclass(frozen=True)
class Answered:
    """A text, and all that it says."""

    domain: Domain
    text: str
    rules: tuple[Rule, ...]
    ignores: tuple[str, ...] = ()

    def bears_out(self, finding: FoundRule) -> bool:
        """A rule is right if the labelled ones do the same wherever it applies."""
        if finding.ignores:
            return finding.ignores in self.ignores
        return not any(
            without(
                [rule.when], [own.when for own in self.rules if self._effect(own) == self._effect(rule)], self.domain
            )
            for rule in finding.rules
        )

    def _effect(self, rule: Rule) -> object:
        actions = self.domain.decisions[rule.action.decision]
        if rule.forbids and len(actions) == 2:
            return Action(rule.action.decision, next(name for name in actions if name != rule.action.name)), False, ()
        return rule.action, rule.forbids, rule.until


def read_answered(folder: Path) -> Iterator[Answered]:
    """Lines of `text :: rule; rule`, in canonical form, or as `ignore ATTRIBUTE`."""
    for file, domain, _, lines in documents(folder, ["reports"]):
        for line in lines:
            text, _, answer = line.rpartition(" :: ")
            parts = [] if answer == "none" else answer.split("; ")
            ignores = [part.removeprefix("ignore ") for part in parts if part.startswith("ignore ")]
            try:
                rules = [parse_rule(part, domain) for part in parts if not part.startswith("ignore ")]
            except ValueError as error:
                raise InputError(file, str(error), f"report {line[:60]!r}") from None
            yield Answered(domain, text, tuple(rules), tuple(ignores))


def calibration_texts(corpus: Path) -> list[Answered]:
    """Reports, and every second statement, which makes about as many."""
    statements = read_corpus(corpus / "validation")[::2] if (corpus / "validation").is_dir() else []
    answered = [Answered(each.domain, each.text, tuple(each.rules())) for each in statements]
    return [*read_answered(corpus / "reports/validation"), *answered]


def fit_confidence(answered: Sequence[Answered], model: Path) -> None:
    write_confidence(list(_judged(answered, model)), model)


def write_confidence(judged: Sequence[tuple[dict[str, float], bool]], model: Path) -> None:
    names = list(judged[0][0])
    rows, right = [list(signs.values()) for signs, _ in judged], [verdict for _, verdict in judged]
    # One of each at the extremes, so that a small set on which the model is always right still gives a fit.
    rows += [[{"constant": 1, "own": own}.get(name, 0) for name in names] for own in (-9, 9)]
    line = LogisticRegression(fit_intercept=False).fit(np.array(rows, float), [*right, False, True])
    save_adapter(model / confidence.FILE, {name: np.array(w) for name, w in zip(names, line.coef_[0], strict=True)})


def _judged(answered: Iterable[Answered], model: Path) -> Iterator[tuple[dict[str, float], bool]]:
    domain = None
    for each in answered:
        if each.domain is not domain:
            domain = each.domain
            parser, reader = Extractor(domain, model), ReportReader(domain, model)
        transcript = parse_transcript(each.text, interviewers=["none"])
        found = list(reader.read(transcript))
        parsed = [reading.statement for reading in parser.read_one(transcript)] if found else []
        for placed in found:
            yield (
                confidence.evidence(placed, confidence.same_words(placed, parsed), domain),
                each.bears_out(placed.finding),
            )

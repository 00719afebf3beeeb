"""Teaching an adapter what the phrases of reports mean."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from nl2ca.agent.propositions import Action
from nl2ca.language.reports.phrases.choices import declared_options, premise, remembered_options
from nl2ca.language.training.augment import with_typos
from nl2ca.language.training.grounding import Asked, question, teach_questions
from nl2ca.language.training.model.loop import Learner
from nl2ca.language.training.reports.marked import Marked
from nl2ca.language.training.reports.written import Written

_BATCH = 12
_SHARE_IN_CONTEXT = 0.7
_SHARE_OF_PLAIN = 0.25  # of the phrases that hold their value's own name, which teach little


def teach_meanings(learner: Learner, written: Sequence[Written], rate: float, checkpoint: Path, seed: int) -> None:
    random = Random(seed)
    asked = [each for one in _in_context(written, random) for each in _asked(one, random)]
    questions = [found for each in asked if (found := question(each, learner.vocabulary, random))]
    random.shuffle(questions)
    teach_questions(learner, questions, _BATCH, rate, checkpoint)


def _in_context(written: Sequence[Written], random: Random) -> Iterator[Written]:
    """A short phrase is read after the words before it, so a lone one mostly borrows some from a report."""
    leads: dict[str, list[str]] = {}
    for each in written:
        for span in each.report.spans if each.report.clauses else ():
            leads.setdefault(span.role, []).append(each.report.text[: span.start])
    for each in written:
        if each.report.spans and not each.report.clauses and random.random() < _SHARE_IN_CONTEXT:
            lead = Marked(random.choice(leads.get(each.report.spans[0].role, [""])), "")
            yield replace(each, report=lead.then(each.report, ""))
        else:
            yield each


def _asked(written: Written, random: Random) -> Iterator[Asked]:
    report, domain = with_typos(written.report, random) if random.random() < 0.1 else written.report, written.domain
    nearby = [meaning for meant in written.meanings for meaning in meant]
    for span, meant in zip(report.spans, written.meanings, strict=True):
        words, offered = report.text[span.start : span.end], declared_options(report.text, span, domain)
        right = [option for option in offered if meant & set(option.meanings.values())]
        plain = any(o.named for o in right) or any(
            isinstance(m, Action) and m.name.lower() in words.lower() for m in meant
        )
        if plain and report.clauses and random.random() > _SHARE_OF_PLAIN:
            continue
        if not right:  # where the domain has its own name for a habit, the built-in one is no mistake
            offered += remembered_options(report.text, span, domain)
        yield Asked(words, premise(report.text, span), span.role, offered, meant, nearby)

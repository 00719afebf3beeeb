"""New statements from labelled ones, in the forms that real transcripts take."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, TypeVar

from nl2ca.language.embedded.notation import Span
from nl2ca.language.training.corpus import PHRASE, Labelled
from nl2ca.logic import atom, join

if TYPE_CHECKING:
    from nl2ca.language.training.reports.marked import Marked

Text = TypeVar("Text", Labelled, "Marked")

_SPEAKER = re.compile(r"(?:^|(?<=[.?!] ))(?:[A-Z][a-z]*(?: [a-z]+)?): ")


def varied(statements: Sequence[Labelled], random: Random) -> Iterator[Labelled]:
    """One pass over the statements, for learning spans and logic. The spans' meanings no longer hold.

    Lone phrases are only swapped into the others.
    """
    neighbours, phrases = defaultdict(list), defaultdict(list)
    sentences = [statement for statement in statements if statement.kind != PHRASE]
    for statement in sentences:
        neighbours[statement.domain.name].append(statement)
    for statement in statements:
        for span in statement.spans:
            phrase = statement.text[span.start : span.end]
            phrases[span.role, _form(phrase)].append(phrase)

    def other_phrase(words: str, span: Span | None) -> str:
        return random.choice(phrases[span.role, _form(words)]) if span else words

    for original in sentences:
        statement, draw = without_speakers(original), random.random()
        yield from (part for part in _halves(statement) if random.random() < 0.4)
        if draw < 0.15:
            statement = _joined(statement, without_speakers(random.choice(neighbours[statement.domain.name])), random)
        elif draw < 0.3:
            statement = rewritten(original, other_phrase)
        if random.random() < 0.1:
            statement = rewritten(statement, lambda words, _: re.sub(r"[,.;'’](?!\d)", "", words) or words[-1:])
        if random.random() < 0.1:
            statement = with_typos(statement, random)
        yield statement


def without_speakers(statement: Labelled) -> Labelled:
    """The transcript reader takes labels off before the model sees a question and its answer."""
    if len(_SPEAKER.findall(statement.text)) < 2:
        return statement
    return rewritten(statement, lambda words, span: words if span else _SPEAKER.sub("", words))


def with_typos(statement: Text, random: Random) -> Text:
    def slip(word: re.Match[str]) -> str:
        letters, i = word[0], random.randrange(1, len(word[0]) - 2)
        slipped = random.choice([letters[i + 1] + letters[i], letters[i], letters[i] * 2 + letters[i + 1]])
        return letters[:i] + slipped + letters[i + 2 :] if random.random() < 0.15 else letters

    return rewritten(statement, lambda words, _: re.sub(r"[a-z]{5,}", slip, words))


def _form(phrase: str) -> tuple[bool, bool]:
    """A rough guess at grammar, so that a swapped phrase mostly fits its sentence."""
    return phrase.split()[0].endswith("ing"), bool(re.search(r"\b(is|are|was|were|has|i)\b|'s|'re", phrase, re.I))


def rewritten(statement: Text, rewrite: Callable[[str, Span | None], str]) -> Text:
    text, spans, done = "", [], 0
    for span in statement.spans:
        text += rewrite(statement.text[done : span.start], None)
        words = rewrite(statement.text[span.start : span.end], span)
        spans.append(Span(len(text), len(text) + len(words), span.role))
        text, done = text + words, span.end
    return replace(statement, text=text + rewrite(statement.text[done:], None), spans=tuple(spans))


def _joined(first: Labelled, second: Labelled, random: Random) -> Labelled:
    """Two statements that have nothing to do with each other, as neighbouring sentences or as one."""
    head = first.text if first.text[-1] in '.?!"' else f"{first.text}."
    if head.endswith(".") and random.random() < 0.3:
        head = head[:-1] + random.choice([", and", ";", ",", ", but", " and"])
    shift = len(head) + 1
    spans = (*first.spans, *(Span(span.start + shift, span.end + shift, span.role) for span in second.spans))
    later = second.formula and second.formula.substitute(lambda name: atom(str(int(name) + len(first.spans))))
    parts = [formula for formula in (first.formula, later) if formula]
    return replace(first, text=f"{head} {second.text}", spans=spans, formula=join("&", parts) if parts else None)


def _halves(statement: Labelled) -> Iterator[Labelled]:
    """A sentence that holds only the conditions, or only the action, of a rule says nothing alone."""
    sentences = list(re.finditer(r"\S.*?(?:[.?!]+(?=\s)|$)", statement.text))
    for sentence in sentences if len(sentences) > 1 else ():
        inside = [span for span in statement.spans if span.end > sentence.start() and span.start < sentence.end()]
        conditional = any(span.role == "condition" for span in statement.spans)
        if (
            conditional
            and len({span.role for span in inside}) == 1
            and not re.search("never|always", sentence[0], re.I)
        ):
            yield Labelled(statement.domain, "none", sentence[0])

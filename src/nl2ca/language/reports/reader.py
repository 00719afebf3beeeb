"""Reading a whole transcript for findings, each placed in its text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from nl2ca.agent.evidence import Phrase, Statement
from nl2ca.domain import Domain
from nl2ca.language.embedded.language import is_foreign
from nl2ca.language.embedded.notation import Span
from nl2ca.language.extraction.candidates import DENIAL
from nl2ca.language.extraction.passages import Passage
from nl2ca.language.reports.clauses import cue
from nl2ca.language.reports.findings import Finder, FoundRule
from nl2ca.language.reports.linker import Linker
from nl2ca.language.reports.phrases.meanings import Interpreter
from nl2ca.language.reports.windows import windows
from nl2ca.support.files import StrPath
from nl2ca.transcripts import Transcript


@dataclass(frozen=True)
class Placed:
    """`statement` holds the finding's quotation and phrases, and no verdict yet."""

    finding: FoundRule
    statement: Statement
    action: Phrase


class ReportReader:
    def __init__(self, domain: Domain, model: StrPath | None = None) -> None:
        self._linker, self._interpreter = Linker(cue(domain), model), Interpreter(domain, model)
        self._frame = _frame(domain)

    def read(self, transcript: Transcript) -> Iterator[Placed]:
        ranks = 0  # what is named later, out of sight of the rest, is taken to matter less
        for window in windows(transcript, self._linker.vocabulary):
            passage = window.passage
            if is_foreign(passage.text, self._linker.vocabulary):
                continue
            finder = Finder(passage.text, self._linker.link(passage.text), self._interpreter)
            start = sum(end - start + 1 for start, end in passage.pieces[: window.first_new])
            found = finder.findings(start)
            if self._frame and not any(each.chance > 0.5 and each.rules[:1] and each.rules[0].when for each in found):
                found += self._framed(passage.text, start)
            found = [
                replace(each, rank=ranks + each.rank) if each.rank and finder.weighs(each) else each for each in found
            ]
            ranks = max([ranks, *(each.rank or 0 for each in found if finder.weighs(each) and each.chance > 0.5)])
            yield from (_placed(each, passage) for each in found)

    def _framed(self, text: str, start: int) -> Iterator[FoundRule]:
        """Asked for their rule, people often give only its condition, as in "it needs a red top"."""
        framed, shift = self._frame + text[start:], start - len(self._frame)
        for each in Finder(framed, self._linker.link(framed), self._interpreter).findings(0):
            said = [(Span(s.start + shift, s.end + shift), m) for s, m in each.phrases if s.start >= len(self._frame)]
            if each.action.end <= len(self._frame) and said and not each.lacking and all(r.when for r in each.rules):
                yield replace(each, action=said[0][0], phrases=tuple(said), framed=True)


def _frame(domain: Domain) -> str:
    """Where a task asks one question of yes or no, the words that state the yes."""
    actions = [means for decision in domain.decisions.values() for means in decision.values()]
    yes = [means for means in actions if not DENIAL.search(means)]
    return f"{yes[0]} if: " if domain.task and len(actions) == 2 and len(yes) == 1 else ""


def _placed(finding: FoundRule, passage: Passage) -> Placed:
    used = dict(sorted(finding.phrases or [(finding.action, None)], key=lambda pair: pair[0].start))
    phrases = {span: passage.phrase(span, str(meaning) if meaning else None) for span, meaning in used.items()}
    pieces = [passage.locate(place)[0] for span in used for place in (span.start, span.end)]
    asked = bool(passage.context) and min(pieces) == 0
    own = passage.pieces[max(min(pieces), bool(passage.context)) : max(pieces) + 1]
    statement = replace(passage, sentences=own, context=passage.context if asked else None).statement()
    part = " … ".join(" ".join(passage.text[span.start : span.end].split()) for span in used)
    marked = tuple(phrases.values()) if finding.rules else ()
    return Placed(finding, statement.but(phrases=marked, part=part), phrases[finding.action])

"""Reading transcripts: an outcome for every statement, and rules for the viable ones."""

from collections.abc import Iterator
from dataclasses import dataclass

from nl2ca.agent.evidence import Outcome, Phrase, Statement
from nl2ca.agent.rules import Rule, Source
from nl2ca.agent.rules_file import UNFITTED_PROHIBITION
from nl2ca.domain import Domain
from nl2ca.embedded.reader import Reader
from nl2ca.extraction.candidates import Candidate, candidates
from nl2ca.extraction.formulas import NoRuleError, to_rules
from nl2ca.extraction.grounding import Grounder
from nl2ca.extraction.passages import Passage, Range, find_passages
from nl2ca.files import StrPath
from nl2ca.transcripts import Transcript

MIN_CONFIDENCE = 0.0


@dataclass(frozen=True)
class Reading:
    statement: Statement
    rules: tuple[Rule, ...] = ()


class Extractor:
    def __init__(self, domain: Domain, model: StrPath | None = None) -> None:
        self.domain = domain
        self.reader, self.grounder = Reader("statements", model), Grounder(domain, model)

    def read(self, transcript: Transcript) -> Iterator[Reading]:
        for passage in find_passages(transcript, self.reader):
            if not passage.tagged:
                yield _no_rule(_statement(passage), "format mismatch", "it is too long to read as one statement")
            elif not passage.formulas:
                yield _no_rule(_statement(passage), "pass", "it states no rule of the speaker's own")
            else:
                meanings = self.grounder.ground([(passage.text, span) for span in passage.tagged.spans])
                yield self._judge(passage, candidates(passage, meanings)[0])

    def _judge(self, passage: Passage, candidate: Candidate) -> Reading:
        confidence = candidate.probability
        statement = _statement(passage).but(
            ltl=str(candidate.formula), confidence=confidence, phrases=_phrases(passage, candidate)
        )
        if unknown := [
            f"“{_tidy(passage.text[span.start : span.end])}”" for span, meaning in candidate.meanings if not meaning
        ]:
            return _no_rule(statement, "inference error", f"the domain has no name for {' or '.join(unknown)}")
        try:
            rules = to_rules(candidate.formula, self.domain)
        except NoRuleError as error:
            return _no_rule(statement, error.outcome, error.reason)
        if confidence < MIN_CONFIDENCE:
            return _no_rule(statement, "inference error", "the reading is too uncertain")
        transcript = passage.transcript
        quotation = statement.model_dump(include={"text", "start", "end", "speaker", "question"})
        sources = (Source(file=transcript.file, participant=transcript.participant, **quotation),)
        return Reading(
            statement.but(outcome="viable", rules=tuple(rule.id for rule in rules)),
            tuple(
                rule.but(confidence=confidence, sources=sources, utility=UNFITTED_PROHIBITION * rule.forbids)
                for rule in rules
            ),
        )


def _statement(passage: Passage) -> Statement:
    start, end = passage.sentences[0][0], passage.sentences[-1][1]
    question = passage.context and _quote(passage.transcript, passage.context)
    return Statement(
        text=_quote(passage.transcript, (start, end)), start=start, end=end, speaker=passage.speaker, question=question
    )


def _phrases(passage: Passage, candidate: Candidate) -> tuple[Phrase, ...]:
    return tuple(
        Phrase(
            start=passage.locate(span.start)[1],
            end=passage.locate(span.end)[1],
            role=span.role,
            meaning=str(meaning) if meaning else None,
        )
        for span, meaning in candidate.meanings
    )


def _no_rule(statement: Statement, outcome: Outcome, reason: str) -> Reading:
    return Reading(statement.but(outcome=outcome, reason=reason))


def _quote(transcript: Transcript, where: Range) -> str:
    """Letter for letter, unless time stamps or markup fall inside it."""
    written, spoken = transcript.text[slice(*where)], transcript.spoken[slice(*where)]
    return written if written.split() == spoken.split() else _tidy(spoken)


def _tidy(text: str) -> str:
    return " ".join(text.split())

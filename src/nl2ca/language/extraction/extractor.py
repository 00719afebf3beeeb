"""Reading transcripts: an outcome for every statement, and rules for the viable ones."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from nl2ca.agent.evidence import Outcome, Phrase, Statement
from nl2ca.agent.propositions import Condition
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.review import stated
from nl2ca.domain import Domain
from nl2ca.errors import InputError
from nl2ca.language.embedded.calibration import Calibration
from nl2ca.language.embedded.language import NOT_ENGLISH, is_foreign
from nl2ca.language.embedded.reader import Reader
from nl2ca.language.extraction.candidates import Candidate, candidates
from nl2ca.language.extraction.checks import FINAL, StatementChecks, only_adds
from nl2ca.language.extraction.formulas import NoRuleError, to_rules
from nl2ca.language.extraction.grounding import Grounder
from nl2ca.language.extraction.passages import Passage, find_passages, quote
from nl2ca.language.extraction.servers.alignment import Aligner, unknown
from nl2ca.language.extraction.servers.prompts import describe_task
from nl2ca.language.llm.errors import RefusedError
from nl2ca.language.translation.naming import proposition_name
from nl2ca.language.translation.readback import ReadBack
from nl2ca.language.translation.refinement import Check, Job, confidence, refine, try_parse
from nl2ca.language.translation.settings import MAX_CHARACTERS, CriticSettings
from nl2ca.logic import Formula, atom
from nl2ca.support.files import StrPath
from nl2ca.transcripts import Transcript

MIN_CONFIDENCE = 0.7  # below it, a reading waits for review


@dataclass(frozen=True)
class Reading:
    statement: Statement
    rules: tuple[Rule, ...] = ()


class Extractor:
    def __init__(self, domain: Domain, model: StrPath | None = None, settings: CriticSettings | None = None) -> None:
        self.domain, self.settings = domain, settings or CriticSettings()
        if self.settings.translator and not self.settings.roles.grounder:
            raise InputError("translator", "its propositions need an LLM as grounder; name one with --llm")
        self.reader, self.grounder = Reader("statements", model), Grounder(domain, model)
        self._aligner, self._read_back = Aligner(domain, self.settings.llm), ReadBack(model)
        self._calibrated = Calibration.load(model)

    def read(self, transcripts: Iterable[Transcript]) -> Iterator[tuple[int, Reading]]:
        """Each statement in order, with the position of its transcript."""
        return ((i, reading) for i, each in enumerate(transcripts) for reading in self.read_one(each))

    def read_one(self, transcript: Transcript) -> list[Reading]:
        return list(self.settings.map(self._read_unless_refused, find_passages(transcript, self.reader)))

    def _read_unless_refused(self, passage: Passage) -> Reading:
        try:
            return self._read(passage)
        except RefusedError as error:
            return _no_rule(passage.statement().but(withheld=True), "inference error", str(error))

    def _read(self, passage: Passage) -> Reading:
        if len(passage.text) > MAX_CHARACTERS or not (passage.tagged or self.settings.revisor):
            return _no_rule(passage.statement(), "format mismatch", "it is too long to read as one statement")
        foreign = self._is_foreign(passage)
        if foreign and self.settings.embedded and not self.settings.revisor:
            return _no_rule(passage.statement(), "format mismatch", NOT_ENGLISH)
        likely = {} if foreign else self._candidates(passage)
        job = self._job(passage, likely).in_any_language() if foreign else self._job(passage, likely)
        literal = self._judge(passage, job, likely)
        lacking = literal.statement.outcome == "inference error" and not literal.statement.withheld
        return literal if self.settings.mode == "literal" or lacking else self._supply(passage, job, literal)

    def _is_foreign(self, passage: Passage) -> bool:
        spoken, vocabulary = passage.transcript.spoken, self.reader.encoder.vocabulary
        return any(is_foreign(spoken[a:b], vocabulary, spoken[max(a - 300, 0) : b + 300]) for a, b in passage.pieces)

    def _supply(self, passage: Passage, job: Job, literal: Reading) -> Reading:
        """A second reading, in which the LLM may add conditions. The literal one stands unless this adds a rule."""
        draft = {literal.statement.ltl: 0.0} if literal.statement.ltl else {}
        checks: dict[str, Check] = {**job.checks, "only adds": partial(only_adds, literal.rules, self.domain)}
        job = replace(job, task=describe_task(self.domain, "supply"), candidates=draft, checks=checks)
        filled = self._judge(passage, job, {})
        said = {rule.id for rule in literal.rules}
        if {rule.id for rule in filled.rules} <= said:
            return literal
        return replace(filled, rules=tuple(r if r.id in said else r.but(origin="supplied") for r in filled.rules))

    def _candidates(self, passage: Passage) -> dict[str, Candidate]:
        """By formula, likeliest first. A revision may join or compare the same things differently, and no more."""
        if not (passage.tagged and passage.formulas and self.settings.embedded):
            return {}
        meanings = self.grounder.ground([(passage.text, span) for span in passage.tagged.spans])
        best, *others = candidates(passage, meanings)
        if unknown(best.formula, self.domain):
            return {str(_verbatim(passage, best)): best}
        likely: dict[str, Candidate] = {}
        for candidate in (best, *(other for other in others if _subjects(other) == _subjects(best))):
            likely.setdefault(str(candidate.formula), candidate)
        return likely

    def _job(self, passage: Passage, likely: dict[str, Candidate]) -> Job:
        phrases = next(iter(likely.values())).meanings if likely else ()
        return Job(
            text=passage.text,
            task=describe_task(self.domain, "literal") if self.settings.llm else "",
            candidates={ltl: candidate.probability for ltl, candidate in likely.items()},
            checks=StatementChecks(passage.text, phrases, self.domain, self._read_back).by_name(),
            final=FINAL,
            ground=partial(self._aligner.ground, passage.text),
            may_pass=True,
            before=_before(passage),
        )

    def _judge(self, passage: Passage, job: Job, likely: dict[str, Candidate]) -> Reading:
        ltl, tree = refine(job, self.settings)
        candidate, formula = likely.get(ltl or ""), try_parse(ltl)
        statement = passage.statement().but(ltl=ltl, tree=tree)
        doubt = f"the critics did not approve it ({tree.complaint})" if tree and not tree.approved else ""
        if ltl is None and not doubt:
            return _no_rule(statement, "pass", "it states no rule of the speaker's own")
        if not formula:
            outcome: Outcome = "format mismatch" if ltl else "inference error"
            return _no_rule(statement.but(withheld=True), outcome, doubt or "the formula does not parse")
        own = confidence(ltl, job.candidates, tree) if candidate else None
        sure = None if own is None else self._calibrated(own)
        statement = statement.but(
            confidence=sure,
            phrases=_phrases(passage, candidate) if candidate else _quoted(passage, formula, self.domain),
        )
        if lacking := job.checks["grounding"](formula):
            return _no_rule(statement, "inference error", lacking)
        try:
            rules = to_rules(formula, self.domain)
        except NoRuleError as error:
            return _no_rule(statement.but(withheld=error.outcome == "format mismatch"), error.outcome, error.reason)
        statement = statement.but(reading=tuple(map(str, rules)))
        vouched_for = tree and self.settings.roles.critics  # it counts only where the server is trusted
        if doubt or (sure is not None and sure < MIN_CONFIDENCE and not vouched_for):
            return _no_rule(statement.but(withheld=True), "inference error", doubt or "the reading is too uncertain")
        return Reading(
            statement.but(outcome="viable", rules=tuple(rule.id for rule in rules)),
            tuple(stated(rule, statement, passage.transcript.file, passage.transcript.participant) for rule in rules),
        )


def _before(passage: Passage) -> str | None:
    """Without it, an LLM would read the answer to "What if it rains?" as a rule for all weathers."""
    sentences = passage.transcript.sentences
    place = bisect_left(sentences, passage.sentences[0][0], key=lambda sentence: sentence.start)
    if passage.context or not place:
        return None
    return quote(passage.transcript, (sentences[place - 1].start, sentences[place - 1].end))[-MAX_CHARACTERS:]


def _subjects(candidate: Candidate) -> list[object]:
    """What each phrase is taken to be about, whichever way it is compared."""
    return [(m.subject, m.value) if isinstance(m, Condition) else m for _, m in candidate.meanings]


def _verbatim(passage: Passage, candidate: Candidate) -> Formula:
    """With unknown phrases in the speaker's words, since their names leave out negation."""
    phrases = [passage.text[span.start : span.end] for span, meaning in candidate.meanings if not meaning]
    words = {proposition_name(phrase): _tidy(phrase).replace('"', "'") for phrase in phrases}
    return candidate.formula.substitute(lambda name: atom(words.get(name, name)))


def _phrases(passage: Passage, candidate: Candidate) -> tuple[Phrase, ...]:
    return tuple(passage.phrase(span, str(meaning) if meaning else None) for span, meaning in candidate.meanings)


def _quoted(passage: Passage, formula: Formula, domain: Domain) -> tuple[Phrase, ...]:
    """The unknown conditions of an LLM's formula, where it kept the speaker's words."""
    conditions = [part.args[0] for part in formula.walk() if part.op == "->"]
    names = dict.fromkeys(name for condition in conditions for name in unknown(condition, domain))
    return tuple(
        Phrase(start=passage.locate(start)[1], end=passage.locate(start + len(name))[1], role="condition")
        for name in names
        if (start := passage.text.find(name)) >= 0
    )


def _no_rule(statement: Statement, outcome: Outcome, reason: str) -> Reading:
    return Reading(statement.but(outcome=outcome, reason=reason))


def _tidy(text: str) -> str:
    return " ".join(text.split())

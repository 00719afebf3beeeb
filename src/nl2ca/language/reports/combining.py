"""One account of a text from two readers: the sentence parser is exact, and the report reader sees more."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from nl2ca.agent.evidence import Phrase, Statement
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.review import stated
from nl2ca.domain import Domain
from nl2ca.language.extraction import extractor
from nl2ca.language.extraction.extractor import Reading
from nl2ca.language.reports.confidence import Confidence, evidence, has_trials, same_words
from nl2ca.language.reports.reader import Placed, ReportReader
from nl2ca.logic import join
from nl2ca.support.files import StrPath
from nl2ca.transcripts import Transcript

WORTH_SHOWING = 0.15  # the confidence below which a reading is not even kept as doubtful
TOO_UNCERTAIN = "the reading is too uncertain"
_UNCONFIRMED = "the reader of whole reports does not bear it out"
# A sentence with none of these does not lean on the rule before it.
_CARRIES_ON = re.compile(r"^(?:or|but|otherwise|else)\b|\b(?:as well|too|also|instead|still|on top|same time)\b", re.I)
_MAY_LACK = "it may have a further condition"
_RIGHT_IF_DISPUTED = 0.3
_RIGHT_IF_UNCONFIRMED = 0.6  # as on the calibration text


@dataclass(frozen=True)
class _Weighed:
    placed: Placed
    confidence: float
    parsed: Statement | None  # the parser's, of the same words
    borrows: bool  # it uses a condition of another statement's rule, or of a question that the parser left aside

    @property
    def sure(self) -> bool:
        return self.confidence >= extractor.MIN_CONFIDENCE and not self.placed.finding.lacking

    @property
    def forms(self) -> tuple[str, ...]:
        return tuple(map(str, self.placed.finding.rules))


class Combiner:
    def __init__(self, domain: Domain, model: StrPath | None = None) -> None:
        self._domain, self._reader, self._confidence = domain, ReportReader(domain, model), Confidence.load(model)

    def combine(self, transcript: Transcript, parsed: Sequence[Reading]) -> list[Reading]:
        """The parser's readings, with what the report reader adds or disputes, in the order of the text."""
        statements = [reading.statement for reading in parsed]
        weighed = []
        for placed in self._reader.read(transcript):
            rival = same_words(placed, statements)
            others = [each for each in statements if each.rules and each is not rival]
            borrows = any(s.start <= phrase.start < s.end for s in others for phrase in placed.statement.phrases)
            borrows |= bool(placed.statement.question and rival and not rival.question)
            confidence = self._confidence(evidence(placed, rival, self._domain))
            if rival and rival.withheld and not has_trials(self._domain):
                # The readers share an encoder, so a guess that both make is no surer than the surer of them.
                confidence = min(confidence, max(placed.finding.chance, rival.confidence or 0))
            weighed.append(_Weighed(placed, confidence, rival, borrows))
        kept, added = [], [each for each in weighed if not each.parsed]
        for reading in parsed:
            ours, theirs = _settle(
                reading, [each for each in weighed if each.parsed is reading.statement], has_trials(self._domain)
            )
            kept += ours
            added += theirs
        shown = [each for each in added if each.confidence >= WORTH_SHOWING and not _outvoted(each, added)]
        readings = [_reading(each, transcript) for each in _once(shown, kept)]
        quoted = [range(each.statement.start, each.statement.end) for each in readings]
        kept = [r for r in kept if r.statement.outcome != "pass" or not any(r.statement.start in q for q in quoted)]
        return sorted([*kept, *readings], key=lambda reading: reading.statement.start)


def _settle(reading: Reading, found: list[_Weighed], of_trials: bool) -> tuple[list[Reading], list[_Weighed]]:
    """What stands of the parser's reading, and which findings in the same words stand beside it.

    The parser has the last word on interviews, and the report reader on what people write after a task of trials.
    """
    statement = reading.statement
    new = [each for each in found if not set(each.forms) <= set(statement.reading) or not each.forms]
    if not reading.rules:
        lacks = statement.outcome == "inference error" and not statement.withheld
        if lacks and not of_trials:
            return [reading], []
        if statement.outcome != "pass" and not any(each.sure for each in found):
            return [reading], new  # it names what the domain lacks, or has a doubt of its own
        return [] if any(each.confidence >= WORTH_SHOWING for each in found) else [reading], found
    if any(rule.until or any(condition.lag for condition in rule.when) for rule in reading.rules):
        return [reading], []  # only the parser reads an order in time
    rivals = [each for each in found if not each.borrows or _CARRIES_ON.search(statement.text)]
    if any(_narrows(rivals, rule) for rule in reading.rules) or any(_reaches_out(each, statement) for each in rivals):
        return [] if any(each.sure for each in found) else [_doubted(statement, _MAY_LACK, _RIGHT_IF_DISPUTED)], found
    if not of_trials:
        acts = [phrase for phrase in statement.phrases if phrase.role == "action"]
        return [reading], [each for each in new if acts and not any(_overlap(act, each.placed.action) for act in acts)]
    confirmed = {form for each in found if each.confidence >= WORTH_SHOWING for form in each.forms}
    if set(statement.reading) <= confirmed:
        return [reading], new
    return [] if any(each.sure for each in found) else [_doubted(statement, _UNCONFIRMED, _RIGHT_IF_UNCONFIRMED)], found


def _doubted(statement: Statement, reason: str, most: float) -> Reading:
    confidence = min(statement.confidence or 1, most)
    return Reading(
        statement.but(outcome="inference error", reason=reason, withheld=True, rules=(), confidence=confidence)
    )


def _reaches_out(weighed: _Weighed, parsed: Statement) -> bool:
    """Whether the report reader gives the parser's action a condition from words that the parser did not read."""
    placed, low = weighed.placed, min(parsed.start, *(phrase.start for phrase in parsed.phrases), parsed.end)
    same_action = any(phrase.role == "action" and _overlap(phrase, placed.action) for phrase in parsed.phrases)
    outside = any(not low < phrase.end <= parsed.end for phrase in placed.statement.phrases)
    return same_action and outside and placed.finding.chance > 0.5 and not set(weighed.forms) <= set(parsed.reading)


def _overlap(first: Phrase, second: Phrase) -> bool:
    return first.start < second.end and second.start < first.end


def _narrows(found: Iterable[_Weighed], rule: Rule) -> bool:
    """Whether the report reader finds the same rule with a further condition, and not without."""
    alike = [(each, own) for each in found for own in each.placed.finding.rules if own.action == rule.action]
    if any(set(own.when) == set(rule.when) for _, own in alike):
        return False
    return any(set(own.when) > set(rule.when) and each.placed.finding.chance > 0.5 for each, own in alike)


def _outvoted(weighed: _Weighed, found: Sequence[_Weighed]) -> bool:
    """Nobody wants both more and less of a thing. The direction that is read more often, or more surely, stands."""
    rules = weighed.placed.finding.rules
    if len(rules) != 1 or not rules[0].prefers or rules[0].when:
        return False
    own, other = (sum(e.confidence for e in found if e.forms == (str(r),)) for r in (rules[0], rules[0].reversed()))
    return other > own


def _once(found: Sequence[_Weighed], kept: Sequence[Reading]) -> list[_Weighed]:
    """What a person says twice is kept where it is surest, and then where it ranks highest."""
    said = {str(rule) for reading in kept for rule in reading.rules}
    once = []
    for each in sorted(
        found, key=lambda each: (not each.sure, each.sure and (each.placed.finding.rank or 0), -each.confidence)
    ):
        if not (forms := set(each.forms) or {f"ignore {each.placed.finding.ignores}"}) <= said:
            once.append(each)
            said |= forms
    return sorted(once, key=lambda each: each.placed.action.start)


def _reading(weighed: _Weighed, transcript: Transcript) -> Reading:
    finding = weighed.placed.finding
    statement = weighed.placed.statement.but(confidence=weighed.confidence, reading=weighed.forms, rank=finding.rank)
    if finding.ignores:
        ignores = (finding.ignores,) if weighed.sure else ()
        return Reading(statement.but(ignores=ignores, reason=f"it says that {finding.ignores} did not matter"))
    statement = statement.but(ltl=str(join("&", [rule.formula() for rule in finding.rules])))
    if not weighed.sure:
        doubt = "it has a condition that the domain lacks" if finding.lacking else TOO_UNCERTAIN
        return Reading(statement.but(outcome="inference error", reason=doubt, withheld=True))
    rules = tuple(stated(rule, statement, transcript.file, transcript.participant) for rule in finding.rules)
    return Reading(statement.but(outcome="viable", rules=tuple(rule.id for rule in rules)), rules)

"""Rules from single texts, and from whole transcripts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from nl2ca.agent.evidence import Document, Outcome, Statement
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain, load_domain
from nl2ca.language.extraction.extractor import Extractor, Reading
from nl2ca.language.extraction.parts import cut, in_place
from nl2ca.language.extraction.pool import Pool
from nl2ca.language.extraction.servers.opinions import reconcile
from nl2ca.language.reports.combining import Combiner
from nl2ca.language.reports.confidence import has_trials
from nl2ca.language.reports.served import ServedReader
from nl2ca.language.taught import with_taught_phrases
from nl2ca.language.translation.batch import TextBatch
from nl2ca.language.translation.settings import CriticSettings
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath
from nl2ca.support.workers.kept import Keep
from nl2ca.transcripts import Transcript, parse_transcript


@dataclass(frozen=True)
class Extraction:
    """What one text gave. `outcome` is the most useful one among its statements."""

    domain: Domain
    statements: tuple[Statement, ...]
    rules: tuple[Rule, ...]

    @property
    def outcome(self) -> Outcome:
        return min((statement.outcome for statement in self.statements), key=get_args(Outcome).index, default="pass")

    @property
    def ltl(self) -> str | None:
        return " & ".join(s.ltl for s in self.statements if s.ltl and s.outcome == self.outcome) or None

    @property
    def reason(self) -> str:
        return "; ".join(dict.fromkeys(s.reason for s in self.statements if s.reason and s.outcome == self.outcome))

    def to_json(self) -> dict[str, Any]:
        rules = [case | {"origin": rule.origin} for rule in self.rules for case in rule.to_json(self.domain)]
        withheld = [form for statement in self.statements if statement.withheld for form in statement.reading]
        return {"ltl": self.ltl, "outcome": self.outcome, "rules": rules, "reason": self.reason, "withheld": withheld}


def extract(text: str, domain: Domain | StrPath, **options: Any) -> Extraction:
    """The rules in a sentence, a paragraph, or a question and its answer. The options are those of `extract_each`."""
    return next(extract_each([text], domain, **options))


def extract_each(
    texts: Iterable[str],
    domain: Domain | StrPath,
    *,
    model: StrPath | None = None,
    scheduler: str | None = None,
    keep: Keep = None,
    **options: Any,
) -> Iterator[Extraction]:
    """Each text is read on its own, so none is another's duplicate. See docs/critics.md and docs/long-jobs.md."""
    domain = load_domain(domain)

    def gathered(readings: list[Reading]) -> Extraction:
        rules = {rule.id: rule for reading in readings for rule in reading.rules}
        return Extraction(domain, tuple(reading.statement for reading in readings), tuple(rules.values()))

    return map(
        gathered, TextBatch(_reader, domain, model, options).map(one_or_many(texts), list[Reading], scheduler, keep)
    )


def extract_transcripts(
    transcripts: Sequence[Transcript],
    domain: Domain,
    *,
    model: StrPath | None = None,
    scheduler: str | None = None,
    keep: Keep = None,
    **options: Any,
) -> tuple[tuple[Rule, ...], tuple[Document, ...]]:
    batch, pool = TextBatch(_reader, domain, model, options), Pool()
    parts = [(i, *part) for i, each in enumerate(transcripts) for part in cut(each, bool(batch.settings.llm))]
    results = batch.map([part for _, _, part in parts], list[Reading], scheduler, keep, "Reading statements")
    statements: list[list[Statement]] = [[] for _ in transcripts]
    for (i, offset, _), readings in zip(parts, results, strict=True):
        statements[i] += (pool.add(in_place(reading, offset)) for reading in readings)
    documents = (
        Document(
            file=transcript.file, participant=transcript.participant, text=transcript.text, statements=tuple(found)
        )
        for transcript, found in zip(transcripts, statements, strict=True)
    )
    return pool.rules, tuple(documents)


def _reader(
    domain: Domain, model: StrPath | None, settings: CriticSettings
) -> Callable[[str | Transcript], list[Reading]]:
    served = Extractor(domain, model, settings)
    # Wishes are for a server to enforce, so whoever gives some has put their trust in it.
    overrules = not settings.embedded or (settings.llm and (settings.roles.trusted or settings.preferences))
    parser = served
    if settings.llm and not overrules:
        parser = Extractor(domain, model, replace(settings, llm=None, mode="literal"))
    combiner = None if overrules else Combiner(domain, model)
    whole = ServedReader(domain, settings) if settings.revisor and has_trials(domain) else None

    def read(text: str | Transcript) -> list[Reading]:
        transcript = parse_transcript(text, interviewers=["none"]) if isinstance(text, str) else text
        parsed = parser.read_one(transcript)
        own = combiner.combine(transcript, parsed) if combiner else parsed
        if parser is served:
            return own
        readings = reconcile(own, served.read_one(transcript), parsed)
        return whole.weigh(transcript, readings) if whole else readings

    return with_taught_phrases(read, domain)

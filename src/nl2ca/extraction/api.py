"""Rules from single texts, and from whole transcripts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from nl2ca.agent.evidence import Document, Outcome, Statement
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain, load_domain
from nl2ca.embedded.encoder import most_threads
from nl2ca.extraction.extractor import Extractor
from nl2ca.extraction.pool import Pool
from nl2ca.files import StrPath
from nl2ca.progress import track
from nl2ca.transcripts import Transcript, parse_transcript
from nl2ca.translation.settings import read_settings
from nl2ca.workers import spread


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
    texts: Iterable[str], domain: Domain | StrPath, *, model: StrPath | None = None, **options: Any
) -> Iterator[Extraction]:
    """Each text is read on its own, so none is another's duplicate. For the options, see docs/critics.md."""
    extractor = Extractor(load_domain(domain), model, read_settings(**options))

    def read(text: str) -> Extraction:
        readings = [reading for _, reading in extractor.read([parse_transcript(text, interviewers=["none"])])]
        rules = {rule.id: rule for reading in readings for rule in reading.rules}
        return Extraction(extractor.domain, tuple(reading.statement for reading in readings), tuple(rules.values()))

    workers = extractor.settings.roles.concurrency if extractor.settings.llm else most_threads()
    return spread(read, texts, description=None, workers=workers, threads=True)


def extract_transcripts(
    transcripts: Sequence[Transcript], extractor: Extractor
) -> tuple[tuple[Rule, ...], tuple[Document, ...]]:
    pool = Pool(extractor.reader.encoder.vocabulary.gist)
    statements: list[list[Statement]] = [[] for _ in transcripts]
    sentences = sum(not sentence.interviewer for transcript in transcripts for sentence in transcript.sentences)
    for i, reading in track(extractor.read(transcripts), "Reading statements", sentences):
        statements[i].append(pool.add(reading))
    documents = (
        Document(
            file=transcript.file, participant=transcript.participant, text=transcript.text, statements=tuple(found)
        )
        for transcript, found in zip(transcripts, statements, strict=True)
    )
    return pool.rules, tuple(documents)

"""Teaching an agent what a phrase means, and finding the phrases that need it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from re import Pattern

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Document, Phrase, Statement
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.queue import stray_verdicts
from nl2ca.agent.store.review import _counted, _requoted, apply_review, key
from nl2ca.agent.store.storage import DOMAIN
from nl2ca.domain import Domain, parse_domain, spell
from nl2ca.errors import InputError
from nl2ca.language.embedded.encoder import SHIPPED
from nl2ca.language.embedded.vocabulary import Vocabulary
from nl2ca.language.extraction.api import extract_transcripts
from nl2ca.language.extraction.parts import cut
from nl2ca.language.reports.confidence import has_trials
from nl2ca.language.taught import in_own_words, pattern_of
from nl2ca.support.documents import dump_yaml, parse_yaml, with_comments_of
from nl2ca.support.files import fold
from nl2ca.transcripts import Transcript, parse_transcript
from nl2ca.transcripts.transcript import Sentence

_ALIKE = 0.35  # the cosine below which no meaning is suggested
_LEANS = re.compile(
    r"^(?:and|or|but|so|then|otherwise|unless|except|if (?:not|so)|in that case|same)\b"
    r"|\b(?:too|also|as well|instead)\b",
    re.I,
)  # on the sentence before


@dataclass(frozen=True)
class Rereading:
    """Words that now read otherwise. `before` and `after` are rules in canonical form."""

    document: Document
    text: str
    before: tuple[str, ...]
    after: tuple[str, ...]
    withheld: tuple[str, ...]  # new readings that wait for review


@dataclass(frozen=True)
class Lesson:
    """What a taught phrase changed. `found` counts the transcripts that hold it."""

    agent: Agent
    found: int
    changes: tuple[Rereading, ...] = ()
    lapsed: int = 0  # verdicts whose statements are now cut differently
    needs_build: bool = False  # another model than the embedded one read this agent, so nothing was read again


@dataclass(frozen=True)
class UnknownPhrase:
    """Wordings that share `word`. `likeliest` is None where nothing in the domain is near, so that it may need more."""

    word: str
    statements: int
    wordings: tuple[str, ...]
    likeliest: str | None


def learn_phrase(old: Agent, phrase: str, meaning: str | None, new: bool, source: object) -> Lesson:
    """The agent with the phrase in its domain, and read again wherever it was said. `source` names the domain file."""
    text = with_phrase(old.domain_text, phrase := " ".join(phrase.split()), meaning, new)
    agent = old.but(domain=parse_domain(text, source), domain_text=text)
    if meaning is not None:
        try:
            in_own_words(meaning, agent.domain)
        except ValueError as error:
            raise InputError("meaning", str(error)) from None
    pattern, record = pattern_of(phrase), old.reading
    holding = [at for at, each in enumerate(old.documents) if pattern.search(each.text)]
    if record and (record.own_model or record.translator or record.servers):
        return Lesson(agent, len(holding), needs_build=True)
    # What people write after a task of trials is read as a whole, and an interview sentence by sentence.
    whole = has_trials(agent.domain)
    agent = _read_again(agent, [(at, part) for at in holding for part in _passages(old.documents[at], pattern, whole)])
    changes = (change for at in holding for change in _changes(old.documents[at], agent.documents[at]))
    return Lesson(agent, len(holding), tuple(changes), max(len(stray_verdicts(agent)) - len(stray_verdicts(old)), 0))


def with_phrase(domain_text: str, phrase: str, meaning: str | None, new: bool = False) -> str:
    """The domain file's text. A person's comments stay."""
    if not any(map(str.isalnum, phrase)):
        raise InputError("phrase", "give the words as participants say them")
    document = parse_yaml(domain_text, DOMAIN, keep_layout=True)
    phrases = document.setdefault("phrases", {})
    known = [each for each in phrases if fold(str(each)) == fold(phrase)]
    if meaning is None and not known:
        raise InputError("phrase", f"{phrase!r} has not been taught")
    for each in known:
        del phrases[each]
    if meaning is not None:
        phrases[phrase] = meaning.strip()
    if not phrases:
        del document["phrases"]
    if new and meaning:
        if meaning.strip() in document.setdefault("variables", {}):
            raise InputError("meaning", f"the domain has a variable {meaning!r} already")
        document["variables"][meaning.strip()] = {"means": phrase, "values": [True, False]}
    return with_comments_of(domain_text, dump_yaml(document))


def _passages(document: Document, pattern: Pattern[str], whole_turns: bool) -> Iterator[Transcript]:
    """The parts of it to read again. The words that gave statements are the participant's."""
    whole = parse_transcript(document.text, document.file, ["none"])
    sentences = []
    for sentence in whole.sentences:
        said = next((each for each in document.statements if _overlap(each, sentence)), None)
        sentences.append(replace(sentence, interviewer=not said, speaker=said.speaker if said else sentence.speaker))
    whole = replace(whole, participant=document.participant, sentences=tuple(sentences))
    for offset, part in cut(whole, False):
        starts = {offset + sentence.start for sentence in part.sentences}
        turn = [sentence for sentence in sentences if sentence.start in starts]
        if holding := [at for at, each in enumerate(turn) if pattern.search(whole.spoken, each.start, each.end)]:
            yield replace(whole, sentences=tuple(turn if whole_turns else _around(holding, turn, document, whole)))


def _around(holding: list[int], turn: list[Sentence], document: Document, whole: Transcript) -> list[Sentence]:
    """The sentences at `holding` in a turn, with those that they lean on and those that lean on them."""
    first, last = holding[0], holding[-1]
    answer = next(at for at, sentence in enumerate(turn) if not sentence.interviewer)
    links = [(0, answer), *((at - 1, at) for at in range(1, len(turn)) if _LEANS.search(_words(whole, turn[at])))]
    for said in document.statements:
        spans: list[Statement | Phrase] = [said, *said.phrases]
        touched = [at for at, each in enumerate(turn) if any(_overlap(span, each) for span in spans)]
        links += [(touched[0], touched[-1])] if touched else []
    while wider := [(a, b) for a, b in links if a <= last and first <= b and (a < first or last < b)]:
        first, last = min(first, wider[0][0]), max(last, wider[0][1])
    return turn[first : last + 1]


def _words(transcript: Transcript, sentence: Sentence) -> str:
    return transcript.spoken[sentence.start : sentence.end]


def _overlap(span: Statement | Phrase, sentence: Sentence) -> bool:
    return span.start < sentence.end and sentence.start < span.end


def _read_again(agent: Agent, passages: Sequence[tuple[int, Transcript]]) -> Agent:
    """Each passage comes after the position of its document."""
    if not passages:
        return agent
    seed = agent.reading.seed if agent.reading else 0
    rules, read = extract_transcripts([transcript for _, transcript in passages], agent.domain, seed=seed)
    documents, unquoted, seen = list(agent.documents), defaultdict(set), set[str]()
    for (at, transcript), fresh in zip(passages, read, strict=True):
        document, kept = documents[at], []
        for said in document.statements:
            if any(_overlap(said, sentence) for sentence in transcript.sentences):
                for rule in said.rules:
                    unquoted[rule].add((document.file, document.participant, said.start))
            else:
                kept.append(said)
        documents[at] = document.but(statements=tuple(sorted([*kept, *fresh.statements], key=lambda said: said.start)))
    counted = tuple(each.but(statements=tuple(_counted(said, seen) for said in each.statements)) for each in documents)
    reread = apply_review(agent.but(documents=counted, rules=_requoted(agent, rules, unquoted)))
    return reread.but(rules=_as_fitted(reread.rules, agent.rules))


def _as_fitted(rules: Sequence[Rule], before: Sequence[Rule]) -> tuple[Rule, ...]:
    """A rule that is read again keeps its utility and its place."""
    now = {rule.id: rule for rule in rules}
    kept = [now.pop(old.id).but(utility=old.utility) for old in before if old.id in now]
    return (*kept, *now.values())


def _changes(old: Document, new: Document) -> Iterator[Rereading]:
    def forms(statements: Sequence[Statement], words: str, withheld: bool) -> tuple[str, ...]:
        chosen = (said for said in statements if key(said)[0] == words and (said.withheld if withheld else said.rules))
        return tuple(sorted({form for said in chosen for form in said.reading}))

    for words in dict.fromkeys(key(said)[0] for said in (*new.statements, *old.statements)):
        before, after = (forms(each.statements, words, False) for each in (old, new))
        doubted, doubts = (forms(each.statements, words, True) for each in (old, new))
        if before != after or set(doubts) - set(doubted):
            yield Rereading(new, words, before, after, tuple(form for form in doubts if form not in doubted))


def meanings_in(domain: Domain) -> dict[str, str]:
    """What a phrase can be taught to mean without a number, each with the domain's words for it."""
    found = {}
    for name, each in domain.declared.items():
        found[name] = each.means
        if name in domain.variables:
            values = [False] if each.boolean else [*each.values, *each.words]
            found |= {(meaning := f"{name} == {spell(value)}"): in_own_words(meaning, domain) for value in values}
    actions = (f"{decision} == {name}" for decision, names in domain.decisions.items() for name in names)
    return found | {meaning: in_own_words(meaning, domain) for meaning in actions}


def likeliest_meanings(groups: Sequence[Sequence[str]], domain: Domain) -> Iterator[str | None]:
    """For each group of wordings, the condition that is nearest in wording to one of them, if any is near."""
    actions = tuple(f"{decision} == " for decision in domain.decisions)
    # The likeness of words does not tell a description from its denial.
    meanings = {m: s for m, s in meanings_in(domain).items() if not (m.startswith(actions) or m.endswith("== false"))}
    gist = _vocabulary().gist
    described = gist(list(meanings.values()))
    for wordings in groups:
        likeness = (gist(wordings) @ described.T).max(axis=0)
        yield list(meanings)[np.argmax(likeness)] if likeness.max() >= _ALIKE else None


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary(SHIPPED)

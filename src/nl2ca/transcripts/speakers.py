"""Who speaks where. "Anna: I stop" and "Rain: I stop" look alike, so a label is judged by the whole text."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from nl2ca.support.files import fold
from nl2ca.transcripts.exchanges import addresses
from nl2ca.transcripts.labels import Interjection, Label, find_interjections, find_labels
from nl2ca.transcripts.markup import Page, Span
from nl2ca.transcripts.roles import ANSWERER, ASKER, UNPLACED, find_person, is_person, looks_like_name


@dataclass(frozen=True)
class Dialogue:
    labels: tuple[Label, ...]  # one without a name goes back to a speaker who has none
    unspoken: tuple[Span, ...]  # the labels, and what an interviewer says in the middle of a sentence
    turns: dict[str, list[str]]  # what each speaker says
    interviewers: frozenset[str]
    participants: frozenset[str]  # by their label, or by the heading
    unplaced: frozenset[str]
    maybe_speakers: tuple[str, ...]  # labels that were left in the sentence, though they may be people
    answers_unlabelled: bool

    @property
    def speakers(self) -> tuple[str, ...]:
        return tuple(self.turns)


def find_dialogue(page: Page, interviewers: Sequence[str], given: Sequence[Label] = ()) -> Dialogue:
    """`given` are the labels that a file's own structure shows, such as a column of speakers."""
    interjections = find_interjections(page.words)
    words, starts = page.words, [each.whole[0] for each in interjections]
    outside = [
        label
        for label in find_labels(page, interviewers)
        if not (at := bisect(starts, label.start)) or label.start >= interjections[at - 1].whole[1]
    ]
    candidates = _with_given(outside, given)
    headers = {} if given else _header_fields(words, candidates)
    names = [label.name for label in candidates] + [each.name for each in interjections]
    spelling = {fold(name): name for name in reversed(names)}

    def having(role: re.Pattern[str], *named: str) -> set[str]:
        headed = [value for label, value in headers.items() if role.fullmatch(label.name)]
        people = filter(None, (find_person(name, spelling.values()) for name in [*named, *headed]))
        return {key for key in spelling if role.fullmatch(key)} | set(map(fold, people))

    askers = having(ASKER, *interviewers) - ({"i"} if "ii" in spelling else set())
    keys = _speakers(words, [label for label in candidates if not label.in_line], askers)
    if not keys - askers:
        keys |= _speakers(words, candidates, askers)
    keys |= {key for key in spelling if key in askers or (keys and ANSWERER.fullmatch(key))}
    labels = [replace(label, name=spelling[label.key]) for label in candidates if label.key in keys]
    maybe = _maybe_speakers(words, [label for label in candidates if not label.in_line], keys)
    interjections = [
        replace(each, name=spelling[fold(each.name)])
        for each in interjections
        if each.overlapping or fold(each.name) in keys
    ]
    labels, asides = _with_interjections(page.words, labels, interjections, askers)
    turns = _turns(page.words, labels, {label.start for label in headers})
    asking = frozenset(spelling[key] for key in askers)
    nameless = frozenset(filter(UNPLACED.fullmatch, turns))
    return Dialogue(
        tuple(labels),
        tuple(sorted([*asides, *((label.start, label.end) for label in labels)])),
        turns,
        asking,
        frozenset(spelling[key] for key in having(ANSWERER) - askers),
        nameless if turns.keys() - asking - nameless else frozenset(),
        maybe,
        asking.issuperset(turns) and not given,
    )


def _with_given(found: list[Label], given: Sequence[Label]) -> list[Label]:
    """Where the file names its speakers, only a role can be a further label."""
    if not given:
        return found
    starts = [label.start for label in given]
    further = [
        label
        for label in found
        if label.start >= given[bisect(starts, label.start) - 1].end
        and len(label.name) > 1
        and (ASKER.fullmatch(label.name) or is_person(label.name))
    ]
    return sorted([*given, *further], key=lambda label: label.start)


def _with_interjections(
    words: str, labels: list[Label], interjections: Iterable[Interjection], askers: set[str]
) -> tuple[list[Label], list[Span]]:
    """Each becomes a turn. But a sentence is not torn apart for words that could give no rule anyway."""
    starts, added, asides = [label.start for label in labels], [], []
    for each in interjections:
        (start, end), key = each.whole, fold(each.name)
        before = words[max(start - 200, 0) : start].rstrip()
        if UNPLACED.fullmatch(key) or (key in askers and before and before[-1] not in ".?!…:"):
            asides.append(each.whole)
            continue
        interrupted = labels[at - 1] if (at := bisect(starts, start)) else None
        resumes = interrupted.name if interrupted and interrupted.key != key else ""
        added += [Label(start, each.said[0], each.name), Label(each.said[1], end, resumes)]
    return sorted([*labels, *added], key=lambda label: label.start), asides


def _contents(words: str, labels: Sequence[Label]) -> list[str]:
    ends = [*(label.start for label in labels[1:]), len(words)]
    return [words[label.end : end].strip() for label, end in zip(labels, ends, strict=False)]


def _turns(words: str, labels: list[Label], in_heading: set[int]) -> dict[str, list[str]]:
    turns = defaultdict(list)
    for label, said in zip(labels, _contents(words, labels), strict=True):
        if label.name and label.start not in in_heading:
            turns[label.name].append(said)
    return dict(turns)


def _maybe_speakers(words: str, labels: list[Label], keys: set[str]) -> tuple[str, ...]:
    """Labels within a turn that may be someone who speaks only once. Topics, unlike people, come in lists."""
    placed = [at for at, label in enumerate(labels) if label.key in keys]
    if not placed or any(label.certain for label in labels):
        return ()
    said, doubtful = _contents(words, labels), []
    for at, label in enumerate(labels[placed[0] :], placed[0]):
        if label.key not in keys and looks_like_name(label.name) and not label.name.isdigit():
            alone = at < placed[-1] and labels[at - 1].key in keys and labels[at + 1].key in keys
            full_name = label.name.isupper() or " " in label.name
            if alone or full_name or addresses(said[at]):
                doubtful.append(label.name)
    return tuple(dict.fromkeys(doubtful))


def _header_fields(words: str, labels: list[Label]) -> dict[Label, str]:
    """Lines such as "Interviewer: Anna Smith" above the dialogue, which say who has a role."""
    fields, counts = {}, Counter(label.key for label in labels)
    for label in labels[:-2]:
        value = words[label.end : label.end + 80].partition("\n")[0].strip()
        if counts[label.key] > 1 or not looks_like_name(value) or value[-1] in ".?!":
            break
        fields[label] = value
    return fields


def _speakers(words: str, labels: list[Label], askers: set[str]) -> set[str]:
    """Which of the labels are people."""
    counts = Counter(label.key for label in labels)
    names = {label.key for label in labels if looks_like_name(label.name) and not label.name.isdigit()}
    keys = {label.key for label in labels if label.certain} | (askers & counts.keys())
    keys |= {key for key in counts if is_person(key)}
    if any(label.certain for label in labels):
        return keys
    recurring = {key for key, count in counts.items() if count > 1}
    plausible = names | recurring | {key for key in counts if " " not in key}
    for question, answer, end in zip(labels, labels[1:], [*(label.start for label in labels[2:]), None], strict=False):
        asked, answered = words[question.end : answer.start], words[answer.end : end]
        if question.key in askers:
            # Any label may open the answer, but "Red light:" further down is part of one that has no label.
            if answer.key in plausible or "\n" not in asked.strip():
                keys.add(answer.key)
        elif question.key != answer.key and {question.key, answer.key} <= plausible:
            if question.key.isdigit() and not recurring & {question.key, answer.key}:
                continue  # a numbered list
            addressed = re.search(r"\byour?\b", asked, re.I) and not re.search(r"\bI\b", asked)
            if asked.rstrip().endswith("?") or (addressed and re.search(r"\bI\b", answered)):
                keys |= {question.key, answer.key}
    if keys or 2 * sum(counts[key] for key in recurring & names) > len(labels):
        keys |= recurring & names
    if any(map(str.isdigit, keys)):
        keys |= set(filter(str.isdigit, counts))
    return keys

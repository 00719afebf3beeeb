"""From lines to sentences: which lines run on, whose turn it is, and what introduces a list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from nl2ca.transcripts.markup import Page, Span
from nl2ca.transcripts.sentences import CONDITION, OPENER, split_sentences
from nl2ca.transcripts.speakers import Dialogue
from nl2ca.transcripts.transcript import Sentence

WIDEST_WRAP = 135  # characters; longer lines were never wrapped

_FINISHED = re.compile(r"[.!?…][\"”’')\]]*$")
_DANGLING = re.compile(
    rf"(?:[,(]|\w-|\b(?:{CONDITION}|the|a|an|my|your|of|to|and|or|but|so|than|then|is|are|i|at|with|from|because))$",
    re.I,
)
_RUNS_ON = re.compile(r"(?:and|or|but|then|until|unless|because|than|of|to)\b(?! (?:if|when)\b)")
_SETTING = re.compile(rf"(?:{CONDITION}|in|on|at|during)\b", re.I)
_MODAL = re.compile(r"\b(?:should|must|may|can|will|not|never)\b", re.I)


@dataclass(frozen=True)
class _Line:
    """What one speaker says on one line, or on several that run on."""

    start: int
    end: int
    speaker: str | None
    width: int  # with its label or bullet
    new_paragraph: bool
    labelled: bool
    indent: int | None  # of a list item
    alone: bool  # a heading or a table row


def find_sentences(page: Page, spoken: str, dialogue: Dialogue) -> tuple[Sentence, ...]:
    blocks = _join(list(_lines(page, spoken, dialogue)), spoken, page.subtitles)
    unquoted = dialogue.interviewers | dialogue.unplaced
    sentences: list[Sentence] = []
    lists: list[tuple[int, Span | None]] = []  # the open lists: their indentation and lead-in
    turn, before = -1, None
    for block in blocks:
        still_asking = before and before.speaker and not block.new_paragraph and spoken[block.end - 1] == "?"
        if dialogue.answers_unlabelled and not block.labelled and not still_asking:
            block = replace(block, speaker=None)
        new_speaker = before is None or block.speaker != before.speaker
        if new_speaker or block.indent is None:
            lists.clear()
        if block.indent is not None and not page.subtitles:
            while lists and lists[-1][0] > block.indent:
                lists.pop()
            if not lists or lists[-1][0] < block.indent:
                lead_in = lists[-1][1] if lists else None
                if before and not new_speaker and _introduces(sentences[-1], before, spoken):
                    last = sentences.pop()
                    lead_in = last.start, last.end
                lists.append((block.indent, lead_in))
        turn += new_speaker or (block.speaker is None and block.new_paragraph and not lists)
        lead_in = lists[-1][1] if lists else None
        for span in split_sentences(spoken, block.start, block.end):
            sentences.append(Sentence(*span, block.speaker, block.speaker in unquoted, turn, lead_in))
            lead_in = lead_in if lead_in and _is_setting(spoken[slice(*lead_in)]) else None
        before = block
    return tuple(sentences)


def _introduces(sentence: Sentence, block: _Line, spoken: str) -> bool:
    text = spoken[sentence.start : sentence.end]
    return text.endswith(":") or (_is_setting(text) if block.alone else not _FINISHED.search(text))


def _is_setting(lead_in: str) -> bool:
    """ "In wet weather" holds for all of an item. "You must not" governs only the item's first sentence."""
    return bool(_SETTING.match(lead_in)) and not _MODAL.search(lead_in)


def _lines(page: Page, spoken: str, dialogue: Dialogue) -> Iterator[_Line]:
    labels = list(reversed(dialogue.labels))
    speaker, labelled, new_paragraph = None, False, True
    for line in re.finditer("^.*", spoken, re.M):
        start, end = line.span()
        width = len(page.text[start:end].rstrip())
        new_paragraph |= not width and not page.subtitles
        indent, alone = page.items.get(start), start in page.lone_lines
        while True:
            label = labels.pop() if labels and labels[-1].start < end else None
            said = spoken[start : label.start if label else end]
            if any(map(str.isalnum, said)):
                span = start + len(said) - len(said.lstrip()), start + len(said.rstrip())
                yield _Line(*span, speaker, width, new_paragraph, labelled, indent, alone)
                labelled = new_paragraph = False
            if label is None:
                break
            speaker, start, labelled, indent = label.name or None, label.end, True, None


def _join(lines: list[_Line], spoken: str, subtitles: bool) -> list[_Line]:
    """Merge the lines that a sentence runs across."""
    texts = [spoken[line.start : line.end] for line in lines]
    widths = sorted(line.width for line in lines)
    wrap = widths[len(widths) * 19 // 20] if widths else 0
    apart = [_always_apart(line, following, spoken, subtitles) for line, following in pairwise(lines)] + [True]
    full = [
        30 <= wrap <= WIDEST_WRAP and line.width + 1 + len(text.split()[0]) > 0.85 * wrap
        for line, text in zip(lines, texts[1:], strict=False)
    ]
    all_wrapped = (
        wrap >= 60 and len(full) > 3 and all(is_full or end for is_full, end in zip(full, apart, strict=False))
    )
    # Prose comes to a full stop sooner or later; notes jotted one to a line do not.
    prose = [bool(re.search(r"[.!?…][\"”’')]*(?: |$)|:$", text)) for text in texts]
    for at in reversed(range(len(lines))):
        prose[at] = prose[at] or (not apart[at] and prose[at + 1])
    blocks = lines[:1]
    for at, following in enumerate(lines[1:]):
        if apart[at]:
            runs_on = False
        elif subtitles:
            runs_on = prose[at + 1] or not OPENER.match(texts[at + 1])
        else:
            wrapped = full[at] and (prose[at + 1] or all_wrapped)
            capital = spoken[blocks[-1].start].isupper()
            runs_on = _runs_on(texts[at], texts[at + 1], wrapped, prose[at + 1] and capital)
        if runs_on:
            blocks[-1] = replace(blocks[-1], end=following.end)
        else:
            blocks.append(following)
    return blocks


def _always_apart(line: _Line, following: _Line, spoken: str, subtitles: bool) -> bool:
    if line.speaker != following.speaker or following.indent is not None or following.alone or line.alone:
        return True
    if following.labelled:  # live captions name the speaker again in the middle of a sentence
        return not subtitles and not spoken[following.start].islower()
    return following.new_paragraph


def _runs_on(line: str, following: str, wrapped: bool, prose: bool) -> bool:
    if _FINISHED.search(line):
        return wrapped and not line.endswith("?") and not OPENER.match(following)  # perhaps an abbreviation
    if OPENER.match(following):
        return line.endswith(",")
    if _DANGLING.search(line[-12:]) or _RUNS_ON.match(following):
        return True
    if re.fullmatch(r"I [^,.]*", line) and following.startswith("I "):
        return False
    lacks_main_clause = bool(re.fullmatch(rf"(?:{CONDITION}) (?:(?! I ).)*", line, re.I))
    return wrapped or (prose and (following[0].islower() or lacks_main_clause))

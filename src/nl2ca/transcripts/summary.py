"""What was taken from the files, in a few lines, so that a wrong guess is seen before it is believed."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nl2ca.transcripts.roles import UNPLACED
from nl2ca.transcripts.transcript import Transcript

_SHOWN = 8


def summarize(transcripts: Sequence[Transcript]) -> Iterator[str]:
    said = [(each, sentence) for each in transcripts for sentence in each.sentences]
    answering = {id(each): each for each, sentence in said if not sentence.interviewer}
    unquoted = [sentence.speaker for _, sentence in said if sentence.interviewer]
    lists = {
        "Files": (Path(each.file).name for each in transcripts),
        "Participants": (each.participant or f"no id ({at})" for at, each in enumerate(answering.values(), 1)),
        "Columns of answers": (column for each in transcripts for column in each.columns),
        "Speakers whose words may give rules": (s.speaker for _, s in said if s.speaker and not s.interviewer),
        "Interviewers": (name for name in unquoted if name and not UNPLACED.fullmatch(name)),
        "Left out as nobody's": (
            name or "the text above the first speaker" for name in unquoted if not name or UNPLACED.fullmatch(name)
        ),
        "Left out as not the participants' words": (name for each in transcripts for name in each.unread_columns),
        "Left out as the same recording": (Path(copy).name for each in transcripts for copy in each.copies),
    }
    for title, names in lists.items():
        if listing := _listing(names):
            yield f"{title}: {listing}"


def _listing(names: Iterable[str]) -> str:
    distinct = [name if len(name) <= 40 else name[:37] + "..." for name in dict.fromkeys(names)]
    return ", ".join(distinct[:_SHOWN]) + (f", ... ({len(distinct):,} in all)" if len(distinct) > _SHOWN else "")

"""When to stop and ask who is who, and the user's answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nl2ca.support.files import fold
from nl2ca.transcripts.exchanges import addresses, find_exchanges
from nl2ca.transcripts.formats.script import FileText
from nl2ca.transcripts.roles import VOICE, find_person
from nl2ca.transcripts.speakers import Dialogue
from nl2ca.transcripts.transcript import UnknownInterviewerError

NOBODY = "none"


@dataclass(frozen=True)
class Answers:
    """What `--interviewer` says about one transcript."""

    names: tuple[str, ...]
    complete: bool  # nobody else asks
    own: bool  # they were given for this transcript alone

    @classmethod
    def about(cls, document: FileText, given: Sequence[str]) -> "Answers":
        scoped = [answer.rpartition("=") for answer in given]
        own = [name for scope, _, name in scoped if scope and fold(scope) in scopes(document)]
        general = [name for scope, _, name in scoped if not scope]
        if any(map(VOICE.fullmatch, own)):
            general = [name for name in general if not VOICE.fullmatch(name)]
        names = tuple(name for name in (*own, *general) if fold(name) != NOBODY)
        return cls(names, len(names) < len(own) + len(general), bool(own))


def scopes(document: FileText) -> set[str]:
    path = Path(document.file)
    return set(map(fold, (document.file, path.name, path.stem, document.participant or "")))


def check_speakers(
    document: FileText, dialogue: Dialogue, sentences: Sequence[str], answers: Answers, among_others: bool
) -> None:
    """Raise unless it is clear whose words are a participant's."""
    scope = (document.columns and document.participant) or Path(document.file).name
    whose = f"in the rows of {scope}, " if document.columns and scope != Path(document.file).stem else ""

    def ask(cause: str, speakers: Sequence[str]) -> UnknownInterviewerError:
        return UnknownInterviewerError(document.file, speakers, whose + cause, scope)

    speakers, asking = dialogue.speakers, dialogue.interviewers.intersection(dialogue.speakers)
    if among_others and not answers.own and (rival := _asks_more(dialogue, asking)):
        raise ask(
            f"{rival!r} asks more questions than the interviewer does, and voices are numbered afresh in each "
            f'recording. Say who asks in this one, as in --interviewer "{scope}={rival}"',
            speakers,
        )
    if answers.complete:
        return
    if not asking and len(speakers) > 1 and not dialogue.participants.issuperset(set(speakers) - dialogue.unplaced):
        raise ask(
            f"who is the interviewer? The speakers are {_listed(speakers)}. "
            "Pass --interviewer NAME, or --interviewer none if they are all participants",
            speakers,
        )
    if doubtful := [*_further_speakers(dialogue, asking, answers), *dialogue.maybe_speakers]:
        raise ask(
            f"is any of these an interviewer: {_listed(doubtful)}? "
            "Pass --interviewer NAME for each who is, and --interviewer none to say that nobody else asks",
            doubtful,
        )
    exchanges = find_exchanges(sentences) if not asking and len(speakers) < 2 else []
    if len(exchanges) > document.one_writer:
        said, reply = (" ".join(sentence.split()) for sentence in exchanges[0])
        raise ask(
            f"it reads as a dialogue ({said[-80:]!r}, {reply[:80]!r}), but does not show who speaks. Export it with "
            "speakers, or begin each turn with Q: or A:. If all of it is one person's, pass --interviewer none",
            (),
        )


def _further_speakers(dialogue: Dialogue, asking: frozenset[str], answers: Answers) -> list[str]:
    """Beside the interviewer, one speaker is the participant. Of several, any may be a second interviewer."""
    people = [name for name in dialogue.speakers if name not in asking and name not in dialogue.unplaced]
    unclear = [name for name in people if name not in dialogue.participants]
    if not asking or len(people) < 2:
        return []
    named_by_user = any(find_person(name, asking) for name in answers.names)
    all_answer = not any(VOICE.fullmatch(name) or any(map(addresses, dialogue.turns[name])) for name in people)
    return [] if named_by_user and all_answer and unclear == people else unclear


def _asks_more(dialogue: Dialogue, asking: frozenset[str]) -> str | None:
    """Another speaker who does so, if the interviewer is known only by the number of a voice."""
    if not asking or not all(map(VOICE.fullmatch, asking)):
        return None
    questions = {name: sum("?" in turn for turn in turns) for name, turns in dialogue.turns.items()}
    most = max(questions, key=lambda name: (questions[name], name in asking))
    return None if most in asking else most


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(repr, names[:20])) + (", ..." if len(names) > 20 else "")

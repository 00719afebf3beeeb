"""An agent may take the place of the one in a folder only as a later version of it, unless the user says so."""

from pathlib import Path, PureWindowsPath

from nl2ca.agent.agent import Agent
from nl2ca.agent.store.storage import check_free, holds_agent, load_agent
from nl2ca.errors import InputError
from nl2ca.support.files import StrPath

_ADVICE = "choose another folder, or pass --overwrite"


def starts_afresh(agent: Agent, folder: StrPath, overwrite: bool, source: StrPath = "", table: str = "") -> bool:
    """Whether the folder holds something else, which `overwrite` lets go with all its edits.

    For a fit of the agent in the folder `source`, `table` is the name of its behavior table.
    """
    try:
        if not holds_agent(Path(folder)):
            check_free(Path(folder), agent)
        elif not _is_later_version(agent, load_agent(folder), source, table):
            raise InputError(folder, f"it holds another agent; {_ADVICE}")
    except InputError:
        if overwrite and Path(folder).is_dir():
            return True
        raise
    return False


def check_fit_is_kept(folder: StrPath) -> None:
    """For a command that would leave the agent unfitted."""
    if holds_agent(Path(folder)) and (fit := load_agent(folder).fit):
        cause = f"its fit to {_name(fit.behavior)} would be lost; give --behavior to fit it again, {_ADVICE}"
        raise InputError(folder, cause)


def _is_later_version(new: Agent, old: Agent, source: StrPath, table: str) -> bool:
    if old.based_on <= new.based_on:
        return True
    if not _same_study(old, new):
        return False
    if not source:
        return True
    given = old.fit and old.fit.given
    same_source = old.reading == new.reading or bool(given and _name(given.agent) == _name(source))
    return same_source and (old.fit is None or _name(old.fit.behavior) == _name(table))


def _same_study(old: Agent, new: Agent) -> bool:
    """Between two builds, transcripts may be added or corrected, and the domain file may be rewritten."""
    if old.domain.decisions.keys().isdisjoint(new.domain.decisions) and old.domain.name != new.domain.name:
        return False
    names = {each.name for each in (old.domain, old.given_domain) if each}
    (old_files, old_hashes), (new_files, new_hashes) = _transcripts(old), _transcripts(new)
    return bool(old_hashes & new_hashes) or (
        new.domain.name in names and (not old_files or bool(old_files & new_files))
    )


def _transcripts(agent: Agent) -> tuple[set[str], set[str]]:
    """Their names, and the hashes of their contents."""
    recorded = agent.reading.transcripts if agent.reading else ()
    names = {_name(each.file) for each in recorded} | {_name(document.file) for document in agent.documents}
    return names, {each.sha256 for each in recorded if each.sha256}


def _name(path: StrPath) -> str:
    return PureWindowsPath(path).name  # this class splits at both kinds of slash

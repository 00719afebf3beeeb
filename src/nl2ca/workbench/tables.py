"""Finding the table of decisions to which an agent was fitted."""

from functools import lru_cache
from pathlib import Path

from nl2ca.agent.agent import Agent
from nl2ca.domain import parse_domain
from nl2ca.domain.behavior import Behavior
from nl2ca.domain.reading import read_behavior


def find_table(agent: Agent, folder: Path) -> Path | None:
    """Its path is recorded as it was typed, perhaps from another folder."""
    if not agent.fit:
        return None
    paths = (start / agent.fit.behavior for start in (Path(), folder.resolve().parent, folder))
    return next((path for path in paths if path.exists()), None)


def behavior_in(table: Path, agent: Agent) -> Behavior:
    return _read(table, table.stat().st_mtime_ns, agent.domain_text)


@lru_cache(1)
def _read(table: Path, _changed: int, domain_text: str) -> Behavior:
    return read_behavior(table, parse_domain(domain_text))

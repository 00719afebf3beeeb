"""`simulate` for an agent with options or memory, whose trials are not separate problems."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
from pyarrow import parquet

from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Preference
from nl2ca.errors import InputError
from nl2ca.runtime.production.playing import simulate_people
from nl2ca.support.files import StrPath, file_hash, replacing

PEOPLE_KEY = b"nl2ca.people"


def plays_whole_episodes(agent: Agent) -> bool:
    preferred = (rule.action.attribute for rule in agent.rules if isinstance(rule.action, Preference))
    remembers = any(c.variable not in agent.domain.variables for rule in agent.rules for c in rule.conditions)
    return remembers or not all(map(agent.domain.quantities.is_said, preferred))


def write_people(agent: Agent, path: Path, study: "StrPath | pd.DataFrame | None", runs: int, seed: int) -> int:
    """Gives the number of rows. Without a `study`, people play the table that the agent was fitted to."""
    if path.exists() and not _holds_people(path):
        raise InputError(path, "this is not a file of simulated people, so it is not overwritten; choose another name")
    table = pa.Table.from_pandas(
        simulate_people(agent, _fitted_table(agent) if study is None else study, runs, seed=seed)
    )
    with replacing(path) as scratch:
        parquet.write_table(table.replace_schema_metadata({PEOPLE_KEY: b"simulated"}), scratch, compression="zstd")
    return len(table)


def _holds_people(path: Path) -> bool:
    try:
        return PEOPLE_KEY in (parquet.read_schema(path).metadata or {})
    except (pa.ArrowException, OSError):
        return False


def _fitted_table(agent: Agent) -> str:
    given = agent.fit and agent.fit.given and agent.fit.given.behavior
    if not given or not Path(given.file).is_file() or file_hash(given.file) != given.sha256:
        cause = (
            "this agent has options or memory, so it plays a recorded study; name its behavior table with --problems"
        )
        raise InputError("simulate", cause)
    return given.file

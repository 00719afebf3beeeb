"""`simulate` for an agent with options or memory, whose trials are not separate problems."""

import json
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
from pyarrow import parquet

from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Preference
from nl2ca.errors import InputError
from nl2ca.runtime.production.playing import simulate_people
from nl2ca.support.documents import parse_json, validate
from nl2ca.support.files import StrPath, file_hash, replacing

PEOPLE_KEY = b"nl2ca.people"
FORMAT = 1
# What a prediction for a new person needs. Transcripts and the fit's people stay behind.
_CARRIED = {"domain", "rules", "thresholds", "noise", "rates", "scales", "variety"}


class SimulatedPeople(NamedTuple):
    path: Path  # a behavior table
    agent: Agent


def plays_whole_episodes(agent: Agent) -> bool:
    preferred = (rule.action.attribute for rule in agent.rules if isinstance(rule.action, Preference))
    remembers = any(c.variable not in agent.domain.variables for rule in agent.rules for c in rule.conditions)
    return remembers or not all(map(agent.domain.quantities.is_said, preferred))


def write_people(agent: Agent, path: Path, study: "StrPath | pd.DataFrame | None", runs: int, seed: int) -> int:
    """Gives the number of rows. Without a `study`, people play the table that the agent was fitted to."""
    if path.exists() and _about(path) is None:
        raise InputError(path, "this is not a file of simulated people, so it is not overwritten; choose another name")
    table = pa.Table.from_pandas(
        simulate_people(agent, _fitted_table(agent) if study is None else study, runs, seed=seed)
    )
    about = json.dumps({"format": FORMAT, **agent.model_dump(mode="json", include=_CARRIED, exclude_defaults=True)})
    with replacing(path) as scratch:
        parquet.write_table(table.replace_schema_metadata({PEOPLE_KEY: about}), scratch, compression="zstd")
    return len(table)


def read_people(path: Path) -> SimulatedPeople | None:
    """None if it is any other file."""
    if (text := _about(path)) is None:
        return None
    about = parse_json(text.decode(errors="replace"), path) if text.startswith(b"{") else {}
    if about.pop("format", None) != FORMAT:
        raise InputError(path, "these people were simulated by another version of nl2ca; simulate them again")
    return SimulatedPeople(path, validate(Agent, about, path))


def _about(path: Path) -> bytes | None:
    try:
        return (parquet.read_schema(path).metadata or {}).get(PEOPLE_KEY)
    except (pa.ArrowException, OSError):
        return None


def _fitted_table(agent: Agent) -> str:
    given = agent.fit and agent.fit.given and agent.fit.given.behavior
    if not given or not Path(given.file).is_file() or file_hash(given.file) != given.sha256:
        cause = (
            "this agent has options or memory, so it plays a recorded study; name its behavior table with --problems"
        )
        raise InputError("simulate", cause)
    return given.file

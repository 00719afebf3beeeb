"""Commands for a paper and its supplement."""

from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.options import AgentFolder, AsJson, note, print_json, say


def methods(agent: AgentFolder, as_json: AsJson = False) -> None:
    """Write a methods paragraph from an agent's record."""
    loaded = nl2ca.load_agent(agent)
    if not as_json:
        return say(nl2ca.methods(loaded))
    records = {"reading": loaded.reading, "fitting": loaded.fit and loaded.fit.given}
    dumped = {stage: record.model_dump() if record else None for stage, record in records.items()}
    return print_json({"methods": nl2ca.methods(loaded), **dumped}, indent=1)


def share(
    agent: AgentFolder,
    out: Annotated[Path, typer.Option(help="A new folder.")],
    keep_ids: Annotated[bool, typer.Option("--keep-ids", help="Keep each person's utilities, under their id.")] = False,
) -> None:
    """Copy an agent and its report without the participants' words."""
    loaded = nl2ca.load_agent(agent)
    nl2ca.share(loaded, out, keep_ids=keep_ids)
    if loaded.individuals and not keep_ids:
        note("The copy predicts everyone with the population's utilities. --keep-ids keeps each person's own.")
    note(f"Wrote {out}. The domain file's own words are in it, so read its domain.yaml before you pass it on.")

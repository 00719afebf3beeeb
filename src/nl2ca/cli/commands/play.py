"""`nl2ca play`."""

from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.options import AgentFolder, AsJson, Seed, print_json, print_table


def play(
    agent: AgentFolder,
    environment: Annotated[
        str | None, typer.Option(metavar="ID", help="Such as CartPole-v1. Default: the domain file's.")
    ] = None,
    episodes: Annotated[int, typer.Option(help="How many episodes.")] = 100,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Let an agent act in a Gymnasium environment, and score it."""
    table = nl2ca.play(agent, environment, episodes, seed=seed)
    if as_json:
        return print_json({**table.mean().to_dict(), "episodes": table.to_dict("records")})
    rows = [(name, column.mean(), float(column.min()), float(column.max())) for name, column in table.items()]
    return print_table(["each episode", "mean", "least", "most"], rows)

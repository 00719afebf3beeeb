"""Fitting an agent again as it was last fitted, while a person goes on giving verdicts. It is run as a program."""

import sys
from typing import Any

from nl2ca.agent.store.folder import taking_turns
from nl2ca.agent.store.storage import keep_edits, load_agent
from nl2ca.errors import InputError, Nl2caError
from nl2ca.pipeline import fit, save_agent
from nl2ca.support.files import StrPath


def refit(folder: StrPath, table: StrPath) -> None:
    with taking_turns(folder):
        agent = load_agent(folder)
        settings: dict[str, Any] = {"method": agent.fit.method, "seed": agent.fit.seed} if agent.fit else {}
        if agent.fit and agent.fit.given:
            settings |= agent.fit.given.model_dump(include={"discover", "words", "individuals", "folds", "passes"})
        fitted = fit(agent, table, **settings)
        while True:
            merged = keep_edits(fitted, folder)
            try:
                save_agent(merged, folder)
                return
            except InputError:
                if load_agent(folder).based_on <= merged.based_on:  # else a verdict came while the report was drawn
                    raise


if __name__ == "__main__":
    try:
        refit(*sys.argv[1:])
    except Nl2caError as error:
        sys.exit(f"Error: {error}")

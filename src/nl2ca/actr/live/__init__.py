"""The Python side of a running model: its events, commands, hooks, chunks and productions."""

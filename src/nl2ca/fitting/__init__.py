"""Fitting an agent to recorded behavior, and measuring how well it fits."""

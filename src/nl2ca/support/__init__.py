"""Plumbing that knows nothing of agents: files, tables, YAML, progress, and parallel work that can resume."""

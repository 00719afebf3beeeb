"""Putting a question to an adviser."""

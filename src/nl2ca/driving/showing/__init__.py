"""Drives that a person watches or takes part in."""

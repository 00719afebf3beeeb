"""Asking a server for a statement's formula, and weighing its answer."""

"""Thin commands over the public API. They import nothing heavy."""

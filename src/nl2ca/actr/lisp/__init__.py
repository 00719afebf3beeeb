"""Reads and writes the model files of Lisp ACT-R. Nothing in a file is ever executed."""
